/* The last 64K of the Pico's 2048K are left out: `log.rs` keeps the saves there. */
MEMORY
{
  BOOT2 : ORIGIN = 0x10000000, LENGTH = 0x100
  FLASH : ORIGIN = 0x10000100, LENGTH = 2048K - 64K - 0x100
  RAM   : ORIGIN = 0x20000000, LENGTH = 256K
}
