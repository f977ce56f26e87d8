// <reprise/play.h>, through the shared library.
#include <reprise/play.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "support/test.h"

#define MEADOW REPRISE_SOURCE_DIR "/replays/platformer/meadow.replay"
#define OK(call) ck_assert_msg((call) == REPRISE_OK, "%s", error.text)

static TCase *cases;
static reprise_error error;
static reprise_play *play;

void register_test(const TTest *test, int rows) {
    cases = cases != NULL ? cases : tcase_create("library");
    tcase_add_loop_test(cases, test, 0, rows);
}

static void close_play(void) {
    reprise_close(play);
    play = NULL;
}

static void open_game(reprise_setup setup) {
    close_play();
    OK(reprise_open_game(&setup, &play, &error));
}

static double number(const char *path) {
    double value = 0;
    OK(reprise_read_number(play, path, &value, &error));
    return value;
}

static const char *text(const char *path) {
    const char *value = NULL;
    OK(reprise_read_text(play, path, &value, &error));
    return value;
}

static void assert_result(reprise_result result, reprise_result wanted, const char *cause) {
    ck_assert_int_eq(result, wanted);
    ASSERT_CONTAINS(error.text, cause);
}

// The ship faces up, at 270 degrees, and turns by 180 a second.
TEST(a_step_holds_its_inputs_and_any_field_can_be_read) {
    open_game((reprise_setup){"asteroids"});
    OK(reprise_step(play, "left", 30, &error));
    ck_assert_int_eq(reprise_tick(play), 30);
    ck_assert_double_eq_tol(number("player.transform.rotation"), 180, 0.001);
    ck_assert(number("player.transform.x") == 512 && number("player.move.wrap") == 1);
    ck_assert_str_eq(text("game.status"), "playing");
    ck_assert_str_eq(text("game.held[0]"), "left");
}

TEST(the_events_of_a_step_have_names) {
    open_game((reprise_setup){"pong", "solo"});
    OK(reprise_step(play, "-", 1, &error));
    const char *kind = NULL;
    ck_assert_str_eq(reprise_event(play, 0, &kind), "count");
    ck_assert_str_eq(kind, "sound");
    OK(reprise_step(play, "-", 1, &error));
    ck_assert_ptr_null(reprise_event(play, 0, NULL));
}

TEST(a_setup_comes_back_with_its_defaults) {
    open_game((reprise_setup){"pong", .seed = 7, .players = 2,
                              .options = (const char *const[]){"skill=hard", NULL}});
    const reprise_setup *setup = reprise_setup_of(play);
    ck_assert_str_eq(setup->level, "versus");
    ck_assert_str_eq(setup->options[0], "skill=hard");
    ck_assert(setup->seed == 7 && setup->rules >= 1 && reprise_is_stock(play));
    ck_assert_str_eq(reprise_game_id(0), "pong");
    ck_assert_ptr_null(reprise_game_id(-1));
}

TEST(bad_input_is_a_value_and_changes_nothing) {
    reprise_play *none = NULL;
    double value = 0;
    open_game((reprise_setup){"asteroids"});
    uint64_t hash = reprise_hash(play);
    reprise_result bad = REPRISE_BAD_INPUT;
    assert_result(reprise_open_game(&(reprise_setup){"pnog"}, &none, &error), bad, "unknown game");
    assert_result(reprise_open_game(&(reprise_setup){"pong", .rules = 99}, &none, &error), bad,
                  "99");
    assert_result(reprise_open_replay("absent.replay", NULL, &none, &error), bad, "absent.replay");
    assert_result(reprise_open_replay(MEADOW, "absent", &none, &error), bad, "no assets folder");
    assert_result(reprise_step(play, "fire jump", 1, &error), bad, "unknown button \"jump\"");
    assert_result(reprise_step(play, "fire", -1, &error), bad, "-1 is no count");
    assert_result(reprise_seek(play, 1, &error), bad, "tick 1 is not from 0 to 0");
    assert_result(reprise_read_number(play, "game.level", &value, &error), bad, "not a number");
    assert_result(reprise_read_number(play, "plyer.transform.x", &value, &error), bad, "plyer");
    assert_result(reprise_read_number(play, "#200.transform.x", &value, &error), REPRISE_FAILED,
                  "is missing");
    ck_assert_int_eq(reprise_step(play, "jump", 1, NULL), bad);
    ck_assert(none == NULL && reprise_hash(play) == hash && reprise_length(play) == 0);
}

TEST(a_replay_can_be_sought_verified_and_taken_over) {
    OK(reprise_open_replay(MEADOW, NULL, &play, &error));
    OK(reprise_seek(play, 700, &error));
    uint64_t hash = reprise_hash(play);
    OK(reprise_seek(play, reprise_length(play), &error));
    ck_assert_str_eq(text("game.status"), "won");
    OK(reprise_seek(play, 700, &error));
    ck_assert_uint_eq(reprise_hash(play), hash);
    OK(reprise_step(play, "left", 5, &error));
    ck_assert_int_eq(reprise_length(play), 705);
    OK(reprise_verify(MEADOW, NULL, NULL, &error));
    assert_result(
        reprise_verify(MEADOW, REPRISE_SOURCE_DIR "/golden/platformer/lose.golden", NULL, &error),
        REPRISE_FAILED, "first bad tick");
    assert_result(reprise_verify(MEADOW, "absent.golden", NULL, &error), REPRISE_FAILED, "missing");
}

// Back to an earlier tick, across to another branch, and across a restart.
TEST(a_snapshot_takes_the_inputs_back_too_and_what_is_saved_verifies) {
    const char *const path = "embedded.replay";
    reprise_snapshot *early = NULL;
    reprise_snapshot *late = NULL;
    open_game((reprise_setup){"asteroids", .seed = 5});
    OK(reprise_step(play, "left fire", 100, &error));
    OK(reprise_take_snapshot(play, &early, &error));
    OK(reprise_step(play, "thrust", 500, &error));
    OK(reprise_take_snapshot(play, &late, &error));
    uint64_t hash = reprise_hash(play);
    OK(reprise_restore(play, early, &error));
    ck_assert_int_eq(reprise_length(play), 100);
    OK(reprise_step(play, "right", 900, &error));
    OK(reprise_restore(play, late, &error));
    OK(reprise_seek(play, 300, &error));
    OK(reprise_seek(play, 600, &error));
    ck_assert_uint_eq(reprise_hash(play), hash);
    OK(reprise_restart(play, 6, &error));
    OK(reprise_restore(play, late, &error));
    OK(reprise_save(play, path, 1, &error));
    assert_result(reprise_save(play, path, 0, &error), REPRISE_BAD_INPUT, "exists");
    OK(reprise_verify(path, NULL, NULL, &error));
    close_play();
    OK(reprise_open_replay(path, NULL, &play, &error));
    OK(reprise_seek(play, reprise_length(play), &error));
    ck_assert_uint_eq(reprise_hash(play), hash);
    assert_result(reprise_restore(play, late, &error), REPRISE_BAD_INPUT, "another play");
    reprise_free_snapshot(early);
    reprise_free_snapshot(late);
}

// The sanitizer needs its address space, and ends the process itself.
#ifndef __SANITIZE_ADDRESS__
TEST(running_out_of_memory_is_a_value) {
    struct rlimit limit;
    reprise_snapshot *snapshot = NULL;
    reprise_result result = REPRISE_OK;
    open_game((reprise_setup){"tanks"});
    getrlimit(RLIMIT_AS, &limit);
    setrlimit(RLIMIT_AS, &(struct rlimit){64 << 20, limit.rlim_max});
    for (int i = 0; result == REPRISE_OK && i < 100000; i++) {
        result = reprise_take_snapshot(play, &snapshot, &error);
    }
    setrlimit(RLIMIT_AS, &limit);
    assert_result(result, REPRISE_NO_MEMORY, "out of memory");
    ck_assert_int_eq(reprise_step(play, "-", 1, NULL), REPRISE_NO_MEMORY);
    open_game((reprise_setup){"pong"});
}
#endif

int main(void) {
    Suite *suite = suite_create("embed");
    tcase_add_checked_fixture(cases, NULL, close_play);
    tcase_set_timeout(cases, 120);
    suite_add_tcase(suite, cases);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
