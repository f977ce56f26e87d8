#ifndef REPRISE_TANKS_ARTIST_H
#define REPRISE_TANKS_ARTIST_H

#include <reprise/scene.h>
#include <tanks/tanks.h>

#define TANKS_CREAM 0xFFF4D8FFU
#define TANKS_GOLD 0xFFD048FFU
#define TANKS_RED 0xFF5040FFU
#define TANKS_GREEN 0x70F090FFU

// A point of the ground or the water, raised by `lift`.
static inline vec3s tanks_surface(const rp_world *world, float x, float y, float lift) {
    rp_fixed ground =
        tanks_ground(world, (rp_vec2){(rp_fixed)(x * RP_ONE), (rp_fixed)(y * RP_ONE)});
    return (vec3s){{x, y, rp_to_float(rp_max(ground, RP_STATE(world, tanks_state)->water)) + lift}};
}

// Whether the player can drive and shoot.
static inline bool tanks_is_fighting(const rp_world *world) {
    return rp_in_scene(world, "battle") || rp_in_scene(world, "briefing");
}

// machines.c
float tanks_aim_ahead(const rp_easel *easel); // radians that the hand has turned since the tick
void tanks_draw_machines(const rp_easel *easel);

// marks.c
void tanks_draw_marks(const rp_easel *easel);

// hud.c
void tanks_draw_hud(const rp_easel *easel);

#endif
