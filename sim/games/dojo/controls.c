// From buttons to a fighter's controls, and what the dummy does in training.
#include "dojo.h"

#define SWINGING_RANGE RP_FIXED(220)

// Brack's moves each take one button; see moves/partner.json.
enum { POKE = DOJO_LP, SWING = DOJO_LP + 2, FLAME = DOJO_LP + 4 };

uint32_t dojo_stick(const rp_fighter *fighter, int forward, int down) {
    int right = forward * rp_facing(fighter);
    return (uint32_t)(right < 0) << DOJO_LEFT | (uint32_t)(right > 0) << DOJO_RIGHT |
           (uint32_t)(down < 0) << DOJO_UP | (uint32_t)(down > 0) << DOJO_DOWN;
}

void dojo_hold(rp_fighter *fighter, uint32_t held) {
    fighter->right = (int32_t)(held >> DOJO_RIGHT & 1U) - (int32_t)(held >> DOJO_LEFT & 1U);
    fighter->down = (int32_t)(held >> DOJO_DOWN & 1U) - (int32_t)(held >> DOJO_UP & 1U);
    fighter->buttons = held % (1U << DOJO_ATTACK_BUTTONS);
    fighter->jump_wish = fighter->down < 0;
    fighter->guards = fighter->right == -rp_facing(fighter);
}

// A slow blow comes every other beat, counted from the start of the try.
static uint32_t blow_of(const rp_world *world, int habit, bool near) {
    int32_t beat = RP_TUNING(world, dojo_tuning)->spar_ticks;
    bool due = rp_scene_ticks(world) % (2 * beat) == beat / 2;
    switch (habit) {
    case DOJO_SPARS:
        return (uint32_t)(rp_now(world) % beat == 0) << POKE;
    case DOJO_SWINGS:
        return (uint32_t)(due && near) << SWING;
    case DOJO_THROWS:
        return (uint32_t)due << FLAME;
    default:
        return 0;
    }
}

void dojo_follow_habit(rp_world *world, rp_fighter *dummy) {
    const dojo_trial *trial = dojo_current_trial(world);
    int habit = rp_option_value(world, DOJO_DUMMY);
    habit = habit == DOJO_STANDS && trial != NULL ? trial->dummy : habit;
    bool near = rp_abs(dojo_apart(world)) < SWINGING_RANGE;
    bool grabbed = dojo_is_grabbing(world, DOJO_FIGHTER(world, "player"));
    if (habit == DOJO_SWINGS) {
        dummy->right = near ? 0 : rp_facing(dummy);
    }
    dummy->down = habit == DOJO_CROUCHES;
    dummy->guards = habit == DOJO_BLOCKS && !grabbed;
    dummy->jump_wish = habit == DOJO_JUMPS;
    dummy->buttons = blow_of(world, habit, near);
}

void dojo_turn_page(rp_world *world) {
    dojo_state *state = RP_STATE(world, dojo_state);
    for (int player = 0; player < rp_players(world); player++) {
        state->page = (state->page + rp_pressed(world, player, DOJO_TURN)) % DOJO_PAGES;
    }
}

void dojo_stand_still(rp_world *world) {
    RP_EACH (actor, world, rp_fighter) {
        rp_fighter *fighter = RP_GET(world, rp_fighter, actor);
        fighter->right = fighter->down = fighter->jump_wish = 0;
        fighter->buttons = 0;
    }
    dojo_turn_page(world);
}
