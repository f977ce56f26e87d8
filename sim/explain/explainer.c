#include "explain/explainer.h"

#include <stdlib.h>
#include <string.h>

#include "explain/contrast.h"
#include "explain/differences.h"
#include "explain/digests.h"
#include "replay/sample.h"

enum { MOST_VALUES_SHOWN = 8, MOST_FIRST_FIELDS = 6, MOST_IN_A_CAUSE = 3 };

typedef struct finding {
    int32_t tick;
    rp_differences differences;
} finding;

struct rp_explainer {
    const rp_replay *replay;
    const rp_golden *golden;
    rp_named_fields fields;
    rp_summary then, now;
    rp_digests digests;
    rp_buffer lines; // of the digests
    rp_strings zeros_then, zeros_now;
    size_t second, sample; // the next of each that the play will reach
    finding *findings;     // the samples in which some field or kind first differs
    size_t finding_count;
    rp_strings subjects; // of those
};

rp_explainer *rp_explainer_start(const rp_replay *replay, const rp_golden *golden) {
    rp_explainer *self = rp_allocate(1, sizeof *self);
    *self = (rp_explainer){replay, golden, rp_name_fields(replay->content),
                           rp_summary_read(golden->notes, golden->note_count),
                           .zeros_now = rp_list_zeros(replay->content)};
    for (size_t i = 0; i < self->then.choices.count; i++) {
        const rp_fact *choice = &self->then.choices.items[i];
        if (strcmp(choice->value, RP_FIRST_OF_ENUM) == 0) {
            rp_note(&self->zeros_then, (rp_place){0}, "%s=%s", choice->owner, choice->key);
        }
    }
    rp_strings_sort(&self->zeros_then);
    return self;
}

static void compare_sample(rp_explainer *self, const rp_golden_sample *sample,
                           const rp_world *world) {
    rp_sample expected = {.partial = sample->row_count <= (size_t)sample->actors,
                          .zeros = &self->zeros_then};
    rp_sample actual = rp_sample_of(world, &self->zeros_now);
    finding found = {sample->tick};
    size_t known = self->subjects.count;
    for (size_t i = 0; i < sample->row_count; i++) {
        rp_sample_add_row(&expected, self->golden->rows[sample->first_row + i]);
    }
    rp_compare_samples(&(rp_comparing){world->content, {"expected", "got"}}, &expected, &actual,
                       &found.differences);
    if (expected.partial && sample->actors != rp_actors_present(world)) {
        rp_strings_add(&found.differences.subjects, RP_EXISTENCE);
        rp_note(&found.differences.lines, (rp_place){0}, "actors: expected %d, got %d",
                sample->actors, rp_actors_present(world));
    }
    for (size_t i = 0; i < found.differences.subjects.count; i++) {
        rp_strings_add(&self->subjects, found.differences.subjects.items[i]);
    }
    rp_strings_sort(&self->subjects);
    if (self->subjects.count > known) {
        *RP_APPEND(self->findings, self->finding_count) = found;
    } else {
        rp_differences_free(&found.differences);
    }
    rp_sample_free(&expected);
    rp_sample_free(&actual);
}

void rp_explainer_add(rp_explainer *self, const rp_playback *playback, const rp_verdict *verdict) {
    const rp_golden *golden = self->golden;
    if (self->second < golden->second_count && self->then.moved.count > 0) {
        rp_digests_add(&self->digests, playback->world);
        if (playback->tick == golden->seconds[self->second].last) {
            rp_digests_write_second(&self->digests, self->replay->content, &self->fields,
                                    self->then.whole ? &self->then.kinds : NULL, &self->lines);
            self->second++;
        }
    }
    for (; self->sample < golden->sample_count &&
           golden->samples[self->sample].tick == playback->tick;
         self->sample++) {
        if (verdict->first_bad_tick >= 0) {
            compare_sample(self, &golden->samples[self->sample], playback->world);
        }
    }
}

static void sum_up(rp_explainer *self) {
    rp_golden_note *notes = NULL;
    size_t count = 0;
    if (self->second == self->golden->second_count && self->golden->finished &&
        self->replay->ticks == self->golden->last_tick && self->then.whole) {
        rp_digests_write_run(&self->digests, self->replay->content, &self->fields, &self->lines);
    }
    rp_lines lines = {self->lines.data};
    for (const char *line = NULL; lines.rest != NULL && (line = rp_next_line(&lines)) != NULL;) {
        RP_APPEND(notes, count)->line = line;
    }
    self->now = rp_summary_read(notes, count);
    free(notes);
}

// The fields that differ in the earliest second in which any does. It returns that second.
static size_t find_first(const rp_explainer *self, const rp_change *change, rp_strings *first) {
    const rp_strings *fields = change->known ? &change->fields : &self->now.fields;
    size_t earliest = SIZE_MAX;
    for (size_t i = 0; i < fields->count; i++) {
        size_t second = rp_first_moved(&self->then, &self->now, fields->items[i]);
        if (second < earliest) {
            rp_strings_free(first);
            earliest = second;
        }
        if (second == earliest && second != SIZE_MAX) {
            rp_strings_add(first, fields->items[i]);
        }
    }
    rp_strings_sort(first);
    return earliest;
}

// Actors that come or go move every field that they have, so then only the others' are named.
static void tell_first(const rp_explainer *self, const rp_contrast *contrast,
                       const rp_strings *first, size_t second, rp_verdict *verdict) {
    bool of_actors = rp_first_moved(&self->then, &self->now, RP_EXISTENCE) == second;
    rp_strings told = {0};
    rp_buffer text = {0};
    if (of_actors) {
        rp_strings_add(&told, "which actors there are");
    }
    for (size_t i = 0; i < first->count; i++) {
        if (!of_actors || rp_is_listed(&contrast->fields, first->items[i])) {
            rp_strings_add(&told, first->items[i]);
        }
    }
    rp_add_list(&text, &told, MOST_FIRST_FIELDS);
    rp_note(&verdict->details, (rp_place){0}, "first to differ, by tick %d: %s",
            (int)self->golden->seconds[second].last, text.data);
    rp_buffer_truncate(&text, 0);
    rp_buffer_add(&text, "first to differ: ");
    rp_add_list(&text, &told, MOST_IN_A_CAUSE);
    rp_set_cause(verdict, RP_CAUSE_FIRST, text.data);
    rp_buffer_free(&text);
    rp_strings_free(&told);
}

static void tell_all(const rp_contrast *contrast, rp_verdict *verdict) {
    const rp_change *change = &verdict->change;
    bool of_values = contrast->fields.count + contrast->other_actors.count > 0;
    rp_buffer cause = {0};
    // It goes before the details that the comparison has given.
    rp_strings *details = &verdict->details;
    rp_strings_add(details, change->sentence.items[0]);
    char *sentence = details->items[details->count - 1];
    memmove(details->items + 1, details->items, (details->count - 1) * sizeof *details->items);
    details->items[0] = sentence;
    rp_buffer_add(&cause, "nothing differs but ");
    rp_add_list(&cause, &change->names, change->names.count);
    rp_set_cause(verdict, of_values ? RP_CAUSE_VALUES : RP_CAUSE_STRUCTURE,
                 change->names.count > 0 ? cause.data : change->sentence.items[0]);
    rp_buffer_free(&cause);
}

static bool is_renamed(const rp_change *change, const char *field) {
    return (rp_is_listed(&change->old_names, field) || rp_is_listed(&change->new_names, field)) &&
           !rp_is_listed(&change->fields, field);
}

// The first sample that shows one of `wanted`, or with NULL anything but a renaming.
static const finding *find_sample(const rp_explainer *self, const rp_change *change,
                                  const rp_strings *wanted) {
    for (size_t i = 0; i < self->finding_count; i++) {
        const rp_strings *subjects = &self->findings[i].differences.subjects;
        for (size_t j = 0; j < subjects->count; j++) {
            if (!is_renamed(change, subjects->items[j]) &&
                (wanted == NULL || rp_is_listed(wanted, subjects->items[j]))) {
                return &self->findings[i];
            }
        }
    }
    return NULL;
}

// When a subject first differed. A kind's count goes with the actors that came or went.
static size_t rank_of(const rp_explainer *self, const char *subject) {
    return rp_first_moved(&self->then, &self->now,
                          strchr(subject, '.') != NULL ? subject : RP_EXISTENCE);
}

static void show_sample(const rp_explainer *self, const finding *found, rp_verdict *verdict) {
    const rp_strings *subjects = &found->differences.subjects;
    size_t *ranks = rp_allocate(subjects->count, sizeof *ranks);
    bool *done = rp_allocate(subjects->count, sizeof *done);
    size_t left = 0;
    for (size_t i = 0; i < subjects->count; i++) {
        done[i] = is_renamed(&verdict->change, subjects->items[i]);
        ranks[i] = rank_of(self, subjects->items[i]);
        left += !done[i];
    }
    rp_note(&verdict->details, (rp_place){0}, "at tick %d%s:", (int)found->tick,
            found->tick > verdict->first_bad_tick ? ", the next sample that shows it" : "");
    for (int shown = 0; left > 0 && shown < MOST_VALUES_SHOWN; shown++, left--) {
        size_t next = 0;
        for (size_t i = 0; i < subjects->count; i++) {
            next = !done[i] && (done[next] || ranks[i] < ranks[next]) ? i : next;
        }
        rp_note(&verdict->details, (rp_place){0}, "  %s", found->differences.lines.items[next]);
        done[next] = true;
    }
    if (left > 0) {
        rp_note(&verdict->details, (rp_place){0}, "  and %zu more", left);
    }
    free(ranks);
    free(done);
}

static void tell_values(const rp_explainer *self, const rp_strings *first, bool of_values,
                        rp_verdict *verdict) {
    const finding *found = find_sample(self, &verdict->change, first);
    found = found != NULL ? found : find_sample(self, &verdict->change, NULL);
    if (found != NULL) {
        show_sample(self, found, verdict);
    } else if (of_values) {
        rp_strings_add(
            &verdict->details,
            "no later sample in the golden shows the difference; diff can name its fields");
    }
}

static void tell(const rp_explainer *self, const rp_contrast *contrast, bool worlds_differ,
                 rp_verdict *verdict) {
    const rp_change *change = &verdict->change;
    rp_strings first = {0};
    size_t second = find_first(self, change, &first);
    if (change->sentence.count > 0) {
        tell_all(contrast, verdict);
    }
    if (first.count > 0 && (change->sentence.count == 0 ||
                            (contrast->fields.count > 1 && first.count < change->fields.count))) {
        tell_first(self, contrast, &first, second, verdict);
    }
    tell_values(self, &first, worlds_differ && change->sentence.count == 0, verdict);
    rp_strings_free(&first);
}

static void explain(rp_explainer *self, const rp_strings *only, bool worlds_differ,
                    rp_verdict *verdict) {
    rp_contrast contrast = {0};
    rp_strings overview = {0};
    if (self->then.whole && self->now.whole) {
        contrast =
            rp_contrast_plays(&self->then, &self->now, &self->fields, only, &verdict->change);
        rp_word_contrast(&contrast, &verdict->change, &overview);
    }
    if (verdict->first_bad_tick >= 0) {
        tell(self, &contrast, worlds_differ, verdict);
        for (size_t i = 0; i < overview.count; i++) {
            rp_strings_add(&verdict->details, overview.items[i]);
        }
    }
    rp_strings_free(&overview);
    rp_contrast_free(&contrast);
}

void rp_explainer_finish(rp_explainer *self, const rp_strings *only, bool worlds_differ,
                         rp_verdict *verdict) {
    sum_up(self);
    explain(self, only, worlds_differ, verdict);
    for (size_t i = 0; i < self->finding_count; i++) {
        rp_differences_free(&self->findings[i].differences);
    }
    free(self->findings);
    rp_strings_free(&self->subjects);
    rp_strings_free(&self->zeros_then);
    rp_strings_free(&self->zeros_now);
    rp_buffer_free(&self->lines);
    rp_digests_free(&self->digests);
    rp_summary_free(&self->then);
    rp_summary_free(&self->now);
    rp_named_fields_free(&self->fields);
    free(self);
}
