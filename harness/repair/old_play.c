#include "old_play.h"

#include <reprise/process.h>
#include <reprise/space.h>
#include <stdlib.h>
#include <string.h>

static bool play_here(const rp_library *library, const rp_case *entry, rp_old_play *old,
                      rp_error *error) {
    rp_replay *replay = rp_replay_load(library, entry->replay, error);
    if (replay == NULL) {
        return false;
    }
    replay->watch = entry->watch;
    rp_playback playback = rp_playback_start(replay);
    rp_tracker tracker = {0};
    bool holds = true;
    do {
        holds = rp_playback_check(&playback, error);
        if (rp_track(&tracker, playback.world, playback.tick) || playback.tick == replay->ticks) {
            *RP_APPEND(old->trail.points, old->trail.count) = tracker.now;
        }
    } while (holds && rp_playback_step(&playback));
    rp_playback_stop(&playback);
    rp_replay_free(replay);
    return holds || rp_fail(error, (rp_place){0}, "%s; that is in the old play, which must hold",
                            error->text);
}

static bool play_with_assets(const rp_suite *suite, const rp_case *entry, const char *folder,
                             rp_old_play *old, rp_error *error) {
    char *assets = rp_find_assets(folder, error);
    rp_library library = suite->call->library;
    library.assets = assets;
    library.assets_named = true;
    bool ok = assets != NULL && play_here(&library, entry, old, error);
    free(assets);
    return ok;
}

// The columns of another build's `trace`: these, and then x, y and z of each player.
enum { ROTATION, PITCH, SCORE, CLEARED, STATUS, FIRST_PLACE };
enum { AXES = 3, MOST_COLUMNS = FIRST_PLACE + AXES * RP_MAX_PLAYERS };

typedef struct columns {
    rp_buffer names;
    rp_path paths[MOST_COLUMNS];
    int count;
} columns;

static bool list_columns(const rp_replay *replay, columns *list, rp_error *error) {
    static const char *const firsts[] = {"player.transform.rotation", "player.transform.pitch",
                                         "game.score", "game.cleared", "game.status"};
    static const char *const actors[] = {"player", "player2", "player3", "player4"};
    bool ok = true;
    for (; ok && list->count < FIRST_PLACE + AXES * replay->setup.players; list->count++) {
        int place = list->count - FIRST_PLACE;
        rp_buffer_add(&list->names, list->count > 0 ? "," : "");
        size_t start = list->names.size;
        if (place < 0) {
            rp_buffer_add(&list->names, firsts[list->count]);
        } else {
            rp_buffer_printf(&list->names, "%s.transform.%c", actors[place / AXES],
                             "xyz"[place % AXES]);
        }
        ok = rp_path_parse(replay->content, list->names.data + start, &list->paths[list->count],
                           (rp_place){0}, error);
    }
    return ok;
}

// A cell is empty while its player has no actor.
static bool read_row(char *row, const rp_content *content, const columns *list,
                     rp_waypoint *point) {
    uint32_t values[MOST_COLUMNS] = {0};
    rp_error unused;
    row[strcspn(row, "\r\n")] = '\0';
    char *comma = strchr(row, ',');
    for (int i = 0; i < list->count; i++) {
        if (comma == NULL) {
            return false;
        }
        char *cell = comma + 1;
        comma = strchr(cell, ',');
        cell[strcspn(cell, ",")] = '\0';
        if (*cell != '\0' && !rp_parse_value(content, list->paths[i].field, cell, &values[i],
                                             (rp_place){0}, &unused)) {
            return false;
        }
    }
    *point = (rp_waypoint){point->tick,
                           .rotation = values[ROTATION],
                           .pitch = values[PITCH],
                           .score = (int32_t)values[SCORE],
                           .cleared = (int32_t)values[CLEARED],
                           .status = (int32_t)values[STATUS]};
    memcpy(point->places, values + FIRST_PLACE, sizeof point->places);
    return true;
}

static rp_child *start_trace(const char *program, const char *assets, const rp_replay *replay,
                             columns *list, rp_error *error) {
    rp_child *child = NULL;
    if (list_columns(replay, list, error)) {
        const char *fields = list->names.data;
        child = rp_child_start(
            program,
            assets != NULL
                ? RP_LIST("trace", "--fields", fields, "--assets", assets, "--", replay->path)
                : RP_LIST("trace", "--fields", fields, "--", replay->path),
            error);
    }
    rp_buffer_free(&list->names);
    return child;
}

static bool play_elsewhere(const char *program, const char *assets, const rp_replay *replay,
                           rp_old_play *old, rp_error *error) {
    columns list = {0};
    rp_child *child = start_trace(program, assets, replay, &list, error);
    if (child == NULL) {
        return false;
    }
    rp_buffer row = {0};
    rp_waypoint before = {0};
    bool ok = rp_child_read_line(child, &row);
    for (rp_waypoint now = {0}; ok && now.tick <= replay->ticks; now.tick++) {
        rp_buffer_truncate(&row, 0);
        ok = rp_child_read_line(child, &row) && read_row(row.data, replay->content, &list, &now);
        if (ok && (rp_waypoint_is_due(&before, &now) || now.tick == replay->ticks)) {
            *RP_APPEND(old->trail.points, old->trail.count) = now;
        }
        before = now;
    }
    rp_buffer_free(&row);
    rp_child_stop(child);
    old->complete = false;
    return ok || rp_fail(error, (rp_place){program},
                         "this program gave no trace of %s; --other-build takes a headless "
                         "program that can play it",
                         replay->path);
}

// `trace` checks no `expect` line. What `run` says of a false one goes to the user.
static bool holds_elsewhere(const char *program, const char *assets, const rp_replay *replay,
                            rp_error *error) {
    rp_child *child =
        rp_child_start(program,
                       assets != NULL ? RP_LIST("run", "--assets", assets, "--", replay->path)
                                      : RP_LIST("run", "--", replay->path),
                       error);
    if (child == NULL) {
        return false;
    }
    rp_buffer printed = {0};
    while (rp_child_read_line(child, &printed)) {
    }
    rp_buffer_free(&printed);
    bool holds = rp_child_wait(child).kind == RP_RETURNED;
    rp_child_stop(child);
    return holds || rp_fail(error, (rp_place){program},
                            "%s fails in this program too; the old play must hold", replay->path);
}

static bool read_golden(const rp_suite *suite, const rp_case *entry, const rp_replay *replay,
                        rp_old_play *old, rp_error *error) {
    const char *lack = "does not exist";
    if (rp_path_exists(entry->golden)) {
        rp_golden *golden = rp_golden_load(&suite->library.reader, entry->golden, error);
        if (golden == NULL) {
            return false;
        }
        bool fits = rp_golden_is_finished(golden) && rp_golden_ticks(golden) == replay->ticks &&
                    rp_same_word(rp_golden_game(golden), replay->setup.game->id);
        old->trail = fits ? rp_golden_trail(golden) : old->trail;
        lack = fits ? "has no trail, as one of release 0.1 has not"
                    : "is unfinished, or of another game or length";
        rp_golden_free(golden);
    }
    return old->trail.count > 0 ||
           rp_fail(error, (rp_place){entry->replay},
                   "its golden %s %s; give the old game with --other-assets DIR or --other-build "
                   "PROGRAM",
                   entry->golden, lack);
}

bool rp_names_old_game(const rp_arguments *arguments) {
    return rp_flag(arguments, "--other-assets") != NULL ||
           rp_flag(arguments, "--other-build") != NULL;
}

bool rp_find_old_play(const rp_suite *suite, const rp_case *entry, const rp_replay *replay,
                      rp_old_play *old, rp_error *error) {
    const char *assets = rp_flag(&suite->call->arguments, "--other-assets");
    const char *program = rp_flag(&suite->call->arguments, "--other-build");
    *old = (rp_old_play){.complete = true};
    if (program != NULL) {
        return play_elsewhere(program, assets, replay, old, error) &&
               holds_elsewhere(program, assets, replay, error);
    }
    if (assets != NULL) {
        return play_with_assets(suite, entry, assets, old, error);
    }
    return read_golden(suite, entry, replay, old, error) ||
           (entry->rules != replay->setup.rules && play_here(&suite->library, entry, old, error));
}
