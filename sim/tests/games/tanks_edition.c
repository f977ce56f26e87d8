// The rules that Hull Down's second edition adds, each on level ground.
#include "support/doubles.h"
#include "support/fights.h"
#include "tanks/mission.h"
#include "tanks/route.h"

#define PLAYER "{'prefab': 'player'}"
#define AT(x, y, more) "'components': {'transform': {'x': " #x ", 'y': " #y more "}"
#define FOE(prefab, x, degrees, more) \
    "{'prefab': '" prefab "', 'name': 'foe', " AT(x, 0, ", 'rotation': " #degrees) more "}}"
#define AWAKE ", 'crew': {'patience': 1}"
#define ASLEEP ", 'crew': {'sight': 0}"
#define PARKED ", 'crew': {'sight': 0}, 'hull': {'top_speed': 0, 'turning': 0}, 'gun': {'reach': 0}"
// It keeps a mission from being won.
#define FAR_TOWER "{'prefab': 'tower', " AT(1700, 1700, "") ASLEEP "}}"

static rp_setup staged(const char *skill, const char *keys, const char *actors) {
    put_file("own/flat.csv", "0,0\n0,0\n");
    put_json("own/stage.json",
             "{'terrain': {'heightmap': 'flat.csv', 'side_length': 4096}, %s 'actors': [%s]}", keys,
             actors);
    return setup_with(&tanks_game, "own/stage.json", 0, RP_LIST("skill", skill));
}

static rp_world *stage(const char *actors) {
    return start(staged("normal", "", actors));
}

static int32_t armour_of(const rp_world *world, const char *name) {
    const rp_health *health = RP_FIND(world, rp_health, rp_find(world, name));
    return health != NULL ? health->points : 0;
}

static void tap(rp_world *world, int button) {
    hold(world, 1U << button, 1);
    step(world, 1);
}

static void knock_out(rp_world *world, const char *name, const char *by) {
    rp_actor shell = rp_spawn_3d(world, "rival_shell", rp_position_3d(world, rp_find(world, name)));
    RP_GET(world, rp_transform, shell)->position.z += RP_FIXED(20);
    RP_GET(world, tanks_shell, shell)->damage = 1000;
    RP_GET(world, tanks_shell, shell)->owner = rp_find(world, by);
    step(world, 2);
}

TEST(a_tank_carries_three_mines_and_gains_one_in_five_seconds) {
    rp_world *world = stage(PLAYER "," FAR_TOWER);
    for (int i = 0; i < 5; i++) {
        tap(world, TANKS_MINE);
    }
    ck_assert_int_eq(RP_COUNT(world, tanks_shell), 3);
    step(world, 290);
    ASSERT_FIELD(world, "player.driver.laid", "3");
    step(world, 1);
    ASSERT_FIELD(world, "player.driver.laid", "2");
    step(world, 1490);
    ck_assert_int_eq(RP_COUNT(world, tanks_shell), 3);
    step(world, 15);
    ck_assert_int_eq(RP_COUNT(world, tanks_shell), 0);
    ck_assert_int_eq(armour_of(world, "player"), 100);
}

TEST_ROWS(shells_glance_off_a_plough_within_55_degrees_of_the_nose, 4) {
    static const int headings[] = {180, 130, 120, 0};
    rp_world *world = stage(PLAYER "," FOE("boar", 400, 0, PARKED));
    RP_GET(world, rp_transform, rp_find(world, "foe"))->rotation =
        rp_degrees(RP_FIXED(headings[row]));
    tap(world, TANKS_FIRE);
    step(world, 60);
    ck_assert_int_eq(RP_COUNT(world, tanks_shell), 0);
    ck_assert_int_eq(armour_of(world, "foe"), row < 2 ? 60 : 40);
}

TEST(a_boar_that_follows_over_a_mine_is_wrecked) {
    rp_world *world = stage(PLAYER "," FOE("boar", 300, 180, AWAKE) "," FAR_TOWER);
    tap(world, TANKS_MINE);
    hold(world, 1U << TANKS_DOWN, 180);
    ck_assert_int_eq(armour_of(world, "foe"), 0);
    ck_assert_int_eq(armour_of(world, "player"), 100);
    ASSERT_FIELD(world, "game.score", "500");
    ASSERT_FIELD(world, "game.hits", "0");
}

TEST_ROWS(skill_sets_a_foes_harm_and_pace, 3) {
    static const int harm[] = {50, 100, 150};
    static const int pace[] = {80, 100, 110};
    const char *skill = RP_LIST("easy", "normal", "hard")[row];
    rp_world *world = start(staged(skill, "", PLAYER "," FOE("boar", 600, 180, AWAKE)));
    step(world, 100);
    ck_assert_double_eq_tol(real(RP_GET(world, tanks_hull, rp_find(world, "foe"))->speed),
                            1.3 * pace[row], 0.01);
    while (armour_of(world, "player") == 100 && rp_now(world) < 600) {
        step(world, 1);
    }
    ck_assert_int_eq(armour_of(world, "player"), 100 - 20 * harm[row] / 100);

    world = start(staged(skill, "", PLAYER "," FOE("tower", 500, 180, ", 'crew': {'scatter': 0}")));
    step(world, 250);
    ck_assert_int_eq(armour_of(world, "player"), 100 - 10 * harm[row] / 100);
}

TEST(a_lurker_cannot_be_sighted_until_it_is_near_or_hurt) {
    rp_world *world = stage(PLAYER "," FOE("lurker", 450, 180, PARKED));
    rp_actor foe = rp_find(world, "foe");
    const tanks_driver *driver = RP_GET(world, tanks_driver, tanks_player(world));
    step(world, 2);
    ck_assert(tanks_is_hidden(world, foe) && driver->sighted == RP_NO_ACTOR);
    tap(world, TANKS_FIRE); // the gun rests at 450
    step(world, 60);
    ck_assert(driver->sighted == foe);
    step(world, RP_GET(world, tanks_target, foe)->hurt_at + 149 - rp_now(world));
    ck_assert(!tanks_is_hidden(world, foe));
    step(world, 1);
    ck_assert(tanks_is_hidden(world, foe));
    while (tanks_is_hidden(world, foe) && rp_now(world) < 600) {
        hold(world, 1U << TANKS_UP, 1);
    }
    ck_assert_double_eq_tol(real(rp_position(world, tanks_player(world)).x), 450 - 280, 7);
}

TEST_ROWS(a_mender_repairs_30_a_second_within_450, 2) {
    rp_world *world = stage(PLAYER "," FOE(
        "brute", 1000, 0,
        PARKED
        ", 'health': {'points': 10}") ",{'prefab': 'mender', 'name': 'mender', " AT(1000, 440, "")
                                PARKED ", 'health': {'points': 10}}}");
    RP_GET(world, rp_transform, rp_find(world, "mender"))->position.y += RP_FIXED(20 * row);
    step(world, 120);
    ck_assert_int_eq(armour_of(world, "foe"), row == 0 ? 70 : 10);
    ck_assert_int_eq(armour_of(world, "mender"), 10);
}

TEST(a_lorry_waits_for_its_escort_calls_waves_and_must_get_home) {
    rp_world *world =
        start(staged("normal", "'waves': [{'foes': -1, 'stops': 1, 'arrivals': []}],",
                     PLAYER ", {'prefab': 'lorry', 'name': 'lorry', " AT(
                         0, 200, "") ", 'lorry': {'stops': [[300, 200], [900, 200]]}}}"));
    step(world, 120);
    ASSERT_FIELD(world, "game.wave", "0");
    step(world, 900);
    ASSERT_FIELD(world, "game.wave", "1");
    ASSERT_FIELD(world, "game.scene", "battle");
    // It needs 9 units to stop.
    ck_assert_double_eq_tol(real(rp_vec2_length(rp_position(world, rp_find(world, "lorry")))), 489,
                            4);
    hold(world, 1U << TANKS_UP, 200);
    step(world, 250);
    ASSERT_FIELD(world, "game.scene", "debriefing");
}

TEST(the_view_button_ties_the_camera_and_turret_to_the_hull) {
    rp_world *world = stage(PLAYER "," FAR_TOWER);
    const rp_transform *eye = RP_GET(world, rp_transform, rp_world_eye(world));
    const tanks_gun *gun = RP_GET(world, tanks_gun, tanks_player(world));
    const double degree = RP_QUARTER_TURN / 90.0;
    hold(world, 1U << TANKS_LEFT, 60);
    ck_assert(eye->rotation == 0 && gun->heading == 0);
    tap(world, TANKS_VIEW);
    step(world, 60);
    ck_assert_double_eq_tol(eye->rotation / degree, 90, 0.1);
    ck_assert_double_eq_tol(gun->heading / degree, 90, 0.1);
    hold(world, 1U << TANKS_LEFT, 40);
    for (int tick = 0; tick < 60; tick++) {
        rp_step(world, &(rp_frame){{{.ranges = {20}}}});
    }
    ck_assert_double_eq_tol(eye->rotation / degree, 150, 0.1);
    ck_assert_double_eq_tol(gun->heading / degree, 150 - 40, 0.1);
    tap(world, TANKS_VIEW);
    ck_assert(eye->rotation == gun->heading);
}

// Walls go from edge to edge but for one gap, 80 wide. The foe must pass it to be in range.
TEST_ROWS(a_foe_finds_a_narrow_gap_however_far_off_it_is, 4) {
    static const int gaps[] = {1800, -1755, 1607, 411};
    rp_buffer actors = {0};
    rp_buffer_printf(&actors,
                     "{'prefab': 'player', " AT(-900, 0, "") "}}," FOE("raider", 400, 180, AWAKE));
    for (int side = -1; side <= 1; side += 2) {
        for (int y = gaps[row] + side * 140; rp_abs(y) < 2148; y += side * 200) {
            rp_buffer_printf(
                &actors,
                ", {'prefab': 'wall', 'components': {'transform': {'y': %d, 'rotation': 90}}}",
                rp_clamp(y, -2040, 2040));
        }
    }
    rp_world *world = stage(actors.data);
    rp_buffer_free(&actors);
    const tanks_gun *gun = RP_GET(world, tanks_gun, rp_find(world, "foe"));
    while (gun->fired_at == 0 && rp_now(world) < 3600) {
        step(world, 1);
    }
    ck_assert_int_gt(gun->fired_at, 0);
}

TEST(there_is_no_route_through_a_wall_with_no_gap) {
    rp_world *world =
        stage(PLAYER "," FOE("raider", 900, 180, AWAKE) ", {'prefab': 'wall', 'name': 'wall', " AT(
            400, 0, "") ", 'volume': {'size': [28, 4200, 64]}}}");
    rp_vec2 corner;
    ck_assert_int_eq(tanks_find_route(world, rp_find(world, "foe"), point(0, 0), &corner, 1), 0);
    RP_GET(world, rp_volume, rp_find(world, "wall"))->size.y = RP_FIXED(3600);
    ck_assert_int_eq(tanks_find_route(world, rp_find(world, "foe"), point(0, 0), &corner, 1), 1);
}

static rp_world *with_players(const char *level, const char *players) {
    rp_setup setup = setup_of(&tanks_game, level, 0);
    rp_error error;
    ck_assert(rp_setup_set(&setup, "players", players, (rp_place){0}, &error));
    rp_world *world = start(setup);
    step(world, 131);
    return world;
}

TEST(in_survival_waves_go_round_and_foes_gain_half_their_armour_each_time) {
    rp_world *world = with_players("holdout", "1");
    RP_GET(world, rp_health, tanks_player(world))->exposure = 0;
    for (int round = 0; round < 3; round++) {
        RP_EACH (foe, world, tanks_crew) {
            rp_destroy(world, foe);
        }
        RP_STATE(world, tanks_state)->wave = 4 * round;
        RP_STATE(world, tanks_state)->arrived = INT32_MAX;
        step(world, 130);
        ck_assert_int_eq(RP_GET(world, rp_health, RP_FIRST(world, tanks_crew))->points,
                         40 + 20 * round);
    }
}

TEST(a_team_fights_on_while_one_stands_and_the_fallen_come_back_with_the_next_wave) {
    rp_world *world = with_players("holdout", "2");
    ck_assert_int_eq(RP_COUNT(world, tanks_driver), 2);
    ck_assert_int_eq(rp_world_split(world).count, 2);
    knock_out(world, "player", "player2");
    ck_assert_int_eq(armour_of(world, "player"), 100);
    knock_out(world, "player", "nobody");
    RP_GET(world, rp_health, rp_find(world, "player2"))->mercy = 2400;
    step(world, 1800);
    ck_assert_int_eq(armour_of(world, "player"), 0);
    ASSERT_FIELD(world, "game.status", "playing");
    step(world, 600);
    ASSERT_FIELD(world, "game.cleared", "1");
    ck_assert_int_gt(armour_of(world, "player"), 0);
    knock_out(world, "player", "nobody");
    knock_out(world, "player2", "nobody");
    ASSERT_FIELD(world, "game.status", "lost");
}

TEST(five_knockouts_win_a_battle_and_a_tank_comes_back_unhurtable_for_three_seconds) {
    rp_world *world = with_players("quarry", "3");
    ck_assert_int_eq(RP_COUNT(world, tanks_driver), 3);
    knock_out(world, "player3", "player");
    for (int count = 1; count <= 5; count++) {
        ASSERT_FIELD(world, "game.status", "playing");
        knock_out(world, "player", "player2");
        ck_assert_int_eq(RP_CORE(world)->score_of[1], count);
        step(world, 145);
        ck_assert_int_eq(armour_of(world, "player"), 0);
        step(world, 175);
        knock_out(world, "player", "player2");
        ck_assert_int_eq(armour_of(world, "player"), count < 5 ? 100 : 0);
        step(world, 15);
    }
    ASSERT_FIELD(world, "game.winner", "2");
    const int32_t *places = RP_CORE(world)->place_of;
    ck_assert(places[0] == 2 && places[1] == 1 && places[2] == 3);
    ASSERT_NO_FAULT(world);
}

TEST_ROWS(after_three_minutes_the_leader_wins_or_it_is_a_draw, 2) {
    rp_world *world = with_players("quarry", "2");
    RP_CORE(world)->score_of[1] = row;
    step(world, 180 * 60 - 1 - rp_scene_ticks(world));
    ASSERT_FIELD(world, "game.status", "playing");
    step(world, 1);
    ck_assert(RP_CORE(world)->status != RP_PLAYING);
    ck_assert_int_eq(RP_CORE(world)->winner, row == 0 ? 0 : 2);
    ck_assert_int_eq(RP_COUNT(world, tanks_crate), 6);
}

TEST(a_level_for_two_needs_a_second_tank) {
    staged("normal", "'players': [1, 2],", PLAYER);
    ASSERT_CONTAINS(load_error(&tanks_game, "own/stage.json"), "player 2 has no tank");
}
