// A suite's failures, grouped by cause.
#include <stdlib.h>
#include <string.h>

#include "suite.h"

enum { MOST_REPLAYS_NAMED = 3 };

typedef struct group {
    const char *cause;
    const rp_case **cases;
    size_t count;
} group;

const char *rp_case_cause(const rp_case *entry) {
    const rp_strings *cause = &entry->verdict.cause;
    return cause->count > 0                     ? cause->items[0]
           : entry->status == RP_EXIT_BAD_INPUT ? "a file cannot be read"
                                                : "the play differs from the golden";
}

void rp_add_bless_hint(rp_strings *lines, const char *indent, const rp_case *const *cases,
                       size_t count) {
    rp_strings names = {0};
    bool all = true;
    for (size_t i = 0; i < count; i++) {
        const rp_verdict *verdict = &cases[i]->verdict;
        all = all && verdict->change.names.count > 0 && verdict->failures.count == 1;
        for (size_t j = 0; j < verdict->change.names.count; j++) {
            rp_strings_add(&names, verdict->change.names.items[j]);
        }
    }
    rp_strings_sort(&names);
    rp_buffer list = {0};
    for (size_t i = 0; i < names.count; i++) {
        rp_buffer_printf(&list, "%s%s", i > 0 ? "," : "", names.items[i]);
    }
    const char *quote = strpbrk(rp_buffer_text(&list), "*?") != NULL ? "'" : "";
    if (all) {
        rp_note(lines, (rp_place){0}, "%sif that is intended: bless --only %s%s%s", indent, quote,
                list.data, quote);
    }
    rp_buffer_free(&list);
    rp_strings_free(&names);
}

// The sentence that every case has, or NULL.
static const char *shared_sentence(const group *self) {
    const rp_strings *first = &self->cases[0]->verdict.change.sentence;
    for (size_t i = 0; i < self->count; i++) {
        const rp_strings *own = &self->cases[i]->verdict.change.sentence;
        if (own->count == 0 || strcmp(own->items[0], first->items[0]) != 0) {
            return NULL;
        }
    }
    return first->items[0];
}

static void describe(const group *self, rp_strings *lines) {
    const char *sentence = shared_sentence(self);
    bool of_files = self->cases[0]->verdict.cause_rank == RP_CAUSE_FILES;
    rp_note(lines, (rp_place){0}, "  %zu: %s%s%s", self->count,
            sentence == NULL || of_files ? self->cause : "",
            sentence != NULL && of_files ? "; " : "", sentence != NULL ? sentence : "");
    rp_strings replays = {0};
    rp_buffer list = {0};
    for (size_t i = 0; i < self->count; i++) {
        rp_strings_add(&replays, self->cases[i]->replay);
    }
    rp_add_list(&list, &replays, MOST_REPLAYS_NAMED);
    rp_note(lines, (rp_place){0}, "    %s", list.data);
    rp_add_bless_hint(lines, "    ", self->cases, self->count);
    rp_buffer_free(&list);
    rp_strings_free(&replays);
}

static int largest_first(const void *a, const void *b) {
    const group *first = a;
    const group *second = b;
    return first->count != second->count
               ? (first->count < second->count) - (first->count > second->count)
               : strcmp(first->cause, second->cause);
}

void rp_write_causes(const rp_suite *suite, rp_buffer *out) {
    if (suite->count - rp_suite_count(suite, RP_EXIT_OK) < 2) {
        return;
    }
    group *groups = rp_allocate(suite->count, sizeof *groups);
    size_t count = 0;
    for (const rp_case *entry = suite->cases; entry < suite->cases + suite->count; entry++) {
        size_t at = 0;
        while (at < count && strcmp(groups[at].cause, rp_case_cause(entry)) != 0) {
            at++;
        }
        if (entry->status != RP_EXIT_OK) {
            count += at == count;
            groups[at].cause = rp_case_cause(entry);
            groups[at].cases = rp_grow(groups[at].cases, groups[at].count, sizeof(const rp_case *));
            groups[at].cases[groups[at].count++] = entry;
        }
    }
    qsort(groups, count, sizeof *groups, largest_first);
    rp_strings lines = {0};
    rp_strings_add(&lines, "failures by cause:");
    for (size_t i = 0; i < count; i++) {
        describe(&groups[i], &lines);
        free(groups[i].cases);
    }
    for (size_t i = 0; i < lines.count; i++) {
        rp_buffer_printf(out, "%s\n", lines.items[i]);
    }
    rp_strings_free(&lines);
    free(groups);
}
