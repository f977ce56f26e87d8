#include "reload/handover.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "reload/reloader.h"
#include "reload/trial.h"

#define FORMAT_KEY "reprise-resume"

// Each is a whole number in the file, and 0 if it is absent.
// clang-format off
#define NUMBERS(N) N(tick) N(paused) N(decided_at) N(overlay) N(speed) N(inspecting) \
    N(x) N(y) N(width) N(height) N(maximized) N(focused)
// clang-format on

typedef struct handover {
#define DECLARE(name) int name;
    NUMBERS(DECLARE)
    const char *replay;            // that is on show; NULL for a live play
    const char *recording, *named; // of a live play, or NULL
} handover;

static char *inputs_path(const char *file) {
    return rp_with_ending(file, ".inputs");
}

void rp_remove_handover(const char *file) {
    char *inputs = inputs_path(file);
    (void)remove(inputs);
    (void)remove(file);
    free(inputs);
}

static handover describe(const rp_app *app) {
    const rp_session *session = &app->session;
    const rp_replay *replay = session->stage->replay;
    const rp_player *player = app->demo != NULL ? &app->waiting_player : &app->player;
    rp_window_place place = rp_window_locate(&app->window);
    return (handover){.tick = session->stage->play->tick,
                      .paused = !rp_is_playing(app) || (replay != NULL && player->paused),
                      .decided_at = session->decided_at,
                      .overlay = app->overlay,
                      .speed = player->speed,
                      .inspecting = player->inspecting,
                      .x = place.box.x,
                      .y = place.box.y,
                      .width = place.box.w,
                      .height = place.box.h,
                      .maximized = place.maximized,
                      .focused = place.focused,
                      .replay = replay != NULL ? replay->path : NULL,
                      .recording = session->recording,
                      .named = session->named_recording};
}

static void add_path(rp_buffer *out, const char *key, const char *path) {
    if (path != NULL) {
        rp_buffer_printf(out, ", \"%s\": ", key);
        rp_buffer_add_json_string(out, path);
    }
}

static void write_state(rp_buffer *out, const handover *state) {
    rp_buffer_add(out, "{\"" FORMAT_KEY "\": 1");
#define WRITE(name) rp_buffer_printf(out, ", \"" #name "\": %d", state->name);
    NUMBERS(WRITE)
    add_path(out, "replay", state->replay);
    add_path(out, "recording", state->recording);
    add_path(out, "named", state->named);
    rp_buffer_add(out, "}\n");
}

static rp_buffer write_inputs(const rp_play *play) {
    rp_setup setup = play->setup;
    if (rp_setup_has_level_file(&setup)) {
        char *level = rp_real_path(setup.level);
        SDL_strlcpy(setup.level, level, sizeof setup.level);
        free(level);
    }
    rp_replay_writer writer = rp_replay_writer_start(&setup);
    for (int32_t tick = 1; tick <= play->tick; tick++) {
        rp_replay_writer_add(&writer, rp_play_frame(play, tick));
    }
    rp_replay_writer_flush(&writer);
    return writer.text;
}

static bool write_files(const rp_app *app, const char *file, rp_error *error) {
    handover state = describe(app);
    rp_buffer json = {0};
    rp_buffer inputs = state.replay == NULL ? write_inputs(app->session.stage->play) : json;
    char *path = inputs_path(file);
    write_state(&json, &state);
    bool ok = rp_replace_file(file, json.data, json.size, error) &&
              (state.replay != NULL || rp_replace_file(path, inputs.data, inputs.size, error));
    free(path);
    rp_buffer_free(&inputs);
    rp_buffer_free(&json);
    return ok;
}

char *rp_write_handover(const rp_app *app, rp_error *error) {
    rp_buffer path = {0};
    rp_buffer_printf(&path, "%s/.resume-%08x.json", app->user_folder, (unsigned)rp_fresh_seed());
    if (!rp_make_folders_for(path.data, error) || !write_files(app, path.data, error)) {
        rp_remove_handover(path.data);
        rp_buffer_free(&path);
    }
    return path.data;
}

static bool read_number(const rp_json *root, const char *key, int *out) {
    rp_json member = rp_json_member(root, key);
    return rp_json_int(&member, -RP_MAX_REPLAY_TICKS, RP_MAX_REPLAY_TICKS, out);
}

static bool read_path(const rp_json *root, const char *key, const char **out) {
    rp_json member = rp_json_member(root, key);
    return rp_json_string(&member, out);
}

// `root` is to be closed whether or not this succeeds, and has the state's strings.
static bool read_state(rp_json *root, const char *file, handover *state, rp_error *error) {
    rp_reader disk = rp_disk_reader();
    *state = (handover){0};
#define READ(name) read_number(root, #name, &state->name) &&
    return rp_json_open(root, &disk, file, error) && rp_json_format(root, FORMAT_KEY, 1) &&
           NUMBERS(READ) read_path(root, "replay", &state->replay) &&
           read_path(root, "recording", &state->recording) &&
           read_path(root, "named", &state->named);
}

// The user never sees the file of inputs, so an error in it is told without its place.
static rp_replay *load_play(const rp_library *library, const char *file, const handover *state,
                            rp_error *error) {
    char *inputs = inputs_path(file);
    rp_replay *replay =
        rp_replay_load(library, state->replay != NULL ? state->replay : inputs, error);
    if (replay == NULL && rp_starts_with(error->text, inputs)) {
        const char *cause = error->text + strlen(inputs);
        rp_fail(error, (rp_place){0},
                "the play so far does not fit the rebuilt program, so quit and run it again: %s",
                cause + strspn(cause, ":0123456789 "));
    }
    free(inputs);
    return replay;
}

void rp_try_handover(const rp_library *library, const char *file) {
    rp_error error;
    rp_json root;
    handover state;
    rp_bindings bindings;
    rp_replay *replay =
        read_state(&root, file, &state, &error) ? load_play(library, file, &state, &error) : NULL;
    bool ok =
        replay != NULL && rp_default_bindings(&bindings, library, replay->setup.game, &error) &&
        rp_try_media(replay->content, &error) && rp_try_common(*library, &error) &&
        rp_try_inputs(replay->content, &replay->setup, replay->spans, replay->span_count, &error);
    (void)fputs(ok ? RP_HANDOVER_WORKS : error.text, stdout);
    rp_replay_free(replay);
    rp_json_close(&root);
}

static bool resume_replay(rp_app *app, rp_replay *replay, const handover *state, rp_error *error) {
    if (!rp_start_replay(app, replay, state->tick, error)) {
        return false;
    }
    app->player.paused = state->paused;
    app->player.speed = rp_clamp(state->speed, RP_SLOWEST, RP_FASTEST);
    app->player.inspecting = state->inspecting;
    return true;
}

static char *copy_of(const char *path) {
    return path != NULL ? rp_duplicate(path) : NULL;
}

// The play takes the replay's content, and keeps nothing that points into the replay.
static rp_stage *play_again(const rp_app *app, rp_replay *replay, rp_error *error) {
    rp_setup setup = replay->setup;
    setup.level_place = setup.players_place = (rp_place){0};
    memset(setup.option_places, 0, sizeof setup.option_places);
    rp_stage *stage = rp_stage_play(&app->resources, &setup, replay->content, error);
    replay->content = NULL;
    for (size_t i = 0; stage != NULL && i < replay->span_count; i++) {
        while (stage->play->tick < replay->spans[i].end) {
            rp_play_step(stage->play, &replay->spans[i].frame);
        }
    }
    rp_replay_free(replay);
    return stage;
}

static bool resume_play(rp_app *app, rp_replay *replay, const handover *state, rp_error *error) {
    rp_stage *stage = play_again(app, replay, error);
    if (stage == NULL) {
        return false;
    }
    rp_open_session(app, stage);
    app->session.recording = copy_of(state->recording);
    app->session.named_recording = copy_of(state->named);
    app->session.decided_at = state->decided_at;
    app->session.hint_ticks = 0;
    app->session.devices_checked = true;
    if (state->paused) {
        rp_hold_play(app);
    }
    rp_rejoin_play(app);
    return true;
}

static rp_app *resume(rp_app_options *options, rp_replay *replay, const handover *state,
                      rp_error *error) {
    options->only = replay->setup.game;
    rp_app *app = rp_app_create(options, error);
    if (app == NULL) {
        rp_replay_free(replay);
        return NULL;
    }
    if (!(state->replay != NULL ? resume_replay : resume_play)(app, replay, state, error)) {
        rp_app_destroy(app);
        return NULL;
    }
    app->overlay = state->overlay;
    app->reloading.resumed = true;
    rp_window_show_at(&app->window,
                      (rp_window_place){{state->x, state->y, state->width, state->height},
                                        state->maximized,
                                        state->focused});
    return app;
}

rp_app *rp_take_handover(rp_app_options *options, const char *file, rp_error *error) {
    rp_json root;
    handover state;
    rp_replay *replay = NULL;
    if (read_state(&root, file, &state, error)) {
        replay = load_play(&options->library, file, &state, error);
        rp_remove_handover(file);
    }
    rp_app *app = replay != NULL ? resume(options, replay, &state, error) : NULL;
    rp_json_close(&root);
    return app;
}
