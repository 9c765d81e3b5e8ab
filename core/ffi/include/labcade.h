/* Labcade for C. Generated from core/ffi/calls/src by cbindgen: UPDATE_HEADER=1 cargo test -p labcade-ffi
 *
 * You own all storage; nothing is allocated and nothing is global. Every pointer is checked for null and
 * for alignment, and must otherwise be valid for the size given. Buffers must not overlap the app.
 * What a function reads must be initialised, the padding after a save included; what it writes need not be.
 * A function that returns an error has changed nothing, except that labcade_save, labcade_snapshot,
 * labcade_items and labcade_shapes may have used their buffers, and labcade_paste has given its reason. */

#ifndef LABCADE_H
#define LABCADE_H

#include <stddef.h>
#include <stdint.h>

// The screen's width, unless `labcade_set_screen_size` sets another.
#define LABCADE_WIDTH 320

// The screen's height, likewise.
#define LABCADE_HEIGHT 240

// A buffer this long holds any save.
#define LABCADE_SAVE_BYTES 5632

// An input: the up arrow. Any Unicode value is an input too, and types that character.
#define LABCADE_UP 1114112

// An input: the down arrow.
#define LABCADE_DOWN 1114113

// An input: the left arrow.
#define LABCADE_LEFT 1114114

// An input: the right arrow.
#define LABCADE_RIGHT 1114115

// An input: Enter, or the button that confirms.
#define LABCADE_ENTER 1114116

// An input: Esc, or the button that goes back.
#define LABCADE_ESC 1114117

// An input: Tab.
#define LABCADE_TAB 1114118

// An input: Backspace.
#define LABCADE_BACKSPACE 1114119

// An input: Shift+Tab.
#define LABCADE_BACK_TAB 1114128

// An input: Delete.
#define LABCADE_DELETE 1114129

// An input: Home.
#define LABCADE_HOME 1114130

// An input: End.
#define LABCADE_END 1114131

// An input: F1.
#define LABCADE_HELP 1114132

// An input: Ctrl+Z.
#define LABCADE_UNDO 1114133

// An input: Ctrl+Y.
#define LABCADE_REDO 1114134

// An input: Ctrl+A.
#define LABCADE_SELECT_ALL 1114135

// A pointer comes down. With its release, the app tells a tap from a long press.
#define LABCADE_POINTER_PRESS 0

// A pointer comes up.
#define LABCADE_POINTER_RELEASE 1

// A whole click or tap.
#define LABCADE_POINTER_TAP 2

// A whole right click or long press.
#define LABCADE_POINTER_HOLD 3

// A pixel format: `uint32_t`, 0x00RRGGBB.
#define LABCADE_XRGB8888 0

// A pixel format: `uint16_t`.
#define LABCADE_RGB565 1

// A pixel format: four bytes, in that order.
#define LABCADE_RGBA 2

// A pixel format: RGB565 as two bytes with the high one first, as an SPI panel takes it.
#define LABCADE_RGB565_BE 4

// A notice: you have put aside a damaged save.
#define LABCADE_NOTICE_DAMAGED 0

// A notice: you have put aside a save from a newer version.
#define LABCADE_NOTICE_TOO_NEW 1

// A notice: you could not store a save. The screen is marked as not saved until `LABCADE_NOTICE_SAVED`.
#define LABCADE_NOTICE_SAVE_FAILED 2

// A notice, which shows nothing: you have stored a save.
#define LABCADE_NOTICE_SAVED 3

// A buffer this long holds any report. A later release may raise it.
#define LABCADE_REPORT_BYTES 4096

// Controls: a keyboard, and perhaps a mouse. This is the default.
#define LABCADE_CONTROLS_KEYBOARD 0

// Controls: the arrows, Enter and Esc.
#define LABCADE_CONTROLS_BUTTONS 1

// Controls: a touch screen.
#define LABCADE_CONTROLS_TOUCH 2

// Controls: a touch screen, with a keyboard of the host's own for the fields.
#define LABCADE_CONTROLS_PHONE 3

// Controls: a knob. Give a turn as Left or Right, and a press as Enter.
#define LABCADE_CONTROLS_ENCODER 4

// A theme: light text on dark blue. This is the default.
#define LABCADE_THEME_DARK 0

// A theme: dark text on white.
#define LABCADE_THEME_LIGHT 1

// A theme: only black and white pixels, for a panel with one bit for each.
#define LABCADE_THEME_MONO 2

// A colour: the screen's background, and one of the two colours of the mono theme.
#define LABCADE_COLOUR_PAGE 0

// A colour: the background of a title, a result or a dialog.
#define LABCADE_COLOUR_PANEL 1

// A colour: the inside of a field.
#define LABCADE_COLOUR_WELL 2

// A colour: the inside of a button.
#define LABCADE_COLOUR_BUTTON 3

// A colour: the inside of the main action's button.
#define LABCADE_COLOUR_MAIN 4

// A colour: text on the main action's button.
#define LABCADE_COLOUR_ON_MAIN 5

// A colour: borders and rules.
#define LABCADE_COLOUR_LINE 6

// A colour: most text, and the other colour of the mono theme.
#define LABCADE_COLOUR_TEXT 7

// A colour: captions and asides.
#define LABCADE_COLOUR_QUIET 8

// A colour: an answer, or the focus.
#define LABCADE_COLOUR_ACCENT 9

// A colour: a success.
#define LABCADE_COLOUR_GOOD 10

// A colour: a failure.
#define LABCADE_COLOUR_BAD 11

// In place of red, green and blue: the theme's own.
#define LABCADE_THEMES_OWN 4294967295

// An outcome: no game is showing.
#define LABCADE_OUTCOME_NONE 0

// An outcome.
#define LABCADE_OUTCOME_PLAYING 1

// An outcome.
#define LABCADE_OUTCOME_WON 2

// An outcome.
#define LABCADE_OUTCOME_LOST 3

// The version of this header as one number: 10000 times the major, 100 times the minor, and the patch.
#define LABCADE_VERSION 100

// A program, for `labcade_open` and in `LabcadeStanding`.
#define LABCADE_PROGRAM_RALLY 0

// A program.
#define LABCADE_PROGRAM_FIND_MY_KEY 1

// A program.
#define LABCADE_PROGRAM_SQUARES 2

// A program.
#define LABCADE_PROGRAM_WEEKLY_PAY 3

// A program.
#define LABCADE_PROGRAM_TAX_RESIDENT 4

// The program in `LabcadeStanding` at the menu.
#define LABCADE_AT_MENU -1

// An item's id: the button that Esc stands for, such as Menu or Close. A program's own ids are below 256.
#define LABCADE_ID_BACK 256

// An item's id: the button that shows the help.
#define LABCADE_ID_HELP 257

// An item's id: the button that clears a form, and the one that confirms it.
#define LABCADE_ID_CLEAR 258

// An item's id: the button that opens the keypad.
#define LABCADE_ID_KEYPAD 259

// An item's id: the screen's title.
#define LABCADE_ID_TITLE 260

// An item's id: the text beside the title.
#define LABCADE_ID_SUBTITLE 261

// An item's id: a form's result.
#define LABCADE_ID_RESULT 262

// An item's id: a program's message.
#define LABCADE_ID_MESSAGE 263

// An item's id: what is wrong with a bad entry.
#define LABCADE_ID_PROBLEM 264

// An item's id: a notice.
#define LABCADE_ID_NOTICE 265

// An item's id: a board's top left cell. Add 256 for each row, and 1 for each column.
#define LABCADE_ID_FIRST_CELL 65536

// An item's id: the button that shows a result's lines. A host that can share them may take it over.
#define LABCADE_ID_SHARE 269

// A buffer this long holds any snapshot.
#define LABCADE_SNAPSHOT_BYTES 6404

// A shape: a filled rectangle. Later releases may add more kinds, which you should pass over.
#define LABCADE_SHAPE_FILL 0

// A shape: one line of text. Set it smaller if it is wider than its area.
#define LABCADE_SHAPE_TEXT 1

// A shape: a caret, one pixel wide, just before where its text would start. That text is the end of the last one.
#define LABCADE_SHAPE_CARET 2

// A shape: pixel art, which should fill its square with hard edges.
#define LABCADE_SHAPE_SPRITE 3

// A shape: a line, one pixel wide, from the middle of the pixel at `left`, `top` to that of the one at `right`, `bottom`.
#define LABCADE_SHAPE_LINE 4

// Where text goes within its area.
#define LABCADE_ALIGN_LEFT 0

// Where text goes within its area.
#define LABCADE_ALIGN_CENTRE 1

// Where text goes within its area.
#define LABCADE_ALIGN_RIGHT 2

// A buffer this long holds the texts of any one item of Labcade's five programs. A later release may raise it.
#define LABCADE_TEXT_BYTES 1024

// A role: something to read. All the others can be tapped, and later releases may add more.
#define LABCADE_ROLE_TEXT 0

// A role.
#define LABCADE_ROLE_BUTTON 1

// A role.
#define LABCADE_ROLE_FIELD 2

// A role.
#define LABCADE_ROLE_CHOICE 3

// A role: a part of a game's board.
#define LABCADE_ROLE_CELL 4

// A role: its value is `on` or `off`, and a tap changes that.
#define LABCADE_ROLE_SWITCH 5

// A purpose: the role says it all. Later releases may add more.
#define LABCADE_PURPOSE_PLAIN 0

// A purpose: it takes a person's name.
#define LABCADE_PURPOSE_NAME 1

// A purpose: it takes an amount of money.
#define LABCADE_PURPOSE_AMOUNT 2

// A purpose: it takes a small whole number, which Left and Right also change.
#define LABCADE_PURPOSE_NUMBER 3

// A purpose: it takes a whole number of up to 20 digits.
#define LABCADE_PURPOSE_SEED 4

// A purpose: it does what Left or Right does to the control before it.
#define LABCADE_PURPOSE_ARROW 5

// A purpose: it is a button that scrolls up, which you may also press for a wheel or a swipe.
#define LABCADE_PURPOSE_SCROLL_UP 6

// A purpose: it is a button that scrolls down.
#define LABCADE_PURPOSE_SCROLL_DOWN 7

// A field for a number that may have a minus and a point.
#define LABCADE_PURPOSE_DECIMAL 8

// A flag: the item is a field whose entry is refused. Later releases may add more.
#define LABCADE_FLAG_BAD 1

// A flag: the item is one of the few cells to read out when a whole board is new.
#define LABCADE_FLAG_LANDMARK 2

// A flag: the item belongs to a dialog, the help or the keypad, which covers the rest of the program.
#define LABCADE_FLAG_IN_DIALOG 4

// A flag: the cursor is on the item.
#define LABCADE_FLAG_FOCUS 8

// A flag: turning an encoder now changes the item's value.
#define LABCADE_FLAG_CHANGING 16

// What a call came to. Errors are negative, and later releases may add more.
typedef enum LabcadeStatus {
  // Done.
  LABCADE_STATUS_OK = 0,
  // From `labcade_input` or `labcade_pointer`: the user chose Quit.
  LABCADE_STATUS_QUIT = 1,
  // From `labcade_take_change`: nothing is left to draw.
  LABCADE_STATUS_UP_TO_DATE = 2,
  // There is no such text or key to give.
  LABCADE_STATUS_NO_ITEM = 3,
  // A pointer is null or misaligned.
  LABCADE_STATUS_BAD_POINTER = -1,
  // A buffer is too short.
  LABCADE_STATUS_SHORT_BUFFER = -2,
  // A code is not one of the constants.
  LABCADE_STATUS_UNKNOWN_CODE = -3,
  // The storage has not been through `labcade_init`, or `labcade_repeat_init`.
  LABCADE_STATUS_NOT_INITIALISED = -4,
  // A size, region, date, amount, sum, year or schedule is outside what the rules allow.
  LABCADE_STATUS_OUT_OF_RANGE = -5,
  // The save is damaged.
  LABCADE_STATUS_SAVE_DAMAGED = -6,
  // The save is from a newer version.
  LABCADE_STATUS_SAVE_TOO_NEW = -7,
  // Every byte is 0xff: it is erased flash, and nothing has been lost.
  LABCADE_STATUS_SAVE_BLANK = -8,
  // The item is not a field.
  LABCADE_STATUS_NOT_A_FIELD = -9,
  // The text is not UTF-8, holds a control character, is too long for the field, or is no code.
  LABCADE_STATUS_BAD_TEXT = -10,
} LabcadeStatus;

// Storage for the app. It may be moved or copied within one run. To keep it longer, use `labcade_save`
// or `labcade_snapshot`.
typedef struct LabcadeApp {
  uint64_t opaque[1536];
} LabcadeApp;

// A part of the screen, in pixels from its top left corner.
typedef struct LabcadeRegion {
  uint16_t x;
  uint16_t y;
  uint16_t width;
  uint16_t height;
} LabcadeRegion;

// What is on the screen.
typedef struct LabcadeStanding {
  // As for `labcade_open`, or `LABCADE_AT_MENU`.
  int32_t program;
  // One of the `LABCADE_OUTCOME_` values.
  uint32_t outcome;
  // The score of a match or a run, a single race's points or Find My Key's streak, and otherwise 0.
  uint32_t score;
} LabcadeStanding;

// Storage for the key that was pressed last, for a host that hears only of presses and releases.
// Enter, Esc and Help never repeat.
typedef struct LabcadeRepeat {
  uint32_t opaque[8];
} LabcadeRepeat;

// One thing to draw, clipped to its area. Lengths are in the screen's pixels. What its kind does not use is 0 or null.
typedef struct LabcadeShape {
  // One of the `LABCADE_SHAPE_` values.
  uint32_t kind;
  // 0xRRGGBB.
  uint32_t rgb;
  int32_t left;
  int32_t top;
  int32_t right;
  int32_t bottom;
  // The radius of a fill's corners.
  int32_t radius;
  // The row on which text stands.
  int32_t baseline;
  // How far a capital rises above the baseline. The layout has measured text in Helvetica.
  int32_t capital_height;
  // One of the `LABCADE_ALIGN_` values.
  uint32_t align;
  uint32_t is_bold;
  // How many dots a sprite has each way.
  int32_t side;
  // UTF-8 in any script, with a NUL after it.
  const char *text;
  // A sprite's rows of dots, each as red, green, blue and 0 or 255 for how opaque it is.
  const uint8_t *dots;
} LabcadeShape;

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

// One thing on the screen. Its texts are UTF-8, each with a NUL after it, in the buffer given to `labcade_items`.
typedef struct LabcadeItem {
  // It stays the same whatever the wording. See the `LABCADE_ID_` values.
  uint32_t id;
  // One of the `LABCADE_ROLE_` values.
  uint32_t role;
  // One of the `LABCADE_PURPOSE_` values.
  uint32_t purpose;
  // The `LABCADE_FLAG_` bits.
  uint32_t flags;
  struct LabcadeRegion area;
  // All that it says, on one line.
  const char *text;
  // Its name, without any value or key.
  const char *caption;
  // The value of a field, a choice, a figure or a cell, and otherwise null.
  const char *value;
  // A field's text as it was typed, and otherwise null.
  const char *entry;
} LabcadeItem;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Handles one button or character.
enum LabcadeStatus labcade_input(struct LabcadeApp *app, uint32_t code);

// Handles the repeat of a key that has been held since its `labcade_input`. It never works a command that has
// appeared since then, and Enter, Esc and Help do nothing.
enum LabcadeStatus labcade_input_again(struct LabcadeApp *app,
                                       uint32_t code);

// Handles one of the `LABCADE_POINTER_` events at a pixel, which may be beyond the screen.
enum LabcadeStatus labcade_pointer(struct LabcadeApp *app, uint32_t event, int32_t x, int32_t y);

// Lets time pass.
enum LabcadeStatus labcade_advance(struct LabcadeApp *app, uint32_t elapsed_ms);

// Gives the time until `labcade_advance` will change the screen, or -1 if only input will.
enum LabcadeStatus labcade_wake_in_ms(const struct LabcadeApp *app, int32_t *ms);

// Shows a program: one of the `LABCADE_PROGRAM_` values, which are places in the menu.
enum LabcadeStatus labcade_open(struct LabcadeApp *app, uint32_t program);

// Shows the menu, if there is one, whatever is open. Nothing is lost.
enum LabcadeStatus labcade_open_menu(struct LabcadeApp *app);

// Shows one of the `LABCADE_NOTICE_` messages until the next input.
enum LabcadeStatus labcade_notify(struct LabcadeApp *app, uint32_t notice);

// Gives the next region to draw, of at most `most_pixels`, or returns `LABCADE_STATUS_UP_TO_DATE`.
enum LabcadeStatus labcade_take_change(struct LabcadeApp *app,
                                       size_t most_pixels,
                                       struct LabcadeRegion *region);

// Marks the whole screen as changed, for a host that has lost its pixels.
enum LabcadeStatus labcade_invalidate(struct LabcadeApp *app);

// Draws any region into `pixels`, row after row with no gaps. `bytes` is the buffer's size.
enum LabcadeStatus labcade_draw(const struct LabcadeApp *app,
                                const struct LabcadeRegion *region,
                                uint32_t format,
                                void *pixels,
                                size_t bytes);

// As `labcade_draw` with `LABCADE_RGB565`. Firmware that calls only this links no other format.
enum LabcadeStatus labcade_draw_rgb565(const struct LabcadeApp *app,
                                       const struct LabcadeRegion *region,
                                       uint16_t *pixels,
                                       size_t bytes);

// The same for `LABCADE_RGB565_BE`.
enum LabcadeStatus labcade_draw_rgb565_be(const struct LabcadeApp *app,
                                          const struct LabcadeRegion *region,
                                          uint8_t *pixels,
                                          size_t bytes);

// Gives the whole working of the form on the screen, with a NUL after it, or returns `LABCADE_STATUS_NO_ITEM`.
enum LabcadeStatus labcade_report(const struct LabcadeApp *app,
                                  char *text,
                                  size_t bytes);

// Gives the entry to correct and what is wrong with it, with a NUL after it, while `labcade_report` has no
// working to give. Otherwise it returns `LABCADE_STATUS_NO_ITEM`.
enum LabcadeStatus labcade_problem(const struct LabcadeApp *app,
                                   char *text,
                                   size_t bytes);

// Gives 1 if the user has cleared a form since this was last asked, and otherwise 0. Any saves that you have
// put aside may hold the same figures, so delete them then.
enum LabcadeStatus labcade_take_cleared(struct LabcadeApp *app,
                                        uint32_t *has_cleared);

// Says what day it is where the player is, with January as month 1. Until then there is no daily game.
enum LabcadeStatus labcade_set_date(struct LabcadeApp *app,
                                    uint32_t year,
                                    uint32_t month,
                                    uint32_t day);

// Shows the game that `length` bytes of a code name, such as `key-hard-4242`.
enum LabcadeStatus labcade_play(struct LabcadeApp *app, const char *code, size_t length);

// Says why `length` bytes are no code, with a NUL after it, or returns `LABCADE_STATUS_NO_ITEM` if they are one.
enum LabcadeStatus labcade_code_fault(const char *code,
                                      size_t length,
                                      char *text,
                                      size_t bytes);

// Gives the code of the game on the screen, with a NUL after it, or returns `LABCADE_STATUS_NO_ITEM`.
enum LabcadeStatus labcade_code(const struct LabcadeApp *app,
                                char *text,
                                size_t bytes);

// Gives a few lines to share, with a NUL after them, or returns `LABCADE_STATUS_NO_ITEM` until a game has ended.
enum LabcadeStatus labcade_summary(const struct LabcadeApp *app,
                                   char *text,
                                   size_t bytes);

// Lays everything out for a screen of 128 to 800 pixels across, and 64 to 800 down.
enum LabcadeStatus labcade_set_screen_size(struct LabcadeApp *app, uint32_t width, uint32_t height);

// Says what the user has: one of the `LABCADE_CONTROLS_` values.
enum LabcadeStatus labcade_set_controls(struct LabcadeApp *app, uint32_t controls);

// Changes the colours to one of the `LABCADE_THEME_` values.
enum LabcadeStatus labcade_set_theme(struct LabcadeApp *app, uint32_t theme);

// Makes one of the `LABCADE_COLOUR_` values `0xRRGGBB` in every theme, or `LABCADE_THEMES_OWN` again.
enum LabcadeStatus labcade_set_colour(struct LabcadeApp *app,
                                      uint32_t colour,
                                      uint32_t rgb);

// Offers no Quit, for a host with nowhere to go.
enum LabcadeStatus labcade_hide_quit(struct LabcadeApp *app);

// Gives the program that is showing, and how its game stands.
enum LabcadeStatus labcade_standing(const struct LabcadeApp *app, struct LabcadeStanding *standing);

// The library's `LABCADE_VERSION`, for callers that cannot read the header.
uint32_t labcade_version(void);

// Starts with no key held. Call it again when you lose the keyboard, and with it any release.
enum LabcadeStatus labcade_repeat_init(struct LabcadeRepeat *repeat);

// Notes a press, for you to give to `labcade_input`. It returns `LABCADE_STATUS_NO_ITEM` for the key that is
// already held: that is the system's own repeat, and does not count.
enum LabcadeStatus labcade_repeat_press(struct LabcadeRepeat *repeat,
                                        uint32_t code);

// Ends the repeat, if it is of this key.
enum LabcadeStatus labcade_repeat_release(struct LabcadeRepeat *repeat, uint32_t code);

// Lets time pass, and gives the key for `labcade_input_again` if it is due, or else returns `LABCADE_STATUS_NO_ITEM`.
enum LabcadeStatus labcade_repeat_advance(struct LabcadeRepeat *repeat,
                                          uint32_t elapsed_ms,
                                          uint32_t *code);

// Gives the time until `labcade_repeat_advance` will give a key, or -1 if it will not.
enum LabcadeStatus labcade_repeat_wake_in_ms(const struct LabcadeRepeat *repeat, int32_t *ms);

// Writes the games, the records and the entries into `buffer`, and gives the save's length.
enum LabcadeStatus labcade_save(const struct LabcadeApp *app,
                                uint8_t *buffer,
                                size_t bytes,
                                size_t *length);

// Gives a hash of what is worth storing. Moving the cursor leaves it as it is.
enum LabcadeStatus labcade_save_stamp(const struct LabcadeApp *app, uint32_t *stamp);

// Replaces the state with that of the save at the start of `length` bytes. Padding after it is ignored.
enum LabcadeStatus labcade_load(struct LabcadeApp *app,
                                const uint8_t *save,
                                size_t length);

// Takes in `theirs`, a save that another window or tab has written, and stays on the screen that is showing. `base`
// is the save that you last loaded, merged or stored. A program that only they have changed becomes theirs, and one
// that you have changed stays yours. Either way it keeps the records and games of both.
enum LabcadeStatus labcade_merge(struct LabcadeApp *app,
                                 const uint8_t *base,
                                 size_t base_length,
                                 const uint8_t *theirs,
                                 size_t their_length);

// Takes in a save from elsewhere. Its games come on show, its records are joined with these, and a form that it has
// filled replaces this one. Ask the user first if `labcade_losses` gives any lines.
enum LabcadeStatus labcade_import(struct LabcadeApp *app,
                                  const uint8_t *save,
                                  size_t length);

// Writes into `text` a line for each form and unfinished game that `labcade_import` would lose.
enum LabcadeStatus labcade_losses(const struct LabcadeApp *app,
                                  const uint8_t *save,
                                  size_t length,
                                  char *text,
                                  size_t bytes);

// As `labcade_save`, but with all that the user is in the middle of too, such as an open keypad. A snapshot moves
// between runs, and opens only in the version that wrote it. It leaves out the size, controls, theme and date.
enum LabcadeStatus labcade_snapshot(const struct LabcadeApp *app,
                                    uint8_t *buffer,
                                    size_t bytes,
                                    size_t *length);

// Goes back to the snapshot at the start of `length` bytes. One that is refused changes nothing.
enum LabcadeStatus labcade_restore(struct LabcadeApp *app, const uint8_t *snapshot, size_t length);

// Says whether you draw the shapes, and not the app's pixels. A change then covers all the room of a text or a sprite.
enum LabcadeStatus labcade_set_sharp(struct LabcadeApp *app,
                                     uint32_t is_sharp);

// Gives the shapes that touch a region, lowest first, and their `count`. Their texts and dots go in `buffer`, where a
// sprite takes up to 1,024 bytes. If there are over `most_shapes`, or `bytes` are too few, ask for a smaller region.
enum LabcadeStatus labcade_shapes(const struct LabcadeApp *app,
                                  const struct LabcadeRegion *region,
                                  struct LabcadeShape *shapes,
                                  size_t most_shapes,
                                  char *buffer,
                                  size_t bytes,
                                  size_t *count);

// The bytes of storage that the app needs: `sizeof(LabcadeApp)`, unless the library was built with larger programs.
size_t labcade_app_bytes(void);

// Starts the app at its menu. `bytes` is the size of the storage.
enum LabcadeStatus labcade_init(struct LabcadeApp *app, size_t bytes, uint64_t seed);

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

// Gives the screen's items in reading order, from the one whose index is `first`, and their `count`. Their texts go in
// `buffer`. If more remain than fit, it returns `LABCADE_STATUS_SHORT_BUFFER`, and you can go on from `first + count`.
// Each call reads the whole screen, so give it as much room as you can.
enum LabcadeStatus labcade_items(const struct LabcadeApp *app,
                                 size_t first,
                                 struct LabcadeItem *items,
                                 size_t most_items,
                                 char *buffer,
                                 size_t bytes,
                                 size_t *count);

// Replaces the text of the field at `index` with `length` bytes of UTF-8, and gives it the focus.
enum LabcadeStatus labcade_set_field(struct LabcadeApp *app,
                                     size_t index,
                                     const char *text,
                                     size_t length);

// Pastes `length` bytes of UTF-8 into the field at the cursor, whole or not at all. Outside a form, a game's code in
// them opens that game. If it refuses them, it returns `LABCADE_STATUS_NOT_A_FIELD` or `LABCADE_STATUS_BAD_TEXT`, and
// says why in `reason`, with a NUL after it. `reason` may be null, and `LABCADE_TEXT_BYTES` hold any.
enum LabcadeStatus labcade_paste(struct LabcadeApp *app,
                                 const char *text,
                                 size_t length,
                                 char *reason,
                                 size_t bytes);

// Moves the cursor to the item at `index`, if the cursor can stop there, without pressing it.
enum LabcadeStatus labcade_focus_item(struct LabcadeApp *app, size_t index);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* LABCADE_H */
