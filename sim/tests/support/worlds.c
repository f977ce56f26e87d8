#include "support/worlds.h"

#include <stdlib.h>

typedef struct possession {
    rp_content *content;
    rp_world *world;
    void *memory;
} possession;

static possession *possessions;
static size_t possession_count;
static rp_buffer last_text;

rp_setup setup_of(const rp_game *game, const char *level, uint64_t seed) {
    rp_setup setup = rp_default_setup(game);
    strncat(setup.level, level, sizeof setup.level - 1);
    setup.seed = seed;
    return setup;
}

const rp_content *load(rp_setup *setup) {
    rp_error error;
    rp_content *content = rp_setup_load(setup, test_library(), &error);
    ASSERT(content != NULL, "%s", error.text);
    RP_APPEND(possessions, possession_count)->content = content;
    return content;
}

rp_world *create(const rp_content *content, const rp_setup *setup) {
    rp_world *world = rp_world_create(content, setup);
    RP_APPEND(possessions, possession_count)->world = world;
    return world;
}

rp_world *start(rp_setup setup) {
    const rp_content *content = load(&setup);
    return create(content, &setup);
}

rp_world *play(const rp_game *game, const char *level) {
    return start(setup_of(game, level, 0));
}

const char *load_error(const rp_game *game, const char *level) {
    static rp_error error;
    rp_setup setup = setup_of(game, level, 0);
    ASSERT(rp_setup_load(&setup, test_library(), &error) == NULL, "the content loaded");
    return error.text;
}

rp_world *reread(const rp_world *world) {
    rp_buffer text = {0};
    rp_world_write(world, &text);
    put_file("written.json", text.data);
    rp_buffer_free(&text);
    rp_setup setup = setup_of(rp_content_game(rp_world_content(world))->game, "written.json", 0);
    setup.rules = rp_rules(world);
    return start(setup);
}

void hold(rp_world *world, uint32_t buttons, int ticks) {
    rp_frame frame = {.player = {{.buttons = buttons}}};
    for (int i = 0; i < ticks; i++) {
        rp_step(world, &frame);
    }
}

void step(rp_world *world, int ticks) {
    hold(world, 0, ticks);
}

masher masher_of(uint64_t seed) {
    masher hands = {0};
    rp_random_seed(hands.random, seed);
    return hands;
}

// Pinned hashes depend on the number of draws, so this is not RP_MAX_PLAYERS.
enum { MASHING_PLAYERS = 2 };

const rp_frame *mash(masher *hands) {
    for (int player = 0; player < MASHING_PLAYERS; player++) {
        if (rp_random_range(hands->random, 0, 11) == 0) {
            hands->frame.player[player].buttons = rp_random_next(hands->random);
        }
    }
    return &hands->frame;
}

snapshot save(const rp_world *world) {
    unsigned char *room = rp_allocate(rp_snapshot_limit(world), 1);
    size_t size = rp_snapshot_save(world, room);
    // A block of the exact size lets the sanitizers see a read past the end.
    unsigned char *bytes = memcpy(rp_allocate(size, 1), room, size);
    free(room);
    RP_APPEND(possessions, possession_count)->memory = bytes;
    return (snapshot){bytes, size};
}

const char *field(const rp_world *world, const char *path) {
    const rp_content *content = rp_world_content(world);
    rp_path parsed;
    rp_error error;
    uint32_t value = 0;
    ASSERT(rp_path_parse(content, path, &parsed, (rp_place){0}, &error), "%s", error.text);
    if (rp_path_read(world, &parsed, &value) != RP_FOUND) {
        return "absent";
    }
    rp_buffer_truncate(&last_text, 0);
    rp_format_value(&last_text, content, parsed.field, value);
    return rp_buffer_text(&last_text);
}

const char *fault_text(const rp_world *world) {
    const rp_fault *fault = rp_world_fault(world);
    if (fault->cause == NULL) {
        return "none";
    }
    rp_buffer_truncate(&last_text, 0);
    rp_buffer_printf(&last_text, "%s: %s", fault->cause, fault->subject);
    return last_text.data;
}

void free_worlds(void) {
    for (size_t i = possession_count; i-- > 0;) {
        rp_world_destroy(possessions[i].world);
        rp_content_free(possessions[i].content);
        free(possessions[i].memory);
    }
    free(possessions);
    possessions = NULL;
    possession_count = 0;
    rp_buffer_free(&last_text);
}
