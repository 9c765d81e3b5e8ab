/* Labcade for C. Generated from core/ffi/src by cbindgen: UPDATE_HEADER=1 cargo test -p labcade-ffi
 *
 * You own all storage; nothing is allocated and nothing is global. Every pointer is checked for null and
 * for alignment, and must otherwise be valid for the size given. Buffers must not overlap the app.
 * A function that returns an error has changed nothing, except that labcade_save may have used its buffer. */

#ifndef LABCADE_H
#define LABCADE_H

#include <stddef.h>
#include <stdint.h>

// The screen's width.
#define LABCADE_WIDTH 320

// The screen's height.
#define LABCADE_HEIGHT 240

// A buffer this long holds any save.
#define LABCADE_SAVE_BYTES 1408

// An input. Any Unicode value is one too, and types that character.
#define LABCADE_UP 1114112

// An input.
#define LABCADE_DOWN 1114113

// An input.
#define LABCADE_LEFT 1114114

// An input.
#define LABCADE_RIGHT 1114115

// An input.
#define LABCADE_ENTER 1114116

// An input.
#define LABCADE_ESC 1114117

// An input.
#define LABCADE_TAB 1114118

// An input.
#define LABCADE_BACKSPACE 1114119

// A pixel format: `uint32_t`, 0x00RRGGBB.
#define LABCADE_XRGB8888 0

// A pixel format: `uint16_t`.
#define LABCADE_RGB565 1

// A pixel format: four bytes, in that order.
#define LABCADE_RGBA 2

// A notice: you have put aside a damaged save.
#define LABCADE_NOTICE_DAMAGED 0

// A notice: you have put aside a save from a newer version.
#define LABCADE_NOTICE_TOO_NEW 1

// A notice: you could not store a save.
#define LABCADE_NOTICE_SAVE_FAILED 2

// What a call came to. Errors are negative, and later releases may add more.
typedef enum LabcadeStatus {
  // Done.
  LABCADE_STATUS_OK = 0,
  // From `labcade_input`: the user chose Quit.
  LABCADE_STATUS_QUIT = 1,
  // From `labcade_take_change`: nothing is left to draw.
  LABCADE_STATUS_UP_TO_DATE = 2,
  // A pointer is null or misaligned.
  LABCADE_STATUS_BAD_POINTER = -1,
  // A buffer is too short.
  LABCADE_STATUS_SHORT_BUFFER = -2,
  // An input, format, program or notice is not one of the constants.
  LABCADE_STATUS_UNKNOWN_CODE = -3,
  // The storage has not been through `labcade_init`.
  LABCADE_STATUS_NOT_INITIALISED = -4,
  // A region, amount, sum, year or schedule is outside what the rules allow.
  LABCADE_STATUS_OUT_OF_RANGE = -5,
  // The save is damaged.
  LABCADE_STATUS_SAVE_DAMAGED = -6,
  // The save is from a newer version.
  LABCADE_STATUS_SAVE_TOO_NEW = -7,
} LabcadeStatus;

// Storage for the app. It holds no pointers, so it may be moved or copied.
typedef struct LabcadeApp {
  uint64_t opaque[256];
} LabcadeApp;

// A part of the screen, in pixels from its top left corner.
typedef struct LabcadeRegion {
  uint16_t x;
  uint16_t y;
  uint16_t width;
  uint16_t height;
} LabcadeRegion;

// A week's pay.
typedef struct LabcadeWeek {
  // Monday to Friday.
  uint64_t cents[5];
} LabcadeWeek;

// What is taxed, in cents.
typedef struct LabcadeResident {
  uint64_t income;
  uint64_t deductions;
  // Leave those not needed at 0.
  uint64_t reliefs[16];
} LabcadeResident;

// The steps from an income to its tax, in cents.
typedef struct LabcadeTax {
  // After any cap.
  uint64_t reliefs;
  uint64_t chargeable;
  uint64_t gross_tax;
  uint64_t rebate;
  uint64_t tax;
} LabcadeTax;

// One band of your own schedule.
typedef struct LabcadeBand {
  uint64_t over_cents;
  // Hundredths of a percent.
  uint16_t basis_points;
} LabcadeBand;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// `sizeof(LabcadeApp)`, for callers that cannot read the header.
size_t labcade_app_bytes(void);

// Starts the app at its menu. `bytes` is the size of the storage.
enum LabcadeStatus labcade_init(struct LabcadeApp *app, size_t bytes, uint64_t seed);

// Handles one button or character.
enum LabcadeStatus labcade_input(struct LabcadeApp *app, uint32_t code);

// Lets time pass.
enum LabcadeStatus labcade_advance(struct LabcadeApp *app, uint32_t elapsed_ms);

// Gives the time until `labcade_advance` will change the screen, or -1 if only input will.
enum LabcadeStatus labcade_wake_in_ms(const struct LabcadeApp *app, int32_t *ms);

// Shows a program: 0 Rally, 1 Find My Key, 2 Squares, 3 WeeklyPay or 4 TaxResident.
enum LabcadeStatus labcade_open(struct LabcadeApp *app, uint32_t program);

// Shows one of the `LABCADE_NOTICE_` messages until the next input.
enum LabcadeStatus labcade_notify(struct LabcadeApp *app, uint32_t notice);

// Gives the next region to draw, of at most `most_pixels`, or returns `LABCADE_STATUS_UP_TO_DATE`.
enum LabcadeStatus labcade_take_change(struct LabcadeApp *app,
                                       size_t most_pixels,
                                       struct LabcadeRegion *region);

// Draws any region into `pixels`, row after row with no gaps. `bytes` is the buffer's size.
enum LabcadeStatus labcade_draw(const struct LabcadeApp *app,
                                const struct LabcadeRegion *region,
                                uint32_t format,
                                void *pixels,
                                size_t bytes);

// Writes the whole state into `buffer`, and gives the save's length.
enum LabcadeStatus labcade_save(const struct LabcadeApp *app,
                                uint8_t *buffer,
                                size_t bytes,
                                size_t *length);

// Replaces the whole state with that in a save of exactly `length` bytes.
enum LabcadeStatus labcade_load(struct LabcadeApp *app, const uint8_t *save, size_t length);

// Gives the total of a week.
enum LabcadeStatus labcade_pay_total(const struct LabcadeWeek *week, uint64_t *cents);

// Adds two weeks day by day. `sum` may be one of them.
enum LabcadeStatus labcade_pay_add(const struct LabcadeWeek *first,
                                   const struct LabcadeWeek *second,
                                   struct LabcadeWeek *sum);

// Gives the tax by Singapore's resident rules for `year`, or at a flat 15% if `year` is 0.
enum LabcadeStatus labcade_tax(const struct LabcadeResident *resident,
                               uint16_t year,
                               struct LabcadeTax *tax);

// Gives the tax by your own 1 to 24 bands, whose thresholds must rise.
enum LabcadeStatus labcade_tax_with_bands(const struct LabcadeResident *resident,
                                          const struct LabcadeBand *bands,
                                          size_t count,
                                          struct LabcadeTax *tax);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* LABCADE_H */
