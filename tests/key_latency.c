/* key_latency WINDOW KEY KEY: taps in turn two keys that show and hide Squares' second square, and times each tap until
   the X server has the new pixel. */

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { TAPS = 400 };

static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static unsigned long second_square(Display *display, Window window, int scale) {
    XImage *image = XGetImage(display, window, 80 * scale, 30 * scale, 1, 1, AllPlanes, ZPixmap);
    unsigned long pixel = XGetPixel(image, 0, 0);
    XDestroyImage(image);
    return pixel;
}

static int ascending(const void *first, const void *second) {
    double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

int main(int argc, char **argv) {
    Display *display = XOpenDisplay(NULL);
    if (argc != 4 || !display) return 2;
    Window window = strtoul(argv[1], NULL, 10);
    XWindowAttributes attributes;
    XGetWindowAttributes(display, window, &attributes);

    double times[TAPS];
    for (int tap = 0; tap < TAPS; tap++) {
        /* An uneven pause lets taps fall anywhere in the window's loop. */
        usleep(20000 + tap * 7919 % 10000);
        unsigned long before = second_square(display, window, attributes.width / 320);
        KeyCode key = XKeysymToKeycode(display, XStringToKeysym(argv[2 + tap % 2]));
        double start = now_ms();
        XTestFakeKeyEvent(display, key, True, 0);
        XTestFakeKeyEvent(display, key, False, 0);
        while (second_square(display, window, attributes.width / 320) == before) {
            if (now_ms() - start > 1000) return 1;
            usleep(200);
        }
        times[tap] = now_ms() - start;
    }
    qsort(times, TAPS, sizeof *times, ascending);
    printf("%s and %s, key to pixel: median %.1f ms, 99th percentile %.1f ms\n", argv[2], argv[3],
           times[TAPS / 2], times[TAPS * 99 / 100]);
    return 0;
}
