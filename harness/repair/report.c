// How far a mended play is from the old one, or where the search got stuck.
#include <reprise/space.h>
#include <stdlib.h>
#include <string.h>

#include "mend.h"

static void add_place(rp_buffer *out, rp_vec3 place) {
    rp_buffer_printf(out, "x %d, y %d", (int)rp_floor(place.x), (int)rp_floor(place.y));
    if (rp_floor(place.z) != 0) {
        rp_buffer_printf(out, ", z %d", (int)rp_floor(place.z));
    }
}

static void describe_inputs(const rp_mending *mending, rp_strings *lines) {
    const rp_replay *old = mending->replay;
    const rp_beats *way = &mending->way;
    int32_t changed = 0;
    int32_t kept = 0;
    int32_t first = 0;
    for (size_t i = 0; i < way->count; i++) {
        const rp_beat *beat = &way->items[i];
        bool is_new = i > 0 && beat->origin == way->items[i - 1].origin;
        bool same = !is_new && memcmp(&beat->frame, &rp_replay_span(old, beat->origin)->frame,
                                      sizeof(rp_frame)) == 0;
        kept += !is_new;
        changed += !is_new && !same;
        first += same && first == (int32_t)i && beat->origin == first + 1;
    }
    rp_note(lines, (rp_place){0},
            "inputs: of %d ticks, %d changed, %d dropped and %d added, from tick %d on",
            (int)old->ticks, (int)changed, (int)(old->ticks - kept),
            (int)((int32_t)way->count - kept), (int)first + 1);
}

// In whole units. The parts are made small first, so that their squares fit.
static int32_t units_between(rp_vec3 a, rp_vec3 b) {
    enum { SHRINK = 8 };
    rp_vec3 way = RP_VEC3(a.x / SHRINK - b.x / SHRINK, a.y / SHRINK - b.y / SHRINK,
                          a.z / SHRINK - b.z / SHRINK);
    return (rp_vec3_length(way) + RP_ONE / SHRINK / 2) / (RP_ONE / SHRINK);
}

// The player whose places differ most.
static int farthest_player(const rp_waypoint *a, const rp_waypoint *b) {
    int farthest = 0;
    for (int player = 1; player < RP_MAX_PLAYERS; player++) {
        if (units_between(a->places[player], b->places[player]) >
            units_between(a->places[farthest], b->places[farthest])) {
            farthest = player;
        }
    }
    return farthest;
}

static const char *player_name(const rp_replay *replay, int player) {
    static const char *const names[] = {"player 1", "player 2", "player 3", "player 4"};
    return replay->setup.players > 1 ? names[player] : "the player";
}

// Of the new play with the old, at each of the old one's waypoints.
typedef struct comparison {
    int64_t sum;
    int32_t count, most, most_at;
    int most_player;
    rp_waypoint last;
    bool own_scores;
} comparison;

static void compare_point(comparison *found, const rp_waypoint *now, const rp_waypoint *old) {
    // One play may reach the next level a few ticks before the other.
    if (now->cleared != old->cleared) {
        return;
    }
    int player = farthest_player(now, old);
    int32_t units = units_between(now->places[player], old->places[player]);
    found->sum += units;
    found->count++;
    if (units > found->most) {
        found->most = units;
        found->most_at = now->tick;
        found->most_player = player;
    }
}

static comparison compare_plays(const rp_mending *mending, const rp_replay *mended) {
    const rp_trail *trail = &mending->old->trail;
    const rp_beats *way = &mending->way;
    rp_playback playback = rp_playback_start(mended);
    rp_tracker tracker = {0};
    comparison found = {0};
    rp_track(&tracker, playback.world, 0);
    compare_point(&found, &tracker.now, trail->points);
    for (size_t i = 0; rp_playback_step(&playback); i++) {
        int32_t origin = way->items[i].origin;
        const rp_waypoint *old = rp_trail_at(trail, origin);
        rp_track(&tracker, playback.world, playback.tick);
        if (old->tick == origin && (i + 1 == way->count || way->items[i + 1].origin != origin)) {
            compare_point(&found, &tracker.now, old);
        }
    }
    found.last = tracker.now;
    found.own_scores = tracker.now.score != RP_CORE(playback.world)->score;
    rp_playback_stop(&playback);
    return found;
}

static void describe_path(const comparison *found, const rp_replay *mended, rp_strings *lines) {
    rp_buffer text = {0};
    rp_buffer_printf(&text, "path: %d units from the old one on average, and %d at most",
                     (int)(found->sum / rp_max(found->count, 1)), (int)found->most);
    if (found->most > 0) {
        rp_buffer_printf(&text, ", at tick %d", (int)found->most_at);
    }
    if (found->most > 0 && mended->setup.players > 1) {
        rp_buffer_printf(&text, " (%s)", player_name(mended, found->most_player));
    }
    rp_strings_add(lines, text.data);
    rp_buffer_free(&text);
}

static void describe_result(const rp_mending *mending, const comparison *found,
                            const rp_replay *mended, rp_strings *lines) {
    const rp_waypoint *now = &found->last;
    const rp_waypoint *old = rp_trail_at(&mending->old->trail, mending->replay->ticks);
    rp_buffer text = {0};
    rp_buffer_printf(&text, "result: %d ticks (was %d), with a score of %d", (int)mended->ticks,
                     (int)mending->replay->ticks, (int)now->score);
    if (mending->old->complete || !found->own_scores) {
        rp_buffer_printf(&text, " (was %d)", (int)old->score);
    }
    if (now->failures > 0 || old->failures > 0) {
        rp_buffer_printf(&text, "; lives lost: %d", (int)now->failures);
        if (mending->old->complete) {
            rp_buffer_printf(&text, " (was %d)", (int)old->failures);
        }
    }
    rp_strings_add(lines, text.data);
    rp_buffer_free(&text);
}

void rp_describe_repair(const rp_mending *mending, const rp_replay *mended, rp_strings *lines) {
    comparison found = compare_plays(mending, mended);
    describe_inputs(mending, lines);
    describe_path(&found, mended, lines);
    describe_result(mending, &found, mended, lines);
}

static int32_t units_apart(const rp_waypoint *a, const rp_waypoint *b) {
    int player = farthest_player(a, b);
    return units_between(a->places[player], b->places[player]);
}

// A search that is held up goes on through the old inputs for a while, so the tick to tell is that
// at which the old play was nearest to its place.
static int32_t tick_of_stop(const rp_mending *mending) {
    enum { LOOK_BACK = 10 * RP_TICKS_PER_SECOND };
    const rp_frontier *frontier = &mending->frontier;
    const rp_trail *trail = &mending->old->trail;
    const rp_waypoint *first = rp_trail_at(trail, frontier->cursor - LOOK_BACK);
    const rp_waypoint *nearest = rp_trail_at(trail, frontier->cursor);
    for (const rp_waypoint *old = nearest; old > first && !rp_is_milestone(old - 1, old); old--) {
        if (units_apart(old - 1, &frontier->point) < units_apart(nearest, &frontier->point)) {
            nearest = old - 1;
        }
    }
    return frontier->cursor < mending->stuck_until ? nearest->tick : frontier->cursor;
}

static void describe_stop(const rp_mending *mending, rp_strings *lines) {
    const rp_frontier *frontier = &mending->frontier;
    const rp_trail *trail = &mending->old->trail;
    int32_t tick = tick_of_stop(mending);
    const rp_waypoint *goal = rp_trail_at(trail, mending->stuck_until);
    const rp_waypoint *next = rp_trail_at(trail, tick + 2 * RP_WAYPOINT_TICKS);
    const rp_span *span = rp_replay_span(mending->replay, rp_max(tick, 1));
    int player = farthest_player(&frontier->point, next);
    rp_buffer text = {0};
    rp_buffer_printf(&text, "the play stops near tick %d, with %s at ", (int)tick,
                     player_name(mending->replay, player));
    add_place(&text, frontier->point.places[player]);
    if (frontier->cursor < mending->stuck_until) {
        rp_buffer_add(&text, "; no inputs were found that go on as the old play did, to ");
        add_place(&text, next->places[player]);
    } else {
        rp_buffer_printf(&text, "; the old play had game.cleared %d and game.status %s by then",
                         (int)goal->cleared, rp_status_name((rp_status)goal->status));
    }
    rp_note(lines, (rp_place){mending->replay->path, span->line}, "%s", text.data);
    rp_buffer_free(&text);
}

void rp_describe_failure(const rp_mending *mending, const char *cause, rp_strings *lines) {
    int32_t reached = mending->frontier.cursor;
    bool stops = reached >= 0 && reached < mending->stuck_until;
    if (stops || (mending->misses.count == 0 && reached > 0)) {
        describe_stop(mending, lines);
    }
    if (stops || mending->misses.count == 0) {
        rp_note(lines, (rp_place){0}, "with the old inputs: %s", cause);
        return;
    }
    // The values are of the best play that was found, which need not be that of the old inputs.
    bool told = false;
    for (size_t i = 0; i < mending->misses.count; i++) {
        rp_strings_add(lines, mending->misses.items[i]);
        told = told || strcmp(mending->misses.items[i], cause) == 0;
    }
    rp_strings_add(lines,
                   "the best play that was found gets that far, but none satisfies it; if the "
                   "new value is right, edit the line");
    if (!told) {
        rp_note(lines, (rp_place){0}, "with the old inputs: %s", cause);
    }
}
