// Playing a replay through, with every check that applies.
#include "replay/compare.h"

static void check_expects(rp_playback *playback, rp_verdict *verdict) {
    rp_error failure;
    while (!rp_playback_check(playback, &failure)) {
        rp_strings_add(&verdict->failures, failure.text);
    }
}

static void check_fault(const rp_playback *playback, int32_t first_tick, rp_verdict *verdict) {
    const rp_fault *fault = rp_world_fault(playback->world);
    if (fault->cause != NULL) {
        const rp_span *span = rp_replay_span(playback->replay, fault->tick - first_tick);
        rp_note(&verdict->failures,
                (rp_place){playback->replay->path, span != NULL ? span->line : 1},
                "at tick %d %s%s%s", (int)(fault->tick - first_tick), fault->cause,
                *fault->subject != '\0' ? ": " : "", fault->subject);
    }
}

static bool check_invariants(const rp_playback *playback, rp_verdict *verdict) {
    rp_breach breach;
    if (rp_world_audit(playback->world, &breach)) {
        return true;
    }
    const rp_span *span = rp_replay_span(playback->replay, playback->tick);
    rp_place place = {playback->replay->path, span != NULL ? span->line : 1};
    if (span != NULL) {
        rp_note(&verdict->failures, place, "at tick %d %s", (int)playback->tick, breach.words.text);
    } else {
        // A level may set up what play could not reach, and the rules are not to blame for that.
        rp_note(&verdict->warnings, place,
                "warning: as the level starts, %s; invariants are not checked", breach.words.text);
    }
    return false;
}

void rp_check_replay(const rp_replay *replay, rp_check_options options, rp_verdict *verdict) {
    rp_playback playback = rp_playback_start(replay);
    const rp_world *world = playback.world;
    int32_t first_tick = rp_now(world);
    rp_comparer comparer = {options.golden, replay, .verdict = verdict};
    rp_golden_writer *writer =
        options.new_golden != NULL ? rp_golden_start(world, options.new_golden) : NULL;
    size_t earlier_failures = verdict->failures.count;
    verdict->first_bad_tick = -1;
    verdict->failed_at = -1;
    for (bool auditing = options.golden == NULL;;) {
        auditing = auditing && check_invariants(&playback, verdict);
        if (options.golden != NULL) {
            rp_compare_tick(&comparer, &playback);
        }
        check_expects(&playback, verdict);
        if (verdict->failed_at < 0 &&
            (verdict->failures.count > earlier_failures || rp_world_fault(world)->cause != NULL)) {
            verdict->failed_at = playback.tick;
        }
        if (!rp_playback_step(&playback)) {
            break;
        }
        if (writer != NULL) {
            rp_golden_add(writer, world, options.new_golden);
        }
    }
    verdict->ticks = playback.tick;
    verdict->status = (rp_status)world->core->status;
    verdict->hash = rp_world_hash(world);
    check_fault(&playback, first_tick, verdict);
    if (options.golden != NULL) {
        rp_compare_finish(&comparer, options.allow_unfinished);
    }
    if (writer != NULL) {
        rp_golden_finish(writer, world, options.new_golden);
    }
    rp_playback_stop(&playback);
}

void rp_verdict_free(rp_verdict *verdict) {
    rp_strings_free(&verdict->failures);
    rp_strings_free(&verdict->details);
    rp_strings_free(&verdict->warnings);
}

const char *rp_status_name(rp_status status) {
    static const char *const names[] = {"playing", "won", "lost"};
    return names[(unsigned)status <= RP_LOST ? status : RP_PLAYING];
}
