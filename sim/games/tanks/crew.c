// The foes. A crew with no hull is a tower's, and only lays its gun.
#include "mission.h"

enum { SALVO_TICKS = 16, ALARM_TICKS = 50, ON_TARGET_DEGREES = 3 };

static void wake(rp_world *world, rp_actor actor) {
    tanks_crew *crew = RP_GET(world, tanks_crew, actor);
    tanks_gun *gun = RP_GET(world, tanks_gun, actor);
    if (crew->plan == tanks_plan_guard && !tanks_is_immune(world, actor) &&
        !RP_HAS(world, tanks_parachute, actor)) {
        crew->plan = tanks_plan_halt;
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

static void lay_gun(rp_world *world, rp_actor actor, rp_actor mark) {
    const tanks_crew *crew = RP_GET(world, tanks_crew, actor);
    tanks_gun *gun = RP_GET(world, tanks_gun, actor);
    rp_vec2 way = tanks_lead(world, actor, mark, crew->lead);
    int32_t turn = tanks_turn(tanks_gun_heading(world, actor), rp_vec2_angle(way));
    int32_t most = (int32_t)rp_degrees(rp_per_tick(crew->traversing));
    tanks_traverse(gun, rp_clamp(turn, -most, most));
    gun->range = rp_min(rp_vec2_length(way), gun->reach);
    if (gun->wait == 0 && (uint32_t)rp_abs(turn) < rp_degrees(RP_FIXED(ON_TARGET_DEGREES))) {
        shoot(world, actor);
    }
}

rp_actor tanks_quarry(const rp_world *world, rp_actor actor) {
    int32_t errand = RP_GET(world, tanks_crew, actor)->errand;
    rp_actor quarry = errand == tanks_errand_raid  ? RP_FIRST(world, tanks_ward)
                      : errand == tanks_errand_run ? RP_FIRST(world, tanks_gate)
                                                   : RP_NO_ACTOR;
    return quarry != RP_NO_ACTOR ? quarry : tanks_nearest_player(world, rp_position(world, actor));
}

static void think(rp_world *world, rp_actor actor) {
    const tanks_crew *crew = RP_GET(world, tanks_crew, actor);
    rp_vec2 at = rp_position(world, actor);
    rp_actor player = tanks_nearest_player(world, at);
    if (crew->plan == tanks_plan_guard &&
        (rp_vec2_shorter_than(rp_vec2_sub(rp_position(world, player), at), crew->sight) ||
         (crew->patience > 0 && rp_scene_ticks(world) >= crew->patience))) {
        wake(world, actor);
    }
    if (crew->plan == tanks_plan_guard) {
        return;
    }
    rp_actor quarry = tanks_quarry(world, actor);
    if (RP_HAS(world, tanks_hull, actor)) {
        tanks_steer(world, actor, rp_position(world, quarry));
    }
    rp_actor mark = crew->errand == tanks_errand_run ? player : quarry;
    if (rp_vec2_shorter_than(rp_vec2_sub(rp_position(world, mark), at),
                             RP_GET(world, tanks_gun, actor)->reach)) {
        lay_gun(world, actor, mark);
    }
}

static void think_all(rp_world *world) {
    bool fighting = rp_in_scene(world, "battle");
    RP_EACH_AWAKE (actor, world, tanks_crew) {
        tanks_hull *hull = RP_FIND(world, tanks_hull, actor);
        if (hull != NULL) {
            hull->throttle = 0;
            hull->steering = 0;
        }
        if (fighting) {
            think(world, actor);
        }
    }
}

// The gun's loading time is the pause between blows.
static void ram(rp_world *world, rp_actor actor, rp_actor other) {
    tanks_crew *crew = RP_GET(world, tanks_crew, actor);
    tanks_gun *gun = RP_GET(world, tanks_gun, actor);
    if (crew->ramming == 0 || gun->wait > 0 || crew->plan == tanks_plan_guard ||
        !RP_HAS(world, tanks_driver, other)) {
        return;
    }
    int32_t amount = tanks_by_skill(world, RP_TUNING(world, tanks_tuning)->foe_harm, crew->ramming);
    gun->wait = gun->reload_ticks;
    rp_send(world, other, (rp_message){RP_MESSAGE_DAMAGE, actor, .damage = {amount, actor}});
}

static void react(rp_world *world, rp_actor actor, const rp_message *message) {
    if (message->type == RP_MESSAGE_CONTACT) {
        ram(world, actor, message->from);
    }
    if (message->type == RP_MESSAGE_HURT && RP_GET(world, rp_health, actor)->points > 0) {
        tanks_crew *crew = RP_GET(world, tanks_crew, actor);
        crew->errand = crew->errand == tanks_errand_raid ? tanks_errand_hunt : crew->errand;
        wake(world, actor);
    }
}

const rp_component tanks_crew_component = {
    .name = "crew",
    RP_DESCRIBES(tanks_crew, TANKS_CREW),
    .required = RP_LIST("gun", "health", "target", "volume"),
    .update_all = think_all,
    .receive = react,
};
