// The passes of the fighters' tick.
#ifndef REPRISE_COMBO_PARTS_H
#define REPRISE_COMBO_PARTS_H

#include <reprise/event.h>
#include <reprise/fighter.h>

// footwork.c
void rp_choose_footwork(rp_world *world, rp_actor actor, const rp_style *style);
void rp_move_fighters(rp_world *world);

// strikes.c
void rp_throw_missile(rp_world *world, rp_actor actor, const rp_attack *attack);
void rp_resolve_strikes(rp_world *world);

static inline const rp_style *rp_style_of(const rp_world *world, const rp_fighter *fighter) {
    return &rp_fighter_info_of(world, fighter)->moves->style;
}

#endif
