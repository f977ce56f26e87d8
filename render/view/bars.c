// Bars, which know a published value by its name and nothing of where it comes from.
#include <math.h>

#include "view/internal.h"

enum { TRAIL_WAIT_TICKS = 30, MOST_PIPS = 64 };
#define TRAIL_SHARE_A_TICK 0.004F
#define ICON_GAP 22.0F
#define SHINE 0xFFFFFF48U

void rp_follow_bars(rp_view *view, const rp_world *world) {
    RP_EACH_PRESENT (actor, world, rp_bar) {
        const rp_published *seen = rp_observe(world, RP_GET(world, rp_bar, actor)->observes);
        rp_bar_trail *trail = &view->bars[rp_actor_index(actor)];
        if (seen == NULL) {
            continue;
        }
        if (trail->actor != actor) {
            *trail = (rp_bar_trail){actor, seen->value, 0, (float)seen->value};
        }
        trail->wait = seen->value < trail->value ? TRAIL_WAIT_TICKS : rp_max(trail->wait - 1, 0);
        float shrink = trail->wait == 0 ? TRAIL_SHARE_A_TICK * (float)seen->most : 0;
        trail->reach = fmaxf(trail->reach - shrink, (float)seen->value);
        trail->value = seen->value;
    }
}

// Any value above 0 shows.
static rp_rect part_of(rp_rect box, float value, int32_t most) {
    box.width = ceilf(box.width * fminf(fmaxf(value / (float)most, 0), 1));
    return box;
}

static void draw_fill(rp_canvas *canvas, const rp_bar *bar, rp_rect box, const rp_published *seen,
                      float reach) {
    rp_rect fill = part_of(box, (float)seen->value, seen->most);
    rp_draw_rect(canvas, part_of(box, reach, seen->most), bar->trail);
    rp_draw_rect(canvas, fill, bar->color);
    fill.height = roundf(fill.height / 3);
    rp_draw_rect(canvas, fill, SHINE);
}

// A pip that was just lost swells and fades.
static void draw_pips(const rp_easel *easel, const rp_bar *bar, rp_rect box,
                      const rp_published *seen, float reach) {
    int count = rp_min(seen->most, MOST_PIPS);
    for (int i = 0; i < count; i++) {
        rp_point at = {roundf(box.x + box.width * ((float)i + 0.5F) / (float)count),
                       box.y + box.height / 2};
        float left = i < seen->value ? 1 : fminf(reach - (float)i, 1);
        if (i >= seen->value) {
            rp_draw_sprite(easel, rp_text(easel->world, bar->lost_pip), (rp_stamp){at});
        }
        if (left > 0) {
            rp_stamp stamp = {at, .scale = i < seen->value ? 1 : 2.4F - left,
                              .tint = i < seen->value ? RP_WHITE : rp_faded(bar->trail, left)};
            rp_draw_sprite(easel, rp_text(easel->world, bar->pip), stamp);
        }
    }
}

static void draw_bar(const rp_easel *easel, rp_actor actor) {
    const rp_bar *bar = RP_GET(easel->world, rp_bar, actor);
    const rp_published *seen = rp_observe(easel->world, bar->observes);
    if (seen == NULL || seen->most <= 0) {
        return;
    }
    rp_point at = rp_drawn_position(easel, actor);
    rp_point size = rp_to_point(bar->size);
    float inset = rp_to_float(bar->inset);
    float reach = easel->view->bars[rp_actor_index(actor)].reach;
    rp_rect box = {at.x - size.x / 2, at.y - size.y / 2, size.x, size.y};
    rp_rect frame = {box.x - inset, box.y - inset, size.x + 2 * inset, size.y + 2 * inset};
    if (bar->frame != 0) {
        rp_draw_sprite_panel(easel, rp_text(easel->world, bar->frame), frame, bar->corner);
    }
    if (bar->pip != 0) {
        draw_pips(easel, bar, box, seen, reach);
    } else {
        draw_fill(easel->canvas, bar, box, seen, reach);
    }
    rp_draw_sprite(easel, rp_text(easel->world, bar->icon),
                   (rp_stamp){.at = {frame.x - ICON_GAP, at.y}});
}

void rp_draw_bars(const rp_easel *easel, bool shared) {
    RP_EACH_PRESENT (actor, easel->world, rp_bar) {
        const rp_viewport *owner = RP_FIND(easel->world, rp_viewport, actor);
        if (owner != NULL ? !shared && owner->player == easel->player + 1 : shared) {
            draw_bar(easel, actor);
        }
    }
}
