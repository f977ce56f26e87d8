// Hull Down: drive over hills and lob shells at tanks and towers. A `driver` or a `crew` gives
// orders, and the same `hull` and `gun` carry them out for both sides.
#ifndef REPRISE_TANKS_H
#define REPRISE_TANKS_H

#include <reprise/players.h>
#include <reprise/reprise.h>

RP_COMPONENTS(tanks_components, tanks_footing, tanks_parachute, tanks_shield, tanks_pylon,
              tanks_ward, tanks_gate, tanks_gun, tanks_driver, tanks_crew, tanks_lorry, tanks_cloak,
              tanks_mender, tanks_hull, tanks_shell, rp_volume, rp_health, tanks_target,
              tanks_wreck, tanks_tree, tanks_crate, tanks_chase, rp_eye, rp_model, rp_sprite,
              rp_hum, rp_viewport);

enum { TANKS_UP, TANKS_DOWN, TANKS_LEFT, TANKS_RIGHT, TANKS_FIRE, TANKS_MINE, TANKS_VIEW };
enum { TANKS_SKILL };
enum { TANKS_SKILLS = 3 };
enum { TANKS_AIM };
enum { TANKS_AIM_A_DEGREE = 10, TANKS_MOST_AIM = 300 };

#define TANKS_LENGTH RP_RANGE(0, RP_FIXED(2000))
#define TANKS_SHARE RP_RANGE(0, RP_ONE)
#define TANKS_TICKS RP_RANGE(0, 216000)

#define TANKS_TUNING(F, A)                                                                      \
    F(FIXED, gravity, "units a second, each second", RP_RANGE(RP_ONE, RP_FIXED(1000)))          \
    F(INT, loft_ticks, "added to every shell's flight, so that near shots arc too",             \
      RP_RANGE(1, 120))                                                                         \
    F(FIXED, splash, "the share of a shell's damage that its blast does", TANKS_SHARE)          \
    F(FIXED, reverse, "the share of top speed, going backward", TANKS_SHARE)                    \
    F(FIXED, wading, "the share of top speed, in water", TANKS_SHARE)                           \
    F(FIXED, climbing, "the share of top speed lost for a rise of 1 in 1", TANKS_SHARE)         \
    F(FIXED, steepest, "the rise, for each unit across, that no tank can climb", TANKS_LENGTH)  \
    F(FIXED, sight_degrees, "to either side of the gun, within which it ranges on a foe",       \
      RP_RANGE(0, RP_FIXED(90)))                                                                \
    F(FIXED, assist_degrees, "by which it corrects the aim on that foe",                        \
      RP_RANGE(0, RP_FIXED(90)))                                                                \
    F(FIXED, resting_range, "units at which the gun is set with no foe in sight", TANKS_LENGTH) \
    F(INT, warning_ticks, "from the call of a wave to its first arrival", TANKS_TICKS)          \
    F(FIXED, drop_height, "at which a parachute opens", TANKS_LENGTH)                           \
    F(FIXED, drop_speed, "units a second", RP_RANGE(RP_ONE, RP_FIXED(300)))                     \
    F(INT, debriefing_ticks, "between missions", TANKS_TICKS)                                   \
    F(INT, armour_points, "for each point of armour left", RP_RANGE(0, 1000))                   \
    F(INT, accuracy_points, "for each per cent of shots that did harm", RP_RANGE(0, 1000))      \
    F(INT, second_points, "for each second under par", RP_RANGE(0, 1000))                       \
    A(INT, foe_harm, TANKS_SKILLS, "per cent of the damage that foes do, by skill",             \
      RP_RANGE(1, 1000), .since = 2, .off = 100)                                                \
    A(INT, foe_pace, TANKS_SKILLS, "per cent of their top speed, likewise", RP_RANGE(1, 150),   \
      .since = 2, .off = 100)                                                                   \
    F(BOOL, fine_routes, "whether routes are found on fine cells, over all the terrain",        \
      .since = 2)                                                                               \
    F(INT, return_ticks, "until a tank that is knocked out of a match comes back", TANKS_TICKS, \
      .since = 2)
RP_STRUCT(tanks_tuning, TANKS_TUNING);

#define TANKS_STATE(F, A)                                                                       \
    F(INT, briefing_ticks, "before the foes stir", TANKS_TICKS)                                 \
    F(INT, par_seconds, "under which time earns points", RP_RANGE(0, 3600))                     \
    F(FIXED, water, "the height of its surface", .initial = -RP_SPACE_LIMIT,                    \
      RP_RANGE(-RP_SPACE_LIMIT, RP_SPACE_LIMIT))                                                \
    F(NAME, undergrowth, "a mesh that is strewn over the ground", .asset = RP_ASSET_MESH)       \
    F(NAME, weather, "an effect that is strewn through the air", .asset = RP_ASSET_EFFECT)      \
    F(INT, wave, "how many have been called", RP_RANGE(0, INT32_MAX))                           \
    F(INT, called_at, "the tick of battle at which the last was")                               \
    F(INT, arrived, "how many of it have come", RP_RANGE(0, INT32_MAX))                         \
    F(INT, arrived_at, "the tick of battle from which the next one's delay counts")             \
    F(INT, foes, "left")                                                                        \
    F(INT, shots, "that the player has fired in this mission")                                  \
    F(INT, hits, "how many of those harmed a foe")                                              \
    F(INT, armour_bonus, "points for the last mission")                                         \
    F(INT, accuracy_bonus, "likewise")                                                          \
    F(INT, time_bonus, "likewise")                                                              \
    A(BOOL, follows, RP_MAX_PLAYERS, "whether each player's camera and turret follow the hull", \
      .since = 2)                                                                               \
    F(BOOL, endless, "whether the waves go round again", .since = 2)                            \
    F(INT, toughening, "per cent of armour that foes gain each time round", RP_RANGE(0, 1000),  \
      .since = 2)                                                                               \
    F(INT, knockouts, "that win a match between the players; 0 for a mission", RP_RANGE(0, 99), \
      .since = 2)
RP_STRUCT(tanks_state, TANKS_STATE);

// Puts its actor on the ground as it is placed. The transform's z is then a height above that.
#define TANKS_FOOTING(F, A) F(BOOL, leans, "whether it lies with the slope, or stands upright")
RP_COMPONENT(tanks_footing, TANKS_FOOTING);

// It rests on the ends of its volume, and is pushed out of whatever that hits.
#define TANKS_HULL(F, A)                                                                \
    F(FIXED, top_speed, "units a second", RP_RANGE(0, RP_FIXED(600)))                   \
    F(FIXED, acceleration, "units a second, each second", TANKS_LENGTH)                 \
    F(FIXED, turning, "degrees a second", RP_RANGE(0, RP_FIXED(360)))                   \
    F(FIXED, throttle, "its order: from -1 for back to 1", RP_RANGE(-RP_ONE, RP_ONE))   \
    F(FIXED, steering, "its order: from -1 for right to 1", RP_RANGE(-RP_ONE, RP_ONE))  \
    F(FIXED, speed, "units a second, forward", RP_RANGE(-RP_FIXED(900), RP_FIXED(900))) \
    A(FIXED, tracks, 2, "how far the left and the right have run, which wraps")         \
    F(INT, blocked_at, "the last tick at which something stood in its way")
RP_COMPONENT(tanks_hull, TANKS_HULL);

// A shell flies for a time that goes by its range, on the arc that ends at the gun's mark.
#define TANKS_GUN(F, A)                                                                            \
    F(NAME, shell, "what it fires", .asset = RP_ASSET_PREFAB, .having = "shell", .required = true) \
    F(NAME, sound, "of a shot", .asset = RP_ASSET_SOUND)                                           \
    F(NAME, turret, "a mesh that turns with it", .asset = RP_ASSET_MESH)                           \
    F(NAME, barrel, "a mesh that rises too", .asset = RP_ASSET_MESH)                               \
    F(FIXED, height, "of its pivot", TANKS_LENGTH)                                                 \
    F(FIXED, length, "from there to the muzzle", RP_RANGE(0, RP_FIXED(200)))                       \
    F(FIXED, reach, "the longest range", TANKS_LENGTH)                                             \
    F(FIXED, pace, "units of range for each second of flight", .initial = RP_FIXED(600),           \
      RP_RANGE(RP_FIXED(200), RP_FIXED(1200)))                                                     \
    F(INT, reload_ticks, "between shots", .initial = 60, RP_RANGE(1, 36000))                       \
    F(ANGLE, heading, "degrees, however its hull turns; a file gives it from its actor's")         \
    F(ANGLE, swing, "how far that changed in the last tick")                                       \
    F(ANGLE, deflection, "degrees from that to its mark")                                          \
    F(FIXED, range, "units to its mark", TANKS_LENGTH)                                             \
    F(FIXED, lift, "of the mark above the ground", TANKS_LENGTH)                                   \
    F(INT, wait, "ticks until it is loaded", TANKS_TICKS)                                          \
    F(INT, haste, "ticks for which it loads twice as fast", TANKS_TICKS)                           \
    F(INT, fired_at, "the tick of its last shot")
RP_COMPONENT(tanks_gun, TANKS_GUN);

#define TANKS_DRIVER(F, A)                                                                       \
    F(ACTOR, sighted, "the foe that the gun is ranged on")                                       \
    F(ANGLE, hurt_from, "the direction of the last hurt")                                        \
    F(INT, player, "whose it is, from 1", .initial = 1, RP_RANGE(1, RP_MAX_PLAYERS), .since = 2, \
      .off = 1)                                                                                  \
    F(NAME, mine, "what it lays", .asset = RP_ASSET_PREFAB, .having = "shell", .since = 2)       \
    F(INT, most_mines, "that it carries", RP_RANGE(0, 9), .since = 2)                            \
    F(INT, laid, "how many of those are used", RP_RANGE(0, 9), .since = 2)                       \
    F(INT, restock_ticks, "in which it gains one", TANKS_TICKS, .since = 2)                      \
    F(INT, restocking, "ticks of that gone", TANKS_TICKS, .since = 2)                            \
    F(VEC2, home, "where it comes back after a knockout", .since = 2)
RP_COMPONENT(tanks_driver, TANKS_DRIVER);

// A foe's mind. A mission is won when no actor has one, and no wave is to come.
RP_ENUM(tanks_plan, guard, advance, circle, halt, back_off);
RP_ENUM(tanks_errand, hunt, raid, run, ram);
#define TANKS_CREW(F, A)                                                                          \
    F(ENUM, errand,                                                                               \
      "it goes for the player, for the ward until it is hurt, for the gate, or to ram",           \
      .choices = RP_WORDS(tanks_errand))                                                          \
    F(FIXED, sight, "units at which it notices the player", TANKS_LENGTH)                         \
    F(INT, patience, "ticks of battle after which it goes hunting; 0 for never", TANKS_TICKS)     \
    F(FIXED, keeps, "units from its quarry at which it circles", TANKS_LENGTH)                    \
    F(FIXED, traversing, "degrees a second", .initial = RP_FIXED(60), RP_RANGE(0, RP_FIXED(720))) \
    F(FIXED, lead, "the share of the player's motion that it allows for", TANKS_SHARE)            \
    F(FIXED, scatter, "the most units by which it misses", TANKS_LENGTH)                          \
    F(INT, halt_ticks, "that it stands still before a shot", TANKS_TICKS)                         \
    F(INT, salvo, "shots in a row", .initial = 1, RP_RANGE(1, 16))                                \
    F(ENUM, plan, "what it is doing", .choices = RP_WORDS(tanks_plan))                            \
    F(BOOL, clockwise, "the way that it circles")                                                 \
    F(VEC2, waypoint, "what it steers for")                                                       \
    F(INT, rethink, "ticks until it chooses another", TANKS_TICKS)                                \
    F(INT, backing, "ticks left of getting round something", TANKS_TICKS)                         \
    F(INT, fired, "shots of this salvo", RP_RANGE(0, 16))                                         \
    F(INT, ramming, "the damage that it does by driving into a player", RP_RANGE(0, 10000),       \
      .since = 2)                                                                                 \
    F(FIXED, plough_degrees, "to either side of its nose, from which shells do no harm",          \
      RP_RANGE(0, RP_FIXED(120)), .since = 2)
RP_COMPONENT(tanks_crew, TANKS_CREW);

// It bursts on what its volume hits, and its blast harms the same layers.
#define TANKS_SHELL(F, A)                                                           \
    F(INT, damage, "of a direct hit", RP_RANGE(0, 10000))                           \
    F(FIXED, blast, "its radius", TANKS_LENGTH)                                     \
    F(INT, fuse, "ticks until it bursts where it lies; 0 if it flies", TANKS_TICKS) \
    F(NAME, effect, "of its burst", .asset = RP_ASSET_EFFECT)                       \
    F(NAME, sound, "likewise", .asset = RP_ASSET_SOUND)                             \
    F(VEC3, velocity, "units a second")                                             \
    F(VEC3, mark, "where it was aimed")                                             \
    F(ACTOR, owner, "who fired it, and is never harmed by it")                      \
    F(BOOL, is_mine, "whether a tank sets it off before its fuse does", .since = 2)
RP_COMPONENT(tanks_shell, TANKS_SHELL);

// What becomes of an actor whose health runs out. The player and a ward stay, charred.
#define TANKS_TARGET(F, A)                                                      \
    F(INT, points, "for wrecking it", RP_RANGE(0, 100000))                      \
    F(NAME, effect, "of its end", .asset = RP_ASSET_EFFECT)                     \
    F(NAME, sound, "likewise", .asset = RP_ASSET_SOUND)                         \
    A(NAME, leaves, 2, "prefabs to put in its place", .asset = RP_ASSET_PREFAB) \
    F(INT, hurt_at, "the tick of its last hurt")
RP_COMPONENT(tanks_target, TANKS_TARGET);

// A tank or a blast knocks it over.
#define TANKS_TREE(F, A) F(FIXED, falling, "degrees a second", RP_RANGE(0, RP_FIXED(720)))
RP_COMPONENT(tanks_tree, TANKS_TREE);

#define TANKS_CRATE(F, A)                                  \
    F(INT, repair, "points of armour", RP_RANGE(0, 10000)) \
    F(INT, haste, "ticks of fast loading", TANKS_TICKS)
RP_COMPONENT(tanks_crate, TANKS_CRATE);

// Looks along a player's gun or hull from behind, and fades whatever stands in between.
#define TANKS_CHASE(F, A)                                        \
    F(FIXED, behind, "units", TANKS_LENGTH)                      \
    F(FIXED, above, "units", TANKS_LENGTH)                       \
    F(ANGLE, raised, "degrees above the tank at which it looks") \
    F(FIXED, ease, "the share of the way to its height that it goes each tick", TANKS_SHARE)
RP_COMPONENT(tanks_chase, TANKS_CHASE);

// It burns, and at last sinks into the ground.
#define TANKS_WRECK(F, A) F(INT, ticks, "until it is gone", .initial = 1, RP_RANGE(1, 216000))
RP_COMPONENT(tanks_wreck, TANKS_WRECK);

extern const rp_game tanks_game;

static inline rp_actor tanks_player(const rp_world *world) {
    return RP_FIRST(world, tanks_driver);
}

// Players count from 0 here. One that has no tank gets the first.
static inline rp_actor tanks_tank_of(const rp_world *world, int player) {
    RP_EACH (actor, world, tanks_driver) {
        if (RP_GET(world, tanks_driver, actor)->player == player + 1) {
            return actor;
        }
    }
    return tanks_player(world);
}

static inline bool tanks_is_match(const rp_world *world) {
    return RP_STATE(world, tanks_state)->knockouts > 0;
}

static inline bool tanks_is_wrecked(const rp_world *world, rp_actor actor) {
    return RP_GET(world, rp_health, actor)->points == 0;
}

static inline bool tanks_follows_hull(const rp_world *world, rp_actor tank) {
    return RP_STATE(world, tanks_state)->follows[RP_GET(world, tanks_driver, tank)->player - 1];
}

// `per_cent` is a row of the tuning. The result is never rounded down to nothing.
static inline int32_t tanks_by_skill(const rp_world *world, const int32_t *per_cent,
                                     int32_t value) {
    int32_t scaled = rp_mul_div(value, per_cent[rp_option_value(world, TANKS_SKILL)], 100);
    return value > 0 ? rp_max(scaled, 1) : scaled;
}

static inline rp_fixed tanks_ground(const rp_world *world, rp_vec2 at) {
    return rp_terrain_height(rp_world_terrain(world), at);
}

// It goes by the steepest way up, so a cliff cannot be climbed slantwise.
static inline bool tanks_is_cliff(const rp_terrain *terrain, const tanks_tuning *tuning,
                                  rp_vec2 at) {
    rp_fixed here = rp_terrain_height(terrain, at);
    rp_vec2 slope = {rp_terrain_height(terrain, (rp_vec2){at.x + RP_ONE, at.y}) - here,
                     rp_terrain_height(terrain, (rp_vec2){at.x, at.y + RP_ONE}) - here};
    return !rp_vec2_shorter_than(slope, tuning->steepest);
}

static inline bool tanks_is_immune(const rp_world *world, rp_actor actor) {
    return RP_GET(world, rp_health, actor)->exposure == 0;
}

// From one direction to another, the short way; positive is to the left.
static inline int32_t tanks_turn(rp_angle from, rp_angle to) {
    return (int32_t)(to - from);
}

static inline rp_angle tanks_gun_heading(const rp_world *world, rp_actor actor) {
    return RP_GET(world, tanks_gun, actor)->heading;
}

// load.c
bool tanks_load_level(rp_level_loader *level);

// crew.c: whom or what a foe goes for.
rp_actor tanks_quarry(const rp_world *world, rp_actor actor);

// players.c
void tanks_seat_players(rp_world *world);
rp_actor tanks_nearest_player(const rp_world *world, rp_vec2 to); // that is not wrecked, if any
void tanks_bring_back(rp_world *world, rp_actor tank);
void tanks_settle_match(rp_world *world);

// helm.c: steers a hull for a point.
void tanks_head_for(rp_world *world, rp_actor actor, rp_vec2 point);

// Gives a foe's hull its orders.
void tanks_steer(rp_world *world, rp_actor actor, rp_vec2 goal);

// hull.c: puts an actor with a footing on the ground, or under its parachute.
void tanks_set_down(rp_world *world, rp_actor actor);

// Units a second over the ground; none for an actor with no hull.
rp_vec2 tanks_velocity(const rp_world *world, rp_actor actor);

// gun.c
typedef struct tanks_shot {
    rp_vec3 muzzle, velocity, mark;
    int32_t ticks;
} tanks_shot;
rp_vec2 tanks_gun_mark(const rp_world *world, rp_actor actor);
tanks_shot tanks_plan_shot(const rp_world *world, rp_actor actor, rp_vec2 mark);
void tanks_fire(rp_world *world, rp_actor actor, rp_vec2 mark);
void tanks_traverse(tanks_gun *gun, int32_t turn);

// The way from an actor to where `other` will be when a shell gets there, by a share of its motion.
rp_vec2 tanks_lead(const rp_world *world, rp_actor actor, rp_actor other, rp_fixed share);

// shell.c: a tick of flight, which ends early on the ground. It is true if it did.
bool tanks_fly(const rp_world *world, rp_vec3 *position, rp_vec3 *velocity);

// chase.c
void tanks_place_camera(rp_world *world);

// audit.c
void tanks_audit(const rp_world *world, rp_audit *audit);
rp_progress tanks_progress(const rp_world *world);

#endif
