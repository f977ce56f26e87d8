// From the times of display frames to whole ticks, and the fraction of one to draw at.
#ifndef REPRISE_PLATFORM_PACER_H
#define REPRISE_PLATFORM_PACER_H

#include <stdbool.h>
#include <stdint.h>

// A frame that is later than this many ticks drops the rest: the game slows, and never races.
enum { RP_MOST_CATCH_UP_TICKS = 6 };

// It starts zeroed. Times are in seconds.
typedef struct rp_pacer {
    bool started;
    int64_t last_nanoseconds;
    int samples;   // that the period is the mean of
    double period; // of the display, as measured
    double owed;   // real time that has not yet been shown
    double ticks;  // the accumulator, below 1 between frames
} rp_pacer;

typedef struct rp_pace {
    int ticks;     // to step now
    float blend;   // from 0 to 1: how far to draw between the last two ticks
    float seconds; // that this frame stands for
} rp_pace;

rp_pace rp_pacer_advance(rp_pacer *pacer, int64_t nanoseconds);

#endif
