// `diff` plays two sides in lockstep, and `states` is the side that another build plays.
#include <reprise/process.h>
#include <reprise/states.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"

enum { MOST_FIELDS_SHOWN = 40 };

// A replay that is played here, or else by another program.
typedef struct side {
    const char *path, *assets, *program;
    rp_replay *replay;
    rp_playback playback;
    int pieces_written;
    rp_child *child;
    int32_t ticks;
    rp_buffer block; // the head, and then that of the latest tick
} side;

static void close_side(side *play) {
    rp_child_stop(play->child);
    rp_playback_stop(&play->playback);
    rp_replay_free(play->replay);
    rp_buffer_free(&play->block);
}

static bool read_block(side *play) {
    rp_buffer_truncate(&play->block, 0);
    for (size_t size = 0; rp_child_read_line(play->child, &play->block); size = play->block.size) {
        if (play->block.size == size + 1) {
            return true;
        }
    }
    return false;
}

static bool open_child(side *play, rp_error *error) {
    const char *const *arguments =
        play->assets != NULL ? RP_LIST("states", "--assets", play->assets, "--", play->path)
                             : RP_LIST("states", "--", play->path);
    play->child = rp_child_start(play->program, arguments, error);
    if (play->child == NULL) {
        return false;
    }
    bool speaks = rp_child_read_line(play->child, &play->block) &&
                  strcmp(play->block.data, RP_STATES_FIRST_LINE) == 0 && read_block(play);
    char *ticks = speaks ? rp_states_value(play->block.data, "ticks") : NULL;
    uint64_t count = 0;
    bool ok = ticks != NULL && rp_parse_count(ticks, RP_MAX_REPLAY_TICKS, &count);
    play->ticks = (int32_t)count;
    free(ticks);
    return ok || rp_fail(error, (rp_place){play->program, 0},
                         "this program gave no states of %s; --other-build takes a headless "
                         "program that can play it",
                         play->path);
}

static bool open_side(side *play, rp_library library, rp_error *error) {
    if (play->program != NULL) {
        return open_child(play, error);
    }
    char *assets = rp_find_assets(play->assets, error);
    library.assets = assets;
    library.assets_named = play->assets != NULL;
    play->replay = assets != NULL ? rp_replay_load(&library, play->path, error) : NULL;
    free(assets);
    if (play->replay != NULL) {
        play->ticks = play->replay->ticks;
        play->playback = rp_playback_start(play->replay);
        rp_states_write_head(play->replay, &play->block);
    }
    return play->replay != NULL;
}

// False if the other program has ended.
static bool advance(side *play, int32_t tick) {
    if (play->child != NULL) {
        return read_block(play);
    }
    if (tick > 0) {
        rp_playback_step(&play->playback);
    }
    rp_buffer_truncate(&play->block, 0);
    rp_states_write_tick(&play->playback, &play->pieces_written, &play->block);
    return true;
}

int rp_command_states(const rp_invocation *call) {
    rp_error error;
    side play = {rp_plain_word(&call->arguments, 0), rp_flag(&call->arguments, "--assets")};
    bool ok = open_side(&play, call->library, &error);
    // Each block is flushed, so that the reader knows the very tick of a crash.
    for (int32_t tick = 0; ok; tick++) {
        rp_print(&play.block);
        if (fflush(stdout) != 0 || tick > play.ticks) {
            break;
        }
        advance(&play, tick);
    }
    close_side(&play);
    return ok ? RP_EXIT_OK : rp_refuse(&error);
}

typedef struct comparison {
    side a, b;
    rp_strings ignored;
    rp_states_pair pair;
    rp_strings causes;                   // in the setup, the tuning and the content
    rp_strings findings;                 // none if the plays are the same
    int32_t first_tick, first_hash_tick; // that differ, or -1
} comparison;

// Buttons and random numbers differ before, and often without, anything that a player could see.
static bool has_effects(const rp_strings *fields) {
    for (size_t i = 0; i < fields->count; i++) {
        if (strstr(fields->items[i], "game.held[") != fields->items[i] &&
            strstr(fields->items[i], "game.random[") != fields->items[i]) {
            return true;
        }
    }
    return false;
}

static void note_fields(comparison *both, int32_t tick, const rp_strings *fields) {
    const rp_span *span = rp_replay_span(both->a.replay, tick);
    rp_note(&both->findings, (rp_place){both->a.path, span != NULL ? span->line : 1},
            "first difference %sat tick %d:",
            both->first_tick >= 0 ? "beyond buttons and random numbers " : "", (int)tick);
    for (size_t i = 0; i < fields->count && i < MOST_FIELDS_SHOWN; i++) {
        rp_note(&both->findings, (rp_place){0}, "  %s", fields->items[i]);
    }
    if (fields->count > MOST_FIELDS_SHOWN) {
        rp_note(&both->findings, (rp_place){0}, "  and %zu more",
                fields->count - MOST_FIELDS_SHOWN);
    }
}

static bool differ_in(const comparison *both, const char *key) {
    char *first = rp_states_value(both->a.block.data, key);
    char *second = rp_states_value(both->b.block.data, key);
    bool differ = first != NULL && second != NULL && strcmp(first, second) != 0;
    free(first);
    free(second);
    return differ;
}

// Returns whether the search is over.
static bool compare_tick(comparison *both, int32_t tick) {
    const rp_content *content = both->a.replay->content;
    if (strcmp(both->a.block.data, both->b.block.data) == 0) {
        return false;
    }
    rp_strings fields = {0};
    rp_states_compare_content(content, both->b.block.data, &both->causes);
    rp_states_compare(&both->pair, both->a.block.data, both->b.block.data, &fields);
    bool over = has_effects(&fields);
    if (over || (fields.count > 0 && both->first_tick < 0)) {
        note_fields(both, tick, &fields);
        both->first_tick = tick;
    }
    char hash_key[sizeof "hash-2147483647"];
    (void)snprintf(hash_key, sizeof hash_key, "hash-%d", RP_HASH_VERSION);
    if (both->first_hash_tick < 0 && differ_in(both, hash_key)) {
        both->first_hash_tick = tick;
    }
    rp_strings_free(&fields);
    return over;
}

static void compare_plays(comparison *both) {
    rp_place none = {0};
    int32_t shared = rp_min(both->a.ticks, both->b.ticks);
    both->pair = rp_states_pair_of(both->a.replay->content, both->a.block.data, both->b.block.data,
                                   &both->ignored);
    rp_states_compare(&both->pair, both->a.block.data, both->b.block.data, &both->causes);
    for (int32_t tick = 0; tick <= shared; tick++) {
        advance(&both->a, tick);
        if (!advance(&both->b, tick)) {
            rp_note(&both->findings, none, "B's program ended at tick %d (%s)", (int)tick,
                    rp_child_wait(both->b.child).cause);
            both->first_tick = tick;
            return;
        }
        if (compare_tick(both, tick)) {
            return;
        }
    }
    if (both->first_tick >= 0) {
        rp_note(&both->findings, none, "nothing else differs, up to tick %d", (int)shared);
    } else if (both->first_hash_tick >= 0 && both->ignored.count == 0) {
        rp_note(&both->findings, none,
                "no field differs, but the hash does from tick %d: it also covers options, and "
                "the order of actors, choices, flags, buttons and layers",
                (int)both->first_hash_tick);
    }
    if (both->a.ticks != both->b.ticks) {
        rp_note(&both->findings, none, "the lengths differ: A has %d ticks, B has %d",
                (int)both->a.ticks, (int)both->b.ticks);
    }
}

static void print_lines(const rp_strings *lines, const char *indent) {
    for (size_t i = 0; i < lines->count; i++) {
        printf("%s%s\n", indent, lines->items[i]);
    }
}

static void name_side(rp_strings *lines, const char *letter, const side *play) {
    rp_note(lines, (rp_place){letter, 0}, "%s%s%s%s%s", play->path,
            play->program != NULL ? ", played by " : "", play->program != NULL ? play->program : "",
            play->assets != NULL ? ", with the assets in " : "",
            play->assets != NULL ? play->assets : "");
    for (size_t i = 0; play->replay != NULL && i < play->replay->notes.count; i++) {
        rp_note(lines, (rp_place){0}, "  %s", play->replay->notes.items[i]);
    }
}

static void report(const rp_invocation *call, comparison *both) {
    rp_strings sides = {0};
    name_side(&sides, "A", &both->a);
    name_side(&sides, "B", &both->b);
    print_lines(&sides, "");
    rp_strings_free(&sides);
    print_lines(&both->causes, "  ");
    if (both->first_tick >= 0) {
        rp_strings_add(&both->findings, "to watch it there:");
        rp_add_window_command(&both->findings, call, both->a.path, both->a.assets,
                              both->first_tick);
    }
    if (both->first_tick >= 0 && both->b.program == NULL) {
        rp_add_window_command(&both->findings, call, both->b.path, both->b.assets,
                              both->first_tick);
    }
    print_lines(&both->findings, "");
    if (both->findings.count == 0) {
        printf("the same for all %d ticks%s\n", (int)both->a.ticks,
               both->ignored.count > 0 ? ", apart from what is ignored" : "");
    }
}

static bool choose_sides(const rp_invocation *call, side *a, side *b, rp_error *error) {
    const rp_arguments *arguments = &call->arguments;
    *a = (side){rp_plain_word(arguments, 0), rp_flag(arguments, "--assets")};
    *b = (side){rp_plain_word(arguments, 1), rp_flag(arguments, "--other-assets"),
                rp_flag(arguments, "--other-build")};
    if (rp_plain_word(arguments, 2) != NULL ||
        (b->path == NULL && b->assets == NULL && b->program == NULL)) {
        return rp_fail(error, (rp_place){call->program, 0},
                       "diff takes two replays, or one with --other-assets DIR or --other-build "
                       "PROGRAM");
    }
    b->path = b->path != NULL ? b->path : a->path;
    b->assets = b->assets != NULL || b->program != NULL ? b->assets : a->assets;
    return true;
}

int rp_command_diff(const rp_invocation *call) {
    rp_error error;
    comparison both = {.first_tick = -1, .first_hash_tick = -1};
    bool ok = rp_flag_names(call, "--ignore", &both.ignored, &error) &&
              choose_sides(call, &both.a, &both.b, &error) &&
              open_side(&both.a, call->library, &error) &&
              open_side(&both.b, call->library, &error) &&
              (!differ_in(&both, "game") ||
               rp_fail(&error, (rp_place){both.b.path, 0}, "this is not a replay of %s, as %s is",
                       both.a.replay->setup.game->id, both.a.path));
    if (ok) {
        compare_plays(&both);
        report(call, &both);
    }
    int status = both.findings.count > 0 ? RP_EXIT_FAILED : RP_EXIT_OK;
    close_side(&both.a);
    close_side(&both.b);
    rp_states_pair_free(&both.pair);
    rp_strings_free(&both.ignored);
    rp_strings_free(&both.causes);
    rp_strings_free(&both.findings);
    return ok ? status : rp_refuse(&error);
}
