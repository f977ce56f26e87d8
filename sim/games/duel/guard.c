// The guard: it wears out, it breaks, and for its first moments it parries.
#include "duel.h"

// Each raising starts the wait anew, so that tapping down over and over never parries.
void duel_raise_guard(rp_world *world, int player, bool raised) {
    const duel_tuning *tuning = RP_TUNING(world, duel_tuning);
    duel_state *state = RP_STATE(world, duel_state);
    rp_fighter *fighter = duel_fighter(world, player);
    if (raised && !fighter->guards) {
        state->parry[player] = state->parry_wait[player] == 0 ? tuning->parry_ticks : 0;
        state->parry_wait[player] = tuning->parry_cooldown;
    }
    fighter->guards = raised;
}

static void daze(rp_fighter *fighter, int32_t ticks) {
    rp_take_stance(fighter, RP_HURT);
    fighter->frame = 1;
    fighter->stun = ticks;
    fighter->combo = fighter->combo_damage = 0;
}

static void announce(rp_world *world, int player, const char *name) {
    rp_vec2 at = rp_hurt_box(world, duel_player(world, player)).centre;
    rp_sound(world, name, at);
    rp_effect(world, name, at, 0U - RP_QUARTER_TURN);
}

static void parry(rp_world *world, int player, const rp_attack *attack) {
    rp_fighter *fighter = duel_fighter(world, player);
    rp_fighter *rival = duel_fighter(world, 1 - player);
    fighter->stun = 0;
    fighter->velocity.x = 0;
    if (attack->data.missile == 0 && rival->stance == RP_ATTACKING) {
        daze(rival, RP_TUNING(world, duel_tuning)->parried_ticks);
        rival->velocity.x = 0;
    }
    announce(world, player, "parry");
}

static void wear_guard(rp_world *world, int player) {
    const duel_tuning *tuning = RP_TUNING(world, duel_tuning);
    duel_state *state = RP_STATE(world, duel_state);
    rp_fighter *fighter = duel_fighter(world, player);
    const rp_attack *blocked = rp_find_attack(
        rp_fighter_info_of(world, duel_fighter(world, 1 - player))->moves, fighter->blocked);
    int32_t *guard = &state->guard[player];
    bool held = rp_is_guarding(fighter);
    if (blocked != NULL && state->parry[player] > 0) {
        parry(world, player, blocked);
    } else if (blocked != NULL) {
        *guard -= blocked->data.strain;
        // The full push would leave the attacker out of reach of an answer.
        fighter->velocity.x /= 2;
    } else if (!fighter->frozen) {
        *guard = rp_min(*guard + (held ? -1 : 1), tuning->guard_ticks);
    }
    if (*guard <= 0) {
        *guard = tuning->guard_ticks / 2;
        daze(fighter, tuning->broken_ticks);
        announce(world, player, "guard_break");
    }
    state->guard_age[player] = held ? state->guard_age[player] + 1 : 0;
    state->parry[player] -= state->parry[player] > 0;
    state->parry_wait[player] -= state->parry_wait[player] > 0;
}

void duel_wear_guards(rp_world *world) {
    wear_guard(world, 0);
    wear_guard(world, 1);
}

void duel_renew_guards(rp_world *world) {
    duel_state *state = RP_STATE(world, duel_state);
    for (int player = 0; player < 2; player++) {
        state->guard[player] = RP_TUNING(world, duel_tuning)->guard_ticks;
        state->guard_age[player] = state->parry[player] = state->parry_wait[player] = 0;
    }
}
