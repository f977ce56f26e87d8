// Which replay a golden is of. Under --golden that depends on the PATH that it was blessed with, so
// replays of one name in different folders can come to the same golden.
#include <stdlib.h>
#include <string.h>

#include "suite.h"

static char *golden_below(const char *folder, const char *below) {
    rp_buffer path = {0};
    rp_buffer_printf(&path, "%s%s%s", folder, rp_ends_with(folder, "/") ? "" : "/", below);
    char *golden = rp_with_ending(path.data, ".golden");
    rp_buffer_free(&path);
    return golden;
}

// The replay's absolute path. Its own name is kept, even if it is a link.
static char *absolute_path(const char *replay) {
    char *folder = rp_duplicate(replay);
    folder[rp_base_name(replay) - replay] = '\0';
    char *real = rp_real_path(folder);
    rp_buffer path = {0};
    rp_buffer_printf(&path, "%s/%s", real, rp_base_name(replay));
    free(real);
    free(folder);
    return path.data;
}

// If a folder above has another replay by the same path, the golden at that path may be the
// other's. Then one that is there by this replay's path from that folder goes first.
char *rp_golden_in_folder(const char *folder, const char *replay, const char *below) {
    char *path = absolute_path(replay);
    char *golden = NULL;
    rp_buffer other = {0};
    for (const char *slash = strchr(path, '/');
         golden == NULL && slash != NULL && strlen(slash + 1) > strlen(below);
         slash = strchr(slash + 1, '/')) {
        golden = golden_below(folder, slash + 1);
        rp_buffer_truncate(&other, 0);
        rp_buffer_printf(&other, "%.*s/%s", (int)(slash - path), path, below);
        if (!rp_path_exists(golden) || !rp_path_exists(other.data)) {
            free(golden);
            golden = NULL;
        }
    }
    rp_buffer_free(&other);
    free(path);
    return golden != NULL ? golden : golden_below(folder, below);
}

typedef enum fit { OTHER_GAME, SAME_GAME, SAME_LENGTH, SAME_PLAY } fit;

static fit fit_of(const rp_replay *replay, const rp_golden *golden) {
    const char *game = rp_golden_game(golden);
    if (game != NULL && !rp_same_word(game, replay->setup.game->id)) {
        return OTHER_GAME;
    }
    if (replay->ticks != rp_golden_ticks(golden)) {
        return SAME_GAME;
    }
    rp_verdict verdict = {0};
    rp_check_replay(replay, (rp_check_options){.golden = golden}, &verdict);
    rp_verdict_free(&verdict);
    return verdict.first_bad_tick < 0 ? SAME_PLAY : SAME_LENGTH;
}

typedef struct inquiry {
    const rp_suite *suite;
    const rp_case *entry;
    const rp_golden *golden;
    const char *name; // of a replay that would have this golden, from its PATH
    rp_buffer rival;
} inquiry;

// Whether the replay of that name in a folder, if it has no other golden, fits at least so well.
static bool has_rival(inquiry *self, const char *folder, fit least) {
    rp_buffer_truncate(&self->rival, 0);
    rp_buffer_printf(&self->rival, "%s/%s", folder, self->name);
    const char *path = self->rival.data;
    if (!rp_path_exists(path) || rp_is_same_file(path, self->entry->replay)) {
        return false;
    }
    char *its_golden =
        rp_golden_in_folder(rp_flag(&self->suite->call->arguments, "--golden"), path, self->name);
    rp_replay *rival = rp_is_same_file(its_golden, self->entry->golden)
                           ? rp_replay_load(&self->suite->library, path, &(rp_error){""})
                           : NULL;
    bool fits = rival != NULL && fit_of(rival, self->golden) >= least;
    rp_replay_free(rival);
    free(its_golden);
    return fits;
}

static bool has_rival_inside(inquiry *self, const char *folder) {
    rp_reader disk = rp_disk_reader();
    rp_strings names = {0};
    rp_buffer inner = {0};
    disk.list(disk.context, folder, &names);
    bool found = false;
    for (size_t i = 0; !found && i < names.count; i++) {
        rp_buffer_truncate(&inner, 0);
        rp_buffer_printf(&inner, "%s/%s", folder, names.items[i]);
        found = has_rival(self, inner.data, SAME_PLAY);
    }
    rp_buffer_free(&inner);
    rp_strings_free(&names);
    return found;
}

// A replay in a folder above the PATH wins a tie. One in a folder inside or beside it must match
// the golden, as folders that have a --golden each often use the same names.
static bool find_rival(inquiry *self, fit own) {
    char *root = absolute_path(self->entry->replay);
    size_t length = strlen(root) - strlen(self->name);
    root[length > 0 && length < strlen(root) ? length - 1 : 0] = '\0';
    bool found = has_rival_inside(self, root);
    for (bool first = true; !found && strchr(root, '/') != NULL; first = false) {
        *strrchr(root, '/') = '\0';
        found = has_rival(self, root, own) || (first && has_rival_inside(self, root));
    }
    free(root);
    return found;
}

bool rp_check_golden_owner(const rp_suite *suite, const rp_case *entry, const rp_replay *replay,
                           const rp_golden *golden, rp_error *error) {
    const char *folder = rp_flag(&suite->call->arguments, "--golden");
    fit own = fit_of(replay, golden);
    if (own == OTHER_GAME) {
        return rp_fail(error, (rp_place){entry->golden},
                       "this golden is of the game \"%s\", and %s is not; --force overwrites it",
                       rp_golden_game(golden), entry->replay);
    }
    if (folder == NULL || own == SAME_PLAY) {
        return true;
    }
    char *name =
        rp_with_ending(entry->golden + strlen(folder) + !rp_ends_with(folder, "/"), ".replay");
    inquiry self = {suite, entry, golden, name};
    bool ok = !find_rival(&self, own) ||
              rp_fail(error, (rp_place){entry->golden},
                      "this looks like the golden of %s, and not of %s; bless a folder that holds "
                      "both, or --force overwrites it",
                      self.rival.data, entry->replay);
    rp_buffer_free(&self.rival);
    free(name);
    return ok;
}
