#include "replay/expect.h"

const rp_span *rp_replay_span(const rp_replay *replay, int32_t tick) {
    return tick >= 1 && tick <= replay->ticks
               ? rp_find_span(replay->spans, replay->span_count, tick)
               : NULL;
}

rp_playback rp_playback_start(const rp_replay *replay) {
    rp_watch_tick(replay, 0, 1);
    rp_play *play = rp_play_bare(replay->content, &replay->setup);
    return (rp_playback){replay, play, play->world, .line = 1};
}

void rp_playback_stop(rp_playback *playback) {
    rp_play_free(playback->play);
    playback->play = NULL;
    playback->world = NULL;
    if (playback->replay != NULL && playback->replay->watch != NULL) {
        playback->replay->watch->playing = false;
    }
}

bool rp_playback_step(rp_playback *playback) {
    const rp_replay *replay = playback->replay;
    if (playback->tick == replay->ticks) {
        return false;
    }
    playback->span += playback->tick == replay->spans[playback->span].end;
    playback->line = replay->spans[playback->span].line;
    playback->tick++;
    rp_watch_tick(replay, playback->tick, playback->line);
    rp_play_step(playback->play, &replay->spans[playback->span].frame);
    return true;
}

bool rp_playback_check(rp_playback *playback, rp_error *failure) {
    const rp_replay *replay = playback->replay;
    while (playback->expect < replay->expect_count &&
           replay->expects[playback->expect].tick <= playback->tick) {
        const rp_expect *expect = &replay->expects[playback->expect++];
        if (expect->tick == playback->tick &&
            !rp_expect_holds(expect, playback->world, replay->path, failure)) {
            return false;
        }
    }
    return true;
}
