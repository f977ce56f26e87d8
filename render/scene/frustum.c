// Cameras as matrices, and what they can see.
#include <float.h>
#include <math.h>

#include "scene/internal.h"

enum { CLIP_PLANE = 6 };

static vec4s row_of(mat4s matrix, int row) {
    return (vec4s){
        {matrix.raw[0][row], matrix.raw[1][row], matrix.raw[2][row], matrix.raw[3][row]}};
}

static void find_planes(rp_frustum *frustum) {
    rp_rect part = frustum->part;
    const float lows[] = {part.x, part.y, -1};
    const float highs[] = {part.x + part.width, part.y + part.height, 1};
    vec4s w = row_of(frustum->matrix, 3);
    for (size_t axis = 0; axis < 3; axis++) {
        vec4s row = row_of(frustum->matrix, (int)axis);
        frustum->planes[axis * 2] = glms_vec4_sub(row, glms_vec4_scale(w, lows[axis]));
        frustum->planes[axis * 2 + 1] = glms_vec4_sub(glms_vec4_scale(w, highs[axis]), row);
    }
    // Nothing is too near: a window is drawn however close it is, and a shadow falls from any
    // height.
    frustum->planes[4] = w;
    frustum->planes[CLIP_PLANE] = frustum->lens.clip;
}

rp_frustum rp_frustum_of(const rp_lens *lens, float aspect, float farthest, rp_rect part) {
    versors turn = lens->pose.turn;
    rp_frustum frustum = {.lens = *lens,
                          .forward = glms_quat_rotatev(turn, (vec3s){{1, 0, 0}}),
                          .right = glms_quat_rotatev(turn, (vec3s){{0, -1, 0}}),
                          .up = glms_quat_rotatev(turn, (vec3s){{0, 0, 1}}),
                          .part = part};
    mat4s turned = glms_look(GLMS_VEC3_ZERO, frustum.forward, frustum.up);
    frustum.matrix = glms_mat4_mul(
        glms_perspective(lens->field, aspect, lens->nearest, fmaxf(farthest, lens->nearest * 2)),
        glms_translate(turned, glms_vec3_negate(lens->pose.at)));
    find_planes(&frustum);
    return frustum;
}

// It moves by whole texels, so that the edges of shadows do not crawl.
rp_frustum rp_sun_frustum(vec3s toward_sun, vec4s sphere, int texels) {
    vec3s up = fabsf(toward_sun.z) < 0.99F ? (vec3s){{0, 0, 1}} : (vec3s){{1, 0, 0}};
    mat4s turned = glms_look(GLMS_VEC3_ZERO, glms_vec3_negate(toward_sun), up);
    vec3s centre = glms_mat4_mulv3(turned, glms_vec3(sphere), 1);
    float radius = fmaxf(sphere.w, 1);
    float texel = 2 * radius / (float)texels;
    float x = roundf(centre.x / texel) * texel;
    float y = roundf(centre.y / texel) * texel;
    mat4s box = glms_ortho(x - radius, x + radius, y - radius, y + radius, -centre.z - 2 * radius,
                           -centre.z + 2 * radius);
    rp_frustum frustum = {.matrix = glms_mat4_mul(box, turned), .part = RP_WHOLE_PICTURE};
    find_planes(&frustum);
    return frustum;
}

static float deepest_inside(const float plane[4], const float centre[3], const float half[3]) {
    float inside = plane[3];
    for (int axis = 0; axis < 3; axis++) {
        inside += plane[axis] * centre[axis] + fabsf(plane[axis]) * half[axis];
    }
    return inside;
}

bool rp_frustum_shows(const rp_frustum *frustum, const float centre[3], const float half[3]) {
    for (int i = 0; i <= CLIP_PLANE; i++) {
        if (deepest_inside(frustum->planes[i].raw, centre, half) < 0) {
            return false;
        }
    }
    return true;
}

// A box that is outside a plane stays so, unless it moves toward it.
bool rp_frustum_shows_sweep(const rp_frustum *frustum, const float centre[3], const float half[3],
                            vec3s way) {
    for (int i = 0; i <= CLIP_PLANE; i++) {
        if (glms_vec3_dot(glms_vec3(frustum->planes[i]), way) <= 0 &&
            deepest_inside(frustum->planes[i].raw, centre, half) < 0) {
            return false;
        }
    }
    return true;
}

bool rp_frustum_clips(const rp_frustum *frustum, const float centre[3], const float half[3]) {
    const float *plane = frustum->planes[CLIP_PLANE].raw;
    float inside = plane[3];
    for (int axis = 0; axis < 3; axis++) {
        inside += plane[axis] * centre[axis] - fabsf(plane[axis]) * half[axis];
    }
    return inside < 0;
}

rp_rect rp_frustum_cover(const rp_frustum *frustum, const float centre[3], const float half[3]) {
    if (!rp_frustum_shows(frustum, centre, half)) {
        return (rp_rect){0};
    }
    rp_point low = {FLT_MAX, FLT_MAX};
    rp_point high = {-FLT_MAX, -FLT_MAX};
    rp_rect part = frustum->part;
    for (int corner = 0; corner < 8; corner++) {
        vec4s point = {.w = 1};
        for (int axis = 0; axis < 3; axis++) {
            point.raw[axis] = centre[axis] + ((corner >> axis & 1) != 0 ? half[axis] : -half[axis]);
        }
        point = glms_mat4_mulv(frustum->matrix, point);
        if (point.w <= 0) {
            return part;
        }
        low = (rp_point){fminf(low.x, point.x / point.w), fminf(low.y, point.y / point.w)};
        high = (rp_point){fmaxf(high.x, point.x / point.w), fmaxf(high.y, point.y / point.w)};
    }
    low = (rp_point){fmaxf(low.x, part.x), fmaxf(low.y, part.y)};
    high = (rp_point){fminf(high.x, part.x + part.width), fminf(high.y, part.y + part.height)};
    return low.x < high.x && low.y < high.y
               ? (rp_rect){low.x, low.y, high.x - low.x, high.y - low.y}
               : (rp_rect){0};
}
