// The picture and the mouse in any window, and drawing between ticks.
#include <math.h>

#include "support/eye.h"
#include "support/navigate.h"
#include "ui/widgets.h"

enum { BLACK = 0x000000, BLUE = 0x0000FF, RED = 0xFF0000 };

static const struct {
    int width, height, density;
    rp_rect game; // in pixels
} windows[] = {{320, 180, 1, {0, 0, 320, 180}},   {1000, 360, 1, {180, 0, 640, 360}},
               {480, 700, 1, {0, 215, 480, 270}}, {640, 360, 2, {0, 0, 1280, 720}},
               {500, 180, 2, {180, 0, 640, 360}}, {640, 400, 3, {0, 60, 1920, 1080}}};

static void resize(int row) {
    resize_window(windows[row].width, windows[row].height, windows[row].density);
}

TEST(the_game_fills_as_much_as_its_shape_allows_between_black_bars) {
    open_probe("still");
    app->session.hint_ticks = 0;
    for (int i = 0; i < COUNT(windows); i++) {
        resize(i);
        picture seen = take_picture();
        rp_rect game = windows[i].game;
        float side = PROBE_SQUARE * game.width / PROBE_WIDTH;
        ASSERT_BOX(box_of_color(seen, BLUE), game.x, game.y, game.width, game.height);
        ASSERT_BOX(box_of_color(seen, RED), ((float)seen.width - side) / 2,
                   ((float)seen.height - side) / 2, side, side);
        ck_assert(game.x + game.y == 0 || pixel_at(seen, 0, 0) == BLACK);
    }
}

static void assert_below_the_game(uint32_t color) {
    picture seen = take_picture();
    rp_rect game = box_of_color(seen, BLUE);
    rp_rect words = box_of_color(seen, color);
    ck_assert_float_eq_tol(game.width * PROBE_HEIGHT / PROBE_WIDTH, game.height, 1.5F);
    ck_assert_float_gt(words.width, 0);
    ck_assert_float_ge(words.y, game.y + game.height);
}

TEST(hints_that_are_to_be_below_the_game_and_the_status_line_hide_none_of_it) {
    enum { HINT_INK = RP_INK >> 8, STATUS_INK = 0x40FF80 };
    open_probe("still");
    static const rp_artist crowded = {.hints_at = RP_HINTS_BELOW};
    app->session.stage->artist = &crowded;
    resize_window(1280, 720, 1);
    assert_below_the_game(HINT_INK);
    app->session.hint_ticks = 1;
    run_frames(2);
    ASSERT_BOX(box_of_color(take_picture(), BLUE), 0, 0, 1280, 720);
    app->overlay = true;
    run_frames(1);
    assert_below_the_game(STATUS_INK);
}

static picture picture_after(SDL_Scancode key) {
    tap_key(key);
    run_frames(1);
    return take_picture();
}

static int row_under(float x, float y, int density) {
    point_at((rp_point){x / (float)density, y / (float)density});
    run_frames(1);
    return rp_ui_focus(app);
}

// The row is found in the picture, as what lights up, and not from the menu's own sums.
TEST_ROWS(the_mouse_finds_a_row_where_it_is_drawn, COUNT(windows)) {
    open_probe("still");
    ask_for_pause();
    resize(row);
    picture above = picture_after(KEY(DOWN));
    picture lit = picture_after(KEY(DOWN));
    rp_rect box = box_of_change(lit, above, picture_after(KEY(DOWN)));
    int density = windows[row].density;
    float inset = 2 * (float)density;
    float right = box.x + box.width;
    float bottom = box.y + box.height;
    ck_assert(box.width > (float)lit.width / 10);

    ck_assert_int_eq(row_under(box.x + inset, box.y + inset, density), 2);
    ck_assert_int_eq(row_under(box.x + inset, box.y - box.height / 2, density), 1);
    ck_assert_int_eq(row_under(box.x - inset, box.y + inset, density), 1);
    ck_assert_int_eq(row_under(right + inset, box.y + inset, density), 1);
    ck_assert_int_eq(row_under(right - inset, bottom - inset, density), 2);
}

// In the game's pixels.
static float square_left(void) {
    return box_of_color(take_picture(), RED).x / 4;
}

// 240 pixels a second. Without interpolation a frame would move 0 or 4.
TEST_ROWS(a_moving_sprite_is_drawn_between_its_ticks, 2) {
    static const double rates[] = {144, 240};
    set_frame_rate(rates[row]);
    open_probe("glide");
    app->session.hint_ticks = 0;
    run_seconds(0.3);
    resize_window(4 * PROBE_WIDTH, 4 * PROBE_HEIGHT, 1);
    float before = square_left();
    for (int frame = 0; frame < 8; frame++) {
        run_frames(1);
        float left = square_left();
        ck_assert_double_eq_tol(left - before, 240 / rates[row], 0.35);
        before = left;
    }
}

TEST(nothing_jumps_back_when_a_pause_ends) {
    set_frame_rate(240);
    open_probe("glide");
    app->session.hint_ticks = 0;
    run_seconds(0.3);
    resize_window(4 * PROBE_WIDTH, 4 * PROBE_HEIGHT, 1);
    // Pauses of these lengths end at each quarter of a tick.
    for (int frames = 0; frames < 4; frames++) {
        ask_for_pause();
        const rp_world *world = app->session.stage->play->world;
        float paused = rp_to_float(rp_position(world, rp_find(world, "player")).x);
        run_frames(frames);
        go_back();
        ck_assert_float_ge(square_left(), paused - PROBE_SQUARE / 2.0F - 0.3F);
    }
}
