// Carpets and draughts. Each leaves its exit squarely, wherever it met the entry, so it has two
// stretches at most: a third would lie on the second.
#include "portals.h"

// A carpet looks for its wall at PROBE above itself, and so finds a portal that is a little too
// high.
enum {
    STREAM_MUZZLE = 20,
    PROBE = 40,
    PILE = 2,
    THICKNESS = 8,
    WIND_REACH = 70,
    WIND_TICKS = 6,
    CENTRING = 3
};

static bool is_carpet(const portals_stream *stream) {
    return stream->kind == portals_stream_kind_carpet;
}

// A carpet lies on the sill of its exit.
static rp_space space_of_exit(const portals_stream *stream, const portals_pair *pair) {
    rp_space exit = pair->spaces[stream->exit];
    exit.origin = rp_vec3_moved(exit.origin, exit.axes.up, is_carpet(stream) ? -pair->half.y : 0);
    return exit;
}

int portals_stretches(const rp_world *world, const portals_pair *pair, rp_actor stream,
                      portals_stretch stretches[2]) {
    const portals_stream *own = RP_GET(world, portals_stream, stream);
    stretches[0] =
        (portals_stretch){rp_transform_space(RP_GET(world, rp_transform, stream)), own->length};
    stretches[1] = (portals_stretch){space_of_exit(own, pair), own->beyond};
    for (int i = 0; is_carpet(own) && i < 2; i++) {
        stretches[i].space.origin.z += RP_FIXED(PILE);
    }
    return own->beyond > 0 ? 2 : 1;
}

bool portals_cast_decks(const rp_world *world, const portals_pair *pair, rp_ray ray, rp_hit *hit) {
    bool found = false;
    RP_EACH (actor, world, portals_stream) {
        portals_stretch parts[2];
        int count = is_carpet(RP_GET(world, portals_stream, actor))
                        ? portals_stretches(world, pair, actor, parts)
                        : 0;
        for (const portals_stretch *part = parts; part < parts + count; part++) {
            rp_vec3 half = RP_VEC3(part->length / 2, RP_FIXED(PORTALS_STREAM_WIDTH) / 2,
                                   RP_FIXED(THICKNESS) / 2);
            rp_solid deck = rp_oriented_box(rp_space_out(&part->space, RP_VEC3(half.x, 0, -half.z)),
                                            half, part->space.axes);
            found = rp_cast_solid(&ray, &deck, hit) || found;
            ray.length = found ? hit->distance : ray.length;
        }
    }
    RP_EACH (actor, world, portals_ferry) {
        rp_solid deck = rp_volume_solid(world, actor);
        found = rp_cast_solid(&ray, &deck, hit) || found;
        ray.length = found ? hit->distance : ray.length;
    }
    return found;
}

// Returns its length, and gives the portal that it ends in, or -1.
static rp_fixed measure(const rp_world *world, const portals_pair *pair,
                        const portals_stream *stream, rp_space from, int *entry) {
    rp_vec3 start = RP_VEC3(RP_FIXED(STREAM_MUZZLE), 0, is_carpet(stream) ? RP_FIXED(PROBE) : 0);
    rp_ray ray = {rp_space_out(&from, start), from.axes.forward, RP_SPACE_LIMIT - start.x};
    portals_impact impact;
    bool met = portals_cast(world, ray, PORTALS_AIRY, &impact);
    *entry = met ? portals_opening_at(pair, &impact.hit) : -1;
    return start.x + (met ? impact.hit.distance : ray.length);
}

static bool is_steering(const rp_world *world, rp_actor actor) {
    return RP_HAS(world, portals_player, actor) &&
           (rp_axis(world, 0, PORTALS_DOWN, PORTALS_UP) != 0 ||
            rp_axis(world, 0, PORTALS_RIGHT, PORTALS_LEFT) != 0);
}

// The wind bears a thing's weight, and draws it to the middle unless it is steering out.
static bool blow(rp_world *world, const portals_stretch *part, rp_fixed speed, rp_actor actor) {
    portals_mover *mover = RP_GET(world, portals_mover, actor);
    rp_vec3 local = rp_space_in(&part->space, rp_position_3d(world, actor));
    if (!rp_is_within(local.x, 0, part->length) ||
        !rp_vec3_shorter_than(RP_VEC3(0, local.y, local.z), RP_FIXED(WIND_REACH))) {
        return false;
    }
    int pull = is_steering(world, actor) ? 0 : -CENTRING;
    rp_vec3 wanted = rp_axes_out(&part->space.axes, RP_VEC3(speed, local.y * pull, local.z * pull));
    mover->velocity.z +=
        mover->grounded ? 0 : rp_per_tick(RP_TUNING(world, portals_tuning)->gravity);
    mover->velocity = rp_vec3_add(
        mover->velocity, rp_vec3_scale(rp_vec3_sub(wanted, mover->velocity), RP_ONE / WIND_TICKS));
    return true;
}

static void update_stream(rp_world *world, rp_actor actor) {
    portals_stream *own = RP_GET(world, portals_stream, actor);
    portals_pair pair = portals_pair_of(world);
    int entry = -1;
    own->length =
        measure(world, &pair, own, rp_transform_space(RP_GET(world, rp_transform, actor)), &entry);
    own->exit = entry == 0;
    own->beyond = entry >= 0 ? measure(world, &pair, own, space_of_exit(own, &pair), &entry) : 0;
    if (is_carpet(own)) {
        return;
    }
    portals_stretch parts[2];
    int count = portals_stretches(world, &pair, actor, parts);
    RP_EACH (other, world, portals_mover) {
        bool done = RP_GET(world, portals_mover, other)->legs == 0 || portals_is_held(world, other);
        for (int i = count - 1; !done && i >= 0; i--) {
            done = blow(world, &parts[i], own->speed, other);
        }
    }
}

const rp_component portals_stream_component = {
    .name = "stream",
    RP_DESCRIBES(portals_stream, PORTALS_STREAM_FIELDS),
    .update = update_stream,
};
