#include <math.h>
#include <stdlib.h>

#include "asteroids/asteroids.h"
#include "support/plays.h"

// Classic's seven, and then the second edition's ten.
enum { CLASSIC_LEVELS = 7, LEVELS = CLASSIC_LEVELS + 10 };

static rp_setup setup_under(int rules, const char *level) {
    rp_setup setup = setup_of(&asteroids_game, level, 0);
    setup.rules = rules;
    return setup;
}

static rp_setup level_setup(int index) {
    bool classic = index < CLASSIC_LEVELS;
    rp_setup setup = setup_under(classic ? 1 : 2, "");
    const rp_content *content = load(&setup);
    ck_assert_int_eq(rp_content_count(content, RP_ASSET_LEVEL),
                     classic ? CLASSIC_LEVELS : LEVELS - CLASSIC_LEVELS);
    return setup_under(setup.rules, rp_content_name(content, RP_ASSET_LEVEL,
                                                    classic ? index : index - CLASSIC_LEVELS));
}

// Across the edges too.
static double nearest_rock(const rp_world *world) {
    rp_vec2 ship = rp_position(world, rp_find(world, "player"));
    double nearest = INFINITY;
    RP_EACH (rock, world, asteroids_target) {
        if (RP_HAS(world, rp_attach, rock)) {
            continue;
        }
        rp_vec2 offset = rp_vec2_sub(rp_position(world, rock), ship);
        nearest =
            fmin(nearest, hypot(remainder(real(offset.x), 1024), remainder(real(offset.y), 768)));
    }
    return nearest;
}

static int large_rocks(const rp_world *world) {
    return (int)strtol(field(world, "count.rock_large"), NULL, 10);
}

static void assert_fair_wave(const rp_world *world) {
    double least = real(RP_TUNING(world, asteroids_tuning)->rock_distance[0]);
    const asteroids_state *state = RP_STATE(world, asteroids_state);
    ASSERT(state->stage > 0 ? RP_COUNT(world, asteroids_target) > 0
                            : large_rocks(world) == state->rocks,
           "rocks are missing");
    ASSERT(nearest_rock(world) > least - 0.01, "a rock is %g away", nearest_rock(world));
}

static void destroy_targets(rp_world *world) {
    RP_EACH (target, world, asteroids_target) {
        rp_destroy(world, target);
    }
}

TEST_ROWS(no_level_starts_with_a_rock_near_the_ship, LEVELS) {
    rp_setup setup = level_setup(row);
    const rp_content *content = load(&setup);
    for (setup.seed = 0; setup.seed < 200; setup.seed++) {
        assert_fair_wave(create(content, &setup));
    }
}

TEST_ROWS(endless_waves_grow_and_keep_away_wherever_the_ship_has_flown, 2) {
    rp_world *world = start(setup_under(row + 1, "endless"));
    int first = large_rocks(world);
    masher hands = masher_of(1);
    for (int wave = 1; wave <= 200; wave++) {
        destroy_targets(world);
        do {
            rp_step(world, mash(&hands));
        } while (!rp_in_scene(world, "wave"));
        assert_fair_wave(world);
        ck_assert_int_eq(large_rocks(world),
                         rp_min(first + wave, RP_TUNING(world, asteroids_tuning)->most_rocks));
    }
    ASSERT_FIELD(world, "game.cleared", "200");
    ck_assert_uint_eq(rp_world_hash(reread(world)), rp_world_hash(world));
    ASSERT_NO_FAULT(world);
}

TEST_ROWS(clearing_every_wave_in_turn_wins, 2) {
    rp_world *world = start(setup_under(row + 1, ""));
    for (int tick = 0; tick < 2000; tick++) {
        destroy_targets(world);
        step(world, 1);
    }
    ASSERT_FIELD(world, "game.status", "won");
    ASSERT_FIELD(world, "game.cleared", row == 0 ? "6" : "9");
    ASSERT_NO_FAULT(world);
}

// The ship, two lasers and a rock all meet in one tick.
TEST_ROWS(a_rock_that_is_hit_many_times_at_once_splits_and_scores_once, 2) {
    put_json("pile.json",
             "{'actors': [{'prefab': 'ship', 'components': {'transform': {'x': 0, 'y': 0}}},"
             " {'prefab': 'rock_large'},"
             " {'prefab': 'laser', 'components': {'hazard': {'owner': 'player'}}},"
             " {'prefab': 'laser', 'components': {'hazard': {'owner': 'player'}}}]}");
    rp_world *world = start(setup_under(row + 1, "pile.json"));
    RP_GET(world, asteroids_ship, rp_find(world, "player"))->shield_ticks = 0;
    int points = RP_GET(world, asteroids_target, RP_FIRST(world, asteroids_rock))->points;
    step(world, 1);
    ck_assert_int_eq(RP_COUNT(world, asteroids_rock), 2);
    ck_assert(points > 0 && RP_CORE(world)->score == points);
    ASSERT_FIELD(world, "game.lives", row == 0 ? "2" : "3");
}

TEST(a_rock_with_fewer_looks_than_there_is_room_for_is_still_seen) {
    put_json("plain.json", "{'actors': [{'prefab': 'ship'}, {'prefab': 'rock_large',"
                           " 'components': {'rock': {'looks': ['rock_large_2']}}}]}");
    rp_setup setup = setup_of(&asteroids_game, "plain.json", 0);
    const rp_content *content = load(&setup);
    for (setup.seed = 0; setup.seed < 20; setup.seed++) {
        ASSERT_FIELD(create(content, &setup), "#2.sprite.image", "rock_large_2");
    }
}

TEST_ROWS(random_play_raises_no_fault_and_keeps_the_rules, LEVELS) {
    rp_setup setup = level_setup(row);
    const rp_content *content = load(&setup);
    int scoring_plays = 0;
    for (setup.seed = 0; setup.seed < 4; setup.seed++) {
        rp_world *world = create(content, &setup);
        masher hands = masher_of(setup.seed);
        for (int tick = 0; tick < 6000; tick++) {
            int score = RP_CORE(world)->score;
            rp_step(world, mash(&hands));
            int lives = RP_STATE(world, asteroids_state)->lives;
            rp_vec2 ship = rp_position(world, rp_find(world, "player"));
            ASSERT(RP_CORE(world)->score >= score, "the score fell");
            ASSERT(lives >= 0 && (lives == 0) == (RP_CORE(world)->status == RP_LOST),
                   "tick %d: %d lives", tick, lives);
            ASSERT(ship.x >= 0 && ship.x < RP_FIXED(1024) && ship.y >= 0 && ship.y < RP_FIXED(768),
                   "the ship left the arena");
        }
        scoring_plays += RP_CORE(world)->score > 0;
        ASSERT_NO_FAULT(world);
    }
    // Armour can outlast a blind player.
    ck_assert_int_ge(scoring_plays, setup.rules == 1 ? 4 : 1);
}
