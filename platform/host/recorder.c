#include <reprise/golden.h>
#include <reprise/host.h>
#include <reprise/own_assets.h>
#include <reprise/recorder.h>
#include <reprise/reel.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// How the files stood, with what was waiting to be written, at a multiple of RP_REEL_INTERVAL.
typedef struct checkpoint {
    size_t replay_size, golden_size;
    rp_golden_writer *golden;
} checkpoint;

struct rp_recorder {
    int32_t tick;
    checkpoint *checkpoints;
    size_t checkpoint_count;
    rp_replay_writer replay;
    rp_golden_writer *golden;
    rp_buffer golden_text;
    rp_log_file *replay_file, *golden_file;
    bool troubled, spoilt; // a write that failed is tried again, but a cut is not
    rp_error trouble;
};

bool rp_recorder_check(const char *path, const rp_setup *setup, bool force, rp_error *error) {
    char *golden = rp_golden_path(path);
    char *level = rp_with_ending(path, RP_LEVEL_COPY_ENDING);
    bool ok =
        (rp_ends_with(path, ".replay") ||
         rp_fail(error, (rp_place){path, 0}, "the name of a recording must end with .replay")) &&
        rp_may_write(path, force, NULL, error) && rp_may_write(golden, force, NULL, error) &&
        (!rp_setup_has_level_file(setup) || force || !rp_path_exists(level) ||
         rp_fail(error, (rp_place){level, 0}, "this folder exists; --force overwrites it"));
    free(golden);
    free(level);
    return ok;
}

// Removes a file, or what is below a folder, apart from `kept`. A link goes, and is not followed.
static void prune(const char *path, const rp_strings *kept) {
    for (size_t i = 0; i < kept->count; i++) {
        if (rp_is_same_file(kept->items[i], path)) {
            return;
        }
    }
    if (rp_is_folder(path) && !rp_is_link(path)) {
        rp_reader disk = rp_disk_reader();
        rp_strings names = {0};
        rp_buffer inner = {0};
        disk.list(disk.context, path, &names);
        for (size_t i = 0; i < names.count; i++) {
            rp_buffer_truncate(&inner, 0);
            rp_buffer_printf(&inner, "%s/%s", path, names.items[i]);
            prune(inner.data, kept);
        }
        rp_buffer_free(&inner);
        rp_strings_free(&names);
    }
    if (kept->count == 0 || !rp_is_folder(path)) {
        (void)remove(path);
    }
}

void rp_remove_recording(const char *path) {
    char *golden = rp_golden_path(path);
    char *level = rp_with_ending(path, RP_LEVEL_COPY_ENDING);
    prune(level, &(rp_strings){0});
    (void)remove(golden);
    (void)remove(path);
    free(golden);
    free(level);
}

// How far above a level's folder the ways to its files lead.
static int height_of(const rp_strings *files) {
    int most = 0;
    for (size_t i = 0; i < files->count; i++) {
        int height = 0;
        for (const char *part = files->items[i]; strchr(part, '/') != NULL;
             part = strchr(part, '/') + 1) {
            bool stays = *part == '/' || strncmp(part, "./", 2) == 0;
            height += strncmp(part, "../", 3) == 0 ? 1 : stays - 1;
            most = rp_max(most, height);
        }
    }
    return most;
}

static bool copy_through(const rp_reader *reader, const char *from, const char *to,
                         rp_error *error) {
    rp_buffer bytes = {0};
    bool ok = reader->read(reader->context, from, &bytes, error) &&
              rp_make_folders_for(to, error) && rp_replace_file(to, bytes.data, bytes.size, error);
    rp_buffer_free(&bytes);
    return ok;
}

// Points `setup` at the copy, from the replay's folder. The copy is as deep in its folder as the
// level's paths go up. A table that is left from an earlier recording would be taken for this
// level's, so it goes.
static bool copy_level(const char *replay_path, const rp_content *content, rp_setup *setup,
                       rp_error *error) {
    char *folder = rp_with_ending(replay_path, RP_LEVEL_COPY_ENDING);
    const char *level = rp_content_level_path(content);
    rp_strings files = {0};
    rp_strings copies = {0};
    rp_buffer from = {0};
    rp_buffer to = {0};
    rp_content_level_files(content, &files);
    rp_buffer_append(&from, level, (size_t)(rp_base_name(level) - level));
    rp_buffer_printf(&to, "%s/", folder);
    for (int height = height_of(&files); height > 0; height--) {
        rp_buffer_add(&to, "level/");
    }
    bool ok = true;
    for (size_t i = 0, from_size = from.size, to_size = to.size; ok && i < files.count; i++) {
        rp_buffer_add(&from, files.items[i]);
        rp_buffer_add(&to, files.items[i]);
        ok = copy_through(&rp_content_game(content)->reader, from.data, to.data, error);
        rp_strings_add(&copies, to.data);
        rp_buffer_truncate(&from, from_size);
        rp_buffer_truncate(&to, to_size);
    }
    if (ok && copies.count > 0) {
        prune(folder, &copies);
        rp_buffer_truncate(&to, 0);
        rp_buffer_printf(&to, "./%s", copies.items[0] + (rp_base_name(folder) - folder));
        ok = rp_setup_set(setup, "level", to.data, (rp_place){replay_path}, error);
    }
    rp_buffer_free(&from);
    rp_buffer_free(&to);
    rp_strings_free(&copies);
    rp_strings_free(&files);
    free(folder);
    return ok;
}

// A file gets its first bytes whole or not at all, so a failure leaves what was there.
static rp_log_file *open_with(const char *path, rp_buffer *first, rp_error *error) {
    bool ok =
        rp_make_folders_for(path, error) && rp_replace_file(path, first->data, first->size, error);
    rp_buffer_truncate(first, 0);
    return ok ? rp_log_open(path, error) : NULL;
}

static void add_checkpoint(rp_recorder *recorder) {
    *RP_APPEND(recorder->checkpoints, recorder->checkpoint_count) =
        (checkpoint){rp_log_size(recorder->replay_file) + recorder->replay.text.size,
                     rp_log_size(recorder->golden_file) + recorder->golden_text.size,
                     rp_golden_copy(recorder->golden)};
}

static void keep_checkpoints(rp_recorder *recorder, size_t count) {
    while (recorder->checkpoint_count > count) {
        rp_golden_discard(recorder->checkpoints[--recorder->checkpoint_count].golden);
    }
}

static void free_recorder(rp_recorder *recorder) {
    keep_checkpoints(recorder, 0);
    free(recorder->checkpoints);
    rp_log_close(recorder->replay_file);
    rp_log_close(recorder->golden_file);
    rp_buffer_free(&recorder->replay.text);
    rp_buffer_free(&recorder->golden_text);
    free(recorder);
}

rp_recorder *rp_recorder_start(const char *path, const rp_setup *setup, const rp_world *world,
                               const rp_pack *pack, bool force, rp_error *error) {
    rp_setup header = *setup;
    if (!rp_recorder_check(path, setup, force, error) || !rp_make_folders_for(path, error) ||
        (rp_setup_has_level_file(setup) &&
         !copy_level(path, rp_world_content(world), &header, error))) {
        return NULL;
    }
    rp_recorder *recorder = rp_allocate(1, sizeof *recorder);
    char *golden = rp_golden_path(path);
    recorder->replay = rp_replay_writer_start(&header);
    recorder->golden = rp_golden_start(world, &recorder->golden_text);
    if (rp_write_own_assets(&recorder->replay.text, setup, rp_world_content(world), pack, error)) {
        // The golden is the larger, and can be made again, so a full disk is met there first.
        recorder->golden_file = open_with(golden, &recorder->golden_text, error);
    }
    if (recorder->golden_file != NULL) {
        recorder->replay_file = open_with(path, &recorder->replay.text, error);
    }
    free(golden);
    if (recorder->replay_file == NULL) {
        rp_golden_finish(recorder->golden, world, &recorder->golden_text);
        free_recorder(recorder);
        return NULL;
    }
    add_checkpoint(recorder);
    return recorder;
}

static bool write_pending(rp_log_file *file, rp_buffer *text, rp_error *error) {
    bool ok = rp_log_append(file, text->data, text->size, error);
    rp_buffer_truncate(text, ok ? 0 : text->size);
    return ok;
}

// The replay goes first, so the golden on disk never has a tick that the replay lacks.
void rp_recorder_flush(rp_recorder *recorder) {
    rp_replay_writer_flush(&recorder->replay);
    recorder->troubled =
        recorder->spoilt ||
        !write_pending(recorder->replay_file, &recorder->replay.text, &recorder->trouble) ||
        !write_pending(recorder->golden_file, &recorder->golden_text, &recorder->trouble);
}

void rp_recorder_add(rp_recorder *recorder, const rp_frame *frame, const rp_world *world) {
    size_t before = recorder->golden_text.size;
    rp_replay_writer_add(&recorder->replay, frame);
    rp_golden_add(recorder->golden, world, &recorder->golden_text);
    bool second_ended = recorder->golden_text.size > before;
    if (second_ended) {
        rp_recorder_flush(recorder);
    }
    if (++recorder->tick % RP_REEL_INTERVAL == 0) {
        add_checkpoint(recorder);
    }
}

static bool cut_file(rp_log_file *file, rp_buffer *pending, size_t size, rp_error *error) {
    size_t written = rp_log_size(file);
    rp_buffer_truncate(pending, size > written ? size - written : 0);
    return size >= written || rp_log_cut(file, size, error);
}

// The golden goes first, so that it never has a tick that the replay lacks.
int32_t rp_recorder_cut(rp_recorder *recorder, int32_t tick) {
    keep_checkpoints(recorder, (size_t)(tick / RP_REEL_INTERVAL) + 1);
    const checkpoint *last = &recorder->checkpoints[recorder->checkpoint_count - 1];
    bool cut = cut_file(recorder->golden_file, &recorder->golden_text, last->golden_size,
                        &recorder->trouble);
    cut = cut_file(recorder->replay_file, &recorder->replay.text, last->replay_size,
                   &recorder->trouble) &&
          cut;
    recorder->spoilt = recorder->spoilt || !cut;
    rp_golden_discard(recorder->golden);
    recorder->golden = rp_golden_copy(last->golden);
    recorder->replay.held = 0;
    recorder->tick = tick - tick % RP_REEL_INTERVAL;
    return recorder->tick;
}

const rp_error *rp_recorder_trouble(const rp_recorder *recorder) {
    return recorder->troubled ? &recorder->trouble : NULL;
}

bool rp_recorder_finish(rp_recorder *recorder, const rp_world *world, rp_error *error) {
    rp_golden_finish(recorder->golden, world, &recorder->golden_text);
    rp_recorder_flush(recorder);
    bool whole = !recorder->troubled;
    if (!whole) {
        *error = recorder->trouble;
    }
    free_recorder(recorder);
    return whole;
}
