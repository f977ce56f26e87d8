// Snapshots. Their layout belongs to a build, so the input is a game's number and then edits to a
// real snapshot of it, of four bytes each: how, with what, and where.
#include <reprise/inspect.h>
#include <reprise/setup.h>
#include <stdlib.h>
#include <string.h>

#include "support/fuzzing.h"

enum { MOST_GAMES = 64, TICKS_BEFORE = 200, EDIT_SIZE = 4 };

typedef struct subject {
    rp_world *world;
    rp_buffer snapshot;
    uint64_t hash, next_hash;
} subject;

static const rp_frame all_held = {.player = {{.buttons = UINT32_MAX}}};

static rp_buffer save(const rp_world *world) {
    size_t limit = rp_snapshot_limit(world);
    char *bytes = rp_allocate(limit + 1, 1);
    return (rp_buffer){bytes, rp_snapshot_save(world, bytes), limit + 1};
}

static subject prepare(const rp_game *game) {
    rp_error error;
    rp_setup setup = rp_default_setup(game);
    const rp_content *content = rp_setup_load(&setup, fuzz_library(), &error);
    require(content != NULL, error.text);
    rp_world *world = rp_world_create(content, &setup);
    for (int tick = 0; tick < TICKS_BEFORE; tick++) {
        rp_step(world, &all_held);
    }
    subject made = {world, save(world), rp_world_hash(world)};
    rp_step(world, &all_held);
    made.next_hash = rp_world_hash(world);
    return made;
}

static void edit(rp_buffer *bytes, const uint8_t *how) {
    enum { SET, FLIP, CUT, REMOVE, INSERT, KINDS };
    size_t at = ((size_t)how[2] << 8 | how[3]) % bytes->size;
    size_t length = (size_t)how[1] * 4;
    rp_buffer rest = {0};
    switch (how[0] % KINDS) {
    case SET:
        bytes->data[at] = (char)how[1];
        break;
    case FLIP:
        bytes->data[at] = (char)(bytes->data[at] ^ 1 << how[1] % 8);
        break;
    case CUT:
        rp_buffer_truncate(bytes, at);
        break;
    default:
        // What follows `length` more bytes comes after `at`, or the reverse.
        length = length < bytes->size - at ? length : bytes->size - at;
        size_t from = how[0] % KINDS == REMOVE ? at + length : at;
        rp_buffer_append(&rest, bytes->data + from, bytes->size - from);
        rp_buffer_truncate(bytes, at + (at + length - from));
        rp_buffer_append(bytes, rest.data, rest.size);
    }
    rp_buffer_free(&rest);
}

static void try_restoring(const subject *game, const rp_buffer *edited) {
    // A block of the exact size lets the sanitizers see a read past the end.
    void *exact = memcpy(rp_allocate(edited->size, 1), edited->data, edited->size);
    if (rp_snapshot_restore(game->world, exact, edited->size)) {
        rp_buffer again = save(game->world);
        require(again.size == edited->size && memcmp(again.data, exact, again.size) == 0,
                "a snapshot that is taken in is given back");
        (void)rp_world_hash(game->world);
        rp_buffer_truncate(&again, 0);
        rp_world_write(game->world, &again);
        rp_buffer_free(&again);
    } else {
        require(rp_world_hash(game->world) == game->hash, "a refusal changes nothing");
    }
    free(exact);
}

static void restore_original(const subject *game) {
    require(rp_snapshot_restore(game->world, game->snapshot.data, game->snapshot.size),
            "a true snapshot is taken in");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static subject subjects[MOST_GAMES];
    size_t games = 1;
    while (all_games[games] != NULL) {
        games++;
    }
    size_t number = size > 0 ? data[0] % games : 0;
    subject *game = &subjects[number];
    if (game->world == NULL) {
        *game = prepare(all_games[number]);
    }
    rp_buffer edited = {0};
    rp_buffer_append(&edited, game->snapshot.data, game->snapshot.size);
    for (size_t at = 1; at + EDIT_SIZE <= size && edited.size > 0; at += EDIT_SIZE) {
        edit(&edited, data + at);
    }
    restore_original(game);
    try_restoring(game, &edited);
    restore_original(game);
    rp_step(game->world, &all_held);
    require(rp_world_hash(game->world) == game->next_hash, "a bad snapshot leaves no trace");
    rp_buffer_free(&edited);
    return 0;
}
