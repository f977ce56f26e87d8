// The scenes: exploring, fainting, the stairs, the ending and defeat.
#include "quest.h"

static void start_level(rp_world *world) {
    rp_actor player = quest_player(world);
    int hearts = RP_TUNING(world, quest_tuning)->hearts + RP_STATE(world, quest_state)->vessels;
    RP_GET(world, rp_health, player)->most = rp_min(hearts, QUEST_MOST_HEARTS);
    rp_set_health(world, player, hearts);
    RP_STATE(world, quest_state)->sparks = RP_TUNING(world, quest_tuning)->sparks;
    RP_STATE(world, quest_state)->refuge = rp_position(world, player);
    RP_EACH (camera, world, rp_camera) {
        RP_GET(world, rp_camera, camera)->target = player;
    }
    rp_snap_camera(world);
}

static void settle_exploring(rp_world *world) {
    rp_actor player = quest_player(world);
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
    state->sparks--;
    rp_set_health(world, player, health->most);
    health->mercy = health->mercy_ticks;
    RP_GET(world, rp_transform, player)->position.xy = state->refuge;
    RP_GET(world, rp_body, player)->velocity = (rp_vec2){0, 0};
    RP_GET(world, quest_figure, player)->recoil = 0;
    RP_GET(world, quest_hero, player)->swing = 0;
    RP_GET(world, quest_hero, player)->eager = false;
    rp_snap_camera(world);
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
    .rules = 1,
    .players = 1,
    .max_actors = 512,
    .width = 768,
    .height = 576,
    .buttons = RP_LIST("up", "down", "left", "right", "attack"),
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
