// The rules that Driftrock's second edition adds. The values are those of its page in docs/.
#include <math.h>

#include "asteroids/asteroids.h"
#include "support/plays.h"

enum {
    THRUST = 1 << ASTEROIDS_THRUST,
    FIRE = 1 << ASTEROIDS_FIRE,
    JUMP = 1 << ASTEROIDS_HYPERSPACE
};

#define AT(prefab, x, y) \
    "{'prefab': '" prefab "', 'components': {'transform': {'x': " #x ", 'y': " #y "}}}"

// The ship is at (100, 384) and points right. A rock in the corner keeps the wave going.
static rp_world *stage_for(int players, int skill, const char *actors) {
    put_json("stage.json",
             "{'players': [1, 4], 'state': {'pace': 1, 'bonus': 1000}, 'actors': [{'prefab': "
             "'ship', 'components':"
             " {'transform': {'x': 100, 'y': 384, 'rotation': 0}}}, %s%s" AT("rock_small", 1000,
                                                                             20) "]}",
             actors, *actors != '\0' ? ", " : "");
    rp_setup setup = setup_of(&asteroids_game, "stage.json", 0);
    setup.players = players;
    setup.options[ASTEROIDS_SKILL] = skill;
    rp_world *world = start(setup);
    RP_EACH (ship, world, asteroids_ship) {
        RP_GET(world, asteroids_ship, ship)->shield_ticks = 0;
    }
    return world;
}

static rp_world *stage(const char *actors) {
    return stage_for(1, 1, actors);
}

static void hurt(rp_world *world, rp_actor actor, int amount) {
    rp_send(world, actor,
            (rp_message){RP_MESSAGE_DAMAGE, .damage = {amount, rp_player_actor(world, 0)}});
    step(world, 1);
}

static int ticks_until(rp_world *world, const char *path, const char *value) {
    int ticks = 0;
    for (; strcmp(field(world, path), value) != 0; ticks++) {
        ASSERT(ticks < 3000, "%s is never %s", path, value);
        step(world, 1);
    }
    return ticks;
}

static double speed_of(const rp_world *world, rp_actor actor) {
    return real(rp_vec2_length(RP_GET(world, rp_move, actor)->velocity));
}

TEST(a_gun_that_misses_slows_to_a_shot_every_50_ticks) {
    rp_world *world = stage("");
    hold(world, FIRE, 8 * 12 + 1);
    ASSERT_FIELD(world, "game.shots", "9");
    hold(world, FIRE, 200);
    int shots = RP_STATE(world, asteroids_state)->shots;
    hold(world, FIRE, 500);
    ck_assert_int_eq(RP_STATE(world, asteroids_state)->shots - shots, 10);
}

TEST(a_gun_that_hits_keeps_its_five_shots_a_second) {
    rp_world *world = stage("{'prefab': 'iron', 'components': {'transform': {'x': 200, 'y': 384}, "
                            "'target': {'armour': 99}}}");
    hold(world, FIRE, 600);
    ASSERT_FIELD(world, "game.shots", "50");
    ASSERT_FIELD(world, "game.hits", "50");
}

TEST(the_bonus_is_the_share_of_shots_that_hit) {
    rp_world *world = stage("");
    hold(world, FIRE, 3 * 12);
    step(world, 60);
    RP_GET(world, rp_transform, RP_FIRST(world, asteroids_rock))->position.xy = point(200, 384);
    hold(world, FIRE, 1);
    step(world, 10);
    ASSERT_FIELD(world, "game.status", "won");
    ck_assert_int_eq(RP_CORE(world)->score, 100 + 1000 / 4);
}

TEST(hyperspace_leads_260_ahead_stops_the_ship_and_needs_3_seconds) {
    rp_world *world = stage("");
    RP_GET(world, rp_move, rp_player_actor(world, 0))->velocity = point(0, 300);
    hold(world, JUMP, 1);
    ASSERT_FIELD(world, "player.transform.x", "360");
    ASSERT_FIELD(world, "player.transform.y", "384");
    step(world, 178);
    rp_world *early = reread(world);
    hold(early, JUMP, 100);
    ASSERT_FIELD(early, "player.transform.x", "360");
    step(world, 1);
    hold(world, JUMP, 1);
    ASSERT_FIELD(world, "player.transform.x", "620");
}

static const int warnings[] = {150, 130, 100};

TEST_ROWS(a_comet_reaches_a_still_ship_as_its_warning_ends, ASTEROIDS_SKILLS) {
    rp_world *world = stage_for(1, row, "{'prefab': 'comets'}");
    ck_assert_int_eq(ticks_until(world, "count.comet", "1"), 660);
    rp_world *dodger = reread(world);
    // It touches when the centres are 22 + 13 apart, at 620 a second.
    ck_assert_int_eq(ticks_until(world, "player.actor.state", "paused"), warnings[row] - 3);
    RP_GET(dodger, rp_transform, rp_player_actor(dodger, 0))->rotation =
        RP_GET(dodger, rp_transform, RP_FIRST(dodger, asteroids_warning))->rotation +
        RP_QUARTER_TURN;
    step(dodger, 45);
    hold(dodger, THRUST, 15);
    step(dodger, warnings[row] - 45);
    ASSERT_FIELD(dodger, "game.lost_ticks", "0");
}

TEST(each_comet_comes_8_ticks_sooner) {
    rp_world *world = stage("{'prefab': 'comets'}");
    step(world, 660);
    ck_assert_int_eq(
        ticks_until(world, "count.comet", "0") + ticks_until(world, "count.comet", "1"), 652);
}

TEST_ROWS(a_flare_destroys_a_ship_at_any_height_unless_it_jumps_through, 3) {
    rp_world *world = stage("{'prefab': 'flares'}");
    RP_GET(world, rp_transform, rp_player_actor(world, 0))->position.xy = point(512, row * 383);
    ticks_until(world, "count.flare", "1");
    rp_actor flare = RP_FIRST(world, asteroids_warning);
    while (fabs(real(rp_position(world, flare).x) - 512) > 100) {
        step(world, 1);
    }
    rp_world *jumper = reread(world);
    RP_GET(jumper, rp_transform, rp_player_actor(jumper, 0))->rotation =
        RP_GET(world, rp_transform, flare)->rotation + RP_HALF_TURN;
    hold(jumper, JUMP, 240);
    step(world, 240);
    ASSERT_FIELD(world, "game.lives", "3");
    ASSERT_FIELD(jumper, "game.lives", "4");
}

static rp_world *with_power(const char *power) {
    rp_buffer text = {0};
    rp_buffer_printf(&text,
                     "{'prefab': 'pickup', 'components': {'transform': {'x': 100, 'y': 384}, "
                     "'pickup': {'power': '%s'}}}",
                     power);
    rp_world *world = stage(text.data);
    rp_buffer_free(&text);
    step(world, 1);
    ASSERT_FIELD(world, "game.score", "250");
    return world;
}

TEST(geodes_drop_the_powers_in_turn_and_a_pickup_lasts_12_seconds) {
    rp_world *world =
        stage(AT("geode", 500, 100) "," AT("geode", 600, 100) "," AT("geode", 700, 100));
    for (int power = 0; power < ASTEROIDS_POWERS; power++) {
        hurt(world, RP_FIRST(world, asteroids_rock), 1);
        ck_assert_int_eq(RP_GET(world, asteroids_pickup, RP_FIRST(world, asteroids_pickup))->power,
                         power);
        ck_assert_int_eq(ticks_until(world, "count.pickup", "0"), 720);
    }
}

TEST(the_fan_fires_three_lasers_for_12_seconds) {
    rp_world *world = with_power("fan");
    step(world, 719);
    hold(world, FIRE, 1);
    ASSERT_FIELD(world, "count.laser", "3");
    hold(world, FIRE, 12);
    ASSERT_FIELD(world, "count.laser", "4");
}

TEST(rapid_fire_is_ten_shots_a_second_for_no_charge) {
    rp_world *world = with_power("rapid");
    hold(world, FIRE, 600);
    ASSERT_FIELD(world, "game.shots", "100");
}

TEST(a_barrier_takes_one_hit) {
    rp_world *world = with_power("barrier");
    hurt(world, rp_player_actor(world, 0), 1);
    ASSERT_FIELD(world, "game.lives", "4");
    step(world, 40);
    hurt(world, rp_player_actor(world, 0), 1);
    ASSERT_FIELD(world, "game.lives", "3");
}

static const double hastes[] = {0.8, 1, 1.25};

TEST_ROWS(ice_bursts_into_six_shards_all_round_at_the_skills_pace, ASTEROIDS_SKILLS) {
    rp_world *world = stage_for(1, row, AT("ice", 600, 384));
    hurt(world, RP_FIRST(world, asteroids_rock), 1);
    int shards = 0;
    RP_EACH (rock, world, asteroids_rock) {
        if (speed_of(world, rock) > 0) {
            rp_vec2 way = RP_GET(world, rp_move, rock)->velocity;
            ck_assert_double_eq_tol(
                remainder(atan2(way.y, way.x) * 180 / M_PI - 60 * shards++, 360), 0, 0.01);
            ck_assert_double_eq_tol(speed_of(world, rock) / hastes[row], 127.5, 7.6);
        }
    }
    ck_assert_int_eq(shards, 6);
}

TEST(iron_takes_six_hits) {
    rp_world *world = stage(AT("iron", 600, 384));
    for (int hit = 1; hit <= 6; hit++) {
        ASSERT_FIELD(world, "count.iron", "1");
        hurt(world, RP_FIRST(world, asteroids_rock), 1);
    }
    ASSERT_FIELD(world, "count.iron", "0");
    ASSERT_FIELD(world, "count.iron_small", "2");
}

TEST(an_ember_blows_up_all_within_150_after_a_second) {
    rp_world *world = stage(AT("ember", 249, 384) "," AT("iron", 249, 533) "," AT(
        "iron", 249, 233) "," AT("ember", 390, 384));
    hurt(world, RP_FIRST(world, asteroids_rock), 1);
    ck_assert_int_eq(ticks_until(world, "count.iron", "1"), 60);
    ASSERT_FIELD(world, "game.lives", "3");
    ASSERT_FIELD(world, "count.blast", "1");
    ck_assert_int_eq(RP_CORE(world)->score, 100 + 150 + 100);
}

TEST(a_hive_hatches_mites_that_are_worth_nothing_and_catch_a_still_ship) {
    rp_world *world = stage(AT("hive", 500, 384));
    ck_assert_int_eq(ticks_until(world, "count.mite", "2"), 50);
    ck_assert_int_eq(ticks_until(world, "count.mite", "4"), 170);
    ticks_until(world, "game.lives", "3");
    ASSERT_FIELD(world, "count.mite", "3");
    ASSERT_FIELD(world, "game.score", "0");
}

TEST_ROWS(a_ram_is_hurt_only_from_behind, 2) {
    rp_world *world = stage("{'prefab': 'ram', 'components': {'transform': {'x': 200, 'y': 384}, "
                            "'ram': {'step': 'rest'}}}");
    RP_GET(world, rp_transform, RP_FIRST(world, asteroids_ram))->rotation =
        row == 0 ? RP_HALF_TURN : 0;
    hold(world, FIRE, 24);
    ASSERT_FIELD(world, "game.score", row == 0 ? "0" : "600");
}

TEST(a_ram_holds_its_line_for_55_ticks_and_then_dashes_along_it) {
    rp_world *world = stage(
        "{'prefab': 'ram', 'name': 'ram', 'components': {'transform': {'x': 400, 'y': 384}}}");
    ticks_until(world, "ram.ram.step", "warn");
    RP_GET(world, rp_transform, rp_player_actor(world, 0))->position.y = RP_FIXED(300);
    ck_assert_int_eq(ticks_until(world, "ram.ram.step", "dash"), 55);
    step(world, 45);
    ck_assert_double_eq_tol(real(rp_position(world, rp_find(world, "ram")).x), 100, 0.1);
    ck_assert_double_eq_tol(real(rp_position(world, rp_find(world, "ram")).y), 384, 0.1);
}

TEST_ROWS(a_well_pulls_less_with_distance_and_not_past_230, 2) {
    rp_world *world = stage(row == 0 ? AT("well", 215, 384) : AT("well", 330, 384));
    step(world, 1);
    ck_assert_double_eq_tol(speed_of(world, rp_player_actor(world, 0)),
                            row == 0 ? 130.0 / 60 * 0.995 : 0, 0.001);
    step(world, 200);
    ASSERT_FIELD(world, "game.lives", row == 0 ? "3" : "4");
}

TEST_ROWS(the_dredger_changes_weapons_at_each_60_of_damage, 3) {
    static const char *const kinds[] = {"count.dredger_shot", "count.ember", "count.mite"};
    static const char *const counts[] = {"7", "2", "3"};
    rp_world *world = stage(AT("dredger", 800, 384));
    ASSERT_FIELD(world, "count.dredger_plate", "8");
    hurt(world, rp_find(world, "boss"), 60 * row);
    step(world, 225);
    ASSERT_FIELD(world, kinds[row], counts[row]);
    ASSERT_FIELD(world, kinds[row == 1 ? 2 : 1], "0");
    hurt(world, rp_find(world, "boss"), 179 - 60 * row);
    ASSERT_FIELD(world, "count.dredger", "1");
    hurt(world, rp_find(world, "boss"), 1);
    step(world, 1);
    ASSERT_FIELD(world, "game.status", "won");
}

TEST(a_stage_comes_when_the_one_before_is_gone) {
    rp_world *world =
        stage("{'components': {'arrival': {'prefab': 'ram', 'stage': 5}}},"
              "{'components': {'arrival': {'prefab': 'mite', 'count': 3, 'stage': 2}}}");
    step(world, 60);
    ASSERT_FIELD(world, "count.mite", "0");
    hurt(world, RP_FIRST(world, asteroids_rock), 1);
    ASSERT_FIELD(world, "count.mite", "3");
    ASSERT_FIELD(world, "count.ram", "0");
    ASSERT_FIELD(world, "game.status", "playing");
}

TEST_ROWS(lives_follow_the_skill_and_the_players, ASTEROIDS_SKILLS) {
    static const int lives[] = {6, 4, 3};
    for (int players = 1; players <= RP_MAX_PLAYERS; players++) {
        rp_world *world = stage_for(players, row, "");
        ck_assert_int_eq(RP_STATE(world, asteroids_state)->lives, lives[row] + 2 * (players - 1));
        ck_assert_int_eq(RP_COUNT(world, asteroids_ship), players);
    }
}

TEST(a_lost_partner_comes_back_only_when_there_is_a_life_to_spare) {
    rp_world *world = stage_for(2, 1, "");
    RP_STATE(world, asteroids_state)->lives = 2;
    hurt(world, rp_player_actor(world, 1), 1);
    step(world, 600);
    ASSERT_FIELD(world, "player2.actor.state", "paused");
    ASSERT_FIELD(world, "game.status", "playing");
    asteroids_add_score(world, rp_player_actor(world, 0), 10000);
    step(world, 1);
    ASSERT_FIELD(world, "player2.actor.state", "active");
}

TEST(partners_cannot_shoot_each_other_and_each_has_a_score) {
    rp_world *world = stage_for(2, 1, AT("rock_small", 568, 200));
    rp_frame both = {{{FIRE}, {FIRE}}};
    for (int tick = 0; tick < 60; tick++) {
        rp_step(world, &both);
    }
    ASSERT_FIELD(world, "game.lives", "6");
    ASSERT_FIELD(world, "game.score_of[0]", "0");
    ASSERT_FIELD(world, "game.score_of[1]", "100");
    ASSERT_FIELD(world, "game.score", "100");
}
