// What a camera sees, which decides what is drawn.
#include <math.h>

#include "scene/internal.h"
#include "support/test.h"

// It stands at x = 100 and looks along +y, with 90 degrees from bottom to top.
static rp_frustum frustum_of(vec4s clip, rp_rect part) {
    rp_lens lens = {{{{100, 0, 0}}, rp_turn_of(GLM_PI_2f, 0, 0)}, GLM_PI_2f, 1, clip};
    return rp_frustum_of(&lens, 2, 1000, part);
}

static bool shows(const rp_frustum *frustum, float x, float y, float z) {
    return rp_frustum_shows(frustum, (float[]){x, y, z}, (float[]){1, 1, 1});
}

TEST(a_box_is_culled_only_when_wholly_outside) {
    rp_frustum frustum = frustum_of(GLMS_VEC4_ZERO, RP_WHOLE_PICTURE);
    ck_assert(shows(&frustum, 100, 50, 0) && !shows(&frustum, 100, -50, 0));
    ck_assert(shows(&frustum, 100, 50, 51.9F) && !shows(&frustum, 100, 50, 52.1F));
    ck_assert(shows(&frustum, 202.9F, 50, 0) && !shows(&frustum, 203.1F, 50, 0));
    ck_assert(shows(&frustum, 100, 1000, 0) && !shows(&frustum, 100, 1002, 0));
}

static bool sweeps(const rp_frustum *frustum, float y, float z, vec3s way) {
    return rp_frustum_shows_sweep(frustum, (float[]){100, y, z}, (float[]){1, 1, 1}, way);
}

TEST(a_box_out_of_sight_matters_only_if_its_shadow_can_come_into_it) {
    rp_frustum frustum = frustum_of(GLMS_VEC4_ZERO, RP_WHOLE_PICTURE);
    vec3s down = {{0, 0, -1}};
    ck_assert(sweeps(&frustum, 50, 0, down) && sweeps(&frustum, 50, 500, down));
    ck_assert(!sweeps(&frustum, 50, -60, down) && !sweeps(&frustum, -50, 10, down));
    ck_assert(sweeps(&frustum, -50, 10, (vec3s){{0, 1, -0.1F}}));
}

TEST(only_a_box_that_reaches_behind_the_clipping_plane_is_clipped) {
    rp_frustum frustum = frustum_of((vec4s){{0, 1, 0, -30}}, RP_WHOLE_PICTURE);
    ck_assert(rp_frustum_clips(&frustum, (float[]){100, 30.9F, 0}, (float[]){1, 1, 1}));
    ck_assert(!rp_frustum_clips(&frustum, (float[]){100, 31.1F, 0}, (float[]){1, 1, 1}));
}

TEST(a_window_narrows_the_sight_and_clips_it) {
    rp_frustum right_half = frustum_of((vec4s){{0, 1, 0, -30}}, (rp_rect){0, -1, 1, 2});
    ck_assert(shows(&right_half, 120, 50, 0) && !shows(&right_half, 80, 50, 0));
    ck_assert(shows(&right_half, 110, 29.1F, 0) && !shows(&right_half, 110, 28.9F, 0));
}

TEST(a_flat_box_covers_its_share_of_the_picture) {
    rp_frustum frustum = frustum_of(GLMS_VEC4_ZERO, RP_WHOLE_PICTURE);
    rp_rect part = rp_frustum_cover(&frustum, (float[]){150, 100, 0}, (float[]){10, 0, 20});
    ck_assert(fabsf(part.x - 0.2F) < 1e-4F && fabsf(part.width - 0.1F) < 1e-4F);
    ck_assert(fabsf(part.y + 0.2F) < 1e-4F && fabsf(part.height - 0.4F) < 1e-4F);
}
