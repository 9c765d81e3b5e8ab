"""shared_library.py LIBRARY: uses the shared library as a program without the header would."""

import ctypes
import sys
import zlib

ENTER, RGBA, OUT_OF_RANGE = 0x110004, 2, -5
WIDTH, HEIGHT = 320, 240

library = ctypes.CDLL(sys.argv[1])
library.labcade_app_bytes.restype = ctypes.c_size_t
size = ctypes.c_size_t


def new_app(seed):
    app = (ctypes.c_uint64 * (library.labcade_app_bytes() // 8))()
    assert library.labcade_init(app, size(ctypes.sizeof(app)), ctypes.c_uint64(seed)) == 0
    return app


def frame_hash(app):
    pixels = ctypes.create_string_buffer(4 * WIDTH * HEIGHT)
    screen = (ctypes.c_uint16 * 4)(0, 0, WIDTH, HEIGHT)
    assert library.labcade_draw(app, screen, RGBA, pixels, size(len(pixels))) == 0
    rgb = bytearray(pixels.raw)
    del rgb[3::4]
    return f"{zlib.crc32(rgb):08x}"


played = new_app(77)
for code in (ENTER, ord("9"), ENTER):
    assert library.labcade_input(played, code) == 0
save, length = ctypes.create_string_buffer(4096), size()
assert library.labcade_save(played, save, size(len(save)), ctypes.byref(length)) == 0
resumed = new_app(0)
assert library.labcade_load(resumed, save, length) == 0
print("frame", frame_hash(resumed))

# An income, deductions and 16 reliefs go in, and five steps come out, the last of which is the tax.
resident, steps = (ctypes.c_uint64 * 18)(50_000_00, 250_00, 15_000_00), (ctypes.c_uint64 * 5)()
assert library.labcade_tax(resident, ctypes.c_uint16(2025), steps) == 0
print("tax", steps[4])
assert library.labcade_tax(resident, ctypes.c_uint16(1999), steps) == OUT_OF_RANGE
