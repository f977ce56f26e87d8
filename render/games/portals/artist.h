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
#define SHADE 0x0C1410C8U

// In ticks, between the last two. It wraps, to keep a float's precision.
static inline float portals_clock(const rp_easel *easel) {
    return (float)(rp_now(easel->world) % 36000) + easel->blend;
}

static inline void portals_draw_glow(const rp_easel *easel, vec3s at, float scale, rp_color color) {
    rp_draw_billboard(easel, "glow", at, (rp_stamp){.scale = scale, .tint = color});
}

// Halls are pale, and a light that is added to the picture does not show against them.
static inline bool portals_is_pale(const rp_world *world) {
    return RP_LEVEL_DATA(world, portals_chamber)->face_count > 0;
}

// How much of a switch's timer is left, from 0 to 1.
static inline float portals_timer_share(const rp_world *world, const portals_switch *own) {
    return (float)own->left /
           (float)rp_max(
               portals_by_skill(world, RP_TUNING(world, portals_tuning)->patience, own->linger), 1);
}

// The texture of a room's floors, and the look of its plaster walls.
const char *portals_flooring(const rp_world *world, const portals_room *room);
rp_instance portals_paper(const rp_world *world, const portals_room *room);

// What sticks into one portal also sticks out of the other.
void portals_draw_part(const rp_easel *easel, rp_instance part);

rp_pose3 portals_carried(const portals_pair *pair, int entry, rp_pose3 pose);
void portals_draw_building(const rp_easel *easel);
void portals_draw_halls(const rp_easel *easel);
void portals_draw_machines(const rp_easel *easel);
void portals_draw_apparatus(const rp_easel *easel);
void portals_decorate_ending(rp_view *view, const rp_world *world);
rp_pose3 portals_ending_camera(const rp_easel *easel);
void portals_draw_ending(const rp_easel *easel);
void portals_draw_clipboard(const rp_easel *easel);
void portals_draw_notes(const rp_easel *easel);
void portals_draw_report(const rp_easel *easel);
void portals_draw_hud(const rp_easel *easel);
void portals_draw_overlay(const rp_easel *easel);

#endif
