// Putting files into a replay's header, and making sure that they come out again.
#include <reprise/host.h>
#include <reprise/lines.h>
#include <reprise/media.h>
#include <reprise/needs.h>
#include <reprise/own_assets.h>
#include <stdlib.h>
#include <string.h>

#define LEVEL_FOLDER "packed/"

// A recording that is just starting must leave room for its inputs.
#define MOST_CARRIED_AT_START (RP_MAX_FILE_SIZE / 2)

typedef struct header {
    const rp_packing *play;
    rp_buffer lines;
    rp_strings *names;
} header;

static bool carry(header *self, const char *path, const char *folder, const char *name,
                  rp_error *error) {
    const rp_packing *play = self->play;
    const rp_reader *reader = &rp_content_game(play->content)->reader;
    size_t most =
        play->played == NULL && play->source == NULL ? MOST_CARRIED_AT_START : RP_MAX_FILE_SIZE;
    rp_buffer bytes = {0};
    rp_buffer full_name = {0};
    rp_buffer_printf(&full_name, "%s%s", folder, name);
    bool ok = reader->read(reader->context, path, &bytes, error) &&
              (self->lines.size + bytes.size / 3 * 4 < most ||
               rp_fail(error, (rp_place){path},
                       "the play needs this file, and with it the replay would be over %zu MB",
                       most >> 20)) &&
              rp_check_media(reader, path, NULL, error);
    if (ok) {
        rp_write_file_line(&self->lines, full_name.data, &bytes);
        rp_strings_add(self->names, full_name.data);
    }
    rp_buffer_free(&full_name);
    rp_buffer_free(&bytes);
    return ok;
}

static bool carries_level(const rp_packing *play) {
    return play->source != NULL && rp_setup_has_level_file(play->setup);
}

static bool carry_level(header *self, rp_error *error) {
    const char *level = self->play->setup->level;
    rp_strings files = {0};
    rp_buffer path = {0};
    rp_content_level_files(self->play->content, &files);
    rp_buffer_printf(&path, LEVEL_FOLDER "%s", files.items[0]);
    rp_buffer_add(&self->lines, "level ");
    rp_add_word(&self->lines, path.data);
    rp_buffer_add(&self->lines, "\n");
    bool ok = true;
    for (size_t i = 0; ok && i < files.count; i++) {
        rp_buffer_truncate(&path, 0);
        rp_buffer_printf(&path, "%.*s%s", (int)(rp_base_name(level) - level), level,
                         files.items[i]);
        ok = carry(self, path.data, LEVEL_FOLDER, files.items[i], error);
    }
    rp_buffer_free(&path);
    rp_strings_free(&files);
    return ok;
}

static bool carry_assets(header *self, const rp_packing *needs, rp_error *error) {
    const rp_game_info *info = rp_content_game(needs->content);
    size_t root = strlen(info->folder) - strlen(info->game->id);
    rp_strings paths = {0};
    bool ok = rp_find_own_assets(needs, &paths, error);
    for (size_t i = 0; ok && i < paths.count; i++) {
        ok = carry(self, paths.items[i], RP_PACKED_ASSETS, paths.items[i] + root, error);
    }
    rp_strings_free(&paths);
    return ok;
}

static bool starts_with_word(const char *line, const char *word) {
    line += strspn(line, " \t");
    line += *line == '"';
    return rp_starts_with(line, word) && strchr(" \t\"", line[strlen(word)]) != NULL;
}

// The fingerprints and `lines` end the header, in place of any of their sort.
static void splice(rp_buffer *out, const rp_packing *play, const char *lines) {
    rp_buffer between = {0}; // the comments and blank lines since the header's last line
    const char *rest = play->text;
    rp_buffer_truncate(out, 0);
    for (size_t length = 0; *rest != '\0'; rest += length + (rest[length] == '\n')) {
        length = strcspn(rest, "\n");
        char first = rest[strspn(rest, " \t")];
        if ((first >= '0' && first <= '9') || starts_with_word(rest, "expect")) {
            break;
        }
        if (rp_starts_with(rest, RP_MADE_WITH) || starts_with_word(rest, "file") ||
            (starts_with_word(rest, "level") && carries_level(play))) {
            continue;
        }
        rp_buffer_append(&between, rest, length);
        rp_buffer_add(&between, "\n");
        if (strchr("#\n", first) == NULL) {
            rp_buffer_add(out, between.data);
            rp_buffer_truncate(&between, 0);
        }
    }
    rp_write_fingerprints(out, play->content, play->setup, play->played,
                          play->source != NULL ? &play->source->fingerprints : &(rp_strings){0});
    rp_buffer_add(out, lines);
    rp_buffer_add(out, rp_buffer_text(&between));
    rp_buffer_add(out, rest);
    rp_buffer_free(&between);
}

void rp_add_fingerprints(rp_buffer *out, const rp_packing *play) {
    splice(out, play, "");
}

typedef struct unwritten {
    const char *path;
    const rp_buffer *text;
} unwritten;

static bool read_unwritten(void *context, const char *path, rp_buffer *bytes, rp_error *error) {
    const unwritten *file = context;
    if (strcmp(path, file->path) != 0) {
        return rp_read_file(path, bytes, error);
    }
    rp_buffer_append(bytes, file->text->data, file->text->size);
    return file->text->size <= RP_MAX_FILE_SIZE ||
           rp_fail(error, (rp_place){path}, "it is over the limit of %zu MB",
                   RP_MAX_FILE_SIZE >> 20);
}

static rp_playback play_through(const rp_replay *replay) {
    rp_playback playback = rp_playback_start(replay);
    while (rp_playback_step(&playback)) {
    }
    return playback;
}

static bool ends_alike(const rp_replay *replay, const rp_world *played, rp_error *error) {
    rp_playback again = play_through(replay);
    bool same = rp_world_hash(again.world) == rp_world_hash(played) &&
                rp_world_fault(again.world)->tick == rp_world_fault(played)->tick;
    rp_playback_stop(&again);
    return same || rp_fail(error, (rp_place){0}, "it plays otherwise there");
}

static bool reads_back(const rp_buffer *text, const rp_packing *play, rp_error *error) {
    char *usual = rp_usual_assets(play->content);
    rp_library elsewhere = {
        (const rp_game *const[]){play->setup->game, NULL},
        usual,
        {&(unwritten){play->path, text}, read_unwritten, rp_disk_reader().list}};
    rp_replay *replay = rp_replay_load(&elsewhere, play->path, error);
    size_t known_changes = play->source != NULL ? play->source->changes.count : 0;
    bool ok = replay != NULL && (play->played == NULL ||
                                 ((replay->changes.count <= known_changes ||
                                   rp_fail(error, (rp_place){0}, "%s", replay->changes.items[0])) &&
                                  ends_alike(replay, play->played, error)));
    rp_replay_free(replay);
    free(usual);
    return ok ||
           rp_fail(error, (rp_place){play->path},
                   "with what it can carry, it would not play on another machine: %s", error->text);
}

static bool attempt(rp_buffer *out, const rp_packing *play, const rp_packing *needs,
                    rp_strings *names, rp_error *error) {
    header self = {play, .names = names};
    rp_strings_free(names);
    bool ok =
        (!carries_level(play) || carry_level(&self, error)) && carry_assets(&self, needs, error);
    if (ok) {
        splice(out, play, rp_buffer_text(&self.lines));
    }
    rp_buffer_free(&self.lines);
    return ok && ((names->count == 0 && play->source == NULL) || reads_back(out, play, error));
}

// A file that the play never used may be needed for the game to load, as when a layer is renamed.
bool rp_add_own_assets(rp_buffer *out, const rp_packing *play, rp_strings *names, rp_error *error) {
    rp_packing any_play = *play;
    any_play.played = NULL;
    return attempt(out, play, play, names, error) ||
           (play->played != NULL && attempt(out, play, &any_play, names, &(rp_error){""}));
}

bool rp_write_packed(rp_buffer *out, const rp_reader *reader, const rp_replay *replay,
                     rp_strings *names, rp_error *error) {
    rp_buffer text = {0};
    rp_playback playback = play_through(replay);
    bool ok = rp_read_text(reader, replay->path, &text, error) &&
              rp_add_own_assets(out,
                                &(rp_packing){replay->path, text.data, &replay->setup,
                                              replay->content, playback.world, replay},
                                names, error);
    rp_playback_stop(&playback);
    rp_buffer_free(&text);
    return ok;
}
