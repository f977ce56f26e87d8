// A waypoint is any of level=NAME, score=N and cleared=N that changed, and then a word of places:
// each player's step in quarters as x,y,z, with a / between players.
#include "replay/trail.h"

#include <reprise/actor.h>
#include <stdlib.h>
#include <string.h>

#include "replay/golden_file.h"

enum { QUARTER = RP_ONE / 4 };

static rp_fixed nearest_quarter(rp_fixed value) {
    return (rp_fixed)(((uint32_t)value + QUARTER / 2) & ~(uint32_t)(QUARTER - 1));
}

rp_waypoint rp_waypoint_of(const rp_world *world, int32_t tick) {
    static const char *const names[] = {"player", "player2", "player3", "player4"};
    rp_waypoint point = {tick, world->core->level, world->core->score, world->core->cleared};
    for (int player = 0; player < rp_players(world); player++) {
        const rp_transform *at = RP_FIND(world, rp_transform, rp_find(world, names[player]));
        if (at != NULL) {
            point.places[player] =
                (rp_vec3){{nearest_quarter(at->position.x), nearest_quarter(at->position.y),
                           nearest_quarter(at->position.z)}};
        }
    }
    return point;
}

void rp_trail_add(rp_trail_writer *writer, const rp_world *world, int32_t tick) {
    if (tick % RP_WAYPOINT_INTERVAL == 0) {
        writer->waiting[writer->count++] = rp_waypoint_of(world, tick);
    }
}

static void write_step(rp_buffer *out, rp_vec3 from, rp_vec3 to) {
    rp_buffer_printf(out, "%d,%d", to.x / QUARTER - from.x / QUARTER,
                     to.y / QUARTER - from.y / QUARTER);
    if (to.z != from.z) {
        rp_buffer_printf(out, ",%d", to.z / QUARTER - from.z / QUARTER);
    }
}

static void write_point(rp_buffer *out, const rp_world *world, const rp_waypoint *last,
                        const rp_waypoint *point) {
    if (point->level != last->level) {
        rp_buffer_printf(out, " level=%s", rp_text(world, point->level));
    }
    if (point->score != last->score) {
        rp_buffer_printf(out, " score=%d", (int)point->score);
    }
    if (point->cleared != last->cleared) {
        rp_buffer_printf(out, " cleared=%d", (int)point->cleared);
    }
    for (int player = 0; player < rp_players(world); player++) {
        rp_buffer_add(out, player == 0 ? " " : "/");
        write_step(out, last->places[player], point->places[player]);
    }
}

void rp_trail_write(rp_trail_writer *writer, const rp_world *world, rp_buffer *out) {
    if (writer->count == 0) {
        return;
    }
    rp_buffer_add(out, "trail");
    for (int i = 0; i < writer->count; i++) {
        write_point(out, world, &writer->written, &writer->waiting[i]);
        writer->written = writer->waiting[i];
    }
    rp_buffer_add(out, "\n");
    writer->count = 0;
}

static bool read_steps(char *word, rp_waypoint *point) {
    for (int player = 0, axis = 0; player < RP_MAX_PLAYERS && axis < 3; word++) {
        rp_vec3 *place = &point->places[player];
        rp_fixed *parts[] = {&place->x, &place->y, &place->z};
        *parts[axis] += (rp_fixed)((uint32_t)strtol(word, &word, 10) * QUARTER);
        if (*word != ',' && *word != '/') {
            return *word == '\0';
        }
        player += *word == '/';
        axis = *word == '/' ? 0 : axis + 1;
    }
    return false;
}

static bool read_value(const char *word, const char *value, rp_waypoint *point) {
    int32_t number = (int32_t)strtol(value, NULL, 10);
    if (rp_starts_with(word, "level=")) {
        point->level = rp_name_of(value);
    } else if (rp_starts_with(word, "score=")) {
        point->score = number;
    } else if (rp_starts_with(word, "cleared=")) {
        point->cleared = number;
    } else {
        return false;
    }
    return true;
}

rp_waypoint *rp_golden_trail(const rp_golden *golden, size_t *count) {
    rp_waypoint *points = NULL;
    rp_waypoint point = {0};
    bool ok = true;
    *count = 0;
    for (size_t i = 0; ok && i < golden->note_count; i++) {
        rp_strings words = rp_golden_words(&golden->notes[i], "trail");
        for (size_t at = 0; ok && at < words.count; at++) {
            const char *equals = strchr(words.items[at], '=');
            ok = equals != NULL ? read_value(words.items[at], equals + 1, &point)
                                : read_steps(words.items[at], &point);
            if (equals == NULL) {
                *RP_APPEND(points, *count) = point;
                point.tick += RP_WAYPOINT_INTERVAL;
            }
        }
        rp_strings_free(&words);
    }
    if (!ok) {
        free(points);
        *count = 0;
    }
    return ok ? points : NULL;
}
