// The launcher offers a game's old rules as Classic, and a play keeps to its edition.
#include "support/navigate.h"

// Edition comes after Play, and moves the other rows down.
enum { EDITION_ROW = 1 };

static rp_game revised;

// Rules 2 adds the button "finish", and drops the levels "glide" and "noisy".
static void open_revised(void) {
    static const rp_game *const games[] = {&revised, NULL};
    static const char *const old_buttons[] = {"left", "right", "jump", "fire", NULL};
    static rp_revision earlier[2];
    earlier[0] = rp_revision_of(&probe_game, 1);
    earlier[0].buttons = old_buttons;
    revised = probe_game;
    revised.rules = 2;
    revised.earlier = earlier;
    rp_library library = probe_library(0);
    library.games = games;
    write_json("assets/probe/rules/1/game.json", "{'modes': ['still', 'glide', 'pair', 'noisy']}");
    write_json("assets/probe/game.json", "{'modes': ['still', 'pair']}");
    open_launcher_of(library);
    choose_row(HOME_PROBE);
}

static const rp_score *best(void) {
    return rp_best_score(&app->scores, &app->titles[0].choice, app->titles[0].content);
}

TEST(classic_plays_the_first_rules_and_ignores_a_later_button) {
    open_revised();
    change_row(EDITION_ROW, 1);
    change_row(EDITION_ROW + GAME_LEVEL, 1);
    choose_row(GAME_PLAY);
    press_key(KEY(Q));
    press_key(KEY(SPACE));
    ck_assert_int_eq(counts()->presses[JUMP], 1);
    ck_assert_int_eq(counts()->presses[FINISH], 0);
    const char *recording = text_of("%s", app->session.recording);
    rp_restart(app);
    ck_assert_int_eq(app->session.stage->play->setup.rules, 1);
    ck_assert_str_eq(app->session.stage->play->setup.level, "glide");
    ASSERT_CONTAINS(read_text(recording), "\nrules 1\n");
    verify_recording_of(&app->resources.library, recording);
}

TEST(a_score_from_before_the_revision_is_classics) {
    open_probe("still");
    press_key(KEY(SPACE));
    press_key(KEY(Q));
    run_seconds(3);
    open_revised();
    ck_assert_ptr_null(best());
    change_row(EDITION_ROW, 1);
    ck_assert_ptr_nonnull(best());
    ck_assert_int_eq(best()->score, 1);
}

TEST(the_bundled_run_is_of_the_edition) {
    open_revised();
    press_key(KEY(P));
    ck_assert_ptr_null(app->demo); // the only run has no rules line
    change_row(EDITION_ROW, 1);
    press_key(KEY(P));
    ck_assert_int_eq(app->demo->play->setup.rules, 1);
    press_key(KEY(P));

    write_text("replays/probe/rules-1/still.replay", "reprise-replay 1\ngame probe\n200 -\n");
    write_text("replays/probe/still.replay", "reprise-replay 1\ngame probe\nrules 2\n200 -\n");
    for (int rules = 1; rules <= 2; rules++) {
        press_key(KEY(P));
        ck_assert_int_eq(app->demo->play->setup.rules, rules);
        press_key(KEY(P));
        change_row(EDITION_ROW, 1);
    }
}

TEST_ROWS(only_an_edition_with_a_range_takes_the_mouse, 2) {
    enum { PONG };
    open_bundled_launcher();
    choose_row(PONG);
    if (row == 0) {
        change_row(EDITION_ROW, 1);
    }
    choose_row(GAME_PLAY);
    ck_assert_int_eq(app->session.stage->play->setup.rules, row + 1);
    ck_assert(rp_is_aiming(app) == (row == 1));
}
