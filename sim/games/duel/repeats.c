// A move weakens as it is repeated, and the computer learns it. It also reads one who swings
// wildly.
#include "duel.h"

int duel_recent_uses(const rp_world *world, int player, rp_name move) {
    const rp_name *recent = RP_STATE(world, duel_state)->recent;
    int uses = 0;
    for (int i = 0; i < DUEL_RECENT; i++) {
        uses += recent[player * DUEL_RECENT + i] == move;
    }
    return uses;
}

bool duel_is_wild(const rp_world *world, int player) {
    int32_t allowed = RP_TUNING(world, duel_tuning)->wild_misses;
    return allowed > 0 && RP_STATE(world, duel_state)->misses[player] > allowed;
}

rp_name duel_learnt_move(const rp_world *world, int player) {
    int32_t needed = RP_TUNING(world, duel_tuning)->learnt_uses;
    int newest = player * DUEL_RECENT;
    rp_name move = RP_STATE(world, duel_state)->recent[newest];
    bool repeated = needed > 0 && duel_recent_uses(world, player, move) >= needed;
    return repeated || duel_is_wild(world, player) ? move : 0;
}

static void note_move(rp_world *world, int player, rp_fighter *fighter) {
    const duel_tuning *tuning = RP_TUNING(world, duel_tuning);
    rp_name *recent = RP_STATE(world, duel_state)->recent;
    rp_fixed strength =
        RP_ONE - tuning->repeat_loss * duel_recent_uses(world, player, fighter->move);
    if (rp_option_value(world, DUEL_SKILL) == duel_skill_easy &&
        RP_HAS(world, duel_computer, duel_player(world, player))) {
        strength -= rp_mul_div(strength, tuning->easy_weakness, RP_ONE);
    }
    fighter->weakness = RP_ONE - strength;
    int newest = player * DUEL_RECENT;
    for (int i = newest + DUEL_RECENT - 1; i > newest; i--) {
        recent[i] = recent[i - 1];
    }
    recent[newest] = fighter->move;
}

void duel_note_moves(rp_world *world) {
    for (int player = 0; player < 2; player++) {
        rp_fighter *fighter = duel_fighter(world, player);
        int32_t *misses = &RP_STATE(world, duel_state)->misses[player];
        if (fighter->move != 0 && fighter->frame == 1 && !fighter->frozen) {
            note_move(world, player, fighter);
            *misses = rp_min(*misses + 1, DUEL_MOST_MISSES);
        }
        if (duel_fighter(world, 1 - player)->struck_by != 0) {
            *misses = 0;
        }
    }
}
