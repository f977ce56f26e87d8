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
#define DOJO_SHOWING 0x90D0FFFFU

// Just dark enough to read on, so that the hall and the fighters show through.
static inline void dojo_draw_shade(const rp_easel *easel, rp_rect box) {
    rp_draw_rect(easel->canvas, box, 0x100C1878U);
}

// advice.c
void dojo_draw_advice(const rp_easel *easel);

// bout.c
bool dojo_is_in_bout(const rp_world *world);
void dojo_draw_bout(const rp_easel *easel);
void dojo_draw_ending(const rp_easel *easel);

// move_list.c
void dojo_draw_move_list(const rp_easel *easel);

// inputs.c
void dojo_draw_buffer(const rp_easel *easel);
void dojo_draw_pad(const rp_easel *easel);
// These draw from `at` rightward, and return their width. A key with no name is not drawn.
float dojo_draw_command(const rp_easel *easel, const rp_attack *attack, rp_point at);
float dojo_draw_key(const rp_easel *easel, const char *name, rp_point at);
void dojo_draw_keys_for(const rp_easel *easel, const rp_attack *attack, rp_point at);
// The name of the key or pad button that gives a button of this edition, or NULL.
const char *dojo_key_of(const rp_easel *easel, int button);
// The end of a move's input, such as "LP+MP".
const char *dojo_buttons_of(const rp_attack *attack);

// timeline.c
void dojo_draw_timeline(const rp_easel *easel);

#endif
