/* Labcade in an SDL2 window. Usage: labcade-sdl SAVE-FILE [SEED] */

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <labcade.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { STRIP_PIXELS = LABCADE_WIDTH * 16, PATH_BYTES = 4096 };

/* Two windows would write over each other's work, so the first holds a lock until it ends. */
static bool is_open_elsewhere(const char *path) {
    char lock[PATH_BYTES];
    snprintf(lock, sizeof lock, "%s.lock", path);
    return flock(open(lock, O_CREAT | O_RDWR, S_IRUSR | S_IWUSR), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

/* Gives the file to the app, or returns false if it could not be read. */
static bool read_into(LabcadeApp *app, const char *path, LabcadeStatus *status) {
    static uint8_t bytes[UINT16_MAX + 1]; /* A newer version's save may be longer than ours. */
    FILE *file = fopen(path, "rb");
    if (!file) return false;
    size_t length = fread(bytes, 1, sizeof bytes, file);
    bool was_read = !ferror(file);
    fclose(file);
    if (was_read) *status = labcade_load(app, bytes, length);
    return was_read;
}

/* Returns false if the file is one that could not be read or moved, and so must not be overwritten. */
static bool load(LabcadeApp *app, const char *path) {
    LabcadeStatus status;
    if (!read_into(app, path, &status)) return errno == ENOENT;
    if (status == LABCADE_STATUS_OK) return true;

    char kept[PATH_BYTES];
    snprintf(kept, sizeof kept, "%s.kept-%lld", path, (long long)time(NULL));
    labcade_notify(app, status == LABCADE_STATUS_SAVE_TOO_NEW ? LABCADE_NOTICE_TOO_NEW : LABCADE_NOTICE_DAMAGED);
    return rename(path, kept) == 0;
}

/* A damaged save may hold the figures that the user has cleared. One from a newer version stays. */
static void erase_damaged_saves(const char *path) {
    char pattern[PATH_BYTES];
    glob_t kept;
    snprintf(pattern, sizeof pattern, "%s.kept-*", path);
    if (glob(pattern, 0, NULL, &kept) != 0) return;
    for (size_t index = 0; index < kept.gl_pathc; index++) {
        LabcadeApp spare;
        LabcadeStatus status = labcade_init(&spare, sizeof spare, 0);
        read_into(&spare, kept.gl_pathv[index], &status);
        if (status == LABCADE_STATUS_SAVE_DAMAGED) remove(kept.gl_pathv[index]);
    }
    globfree(&kept);
}

static bool save(const LabcadeApp *app, const char *path) {
    uint8_t bytes[LABCADE_SAVE_BYTES];
    size_t length = 0;
    char temporary[PATH_BYTES];
    snprintf(temporary, sizeof temporary, "%s.new", path);
    FILE *file = fopen(temporary, "wb");
    if (!file) return false;
    bool written = labcade_save(app, bytes, sizeof bytes, &length) == LABCADE_STATUS_OK &&
                   fwrite(bytes, 1, length, file) == length && fflush(file) == 0 && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && written && rename(temporary, path) == 0;
}

/* The core ignores 0, which is a control character. */
static uint32_t button_for(SDL_Keysym key) {
    switch (key.sym) {
    case SDLK_UP: return LABCADE_UP;
    case SDLK_DOWN: return LABCADE_DOWN;
    case SDLK_LEFT: return LABCADE_LEFT;
    case SDLK_RIGHT: return LABCADE_RIGHT;
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return LABCADE_ENTER;
    case SDLK_ESCAPE: return LABCADE_ESC;
    case SDLK_TAB: return key.mod & KMOD_SHIFT ? LABCADE_BACK_TAB : LABCADE_TAB;
    case SDLK_BACKSPACE: return LABCADE_BACKSPACE;
    case SDLK_DELETE: return LABCADE_DELETE;
    case SDLK_HOME: return LABCADE_HOME;
    case SDLK_END: return LABCADE_END;
    case SDLK_F1: return LABCADE_HELP;
    default: return 0;
    }
}

/* SDL has already turned the window's pixels into the screen's. */
static LabcadeStatus click(LabcadeApp *app, SDL_MouseButtonEvent mouse) {
    bool is_down = mouse.state == SDL_PRESSED;
    if (mouse.button == SDL_BUTTON_LEFT)
        return labcade_pointer(app, is_down ? LABCADE_POINTER_PRESS : LABCADE_POINTER_RELEASE, mouse.x, mouse.y);
    if (mouse.button == SDL_BUTTON_RIGHT && is_down) return labcade_pointer(app, LABCADE_POINTER_HOLD, mouse.x, mouse.y);
    return LABCADE_STATUS_OK;
}

static void type(LabcadeApp *app, const char *utf8) {
    Uint32 *characters = (Uint32 *)SDL_iconv_string("UTF-32LE", "UTF-8", utf8, SDL_strlen(utf8) + 1);
    for (const Uint32 *next = characters; next && *next; next++) labcade_input(app, SDL_SwapLE32(*next));
    SDL_free(characters);
}

static void draw(LabcadeApp *app, SDL_Renderer *renderer, SDL_Texture *screen) {
    uint32_t strip[STRIP_PIXELS];
    LabcadeRegion region;
    while (labcade_take_change(app, STRIP_PIXELS, &region) == LABCADE_STATUS_OK) {
        labcade_draw(app, &region, LABCADE_XRGB8888, strip, sizeof strip);
        SDL_Rect place = {region.x, region.y, region.width, region.height};
        SDL_UpdateTexture(screen, &place, strip, region.width * (int)sizeof *strip);
    }
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, screen, NULL, NULL);
    SDL_RenderPresent(renderer);
}

static void tell_date(LabcadeApp *app) {
    time_t now = time(NULL);
    const struct tm *local = localtime(&now);
    if (local) labcade_set_date(app, (uint32_t)local->tm_year + 1900, (uint32_t)local->tm_mon + 1, (uint32_t)local->tm_mday);
}

static LabcadeStatus press(LabcadeApp *app, SDL_KeyboardEvent key) {
    uint32_t button = button_for(key.keysym);
    return key.repeat ? labcade_input_again(app, button) : labcade_input(app, button);
}

static void play(LabcadeApp *app, const char *path, SDL_Renderer *renderer, SDL_Texture *screen) {
    bool may_save = load(app, path);
    bool running = true;
    Uint64 clock = SDL_GetTicks64();
    if (!may_save) {
        fprintf(stderr, "nothing will be saved, as %s could not be read or put aside\n", path);
        labcade_notify(app, LABCADE_NOTICE_SAVE_FAILED);
    }
    tell_date(app);
    while (running) {
        draw(app, renderer, screen);
        int32_t wake_in_ms = -1;
        labcade_wake_in_ms(app, &wake_in_ms);
        SDL_Event event;
        if (!SDL_WaitEventTimeout(&event, wake_in_ms)) event.type = SDL_FIRSTEVENT;

        Uint64 now = SDL_GetTicks64();
        labcade_advance(app, (uint32_t)(now - clock));
        clock = now;
        tell_date(app); /* The wait may have run past midnight. */
        if (event.type == SDL_QUIT) running = false;
        if (event.type == SDL_TEXTINPUT) type(app, event.text.text);
        if (event.type == SDL_KEYDOWN) running = press(app, event.key) != LABCADE_STATUS_QUIT;
        bool is_click = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
        if (is_click) running = click(app, event.button) != LABCADE_STATUS_QUIT;

        uint32_t has_cleared = 0;
        labcade_take_cleared(app, &has_cleared);
        if (has_cleared) erase_damaged_saves(path);
        bool is_worth_saving = !running || is_click || event.type == SDL_TEXTINPUT || event.type == SDL_KEYDOWN;
        if (is_worth_saving) labcade_notify(app, may_save && save(app, path) ? LABCADE_NOTICE_SAVED : LABCADE_NOTICE_SAVE_FAILED);
    }
}

int main(int argc, char **argv) {
    char *rest = "";
    uint64_t seed = argc == 3 ? strtoull(argv[2], &rest, 10) : (uint64_t)time(NULL) % 1000000;
    if (argc < 2 || argc > 3 || *rest) {
        fprintf(stderr, "usage: %s SAVE-FILE [SEED]\n", argv[0]);
        return 2;
    }
    umask(S_IRWXG | S_IRWXO); /* The save holds incomes. */
    if (is_open_elsewhere(argv[1])) {
        fprintf(stderr, "%s is open in another window\n", argv[1]);
        return 1;
    }

    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(2 * LABCADE_WIDTH, 2 * LABCADE_HEIGHT, SDL_WINDOW_RESIZABLE, &window, &renderer)) {
        fprintf(stderr, "cannot open a window: %s\n", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "Labcade in C");
    SDL_RenderSetLogicalSize(renderer, LABCADE_WIDTH, LABCADE_HEIGHT);
    SDL_RenderSetIntegerScale(renderer, SDL_TRUE);
    SDL_Texture *screen =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, LABCADE_WIDTH, LABCADE_HEIGHT);

    LabcadeApp app;
    labcade_init(&app, sizeof app, seed);
    play(&app, argv[1], renderer, screen);

    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
