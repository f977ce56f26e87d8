// revision.json: what a revision had when it was frozen, and whether it still has it.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "content/loader.h"
#include "inspect/value.h"
#include "world/hash.h"

// A PNG's width and height end here.
enum { PNG_SIZE_END = 24 };

typedef char digest_text[sizeof(uint64_t) * 2 + 1];

static bool is_text(const char *path) {
    return rp_ends_with(path, ".json") || rp_ends_with(path, ".csv") ||
           rp_ends_with(path, ".txt") || rp_is_tiled_xml(path) || rp_is_tiled_map(path) ||
           rp_ends_with(path, ".tsj") || rp_ends_with(path, ".tj");
}

// What cannot change a play may be remade freely, and has an empty digest. But a picture must keep
// its size, as the revision's own sprites.json cuts it into frames.
static bool digest_file(const rp_reader *reader, const char *file, const char *relative,
                        digest_text digest, rp_error *error) {
    bool whole = (is_text(relative) && !rp_starts_with(relative, "meshes/")) ||
                 rp_starts_with(relative, "levels/") || rp_starts_with(relative, "collision/");
    *digest = '\0';
    if (!whole && !rp_ends_with(relative, ".png")) {
        return true;
    }
    rp_buffer bytes = {0};
    bool ok = is_text(relative) ? rp_read_text(reader, file, &bytes, error)
                                : reader->read(reader->context, file, &bytes, error);
    size_t size = whole || bytes.size < PNG_SIZE_END ? bytes.size : PNG_SIZE_END;
    (void)snprintf(digest, sizeof(digest_text), "%016" PRIx64,
                   rp_hash_bytes(rp_buffer_text(&bytes), size, 0));
    rp_buffer_free(&bytes);
    return ok;
}

static void describe_list(rp_buffer *out, const char *before, const char *const *words) {
    for (size_t i = 0; i < rp_word_count(words); i++) {
        rp_buffer_printf(out, "%s%s", i == 0 ? before : "", i == 0 ? "RP_LIST(" : ", ");
        rp_buffer_add_json_string(out, words[i]);
    }
    rp_buffer_add(out, rp_word_count(words) > 0 ? ")" : "");
}

static void describe_option(rp_buffer *out, const rp_option *option) {
    rp_buffer_printf(out, "{\"%s\"", option->name);
    describe_list(out, ", ", option->values);
    rp_buffer_printf(out, ", %d", option->initial);
    describe_list(out, ", ", option->levels);
    if (option->asset != RP_ASSET_NONE) {
        rp_buffer_add(out, ", .asset = RP_ASSET_");
        const char *word = option->asset == RP_ASSET_MUSIC ? "music" : rp_asset_word(option->asset);
        for (; *word != '\0'; word++) {
            rp_buffer_printf(out, "%c", *word == ' ' ? '_' : *word - 'a' + 'A');
        }
    }
    rp_buffer_add(out, "}, ");
}

void rp_describe_revision(rp_buffer *out, const rp_game *game, int rules) {
    rp_revision revision = rp_revision_of(game, rules);
    rp_buffer_printf(out, "{.rules = %d, .players = %d, .max_actors = %d", rules, revision.players,
                     revision.max_actors);
    if (revision.least_players > 1) {
        rp_buffer_printf(out, ", .least_players = %d", revision.least_players);
    }
    describe_list(out, ", .buttons = ", revision.buttons);
    if (revision.ranges != NULL && revision.ranges->name != NULL) {
        rp_buffer_add(out, ", .ranges = (const rp_range[]){");
        for (const rp_range *range = revision.ranges; range->name != NULL; range++) {
            rp_buffer_printf(out, "{\"%s\", %d, %d}, ", range->name, range->min, range->max);
        }
        rp_buffer_add(out, "{0}}");
    }
    if (revision.options != NULL && revision.options->name != NULL) {
        rp_buffer_add(out, ", .options = (const rp_option[]){");
        for (const rp_option *option = revision.options; option->name != NULL; option++) {
            describe_option(out, option);
        }
        rp_buffer_add(out, "{0}}");
    }
    rp_buffer_add(out, "}");
}

bool rp_write_revision_file(rp_buffer *out, const rp_reader *reader, const rp_game *game,
                            const char *folder, const rp_strings *files, rp_error *error) {
    rp_buffer text = {0};
    rp_describe_revision(&text, game, game->rules);
    rp_buffer_add(out, "{\n  \"reprise-revision\": 1,\n  \"descriptor\": ");
    rp_buffer_add_json_string(out, text.data);
    rp_buffer_add(out, ",\n  \"files\": {");
    bool ok = true;
    for (size_t i = 0; ok && i < files->count; i++) {
        digest_text digest;
        rp_buffer_truncate(&text, 0);
        rp_buffer_printf(&text, "%s/%s", folder, files->items[i]);
        ok = digest_file(reader, text.data, files->items[i], digest, error);
        rp_buffer_add(out, i > 0 ? ",\n    " : "\n    ");
        rp_buffer_add_json_string(out, files->items[i]);
        rp_buffer_printf(out, ": \"%s\"", digest);
    }
    rp_buffer_add(out, "\n  }\n}\n");
    rp_buffer_free(&text);
    return ok;
}

bool rp_find_revision_file(rp_finder *finder, const char *folder, int rules, rp_buffer *path) {
    return rp_follow_layer(finder, (rp_revision_folder){folder, rules, rules + 1}, RP_REVISION_FILE,
                           path);
}

bool rp_open_revision_file(rp_json *root, const rp_reader *reader, const char *path,
                           rp_error *error) {
    if (!rp_json_open(root, reader, path, error)) {
        return false;
    }
    rp_json files = rp_json_member(root, "files");
    return rp_json_format(root, "reprise-revision", 1) &&
           rp_json_object(root, RP_LIST("reprise-revision", "descriptor", "files")) &&
           rp_json_require(&files) && rp_json_object(&files, NULL);
}

typedef struct checker {
    const rp_game *game;
    rp_finder finder;
    rp_revision_folder folder;
    rp_strings named; // the files with a problem, which several revisions may share
    rp_strings *problems;
} checker;

static void report_file(checker *self, const char *file, const char *relative, bool found) {
    size_t count = self->named.count;
    int rules = self->folder.rules;
    int layer = 0;
    rp_strings_add(&self->named, file);
    rp_strings_sort(&self->named);
    rp_path_in_game(self->folder.path, file, &layer);
    if (self->named.count == count) {
        return;
    }
    rp_buffer remedy = {0};
    if (rules == self->folder.newest) {
        rp_buffer_printf(&remedy, "raise .rules to %d, and ", rules + 1);
    }
    if (layer == rules) {
        rp_buffer_add(&remedy, "put it back as it was");
    } else {
        rp_buffer_printf(&remedy, "keep the old one as %s/rules/%d/%s", self->folder.path, rules,
                         relative);
    }
    rp_note(self->problems, (rp_place){file}, "this file has %s since rules %d was frozen: %s",
            found ? "changed" : "gone", rules, remedy.data);
    rp_buffer_free(&remedy);
}

static bool check_file(checker *self, const rp_json *entry) {
    const char *wanted = "";
    if (!rp_json_string(entry, &wanted)) {
        return false;
    }
    if (*wanted == '\0') {
        return true;
    }
    rp_buffer path = {0};
    digest_text digest = "";
    bool found = rp_find_in_revision(&self->finder, self->folder, entry->key, &path);
    bool ok =
        !found || digest_file(self->finder.reader, path.data, entry->key, digest, entry->error);
    if (ok && !rp_same_word(digest, wanted)) {
        report_file(self, path.data, entry->key, found);
    }
    rp_buffer_free(&path);
    return ok;
}

static bool check_descriptor(checker *self, const rp_json *root) {
    rp_json key = rp_json_member(root, "descriptor");
    const char *wanted = "";
    rp_buffer now = {0};
    rp_describe_revision(&now, self->game, self->folder.rules);
    bool ok = rp_json_require(&key) && rp_json_string(&key, &wanted);
    if (ok && strcmp(now.data, wanted) != 0) {
        rp_note(self->problems, (rp_place){root->file},
                "the descriptor of %s has changed since rules %d was frozen: its .earlier needs %s",
                self->game->id, self->folder.rules, wanted);
    }
    rp_buffer_free(&now);
    return ok;
}

static void check_revision(checker *self, const char *file) {
    rp_json root;
    rp_error error;
    bool ok = rp_open_revision_file(&root, self->finder.reader, file, &error) &&
              check_descriptor(self, &root);
    rp_json files = rp_json_member(&root, "files");
    for (rp_json entry = {0}; ok && rp_json_next(&files, &entry);) {
        ok = check_file(self, &entry);
    }
    if (!ok) {
        rp_strings_add(self->problems, error.text);
    }
    rp_json_close(&root);
}

// The newest goes first, since a copy in its folder serves the older ones too.
void rp_check_frozen(const rp_library *library, const rp_game *game, rp_strings *problems) {
    checker self = {game, {&library->reader}, .problems = problems};
    rp_buffer folder = {0};
    rp_buffer file = {0};
    rp_buffer_printf(&folder, "%s/", library->assets);
    rp_finder_follow(&self.finder, &folder, game->id);
    for (int rules = game->rules; rules >= 1; rules--) {
        self.folder = (rp_revision_folder){folder.data, rules, game->rules};
        if (rp_find_revision_file(&self.finder, folder.data, rules, &file)) {
            check_revision(&self, file.data);
        }
    }
    rp_finder_close(&self.finder, &(rp_error){""});
    rp_strings_free(&self.named);
    rp_buffer_free(&file);
    rp_buffer_free(&folder);
}

void rp_note_lost_names(const rp_content *old, const rp_content *newest, rp_strings *warnings) {
    for (rp_asset kind = RP_ASSET_NONE; kind < RP_ASSET_KINDS; kind++) {
        for (int i = 0; kind != RP_ASSET_LEVEL && i < rp_content_count(old, kind); i++) {
            const char *name = rp_content_name(old, kind, i);
            if (rp_content_find_word(newest, kind, name) < 0) {
                rp_note(warnings, (rp_place){newest->info.folder},
                        "warning: rules %d lacks the %s \"%s\", so an older level that names it "
                        "will not load",
                        newest->info.rules, rp_asset_word(kind), name);
            }
        }
    }
}
