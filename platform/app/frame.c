// One frame: input, the ticks that are due, sound, and the picture.
#include <reprise/viewing.h>

#include "ui/widgets.h"

// The stage that fills the window; NULL in the launcher.
static rp_stage *front_stage(const rp_app *app) {
    return app->demo != NULL ? app->demo : app->session.stage;
}

static bool is_paused(const rp_app *app) {
    return !rp_is_watching(app) && app->session.stage != NULL && app->ui.depth > 0 &&
           !app->session.over;
}

static void step(rp_app *app, int ticks_due) {
    app->skin.ticks++;
    if (rp_is_watching(app)) {
        rp_player_tick(&app->player);
    } else if (app->session.stage == NULL) {
        rp_step_preview(app);
    } else if (!is_paused(app)) {
        rp_step_session(app, ticks_due);
    }
}

static void choose_music(rp_app *app) {
    const rp_stage *stage = front_stage(app);
    const char *menu = rp_audio_file(app->common, RP_ASSET_MUSIC, rp_name_of("menu"));
    rp_error error;
    if (stage != NULL
            ? !rp_play_music_of(app->audio, stage->play->world, &error)
            : !rp_audio_set_music(app->audio, &app->resources.library.reader, menu, &error)) {
        rp_report(app, &error);
    }
    rp_audio_duck_music(app->audio, is_paused(app) || (rp_is_watching(app) && app->player.paused));
}

static void draw_stage(rp_app *app, rp_stage *stage) {
    bool lively = !is_paused(app) && !(stage->replay != NULL && app->player.paused);
    rp_view_options options = {app->session.moving ? app->blend : 1, app->settings.shake && lively,
                               app->settings.flashes && lively,
                               app->overlay &&
                                   (stage->replay != NULL || rp_is_offered(app, RP_OVERLAY))};
    float leads[RP_MAX_PLAYERS][RP_MAX_RANGES];
    rp_key_names names[RP_MAX_PLAYERS];
    if (stage->replay != NULL) {
        options.blend = rp_is_watching(app) ? rp_player_blend(&app->player, app->blend) : 1;
    }
    for (int player = 0; stage->replay == NULL && player < app->session.mapper.players; player++) {
        rp_name_keys(app, player, &names[player]);
        rp_mapper_lead(&app->session.mapper, player, options.blend, leads[player]);
        options.players[player] = (rp_view_player){
            rp_is_playing(app) && !app->session.rewinding ? leads[player] : NULL,
            app->session.page_turns[player], names[player].page_key, names[player].keys};
    }
    rp_rect pixels = stage->replay != NULL ? rp_ui_pixels(app, rp_player_picture(&app->player))
                                           : rp_play_pixels(app);
    rp_view_draw(stage->view, stage->play->world, pixels, options);
}

void rp_app_draw(rp_app *app) {
    rp_canvas *canvas = app->window.canvas;
    rp_rect pixels = rp_window_pixels(&app->window);
    rp_stage *stage = front_stage(app);
    rp_canvas_begin(canvas, (int)pixels.width, (int)pixels.height);
    rp_ui_measure(app);
    if (stage != NULL) {
        draw_stage(app, stage);
    }
    rp_canvas_set_space(canvas, pixels, app->skin.shown);
    if (rp_is_watching(app)) {
        rp_draw_player(&app->player);
    } else if (rp_is_held(app)) {
        rp_draw_held_hint(app);
    } else if (app->ui.depth > 0) {
        rp_draw_menu(app);
    } else if (app->session.rewinding) {
        rp_draw_rewind_hint(app);
    } else {
        rp_draw_play_hints(app);
    }
    rp_draw_notices(app, rp_draw_reload_errors(app));
    app->draw_calls = rp_canvas_end(canvas);
}

void rp_app_frame(rp_app *app, int64_t nanoseconds) {
    rp_take_events(app);
    rp_pace pace = rp_pacer_advance(&app->pacer, nanoseconds);
    app->blend = pace.blend;
    rp_ui_update(app, pace.seconds);
    if (rp_is_watching(app)) {
        rp_player_update(&app->player, &app->devices, pace.seconds);
    }
    for (int due = pace.ticks; due > 0; due--) {
        step(app, due);
    }
    choose_music(app);
    rp_audio_update(app->audio, pace.seconds);
    rp_app_draw(app);
}
