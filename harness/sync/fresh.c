// Hands snapshots to fresh processes, which have none of the state that this one has gathered.
//
// Such a process reads a stretch and a snapshot. It plays the stretch, and writes a digest for each
// tick and then its last snapshot.
#include <reprise/process.h>
#include <stdio.h>
#include <string.h>

#include "sync.h"

enum { MOST_HANDOVERS = 4, TICKS_A_HANDOVER = 1800, LONGEST_STRETCH = 216000 };

typedef struct stretch {
    int32_t from, until;
} stretch;

typedef struct handover {
    stretch ticks;
    rp_buffer snapshot, answer;
} handover;

int rp_resume(const rp_invocation *call) {
    rp_error error;
    rp_replay *replay = rp_replay_load(&call->library, rp_plain_word(&call->arguments, 0), &error);
    if (replay == NULL) {
        return rp_refuse(&error);
    }
    rp_play *play = rp_play_bare(replay->content, &replay->setup);
    const rp_world *world = play->world;
    rp_buffer in = {0};
    rp_buffer snapshot = {0};
    stretch ticks = {0};
    rp_read_input(&in);
    memcpy(&ticks, rp_buffer_text(&in), in.size >= sizeof ticks ? sizeof ticks : 0);
    bool ok = (in.size >= sizeof ticks && ticks.from >= 0 && ticks.until <= replay->ticks &&
               rp_play_resume(play, ticks.from, in.data + sizeof ticks, in.size - sizeof ticks)) ||
              rp_fail(&error, (rp_place){replay->path, 0},
                      "--resume was given no snapshot of this replay");
    while (ok && play->tick < ticks.until) {
        rp_sync_step(play, replay);
        uint64_t digest = rp_sync_digest(world);
        (void)fwrite(&digest, sizeof digest, 1, stdout);
    }
    if (ok) {
        rp_sync_save(world, &snapshot);
        rp_print(&snapshot);
    }
    rp_buffer_free(&snapshot);
    rp_buffer_free(&in);
    rp_play_free(play);
    rp_replay_free(replay);
    return ok ? RP_EXIT_OK : rp_refuse(&error);
}

static size_t digests_size(stretch ticks) {
    return (size_t)(ticks.until - ticks.from) * sizeof(uint64_t);
}

static bool ask(rp_case *entry, const char *assets, handover *other) {
    rp_buffer question = {0};
    rp_buffer_append(&question, &other->ticks, sizeof other->ticks);
    rp_buffer_append(&question, other->snapshot.data, other->snapshot.size);
    rp_buffer_free(&other->answer);
    rp_error error;
    bool ok = rp_run_self(assets != NULL ? RP_LIST("synctest", "--resume", "--assets", assets, "--",
                                                   entry->replay)
                                         : RP_LIST("synctest", "--resume", "--", entry->replay),
                          &question, &other->answer, &error) &&
              (other->answer.size > digests_size(other->ticks) ||
               rp_fail(&error, (rp_place){0}, "the process ended early"));
    if (!ok) {
        rp_fail(&error, (rp_place){entry->replay, 0}, "in a fresh process from tick %d: %s",
                (int)other->ticks.from, error.text);
        rp_case_fail(entry, RP_EXIT_FAILED, &error);
    }
    rp_buffer_free(&question);
    return ok;
}

static bool agrees(const handover *other, int32_t tick, uint64_t digest) {
    return tick <= other->ticks.from || tick > other->ticks.until ||
           memcmp(other->answer.data + digests_size((stretch){other->ticks.from, tick - 1}),
                  &digest, sizeof digest) == 0;
}

static void explain(rp_case *entry, const rp_playback *playback, const char *assets,
                    handover *other) {
    other->ticks.until = playback->tick;
    if (ask(entry, assets, other)) {
        size_t skipped = digests_size(other->ticks);
        rp_buffer actual = {other->answer.data + skipped, other->answer.size - skipped};
        rp_buffer expected = {0};
        rp_sync_save(playback->world, &expected);
        rp_sync_fail(entry, playback->replay,
                     (rp_parting){"in a fresh process that starts from", other->ticks.from,
                                  playback->tick, &expected, &actual});
        rp_buffer_free(&expected);
    }
}

void rp_check_fresh_processes(rp_case *entry, const rp_replay *replay, const char *assets) {
    handover others[MOST_HANDOVERS] = {0};
    int planned = rp_min(1 + replay->ticks / TICKS_A_HANDOVER, MOST_HANDOVERS);
    int made = 0;
    rp_playback playback = rp_playback_start(replay);
    bool same = true;
    do {
        uint64_t digest = rp_sync_digest(playback.world);
        for (int i = 0; same && i < made; i++) {
            same = agrees(&others[i], playback.tick, digest);
            if (!same) {
                explain(entry, &playback, assets, &others[i]);
            }
        }
        if (same && made < planned && playback.tick == replay->ticks * (made + 1) / (planned + 1)) {
            handover *other = &others[made++];
            other->ticks =
                (stretch){playback.tick, rp_min(playback.tick + LONGEST_STRETCH, replay->ticks)};
            rp_sync_save(playback.world, &other->snapshot);
            same = ask(entry, assets, other);
        }
    } while (same && rp_playback_step(&playback));
    for (int i = 0; i < made; i++) {
        rp_buffer_free(&others[i].snapshot);
        rp_buffer_free(&others[i].answer);
    }
    rp_playback_stop(&playback);
}
