/* first_frame COMMAND...: starts a window again and again, and times each start until the X server has its picture. */

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { STARTS = 20 };

static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

/* The desktop and an empty window are black, and no screen is.
   With no window manager, a window covers the middle or the corner. */
static int has_picture(Display *display) {
    Window root = DefaultRootWindow(display);
    unsigned long pixels = 0;
    for (int half = 0; half < 2; half++) {
        int x = half * DisplayWidth(display, 0) / 2, y = half * DisplayHeight(display, 0) / 2;
        XImage *image = XGetImage(display, root, x + 9, y + 9, 1, 1, AllPlanes, ZPixmap);
        pixels |= XGetPixel(image, 0, 0) & 0xffffff;
        XDestroyImage(image);
    }
    return pixels != 0;
}

int main(int argc, char **argv) {
    Display *display = XOpenDisplay(NULL);
    if (argc < 2 || !display) return 2;
    double total = 0, longest = 0;
    /* Start 0 only warms the cache. */
    for (int run = 0; run <= STARTS; run++) {
        double start = now_ms();
        pid_t child = fork();
        if (child < 0) return 1;
        if (child == 0) _exit(execv(argv[1], argv + 1));
        while (!has_picture(display) && now_ms() - start < 10000) usleep(500);
        double taken = run ? now_ms() - start : 0;
        kill(child, SIGTERM);
        waitpid(child, NULL, 0);
        while (has_picture(display)) usleep(500);
        total += taken;
        if (taken > longest) longest = taken;
    }
    printf("first frame: mean %.0f ms, longest %.0f ms\n", total / STARTS, longest);
    return 0;
}
