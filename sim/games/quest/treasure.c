// Pickups and wares, and the chests and doors that hold them back.
#include "quest.h"

void quest_equip(rp_world *world, uint32_t perks) {
    const quest_tuning *tuning = RP_TUNING(world, quest_tuning);
    quest_state *state = RP_STATE(world, quest_state);
    quest_hero *hero = RP_GET(world, quest_hero, quest_player(world));
    if ((perks & quest_perk_blade) != 0) {
        hero->reach += tuning->blade_reach;
        hero->sweep += tuning->blade_reach;
    }
    if ((perks & quest_perk_boots) != 0) {
        hero->speed += tuning->boots_speed;
    }
    if ((perks & quest_perk_spark) != 0) {
        state->sparks = rp_min(state->sparks + 1, QUEST_MOST_SPARKS);
    }
}

rp_actor quest_ware_at_hand(const rp_world *world) {
    rp_box hero = rp_actor_box(world, quest_player(world));
    RP_EACH (actor, world, quest_pickup) {
        if (RP_GET(world, quest_pickup, actor)->price > 0 &&
            quest_boxes_meet(hero, rp_actor_box(world, actor))) {
            return actor;
        }
    }
    return RP_NO_ACTOR;
}

bool quest_can_buy(const rp_world *world, rp_actor ware) {
    const quest_pickup *pickup = RP_GET(world, quest_pickup, ware);
    const quest_state *state = RP_STATE(world, quest_state);
    bool full = pickup->gift == quest_gift_vessel &&
                RP_GET(world, rp_health, quest_player(world))->most == QUEST_MOST_HEARTS;
    return state->gems >= pickup->price && (state->perks & pickup->perk) == 0 && !full;
}

void quest_take(rp_world *world, rp_actor actor) {
    const quest_pickup *pickup = RP_GET(world, quest_pickup, actor);
    quest_state *state = RP_STATE(world, quest_state);
    rp_actor player = quest_player(world);
    rp_health *health = RP_GET(world, rp_health, player);
    if (pickup->gift == quest_gift_heart) {
        rp_set_health(world, player, health->points + 1);
    } else if (pickup->gift == quest_gift_key) {
        state->keys++;
        quest_mark_refuge(world);
    } else if (pickup->gift == quest_gift_gem) {
        state->gems = rp_min(state->gems + pickup->worth, QUEST_MOST_GEMS);
    } else if (pickup->gift == quest_gift_tool) {
        state->tools |= 1U << pickup->tool;
        state->tool = state->found = pickup->tool;
        state->found_at = rp_now(world);
    } else if (pickup->gift == quest_gift_perk) {
        quest_equip(world, pickup->perk & ~state->perks);
        state->perks |= pickup->perk;
    } else if (pickup->gift == quest_gift_vessel) {
        state->vessels = rp_min(state->vessels + 1, QUEST_MOST_HEARTS);
        health->most = rp_min(health->most + 1, QUEST_MOST_HEARTS);
        rp_set_health(world, player, health->most);
    } else if (pickup->gift == quest_gift_flame) {
        rp_go_to_scene(world, "ending");
    }
    RP_CORE(world)->score += pickup->points;
    rp_sound(world, rp_text(world, pickup->sound), rp_position(world, actor));
    rp_effect(world, rp_text(world, pickup->effect), rp_position(world, actor), 0);
    rp_destroy(world, actor);
}

void quest_open(rp_world *world, rp_cell cell) {
    quest_state *state = RP_STATE(world, quest_state);
    const rp_tile *tile = rp_tile_at(world, cell);
    rp_vec2 at = rp_cell_centre(rp_world_map(world), cell);
    if (rp_tile_is(tile, "door") && state->keys > 0 && rp_spend_tile(world, cell)) {
        state->keys--;
        quest_mark_refuge(world);
        rp_sound(world, "door", at);
        rp_effect(world, "door", at, 0);
    } else if (rp_tile_is(tile, "chest") && rp_spend_tile(world, cell)) {
        rp_sound(world, "chest", at);
        RP_EACH (pickup, world, quest_pickup) {
            if (rp_same_cell(quest_cell_of(world, pickup), cell)) {
                quest_take(world, pickup);
            }
        }
    }
}

// A pickup in a bush, a pot or a chest is out of sight, and out of reach. One in a cage shows.
static void hide_if_covered(rp_world *world, rp_actor actor) {
    const rp_tile *tile = rp_tile_at(world, quest_cell_of(world, actor));
    rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN, tile->solid && !quest_is(tile, "bars"));
}

static void meet_hero(rp_world *world, rp_actor actor, const rp_message *message) {
    if (message->type == RP_MESSAGE_CONTACT && message->from == quest_player(world) &&
        RP_GET(world, quest_pickup, actor)->price == 0) {
        quest_take(world, actor);
    }
}

const rp_component quest_pickup_component = {
    .name = "pickup",
    RP_DESCRIBES(quest_pickup, QUEST_PICKUP),
    .required = RP_LIST("collider"),
    .start = hide_if_covered,
    .update = hide_if_covered,
    .receive = meet_hero,
};
