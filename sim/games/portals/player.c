#include "portals.h"

enum { TURRET_DISTANCE = 56, PARCEL_DISTANCE = 66, GUIDANCE_TICKS = 6 };

static rp_angle look_angle(const rp_world *world, int range) {
    return portals_look_angle(rp_range_value(world, 0, range));
}

static void look(const rp_world *world, rp_transform *transform) {
    int64_t pitch = (int64_t)(int32_t)transform->pitch - (int32_t)look_angle(world, PORTALS_LOOK_Y);
    int64_t most = RP_QUARTER_TURN;
    int32_t roll = (int32_t)transform->roll;
    pitch = pitch > most ? most : pitch;
    transform->pitch = (rp_angle)(pitch < -most ? -most : pitch);
    transform->rotation -= look_angle(world, PORTALS_LOOK_X);
    transform->roll = (rp_angle)(roll / PORTALS_RIGHTING_TICKS * (PORTALS_RIGHTING_TICKS - 1));
}

// In the air, steering can turn or slow a fling but not speed it up.
static void walk(const rp_world *world, portals_mover *mover, rp_angle heading) {
    const portals_tuning *tuning = RP_TUNING(world, portals_tuning);
    rp_vec2 keys = {rp_axis(world, 0, PORTALS_DOWN, PORTALS_UP) * tuning->walk,
                    rp_axis(world, 0, PORTALS_RIGHT, PORTALS_LEFT) * tuning->walk};
    rp_vec2 wanted = rp_vec2_rotate(rp_vec2_limit(keys, tuning->walk), heading);
    rp_vec2 *velocity = &mover->velocity.xy;
    rp_fixed cap =
        mover->flung ? rp_max(rp_vec2_length(*velocity) + 1, tuning->walk) : tuning->walk;
    rp_vec2 change = mover->grounded
                         ? rp_vec2_limit(rp_vec2_sub(wanted, *velocity), rp_per_tick(tuning->grip))
                         : rp_vec2_limit(wanted, rp_per_tick(tuning->air_grip));
    *velocity = rp_vec2_limit(rp_vec2_add(*velocity, change), cap);
}

static void jump(rp_world *world, portals_player *player, portals_mover *mover, rp_vec3 at) {
    const portals_tuning *tuning = RP_TUNING(world, portals_tuning);
    player->grace = mover->grounded ? tuning->grace_ticks + 1 : rp_max(player->grace - 1, 0);
    player->eager =
        rp_pressed(world, 0, PORTALS_JUMP) ? tuning->grace_ticks + 1 : rp_max(player->eager - 1, 0);
    if (player->grace > 0 && player->eager > 0 && !mover->flung) {
        player->grace = player->eager = 0;
        mover->velocity.z = tuning->jump;
        mover->grounded = false;
        rp_sound_3d(world, "jump", at);
    }
}

// One who falls looking down, and would only just miss a portal in the floor, is steered to it.
static void guide_fall(const rp_world *world, const rp_transform *transform, portals_mover *mover) {
    const portals_tuning *tuning = RP_TUNING(world, portals_tuning);
    if (mover->velocity.z > -RP_FIXED(200) ||
        (int32_t)transform->pitch > (int32_t)rp_degrees(-RP_FIXED(30))) {
        return;
    }
    portals_pair pair = portals_pair_of(world);
    for (int i = 0; pair.linked && i < 2; i++) {
        rp_vec3 way = rp_vec3_sub(pair.spaces[i].origin, transform->position);
        // Of the fall that is left, at about the speed that it will have halfway.
        rp_fixed seconds = rp_div(way.z, mover->velocity.z + way.z / 2);
        if (pair.spaces[i].axes.forward.z < RP_UNIT_ONE / 100 * 99 || way.z > -mover->radius) {
            continue;
        }
        rp_vec2 miss = rp_vec2_sub(way.xy, rp_vec2_scale(mover->velocity.xy, seconds));
        if (rp_vec2_shorter_than(miss, tuning->guidance)) {
            rp_vec2 change =
                rp_vec2_scale(miss, rp_div(RP_ONE / GUIDANCE_TICKS, rp_max(seconds, RP_ONE / 8)));
            mover->velocity.xy = rp_vec2_add(mover->velocity.xy, change);
        }
    }
}

// Only its speed is changed, so that nothing can push it into a wall.
static void keep_off(portals_mover *mover, rp_vec3 away, int distance) {
    if (rp_vec3_shorter_than(away, RP_FIXED(distance))) {
        rp_dir way = rp_direction_of(away.x, away.y, 0);
        mover->velocity =
            rp_vec3_moved(mover->velocity, way, rp_max(-rp_vec3_along(mover->velocity, way), 0));
    }
}

static void keep_off_others(const rp_world *world, rp_vec3 at, portals_mover *mover) {
    RP_EACH (turret, world, portals_turret) {
        if (RP_GET(world, portals_turret, turret)->state < portals_turret_state_falling) {
            keep_off(mover, rp_vec3_sub(at, rp_position_3d(world, turret)), TURRET_DISTANCE);
        }
    }
    RP_EACH (parcel, world, portals_parcel) {
        if (mover->grounded && RP_GET(world, portals_mover, parcel)->grounded) {
            keep_off(mover, rp_vec3_sub(at, rp_position_3d(world, parcel)), PARCEL_DISTANCE);
        }
    }
}

static void use_gun(rp_world *world, rp_actor actor, portals_player *player) {
    for (int which = 0; RP_STATE(world, portals_state)->gun && which < 2; which++) {
        if (rp_pressed(world, 0, PORTALS_BLUE + which)) {
            player->fired_at = rp_now(world);
            player->fired = which;
            portals_shoot(world, actor, which);
        }
    }
    if (rp_pressed(world, 0, PORTALS_RESET)) {
        portals_close_both(world);
    }
}

static void act(rp_world *world, rp_actor actor) {
    const portals_tuning *tuning = RP_TUNING(world, portals_tuning);
    rp_transform *transform = RP_GET(world, rp_transform, actor);
    portals_player *player = RP_GET(world, portals_player, actor);
    portals_mover *mover = RP_GET(world, portals_mover, actor);
    int32_t points = RP_GET(world, rp_health, actor)->points;
    if (points == 0 || RP_CORE(world)->status == RP_WON) {
        mover->velocity.xy = (rp_vec2){0, 0};
        return;
    }
    if (rp_now(world) - player->hurt_at > tuning->rest_ticks) {
        rp_set_health(world, actor, points + tuning->healing);
    }
    look(world, transform);
    guide_fall(world, transform, mover);
    walk(world, mover, transform->rotation);
    jump(world, player, mover, transform->position);
    keep_off_others(world, transform->position, mover);
    use_gun(world, actor, player);
    if ((mover->met & 1U << portals_material_curtain) != 0) {
        portals_close_both(world);
    }
    if (rp_pressed(world, 0, PORTALS_GRAB)) {
        portals_take_or_drop(world, actor);
    }
}

static void mark_player_home(rp_world *world, rp_actor actor) {
    portals_player *player = RP_GET(world, portals_player, actor);
    player->home = rp_position_3d(world, actor);
    player->home_rotation = RP_GET(world, rp_transform, actor)->rotation;
}

static void feel(rp_world *world, rp_actor actor, const rp_message *message) {
    portals_player *player = RP_GET(world, portals_player, actor);
    if (message->type == RP_MESSAGE_HURT) {
        player->hurt_at = rp_now(world);
        rp_effect_3d(world, "hurt", rp_position_3d(world, actor), 0);
    } else if (message->type == RP_MESSAGE_SIGNAL) {
        player->hurt_from = (rp_angle)message->signal.values[0];
    }
}

const rp_component portals_player_component = {
    .name = "inspector",
    RP_DESCRIBES(portals_player, PORTALS_PLAYER_FIELDS),
    .required = RP_LIST("mover", "health", "volume"),
    .start = mark_player_home,
    .update = act,
    .receive = feel,
};
