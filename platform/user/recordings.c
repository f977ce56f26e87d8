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

// A play of less than this is a false start.
enum { SHORT_TICKS = 2 * RP_TICKS_PER_SECOND };

static bool is_stamped(const char *name) {
    for (size_t i = 0; name_pattern[i] != '\0'; i++) {
        bool digit = name[i] >= '0' && name[i] <= '9';
        if (name_pattern[i] == '0' ? !digit : name[i] != name_pattern[i]) {
            return false;
        }
    }
    return true;
}

static char *path_in(const char *folder, const char *subfolder, const char *name) {
    rp_buffer path = {0};
    rp_buffer_printf(&path, "%s/%s/%s", folder, subfolder, name);
    return path.data;
}

static rp_strings replay_names(const char *folder, const char *subfolder) {
    rp_reader disk = rp_disk_reader();
    char *path = path_in(folder, subfolder, "");
    rp_strings all = {0};
    rp_strings names = {0};
    disk.list(disk.context, path, &all);
    for (size_t i = 0; i < all.count; i++) {
        if (rp_ends_with(all.items[i], ".replay")) {
            rp_strings_add(&names, all.items[i]);
        }
    }
    rp_strings_sort(&names);
    rp_strings_free(&all);
    free(path);
    return names;
}

typedef enum recording_kind { USER_NAMED, SHORT_PLAY, FULL_PLAY } recording_kind;

// `text` is as the recorder writes it, with the game and the level on the second and third lines.
static bool has_subject(const char *text, const char *subject) {
    char game[64];
    char level[64];
    char wanted[sizeof game + sizeof level + sizeof ".replay"];
    if (sscanf(text, "reprise-replay %*s game %63s level %63s", game, level) != 2) {
        return false;
    }
    (void)snprintf(wanted, sizeof wanted, "%s-%s.replay", game,
                   strpbrk(level, "/.") != NULL ? RP_CUSTOM_LEVEL : level);
    return strcmp(subject, wanted) == 0;
}

static bool is_short(const char *text) {
    long ticks = 0;
    for (const char *end = strchr(text, '\n'); end != NULL && ticks < SHORT_TICKS;
         end = strchr(end + 1, '\n')) {
        long count = end[1] >= '0' && end[1] <= '9' ? strtol(end + 1, NULL, 10) : 0;
        ticks += count < SHORT_TICKS ? count : SHORT_TICKS;
    }
    return ticks < SHORT_TICKS;
}

// A name is the program's only if it is just what the replay's own header gives. The replay is not
// loaded, as its game's assets may have changed, or, in a browser, not have been fetched.
static recording_kind kind_of(const char *folder, const char *subfolder, const char *name) {
    char *path = path_in(folder, subfolder, name);
    rp_buffer bytes = {0};
    rp_error unused;
    recording_kind kind = USER_NAMED;
    if (is_stamped(name) && rp_read_file(path, &bytes, &unused) &&
        has_subject(rp_buffer_text(&bytes), name + strlen(name_pattern))) {
        kind = is_short(rp_buffer_text(&bytes)) ? SHORT_PLAY : FULL_PLAY;
    }
    rp_buffer_free(&bytes);
    free(path);
    return kind;
}

static char *new_path(const char *folder, const char *subfolder, const rp_setup *setup) {
    char stamp[STAMP_LENGTH + 1] = "0000-00-00-000000-";
    time_t now = time(NULL);
    const struct tm *utc = gmtime(&now);
    if (utc != NULL) {
        (void)strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S-", utc);
    }
    rp_strings names = replay_names(folder, subfolder);
    long count = 0;
    for (size_t i = 0; i < names.count; i++) {
        if (is_stamped(names.items[i]) && strncmp(names.items[i], stamp, STAMP_LENGTH) == 0) {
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
    return is_stamped(name) ? name + strlen(name_pattern) : NULL;
}

void rp_list_recordings(const char *folder, rp_strings *names) {
    rp_strings all = replay_names(folder, "recordings");
    rp_strings generated = {0};
    for (size_t i = 0; i < all.count; i++) {
        bool named = kind_of(folder, "recordings", all.items[i]) == USER_NAMED;
        rp_strings_add(named ? names : &generated, all.items[i]);
    }
    for (size_t i = generated.count; i-- > 0;) {
        rp_strings_add(names, generated.items[i]);
    }
    rp_strings_free(&all);
    rp_strings_free(&generated);
}

static void remove_unless_open(const char *folder, const char *name, const char *origin) {
    char *path = path_in(folder, "recordings", name);
    if (!rp_is_in_use(path) && (origin == NULL || !rp_is_same_file(path, origin))) {
        rp_remove_recording(path);
    }
    free(path);
}

void rp_prune_recordings(const char *folder, const char *newest, const char *origin) {
    const char *own = rp_base_name(newest);
    rp_strings names = replay_names(folder, "recordings");
    rp_strings short_plays = {0};
    int room = RP_RECORDINGS_KEPT - (kind_of(folder, "recordings", own) == FULL_PLAY);
    for (size_t i = names.count; i-- > 0;) {
        const char *name = names.items[i];
        if (strcmp(name, own) == 0) {
            continue;
        }
        recording_kind kind = kind_of(folder, "recordings", name);
        if (kind == SHORT_PLAY) {
            rp_strings_add(&short_plays, name);
        } else if (kind == FULL_PLAY && room-- <= 0) {
            remove_unless_open(folder, name, origin);
        }
    }
    room -= kind_of(folder, "recordings", own) == SHORT_PLAY;
    for (size_t i = (size_t)rp_max(room, 0); i < short_plays.count; i++) {
        remove_unless_open(folder, short_plays.items[i], origin);
    }
    rp_strings_free(&short_plays);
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
    char *path = path_in(folder, "best", name);
    if (kind_of(folder, "best", name) != USER_NAMED) {
        rp_remove_recording(path);
    }
    free(path);
}
