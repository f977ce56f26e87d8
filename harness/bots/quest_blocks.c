// A breadth-first search of the ways to push a room's blocks, or to drag them with the hook.
#include <reprise/text.h>
#include <stdlib.h>
#include <string.h>

#include "quest_bot.h"

// A room is at most this many cells, with two rings around it. A cell is SIDE * row + column.
enum { SIDE = 32, CELLS = SIDE * SIDE, RINGS = 2, MOST_BLOCKS = 4, MOST_STATES = 4000 };
enum { TALL, LOW, FLOOR, SLAB, BLOCK };
static const int offsets[WAYS] = {-SIDE, SIDE, -1, 1};

typedef struct layout {
    int16_t blocks[MOST_BLOCKS]; // in rising order, after any zeros
    int16_t hero;                // once searched, the first cell that it can walk to
} layout;

typedef struct state {
    layout at;
    quest_task first;
} state;

typedef struct search {
    uint8_t ground[CELLS]; // with no blocks on it
    bool plates[CELLS];
    rp_cell corner;
    bool has_hook;
    int plate_count, count;
    state states[MOST_STATES];
} search;

static int by_value(const void *a, const void *b) {
    return *(const int16_t *)a - *(const int16_t *)b;
}

static int16_t number_of(const search *self, rp_cell cell) {
    return (int16_t)((cell.y - self->corner.y) * SIDE + cell.x - self->corner.x);
}

static void add_move(search *self, const state *from, int block, quest_task move, int to) {
    state next = {from->at, from->first.deed != IDLE ? from->first : move};
    next.at.hero =
        (int16_t)(move.deed == STEP ? next.at.blocks[block] : number_of(self, move.cell));
    next.at.blocks[block] = (int16_t)to;
    qsort(next.at.blocks, MOST_BLOCKS, sizeof *next.at.blocks, by_value);
    if (self->count < MOST_STATES) {
        self->states[self->count++] = next;
    }
}

static int16_t walk_about(const uint8_t *ground, int16_t from, bool *reached) {
    int16_t queue[CELLS] = {from};
    int16_t first = from;
    reached[from] = true;
    for (int i = 0, count = 1; i < count; i++) {
        first = (int16_t)rp_min(first, queue[i]);
        for (int way = 0; way < WAYS; way++) {
            int next = queue[i] + offsets[way];
            if (!reached[next] && (ground[next] == FLOOR || ground[next] == SLAB)) {
                reached[next] = true;
                queue[count++] = (int16_t)next;
            }
        }
    }
    return first;
}

static quest_task task_at(const search *self, int cell, int way, quest_deed deed) {
    return (quest_task){
        {self->corner.x + cell % SIDE, self->corner.y + cell / SIDE}, way, (int32_t)deed};
}

static void try_block(search *self, const state *from, int block, const uint8_t *ground,
                      const bool *reached) {
    int cell = from->at.blocks[block];
    for (int way = 0; way < WAYS; way++) {
        int to = cell + offsets[way];
        if (ground[to] != SLAB) {
            continue;
        }
        if (reached[cell - offsets[way]]) {
            add_move(self, from, block, task_at(self, cell - offsets[way], way, STEP), to);
            continue;
        }
        int stand = to + offsets[way];
        for (int i = 2; self->has_hook && i <= HOOK_CELLS && ground[stand] % BLOCK != TALL; i++) {
            if (reached[stand]) {
                add_move(self, from, block, task_at(self, stand, way ^ 1, HOOK), to);
                break;
            }
            stand += offsets[way];
        }
    }
}

// Whether it is the goal.
static bool expand(search *self, int number) {
    state *from = &self->states[number];
    uint8_t ground[CELLS];
    bool reached[CELLS] = {false};
    int covered = 0;
    memcpy(ground, self->ground, sizeof ground);
    for (int i = 0; i < MOST_BLOCKS; i++) {
        ground[from->at.blocks[i]] = BLOCK;
        covered += self->plates[from->at.blocks[i]];
    }
    from->at.hero = walk_about(ground, from->at.hero, reached);
    for (int i = 0; i < number; i++) {
        if (memcmp(&self->states[i].at, &from->at, sizeof from->at) == 0) {
            return false;
        }
    }
    for (int i = 0; i < MOST_BLOCKS; i++) {
        if (from->at.blocks[i] != 0) {
            try_block(self, from, i, ground, reached);
        }
    }
    return covered == self->plate_count;
}

static void survey(search *self, const quest_routes *routes, const quest_known_room *known) {
    const quest_sight *sight = routes->sight;
    const quest_room *room = &known->is;
    layout *start = &self->states[0].at;
    int blocks = 0;
    self->corner = (rp_cell){room->from[0] - RINGS, room->from[1] - RINGS};
    QUEST_EACH_CELL(cell, room, 1) {
        const rp_tile *tile = quest_known_tile(sight, cell);
        uint8_t *ground = &self->ground[number_of(self, cell)];
        *ground = quest_is_tall(tile) ? TALL : LOW;
        *ground = tile->solid ? *ground : FLOOR;
        *ground = quest_is(tile, "slab") || quest_is(tile, "block") ? SLAB : *ground;
        if (quest_is(tile, "block") && blocks < MOST_BLOCKS) {
            start->blocks[blocks++] = number_of(self, cell);
        }
    }
    qsort(start->blocks, MOST_BLOCKS, sizeof *start->blocks, by_value);
    start->hero = number_of(self, routes->queue[0]);
    QUEST_EACH_THING(plate, sight, SWITCH) {
        if (plate->room == known->actor && (plate->blows & quest_blow_block) != 0) {
            self->plates[number_of(self, plate->cell)] = true;
            self->plate_count++;
        }
    }
}

quest_task quest_next_push(const quest_routes *routes, const quest_known_room *room) {
    const quest_room *area = &room->is;
    quest_task found = {.deed = IDLE};
    if (rp_max(area->to[0] - area->from[0], area->to[1] - area->from[1]) >= SIDE - 2 * RINGS) {
        return found;
    }
    search *self = rp_allocate(1, sizeof *self);
    self->has_hook = quest_has_tool(routes->sight, quest_tool_hook);
    self->count = 1;
    survey(self, routes, room);
    for (int i = 0; i < self->count; i++) {
        if (expand(self, i)) {
            found = self->states[i].first;
            break;
        }
    }
    free(self);
    return found;
}
