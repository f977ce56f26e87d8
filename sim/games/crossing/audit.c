// What must always hold, and how near the end of a level is.
#include "crossing.h"

static void audit_frog(const rp_world *world, rp_audit *audit, rp_actor actor) {
    const crossing_frog *frog = RP_GET(world, crossing_frog, actor);
    rp_cell cell = rp_cell_at(rp_world_map(world), rp_position(world, actor));
    const rp_tile *tile = rp_tile_at(world, cell);
    rp_require(audit, rp_map_contains(rp_world_map(world), cell), actor, "is outside the level");
    if (frog->hop_ticks > 0) {
        return;
    }
    rp_require(audit, !tile->solid, actor, "is inside the bank");
    rp_require(audit, rp_tile_is(tile, "water") == (frog->riding != RP_NO_ACTOR), actor,
               "sits on water, or rides a log on land");
    if (RP_HAS(world, crossing_lane, frog->riding)) {
        rp_box own = rp_actor_box(world, actor);
        rp_box log = crossing_box_near(world, frog->riding, own.centre.x);
        rp_require(audit, rp_box_overlap(own, log, RP_ALL_SIDES).side != RP_NO_SIDE, actor,
                   "rides a log that it does not touch");
        rp_require(audit, !crossing_has_dived(world, frog->riding), actor,
                   "rides a turtle that is under water");
    }
}

void crossing_audit(const rp_world *world, rp_audit *audit) {
    const crossing_state *state = RP_STATE(world, crossing_state);
    for (int player = 0; player < rp_players(world) && rp_in_scene(world, "trip"); player++) {
        if (crossing_is_alive(world, rp_player_actor(world, player))) {
            audit_frog(world, audit, rp_player_actor(world, player));
        }
    }
    rp_audit_wrapping(world, audit, 0);
    if (!crossing_is_race(world)) {
        rp_audit_lives(world, audit, state->lives);
    }
    rp_require(audit, state->homes + rp_count_tiles(world, "home") == CROSSING_HOMES, RP_NO_ACTOR,
               "the count of filled homes differs from the map");
    rp_require(audit, rp_is_within(state->ticks_left, 0, crossing_allowed_ticks(world)),
               RP_NO_ACTOR, "the timer is out of range");
}

static int32_t hops_to_an_empty_home(const rp_world *world, rp_cell from) {
    int32_t least = 2 * CROSSING_SIDE;
    for (rp_cell cell = {0, 0}; cell.y < CROSSING_SIDE; cell.y++) {
        for (cell.x = 0; cell.x < CROSSING_SIDE; cell.x++) {
            if (rp_tile_is(rp_tile_at(world, cell), "home")) {
                least = rp_min(least, rp_abs(cell.x - from.x) + rp_abs(cell.y - from.y));
            }
        }
    }
    return least;
}

// The traffic is different a few seconds later, so the time is part of the situation.
rp_progress crossing_progress(const rp_world *world) {
    const crossing_state *state = RP_STATE(world, crossing_state);
    rp_actor player = rp_find(world, "player");
    const crossing_frog *frog = RP_GET(world, crossing_frog, player);
    rp_vec2 at = frog->fate == crossing_fate_alive ? rp_position(world, player) : frog->start;
    int32_t hops = hops_to_an_empty_home(world, rp_cell_at(rp_world_map(world), at));
    return (rp_progress){state->homes * 4 * CROSSING_SIDE - hops,
                         (uint32_t)(state->ticks_left / (4 * RP_TICKS_PER_SECOND)),
                         frog->fate != crossing_fate_alive && frog->fate != crossing_fate_home};
}
