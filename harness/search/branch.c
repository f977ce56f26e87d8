#include "branch.h"

#include <reprise/space.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ERROR = 12 * RP_STRIDE, DEGREES_A_STRIDE = 16 };

typedef struct rp_trace {
    struct rp_trace *before;
    int32_t users, count;
    rp_beat beats[];
} rp_trace;

void rp_branch_link(rp_branch *branch, const rp_branch *parent) {
    size_t size = (size_t)branch->move.count * sizeof(rp_beat);
    branch->trace = rp_allocate(1, sizeof(rp_trace) + size);
    *branch->trace = (rp_trace){parent->trace, 1, branch->move.count};
    memcpy(branch->trace->beats, branch->move.beats, size);
    if (parent->trace != NULL) {
        parent->trace->users++;
    }
}

void rp_branch_unlink(rp_branch *branch) {
    while (branch->trace != NULL && --branch->trace->users == 0) {
        rp_trace *before = branch->trace->before;
        free(branch->trace);
        branch->trace = before;
    }
    branch->trace = NULL;
}

void rp_branch_free(rp_branch *branch) {
    rp_branch_unlink(branch);
    rp_moment_free(&branch->moment);
}

void rp_branch_copy(rp_branch *to, const rp_branch *from) {
    rp_branch old = *to;
    *to = *from;
    to->moment =
        (rp_moment){rp_allocate(from->moment.size, 1), from->moment.size, from->moment.size};
    memcpy(to->moment.bytes, from->moment.bytes, from->moment.size);
    if (to->trace != NULL) {
        to->trace->users++;
    }
    rp_branch_free(&old);
}

void rp_branch_add_way(const rp_branch *branch, rp_beats *way) {
    for (const rp_trace *trace = branch->trace; trace != NULL; trace = trace->before) {
        rp_beats_add(way, trace->beats, (size_t)trace->count);
    }
    size_t end = way->count;
    for (const rp_trace *trace = branch->trace; trace != NULL; trace = trace->before) {
        end -= (size_t)trace->count;
        memcpy(way->items + end, trace->beats, (size_t)trace->count * sizeof(rp_beat));
    }
}

// Along the axes, which is near enough, and cannot overflow.
static int64_t distance(rp_vec3 a, rp_vec3 b) {
    return llabs((int64_t)a.x - b.x) + llabs((int64_t)a.y - b.y) + llabs((int64_t)a.z - b.z);
}

static int64_t farthest_moved(const rp_waypoint *before, const rp_waypoint *after) {
    int64_t most = 0;
    for (int player = 0; player < RP_MAX_PLAYERS; player++) {
        int64_t moved = distance(before->places[player], after->places[player]);
        most = moved > most ? moved : most;
    }
    return most;
}

static int compare_sizes(const void *a, const void *b) {
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

// Of those above zero.
static int64_t median(int64_t *sizes, size_t count, int64_t otherwise) {
    qsort(sizes, count, sizeof *sizes, compare_sizes);
    size_t first = 0;
    while (first < count && sizes[first] <= 0) {
        first++;
    }
    return first < count ? sizes[(first + count) / 2] : otherwise;
}

rp_yardstick rp_yardstick_of(const rp_leg *leg) {
    enum { REACH = 3600 }; // a short leg says little, so the ticks round it count too
    const rp_waypoint *first = rp_trail_at(leg->trail, leg->from - REACH);
    size_t count = (size_t)(rp_trail_at(leg->trail, leg->until + REACH) - first);
    int64_t *sizes = rp_allocate(count + 1, sizeof *sizes);
    rp_yardstick stick = {.score_offset = rp_trail_at(leg->trail, leg->from)->score -
                                          rp_waypoint_of(leg->play->world, 0).score};
    for (size_t i = 0; i < count; i++) {
        sizes[i] = farthest_moved(&first[i], &first[i + 1]);
    }
    stick.stride = median(sizes, count, RP_FIXED(16));
    for (size_t i = 0; i < count; i++) {
        sizes[i] = (int64_t)first[i + 1].score - first[i].score;
    }
    stick.points = (int32_t)median(sizes, count, 1);
    free(sizes);
    return stick;
}

static uint64_t mix(uint64_t sort, int64_t trait) {
    sort = (sort ^ (uint64_t)trait) * 0x9E3779B97F4A7C15U;
    return sort ^ sort >> 29;
}

void rp_branch_observe(rp_branch *branch, const rp_leg *leg, int64_t grain, bool timed) {
    rp_progress progress = rp_progress_of(leg->play->world);
    branch->point = rp_waypoint_of(leg->play->world, leg->play->tick);
    branch->measure = progress.measure;
    branch->worth = (int64_t)progress.measure * 1000 + rp_outlook_of(leg->play->world, progress);
    branch->worth = leg->status == RP_LOST ? -branch->worth : branch->worth;
    const int64_t traits[] = {progress.measure, progress.situation, branch->point.rotation >> 26,
                              branch->losses.count, timed ? branch->point.tick : 0};
    branch->sort = 0;
    for (size_t i = 0; i < sizeof traits / sizeof *traits; i++) {
        branch->sort = mix(branch->sort, traits[i]);
    }
    for (int player = 0; player < leg->play->setup.players; player++) {
        rp_vec3 at = branch->point.places[player];
        branch->sort = mix(mix(mix(branch->sort, at.x / grain), at.y / grain), at.z / grain);
    }
}

static int32_t in_strides(int64_t length, const rp_yardstick *sizes) {
    int64_t parts = length * RP_STRIDE / sizes->stride;
    return parts < MOST_ERROR ? (int32_t)parts : MOST_ERROR;
}

static int32_t turn_error(rp_angle a, rp_angle b) {
    return (int32_t)(llabs((int32_t)(a - b)) * 360 * RP_STRIDE / DEGREES_A_STRIDE >> 32);
}

// Where a player would be by the next waypoint, at the speed between these two.
static rp_vec3 ahead(const rp_waypoint *before, const rp_waypoint *now, int player) {
    int32_t taken = rp_max(now->tick - before->tick, 1);
    rp_vec3 way = rp_vec3_sub(now->places[player], before->places[player]);
    return rp_vec3_add(now->places[player], RP_VEC3(rp_mul_div(way.x, RP_WAYPOINT_TICKS, taken),
                                                    rp_mul_div(way.y, RP_WAYPOINT_TICKS, taken),
                                                    rp_mul_div(way.z, RP_WAYPOINT_TICKS, taken)));
}

void rp_branch_compare(rp_branch *branch, const rp_branch *parent, const rp_leg *leg,
                       const rp_yardstick *sizes, int leeway) {
    const rp_waypoint *old = rp_trail_at(leg->trail, branch->move.cursor);
    branch->error = 0;
    branch->strayed = 0;
    // At a milestone the old play may be in its next level.
    if (old->tick != branch->move.cursor || parent->move.cursor == leg->until ||
        rp_is_milestone(old - 1, old)) {
        return;
    }
    int32_t away = 0; // of the player who is farthest
    for (int player = 0; player < leg->play->setup.players; player++) {
        int32_t now =
            in_strides(distance(branch->point.places[player], old->places[player]), sizes);
        int32_t soon = in_strides(
            distance(ahead(&parent->point, &branch->point, player), ahead(old - 1, old, player)),
            sizes);
        branch->error += (2 * now + soon) / 3;
        away = rp_max(away, now);
    }
    int32_t turned = turn_error(branch->point.rotation, old->rotation) +
                     turn_error(branch->point.pitch, old->pitch);
    int64_t behind = (int64_t)old->score - sizes->score_offset - branch->point.score;
    behind = behind > 0 ? RP_STRIDE * behind / (behind + (int64_t)2 * sizes->points) : 0;
    branch->error += rp_min(turned, 3 * RP_STRIDE) + (int32_t)behind;
    branch->strayed = away > leeway * RP_STRIDE ? parent->strayed + 1 : 0;
}
