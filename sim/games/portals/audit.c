// What must always hold, and how near the end of a level is.
#include "portals.h"

// A sphere may reach into a wall at a portal, but its centre is carried across first. Elsewhere it
// is pushed out of one wall at a time, which leaves a little of it in a corner.
static rp_solid core_of(const portals_pair *pair, rp_vec3 at, rp_fixed radius) {
    for (int i = 0; pair->linked && i < 2; i++) {
        if (rp_vec3_shorter_than(rp_vec3_sub(at, pair->spaces[i].origin),
                                 pair->half.x + pair->half.y + radius)) {
            return rp_sphere(at, 1);
        }
    }
    return rp_sphere(at, radius / 2);
}

static bool portals_overlap(const portals_pair *pair) {
    rp_vec3 apart = rp_space_in(&pair->spaces[0], pair->spaces[1].origin);
    rp_fixed least = 2 * rp_min(pair->half.x, pair->half.y) - RP_ONE;
    return rp_dir_dot(pair->spaces[0].axes.forward, pair->spaces[1].axes.forward) >
               RP_UNIT_ONE / 100 * 99 &&
           rp_abs(apart.x) < RP_ONE && rp_vec3_shorter_than(apart, least);
}

static void audit_mover(const rp_world *world, rp_audit *audit, const portals_pair *pair,
                        rp_actor actor) {
    const portals_chamber *chamber = RP_LEVEL_DATA(world, portals_chamber);
    const portals_room *room = &chamber->room;
    const portals_mover *mover = RP_GET(world, portals_mover, actor);
    rp_vec3 at = rp_position_3d(world, actor);
    rp_solid core = core_of(pair, at, mover->radius);
    rp_require(audit,
               rp_is_within(at.x, room->from.x, room->to.x) &&
                   rp_is_within(at.y, room->from.y, room->to.y) &&
                   rp_is_within(at.z, room->from.z, room->to.z),
               actor, "is outside the room");
    for (const portals_wall *wall = chamber->walls; wall < chamber->walls + chamber->wall_count;
         wall++) {
        rp_require(audit,
                   (mover->passes >> wall->material & 1U) != 0 ||
                       wall->material == portals_material_curtain ||
                       rp_abs(at.x - wall->solid.centre.x) > wall->reach.x + core.radius ||
                       !rp_solids_overlap(&core, &wall->solid),
                   actor, "is inside a wall");
    }
    // Where a portal may open under a door, a body comes out of it inside the door.
    bool excused =
        !RP_TUNING(world, portals_tuning)->spares_doors && core.radius < mover->radius / 2;
    RP_EACH (door, world, portals_door) {
        rp_solid solid = rp_volume_solid(world, door);
        rp_require(audit,
                   excused || RP_GET(world, portals_door, door)->locks == 0 ||
                       !rp_solids_overlap(&core, &solid),
                   actor, "is inside a shut door");
    }
    rp_require(
        audit,
        rp_vec3_shorter_than(mover->velocity, RP_TUNING(world, portals_tuning)->top_speed + RP_ONE),
        actor, "is over the top speed");
}

void portals_audit(const rp_world *world, rp_audit *audit) {
    portals_pair pair = portals_pair_of(world);
    rp_audit_health(world, audit);
    RP_EACH (actor, world, portals_mover) {
        audit_mover(world, audit, &pair, actor);
    }
    rp_require(audit, !pair.linked || !portals_overlap(&pair), RP_NO_ACTOR, "the portals overlap");
}

enum { OUT_OF_REACH = 4000 };

// In units, unless one place is out of sight of the other or too high for a jump.
static int32_t walk_between(const rp_world *world, rp_vec3 from, rp_vec3 to) {
    enum { HIGHEST_STEP = 200 };
    portals_impact impact;
    rp_ray ray = rp_segment(from, to);
    bool barred = to.z - from.z > RP_FIXED(HIGHEST_STEP) ||
                  portals_cast(world, ray, 1U << portals_material_curtain, &impact);
    return barred ? OUT_OF_REACH : rp_min(rp_floor(ray.length), OUT_OF_REACH);
}

static bool find_mouth(const rp_world *world, rp_actor portal, rp_vec3 *mouth) {
    const portals_portal *own = RP_FIND(world, portals_portal, portal);
    if (own == NULL || !own->open) {
        return false;
    }
    rp_space space = rp_transform_space(RP_GET(world, rp_transform, portal));
    *mouth = rp_vec3_moved(space.origin, space.axes.forward, RP_FIXED(8));
    return true;
}

// On foot, or through the portals. A way out near the goal counts before there is a way in.
static int32_t way_to(const rp_world *world, rp_vec3 goal) {
    portals_pair pair = portals_pair_of(world);
    rp_vec3 at = rp_position_3d(world, rp_find(world, "player"));
    int32_t on_foot = walk_between(world, at, goal);
    int32_t least = on_foot < OUT_OF_REACH ? on_foot : 2 * OUT_OF_REACH;
    for (int i = 0; i < 2; i++) {
        rp_vec3 mouth;
        int32_t out = find_mouth(world, pair.actors[i], &mouth) ? walk_between(world, mouth, goal)
                                                                : OUT_OF_REACH;
        bool way_in = out < OUT_OF_REACH && find_mouth(world, pair.actors[1 - i], &mouth);
        least = rp_min(least, out + (way_in ? walk_between(world, at, mouth) : OUT_OF_REACH));
    }
    return least;
}

// It is good to be near a trigger that is not yet spent, and a deed is better than any nearness.
static int32_t outlook(const rp_world *world) {
    enum { A_DEED = 10000 };
    int32_t least = A_DEED;
    int32_t left = 0;
    RP_EACH (trigger, world, portals_trigger) {
        if (!RP_GET(world, portals_trigger, trigger)->spent) {
            least = rp_min(least, way_to(world, rp_position_3d(world, trigger)));
            left++;
        }
    }
    return left > 0 ? -A_DEED * left - least : 0;
}

rp_progress portals_progress(const rp_world *world) {
    int32_t deeds = 0;
    RP_EACH (door, world, portals_door) {
        deeds += RP_GET(world, portals_door, door)->undone;
    }
    RP_EACH (trigger, world, portals_trigger) {
        deeds += RP_GET(world, portals_trigger, trigger)->spent;
    }
    return (rp_progress){deeds, portals_pair_of(world).linked, rp_in_scene(world, "mishap"),
                         outlook};
}
