// A turret knows only what its laser hits.
#include "portals.h"

enum { SEARCH_DEGREES = 40, SEARCH_PERIOD = 150, IDLE_PERIOD = 300, WRECK_LEGS = 27 };

static void enter(rp_world *world, rp_actor actor, int state) {
    static const char voices[][16] = {"turret_idle",   "turret_search",  "turret_priming",
                                      "turret_firing", "turret_falling", "turret_dead"};
    portals_turret *turret = RP_GET(world, portals_turret, actor);
    turret->state = state;
    turret->ticks = 0;
    rp_sound_3d(world, voices[state], rp_position_3d(world, actor));
}

static void wreck(rp_world *world, rp_actor actor) {
    portals_turret *turret = RP_GET(world, portals_turret, actor);
    rp_transform *transform = RP_GET(world, rp_transform, actor);
    if (turret->state == portals_turret_state_dead) {
        return;
    }
    enter(world, actor, portals_turret_state_dead);
    turret->target = RP_NO_ACTOR;
    transform->pitch = 0;
    transform->roll = rp_degrees(RP_FIXED(78));
    RP_GET(world, portals_mover, actor)->legs = RP_FIXED(WRECK_LEGS);
    RP_GET(world, rp_volume, actor)->layers = 0;
    rp_set_health(world, actor, 0);
    rp_sound_3d(world, "wreck", transform->position);
    rp_effect_3d(world, "wreck", transform->position, 0);
    portals_unlock(world, turret->opens);
}

portals_beam portals_turret_beam(const rp_world *world, rp_actor turret) {
    const portals_turret *own = RP_GET(world, portals_turret, turret);
    const rp_transform *transform = RP_GET(world, rp_transform, turret);
    rp_axes aim =
        rp_axes_of_angles((rp_angles){transform->rotation + own->aim_rotation, own->aim_pitch});
    return portals_trace_beam(world, (rp_space){transform->position, aim}, turret);
}

static void turn_toward(const rp_world *world, rp_angle *aim, rp_angle wanted) {
    const portals_tuning *tuning = RP_TUNING(world, portals_tuning);
    int32_t arc = (int32_t)rp_degrees(tuning->turret_arc);
    int32_t most = (int32_t)rp_degrees(rp_per_tick(tuning->turret_turn));
    *aim += (rp_angle)rp_clamp(rp_clamp((int32_t)wanted, -arc, arc) - (int32_t)*aim, -most, most);
}

static void wander(const rp_world *world, portals_turret *turret, rp_fixed degrees,
                   uint32_t period) {
    rp_unit swing = rp_sin((rp_angle)turret->ticks * (UINT32_MAX / period));
    turn_toward(world, &turret->aim_rotation, rp_degrees(rp_mul_unit(degrees, swing)));
    turn_toward(world, &turret->aim_pitch, 0);
}

static void follow(rp_world *world, rp_actor actor, rp_vec3 seen_at) {
    portals_turret *turret = RP_GET(world, portals_turret, actor);
    const rp_transform *transform = RP_GET(world, rp_transform, actor);
    rp_vec3 way = rp_vec3_sub(seen_at, transform->position);
    turn_toward(world, &turret->aim_rotation, rp_vec2_angle(way.xy) - transform->rotation);
    turn_toward(world, &turret->aim_pitch, rp_atan2(way.z, rp_vec2_length(way.xy)));
}

static void fire(rp_world *world, rp_actor actor, const portals_beam *beam) {
    const portals_tuning *tuning = RP_TUNING(world, portals_tuning);
    int32_t from = (int32_t)rp_atan2(-beam->way.y, -beam->way.x);
    rp_send(world, beam->target,
            (rp_message){
                RP_MESSAGE_DAMAGE, actor,
                .damage = {portals_by_skill(world, tuning->harm, tuning->bullet_damage), actor}});
    rp_send(world, beam->target,
            (rp_message){RP_MESSAGE_SIGNAL, actor, .signal = {PORTALS_SHOT_FROM, {from}}});
    rp_sound_3d(world, "bullet", rp_position_3d(world, actor));
    rp_effect_3d(world, "sparks", beam->ends[beam->count - 1], 0);
}

static void keep_watch(rp_world *world, rp_actor actor) {
    const portals_tuning *tuning = RP_TUNING(world, portals_tuning);
    portals_turret *turret = RP_GET(world, portals_turret, actor);
    portals_beam beam = portals_turret_beam(world, actor);
    bool alert = turret->state == portals_turret_state_priming ||
                 turret->state == portals_turret_state_firing;
    turret->target = beam.target;
    if (alert != (beam.target != RP_NO_ACTOR)) {
        enter(world, actor, alert ? portals_turret_state_search : portals_turret_state_priming);
    } else if (turret->state == portals_turret_state_search &&
               turret->ticks >= tuning->search_ticks) {
        enter(world, actor, portals_turret_state_idle);
    } else if (turret->state == portals_turret_state_priming &&
               turret->ticks >= portals_by_skill(world, tuning->patience, tuning->priming_ticks)) {
        enter(world, actor, portals_turret_state_firing);
    }
    if (turret->state == portals_turret_state_firing && turret->ticks % tuning->bullet_ticks == 0) {
        fire(world, actor, &beam);
    }
    if (beam.target != RP_NO_ACTOR) {
        follow(world, actor, beam.seen_at);
    } else if (turret->state == portals_turret_state_search) {
        wander(world, turret, RP_FIXED(SEARCH_DEGREES), SEARCH_PERIOD);
    } else {
        wander(world, turret, turret->sweep, IDLE_PERIOD);
    }
}

// A wreck is as heavy as a turret that works.
static void crush_others(rp_world *world, rp_actor actor) {
    rp_solid own =
        rp_sphere(rp_position_3d(world, actor), RP_GET(world, portals_mover, actor)->radius);
    RP_EACH (other, world, portals_turret) {
        rp_solid under = rp_volume_solid(world, other);
        if (other != actor &&
            RP_GET(world, portals_turret, other)->state < portals_turret_state_falling &&
            rp_solids_overlap(&own, &under)) {
            wreck(world, other);
        }
    }
}

static void think(rp_world *world, rp_actor actor) {
    portals_turret *turret = RP_GET(world, portals_turret, actor);
    portals_mover *mover = RP_GET(world, portals_mover, actor);
    bool down = mover->grounded;
    turret->ticks++;
    if (down) {
        mover->velocity = RP_VEC3(0);
    } else {
        crush_others(world, actor);
    }
    if (turret->state == portals_turret_state_falling && down) {
        wreck(world, actor);
    } else if (turret->state < portals_turret_state_falling && !down) {
        turret->target = RP_NO_ACTOR;
        enter(world, actor, portals_turret_state_falling);
    } else if (turret->state < portals_turret_state_falling) {
        keep_watch(world, actor);
    }
}

static void take_hurt(rp_world *world, rp_actor actor, const rp_message *message) {
    if (message->type == RP_MESSAGE_HURT && RP_GET(world, rp_health, actor)->points == 0) {
        wreck(world, actor);
    }
}

const rp_component portals_turret_component = {
    .name = "turret",
    RP_DESCRIBES(portals_turret, PORTALS_TURRET_FIELDS),
    .required = RP_LIST("mover", "health", "volume"),
    .update = think,
    .receive = take_hurt,
};
