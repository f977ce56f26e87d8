// What artists draw with.
#include <math.h>

#include "view/internal.h"

#define BANNER_FADE_TICKS 15.0F

rp_point rp_drawn_position(const rp_easel *easel, rp_actor actor) {
    return rp_drawn_pose(easel->view, actor).at;
}

rp_rect rp_drawn_area(const rp_easel *easel) {
    return easel->view->visible;
}

static int picture_named(const rp_easel *easel, const char *name) {
    return rp_content_find(easel->view->content, RP_ASSET_SPRITE, rp_name_of(name));
}

void rp_draw_sprite(const rp_easel *easel, const char *name, rp_stamp stamp) {
    rp_draw_picture(easel->canvas, easel->view->atlas, picture_named(easel, name), stamp);
}

void rp_draw_sprite_panel(const rp_easel *easel, const char *name, rp_rect box, int corner) {
    rp_draw_panel(easel->canvas, easel->view->atlas, picture_named(easel, name), box, corner,
                  RP_WHITE);
}

// A banner that fits the whole picture fits a viewport too.
static float banner_scale(const rp_easel *easel) {
    return easel->view->size.x / easel->view->whole_size.x;
}

void rp_draw_banner(const rp_easel *easel, float y, int32_t age, int32_t ticks,
                    const char *headline, const char *line) {
    if (age < 0 || age >= ticks) {
        return;
    }
    float opacity = fminf((float)rp_min(age, ticks - age) / BANNER_FADE_TICKS, 1);
    float x = easel->view->size.x / 2;
    float scale = banner_scale(easel);
    float rise = age < ticks / 2 ? (1 - opacity) * (1 - opacity) * 24 : 0;
    rp_draw_text(easel->canvas, (rp_point){x, y + rise * scale},
                 (rp_pen){6 * scale, rp_faded(RP_WHITE, opacity), RP_CENTRED}, "%s", headline);
    rp_draw_text(easel->canvas, (rp_point){x, y + 50 * scale},
                 (rp_pen){3 * scale, rp_faded(0xFFD060FFU, opacity), RP_CENTRED}, "%s", line);
}

void rp_draw_backed_banner(const rp_easel *easel, float y, int32_t age, int32_t ticks,
                           const char *headline, const char *line) {
    if (age < 0 || age >= ticks) {
        return;
    }
    float opacity = fminf((float)rp_min(age, ticks - age) / BANNER_FADE_TICKS, 1);
    float top = y + (*headline != '\0' ? -38.0F : 30.0F) * banner_scale(easel);
    float bottom = y + (*line != '\0' ? 72.0F : 38.0F) * banner_scale(easel);
    rp_draw_rect(easel->canvas, (rp_rect){0, top, easel->view->size.x, bottom - top},
                 rp_faded(0x14102CA0U, opacity));
    rp_draw_banner(easel, y, age, ticks, headline, line);
}
