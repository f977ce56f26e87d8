// Pickups, and the chests and doors that hold them back.
#include "quest.h"

void quest_take(rp_world *world, rp_actor actor) {
    const quest_pickup *pickup = RP_GET(world, quest_pickup, actor);
    quest_state *state = RP_STATE(world, quest_state);
    rp_actor player = quest_player(world);
    rp_health *health = RP_GET(world, rp_health, player);
    if (pickup->gift == quest_gift_heart) {
        rp_set_health(world, player, health->points + 1);
    } else if (pickup->gift == quest_gift_key) {
        state->keys++;
        state->refuge = rp_position(world, player);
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
        state->refuge = rp_position(world, quest_player(world));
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

// A pickup in a bush, a pot or a chest is out of sight, and out of reach.
static void hide_if_covered(rp_world *world, rp_actor actor) {
    rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN,
                       rp_tile_at(world, quest_cell_of(world, actor))->solid);
}

static void meet_hero(rp_world *world, rp_actor actor, const rp_message *message) {
    if (message->type == RP_MESSAGE_CONTACT && message->from == quest_player(world)) {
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
