// Coins, blocks, thorns, and the false walls that hide secret rooms.
#include "platformer.h"

// A room's cells are this near to one another.
enum { ROOM_CELLS = 14 };

void platformer_earn_coin(rp_world *world, rp_vec2 at) {
    const platformer_tuning *tuning = RP_TUNING(world, platformer_tuning);
    platformer_state *state = RP_STATE(world, platformer_state);
    RP_CORE(world)->score += tuning->coin_points;
    rp_sound(world, "coin", at);
    if (++state->coins >= tuning->life_coins) {
        state->coins = 0;
        state->lives++;
        rp_sound(world, "life", at);
        rp_effect(world, "life", at, PLATFORMER_UPWARD);
    }
}

static void strike(rp_world *world, rp_cell cell) {
    const rp_tile *tile = rp_tile_at(world, cell);
    rp_vec2 at = rp_cell_centre(rp_world_map(world), cell);
    rp_sound(world, "bump", at);
    if (rp_tile_is(tile, "prize") && rp_spend_tile(world, cell)) {
        rp_effect(world, "prize", at, PLATFORMER_UPWARD);
        platformer_earn_coin(world, at);
    } else if (rp_tile_is(tile, "brick") && rp_spend_tile(world, cell)) {
        RP_CORE(world)->score += RP_TUNING(world, platformer_tuning)->brick_points;
        rp_sound(world, "brick", at);
        rp_effect(world, "brick", at, PLATFORMER_UPWARD);
    } else if (platformer_tile_is(world, cell, "conker_block")) {
        platformer_give(world, at, platformer_power_conkers);
    } else if (platformer_tile_is(world, cell, "leaf_block")) {
        platformer_give(world, at, platformer_power_leaf);
    }
}

static void reveal_room(rp_world *world, rp_cell door) {
    rp_sound(world, "secret", rp_cell_centre(rp_world_map(world), door));
    for (rp_cell cell = {0, door.y - ROOM_CELLS}; cell.y <= door.y + ROOM_CELLS; cell.y++) {
        for (cell.x = door.x - ROOM_CELLS; cell.x <= door.x + ROOM_CELLS; cell.x++) {
            if (platformer_tile_is(world, cell, "false_wall")) {
                rp_spend_tile(world, cell);
            }
        }
    }
}

// Thorns fill the lower half of their cell, and spare a toe that hangs over their end.
static void touch_thorns(rp_world *world, rp_actor hero, rp_cell cell) {
    const rp_map *map = rp_world_map(world);
    rp_vec2 apart = rp_vec2_sub(platformer_feet(world, hero), rp_cell_centre(map, cell));
    if (apart.y > 0 && rp_abs(apart.x) <= map->tile_size / 2) {
        platformer_hurt(world, hero);
    }
}

void platformer_touch_tiles(rp_world *world, rp_actor hero) {
    const rp_map *map = rp_world_map(world);
    const rp_body *body = RP_GET(world, rp_body, hero);
    if ((body->met & RP_BOTTOM_SIDE) != 0) {
        strike(world, (rp_cell){body->bumped[0], body->bumped[1]});
    }
    rp_cell_range range = rp_cells_under(map, rp_actor_box(world, hero));
    for (rp_cell cell = range.first; cell.y <= range.last.y; cell.y++) {
        for (cell.x = range.first.x; cell.x <= range.last.x; cell.x++) {
            if (rp_tile_is(rp_tile_at(world, cell), "coin") && rp_spend_tile(world, cell)) {
                rp_effect(world, "coin", rp_cell_centre(map, cell), 0);
                platformer_earn_coin(world, rp_cell_centre(map, cell));
            } else if (platformer_tile_is(world, cell, "false_wall")) {
                reveal_room(world, cell);
            } else if (platformer_tile_is(world, cell, "thorns")) {
                touch_thorns(world, hero, cell);
            }
        }
    }
}
