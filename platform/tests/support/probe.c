#include "support/probe.h"

#include <SDL_endian.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/sandbox.h"

static void count_inputs(rp_world *world) {
    probe_state *state = RP_STATE(world, probe_state);
    rp_actor player = rp_find(world, "player");
    for (int button = 0; button < PROBE_BUTTONS; button++) {
        state->presses[button] += rp_pressed(world, 0, button);
        state->held_ticks[button] += rp_held(world, 0, button);
        state->rival_presses[button] += rp_pressed(world, 1, button);
    }
    state->turned += rp_range_value(world, 0, 0);
    RP_CORE(world)->score = state->presses[JUMP];
    RP_GET(world, rp_transform, player)->position.x += RP_FIXED(2) * rp_axis(world, 0, LEFT, RIGHT);
    if (rp_pressed(world, 0, FIRE)) {
        rp_sound(world, state->presses[FIRE] == 1 ? "long_beep" : "beep",
                 rp_position(world, player));
    }
    if (rp_pressed(world, 0, FINISH)) {
        rp_end_game(world, RP_WON);
    }
}

const rp_game probe_game = {
    .id = "probe",
    .rules = 1,
    .players = 2,
    .max_actors = 8,
    .width = PROBE_WIDTH,
    .height = PROBE_HEIGHT,
    .buttons = RP_LIST("left", "right", "jump", "fire", "finish"),
    .ranges = (const rp_range[]){{"turn", -MOST_TURN, MOST_TURN}, {0}},
    .options = (const rp_option[]){{"mood", RP_LIST("calm", "wild"), 0}, {0}},
    .state = RP_FIELDS(PROBE_STATE),
    .components = (const rp_component *const[]){&rp_move_component, &rp_sprite_component,
                                                &rp_hum_component, NULL},
    .scenes = (const rp_scene[]){{"play", .update = count_inputs}, {0}},
};

static void add_word(rp_buffer *bytes, uint32_t word) {
    word = SDL_SwapLE32(word);
    rp_buffer_append(bytes, &word, sizeof word);
}

void write_tone(const char *path, float seconds, int16_t level) {
    enum { RATE = 44100, FRAME_SIZE = 4, PCM = 1, CHANNELS = 2, BITS = 16 };
    uint32_t frames = (uint32_t)(seconds * RATE);
    rp_buffer wav = {0};
    rp_buffer_add(&wav, "RIFF");
    add_word(&wav, 36 + frames * FRAME_SIZE);
    rp_buffer_add(&wav, "WAVEfmt ");
    const uint32_t format[] = {16, PCM | CHANNELS << 16, RATE, RATE * FRAME_SIZE,
                               FRAME_SIZE | BITS << 16};
    for (int i = 0; i < COUNT(format); i++) {
        add_word(&wav, format[i]);
    }
    rp_buffer_add(&wav, "data");
    add_word(&wav, frames * FRAME_SIZE);
    for (uint32_t i = 0; i < frames; i++) {
        add_word(&wav, (uint16_t)level * 0x10001U);
    }
    write_bytes(path, wav.data, wav.size);
    rp_buffer_free(&wav);
}

static void write_plain_picture(const char *name, int width, int height, int channel) {
    const char *path = text_of("assets/probe/sprites/%s.png", name);
    unsigned char *pixels = rp_allocate((size_t)width * (size_t)height, 3);
    for (int i = 0; i < width * height; i++) {
        pixels[3 * i + channel] = 255;
    }
    write_text(path, "");
    ck_assert(stbi_write_png(path, width, height, 3, pixels, 0));
    free(pixels);
}

static void write_level(const char *name, int players, int speed, const char *more_actors) {
    write_json(text_of("assets/probe/levels/%s.json", name),
               text_of("{'players': %d, 'scenery': [{'image': 'sky', 'x': 160, 'y': 90}],"
                       " 'actors': [{'name': 'player', 'components': {"
                       "   'transform': {'x': 160, 'y': 90}, 'sprite': {'image': 'square'},"
                       "   'move': {'velocity': [%d, 0]}}}%s]}",
                       players, speed, more_actors));
}

static void write_assets(void) {
    write_json("assets/probe/game.json", "{'title': 'Probe', 'about': 'It counts.',"
                                         " 'modes': ['still', 'pair', 'glide', 'noisy']}");
    write_level("still", 1, 0, "");
    write_level("pair", 2, 0, "");
    write_level("glide", 1, 240, "");
    write_level("noisy", 1, 0,
                ", {'components': {'transform': {'x': 160, 'y': 90},"
                "                  'hum': {'sound': 'hum', 'reach': 200}}}");
    write_json("assets/probe/sprites.json", "{'sky': {}, 'square': {}}");
    write_plain_picture("sky", PROBE_WIDTH, PROBE_HEIGHT, 2);
    write_plain_picture("square", PROBE_SQUARE, PROBE_SQUARE, 0);
    write_tone(BEEP, 0.1F, TONE_LEVEL);
    write_tone(LONG_BEEP, 2, TONE_LEVEL);
    write_tone(HUM, 0.1F, TONE_LEVEL);
    write_json(
        "assets/probe/bindings.json",
        "{'reprise-bindings': 1,"
        " 'keyboard': {'states': {'left': ['A', 'Left'], 'right': ['D', 'Right'], 'fire': ['X']},"
        "              'actions': {'jump': ['Space'], 'finish': ['Q']},"
        "              'ranges': {'turn': {'mouse_x': 0.25}}},"
        " 'keyboard_p1': {'states': {'left': ['A'], 'right': ['D']},"
        "                 'actions': {'jump': ['F'], 'finish': ['Q']}},"
        " 'keyboard_p2': {'states': {'left': ['Left'], 'right': ['Right']},"
        "                 'actions': {'jump': ['J']}},"
        " 'gamepad': {'states': {'left': ['pad_left', 'stick_left_left'],"
        "                        'right': ['pad_right', 'stick_left_right'], 'fire': ['pad_rt']},"
        "             'actions': {'jump': ['pad_a'], 'finish': ['pad_y']},"
        "             'ranges': {'turn': {'stick_right_x': 10}}}}");
    write_text("replays/probe/still.replay",
               "reprise-replay 1\ngame probe\n1 jump\n29 right\n1 jump\n149 -\n");
    ck_assert(symlink(REPRISE_SOURCE_DIR "/assets/common", "assets/common") == 0);
}

rp_library probe_library(int copies) {
    static rp_game copied[MOST_COPIES];
    static const rp_game *games[MOST_COPIES + 2] = {&probe_game};
    if (!rp_path_exists("assets")) {
        write_assets();
    }
    for (int i = 0; i < copies; i++) {
        copied[i] = probe_game;
        copied[i].id = text_of("copy%d", i + 1);
        games[i + 1] = &copied[i];
        const char *folder = text_of("assets/%s", copied[i].id);
        ck_assert(rp_path_exists(folder) || symlink("probe", folder) == 0);
    }
    games[copies + 1] = NULL;
    return (rp_library){games, "assets", rp_disk_reader()};
}
