#include "world/engine.h"

// Default spheres are measured in sixteenths of a unit, which makes their roots cheap.
enum { COARSE = RP_ONE / 16 };

static rp_vec3 half_of(const rp_volume *volume) {
    return RP_VEC3(volume->size.x / 2, volume->size.y / 2, volume->size.z / 2);
}

rp_solid rp_volume_solid(const rp_world *world, rp_actor actor) {
    const rp_volume *volume = RP_GET(world, rp_volume, actor);
    const rp_transform *transform = RP_GET(world, rp_transform, actor);
    if (volume->shape == RP_ALIGNED_BOX) {
        return rp_aligned_box(rp_vec3_add(transform->position, volume->offset), half_of(volume));
    }
    if (volume->shape == RP_SPHERE && rp_vec3_length_squared(volume->offset) == 0) {
        return rp_sphere(transform->position, volume->radius);
    }
    rp_space space = rp_transform_space(transform);
    rp_vec3 centre = rp_space_out(&space, volume->offset);
    return volume->shape == RP_SPHERE ? rp_sphere(centre, volume->radius)
                                      : rp_oriented_box(centre, half_of(volume), space.axes);
}

rp_fixed rp_volume_reach(const rp_volume *volume) {
    bool round = volume->shape == RP_SPHERE;
    rp_vec3 half = round ? RP_VEC3(0, 0, 0) : half_of(volume);
    rp_vec3 corner = RP_VEC3((rp_abs(volume->offset.x) + half.x + COARSE - 1) / COARSE,
                             (rp_abs(volume->offset.y) + half.y + COARSE - 1) / COARSE,
                             (rp_abs(volume->offset.z) + half.z + COARSE - 1) / COARSE);
    // One more rounds the root up, and another covers the rounding of the exact tests.
    return (rp_vec3_length(corner) + 2) * COARSE + (round ? volume->radius : 0);
}

int rp_find_volumes(const rp_world *world, const rp_solid *solid, uint32_t layers, rp_actor *found,
                    int room) {
    int count = 0;
    RP_EACH (actor, world, rp_volume) {
        const rp_volume *volume = RP_ROW_(world, rp_volume, actor);
        if ((volume->layers & layers) == 0) {
            continue;
        }
        rp_solid around = rp_sphere(rp_position_3d(world, actor), rp_volume_reach(volume));
        if (!rp_solids_overlap(&around, solid)) {
            continue;
        }
        rp_solid own = rp_volume_solid(world, actor);
        if (rp_solids_overlap(&own, solid) && count++ < room) {
            found[count - 1] = actor;
        }
    }
    return count;
}

static bool passes_near(const rp_ray *ray, rp_vec3 point, rp_fixed reach) {
    rp_vec3 offset = rp_vec3_sub(point, ray->from);
    rp_fixed along = rp_clamp(rp_vec3_along(offset, ray->way), 0, ray->length);
    return rp_vec3_shorter_than(rp_vec3_moved(offset, ray->way, -along), reach);
}

rp_actor rp_cast_volumes(const rp_world *world, const rp_ray *ray, uint32_t layers,
                         rp_actor ignored, rp_hit *hit) {
    rp_actor first = RP_NO_ACTOR;
    rp_ray rest = *ray;
    RP_EACH (actor, world, rp_volume) {
        const rp_volume *volume = RP_ROW_(world, rp_volume, actor);
        if ((volume->layers & layers) == 0 || actor == ignored || rest.length < 0 ||
            !passes_near(&rest, rp_position_3d(world, actor), rp_volume_reach(volume))) {
            continue;
        }
        rp_solid solid = rp_volume_solid(world, actor);
        if (rp_cast_solid(&rest, &solid, hit)) {
            first = actor;
            rest.length = hit->distance - 1;
        }
    }
    return first;
}

const rp_tiers *rp_world_tiers(const rp_world *world) {
    return &ENGINE(world)->volumes.tiers;
}

static void find_volume_contacts(rp_world *world) {
    rp_tiers *tiers = &ENGINE(world)->volumes.tiers;
    const rp_terrain *terrain = rp_world_terrain(world);
    *tiers = (rp_tiers){0};
    rp_search_groups(world);
    if (terrain == NULL) {
        return;
    }
    RP_EACH_AWAKE (actor, world, rp_volume) {
        if (RP_ROW_(world, rp_volume, actor)->hits_terrain) {
            rp_solid solid = rp_volume_solid(world, actor);
            if (rp_terrain_touches(terrain, &solid, &tiers->terrain)) {
                rp_send(world, actor, (rp_message){RP_MESSAGE_CONTACT, RP_NO_ACTOR});
            }
        }
    }
}

const rp_component rp_volume_component = {
    .name = "volume",
    RP_DESCRIBES(rp_volume, RP_VOLUME_FIELDS),
    .update_all = find_volume_contacts,
};
