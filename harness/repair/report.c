// How far a mended play is from the old one, or where the search got stuck.
#include <reprise/space.h>
#include <stdlib.h>
#include <string.h>

#include "mend.h"

static void add_place(rp_buffer *out, rp_vec3 place) {
    rp_buffer_printf(out, "x %d, y %d", (int)rp_floor(place.x), (int)rp_floor(place.y));
    if (place.z != 0) {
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

static void describe_play(const rp_mending *mending, const rp_replay *mended, rp_strings *lines) {
    const rp_trail *trail = &mending->old->trail;
    const rp_beats *way = &mending->way;
    rp_playback playback = rp_playback_start(mended);
    rp_tracker tracker = {0};
    int64_t sum = 0;
    int32_t count = 0;
    int32_t most = 0;
    int32_t most_at = 0;
    rp_track(&tracker, playback.world, 0);
    rp_waypoint compared = tracker.now;
    const rp_waypoint *old = trail->points;
    for (size_t i = 0; rp_playback_step(&playback); i++) {
        int32_t origin = way->items[i].origin;
        rp_track(&tracker, playback.world, playback.tick);
        if (i + 1 < way->count && way->items[i + 1].origin == origin) {
            continue;
        }
        old = rp_trail_at(trail, origin);
        compared = old->tick == origin ? tracker.now : compared;
        int32_t units = old->tick == origin ? units_between(old->place, tracker.now.place) : 0;
        sum += units;
        count += old->tick == origin;
        most_at = units > most ? playback.tick : most_at;
        most = rp_max(most, units);
    }
    rp_playback_stop(&playback);
    rp_note(lines, (rp_place){0},
            "path: %d units from the old one on average, and %d at most, at tick %d",
            (int)(sum / rp_max(count, 1)), (int)most, (int)most_at);
    rp_note(lines, (rp_place){0}, "result: %d ticks (was %d), with a score of %d (was %d)",
            (int)mended->ticks, (int)mending->replay->ticks, (int)compared.score, (int)old->score);
}

void rp_describe_repair(const rp_mending *mending, const rp_replay *mended, rp_strings *lines) {
    describe_inputs(mending, lines);
    describe_play(mending, mended, lines);
}

static void describe_stop(const rp_mending *mending, rp_strings *lines) {
    const rp_frontier *frontier = &mending->frontier;
    const rp_trail *trail = &mending->old->trail;
    const rp_waypoint *goal = rp_trail_at(trail, mending->stuck_until);
    const rp_span *span = rp_replay_span(mending->replay, rp_max(frontier->cursor, 1));
    rp_buffer text = {0};
    rp_buffer_printf(&text, "the play stops near tick %d, with the player at ",
                     (int)frontier->cursor);
    add_place(&text, frontier->point.place);
    if (frontier->cursor < mending->stuck_until) {
        rp_buffer_add(&text, "; no inputs were found that go on as the old play did, to ");
        add_place(&text, rp_trail_at(trail, frontier->cursor + RP_WAYPOINT_TICKS)->place);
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
    for (size_t i = 0; i < mending->misses.count; i++) {
        rp_strings_add(lines, mending->misses.items[i]);
    }
    rp_strings_add(lines,
                   "the play gets that far, but no inputs were found that satisfy it; if the "
                   "new value is right, edit the line");
}
