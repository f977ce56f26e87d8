// The HUD. A game needs no artist: without one, its sprites and its score are drawn.
#include <reprise/view.h>

extern const rp_game drizzle_game;

static void draw_hud(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_draw_text(easel->canvas, (rp_point){24, 30}, (rp_pen){3, RP_WHITE, RP_LEFT}, "%d",
                 (int)RP_CORE(world)->score);
    if (rp_in_scene(world, "cheer")) {
        rp_draw_banner(easel, 200, rp_scene_ticks(world), INT32_MAX, "IN FULL BLOOM", "");
    }
}

const rp_artist drizzle_artist = {&drizzle_game, .draw_hud = draw_hud};
