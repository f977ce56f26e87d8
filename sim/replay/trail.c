// Writes and reads a golden's `trail` lines, which docs/formats.md describes. Places are steps from
// the waypoint before, since those take few digits.
#include "replay/trail.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "replay/golden_file.h"

typedef struct part {
    const char *name;
    size_t offset;
    int dropped_bits;
} part;

static const part counts[] = {{"tick=", offsetof(rp_waypoint, tick)},
                              {"score=", offsetof(rp_waypoint, score)},
                              {"cleared=", offsetof(rp_waypoint, cleared)},
                              {"status=", offsetof(rp_waypoint, status)},
                              {"failures=", offsetof(rp_waypoint, failures)}};
static const part steps[] = {{"x", offsetof(rp_waypoint, places[0].x), 14},
                             {"y", offsetof(rp_waypoint, places[0].y), 14},
                             {"z", offsetof(rp_waypoint, places[0].z), 14},
                             {"rotation", offsetof(rp_waypoint, rotation), 20},
                             {"pitch", offsetof(rp_waypoint, pitch), 20}};
enum { COUNTS = sizeof counts / sizeof *counts, STEPS = sizeof steps / sizeof *steps, AXES = 3 };

static uint32_t *word_of(rp_waypoint *point, const part *which) {
    return (uint32_t *)((char *)point + which->offset);
}

static uint32_t *players_word(rp_waypoint *point, int player, const part *step) {
    return (uint32_t *)((char *)point + step->offset + (size_t)player * sizeof(rp_vec3));
}

static const part *end_of_steps(int player) {
    return steps + (player == 0 ? STEPS : AXES);
}

static int32_t next_usual_tick(int32_t tick) {
    return tick - tick % RP_WAYPOINT_TICKS + RP_WAYPOINT_TICKS;
}

void rp_trail_add(rp_trail_writer *writer, const rp_world *world, int32_t tick) {
    writer->added = rp_track(&writer->tracker, world, tick);
    if (writer->added) {
        writer->waiting[writer->count++] = writer->tracker.now;
    }
}

void rp_trail_add_last(rp_trail_writer *writer) {
    if (!writer->added) {
        writer->waiting[writer->count++] = writer->tracker.now;
    }
}

// False if the player has not moved.
static bool write_steps(rp_buffer *out, rp_waypoint *last, rp_waypoint *point, int player) {
    size_t end = out->size;
    bool moved = false;
    for (const part *step = steps; step < end_of_steps(player); step++) {
        int32_t grain = 1 << step->dropped_bits;
        uint32_t *known = players_word(last, player, step);
        uint32_t rounded = *players_word(point, player, step) - *known + (uint32_t)grain / 2;
        int32_t change = (int32_t)(rounded & ~(uint32_t)(grain - 1));
        *known += (uint32_t)change;
        rp_buffer_printf(out, "%s%d", step == steps ? "" : ",", (int)(change / grain));
        moved = moved || change != 0;
        end = change != 0 || step == steps ? out->size : end;
    }
    rp_buffer_truncate(out, end);
    return moved;
}

// Brings `last` to what a reader will have.
static void write_point(rp_buffer *out, rp_waypoint *last, rp_waypoint *point) {
    for (const part *count = counts; count < counts + COUNTS; count++) {
        if (*word_of(last, count) != *word_of(point, count)) {
            *word_of(last, count) = *word_of(point, count);
            rp_buffer_printf(out, " %s%d", count->name, (int)*word_of(point, count));
        }
    }
    size_t end = out->size;
    for (int player = 0; player < RP_MAX_PLAYERS; player++) {
        rp_buffer_add(out, player == 0 ? " " : "/");
        end = write_steps(out, last, point, player) || player == 0 ? out->size : end;
    }
    rp_buffer_truncate(out, end);
    last->tick = next_usual_tick(last->tick);
}

void rp_trail_write(rp_trail_writer *writer, rp_buffer *out) {
    if (writer->count == 0) {
        return;
    }
    rp_buffer_add(out, "trail");
    for (int i = 0; i < writer->count; i++) {
        write_point(out, &writer->written, &writer->waiting[i]);
    }
    rp_buffer_add(out, "\n");
    writer->count = 0;
}

static bool read_steps(char *word, rp_waypoint *point) {
    for (int player = 0; player < RP_MAX_PLAYERS; player++, word++) {
        for (const part *step = steps;; step++, word++) {
            *players_word(point, player, step) += (uint32_t)strtol(word, &word, 10)
                                                  << step->dropped_bits;
            if (*word != ',' || step + 1 == end_of_steps(player)) {
                break;
            }
        }
        if (*word != '/') {
            return *word == '\0';
        }
    }
    return false;
}

static bool read_count(const char *word, rp_waypoint *point) {
    for (const part *count = counts; count < counts + COUNTS; count++) {
        if (rp_starts_with(word, count->name)) {
            char *end = NULL;
            *word_of(point, count) = (uint32_t)strtol(word + strlen(count->name), &end, 10);
            return *end == '\0';
        }
    }
    return false;
}

static bool add_point(rp_trail *trail, rp_waypoint *point) {
    int32_t last = trail->count > 0 ? trail->points[trail->count - 1].tick : -1;
    if (point->tick <= last || point->tick > (last < 0 ? 0 : next_usual_tick(last))) {
        return false;
    }
    *RP_APPEND(trail->points, trail->count) = *point;
    point->tick = next_usual_tick(point->tick);
    return rp_is_within(point->status, RP_PLAYING, RP_LOST);
}

rp_trail rp_golden_trail(const rp_golden *golden) {
    rp_trail trail = {0};
    rp_waypoint point = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < golden->note_count; i++) {
        rp_strings words = rp_golden_words(&golden->notes[i], "trail");
        for (size_t at = 0; ok && at < words.count; at++) {
            char *word = words.items[at];
            ok = strchr(word, '=') != NULL ? read_count(word, &point)
                                           : read_steps(word, &point) && add_point(&trail, &point);
        }
        rp_strings_free(&words);
    }
    if (!ok) {
        free(trail.points);
    }
    return ok ? trail : (rp_trail){0};
}
