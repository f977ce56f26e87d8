// The foes. A crew with no hull is a tower's, and only lays its gun.
#include "tanks.h"

enum { SALVO_TICKS = 16, ALARM_TICKS = 50, REVERSING_TICKS = 35, DETOUR_TICKS = 70 };
enum { ON_TARGET_DEGREES = 3, FULL_STEERING_DEGREES = 12 };

static void wake(rp_world *world, rp_actor actor) {
    tanks_crew *crew = RP_GET(world, tanks_crew, actor);
    tanks_gun *gun = RP_GET(world, tanks_gun, actor);
    if (crew->plan == TANKS_GUARD) {
        crew->plan = TANKS_HALT;
        gun->wait = rp_max(gun->wait, ALARM_TICKS + rp_roll(world, 0, ALARM_TICKS));
        rp_sound_3d(world, "spotted", rp_position_3d(world, actor));
    }
}

static void shoot(rp_world *world, rp_actor actor) {
    tanks_crew *crew = RP_GET(world, tanks_crew, actor);
    rp_angle way = rp_roll_angle(world);
    rp_vec2 miss = rp_vec2_polar(way, rp_roll(world, 0, crew->scatter));
    tanks_fire(world, actor, rp_vec2_add(tanks_gun_mark(world, actor), miss));
    crew->fired = (crew->fired + 1) % crew->salvo;
    if (crew->fired != 0) {
        RP_GET(world, tanks_gun, actor)->wait = SALVO_TICKS;
    }
}

static void lay_gun(rp_world *world, rp_actor actor, rp_actor player) {
    const tanks_crew *crew = RP_GET(world, tanks_crew, actor);
    tanks_gun *gun = RP_GET(world, tanks_gun, actor);
    rp_vec2 way = tanks_lead(world, actor, player, crew->lead);
    int32_t turn = tanks_turn(tanks_gun_heading(world, actor), rp_vec2_angle(way));
    int32_t most = (int32_t)rp_degrees(rp_per_tick(crew->traversing));
    tanks_traverse(gun, rp_clamp(turn, -most, most));
    gun->range = rp_min(rp_vec2_length(way), gun->reach);
    if (gun->wait == 0 && (uint32_t)rp_abs(turn) < rp_degrees(RP_FIXED(ON_TARGET_DEGREES))) {
        shoot(world, actor);
    }
}

static tanks_plan choose_plan(rp_world *world, rp_actor actor, rp_vec2 to_player) {
    tanks_crew *crew = RP_GET(world, tanks_crew, actor);
    const tanks_gun *gun = RP_GET(world, tanks_gun, actor);
    crew->backing = rp_max(crew->backing - 1, 0);
    if (RP_GET(world, tanks_hull, actor)->blocked_at == rp_now(world) - 1 && crew->backing == 0) {
        crew->backing = REVERSING_TICKS + DETOUR_TICKS;
        crew->clockwise = crew->clockwise != (crew->plan == TANKS_CIRCLE);
    }
    if (crew->backing > 0) {
        return TANKS_BACK_OFF;
    }
    if (gun->wait <= crew->halt_ticks && rp_vec2_shorter_than(to_player, gun->reach)) {
        return TANKS_HALT;
    }
    return rp_vec2_shorter_than(to_player, crew->keeps) ? TANKS_CIRCLE : TANKS_ADVANCE;
}

static void steer(rp_world *world, rp_actor actor, rp_vec2 to_player) {
    const tanks_crew *crew = RP_GET(world, tanks_crew, actor);
    tanks_hull *hull = RP_GET(world, tanks_hull, actor);
    if (crew->plan == TANKS_HALT) {
        return;
    }
    // Closing in on a slant makes it a harder mark than coming straight on.
    rp_angle aside = crew->plan == TANKS_ADVANCE ? RP_QUARTER_TURN / 4 : RP_QUARTER_TURN;
    rp_angle wanted = rp_vec2_angle(to_player) + (crew->clockwise ? aside : 0U - aside);
    int32_t turn = tanks_turn(RP_GET(world, rp_transform, actor)->rotation, wanted);
    rp_fixed steering = rp_div(turn, (int32_t)rp_degrees(RP_FIXED(FULL_STEERING_DEGREES)));
    hull->steering = rp_clamp(steering, -RP_ONE, RP_ONE);
    hull->throttle = (uint32_t)rp_abs(turn) < RP_QUARTER_TURN / 2 ? RP_ONE : RP_ONE / 4;
    hull->throttle = crew->backing > DETOUR_TICKS ? -RP_ONE : hull->throttle;
}

static void think(rp_world *world, rp_actor actor, rp_actor player) {
    tanks_crew *crew = RP_GET(world, tanks_crew, actor);
    rp_vec2 to_player = rp_vec2_sub(rp_position(world, player), rp_position(world, actor));
    if (rp_vec2_shorter_than(to_player, crew->sight) ||
        (crew->patience > 0 && rp_scene_ticks(world) >= crew->patience)) {
        wake(world, actor);
    }
    if (crew->plan == TANKS_GUARD) {
        return;
    }
    if (RP_HAS(world, tanks_hull, actor)) {
        crew->plan = (int32_t)choose_plan(world, actor, to_player);
        steer(world, actor, to_player);
    }
    if (rp_vec2_shorter_than(to_player, RP_GET(world, tanks_gun, actor)->reach)) {
        lay_gun(world, actor, player);
    }
}

static void think_all(rp_world *world) {
    rp_actor player = tanks_player(world);
    bool fighting = rp_in_scene(world, "battle");
    RP_EACH_AWAKE (actor, world, tanks_crew) {
        tanks_hull *hull = RP_FIND(world, tanks_hull, actor);
        if (hull != NULL) {
            hull->throttle = 0;
            hull->steering = 0;
        }
        if (fighting) {
            think(world, actor, player);
        }
    }
}

static void take_alarm(rp_world *world, rp_actor actor, const rp_message *message) {
    if (message->type == RP_MESSAGE_HURT && RP_GET(world, rp_health, actor)->points > 0) {
        wake(world, actor);
    }
}

const rp_component tanks_crew_component = {
    .name = "crew",
    RP_DESCRIBES(tanks_crew, TANKS_CREW),
    .required = RP_LIST("gun", "health", "target", "volume"),
    .update_all = think_all,
    .receive = take_alarm,
};
