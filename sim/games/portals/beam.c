// The lasers of turrets, and the light of lamps.
#include "portals.h"

enum { LAMP_MUZZLE = 30 };
#define PLAYER_LAYER 1U

// Carries the target back the way that the beam came.
static rp_vec3 as_seen(const portals_pair *pair, const int *entries, int hops, rp_vec3 at) {
    rp_space seen = {at};
    while (hops-- > 0) {
        seen = portals_carry(pair, 1 - entries[hops], &seen);
    }
    return seen.origin;
}

static portals_beam trace(const rp_world *world, rp_space from, rp_actor source, uint32_t passes,
                          uint32_t layers) {
    portals_pair pair = portals_pair_of(world);
    portals_beam beam = {.count = 0};
    int entries[PORTALS_MOST_HOPS + 1];
    for (;;) {
        rp_ray ray = {from.origin, from.axes.forward, RP_SPACE_LIMIT};
        portals_impact wall = {.hit = {ray.length, rp_vec3_moved(ray.from, ray.way, ray.length)}};
        bool walled = portals_cast(world, ray, passes, &wall);
        rp_hit hit = wall.hit;
        int hops = beam.count++;
        ray.length = hit.distance;
        beam.target =
            rp_cast_volumes(world, &ray, layers | RP_TUNING(world, portals_tuning)->shields,
                            hops == 0 ? source : RP_NO_ACTOR, &hit);
        beam.struck = beam.target;
        beam.starts[hops] = ray.from;
        beam.ends[hops] = hit.point;
        beam.way = ray.way;
        if (beam.target != RP_NO_ACTOR) {
            beam.seen_at =
                as_seen(&pair, entries, hops, rp_volume_solid(world, beam.target).centre);
            beam.target = RP_HAS(world, rp_health, beam.target) ? beam.target : RP_NO_ACTOR;
            return beam;
        }
        entries[hops] = walled ? portals_opening_at(&pair, &hit) : -1;
        if (entries[hops] < 0 || hops == PORTALS_MOST_HOPS) {
            return beam;
        }
        from.origin = hit.point;
        from = portals_carry(&pair, entries[hops], &from);
        from.origin =
            rp_vec3_moved(from.origin, pair.spaces[1 - entries[hops]].axes.forward, RP_ONE / 16);
    }
}

portals_beam portals_trace_beam(const rp_world *world, rp_space from, rp_actor source) {
    return trace(world, from, source, PORTALS_AIRY, PORTALS_LIVING_LAYERS);
}

static bool is_new_mirror(const rp_world *world, const portals_beam *beams, int count) {
    rp_actor last = beams[count - 1].struck;
    const portals_parcel *parcel = RP_FIND(world, portals_parcel, last);
    for (int i = 0; i < count - 1; i++) {
        if (beams[i].struck == last) {
            return false;
        }
    }
    return parcel != NULL && parcel->mirror;
}

// Light passes glass, and the player, who could otherwise not stand behind a mirror to aim it.
int portals_trace_light(const rp_world *world, rp_actor lamp,
                        portals_beam beams[PORTALS_MOST_BEAMS]) {
    rp_space from = rp_transform_space(RP_GET(world, rp_transform, lamp));
    from.origin = rp_vec3_moved(from.origin, from.axes.forward, RP_FIXED(LAMP_MUZZLE));
    int count = 0;
    for (rp_actor source = lamp;;) {
        beams[count++] = trace(world, from, source, PORTALS_AIRY | 1U << portals_material_glass,
                               PORTALS_LIVING_LAYERS & ~PLAYER_LAYER);
        if (count == PORTALS_MOST_BEAMS || !is_new_mirror(world, beams, count)) {
            return count;
        }
        source = beams[count - 1].struck;
        const rp_transform *mirror = RP_GET(world, rp_transform, source);
        from = (rp_space){mirror->position, rp_axes_of_angles((rp_angles){mirror->rotation})};
    }
}

// A sunflower does not stop the beam, so one beam can feed several.
static void feed_sunflowers(rp_world *world, rp_ray ray) {
    RP_EACH (actor, world, portals_switch) {
        if (RP_GET(world, portals_switch, actor)->sense == portals_sense_light &&
            RP_HAS(world, rp_volume, actor)) {
            rp_solid flower = rp_volume_solid(world, actor);
            rp_hit hit;
            if (rp_cast_solid(&ray, &flower, &hit)) {
                portals_press(world, actor);
            }
        }
    }
}

static void shine(rp_world *world, rp_actor lamp) {
    portals_beam beams[PORTALS_MOST_BEAMS];
    int count = portals_trace_light(world, lamp, beams);
    for (const portals_beam *beam = beams; beam < beams + count; beam++) {
        for (int i = 0; i < beam->count; i++) {
            feed_sunflowers(world, rp_segment(beam->starts[i], beam->ends[i]));
        }
    }
    const portals_beam *last = &beams[count - 1];
    if (last->target != RP_NO_ACTOR) {
        rp_send(world, last->target,
                (rp_message){RP_MESSAGE_DAMAGE, lamp,
                             .damage = {RP_GET(world, portals_lamp, lamp)->burn, lamp}});
        rp_effect_3d(world, "sparks", last->ends[last->count - 1], 0);
    }
}

const rp_component portals_lamp_component = {
    .name = "lamp",
    RP_DESCRIBES(portals_lamp, PORTALS_LAMP_FIELDS),
    .update = shine,
};
