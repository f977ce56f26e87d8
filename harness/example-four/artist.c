// The HUD: a fish for each round won, a number over each penguin, and the banners.
#include <reprise/view.h>
#include <stdio.h>

#include "thaw.h"

static const rp_color COLORS[] = {0xFF6B5EFF, 0xFFD23EFF, 0x6BE585FF, 0xD59BFFFF};

// They show who is who, and would hide the ice during play.
static void draw_numbers(const rp_easel *easel) {
    RP_EACH (actor, easel->world, penguin) {
        int seat = RP_GET(easel->world, penguin, actor)->seat;
        rp_point at = rp_drawn_position(easel, actor);
        if (!rp_in_scene(easel->world, "play")) {
            rp_draw_sprite(easel, "tag", (rp_stamp){{at.x, at.y - 64}});
            rp_draw_text(easel->canvas, (rp_point){at.x, at.y - 67},
                         (rp_pen){2, COLORS[seat - 1], RP_CENTRED}, "%d", seat);
        }
    }
}

static void draw_hud(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const state *match = RP_STATE(world, state);
    int32_t age = rp_scene_ticks(world);
    for (int player = 0; player < rp_players(world); player++) {
        float x = easel->size.x / 2 + 200 * ((float)player - (float)rp_players(world) / 2) + 40;
        rp_draw_text(easel->canvas, (rp_point){x, 24}, (rp_pen){3, COLORS[player], RP_CENTRED},
                     "P%d", player + 1);
        for (int i = 0; i < RP_TUNING(world, tuning)->rounds; i++) {
            const char *fish = i < RP_CORE(world)->score_of[player] ? "fish" : "fish_to_win";
            rp_draw_sprite(easel, fish, (rp_stamp){{x + 40 + 30 * (float)i, 24}});
        }
    }
    char text[32] = "NOBODY IS DRY";
    if (rp_in_scene(world, "ready")) {
        (void)snprintf(text, sizeof text, "ROUND %d", (int)match->round);
        rp_draw_backed_banner(easel, 280, age, 110, text, "");
    } else if (rp_in_scene(world, "play")) {
        age -= RP_TUNING(world, tuning)->thaw_ticks;
        rp_draw_banner(easel, 550, age, 150, "THE THAW!", "");
    } else {
        if (match->survivor > 0) {
            (void)snprintf(text, sizeof text, "PLAYER %d IS DRY", (int)match->survivor);
        }
        rp_draw_backed_banner(easel, 280, age, 120, text, "");
    }
}

const rp_artist thaw_artist = {&thaw_game, .draw_world = draw_numbers, .draw_hud = draw_hud,
                               .hints_at = RP_HINTS_BELOW};
