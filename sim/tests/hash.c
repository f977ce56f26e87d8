#include <stdlib.h>

#include "support/plays.h"
#include "support/toy.h"
#include "world/fold.h"

#define SMALL_WORLD                                             \
    "{'name': 'p', 'components': {'sample': {}, 'early': {}}}," \
    "{'name': 'q', 'components': {'transform': {'x': 3}, 'sample': {'list': [1, 2]}}}"

// Every word of a world's state.
typedef struct word_list {
    uint32_t *at[256];
    int count;
} word_list;

static void add_words(word_list *words, uint32_t *row, uint32_t count) {
    for (uint32_t word = 0; word < count; word++) {
        ASSERT(words->count < COUNT(words->at), "the world is too large");
        words->at[words->count++] = &row[word];
    }
}

static word_list words_of(rp_world *world) {
    const rp_layout *layout = &world->content->layout;
    word_list words = {0};
    add_words(&words, (uint32_t *)world->core, layout->game.words);
    RP_EACH_PRESENT (actor, world, rp_identity) {
        for (int slot = 0; slot < RP_MAX_SLOTS; slot++) {
            if (rp_has_slot(world, slot, actor)) {
                add_words(&words, rp_row(world, slot, rp_actor_index(actor)),
                          layout->slots[slot].table.words);
            }
        }
    }
    size_t actor_size = sizeof(rp_identity) + sizeof(rp_transform) + sizeof(toy_sample);
    ck_assert_uint_eq((size_t)words.count * sizeof(uint32_t),
                      sizeof(rp_core) + sizeof(toy_state) + 2 * actor_size + sizeof(toy_early));
    return words;
}

static void flip(const word_list *words, int bit) {
    *words->at[bit / 32] ^= 1U << bit % 32;
}

static int compare_hashes(const void *a, const void *b) {
    uint64_t left = *(const uint64_t *)a;
    uint64_t right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

TEST(each_bit_of_each_field_gives_a_hash_of_its_own) {
    rp_world *world = play_actors(SMALL_WORLD);
    word_list words = words_of(world);
    int bits = words.count * 32;
    static uint64_t hashes[COUNT(words.at) * 32 + 1];
    for (int bit = 0; bit < bits; bit++) {
        flip(&words, bit);
        hashes[bit] = rp_world_hash(world);
        flip(&words, bit);
    }
    hashes[bits] = rp_world_hash(world);
    qsort(hashes, (size_t)bits + 1, sizeof *hashes, compare_hashes);
    for (int i = 0; i < bits; i++) {
        ASSERT(hashes[i] != hashes[i + 1], "two states share a hash");
    }
}

TEST(flipping_any_two_bits_changes_the_hash) {
    rp_world *world = play_actors(SMALL_WORLD);
    word_list words = words_of(world);
    uint64_t original = rp_world_hash(world);
    for (int first = 0; first < words.count * 32; first++) {
        flip(&words, first);
        for (int second = 0; second < first; second++) {
            flip(&words, second);
            ASSERT(rp_world_hash(world) != original, "bits %d and %d cancel", first, second);
            flip(&words, second);
        }
        flip(&words, first);
    }
}

static void swap(uint32_t *a, uint32_t *b) {
    uint32_t kept = *a;
    *a = *b;
    *b = kept;
}

TEST(swapping_any_two_values_changes_the_hash) {
    rp_world *world = play_actors(SMALL_WORLD);
    word_list words = words_of(world);
    // Values that differ only in their top bits are the hardest for a sum of products.
    for (int i = 0; i < words.count; i++) {
        *words.at[i] = (uint32_t)i << 24;
    }
    uint64_t original = rp_world_hash(world);
    for (int first = 0; first < words.count; first++) {
        for (int second = 0; second < first; second++) {
            swap(words.at[first], words.at[second]);
            ASSERT(rp_world_hash(world) != original, "words %d and %d", first, second);
            swap(words.at[first], words.at[second]);
        }
    }
}

TEST(a_component_that_is_all_zero_counts_and_so_does_its_owner) {
    rp_world *world = play_actors("{'name': 'p', 'components': {'sample': {}}}, {'name': 'q'}");
    uint64_t on_p = rp_world_hash(world);
    RP_REMOVE(world, toy_sample, rp_find(world, "p"));
    uint64_t on_neither = rp_world_hash(world);
    RP_ADD(world, toy_sample, rp_find(world, "q"));
    uint64_t on_q = rp_world_hash(world);
    RP_REMOVE(world, toy_sample, rp_find(world, "q"));
    RP_ADD(world, rp_move, rp_find(world, "q"));
    ck_assert(on_p != on_neither && on_q != on_neither && on_p != on_q);
    ck_assert_uint_ne(rp_world_hash(world), on_q);
}

TEST(the_random_state_and_the_allocator_count) {
    rp_world *world = play_actors("");
    uint64_t original = rp_world_hash(world);
    rp_destroy(world, spawn(world, "dot"));
    uint64_t after_spawn = rp_world_hash(world);
    rp_roll(world, 0, 0);
    ck_assert_uint_ne(after_spawn, original);
    ck_assert_uint_ne(rp_world_hash(world), after_spawn);
}

TEST(every_actor_of_a_large_world_counts) {
    toy.max_actors = 200;
    rp_world *world = play_actors("");
    for (int i = 0; i < toy.max_actors; i++) {
        spawn(world, "dot");
    }
    uint64_t original = rp_world_hash(world);
    RP_EACH (actor, world, rp_transform) {
        RP_GET(world, rp_transform, actor)->position.x++;
        ASSERT(rp_world_hash(world) != original, "actor %u", rp_actor_index(actor));
        RP_GET(world, rp_transform, actor)->position.x--;
    }
}

TEST(what_free_rows_hold_does_not_count) {
    rp_world *world = play_actors("{'name': 'gone'}, " SMALL_WORLD);
    rp_destroy(world, rp_find(world, "gone"));
    uint64_t original = rp_world_hash(world);
    const rp_layout *layout = &world->content->layout;
    for (int i = 0; i < layout->slot_count * toy.max_actors; i++) {
        int slot = layout->order[i / toy.max_actors];
        uint32_t index = (uint32_t)(i % toy.max_actors);
        if (!rp_bit(world->pools[slot].bits, index)) {
            memset(rp_row(world, slot, index), 0xA5,
                   layout->slots[slot].table.words * sizeof(uint32_t));
        }
    }
    ck_assert_uint_eq(rp_world_hash(world), original);
}

#define PLAIN(F, A) F(INT, a, "") F(VEC2, b, "") A(INT, c, 2, "")
#define REORDERED(F, A) A(INT, c, 2, "") F(INT, a, "") F(VEC2, b, "")
#define EXTENDED(F, A) F(FIXED, unused, "") F(INT, a, "") F(VEC2, b, "") A(INT, c, 5, "")

static uint64_t hash_with(const rp_field *fields, const rp_component *const *components) {
    toy.state = fields;
    toy.components = components;
    put_json("assets/toy/prefabs/noter.json", "{}");
    put_json("assets/toy/prefabs/family.json", "{}");
    put_json("assets/toy/levels/a.json",
             "{'state': {'a': 1, 'b': [2, 3], 'c': [4, 5]}, 'actors': [{'components': {"
             "'left': {'a': 6, 'b': [7, 8], 'c': [9, 10]}, 'right': {'a': 11}}}]}");
    return rp_world_hash(play(&toy, "a"));
}

TEST(the_order_of_fields_and_slots_and_what_is_unused_do_not_count) {
    const rp_field *plain = RP_FIELDS(PLAIN);
    const rp_field *variants[] = {plain, RP_FIELDS(REORDERED), RP_FIELDS(EXTENDED), NULL};
    rp_component left = {"left", 40, plain};
    rp_component right = {"right", 41, plain};
    uint64_t original = hash_with(plain, (const rp_component *const[]){&left, &right, NULL});
    const rp_component *const others[] = {&right, &rp_move_component, &left, NULL};
    left.slot = 63;
    toy.max_actors = 500;
    for (int i = 0; variants[i] != NULL; i++) {
        left.fields = variants[i];
        ck_assert_uint_eq(hash_with(variants[i], others), original);
    }
}

#define USES_ASSETS                                                                    \
    "{'prefab': 'noter', 'components': {'sprite': {'image': 'blue'}, 'hum': {'sound':" \
    " 'beep'}, 'sample': {'shot': 'noter'}}}"

TEST(unrelated_content_does_not_count) {
    uint64_t original = rp_world_hash(play_actors(USES_ASSETS));
    put_json("assets/toy/prefabs/aardvark.json", "{'name': 'other'}");
    put_json("assets/toy/sprites.json", "{'amber': {}, 'blue': {}, 'red': {}}");
    put_file("assets/toy/sprites/amber.png", "");
    put_file("assets/toy/sounds/alarm.wav", "");
    put_json("assets/toy/levels/intro.json", "{'actors': [{}]}");
    put_json("assets/toy/game.json", "{'levels': ['intro', 'a', 'b'], 'tuning': {'power': 5}}");
    ck_assert_uint_eq(rp_world_hash(play_actors(USES_ASSETS)), original);
}

// This shows only that nothing has changed. If it must, RP_HASH_VERSION changes too.
TEST(the_hash_of_version_one_is_pinned) {
    rp_world *world = play_actors(SMALL_WORLD);
    hold(world, 1, 3);
    ck_assert_int_eq(RP_HASH_VERSION, 1);
    ck_assert_uint_eq(rp_world_hash(world), 6690466169263113778U);
}

TEST_ROWS(every_fold_variant_that_the_processor_runs_gives_the_portable_hash, REAL_PLAYS) {
    rp_setup setup = real_setup(row, 1);
    rp_content *content = (rp_content *)load(&setup);
    rp_world *world = create(content, &setup);
    rp_fold_variant variants[RP_MOST_FOLD_VARIANTS];
    int count = rp_supported_fold_variants(variants);
    ck_assert(variants[0].fold == rp_fold_portably);
    ck_assert(content->layout.fold == variants[count - 1].fold);
    masher hands = masher_of(2);
    for (int tick = 0; tick < 600; tick++) {
        rp_step(world, mash(&hands));
        uint64_t chosen = rp_world_hash(world);
        for (int i = 0; i < count; i++) {
            content->layout.fold = variants[i].fold;
            ASSERT(rp_world_hash(world) == chosen, "%s differs at tick %d", variants[i].name, tick);
        }
    }
}
