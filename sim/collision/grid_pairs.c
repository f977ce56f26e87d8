// The pairs of a grid. Boxes of one tier fit in its cells, so two that meet are in the same or
// neighbouring ones, and one sweep through the buckets finds each such pair once. Each box then
// asks the tiers before its own, and what was found is put in order.
#include <string.h>

#include "collision/cells.h"

// Suspects are listed RUN at a time, whatever their number, which spares a branch that a processor
// could not guess.
enum { PAIRS_A_BOX = 2, BATCH = 256, RUN = 4 };

typedef uint32_t run __attribute__((vector_size(RUN * sizeof(uint32_t))));

typedef struct pair {
    uint32_t a, b;
} pair;

typedef struct sweep {
    const rp_grid *grid;
    pair *pairs; // of positions in `boxes`
    uint32_t count, room;
    bool overflowed;
} sweep;

typedef struct batch {
    uint32_t a[BATCH + RUN], b[BATCH + RUN]; // positions in `sorted`
} batch;

static void keep(sweep *self, pair found) {
    self->overflowed |= self->count == self->room;
    if (!self->overflowed) {
        self->pairs[self->count++] = found;
    }
}

static void test_suspects(sweep *self, batch *suspects, uint32_t count) {
    const rp_grid_box *sorted = self->grid->sorted;
    for (uint32_t i = 0; i < count; i++) {
        const rp_grid_box *a = &sorted[suspects->a[i]];
        const rp_grid_box *b = &sorted[suspects->b[i]];
        if (rp_bounds_meet(&a->bounds, &b->bounds)) {
            keep(self, (pair){a->id, b->id});
        }
    }
}

// Pairs a box with those from `from` to `to`, and returns the batch's new count.
static inline uint32_t suspect(sweep *self, batch *suspects, uint32_t count, uint32_t box,
                               uint32_t from, uint32_t to) {
    do {
        if (count > BATCH) {
            test_suspects(self, suspects, count);
            count = 0;
        }
        run boxes = (run){0} + box;
        run others = (run){0, 1, 2, 3} + from;
        memcpy(suspects->a + count, &boxes, sizeof boxes);
        memcpy(suspects->b + count, &others, sizeof others);
        count += to - from < RUN ? to - from : RUN;
        from += RUN;
    } while (from < to);
    return count;
}

// The same for the boxes from `from` to the end of a bucket, which may be round the table's end.
static inline uint32_t suspect_up_to(sweep *self, batch *suspects, uint32_t count, uint32_t box,
                                     uint32_t from, const rp_grid_tier *tier, uint32_t bucket) {
    if (bucket > tier->mask) {
        count = suspect(self, suspects, count, box, from, tier->starts[tier->mask + 1]);
        from = tier->starts[0];
    }
    return suspect(self, suspects, count, box, from, tier->starts[(bucket & tier->mask) + 1]);
}

// Each box looks at the rest of its cell, the next cell, and the three below.
static void sweep_tier(sweep *self, rp_grid_tier tier) {
    batch suspects = {0};
    uint32_t count = 0;
    uint32_t end = tier.starts[tier.mask + 1];
    for (uint32_t box = tier.starts[0]; box < end && !self->overflowed; box++) {
        if (tier.mask == 0) {
            count = suspect(self, &suspects, count, box, box + 1, end);
            continue;
        }
        uint32_t bucket = rp_bucket_of(&tier, &self->grid->sorted[box].bounds);
        uint32_t below = (bucket + tier.stride - 1) & tier.mask;
        count = suspect_up_to(self, &suspects, count, box, box + 1, &tier, bucket + 1);
        count = suspect_up_to(self, &suspects, count, box, tier.starts[below], &tier, below + 2);
    }
    test_suspects(self, &suspects, count);
}

static void ask_earlier_tiers(sweep *self, const rp_grid_tier *tier, uint32_t *found) {
    const rp_grid *grid = self->grid;
    for (uint32_t at = tier->starts[0]; at < tier->starts[tier->mask + 1] && !self->overflowed;
         at++) {
        rp_wanted_box wanted = {grid->sorted[at].bounds, RP_ALL_LAYERS};
        uint32_t *end = found;
        for (const rp_grid_tier *earlier = grid->tiers; earlier < tier; earlier++) {
            end = rp_query_tier(grid, earlier, wanted, end);
        }
        for (const uint32_t *other = found; other < end; other++) {
            keep(self, (pair){grid->sorted[at].id, *other});
        }
    }
}

typedef struct roles {
    uint32_t a_layers, b_layers;
} roles;

static bool fits(const rp_grid *grid, roles wanted, uint32_t a, uint32_t b) {
    return (grid->boxes[a].layers & wanted.a_layers) != 0 &&
           (grid->boxes[b].layers & wanted.b_layers) != 0;
}

// Keeps the pairs that fit, each the way round that it is visited.
static void give_roles(sweep *self, roles wanted) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < self->count; i++) {
        pair found = self->pairs[i];
        uint32_t early = found.a < found.b ? found.a : found.b;
        uint32_t late = found.a ^ found.b ^ early;
        bool forward = fits(self->grid, wanted, early, late);
        self->pairs[kept] = forward ? (pair){early, late} : (pair){late, early};
        kept += forward || fits(self->grid, wanted, late, early);
    }
    self->count = kept;
}

// A stable counting sort by one byte of `a`, or of `b`.
static void sort_by_byte(const pair *from, pair *to, uint32_t count, bool of_a, uint32_t shift) {
    uint32_t starts[256] = {0};
    for (uint32_t i = 0; i < count; i++) {
        starts[(of_a ? from[i].a : from[i].b) >> shift & 255]++;
    }
    for (uint32_t byte = 0, start = 0; byte < 256; byte++) {
        start += starts[byte];
        starts[byte] = start - starts[byte];
    }
    for (uint32_t i = 0; i < count; i++) {
        to[starts[(of_a ? from[i].a : from[i].b) >> shift & 255]++] = from[i];
    }
}

static const pair *sort_pairs(pair *pairs, pair *spare, uint32_t count, uint32_t boxes) {
    for (int of_a = 0; of_a <= 1; of_a++) {
        for (uint32_t shift = 0; shift < 32 && boxes >> shift != 0; shift += 8) {
            sort_by_byte(pairs, spare, count, of_a, shift);
            pair *sorted = spare;
            spare = pairs;
            pairs = sorted;
        }
    }
    return pairs;
}

// A query for each box needs no room for pairs, nor a built grid.
static void visit_box_by_box(rp_grid *grid, roles wanted, rp_pair_visitor *visit, void *context) {
    uint32_t *found = grid->scratch;
    for (uint32_t a = 0; a < grid->count; a++) {
        if ((grid->boxes[a].layers & wanted.a_layers) == 0) {
            continue;
        }
        uint32_t count =
            rp_find_positions(grid, (rp_wanted_box){grid->boxes[a].bounds, wanted.b_layers}, found);
        for (uint32_t i = 0; i < count; i++) {
            if (found[i] > a || !fits(grid, wanted, found[i], a)) {
                visit(context, grid->boxes[a].id, grid->boxes[found[i]].id);
            }
        }
    }
}

_Static_assert(RP_SCRATCH_A_BOX > 4 * PAIRS_A_BOX, "a query's room, and the pairs' twice over");

void rp_grid_pairs(rp_grid *grid, uint32_t a_layers, uint32_t b_layers, rp_pair_visitor *visit,
                   void *context) {
    roles wanted = {a_layers, b_layers};
    sweep self = {grid, (pair *)(grid->scratch + grid->capacity), 0, grid->count * PAIRS_A_BOX};
    for (const rp_grid_tier *tier = grid->tiers; tier < grid->tiers + grid->tier_count; tier++) {
        sweep_tier(&self, *tier);
        if (tier > grid->tiers) {
            ask_earlier_tiers(&self, tier, grid->scratch);
        }
    }
    if (grid->tier_count == 0 || self.overflowed) {
        visit_box_by_box(grid, wanted, visit, context);
        return;
    }
    give_roles(&self, wanted);
    const pair *pairs = sort_pairs(self.pairs, self.pairs + self.room, self.count, grid->count);
    for (uint32_t i = 0; i < self.count; i++) {
        visit(context, grid->boxes[pairs[i].a].id, grid->boxes[pairs[i].b].id);
    }
}
