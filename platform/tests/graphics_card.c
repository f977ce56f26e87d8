// What a player with a graphics card sees: whole quads in 2D, and several samples to a pixel in 3D.
// Mesa still draws, under a card's name.
#include <glad/gl.h>
#include <limits.h>
#include <reprise/viewing.h>
#include <stdlib.h>
#include <string.h>

#include "canvas/gl.h"
#include "support/eye.h"
#include "support/navigate.h"

enum { WIDTH = 480, HEIGHT = 270, TICK = 240 };

// Edges, shadows and blur move the mean of a scene by less than this. A lost one moves it by tens.
enum { SAME_SCENE = 6 };

static void name_the_renderer(bool card) {
    setenv("force_gl_renderer", card ? "Graphics card" : "llvmpipe", 1);
}

static void open_still(const rp_game *game, bool card) {
    name_the_renderer(card);
    open_bundled_run(game);
    ck_assert(rp_gl_is_software() != card);
    app->player.paused = true;
    rp_stage_seek(app->session.stage, TICK);
    resize_window(WIDTH, HEIGHT, 1);
}

// The game alone, with nothing of the player's that moves.
static picture draw(void) {
    const rp_stage *stage = app->session.stage;
    rp_rect pixels = rp_window_pixels(&app->window);
    rp_canvas_begin(app->window.canvas, (int)pixels.width, (int)pixels.height);
    rp_view_draw(stage->view, stage->play->world, pixels, (rp_view_options){.blend = 1});
    rp_canvas_end(app->window.canvas);
    ck_assert_uint_eq(glGetError(), GL_NO_ERROR);
    return take_picture();
}

typedef struct difference {
    double mean;  // over all channels of all pixels, from 0 to 255
    double share; // of those that differ by more than rounding
} difference;

static difference compare(picture a, picture b) {
    int count = a.width * a.height * 3;
    difference found = {0};
    for (int i = 0; i < count; i++) {
        int gap = abs(a.rgb[i] - b.rgb[i]);
        found.mean += (double)gap / count;
        found.share += gap > 2 ? 1.0 / count : 0;
    }
    return found;
}

TEST_ROWS(each_game_looks_as_it_does_with_a_software_renderer, BUNDLED_GAME_COUNT) {
    open_still(bundled_games[row], false);
    picture software = draw();
    open_still(bundled_games[row], true);
    difference found = compare(software, draw());
    bool flat = rp_world_eye(app->session.stage->play->world) == RP_NO_ACTOR;
    ASSERT(flat ? found.share < 0.001 : found.mean > 0.1 && found.mean < SAME_SCENE,
           "%s differs by %g, in a share of %g", bundled_games[row]->id, found.mean, found.share);
}

// A driver that is stingy. It refuses by passing on a size that Mesa takes for an error, or one
// that leaves the framebuffer incomplete.
static struct {
    PFNGLRENDERBUFFERSTORAGEMULTISAMPLEPROC store;
    int most_samples, most_lines;
    bool says_so;
    int samples, lines, calls; // what was last granted, and how often it was asked
} driver;

static void GLAD_API_PTR store(GLenum target, GLsizei samples, GLenum format, GLsizei width,
                               GLsizei height) {
    driver.calls++;
    if (samples > driver.most_samples || height > driver.most_lines) {
        width = driver.says_so ? -1 : 0;
    } else {
        driver.samples = samples;
        driver.lines = height;
    }
    driver.store(target, samples, format, width, height);
}

static void open_3d(void) {
    const rp_game *const *game = bundled_games;
    while (strcmp((*game)->id, "portals") != 0) {
        game++;
    }
    open_still(*game, true);
    driver.store = glad_glRenderbufferStorageMultisample;
    glad_glRenderbufferStorageMultisample = store;
    driver.most_samples = driver.most_lines = INT_MAX;
}

static picture draw_at(rp_quality quality) {
    rp_settings settings = app->settings;
    settings.quality_3d = quality;
    rp_change_settings(app, settings);
    return draw();
}

TEST(the_setting_chooses_the_samples_and_the_size_at_once) {
    open_3d();
    resize_window(1280, 720, 1);
    picture automatic = draw();
    ck_assert(driver.samples == 4 && driver.lines == 720);
    ck_assert_double_lt(compare(automatic, draw_at(RP_LOW_QUALITY)).mean, SAME_SCENE);
    ck_assert(driver.samples == 0 && driver.lines == 540);
    ck_assert_double_lt(compare(automatic, draw_at(RP_MEDIUM_QUALITY)).mean, SAME_SCENE);
    ck_assert(driver.samples == 0 && driver.lines == 720);
    ck_assert_double_eq(compare(automatic, draw_at(RP_HIGH_QUALITY)).mean, 0);
    ck_assert_str_eq(notices(), "");
}

TEST(on_a_4k_screen_a_pixel_has_one_sample) {
    open_3d();
    SDL_SetWindowSize(app->window.window, 3840, 2160);
    rp_app_draw(app);
    ck_assert(driver.samples == 0 && driver.lines > 1440);
}

TEST_ROWS(what_a_driver_refuses_is_drawn_with_less, 4) {
    bool too_large = row >= 2;
    open_3d();
    picture medium = draw_at(RP_MEDIUM_QUALITY);
    draw_at(RP_HIGH_QUALITY);
    resize_window(WIDTH * 3 / 4, HEIGHT * 3 / 4, 1);
    driver.most_samples = 0;
    driver.most_lines = too_large ? HEIGHT / 2 : INT_MAX;
    driver.says_so = row % 2 == 1;
    resize_window(WIDTH, HEIGHT, 1);
    ck_assert_double_le(compare(medium, draw()).mean, too_large ? SAME_SCENE : 0);
    ck_assert_int_eq(driver.lines, too_large ? HEIGHT / 2 : HEIGHT);
    int calls = driver.calls;
    draw();
    ck_assert_int_eq(driver.calls, calls);
}
