// What a track's files leave unsaid: the lie of the land off the road, and what stands on it.
#include <reprise/level.h>
#include <string.h>

#include "kart.h"

enum { POINTS = KART_SIDE * KART_SIDE, VERGE = 2, FAR = 9, SMOOTHINGS = 24, CROWD_CELLS = 8 };

static int neighbour(int point, int side) {
    int column = rp_clamp(point % KART_SIDE + (side == 0) - (side == 1), 0, KART_SIDE - 1);
    int row = rp_clamp(point / KART_SIDE + (side == 2) - (side == 3), 0, KART_SIDE - 1);
    return row * KART_SIDE + column;
}

// Counts each point's steps from the road, and gives it the height of the road that is nearest.
static void spread(const rp_terrain *ground, uint8_t *steps, rp_fixed *heights) {
    uint16_t queue[POINTS + 1];
    int count = 0;
    for (int point = 0; point < POINTS; point++) {
        steps[point] = ground->off_track[point] ? FAR : 0;
        queue[count] = (uint16_t)point;
        count += steps[point] == 0;
    }
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < 4; side++) {
            int next = neighbour(queue[i], side);
            if (steps[next] > steps[queue[i]] + 1) {
                steps[next] = (uint8_t)(steps[queue[i]] + 1);
                heights[next] = steps[next] <= 2 * VERGE ? heights[queue[i]] : heights[next];
                queue[count++] = (uint16_t)next;
            }
        }
    }
}

// The first step off the road is level with it, so that kerbs lie flat.
static void level_shoulders(const uint8_t *steps, rp_fixed *heights) {
    for (int point = 0; point < POINTS; point++) {
        int64_t sum = 0;
        int count = 0;
        for (int side = 0; steps[point] == 1 && side < 4; side++) {
            if (steps[neighbour(point, side)] == 0) {
                sum += heights[neighbour(point, side)];
                count++;
            }
        }
        heights[point] = count > 0 ? (rp_fixed)(sum / count) : heights[point];
    }
}

static void smooth(const uint8_t *steps, rp_fixed *heights) {
    for (int point = 0; point < POINTS; point++) {
        if (steps[point] > 1) {
            heights[point] = (heights[neighbour(point, 0)] + heights[neighbour(point, 1)]) / 4 +
                             (heights[neighbour(point, 2)] + heights[neighbour(point, 3)]) / 4;
        }
    }
}

static uint8_t thing_at(const kart_track *track, int point, int steps) {
    rp_vec2 at = rp_terrain_point(&track->ground, point % KART_SIDE, point / KART_SIDE).xy;
    uint32_t luck = kart_scatter(point);
    if (rp_vec2_shorter_than(rp_vec2_sub(at, kart_gate_middle(track->gates)),
                             CROWD_CELLS * track->ground.cell)) {
        bool pitched = steps == VERGE + 2 && (point + point / KART_SIDE) % 3 == 0;
        return steps == VERGE ? KART_FAN : (uint8_t)(pitched * KART_TENT);
    }
    if (steps <= VERGE || luck % (steps <= 2 * VERGE ? 6 : 14) != 0) {
        return KART_NOTHING;
    }
    int kind = (luck / 64 % 8 >= 4) + (luck / 64 % 8 >= 6);
    return track->race.scenery[kind] != 0 ? (uint8_t)(KART_SCENERY + kind) : KART_NOTHING;
}

void kart_shape_land(rp_level_loader *level, kart_track *track) {
    uint8_t steps[POINTS];
    rp_fixed *heights = rp_level_allocate(level, POINTS, sizeof *heights);
    memcpy(heights, track->ground.heights, POINTS * sizeof *heights);
    spread(&track->ground, steps, heights);
    level_shoulders(steps, heights);
    for (int pass = 0; pass < SMOOTHINGS; pass++) {
        smooth(steps, heights);
    }
    track->ground.heights = heights;
    for (int point = 0; point < POINTS; point++) {
        if (steps[point] > 0) {
            track->things[point] = thing_at(track, point, steps[point]);
        }
    }
}
