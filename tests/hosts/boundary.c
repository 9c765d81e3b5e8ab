/* The C library as a C program sees it: the sums, the pixel formats and every kind of refusal. */

#include <assert.h>
#include <labcade.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define RETURNS(status, ...) assert((__VA_ARGS__) == LABCADE_STATUS_##status)

static const uint64_t MOST_CENTS = 99999999999999;

static void sums(void) {
    LabcadeWeek ana = {{100, 200, 300, 400, 500}};
    const LabcadeWeek most = {{MOST_CENTS}};
    uint64_t total = 0;
    RETURNS(OK, labcade_pay_add(&ana, &ana, &ana));
    RETURNS(OUT_OF_RANGE, labcade_pay_add(&ana, &most, &ana));
    RETURNS(OK, labcade_pay_total(&ana, &total));
    assert(total == 3000);
    RETURNS(BAD_POINTER, labcade_pay_total(NULL, &total));
    RETURNS(BAD_POINTER, labcade_pay_total(&ana, NULL));

    LabcadeResident resident = {.income = 5000000, .deductions = 25000, .reliefs = {1000000, 500000}};
    LabcadeTax tax;
    RETURNS(OK, labcade_tax(&resident, 2025, &tax));
    assert(tax.reliefs == 1500000 && tax.chargeable == 3475000 && tax.gross_tax == 36625);
    assert(tax.rebate == 20000 && tax.tax == 16625);
    RETURNS(OK, labcade_tax(&resident, 0, &tax));
    assert(tax.tax == 521250);
    const LabcadeBand bands[] = {{0, 0}, {3000000, 1000}, {4000000, 10001}};
    RETURNS(OK, labcade_tax_with_bands(&resident, bands, 2, &tax));
    assert(tax.tax == 47500);
    RETURNS(OUT_OF_RANGE, labcade_tax_with_bands(&resident, bands, 3, &tax));
    RETURNS(OUT_OF_RANGE, labcade_tax_with_bands(&resident, bands, 0, &tax));
    RETURNS(BAD_POINTER, labcade_tax_with_bands(&resident, NULL, 2, &tax));
    RETURNS(OUT_OF_RANGE, labcade_tax(&resident, 2016, &tax));
    resident.reliefs[15] = MOST_CENTS;
    RETURNS(OUT_OF_RANGE, labcade_tax(&resident, 0, &tax));
}

static void start(LabcadeApp *app) {
    memset(app, 0, sizeof *app);
    RETURNS(NOT_INITIALISED, labcade_input(app, LABCADE_UP));
    RETURNS(BAD_POINTER, labcade_init(NULL, sizeof *app, 0));
    RETURNS(SHORT_BUFFER, labcade_init(app, sizeof *app - 1, 0));
    RETURNS(OK, labcade_init(app, labcade_app_bytes(), 0));
    RETURNS(BAD_POINTER, labcade_advance(NULL, 1));
    RETURNS(BAD_POINTER, labcade_wake_in_ms(app, NULL));
    RETURNS(UNKNOWN_CODE, labcade_input(app, LABCADE_BACKSPACE + 1));
    RETURNS(UNKNOWN_CODE, labcade_input(app, 0xd800));
    RETURNS(UNKNOWN_CODE, labcade_open(app, 5));
    RETURNS(UNKNOWN_CODE, labcade_notify(app, 4));
    RETURNS(OK, labcade_input(app, LABCADE_UP));
    RETURNS(QUIT, labcade_input(app, LABCADE_ENTER));
}

static void drawing(LabcadeApp *app) {
    LabcadeRegion region;
    RETURNS(OK, labcade_open(app, 2));
    RETURNS(BAD_POINTER, labcade_take_change(app, SIZE_MAX, NULL));
    RETURNS(OK, labcade_take_change(app, SIZE_MAX, &region));
    assert(region.width == LABCADE_WIDTH && region.height == LABCADE_HEIGHT);
    RETURNS(UP_TO_DATE, labcade_take_change(app, SIZE_MAX, &region));

    const LabcadeRegion first_square = {8, 8, 1, 1}, outside = {LABCADE_WIDTH, 0, 1, 1};
    uint32_t words[2];
    uint16_t half;
    uint8_t bytes[4];
    RETURNS(OK, labcade_draw(app, &first_square, LABCADE_XRGB8888, words, sizeof words));
    RETURNS(OK, labcade_draw(app, &first_square, LABCADE_RGB565, &half, sizeof half));
    RETURNS(OK, labcade_draw(app, &first_square, LABCADE_RGBA, bytes, sizeof bytes));
    assert(words[0] == 0xef4952 && half == 0xea4a && memcmp(bytes, "\xef\x49\x52\xff", 4) == 0);
    RETURNS(OK, labcade_draw(app, &first_square, LABCADE_RGB565_BE, bytes + 1, 2));
    assert(memcmp(bytes, "\xef\xea\x4a\xff", 4) == 0);
    RETURNS(OK, labcade_draw_rgb565_be(app, &first_square, bytes, 2));
    half = 0;
    RETURNS(OK, labcade_draw_rgb565(app, &first_square, &half, sizeof half));
    assert(half == 0xea4a && memcmp(bytes, "\xea\x4a", 2) == 0);
    words[1] = 7; /* Only the region's pixels are touched. */
    RETURNS(OK, labcade_draw(app, &first_square, LABCADE_XRGB8888, words, sizeof words));
    assert(words[1] == 7);
    RETURNS(SHORT_BUFFER, labcade_draw(app, &first_square, LABCADE_XRGB8888, words, 3));
    RETURNS(BAD_POINTER, labcade_draw(app, &first_square, LABCADE_XRGB8888, (char *)words + 1, 4));
    RETURNS(BAD_POINTER, labcade_draw(app, NULL, LABCADE_XRGB8888, words, sizeof words));
    RETURNS(UNKNOWN_CODE, labcade_draw(app, &first_square, 3, words, sizeof words));
    RETURNS(OUT_OF_RANGE, labcade_draw(app, &outside, LABCADE_XRGB8888, words, sizeof words));
}

static void saving(LabcadeApp *app) {
    uint8_t save[LABCADE_SAVE_BYTES];
    size_t length = 0;
    RETURNS(SHORT_BUFFER, labcade_save(app, save, 20, &length));
    RETURNS(BAD_POINTER, labcade_save(app, NULL, sizeof save, &length));
    RETURNS(OK, labcade_save(app, save, sizeof save, &length));
    RETURNS(OK, labcade_load(app, save, length));
    RETURNS(SAVE_DAMAGED, labcade_load(app, save, length - 1));
    RETURNS(BAD_POINTER, labcade_load(app, NULL, length));
    memset(save + length, 0xff, sizeof save - length);
    RETURNS(OK, labcade_load(app, save, sizeof save));
    memset(save, 0xff, sizeof save);
    RETURNS(SAVE_BLANK, labcade_load(app, save, sizeof save));
}

enum { MOST_ITEMS = 128 };
/* The screen as it was read last. */
static LabcadeItem items[MOST_ITEMS];
static char texts[8192];

static size_t read_items(const LabcadeApp *app) {
    size_t count = 0;
    RETURNS(OK, labcade_items(app, 0, items, MOST_ITEMS, texts, sizeof texts, &count));
    return count;
}

/* The index of the item with exactly this text, or SIZE_MAX. */
static size_t find(const LabcadeApp *app, const char *wanted, LabcadeItem *item) {
    for (size_t index = 0, count = read_items(app); index < count; index++) {
        *item = items[index];
        if (strcmp(item->text, wanted) == 0) return index;
    }
    return SIZE_MAX;
}

/* With little room the items come in several parts, and are the same. */
static void read_in_parts(const LabcadeApp *app, size_t most_items) {
    LabcadeItem part[MOST_ITEMS];
    char buffer[LABCADE_TEXT_BYTES];
    size_t total = read_items(app), count = 0;
    for (size_t first = 0; first < total; first += count) {
        LabcadeStatus status = labcade_items(app, first, part, most_items, buffer, sizeof buffer, &count);
        assert(count > 0 && count <= most_items);
        assert(status == (first + count == total ? LABCADE_STATUS_OK : LABCADE_STATUS_SHORT_BUFFER));
        for (size_t index = 0; index < count; index++) assert(strcmp(part[index].text, items[first + index].text) == 0);
    }
    RETURNS(OK, labcade_items(app, total, part, most_items, buffer, sizeof buffer, &count));
    assert(count == 0);
}

static void words(LabcadeApp *app) {
    LabcadeItem item;
    uint32_t before = 0, after = 0;
    RETURNS(OK, labcade_open(app, 4));
    size_t income = find(app, "Income: 0.00", &item);
    assert(item.role == LABCADE_ROLE_FIELD && item.purpose == LABCADE_PURPOSE_AMOUNT && item.flags == 0);
    RETURNS(OK, labcade_save_stamp(app, &before));
    RETURNS(OK, labcade_pointer(app, LABCADE_POINTER_TAP, item.area.x, item.area.y));
    assert(find(app, "Income: 0.00", &item) == income && item.flags == LABCADE_FLAG_FOCUS);
    RETURNS(OK, labcade_save_stamp(app, &after));
    assert(after == before);

    RETURNS(OK, labcade_set_field(app, income, "$100", 4));
    assert(find(app, "Tax: 15.00", &item) != SIZE_MAX && item.role == LABCADE_ROLE_TEXT);
    RETURNS(OK, labcade_save_stamp(app, &after));
    assert(after != before);
    const char expected[] = "Income: $100\0Income\0$100\0$100";
    char exact[sizeof expected];
    size_t count = 9;
    RETURNS(SHORT_BUFFER, labcade_items(app, income, &item, 1, exact, sizeof exact - 1, &count));
    assert(count == 0 && item.role == LABCADE_ROLE_TEXT);
    RETURNS(SHORT_BUFFER, labcade_items(app, income, &item, 1, exact, sizeof exact, &count));
    assert(count == 1 && memcmp(exact, expected, sizeof exact) == 0);
    RETURNS(NOT_A_FIELD, labcade_set_field(app, 0, "1", 1));
    RETURNS(BAD_TEXT, labcade_set_field(app, income, "\xff", 1));
    RETURNS(BAD_POINTER, labcade_items(app, 0, &item, 1, NULL, 100, &count));
    RETURNS(BAD_POINTER, labcade_items(app, 0, NULL, 1, texts, sizeof texts, &count));
    RETURNS(BAD_POINTER, labcade_items(app, 0, &item, 1, texts, sizeof texts, NULL));

    RETURNS(OK, labcade_focus_item(app, find(app, "Add a relief", &item)));
    assert(find(app, "Add a relief", &item) != SIZE_MAX && item.flags == LABCADE_FLAG_FOCUS);
    assert(find(app, "Income: 100.00", &item) == income && strcmp(item.caption, "Income") == 0);
    assert(strcmp(item.value, "100.00") == 0 && strcmp(item.entry, "$100") == 0);

    for (uint32_t program = 0; program < 5; program++) { /* The help is the longest text. */
        RETURNS(OK, labcade_open(app, program));
        read_in_parts(app, MOST_ITEMS);
        RETURNS(OK, labcade_input(app, LABCADE_HELP));
        read_in_parts(app, 1);
        assert(find(app, "Close (Esc)", &item) != SIZE_MAX && (item.flags & LABCADE_FLAG_IN_DIALOG));
    }
}

static void hosting(LabcadeApp *app) {
    LabcadeItem item;
    LabcadeRegion region;
    LabcadeStanding standing;
    RETURNS(OUT_OF_RANGE, labcade_set_screen_size(app, 127, 240));
    RETURNS(OUT_OF_RANGE, labcade_set_screen_size(app, 65536 + 240, 240));
    RETURNS(OK, labcade_set_screen_size(app, 240, 480));
    RETURNS(OK, labcade_take_change(app, SIZE_MAX, &region));
    assert(region.width == 240 && region.height == 480);
    RETURNS(UNKNOWN_CODE, labcade_set_theme(app, LABCADE_THEME_MONO + 1));
    RETURNS(OK, labcade_set_theme(app, LABCADE_THEME_MONO));
    RETURNS(OK, labcade_take_change(app, 1, &region));
    uint32_t pixel = 1;
    RETURNS(OK, labcade_draw(app, &region, LABCADE_XRGB8888, &pixel, sizeof pixel));
    assert(pixel == 0);
    RETURNS(UNKNOWN_CODE, labcade_set_colour(app, LABCADE_COLOUR_BAD + 1, 0));
    RETURNS(OUT_OF_RANGE, labcade_set_colour(app, LABCADE_COLOUR_PAGE, 0x1000000));
    RETURNS(OK, labcade_set_colour(app, LABCADE_COLOUR_PAGE, 0x123456));
    RETURNS(OK, labcade_draw(app, &region, LABCADE_XRGB8888, &pixel, sizeof pixel));
    assert(pixel == 0x123456);
    RETURNS(OK, labcade_set_colour(app, LABCADE_COLOUR_PAGE, LABCADE_THEMES_OWN));
    RETURNS(OK, labcade_set_controls(app, LABCADE_CONTROLS_ENCODER));
    RETURNS(UNKNOWN_CODE, labcade_set_controls(app, LABCADE_CONTROLS_ENCODER + 1));
    RETURNS(UNKNOWN_CODE, labcade_pointer(app, 4, 0, 0));
    RETURNS(OK, labcade_pointer(app, LABCADE_POINTER_TAP, -1, INT32_MAX));

    RETURNS(OK, labcade_set_controls(app, LABCADE_CONTROLS_TOUCH));
    RETURNS(OK, labcade_open(app, 1));
    RETURNS(OK, labcade_standing(app, &standing));
    assert(standing.program == 1 && standing.outcome == LABCADE_OUTCOME_PLAYING && standing.score == 0);
    assert(find(app, "Menu", &item) != SIZE_MAX);
    RETURNS(OK, labcade_pointer(app, LABCADE_POINTER_PRESS, item.area.x, item.area.y));
    RETURNS(OK, labcade_pointer(app, LABCADE_POINTER_RELEASE, item.area.x, item.area.y));
    RETURNS(OK, labcade_standing(app, &standing));
    assert(standing.program == -1 && standing.outcome == LABCADE_OUTCOME_NONE);
    assert(find(app, "Quit", &item) != SIZE_MAX);
    RETURNS(QUIT, labcade_pointer(app, LABCADE_POINTER_TAP, item.area.x, item.area.y));
    RETURNS(OK, labcade_hide_quit(app));
    assert(find(app, "Quit", &item) == SIZE_MAX);
}

static void games(LabcadeApp *app) {
    const char code[] = "rally-daily-2026-12-26";
    char text[LABCADE_TEXT_BYTES];
    RETURNS(OK, labcade_init(app, sizeof *app, 0));
    RETURNS(NO_ITEM, labcade_code(app, text, sizeof text));
    RETURNS(OUT_OF_RANGE, labcade_set_date(app, 2026, 256 + 12, 26));
    RETURNS(OK, labcade_set_date(app, 2026, 12, 26));
    RETURNS(BAD_TEXT, labcade_play(app, code, 11));
    RETURNS(NO_ITEM, labcade_code_fault(code, strlen(code), text, sizeof text));
    RETURNS(OK, labcade_code_fault("key-9-18446744073709551616", 26, text, sizeof text));
    assert(strcmp(text, "the seed must be from 0 to 18446744073709551615") == 0);
    RETURNS(OK, labcade_play(app, code, strlen(code)));
    RETURNS(OK, labcade_code(app, text, sizeof text));
    assert(strcmp(text, code) == 0);
    for (int round = 0; round < 3; round++) {
        RETURNS(NO_ITEM, labcade_summary(app, text, sizeof text));
        RETURNS(OK, labcade_input(app, '1'));
        for (int press = 0; press < 3; press++) RETURNS(OK, labcade_input(app, LABCADE_ENTER));
    }
    RETURNS(OK, labcade_summary(app, text, sizeof text));
    assert(strcmp(text, "Labcade rally-daily-2026-12-26\nBest picks: 0\nMissed rounds 1, 2 and 3\n🟥🟥🟥\nStreak: 1") == 0);
}

static void forms(LabcadeApp *app) {
    LabcadeItem item;
    char report[LABCADE_REPORT_BYTES] = "untouched";
    RETURNS(OK, labcade_init(app, sizeof *app, 0));
    RETURNS(NO_ITEM, labcade_report(app, report, sizeof report));
    RETURNS(OK, labcade_open(app, 4));
    RETURNS(OK, labcade_set_field(app, find(app, "Income: 0.00", &item), "100", 3));
    RETURNS(SHORT_BUFFER, labcade_report(app, report, 100));
    assert(strcmp(report, "untouched") == 0);
    RETURNS(OK, labcade_report(app, report, sizeof report));
    assert(strstr(report, "Name: Resident\n") == report && strcmp(strrchr(report, ' '), " 15.00") == 0);

    uint32_t has_cleared = 0;
    for (int asked = 0; asked < 2; asked++) {
        find(app, "Clear", &item);
        RETURNS(OK, labcade_pointer(app, LABCADE_POINTER_TAP, item.area.x, item.area.y));
    }
    RETURNS(BAD_POINTER, labcade_take_cleared(app, NULL));
    RETURNS(OK, labcade_take_cleared(app, &has_cleared));
    assert(has_cleared == 1);
}

static bool find_id(const LabcadeApp *app, uint32_t wanted, LabcadeItem *item) {
    for (size_t index = 0, count = read_items(app); index < count; index++) {
        *item = items[index];
        if (item->id == wanted) return true;
    }
    return false;
}

static void without_english(LabcadeApp *app) {
    char text[LABCADE_TEXT_BYTES];
    LabcadeItem item;
    LabcadeStanding standing;
    assert(labcade_version() == LABCADE_VERSION);
    RETURNS(OK, labcade_init(app, sizeof *app, 0));
    RETURNS(NOT_A_FIELD, labcade_paste(app, "100", 3, NULL, 0));
    RETURNS(OK, labcade_open(app, LABCADE_PROGRAM_TAX_RESIDENT));
    RETURNS(OK, labcade_input(app, LABCADE_DOWN));
    RETURNS(BAD_TEXT, labcade_paste(app, "1\t2", 3, text, sizeof text));
    assert(strcmp(text, "the text has more than one line or cell") == 0);
    RETURNS(BAD_TEXT, labcade_paste(app, "\xff", 1, text, sizeof text));
    assert(strcmp(text, "the text is not UTF-8") == 0);
    RETURNS(OK, labcade_paste(app, "100\r\n", 5, text, sizeof text));
    assert(find_id(app, LABCADE_ID_RESULT, &item));
    assert(strcmp(item.caption, "Tax") == 0 && strcmp(item.value, "15.00") == 0 && item.entry == NULL);
    assert(find_id(app, LABCADE_ID_BACK, &item) && item.value == NULL);
    assert(find_id(app, 1, &item) && item.flags == LABCADE_FLAG_FOCUS);
    RETURNS(OK, labcade_input(app, 'x'));
    assert(find_id(app, 1, &item) && item.flags == (LABCADE_FLAG_FOCUS | LABCADE_FLAG_BAD));
    assert(!find_id(app, LABCADE_ID_RESULT, &item));

    RETURNS(OK, labcade_input(app, LABCADE_HELP));
    RETURNS(OK, labcade_open_menu(app));
    RETURNS(OK, labcade_standing(app, &standing));
    assert(standing.program == LABCADE_AT_MENU);
    RETURNS(OK, labcade_paste(app, "Try key-16-7!", 13, NULL, 0));
    RETURNS(OK, labcade_standing(app, &standing));
    assert(standing.program == LABCADE_PROGRAM_FIND_MY_KEY);
    int landmarks = 0;
    for (uint32_t cell = 0; cell < 64; cell++) {
        assert(find_id(app, LABCADE_ID_FIRST_CELL + cell / 8 * 256 + cell % 8, &item));
        landmarks += item.flags == LABCADE_FLAG_LANDMARK;
    }
    assert(landmarks == 2);
}

static void snapshots(LabcadeApp *app) {
    LabcadeApp other;
    LabcadeItem item;
    uint8_t snapshot[LABCADE_SNAPSHOT_BYTES];
    size_t length = 0;
    RETURNS(OK, labcade_init(app, sizeof *app, 0));
    RETURNS(OK, labcade_init(&other, sizeof other, 1));
    RETURNS(OK, labcade_input(app, LABCADE_HELP));
    RETURNS(SHORT_BUFFER, labcade_snapshot(app, snapshot, 100, &length));
    RETURNS(BAD_POINTER, labcade_snapshot(app, NULL, sizeof snapshot, &length));
    RETURNS(OK, labcade_snapshot(app, snapshot, sizeof snapshot, &length));
    RETURNS(SAVE_DAMAGED, labcade_restore(&other, snapshot, length - 1));
    assert(find(&other, "Close (Esc)", &item) == SIZE_MAX);
    RETURNS(OK, labcade_restore(&other, snapshot, sizeof snapshot));
    assert(find(&other, "Close (Esc)", &item) != SIZE_MAX);
}

static void merging(LabcadeApp *app) {
    LabcadeApp other;
    LabcadeItem item;
    uint8_t base[LABCADE_SAVE_BYTES], theirs[LABCADE_SAVE_BYTES];
    size_t base_length = 0, their_length = 0;
    RETURNS(OK, labcade_init(app, sizeof *app, 0));
    RETURNS(OK, labcade_save(app, base, sizeof base, &base_length));
    other = *app;
    RETURNS(OK, labcade_open(&other, LABCADE_PROGRAM_SQUARES));
    RETURNS(OK, labcade_input(&other, LABCADE_RIGHT));
    RETURNS(OK, labcade_save(&other, theirs, sizeof theirs, &their_length));
    RETURNS(OK, labcade_open(app, LABCADE_PROGRAM_WEEKLY_PAY));
    RETURNS(OK, labcade_input(app, 'A'));
    RETURNS(SAVE_DAMAGED, labcade_merge(app, base, base_length - 1, theirs, their_length));
    RETURNS(SAVE_DAMAGED, labcade_merge(app, base, base_length, theirs, their_length - 1));
    RETURNS(OK, labcade_merge(app, base, base_length, theirs, their_length));
    assert(find(app, "Name: A", &item) != SIZE_MAX && item.flags == LABCADE_FLAG_FOCUS);
    RETURNS(OK, labcade_open(app, LABCADE_PROGRAM_SQUARES));
    assert(find(app, "2 of 20", &item) != SIZE_MAX);
}

static void repeating(void) {
    LabcadeRepeat repeat;
    uint32_t code = 0;
    int32_t ms = 0;
    memset(&repeat, 0, sizeof repeat);
    RETURNS(NOT_INITIALISED, labcade_repeat_press(&repeat, LABCADE_LEFT));
    RETURNS(OK, labcade_repeat_init(&repeat));
    RETURNS(UNKNOWN_CODE, labcade_repeat_press(&repeat, 0xd800));
    RETURNS(OK, labcade_repeat_press(&repeat, LABCADE_LEFT));
    RETURNS(NO_ITEM, labcade_repeat_press(&repeat, LABCADE_LEFT));
    RETURNS(NO_ITEM, labcade_repeat_advance(&repeat, 399, &code));
    RETURNS(OK, labcade_repeat_wake_in_ms(&repeat, &ms));
    RETURNS(OK, labcade_repeat_advance(&repeat, 1, &code));
    assert(ms == 1 && code == LABCADE_LEFT);
    RETURNS(OK, labcade_repeat_release(&repeat, LABCADE_LEFT));
    RETURNS(OK, labcade_repeat_wake_in_ms(&repeat, &ms));
    assert(ms == -1);
}

static void shapes(LabcadeApp *app) {
    static LabcadeShape all[200];
    static char buffer[8192];
    const LabcadeRegion screen = {0, 0, LABCADE_WIDTH, LABCADE_HEIGHT};
    size_t count = 0, titles = 0, sprites = 0;
    RETURNS(OK, labcade_init(app, sizeof *app, 0));
    RETURNS(OK, labcade_set_sharp(app, 1));
    RETURNS(BAD_POINTER, labcade_shapes(app, &screen, all, 200, NULL, 0, &count));
    RETURNS(SHORT_BUFFER, labcade_shapes(app, &screen, all, 2, buffer, sizeof buffer, &count));
    RETURNS(SHORT_BUFFER, labcade_shapes(app, &screen, all, 200, buffer, 20, &count));
    RETURNS(OK, labcade_shapes(app, &screen, all, 200, buffer, sizeof buffer, &count));
    assert(all[0].kind == LABCADE_SHAPE_FILL && all[0].rgb == 0x101429);
    for (const LabcadeShape *shape = all; shape < all + count; shape++) {
        titles += shape->kind == LABCADE_SHAPE_TEXT && strcmp(shape->text, "Find My Key") == 0;
        sprites += shape->kind == LABCADE_SHAPE_SPRITE && memchr(shape->dots, 255, 4 * shape->side * shape->side);
    }
    assert(titles == 1 && sprites >= 5);
}

static void held_keys(LabcadeApp *app) {
    LabcadeStanding standing;
    RETURNS(OK, labcade_init(app, sizeof *app, 0));
    RETURNS(UNKNOWN_CODE, labcade_input_again(app, 0xd800));
    RETURNS(OK, labcade_input(app, LABCADE_DOWN));
    RETURNS(OK, labcade_input_again(app, LABCADE_DOWN));
    RETURNS(OK, labcade_input(app, LABCADE_ENTER));
    RETURNS(OK, labcade_input_again(app, LABCADE_ESC));
    RETURNS(OK, labcade_standing(app, &standing));
    assert(standing.program == LABCADE_PROGRAM_SQUARES);
}

int main(void) {
    LabcadeApp app;
    sums();
    start(&app);
    drawing(&app);
    saving(&app);
    words(&app);
    hosting(&app);
    games(&app);
    forms(&app);
    without_english(&app);
    snapshots(&app);
    merging(&app);
    shapes(&app);
    held_keys(&app);
    repeating();
    puts("the boundary holds");
    return 0;
}
