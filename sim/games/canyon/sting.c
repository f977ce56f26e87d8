// Stings, and the shapes in which they come. Each is aimed at a place beside the plane.
#include "canyon.h"

enum {
    FAN_SPACING = 64,
    CROSS_SPACING = 44,
    RING_RADIUS = 62,
    RING_STINGS = 8,
    RING_LAG_TICKS = 30, // after a ring, of the sting at its centre
    TRAIL_TICKS = 16,
    GRACE_TICKS = 60 // after a hit, in which no sting hurts
};

static void loose(rp_world *world, rp_vec3 from, rp_vec2 aside, int32_t lag) {
    rp_vec3 plane = canyon_plane_at(world);
    canyon_sting *sting = RP_FIND(world, canyon_sting, rp_spawn_3d(world, "sting", from));
    if (sting != NULL) {
        sting->mark = RP_VEC3(0, plane.y + aside.x, plane.z + aside.y);
        sting->lead = from.x - plane.x;
        sting->left = RP_TUNING(world, canyon_tuning)->sting_ticks + lag;
    }
}

static void loose_line(rp_world *world, rp_vec3 from, int32_t count, int32_t spacing,
                       bool upright) {
    for (int32_t i = 0; i < count; i++) {
        rp_fixed aside = RP_FIXED((i - count / 2) * spacing);
        loose(world, from, (rp_vec2){upright ? 0 : aside, upright ? aside : 0}, 0);
    }
}

// A line is a row through the plane's place, and the next one a column.
void canyon_loose_volley(rp_world *world, rp_actor actor, canyon_hornet *hornet) {
    rp_vec3 from = rp_position_3d(world, actor);
    int32_t number = hornet->volleys++;
    hornet->since_volley = 0;
    switch (hornet->volley == canyon_volley_all ? number % canyon_volley_all : hornet->volley) {
    case canyon_volley_ring:
        for (rp_angle i = 0; i < RING_STINGS; i++) {
            loose(world, from,
                  rp_vec2_polar(i * (RP_HALF_TURN / (RING_STINGS / 2)), RP_FIXED(RING_RADIUS)), 0);
        }
        loose(world, from, (rp_vec2){0, 0}, RING_LAG_TICKS);
        break;
    case canyon_volley_trail:
        loose(world, from, (rp_vec2){0, 0}, 0);
        hornet->trailing = rp_max(hornet->stings - 1, 0);
        break;
    case canyon_volley_cross:
        loose_line(world, from, hornet->stings, CROSS_SPACING, false);
        loose_line(world, from, hornet->stings, CROSS_SPACING, true);
        break;
    default:
        loose_line(world, from, hornet->stings, FAN_SPACING, number % 2 != 0);
    }
    rp_sound_3d(world, "sting", from);
}

void canyon_follow_trail(rp_world *world, rp_actor actor, canyon_hornet *hornet) {
    if (hornet->trailing > 0 && hornet->since_volley % TRAIL_TICKS == 0) {
        hornet->trailing--;
        loose(world, rp_position_3d(world, actor), (rp_vec2){0, 0}, 0);
        rp_sound_3d(world, "sting", rp_position_3d(world, actor));
    }
}

static void arrive(rp_world *world, rp_vec3 at) {
    rp_actor player = rp_find(world, "player");
    const canyon_plane *plane = RP_GET(world, canyon_plane, player);
    if (!rp_in_scene(world, "flight") ||
        !rp_vec3_shorter_than(rp_vec3_sub(at, canyon_plane_at(world)),
                              RP_TUNING(world, canyon_tuning)->sting_radius)) {
        return;
    }
    if (plane->rolling > 0) {
        rp_sound_3d(world, "parry", at);
        rp_effect_3d(world, "parry", at, 0);
        // A boss never leaves, so its stings would be points without end.
        if (!RP_STATE(world, canyon_state)->challenged) {
            canyon_award(world, RP_TUNING(world, canyon_tuning)->parry_points);
        }
    } else if (plane->struck_at == 0 || rp_now(world) - plane->struck_at >= GRACE_TICKS) {
        canyon_lose_shield(world, player);
    }
}

static void fly_sting(rp_world *world, rp_actor actor) {
    canyon_sting *sting = RP_GET(world, canyon_sting, actor);
    rp_vec3 *at = &RP_GET(world, rp_transform, actor)->position;
    int32_t left = rp_max(sting->left, 1);
    sting->lead -= sting->lead / left;
    *at = RP_VEC3(canyon_plane_at(world).x + sting->lead, at->y + (sting->mark.y - at->y) / left,
                  at->z + (sting->mark.z - at->z) / left);
    sting->left = left - 1;
    if (sting->left == 0) {
        arrive(world, *at);
        rp_destroy(world, actor);
    }
}

const rp_component canyon_sting_component = {
    .name = "sting",
    RP_DESCRIBES(canyon_sting, CANYON_STING_FIELDS),
    .update = fly_sting,
};
