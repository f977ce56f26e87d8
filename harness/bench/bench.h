// The parts of reprise-bench. Each prints its figures as one JSON object, for report.py to set
// beside their targets.
#ifndef REPRISE_HARNESS_BENCH_H
#define REPRISE_HARNESS_BENCH_H

#include <reprise/replay.h>

// timing.c

// Something to time. `work` does it `count` times over.
typedef struct rp_task {
    void (*work)(void *context, size_t count);
    void *context;
    double nanoseconds; // the result: the median processor time of doing it once
} rp_task;

enum { RP_MOST_TASKS = 8 };

// Times the tasks in turn, several times round, so that a slow spell of the machine falls on all
// alike. Each turn repeats its task until it has taken `least` microseconds.
void rp_time_tasks(rp_task *tasks, size_t count, int least);

// Keeps the compiler from dropping work on some memory, or hoisting it out of a loop.
static inline void rp_touch(const void *memory) {
    __asm__ volatile("" : : "r"(memory) : "memory");
}

// raw_hash.c: XXH3 as its header gives it, inlined, with the processor's baseline vectors.
typedef struct rp_bytes {
    void *data;
    size_t size;
} rp_bytes;
void rp_hash_raw(void *bytes, size_t count);

void rp_bench_replay(const rp_replay *replay);
void rp_bench_tiers(const rp_replay *replay);
void rp_bench_pairs(uint32_t boxes, bool mixed);
bool rp_bench_path(const char *map_path, const char *scenario_path, rp_error *error);

#endif
