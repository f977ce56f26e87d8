#ifndef REPRISE_TESTS_PORTALS_WANDERER_H
#define REPRISE_TESTS_PORTALS_WANDERER_H

#include "portals/portals.h"

// Hands that look at some plaster or at a portal, shoot now and then, and blunder on.
typedef struct wanderer {
    uint32_t random[RP_RANDOM_WORDS], buttons;
    uint32_t extra_taps; // which of `reset` and `grab` it presses too
    rp_vec3 goal;
} wanderer;

static inline rp_vec3 any_goal(const rp_world *world, uint32_t *random) {
    const portals_chamber *chamber = RP_LEVEL_DATA(world, portals_chamber);
    const portals_wall *wall = chamber->walls;
    while (wall->material != portals_material_plaster) {
        int pick = rp_random_range(random, 0, chamber->wall_count + chamber->panel_count - 1);
        wall = pick < chamber->wall_count ? &chamber->walls[pick]
                                          : &chamber->panels[pick - chamber->wall_count];
    }
    rp_vec3 goal = wall->solid.centre;
    goal.x += rp_random_range(random, -wall->reach.x, wall->reach.x);
    goal.y += rp_random_range(random, -wall->reach.y, wall->reach.y);
    goal.z += rp_random_range(random, -wall->reach.z, wall->reach.z);
    int portal = rp_random_range(random, 0, 3);
    return portal < 2 ? portals_pair_of(world).spaces[portal].origin : goal;
}

static inline int16_t look_for(rp_angle wanted, rp_angle now) {
    return (int16_t)((int32_t)(now - wanted) /
                     (int32_t)(UINT32_MAX / 360 / PORTALS_LOOKS_A_DEGREE));
}

static inline rp_frame wander(const rp_world *world, wanderer *hands) {
    const rp_transform *transform = RP_GET(world, rp_transform, rp_find(world, "player"));
    uint32_t draw = rp_random_next(hands->random);
    uint32_t taps = 0;
    if (draw % 97 == 0) {
        hands->goal = any_goal(world, hands->random);
        hands->buttons = 1U << PORTALS_UP |
                         (draw >> 8 & draw >> 20 & (1U << PORTALS_LEFT | 1U << PORTALS_RIGHT));
    }
    if (draw % 61 == 0) {
        taps = 1U << (draw >> 16) % 3;
    }
    if (draw % 43 == 0) {
        taps |= 1U << ((draw >> 16) % 8 == 0 ? PORTALS_RESET : PORTALS_GRAB) & hands->extra_taps;
    }
    rp_vec3 way = rp_vec3_sub(hands->goal, transform->position);
    return (rp_frame){{{hands->buttons | taps,
                        {look_for(rp_vec2_angle(way.xy), transform->rotation),
                         look_for(rp_atan2(way.z, rp_vec2_length(way.xy)), transform->pitch)}}}};
}

#endif
