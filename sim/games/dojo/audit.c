// What must always hold, and how near the end of a level is.
#include "dojo.h"

// Whether the room has a wall too high to jump on one side, which is -1 or 1. It is the level that
// keeps the fighters in, and one with no walls lets them walk off its floor.
static bool has_wall(const rp_world *world, int side) {
    RP_EACH (platform, world, rp_platform) {
        rp_box box = rp_platform_box(world, platform);
        if (!RP_GET(world, rp_platform, platform)->thin && rp_sign(box.centre.x) == side &&
            rp_abs(box.centre.x) <= RP_FIXED(DOJO_WIDTH) &&
            box.centre.y - box.half.y <= -RP_FIXED(DOJO_HEIGHT)) {
            return true;
        }
    }
    return false;
}

void dojo_audit(const rp_world *world, rp_audit *audit) {
    const dojo_state *state = RP_STATE(world, dojo_state);
    const dojo_trial *trial = dojo_current_trial(world);
    rp_audit_fighters(world, audit);
    RP_EACH (fighter, world, rp_fighter) {
        rp_vec2 feet = rp_position(world, fighter);
        bool inside = rp_abs(feet.x) <= RP_FIXED(DOJO_WIDTH) && feet.y <= 0;
        rp_require(audit, inside || !has_wall(world, -1) || !has_wall(world, 1), fighter,
                   "is outside the room");
    }
    rp_require(audit,
               state->trial < RP_COUNT(world, dojo_trial) +
                                  (trial == NULL && RP_COUNT(world, dojo_bout) > 0) ||
                   state->trial == 0,
               RP_NO_ACTOR, "more trials are done than the level has");
    rp_require(audit, state->progress <= (trial != NULL ? dojo_step_count(trial) : 0), RP_NO_ACTOR,
               "more steps are done than the trial has");
}

rp_progress dojo_progress(const rp_world *world) {
    const dojo_state *state = RP_STATE(world, dojo_state);
    const rp_fighter *student = DOJO_FIGHTER(world, "player");
    const rp_fighter *dummy = DOJO_FIGHTER(world, "dummy");
    if (dojo_current_trial(world) == NULL && RP_COUNT(world, dojo_bout) > 0) {
        // Each point of a bout's lead counts, from one rung above the last trial.
        int32_t lead = dojo_full_health(world, 1) - dummy->health + student->health / 4;
        return (rp_progress){(state->trial + 1) * (DOJO_STEPS + 1) + rp_max(lead, 0),
                             student->move};
    }
    return (rp_progress){state->trial * (DOJO_STEPS + 1) + state->progress,
                         student->move + (uint32_t)dummy->combo};
}
