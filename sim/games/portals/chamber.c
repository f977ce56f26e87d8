// Walls and doors.
#include "portals.h"

static bool is_apart(rp_fixed from, rp_fixed to, rp_fixed centre, rp_fixed reach) {
    return rp_min(from, to) > centre + reach || rp_max(from, to) < centre - reach;
}

bool portals_cast(const rp_world *world, rp_ray ray, uint32_t passes, portals_impact *impact) {
    const portals_chamber *chamber = RP_LEVEL_DATA(world, portals_chamber);
    rp_vec3 end = rp_vec3_moved(ray.from, ray.way, rp_min(ray.length, 2 * RP_SPACE_LIMIT));
    bool found = false;
    for (const portals_wall *wall = chamber->walls; wall < chamber->walls + chamber->wall_count;
         wall++) {
        rp_vec3 centre = wall->solid.centre;
        if ((passes >> wall->material & 1U) == 0 &&
            !is_apart(ray.from.x, end.x, centre.x, wall->reach.x) &&
            !is_apart(ray.from.y, end.y, centre.y, wall->reach.y) &&
            !is_apart(ray.from.z, end.z, centre.z, wall->reach.z) &&
            rp_cast_solid(&ray, &wall->solid, &impact->hit)) {
            found = true;
            impact->wall = wall;
            ray.length = impact->hit.distance;
            end = impact->hit.point;
        }
    }
    RP_EACH (door, world, portals_door) {
        if (RP_GET(world, portals_door, door)->locks > 0) {
            rp_solid solid = rp_volume_solid(world, door);
            if (rp_cast_solid(&ray, &solid, &impact->hit)) {
                found = true;
                impact->wall = NULL;
                ray.length = impact->hit.distance;
            }
        }
    }
    return found;
}

bool portals_unlock(rp_world *world, rp_actor door) {
    portals_door *own = RP_FIND(world, portals_door, door);
    if (own == NULL || own->locks == 0) {
        return false;
    }
    own->locks--;
    own->undone++;
    own->opened_at = rp_now(world);
    rp_sound_3d(world, own->locks > 0 ? "unlock" : "door", rp_position_3d(world, door));
    return true;
}

static bool is_in_doorway(const rp_world *world, rp_actor door) {
    rp_solid leaves = rp_volume_solid(world, door);
    bool found = false;
    RP_EACH (actor, world, portals_mover) {
        rp_solid body =
            rp_sphere(rp_position_3d(world, actor), RP_GET(world, portals_mover, actor)->radius);
        found = found || rp_solids_overlap(&body, &leaves);
    }
    return found;
}

bool portals_lock(rp_world *world, rp_actor door) {
    portals_door *own = RP_FIND(world, portals_door, door);
    if (own == NULL || own->undone == 0 || (own->locks == 0 && is_in_doorway(world, door))) {
        return false;
    }
    if (own->locks == 0) {
        own->shut_at = rp_now(world);
        rp_sound_3d(world, "shut", rp_position_3d(world, door));
    }
    own->locks++;
    own->undone--;
    return true;
}

const rp_component portals_door_component = {
    .name = "door",
    RP_DESCRIBES(portals_door, PORTALS_DOOR_FIELDS),
    .required = RP_LIST("volume"),
};
