// Replays, with their `expect` lines and the files that they carry.
#include <reprise/replay.h>

#include "support/fuzzing.h"

enum { MOST_TICKS = 30 };

// One with options, one whose options are assets, and one with a range.
extern const rp_game pong_game, duel_game, tanks_game;

static void play(const rp_replay *replay) {
    rp_playback playback = rp_playback_start(replay);
    rp_error failure;
    do {
        while (!rp_playback_check(&playback, &failure)) {
            require_message(&failure);
        }
    } while (playback.tick < MOST_TICKS && rp_playback_step(&playback));
    require(playback.tick == rp_min(replay->ticks, MOST_TICKS), "a replay plays to its end");
    rp_playback_stop(&playback);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    rp_library library = *fuzz_library();
    library.games = (const rp_game *const[]){&pong_game, &duel_game, &tanks_game, NULL};
    rp_error error;
    put_files("input.replay", data, size);
    rp_replay *replay = rp_replay_load(&library, "input.replay", &error);
    if (replay != NULL) {
        require(replay->ticks >= 0 && replay->ticks <= RP_MAX_REPLAY_TICKS, "ticks are limited");
        play(replay);
    } else {
        require_message(&error);
    }
    rp_replay_free(replay);
    forget_files();
    return 0;
}
