#include "user/scores.h"

#include <reprise/json.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "user/recordings.h"
#include "user/store.h"

enum { FORMAT = 1 };
#define SCORES_FILE "scores.json"

static void set_text(char field[RP_SCORE_TEXT_SIZE], const char *text) {
    (void)snprintf(field, RP_SCORE_TEXT_SIZE, "%.*s", RP_SCORE_TEXT_SIZE - 1, text);
}

static bool read_text(const rp_json *entry, const char *key, char field[RP_SCORE_TEXT_SIZE]) {
    rp_json member = rp_json_member(entry, key);
    const char *text = "";
    bool ok = rp_json_string(&member, &text) &&
              ((strlen(text) < RP_SCORE_TEXT_SIZE && strpbrk(text, "/\\") == NULL) ||
               rp_json_fail(&member, "this must be a short name, with no slash"));
    set_text(field, text);
    return ok;
}

static bool read_entry(const rp_json *entry, rp_score *score) {
    rp_json points = rp_json_member(entry, "score");
    rp_json ticks = rp_json_member(entry, "ticks");
    rp_json won = rp_json_member(entry, "won");
    return rp_json_object(entry,
                          RP_LIST("game", "level", "options", "score", "won", "ticks", "replay")) &&
           read_text(entry, "game", score->game) && read_text(entry, "level", score->level) &&
           read_text(entry, "options", score->options) &&
           read_text(entry, "replay", score->replay) &&
           rp_json_int(&points, INT32_MIN, INT32_MAX, &score->score) &&
           rp_json_int(&ticks, 0, INT32_MAX, &score->ticks) && rp_json_bool(&won, &score->won);
}

static bool read_scores(void *object, const char *path, rp_error *error) {
    rp_reader disk = rp_disk_reader();
    rp_json root;
    if (!rp_json_open(&root, &disk, path, error)) {
        return false;
    }
    rp_scores read = {0};
    rp_json list = rp_json_member(&root, "scores");
    bool ok = rp_json_format(&root, "reprise-scores", FORMAT) &&
              rp_json_object(&root, RP_LIST("reprise-scores", "scores")) && rp_json_list(&list);
    for (size_t i = 0; ok && i < rp_json_length(&list); i++) {
        rp_json entry = rp_json_item(&list, i);
        ok = read_entry(&entry, RP_APPEND(read.items, read.count));
    }
    rp_json_close(&root);
    rp_scores_free(ok ? object : &read);
    if (ok) {
        *(rp_scores *)object = read;
    }
    return ok;
}

bool rp_scores_load(rp_scores *scores, const char *folder, rp_error *error) {
    return rp_store_load(folder, SCORES_FILE, read_scores, scores, error);
}

void rp_scores_free(rp_scores *scores) {
    free(scores->items);
    *scores = (rp_scores){0};
}

static void write_text(rp_buffer *out, const char *key, const char *text) {
    rp_buffer_printf(out, "\"%s\": ", key);
    rp_buffer_add_json_string(out, text);
}

static bool save(const rp_scores *scores, const char *folder, rp_error *error) {
    rp_buffer text = {0};
    rp_buffer_printf(&text, "{\n  \"reprise-scores\": %d,\n  \"scores\": [", FORMAT);
    for (const rp_score *score = scores->items; score < scores->items + scores->count; score++) {
        rp_buffer_add(&text, score > scores->items ? ",\n    {" : "\n    {");
        write_text(&text, "game", score->game);
        rp_buffer_add(&text, ", ");
        write_text(&text, "level", score->level);
        rp_buffer_add(&text, ", ");
        write_text(&text, "options", score->options);
        rp_buffer_printf(&text, ", \"score\": %d, \"won\": %s, \"ticks\": %d, ", score->score,
                         score->won ? "true" : "false", score->ticks);
        write_text(&text, "replay", score->replay);
        rp_buffer_add(&text, "}");
    }
    rp_buffer_add(&text, "\n  ]\n}\n");
    rp_scores scratch = {0};
    bool ok = rp_store_save(folder, SCORES_FILE, &text, read_scores, &scratch, error);
    rp_scores_free(&scratch);
    rp_buffer_free(&text);
    return ok;
}

// Only options that differ from their defaults are named, so adding an option loses no score.
static void name_setup(rp_score *score, const rp_setup *setup) {
    const rp_option *options = setup->game->options;
    size_t length = 0;
    set_text(score->game, setup->game->id);
    set_text(score->level, setup->level);
    score->options[0] = '\0';
    for (int i = 0; options != NULL && options[i].name != NULL;
         i++, length = strlen(score->options)) {
        if (!rp_option_is_default(setup, i)) {
            (void)snprintf(score->options + length, sizeof score->options - length, "%s%s=%s",
                           length > 0 ? " " : "", options[i].name, rp_option_text(setup, i));
        }
    }
}

static rp_score *find_rival(const rp_scores *scores, const rp_score *wanted) {
    for (size_t i = 0; i < scores->count; i++) {
        rp_score *score = &scores->items[i];
        if (strcmp(score->game, wanted->game) == 0 && strcmp(score->level, wanted->level) == 0 &&
            strcmp(score->options, wanted->options) == 0) {
            return score;
        }
    }
    return NULL;
}

const rp_score *rp_best_score(const rp_scores *scores, const rp_setup *setup) {
    rp_score wanted;
    name_setup(&wanted, setup);
    return find_rival(scores, &wanted);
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

// Another window may have saved since the scores were read, and a save of this one's may have
// failed.
static void merge_saved(rp_scores *scores, const char *folder) {
    rp_scores saved = {0};
    rp_error unused;
    (void)rp_scores_load(&saved, folder, &unused);
    for (size_t i = 0; i < saved.count; i++) {
        rp_score *own = find_rival(scores, &saved.items[i]);
        if (own == NULL || beats(&saved.items[i], own)) {
            *(own != NULL ? own : RP_APPEND(scores->items, scores->count)) = saved.items[i];
        }
    }
    rp_scores_free(&saved);
}

bool rp_scores_enter(rp_scores *scores, const char *folder, const rp_setup *setup, rp_score result,
                     const char *recording, bool *is_best, rp_error *error) {
    merge_saved(scores, folder);
    rp_score *best = (rp_score *)rp_best_score(scores, setup);
    rp_score old = best != NULL ? *best : (rp_score){.score = 0};
    *is_best = setup->players == 1 && !rp_setup_has_level_file(setup) && beats(&result, &old);
    if (!*is_best) {
        return true;
    }
    char *copy = recording != NULL ? rp_keep_as_best(folder, setup, recording, error) : NULL;
    bool kept = recording == NULL || copy != NULL;
    name_setup(&result, setup);
    set_text(result.replay, copy != NULL ? rp_base_name(copy) : "");
    free(copy);
    *(best != NULL ? best : RP_APPEND(scores->items, scores->count)) = result;
    if (!save(scores, folder, error)) {
        return false;
    }
    rp_remove_best(folder, old.replay);
    return kept;
}
