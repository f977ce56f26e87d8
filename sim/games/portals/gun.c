// From a shot to a portal.
#include "portals.h"

// A portal needs this much room in front, for the widest sphere to come out.
enum { CLEARANCE = 62, NUDGES = 4 };
#define HAIR (RP_ONE / 16)

// +X is turned to the normal, and the portal is then twisted about that to stand upright. On a
// floor or a ceiling its top goes along the side of the surface that is nearest to the top of the
// view.
static rp_axes facing(rp_dir normal, const rp_axes *surface, rp_dir view_up) {
    rp_dir forward = rp_quat_axes(rp_quat_between(RP_FORWARD, normal)).forward;
    rp_dir up = RP_UPWARD;
    if (rp_abs(normal.z) > RP_UNIT_ONE - RP_UNIT_ONE / 1000) {
        const rp_dir sides[] = {surface->forward, surface->left, surface->up};
        rp_unit best = -1;
        for (int i = 0; i < 3; i++) {
            rp_unit along = rp_dir_dot(sides[i], view_up);
            if (rp_abs(rp_dir_dot(sides[i], normal)) < RP_UNIT_ONE / 2 && rp_abs(along) > best) {
                best = rp_abs(along);
                up = along < 0 ? rp_dir_opposite(sides[i]) : sides[i];
            }
        }
    }
    rp_dir left = rp_dir_cross(up, forward);
    return (rp_axes){forward, left, rp_dir_cross(forward, left)};
}

// How far a box reaches from its centre in a direction.
static rp_fixed reach_along(const rp_solid *box, rp_dir way) {
    rp_dir local = rp_axes_dir_in(&box->axes, way);
    return rp_vec3_along(box->half, (rp_dir){rp_abs(local.x), rp_abs(local.y), rp_abs(local.z)});
}

static rp_solid room_before(const rp_space *portal, rp_vec2 opening) {
    rp_fixed depth = RP_FIXED(CLEARANCE) / 2;
    return rp_oriented_box(rp_vec3_moved(portal->origin, portal->axes.forward, depth),
                           RP_VEC3(depth - RP_ONE, opening.x / 2 - HAIR, opening.y / 2 - HAIR),
                           portal->axes);
}

static bool keep_on_face(const rp_solid *wall, rp_vec2 opening, rp_space *portal) {
    const rp_dir sides[] = {wall->axes.forward, wall->axes.left, wall->axes.up};
    const rp_fixed halves[] = {wall->half.x, wall->half.y, wall->half.z};
    rp_solid flat =
        rp_oriented_box(portal->origin, RP_VEC3(0, opening.x / 2, opening.y / 2), portal->axes);
    for (int i = 0; i < 3; i++) {
        rp_fixed room = halves[i] - reach_along(&flat, sides[i]);
        rp_fixed at = rp_vec3_along(rp_vec3_sub(portal->origin, wall->centre), sides[i]);
        if (room < -HAIR) {
            return false;
        }
        room = rp_max(room, 0);
        portal->origin = rp_vec3_moved(portal->origin, sides[i], rp_clamp(at, -room, room) - at);
    }
    return true;
}

// The least slide along the wall, sideways or up or down, that clears a box.
static void slide_clear(const rp_solid *obstacle, rp_vec2 opening, rp_space *portal) {
    rp_vec3 from = rp_space_in(portal, obstacle->centre);
    rp_fixed aside = reach_along(obstacle, portal->axes.left) + opening.x / 2 - rp_abs(from.y);
    rp_fixed over = reach_along(obstacle, portal->axes.up) + opening.y / 2 - rp_abs(from.z);
    portal->origin =
        aside < over ? rp_vec3_moved(portal->origin, portal->axes.left, from.y > 0 ? -aside : aside)
                     : rp_vec3_moved(portal->origin, portal->axes.up, from.z > 0 ? -over : over);
}

static const rp_solid *first_obstacle(const portals_chamber *chamber, const rp_solid *other,
                                      const rp_solid *room) {
    for (int i = 0; i < chamber->wall_count; i++) {
        if (rp_solids_overlap(room, &chamber->walls[i].solid)) {
            return &chamber->walls[i].solid;
        }
    }
    return other != NULL && rp_solids_overlap(room, other) ? other : NULL;
}

static bool fit_on_box(const portals_chamber *chamber, const portals_wall *wall, rp_vec2 opening,
                       const rp_space *other, rp_space *portal) {
    rp_vec3 aimed = portal->origin;
    rp_solid taken = room_before(other != NULL ? other : portal, opening);
    for (int i = 0; i < NUDGES && wall->material == portals_material_plaster &&
                    keep_on_face(&wall->solid, opening, portal);
         i++) {
        rp_solid room = room_before(portal, opening);
        const rp_solid *obstacle = first_obstacle(chamber, other != NULL ? &taken : NULL, &room);
        if (obstacle == NULL) {
            return rp_vec3_shorter_than(rp_vec3_sub(portal->origin, aimed), opening.y + RP_ONE);
        }
        slide_clear(obstacle, opening, portal);
    }
    return false;
}

// Of the panels that the shot lies on, the one that moves it least.
static bool fit_in_hall(const portals_chamber *chamber, rp_vec2 opening, const rp_space *other,
                        rp_space *portal) {
    const rp_space aimed = *portal;
    rp_solid spot = rp_sphere(aimed.origin, HAIR);
    uint64_t least = UINT64_MAX;
    for (const portals_wall *panel = chamber->panels;
         panel < chamber->panels + chamber->panel_count; panel++) {
        rp_space fitted = aimed;
        if (rp_solids_overlap(&spot, &panel->solid) &&
            fit_on_box(chamber, panel, opening, other, &fitted)) {
            uint64_t move = rp_vec3_length_squared(rp_vec3_sub(fitted.origin, aimed.origin));
            *portal = move < least ? fitted : *portal;
            least = move < least ? move : least;
        }
    }
    return least < UINT64_MAX;
}

bool portals_fit(const portals_chamber *chamber, const portals_wall *wall, rp_vec2 opening,
                 const rp_space *other, rp_space *portal) {
    return wall->role == PORTALS_SURROUND ? fit_in_hall(chamber, opening, other, portal)
                                          : fit_on_box(chamber, wall, opening, other, portal);
}

// Whatever came out of it would be inside the door, now or once that shuts.
static bool meets_a_door(const rp_world *world, const rp_space *portal) {
    const portals_tuning *tuning = RP_TUNING(world, portals_tuning);
    rp_solid room = room_before(portal, tuning->opening);
    RP_EACH (door, world, portals_door) {
        rp_solid leaves = rp_volume_solid(world, door);
        if (tuning->spares_doors && rp_solids_overlap(&room, &leaves)) {
            return true;
        }
    }
    return false;
}

void portals_shoot(rp_world *world, rp_actor player, int which) {
    rp_space view = rp_transform_space(RP_GET(world, rp_transform, player));
    portals_pair pair = portals_pair_of(world);
    portals_impact impact;
    rp_sound_3d(world, which == 0 ? "blue" : "orange", view.origin);
    if (!portals_cast(world, (rp_ray){view.origin, view.axes.forward, RP_ENDLESS},
                      1U << portals_material_grille, &impact)) {
        return;
    }
    rp_vec3 before = rp_vec3_moved(impact.hit.point, impact.hit.normal, RP_FIXED(8));
    rp_space portal = {impact.hit.point, RP_WORLD_AXES};
    bool paired = RP_GET(world, portals_portal, pair.actors[1 - which])->open;
    if (impact.wall != NULL) {
        portal.axes = facing(impact.hit.normal, &impact.wall->solid.axes, view.axes.up);
    }
    if (impact.wall == NULL ||
        !portals_fit(RP_LEVEL_DATA(world, portals_chamber), impact.wall,
                     RP_TUNING(world, portals_tuning)->opening,
                     paired ? &pair.spaces[1 - which] : NULL, &portal) ||
        meets_a_door(world, &portal)) {
        RP_STATE(world, portals_state)->refused++;
        rp_sound_3d(world, "refused", view.origin);
        rp_effect_3d(world, which == 0 ? "blue_refused" : "orange_refused", before, 0);
        return;
    }
    rp_transform *transform = RP_GET(world, rp_transform, pair.actors[which]);
    transform->position = portal.origin;
    rp_set_angles(transform, rp_axes_angles(portal.axes));
    *RP_GET(world, portals_portal, pair.actors[which]) = (portals_portal){true, rp_now(world)};
    rp_sound_3d(world, "opened", portal.origin);
    rp_effect_3d(world, which == 0 ? "blue" : "orange",
                 rp_vec3_moved(portal.origin, portal.axes.forward, RP_FIXED(8)), 0);
}

// Without the gun they could not be opened again, so they stay.
void portals_close_both(rp_world *world) {
    RP_EACH (actor, world, portals_portal) {
        portals_portal *portal = RP_GET(world, portals_portal, actor);
        if (portal->open && RP_STATE(world, portals_state)->gun) {
            portal->open = false;
            rp_sound_3d(world, "closed", rp_position_3d(world, actor));
        }
    }
}
