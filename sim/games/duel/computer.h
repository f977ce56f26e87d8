// What the computer's parts share.
#ifndef REPRISE_GAMES_DUEL_COMPUTER_H
#define REPRISE_GAMES_DUEL_COMPUTER_H

#include "duel.h"

#define LOOK_AHEAD RP_FIXED(50)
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
    int player;
    bool plain;
} sight;

static inline uint32_t stick(int right, int down) {
    return (uint32_t)(right < 0) << DUEL_LEFT | (uint32_t)(right > 0) << DUEL_RIGHT |
           (uint32_t)(down < 0) << DUEL_UP | (uint32_t)(down > 0) << DUEL_DOWN;
}

static inline void adopt(duel_computer *mind, int32_t plan, rp_name move) {
    mind->plan = plan;
    mind->move = move;
    mind->plan_age = 0;
}

// computer.c
bool duel_would_reach(const sight *seen, const rp_attack_data *data);

// answers.c. Whether it has chosen a plan against a move that it has learnt.
bool duel_answer(const sight *seen, duel_computer *mind);

// stage_sense.c. Whether the stage matters more than the rival; if so, `held` is what to hold.
bool duel_mind_stage(const sight *seen, duel_computer *mind, uint32_t *held);
bool duel_is_cornered(const sight *seen);

// reads.c. An opening is the ticks for which the rival can do nothing.
int32_t duel_opening(const sight *seen);
rp_name duel_hardest_move(const sight *seen, int32_t ticks, bool on_guard);
void duel_watch_habits(const sight *seen, duel_computer *mind, uint32_t luck);
bool duel_can_parry(const sight *seen, const duel_computer *mind);
void duel_react(const sight *seen, duel_computer *mind, bool sharp);
bool duel_read_rival(const sight *seen, duel_computer *mind, uint32_t luck);

#endif
