#include <math.h>
#include <reprise/viewing.h>

#include "ui/widgets.h"

// A run is joined where something is happening.
enum { SKIPPED_TICKS = 2 * RP_TICKS_PER_SECOND };

#define FRAME_EDGE 6.0F

static void restart(rp_app *app) {
    rp_preview *preview = &app->preview;
    rp_error unused;
    rp_stage_destroy(preview->stage);
    const rp_title *title = &app->titles[preview->title];
    preview->stage = rp_is_offered(app, RP_DEMO)
                         ? rp_watch_bundled_run(app, &title->choice, title->choice.level, &unused)
                         : NULL;
    for (int tick = 0; preview->stage != NULL && tick < SKIPPED_TICKS; tick++) {
        rp_stage_step(preview->stage, NULL);
    }
    if (preview->stage == NULL) {
        rp_setup setup = title->choice;
        rp_content *content = rp_setup_load(&setup, &app->resources.library, &unused);
        preview->stage =
            content != NULL ? rp_stage_play(&app->resources, &setup, content, &unused) : NULL;
    }
}

void rp_show_preview(rp_app *app) {
    rp_preview *preview = &app->preview;
    rp_name level = rp_name_of(app->titles[app->title].choice.level);
    int rules = app->titles[app->title].choice.rules;
    if (preview->title != app->title || preview->level != level || preview->rules != rules) {
        preview->rules = rules;
        preview->title = app->title;
        preview->level = level;
        restart(app);
    }
}

void rp_step_preview(rp_app *app) {
    rp_stage *stage = app->preview.stage;
    if (stage != NULL && stage->replay == NULL) {
        rp_view_idle(stage->view, stage->play->world);
    } else if (stage != NULL && rp_stage_is_at_end(stage) && stage->play->tick > SKIPPED_TICKS) {
        restart(app);
    } else if (stage != NULL) {
        rp_stage_step(stage, NULL);
    }
}

rp_rect rp_draw_preview(rp_app *app, rp_rect area) {
    const rp_title *title = &app->titles[app->preview.title];
    rp_stage *stage = app->preview.stage;
    rp_rect box = rp_letterbox(area, (float)title->game->width, (float)title->game->height);
    rp_ui_panel(&app->skin,
                (rp_rect){box.x - FRAME_EDGE, box.y - FRAME_EDGE, box.width + 2 * FRAME_EDGE,
                          box.height + 2 * FRAME_EDGE},
                false);
    if (stage == NULL) {
        rp_draw_text(app->window.canvas, (rp_point){box.x + box.width / 2, box.y + box.height / 2},
                     (rp_pen){2, RP_DIM, RP_CENTRED}, "This level cannot be shown");
        return box;
    }
    rp_view_draw(stage->view, stage->play->world, rp_ui_pixels(app, box),
                 (rp_view_options){.blend = app->blend});
    rp_canvas_set_space(app->window.canvas, rp_window_pixels(&app->window), app->skin.shown);
    return box;
}
