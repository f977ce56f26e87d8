// --watch with files that change. harness/tests/test_watch.py rebuilds a program.
#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>

#include "reload/reloader.h"
#include "support/dash.h"
#include "support/ear.h"
#include "support/eye.h"

#define GLIDE "assets/probe/levels/glide.json"
#define SQUARE "assets/probe/sprites/square.png"

enum { RED = 0xFF0000, GREEN = 0x00FF00, START = 160 };

static rp_reloader *reloader;

static rp_library watched(rp_library library) {
    static const char *const no_arguments[] = {NULL};
    reloader = rp_reloader_create("program", no_arguments);
    library.reader = rp_reloader_reader(reloader);
    return library;
}

static void watch_play(rp_library library, const char *game, const char *level) {
    rp_error error;
    library = watched(library);
    rp_setup setup = rp_default_setup(rp_find_game(&library, game, (rp_place){0}, &error));
    create_app(library, setup.game);
    ck_assert(rp_setup_set(&setup, "level", level, (rp_place){0}, &error));
    rp_content *content = rp_setup_load(&setup, &library, &error);
    ASSERT(content != NULL && rp_start_play(app, &setup, content, "mine.replay", false, &error),
           "%s", error.text);
    rp_reloader_attach(reloader, app);
}

static void watch_probe(const char *level) {
    watch_play(probe_library(0), "probe", level);
}

// One look at the files, with no tick played.
static void look(void) {
    static int64_t now;
    now += 100000000;
    rp_reloader_update(reloader, now);
}

static void notice_changes(void) {
    look();
    look();
    rp_app_draw(app);
}

static void step(int ticks) {
    for (; ticks > 0; ticks--) {
        rp_take_events(app);
        rp_step_session(app, 1);
    }
}

static rp_world *world(void) {
    return app->session.stage->play->world;
}

static int player_x(void) {
    return rp_floor(rp_position(world(), rp_find(world(), "player")).x);
}

static const char *trouble(void) {
    return app->reloading.trouble.text;
}

static void replace_in(const char *path, const char *old, const char *new) {
    const char *text = read_text(path);
    const char *at = strstr(text, old);
    ASSERT(at != NULL, "%s lacks %s", path, old);
    write_text(path, text_of("%.*s%s%s", (int)(at - text), text, new, at + strlen(old)));
}

// It starts at 240 pixels a second, which is 4 a tick.
static void set_speed(int from, int to) {
    replace_in(GLIDE, text_of("[%d, 0]", from), text_of("[%d, 0]", to));
}

static void stop_watching(void) {
    ck_assert(close_app() && rp_reloader_finish(reloader, &(rp_error){""}));
    reloader = NULL;
}

static void assert_recordings_hold(rp_library library) {
    uint64_t hash = rp_world_hash(world());
    stop_watching();
    ck_assert(verify_recording_of(&library, "mine.replay") == hash);
    ck_assert_int_eq(count_files("user", ".replay"), 1);
    ck_assert(verify_recording_of(&library, nth_file("user", ".replay", 0)) == hash);
}

enum { IN_PLACE, BY_RENAMING, EMPTIED_FIRST, MOVED_AWAY_FIRST, WAYS };

TEST_ROWS(a_saved_level_is_played_to_the_same_tick_and_recorded_so, WAYS) {
    watch_probe("glide");
    set_key(KEY(D), true);
    step(10);
    set_key(KEY(D), false);
    step(490);
    const char *old = read_text(GLIDE);
    if (row == BY_RENAMING) {
        write_text("assets/probe/levels/glide.json.tmp", old);
        replace_in("assets/probe/levels/glide.json.tmp", "240", "120");
        ck_assert(rename("assets/probe/levels/glide.json.tmp", GLIDE) == 0);
    } else if (row != IN_PLACE) {
        row == EMPTIED_FIRST ? write_text(GLIDE, "") : (void)rename(GLIDE, GLIDE "~");
        look();
        write_text(GLIDE, old);
    }
    if (row != BY_RENAMING) {
        set_speed(240, 120);
    }
    look();
    ck_assert_str_eq(trouble(), "");
    notice_changes();
    ck_assert(session_tick() == 500 && rp_is_playing(app));
    ck_assert_int_eq(player_x(), START + 2 * 10 + 2 * 500);
    ck_assert_str_eq(notices(), "Reloaded glide.json at tick 500\n");
    step(70);
    assert_recordings_hold(probe_library(0));
}

TEST(the_old_recording_stays_until_the_new_has_caught_up_with_play_and_rewinds) {
    watch_probe("glide");
    step(600);
    const char *before = read_text("mine.golden");
    set_speed(240, 60);
    notice_changes();
    step(130);
    rp_stage_catch_up(app->session.stage, 500);
    set_key(KEY(BACKSPACE), true);
    step(200);
    set_key(KEY(BACKSPACE), false);
    tap_key(KEY(SPACE));
    step(100);
    ck_assert_str_eq(read_text("mine.golden"), before);
    while (app->session.stage->recordings_lag) {
        look();
    }
    ck_assert_str_ne(read_text("mine.golden"), before);
    ck_assert(rp_is_in_use(app->session.recording));
    step(70);
    ck_assert_int_eq(player_x(), START + 500);
    assert_recordings_hold(probe_library(0));
}

static const struct {
    const char *file, *text, *cause; // with no text, the file is deleted
} breakages[] = {{GLIDE, "{\n\"actors\": [", "glide.json:2: bad JSON"},
                 {GLIDE, NULL, "levels/glide.json, is missing"},
                 {"assets/probe/game.json", "{\"modes\": [\"still\"]}", "unknown level \"glide\""},
                 {"assets/probe/bindings.json", "{}", "bindings.json"},
                 {SQUARE, "no picture", "square.png"},
                 {BEEP, "no sound", "beep.wav"},
                 {"assets/probe/prefabs/new.json", "[", "new.json:1"}};

TEST_ROWS(a_broken_file_is_named_and_the_last_good_content_plays_on, COUNT(breakages)) {
    const char *file = breakages[row].file;
    watch_probe("glide");
    step(20);
    bool existed = rename(file, "kept") == 0;
    if (breakages[row].text != NULL) {
        write_text(file, breakages[row].text);
    }
    notice_changes();
    ASSERT_CONTAINS(trouble(), breakages[row].cause);
    run_frames(1);
    save_dash_picture(text_of("broken-%d", row));
    step(20);
    ck_assert_int_eq(player_x(), START + 4 * session_tick());
    rp_restart(app);
    step(5);
    ck_assert_int_eq(player_x(), START + 4 * 5);
    ck_assert((existed ? rename("kept", file) : remove(file)) == 0);
    notice_changes();
    ck_assert_str_eq(trouble(), "");
    stop_watching();
    verify_recording("mine.replay");
}

TEST(a_file_that_the_game_does_not_read_reloads_nothing) {
    watch_probe("glide");
    step(20);
    const rp_content *content = app->session.stage->play->content;
    write_text("assets/probe/levels/glide.json~", "[");
    write_text(GLIDE, read_text(GLIDE));
    notice_changes();
    ck_assert(content == app->session.stage->play->content && *notices() == '\0' &&
              *trouble() == '\0');
    stop_watching();
}

static void write_green_square(const char *path) {
    static unsigned char pixels[PROBE_SQUARE * PROBE_SQUARE][3];
    for (int i = 0; i < COUNT(pixels); i++) {
        pixels[i][1] = 255;
    }
    ck_assert(stbi_write_png(path, PROBE_SQUARE, PROBE_SQUARE, 3, pixels, 0));
}

static uint32_t middle(void) {
    rp_app_draw(app);
    picture seen = take_picture();
    return pixel_at(seen, seen.width / 2, seen.height / 2);
}

TEST_ROWS(a_new_sprite_is_in_plain_sight_while_the_play_waits, 2) {
    watch_probe("still");
    run_frames(5);
    row == 0 ? send_window_event(SDL_WINDOWEVENT_FOCUS_LOST) : tap_key(KEY(RETURN));
    run_frames(5);
    int32_t tick = session_tick();
    ck_assert((middle() == RED) == (row == 0));
    write_green_square(SQUARE);
    notice_changes();
    press_key(KEY(LALT));
    ck_assert(middle() == GREEN && session_tick() == tick);
    press_key(row == 0 ? KEY(SPACE) : KEY(RETURN));
    ck_assert(rp_is_playing(app) && counts()->presses[JUMP] == (row == 0));
    press_key(KEY(RETURN));
    ck_assert(middle() != GREEN);
    stop_watching();
}

TEST(a_level_that_names_a_missing_file_loads_when_that_is_added) {
    watch_probe("glide");
    replace_in(GLIDE, "square", "circle");
    notice_changes();
    ASSERT_CONTAINS(trouble(), "unknown sprite \"circle\"");
    write_green_square("assets/probe/sprites/circle.png");
    notice_changes();
    ck_assert(*trouble() == '\0' && middle() == GREEN);
    stop_watching();
}

TEST(sounds_are_not_played_again_and_a_changed_one_is_heard) {
    start_listening();
    watch_probe("still");
    press_key(KEY(X));
    int level = listen_now().left;
    listen_for(2.5);
    write_tone(LONG_BEEP, 2, TONE_LEVEL / 2);
    notice_changes();
    ck_assert_int_eq(listen_for(0.5).peak, 0);
    rp_restart(app);
    press_key(KEY(X));
    ck_assert(level > 0 && abs(listen_now().left - level / 2) <= 2);
    stop_listening();
    stop_watching();
}

TEST(a_changed_tune_is_heard) {
    probe_library(0);
    write_tone("assets/probe/music/tune.wav", 1, TONE_LEVEL);
    replace_in(GLIDE, "{", "{\"state\": {\"music\": \"tune\"}, ");
    start_listening();
    watch_probe("glide");
    run_seconds(0.6);
    int level = listen_now().left;
    write_tone("assets/probe/music/tune.wav", 1, TONE_LEVEL / 2);
    notice_changes();
    run_seconds(0.6);
    ck_assert(level > 0 && abs(listen_now().left - level / 2) <= 2);
    stop_listening();
    stop_watching();
}

TEST(new_bindings_apply_under_the_users_own) {
    write_json("user/bindings/probe.json",
               "{'reprise-bindings': 1, 'keyboard': {'states': {'left': ['J']}}}");
    watch_probe("still");
    replace_in("assets/probe/bindings.json", "Space", "K");
    notice_changes();
    press_key(KEY(K));
    press_key(KEY(J));
    ck_assert(counts()->presses[JUMP] == 1 && counts()->presses[LEFT] == 1);
    stop_watching();
}

// What happens past x = 1000 depends on the player's y.
enum { LOSES = 90, FAULTS, CRASHES, HANGS };

static void pass_the_edge(rp_world *played) {
    rp_vec2 at = rp_position(played, rp_find(played, "player"));
    volatile int fate = at.x > RP_FIXED(1000) ? rp_floor(at.y) : 0;
    if (fate == LOSES) {
        rp_end_game(played, RP_LOST);
    } else if (fate == FAULTS) {
        rp_sound(played, "absent", at);
    } else if (fate == CRASHES) {
        __builtin_trap();
    }
    while (fate == HANGS) {
    }
}

// At 10 pixels a tick, the player passes the edge at tick 85.
static rp_library watch_edge(int fate) {
    static rp_game edged;
    static const rp_game *const games[] = {&edged, NULL};
    static const rp_scene scenes[] = {{"play", .settle = pass_the_edge}, {0}};
    rp_library library = probe_library(0);
    edged = probe_game;
    edged.scenes = scenes;
    library.games = games;
    set_speed(240, 60);
    replace_in(GLIDE, "90}, \"sprite\"", text_of("%d}, \"sprite\"", fate));
    watch_play(library, "probe", "glide");
    step(400);
    set_speed(60, 600);
    notice_changes();
    return library;
}

TEST(a_change_that_ends_the_game_sooner_can_be_taken_back) {
    rp_library library = watch_edge(LOSES);
    run_frames(3);
    save_dash_picture("held");
    ck_assert(rp_is_held(app) && session_tick() == 400 && app->session.decided_at == 85);
    press_key(KEY(RETURN));
    ASSERT_SCREEN(result);
    save_dash_picture("watched-result");
    set_speed(600, 60);
    notice_changes();
    ck_assert(rp_is_held(app) && app->session.decided_at == 0 && player_x() == START + 401);
    press_key(KEY(RETURN));
    step(30);
    ck_assert(rp_is_playing(app));
    assert_recordings_hold(library);
}

TEST(a_fault_is_shown_until_it_is_mended) {
    watch_edge(FAULTS);
    ck_assert(session_tick() == 400 && rp_world_fault(world())->tick == 85);
    save_dash_picture("fault");
    rp_app_draw(app);
    picture seen = take_picture();
    ck_assert_uint_ne(pixel_at(seen, seen.width - 2, 2), 0x0000FF);
    set_speed(600, 60);
    notice_changes();
    seen = take_picture();
    ck_assert_uint_eq(pixel_at(seen, seen.width - 2, 2), 0x0000FF);
    stop_watching();
}

TEST_ROWS(a_change_under_which_the_rules_crash_or_hang_is_refused, 2) {
    rp_library library = watch_edge(CRASHES + row);
    ASSERT_CONTAINS(trouble(), row == 0 ? "crashes at tick 85 (" : "hangs at tick 85");
    ck_assert_int_eq(player_x(), START + 400);
    set_speed(600, 60);
    assert_recordings_hold(library);
}

TEST(a_watched_play_sets_no_best_score) {
    watch_probe("still");
    tap_key(KEY(SPACE));
    tap_key(KEY(Q));
    step(200);
    ASSERT_SCREEN(result);
    ck_assert(RP_CORE(world())->status == RP_WON && !rp_path_exists("user/scores.json"));
    stop_watching();
}

TEST(a_replay_is_reloaded_with_its_own_file_too_and_can_be_taken_over) {
    rp_error error;
    rp_library library = watched(probe_library(0));
    write_text("run.replay", "reprise-replay 1\ngame probe\nlevel glide\n10 right\n190 -\n");
    create_app(library, &probe_game);
    ck_assert(rp_start_replay(app, rp_replay_load(&library, "run.replay", &error), 100, &error));
    rp_reloader_attach(reloader, app);
    set_speed(240, 60);
    notice_changes();
    ck_assert(app->player.paused && player_x() == START + 2 * 10 + 100);
    replace_in("run.replay", "right", "left");
    notice_changes();
    ck_assert_int_eq(player_x(), START - 2 * 10 + 100);
    rp_take_over(app);
    set_speed(60, 120);
    notice_changes();
    ck_assert(rp_is_playing(app) && player_x() == START - 2 * 10 + 200);
    uint64_t hash = rp_world_hash(world());
    stop_watching();
    ck_assert(verify_recording(nth_file("user", ".replay", 0)) == hash);
}

TEST(a_demo_is_reloaded_with_the_play_that_waits_under_it) {
    watch_probe("glide");
    write_text("replays/probe/glide.replay", "reprise-replay 1\ngame probe\nlevel glide\n200 -\n");
    step(50);
    press_key(KEY(P));
    rp_player_seek(&app->player, 30);
    set_speed(240, 60);
    notice_changes();
    const rp_world *shown = app->player.stage->play->world;
    ck_assert_int_eq(rp_position(shown, rp_find(shown, "player")).x, RP_FIXED(START + 30));
    press_key(KEY(P));
    ck_assert(rp_is_held(app) && player_x() == START + 50);
    assert_recordings_hold(probe_library(0));
}

TEST(a_tiled_map_outside_the_assets_and_its_tileset_are_watched) {
    rp_error error;
    rp_library library = {bundled_games, REPRISE_SOURCE_DIR "/assets", rp_disk_reader()};
    for (const char *const *name = RP_LIST("maps/csv.tmx", "sets/yard.tsx", "sets/tiles.png");
         *name != NULL; name++) {
        ck_assert(rp_copy_file(text_of(REPRISE_SOURCE_DIR "/harness/tests/files/tiled/%s", *name),
                               *name, &error));
    }
    watch_play(library, "quest", "maps/csv.tmx");
    step(30);
    int in_first_cell = player_x();
    replace_in("maps/csv.tmx", "\"player\" x=\"6\"", "\"player\" x=\"14\"");
    replace_in("maps/csv.tmx", "8,1,2147483650,9,", "8,1,2147483650,1,");
    notice_changes();
    // The middles of the second cell and of the fourth.
    ck_assert(session_tick() == 30 && player_x() * 3 == in_first_cell * 7);
    replace_in("sets/yard.tsx", "</tileset>", "</tilese>");
    notice_changes();
    ASSERT_CONTAINS(trouble(), "yard.tsx:4");
    step(30);
    assert_recordings_hold(library);
}

static int open_files(void) {
    rp_strings names = {0};
    rp_disk_reader().list(NULL, "/dev/fd", &names);
    int count = (int)names.count;
    rp_strings_free(&names);
    return count;
}

// The sanitizers find memory that is lost.
TEST(many_reloads_leave_no_file_open) {
    watch_probe("glide");
    step(100);
    int before = open_files();
    for (int speed = 240; speed < 260; speed++) {
        set_speed(speed, speed + 1);
        notice_changes();
        replace_in(GLIDE, "{", "[");
        notice_changes();
        replace_in(GLIDE, "[", "{");
    }
    notice_changes();
    while (app->session.stage->recordings_lag) {
        look();
    }
    ck_assert_int_eq(open_files(), before);
    assert_recordings_hold(probe_library(0));
}
