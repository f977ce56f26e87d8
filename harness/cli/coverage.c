// Which rules revisions a suite's replays played. A replay with no `rules` line plays the first, so
// a suite can pass and never touch the newest. Games with one revision go unmentioned.
#include <reprise/revisions.h>

#include "suite.h"

// 0 stands for any rules.
static size_t count_replays(const rp_suite *suite, const rp_game *game, int rules) {
    size_t count = 0;
    for (size_t i = 0; i < suite->count; i++) {
        count += suite->cases[i].game == game && (rules == 0 || suite->cases[i].rules == rules);
    }
    return count;
}

static bool is_reported(const rp_suite *suite, const rp_game *game) {
    return game->rules > 1 && count_replays(suite, game, 0) > 0;
}

void rp_write_coverage(const rp_suite *suite, rp_buffer *out) {
    for (const rp_game *const *game = suite->call->library.games; *game != NULL; game++) {
        if (!is_reported(suite, *game)) {
            continue;
        }
        size_t count = 0;
        rp_buffer_printf(out, "%s:", (*game)->id);
        for (int rules = 1; rules <= (*game)->rules; rules++) {
            count = count_replays(suite, *game, rules);
            rp_buffer_printf(out, rules == 1 ? " %zu %s under rules %d" : ", %zu%s under rules %d",
                             count,
                             rules > 1    ? ""
                             : count == 1 ? "replay"
                                          : "replays",
                             rules);
        }
        rp_buffer_add(out, count == 0 ? "; its newest rules are untested\n" : "\n");
    }
}

void rp_write_json_coverage(const rp_suite *suite, rp_buffer *out) {
    size_t start = out->size;
    for (const rp_game *const *game = suite->call->library.games; *game != NULL; game++) {
        if (!is_reported(suite, *game)) {
            continue;
        }
        size_t count = 0;
        rp_buffer_add(out, out->size == start ? ", \"revisions\": {" : ", ");
        rp_buffer_printf(out, "\"%s\": {\"newest\": %d, \"replays\": {", (*game)->id,
                         (*game)->rules);
        for (int rules = 1; rules <= (*game)->rules; rules++) {
            count = count_replays(suite, *game, rules);
            rp_buffer_printf(out, "%s\"%d\": %zu", rules > 1 ? ", " : "", rules, count);
        }
        rp_buffer_printf(out, "}, \"newest_tested\": %s}", count > 0 ? "true" : "false");
    }
    rp_buffer_add(out, out->size > start ? "}" : "");
}

// A replay that did not open has no game, and a changed file may be why.
void rp_warn_of_frozen_files(rp_suite *suite) {
    rp_strings problems = {0};
    for (const rp_game *const *game = suite->call->library.games; *game != NULL; game++) {
        if (count_replays(suite, *game, 0) > 0 || count_replays(suite, NULL, 0) > 0) {
            rp_check_frozen(&suite->call->library, *game, &problems);
        }
    }
    size_t first = suite->warnings.count;
    for (size_t i = 0; i < problems.count; i++) {
        rp_note(&suite->warnings, (rp_place){0}, "warning: %s", problems.items[i]);
    }
    if (problems.count > 0) {
        rp_print_verdict(
            &(rp_verdict){.warnings = {suite->warnings.items + first, problems.count}});
    }
    rp_strings_free(&problems);
}
