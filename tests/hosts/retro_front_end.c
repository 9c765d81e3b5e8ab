/* A small libretro front end, which takes commands on standard input. With the argument "ahead", it runs a frame ahead.

   hold BUTTONS FRAMES    runs so many frames with these bits of the joypad held
   touch X Y FRAMES       runs so many frames with the pointer down at this pixel
   option KEY VALUE       sets one of the core's options
   frame                  prints the size of the last frame, and the hash that `labcade replay` would
   take FILE, put FILE    writes a state; restores one, and prints whether it was taken
   store FILE, fill FILE  writes the save RAM; fills it, before the first frame or after a state
   reset */

#include <assert.h>
#include <libretro.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORD_BYTES = 4096, MOST_OPTIONS = 8, FILE_BYTES = 1 << 16 };

static struct { char key[64], value[64]; } options[MOST_OPTIONS];
static struct retro_system_av_info av;
static bool have_options_changed, runs_ahead, is_touched;
static unsigned buttons, touch_x, touch_y, width, height;
static uint32_t frame_hash;
static size_t samples;

static char *value_of(const char *key) {
    for (int index = 0; index < MOST_OPTIONS; index++)
        if (strcmp(options[index].key, key) == 0) return options[index].value;
    abort();
}

static bool environment(unsigned command, void *data) {
    struct retro_variable *variable = data;
    switch (command) {
    case RETRO_ENVIRONMENT_SET_VARIABLES:
        for (int index = 0; variable[index].key; index++) {
            snprintf(options[index].key, sizeof options[index].key, "%s", variable[index].key);
            if (sscanf(variable[index].value, "%*[^;]; %63[^|]", options[index].value) != 1) abort();
        }
        return true;
    case RETRO_ENVIRONMENT_GET_VARIABLE: variable->value = value_of(variable->key); return true;
    case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE:
        *(bool *)data = have_options_changed;
        have_options_changed = false;
        return true;
    case RETRO_ENVIRONMENT_SET_GEOMETRY: av.geometry = *(struct retro_game_geometry *)data; return true;
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT: return *(enum retro_pixel_format *)data == RETRO_PIXEL_FORMAT_XRGB8888;
    case RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS:
        assert(strcmp(((struct retro_input_descriptor *)data)[RETRO_DEVICE_ID_JOYPAD_B].description, "Back") == 0);
        return true;
    case RETRO_ENVIRONMENT_SHUTDOWN: puts("quit"); return true;
    default: return command == RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME;
    }
}

static uint32_t crc_with(uint32_t crc, uint8_t byte) {
    static uint32_t table[256];
    uint8_t index = (uint8_t)crc ^ byte;
    if (!table[index]) {
        table[index] = index;
        for (int bit = 0; bit < 8; bit++) table[index] = table[index] >> 1 ^ (table[index] & 1 ? 0xedb88320 : 0);
    }
    return crc >> 8 ^ table[index];
}

static void video(const void *pixels, unsigned new_width, unsigned new_height, size_t pitch) {
    width = new_width, height = new_height;
    assert(width == av.geometry.base_width && height == av.geometry.base_height);
    uint32_t crc = ~0u;
    for (unsigned y = 0; y < height; y++) {
        const uint32_t *row = (const uint32_t *)pixels + y * pitch / sizeof *row;
        for (unsigned x = 0; x < width; x++)
            for (int shift = 16; shift >= 0; shift -= 8) crc = crc_with(crc, (uint8_t)(row[x] >> shift));
    }
    frame_hash = ~crc;
}

static size_t audio(const int16_t *data, size_t frames) {
    assert(data[2 * frames - 1] == 0);
    return samples = frames;
}

static void poll(void) {}

static int16_t input(unsigned port, unsigned device, unsigned index, unsigned id) {
    assert(port == 0 && index == 0);
    if (device == RETRO_DEVICE_JOYPAD) return buttons >> id & 1;
    assert(device == RETRO_DEVICE_POINTER);
    if (!is_touched || id == RETRO_DEVICE_ID_POINTER_PRESSED) return is_touched;
    unsigned pixel = id == RETRO_DEVICE_ID_POINTER_X ? touch_x : touch_y;
    unsigned side = id == RETRO_DEVICE_ID_POINTER_X ? width : height;
    if (pixel >= side) return 0x7fff; /* Off the screen, RetroArch gives the edge. */
    return (int16_t)((int)((2 * pixel + 1) * 0x7fff / side) - 0x7fff);
}

static void run(unsigned frames) {
    static uint8_t state[FILE_BYTES];
    while (frames--) {
        retro_run();
        assert(samples * av.timing.fps == av.timing.sample_rate);
        if (!runs_ahead) continue;
        if (!retro_serialize(state, retro_serialize_size())) abort();
        retro_run();
        if (!retro_unserialize(state, retro_serialize_size())) abort();
    }
}

/* Reads or writes the file that the next word names, and gives how many bytes that was. */
static size_t transfer(void *bytes, size_t length, bool writes) {
    char path[WORD_BYTES];
    FILE *file = scanf("%4095s", path) == 1 ? fopen(path, writes ? "wb" : "rb") : NULL;
    if (!file) abort();
    if (writes) length = fwrite(bytes, 1, length, file);
    else length = fread(bytes, 1, length, file);
    fclose(file);
    return length;
}

static bool obey(const char *command) {
    static uint8_t state[FILE_BYTES];
    unsigned frames = 0;
    char key[64];
    void *save_ram = retro_get_memory_data(RETRO_MEMORY_SAVE_RAM);
    size_t save_ram_bytes = retro_get_memory_size(RETRO_MEMORY_SAVE_RAM);
    if (strcmp(command, "hold") == 0 && scanf("%u %u", &buttons, &frames) == 2) is_touched = false;
    else if (strcmp(command, "touch") == 0 && scanf("%u %u %u", &touch_x, &touch_y, &frames) == 3) is_touched = true;
    else if (strcmp(command, "option") == 0 && scanf("%63s", key) == 1) have_options_changed = scanf("%63s", value_of(key)) == 1;
    else if (strcmp(command, "frame") == 0) printf("%ux%u %08x\n", width, height, frame_hash);
    else if (strcmp(command, "take") == 0 && retro_serialize(state, sizeof state)) transfer(state, retro_serialize_size(), true);
    else if (strcmp(command, "put") == 0) puts(retro_unserialize(state, transfer(state, sizeof state, false)) ? "taken" : "refused");
    else if (strcmp(command, "store") == 0) transfer(save_ram, save_ram_bytes, true);
    else if (strcmp(command, "fill") == 0) transfer(save_ram, save_ram_bytes, false);
    else if (strcmp(command, "reset") == 0) retro_reset();
    else return false;
    run(frames);
    return true;
}

int main(int argc, char **argv) {
    runs_ahead = argc > 1 && strcmp(argv[1], "ahead") == 0;
    struct retro_system_info info;
    retro_get_system_info(&info);
    retro_set_environment(environment);
    retro_init();
    retro_set_video_refresh(video);
    retro_set_audio_sample_batch(audio);
    retro_set_input_poll(poll);
    retro_set_input_state(input);
    if (retro_api_version() != RETRO_API_VERSION || strcmp(info.library_name, "Labcade") != 0 || !retro_load_game(NULL)) return 1;
    retro_get_system_av_info(&av);
    char command[16];
    while (scanf("%15s", command) == 1)
        if (!obey(command)) return 2;
    retro_unload_game();
    retro_deinit();
    return 0;
}
