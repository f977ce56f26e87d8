// A tick of the grid's broad phase: move the boxes, file them, and visit every pair that meets.
#include <reprise/grid.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"
#include "swarm.h"

enum { MICROSECONDS = 20000 };

typedef struct field {
    swarm_box *boxes;
    rp_grid grid;
    uint32_t pairs; // of the last tick
} field;

static void count_pair(void *context, uint32_t a, uint32_t b) {
    (void)a;
    (void)b;
    ((field *)context)->pairs++;
}

static void tick(void *context, size_t count) {
    field *self = context;
    int32_t width = swarm_width(self->grid.capacity);
    for (size_t i = 0; i < count; i++) {
        rp_grid_clear(&self->grid);
        for (uint32_t id = 0; id < self->grid.capacity; id++) {
            swarm_box *box = &self->boxes[id];
            swarm_move(box, width);
            rp_bounds bounds = {{box->at[0] - box->half[0], box->at[1] - box->half[1]},
                                {box->at[0] + box->half[0], box->at[1] + box->half[1]}};
            rp_grid_add(&self->grid, bounds, id, 1);
        }
        rp_grid_build(&self->grid);
        self->pairs = 0;
        rp_grid_pairs(&self->grid, 1, 1, count_pair, self);
    }
}

static void try_every_pair(void *context, size_t count) {
    field *self = context;
    for (size_t i = 0; i < count; i++) {
        const rp_grid_box *boxes = self->grid.boxes;
        uint32_t pairs = 0;
        for (const rp_grid_box *a = boxes; a < boxes + self->grid.count; a++) {
            for (const rp_grid_box *b = boxes; b < a; b++) {
                pairs += (uint32_t)((a->bounds.min.x <= b->bounds.max.x) &
                                    (b->bounds.min.x <= a->bounds.max.x) &
                                    (a->bounds.min.y <= b->bounds.max.y) &
                                    (b->bounds.min.y <= a->bounds.max.y));
            }
        }
        self->pairs = pairs;
        rp_touch(self);
    }
}

void rp_bench_pairs(uint32_t boxes, bool mixed) {
    uint32_t *memory = rp_allocate(RP_GRID_WORDS(boxes), sizeof *memory);
    field swarm = {rp_allocate(boxes, sizeof *swarm.boxes), rp_grid_in(memory, boxes)};
    swarm_fill(swarm.boxes, boxes, mixed);
    rp_task grid = {tick, &swarm};
    rp_time_tasks(&grid, 1, MICROSECONDS);
    uint32_t pairs = swarm.pairs;
    rp_task brute_force = {try_every_pair, &swarm};
    rp_time_tasks(&brute_force, 1, MICROSECONDS / 10);
    printf("{\"tick\": %.0f, \"pairs\": %u, \"brute_force\": %.0f, \"brute_force_pairs\": %u}\n",
           grid.nanoseconds, (unsigned)pairs, brute_force.nanoseconds, (unsigned)swarm.pairs);
    free(swarm.boxes);
    free(memory);
}
