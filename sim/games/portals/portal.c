#include "portals.h"

portals_pair portals_pair_of(const rp_world *world) {
    portals_pair pair = {.half =
                             rp_vec2_scale(RP_TUNING(world, portals_tuning)->opening, RP_ONE / 2)};
    int open = 0;
    RP_EACH (actor, world, portals_portal) {
        rp_name name = RP_GET(world, rp_identity, actor)->name;
        int which = name == rp_name_of("orange");
        if (which == 1 || name == rp_name_of("blue")) {
            pair.actors[which] = actor;
            pair.spaces[which] = rp_transform_space(RP_GET(world, rp_transform, actor));
            open += RP_GET(world, portals_portal, actor)->open;
        }
    }
    pair.linked = open == 2;
    return pair;
}

// Into the entry's space, half a turn about its up, and out by the exit's.
static rp_vec3 turn_through(const portals_pair *pair, int entry, rp_vec3 vector) {
    rp_vec3 local = rp_axes_in(&pair->spaces[entry].axes, vector);
    return rp_axes_out(&pair->spaces[1 - entry].axes, RP_VEC3(-local.x, -local.y, local.z));
}

rp_space portals_carry(const portals_pair *pair, int entry, const rp_space *before) {
    const rp_axes *axes = &before->axes;
    rp_dir ways[] = {axes->forward, axes->left, axes->up};
    for (int i = 0; i < 3; i++) {
        rp_vec3 way = turn_through(pair, entry, RP_VEC3(ways[i].x, ways[i].y, ways[i].z));
        ways[i] = (rp_dir){way.x, way.y, way.z};
    }
    rp_vec3 offset =
        turn_through(pair, entry, rp_vec3_sub(before->origin, pair->spaces[entry].origin));
    return (rp_space){rp_vec3_add(pair->spaces[1 - entry].origin, offset),
                      {ways[0], ways[1], ways[2]}};
}

int portals_opening_at(const portals_pair *pair, const rp_hit *hit) {
    for (int i = 0; pair->linked && i < 2; i++) {
        rp_vec3 local = rp_space_in(&pair->spaces[i], hit->point);
        if (rp_abs(local.x) < RP_ONE && portals_is_in_line(pair, local) &&
            rp_dir_dot(hit->normal, pair->spaces[i].axes.forward) > RP_UNIT_ONE / 2) {
            return i;
        }
    }
    return -1;
}

const rp_component portals_portal_component = {
    .name = "portal",
    RP_DESCRIBES(portals_portal, PORTALS_PORTAL_FIELDS),
};
