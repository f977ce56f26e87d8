#include "portals/portals.h"

#include <math.h>

#include "portals_wanderer.h"
#include "support/worlds.h"

#define RULES "replays/portals/rules/"

static const char *const chambers[] = {"induction",
                                       "deliveries",
                                       "momentum",
                                       "ushers",
                                       "circulation",
                                       "certificate",
                                       "replays/portals/rules/slant.json"};

static rp_world *play_under(int rules, const char *level) {
    rp_setup setup = setup_of(&portals_game, level, 0);
    setup.rules = rules;
    return start(setup);
}

static rp_space any_space(uint32_t *random) {
    rp_transform transform = {.scale = RP_ONE};
    transform.position.x = rp_random_range(random, -RP_FIXED(2000), RP_FIXED(2000));
    transform.position.y = rp_random_range(random, -RP_FIXED(2000), RP_FIXED(2000));
    transform.position.z = rp_random_range(random, -RP_FIXED(2000), RP_FIXED(2000));
    transform.rotation = rp_random_next(random);
    transform.pitch = rp_random_next(random);
    transform.roll = rp_random_next(random);
    return rp_transform_space(&transform);
}

TEST(a_point_carried_there_and_back_a_thousand_times_barely_drifts) {
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, 1);
    for (int trial = 0; trial < 100; trial++) {
        portals_pair pair = {.linked = true};
        pair.spaces[0] = any_space(random);
        pair.spaces[1] = any_space(random);
        const rp_space start = any_space(random);
        rp_space now = start;
        for (int i = 0; i < 2000; i++) {
            now = portals_carry(&pair, i % 2, &now);
        }
        double drift = real(rp_vec3_length(rp_vec3_sub(now.origin, start.origin)));
        ASSERT(drift < 0.1, "trial %d drifts %g", trial, drift);
    }
}

// Blue faces -x, so its left is -y. Orange faces +z, and its left is +y and its top -x.
TEST_ROWS(a_point_behind_the_entry_comes_out_before_the_exit, 2) {
    rp_world *world = play_under(row + 1, RULES "creep.json");
    portals_pair pair = portals_pair_of(world);
    rp_space before = {RP_VEC3(RP_FIXED(507), RP_FIXED(20), RP_FIXED(330)), RP_WORLD_AXES};
    rp_space after = portals_carry(&pair, 0, &before);
    ck_assert(real(after.origin.x) == -30 && real(after.origin.y) == 20 &&
              real(after.origin.z) == 7);
    ck_assert_int_eq(after.axes.forward.z, RP_UNIT_ONE);
}

// In a portal's mouth the sphere reaches into the wall, so there it is the centre that is tested.
static void assert_in_the_open(const rp_world *world, rp_actor actor) {
    const portals_chamber *chamber = RP_LEVEL_DATA(world, portals_chamber);
    portals_pair pair = portals_pair_of(world);
    rp_vec3 at = rp_position_3d(world, actor);
    rp_fixed radius = RP_GET(world, portals_mover, actor)->radius;
    rp_solid core = rp_sphere(at, radius / 2);
    for (int i = 0; pair.linked && i < 2; i++) {
        rp_vec3 local = rp_space_in(&pair.spaces[i], at);
        core.radius =
            local.x > 0 && local.x < radius && portals_is_in_line(&pair, local) ? 1 : core.radius;
    }
    const portals_room *room = &chamber->room;
    bool good = at.x > room->from.x && at.y > room->from.y && at.z > room->from.z &&
                at.x < room->to.x && at.y < room->to.y && at.z < room->to.z;
    for (int i = 0; i < chamber->wall_count; i++) {
        good = good && !rp_solids_overlap(&core, &chamber->walls[i].solid);
    }
    ASSERT(good, "tick %d: %g, %g, %g", rp_now(world), real(at.x), real(at.y), real(at.z));
}

TEST_ROWS(five_minutes_between_a_floor_and_a_ceiling_stay_in_the_room, 2) {
    rp_world *world = play_under(row + 1, RULES "lined.json");
    rp_actor player = rp_find(world, "player");
    const portals_mover *mover = RP_GET(world, portals_mover, player);
    rp_step(world, &(rp_frame){{{1U << PORTALS_BLUE, {0, -1800}}}});
    rp_step(world, &(rp_frame){{{0, {0, 1800}}}});
    rp_step(world, &(rp_frame){{{1U << PORTALS_ORANGE, {0, 1800}}}});
    for (int tick = 0; tick < 5 * 60 * RP_TICKS_PER_SECOND; tick++) {
        step(world, 1);
        assert_in_the_open(world, player);
        ASSERT(rp_vec3_length(mover->velocity) <= RP_FIXED(3000), "tick %d", tick);
    }
    // The room is 600 high, so at 3,000 a second it crosses five times a second.
    ck_assert_int_gt(mover->crossings, 1490);
    ck_assert_int_le(mover->crossings, 1500);
}

TEST_ROWS(a_laser_between_facing_portals_ends, 2) {
    rp_world *world = play_under(row + 1, RULES "lined.json");
    rp_step(world, &(rp_frame){{{1U << PORTALS_BLUE}}});
    rp_step(world, &(rp_frame){{{1U << PORTALS_ORANGE, {3600}}}});
    rp_space above_the_player = {RP_VEC3(0, 0, RP_FIXED(100)), RP_WORLD_AXES};
    portals_beam beam = portals_trace_beam(world, above_the_player, RP_NO_ACTOR);
    ck_assert_int_eq(beam.count, PORTALS_MOST_HOPS + 1);
    ck_assert_uint_eq(beam.target, RP_NO_ACTOR);
    ck_assert_double_eq_tol(real(beam.starts[PORTALS_MOST_HOPS].x), -500, 0.1);
    ck_assert_double_eq_tol(real(beam.ends[PORTALS_MOST_HOPS].x), 500, 0.1);
}

TEST_ROWS(random_play_never_puts_anything_in_a_wall, COUNT(chambers)) {
    int crossings = 0;
    patch_number("assets/portals/rules/1/game.json", "spares", 99);
    for (uint64_t seed = 0; seed < 8; seed++) {
        rp_world *world = play_under(1, chambers[row]);
        wanderer hands = {0};
        rp_random_seed(hands.random, seed);
        for (int tick = 0; tick < 12000 && RP_CORE(world)->status == RP_PLAYING; tick++) {
            rp_frame frame = wander(world, &hands);
            rp_step(world, &frame);
            assert_in_the_open(world, rp_find(world, "player"));
            RP_EACH (turret, world, portals_turret) {
                assert_in_the_open(world, turret);
            }
            crossings +=
                RP_GET(world, portals_mover, rp_find(world, "player"))->crossed_at == rp_now(world);
        }
        ASSERT_NO_FAULT(world);
    }
    ck_assert_int_gt(crossings, 10);
}

TEST_ROWS(a_broken_chamber_is_refused_with_its_place, 5) {
    static const char *const cases[][3] = {
        {"{'from': [0, 0, 0], 'to': [9, 9, 2]}", "", "walls[0]: \"to\" must be at least 4 beyond"},
        {"{'from': [0, 0, 0], 'to': [9, 9, 9], 'material': 'cake'}", "",
         "choose from: tile, plaster"},
        {"{'from': [-50, -50, 0], 'to': [50, 50, 100]}", "", "actors[0]: this actor is in a wall"},
        {"", ", 'components': {'portal': {'open': true}}",
         "actors[2]: an open portal must lie wholly on"},
        {"", "}, {'prefab': 'lift'", "actors[3]: this trigger's speech is not among"}};
    put_json("mine/level.json",
             "{'room': {'from': [-200, -200, 0], 'to': [200, 200, 200]}, 'walls': [%s], 'actors': ["
             "{'prefab': 'player', 'components': {'transform': {'z': 64}}}, {'prefab': 'blue'},"
             "{'prefab': 'orange'%s}]}",
             cases[row][0], cases[row][1]);
    const char *error = load_error(&portals_game, "mine/level.json");
    ASSERT_CONTAINS(error, cases[row][2]);
}
