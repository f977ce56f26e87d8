#ifndef REPRISE_TANKS_ARTIST_H
#define REPRISE_TANKS_ARTIST_H

#include <reprise/scene.h>
#include <tanks/mission.h>

#define TANKS_CREAM 0xFFF4D8FFU
#define TANKS_GOLD 0xFFD048FFU
#define TANKS_RED 0xFF5040FFU
#define TANKS_GREEN 0x70F090FFU
#define TANKS_BLUE 0x90D8FFFFU
#define TANKS_ORANGE 0xFFA030FFU
#define TANKS_VIOLET 0xE070FFFFU
#define TANKS_NIGHT 0x10141CFFU
#define TANKS_UNLIT 0x48505CFFU

enum { TANKS_PANEL_CORNER = 5 };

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

// The tank of the player whose viewport is being drawn.
static inline rp_actor tanks_viewer(const rp_easel *easel) {
    return tanks_tank_of(easel->world, easel->player);
}

static inline bool tanks_is_split(const rp_easel *easel) {
    return rp_world_split(easel->world).count > 1;
}

// That of its hull, for a player from 0.
static inline rp_color tanks_player_color(int player) {
    static const rp_color colors[RP_MAX_PLAYERS] = {0x70C0F0FFU, 0xF8D040FFU, 0x50E0C0FFU,
                                                    0xC098FFFFU};
    return colors[player];
}

static inline rp_color tanks_crate_color(const rp_world *world, rp_actor crate) {
    return RP_GET(world, tanks_crate, crate)->haste > 0 ? TANKS_GOLD : TANKS_GREEN;
}

// machines.c
float tanks_aim_ahead(const rp_easel *easel); // radians that the hand has turned since the tick
rp_instance tanks_part_of(const rp_easel *easel, rp_actor actor); // it looks as the model does
void tanks_draw_machines(const rp_easel *easel);

// works.c
void tanks_draw_works(const rp_easel *easel);

// marks.c
void tanks_draw_marks(const rp_easel *easel);

// orders.c
void tanks_draw_objectives(const rp_easel *easel);
void tanks_draw_call(const rp_easel *easel);

// tags.c
void tanks_draw_gauge(const rp_easel *easel, rp_rect box, float share, rp_color color);
void tanks_draw_radar(const rp_easel *easel, rp_point centre, float scale);
void tanks_draw_tags(const rp_easel *easel);

// hud.c
void tanks_draw_hud(const rp_easel *easel);
void tanks_draw_shared_hud(const rp_easel *easel);

#endif
