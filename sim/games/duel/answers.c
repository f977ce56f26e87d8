// What the computer does about a move that it has learnt: it parries it on time, closes in on a
// thrower, and strikes into every opening with no delay.
#include "computer.h"

enum { LEAD_TICKS = 3, FALL_TICKS = 10 };

// Whether a box that moves so fast toward it will touch it within the lead.
static bool is_about_to_land(const sight *seen, rp_box hit, rp_fixed speed) {
    rp_box body = rp_hurt_box(seen->world, duel_player(seen->world, seen->player));
    // It may be walking into the blow.
    rp_fixed closing = rp_per_tick(rp_abs(speed) + seen->moves->style.walk) * LEAD_TICKS;
    return rp_abs(hit.centre.x - body.centre.x) < hit.half.x + body.half.x + closing &&
           rp_abs(hit.centre.y - body.centre.y) < hit.half.y + body.half.y;
}

static bool missile_comes(const sight *seen) {
    RP_EACH (actor, seen->world, rp_missile) {
        const rp_missile *missile = RP_GET(seen->world, rp_missile, actor);
        rp_box hit;
        if (missile->owner == seen->self->rival && rp_hit_box(seen->world, actor, &hit) != NULL &&
            is_about_to_land(seen, hit, missile->speed)) {
            return true;
        }
    }
    return false;
}

static bool blow_comes(const sight *seen) {
    const rp_fighter *other = seen->other;
    if (seen->threat == NULL || other->phase == RP_RECOVERY ||
        other->frame <= seen->threat->data.startup - LEAD_TICKS) {
        return false;
    }
    const rp_attack_data *data = &seen->threat->data;
    rp_vec2 feet = rp_vec2_add(seen->at, seen->to_rival);
    rp_fixed drop = rp_per_tick(rp_max(other->velocity.y, 0)) * LEAD_TICKS;
    rp_box hit = {{feet.x + rp_facing(other) * data->at.x, feet.y + data->at.y + drop},
                  {data->size.x / 2, data->size.y / 2}};
    return is_about_to_land(seen, hit, other->velocity.x);
}

// A guard that can neither parry nor hold is worse than a leap.
static int32_t defence(const sight *seen, const rp_attack *learnt) {
    const duel_state *state = RP_STATE(seen->world, duel_state);
    bool parries =
        seen->self->guards ? state->parry[seen->player] > 0 : state->parry_wait[seen->player] == 0;
    return parries || learnt->data.strain < seen->guard ? DUEL_GUARDS : DUEL_LEAPS;
}

// One who comes down from a rising blow cannot make it again until they land.
static int32_t opening_for(const sight *seen, const rp_attack *learnt) {
    bool spent = learnt->data.hop > 0 && seen->other->hopped && seen->other->velocity.y > 0;
    return rp_max(duel_opening(seen), spent ? FALL_TICKS : 0);
}

bool duel_answer(const sight *seen, duel_computer *mind) {
    const rp_attack *learnt = rp_find_attack(rp_fighter_info_of(seen->world, seen->other)->moves,
                                             duel_learnt_move(seen->world, 1 - seen->player));
    if (learnt == NULL) {
        return false;
    }
    if (!seen->self->airborne && (missile_comes(seen) || blow_comes(seen))) {
        adopt(mind, defence(seen, learnt), 0);
        mind->plan_age = 1;
        return true;
    }
    bool entering = (mind->plan == DUEL_PUNISHES || mind->plan == DUEL_STRIKES) &&
                    mind->plan_age < RP_MAX_STEPS;
    rp_name move = entering ? 0 : duel_hardest_move(seen, opening_for(seen, learnt), false);
    if (move != 0) {
        adopt(mind, DUEL_PUNISHES, move);
    } else if (mind->plan == DUEL_GUARDS || mind->plan == DUEL_RETREATS ||
               (mind->plan == DUEL_WAITS && learnt->data.missile != 0)) {
        // Its thinking time runs on, so it still comes to blows of its own.
        mind->plan = DUEL_CHASES;
    }
    return move != 0;
}
