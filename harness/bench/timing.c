#include <stdlib.h>
#include <time.h>

#include "bench.h"

enum { ROUNDS = 7 };

static double microseconds_of(const rp_task *task, size_t count) {
    clock_t start = clock();
    task->work(task->context, count);
    return (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC;
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void rp_time_tasks(rp_task *tasks, size_t count, int least) {
    size_t repeats[RP_MOST_TASKS];
    double times[RP_MOST_TASKS][ROUNDS];
    for (size_t i = 0; i < count; i++) {
        for (repeats[i] = 1; microseconds_of(&tasks[i], repeats[i]) < least;) {
            repeats[i] *= 2;
        }
    }
    for (size_t round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < count; i++) {
            times[i][round] = microseconds_of(&tasks[i], repeats[i]) * 1000 / (double)repeats[i];
        }
    }
    for (size_t i = 0; i < count; i++) {
        qsort(times[i], ROUNDS, sizeof *times[i], compare);
        tasks[i].nanoseconds = times[i][ROUNDS / 2];
    }
}
