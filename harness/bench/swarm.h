// Boxes that drift about a square and bounce off its sides, in Q16.16. The grid and Bullet are
// given the same ones, so this is C and C++ alike. The square grows with their number, so each
// meets as many others however many there are.
#ifndef REPRISE_HARNESS_SWARM_H
#define REPRISE_HARNESS_SWARM_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

enum { SWARM_ONE = 65536, SWARM_SPACING = 32, SWARM_SIDE = 8, SWARM_TOP_SPEED = 2 };

typedef struct swarm_box {
    int32_t at[2], half[2], speed[2];
} swarm_box;

static inline int32_t swarm_width(uint32_t count) {
    return (int32_t)(sqrt(count) * SWARM_SPACING) * SWARM_ONE;
}

static inline int32_t swarm_roll(uint64_t *random, int32_t below) {
    *random = *random * 6364136223846793005U + 1442695040888963407U;
    return (int32_t)((*random >> 32) * (uint64_t)below >> 32);
}

// Mixed boxes are from half the usual side to twice it, and one in 50 is eight times that.
static inline void swarm_fill(swarm_box *boxes, uint32_t count, bool mixed) {
    uint64_t random = 1;
    for (uint32_t i = 0; i < count; i++) {
        int32_t half = SWARM_SIDE * SWARM_ONE / 2;
        for (int axis = 0; axis < 2; axis++) {
            int32_t varied = (half / 2 + swarm_roll(&random, half * 3 / 2)) * (i % 50 == 0 ? 8 : 1);
            boxes[i].half[axis] = mixed ? varied : half;
            boxes[i].at[axis] = swarm_roll(&random, swarm_width(count));
            boxes[i].speed[axis] =
                swarm_roll(&random, 2 * SWARM_TOP_SPEED * SWARM_ONE) - SWARM_TOP_SPEED * SWARM_ONE;
        }
    }
}

static inline void swarm_move(swarm_box *box, int32_t width) {
    for (int axis = 0; axis < 2; axis++) {
        box->at[axis] += box->speed[axis];
        if (box->at[axis] < 0 || box->at[axis] > width) {
            box->speed[axis] = -box->speed[axis];
        }
    }
}

#endif
