// Chambers, mishaps and spares.
#include "portals.h"

static void start_game(rp_world *world) {
    RP_STATE(world, portals_state)->spares = RP_TUNING(world, portals_tuning)->spares;
    RP_STATE(world, portals_state)->gun = true;
}

static void start_level(rp_world *world) {
    portals_state *state = RP_STATE(world, portals_state);
    state->entered_at = rp_now(world);
    state->speaker = RP_NO_ACTOR;
    state->line = 0;
    RP_EACH (actor, world, portals_mover) {
        portals_mover *mover = RP_GET(world, portals_mover, actor);
        mover->grounded = mover->legs > 0 && mover->velocity.z == 0;
    }
}

static void settle_inspection(rp_world *world) {
    rp_actor player = rp_find(world, "player");
    rp_vec3 at = rp_position_3d(world, player);
    if ((RP_GET(world, portals_mover, player)->met & 1U << portals_material_sludge) != 0) {
        rp_set_health(world, player, 0);
    }
    if (RP_GET(world, rp_health, player)->points > 0 || RP_CORE(world)->status != RP_PLAYING) {
        return;
    }
    bool spared = RP_STATE(world, portals_state)->spares > 0;
    rp_effect_3d(world, "mishap", at, 0);
    rp_sound_3d(world, spared ? "mishap" : "lose", at);
    rp_go_to_scene(world, spared ? "mishap" : "over");
    if (!spared) {
        rp_set_music(world, "");
        rp_end_game(world, RP_LOST);
    }
}

// What has been unlocked stays so.
static void update_mishap(rp_world *world) {
    portals_narrate(world);
    if (rp_scene_ticks(world) < RP_TUNING(world, portals_tuning)->mishap_ticks) {
        return;
    }
    rp_actor actor = rp_find(world, "player");
    const portals_player *player = RP_GET(world, portals_player, actor);
    *RP_GET(world, rp_transform, actor) =
        (rp_transform){player->home, player->home_rotation, .scale = RP_ONE};
    RP_GET(world, portals_mover, actor)->velocity = RP_VEC3(0);
    RP_STATE(world, portals_state)->spares--;
    rp_set_health(world, actor, INT32_MAX);
    portals_close_both(world);
    rp_go_to_scene(world, "inspection");
}

const rp_game portals_game = {
    .id = "portals",
    .rules = 1,
    .players = 1,
    .max_actors = 128,
    .width = 1280,
    .height = 720,
    .buttons = RP_LIST("jump", "blue", "orange", "reset", "skip", "up", "down", "left", "right"),
    .ranges =
        (const rp_range[]){{"look_x", -180 * PORTALS_LOOKS_A_DEGREE, 180 * PORTALS_LOOKS_A_DEGREE},
                           {"look_y", -90 * PORTALS_LOOKS_A_DEGREE, 90 * PORTALS_LOOKS_A_DEGREE},
                           {0}},
    .tuning = RP_FIELDS(PORTALS_TUNING),
    .state = RP_FIELDS(PORTALS_STATE),
    .components = portals_components,
    .scenes =
        (const rp_scene[]){{"inspection", .update = portals_narrate, .settle = settle_inspection},
                           {"mishap", .update = update_mishap},
                           {.name = "over"},
                           {.name = "certified"},
                           {0}},
    .roles =
        (const rp_role[]){{"player", "inspector"}, {"blue", "portal"}, {"orange", "portal"}, {0}},
    .start = start_game,
    .start_level = start_level,
    .load_level = portals_load_level,
    .level_keys = RP_LIST("room", "walls", "speeches"),
    .invariants = portals_audit,
    .progress = portals_progress,
};
