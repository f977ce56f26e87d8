#include <reprise/view.h>

#include "poster.h"

static void draw_hud(const rp_easel *easel) {
    const state *shown = RP_STATE(easel->world, state);
    const rp_level_info *level = rp_world_level(easel->world);
    rp_pen pen = {rp_to_float(shown->size), RP_WHITE, (rp_align)shown->align};
    float x = 20 + 300 * (float)shown->align;
    rp_draw_text(easel->canvas, (rp_point){x, 50}, pen, "%.*s", (int)shown->bytes, level->title);
    for (int i = 1; i <= shown->sizes; i++) {
        rp_draw_text(easel->canvas, (rp_point){0, -1000}, (rp_pen){(float)i / 4, RP_WHITE}, "%s",
                     level->title);
    }
    rp_point at = {x, 150};
    if (shown->fitted) {
        rp_draw_fitted(easel->canvas, at, pen, rp_to_float(shown->room), level->goal);
    } else {
        rp_draw_paragraph(easel->canvas, at, pen, rp_to_float(shown->room), 12, level->goal);
    }
}

const rp_artist poster_artist = {&poster_game, .draw_hud = draw_hud};
