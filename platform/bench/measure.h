// Measuring the drawing of one replay.
#ifndef REPRISE_BENCH_MEASURE_H
#define REPRISE_BENCH_MEASURE_H

#include "app/window.h"
#include "stage/stage.h"

enum { BENCH_WIDTH = 640, BENCH_HEIGHT = 360 };

typedef struct bench {
    rp_window window;
    rp_stage_resources resources;
    const char *pictures; // a folder for a picture of each place that is timed, or NULL
} bench;

typedef struct figures {
    bool is_3d;
    long draw_calls, uploads;    // the most in a frame
    long allocations;            // in all frames but those that start a level
    double median_cpu, slow_cpu; // seconds a frame; slow is the 95th percentile
    double median_clock, slow_clock;
} figures;

// It takes the replay.
bool measure_run(const bench *on, rp_replay *replay, figures *found, rp_error *error);

#endif
