// What the artist of a 3D game draws with. The sky, props, models, sprites (which face the camera)
// and particles are drawn by common code; see looks.h. Units and axes are the world's.
#ifndef REPRISE_SCENE_H
#define REPRISE_SCENE_H

#include <cglm/struct.h>
#include <reprise/mesh.h>
#include <reprise/view.h>

// A point of the rules, for drawing.
static inline vec3s rp_to_vec3(rp_vec3 a) {
    return (vec3s){{rp_to_float(a.x), rp_to_float(a.y), rp_to_float(a.z)}};
}

// A direction of the rules, as a vector of length 1.
static inline vec3s rp_dir_to_vec3(rp_dir a) {
    return glms_vec3_divs((vec3s){{(float)a.x, (float)a.y, (float)a.z}}, RP_UNIT_ONE);
}

// A place and an orientation.
typedef struct rp_pose3 {
    vec3s at;
    versors turn;
} rp_pose3;

// In radians, and in the order of a transform's angles.
versors rp_turn_of(float rotation, float pitch, float roll);
rp_pose3 rp_pose3_of(const rp_transform *transform);

// A point of the pose's own space, in the world.
static inline vec3s rp_pose3_out(rp_pose3 pose, vec3s local) {
    return glms_vec3_add(pose.at, glms_quat_rotatev(pose.turn, local));
}

// To and from fixed point, for asking the rules about a camera.
rp_space rp_pose3_space(rp_pose3 pose);
rp_pose3 rp_space_pose3(const rp_space *space);

// A camera, which looks along its own +x.
typedef struct rp_lens {
    rp_pose3 pose;
    float field; // radians from the bottom of the picture to the top
    float nearest;
    vec4s clip; // it shows only the points where dot(clip, (x, y, z, 1)) >= 0; zero shows all
} rp_lens;

// In `build_level`.

// Adds triangles that last as long as the level, such as its ground. `texture` is a file, or NULL.
// Each call is culled as a whole, so cut a large ground into pieces. `flags` are a model's.
bool rp_add_ground(rp_view *view, const rp_mesh *mesh, const char *texture, uint32_t flags,
                   rp_error *error);

// In `decorate`.

// Starts an effect of effects.json that no event asked for.
void rp_view_effect_3d(rp_view *view, const char *name, vec3s at, float radians);

// Says that the whole world was moved at the very end of the last tick, after all of its events, so
// that nothing is seen to slide.
void rp_view_shift(rp_view *view, vec3s offset);

// Where an actor was a tick ago. Change it for one that has jumped, to draw it arriving smoothly.
rp_pose3 *rp_earlier_pose3(rp_view *view, rp_actor actor);

// In any drawing hook.

// Where an actor is drawn in this frame.
rp_pose3 rp_drawn_pose3(const rp_easel *easel, rp_actor actor);

// The camera of this viewport.
const rp_lens *rp_easel_lens(const rp_easel *easel);

// How many of the screen's pixels high something of that size is at a point, whichever way the
// camera faces. It is for choosing a simpler mesh, which a small viewport then gets sooner.
float rp_pixels_high(const rp_easel *easel, vec3s at, float size);

// In `draw_3d`.

// Flags of an instance, such as the player's own body, that only some cameras see.
enum { RP_SEEN_DIRECTLY_ONLY = 1 << 8, RP_SEEN_IN_WINDOWS_ONLY = 1 << 9 };

// A model that is no actor's. Zeroed members mean the plain way.
typedef struct rp_instance {
    const char *mesh, *texture;
    rp_pose3 pose;
    vec3s stretch;
    rp_color tint;
    uint32_t flags; // a model's, and those above
    float tiling;
} rp_instance;

// Draws it in this frame.
void rp_draw_instance(const rp_easel *easel, rp_instance instance);

// A sprite that faces the camera; the stamp's `at` is not used.
void rp_draw_billboard(const rp_easel *easel, const char *sprite, vec3s at, rp_stamp stamp);

// A sprite stretched from its left edge at one point to its right edge at another.
void rp_draw_beam(const rp_easel *easel, const char *sprite, vec3s from, vec3s to, float width,
                  rp_color tint);

// A light that fades to nothing at `reach`, and casts no shadow. A frame keeps its first six.
void rp_add_lamp(const rp_easel *easel, vec3s at, float reach, rp_color color);

// Gives shadows to this sphere, in place of what lies ahead of the camera. With no radius there are
// none, which is quicker.
void rp_focus_shadows(const rp_easel *easel, vec3s centre, float radius);

// Brings the fog in to a share of its distance, so that less is drawn in this viewport.
void rp_shorten_sight(const rp_easel *easel, float share);

// A flat mesh, in the plane x = 0 and facing +x, that shows the scene from another camera. Windows
// show each other RP_WINDOW_DEPTH deep, and are then filled with `fill`. A frame keeps its first
// four.
enum { RP_WINDOW_DEPTH = 5 };
typedef struct rp_window_pane {
    const char *mesh;
    rp_pose3 pose;
    vec3s stretch;
    rp_color fill;
    int id; // the artist's own
    // The camera that sees what `lens` sees through it.
    rp_lens (*look_through)(const rp_world *world, int id, const rp_lens *lens);
} rp_window_pane;

// Draws it, and what is seen through it, in this frame.
void rp_draw_window(const rp_easel *easel, rp_window_pane pane);

// In `draw_world`, `draw_overlay` and `draw_hud`, which draw in 2D over the scene.

// Where a point is in the viewport; false if it is behind the camera.
bool rp_project(const rp_easel *easel, vec3s point, rp_point *at);

// Outlines, for an overlay. Nothing of the scene hides them.
void rp_draw_line_3d(const rp_easel *easel, vec3s from, vec3s to, float width, rp_color color);
void rp_draw_box_3d(const rp_easel *easel, rp_pose3 pose, vec3s half, rp_color color);
void rp_draw_sphere_3d(const rp_easel *easel, vec3s centre, float radius, rp_color color);

#endif
