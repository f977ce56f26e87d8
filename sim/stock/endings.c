#include <reprise/body.h>
#include <reprise/endings.h>
#include <reprise/event.h>

static void announce(rp_world *world, const char *jingle, const char *scene) {
    rp_set_music(world, "");
    rp_sound(world, jingle, rp_visible_box(world).centre);
    rp_go_to_scene(world, scene);
}

void rp_cheer_level(rp_world *world) {
    announce(world, "win", rp_is_last_level(world) ? "over" : "cheer");
    if (rp_is_last_level(world)) {
        rp_finish_level(world);
    }
}

void rp_lose_life(rp_world *world, int32_t *lives) {
    if (--*lives > 0) {
        rp_go_to_scene(world, "pause");
    } else {
        rp_end_game(world, RP_LOST);
        announce(world, "lose", "over");
    }
}

void rp_go_after(rp_world *world, int32_t ticks, const char *scene) {
    if (rp_scene_ticks(world) >= ticks) {
        rp_go_to_scene(world, scene);
    }
}

void rp_finish_after(rp_world *world, int32_t ticks) {
    if (rp_scene_ticks(world) >= ticks) {
        rp_finish_level(world);
    }
}
