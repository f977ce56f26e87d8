#ifndef PORTALS_ARTIST_H
#define PORTALS_ARTIST_H

#include <portals/portals.h>
#include <reprise/scene.h>

#define BLUE 0x38A8FFFFU
#define ORANGE 0xFF8C20FFU
#define GREEN 0x58FF70FFU
#define RED 0xFF3828FFU
#define AMBER 0xFFD060FFU
#define CREAM 0xFFF4DCFFU

// In ticks, between the last two. It wraps, to keep a float's precision.
static inline float portals_clock(const rp_easel *easel) {
    return (float)(rp_now(easel->world) % 36000) + easel->blend;
}

rp_pose3 portals_carried(const portals_pair *pair, int entry, rp_pose3 pose);
void portals_draw_building(const rp_easel *easel);
void portals_draw_apparatus(const rp_easel *easel);
void portals_decorate_ending(rp_view *view, const rp_world *world);
rp_pose3 portals_ending_camera(const rp_easel *easel);
void portals_draw_ending(const rp_easel *easel);
void portals_draw_hud(const rp_easel *easel);
void portals_draw_overlay(const rp_easel *easel);

#endif
