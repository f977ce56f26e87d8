#include "user/recordings.h"

#include <reprise/host.h>
#include <reprise/recorder.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// The time, and a count within its second; a 0 stands for any digit. The game and level follow.
static const char name_pattern[] = "0000-00-00-000000-00-";
enum { STAMP_LENGTH = sizeof "0000-00-00-000000-" - 1, MOST_A_SECOND = 99 };

static bool is_generated_name(const char *name) {
    for (size_t i = 0; name_pattern[i] != '\0'; i++) {
        bool digit = name[i] >= '0' && name[i] <= '9';
        if (name_pattern[i] == '0' ? !digit : name[i] != name_pattern[i]) {
            return false;
        }
    }
    return rp_ends_with(name, ".replay");
}

static rp_strings replay_names(const char *folder, const char *subfolder, bool generated) {
    rp_reader disk = rp_disk_reader();
    rp_buffer path = {0};
    rp_strings all = {0};
    rp_strings names = {0};
    rp_buffer_printf(&path, "%s/%s", folder, subfolder);
    disk.list(disk.context, path.data, &all);
    for (size_t i = 0; i < all.count; i++) {
        if (rp_ends_with(all.items[i], ".replay") && is_generated_name(all.items[i]) == generated) {
            rp_strings_add(&names, all.items[i]);
        }
    }
    rp_strings_sort(&names);
    rp_strings_free(&all);
    rp_buffer_free(&path);
    return names;
}

static char *new_path(const char *folder, const char *subfolder, const rp_setup *setup) {
    char stamp[STAMP_LENGTH + 1] = "0000-00-00-000000-";
    time_t now = time(NULL);
    const struct tm *utc = gmtime(&now);
    if (utc != NULL) {
        (void)strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S-", utc);
    }
    rp_strings names = replay_names(folder, subfolder, true);
    long count = 0;
    for (size_t i = 0; i < names.count; i++) {
        if (strncmp(names.items[i], stamp, STAMP_LENGTH) == 0) {
            count = strtol(names.items[i] + STAMP_LENGTH, NULL, 10) + 1;
        }
    }
    rp_strings_free(&names);
    rp_buffer path = {0};
    rp_buffer_printf(&path, "%s/%s/%s%02ld-%s-%s.replay", folder, subfolder, stamp,
                     count < MOST_A_SECOND ? count : MOST_A_SECOND, setup->game->id,
                     rp_setup_has_level_file(setup) ? RP_CUSTOM_LEVEL : setup->level);
    return path.data;
}

char *rp_new_recording_path(const char *folder, const rp_setup *setup) {
    return new_path(folder, "recordings", setup);
}

const char *rp_recording_subject(const char *name) {
    return is_generated_name(name) ? name + strlen(name_pattern) : NULL;
}

void rp_list_recordings(const char *folder, rp_strings *names) {
    rp_strings named = replay_names(folder, "recordings", false);
    rp_strings generated = replay_names(folder, "recordings", true);
    for (size_t i = 0; i < named.count; i++) {
        rp_strings_add(names, named.items[i]);
    }
    for (size_t i = generated.count; i-- > 0;) {
        rp_strings_add(names, generated.items[i]);
    }
    rp_strings_free(&named);
    rp_strings_free(&generated);
}

static void remove_recording(const char *folder, const char *subfolder, const char *name) {
    rp_buffer path = {0};
    rp_buffer_printf(&path, "%s/%s/%s", folder, subfolder, name);
    rp_remove_recording(path.data);
    rp_buffer_free(&path);
}

void rp_prune_recordings(const char *folder, const char *newest) {
    rp_strings names = replay_names(folder, "recordings", true);
    for (size_t i = 0, left = names.count; left > RP_RECORDINGS_KEPT; i++) {
        if (strcmp(names.items[i], rp_base_name(newest)) != 0) {
            remove_recording(folder, "recordings", names.items[i]);
            left--;
        }
    }
    rp_strings_free(&names);
}

char *rp_keep_as_best(const char *folder, const rp_setup *setup, const char *recording,
                      rp_error *error) {
    char *copy = new_path(folder, "best", setup);
    char *golden = rp_golden_path(recording);
    char *golden_copy = rp_with_ending(copy, RP_GOLDEN_ENDING);
    if (!rp_copy_file(golden, golden_copy, error) || !rp_copy_file(recording, copy, error)) {
        (void)remove(golden_copy);
        free(copy);
        copy = NULL;
    }
    free(golden);
    free(golden_copy);
    return copy;
}

void rp_remove_best(const char *folder, const char *name) {
    if (is_generated_name(name)) {
        remove_recording(folder, "best", name);
    }
}
