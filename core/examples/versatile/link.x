/* QEMU loads the whole image into RAM, which starts out zeroed. */
ENTRY(_start)
SECTIONS
{
  . = 0x10000;
  .text : { *(.text .text.*) }
  .rodata : { *(.rodata .rodata.*) }
  .data : { *(.data .data.*) *(.bss .bss.*) }
  _stack_top = 0x100000;
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.*) }
}
