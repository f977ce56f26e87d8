// What a frame costs, as the benchmark's meter sees it. Nothing here is timed.
#include <glad/gl.h>
#include <stdlib.h>

#include "bench/meter.h"
#include "support/rig.h"

enum { MOST_2D_DRAW_CALLS = 16, TICKS_A_FRAME = 20 };

TEST(the_meter_sees_each_draw_call_and_allocation) {
    open_probe("still");
    meter_attach();
    meter_read();
    rp_app_draw(app);
    ck_assert_int_gt(app->draw_calls, 0);
    ck_assert_int_eq(meter_read().draw_calls, app->draw_calls);
    meter_read(); // Check allocates too
    free(rp_grow(rp_allocate(1, 1), 1, 1));
    SDL_free(SDL_strdup("text"));
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    ck_assert_int_eq(meter_read().allocations, 4);
}

static void assert_frugal(const rp_stage *stage) {
    meter_reading used = meter_read();
    bool flat = rp_content_count(stage->play->content, RP_ASSET_MESH) == 0;
    ASSERT(used.allocations == 0, "%s allocates %ld times in tick %d", stage->play->setup.game->id,
           used.allocations, (int)stage->play->tick);
    ASSERT(!flat || used.draw_calls <= MOST_2D_DRAW_CALLS, "%s makes %ld draw calls in tick %d",
           stage->play->setup.game->id, used.draw_calls, (int)stage->play->tick);
}

// A tick that starts a level may allocate, to build its ground. So does SDL_mixer for each sound.
TEST_ROWS(a_frame_allocates_nothing_and_in_2d_makes_few_draw_calls, BUNDLED_GAME_COUNT) {
    open_bundled_run(bundled_games[row]);
    rp_stage *stage = app->session.stage;
    stage->soundtrack.audio = NULL;
    app->overlay = true;
    // The check takes the snapshots to seek by, and how far it has come depends on the clock.
    rp_stage_check(stage, stage->play->ticks);
    meter_attach();
    meter_set_dry(true);
    // A 3D picture that changes size, as it does for the status line, needs new storage.
    rp_app_draw(app);
    meter_read();
    while (!rp_stage_is_at_end(stage)) {
        const rp_level_info *level = rp_world_level(stage->play->world);
        rp_stage_step(stage, NULL);
        if (level != rp_world_level(stage->play->world)) {
            meter_read();
        }
        if (stage->play->tick % TICKS_A_FRAME == 0) {
            rp_app_draw(app);
        }
        assert_frugal(stage);
    }

    // Live play has the hints in place of the player's bar, and so a picture of another size.
    rp_play_anew(app, &app->titles[0].choice);
    ck_assert(rp_is_playing(app) && app->session.stage->replay == NULL);
    rp_app_draw(app);
    meter_read();
    rp_app_draw(app);
    assert_frugal(app->session.stage);
    meter_set_dry(false);
}

TEST_ROWS(starting_again_allocates_nothing, BUNDLED_GAME_COUNT) {
    rp_library library = {bundled_games, REPRISE_SOURCE_DIR "/assets", rp_disk_reader()};
    rp_setup setup = rp_default_setup(bundled_games[row]);
    rp_error error;
    rp_content *content = rp_setup_load(&setup, &library, &error);
    rp_play *play = rp_play_start(content, &setup, RP_SNAPSHOT_BUDGET);
    while (play->tick < 500) {
        rp_play_step(play, &(rp_frame){{{.buttons = (uint32_t)play->tick / 9}}});
    }
    meter_read();
    for (uint64_t seed = 1; seed < 20; seed++) {
        rp_play_restart(play, seed);
    }
    ck_assert_int_eq(meter_read().allocations, 0);
    rp_play_free(play);
}
