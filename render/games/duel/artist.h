// What the parts of High Ground's artist share.
#ifndef REPRISE_RENDER_DUEL_ARTIST_H
#define REPRISE_RENDER_DUEL_ARTIST_H

#include <reprise/view.h>

#include "duel/duel.h"

#define GOLD 0xFFD060FFU
#define DANGER 0xF05848FFU
#define GUARD 0x80D8FFFFU
#define MIDDLE (DUEL_WIDTH / 2.0F)

static inline const rp_fighter *fighter_of(const rp_world *world, int player) {
    return RP_GET(world, rp_fighter, duel_player(world, player));
}

// ladder.c
void duel_draw_ladder(const rp_easel *easel);
void duel_draw_ending(const rp_easel *easel);

// warnings.c
void duel_draw_warnings(const rp_easel *easel);
void duel_draw_wind(const rp_easel *easel);

#endif
