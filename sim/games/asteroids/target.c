// What a hit does to a rock or a foe: nothing on its guard, a dent in its armour, or its end.
#include "asteroids.h"

static bool is_guarded(const rp_world *world, rp_actor actor, const rp_message *message) {
    rp_fixed guard = RP_GET(world, asteroids_target, actor)->guard;
    if (guard == 0 || !RP_HAS(world, rp_hazard, message->from)) {
        return false;
    }
    rp_angle bearing = rp_vec2_angle(rp_offset_between(world, actor, message->from));
    rp_angle off_nose = bearing - RP_GET(world, rp_transform, actor)->rotation;
    return off_nose + rp_degrees(guard) < 2 * rp_degrees(guard);
}

bool asteroids_is_fatal(const rp_world *world, rp_actor actor, const rp_message *message) {
    const asteroids_target *target = RP_GET(world, asteroids_target, actor);
    return message->type == RP_MESSAGE_DAMAGE && !is_guarded(world, actor, message) &&
           (target->armour == 0 || message->damage.amount > target->armour - target->damage);
}

static void leave_drop(rp_world *world, rp_actor actor, rp_actor culprit) {
    rp_name prefab = RP_GET(world, asteroids_target, actor)->drop;
    if (prefab == 0) {
        return;
    }
    rp_actor drop = rp_spawn(world, rp_text(world, prefab), rp_position(world, actor));
    if (RP_HAS(world, asteroids_blast, drop)) {
        RP_GET(world, asteroids_blast, drop)->culprit = culprit;
    }
    asteroids_pickup *pickup = RP_FIND(world, asteroids_pickup, drop);
    if (pickup != NULL) {
        pickup->power = rp_wrap(RP_STATE(world, asteroids_state)->pickups++, ASTEROIDS_POWERS);
        rp_show_sprite(world, drop, pickup->looks[pickup->power]);
    }
}

static void blow_up(rp_world *world, rp_actor actor, rp_actor culprit) {
    const asteroids_target *target = RP_GET(world, asteroids_target, actor);
    if (RP_HAS(world, asteroids_ship, culprit)) {
        asteroids_add_score(world, culprit, target->points);
    }
    rp_sound(world, rp_text(world, target->sound), rp_position(world, actor));
    rp_effect(world, rp_text(world, target->effect), rp_position(world, actor), 0);
    leave_drop(world, actor, culprit);
    rp_destroy(world, actor);
}

static void hit_target(rp_world *world, rp_actor actor, const rp_message *message) {
    if (message->type != RP_MESSAGE_DAMAGE) {
        return;
    }
    bool by_shot = RP_HAS(world, rp_hazard, message->from);
    rp_vec2 at = rp_position(world, by_shot ? message->from : actor);
    if (is_guarded(world, actor, message)) {
        rp_sound(world, "deflect", at);
        rp_effect(world, "deflect", at, RP_GET(world, rp_transform, actor)->rotation);
        return;
    }
    if (by_shot && RP_HAS(world, asteroids_ship, message->damage.culprit)) {
        asteroids_count_hit(world, message->damage.culprit);
    }
    if (asteroids_is_fatal(world, actor, message)) {
        blow_up(world, actor, message->damage.culprit);
    } else {
        RP_GET(world, asteroids_target, actor)->damage += rp_max(message->damage.amount, 0);
        rp_sound(world, "dent", at);
        rp_effect(world, "dent", at, 0);
    }
}

const rp_component asteroids_target_component = {
    .name = "target",
    RP_DESCRIBES(asteroids_target, ASTEROIDS_TARGET),
    .receive = hit_target,
};
