// Harvest Derby's picture. Everything on a track is worked out from its CSV files.
#ifndef KART_ARTIST_H
#define KART_ARTIST_H

#include <kart/kart.h>
#include <math.h>
#include <reprise/scene.h>

#define KART_CREAM 0xFFF6E4FFU
#define KART_GOLD 0xFFD048FFU
#define KART_INK 0x2C2C38FFU

static inline vec2s kart_flat(rp_vec2 at) {
    return (vec2s){{rp_to_float(at.x), rp_to_float(at.y)}};
}

static inline rp_vec2 kart_fixed(vec2s at) {
    return (rp_vec2){(rp_fixed)(at.x * RP_ONE), (rp_fixed)(at.y * RP_ONE)};
}

// In ticks, for animation. It wraps, so that it stays exact.
static inline float kart_time(const rp_easel *easel) {
    return (float)(rp_now(easel->world) % 36000) + easel->blend;
}

// outline.c

// A point of the road's edge, which runs in loops with the road on their left.
typedef struct kart_edge {
    vec2s at, outward;
    int next, loop;
} kart_edge;

typedef struct kart_outline {
    kart_edge *edges; // to be freed
    int count;
} kart_outline;

// The edge between the height map's road and its -1s, with the steps smoothed out.
kart_outline kart_trace_outline(const rp_terrain *ground);

// The nearest edge that is not of the loop `except`, or NULL.
const kart_edge *kart_nearest_edge(const kart_outline *outline, vec2s at, int except);

// sheet.c

// Polygons with one texture, on their way to being ground.
typedef struct kart_sheet {
    rp_view *view;
    const char *texture;
    rp_error *error;
    rp_mesh mesh;
    bool failed;
} kart_sheet;

kart_sheet kart_open_sheet(rp_view *view, const rp_world *world, rp_name texture, rp_error *error);
rp_mesh_vertex kart_vertex(vec3s at, vec3s normal, rp_color color, float brightness);

// It is convex, and anticlockwise.
void kart_add_polygon(kart_sheet *sheet, const rp_mesh_vertex *corners, int count);

// Ends a piece, which is culled as a whole. Closing does so too, and says whether all went well.
void kart_cut_sheet(kart_sheet *sheet);
bool kart_close_sheet(kart_sheet *sheet);

// ground.c

// A point on the ground, which rises into hills beyond the fence.
vec3s kart_on_ground(const kart_track *track, vec2s at, float lift);
bool kart_build_ground(rp_view *view, const rp_world *world, const kart_outline *outline,
                       rp_error *error);

// markings.c
bool kart_build_markings(rp_view *view, const rp_world *world, const kart_outline *outline,
                         rp_error *error);

// The part of the start line that is on the road: its ends, left and then right.
void kart_start_line(const kart_track *track, vec2s ends[2]);

// scenery.c
void kart_draw_scenery(const rp_easel *easel);

// karts.c
void kart_draw_karts(const rp_easel *easel);
void kart_throw_dust(rp_view *view, const rp_world *world);

// hud.c
void kart_draw_hud(const rp_easel *easel);

#endif
