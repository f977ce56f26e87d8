#include "replay/compare.h"

#include <stdio.h>
#include <string.h>

#include "world/engine.h"

enum { MOST_FILES_IN_A_CAUSE = 3 };

static rp_place place_in_replay(const rp_comparer *comparer) {
    return (rp_place){comparer->replay->path, comparer->line};
}

static void list_events(rp_comparer *comparer, const rp_world *world) {
    int count = 0;
    const rp_event *events = rp_events(world, &count);
    for (int i = 0; i < count; i++) {
        rp_buffer_printf(&comparer->events, "%s%s %s", i > 0 ? ", " : "",
                         rp_event_kind_name(events[i].kind), rp_text(world, events[i].name));
    }
}

static void fail_at_tick(rp_comparer *comparer, const rp_playback *playback, int golden_line) {
    comparer->verdict->first_bad_tick = playback->tick;
    rp_note(&comparer->verdict->failures, place_in_replay(comparer),
            "first bad tick %d: the play differs from %s:%d", (int)playback->tick,
            comparer->golden->path, golden_line);
    list_events(comparer, playback->world);
}

// The sums at the end of a second tell a change of world from a change of events alone.
static void compare_sums(rp_comparer *comparer, const rp_golden_second *second) {
    rp_verdict *verdict = comparer->verdict;
    bool same_worlds = second->chain == comparer->tally.chain;
    bool same_events = second->events == rp_tally_events(&comparer->tally);
    if (verdict->first_bad_tick < 0 && !(same_worlds && same_events)) {
        verdict->first_bad_tick = second->last;
        rp_note(&verdict->failures, place_in_replay(comparer),
                "first bad tick %d: the %s differs from %s:%d", (int)second->last,
                same_worlds ? "digest of the events" : "chained hash", comparer->golden->path,
                second->line);
        rp_note(&verdict->details, (rp_place){0},
                "each tick's short check matches, so the golden itself may be damaged");
    } else if (verdict->first_bad_tick >= 0 && same_worlds && same_events) {
        rp_note(&verdict->details, (rp_place){0},
                "the full hash at tick %d matches, so the golden itself may be damaged",
                (int)second->last);
    } else if (verdict->first_bad_tick >= 0 && same_worlds) {
        rp_note(&verdict->details, (rp_place){0},
                "the world is the same but its events differ; tick %d now has: %s",
                (int)verdict->first_bad_tick,
                comparer->events.size > 0 ? comparer->events.data : "none");
    }
    comparer->cause_known = verdict->first_bad_tick >= 0;
    comparer->worlds_differ = !same_worlds;
}

bool rp_is_of_another_game(const rp_comparer *comparer) {
    const char *game = comparer->golden->game;
    return game != NULL && !rp_same_word(game, comparer->replay->setup.game->id);
}

void rp_compare_tick(rp_comparer *comparer, const rp_playback *playback) {
    const rp_golden *golden = comparer->golden;
    int32_t tick = playback->tick;
    comparer->line = tick <= golden->last_tick + 1 ? playback->line : comparer->line;
    if (tick > golden->last_tick || comparer->cause_known) {
        return;
    }
    const rp_golden_second *second = &golden->seconds[comparer->second];
    const char *check = second->checks + (size_t)(tick - second->first) * RP_CHECK_LENGTH;
    rp_tally_add(&comparer->tally, playback->world);
    if (memcmp(check, comparer->tally.check, RP_CHECK_LENGTH) != 0 &&
        comparer->verdict->first_bad_tick < 0) {
        fail_at_tick(comparer, playback, second->line);
    }
    if (tick == second->last) {
        compare_sums(comparer, second);
        comparer->second++;
    }
}

static void compare_ends(rp_comparer *comparer, bool allow_unfinished) {
    const rp_golden *golden = comparer->golden;
    const rp_replay *replay = comparer->replay;
    rp_verdict *verdict = comparer->verdict;
    rp_place end = {golden->path, rp_max(golden->text.lines.place.line, 1)};
    if (replay->ticks < golden->last_tick ||
        (golden->finished && replay->ticks > golden->last_tick)) {
        int32_t first_unshared = rp_min(replay->ticks, golden->last_tick) + 1;
        char first_bad[sizeof "first bad tick -2147483648: "] = "";
        if (verdict->first_bad_tick < 0) {
            verdict->first_bad_tick = first_unshared;
            (void)snprintf(first_bad, sizeof first_bad, "first bad tick %d: ", (int)first_unshared);
        }
        rp_note(&verdict->failures, place_in_replay(comparer),
                "%sthe replay is %s than its golden: it has %d ticks, and %s has %d", first_bad,
                replay->ticks < golden->last_tick ? "shorter" : "longer", (int)replay->ticks,
                golden->path, (int)golden->last_tick);
        rp_set_cause(verdict, RP_CAUSE_CHECK, "the replay and its golden differ in length");
    } else if (!golden->finished && !allow_unfinished && golden->last_tick < 0) {
        rp_note(&verdict->failures, end, "the golden of %s is %s; bless writes it", replay->path,
                golden->text.lines.place.line == 0
                    ? "empty"
                    : "unfinished: it is cut off before its first tick");
    } else if (!golden->finished && !allow_unfinished) {
        rp_note(&verdict->failures, end,
                "the golden of %s is unfinished: it is cut off after tick %d; bless finishes it",
                replay->path, (int)golden->last_tick);
    } else if (golden->finished && verdict->first_bad_tick < 0 &&
               golden->end_hash != verdict->hash) {
        verdict->first_bad_tick = replay->ticks;
        rp_note(&verdict->failures, place_in_replay(comparer),
                "first bad tick %d: the last hash differs from %s:%d", (int)replay->ticks,
                golden->path, end.line);
    }
}

static const rp_piece *find_piece(const rp_content *content, const rp_golden_piece *wanted) {
    for (int i = 0; i < content->piece_count; i++) {
        const rp_piece *piece = &content->pieces[i];
        if (strcmp(piece->kind, wanted->kind) == 0 && strcmp(piece->name, wanted->name) == 0) {
            return piece;
        }
    }
    return NULL;
}

// Format 1 has only the digest that takes choices by position.
static const char *how_changed(const rp_golden *golden, const rp_golden_piece *then,
                               const rp_piece *now) {
    if (now->digest == then->digest || rp_digest_by_name(now) == then->by_name) {
        return NULL;
    }
    return golden->version == 1 && now->order_part != 0
               ? ", or else the order of the layers or choices that it names did"
               : "";
}

static void compare_content(const rp_comparer *comparer) {
    rp_verdict *verdict = comparer->verdict;
    bool failed = verdict->failures.count > 0;
    rp_strings *list = failed ? &verdict->details : &verdict->warnings;
    rp_place place = {failed ? NULL : comparer->replay->path, 0};
    rp_strings files = {0};
    for (size_t i = 0; i < comparer->golden->piece_count; i++) {
        const rp_golden_piece *then = &comparer->golden->pieces[i];
        const rp_piece *now = find_piece(comparer->replay->content, then);
        const char *how = now != NULL ? how_changed(comparer->golden, then, now) : NULL;
        if (now == NULL) {
            rp_note(list, place, "%sthe %s \"%s\", which the golden was made with, is gone",
                    failed ? "" : "warning: ", then->kind, then->name);
        } else if (how != NULL) {
            rp_note(list, place, "%s%s (%s %s) changed since the golden was made%s",
                    failed ? "" : "warning: ", now->file, now->kind, now->name,
                    failed ? how : ", though the play is the same");
            rp_strings_add(&files, now->file);
        }
    }
    if (files.count > 0 && verdict->first_bad_tick >= 0) {
        rp_buffer cause = {0};
        rp_strings_sort(&files);
        rp_add_list(&cause, &files, MOST_FILES_IN_A_CAUSE);
        rp_buffer_add(&cause, " changed");
        rp_set_cause(verdict, RP_CAUSE_FILES, cause.data);
        rp_buffer_free(&cause);
    }
    rp_strings_free(&files);
}

void rp_compare_finish(rp_comparer *comparer, bool allow_unfinished) {
    compare_ends(comparer, allow_unfinished);
    if (!comparer->golden->finished && !allow_unfinished) {
        rp_set_cause(comparer->verdict, RP_CAUSE_CHECK, "the golden is unfinished");
    }
    if (rp_is_of_another_game(comparer)) {
        rp_note(&comparer->verdict->failures, (rp_place){comparer->golden->path, 0},
                "this golden is of the game \"%s\"", comparer->golden->game);
        rp_set_cause(comparer->verdict, RP_CAUSE_STRUCTURE, "the golden is of another game");
    } else {
        compare_content(comparer);
    }
}

void rp_comparer_free(rp_comparer *comparer) {
    rp_buffer_free(&comparer->events);
}
