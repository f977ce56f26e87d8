// Harvest Derby's picture. Everything on a track is worked out from its files.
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

// The time by which the track's parts move, in this frame.
static inline float kart_drawn_ticks(const rp_easel *easel) {
    return (float)kart_track_ticks(easel->world) - 1 + easel->blend;
}

static inline rp_pose3 kart_joint(rp_pose3 parent, vec3s at, float rotation, float pitch,
                                  float roll) {
    return (rp_pose3){rp_pose3_out(parent, at),
                      glms_quat_mul(parent.turn, rp_turn_of(rotation, pitch, roll))};
}

// A mesh of one size along all of its axes.
static inline void kart_draw_mesh(const rp_easel *easel, const char *mesh, rp_pose3 pose,
                                  float size) {
    rp_draw_instance(easel, (rp_instance){mesh, .pose = pose, .stretch = {{size, size, size}}});
}

#define KART_COARSE_SIGHT 0.5F

// Whether the viewport has so few pixels, as a quarter of a small window does, that shadows and
// far things are not worth their time.
static inline bool kart_is_coarse(const rp_easel *easel) {
    const rp_lens *lens = rp_easel_lens(easel);
    vec3s ahead = rp_pose3_out(lens->pose, (vec3s){{1000, 0, 0}});
    return rp_pixels_high(easel, ahead, 2000 * tanf(lens->field / 2)) < 280;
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

// An arrow that lies on the ground.
void kart_draw_chevron(const rp_easel *easel, vec2s at, rp_vec2 way, float size, rp_color tint);

// features.c
bool kart_build_patches(rp_view *view, const rp_world *world, rp_error *error);
void kart_draw_features(const rp_easel *easel);
void kart_decorate_features(rp_view *view, const rp_world *world);

// karts.c
extern const rp_color kart_stage_colors[KART_DRIFT_STAGES]; // of a drift

// `mood` is 1 for a driver who cheers, and -1 for one who droops.
void kart_draw_kart(const rp_easel *easel, rp_actor actor, rp_pose3 pose, int mood);
void kart_draw_karts(const rp_easel *easel);
void kart_throw_dust(rp_view *view, const rp_world *world);

// podium.c
void kart_aim_at_podium(const rp_easel *easel, rp_lens *lens);
void kart_draw_podium(const rp_easel *easel);
void kart_decorate_podium(rp_view *view, const rp_world *world);

// hud.c has what is one player's, and boards.c what all of them share.
#define KART_SHADE 0x101828A0U
#define KART_WARNING 0xFF7058FFU

typedef struct kart_label {
    char text[32];
} kart_label;
kart_label kart_time_label(int32_t ticks);
const char *kart_ordinal(int32_t place);

void kart_draw_hud(const rp_easel *easel);
void kart_draw_boards(const rp_easel *easel);

#endif
