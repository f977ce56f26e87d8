#include <reprise/golden.h>
#include <reprise/host.h>
#include <reprise/own_assets.h>
#include <reprise/playing.h>
#include <reprise/recorder.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "level_copy.h"

// How the files stood, with what was waiting to be written, at a multiple of RP_SNAPSHOT_INTERVAL.
typedef struct checkpoint {
    size_t replay_size, golden_size;
    rp_golden_writer *golden;
} checkpoint;

struct rp_recorder {
    char *path;
    rp_setup setup;
    rp_strings carried;
    rp_error not_carried; // empty if it carries all that it needs
    int32_t tick;
    checkpoint *checkpoints;
    size_t checkpoint_count;
    rp_replay_writer replay;
    rp_golden_writer *golden;
    rp_buffer golden_text;
    rp_log_file *replay_file, *golden_file; // NULL until they are first written
    bool held;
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
         rp_fail(error, (rp_place){level, 0}, "this folder exists; --force writes into it"));
    free(golden);
    free(level);
    return ok;
}

// A link goes, and is not followed.
static void remove_in_depth(const char *path) {
    if (rp_is_folder(path) && !rp_is_link(path)) {
        rp_reader disk = rp_disk_reader();
        rp_strings names = {0};
        rp_buffer inner = {0};
        disk.list(disk.context, path, &names);
        for (size_t i = 0; i < names.count; i++) {
            rp_buffer_truncate(&inner, 0);
            rp_buffer_printf(&inner, "%s/%s", path, names.items[i]);
            remove_in_depth(inner.data);
        }
        rp_buffer_free(&inner);
        rp_strings_free(&names);
    }
    (void)remove(path);
}

void rp_remove_recording(const char *path) {
    char *golden = rp_golden_path(path);
    char *level = rp_with_ending(path, RP_LEVEL_COPY_ENDING);
    remove_in_depth(level);
    (void)remove(golden);
    (void)remove(path);
    free(golden);
    free(level);
}

// A file gets its first bytes whole or not at all, so a failure leaves what was there.
static rp_log_file *open_with(const char *path, rp_buffer *first, rp_error *error) {
    bool ok =
        rp_make_folders_for(path, error) && rp_replace_file(path, first->data, first->size, error);
    rp_log_file *file = ok ? rp_log_open(path, error) : NULL;
    rp_buffer_truncate(first, file != NULL ? 0 : first->size);
    return file;
}

static size_t size_of(const rp_log_file *file) {
    return file != NULL ? rp_log_size(file) : 0;
}

static void add_checkpoint(rp_recorder *recorder) {
    *RP_APPEND(recorder->checkpoints, recorder->checkpoint_count) =
        (checkpoint){size_of(recorder->replay_file) + recorder->replay.text.size,
                     size_of(recorder->golden_file) + recorder->golden_text.size,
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
    rp_strings_free(&recorder->carried);
    free(recorder->path);
    free(recorder);
}

// A play is worth keeping even if its assets cannot go with it. Its fingerprints then name them.
static void complete_header(rp_recorder *recorder, const rp_content *content) {
    rp_buffer bare = recorder->replay.text;
    rp_packing play = {recorder->path, bare.data, &recorder->setup, content};
    rp_error error;
    recorder->replay.text = (rp_buffer){0};
    if (!rp_add_own_assets(&recorder->replay.text, &play, &recorder->carried, &error)) {
        recorder->not_carried = error;
        rp_strings_free(&recorder->carried);
        rp_add_fingerprints(&recorder->replay.text, &play);
    }
    rp_buffer_free(&bare);
}

// The header was written for any play. If it cannot be cut down to this one, it still serves.
static void trim_header(rp_recorder *recorder, const rp_world *world) {
    rp_buffer text = {0};
    rp_buffer trimmed = {0};
    rp_strings carried = {0};
    rp_error unused;
    if (rp_read_file(recorder->path, &text, &unused) &&
        rp_add_own_assets(&trimmed,
                          &(rp_packing){recorder->path, rp_buffer_text(&text), &recorder->setup,
                                        rp_world_content(world), world},
                          &carried, &unused) &&
        rp_replace_file(recorder->path, trimmed.data, trimmed.size, &unused)) {
        rp_strings at_start = recorder->carried;
        recorder->carried = carried;
        carried = at_start;
    }
    rp_strings_free(&carried);
    rp_buffer_free(&trimmed);
    rp_buffer_free(&text);
}

rp_recorder *rp_recorder_start_held(const char *path, const rp_setup *setup, const rp_world *world,
                                    rp_error *error) {
    rp_setup header = *setup;
    if (!rp_make_folders_for(path, error) ||
        (rp_setup_has_level_file(setup) &&
         !rp_copy_level(path, rp_world_content(world), &header, error))) {
        return NULL;
    }
    rp_recorder *recorder = rp_allocate(1, sizeof *recorder);
    recorder->replay = rp_replay_writer_start(&header);
    recorder->golden = rp_golden_start(world, &recorder->golden_text);
    recorder->path = rp_duplicate(path);
    recorder->setup = *setup;
    recorder->held = true;
    complete_header(recorder, rp_world_content(world));
    add_checkpoint(recorder);
    return recorder;
}

// The golden is the larger, and can be made again, so a full disk is met there first.
static bool open_files(rp_recorder *recorder, rp_error *error) {
    if (recorder->golden_file == NULL) {
        char *golden = rp_golden_path(recorder->path);
        recorder->golden_file = open_with(golden, &recorder->golden_text, error);
        free(golden);
    }
    if (recorder->golden_file != NULL && recorder->replay_file == NULL) {
        recorder->replay_file = open_with(recorder->path, &recorder->replay.text, error);
    }
    return recorder->replay_file != NULL;
}

rp_recorder *rp_recorder_start(const char *path, const rp_setup *setup, const rp_world *world,
                               bool force, rp_error *error) {
    rp_recorder *recorder = rp_recorder_check(path, setup, force, error)
                                ? rp_recorder_start_held(path, setup, world, error)
                                : NULL;
    if (recorder == NULL || !open_files(recorder, error)) {
        rp_recorder_discard(recorder);
        return NULL;
    }
    recorder->held = false;
    return recorder;
}

void rp_recorder_release(rp_recorder *recorder) {
    recorder->held = false;
    rp_recorder_flush(recorder);
}

void rp_recorder_discard(rp_recorder *recorder) {
    if (recorder != NULL) {
        rp_golden_discard(recorder->golden);
        free_recorder(recorder);
    }
}

static bool write_pending(rp_log_file *file, rp_buffer *text, rp_error *error) {
    bool ok = (rp_log_size(file) + text->size <= RP_MAX_FILE_SIZE ||
               rp_fail(error, (rp_place){0}, "a recording over %zu MB could not be read back",
                       RP_MAX_FILE_SIZE >> 20)) &&
              rp_log_append(file, text->data, text->size, error);
    rp_buffer_truncate(text, ok ? 0 : text->size);
    return ok;
}

// The replay goes first, so the golden on disk never has a tick that the replay lacks.
void rp_recorder_flush(rp_recorder *recorder) {
    rp_replay_writer_flush(&recorder->replay);
    if (recorder->held) {
        return;
    }
    recorder->troubled =
        recorder->spoilt || !open_files(recorder, &recorder->trouble) ||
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
    if (++recorder->tick % RP_SNAPSHOT_INTERVAL == 0) {
        add_checkpoint(recorder);
    }
}

static bool cut_file(rp_log_file *file, rp_buffer *pending, size_t size, rp_error *error) {
    size_t written = size_of(file);
    rp_buffer_truncate(pending, size > written ? size - written : 0);
    return size >= written || rp_log_cut(file, size, error);
}

// The golden goes first, so that it never has a tick that the replay lacks.
int32_t rp_recorder_cut(rp_recorder *recorder, int32_t tick) {
    keep_checkpoints(recorder, (size_t)(tick / RP_SNAPSHOT_INTERVAL) + 1);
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
    recorder->tick = tick - tick % RP_SNAPSHOT_INTERVAL;
    return recorder->tick;
}

const rp_error *rp_recorder_trouble(const rp_recorder *recorder) {
    return recorder->troubled ? &recorder->trouble : NULL;
}

const rp_error *rp_recorder_lack(const rp_recorder *recorder) {
    return *recorder->not_carried.text != '\0' ? &recorder->not_carried : NULL;
}

bool rp_recorder_finish(rp_recorder *recorder, const rp_world *world, rp_strings *carried,
                        rp_error *error) {
    rp_golden_finish(recorder->golden, world, &recorder->golden_text);
    rp_recorder_release(recorder);
    bool whole = !recorder->troubled;
    // Windows does not replace a file that is open.
    rp_log_close(recorder->replay_file);
    recorder->replay_file = NULL;
    if (whole) {
        trim_header(recorder, world);
    } else {
        *error = recorder->trouble;
    }
    for (size_t i = 0; carried != NULL && i < recorder->carried.count; i++) {
        rp_note(carried, (rp_place){0}, "%s carries %s", recorder->path,
                recorder->carried.items[i]);
    }
    free_recorder(recorder);
    return whole;
}
