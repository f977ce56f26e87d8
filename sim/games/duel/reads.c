// How the computer reads its rival: when it guards, parries, punishes and breaks a guard.
#include "computer.h"

#define SWORD_RANGE RP_FIXED(250)

// With less of its guard left than this, it would rather move.
enum { WORN_GUARD_TICKS = 90 };
enum { SLOW_STARTUP = 10, PARRY_LEAD_TICKS = 3 };

int32_t duel_opening(const sight *seen) {
    const rp_fighter *other = seen->other;
    if (seen->threat != NULL && other->phase == RP_RECOVERY) {
        const rp_attack_data *data = &seen->threat->data;
        return data->startup + data->active + data->recovery - other->frame;
    }
    return duel_is_dazed(other) ? other->stun : 0;
}

// Of the moves that reach within `ticks`, the one that does most to the rival or to their guard.
rp_name duel_hardest_move(const sight *seen, int32_t ticks, bool on_guard) {
    rp_name best = 0;
    int32_t most = 0;
    for (int i = 0; i < seen->moves->count; i++) {
        const rp_attack_data *data = &seen->moves->attacks[i].data;
        int32_t worth = on_guard ? data->strain : data->damage;
        if (worth > most && data->startup < ticks && data->hop == 0 && data->missile == 0 &&
            duel_would_reach(seen, data)) {
            best = seen->moves->attacks[i].name;
            most = worth;
        }
    }
    return best;
}

static bool can_guard(const sight *seen) {
    return !seen->self->airborne && seen->guard > WORN_GUARD_TICKS;
}

static bool would_hold(const sight *seen, rp_name move) {
    const rp_attack *attack =
        rp_find_attack(rp_fighter_info_of(seen->world, seen->other)->moves, move);
    return attack == NULL || attack->data.strain < seen->guard;
}

// Whether a slow move that it has come to expect is about to land.
bool duel_can_parry(const sight *seen, const duel_computer *mind) {
    if (seen->threat == NULL || seen->self->airborne || seen->other->phase == RP_RECOVERY) {
        return false;
    }
    const rp_attack_data *data = &seen->threat->data;
    rp_fixed reach = data->at.x + data->size.x / 2 + seen->moves->style.size.x / 2 +
                     PARRY_LEAD_TICKS * rp_per_tick(data->dash);
    return mind->expects && data->missile == 0 && data->startup >= SLOW_STARTUP &&
           seen->other->frame >= data->startup - 1 && rp_abs(seen->to_rival.x) < reach;
}

// What it does at once. Each thing is noticed in one tick, so each gets one throw of the dice.
void duel_react(const sight *seen, duel_computer *mind, bool sharp) {
    const rp_fighter *other = seen->other;
    bool noticed = other->frame == mind->reflex_ticks && !other->frozen;
    bool just_free = mind->plan == DUEL_GUARDS && seen->self->frame == 1;
    if (!sharp) {
        return;
    }
    if ((noticed || just_free) && duel_opening(seen) > 0) {
        rp_name move = duel_hardest_move(seen, duel_opening(seen), false);
        if (move != 0) {
            adopt(mind, DUEL_PUNISHES, move);
        }
    } else if (noticed && seen->threat != NULL && can_guard(seen) &&
               would_hold(seen, seen->threat->name) &&
               (rp_abs(seen->to_rival.x) < THROWING_RANGE || seen->threat->data.missile != 0)) {
        adopt(mind, DUEL_GUARDS, 0);
    }
}

// A rival who hides is met with the move that strains a guard most, and one who is near, and above
// all one who repeats a move, with a guard.
bool duel_read_rival(const sight *seen, duel_computer *mind, uint32_t luck) {
    int32_t dice = (int32_t)(luck % 100);
    rp_name move = 0;
    if (dice < mind->cunning && duel_opening(seen) > 0 &&
        seen->other->frame >= mind->reflex_ticks) {
        move = duel_hardest_move(seen, duel_opening(seen), false);
    } else if (dice < mind->cunning && seen->rival_guard_age >= mind->reflex_ticks) {
        move = duel_hardest_move(seen, INT32_MAX, true);
    }
    if (move != 0) {
        adopt(mind, DUEL_PUNISHES, move);
        return true;
    }
    bool wary = dice < mind->cunning * (1 + mind->repeats) / (1 + DUEL_MOST_REPEATS);
    if (wary && can_guard(seen) && (mind->repeats == 0 || would_hold(seen, mind->habit)) &&
        mind->plan != DUEL_GUARDS && seen->rival_guard_age == 0 && duel_opening(seen) == 0 &&
        seen->other->stance != RP_HURT && rp_abs(seen->to_rival.x) < SWORD_RANGE &&
        rp_abs(seen->to_rival.y) < 2 * STOREY) {
        adopt(mind, DUEL_GUARDS, 0);
        return true;
    }
    return false;
}

// A habit is learnt twice as fast as other moves make it fade.
void duel_watch_habits(const sight *seen, duel_computer *mind, uint32_t luck) {
    if (seen->threat != NULL && seen->other->frame == 1 && !seen->other->frozen) {
        bool again = seen->threat->name == mind->habit;
        if (again || mind->repeats > 0) {
            mind->repeats = rp_min(mind->repeats + (again ? 2 : -1), DUEL_MOST_REPEATS);
        } else {
            mind->habit = seen->threat->name;
        }
        mind->expects = again && (int32_t)(luck % 100) < mind->cunning * mind->repeats;
    }
}
