// The tiered search among a replay's volumes, beside an exact test of every pair.
#include <stdio.h>
#include <stdlib.h>

#include "bench.h"
#include "world/engine.h"

enum { MOMENTS = 48, MICROSECONDS = 100 };

typedef struct contest {
    rp_world *world;
    rp_actor *actors;
    rp_solid *solids;
    uint32_t volumes, tests, contacts; // of brute force
} contest;

static void search_in_tiers(void *context, size_t count) {
    rp_engine *engine = ENGINE(((contest *)context)->world);
    for (size_t i = 0; i < count; i++) {
        engine->volumes.tiers = (rp_tiers){0};
        rp_search_groups(&engine->world);
        engine->message_count = 0;
    }
}

static bool either_seeks(const rp_world *world, rp_actor first, rp_actor second) {
    const rp_volume *a = RP_GET(world, rp_volume, first);
    const rp_volume *b = RP_GET(world, rp_volume, second);
    return ((a->hits & b->layers) | (b->hits & a->layers)) != 0;
}

static void try_every_pair(void *context, size_t count) {
    contest *self = context;
    for (size_t i = 0; i < count; i++) {
        self->volumes = self->tests = self->contacts = 0;
        RP_EACH (actor, self->world, rp_volume) {
            uint32_t last = self->volumes++;
            self->actors[last] = actor;
            self->solids[last] = rp_volume_solid(self->world, actor);
            for (uint32_t other = 0; other < last; other++) {
                if (either_seeks(self->world, actor, self->actors[other])) {
                    self->tests++;
                    self->contacts += rp_solids_overlap(&self->solids[other], &self->solids[last]);
                }
            }
        }
    }
}

void rp_bench_tiers(const rp_replay *replay) {
    static const char *const names[] = {
        "tiers",   "brute_force", "volumes",  "group_boxes",       "spheres_to_boxes",
        "spheres", "exact_tests", "contacts", "brute_force_tests", "brute_force_contacts"};
    enum { FIGURES = sizeof names / sizeof *names };
    rp_playback playback = rp_playback_start(replay);
    size_t capacity = playback.world->capacity;
    contest both = {playback.world, rp_allocate(capacity, sizeof *both.actors),
                    rp_allocate(capacity, sizeof *both.solids)};
    double sums[FIGURES] = {0};
    for (int64_t i = 0; i < MOMENTS; i++) {
        while (playback.tick < (2 * i + 1) * replay->ticks / MOMENTS / 2) {
            rp_playback_step(&playback);
        }
        rp_task tasks[] = {{search_in_tiers, &both}, {try_every_pair, &both}};
        rp_time_tasks(tasks, 2, MICROSECONDS);
        const rp_tiers *tiers = rp_world_tiers(playback.world);
        double figures[FIGURES] = {tasks[0].nanoseconds, tasks[1].nanoseconds,    both.volumes,
                                   tiers->group_boxes,   tiers->spheres_to_boxes, tiers->spheres,
                                   tiers->volumes,       tiers->contacts,         both.tests,
                                   both.contacts};
        for (size_t figure = 0; figure < FIGURES; figure++) {
            sums[figure] += figures[figure];
        }
    }
    for (size_t figure = 0; figure < FIGURES; figure++) {
        printf("%s\"%s\": %.2f", figure == 0 ? "{" : ", ", names[figure], sums[figure] / MOMENTS);
    }
    printf("}\n");
    free(both.solids);
    free(both.actors);
    rp_playback_stop(&playback);
}
