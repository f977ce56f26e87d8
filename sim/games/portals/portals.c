// Chambers, mishaps, restarts and spares.
#include "portals.h"

int32_t portals_by_skill(const rp_world *world, const int32_t percents[3], int32_t number) {
    return number * percents[rp_option_value(world, PORTALS_SKILL)] / 100;
}

static void start_game(rp_world *world) {
    RP_STATE(world, portals_state)->spares = RP_TUNING(world, portals_tuning)->spares;
    RP_STATE(world, portals_state)->gun = true;
}

static void start_level(rp_world *world) {
    portals_state *state = RP_STATE(world, portals_state);
    state->entered_at = rp_now(world);
    if (state->tries == 0) {
        state->had_gun = state->gun;
        state->arrived_at = rp_now(world);
    }
    state->gun = state->had_gun;
    state->speaker = RP_NO_ACTOR;
    state->line = 0;
    RP_EACH (actor, world, portals_mover) {
        portals_mover *mover = RP_GET(world, portals_mover, actor);
        mover->grounded = mover->legs > 0 && mover->velocity.z == 0;
    }
}

static void restart(rp_world *world) {
    RP_STATE(world, portals_state)->tries++;
    rp_restart_level(world);
}

// The key goes first, so that it cannot count as a try of the next chamber.
static void update_inspection(rp_world *world) {
    if (rp_pressed(world, 0, PORTALS_RESTART)) {
        restart(world);
    } else {
        portals_narrate(world);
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
    portals_state *state = RP_STATE(world, portals_state);
    bool spared = RP_TUNING(world, portals_tuning)->restarts || state->spares > 0;
    state->mishaps++;
    rp_effect_3d(world, "mishap", at, 0);
    rp_sound_3d(world, spared ? "mishap" : "lose", at);
    rp_go_to_scene(world, spared ? "mishap" : "over");
    if (!spared) {
        rp_set_music(world, "");
        rp_end_game(world, RP_LOST);
    }
}

// What has been unlocked stays so.
static void use_spare(rp_world *world) {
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

static void update_mishap(rp_world *world) {
    const portals_tuning *tuning = RP_TUNING(world, portals_tuning);
    bool over = rp_scene_ticks(world) >= tuning->mishap_ticks;
    if (rp_pressed(world, 0, PORTALS_RESTART) || (over && tuning->restarts)) {
        restart(world);
        return;
    }
    portals_narrate(world);
    if (over) {
        use_spare(world);
    }
}

static const rp_range looks[] = {
    {"look_x", -180 * PORTALS_LOOKS_A_DEGREE, 180 * PORTALS_LOOKS_A_DEGREE},
    {"look_y", -90 * PORTALS_LOOKS_A_DEGREE, 90 * PORTALS_LOOKS_A_DEGREE},
    {0}};

const rp_game portals_game = {
    .id = "portals",
    .rules = 2,
    .earlier = (const rp_revision[]){{.rules = 1,
                                      .players = 1,
                                      .max_actors = 128,
                                      .buttons = RP_LIST("jump", "blue", "orange", "reset", "skip",
                                                         "up", "down", "left", "right"),
                                      .ranges = looks},
                                     {0}},
    .players = 1,
    .max_actors = 128,
    .width = 1280,
    .height = 720,
    .buttons = RP_LIST("jump", "blue", "orange", "reset", "skip", "up", "down", "left", "right",
                       "grab", "restart"),
    .ranges = looks,
    .options = (const rp_option[]){{"skill", RP_WORDS(portals_skill), portals_skill_normal}, {0}},
    .tuning = RP_FIELDS(PORTALS_TUNING),
    .state = RP_FIELDS(PORTALS_STATE),
    .components = portals_components,
    .scenes =
        (const rp_scene[]){{"inspection", .update = update_inspection, .settle = settle_inspection},
                           {"mishap", .update = update_mishap},
                           {.name = "over"},
                           {.name = "certified"},
                           {0}},
    .roles =
        (const rp_role[]){{"player", "inspector"}, {"blue", "portal"}, {"orange", "portal"}, {0}},
    .start = start_game,
    .start_level = start_level,
    .load_level = portals_load_level,
    .level_keys = RP_LIST("room", "walls", "speeches", "halls", "furniture", "hint", "letter"),
    .invariants = portals_audit,
    .progress = portals_progress,
};
