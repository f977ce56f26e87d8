// A seeded test of every game on content that nobody wrote: reprise-random-content FIRST LAST
// [GAME].
//
// For each seed it edits the tuning, prefabs and a level at random, and keeps the edits that load.
// Whatever loads must play for 600 ticks, the same from a snapshot and from its written world. That
// world is then edited in turn, and played on.
#include <reprise/inspect.h>
#include <reprise/setup.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/edits.h"
#include "support/fuzzing.h"

enum { EDITS = 16, TICKS = 600, TICKS_A_PRESS = 12 };
#define LEVEL "own/level.json"

typedef struct trial {
    editor editor;
    rp_setup setup;
    rp_content *content; // with the edits so far
    rp_strings tables;   // the paths of the level's maps and tables
} trial;

static rp_buffer read_whole(const char *path) {
    rp_buffer text = {0};
    rp_error error;
    require(rp_read_text(&fuzz_library()->reader, path, &text, &error), error.text);
    return text;
}

// Puts a file in place, and takes it back unless the content then loads.
static bool try_file(trial *self, const char *path, const char *text) {
    rp_buffer old = read_whole(path);
    rp_error error;
    rp_setup setup = self->setup;
    put_bytes(path, text, strlen(text));
    rp_content *content = rp_setup_load(&setup, fuzz_library(), &error);
    if (content != NULL) {
        rp_content_free(self->content);
        self->content = content;
    } else {
        require_message(&error);
        put_bytes(path, old.data, old.size);
    }
    rp_buffer_free(&old);
    return content != NULL;
}

static bool edit_json(trial *self, const char *file, void (*edit)(editor *, json_t *)) {
    rp_buffer text = read_whole(file);
    json_t *root = json_loads(text.data, 0, NULL);
    edit(&self->editor, root);
    char *edited = json_dumps(root, 0);
    bool loaded = try_file(self, file, edited);
    free(edited);
    json_decref(root);
    rp_buffer_free(&text);
    return loaded;
}

static bool edit_something(trial *self) {
    const rp_content *bundled = self->editor.content;
    size_t choice = pick(&self->editor, self->tables.count > 0 ? 8 : 6);
    rp_buffer text = {0};
    bool loaded = false;
    if (choice < 2) {
        rp_buffer_printf(&text, "%s/game.json", rp_content_game(bundled)->folder);
        loaded = edit_json(self, text.data, edit_tuning);
    } else if (choice < 4) {
        size_t prefab = pick(&self->editor, (size_t)rp_content_count(bundled, RP_ASSET_PREFAB));
        const char *file = rp_content_file(bundled, RP_ASSET_PREFAB, (int)prefab);
        loaded = edit_json(self, file, strstr(file, "/prefabs/") != NULL ? edit_actor : edit_level);
    } else if (choice < 6) {
        loaded = edit_json(self, LEVEL, edit_level);
    } else {
        const char *file = self->tables.items[pick(&self->editor, self->tables.count)];
        text = read_whole(file);
        edit_cells(&self->editor, &text, rp_ends_with(file, ".csv"));
        loaded = try_file(self, file, text.data);
    }
    rp_buffer_free(&text);
    return loaded;
}

static void press(editor *hands, const rp_game *game, rp_frame *frame) {
    for (int player = 0; player < RP_MAX_PLAYERS && pick(hands, TICKS_A_PRESS) == 0; player++) {
        frame->player[player].buttons = rp_random_next(hands->random);
        for (int i = 0; game->ranges != NULL && game->ranges[i].name != NULL; i++) {
            frame->player[player].ranges[i] =
                (int16_t)rp_random_range(hands->random, game->ranges[i].min, game->ranges[i].max);
        }
    }
}

static void require_alike(const rp_world *world, const rp_world *twin) {
    if (rp_world_hash(twin) == rp_world_hash(world)) {
        return;
    }
    rp_strings lines = {0};
    rp_name_differences(world, twin, &lines);
    for (size_t i = 0; i < lines.count; i++) {
        (void)fprintf(stderr, "\ntick %d: %s\n", (int)rp_now(world), lines.items[i]);
    }
    rp_strings_free(&lines);
    require(false, "it plays the same from a snapshot");
}

// A second world joins from a snapshot half way. Returns the first, to destroy.
static rp_world *play(trial *self) {
    rp_setup setup = self->setup;
    rp_error error;
    require(rp_setup_complete(&setup, self->content, &error), error.text);
    rp_world *world = rp_world_create(self->content, &setup);
    rp_world *twin = rp_world_create(self->content, &setup);
    void *snapshot = rp_allocate(rp_snapshot_limit(world), 1);
    rp_frame frame = {0};
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick == TICKS / 2) {
            require(rp_snapshot_restore(twin, snapshot, rp_snapshot_save(world, snapshot)),
                    "a snapshot is taken in");
        }
        press(&self->editor, setup.game, &frame);
        rp_step(world, &frame);
        if (tick >= TICKS / 2) {
            rp_step(twin, &frame);
            require_alike(world, twin);
        }
    }
    rp_breach breach;
    (void)rp_world_audit(world, &breach); // wild values may break invariants, but not the audit
    const char *fault = rp_world_fault(world)->cause;
    require(fault == NULL || strstr(fault, "used a component") == NULL, fault);
    rp_world_destroy(twin);
    free(snapshot);
    return world;
}

// Wild values can take a field out of its range, and such a world is refused.
static bool resume(trial *self, rp_world *world) {
    rp_buffer written = {0};
    rp_world_write(world, &written);
    uint64_t hash = rp_world_hash(world);
    rp_world_destroy(world);
    bool loaded = try_file(self, LEVEL, written.data);
    rp_buffer_free(&written);
    rp_setup setup = self->setup;
    rp_error error;
    if (loaded) {
        require(rp_setup_complete(&setup, self->content, &error), error.text);
        world = rp_world_create(self->content, &setup);
        require(rp_world_hash(world) == hash, "a written world reads back the same");
        rp_world_destroy(world);
    }
    return loaded;
}

// Copies a bundled level to LEVEL.
static void choose_level(trial *self) {
    const rp_reader *reader = &fuzz_library()->reader;
    rp_buffer path = {0};
    rp_strings names = {0};
    rp_buffer_printf(&path, "%s/levels", rp_content_game(self->editor.content)->folder);
    reader->list(reader->context, path.data, &names);
    rp_strings_sort(&names);
    const char *name = "";
    while (!rp_ends_with(name, ".json") || strcmp(name, RP_CUSTOM_LEVEL ".json") == 0) {
        name = names.items[pick(&self->editor, names.count)];
    }
    size_t folder = path.size;
    for (size_t i = 0; i < names.count; i++) {
        const char *other = names.items[i];
        rp_buffer_truncate(&path, folder);
        rp_buffer_printf(&path, "/%s", other);
        if (other == name) {
            rp_buffer text = read_whole(path.data);
            put_bytes(LEVEL, text.data, text.size);
            require(try_file(self, LEVEL, text.data), "a bundled level loads");
            rp_buffer_free(&text);
        } else if (strncmp(other, name, strcspn(name, ".") + 1) == 0 &&
                   (rp_ends_with(other, ".txt") || rp_ends_with(other, ".csv"))) {
            rp_strings_add(&self->tables, path.data);
        }
    }
    rp_strings_free(&names);
    rp_buffer_free(&path);
}

typedef struct tally {
    int edits, kept, resumed;
} tally;

static void run_trial(const rp_content *bundled, uint64_t seed, tally *sum) {
    trial self = {{bundled}, rp_default_setup(rp_content_game(bundled)->game)};
    rp_random_seed(self.editor.random, seed);
    memcpy(self.setup.level, LEVEL, sizeof LEVEL);
    self.setup.seed = seed;
    choose_level(&self);
    for (int i = 0; i < EDITS; i++, sum->edits++) {
        sum->kept += edit_something(&self);
    }
    if (resume(&self, play(&self))) {
        sum->resumed++;
        for (int i = 0; i < EDITS / 2; i++, sum->edits++) {
            sum->kept += edit_json(&self, LEVEL, edit_level);
        }
        rp_world_destroy(play(&self));
    }
    rp_content_free(self.content);
    rp_strings_free(&self.tables);
    forget_files();
}

static void try_game(const rp_game *game, uint64_t first, uint64_t last) {
    rp_error error;
    rp_content *bundled = rp_content_load(fuzz_library(), game, game->rules, NULL, &error);
    require(bundled != NULL, error.text);
    tally sum = {0};
    (void)fprintf(stderr, "%s:", game->id);
    for (uint64_t seed = first; seed <= last; seed++) {
        (void)fprintf(stderr, " %d", (int)seed);
        run_trial(bundled, seed, &sum);
    }
    (void)fprintf(stderr, "\n  %d of %d edits loaded; %d worlds resumed\n", sum.kept, sum.edits,
                  sum.resumed);
    require(last - first < 4 || (sum.kept * 2 > sum.edits && sum.resumed > 0),
            "most edits are played, and some worlds resumed");
    rp_content_free(bundled);
}

int main(int argc, char **argv) {
    uint64_t first = 0;
    uint64_t last = 0;
    require(argc >= 3 && rp_parse_count(argv[1], INT32_MAX, &first) &&
                rp_parse_count(argv[2], INT32_MAX, &last) && first <= last,
            "the first and the last seed are given");
    int games = 0;
    for (const rp_game *const *game = all_games; *game != NULL; game++) {
        if (argc == 3 || strcmp((*game)->id, argv[3]) == 0) {
            try_game(*game, first, last);
            games++;
        }
    }
    require(games > 0, "the game is known");
    return 0;
}
