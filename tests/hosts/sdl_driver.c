/* Plays the commands on standard input on the unchanged SDL host, then prints the hash of its window.
 *
 * The linker's --wrap puts these functions between the host and its clock, its events and its display. */

#include <SDL.h>
#include <labcade.h>
#include <stdio.h>

LabcadeStatus __real_labcade_input(LabcadeApp *app, uint32_t code);
LabcadeStatus __real_labcade_pointer(LabcadeApp *app, uint32_t event, int32_t x, int32_t y);
void __real_SDL_RenderPresent(SDL_Renderer *renderer);

static Uint64 clock_ms;
static SDL_MouseButtonEvent release; /* The second half of a click, while it is due. */
static Uint8 window_rgb[2 * LABCADE_HEIGHT][2 * LABCADE_WIDTH][3];

Uint64 __wrap_SDL_GetTicks64(void) { return clock_ms; }

/* A replay has no date. */
LabcadeStatus __wrap_labcade_set_date(const LabcadeApp *app, uint32_t year, uint32_t month, uint32_t day) {
    return app && year && month && day ? LABCADE_STATUS_OK : LABCADE_STATUS_OUT_OF_RANGE;
}

/* A replay carries on after Quit. */
LabcadeStatus __wrap_labcade_input(LabcadeApp *app, uint32_t code) {
    LabcadeStatus status = __real_labcade_input(app, code);
    return status == LABCADE_STATUS_QUIT ? LABCADE_STATUS_OK : status;
}

LabcadeStatus __wrap_labcade_pointer(LabcadeApp *app, uint32_t event, int32_t x, int32_t y) {
    LabcadeStatus status = __real_labcade_pointer(app, event, x, y);
    return status == LABCADE_STATUS_QUIT ? LABCADE_STATUS_OK : status;
}

static int is_at_end(void) { return !release.type && ungetc(getchar(), stdin) == EOF; }

void __wrap_SDL_RenderPresent(SDL_Renderer *renderer) {
    if (is_at_end()) SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB24, window_rgb, sizeof *window_rgb);
    __real_SDL_RenderPresent(renderer);
}

static void print_hash(void) {
    Uint32 hash = 0;
    for (int y = 0; y < LABCADE_HEIGHT; y++)
        for (int x = 0; x < LABCADE_WIDTH; x++) hash = SDL_crc32(hash, window_rgb[2 * y][2 * x], 3);
    printf("%08x\n", hash);
}

int __wrap_SDL_WaitEventTimeout(SDL_Event *event, int timeout_ms) {
    static const SDL_Keycode keys[] = {SDLK_UP,     SDLK_DOWN,   SDLK_LEFT, SDLK_RIGHT,
                                       SDLK_RETURN, SDLK_ESCAPE, SDLK_TAB,  SDLK_BACKSPACE};
    static const SDL_Keycode more_keys[] = {SDLK_TAB, SDLK_DELETE, SDLK_HOME, SDLK_END, SDLK_F1};
    (void)timeout_ms;
    SDL_zerop(event);
    if (release.type) {
        event->button = release;
        release.type = 0;
        return 1;
    }
    char command = 0;
    Uint32 number[2] = {0, 0};
    if (scanf("%c %u\n", &command, number) != 2) {
        print_hash();
        event->type = SDL_QUIT;
    } else if (command == 'w') {
        clock_ms += *number;
        return 0;
    } else if (command == 'a' || command == 'h') {
        Uint8 button = command == 'a' ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT;
        Sint32 x = (Sint32)*number / 1000, y = (Sint32)*number % 1000;
        release = (SDL_MouseButtonEvent){.type = SDL_MOUSEBUTTONUP, .button = button, .x = x, .y = y};
        event->button = release;
        event->type = SDL_MOUSEBUTTONDOWN;
        event->button.state = SDL_PRESSED;
    } else if (*number >= LABCADE_BACK_TAB) {
        event->type = SDL_KEYDOWN;
        event->key.keysym.sym = more_keys[*number - LABCADE_BACK_TAB];
        event->key.keysym.mod = *number == LABCADE_BACK_TAB ? KMOD_LSHIFT : KMOD_NONE;
    } else if (*number >= LABCADE_UP && *number <= LABCADE_BACKSPACE) {
        event->type = SDL_KEYDOWN;
        event->key.keysym.sym = keys[*number - LABCADE_UP];
    } else {
        *number = SDL_SwapLE32(*number);
        char *utf8 = SDL_iconv_string("UTF-8", "UTF-32LE", (const char *)number, sizeof number);
        event->type = SDL_TEXTINPUT;
        SDL_strlcpy(event->text.text, utf8, sizeof event->text.text);
        SDL_free(utf8);
    }
    return 1;
}
