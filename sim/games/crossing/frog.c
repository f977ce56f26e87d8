// The frog. It updates after the lanes have moved.
#include "crossing.h"

static const rp_cell steps[CROSSING_DIRECTIONS] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

enum { SITTING, HOPPING, FLAT, DIZZY, POSES };

static void pose(rp_world *world, rp_actor actor, int which) {
    static const char *const looks[CROSSING_PLAYERS][POSES] = {
        {"frog", "frog_hop", "frog_flat", "frog_dizzy"},
        {"rival", "rival_hop", "rival_flat", "rival_dizzy"}};
    rp_show(world, actor, looks[RP_GET(world, crossing_frog, actor)->player][which]);
}

void crossing_start_trip(rp_world *world, rp_actor actor) {
    crossing_frog *frog = RP_GET(world, crossing_frog, actor);
    rp_transform *transform = RP_GET(world, rp_transform, actor);
    *frog = (crossing_frog){.start = frog->start,
                            .furthest = rp_cell_at(rp_world_map(world), frog->start).y,
                            .player = frog->player};
    crossing_spare(world, frog->start);
    transform->position.xy = frog->start;
    transform->rotation = 0U - RP_QUARTER_TURN;
    rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN, false);
    pose(world, actor, SITTING);
    rp_effect(world, "arrive", frog->start, 0);
}

void crossing_end_trip(rp_world *world, rp_actor actor, crossing_fate fate) {
    static const char *const endings[] = {"", "run_over", "drowned", "late", "home", "bitten"};
    RP_GET(world, crossing_frog, actor)->fate = (int32_t)fate;
    rp_sound(world, endings[fate], rp_position(world, actor));
    rp_effect(world, endings[fate], rp_position(world, actor), 0);
    rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN,
                       fate == crossing_fate_drowned || fate == crossing_fate_home ||
                           fate == crossing_fate_bitten);
    pose(world, actor, fate == crossing_fate_run_over ? FLAT : DIZZY);
}

static bool is_bank(const rp_world *world, rp_cell cell) {
    return !rp_map_contains(rp_world_map(world), cell) || rp_tile_at(world, cell)->solid;
}

// The first overlap of a box with the bank, a rock, a filled home or the edge.
static rp_overlap meet_bank(const rp_world *world, rp_box box) {
    const rp_map *map = rp_world_map(world);
    rp_cell_range range = rp_cells_under(map, box);
    for (rp_cell cell = range.first; cell.y <= range.last.y; cell.y++) {
        for (cell.x = range.first.x; cell.x <= range.last.x; cell.x++) {
            if (is_bank(world, cell)) {
                rp_box tile = {rp_cell_centre(map, cell), {map->tile_size / 2, map->tile_size / 2}};
                return rp_box_overlap(box, tile, RP_ALL_SIDES);
            }
        }
    }
    return (rp_overlap){RP_NO_SIDE};
}

// A hop that would end a little way into the side of the bank is moved over by that overlap. Any
// other that would end in it is not made.
static void start_hop(rp_world *world, rp_actor actor, rp_cell step) {
    const crossing_tuning *tuning = RP_TUNING(world, crossing_tuning);
    crossing_frog *frog = RP_GET(world, crossing_frog, actor);
    rp_fixed size = rp_world_map(world)->tile_size;
    rp_vec2 at = rp_position(world, actor);
    rp_box landing = rp_actor_box(world, actor);
    landing.centre = rp_vec2_add(at, (rp_vec2){step.x * size, step.y * size});
    RP_GET(world, rp_transform, actor)->rotation = rp_atan2(step.y, step.x);

    rp_overlap overlap = meet_bank(world, landing);
    if (rp_abs(overlap.offset.x) <= tuning->nudge) {
        landing.centre.x += overlap.offset.x;
    }
    if (meet_bank(world, landing).side != RP_NO_SIDE) {
        rp_sound(world, "bump", at);
        return;
    }
    frog->hop = rp_vec2_sub(landing.centre, at);
    frog->hop_ticks = tuning->hop_ticks;
    frog->riding = step.y == 0 ? frog->riding : RP_NO_ACTOR;
    rp_sound(world, "hop", at);
    pose(world, actor, SITTING);
    pose(world, actor, HOPPING);
}

// The first vehicle, or log, that the frog overlaps.
static rp_actor meet_lane(const rp_world *world, rp_actor frog, bool vehicle, rp_overlap *overlap) {
    rp_box own = rp_actor_box(world, frog);
    RP_EACH (other, world, crossing_lane) {
        rp_box box = rp_actor_box(world, other);
        if (rp_abs(box.centre.y - own.centre.y) < box.half.y + own.half.y &&
            (RP_GET(world, crossing_lane, other)->vehicle != 0) == vehicle &&
            !crossing_has_dived(world, other)) {
            *overlap =
                rp_box_overlap(own, crossing_box_near(world, other, own.centre.x), RP_ALL_SIDES);
            if (overlap->side != RP_NO_SIDE) {
                return other;
            }
        }
    }
    return RP_NO_ACTOR;
}

// At an end of a log, the overlap is how much of the frog is on it, and the rest is pulled aboard.
static void board_or_drown(rp_world *world, rp_actor actor) {
    rp_overlap overlap = {RP_NO_SIDE};
    rp_actor log = meet_lane(world, actor, false, &overlap);
    RP_GET(world, crossing_frog, actor)->riding = log;
    if (log == RP_NO_ACTOR) {
        crossing_end_trip(world, actor, crossing_fate_drowned);
        return;
    }
    if (overlap.side == RP_LEFT_SIDE || overlap.side == RP_RIGHT_SIDE) {
        rp_fixed overhang = 2 * rp_actor_box(world, actor).half.x - rp_abs(overlap.offset.x);
        RP_GET(world, rp_transform, actor)->position.x -=
            rp_sign(overlap.offset.x) * rp_max(overhang, 0);
    }
    rp_sound(world, "log", rp_position(world, actor));
    rp_effect(world, "ripple", rp_position(world, actor), 0);
}

// In a race a home can fill while a frog is in the air. If that was in this very tick, both have
// it.
static bool is_dead_heat(const rp_world *world, rp_cell cell) {
    RP_EACH (other, world, crossing_frog) {
        const crossing_frog *frog = RP_GET(world, crossing_frog, other);
        if (frog->fate == crossing_fate_home && frog->ended_ticks == 0 &&
            rp_same_cell(rp_cell_at(rp_world_map(world), rp_position(world, other)), cell)) {
            return true;
        }
    }
    return false;
}

static void land(rp_world *world, rp_actor actor) {
    const crossing_tuning *tuning = RP_TUNING(world, crossing_tuning);
    crossing_frog *frog = RP_GET(world, crossing_frog, actor);
    rp_cell cell = rp_cell_at(rp_world_map(world), rp_position(world, actor));
    const rp_tile *tile = rp_tile_at(world, cell);
    frog->riding = RP_NO_ACTOR;
    pose(world, actor, SITTING);
    if (rp_tile_is(tile, "water")) {
        board_or_drown(world, actor);
    } else if (tuning->edge_drowns && !rp_map_contains(rp_world_map(world), cell)) {
        // A fast log has carried it past the edge during the hop.
        crossing_end_trip(world, actor, crossing_fate_drowned);
    } else if (crossing_is_race(world) && tile->solid) {
        crossing_end_trip(world, actor,
                          is_dead_heat(world, cell) ? crossing_fate_home : crossing_fate_drowned);
    } else if (rp_tile_is(tile, "home") &&
               crossing_meet_threats(world, actor) == crossing_fate_alive) {
        rp_spend_tile(world, cell);
        crossing_end_trip(world, actor, crossing_fate_home);
    } else if (rp_tile_is(tile, "firefly")) {
        rp_spend_tile(world, cell);
        RP_CORE(world)->score += tuning->firefly_points;
        rp_sound(world, "firefly", rp_position(world, actor));
        rp_effect(world, "firefly", rp_position(world, actor), 0);
    }
    if (cell.y < frog->furthest && frog->fate != crossing_fate_drowned) {
        frog->furthest = cell.y;
        RP_CORE(world)->score += tuning->row_points;
    }
}

// One press waits during a hop, so quick taps are not lost.
static void take_press(rp_world *world, rp_actor actor) {
    crossing_frog *frog = RP_GET(world, crossing_frog, actor);
    for (int button = 0; button < CROSSING_DIRECTIONS; button++) {
        frog->waiting = frog->waiting == 0 && rp_pressed(world, frog->player, button)
                            ? 1U << button
                            : frog->waiting;
    }
    if (frog->hop_ticks == 0 && frog->waiting != 0) {
        start_hop(world, actor, steps[__builtin_ctz(frog->waiting) % CROSSING_DIRECTIONS]);
        frog->waiting = 0;
    }
}

// A log that takes the frog off the picture, or under a rock, loses it.
static crossing_fate meet_fate(const rp_world *world, rp_actor actor) {
    const crossing_frog *frog = RP_GET(world, crossing_frog, actor);
    rp_overlap overlap;
    if (frog->riding != RP_NO_ACTOR &&
        (is_bank(world, rp_cell_at(rp_world_map(world), rp_position(world, actor))) ||
         (frog->hop_ticks == 0 && crossing_has_dived(world, frog->riding)))) {
        return crossing_fate_drowned;
    }
    if (meet_lane(world, actor, true, &overlap) != RP_NO_ACTOR) {
        return crossing_fate_run_over;
    }
    return crossing_meets_snake(world, actor) ? crossing_fate_bitten
                                              : crossing_meet_threats(world, actor);
}

static void update_frog(rp_world *world, rp_actor actor) {
    crossing_frog *frog = RP_GET(world, crossing_frog, actor);
    rp_vec2 *at = &RP_GET(world, rp_transform, actor)->position.xy;
    // When a race is decided, the other frog stops where it is.
    if (frog->fate != crossing_fate_alive ||
        (crossing_is_race(world) && !rp_in_scene(world, "trip"))) {
        return;
    }
    take_press(world, actor);
    if (RP_HAS(world, rp_move, frog->riding)) {
        at->x += rp_per_tick(RP_GET(world, rp_move, frog->riding)->velocity.x);
    }
    if (frog->hop_ticks > 0) {
        rp_vec2 stride = {frog->hop.x / frog->hop_ticks, frog->hop.y / frog->hop_ticks};
        *at = rp_vec2_add(*at, stride);
        frog->hop = rp_vec2_sub(frog->hop, stride);
        if (--frog->hop_ticks == 0) {
            land(world, actor);
        }
    }
    crossing_fate fate =
        frog->fate == crossing_fate_alive ? meet_fate(world, actor) : crossing_fate_alive;
    if (fate != crossing_fate_alive) {
        crossing_end_trip(world, actor, fate);
    }
}

static void note_start(rp_world *world, rp_actor actor) {
    RP_GET(world, crossing_frog, actor)->start = rp_position(world, actor);
}

const rp_component crossing_frog_component = {
    .name = "frog",
    RP_DESCRIBES(crossing_frog, CROSSING_FROG),
    .required = RP_LIST("collider"),
    .start = note_start,
    .update = update_frog,
};
