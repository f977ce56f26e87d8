// The second edition of Harvest Derby: its tracks, its rivals and its rescues.
#include <reprise/audit.h>
#include <stdio.h>

#include "games/karts.h"

enum { TRACKS = 8, LONGEST_RACE = 11000 };

static rp_world *start_track(int number, const char *skill, uint64_t seed) {
    static const char *const tracks[TRACKS] = {"hayfield", "pasture", "millrace", "gulch",
                                               "tideway",  "cannery", "glacier",  "beanstalk"};
    rp_setup setup = setup_of(&kart_game, tracks[number], seed);
    rp_error error;
    ASSERT(rp_setup_set_option(&setup, "skill", skill, (rp_place){0}, &error), "%s", error.text);
    return start(setup);
}

// The player mashes its buttons. It gives the sum of the rivals' times.
static int run_rivals_home(rp_world *world, uint64_t seed) {
    masher hands = masher_of(seed);
    int sum = 0;
    for (int home = 0; home < KART_MOST_KARTS - 1;) {
        rp_audit audit = {0};
        rp_step(world, mash(&hands));
        kart_audit(world, &audit);
        ASSERT(audit.breach == NULL && rp_now(world) < LONGEST_RACE, "tick %d: %s", rp_now(world),
               audit.breach != NULL ? audit.breach : "a rival is not home");
        home = sum = 0;
        RP_EACH (actor, world, kart_racer) {
            int32_t finished = RP_GET(world, kart_racer, actor)->finished;
            home += finished > 0 && kart_player_of(world, actor) < 0;
            sum += kart_player_of(world, actor) < 0 ? finished : 0;
        }
    }
    ASSERT_NO_FAULT(world);
    return sum;
}

TEST_ROWS(every_rival_finishes_every_track_and_sooner_at_a_higher_skill, TRACKS) {
    int easy = run_rivals_home(start_track(row, "easy", 1), 1);
    int normal = run_rivals_home(start_track(row, "normal", 2), 2);
    int hard = run_rivals_home(start_track(row, "hard", 3), 3);
    ASSERT(easy > normal && normal > hard, "%d, %d and %d ticks", easy, normal, hard);
}

// With no crates, it drives the same whether it leads the player by a lap or trails by one.
TEST(a_rival_takes_no_notice_of_the_places) {
    rp_world *worlds[2];
    for (int i = 0; i < 2; i++) {
        worlds[i] = yard_with("'laps': 9,", "{'prefab': 'gordy'}, " PLAYER);
        kart_racer *player = RP_GET(worlds[i], kart_racer, rp_find(worlds[i], "player"));
        player->passed = i * 29;
        player->lap = 1 + i * 7;
        step(worlds[i], 2400);
        ck_assert_int_eq(racer_of(worlds[i], "gordy")->place, 1 + i);
    }
    ck_assert_int_gt(racer_of(worlds[0], "gordy")->lap, 2);
    ck_assert_mem_eq(place_of(worlds[0], "gordy"), place_of(worlds[1], "gordy"), sizeof(rp_vec3));
}

TEST_ROWS(the_first_track_forgives_a_slow_and_clumsy_driver, 2) {
    int cleared = 0;
    for (int seed = 0; seed < 8; seed++) {
        rp_world *world = start_track(0, row == 0 ? "easy" : "normal", (uint64_t)seed);
        drive_clumsily(world, (uint64_t)seed);
        cleared += RP_CORE(world)->status == RP_PLAYING;
    }
    ck_assert_int_ge(cleared, row == 0 ? 8 : 7);
}

// From wherever 4 s of wild steering leave it, all round the lap, a kart that calls the crow is set
// down on the road. Driving as a rival does, it then gets through its next checkpoint.
TEST_ROWS(a_rescue_leads_on_from_anywhere, TRACKS) {
    rp_world *world = start_track(row, "normal", 0);
    rp_actor player = rp_find(world, "player");
    const kart_track *track = kart_track_of(world);
    const kart_racer *racer = racer_of(world, "player");
    masher hands = masher_of((uint64_t)row);
    RP_EACH (actor, world, kart_rival) {
        rp_destroy(world, actor);
    }
    step(world, COUNTDOWN);
    while (racer->lap < 3) {
        for (int tick = 0; tick < 240; tick++) {
            hold(world, (mash(&hands)->player[0].buttons | GAS) & ~(RESCUE | BRAKE), 1);
        }
        step(world, kart_of(world, "player")->carried);
        int32_t passed = racer->passed;
        hold(world, RESCUE, 71);
        ck_assert_int_le(racer->passed, passed + 1);
        ck_assert(!rp_terrain_is_off_track(&track->ground, racer->was));
        *RP_ADD(world, kart_rival, player) = (kart_rival){0, racer->footing + 1, RP_FIXED(190)};
        for (int tick = 0; racer->passed <= passed; tick++) {
            ASSERT(tick < 900, "it is stuck after checkpoint %d", (int)passed);
            step(world, 1);
        }
        RP_REMOVE(world, kart_rival, player);
    }
}

TEST(places_go_by_the_road_even_where_it_leads_away_from_the_next_checkpoint) {
    put_file("replays/n.csv", "column,row\n40,40\n60,40\n60,20\n20,20\n20,40\n");
    put_file("replays/g.csv", "from_column,from_row,to_column,to_row\n"
                              "30,35,30,45\n35,15,35,25\n15,30,25,30\n");
    put_json("replays/level.json",
             "{'terrain': {'heightmap': '" YARD ".csv', 'side_length': 3780},"
             " 'race': {'nodes': 'n.csv', 'checkpoints': 'g.csv'}, 'actors': [{'prefab': 'camera'},"
             " {'prefab': 'pip', 'components': {'racer': {'passed': 1}, 'transform': {'x': 1500, "
             "'y': -510}}},"
             " {'prefab': 'pip', 'name': 'other', 'components': {'racer': {'passed': 1},"
             " 'transform': {'x': 500, 'y': -510}}}]}");
    ASSERT_FIELD(start_race(2, "replays/level.json", 0), "player.racer.place", "1");
    ASSERT_FIELD(start_race(1, "replays/level.json", 0), "player.racer.place", "2");
}

// Its line is a square, one cell in from the edges.
TEST_ROWS(a_track_of_the_least_or_the_most_points_is_raced, 2) {
    int side = row == 0 ? 8 : 342;
    int far = side - 2;
    rp_buffer text = {0};
    for (int i = 0; i < side * side; i++) {
        rp_buffer_add(&text, i % side == side - 1 ? "0\n" : "0,");
    }
    put_file("replays/h.csv", text.data);
    rp_buffer_free(&text);
    rp_buffer_printf(&text, "column,row\n%d,%d\n%d,1\n1,1\n1,%d\n", far, far, far, far);
    put_file("replays/n.csv", text.data);
    rp_buffer_free(&text);
    rp_buffer_printf(&text,
                     "from_column,from_row,to_column,to_row\n%d,%d,%d,%d\n%d,%d,%d,%d\n%d,0,%d,3\n",
                     side / 2, side - 4, side / 2, side - 1, side - 4, side / 2, side - 1, side / 2,
                     side / 2, side / 2);
    put_file("replays/g.csv", text.data);
    rp_buffer_free(&text);
    put_json("replays/level.json",
             "{'terrain': {'heightmap': 'h.csv', 'side_length': %d}, 'race': {'laps': 1,"
             " 'nodes': 'n.csv', 'checkpoints': 'g.csv'}, 'actors': [{'prefab': 'camera'},"
             " {'prefab': 'pip', 'components': {'rival': {}}}]}",
             (side - 1) * (row == 0 ? 128 : 48));
    rp_world *world = start_race(2, "replays/level.json", 0);
    // A lap of the larger is 4 * 339 * 48 units, at 417 a second.
    step(world, COUNTDOWN + (row == 0 ? 900 : 9900));
    ASSERT_FIELD(world, "game.status", "won");
}

TEST(a_track_for_several_needs_a_kart_and_a_camera_for_each) {
    put_json("replays/level.json",
             "{'players': [1, 2], 'terrain': {'heightmap': '" YARD ".csv', 'side_length': 3780},"
             " 'race': {'nodes': '" YARD ".nodes.csv', 'checkpoints': '" YARD ".checkpoints.csv'},"
             " 'actors': [{'prefab': 'pip'}, {'prefab': 'roma'}, {'prefab': 'camera'}]}");
    const char *error = refusal(2, "replays/level.json");
    ASSERT_CONTAINS(error, "players: a track for 2 needs a kart called \"player2\" and a camera");
}

// It is 1 + speed / 220 times as high as at rest, and never moves by a twentieth in a tick.
TEST(the_engine_note_slides_with_speed) {
    rp_world *world = yard_with("", PLAYER);
    const rp_hum *hum = RP_GET(world, rp_hum, rp_find(world, "player"));
    for (int tick = 0; tick < 300; tick++) {
        double before = 1 + real(hum->faster);
        hold(world, GAS, 1);
        double ratio = (1 + real(hum->faster)) / before;
        ASSERT(ratio >= 1 && ratio < 1.05, "tick %d", tick);
    }
    ASSERT_FIELD(world, "player.hum.sound", "engine");
    ck_assert_double_eq_tol(real(hum->faster), 375.0 / 220, 0.001);
}
