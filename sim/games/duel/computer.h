// What the computer's two halves share.
#ifndef REPRISE_GAMES_DUEL_COMPUTER_H
#define REPRISE_GAMES_DUEL_COMPUTER_H

#include "duel.h"

#define STOREY RP_FIXED(90)
#define THROWING_RANGE RP_FIXED(330)

typedef struct sight {
    const rp_world *world;
    const rp_fighter *self;
    const rp_move_list *moves;
    rp_vec2 at, to_rival;
    rp_box rival;
    const rp_fighter *other;
    const rp_attack *threat; // the rival's move under way, or NULL
    int32_t guard, rival_guard_age;
} sight;

static inline void adopt(duel_computer *mind, int32_t plan, rp_name move) {
    mind->plan = plan;
    mind->move = move;
    mind->plan_age = 0;
}

// computer.c
bool duel_would_reach(const sight *seen, const rp_attack_data *data);

// reads.c
void duel_watch_habits(const sight *seen, duel_computer *mind, uint32_t luck);
bool duel_can_parry(const sight *seen, const duel_computer *mind);
void duel_react(const sight *seen, duel_computer *mind, bool sharp);
bool duel_read_rival(const sight *seen, duel_computer *mind, uint32_t luck);

#endif
