#include "web/bridge.h"

#include <reprise/frontend.h>
#include <reprise/host.h>

#include "app/app.h"
#include "web/outgoing.h"

static rp_app_options options;
static rp_app *app;
static rp_error failure;

static const char *outcome(bool ok) {
    return ok ? "" : failure.text;
}

// The arguments are the assets folder and the user's.
int rp_frontend_main(int argc, char **argv, const rp_game *const *games,
                     const rp_artist *const *artists) {
    if (argc != 3) {
        return 2;
    }
    options = (rp_app_options){
        {games, rp_duplicate(argv[1]), rp_disk_reader()}, artists, rp_duplicate(argv[2])};
    // By default SDL takes every key from the whole page.
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
    return 0;
}

const char *rp_web_open(const char *id) {
    options.only = rp_find_game(&options.library, id, (rp_place){0}, &failure);
    if (options.only != NULL && app == NULL) {
        app = rp_app_create(&options, &failure);
    }
    if (options.only == NULL || app == NULL) {
        return outcome(false);
    }
    app->direct = false;
    rp_web_close();
    // Another tab may have saved since.
    (void)rp_scores_load(&app->scores, app->user_folder, &failure);
    bool ok = rp_choose_title(app, options.only, &failure);
    rp_leave_game(app);
    return outcome(ok);
}

const char *rp_web_check(const char *path) {
    rp_replay *replay = rp_replay_load(&options.library, path, &failure);
    bool loads = replay != NULL;
    rp_replay_free(replay);
    return outcome(loads);
}

const char *rp_web_send(const char *path, const char *to) {
    return outcome(rp_write_outgoing(&options.library, path, to, &failure));
}

static void add_source_of(rp_buffer *paths, const rp_stage *stage) {
    if (stage != NULL && stage->play->replay != NULL) {
        rp_buffer_printf(paths, "%s\n", stage->play->replay->path);
    }
}

const char *rp_web_open_files(void) {
    static rp_buffer paths;
    rp_buffer_truncate(&paths, 0);
    if (app != NULL) {
        add_source_of(&paths, app->demo);
        add_source_of(&paths, app->session.stage);
        rp_buffer_add(&paths, app->session.recording != NULL ? app->session.recording : "");
    }
    return rp_buffer_text(&paths);
}

int rp_web_frame(double milliseconds) {
    rp_app_frame(app, (int64_t)(milliseconds * 1e6));
    bool left = app->quitting || (app->demo == NULL && rp_ui_top(app) == &rp_home_screen);
    app->quitting = false;
    return (left ? RP_WEB_LEFT : 0) | (rp_is_aiming(app) ? RP_WEB_AIMING : 0) |
           (app->settings.full_screen ? RP_WEB_FULL_SCREEN : 0);
}

void rp_web_close(void) {
    SDL_ResetKeyboard();
    rp_stop_demo(app);
    rp_leave_game(app);
    rp_reader disk = rp_disk_reader();
    rp_audio_set_music(app->audio, &disk, NULL, &failure);
    // With no frames to fade in, a whole second passes at once.
    rp_audio_update(app->audio, 1);
}

void rp_web_watch(const char *path) {
    rp_start_file_demo(app, path);
}

void rp_web_show_settings(void) {
    rp_stop_demo(app);
    rp_pause(app);
    for (int i = 0; i < app->ui.depth; i++) {
        if (app->ui.stack[i].screen == &rp_settings_screen) {
            return;
        }
    }
    rp_ui_push(app, &rp_settings_screen);
}

void rp_web_set_full_screen(bool on) {
    rp_settings settings = app->settings;
    settings.full_screen = on;
    rp_change_settings(app, settings);
}

void rp_web_interrupt(void) {
    SDL_ResetKeyboard();
    rp_pause(app);
}

const char *rp_web_recording(void) {
    const rp_stage *watched = rp_watched_stage(app);
    const char *path = watched != NULL ? watched->replay->path : app->session.recording;
    return path != NULL ? path : "";
}

const char *rp_web_game(void) {
    return (app->demo != NULL ? app->demo->play->setup.game : app->titles[app->title].game)->id;
}

bool rp_web_has_run_to_lose(void) {
    return rp_has_run_to_lose(app);
}

static void leave(rp_app *leaving) {
    rp_web_close();
    leaving->quitting = true;
}

void rp_web_ask_to_leave(void) {
    rp_ask_before_ending(app, "Leave the game?", leave);
}
