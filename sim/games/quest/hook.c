// The hook pulls the hero to a post, drags a block one cell, dazes a foe, or fetches a pickup.
// While it pulls, the hero is paused, and so passes over pits and cannot be hurt.
#include "quest.h"

static int opposite(int facing) {
    return facing ^ 1;
}

static bool fetch(rp_world *world, rp_actor actor) {
    rp_box box = quest_box_at(rp_position(world, actor));
    RP_EACH (pickup, world, quest_pickup) {
        if (RP_GET(world, quest_pickup, pickup)->price == 0 &&
            !rp_tile_at(world, quest_cell_of(world, pickup))->solid &&
            quest_boxes_meet(box, rp_actor_box(world, pickup))) {
            quest_take(world, pickup);
            return true;
        }
    }
    return false;
}

static quest_chain enter_cell(rp_world *world, rp_actor actor, rp_cell cell) {
    quest_hook *hook = RP_GET(world, quest_hook, actor);
    const rp_tile *tile = rp_tile_at(world, cell);
    rp_cell landing = quest_beside(cell, opposite(hook->facing));
    if (++hook->flown > hook->reach || !quest_is_in_view(world, cell)) {
        return quest_chain_returning;
    }
    if (quest_is(tile, "post") && !quest_is_shut(world, landing)) {
        RP_GET(world, rp_transform, actor)->position.xy = quest_centre(world, cell);
        rp_set_paused(world, quest_player(world), true);
        rp_set_sprite_flag(world, quest_player(world), RP_SPRITE_HIDDEN, false);
        quest_cue(world, "latch", quest_centre(world, cell));
        return quest_chain_pulling;
    }
    if (!quest_is_tall(tile)) {
        return quest_chain_going;
    }
    if (!quest_is(tile, "block") || !quest_move_block(world, cell, opposite(hook->facing))) {
        quest_cue(world, "clang", rp_position(world, actor));
    }
    return quest_chain_returning;
}

static void fly(rp_world *world, rp_actor actor) {
    quest_hook *hook = RP_GET(world, quest_hook, actor);
    rp_vec2 *at = &RP_GET(world, rp_transform, actor)->position.xy;
    rp_cell before = quest_cell_of(world, actor);
    *at = rp_vec2_add(*at, quest_toward(hook->facing, rp_per_tick(hook->speed)));
    if (quest_hit_foes(world, actor, quest_box_at(*at), quest_blow_hook, 0) ||
        fetch(world, actor)) {
        hook->chain = quest_chain_returning;
    } else if (!rp_same_cell(before, quest_cell_of(world, actor))) {
        hook->chain = (int32_t)enter_cell(world, actor, quest_cell_of(world, actor));
    }
}

static void pull(rp_world *world, rp_actor actor) {
    const quest_hook *hook = RP_GET(world, quest_hook, actor);
    rp_actor player = quest_player(world);
    rp_vec2 landing =
        quest_centre(world, quest_beside(quest_cell_of(world, actor), opposite(hook->facing)));
    if (quest_approach(world, player, landing, hook->pull_speed)) {
        quest_place_hero(world, landing);
        rp_set_paused(world, player, false);
        rp_effect(world, "shove", landing, 0);
        rp_destroy(world, actor);
    }
}

static void update_hook(rp_world *world, rp_actor actor) {
    const quest_hook *hook = RP_GET(world, quest_hook, actor);
    rp_actor player = quest_player(world);
    RP_GET(world, quest_hero, player)->use = 2; // the hero counts it down, and so stays still
    if (hook->chain == quest_chain_going) {
        fly(world, actor);
    } else if (hook->chain == quest_chain_pulling) {
        pull(world, actor);
    } else if (quest_approach(world, actor, rp_position(world, player), 2 * hook->speed)) {
        rp_destroy(world, actor);
    }
}

const rp_component quest_hook_component = {
    .name = "hook",
    RP_DESCRIBES(quest_hook, QUEST_HOOK),
    .update = update_hook,
};
