// All the memory that a world will ever use is allocated here.
#include <reprise/path.h>
#include <reprise/setup.h>
#include <reprise/stock.h>
#include <stdlib.h>
#include <string.h>

#include "world/engine.h"
#include "world/fold.h"
#include "world/hash.h"

enum { MESSAGES_AN_ACTOR = 8, LEAST_MESSAGES = 256, LEAST_SPARE_ROW = 16384 };

static void point_into_block(rp_engine *engine) {
    const rp_layout *layout = engine->layout;
    rp_world *world = &engine->world;
    world->core = (rp_core *)engine->block;
    world->state = world->core + 1;
    world->top = (uint32_t *)engine->block + layout->game.words;
    world->spent = world->top - layout->spent_words;
    world->set_tiles = layout->tile_words > 0 ? world->spent - layout->tile_words : NULL;
    world->marks = (rp_marks *)(engine->block + layout->marks);
    for (int number = 0; number < RP_MAX_SLOTS; number++) {
        const rp_slot *slot = &layout->slots[number];
        world->pools[number] =
            slot->component != NULL
                ? (rp_pool){(uint64_t *)(engine->block + slot->bits), engine->block + slot->rows}
                : (rp_pool){engine->no_bits, NULL};
    }
}

static size_t owner_count(const rp_world *world) {
    return (size_t)(ENGINE(world)->layout->slot_count + 1) * (world->owner_mask + 1);
}

static void clear_owners(rp_world *world) {
    rp_actor *owners = ENGINE(world)->owners;
    memset(owners, 0, owner_count(world) * sizeof *owners);
    for (size_t first = 0; first < owner_count(world); first += world->owner_mask + 1) {
        owners[first] = rp_no_owner(0);
    }
}

static void allocate_owners(rp_engine *engine) {
    rp_world *world = &engine->world;
    world->owner_mask = 1;
    while (world->owner_mask < world->capacity - 1) {
        world->owner_mask = world->owner_mask * 2 + 1;
    }
    engine->owners = rp_allocate(owner_count(world), sizeof *engine->owners);
    clear_owners(world);
    size_t listed = 0;
    for (int slot = 0; slot < RP_MAX_SLOTS; slot++) {
        size_t place = engine->layout->slots[slot].component != NULL ? ++listed : 0;
        world->pools[slot].owners = engine->owners + place * (world->owner_mask + 1);
    }
}

// An option at its default adds nothing, so a game can gain one and keep its goldens.
static uint64_t hash_options(const rp_setup *setup) {
    const rp_option *options = setup->game->options;
    uint64_t sum = 0;
    for (int i = 0; options != NULL && options[i].name != NULL; i++) {
        if (!rp_option_is_default(setup, i)) {
            sum += rp_hash_text(rp_option_text(setup, i), rp_hash_text(options[i].name, 0));
        }
    }
    return sum;
}

static uint64_t signature_of(const rp_engine *engine) {
    uint64_t rules = rp_chain(engine->layout->signature, (uint64_t)rp_rules(&engine->world));
    return rp_chain(rp_chain(rules, engine->options_hash), (uint64_t)engine->players);
}

static void allocate_grid(rp_engine *engine) {
    uint32_t boxes = engine->world.capacity;
    engine->grid_memory = rp_allocate(RP_GRID_WORDS(boxes), sizeof *engine->grid_memory);
    engine->grid = rp_grid_in(engine->grid_memory, boxes);
    engine->seekers = rp_allocate(boxes, sizeof *engine->seekers);
    engine->near = rp_allocate((size_t)boxes * 2, sizeof *engine->near);
}

static void allocate_groups(rp_group_search *search, size_t capacity) {
    search->members = rp_allocate(capacity, sizeof *search->members);
    search->groups = rp_allocate(capacity, sizeof *search->groups);
    search->left[0] = rp_allocate(capacity * 2, sizeof *search->left[0]);
    search->left[1] = search->left[0] + capacity;
}

// It must also hold a component that the game does not list, whose size is not known here.
static void allocate_spare_row(rp_engine *engine) {
    engine->spare_size = LEAST_SPARE_ROW;
    for (int slot = 0; slot < RP_MAX_SLOTS; slot++) {
        size_t size = engine->layout->slots[slot].table.words * sizeof(uint32_t);
        engine->spare_size = size > engine->spare_size ? size : engine->spare_size;
    }
    engine->spare_row = rp_allocate(engine->spare_size, 1);
}

static void *allocate_for_each(const rp_content *content, rp_asset kind, size_t size) {
    return rp_allocate((size_t)rp_max(rp_content_count(content, kind), 1), size);
}

static void list_known_names(rp_world *world) {
    const rp_content *content = world->content;
    for (int i = 0; i < rp_content_count(content, RP_ASSET_SCENE); i++) {
        world->scenes.at[content->scene_names[i] % RP_KNOWN_NAMES] = content->scene_names[i];
    }
    for (int i = 0; i < rp_content_count(content, RP_ASSET_TILE); i++) {
        world->tile_kinds.at[content->tiles[i].kind % RP_KNOWN_NAMES] = content->tiles[i].kind;
    }
}

static void begin(rp_world *world, const rp_setup *setup) {
    world->core->level = rp_name_of(setup->level);
    rp_begin(world, rp_current_level(world), setup->seed);
}

rp_world *rp_world_create(const rp_content *content, const rp_setup *setup) {
    int capacity = content->info.game->max_actors;
    rp_engine *engine = rp_allocate(1, sizeof *engine);
    engine->world.content = content;
    engine->world.tuning = content->tuning;
    engine->world.capacity = (uint32_t)capacity;
    engine->layout = &content->layout;
    engine->players = setup->players;
    memcpy(engine->options, setup->options, sizeof engine->options);
    engine->options_hash = hash_options(setup);
    for (int i = 0; setup->game->options != NULL && setup->game->options[i].name != NULL; i++) {
        engine->option_names[i] = rp_name_of(rp_option_text(setup, i));
    }
    engine->signature = signature_of(engine);
    engine->block = rp_allocate(content->layout.block_size + RP_FOLD_LANES * sizeof(uint32_t), 1);
    engine->no_bits = rp_allocate(content->layout.bit_words, sizeof *engine->no_bits);
    engine->placed = rp_allocate((size_t)capacity, sizeof *engine->placed);
    engine->message_limit = (uint32_t)rp_max(capacity * MESSAGES_AN_ACTOR, LEAST_MESSAGES);
    engine->messages = rp_allocate(engine->message_limit, sizeof *engine->messages);
    engine->piece_used = rp_allocate((size_t)content->piece_count, sizeof *engine->piece_used);
    engine->used_pieces = rp_allocate((size_t)content->piece_count, sizeof *engine->used_pieces);
    bool has_volumes = content->layout.slots[rp_volume_slot].component != NULL;
    if (has_volumes || content->layout.slots[rp_collider_slot].component != NULL) {
        allocate_grid(engine);
    }
    if (has_volumes) {
        allocate_groups(&engine->volumes, (size_t)capacity);
    }
    if (content->info.game->finds_paths) {
        engine->path_scratch = rp_allocate(rp_path_scratch_size((size_t)content->largest_map), 1);
    }
    engine->dropped = allocate_for_each(content, RP_ASSET_PREFAB, sizeof *engine->dropped);
    engine->totals = rp_allocate(rp_event_name_count(content) + 1, sizeof *engine->totals);
    engine->maps = allocate_for_each(content, RP_ASSET_LEVEL, sizeof *engine->maps);
    engine->tiles = allocate_for_each(content, RP_ASSET_TILE, sizeof *engine->tiles);
    allocate_spare_row(engine);
    list_known_names(&engine->world);
    point_into_block(engine);
    allocate_owners(engine);
    begin(&engine->world, setup);
    return &engine->world;
}

void rp_world_restart(rp_world *world, const rp_setup *setup) {
    rp_engine *engine = ENGINE(world);
    memset(engine->block, 0, engine->layout->block_size);
    clear_owners(world);
    memset(engine->piece_used, 0, (size_t)world->content->piece_count);
    memset(world->held_before, 0, sizeof world->held_before);
    world->input = (rp_frame){0};
    engine->fault = (rp_fault){0};
    engine->used_count = engine->total_count = engine->event_count = engine->dropped_count = 0;
    begin(world, setup);
}

void rp_world_destroy(rp_world *world) {
    if (world == NULL) {
        return;
    }
    rp_engine *engine = ENGINE(world);
    free(engine->block);
    free(engine->path_scratch);
    free(engine->no_bits);
    free(engine->owners);
    free(engine->placed);
    free(engine->dropped);
    free(engine->totals);
    free(engine->maps);
    free(engine->tiles);
    free(engine->spare_row);
    free(engine->messages);
    free(engine->grid_memory);
    free(engine->seekers);
    free(engine->near);
    free(engine->volumes.members);
    free(engine->volumes.groups);
    free(engine->volumes.left[0]);
    free(engine->piece_used);
    free(engine->used_pieces);
    free(engine);
}
