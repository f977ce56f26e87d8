#include "support/rig.h"

#include <math.h>
#include <reprise/golden.h>
#include <stdlib.h>

#include "support/hands.h"

extern const rp_artist *const bundled_artists[];

rp_app *app;
static int64_t now;
static double frame_rate = 60;

static void create_with(rp_library library, const rp_artist *const *artists, const rp_game *only) {
    rp_error error;
    close_app();
    app = rp_app_create(&(rp_app_options){library, artists, "user", only}, &error);
    ASSERT(app != NULL, "%s", error.text);
    // Software drawing is slow, so the window is as small as it can be.
    SDL_SetWindowSize(app->window.window, PROBE_WIDTH, PROBE_HEIGHT);
    SDL_ShowWindow(app->window.window);
}

void create_app(rp_library library, const rp_game *only) {
    create_with(library, bundled_artists, only);
}

void open_launcher_with(rp_library library, const rp_artist *const *artists) {
    create_with(library, artists, NULL);
    app->one_game = false;
    rp_open_launcher(app, false);
    run_frames(1);
}

void open_title_of(rp_library library) {
    create_app(library, NULL);
    run_frames(1);
}

void open_launcher_of(rp_library library) {
    open_launcher_with(library, bundled_artists);
}

void open_launcher(int copies) {
    open_launcher_of(probe_library(copies));
}

void open_probe_recording_to(const char *level, const char *file) {
    rp_error error;
    rp_setup setup = rp_default_setup(&probe_game);
    create_app(probe_library(0), &probe_game);
    ASSERT(rp_setup_set(&setup, "level", level, (rp_place){0}, &error), "%s", error.text);
    rp_content *content = rp_setup_load(&setup, &app->resources.library, &error);
    ASSERT(content != NULL && rp_start_play(app, &setup, content, file, false, &error), "%s",
           error.text);
    run_frames(1);
}

void open_probe(const char *level) {
    open_probe_recording_to(level, NULL);
}

static void watch(const char *path) {
    rp_error error;
    rp_replay *replay = rp_replay_load(&app->resources.library, path, &error);
    ASSERT(replay != NULL && rp_start_replay(app, replay, 0, &error), "%s", error.text);
    run_frames(1);
}

void open_replay(const char *path) {
    create_app(probe_library(0), &probe_game);
    watch(path);
}

static rp_library bundled_library(void) {
    return (rp_library){bundled_games, REPRISE_SOURCE_DIR "/assets", rp_disk_reader()};
}

void open_bundled_launcher(void) {
    create_app(bundled_library(), NULL);
    run_frames(1);
}

void open_bundled_run(const rp_game *game) {
    create_app(bundled_library(), game);
    watch(text_of("%s/replays/%s/%s.replay", REPRISE_SOURCE_DIR, game->id,
                  app->titles[0].choice.level));
}

bool close_app(void) {
    forget_pads();
    bool whole = app == NULL || rp_app_destroy(app);
    app = NULL;
    return whole;
}

void set_frame_rate(double rate) {
    frame_rate = rate;
}

void run_frame_after(double seconds) {
    now += (int64_t)ceil(seconds * 1e9);
    rp_app_frame(app, now);
    const rp_stage *stage = app->demo != NULL ? app->demo : app->session.stage;
    stage = stage != NULL ? stage : app->preview.stage;
    bool flat = stage == NULL || rp_world_eye(stage->play->world) == RP_NO_ACTOR;
    ASSERT(app->draw_calls <= (flat ? 16 : 400), "a frame took %d draw calls", app->draw_calls);
}

void run_frames(int count) {
    for (int i = 0; i < count; i++) {
        run_frame_after(1 / frame_rate);
    }
}

void run_seconds(double seconds) {
    run_frames((int)lround(seconds * frame_rate));
}

const probe_state *counts(void) {
    return RP_STATE(app->session.stage->play->world, probe_state);
}

int32_t session_tick(void) {
    return rp_now(app->session.stage->play->world);
}

bool is_held(int player, int button) {
    return rp_held(app->session.stage->play->world, player, button);
}

const char *notices(void) {
    const char *all = "";
    for (const rp_notice *notice = app->ui.notices; notice < app->ui.notices + RP_MAX_NOTICES;
         notice++) {
        all = notice->seconds_left > 0 ? text_of("%s%s\n", all, notice->message.text) : all;
    }
    return all;
}

uint64_t verify_recording(const char *path) {
    rp_library library = probe_library(0);
    return verify_recording_of(&library, path);
}

uint64_t verify_recording_of(const rp_library *library, const char *path) {
    rp_error error;
    rp_replay *replay = rp_replay_load(library, path, &error);
    ASSERT(replay != NULL, "%s", error.text);
    char *golden_path = rp_golden_path(path);
    rp_golden *golden = rp_golden_load(&library->reader, golden_path, &error);
    ASSERT(golden != NULL, "%s", error.text);
    rp_verdict verdict = {0};
    rp_check_replay(replay, (rp_check_options){.golden = golden}, &verdict);
    ASSERT(verdict.failures.count == 0, "%s", verdict.failures.items[0]);
    uint64_t hash = verdict.hash;
    rp_verdict_free(&verdict);
    rp_golden_free(golden);
    rp_replay_free(replay);
    free(golden_path);
    return hash;
}
