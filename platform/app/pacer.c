// A display shows its frames evenly, but the clock is read at uneven moments within them. So each
// frame advances by the display's measured period, with a small pull toward the real time. Only a
// gap that is too large to be jitter, such as a dropped frame, is made up at once.
#include "app/pacer.h"

#include <math.h>
#include <reprise/fixed.h>

enum { MOST_SAMPLES = 50 };
#define PULL 0.04
#define LEAST_JITTER_SECONDS 0.006
#define JITTER_PERIODS 0.75

// After a stall this long, such as a suspend, there is nothing to catch up with.
#define STALL_SECONDS 0.5

// The first frames count for more, so that a display of any rate is known at once.
static void measure(rp_pacer *pacer, double elapsed) {
    // One slow frame says little of the display, so it moves the estimate only so far.
    double sample = fmin(elapsed, 2 * pacer->period + LEAST_JITTER_SECONDS);
    pacer->samples = rp_min(pacer->samples + 1, MOST_SAMPLES);
    pacer->period += (sample - pacer->period) / pacer->samples;
}

static double smooth(rp_pacer *pacer, double elapsed) {
    measure(pacer, elapsed);
    pacer->owed += elapsed;
    double error = pacer->owed - pacer->period;
    bool jitter = fabs(error) < fmax(pacer->period * JITTER_PERIODS, LEAST_JITTER_SECONDS);
    double shown = fmax(jitter ? pacer->period + error * PULL : pacer->owed, 0);
    pacer->owed -= shown;
    return shown;
}

rp_pace rp_pacer_advance(rp_pacer *pacer, int64_t nanoseconds) {
    double elapsed = (double)(nanoseconds - pacer->last_nanoseconds) / 1e9;
    pacer->last_nanoseconds = nanoseconds;
    if (!pacer->started) {
        *pacer = (rp_pacer){true, nanoseconds, .period = 1.0 / RP_TICKS_PER_SECOND};
        return (rp_pace){0};
    }
    double seconds =
        elapsed < 0 || elapsed > STALL_SECONDS ? pacer->period : smooth(pacer, elapsed);
    double due = pacer->ticks + seconds * RP_TICKS_PER_SECOND;
    pacer->ticks = due - floor(due);
    return (rp_pace){(int)fmin(floor(due), RP_MOST_CATCH_UP_TICKS), (float)pacer->ticks,
                     (float)seconds};
}
