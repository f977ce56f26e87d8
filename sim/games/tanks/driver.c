// A player's orders, the mines, and the sight that sets the gun's range.
#include "mission.h"

#define LEAST_RANGE RP_FIXED(90)
#define WIDEST_AIM (RP_QUARTER_TURN / 9 * 4) // from the hull, when the turret follows it

// A foe under a parachute will be lower by the time that the shell gets there.
static rp_fixed height_to_hit(const rp_world *world, rp_actor actor, rp_actor foe) {
    rp_fixed aloft = tanks_height_aloft(world, foe);
    if (aloft > 0) {
        int32_t ticks = tanks_plan_shot(world, actor, rp_position(world, foe)).ticks;
        aloft = rp_max(aloft - rp_per_tick(RP_TUNING(world, tanks_tuning)->drop_speed) * ticks, 0);
    }
    return rp_clamp(RP_GET(world, rp_volume, foe)->offset.z + aloft, 0, RP_FIXED(2000));
}

// Ranges the gun on `foe` if that is nearer to its line than `least`, which it then lowers.
static void try_sighting(rp_world *world, rp_actor actor, rp_actor foe, uint32_t *least) {
    tanks_gun *gun = RP_GET(world, tanks_gun, actor);
    rp_vec2 way = rp_vec2_sub(rp_position(world, foe), rp_position(world, actor));
    if (!rp_vec2_shorter_than(way, gun->reach) || tanks_is_immune(world, foe) ||
        tanks_is_hidden(world, foe)) {
        return;
    }
    way = tanks_lead(world, actor, foe, RP_ONE);
    int32_t off = tanks_turn(gun->heading, rp_vec2_angle(way));
    if ((uint32_t)rp_abs(off) < *least) {
        int32_t assist = (int32_t)rp_degrees(RP_TUNING(world, tanks_tuning)->assist_degrees);
        *least = (uint32_t)rp_abs(off);
        gun->deflection = (rp_angle)rp_clamp(off, -assist, assist);
        RP_GET(world, tanks_driver, actor)->sighted = foe;
        gun->range = rp_clamp(rp_vec2_length(way), LEAST_RANGE, gun->reach);
        // A shot that may miss goes for the ground, where its blast can still reach.
        gun->lift = rp_abs(off) <= assist ? height_to_hit(world, actor, foe) : 0;
    }
}

static void range_gun(rp_world *world, rp_actor actor) {
    const tanks_tuning *tuning = RP_TUNING(world, tanks_tuning);
    tanks_gun *gun = RP_GET(world, tanks_gun, actor);
    uint32_t least = rp_degrees(tuning->sight_degrees);
    RP_GET(world, tanks_driver, actor)->sighted = RP_NO_ACTOR;
    gun->range = tuning->resting_range;
    gun->lift = 0;
    gun->deflection = 0;
    RP_EACH (foe, world, tanks_crew) {
        try_sighting(world, actor, foe, &least);
    }
    RP_EACH (rival, world, tanks_driver) {
        if (tanks_is_match(world) && rival != actor && !tanks_is_wrecked(world, rival)) {
            try_sighting(world, actor, rival, &least);
        }
    }
}

// A turret that follows the hull is carried round by it, and stays within the picture.
static void turn_turret(rp_world *world, rp_actor actor, int player) {
    const tanks_hull *hull = RP_GET(world, tanks_hull, actor);
    tanks_gun *gun = RP_GET(world, tanks_gun, actor);
    rp_fixed degrees = RP_RATIO(rp_range_value(world, player, TANKS_AIM), TANKS_AIM_A_DEGREE);
    int32_t turn = (int32_t)rp_degrees(-degrees);
    if (tanks_follows_hull(world, actor)) {
        int32_t off = tanks_turn(RP_GET(world, rp_transform, actor)->rotation, gun->heading);
        turn = rp_clamp(off + turn, -(int32_t)WIDEST_AIM, (int32_t)WIDEST_AIM) - off;
        turn += (int32_t)rp_degrees(rp_per_tick(rp_mul(hull->turning, hull->steering)));
    }
    tanks_traverse(gun, turn);
}

static void work_mines(rp_world *world, rp_actor actor, bool lays) {
    tanks_driver *driver = RP_GET(world, tanks_driver, actor);
    if (driver->laid > 0 && ++driver->restocking >= driver->restock_ticks) {
        driver->laid--;
        driver->restocking = 0;
    }
    if (!lays || driver->mine == 0 || driver->laid >= driver->most_mines) {
        return;
    }
    rp_actor mine = rp_spawn(world, rp_text(world, driver->mine), rp_position(world, actor));
    tanks_shell *shell = RP_FIND(world, tanks_shell, mine);
    if (shell != NULL) {
        shell->owner = actor;
        driver->laid++;
        rp_sound_3d(world, "mine", rp_position_3d(world, actor));
    }
}

static void obey(rp_world *world, rp_actor actor) {
    tanks_hull *hull = RP_GET(world, tanks_hull, actor);
    int player = RP_GET(world, tanks_driver, actor)->player - 1;
    bool able = !tanks_is_wrecked(world, actor) && !rp_in_scene(world, "debriefing") &&
                !rp_in_scene(world, "over");
    hull->throttle = able ? RP_FIXED(rp_axis(world, player, TANKS_DOWN, TANKS_UP)) : 0;
    hull->steering = able ? RP_FIXED(rp_axis(world, player, TANKS_RIGHT, TANKS_LEFT)) : 0;
    rp_hum *engine = RP_FIND(world, rp_hum, actor);
    if (engine != NULL) {
        bool working = (hull->throttle | hull->steering) != 0;
        engine->sound = rp_asset_name(world, RP_ASSET_SOUND, working ? "tracks" : "idle");
        engine->on = able;
    }
    if (!able) {
        return;
    }
    if (rp_pressed(world, player, TANKS_VIEW)) {
        RP_STATE(world, tanks_state)->follows[player] = !tanks_follows_hull(world, actor);
        if (tanks_follows_hull(world, actor)) {
            RP_GET(world, tanks_gun, actor)->heading = RP_GET(world, rp_transform, actor)->rotation;
        }
    }
    turn_turret(world, actor, player);
    range_gun(world, actor);
    work_mines(world, actor, rp_pressed(world, player, TANKS_MINE));
    if (rp_held(world, player, TANKS_FIRE) && RP_GET(world, tanks_gun, actor)->wait == 0) {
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
