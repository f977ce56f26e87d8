#ifndef CANYON_ARTIST_H
#define CANYON_ARTIST_H

#include <canyon/canyon.h>
#include <reprise/scene.h>

#define CREAM 0xFFF4DCFFU
#define CYAN 0x70E8FFFFU
#define GOLD 0xFFD850FFU
#define GREEN 0x70FFA0FFU
#define RED 0xFF5040FFU
#define PINK 0xFF50C8FFU

// The plain gun's is a gem's.
static inline rp_color canyon_weapon_colour(int weapon) {
    static const rp_color colours[] = {GREEN, GOLD, 0xFF7040FFU, 0xC090FFFFU};
    return colours[weapon];
}

void canyon_draw_marks(const rp_easel *easel);
void canyon_draw_hud(const rp_easel *easel);
void canyon_draw_overlay(const rp_easel *easel);

#endif
