// Blocks, and the blasts that run through them.
#include "canyon.h"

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

rp_vec3 canyon_cell_centre(const rp_world *world, rp_actor sheet, rp_cell cell) {
    rp_fixed block = RP_FIXED(CANYON_BLOCK);
    return RP_VEC3(rp_position(world, sheet).x,
                   RP_FIXED(CANYON_WIDTH / 2) - cell.x * block - block / 2,
                   RP_FIXED(CANYON_WIDTH) - cell.y * block - block / 2);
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

rp_cell_range canyon_cells_across(rp_vec3 low, rp_vec3 high) {
    rp_fixed left = RP_FIXED(CANYON_WIDTH / 2);
    rp_fixed top = RP_FIXED(CANYON_WIDTH);
    return (rp_cell_range){{cell_of(left - high.y), cell_of(top - high.z)},
                           {cell_of(left - low.y - 1), cell_of(top - low.z - 1)}};
}

bool canyon_is_clear(const rp_world *world, rp_actor sheet, rp_vec3 at) {
    rp_vec3 hull = RP_TUNING(world, canyon_tuning)->hull;
    rp_cell_range range = canyon_cells_across(rp_vec3_sub(at, hull), rp_vec3_add(at, hull));
    bool clear = true;
    for (rp_cell cell = range.first; cell.y <= range.last.y; cell.y++) {
        for (cell.x = range.first.x; cell.x <= range.last.x; cell.x++) {
            canyon_cell found = canyon_cell_at(world, sheet, cell);
            clear = clear && (found == CANYON_EMPTY || found == CANYON_GEM);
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
            if (found == CANYON_EMPTY || found == CANYON_GEM ||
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

int canyon_destroy_cell(rp_world *world, rp_actor sheet, rp_cell cell) {
    canyon_cell was = canyon_cell_at(world, sheet, cell);
    remove_cell(world, sheet, cell);
    if (was == CANYON_EXPLOSIVE) {
        return detonate(world, sheet, cell);
    }
    rp_effect_3d(world, was == CANYON_GEM ? "gem" : "break", canyon_cell_centre(world, sheet, cell),
                 0);
    return 0;
}

const rp_component canyon_sheet_component = {
    .name = "sheet",
    RP_DESCRIBES(canyon_sheet, CANYON_SHEET_FIELDS),
};
