// Blocks, and the blasts that run through them.
#include "canyon.h"

#define HALF RP_FIXED(CANYON_WIDTH / 2)

enum { CELLS = CANYON_SIDE * CANYON_SIDE };

canyon_cell canyon_cell_at(const rp_world *world, rp_actor sheet, rp_cell cell) {
    const canyon_course *course = RP_LEVEL_DATA(world, canyon_course);
    const canyon_sheet *own = RP_GET(world, canyon_sheet, sheet);
    int at = cell.y * CANYON_SIDE + cell.x;
    if ((uint32_t)cell.x >= CANYON_SIDE || (uint32_t)cell.y >= CANYON_SIDE ||
        (own->gone[at / 32] >> at % 32 & 1U) != 0) {
        return CANYON_EMPTY;
    }
    return course->patterns[own->pattern % course->pattern_count].cells[at];
}

static int motion_of(const rp_world *world, rp_actor sheet) {
    const canyon_course *course = RP_LEVEL_DATA(world, canyon_course);
    return course->patterns[RP_GET(world, canyon_sheet, sheet)->pattern % course->pattern_count]
        .motion;
}

// A sheet moves with the plane's flight, and lies as its grid is written when the plane reaches it.
// So it is as hard at any pace.
static rp_fixed travel_of(const rp_world *world, rp_actor sheet, int32_t rate) {
    rp_fixed ahead = rp_position(world, sheet).x - rp_position(world, rp_find(world, "player")).x;
    return rp_mul_div(-ahead, rate, 1000);
}

rp_angle canyon_sheet_turn(const rp_world *world, rp_actor sheet) {
    int motion = motion_of(world, sheet);
    if (motion < canyon_motion_clockwise) {
        return 0;
    }
    rp_fixed degrees = travel_of(world, sheet, RP_LEVEL_DATA(world, canyon_course)->plan.spin);
    return rp_degrees(motion == canyon_motion_clockwise ? degrees : -degrees);
}

// Moves a point that is measured from the sheet's centre as the sheet has moved, or with a `way` of
// -1 moves it back. What slides out at one side comes in at the other.
static rp_vec2 carry(const rp_world *world, rp_actor sheet, rp_vec2 point, int way) {
    static const rp_cell slides[] = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int motion = motion_of(world, sheet);
    if (motion == canyon_motion_still) {
        return point;
    }
    if (motion >= canyon_motion_clockwise) {
        return rp_vec2_rotate(point, canyon_sheet_turn(world, sheet) * (rp_angle)way);
    }
    rp_fixed by = way * travel_of(world, sheet, RP_LEVEL_DATA(world, canyon_course)->plan.slide);
    return (rp_vec2){rp_wrap(point.x + slides[motion].x * by + HALF, 2 * HALF) - HALF,
                     rp_wrap(point.y + slides[motion].y * by + HALF, 2 * HALF) - HALF};
}

rp_vec3 canyon_cell_centre(const rp_world *world, rp_actor sheet, rp_cell cell) {
    rp_fixed block = RP_FIXED(CANYON_BLOCK);
    rp_vec2 at = rp_position(world, sheet);
    rp_vec2 own = {HALF - cell.x * block - block / 2, HALF - cell.y * block - block / 2};
    own = carry(world, sheet, own, 1);
    return RP_VEC3(at.x, at.y + own.x, HALF + own.y);
}

rp_actor canyon_next_sheet(const rp_world *world, rp_fixed x) {
    rp_actor nearest = RP_NO_ACTOR;
    RP_EACH (sheet, world, canyon_sheet) {
        rp_fixed at = rp_position(world, sheet).x;
        if (at + RP_FIXED(CANYON_BLOCK) / 2 > x &&
            (nearest == RP_NO_ACTOR || at < rp_position(world, nearest).x)) {
            nearest = sheet;
        }
    }
    return nearest;
}

static int32_t cell_of(rp_fixed from_edge) {
    return rp_clamp(from_edge / RP_FIXED(CANYON_BLOCK), 0, CANYON_SIDE - 1);
}

// The box is carried by its centre, and keeps its shape.
rp_cell_range canyon_cells_across(const rp_world *world, rp_actor sheet, rp_vec3 low,
                                  rp_vec3 high) {
    rp_vec2 size = {high.y - low.y, high.z - low.z};
    rp_vec2 half = {size.x / 2, size.y / 2};
    rp_vec2 centre = {low.y + half.x - rp_position(world, sheet).y, low.z + half.y - HALF};
    centre = carry(world, sheet, centre, -1);
    if (motion_of(world, sheet) >= canyon_motion_clockwise &&
        rp_max(rp_abs(centre.x), rp_abs(centre.y)) > HALF) {
        return (rp_cell_range){{-1, -1}, {-2, -2}};
    }
    rp_vec2 far = {HALF - centre.x + half.x, HALF - centre.y + half.y};
    return (rp_cell_range){{cell_of(far.x - size.x), cell_of(far.y - size.y)},
                           {cell_of(far.x - 1), cell_of(far.y - 1)}};
}

bool canyon_is_clear(const rp_world *world, rp_actor sheet, rp_vec3 at) {
    rp_vec3 hull = RP_TUNING(world, canyon_tuning)->hull;
    rp_cell_range range =
        canyon_cells_across(world, sheet, rp_vec3_sub(at, hull), rp_vec3_add(at, hull));
    bool clear = true;
    for (rp_cell cell = range.first; cell.y <= range.last.y; cell.y++) {
        for (cell.x = range.first.x; cell.x <= range.last.x; cell.x++) {
            clear = clear && !canyon_is_block(canyon_cell_at(world, sheet, cell));
        }
    }
    return clear;
}

static void remove_cell(rp_world *world, rp_actor sheet, rp_cell cell) {
    int at = cell.y * CANYON_SIDE + cell.x;
    RP_GET(world, canyon_sheet, sheet)->gone[at / 32] |= 1U << at % 32;
}

static void announce_blast(rp_world *world, rp_vec3 at) {
    canyon_state *state = RP_STATE(world, canyon_state);
    if (state->blasted_at != rp_now(world)) {
        rp_sound_3d(world, "blast", at);
    }
    state->blasted_at = rp_now(world);
    state->blasts++;
    // However many go off, there must be room for the tick's other events.
    int events = 0;
    rp_events(world, &events);
    rp_effect_3d(world, events < RP_MAX_EVENTS / 2 ? "blast" : "", at, 0);
}

// A block is removed as it joins the queue, so none goes off twice. Returns how many did.
static int detonate(rp_world *world, rp_actor sheet, rp_cell first) {
    const canyon_tuning *tuning = RP_TUNING(world, canyon_tuning);
    int reach = tuning->blast_radius / RP_FIXED(CANYON_BLOCK);
    rp_cell queue[CELLS] = {first};
    int count = 1;
    for (int next = 0; next < count; next++) {
        announce_blast(world, canyon_cell_centre(world, sheet, queue[next]));
        for (int i = 0, side = 2 * reach + 1; i < side * side; i++) {
            rp_cell way = {i % side - reach, i / side - reach};
            rp_cell cell = {queue[next].x + way.x, queue[next].y + way.y};
            rp_vec2 offset = {RP_FIXED(way.x * CANYON_BLOCK), RP_FIXED(way.y * CANYON_BLOCK)};
            canyon_cell found = canyon_cell_at(world, sheet, cell);
            if (!canyon_is_block(found) ||
                !rp_vec2_shorter_than(offset, tuning->blast_radius + 1)) {
                continue;
            }
            remove_cell(world, sheet, cell);
            RP_CORE(world)->score += tuning->block_points;
            if (found == CANYON_EXPLOSIVE) {
                queue[count++] = cell;
            }
        }
    }
    return count;
}

int canyon_destroy_cell(rp_world *world, rp_actor sheet, rp_cell cell, bool bursts) {
    canyon_cell was = canyon_cell_at(world, sheet, cell);
    remove_cell(world, sheet, cell);
    if (was == CANYON_EXPLOSIVE || bursts) {
        return detonate(world, sheet, cell);
    }
    rp_effect_3d(world, was >= CANYON_GEM ? "gem" : "break", canyon_cell_centre(world, sheet, cell),
                 0);
    return 0;
}

const rp_component canyon_sheet_component = {
    .name = "sheet",
    RP_DESCRIBES(canyon_sheet, CANYON_SHEET_FIELDS),
};
