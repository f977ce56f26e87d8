#include "support/toy.h"

static void deal(rp_world *world, int amount) {
    rp_send(world, rp_find(world, "it"), (rp_message){RP_MESSAGE_DAMAGE, .damage = {amount}});
    step(world, 1);
}

static rp_world *play_health(const char *fields) {
    rp_buffer text = {0};
    rp_buffer_printf(&text,
                     "{'name': 'it', 'components': {'early': {}, 'published': {'name': 'life'},"
                     " 'health': {%s}}}",
                     fields);
    rp_world *world = play_actors(text.data);
    rp_buffer_free(&text);
    return world;
}

TEST(health_starts_full_unless_it_is_given_and_never_above_its_most) {
    ASSERT_FIELD(play_health("'most': 9"), "it.health.points", "9");
    ASSERT_FIELD(play_health("'most': 9, 'points': 4"), "it.health.points", "4");
    ASSERT_FIELD(play_health("'most': 9, 'points': 12"), "it.health.points", "9");
}

TEST(damage_is_multiplied_by_exposure_and_stops_at_zero) {
    rp_world *world = play_health("'most': 10, 'exposure': 3");
    deal(world, 2);
    ASSERT_FIELD(world, "it.health.points", "4");
    ASSERT_JOURNAL("early#0<damage2#0 early#0<hurt6 early#0");
    deal(world, INT32_MAX);
    ASSERT_FIELD(world, "it.health.points", "0");
    ASSERT_JOURNAL("early#0<damage2147483647#0 early#0<hurt4 early#0");
    deal(world, 1);
    ASSERT_JOURNAL("early#0<damage1#0 early#0");
}

TEST(harmless_damage_neither_heals_nor_starts_mercy) {
    rp_world *world = play_health("'most': 9, 'points': 5, 'mercy_ticks': 50");
    deal(world, -3);
    RP_GET(world, rp_health, rp_find(world, "it"))->exposure = 0;
    deal(world, 3);
    ASSERT_FIELD(world, "it.health.points", "5");
    ASSERT_FIELD(world, "it.health.mercy", "0");
}

TEST(steady_damage_hurts_once_in_each_time_of_mercy) {
    rp_world *world = play_health("'most': 9, 'mercy_ticks': 5");
    for (int tick = 0; tick < 20; tick++) {
        deal(world, 1);
        ck_assert_int_eq(RP_GET(world, rp_health, rp_find(world, "it"))->points, 8 - tick / 5);
    }
}

TEST(an_observer_finds_health_by_name_for_as_long_as_it_is_published) {
    rp_world *world = play_health("'most': 9");
    rp_name life = rp_name_of("life");
    ck_assert_ptr_null(rp_observe(world, rp_name_of("it")));
    ck_assert_int_eq(rp_observe(world, life)->value, 9);
    deal(world, 2);
    ck_assert_int_eq(rp_observe(world, life)->value, 7);
    ck_assert_int_eq(rp_observe(world, life)->most, 9);
    rp_set_health(world, rp_find(world, "it"), 100);
    ck_assert_int_eq(rp_observe(world, life)->value, 9);
    rp_destroy(world, rp_find(world, "it"));
    ck_assert_ptr_null(rp_observe(world, life));
}
