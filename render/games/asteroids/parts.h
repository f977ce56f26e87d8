// What the files of Driftrock's artist share.
#ifndef REPRISE_RENDER_ASTEROIDS_PARTS_H
#define REPRISE_RENDER_ASTEROIDS_PARTS_H

#include <asteroids/asteroids.h>
#include <reprise/view.h>

#define MINT 0x78FFD2FFU
#define PINK 0xFF70D0FFU
#define ICE 0xA8E4FFFFU
#define AMBER 0xFFB060FFU
#define RED 0xFF5A50FFU

static inline rp_color asteroids_player_color(int player) {
    static const rp_color colors[RP_MAX_PLAYERS] = {MINT, 0xFFD850FFU, 0x80CCFFFFU, 0xFF9878FFU};
    return colors[player];
}

// `full` is from 0 to 1.
static inline void asteroids_draw_gauge(rp_canvas *canvas, rp_rect box, float full,
                                        rp_color color) {
    rp_draw_rect(canvas, (rp_rect){box.x - 2, box.y - 2, box.width + 4, box.height + 4},
                 0x0A0618C0U);
    rp_draw_rect(canvas, box, rp_faded(color, 0.2F));
    rp_draw_rect(canvas, (rp_rect){box.x, box.y, box.width * full, box.height}, color);
}

// The share of a gun's charge that is left.
static inline float asteroids_charge_left(const rp_world *world, const asteroids_ship *ship) {
    int32_t full = rp_max(RP_TUNING(world, asteroids_tuning)->charge, rp_max(ship->drained, 1));
    return 1 - (float)ship->drained / (float)full;
}

static inline float asteroids_strength_left(const asteroids_target *target) {
    return 1 - (float)rp_min(target->damage, target->armour) / (float)(target->armour + 1);
}

// signs.c
void asteroids_draw_warnings(const rp_easel *easel);
void asteroids_draw_marks(const rp_easel *easel);
void asteroids_draw_overlay(const rp_easel *easel);

#endif
