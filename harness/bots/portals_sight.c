#include "portals_sight.h"

#include "eye.h"

enum { OWN_SIZE = 40 }; // so that a thing in a wall is not hidden by it

static bool is_visible(const rp_world *world, rp_vec3 point) {
    rp_actor player = rp_find(world, "player");
    if (!rp_bot_frames(world, player, point)) {
        return false;
    }
    rp_ray ray = rp_segment(rp_position_3d(world, player), point);
    portals_impact impact;
    return !portals_cast(world, ray, PORTALS_AIRY | 1U << portals_material_glass, &impact) ||
           impact.hit.distance > ray.length - RP_FIXED(OWN_SIZE);
}

static portals_sort sort_of(const rp_world *world, rp_actor actor) {
    const portals_door *door = RP_FIND(world, portals_door, actor);
    const portals_switch *lever = RP_FIND(world, portals_switch, actor);
    const portals_catcher *catcher = RP_FIND(world, portals_catcher, actor);
    const portals_turret *turret = RP_FIND(world, portals_turret, actor);
    if ((door != NULL && door->locks == 0) || (lever != NULL && lever->on) ||
        (catcher != NULL && catcher->full) ||
        (turret != NULL && turret->state == portals_turret_state_dead)) {
        return FINISHED;
    }
    if (RP_HAS(world, portals_parcel, actor) || RP_HAS(world, portals_pellet, actor)) {
        return RP_HAS(world, portals_parcel, actor) ? A_PARCEL : A_PELLET;
    }
    return RP_HAS(world, portals_ferry, actor) ? A_FERRY : OTHER;
}

// One that has jumped through a portal cannot be timed.
static int32_t speed_of(const portals_sight *before, rp_actor actor, rp_vec3 at) {
    for (const portals_thing *old = before->things; old < before->things + before->count; old++) {
        rp_vec3 moved = rp_vec3_sub(at, old->at);
        if (old->actor == actor &&
            rp_vec3_shorter_than(moved, rp_per_tick(before->tuning->top_speed) + RP_ONE)) {
            return rp_floor(rp_vec3_length(moved) * RP_TICKS_PER_SECOND);
        }
    }
    return 0;
}

static void note_things(portals_sight *self, const portals_sight *before, const rp_world *world) {
    self->count = 0;
    RP_EACH (actor, world, rp_transform) {
        portals_sort sort = sort_of(world, actor);
        rp_vec3 at = rp_position_3d(world, actor);
        if (sort != OTHER && self->count < PORTALS_MOST_THINGS && is_visible(world, at)) {
            self->things[self->count++] =
                (portals_thing){actor, sort, at, speed_of(before, actor, at)};
        }
    }
}

// The crosshair shows which are open.
static void note_portals(portals_sight *self, const rp_world *world) {
    portals_pair pair = portals_pair_of(world);
    for (int i = 0; i < 2; i++) {
        bool open = RP_GET(world, portals_portal, pair.actors[i])->open;
        bool seen = open && is_visible(world, pair.spaces[i].origin);
        self->knows_portal[i] = seen || (open && self->knows_portal[i]);
        self->portals[i] = seen ? pair.spaces[i] : self->portals[i];
    }
}

static portals_body feel_body(const portals_sight *before, const rp_world *world) {
    rp_actor player = rp_find(world, "player");
    const portals_mover *mover = RP_GET(world, portals_mover, player);
    const portals_body *was = &before->body;
    portals_body body = {*RP_GET(world, rp_transform, player), mover->velocity,
                         .grounded = mover->grounded,
                         .crossed = mover->crossings > 0 && mover->crossed_at == rp_now(world)};
    rp_vec3 slip = rp_vec3_sub(rp_vec3_sub(body.eye.position, was->eye.position),
                               rp_vec3_per_tick(body.velocity));
    bool rides = body.grounded && was->grounded && rp_vec3_length(body.velocity) == 0;
    body.carried = rides ? slip : RP_VEC3(0);
    body.floats = !body.grounded && !was->grounded && !body.crossed &&
                  was->velocity.z - body.velocity.z < rp_per_tick(before->tuning->gravity) / 2;
    return body;
}

void portals_look(portals_sight *self, const rp_world *world, rp_vec3 point) {
    const portals_state *state = RP_STATE(world, portals_state);
    const portals_door *door = RP_FIND(world, portals_door, rp_find(world, "door"));
    if (self->level != RP_CORE(world)->level || self->tries != state->tries) {
        *self =
            (portals_sight){RP_CORE(world)->level, .tries = state->tries,
                            .tuning = RP_TUNING(world, portals_tuning),
                            .has_halls = RP_LEVEL_DATA(world, portals_chamber)->face_count > 0,
                            .hard = rp_option_value(world, PORTALS_SKILL) == portals_skill_hard};
    }
    const portals_sight before = *self;
    self->now = rp_now(world);
    self->body = feel_body(&before, world);
    self->locks = door != NULL ? door->locks : 0;
    self->silent = rp_scene_ticks(world) > 1 && state->line == 0;
    self->offers_parcel = portals_parcel_in_reach(world, rp_find(world, "player")) != RP_NO_ACTOR;
    self->sees_point = is_visible(world, point);
    note_things(self, &before, world);
    note_portals(self, world);
}
