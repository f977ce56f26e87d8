#include "leg.h"

void rp_beats_add(rp_beats *beats, const rp_beat *items, size_t count) {
    for (size_t i = 0; i < count; i++) {
        *RP_APPEND(beats->items, beats->count) = items[i];
    }
}

static bool accepts(const rp_leg *leg) {
    return leg->accepts == NULL || leg->accepts(leg->context, leg->play->world);
}

static bool is_at_milestone(const rp_leg *leg, const rp_core *core) {
    if (leg->any_clearing) {
        return core->status == RP_WON || core->level != leg->first_level;
    }
    return core->cleared >= leg->cleared && core->status == (int32_t)leg->status;
}

static rp_outcome step(rp_leg *leg, const rp_frame *frame, rp_losses *losses) {
    const rp_world *world = leg->play->world;
    const rp_core *core = RP_CORE(world);
    rp_breach breach;
    leg->budget->ticks++;
    if (leg->watch != NULL) {
        leg->watch->pulse++;
        leg->watch->tick = leg->play->tick + 1;
    }
    rp_play_step(leg->play, frame);
    if (rp_world_fault(world)->cause != NULL) {
        return RP_FAULTED;
    }
    bool failed = rp_progress_of(world).failed;
    losses->count += failed && !losses->failed;
    losses->failed = failed;
    if (losses->count > leg->most_losses || (leg->audits && !rp_world_audit(world, &breach))) {
        return RP_DEAD_END;
    }
    if (leg->ends_at_milestone && is_at_milestone(leg, core)) {
        return accepts(leg) ? RP_ARRIVED : RP_DEAD_END;
    }
    return core->status == RP_PLAYING || core->status == (int32_t)leg->status ? RP_GOING
                                                                              : RP_DEAD_END;
}

rp_outcome rp_leg_play(rp_leg *leg, const rp_beat *beats, size_t count, rp_losses *losses,
                       size_t *played) {
    rp_outcome outcome = RP_GOING;
    for (*played = 0; outcome == RP_GOING && *played < count; ++*played) {
        outcome = step(leg, &beats[*played].frame, losses);
        if (outcome == RP_GOING && !leg->ends_at_milestone && beats[*played].origin == leg->until &&
            accepts(leg)) {
            outcome = RP_ARRIVED;
        }
    }
    return outcome;
}

rp_outcome rp_leg_replay(rp_leg *leg, rp_beats *way, rp_losses *losses) {
    rp_play_restore(leg->play, &leg->start);
    *losses = leg->start_losses;
    return rp_leg_play(leg, way->items, way->count, losses, &way->count);
}

void rp_leg_add_old(const rp_leg *leg, int32_t from, int32_t until, rp_beats *beats) {
    for (int32_t tick = from; tick < until; tick++) {
        *RP_APPEND(beats->items, beats->count) = (rp_beat){leg->frames[tick], tick + 1};
    }
}
