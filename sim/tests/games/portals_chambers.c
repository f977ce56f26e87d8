// The second edition's chambers: their halls, and that nobody is stuck in one.
#include <reprise/replay.h>
#include <stdio.h>

#include "portals_wanderer.h"
#include "support/worlds.h"

static const char *const chambers[] = {"induction",   "weighing", "enquiries",   "momentum",
                                       "deliveries",  "customs",  "airmail",     "daylight",
                                       "reflections", "ushers",   "closing",     "gala",
                                       "draught",     "ferry",    "circulation", "certificate"};

static void assert_sound(const rp_world *world) {
    rp_audit audit = {0};
    portals_audit(world, &audit);
    ASSERT(audit.breach == NULL, "tick %d: #%u %s", rp_now(world), rp_actor_index(audit.actor),
           audit.breach);
    ASSERT_NO_FAULT(world);
}

// Presses the key, and hashes all but the clock, the numbers of handles and the tallies. No rule of
// a chamber depends on those.
static uint64_t hash_after_restart(rp_world *world) {
    portals_state *state = RP_STATE(world, portals_state);
    RP_CORE(world)->tick = 100000;
    RP_CORE(world)->generation = 100000;
    // A pellet that was fired in this very tick would take a number.
    RP_EACH (launcher, world, portals_launcher) {
        RP_GET(world, portals_launcher, launcher)->wait++;
    }
    hold(world, 1U << PORTALS_RESTART, 1);
    state->refused = state->mishaps = state->line_ticks = 0;
    state->tries = rp_min(state->tries, 1);
    return rp_world_hash(world);
}

static int ticks_to_clear(rp_world *world, const rp_replay *run) {
    int tick = 0;
    while (RP_CORE(world)->cleared == 0 && tick < run->ticks) {
        rp_step(world, &rp_replay_span(run, ++tick)->frame);
    }
    ck_assert_int_eq(RP_CORE(world)->cleared, 1);
    return tick;
}

// Each moment is a point of the bundled run, followed by up to three seconds of blundering.
TEST_ROWS(the_key_restores_the_chamber_from_200_fuzzed_moments, COUNT(chambers)) {
    enum { MOMENTS = 200, LONGEST_BLUNDER = 180, FAREWELL = 800 };
    char path[64];
    rp_error error;
    (void)snprintf(path, sizeof path, "replays/portals/%s.replay", chambers[row]);
    rp_library library = *test_library();
    library.games = (const rp_game *const[]){&portals_game, NULL};
    rp_replay *run = rp_replay_load(&library, path, &error);
    ASSERT(run != NULL, "%s", error.text);
    rp_world *world = rp_world_create(run->content, &run->setup);
    rp_world *guide = rp_world_create(run->content, &run->setup);
    snapshot beginning = save(world);
    uint64_t fresh = hash_after_restart(world);
    int length = ticks_to_clear(world, run) - FAREWELL;
    ck_assert(rp_snapshot_restore(guide, beginning.bytes, beginning.size));
    wanderer hands = {.extra_taps = UINT32_MAX};
    rp_random_seed(hands.random, (uint64_t)row);
    for (int moment = 1; moment <= MOMENTS; moment++) {
        while (rp_now(guide) < length * moment / MOMENTS) {
            rp_step(guide, &rp_replay_span(run, rp_now(guide) + 1)->frame);
        }
        snapshot here = save(guide);
        ck_assert(rp_snapshot_restore(world, here.bytes, here.size));
        for (int left = rp_random_range(hands.random, 1, LONGEST_BLUNDER); left > 0; left--) {
            rp_frame frame = wander(world, &hands);
            rp_step(world, &frame);
        }
        assert_sound(world);
        ASSERT(hash_after_restart(world) == fresh, "moment %d", moment);
    }
    rp_world_destroy(guide);
    rp_world_destroy(world);
    rp_replay_free(run);
}

TEST(most_of_the_walls_take_a_portal) {
    double plaster = 0;
    double all = 0;
    rp_setup setup = setup_of(&portals_game, "", 0);
    const rp_content *content = load(&setup);
    for (int i = 0; i < COUNT(chambers); i++) {
        (void)snprintf(setup.level, sizeof setup.level, "%s", chambers[i]);
        const portals_chamber *chamber = RP_LEVEL_DATA(create(content, &setup), portals_chamber);
        for (const portals_face *face = chamber->faces; face < chamber->faces + chamber->face_count;
             face++) {
            rp_vec3 size = rp_vec3_sub(face->to, face->from);
            double area = real(size.x + size.y) * real(size.z);
            all += area;
            plaster += face->material == portals_material_plaster ? area : 0;
        }
    }
    ck_assert_double_gt(plaster / all, 0.5);
}

typedef struct test_hall {
    int from[3], to[3];
    bool solid;
} test_hall;

static bool is_hollow(const test_hall *halls, int count, const int at[3]) {
    bool hollow = false;
    for (const test_hall *hall = halls; hall < halls + count; hall++) {
        bool inside = true;
        for (int axis = 0; axis < 3; axis++) {
            inside = inside && at[axis] > hall->from[axis] && at[axis] < hall->to[axis];
        }
        hollow = inside ? !hall->solid : hollow;
    }
    return hollow;
}

static rp_world *carve(test_hall *halls, int count, uint32_t *random) {
    rp_buffer list = {0};
    for (test_hall *hall = halls; hall < halls + count; hall++) {
        for (int axis = 0; axis < 3; axis++) {
            hall->from[axis] = 100 * rp_random_range(random, 0, 7);
            hall->to[axis] =
                hall->from[axis] + 100 * rp_random_range(random, 1, 10 - hall->from[axis] / 100);
        }
        hall->solid = rp_random_range(random, 0, 3) == 0;
        *hall = hall == halls + count - 1 ? (test_hall){{0, 0, 0}, {100, 100, 100}} : *hall;
        rp_buffer_printf(&list, "%s{'from': [%d, %d, %d], 'to': [%d, %d, %d], 'solid': %s}",
                         hall > halls ? ", " : "", hall->from[0], hall->from[1], hall->from[2],
                         hall->to[0], hall->to[1], hall->to[2], hall->solid ? "true" : "false");
    }
    put_json("mine/level.json",
             "{'room': {'from': [0, 0, 0], 'to': [1000, 1000, 1000]}, 'halls': [%s], 'actors': "
             "[{'prefab': 'player', 'components': {'transform': {'x': 50, 'y': 50, 'z': 64}}}, "
             "{'prefab': 'blue'}, {'prefab': 'orange'}]}",
             list.data);
    rp_buffer_free(&list);
    return play(&portals_game, "mine/level.json");
}

// The reference asks the halls themselves about each cell of 100, and counts the sides between
// cells.
TEST_ROWS(random_halls_are_solid_and_faced_where_they_should_be, 6) {
    enum { HALLS = 12 };
    uint32_t random[RP_RANDOM_WORDS];
    test_hall halls[HALLS];
    rp_random_seed(random, (uint64_t)row);
    const rp_world *world = carve(halls, HALLS, random);
    double area = 0;
    for (int cell = 0; cell < 1000; cell++) {
        int at[3] = {cell % 10 * 100 + 50, cell / 10 % 10 * 100 + 50, cell / 100 * 100 + 50};
        rp_ray probe = {RP_VEC3(RP_FIXED(at[0]), RP_FIXED(at[1]), RP_FIXED(at[2])), RP_UPWARD,
                        RP_ONE};
        portals_impact impact;
        bool hollow = is_hollow(halls, HALLS, at);
        ASSERT(portals_cast(world, probe, 0, &impact) != hollow, "cell %d", cell);
        for (int side = 0; hollow && side < 6; side++) {
            int next[3] = {at[0], at[1], at[2]};
            next[side / 2] += side % 2 * 200 - 100;
            area += is_hollow(halls, HALLS, next) ? 0 : 100 * 100;
        }
    }
    const portals_chamber *chamber = RP_LEVEL_DATA(world, portals_chamber);
    for (const portals_face *face = chamber->faces; face < chamber->faces + chamber->face_count;
         face++) {
        rp_vec3 size = rp_vec3_sub(face->to, face->from);
        area -= real(size.x) * real(size.y) + real(size.x + size.y) * real(size.z);
    }
    ck_assert_double_eq(area, 0);
}

TEST_ROWS(broken_halls_and_furniture_are_refused_with_their_place, 6) {
    static const char *const cases[][2] = {
        {"'halls': [{'from': [0, 0, 0], 'to': [300, 99, 99]}]",
         "halls[0]: this hall goes outside the \"room\" along x"},
        {"'halls': [{'from': [0, 0, 0], 'to': [99, 99, 0]}]",
         "halls[0]: \"to\" must be at least 4"},
        {"'halls': [{'from': [0, 0, 0], 'to': [99, 99, 99], 'floor': 'sludge'}]",
         "choose from: tile, plaster, glass"},
        {"'halls': [{'from': [50, 50, 0], 'to': [200, 200, 200]}]",
         "actors[0]: this actor is in a wall"},
        {"'furniture': [{'mesh': 'desk'}]", "furniture[0]: \"to\" must be at least 4"},
        {"'hint': 3", "hint: "}};
    put_json("mine/level.json",
             "{'room': {'from': [-200, -200, 0], 'to': [200, 200, 200]}, %s, 'actors': [{'prefab': "
             "'player', 'components': {'transform': {'z': 64}}}, {'prefab': 'blue'}, {'prefab': "
             "'orange'}]}",
             cases[row][0]);
    const char *error = load_error(&portals_game, "mine/level.json");
    ASSERT_CONTAINS(error, cases[row][1]);
}
