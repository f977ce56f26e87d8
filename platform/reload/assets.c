#include "reload/assets.h"

#include <reprise/viewing.h>

#include "reload/trial.h"

// All that has been loaded and is not yet in use: a replay's stage, or a live play's next content.
typedef struct candidate {
    rp_bindings default_bindings;
    rp_stage *replay;
    rp_content *content;
    rp_view *view;
} candidate;

static rp_stage *load_replay(const rp_app *app, const char *path, rp_error *error) {
    rp_replay *replay = rp_replay_load(&app->resources.library, path, error);
    if (replay == NULL || !rp_try_audio(replay->content, error) ||
        !rp_try_inputs(replay->content, &replay->setup, replay->spans, replay->span_count, error)) {
        rp_replay_free(replay);
        return NULL;
    }
    return rp_stage_watch(&app->resources, replay, error);
}

static bool load_content(const rp_app *app, const rp_play *play, candidate *next, rp_error *error) {
    rp_library library = app->resources.library;
    rp_setup setup = play->setup;
    size_t count = 0;
    const rp_span *spans = rp_play_spans(play, &count);
    // A replay that was taken over may carry files.
    library.reader = rp_content_game(play->content)->reader;
    next->content = rp_setup_load(&setup, &library, error);
    if (next->content != NULL && rp_try_audio(next->content, error) &&
        rp_try_inputs(next->content, &setup, spans, count, error)) {
        next->view = rp_stage_make_view(&app->resources, next->content, &setup, error);
    }
    return next->view != NULL;
}

static bool load_own_replay(const rp_app *app, const rp_replay *old, candidate *next,
                            rp_error *error) {
    next->replay = load_replay(app, old->path, error);
    return next->replay != NULL &&
           (next->replay->play->setup.game == old->setup.game ||
            rp_fail(error, (rp_place){old->path}, "this is no longer a replay of %s",
                    old->setup.game->id));
}

static bool load(const rp_app *app, candidate *next, rp_error *error) {
    const rp_stage *stage = app->session.stage;
    const rp_game *game = app->titles[app->title].game;
    bool ok = stage->replay != NULL ? load_own_replay(app, stage->replay, next, error)
                                    : load_content(app, stage->play, next, error);
    return ok && rp_default_bindings(&next->default_bindings, &app->resources.library, game, error);
}

static void replace_replay(rp_app *app, rp_stage **place, rp_stage *next) {
    rp_stage *old = *place;
    rp_stage_seek(next, old->play->tick);
    app->player.stage = app->player.stage == old ? next : app->player.stage;
    app->waiting_player.stage = app->waiting_player.stage == old ? next : app->waiting_player.stage;
    next->soundtrack.audio = app->audio;
    *place = next;
    rp_stage_destroy(old);
}

// It may be of the play's own recording, which must then be whole.
static void reload_demo(rp_app *app) {
    rp_error error;
    rp_stage_catch_up(app->session.stage, RP_MAX_REPLAY_TICKS);
    rp_stage *next = load_replay(app, app->demo->replay->path, &error);
    if (next != NULL) {
        replace_replay(app, &app->demo, next);
    } else {
        rp_stop_demo(app);
        rp_report(app, &error);
    }
}

static void take_bindings(rp_app *app, const rp_bindings *defaults) {
    rp_title *title = &app->titles[app->title];
    title->bindings = title->default_bindings = *defaults;
    rp_user_bindings_refresh(&title->bindings, app->user_folder);
}

static void take_audio(rp_app *app, const rp_strings *changed) {
    rp_error error;
    for (size_t i = 0; i < changed->count; i++) {
        rp_audio_forget(app->audio, changed->items[i]);
    }
    if (!rp_soundtrack_preload(app->audio, app->session.stage->play->content, &error)) {
        rp_report(app, &error);
    }
}

static void take(rp_app *app, const candidate *next, const rp_strings *changed) {
    take_bindings(app, &next->default_bindings);
    if (next->replay != NULL) {
        replace_replay(app, &app->session.stage, next->replay);
    } else {
        rp_stage_reload(app->session.stage, next->content, next->view);
        rp_rejoin_play(app);
    }
    take_audio(app, changed);
    if (app->demo != NULL) {
        reload_demo(app);
    }
    if (app->one_game) {
        rp_window_name_after(&app->window, app->session.stage->play->content);
    }
}

bool rp_reload_assets(rp_app *app, rp_file_cache *cache, rp_strings *changed, rp_error *error) {
    candidate next = {0};
    rp_file_cache_open(cache);
    bool ok = load(app, &next, error);
    if (ok) {
        rp_file_cache_compare(cache, changed);
    }
    rp_file_cache_close(cache, ok);
    if (changed->count > 0) {
        take(app, &next, changed);
    } else {
        rp_stage_destroy(next.replay);
        rp_view_destroy(next.view);
        rp_content_free(next.content);
    }
    return ok;
}
