// The tiered search, against trying every pair.
#include "support/doubles.h"
#include "support/toy.h"

enum { MOST = 160, NEAR = 1, FAR = 2 };

static uint8_t told[MOST][MOST];

static void count_contact(rp_world *world, rp_actor actor, const rp_message *message) {
    (void)world;
    told[rp_actor_index(actor)][rp_actor_index(message->from)]++;
}

static rp_world *empty_world(void) {
    static const rp_component *const components[] = {&toy_early_component, &toy_late_component,
                                                     &rp_attach_component, &rp_volume_component,
                                                     NULL};
    toy.components = components;
    toy.max_actors = MOST;
    put_json("assets/toy/prefabs/solid.json", "{'components': {'early': {}, 'volume': {}}}");
    return play_actors("");
}

static rp_actor add(rp_world *world, rp_vec3 at, rp_volume volume) {
    rp_actor actor = rp_spawn_3d(world, "solid", at);
    *RP_GET(world, rp_volume, actor) = volume;
    return actor;
}

static rp_world *crowd(uint32_t *random, int count, rp_fixed spread) {
    rp_world *world = empty_world();
    for (int i = 0; i < count; i++) {
        rp_solid sizes = any_solid(random, RP_ALIGNED_BOX, RP_VEC3(0, 0, 0), spread / 2);
        rp_volume volume = {i % 3, sizes.half.x / 3, sizes.half, any_point(random, spread / 16)};
        volume.layers = (uint32_t)rp_random_range(random, NEAR, NEAR | FAR);
        volume.hits = volume.layers == FAR ? 0 : (uint32_t)rp_random_range(random, NEAR, FAR);
        rp_actor actor = add(world, any_point(random, spread), volume);
        rp_set_angles(RP_GET(world, rp_transform, actor), any_turn(random));
        rp_set_paused(world, actor, i % 17 == 16);
    }
    return world;
}

static bool should_be_told(const rp_world *world, rp_actor seeker, rp_actor other) {
    rp_solid a = rp_volume_solid(world, seeker);
    rp_solid b = rp_volume_solid(world, other);
    return seeker != other && rp_is_active(world, seeker) && rp_is_active(world, other) &&
           (RP_GET(world, rp_volume, seeker)->hits & RP_GET(world, rp_volume, other)->layers) !=
               0 &&
           rp_solids_overlap(&a, &b);
}

static void step_against_brute_force(rp_world *world) {
    script.early_receive = count_contact;
    memset(told, 0, sizeof told);
    step(world, 1);
    ASSERT_NO_FAULT(world);
    RP_EACH_PRESENT (seeker, world, rp_volume) {
        RP_EACH_PRESENT (other, world, rp_volume) {
            int times = told[rp_actor_index(seeker)][rp_actor_index(other)];
            ASSERT(times == should_be_told(world, seeker, other), "#%u heard of #%u %d times",
                   rp_actor_index(seeker), rp_actor_index(other), times);
        }
    }
}

TEST_ROWS(the_tiers_report_exactly_the_pairs_that_brute_force_does, 24) {
    static const rp_fixed spreads[] = {RP_FIXED(2), RP_FIXED(300), RP_FIXED(6000)};
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, (uint64_t)row);
    bool large = row % 2 == 0;
    rp_world *world = crowd(random, large ? MOST : 10, spreads[row % 3]);
    step_against_brute_force(world);
    const rp_tiers *tiers = rp_world_tiers(world);
    ck_assert((tiers->grids > 0) == large);
    ck_assert(!large || (tiers->contacts > 20 && tiers->spheres < MOST * MOST / 8));
}

static void disturb(rp_world *world, uint32_t *random, rp_actor actor, int how) {
    rp_volume *volume = RP_GET(world, rp_volume, actor);
    switch (how) {
    case 0:
        RP_GET(world, rp_transform, actor)->position = any_point(random, RP_FIXED(900));
        break;
    case 1:
        volume->radius = volume->size.x = rp_random_range(random, 0, RP_FIXED(600));
        break;
    case 2:
        volume->layers = (uint32_t)rp_random_range(random, 0, NEAR | FAR);
        break;
    case 3:
        volume->hits = (uint32_t)rp_random_range(random, 0, NEAR | FAR);
        break;
    case 4:
        rp_set_paused(world, actor, rp_is_active(world, actor));
        break;
    default:
        add(world, any_point(random, RP_FIXED(300)), *volume);
        rp_destroy(world, actor);
    }
}

TEST_ROWS(what_the_search_keeps_between_ticks_follows_any_one_change, 6) {
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, (uint64_t)row);
    rp_world *world = crowd(random, 8, RP_FIXED(300));
    for (int tick = 0; tick < 300; tick++) {
        int skipped = rp_random_range(random, 0, 7);
        RP_EACH_PRESENT (actor, world, rp_volume) {
            if (skipped-- == 0) {
                disturb(world, random, actor, row);
            }
        }
        step_against_brute_force(world);
    }
}

// A ball of radius 1 and a cube of side 2, with a second cube that stretches their group's box.
// Their default spheres have radii of 1.125 and 1.875.
TEST_ROWS(each_tier_tests_only_what_the_last_let_through, 5) {
    static const struct {
        triple ball;
        uint32_t spheres_to_boxes, spheres, volumes, contacts;
    } cases[] = {{{-10, 0, 0}, 0, 0, 0, 0},
                 {{-2.85, -2.85, 0}, 1, 0, 0, 0},
                 {{-2.4, -2.4, 0}, 3, 1, 0, 0},
                 {{-2.2, 0, 0}, 3, 1, 1, 0},
                 {{-1.9, 0, 0}, 3, 1, 1, 1}};
    rp_world *world = empty_world();
    rp_volume cube = {RP_ALIGNED_BOX, .size = fixed_point((triple){2, 2, 2}), .layers = FAR};
    add(world, fixed_point(cases[row].ball), (rp_volume){RP_SPHERE, RP_ONE, .hits = FAR});
    add(world, RP_VEC3(0, 0, 0), cube);
    add(world, RP_VEC3(RP_FIXED(50), 0, 0), cube);
    journal();
    step(world, 1);
    const rp_tiers *tiers = rp_world_tiers(world);
    ck_assert_uint_eq(tiers->group_boxes, 1);
    ck_assert_uint_eq(tiers->spheres_to_boxes, cases[row].spheres_to_boxes);
    ck_assert_uint_eq(tiers->spheres, cases[row].spheres);
    ck_assert_uint_eq(tiers->volumes, cases[row].volumes);
    ck_assert_uint_eq(tiers->contacts, cases[row].contacts);
    ASSERT_JOURNAL(row == 4 ? "early#0 early#1 early#2 early#0<contact#1"
                            : "early#0 early#1 early#2");
}

TEST(a_volume_that_grows_is_found_at_its_new_size) {
    rp_world *world = empty_world();
    rp_actor ball = add(world, RP_VEC3(0, 0, 0), (rp_volume){RP_SPHERE, RP_ONE, .hits = FAR});
    add(world, RP_VEC3(RP_FIXED(10), 0, 0), (rp_volume){RP_SPHERE, RP_ONE, .layers = FAR});
    step(world, 1);
    ck_assert_uint_eq(rp_world_tiers(world)->contacts, 0);
    RP_GET(world, rp_volume, ball)->radius = RP_FIXED(10);
    step(world, 1);
    ck_assert_uint_eq(rp_world_tiers(world)->contacts, 1);
}

TEST(only_an_oriented_box_turns_and_only_an_aligned_one_keeps_its_offset) {
    rp_world *world = empty_world();
    for (int shape = RP_SPHERE; shape <= RP_ORIENTED_BOX; shape++) {
        rp_actor actor = add(world, RP_VEC3(0, 0, 0),
                             (rp_volume){shape, RP_ONE, RP_VEC3(RP_FIXED(8), RP_ONE, RP_ONE),
                                         RP_VEC3(RP_FIXED(10), 0, 0)});
        RP_GET(world, rp_transform, actor)->rotation = RP_QUARTER_TURN;
        rp_solid solid = rp_volume_solid(world, actor);
        ck_assert_int_eq(solid.centre.y, shape == RP_ALIGNED_BOX ? 0 : RP_FIXED(10));
        ck_assert_int_eq(solid.axes.forward.y, shape == RP_ORIENTED_BOX ? RP_UNIT_ONE : 0);
    }
}

TEST(queries_and_casts_find_what_trying_every_volume_does) {
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, 99);
    const rp_world *world = crowd(random, 40, RP_FIXED(300));
    int hits = 0;
    for (int i = 0; i < 500; i++) {
        rp_solid probe = any_solid(random, i % 3, any_point(random, RP_FIXED(400)), RP_FIXED(90));
        rp_ray ray = rp_segment(probe.centre, any_point(random, RP_FIXED(400)));
        rp_actor found[MOST];
        int count = rp_find_volumes(world, &probe, FAR, found, MOST);
        int expected = 0;
        rp_actor nearest = RP_NO_ACTOR;
        rp_fixed least = RP_ENDLESS;
        rp_hit hit;
        RP_EACH (actor, world, rp_volume) {
            rp_solid solid = rp_volume_solid(world, actor);
            bool sought = (RP_GET(world, rp_volume, actor)->layers & FAR) != 0;
            if (sought && rp_solids_overlap(&solid, &probe)) {
                ASSERT(expected < count && found[expected++] == actor, "trial %d", i);
            }
            if (sought && rp_cast_solid(&ray, &solid, &hit) && hit.distance < least) {
                least = hit.distance;
                nearest = actor;
            }
        }
        ASSERT(count == expected, "trial %d", i);
        ASSERT(rp_cast_volumes(world, &ray, FAR, RP_NO_ACTOR, &hit) == nearest, "trial %d", i);
        if (nearest != RP_NO_ACTOR) {
            ASSERT(hit.distance == least, "trial %d", i);
            ASSERT(rp_cast_volumes(world, &ray, FAR, nearest, &hit) != nearest, "trial %d", i);
            hits++;
        }
    }
    ck_assert_int_gt(hits, 50);
}
