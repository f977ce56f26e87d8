// What each viewport shows and hears. The runners are red, green, blue and yellow, and 400 apart.
#include <reprise/reading.h>

#include "audio/listeners.h"
#include "support/dash.h"
#include "support/eye.h"

static const uint32_t colors[] = {0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00};

// A 3D picture darkens a little away from its middle.
enum { SHADING = 24 };

static void open_split(int game, const char *level, int players) {
    open_dash_launcher();
    resize_window(DASH_WIDTH, DASH_HEIGHT, 1);
    plug_pad();
    plug_pad();
    start_dash(game, level, players);
    app->session.hint_ticks = 0;
    // The game's page has drawn a preview, for fewer players.
    memset(dash_huds, 0, sizeof dash_huds);
    dash_shared_hud = (dash_hud){0};
    run_frames(1);
}

static rp_rect viewport_of(int player, int players) {
    int column = players > 2 ? player % 2 : 0;
    int row = players > 2 ? player / 2 : player;
    return (rp_rect){320.0F * (float)column, 180.0F * (float)row, players > 2 ? 320 : 640, 180};
}

TEST_ROWS(each_viewport_shows_its_own_runner_and_has_its_own_hud, 6) {
    int players = 2 + row % 3;
    open_split(row / 3, "lanes", players);
    save_dash_picture(text_of("split-%d", row));
    picture seen = take_picture();
    for (int player = 0; player < players; player++) {
        rp_rect viewport = viewport_of(player, players);
        rp_rect runner = box_near_color(seen, colors[player], SHADING);
        if (row / 3 == DASH_2D) {
            ASSERT_BOX(runner, viewport.x + 92, viewport.y + 82, 16, 16);
        } else {
            // Its near face is 16 wide and 72 from an eye that sees 60 degrees in 180 lines. A
            // wide strip narrows that field, which magnifies by the root of 2.
            float magnified = players == 2 ? 1.41421F : 1;
            ck_assert_float_eq_tol(runner.width, 16.0F / 72 * 90 / 0.57735F * magnified, 2.5F);
            ck_assert_float_eq_tol(runner.x + runner.width / 2, viewport.x + viewport.width / 2,
                                   1.5F);
            ck_assert(rp_rect_contains(viewport, (rp_point){runner.x, runner.y}));
        }
        ck_assert(dash_huds[player].size.x == viewport.width && dash_huds[player].size.y == 180);
        ck_assert_int_eq(dash_huds[player].calls, dash_shared_hud.calls);
    }
    ck_assert(dash_shared_hud.size.x == DASH_WIDTH && dash_shared_hud.size.y == DASH_HEIGHT);
}

TEST(two_may_stand_side_by_side_each_with_its_own_zoom) {
    open_split(DASH_2D, "pair", 2);
    save_dash_picture("pair");
    picture seen = take_picture();
    ASSERT_BOX(box_of_color(seen, colors[1]), 320 + 23, 148, 4, 4);
    ck_assert_uint_eq(pixel_at(seen, 100, 180), colors[0]);
    // The map's tiles reach the far corner of what the zoomed camera sees.
    ck_assert_uint_ne(pixel_at(seen, DASH_WIDTH - 2, DASH_HEIGHT - 2), 0);
}

TEST(the_hints_hide_no_viewport) {
    open_split(DASH_2D, "lanes", 4);
    app->session.hint_ticks = RP_TICKS_PER_SECOND;
    run_frames(1);
    save_dash_picture("hints");
    picture seen = take_picture();
    rp_rect top = box_of_color(seen, colors[0]);
    rp_rect bottom = box_of_color(seen, colors[2]);
    // The runners are in the middles of their rows, so the lower row ends at the sum of theirs.
    ck_assert_float_lt(top.y + bottom.y + top.height, box_of_color(seen, RP_AMBER >> 8).y);
    ck_assert_float_gt(bottom.height, 0);
}

TEST(a_players_own_bar_is_in_their_viewport_alone) {
    open_split(DASH_2D, "lanes", 4);
    ASSERT_BOX(box_of_color(take_picture(), 0xFF00FF), 320 + 220, 18, 60, 8);
}

TEST_ROWS(a_flash_fills_only_the_viewport_of_the_nearest_player, 2) {
    open_split(row, "lanes", 4);
    tap_key(KEY(UP));
    run_frames(1);
    picture seen = take_picture();
    for (int player = 0; player < 4; player++) {
        rp_rect viewport = viewport_of(player, 4);
        ck_assert((pixel_at(seen, (int)viewport.x + 20, (int)viewport.y + 160) == 0xFFFFFF) ==
                  (player == 1));
    }
}

static rp_sound_options heard_at(int x, int y, int z) {
    return rp_place_sound(dash_world(),
                          (rp_vec3){.x = RP_FIXED(x), .y = RP_FIXED(y), .z = RP_FIXED(z)})
        .options;
}

TEST(a_sound_is_placed_by_the_nearest_listener) {
    // The third eye is at (20, 1000, 20), and hears half at 100. The fourth player is absent.
    open_split(DASH_3D, "lanes", 3);
    ck_assert_float_eq_tol(heard_at(120, 1000, 20).volume, 0.5F, 0.001F);
    ck_assert_float_eq_tol(heard_at(20, 1400, 20).volume, 0.2F, 0.001F);
    ck_assert(heard_at(20, 900, 20).pan > 0 && heard_at(20, 700, 20).pan < 0);
}

TEST(in_2d_a_sound_comes_from_its_side_of_the_nearest_viewport) {
    open_split(DASH_2D, "lanes", 4);
    set_key(KEY(RIGHT), true);
    set_frame_rate(10);
    run_seconds(2);
    ck_assert(heard_at(300, 600, 0).pan < 0 && heard_at(300, 200, 0).pan > 0);
    // A hum fades from the nearest runner: this camera is 60 ahead of the fourth.
    ck_assert_float_eq(rp_distance_from_players(dash_world(), rp_find(dash_world(), "camera4")),
                       60);
}

static rp_replay *load_race(int game) {
    rp_error error;
    rp_library library = dash_library();
    write_text("race.replay",
               text_of("reprise-replay 1\ngame %s\nplayers 4\n50 p3.run p4.drift=1\n",
                       library.games[game]->id));
    rp_replay *replay = rp_replay_load(&library, "race.replay", &error);
    ASSERT(replay != NULL, "%s", error.text);
    return replay;
}

TEST_ROWS(the_inspector_picks_an_actor_in_any_viewport, 2) {
    rp_error error;
    open_dash_launcher();
    resize_window(DASH_WIDTH, DASH_HEIGHT, 1);
    ASSERT(rp_start_replay(app, load_race(row), 5, &error), "%s", error.text);
    for (int player = 3; player >= 0; player--) {
        run_frames(1);
        rp_rect runner = box_near_color(take_picture(), colors[player], SHADING);
        click_at((rp_point){runner.x + runner.width / 2, runner.y + runner.height / 2},
                 SDL_BUTTON_LEFT);
        ck_assert_uint_eq(app->player.inspected, rp_player_actor(dash_world(), player));
        save_dash_picture(text_of("player-%d-%d", row, player));
    }
}

TEST_ROWS(a_screenshot_is_split_too, 2) {
    rp_error error;
    ASSERT(rp_take_screenshot(&(rp_app_options){dash_library(), dash_artists}, load_race(row), 0,
                              (rp_output){"shot.png"}, &error),
           "%s", error.text);
    rp_image image;
    rp_reader reader = rp_disk_reader();
    ASSERT(rp_image_load(&image, &reader, "shot.png", &error), "%s", error.text);
    for (int player = 0; player < 4; player++) {
        // In 3D the runner is 20 below the eye and 76 ahead, which is 41 lines below the middle.
        rp_rect viewport = viewport_of(player, 4);
        const unsigned char *rgb =
            rp_image_pixel(&image, (int)viewport.x + (row == DASH_2D ? 100 : 160),
                           (int)viewport.y + (row == DASH_2D ? 90 : 131));
        ck_assert(is_near_color((uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]), colors[player],
                                SHADING));
    }
    rp_image_free(&image);
}
