// The replay player gives the harness's verdict on a replay, and its cause.
#include "support/eye.h"
#include "support/navigate.h"
#include "ui/widgets.h"

static void record(void) {
    open_probe_recording_to("still", "mine.replay");
    set_frame_rate(10);
    run_seconds(3);
    close_app();
}

static void watch(void) {
    open_replay("mine.replay");
    while (app->session.stage->check != NULL || app->session.stage->explaining != NULL) {
        run_frames(1);
    }
    resize_window(900, 720, 1);
    run_frames(1);
}

static const char *label(void) {
    return text_of("%s", rp_label_verdict(app->session.stage).text);
}

static const char *joined(const rp_strings *lines) {
    const char *all = "";
    for (size_t i = 0; i < lines->count; i++) {
        all = text_of("%s%s\n", all, lines->items[i]);
    }
    return all;
}

static const rp_verdict *verdict(void) {
    return &app->session.stage->verdict;
}

// Whether text of that colour is between the picture and the bar.
static bool report_shows(rp_color color) {
    picture seen = take_picture();
    int bottom = seen.height - (int)RP_BAR_HEIGHT;
    for (int y = bottom - (int)rp_report_height(&app->player); y < bottom; y++) {
        for (int x = 0; x < seen.width; x++) {
            if (pixel_at(seen, x, y) == color >> 8) {
                return true;
            }
        }
    }
    return false;
}

static void assert_fails(const char *wanted_label, const char *cause) {
    watch();
    ck_assert_str_eq(label(), wanted_label);
    ASSERT_CONTAINS(joined(&verdict()->failures), cause);
    ck_assert(report_shows(RP_RED));
}

// Puts `text` in the place of the golden's first `from`, and keeps or drops what follows.
static void edit_golden(const char *from, const char *text, bool keep_rest) {
    const char *golden = read_text("mine.golden");
    const char *at = strstr(golden, from);
    ck_assert_ptr_nonnull(at);
    write_text("mine.golden", text_of("%.*s%s%s", (int)(at - golden), golden, text,
                                      keep_rest ? at + strlen(from) : ""));
}

TEST(a_whole_golden_passes_and_a_missing_one_does_not) {
    record();
    watch();
    ck_assert_str_eq(label(), "✓ Golden");
    ck_assert(rp_report_height(&app->player) == 0);
    ck_assert_int_eq(remove("mine.golden"), 0);
    watch();
    ck_assert_str_eq(label(), "No golden");
}

TEST(a_golden_that_is_cut_off_fails) {
    record();
    edit_golden("tick 120 ", "", false);
    assert_fails("Fails", "is unfinished: it is cut off after tick 60");
    write_text("mine.golden", "");
    assert_fails("Fails", "is empty");
}

TEST(a_golden_that_cannot_be_read_fails) {
    record();
    edit_golden("reprise-golden", "shopping", true);
    assert_fails("Fails", "mine.golden:1: this is not a golden");
}

TEST(another_games_golden_is_named) {
    record();
    write_text("mine.golden", read_text(REPRISE_SOURCE_DIR "/golden/pong/solo.golden"));
    assert_fails("Fails at tick 0", "this golden is of the game \"pong\"");
}

TEST_ROWS(a_false_expect_fails_with_a_golden_or_without, 2) {
    record();
    watch();
    int32_t ticks = app->session.stage->replay->ticks;
    write_text(
        "mine.replay",
        text_of("reprise-replay 1\ngame probe\nlevel still\n70 -\nexpect game.score == 1\n%d -\n",
                ticks - 70));
    ck_assert(row == 0 || remove("mine.golden") == 0);
    assert_fails("Fails at tick 70", "mine.replay:5: ");
    ck_assert_uint_eq(verdict()->failures.count, 1);
    press_key(KEY(G));
    ck_assert_int_eq(session_tick(), 70);
}

TEST(a_fault_of_the_game_fails) {
    probe_library(0);
    ck_assert_int_eq(remove(LONG_BEEP), 0);
    write_text("mine.replay", "reprise-replay 1\ngame probe\n9 -\n1 fire\n5 -\n");
    assert_fails("Fails at tick 10", "long_beep");
}

TEST(a_warning_shows_beside_a_pass) {
    record();
    edit_golden("content level still ", "content level gone ", true);
    watch();
    ck_assert_str_eq(label(), "✓ Golden, with warnings");
    ASSERT_CONTAINS(joined(&verdict()->warnings), "the level \"gone\"");
    ck_assert(report_shows(RP_AMBER) && !report_shows(RP_RED));
}
