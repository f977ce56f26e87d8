// Settings and scores are replaced whole or not at all, and one that cannot be read is never lost.
#include <dirent.h>

#include "support/navigate.h"

#define SETTINGS "user/settings.json"
#define SCORES "user/scores.json"

static rp_error error;
static rp_scores scores;

static rp_setup setup_of(const char *level, int players, int mood) {
    rp_setup setup = {&probe_game, 1, .players = players, .options = {mood}};
    ck_assert(rp_setup_set(&setup, "level", level, (rp_place){0}, &error));
    return setup;
}

static const rp_content *probe_content(void) {
    static const rp_content *content;
    if (content == NULL) {
        rp_library library = probe_library(0);
        content = rp_content_load(&library, &probe_game, 1, NULL, &error);
    }
    return content;
}

// Whether it is the best.
static bool enter(rp_setup setup, int score, bool won, int ticks) {
    bool is_best = false;
    rp_result result = {&setup, probe_content(), .score = score, .won = won, .ticks = ticks};
    ASSERT(rp_scores_enter(&scores, "user", &result, &is_best, &error), "%s", error.text);
    return is_best;
}

static int saved_best(rp_setup setup) {
    rp_scores saved = {0};
    ASSERT(rp_scores_load(&saved, "user", &error), "%s", error.text);
    const rp_score *best = rp_best_score(&saved, &setup, probe_content());
    int score = best != NULL ? best->score : -1;
    rp_scores_free(&saved);
    return score;
}

TEST(a_win_beats_a_loss_then_the_score_counts_and_then_the_time) {
    rp_setup still = setup_of("still", 1, 0);
    ck_assert(!enter(still, 0, false, 100));
    ck_assert(enter(still, 50, false, 100));
    ck_assert(!enter(still, 50, false, 10));
    ck_assert(enter(still, 5, true, 100));
    ck_assert(!enter(still, 900, false, 100));
    ck_assert(enter(still, 6, true, 200));
    ck_assert(!enter(still, 6, true, 200));
    ck_assert(enter(still, 6, true, 199));
    ck_assert_int_eq(saved_best(still), 6);
}

TEST(each_level_and_option_has_its_own_best) {
    ck_assert(enter(setup_of("still", 1, 0), 30, false, 1));
    ck_assert(enter(setup_of("still", 1, 1), 20, false, 1));
    ck_assert(enter(setup_of("glide", 1, 0), 10, false, 1));
    ck_assert(!enter(setup_of("pair", 2, 0), 99, true, 1));
    ck_assert(!enter(setup_of("./mine.json", 1, 0), 99, true, 1));
    ck_assert_int_eq(saved_best(setup_of("still", 1, 0)), 30);
    ck_assert_int_eq(saved_best(setup_of("still", 1, 1)), 20);
    ck_assert_int_eq(saved_best(setup_of("glide", 1, 0)), 10);
}

TEST(scores_from_another_window_or_another_build_are_kept) {
    enter(setup_of("still", 1, 0), 30, false, 1);
    write_json(SCORES, "{'reprise-scores': 1, 'scores': [{'game': 'other', 'score': 7},"
                       " {'game': 'probe', 'level': 'still', 'score': 40}]}");
    ck_assert(!enter(setup_of("still", 1, 0), 35, false, 1));
    ck_assert(enter(setup_of("glide", 1, 0), 10, false, 1));
    ck_assert_int_eq(saved_best(setup_of("still", 1, 0)), 40);
    ASSERT_CONTAINS(read_text(SCORES), "\"other\"");
}

TEST(files_that_were_edited_on_windows_are_read) {
    enter(setup_of("still", 1, 0), 30, false, 1);
    write_json(SCORES, "\xEF\xBB\xBF\r\n{'Reprise-Scores':\t1, \r\n'SCORES': "
                       "[{'Game': 'probe', 'Level': 'still', 'Score': 40.0}]}");
    write_json(SETTINGS, "\xEF\xBB\xBF{'reprise-settings': 1,\r'Music_Volume': 15.0} \r\r");
    rp_settings settings;
    ASSERT(rp_settings_load(&settings, "user", &error), "%s", error.text);
    ck_assert_int_eq(settings.music_volume, 15);
    ck_assert_int_eq(saved_best(setup_of("still", 1, 0)), 40);
}

TEST(a_best_that_could_not_be_saved_is_saved_with_the_next) {
    rp_setup still = setup_of("still", 1, 0);
    bool is_best = false;
    enter(still, 10, false, 1);
    limit_file_size(20);
    bool saved = rp_scores_enter(
        &scores, "user", &(rp_result){&still, probe_content(), .score = 30}, &is_best, &error);
    lift_file_limit();
    ck_assert(!saved);
    ck_assert_int_eq(saved_best(still), 10);
    ck_assert(!enter(still, 20, false, 1));
    ck_assert(enter(setup_of("glide", 1, 0), 1, false, 1));
    ck_assert_int_eq(saved_best(still), 30);
}

static int entries_of(const char *folder) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, NULL);
    for (int i = 0; i < count; i++) {
        free(entries[i]);
    }
    free(entries);
    return count - 2;
}

TEST(a_save_that_fails_half_way_leaves_the_old_file_and_nothing_else) {
    rp_settings settings = rp_default_settings();
    ck_assert(rp_settings_save(&settings, "user", &error));
    const char *before = read_text(SETTINGS);
    settings.music_volume = 10;
    limit_file_size(50);
    bool saved = rp_settings_save(&settings, "user", &error);
    lift_file_limit();
    ck_assert(!saved);
    ASSERT_CONTAINS(error.text, SETTINGS ": cannot write");
    ck_assert_str_eq(read_text(SETTINGS), before);
    ck_assert_int_eq(entries_of("user"), 1);
}

TEST(a_wrong_settings_file_is_named_with_its_fault_and_the_defaults_apply) {
    static const char *const wrong[][2] = {
        {"'dead_zone': 100", "dead_zone: this must be a whole number from 5 to 80"},
        {"'sound_volume': -1", "from 0 to 100"},
        {"'shake': 'no'", "true or false"},
        {"'quality_3d': 'ultra'", "unknown quality \"ultra\""},
        {"'shaek': true", "unknown key"},
        {"'shake'", "bad JSON"}};
    for (int i = 0; i < COUNT(wrong); i++) {
        rp_settings settings;
        write_json(SETTINGS,
                   text_of("{'reprise-settings': 1, 'music_volume': 10,\n%s}", wrong[i][0]));
        ck_assert(!rp_settings_load(&settings, "user", &error));
        ASSERT_CONTAINS(error.text, SETTINGS ":2: ");
        ASSERT_CONTAINS(error.text, wrong[i][1]);
        ck_assert_int_eq(settings.music_volume, rp_default_settings().music_volume);
    }
}

TEST(unreadable_files_stay_until_a_change_sets_them_aside) {
    write_text(SETTINGS, "my settings");
    write_text(SETTINGS ".unreadable", "my older settings");
    write_text(SCORES, "my scores");
    write_text("user/bindings/probe.json", "my bindings");
    open_probe("still");
    ASSERT_CONTAINS(notices(), SETTINGS ":1: ");
    ASSERT_CONTAINS(notices(), SCORES ":1: ");
    run_frames(10);

    open_probe("still");
    ck_assert_str_eq(read_text(SETTINGS), "my settings");
    ck_assert_str_eq(read_text(SCORES), "my scores");
    press_key(KEY(SPACE));
    ask_for_pause();
    choose_row(PAUSE_SETTINGS);
    change_row(SET_MUSIC, 1);
    choose_row(SET_CONTROLS);
    choose_row(CONTROLS_RESET);

    open_probe("still");
    ck_assert_str_eq(notices(), "");
    ck_assert_int_eq(app->settings.music_volume, 90);
    ck_assert_int_eq(saved_best(setup_of("still", 1, 0)), 1);
    ck_assert_str_eq(read_text(SETTINGS ".unreadable"), "my older settings");
    ck_assert_str_eq(read_text(SETTINGS ".unreadable-2"), "my settings");
    ck_assert_str_eq(read_text(SCORES ".unreadable"), "my scores");
    ck_assert_str_eq(read_text("user/bindings/probe.json.unreadable"), "my bindings");
}

TEST(a_users_folder_that_cannot_be_made_is_reported_and_the_game_plays) {
    write_text("user", "a file");
    open_probe("still");
    ASSERT_CONTAINS(notices(), "this play is not kept");
    press_key(KEY(SPACE));
    ck_assert_int_eq(counts()->presses[JUMP], 1);
    ck_assert(close_app());
    ck_assert_str_eq(read_text("user"), "a file");
}
