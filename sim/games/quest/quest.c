// The scenes: exploring, fainting, the stairs, the ending and defeat.
#include "quest.h"

static void start_level(rp_world *world) {
    rp_actor player = quest_player(world);
    const quest_tuning *tuning = RP_TUNING(world, quest_tuning);
    quest_state *state = RP_STATE(world, quest_state);
    int skill = rp_option_value(world, QUEST_SKILL);
    state->vessels = rp_max(state->vessels, state->due_vessels);
    int hearts = rp_max(tuning->hearts + tuning->skill_hearts[skill], 1) + state->vessels;
    RP_GET(world, rp_health, player)->most = rp_min(hearts, QUEST_MOST_HEARTS);
    rp_set_health(world, player, hearts);
    state->sparks = rp_clamp(tuning->sparks + tuning->skill_sparks[skill], 0, QUEST_MOST_SPARKS);
    state->refuge = state->entrance = rp_position(world, player);
    quest_equip(world, state->perks);
    quest_choose_tool(world, 0);
    RP_EACH (camera, world, rp_camera) {
        RP_GET(world, rp_camera, camera)->target = player;
    }
    quest_start_rooms(world);
}

static void drink_tonic(rp_world *world, rp_actor player) {
    quest_state *state = RP_STATE(world, quest_state);
    const rp_health *health = RP_GET(world, rp_health, player);
    if (health->points == 0 && (state->perks & quest_perk_tonic) != 0) {
        state->perks &= ~(uint32_t)quest_perk_tonic;
        rp_set_health(world, player, health->most);
        rp_sound(world, "vessel", rp_position(world, player));
        rp_effect(world, "got_tonic", rp_position(world, player), 0);
    }
}

static void settle_exploring(rp_world *world) {
    rp_actor player = quest_player(world);
    drink_tonic(world, player);
    bool spent = RP_GET(world, rp_health, player)->points == 0;
    if (spent && RP_STATE(world, quest_state)->sparks > 0) {
        rp_go_to_scene(world, "fainted");
    } else if (spent) {
        rp_end_game(world, RP_LOST);
        rp_go_to_scene(world, "fallen");
    } else if (rp_tile_is(rp_tile_at(world, quest_cell_of(world, player)), "stairs")) {
        rp_go_to_scene(world, "descent");
    }
}

// Nothing moves or hurts meanwhile.
static void halt(rp_world *world, const char *sound) {
    rp_sound(world, sound, rp_position(world, quest_player(world)));
    quest_clear_the_air(world);
    RP_EACH (actor, world, rp_collider) {
        rp_set_paused(world, actor, true);
    }
    rp_set_sprite_flag(world, quest_player(world), RP_SPRITE_HIDDEN, false);
}

static void stop_play(rp_world *world, const char *jingle) {
    rp_set_music(world, "");
    halt(world, jingle);
}

static void enter_fainted(rp_world *world) {
    halt(world, "fell");
    rp_show(world, quest_player(world), "hero_fall");
}

// What was found, opened or felled stays so. A foe may stand at the refuge, hence the mercy.
static void rekindle(rp_world *world) {
    quest_state *state = RP_STATE(world, quest_state);
    rp_actor player = quest_player(world);
    rp_health *health = RP_GET(world, rp_health, player);
    RP_EACH_PRESENT (actor, world, rp_collider) {
        rp_set_paused(world, actor, false);
    }
    RP_EACH_PRESENT (guardian, world, quest_guardian) {
        quest_lull_guardian(world, guardian);
    }
    RP_EACH_PRESENT (boss, world, quest_boss) {
        quest_lull_boss(world, boss);
    }
    state->sparks--;
    rp_set_health(world, player, health->most);
    health->mercy = health->mercy_ticks;
    RP_GET(world, quest_hero, player)->swing = 0;
    RP_GET(world, quest_hero, player)->eager = false;
    quest_move_hero(world, state->refuge);
    rp_sound(world, "vessel", state->refuge);
    rp_effect(world, "got_flame", state->refuge, 0);
}

static void update_fainted(rp_world *world) {
    if (rp_scene_ticks(world) == RP_TUNING(world, quest_tuning)->faint_ticks) {
        rekindle(world);
        rp_go_to_scene(world, "explore");
    }
}

static void enter_descent(rp_world *world) {
    stop_play(world, "stairs");
}

static void update_descent(rp_world *world) {
    if (rp_scene_ticks(world) == RP_TUNING(world, quest_tuning)->descent_ticks) {
        rp_finish_level(world);
    }
}

static void enter_ending(rp_world *world) {
    stop_play(world, "win");
}

static void update_ending(rp_world *world) {
    if (rp_scene_ticks(world) == RP_TUNING(world, quest_tuning)->ending_ticks) {
        rp_finish_level(world);
    }
}

static void enter_fallen(rp_world *world) {
    stop_play(world, "lose");
    rp_show(world, quest_player(world), "hero_fall");
}

const rp_game quest_game = {
    .id = "quest",
    .rules = 2,
    .earlier = (const rp_revision[]){{.rules = 1,
                                      .players = 1,
                                      .max_actors = 512,
                                      .buttons = RP_LIST("up", "down", "left", "right", "attack")},
                                     {0}},
    .players = 1,
    .max_actors = 512,
    .width = 768,
    .height = 576,
    .buttons = RP_LIST("up", "down", "left", "right", "attack", "use", "swap", "reset"),
    .options = (const rp_option[]){{"skill", RP_WORDS(quest_skill), quest_skill_normal}, {0}},
    .tuning = RP_FIELDS(QUEST_TUNING),
    .state = RP_FIELDS(QUEST_STATE),
    // Foes think before the hero strikes, so that a stun loses no tick.
    .components = quest_components,
    .kinds = (const rp_kind[]){{"ember", .update = quest_update_ember}, {0}},
    .scenes = (const rp_scene[]){{"explore", .settle = settle_exploring},
                                 {"descent", .enter = enter_descent, .update = update_descent},
                                 {"ending", .enter = enter_ending, .update = update_ending},
                                 {"fallen", .enter = enter_fallen},
                                 {"fainted", .enter = enter_fainted, .update = update_fainted},
                                 {0}},
    .roles = (const rp_role[]){{"player", "hero"}, {0}},
    .start_level = start_level,
    .spent_cells = 1024,
    .finds_paths = true,
    .load_level = quest_load_level,
    .invariants = quest_audit,
    .progress = quest_progress,
};
