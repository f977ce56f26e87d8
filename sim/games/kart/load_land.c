// What a track's files leave unsaid: the lie of the land off the road, and what stands on it.
#include <reprise/level.h>
#include <stdlib.h>
#include <string.h>

#include "kart.h"

enum { VERGE = 2, FAR = 9, SMOOTHINGS = 24, CROWD_CELLS = 8 };

// The sea bed is so many units down, so many cells past the shore.
enum { SEA_DEPTH = 60, BEACH = 3, BEACH_SMOOTHINGS = 2 };

typedef struct land {
    int side, count; // of points
    rp_fixed *heights;
    uint8_t *steps; // from the road
} land;

static int neighbour(const land *map, int point, int side) {
    int column = rp_clamp(point % map->side + (side == 0) - (side == 1), 0, map->side - 1);
    int row = rp_clamp(point / map->side + (side == 2) - (side == 3), 0, map->side - 1);
    return row * map->side + column;
}

// Counts each point's steps from the road, and gives it the height of the road that is nearest.
static void spread(const land *map, const bool *off_track) {
    uint8_t *steps = map->steps;
    int *queue = rp_allocate((size_t)map->count + 1, sizeof *queue);
    int count = 0;
    for (int point = 0; point < map->count; point++) {
        steps[point] = off_track[point] ? FAR : 0;
        queue[count] = point;
        count += steps[point] == 0;
    }
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < 4; side++) {
            int next = neighbour(map, queue[i], side);
            if (steps[next] > steps[queue[i]] + 1) {
                steps[next] = (uint8_t)(steps[queue[i]] + 1);
                map->heights[next] = map->heights[steps[next] <= 2 * VERGE ? queue[i] : next];
                queue[count++] = next;
            }
        }
    }
    free(queue);
}

// The first step off the road is level with it, so that kerbs lie flat.
static void level_shoulders(const land *map) {
    for (int point = 0; point < map->count; point++) {
        int64_t sum = 0;
        int count = 0;
        for (int side = 0; map->steps[point] == 1 && side < 4; side++) {
            if (map->steps[neighbour(map, point, side)] == 0) {
                sum += map->heights[neighbour(map, point, side)];
                count++;
            }
        }
        map->heights[point] = count > 0 ? (rp_fixed)(sum / count) : map->heights[point];
    }
}

// Of the points that are more than some steps from the road.
static void smooth(const land *map, int beyond, int passes) {
    int side = map->side;
    for (int line = 0; line < passes * side; line++) {
        int row = line % side;
        int below = row > 0 ? -side : 0;
        int above = row < side - 1 ? side : 0;
        for (int column = 0, point = row * side; column < side; column++, point++) {
            rp_fixed *at = &map->heights[point];
            if (map->steps[point] > beyond) {
                *at = (at[column < side - 1] + at[-(column > 0)]) / 4 + (at[above] + at[below]) / 4;
            }
        }
    }
}

static void sink_shores(const land *map, const kart_race *race) {
    for (int point = 0; point < map->count; point++) {
        int out = map->steps[point] == FAR ? BEACH : map->steps[point] - race->shore;
        rp_fixed *height = &map->heights[point];
        *height +=
            (race->sea_level - RP_FIXED(SEA_DEPTH) - *height) / BEACH * rp_clamp(out, 0, BEACH);
    }
    smooth(map, race->shore, BEACH_SMOOTHINGS);
}

static rp_vec2 spot_of_point(const kart_track *track, int point) {
    int side = track->ground.points;
    return rp_terrain_point(&track->ground, point % side, point / side).xy;
}

// A hill or a hollow has its height out to half its radius. It leaves the road's shoulders alone.
static void mould(const land *map, const kart_track *track, const kart_feature *feature) {
    for (int point = 0; point < map->count; point++) {
        rp_vec2 at = spot_of_point(track, point);
        if (map->steps[point] > 1 && kart_is_near(feature, at)) {
            rp_fixed out = rp_vec2_length(kart_offset_from(feature, 0, at));
            rp_fixed share = rp_clamp(
                2 * (RP_ONE - rp_min(rp_div(out, feature->keys.radius), RP_ONE)), 0, RP_ONE);
            rp_fixed eased = rp_mul(rp_mul(share, share), 3 * RP_ONE - 2 * share);
            map->heights[point] += rp_mul(feature->keys.height - map->heights[point], eased);
        }
    }
}

// Nothing grows in the water, on a path or in the way of what moves.
static bool is_barren(const kart_track *track, int point) {
    rp_vec2 at = spot_of_point(track, point);
    for (int32_t i = 0; i < track->feature_count; i++) {
        const kart_feature *feature = &track->features[i];
        rp_vec2 whole = rp_vec2_sub(at, feature->keys.at);
        rp_fixed aside = kart_along(whole, (rp_vec2){-feature->way.y, feature->way.x});
        if (feature->keys.kind != kart_kind_land && kart_is_near(feature, at) &&
            (feature->keys.kind == kart_kind_sweeper ||
             rp_abs(aside) < feature->keys.radius + track->ground.cell)) {
            return true;
        }
    }
    return track->race.sea != 0 &&
           track->ground.heights[point] < track->race.sea_level + track->race.tide;
}

static uint8_t thing_at(const kart_track *track, int point, int steps) {
    uint32_t luck = kart_scatter(point);
    if (rp_vec2_shorter_than(
            rp_vec2_sub(spot_of_point(track, point), kart_gate_middle(track->gates)),
            CROWD_CELLS * track->ground.cell)) {
        bool pitched = steps == VERGE + 2 && (point + point / track->ground.points) % 3 == 0;
        return steps == VERGE ? KART_FAN : (uint8_t)(pitched * KART_TENT);
    }
    if (steps <= VERGE || luck % (steps <= 2 * VERGE ? 6 : 14) != 0) {
        return KART_NOTHING;
    }
    int kind = (luck / 64 % 8 >= 4) + (luck / 64 % 8 >= 6);
    return track->race.scenery[kind] != 0 ? (uint8_t)(KART_SCENERY + kind) : KART_NOTHING;
}

void kart_shape_land(rp_level_loader *level, kart_track *track) {
    land map = {track->ground.points, track->ground.points * track->ground.points};
    map.heights = rp_level_allocate(level, (size_t)map.count, sizeof *map.heights);
    map.steps = rp_allocate((size_t)map.count, sizeof *map.steps);
    memcpy(map.heights, track->ground.heights, (size_t)map.count * sizeof *map.heights);
    spread(&map, track->ground.off_track);
    level_shoulders(&map);
    smooth(&map, 1, SMOOTHINGS);
    if (track->race.shore > 0) {
        sink_shores(&map, &track->race);
    }
    for (int32_t i = 0; i < track->feature_count; i++) {
        if (track->features[i].keys.kind == kart_kind_land) {
            mould(&map, track, &track->features[i]);
        }
    }
    track->ground.heights = map.heights;
    for (int point = 0; point < map.count; point++) {
        if (map.steps[point] > 0) {
            uint8_t thing = thing_at(track, point, map.steps[point]);
            track->things[point] = thing != KART_NOTHING && !is_barren(track, point) ? thing : 0;
        }
    }
    free(map.steps);
}
