// Watching a replay in a world of its own, while the play or the launcher waits.
#include <reprise/host.h>
#include <stdlib.h>

#include "app/app.h"

void rp_unmute_stage(rp_app *app, rp_stage *stage) {
    rp_error error;
    if (!rp_soundtrack_preload(app->audio, stage->play->content, &error)) {
        rp_report(app, &error);
    }
    stage->soundtrack.audio = app->audio;
    if (stage->play->tick == 0) {
        rp_soundtrack_observe(&stage->soundtrack, stage->play->world);
    }
}

static rp_stage *watch_file(rp_app *app, const char *path, rp_error *error) {
    rp_replay *replay = rp_replay_load(&app->resources.library, path, error);
    return replay != NULL ? rp_stage_watch(&app->resources, replay, error) : NULL;
}

// A run under old rules N is in rules-N/, if a newer one has taken its place.
static bool find_run(rp_buffer *path, const char *assets, const rp_setup *setup,
                     const char *level) {
    char *real = rp_real_path(assets);
    rp_buffer_truncate(path, 0);
    rp_buffer_printf(path, "%.*sreplays/%s/", (int)(rp_base_name(real) - real), real,
                     setup->game->id);
    free(real);
    size_t folder = path->size;
    rp_buffer_printf(path, "rules-%d/%s.replay", setup->rules, level);
    if (!rp_path_exists(path->data)) {
        rp_buffer_truncate(path, folder);
        rp_buffer_printf(path, "%s.replay", level);
    }
    return rp_path_exists(path->data);
}

// The runs are in the replays/ beside the assets folder, or else beside the program's own.
rp_stage *rp_watch_bundled_run(rp_app *app, const rp_setup *setup, const char *level,
                               rp_error *error) {
    rp_buffer path = {0};
    char *own_assets = rp_find_assets(NULL, error);
    bool found = find_run(&path, app->resources.library.assets, setup, level) ||
                 (own_assets != NULL && find_run(&path, own_assets, setup, level));
    rp_fail(error, (rp_place){0}, "This level has no bundled run.");
    rp_stage *stage = found ? watch_file(app, path.data, error) : NULL;
    if (stage != NULL && stage->play->setup.rules != setup->rules) {
        rp_stage_destroy(stage);
        stage = NULL;
        rp_fail(error, (rp_place){0}, "This level has no bundled run in this edition.");
    }
    free(own_assets);
    rp_buffer_free(&path);
    return stage;
}

static void show(rp_app *app, rp_stage *stage, const rp_error *error) {
    if (stage == NULL) {
        rp_notify(app, error->text);
        return;
    }
    rp_pause(app);
    rp_stop_demo(app);
    app->demo = stage;
    app->waiting_player = app->player;
    app->player = (rp_player){stage, &app->skin, .is_demo = true};
    app->ui.held = (rp_edge){0};
    rp_unmute_stage(app, stage);
}

void rp_start_demo(rp_app *app, const rp_setup *setup, const char *level) {
    rp_error error;
    show(app, rp_watch_bundled_run(app, setup, level, &error), &error);
}

void rp_start_file_demo(rp_app *app, const char *path) {
    rp_error error;
    show(app, watch_file(app, path, &error), &error);
}

void rp_start_best_demo(rp_app *app, const rp_score *best) {
    rp_error error;
    rp_buffer path = {0};
    rp_buffer_printf(&path, "%s/best/%s", app->user_folder, best->replay);
    show(app, watch_file(app, path.data, &error), &error);
    rp_buffer_free(&path);
}

void rp_stop_demo(rp_app *app) {
    rp_drop_question(app); // it may be about this demo
    app->player = app->demo != NULL ? app->waiting_player : app->player;
    rp_stage_destroy(app->demo);
    app->demo = NULL;
}
