/* The C library as a C program sees it: the sums, the pixel formats and every kind of refusal. */

#include <assert.h>
#include <labcade.h>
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
    RETURNS(UNKNOWN_CODE, labcade_notify(app, 3));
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
}

int main(void) {
    LabcadeApp app;
    sums();
    start(&app);
    drawing(&app);
    saving(&app);
    puts("the boundary holds");
    return 0;
}
