// What the artists of 3D games draw with.
#include <math.h>

#include "scene/internal.h"
#include "view/internal.h"

enum { CIRCLE_SIDES = 20 };

bool rp_add_ground(rp_view *view, const rp_mesh *mesh, const char *texture, uint32_t flags,
                   rp_error *error) {
    return rp_scene_add_ground(view->scene, mesh, texture, flags, error);
}

void rp_view_effect_3d(rp_view *view, const char *name, vec3s at, float radians) {
    rp_start_effect(view, rp_name_of(name), at, radians);
}

rp_pose3 *rp_earlier_pose3(rp_view *view, rp_actor actor) {
    return &view->motions3[rp_actor_index(actor)].before;
}

const rp_lens *rp_easel_lens(const rp_easel *easel) {
    return &easel->view->lens;
}

float rp_pixels_high(const rp_easel *easel, vec3s at, float size) {
    const rp_lens *lens = &easel->view->lens;
    float distance = fmaxf(glms_vec3_distance(at, lens->pose.at), lens->nearest);
    return size * easel->view->viewports[easel->player].pixels.height /
           (2 * distance * tanf(lens->field / 2));
}

void rp_draw_instance(const rp_easel *easel, rp_instance instance) {
    rp_model model = {.mesh = rp_name_of(instance.mesh),
                      .texture = instance.texture != NULL ? rp_name_of(instance.texture) : 0,
                      .tiling = (rp_fixed)(instance.tiling * RP_ONE),
                      .tint = instance.tint != 0 ? instance.tint : RP_WHITE,
                      .flags = instance.flags};
    if (glms_quat_norm(instance.pose.turn) == 0) {
        instance.pose.turn = glms_quat_identity();
    }
    rp_scene_add_model(easel->view->scene, &model, instance.pose,
                       glms_vec3_norm2(instance.stretch) > 0 ? instance.stretch : GLMS_VEC3_ONE);
}

static int billboard_named(const rp_easel *easel, const char *name) {
    return rp_content_find(easel->view->content, RP_ASSET_SPRITE, rp_name_of(name));
}

void rp_draw_billboard(const rp_easel *easel, const char *sprite, vec3s at, rp_stamp stamp) {
    rp_scene_add_billboard(easel->view->scene, billboard_named(easel, sprite), at, stamp);
}

void rp_draw_beam(const rp_easel *easel, const char *sprite, vec3s from, vec3s to, float width,
                  rp_color tint) {
    rp_scene_add_beam(easel->view->scene, billboard_named(easel, sprite), from, to, width, tint);
}

void rp_add_lamp(const rp_easel *easel, vec3s at, float reach, rp_color color) {
    rp_scene3d *scene = easel->view->scene;
    if (scene->lamp_count < RP_MAX_LAMPS && reach > 0) {
        vec4s light = rp_color_vector(color);
        scene->lamps[scene->lamp_count++] =
            (rp_lamp){glms_vec4(at, 1 / reach), glms_vec4_scale(light, light.w)};
    }
}

void rp_focus_shadows(const rp_easel *easel, vec3s centre, float radius) {
    easel->view->scene->shadow_sphere = glms_vec4(centre, radius);
}

void rp_shorten_sight(const rp_easel *easel, float share) {
    easel->view->scene->sight = glm_clamp(share, 0.1F, 1);
}

void rp_draw_window(const rp_easel *easel, rp_window_pane pane) {
    rp_scene_add_window(easel->view->scene, pane);
}

static vec3s seen_from(const rp_lens *lens, vec3s point) {
    return glms_quat_rotatev(glms_quat_conjugate(lens->pose.turn),
                             glms_vec3_sub(point, lens->pose.at));
}

static rp_point in_viewport(const rp_lens *lens, rp_point size, vec3s seen) {
    float scale = size.y / 2 / tanf(lens->field / 2) / seen.x;
    return (rp_point){size.x / 2 - seen.y * scale, size.y / 2 - seen.z * scale};
}

bool rp_project_through(const rp_lens *lens, rp_point size, vec3s point, rp_point *at) {
    vec3s seen = seen_from(lens, point);
    bool ahead = seen.x >= lens->nearest;
    *at = ahead ? in_viewport(lens, size, seen) : (rp_point){0, 0};
    return ahead;
}

bool rp_project(const rp_easel *easel, vec3s point, rp_point *at) {
    return rp_project_through(&easel->view->lens, easel->view->size, point, at);
}

void rp_draw_line_3d(const rp_easel *easel, vec3s from, vec3s to, float width, rp_color color) {
    const rp_lens *lens = &easel->view->lens;
    vec3s ends[] = {seen_from(lens, from), seen_from(lens, to)};
    vec3s near = ends[ends[1].x < ends[0].x];
    vec3s far = ends[ends[1].x >= ends[0].x];
    if (far.x <= lens->nearest) {
        return;
    }
    if (near.x < lens->nearest) {
        near = glms_vec3_lerp(near, far, (lens->nearest - near.x) / (far.x - near.x));
    }
    rp_draw_line(easel->canvas, in_viewport(lens, easel->view->size, near),
                 in_viewport(lens, easel->view->size, far), width, color);
}

static vec3s corner_of(rp_pose3 pose, vec3s half, int corner) {
    for (int axis = 0; axis < 3; axis++) {
        half.raw[axis] *= (corner >> axis & 1) != 0 ? 1.0F : -1.0F;
    }
    return rp_pose3_out(pose, half);
}

void rp_draw_box_3d(const rp_easel *easel, rp_pose3 pose, vec3s half, rp_color color) {
    for (int corner = 0; corner < 8; corner++) {
        for (int bit = 1; bit < 8; bit *= 2) {
            if ((corner & bit) == 0) {
                rp_draw_line_3d(easel, corner_of(pose, half, corner),
                                corner_of(pose, half, corner | bit), 1.5F, color);
            }
        }
    }
}

void rp_draw_sphere_3d(const rp_easel *easel, vec3s centre, float radius, rp_color color) {
    for (int i = 0; i < 3 * CIRCLE_SIDES; i++) {
        int axis = i / CIRCLE_SIDES;
        vec3s ends[] = {centre, centre};
        for (int end = 0; end < 2; end++) {
            float radians = (float)(i + end) * 2 * GLM_PIf / CIRCLE_SIDES;
            ends[end].raw[axis] += cosf(radians) * radius;
            ends[end].raw[(axis + 1) % 3] += sinf(radians) * radius;
        }
        rp_draw_line_3d(easel, ends[0], ends[1], 1.5F, color);
    }
}
