// What the stage is about to do.
#include <math.h>

#include "artist.h"

#define STORM 0xB8D0FFFFU

enum { STREAKS = 26 };

static void draw_alarm(const rp_easel *easel, rp_point at, rp_color color) {
    rp_draw_rect(easel->canvas, (rp_rect){at.x - 20, at.y - 24, 40, 48}, 0x14102CD0U);
    rp_draw_text(easel->canvas, (rp_point){at.x + 2, at.y}, (rp_pen){4, color, RP_CENTRED}, "!");
}

static void draw_bolt_mark(const rp_easel *easel, float x, const duel_bolt *bolt) {
    float near = 1 - (float)bolt->warning / DUEL_WARNING_TICKS;
    float half = rp_to_float(bolt->width) / 2;
    rp_rect seen = rp_drawn_area(easel);
    rp_draw_rect(easel->canvas, (rp_rect){x - half, seen.y, 2 * half, -seen.y},
                 rp_faded(STORM, 0.14F));
    rp_draw_rect(easel->canvas, (rp_rect){x - half * near, seen.y, 2 * half * near, -seen.y},
                 rp_faded(STORM, 0.16F));
    rp_draw_rect(easel->canvas, (rp_rect){x - half, -3, 2 * half, 8}, STORM);
    draw_alarm(easel, (rp_point){x, 38}, STORM);
}

void duel_draw_warnings(const rp_easel *easel) {
    const rp_world *world = easel->world;
    RP_EACH (actor, world, duel_bolt) {
        const duel_bolt *bolt = RP_GET(world, duel_bolt, actor);
        if (bolt->warning > 0) {
            draw_bolt_mark(easel, rp_to_float(rp_position(world, actor).x), bolt);
        }
    }
    RP_EACH (actor, world, duel_barrel) {
        const duel_barrel *barrel = RP_GET(world, duel_barrel, actor);
        float x = rp_to_float(rp_position(world, actor).x);
        if (barrel->warning > 0 || (barrel->out && barrel->velocity.x == 0)) {
            rp_draw_rect(easel->canvas, (rp_rect){x - 34, -3, 68, 8}, GOLD);
            draw_alarm(easel, (rp_point){x, 38}, GOLD);
        }
    }
}

static void draw_streaks(const rp_easel *easel, const duel_gust *gust) {
    float time = (float)(rp_now(easel->world) % 3600) + easel->blend;
    for (int i = 0; i < (gust->blows ? STREAKS : STREAKS / 4); i++) {
        float length = 90 + (float)(i * 53 % 140);
        float along = fmodf(time * (float)(22 + i * 7 % 15) + (float)(i * 311), DUEL_WIDTH + 460);
        float x = gust->way > 0 ? along - 230 : DUEL_WIDTH + 230 - along - length;
        rp_draw_rect(easel->canvas, (rp_rect){x, (float)(130 + i * 227 % 560), length, 3},
                     0xFFFFFF80U);
    }
}

void duel_draw_wind(const rp_easel *easel) {
    RP_EACH (actor, easel->world, duel_gust) {
        const duel_gust *gust = RP_GET(easel->world, duel_gust, actor);
        if (gust->way != 0) {
            draw_streaks(easel, gust);
            rp_draw_sprite_panel(easel, "panel", (rp_rect){MIDDLE - 130, 650, 260, 50}, 4);
            rp_draw_text(easel->canvas, (rp_point){MIDDLE, 675},
                         (rp_pen){3, gust->blows ? RP_WHITE : GOLD, RP_CENTRED}, "%s",
                         gust->way > 0 ? "GUST → → →" : "← ← ← GUST");
        }
    }
}
