// What goes into a step and what comes out: inputs, events and faults.
#include "support/toy.h"

static void note_input(rp_world *world) {
    note("%d%d,%d", rp_held(world, 0, 0), rp_pressed(world, 0, 0), rp_range_value(world, 0, 0));
}

TEST(a_press_is_a_rising_edge) {
    rp_world *world = play_actors("");
    script.update = note_input;
    hold(world, 1, 2);
    step(world, 1);
    hold(world, 1, 1);
    ASSERT_JOURNAL("11,0 10,0 00,0 11,0");
}

TEST(a_range_is_clamped) {
    rp_world *world = play_actors("");
    script.update = note_input;
    rp_step(world, &(rp_frame){.player = {{.ranges = {INT16_MIN}}}});
    rp_step(world, &(rp_frame){.player = {{.ranges = {19}}}});
    rp_step(world, &(rp_frame){.player = {{.ranges = {21}}}});
    ASSERT_JOURNAL("00,-10 00,19 00,20");
}

TEST(buttons_and_players_that_the_game_lacks_are_ignored) {
    rp_world *world = play_actors("");
    rp_step(world, &(rp_frame){.player = {{.buttons = UINT32_MAX}, {.buttons = UINT32_MAX}}});
    ASSERT_FIELD(world, "game.held[0]", "jump|duck");
    ASSERT_FIELD(world, "game.held[1]", "none");
}

static void make_noise(rp_world *world) {
    rp_sound(world, "", point(0, 0));
    rp_effect(world, "puff", point(1, 2), RP_HALF_TURN);
    for (int i = 1; i < 2 * RP_MAX_EVENTS; i++) {
        rp_sound(world, "beep", point(i, 0));
    }
}

TEST(a_tick_keeps_its_first_events_and_they_are_no_part_of_the_state) {
    rp_world *quiet = play_actors("");
    rp_world *world = play_actors("");
    step(quiet, 1);
    script.update = make_noise;
    step(world, 1);
    int count = 0;
    const rp_event *events = rp_events(world, &count);
    ck_assert_int_eq(count, RP_MAX_EVENTS);
    ck_assert(events[0].kind == RP_EVENT_EFFECT && events[0].name == rp_name_of("puff"));
    ck_assert(events[0].position.y == RP_FIXED(2) && events[0].direction == RP_HALF_TURN);
    ck_assert(events[count - 1].kind == RP_EVENT_SOUND);
    ck_assert_int_eq(events[count - 1].position.x, RP_FIXED(RP_MAX_EVENTS - 1));
    ck_assert_uint_eq(rp_world_hash(world), rp_world_hash(quiet));
    ASSERT_NO_FAULT(world);

    script.update = NULL;
    step(world, 1);
    rp_events(world, &count);
    ck_assert_int_eq(count, 0);
}

TEST(an_unknown_name_is_a_fault_that_says_what_was_wanted) {
    rp_world *world = play_actors("");
    ck_assert_uint_eq(spawn(world, "beep"), RP_NO_ACTOR);
    ASSERT_CONTAINS(fault_text(world), "unknown prefab: beep");
    world = play_actors("");
    rp_effect(world, "poof", point(0, 0), 0);
    ASSERT_CONTAINS(fault_text(world), "unknown effect: poof");
    world = play_actors("");
    ck_assert_uint_eq(rp_asset_name(world, RP_ASSET_MUSIC, "hymn"), 0);
    ASSERT_CONTAINS(fault_text(world), "unknown tune: hymn");
    world = play_actors("");
    rp_go_to_scene(world, "three");
    step(world, 1);
    ASSERT_CONTAINS(fault_text(world), "unknown scene: three");
    ASSERT_FIELD(world, "game.scene", "one");
}

static void ask_for_unknown_sounds(rp_world *world) {
    char long_name[200] = {0};
    memset(long_name, rp_now(world) == 3 ? 'a' : 'b', sizeof long_name - 1);
    rp_sound(world, long_name, point(0, 0));
}

TEST(the_first_fault_is_kept_with_its_tick_and_the_world_goes_on) {
    rp_world *world = play_actors("");
    step(world, 2);
    script.update = ask_for_unknown_sounds;
    step(world, 2);
    ASSERT_CONTAINS(fault_text(world), "unknown sound: aaaa");
    ck_assert_uint_eq(strlen(rp_world_fault(world)->subject), 63);
    ck_assert_int_eq(rp_world_fault(world)->tick, 3);
    ASSERT_FIELD(world, "game.tick", "4");
}
