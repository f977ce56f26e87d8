// The collider's messages against the rule of stock.h, applied to every pair.
#include "support/toy.h"
#include "world/engine.h"

enum { MOST_ACTORS = 200, ROOM = 4096 };

typedef struct contact {
    rp_actor to, from;
    rp_vec2 offset;
} contact;

static contact expected[MOST_ACTORS * MOST_ACTORS];
static int expected_count, heard_count, across_count;

typedef struct setting {
    rp_vec2 arena;
    rp_fixed from, span, largest; // where actors are, and how large
} setting;

static const setting settings[] = {
    {{RP_FIXED(400), RP_FIXED(300)}, 0, RP_FIXED(400), RP_FIXED(25)},
    {{RP_FIXED(400), 0}, RP_FIXED(-100), RP_FIXED(600), RP_FIXED(40)},
    {{101, 64}, 0, 100, 8},             // many only touch
    {{7, 10}, 0, 9, 9},                 // shapes are as large as the arena
    {{50, 50}, INT32_MAX - 50, 100, 8}, // offsets overflow
    {{RP_FIXED(8192), RP_FIXED(8192)}, 0, RP_FIXED(8192), RP_FIXED(600)},
    {{INT32_MAX, -5}, INT32_MAX / 4, INT32_MAX, RP_FIXED(16000)}, // beyond what files may say
};
static const setting *chosen;

static void place_at_random(rp_world *world, rp_actor actor) {
    rp_vec3 *at = &RP_GET(world, rp_transform, actor)->position;
    rp_collider *collider = RP_GET(world, rp_collider, actor);
    at->x = chosen->from + rp_roll(world, 0, chosen->span);
    at->y = chosen->from + rp_roll(world, 0, chosen->span);
    collider->shape = rp_roll(world, RP_CIRCLE, RP_BOX);
    collider->radius = rp_roll(world, -1, chosen->largest);
    collider->size.x = rp_roll(world, -2, 2 * chosen->largest);
    collider->size.y = rp_roll(world, -2, 2 * chosen->largest);
    collider->layers = (uint32_t)rp_roll(world, 0, 3);
    collider->hits = (uint32_t)rp_max(rp_roll(world, -2, 3), 0);
    if (rp_roll(world, 0, 3) > 0) {
        RP_ADD(world, rp_move, actor)->wrap = rp_roll(world, 0, 3) > 0;
    }
}

static void expect_contacts(const rp_world *world, rp_actor seeker) {
    const rp_collider *own = RP_GET(world, rp_collider, seeker);
    RP_EACH (other, world, rp_collider) {
        const rp_collider *theirs = RP_GET(world, rp_collider, other);
        rp_vec2 offset = rp_offset_between(world, seeker, other);
        if (other != seeker && (own->hits & theirs->layers) != 0 &&
            rp_colliders_overlap(own, theirs, offset)) {
            expected[expected_count++] = (contact){seeker, other, offset};
            across_count += offset.x != rp_position(world, other).x - rp_position(world, seeker).x;
        }
    }
}

// It runs after `move` and just before the collider, so that some actors are new, paused, resumed
// or destroyed within the tick.
static void stir(rp_world *world) {
    RP_EACH_PRESENT (actor, world, rp_collider) {
        int fate = rp_roll(world, 0, 19);
        if (fate == 0) {
            rp_destroy(world, actor);
            place_at_random(world, spawn(world, "body"));
        } else if (fate < 8) {
            rp_set_paused(world, actor, fate == 1);
        } else if (fate == 8) {
            place_at_random(world, actor);
        }
    }
    expected_count = heard_count = 0;
    RP_EACH_AWAKE (seeker, world, rp_collider) {
        expect_contacts(world, seeker);
    }
}

static void hear(rp_world *world, rp_actor actor, const rp_message *message) {
    (void)world;
    contact heard = {actor, message->from, message->contact.offset};
    ASSERT(heard_count < expected_count && message->type == RP_MESSAGE_CONTACT &&
               memcmp(&heard, &expected[heard_count], sizeof heard) == 0,
           "message %d, to #%u of #%u, is not the one expected", heard_count, rp_actor_index(actor),
           rp_actor_index(message->from));
    heard_count++;
}

TEST_ROWS(contacts_are_those_of_brute_force_in_the_same_order, COUNT(settings)) {
    static const int counts[] = {2, 6, 20, 60, MOST_ACTORS};
    rp_component listener = toy_early_component;
    listener.start = listener.update = NULL;
    listener.update_all = stir;
    listener.receive = hear;
    const rp_component *const components[] = {&rp_move_component,  &rp_attach_component,
                                              &listener,           &rp_collider_component,
                                              &toy_late_component, NULL};
    toy.components = components;
    toy.max_actors = ROOM;
    put_json("assets/toy/prefabs/body.json", "{'components': {'early': {}, 'collider': {}}}");
    chosen = &settings[row];
    int total = 0;
    across_count = 0;
    for (int i = 0; i < COUNT(counts); i++) {
        rp_world *world = start(setup_of(&toy, "a", (uint64_t)i));
        RP_CORE(world)->arena = chosen->arena;
        for (int n = 0; n < counts[i]; n++) {
            place_at_random(world, spawn(world, "body"));
        }
        for (int tick = 0; tick < 60; tick++) {
            step(world, 1);
            ASSERT(heard_count == expected_count, "%d of %d", heard_count, expected_count);
            total += heard_count;
        }
        ASSERT_NO_FAULT(world);
    }
    ck_assert_int_gt(total, 1000);
    ck_assert_int_gt(across_count, 0);
}

static void count_heard(rp_world *world, rp_actor actor, const rp_message *message) {
    (void)world;
    (void)actor;
    heard_count += message->type == RP_MESSAGE_CONTACT;
}

TEST(one_seeker_finds_its_contacts_in_a_crowd_through_cells) {
    toy.max_actors = 512;
    put_json("assets/toy/prefabs/shot.json",
             "{'components': {'collider': {'radius': 2, 'layers': ['near']}}}");
    rp_world *world =
        play_actors("{'components': {'early': {}, 'collider': {'radius': 9, 'hits': ['near']}}}");
    for (int i = 0; i < 500; i++) {
        rp_spawn(world, "shot", point(i % 25 * 10, i / 25 * 10));
    }
    heard_count = 0;
    script.early_receive = count_heard;
    step(world, 1);
    // Those at (0, 0), (10, 0) and (0, 10) are within 11.
    ck_assert_int_eq(heard_count, 3);
    ck_assert_uint_gt(ENGINE(world)->grid.tier_count, 0);
}

TEST(a_game_finds_the_active_colliders_that_a_shape_overlaps) {
#define AT(x, layer)                                                                               \
    "'components': {'transform': {'x': " #x "}, 'collider': {'radius': 2, 'layers': ['" layer "']" \
    "}}"
    rp_world *world = play_actors("{'name': 'a', " AT(14, "near") "}, {" AT(
        15, "near") "},"
                    "{" AT(10, "far") "}, {'state': 'paused', " AT(10, "near") "},"
                                                                               "{'name': 'b', " AT(
                                                                                   6, "near") "}");
    const rp_collider shape = {.radius = RP_FIXED(3), .hits = 1};
    rp_actor found[2] = {0};
    ck_assert_int_eq(rp_find_overlaps(world, &shape, point(10, 0), NULL, 0), 2);
    ck_assert_int_eq(rp_find_overlaps(world, &shape, point(10, 0), found, 1), 2);
    ck_assert(found[0] == rp_find(world, "a") && found[1] == RP_NO_ACTOR);
    ck_assert_int_eq(rp_find_overlaps(world, &shape, point(10, 0), found, 2), 2);
    ck_assert_uint_eq(found[1], rp_find(world, "b"));
}
