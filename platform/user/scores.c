#include "user/scores.h"

#include <reprise/content_hashes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "user/recordings.h"
#include "user/store.h"

void rp_scores_free(rp_scores *scores) {
    for (size_t i = 0; i < scores->count; i++) {
        free(scores->items[i].content);
    }
    free(scores->items);
    *scores = (rp_scores){0};
}

static void add_copy(rp_scores *scores, const rp_score *score) {
    rp_score *copy = RP_APPEND(scores->items, scores->count);
    *copy = *score;
    copy->content = rp_duplicate(score->content);
}

static void set_text(char field[RP_SCORE_TEXT_SIZE], const char *text) {
    (void)snprintf(field, RP_SCORE_TEXT_SIZE, "%.*s", RP_SCORE_TEXT_SIZE - 1, text);
}

// Only options that differ from their defaults are named, so adding an option loses no score.
static void name_setup(rp_score *score, const rp_setup *setup) {
    const rp_option *options = setup->game->options;
    size_t length = 0;
    set_text(score->game, setup->game->id);
    set_text(score->level, setup->level);
    score->rules = setup->rules;
    score->options[0] = '\0';
    for (int i = 0; options != NULL && options[i].name != NULL;
         i++, length = strlen(score->options)) {
        if (!rp_option_is_default(setup, i)) {
            (void)snprintf(score->options + length, sizeof score->options - length, "%s%s=%s",
                           length > 0 ? " " : "", options[i].name, rp_option_text(setup, i));
        }
    }
}

static bool same_setup(const rp_score *a, const rp_score *b) {
    return strcmp(a->game, b->game) == 0 && strcmp(a->level, b->level) == 0 &&
           strcmp(a->options, b->options) == 0 && a->rules == b->rules;
}

static bool same_setup_and_content(const rp_score *a, const rp_score *b) {
    return same_setup(a, b) && strcmp(a->content, b->content) == 0;
}

static bool beats(const rp_score *result, const rp_score *best) {
    if (result->won != best->won) {
        return result->won;
    }
    if (result->score != best->score) {
        return result->score > best->score;
    }
    return result->won && result->ticks < best->ticks;
}

static rp_score *find_same_play(const rp_scores *scores, const rp_score *wanted) {
    for (size_t i = 0; i < scores->count; i++) {
        rp_score *score = &scores->items[i];
        if (same_setup_and_content(score, wanted) && strcmp(score->replay, wanted->replay) == 0 &&
            !beats(score, wanted) && !beats(wanted, score)) {
            return score;
        }
    }
    return NULL;
}

bool rp_scores_load(rp_scores *scores, const char *folder, rp_error *error) {
    rp_scores stored = {0};
    if (!rp_scores_read(&stored, folder, error)) {
        return false;
    }
    for (size_t i = 0; i < scores->count; i++) {
        const rp_score *own = &scores->items[i];
        rp_score *same = find_same_play(&stored, own);
        if (same != NULL) {
            same->interim = own->interim;
        } else if (own->unsaved) {
            add_copy(&stored, own);
        }
    }
    rp_scores_free(scores);
    *scores = stored;
    return true;
}

// Among the entries of a play's setup whose content it has.
static const rp_score *best_rival(const rp_scores *scores, const rp_score *play) {
    const rp_score *best = NULL;
    for (size_t i = 0; i < scores->count; i++) {
        const rp_score *score = &scores->items[i];
        if (same_setup(score, play) && rp_hashes_within(score->content, play->content) &&
            (best == NULL || beats(score, best))) {
            best = score;
        }
    }
    return best;
}

const rp_score *rp_best_score(const rp_scores *scores, const rp_setup *setup,
                              const rp_content *content) {
    rp_score play = {.content = rp_content_hashes(content, setup)};
    name_setup(&play, setup);
    const rp_score *best = best_rival(scores, &play);
    free(play.content);
    return best;
}

// Drops the interim entry, and those that `better` (optional) replaces. Adds their recordings'
// names to `dropped`.
static void drop_entries(rp_scores *scores, const rp_score *better, rp_strings *dropped) {
    rp_scores kept = {0};
    for (size_t i = 0; i < scores->count; i++) {
        const rp_score *score = &scores->items[i];
        if (score->interim || (better != NULL && same_setup_and_content(score, better))) {
            rp_strings_add(dropped, score->replay);
        } else {
            add_copy(&kept, score);
        }
    }
    rp_scores_free(scores);
    *scores = kept;
}

static bool is_new_best(const rp_scores *scores, const rp_result *result, const rp_score *play) {
    const rp_score *best = best_rival(scores, play);
    return !result->barred && result->setup->players == 1 &&
           !rp_setup_has_level_file(result->setup) &&
           beats(play, best != NULL ? best : &(rp_score){.score = 0});
}

// False if the recording could not be copied; the entry is added all the same.
static bool add_best(rp_scores *scores, const char *folder, const rp_result *result, rp_score *play,
                     rp_error *error) {
    char *copy = result->recording != NULL
                     ? rp_keep_as_best(folder, result->setup, result->recording, error)
                     : NULL;
    bool kept = result->recording == NULL || copy != NULL;
    set_text(play->replay, copy != NULL ? rp_base_name(copy) : "");
    free(copy);
    add_copy(scores, play);
    return kept;
}

// A recording goes only once the file no longer names it.
static bool save(rp_scores *scores, const char *folder, const rp_strings *dropped,
                 rp_error *error) {
    if (!rp_scores_write(scores, folder, error)) {
        return false;
    }
    for (size_t i = 0; i < scores->count; i++) {
        scores->items[i].unsaved = false;
    }
    for (size_t i = 0; i < dropped->count; i++) {
        rp_remove_best(folder, dropped->items[i]);
    }
    return true;
}

bool rp_scores_enter(rp_scores *scores, const char *folder, const rp_result *result, bool *is_best,
                     rp_error *error) {
    rp_score play = {.content = rp_content_hashes(result->content, result->setup),
                     .score = result->score,
                     .ticks = result->ticks,
                     .won = result->won,
                     .unsaved = true,
                     .interim = result->interim};
    rp_strings dropped = {0};
    rp_error unused;
    name_setup(&play, result->setup);
    rp_lock *lock = rp_store_lock(folder);
    (void)rp_scores_load(scores, folder, &unused);
    drop_entries(scores, NULL, &dropped);
    *is_best = is_new_best(scores, result, &play);
    if (*is_best && !result->interim) {
        drop_entries(scores, &play, &dropped);
    }
    bool ok = !*is_best || add_best(scores, folder, result, &play, error);
    if (*is_best || dropped.count > 0) {
        ok = save(scores, folder, &dropped, error) && ok;
    }
    rp_unlock(lock);
    rp_strings_free(&dropped);
    free(play.content);
    return ok;
}
