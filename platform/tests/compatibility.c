// A user's folder of each release opens whole.
#include "support/navigate.h"

static void copy_user_folder(const char *release) {
    const char *folder = text_of("%s/harness/compatibility/%s", REPRISE_SOURCE_DIR, release);
    for (int i = 0; i < count_files(text_of("%s/user", folder), ""); i++) {
        const char *file = nth_file(text_of("%s/user", folder), "", i);
        write_text(file + strlen(folder) + 1, read_text(file));
    }
}

TEST(the_settings_bindings_and_scores_of_0_1_apply) {
    enum { ASTEROIDS = 1, EDITION_ROW = 1, FIRE_BUTTON = 3 };
    copy_user_folder("0.1");
    open_bundled_launcher();
    ck_assert_str_eq(notices(), "");
    rp_settings settings = app->settings;
    ck_assert(settings.music_volume == 30 && settings.sound_volume == 90 &&
              settings.dead_zone == 35);
    ck_assert(!settings.full_screen && !settings.shake && !settings.flashes);

    // The score is Classic's, and the bindings are for every edition.
    choose_row(ASTEROIDS);
    change_row(EDITION_ROW, 1);
    const rp_score *best =
        rp_best_score(&app->scores, &app->titles[ASTEROIDS].choice, app->titles[ASTEROIDS].content);
    ck_assert(best != NULL && !best->won);
    ck_assert_int_eq(best->score, 6540);
    ck_assert_int_eq(best->ticks, 6832);
    rp_start_best_demo(app, best);
    rp_stage_seek(app->demo, app->demo->replay->ticks);
    ck_assert_int_eq(app->demo->play->world->core->score, best->score);
    go_back();

    change_row(EDITION_ROW, 1);
    choose_row(GAME_PLAY);
    set_key(KEY(K), true);
    run_frames(2);
    ck_assert_uint_eq(app->session.stage->play->world->core->held[0], 1U << FIRE_BUTTON);
}
