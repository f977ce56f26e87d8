// One frame: input, the ticks that are due, sound, and the picture.
#include "ui/widgets.h"

// The stage that fills the window; NULL in the launcher.
static rp_stage *front_stage(const rp_app *app) {
    return app->demo != NULL ? app->demo : app->session.stage;
}

static bool is_paused(const rp_app *app) {
    return app->demo == NULL && app->session.stage != NULL && app->ui.depth > 0 &&
           !app->session.over;
}

static void step(rp_app *app, int ticks_due) {
    app->ticks++;
    if (app->demo != NULL) {
        rp_step_demo(app);
    } else if (app->session.stage == NULL) {
        rp_step_preview(app);
    } else if (!is_paused(app)) {
        rp_step_session(app, ticks_due);
    }
}

static void choose_music(rp_app *app) {
    const rp_stage *stage = front_stage(app);
    const char *file =
        stage != NULL ? rp_audio_file(stage->content, RP_ASSET_MUSIC, RP_CORE(stage->world)->music)
                      : rp_audio_file(app->common, RP_ASSET_MUSIC, rp_name_of("menu"));
    rp_error error;
    if (!rp_audio_set_music(app->audio, file, &error)) {
        rp_report(app, &error);
    }
    rp_audio_duck_music(app->audio, is_paused(app));
}

static void draw(rp_app *app) {
    rp_canvas *canvas = app->window.canvas;
    rp_rect pixels = rp_window_pixels(&app->window);
    rp_stage *stage = front_stage(app);
    rp_canvas_begin(canvas, (int)pixels.width, (int)pixels.height);
    if (stage != NULL) {
        bool paused = is_paused(app);
        bool moving = stage == app->demo || app->session.moving;
        bool live = stage->replay == NULL && rp_is_playing(app);
        float lead[RP_MAX_RANGES];
        rp_mapper_lead(&app->session.mapper, moving ? app->blend : 1, lead);
        rp_view_draw(stage->view, stage->world, pixels,
                     (rp_view_options){moving ? app->blend : 1, app->settings.shake && !paused,
                                       app->settings.flashes && !paused, app->overlay,
                                       live ? lead : NULL});
    }
    rp_ui_measure(app);
    rp_canvas_set_space(canvas, pixels, app->ui.shown);
    if (app->demo == NULL && app->ui.depth > 0) {
        rp_draw_menu(app);
    } else if (stage != NULL && stage->replay != NULL) {
        rp_draw_replay_hints(app, stage);
    } else {
        rp_draw_play_hints(app);
    }
    rp_draw_notices(app);
    app->draw_calls = rp_canvas_end(canvas);
}

void rp_app_frame(rp_app *app, int64_t nanoseconds) {
    rp_take_events(app);
    rp_pace pace = rp_pacer_advance(&app->pacer, nanoseconds);
    app->blend = pace.blend;
    rp_ui_update(app, pace.seconds);
    for (int due = pace.ticks; due > 0; due--) {
        step(app, due);
    }
    choose_music(app);
    rp_audio_update(app->audio, pace.seconds);
    draw(app);
}
