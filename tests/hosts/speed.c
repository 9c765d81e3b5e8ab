/* Times the C library's calls, on a small and a large input. Run it from the top of the checkout:

   cargo build -p labcade-ffi --profile small
   cc -O2 -I core/ffi/include tests/hosts/speed.c target/small/liblabcade.a -o target/speed && target/speed */

#include <labcade.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { RUNS = 200, MOST_SIDE = 800, MOST_LISTED = 4096 };

static LabcadeApp start, app;
static LabcadeRegion screen;
static uint32_t pixels[MOST_SIDE * MOST_SIDE];
static LabcadeItem items[MOST_LISTED];
static LabcadeShape shapes[MOST_LISTED];
static char texts[1 << 20];
static uint8_t save[LABCADE_SAVE_BYTES], blank[LABCADE_SAVE_BYTES], scratch[LABCADE_SAVE_BYTES];
static size_t count;
static uint32_t key;

static void check(LabcadeStatus status) {
    if (status != LABCADE_STATUS_OK) abort();
}

static void draw_changes(void) {
    LabcadeRegion region;
    while (labcade_take_change(&app, SIZE_MAX, &region) == LABCADE_STATUS_OK)
        check(labcade_draw(&app, &region, LABCADE_XRGB8888, pixels, sizeof pixels));
}

static void init(void) { check(labcade_init(&app, sizeof app, 918273)); }
static void press(void) { check(labcade_input(&app, key)), draw_changes(); }
static void frame(void) { check(labcade_draw(&app, &screen, LABCADE_XRGB8888, pixels, sizeof pixels)); }
static void list_shapes(void) { check(labcade_shapes(&app, &screen, shapes, MOST_LISTED, texts, sizeof texts, &count)); }
static void list_items(void) { check(labcade_items(&app, 0, items, MOST_LISTED, texts, sizeof texts, &count)); }
static void store(void) { check(labcade_save(&app, scratch, sizeof scratch, &count)); }
static void load(void) { check(labcade_load(&app, save, sizeof save)); }
static void merge(void) { check(labcade_merge(&app, save, sizeof save, blank, sizeof blank)); }

/* The least of many runs from the same state, which leaves out what else the machine was doing. */
static double microseconds(void (*call)(void)) {
    double least = 1e9;
    for (int run = 0; run < RUNS; run++) {
        struct timespec before, after;
        app = start;
        clock_gettime(CLOCK_MONOTONIC, &before);
        call();
        clock_gettime(CLOCK_MONOTONIC, &after);
        double taken = (after.tv_sec - before.tv_sec) * 1e6 + (after.tv_nsec - before.tv_nsec) / 1e3;
        if (taken < least) least = taken;
    }
    return least;
}

static void load_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) abort();
    check(labcade_load(&app, scratch, fread(scratch, 1, sizeof scratch, file)));
    fclose(file);
}

static void time_program(uint32_t program, int is_large) {
    static const char *const names[] = {"Rally", "Find My Key", "Squares", "WeeklyPay", "TaxResident"};
    static const char *const large_games[] = {"rally-19-918273", "key-hard-918273"};
    static const uint32_t keys[] = {LABCADE_RIGHT, LABCADE_DOWN, LABCADE_RIGHT, '7', '7'};
    void (*const calls[])(void) = {init, press, frame, list_shapes, list_items, store, load, merge};
    screen = (LabcadeRegion){0, 0, is_large ? MOST_SIDE : LABCADE_WIDTH, is_large ? MOST_SIDE : LABCADE_HEIGHT};
    key = keys[program];
    init();
    check(labcade_save(&app, blank, sizeof blank, &count));
    check(labcade_set_screen_size(&app, screen.width, screen.height));
    if (is_large) load_file(program == LABCADE_PROGRAM_TAX_RESIDENT ? "core/tests/saves/version-1/tax-sixteen-reliefs.save" : "core/tests/saves/version-4.save");
    check(labcade_open(&app, program));
    if (program <= LABCADE_PROGRAM_FIND_MY_KEY) {
        const char *code = is_large ? large_games[program] : program ? "key-16-5" : "rally-3-5";
        check(labcade_play(&app, code, strlen(code)));
    }
    draw_changes();
    check(labcade_save(&app, save, sizeof save, &count));
    start = app;
    printf("%-12s %-6s", names[program], is_large ? "large" : "small");
    for (size_t index = 0; index < sizeof calls / sizeof *calls; index++) printf("%8.0f", microseconds(calls[index]));
    puts("");
}

int main(void) {
    puts("microseconds           init     key   frame  shapes   items    save    load   merge");
    for (uint32_t program = 0; program <= LABCADE_PROGRAM_TAX_RESIDENT; program++)
        for (int is_large = 0; is_large <= 1; is_large++) time_program(program, is_large);
    return 0;
}
