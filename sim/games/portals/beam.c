#include "portals.h"

// Carries the target back the way that the beam came.
static rp_vec3 as_seen(const portals_pair *pair, const int *entries, int hops, rp_vec3 at) {
    rp_space seen = {at};
    while (hops-- > 0) {
        seen = portals_carry(pair, 1 - entries[hops], &seen);
    }
    return seen.origin;
}

portals_beam portals_trace_beam(const rp_world *world, rp_space from, rp_actor source) {
    portals_pair pair = portals_pair_of(world);
    portals_beam beam = {.count = 0};
    int entries[PORTALS_MOST_HOPS + 1];
    for (;;) {
        rp_ray ray = {from.origin, from.axes.forward, RP_SPACE_LIMIT};
        portals_impact wall = {.hit = {ray.length, rp_vec3_moved(ray.from, ray.way, ray.length)}};
        bool walled = portals_cast(world, ray, 0, &wall);
        rp_hit hit = wall.hit;
        int hops = beam.count++;
        ray.length = hit.distance;
        beam.target = rp_cast_volumes(world, &ray, PORTALS_LIVING_LAYERS,
                                      hops == 0 ? source : RP_NO_ACTOR, &hit);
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
