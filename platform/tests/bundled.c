// The bundled games in the whole program. The rig holds every 2D frame to 16 draw calls.
#include <math.h>

#include "support/ear.h"
#include "support/eye.h"
#include "support/navigate.h"

enum { TICKS_A_STRETCH = 3, STRETCHES_A_FRAME = 40, USUAL_DECIBELS = -23 };
enum { HEARD_STRETCHES = 300, LONG_RUN_TICKS = 4 * 60 * RP_TICKS_PER_SECOND };
#define STRETCH_SECONDS ((double)TICKS_A_STRETCH / RP_TICKS_PER_SECOND)

// Drawing is slow, so most stretches are only stepped.
static heard play_stretch(int number) {
    if (number % STRETCHES_A_FRAME == 0) {
        run_frame_after(STRETCH_SECONDS);
    } else {
        for (int due = TICKS_A_STRETCH; due > 0; due--) {
            rp_player_tick(&app->player);
        }
        rp_audio_update(app->audio, (float)STRETCH_SECONDS);
    }
    return listen_for(STRETCH_SECONDS);
}

// With no music, whatever is heard is the game's own sounds.
TEST_ROWS(a_run_at_full_volume_is_as_loud_as_the_others_and_does_not_clip, 2 * BUNDLED_GAME_COUNT) {
    bool music = row % 2 == 0;
    write_json("user/settings.json",
               text_of("{'reprise-settings': 1, 'sound_volume': 100, 'music_volume': %d}",
                       music ? 100 : 0));
    start_listening();
    open_bundled_run(bundled_games[row / 2]);
    ck_assert_str_eq(notices(), "");
    // The overlay adds to the draw calls.
    press_key(KEY(1));
    int stretches = 0;
    int peak = 0;
    double sounding = 0;
    double energy = 0;
    while (!rp_stage_is_at_end(app->session.stage) && (music || stretches * STRETCH_SECONDS < 10)) {
        heard sound = play_stretch(stretches++);
        ASSERT(sound.peak < INT16_MAX, "it clips near tick %d", session_tick());
        peak = rp_max(peak, sound.peak);
        sounding += sound.sounding_seconds;
        energy += sound.energy;
        // Mixing is slow, so a third of a long run is heard, in pieces of 15 seconds.
        if (stretches % HEARD_STRETCHES == 0 && app->session.stage->play->ticks > LONG_RUN_TICKS) {
            rp_stage_seek(app->session.stage,
                          session_tick() + 2 * HEARD_STRETCHES * TICKS_A_STRETCH);
        }
    }
    ck_assert_int_gt(peak, INT16_MAX / 32);
    ck_assert(!music || sounding > 0.8 * stretches * STRETCH_SECONDS);
    double level = 10 * log10(energy / (stretches * STRETCH_SECONDS));
    ASSERT(!music || fabs(level - USUAL_DECIBELS) < 2.5, "it is at %.1f dB", level);
}

TEST(the_launcher_has_music_every_game_and_a_moving_preview) {
    start_listening();
    open_bundled_launcher();
    ck_assert_int_eq(app->title_count, BUNDLED_GAME_COUNT);
    ck_assert_int_gt(listen_for(2).peak, INT16_MAX / 32);
    choose_row(0);
    int tick = app->preview.stage->play->tick;
    run_frames(3);
    ck_assert_int_gt(app->preview.stage->play->tick, tick);
    ck_assert_str_eq(notices(), "");
}

static void choose_game(const char *id) {
    int row = 0;
    while (strcmp(bundled_games[row]->id, id) != 0) {
        row++;
    }
    choose_row(row);
}

TEST_ROWS(the_fighters_and_the_stage_that_are_chosen_become_headers, HANDS) {
    enum { LEVEL_ROW = GAME_PLAY + 2, PLAYERS_ROW, FIGHTER_ROW, RIVAL_ROW };
    open_bundled_launcher();
    choose_game("duel");
    use_hand(row);
    change_row(FIGHTER_ROW, -1);
    change_row(RIVAL_ROW, 1);
    change_row(LEVEL_ROW, -1);
    change_row(PLAYERS_ROW, 1);
    choose_row(GAME_PLAY);
    const char *recording = read_text(app->session.recording);
    ASSERT_CONTAINS(recording, "\nlevel versus_dawn\n");
    ASSERT_CONTAINS(recording, "\noption fighter isaura\noption rival odo\n");
}

// The page's name is the only gold in the middle of the picture, and a hidden list has none.
static float left_of_the_page_name(void) {
    enum { GOLD = 0xFFD060 };
    picture seen = take_picture();
    for (int x = seen.width / 5; x < seen.width * 3 / 4; x++) {
        for (int y = seen.height / 6; y < seen.height / 4; y++) {
            if (pixel_at(seen, x, y) == GOLD) {
                return (float)x;
            }
        }
    }
    return 0;
}

// In the second edition it is a button of the game, and in Classic the window's own key.
TEST_ROWS(tab_turns_the_move_list_and_then_hides_it, 2) {
    open_bundled_launcher();
    choose_game("dojo");
    choose_row(GAME_PLAY);
    rp_setup setup = rp_default_setup(app->titles[app->title].game);
    rp_error error;
    setup.rules = row + 1;
    rp_content *content = rp_setup_load(&setup, &app->resources.library, &error);
    ASSERT(content != NULL && rp_start_play(app, &setup, content, NULL, false, &error), "%s",
           error.text);
    resize_window(1280, 720, 1);
    float pages[4];
    for (int turn = 0; turn < COUNT(pages); turn++) {
        run_frames(2);
        pages[turn] = left_of_the_page_name();
        tap_key(KEY(TAB));
    }
    ASSERT(pages[1] > pages[0] && pages[2] == 0 && pages[3] > 0 && pages[3] < pages[0],
           "the names are at %g, %g, %g and %g", pages[0], pages[1], pages[2], pages[3]);
}
