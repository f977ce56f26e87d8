// A crow carries a kart back to the road: when its driver asks, and when it is stuck, astray or
// out of its depth. It is set down behind where it left the road, so a rescue gains nothing.
#include "kart.h"

enum {
    STUCK_WITHIN = 60, // units
    LIFT = 70,         // units above its way that it is carried at the most
    DROP = 10,         // and from which it is let go
};

static void start_rescue(rp_world *world, rp_actor actor, kart_kart *kart) {
    const kart_line *line = kart_track_of(world)->lines;
    kart_racer *racer = RP_GET(world, kart_racer, actor);
    kart_rival *rival = RP_FIND(world, kart_rival, actor);
    for (int32_t i = 0; i < line->count && kart_node_of(line, racer->footing)->unsafe; i++) {
        racer->footing = rp_wrap(racer->footing - 1, line->count);
    }
    // Its own line may be far from there, on a shortcut.
    if (rival != NULL) {
        rival->line = 0;
        rival->node = (racer->footing + 1) % line->count;
    }
    kart->carried = RP_TUNING(world, kart_tuning)->rescue_ticks;
    kart->velocity = RP_VEC3(0, 0, 0);
    kart->spin = kart->ramp = kart->boost = kart->drift = kart->charge = kart->slide = 0;
    kart->spinning = kart->astray = kart->stuck = kart->airborne = 0;
    kart->rough = false;
    kart->surface = kart_surface_firm;
    rp_sound_3d(world, "caw", rp_position_3d(world, actor));
}

static bool is_sunk(rp_world *world, const kart_kart *kart, rp_vec3 at) {
    bool sunk = kart->surface == kart_surface_water &&
                at.z + RP_TUNING(world, kart_tuning)->wading_depth <
                    kart_sea_level(&kart_track_of(world)->race, kart_track_ticks(world));
    if (sunk) {
        rp_sound_3d(world, "splash", at);
        rp_effect_3d(world, "splash", at, 0);
    }
    return sunk;
}

void kart_watch_over(rp_world *world, rp_actor actor) {
    const kart_tuning *tuning = RP_TUNING(world, kart_tuning);
    kart_kart *kart = RP_GET(world, kart_kart, actor);
    rp_vec3 at = rp_position_3d(world, actor);
    if (tuning->rescue_ticks == 0 || !RP_HAS(world, kart_racer, actor)) {
        return;
    }
    bool stays = (kart_holds(kart, KART_GAS) || kart_holds(kart, KART_BRAKE)) &&
                 rp_vec2_shorter_than(rp_vec2_sub(at.xy, kart->stuck_at), RP_FIXED(STUCK_WITHIN));
    kart->stuck = stays ? kart->stuck + 1 : 0;
    kart->stuck_at = stays ? kart->stuck_at : at.xy;
    kart->astray = kart->rough || (kart->airborne > 0 && kart->astray > 0) ? kart->astray + 1 : 0;
    if (is_sunk(world, kart, at) || kart_presses(kart, KART_RESCUE) ||
        (stays && kart->stuck >= tuning->stuck_ticks) ||
        (kart->astray > 0 && kart->astray >= tuning->astray_ticks)) {
        start_rescue(world, actor, kart);
    }
}

// Each tick it goes its share of the way that is left, on an arc.
void kart_carry(rp_world *world, rp_actor actor) {
    const kart_tuning *tuning = RP_TUNING(world, kart_tuning);
    const kart_track *track = kart_track_of(world);
    const kart_racer *racer = RP_FIND(world, kart_racer, actor);
    const kart_node *node = kart_node_of(track->lines, racer != NULL ? racer->footing : 0);
    kart_kart *kart = RP_GET(world, kart_kart, actor);
    rp_transform *transform = RP_GET(world, rp_transform, actor);
    rp_vec3 *at = &transform->position;
    int32_t left = kart->carried--;
    int32_t whole = rp_max(tuning->rescue_ticks, left);
    rp_fixed height = rp_terrain_height(&track->ground, node->at) + RP_FIXED(DROP);
    at->x += (node->at.x - at->x) / left;
    at->y += (node->at.y - at->y) / left;
    at->z += (height - at->z) / left + RP_FIXED(4 * LIFT) / whole * (left - 1) / whole;
    at->z = rp_max(at->z, rp_terrain_height(&track->ground, at->xy));
    transform->rotation +=
        (rp_angle)((int32_t)(rp_vec2_angle(node->way) - transform->rotation) / left);
    transform->pitch -= (rp_angle)((int32_t)transform->pitch / left);
    transform->roll -= (rp_angle)((int32_t)transform->roll / left);
    kart->mercy = tuning->mercy_ticks;
}
