// The rules that both editions of Harvest Derby keep. Where a test asks for RULES, its even rows
// are Classic's.
#include "kart/kart.h"

#include <math.h>
#include <stdio.h>

#include "games/karts.h"

#define RULES (1 + row % 2)

enum { LONGEST_RACE = 9000 };

static const char *const tracks[] = {"orchard", "dustbowl", "moonfrost"};

static void put_track(const char *files, const char *nodes, const char *gates, const char *actors) {
    put_json("replays/level.json",
             "{'terrain': {'heightmap': '%s.csv', 'side_length': 3780},"
             " 'race': {'nodes': '%s.csv', 'checkpoints': '%s.csv', 'laps': 2,"
             " 'last_lap': 'orchard_fast'}, 'actors': [%s, {'prefab': 'camera'}]}",
             files, nodes, gates, actors);
}

static rp_world *race_in_yard(int rules, const char *actors) {
    put_track(YARD, YARD ".nodes", YARD ".checkpoints", actors);
    rp_world *world = start_race(rules, "replays/level.json", 0);
    step(world, COUNTDOWN);
    return world;
}

static void drive_to(rp_world *world, int x, int y) {
    rp_actor player = rp_find(world, "player");
    for (int tick = 0; tick < 1200; tick++) {
        double error = bearing(world, point(x, y));
        if (rp_vec2_shorter_than(rp_vec2_sub(point(x, y), rp_position(world, player)),
                                 RP_FIXED(80))) {
            return;
        }
        hold(world, (fabs(error) < 0.5 ? GAS : 0) | (error > 0 ? LEFT : RIGHT), 1);
    }
    ck_abort_msg("it did not reach %d, %d", x, y);
}

// The rival races alone, with the player parked in a corner; then the player takes its place.
TEST_ROWS(a_rivals_inputs_give_the_player_the_same_motion, 6) {
    char names[3][64];
    for (int i = 0; i < 3; i++) {
        (void)snprintf(names[i], sizeof *names, "%s%s", tracks[row / 2],
                       RP_LIST("", ".nodes", ".checkpoints")[i]);
    }
    put_track(names[0], names[1], names[2],
              "{'prefab': 'gordy'},"
              " {'prefab': 'pip', 'components': {'transform': {'x': 1850, 'y': 1850}}}");
    rp_world *led = start_race(RULES, "replays/level.json", 0);
    put_track(names[0], names[1], names[2], "{'prefab': 'pip'}");
    rp_world *copied = start_race(RULES, "replays/level.json", 0);
    rp_actor rival = rp_find(led, "gordy");
    int flights = 0;
    // The second edition's crow puts the parked kart on the road.
    kart_of(led, "player")->ghost = RULES > 1;
    while (racer_of(led, "gordy")->finished == 0) {
        step(led, 1);
        hold(copied, RP_GET(led, kart_kart, rival)->buttons, 1);
        const rp_transform *one = RP_GET(led, rp_transform, rival);
        const rp_transform *other = RP_GET(copied, rp_transform, rp_find(copied, "player"));
        ASSERT(rp_vec3_length_squared(rp_vec3_sub(one->position, other->position)) == 0 &&
                   one->rotation == other->rotation && rp_now(led) < LONGEST_RACE,
               "tick %d", rp_now(led));
        flights += RP_GET(led, kart_kart, rival)->airborne == 20;
    }
    ck_assert_int_ge(flights, 2);
    ck_assert_int_eq(racer_of(copied, "player")->finished, racer_of(led, "gordy")->finished);
}

// The player gets in their way as it likes.
TEST_ROWS(rivals_finish_every_track, 12) {
    rp_world *world = start_race(1, tracks[row % 3], 0);
    masher hands = masher_of((uint64_t)row);
    for (int tick = 0; tick < LONGEST_RACE; tick++) {
        rp_step(world, row < 3 ? &(rp_frame){0} : mash(&hands));
    }
    for (int i = 0; i < 3; i++) {
        const kart_racer *racer = racer_of(world, RP_LIST("tops", "aubrey", "gordy")[i]);
        int gates = 3 * kart_track_of(world)->gate_count + 1;
        ck_assert_int_eq(racer->passed, gates);
        ck_assert_int_eq(racer->lap_ticks[0] + racer->lap_ticks[1] + racer->lap_ticks[2],
                         racer->finished);
    }
    ASSERT_NO_FAULT(world);
}

// The first node, at (510, -510), is straight along +x.
TEST_ROWS(a_rival_uses_the_gas_and_steers_by_the_two_thresholds, 2) {
    rp_world *world = race_in_yard(RULES, "{'prefab': 'tops'}, {'prefab': 'pip'}");
    rp_actor rival = rp_find(world, "tops");
    for (int tenths = -1795; tenths < 1800; tenths += 5) {
        *RP_GET(world, rp_transform, rival) = (rp_transform){
            RP_VEC3(RP_FIXED(100), RP_FIXED(-510), 0), rp_degrees(RP_RATIO(tenths, 10))};
        step(world, 1);
        double facing = cos(tenths * M_PI / 1800);
        uint32_t turn = tenths > 0 ? RIGHT : LEFT;
        ASSERT(
            (RP_GET(world, kart_kart, rival)->buttons & (RULES == 1 ? ~0U : GAS | LEFT | RIGHT)) ==
                ((facing > 0.85 ? GAS : 0) | (facing < 0.995 ? turn : 0)),
            "at %d tenths of a degree", tenths);
    }
}

// The yard's checkpoints stand south (the line), east, north and west of its middle.
static void drive_round(rp_world *world, int sense) {
    drive_to(world, 510 * sense, -510);
    drive_to(world, 510 * sense, 690);
    drive_to(world, -600 * sense, 690);
    drive_to(world, -600 * sense, -510);
    drive_to(world, 200 * sense, -510);
}

TEST_ROWS(a_lap_takes_every_checkpoint_in_order, 2) {
    rp_world *world = race_in_yard(RULES, "{'prefab': 'pip'}");
    drive_round(world, 1);
    ASSERT_FIELD(world, "player.racer.lap", "2");
    ASSERT_FIELD(world, "game.music", "orchard_fast");
    ASSERT_FIELD(world, "game.status", "playing");
    drive_round(world, 1);
    ASSERT_FIELD(world, "game.status", "won");
    ASSERT_FIELD(world, "game.score", "1000");
}

TEST_ROWS(cutting_across_gives_no_lap, 2) {
    rp_world *world = race_in_yard(RULES, "{'prefab': 'pip'}");
    for (int lap = 0; lap < 3; lap++) {
        drive_to(world, 510, -510);
        drive_to(world, 510, 250);
        drive_to(world, -690, 250);
        drive_to(world, -690, -510);
    }
    ASSERT_FIELD(world, "player.racer.passed", "2");
    ASSERT_FIELD(world, "player.racer.lap", "1");
}

TEST_ROWS(going_round_backward_gives_no_lap, 2) {
    rp_world *world = race_in_yard(RULES, "{'prefab': 'pip'}");
    drive_to(world, 200, -510);
    for (int lap = 0; lap < 5; lap++) {
        drive_round(world, -1);
    }
    ASSERT_FIELD(world, "player.racer.passed", "1");
}

// The point is 30 from the long first stretch, and far nearer to the middle of the short second.
TEST(the_nearest_stretch_is_found_whatever_its_length) {
    kart_node nodes[] = {{point(0, 0)}, {point(2000, 0)}, {point(2000, 200)}, {point(0, 900)}};
    ck_assert_int_eq(kart_nearest_stretch(&(kart_line){nodes, 4}, point(1900, 30)), 0);
    ck_assert_int_eq(kart_nearest_stretch(&(kart_line){nodes, 4}, point(1990, 30)), 1);
}

// A critically damped spring of 24 a second trails its rest by 2 / 24 s, or 35 at 417, less the
// tick by which the kart moves first. It comes back without overshooting.
TEST_ROWS(the_camera_trails_on_a_spring, 2) {
    rp_world *world =
        race_in_yard(RULES, "{'prefab': 'pip', 'components': {'transform': {'x': -1500}}}");
    rp_actor kart = rp_find(world, "player");
    rp_actor camera = rp_find(world, "camera");
    hold(world, GAS, 180);
    rp_fixed behind = rp_position(world, kart).x - rp_position(world, camera).x;
    ck_assert_double_eq_tol(behind / (double)RP_ONE, 112 + 417 * (2 / 24.0 - 1 / 60.0), 1);
    for (int tick = 0; tick < 300; tick++) {
        step(world, 1);
        behind = rp_position(world, kart).x - rp_position(world, camera).x;
        ASSERT(behind > RP_FIXED(111), "tick %d", tick);
    }
    ck_assert_int_lt(behind, RP_FIXED(113));
}

TEST_ROWS(a_tree_stops_a_kart, 2) {
    rp_world *world = race_in_yard(RULES, "{'prefab': 'pip'}");
    const kart_track *track = kart_track_of(world);
    rp_transform *kart = RP_GET(world, rp_transform, rp_find(world, "player"));
    int tree = 0;
    while (track->things[tree] < KART_SCENERY) {
        tree++;
        ASSERT(tree < 64 * 64, "the yard has no tree");
    }
    rp_vec2 trunk = rp_terrain_point(&track->ground, tree % 64, tree / 64).xy;
    kart->position.xy = rp_vec2_sub(trunk, point(0, 100));
    kart->rotation = RP_QUARTER_TURN;
    hold(world, GAS, 200);
    ck_assert_double_eq_tol(real(trunk.y - kart->position.y), 20 + 18, 1);
}

TEST_ROWS(the_fence_holds_a_kart_on_the_map, 2) {
    rp_world *world = race_in_yard(RULES, "{'prefab': 'pip'}");
    double x = 0;
    double farthest = 0;
    for (int tick = 0; tick < 600; tick++) {
        hold(world, GAS, 1);
        x = real(rp_position(world, rp_find(world, "player")).x);
        farthest = fmax(farthest, x);
    }
    ck_assert_double_eq(farthest, 1890 - 20);
    // The second edition's crow has fetched it by now.
    ck_assert(RULES == 1 ? x > 1860 : x < 1860);
}

TEST(classics_engine_note_rises_with_speed) {
    rp_world *world = race_in_yard(1, "{'prefab': 'pip'}");
    char note = 'a';
    for (int tick = 0; tick < 240; tick++) {
        char now = field(world, "player.hum.sound")[strlen("engine_")];
        ASSERT(now == note || now == note + 1, "tick %d", tick);
        note = now;
        hold(world, GAS, 1);
    }
    ck_assert_int_eq(note, 'a' + 375 / 30);
}

TEST_ROWS(classics_first_track_forgives_a_slow_and_clumsy_driver, 8) {
    rp_world *world = start_race(1, "orchard", 0);
    drive_clumsily(world, (uint64_t)row);
    ASSERT_FIELD(world, "game.status", "playing");
    ck_assert_int_le(racer_of(world, "player")->place, 3);
}

#define NODES "column,row\n40,40\n40,20\n20,20\n20,40\n"
#define START "from_column,from_row,to_column,to_row\n30,35,30,45\n"
#define GATES START "35,30,45,30\n30,15,30,25\n"

TEST_ROWS(a_broken_track_is_refused_with_its_place, 18) {
    static const char *const cases[][3] = {
        {NODES "9,x\n", GATES, "n.csv:6:2: "},
        {NODES "64,9\n", GATES, "n.csv:6:1: "},
        {NODES "9,2\n", GATES, "n.csv:6:1: this node is off the track"},
        {"column,row\n", GATES, "n.csv:1:1: a line needs 3 nodes or more, and line 0 has 0"},
        {NODES, START, "g.csv:1:1: a track needs 3 checkpoints or more, and this has 1"},
        {NODES, GATES "5,5,5,5\n", "g.csv:5:3: a checkpoint's two ends must differ"},
        {NODES, GATES "5,5,9,5\n", "g.csv:5:1: line 0 of the nodes does not go through"},
        {NODES, START "30,15,30,25\n35,30,45,30\n", "g.csv:4:1: line 0 of the nodes does not go"},
        {"column,row,line\n40,40\n40,20\n20,20\n20,40\n20,40,1\n20,20,1\n40,20,1\n40,40,1\n", GATES,
         "g.csv:2:1: line 1 of the nodes does not go"}};
    put_file("replays/n.csv", cases[row / 2][0]);
    put_file("replays/g.csv", cases[row / 2][1]);
    put_track(YARD, "n", "g", "{'prefab': 'pip'}");
    const char *error = refusal(RULES, "replays/level.json");
    ASSERT_CONTAINS(error, cases[row / 2][2]);
}

TEST_ROWS(a_height_map_of_another_size_is_refused, 2) {
    put_file("replays/small.csv", "0,0\n0,0\n");
    put_track("small", YARD ".nodes", YARD ".checkpoints", "{'prefab': 'pip'}");
    const char *error = refusal(RULES, "replays/level.json");
    ASSERT_CONTAINS(error, RULES == 1 ? "a track is a CSV of 64x64 heights"
                                      : "a track is a square CSV of 8 to 342 heights a side");
}
