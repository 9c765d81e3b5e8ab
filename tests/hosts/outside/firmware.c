/* Firmware for a Cortex-M0 that plays and saves all five programs. Volatile variables stand in for its hardware. */

#include <labcade.h>

enum { STRIP_PIXELS = 4 * LABCADE_WIDTH };

static volatile uint32_t key, elapsed_ms;
static LabcadeApp app;
static uint16_t strip[STRIP_PIXELS];
static uint8_t save[LABCADE_SAVE_BYTES];

void reset(void) {
    size_t length;
    LabcadeRegion region;
    labcade_init(&app, sizeof app, 0);
    labcade_load(&app, save, sizeof save);
    for (;;) {
        labcade_advance(&app, elapsed_ms);
        labcade_input(&app, key);
        while (labcade_take_change(&app, STRIP_PIXELS, &region) == LABCADE_STATUS_OK)
            labcade_draw_rgb565(&app, &region, strip, sizeof strip);
        labcade_save(&app, save, sizeof save, &length);
    }
}
