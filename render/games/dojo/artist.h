// The parts of the visualizer, and what they share.
#ifndef REPRISE_RENDER_DOJO_ARTIST_H
#define REPRISE_RENDER_DOJO_ARTIST_H

#include <reprise/view.h>

#include "dojo/dojo.h"

#define DOJO_PAPER 0xFFF4E0FFU
#define DOJO_GOLD 0xFFD060FFU
#define DOJO_DIM 0xB0A8B8FFU
#define DOJO_GOOD 0x70E890FFU
#define DOJO_BAD 0xFF8070FFU

static inline const rp_move_list *dojo_moves(const rp_world *world) {
    return rp_fighter_info_of(world, DOJO_FIGHTER(world, "player"))->moves;
}

static inline void dojo_draw_panel(const rp_easel *easel, rp_rect box) {
    rp_draw_sprite_panel(easel, "panel", box, 4);
}

// inputs.c
void dojo_draw_buffer(const rp_easel *easel);
void dojo_draw_pad(const rp_easel *easel);
// Draws a move's input from `at` rightward.
void dojo_draw_command(const rp_easel *easel, const rp_attack *attack, rp_point at);

// timeline.c
void dojo_draw_timeline(const rp_easel *easel);

#endif
