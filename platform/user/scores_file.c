// Reading and writing scores.json.
#include <reprise/content_hashes.h>
#include <reprise/json.h>
#include <reprise/recorder.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "user/scores.h"
#include "user/store.h"

enum { FORMAT = 1 };
#define SCORES_FILE "scores.json"

static bool read_text(const rp_json *entry, const char *key, char field[RP_SCORE_TEXT_SIZE]) {
    rp_json member = rp_json_member(entry, key);
    const char *text = "";
    bool ok = rp_json_string(&member, &text) &&
              ((strlen(text) < RP_SCORE_TEXT_SIZE && strpbrk(text, "/\\") == NULL) ||
               rp_json_fail(&member, "this must be a short name, with no slash"));
    (void)snprintf(field, RP_SCORE_TEXT_SIZE, "%.*s", RP_SCORE_TEXT_SIZE - 1, text);
    return ok;
}

static bool read_content(const rp_json *entry, rp_score *score) {
    rp_json member = rp_json_member(entry, "content");
    const char *text = "";
    bool ok = rp_json_string(&member, &text) &&
              ((strlen(text) % RP_CONTENT_HASH_LENGTH == 0 &&
                strspn(text, "0123456789abcdef") == strlen(text)) ||
               rp_json_fail(&member, "this must be hashes of %d hex digits each",
                            RP_CONTENT_HASH_LENGTH));
    score->content = rp_duplicate(text);
    return ok;
}

static bool read_entry(const rp_json *entry, rp_score *score) {
    rp_json points = rp_json_member(entry, "score");
    rp_json ticks = rp_json_member(entry, "ticks");
    rp_json won = rp_json_member(entry, "won");
    rp_json rules = rp_json_member(entry, "rules");
    score->rules = 1;
    return rp_json_object(entry, RP_LIST("game", "level", "options", "rules", "score", "won",
                                         "ticks", "replay", "content")) &&
           read_content(entry, score) && rp_json_int(&rules, 1, INT32_MAX, &score->rules) &&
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

// An entry of release 0.1 has no hashes, but its golden names the content that it used.
static void take_hashes_from_golden(rp_score *score, const char *folder) {
    rp_reader disk = rp_disk_reader();
    rp_buffer replay = {0};
    rp_error unused;
    rp_buffer_printf(&replay, "%s/best/%s", folder, score->replay);
    char *path = rp_golden_path(replay.data);
    rp_golden *golden = rp_golden_load(&disk, path, &unused);
    if (golden != NULL) {
        free(score->content);
        score->content = rp_golden_content_hashes(golden);
    }
    rp_golden_free(golden);
    free(path);
    rp_buffer_free(&replay);
}

bool rp_scores_read(rp_scores *scores, const char *folder, rp_error *error) {
    bool ok = rp_store_load(folder, SCORES_FILE, read_scores, scores, error);
    for (size_t i = 0; i < scores->count; i++) {
        if (*scores->items[i].content == '\0' && *scores->items[i].replay != '\0') {
            take_hashes_from_golden(&scores->items[i], folder);
        }
    }
    return ok;
}

static void write_text(rp_buffer *out, const char *key, const char *text) {
    rp_buffer_printf(out, "\"%s\": ", key);
    rp_buffer_add_json_string(out, text);
}

bool rp_scores_write(const rp_scores *scores, const char *folder, rp_error *error) {
    rp_buffer text = {0};
    rp_buffer_printf(&text, "{\n  \"reprise-scores\": %d,\n  \"scores\": [", FORMAT);
    for (const rp_score *score = scores->items; score < scores->items + scores->count; score++) {
        rp_buffer_add(&text, score > scores->items ? ",\n    {" : "\n    {");
        write_text(&text, "game", score->game);
        rp_buffer_add(&text, ", ");
        write_text(&text, "level", score->level);
        rp_buffer_add(&text, ", ");
        write_text(&text, "options", score->options);
        rp_buffer_printf(&text, ", \"rules\": %d, \"score\": %d, \"won\": %s, \"ticks\": %d, ",
                         score->rules, score->score, score->won ? "true" : "false", score->ticks);
        write_text(&text, "replay", score->replay);
        rp_buffer_add(&text, ", ");
        write_text(&text, "content", score->content);
        rp_buffer_add(&text, "}");
    }
    rp_buffer_add(&text, "\n  ]\n}\n");
    rp_scores scratch = {0};
    bool ok = rp_store_save(folder, SCORES_FILE, &text, read_scores, &scratch, error);
    rp_scores_free(&scratch);
    rp_buffer_free(&text);
    return ok;
}
