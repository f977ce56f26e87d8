#include <reprise/path.h>
#include <string.h>

#include "world/engine.h"

// Their ratio is the root of 2 to seven digits, and the longest path of the largest grid fits 32
// bits.
enum { STRAIGHT = 2378, DIAGONAL = 3363 };

// The straight steps come first.
static const rp_cell directions[] = {{0, -1},  {-1, 0}, {0, 1}, {1, 0},
                                     {-1, -1}, {-1, 1}, {1, 1}, {1, -1}};

enum { CLOSED = -1 };

// A node belongs to this search only if it has its stamp, so nothing is cleared between searches.
typedef struct node {
    uint32_t stamp, cost;
    int32_t heap_at;  // or CLOSED
    uint32_t came_by; // a direction
} node;

// The key is the estimate of the whole path, and then of what is left.
typedef struct entry {
    uint64_t key;
    int32_t cell;
} entry;

typedef struct scratch_head {
    uint32_t stamp;
    uint32_t cells; // the most of any search so far
} scratch_head;

// Nodes and heap entries alternate, so that one block serves grids of any smaller size.
typedef struct slot {
    node node;
    entry entry;
} slot;

typedef struct search {
    const rp_path_grid *grid;
    slot *slots;
    uint32_t stamp;
    int32_t heap_size;
    rp_cell goal;
} search;

size_t rp_path_scratch_size(size_t cells) {
    return sizeof(scratch_head) + cells * sizeof(slot);
}

// No branch, since a processor could not guess it. No key is so large that this overflows.
static bool comes_before(entry a, entry b) {
    return a.key < b.key + (a.cell < b.cell);
}

static void put(search *self, int32_t at, entry item) {
    self->slots[at].entry = item;
    self->slots[item.cell].node.heap_at = at;
}

static void sift_up(search *self, int32_t at, entry item) {
    for (; at > 0 && comes_before(item, self->slots[(at - 1) / 2].entry); at = (at - 1) / 2) {
        put(self, at, self->slots[(at - 1) / 2].entry);
    }
    put(self, at, item);
}

static int32_t take_least(search *self) {
    int32_t least = self->slots[0].entry.cell;
    entry last = self->slots[--self->heap_size].entry;
    int32_t at = 0;
    for (int32_t child = 1; child < self->heap_size; at = child, child = 2 * child + 1) {
        child += child + 1 < self->heap_size &&
                 comes_before(self->slots[child + 1].entry, self->slots[child].entry);
        if (!comes_before(self->slots[child].entry, last)) {
            break;
        }
        put(self, at, self->slots[child].entry);
    }
    put(self, at, last);
    self->slots[least].node.heap_at = CLOSED;
    return least;
}

// The cost with nothing in the way, which is at least the straight line and never too much.
static uint32_t estimate(const search *self, rp_cell from) {
    uint32_t across = (uint32_t)rp_abs(from.x - self->goal.x);
    uint32_t down = (uint32_t)rp_abs(from.y - self->goal.y);
    uint32_t shared = self->grid->diagonals ? (uint32_t)rp_min((int32_t)across, (int32_t)down) : 0;
    return (across + down - 2 * shared) * STRAIGHT + shared * DIAGONAL;
}

static inline void reach(search *self, rp_cell cell, uint32_t cost, uint32_t direction) {
    int32_t index = cell.y * self->grid->columns + cell.x;
    node *found = &self->slots[index].node;
    bool fresh = found->stamp != self->stamp;
    if (fresh || (found->heap_at != CLOSED && cost < found->cost)) {
        uint32_t left = estimate(self, cell);
        *found = (node){self->stamp, cost, fresh ? self->heap_size++ : found->heap_at, direction};
        sift_up(self, found->heap_at, (entry){(uint64_t)(cost + left) << 32 | left, index});
    }
}

static bool is_inside(const rp_path_grid *grid, rp_cell cell) {
    return (uint32_t)cell.x < (uint32_t)grid->columns && (uint32_t)cell.y < (uint32_t)grid->rows;
}

static void expand(search *self, rp_cell cell, uint32_t cost) {
    const rp_path_grid *grid = self->grid;
    bool open[4];
    for (uint32_t i = 0; i < 4; i++) {
        rp_cell next = {cell.x + directions[i].x, cell.y + directions[i].y};
        open[i] = is_inside(grid, next) && grid->is_open(grid->context, next);
        if (open[i]) {
            reach(self, next, cost + STRAIGHT, i);
        }
    }
    // Diagonal 4 + i lies between the straight steps i and i + 1.
    for (uint32_t i = 0; grid->diagonals && i < 4; i++) {
        rp_cell next = {cell.x + directions[4 + i].x, cell.y + directions[4 + i].y};
        if (open[i] && open[(i + 1) % 4] && grid->is_open(grid->context, next)) {
            reach(self, next, cost + DIAGONAL, 4 + i);
        }
    }
}

static uint32_t step_back(const search *self, rp_cell *cell) {
    uint32_t direction = self->slots[cell->y * self->grid->columns + cell->x].node.came_by;
    *cell = (rp_cell){cell->x - directions[direction].x, cell->y - directions[direction].y};
    return direction;
}

static void trace(const search *self, rp_cell from, rp_route *route, rp_cell *steps, int32_t most) {
    for (rp_cell cell = self->goal; !rp_same_cell(cell, from);) {
        ++*(step_back(self, &cell) < 4 ? &route->straights : &route->diagonals);
    }
    rp_cell cell = self->goal;
    for (int32_t at = route->straights + route->diagonals - 1; most > 0 && at >= 0; at--) {
        if (at < most) {
            steps[at] = cell;
        }
        step_back(self, &cell);
    }
}

static uint32_t next_stamp(scratch_head *head, uint32_t cells) {
    head->cells = cells > head->cells ? cells : head->cells;
    if (++head->stamp == 0) {
        memset(head + 1, 0, head->cells * sizeof(slot));
        head->stamp = 1;
    }
    return head->stamp;
}

rp_route rp_find_path(const rp_path_grid *grid, void *scratch, rp_cell from, rp_cell to,
                      rp_cell *steps, int32_t most) {
    rp_route route = {0};
    if (!is_inside(grid, from) || !is_inside(grid, to) || !grid->is_open(grid->context, to)) {
        return route;
    }
    scratch_head *head = scratch;
    search self = {grid, (slot *)(head + 1),
                   next_stamp(head, (uint32_t)(grid->columns * grid->rows)), 0, to};
    reach(&self, from, 0, 0);
    while (self.heap_size > 0 && !route.found) {
        int32_t index = take_least(&self);
        rp_cell cell = {index % grid->columns, index / grid->columns};
        route.searched++;
        route.found = rp_same_cell(cell, to);
        if (!route.found) {
            expand(&self, cell, self.slots[index].node.cost);
        }
    }
    if (route.found) {
        trace(&self, from, &route, steps, most);
    }
    return route;
}

static bool is_passable(const void *world, rp_cell cell) {
    return !rp_tile_at(world, cell)->solid;
}

rp_route rp_map_find_path(rp_world *world, bool diagonals, rp_cell from, rp_cell to, rp_cell *steps,
                          int32_t most) {
    if (ENGINE(world)->path_scratch == NULL) {
        rp_raise_fault(world, "the game looked for a path without setting finds_paths", "");
        return (rp_route){0};
    }
    rp_path_grid grid = {world->map->columns, world->map->rows, diagonals, is_passable, world};
    return rp_find_path(&grid, ENGINE(world)->path_scratch, from, to, steps, most);
}
