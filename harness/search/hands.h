// Made-up inputs that resemble a player's: few buttons at once, each held for a while, and a
// liking for what has worked.
#ifndef REPRISE_SEARCH_HANDS_H
#define REPRISE_SEARCH_HANDS_H

#include "script.h"

enum { RP_HABITS = 32 };

typedef struct rp_hands {
    const rp_setup *setup;
    uint32_t *random;
    rp_input habits[RP_HABITS]; // inputs that lately raised the measure
} rp_hands;

rp_hold rp_hands_next(rp_hands *hands, const rp_frame *before);
void rp_hands_reward(rp_hands *hands, const rp_frame *frame);
uint32_t rp_hands_any_button(rp_hands *hands); // its bit

// A number from 1 to `most`, with each doubling about as likely as the last.
int32_t rp_any_scale(uint32_t *random, int32_t most);

#endif
