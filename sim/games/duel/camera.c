// The camera shows both fighters, the ground and the charm, however high they go.
#include "duel.h"

#define NEAREST RP_RATIO(3, 2)
#define FARTHEST RP_RATIO(1, 2)
// Room for the bodies and their blows, in the world's pixels.
#define MARGIN_X RP_FIXED(480)
#define HEADROOM RP_FIXED(240)
#define FOOTROOM RP_FIXED(80)
// The health bars' part of the picture, in its own pixels.
#define BARS RP_FIXED(100)
// The camera lags, so it aims at where a rising fighter will be in a fraction of a second.
enum { LEAD_FRACTION = 8 };

static rp_fixed feet_soon(const rp_world *world, rp_actor actor) {
    return rp_position(world, actor).y +
           rp_min(RP_GET(world, rp_fighter, actor)->velocity.y, 0) / LEAD_FRACTION;
}

void duel_frame_both(rp_world *world, rp_fixed share) {
    rp_transform *camera = RP_FIND(world, rp_transform, rp_world_camera(world));
    if (camera == NULL) {
        return;
    }
    rp_actor first = duel_player(world, 0);
    rp_actor second = duel_player(world, 1);
    // One who has left the ring is no longer to be seen.
    first = rp_is_active(world, first) ? first : second;
    second = rp_is_active(world, second) ? second : first;
    rp_vec2 one = rp_position(world, first);
    rp_vec2 other = rp_position(world, second);
    rp_fixed top = rp_min(rp_min(feet_soon(world, first), feet_soon(world, second)), 0) - HEADROOM;
    RP_EACH (charm, world, duel_charm) {
        rp_fixed over = rp_position(world, charm).y - FOOTROOM;
        top = RP_GET(world, duel_charm, charm)->out ? rp_min(top, over) : top;
    }
    rp_fixed bottom = rp_max(rp_max(one.y, other.y), 0) + FOOTROOM;
    rp_fixed zoom = rp_min(rp_div(RP_FIXED(DUEL_WIDTH), rp_abs(one.x - other.x) + MARGIN_X),
                           rp_div(RP_FIXED(DUEL_HEIGHT) - BARS, bottom - top));
    zoom = rp_clamp(zoom, FARTHEST, NEAREST);
    // What room is to spare goes to the sky.
    rp_fixed y = bottom - rp_div(RP_FIXED(DUEL_HEIGHT / 2), zoom);
    camera->scale += rp_mul(zoom - camera->scale, share);
    camera->position.x += rp_mul((one.x + other.x) / 2 - camera->position.x, share);
    camera->position.y += rp_mul(y - camera->position.y, share);
}
