// The player's orders, and the sight that sets the gun's range.
#include "mission.h"

#define LEAST_RANGE RP_FIXED(90)

// A foe under a parachute will be lower by the time that the shell gets there.
static rp_fixed height_to_hit(const rp_world *world, rp_actor actor, rp_actor foe) {
    rp_fixed aloft = tanks_height_aloft(world, foe);
    if (aloft > 0) {
        int32_t ticks = tanks_plan_shot(world, actor, rp_position(world, foe)).ticks;
        aloft = rp_max(aloft - rp_per_tick(RP_TUNING(world, tanks_tuning)->drop_speed) * ticks, 0);
    }
    return rp_clamp(RP_GET(world, rp_volume, foe)->offset.z + aloft, 0, RP_FIXED(2000));
}

static void range_gun(rp_world *world, rp_actor actor) {
    const tanks_tuning *tuning = RP_TUNING(world, tanks_tuning);
    tanks_driver *driver = RP_GET(world, tanks_driver, actor);
    tanks_gun *gun = RP_GET(world, tanks_gun, actor);
    int32_t assist = (int32_t)rp_degrees(tuning->assist_degrees);
    uint32_t least = rp_degrees(tuning->sight_degrees);
    driver->sighted = RP_NO_ACTOR;
    gun->range = tuning->resting_range;
    gun->lift = 0;
    gun->deflection = 0;
    RP_EACH (foe, world, tanks_crew) {
        rp_vec2 way = rp_vec2_sub(rp_position(world, foe), rp_position(world, actor));
        if (!rp_vec2_shorter_than(way, gun->reach) || tanks_is_immune(world, foe)) {
            continue;
        }
        way = tanks_lead(world, actor, foe, RP_ONE);
        int32_t off = tanks_turn(gun->heading, rp_vec2_angle(way));
        if ((uint32_t)rp_abs(off) < least) {
            least = (uint32_t)rp_abs(off);
            gun->deflection = (rp_angle)rp_clamp(off, -assist, assist);
            driver->sighted = foe;
            gun->range = rp_clamp(rp_vec2_length(way), LEAST_RANGE, gun->reach);
            // A shot that may miss goes for the ground, where its blast can still reach.
            gun->lift = rp_abs(off) <= assist ? height_to_hit(world, actor, foe) : 0;
        }
    }
}

static void obey(rp_world *world, rp_actor actor) {
    tanks_hull *hull = RP_GET(world, tanks_hull, actor);
    tanks_gun *gun = RP_GET(world, tanks_gun, actor);
    bool able = RP_GET(world, rp_health, actor)->points > 0 && !rp_in_scene(world, "debriefing") &&
                !rp_in_scene(world, "over");
    hull->throttle = able ? RP_FIXED(rp_axis(world, 0, TANKS_DOWN, TANKS_UP)) : 0;
    hull->steering = able ? RP_FIXED(rp_axis(world, 0, TANKS_RIGHT, TANKS_LEFT)) : 0;
    rp_hum *engine = RP_FIND(world, rp_hum, actor);
    if (engine != NULL) {
        bool working = (hull->throttle | hull->steering) != 0;
        engine->sound = rp_asset_name(world, RP_ASSET_SOUND, working ? "tracks" : "idle");
        engine->on = able;
    }
    if (!able) {
        return;
    }
    rp_fixed degrees = RP_RATIO(rp_range_value(world, 0, TANKS_AIM), TANKS_AIM_A_DEGREE);
    tanks_traverse(gun, (int32_t)rp_degrees(-degrees));
    range_gun(world, actor);
    if (rp_held(world, 0, TANKS_FIRE) && gun->wait == 0) {
        tanks_fire(world, actor, tanks_gun_mark(world, actor));
        rp_effect_3d(world, "recoil", rp_position_3d(world, actor), 0);
        RP_STATE(world, tanks_state)->shots++;
    }
}

static void flinch(rp_world *world, rp_actor actor, const rp_message *message) {
    if (message->type != RP_MESSAGE_HURT) {
        return;
    }
    rp_actor culprit = message->damage.culprit;
    rp_actor source = RP_HAS(world, rp_transform, culprit) ? culprit : message->from;
    RP_GET(world, tanks_driver, actor)->hurt_from =
        rp_vec2_angle(rp_vec2_sub(rp_position(world, source), rp_position(world, actor)));
    rp_effect_3d(world, "hurt", rp_position_3d(world, actor), 0);
    rp_sound_3d(world, "hurt", rp_position_3d(world, actor));
}

const rp_component tanks_driver_component = {
    .name = "driver",
    RP_DESCRIBES(tanks_driver, TANKS_DRIVER),
    .required = RP_LIST("hull", "gun", "health", "target"),
    .update = obey,
    .receive = flinch,
};
