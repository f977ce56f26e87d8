// rp_play: going back takes everything back, and a sink hears only what is final.
#include <reprise/playing.h>

#include "support/plays.h"
#include "support/toy.h"
#include "world/engine.h"

static const rp_frame idle = {0};
static const rp_frame pressed = {{{.buttons = 1}}};

static rp_play *open_play(rp_setup setup, size_t budget) {
    rp_error error;
    rp_content *content = rp_setup_load(&setup, test_library(), &error);
    ck_assert_msg(content != NULL, "%s", error.text);
    return rp_play_start(content, &setup, budget);
}

static rp_play *open_toy(rp_world_hook *update) {
    script.update = update;
    return open_play(setup_of(&toy, "a", 0), RP_SNAPSHOT_BUDGET);
}

static void mash_for(rp_play *play, uint64_t seed, int ticks) {
    masher hands = masher_of(seed);
    for (int i = 0; i < ticks; i++) {
        rp_play_step(play, mash(&hands));
    }
}

TEST(a_play_stays_within_its_budget_and_still_reaches_every_tick) {
    enum { TICKS = 20000, BUDGET = 20000 };
    static uint64_t hashes[TICKS + 1];
    rp_play *play = open_play(setup_of(&asteroids_game, "endless", 0), BUDGET);
    masher hands = masher_of(1);
    hashes[0] = rp_world_hash(play->world);
    for (int tick = 1; tick <= TICKS; tick++) {
        rp_play_step(play, mash(&hands));
        hashes[tick] = rp_world_hash(play->world);
        ASSERT(rp_play_snapshot_bytes(play) <= BUDGET, "tick %d", tick);
    }
    ck_assert_uint_gt(save(play->world).size * TICKS / RP_SNAPSHOT_INTERVAL, (size_t)BUDGET * 2);
    for (int i = 0; i <= 32; i++) {
        int tick = i * 13 % 33 * 625;
        rp_play_seek(play, tick);
        ASSERT(rp_world_hash(play->world) == hashes[tick], "tick %d", tick);
    }
    rp_play_free(play);
}

static void go_wrong_on_a_press(rp_world *world) {
    if (rp_pressed(world, 0, 0)) {
        rp_spawn(world, "dot", point(0, 0));
        rp_sound(world, "absent", point(0, 0));
    }
}

TEST_ROWS(going_back_takes_back_the_fault_and_the_content_used, 3) {
    rp_play *play = open_toy(go_wrong_on_a_press);
    int used = ENGINE(play->world)->used_count;
    rp_moment before = {0};
    rp_play_step(play, &idle);
    rp_play_save(play, &before);
    rp_play_predict(play, &pressed);
    ck_assert_ptr_nonnull(rp_world_fault(play->world)->cause);
    ck_assert_int_eq(ENGINE(play->world)->used_count, used + 1);
    if (row == 0) {
        rp_play_seek(play, 1);
    } else if (row == 1) {
        rp_play_correct(play, 2, &idle, 1);
    } else {
        rp_play_return(play, &before, &(rp_span){.end = 1}, 1);
    }
    ASSERT_NO_FAULT(play->world);
    ck_assert_int_eq(ENGINE(play->world)->used_count, used);
    rp_play_step(play, &pressed);
    ck_assert_int_eq(ENGINE(play->world)->used_count, used + 1);
    rp_moment_free(&before);
    rp_play_free(play);
}

TEST(a_snapshot_of_the_world_alone_clears_a_later_fault) {
    script.update = go_wrong_on_a_press;
    rp_world *world = play(&toy, "a");
    snapshot before = save(world);
    hold(world, 1, 1);
    snapshot after = save(world);
    rp_snapshot_restore(world, after.bytes, after.size);
    ck_assert_ptr_nonnull(rp_world_fault(world)->cause);
    rp_snapshot_restore(world, before.bytes, before.size);
    ASSERT_NO_FAULT(world);
}

static void beep_on_a_press(rp_world *world) {
    if (rp_pressed(world, 0, 0)) {
        rp_sound(world, "beep", point(0, 0));
    }
}

static int beeps_of_next_tick(rp_play *play, const rp_frame *frame) {
    int count = 0;
    rp_play_predict(play, frame);
    rp_events(play->world, &count);
    return count;
}

TEST(the_count_of_an_event_follows_corrections_and_seeks) {
    rp_play *play = open_toy(beep_on_a_press);
    for (int tick = 1; tick <= 600; tick++) {
        rp_play_predict(play, tick % 100 == 0 ? &pressed : &idle);
    }
    ASSERT_FIELD(play->world, "events.beep", "6");
    rp_play_correct(play, 300, &idle, 1);
    ASSERT_FIELD(play->world, "events.beep", "5");
    rp_play_seek(play, 250);
    ASSERT_FIELD(play->world, "events.beep", "2");
    rp_play_seek(play, 0);
    ASSERT_FIELD(play->world, "events.beep", "0");
    rp_play_seek(play, 500);
    ASSERT_FIELD(play->world, "events.beep", "4");
    rp_play_free(play);
}

TEST(an_event_is_given_once_however_often_its_tick_is_played) {
    rp_play *play = open_toy(beep_on_a_press);
    ck_assert_int_eq(beeps_of_next_tick(play, &idle), 0);
    ck_assert_int_eq(beeps_of_next_tick(play, &pressed), 1);
    for (int i = 0; i < 3; i++) {
        rp_play_correct(play, 1, &idle, 1);
        ck_assert_int_eq(beeps_of_next_tick(play, &idle), 0);
    }
    // The press came a tick sooner than was thought, and so is still the same one.
    rp_play_correct(play, 1, &pressed, 1);
    ck_assert_int_eq(beeps_of_next_tick(play, &idle), 0);
    // One that nobody foresaw is heard late, and once.
    rp_play_correct(play, 5, &pressed, 1);
    rp_play_correct(play, 4, &idle, 1);
    ck_assert_int_eq(beeps_of_next_tick(play, &idle), 1);
    ck_assert_int_eq(beeps_of_next_tick(play, &idle), 0);
    ck_assert_int_eq(beeps_of_next_tick(play, &pressed), 1);
    rp_play_free(play);
}

static void note_tick(void *context, const rp_frame *frame, const rp_world *world) {
    (void)context;
    int events = 0;
    rp_events(world, &events);
    note("%d:%u:%d", (int)rp_now(world), frame->player[0].buttons, events);
}

static int32_t note_cut(void *context, int32_t tick) {
    (void)context;
    note("cut");
    return tick - 1;
}

TEST(a_sink_hears_confirmed_ticks_with_their_own_events) {
    rp_play *play = open_toy(beep_on_a_press);
    rp_play_set_sink(play, (rp_tick_sink){NULL, note_tick, note_cut});
    journal();
    rp_play_predict(play, &pressed);
    rp_play_predict(play, &idle);
    ASSERT_JOURNAL("");
    rp_play_correct(play, 1, (rp_frame[]){idle, pressed}, 2);
    rp_play_confirm(play, 1);
    ASSERT_JOURNAL("1:0:0");
    rp_play_step(play, &idle);
    ASSERT_JOURNAL("2:1:1 3:0:0");
    rp_play_seek(play, 2);
    ASSERT_JOURNAL("");
    rp_play_step(play, &pressed);
    ASSERT_JOURNAL("cut 2:1:1 3:1:0");
    rp_play_free(play);
}

TEST(a_correction_costs_only_the_ticks_since_the_last_confirmed) {
    rp_play *play = open_toy(beep_on_a_press);
    for (int tick = 1; tick <= 1000; tick++) {
        rp_play_predict(play, &idle);
        rp_play_confirm(play, rp_max(tick - 8, 0));
        int64_t before = play->steps;
        rp_play_correct(play, rp_max(tick - 3, 1), &pressed, 1);
        ASSERT(play->steps - before <= 8, "%d steps at tick %d", (int)(play->steps - before), tick);
    }
    rp_play_free(play);
}

TEST_ROWS(starting_again_gives_what_a_new_play_gives, REAL_PLAYS) {
    rp_play *used = open_play(real_setup(row, 1), RP_SNAPSHOT_BUDGET);
    rp_play *fresh = open_play(real_setup(row, 2), RP_SNAPSHOT_BUDGET);
    mash_for(used, 1, 2000);
    rp_play_restart(used, 2);
    ck_assert(are_alike(used->world, fresh->world) && used->ticks == 0);
    mash_for(used, 2, 1000);
    mash_for(fresh, 2, 1000);
    rp_play_seek(used, 100);
    rp_play_seek(fresh, 100);
    ck_assert(are_alike(used->world, fresh->world));
    rp_play_free(used);
    rp_play_free(fresh);
}

TEST(new_content_plays_the_same_inputs_again) {
    rp_setup setup = setup_of(&asteroids_game, "endless", 3);
    rp_play *old = open_play(setup, RP_SNAPSHOT_BUDGET);
    mash_for(old, 1, 600);
    uint64_t before = rp_world_hash(old->world);
    patch_number("assets/asteroids/prefabs/ship.json", "turn_rate", 170);
    rp_play *tuned = open_play(setup, RP_SNAPSHOT_BUDGET);
    mash_for(tuned, 1, 600);
    rp_error error;
    ck_assert(rp_play_reload(old, rp_setup_load(&setup, test_library(), &error), &error));
    ck_assert(are_alike(old->world, tuned->world) && rp_world_hash(old->world) != before);
    rp_play_seek(old, 300);
    rp_play_seek(tuned, 300);
    ck_assert(are_alike(old->world, tuned->world));
    rp_play_free(old);
    rp_play_free(tuned);
}
