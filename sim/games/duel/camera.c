#include "duel.h"

#define NEAREST RP_RATIO(3, 2)
#define FARTHEST RP_RATIO(5, 8)
// Room for the bodies and their blows, and above them for the health bars.
#define MARGIN_X RP_FIXED(480)
#define MARGIN_Y RP_FIXED(440)
#define EYE_HEIGHT RP_FIXED(115)

void duel_frame_both(rp_world *world, rp_fixed share) {
    rp_transform *camera = RP_FIND(world, rp_transform, rp_world_camera(world));
    if (camera == NULL) {
        return;
    }
    rp_vec2 one = rp_position(world, duel_player(world, 0));
    rp_vec2 other = rp_position(world, duel_player(world, 1));
    rp_fixed zoom = rp_min(rp_div(RP_FIXED(DUEL_WIDTH), rp_abs(one.x - other.x) + MARGIN_X),
                           rp_div(RP_FIXED(DUEL_HEIGHT), rp_abs(one.y - other.y) + MARGIN_Y));
    camera->scale += rp_mul(rp_clamp(zoom, FARTHEST, NEAREST) - camera->scale, share);
    camera->position.x += rp_mul((one.x + other.x) / 2 - camera->position.x, share);
    camera->position.y += rp_mul((one.y + other.y) / 2 - EYE_HEIGHT - camera->position.y, share);
}
