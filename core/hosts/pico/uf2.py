"""Turns an RP2040's ELF file, on standard input, into the UF2 blocks that its boot ROM takes."""

import struct
import sys

FLASH_START: int = 0x1000_0000
PAGE_BYTES: int = 256
MAGIC: tuple[int, int, int] = (0x0A32_4655, 0x9E5D_5157, 0x0AB1_6F30)
HAS_FAMILY: int = 0x2000
RP2040: int = 0xE48B_FF56
LOADED: int = 1


def flash_image(elf: bytes) -> bytearray:
    """The ELF's loaded segments, each at its place from the start of flash."""
    image = bytearray()
    table, entry_bytes, count = struct.unpack_from("<28xI10xHH", elf)
    for index in range(count):
        kind, offset, _, address, length = struct.unpack_from("<5I", elf, table + index * entry_bytes)
        if kind == LOADED and length > 0:
            start = address - FLASH_START
            image = image.ljust(start + length, b"\0")
            image[start:start + length] = elf[offset:offset + length]
    return image


image: bytearray = flash_image(sys.stdin.buffer.read())
starts: range = range(0, len(image), PAGE_BYTES)
for number, start in enumerate(starts):
    header = (*MAGIC[:2], HAS_FAMILY, FLASH_START + start, PAGE_BYTES, number, len(starts), RP2040)
    sys.stdout.buffer.write(struct.pack("<8I476sI", *header, image[start:start + PAGE_BYTES], MAGIC[2]))
