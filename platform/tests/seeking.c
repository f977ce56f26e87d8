// Seeks, take-overs and rewinds in each of the bundled games.
#include <stdlib.h>

#include "support/navigate.h"

static uint64_t *hashes_of(const rp_replay *replay) {
    uint64_t *hashes = rp_allocate((size_t)replay->ticks + 1, sizeof *hashes);
    rp_playback playback = rp_playback_start(replay);
    do {
        hashes[playback.tick] = rp_world_hash(playback.world);
    } while (rp_playback_step(&playback));
    rp_playback_stop(&playback);
    return hashes;
}

TEST_ROWS(seeking_gives_the_hashes_of_straight_play, BUNDLED_GAME_COUNT) {
    open_bundled_run(bundled_games[row]);
    rp_stage *stage = app->session.stage;
    uint64_t *hashes = hashes_of(stage->replay);
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, (uint64_t)row);
    for (int i = 0; i < 40; i++) {
        int32_t tick = i % 2 == 0 ? rp_random_range(random, 0, stage->replay->ticks)
                                  : stage->play->tick + rp_random_range(random, -70, 70);
        rp_player_seek(&app->player, tick);
        ASSERT(stage->play->tick == rp_clamp(tick, 0, stage->replay->ticks) &&
                   rp_world_hash(stage->play->world) == hashes[stage->play->tick],
               "%s differs at tick %d", stage->play->setup.game->id, tick);
    }
    app->player.inspecting = true;
    press_key(KEY(D));
    free(hashes);
}

static void mash(uint32_t *random, int ticks) {
    rp_frame frame = {0};
    for (int tick = 0; tick < ticks; tick++) {
        frame.player[0].buttons = tick % 9 == 0 ? rp_random_next(random) : frame.player[0].buttons;
        frame.player[0].ranges[0] = (int16_t)rp_random_range(random, -9, 9);
        rp_stage_step(app->session.stage, &frame);
    }
}

TEST_ROWS(a_recording_with_a_take_over_and_rewinds_verifies, BUNDLED_GAME_COUNT) {
    open_bundled_run(bundled_games[row]);
    const char *path = text_of("%s", app->session.stage->replay->path);
    const char *original = read_text(path);
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, (uint64_t)row);
    rp_player_seek(&app->player, 500);
    uint64_t taken_at = rp_world_hash(app->session.stage->play->world);
    rp_command_player(app, RP_TAKE_OVER);
    rp_stage *stage = app->session.stage;
    ck_assert(stage->replay == NULL && rp_world_hash(stage->play->world) == taken_at);
    static const int rewinds[] = {100, 1, 800, 240};
    for (int i = 0; i < COUNT(rewinds); i++) {
        mash(random, 300);
        rp_stage_seek(stage, stage->play->tick - rewinds[i]);
    }
    mash(random, 30);
    ck_assert_int_eq(stage->play->tick, 500 + 4 * 300 - 1141 + 30);
    uint64_t hash = rp_world_hash(stage->play->world);
    rp_library library = app->resources.library;
    ck_assert(close_app());
    ck_assert(verify_recording_of(&library, nth_file("user/recordings", ".replay", 0)) == hash);
    ck_assert_str_eq(read_text(path), original);
}
