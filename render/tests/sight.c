// What a camera sees, which decides what is drawn.
#include <math.h>

#include "scene/internal.h"
#include "support/test.h"

// It stands at x = 100 and looks along +y, with 90 degrees from bottom to top.
static rp_sight sight_of(vec4s clip, rp_rect part) {
    rp_lens lens = {{{{100, 0, 0}}, rp_turn_of(GLM_PI_2f, 0, 0)}, GLM_PI_2f, 1, clip};
    return rp_sight_of(&lens, 2, 1000, part);
}

static bool shows(const rp_sight *sight, float x, float y, float z) {
    return rp_sight_shows(sight, (float[]){x, y, z}, (float[]){1, 1, 1});
}

TEST(a_box_is_culled_only_when_wholly_outside) {
    rp_sight sight = sight_of(GLMS_VEC4_ZERO, RP_WHOLE_PICTURE);
    ck_assert(shows(&sight, 100, 50, 0) && !shows(&sight, 100, -50, 0));
    ck_assert(shows(&sight, 100, 50, 51.9F) && !shows(&sight, 100, 50, 52.1F));
    ck_assert(shows(&sight, 202.9F, 50, 0) && !shows(&sight, 203.1F, 50, 0));
    ck_assert(shows(&sight, 100, 1000, 0) && !shows(&sight, 100, 1002, 0));
}

TEST(a_window_narrows_the_sight_and_clips_it) {
    rp_sight right_half = sight_of((vec4s){{0, 1, 0, -30}}, (rp_rect){0, -1, 1, 2});
    ck_assert(shows(&right_half, 120, 50, 0) && !shows(&right_half, 80, 50, 0));
    ck_assert(shows(&right_half, 110, 29.1F, 0) && !shows(&right_half, 110, 28.9F, 0));
}

TEST(a_flat_box_covers_its_share_of_the_picture) {
    rp_sight sight = sight_of(GLMS_VEC4_ZERO, RP_WHOLE_PICTURE);
    rp_rect part = rp_sight_cover(&sight, (float[]){150, 100, 0}, (float[]){10, 0, 20});
    ck_assert(fabsf(part.x - 0.2F) < 1e-4F && fabsf(part.width - 0.1F) < 1e-4F);
    ck_assert(fabsf(part.y + 0.2F) < 1e-4F && fabsf(part.height - 0.4F) < 1e-4F);
}
