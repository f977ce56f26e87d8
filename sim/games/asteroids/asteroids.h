// Driftrock: a ship among rocks that split. docs/games/asteroids.md has the rules.
#ifndef REPRISE_GAMES_ASTEROIDS_H
#define REPRISE_GAMES_ASTEROIDS_H

#include <reprise/reprise.h>

RP_COMPONENTS(asteroids_components, asteroids_ship, asteroids_saucer, asteroids_chaser,
              asteroids_ram, asteroids_launcher, asteroids_weather, asteroids_well, asteroids_gun,
              rp_move, rp_attach, rp_collider, rp_hazard, asteroids_blast, asteroids_pickup,
              rp_lifetime, rp_sprite, rp_hum, asteroids_rock, asteroids_target, asteroids_arrival,
              asteroids_warning);

enum { ASTEROIDS_LEFT, ASTEROIDS_RIGHT, ASTEROIDS_THRUST, ASTEROIDS_FIRE, ASTEROIDS_HYPERSPACE };
enum { ASTEROIDS_SKILL };
enum { ASTEROIDS_SKILLS = 3 };
RP_ENUM(asteroids_power, fan, rapid, barrier);
enum { ASTEROIDS_POWERS = 3 };

#define ASTEROIDS_SPEEDS RP_RANGE(0, RP_FIXED(4000))
#define ASTEROIDS_TICKS RP_RANGE(0, 36000)
#define ASTEROIDS_PACES RP_RANGE(0, RP_FIXED(8))

#define ASTEROIDS_TUNING(F, A)                                                                    \
    F(INT, lives, "at the start", RP_RANGE(1, 99))                                                \
    F(INT, extra_life_score, "points for each further life", RP_RANGE(1, INT32_MAX))              \
    F(INT, respawn_ticks, "the least wait for a new ship", ASTEROIDS_TICKS)                       \
    F(INT, patience_ticks, "the further wait for the centre to clear", ASTEROIDS_TICKS)           \
    F(FIXED, safe_radius, "pixels about the centre that should be clear", ASTEROIDS_SPEEDS)       \
    F(INT, shield_ticks, "for which a new ship cannot be hurt", ASTEROIDS_TICKS)                  \
    F(INT, rest_ticks, "between waves", ASTEROIDS_TICKS)                                          \
    A(FIXED, rock_distance, 2, "least and most pixels from the ship to a new wave's rocks",       \
      ASTEROIDS_SPEEDS)                                                                           \
    A(FIXED, split_angle, 2, "least and most degrees that a fragment veers",                      \
      RP_RANGE(0, RP_FIXED(180)))                                                                 \
    F(INT, most_rocks, "in an endless wave", RP_RANGE(1, 64))                                     \
    F(FIXED, pace_gain, "for each endless wave", ASTEROIDS_PACES)                                 \
    F(FIXED, top_pace, "of an endless wave", ASTEROIDS_PACES)                                     \
    F(INT, sniper_gain, "percent, for each endless wave", RP_RANGE(0, 100))                       \
    A(INT, spare_lives, ASTEROIDS_SKILLS, "added at the start, by skill", RP_RANGE(0, 99),        \
      .since = 2)                                                                                 \
    F(INT, partner_lives, "added for each further player", RP_RANGE(1, 99), .since = 2)           \
    A(FIXED, haste, ASTEROIDS_SKILLS,                                                             \
      "multiplies the speeds of rocks, foes and their shots, by skill", RP_RANGE(0, RP_FIXED(2)), \
      .since = 2, .off = RP_ONE)                                                                  \
    A(INT, warning_ticks, ASTEROIDS_SKILLS, "before a comet or a flare arrives, by skill",        \
      RP_RANGE(1, 240), .since = 2)                                                               \
    F(INT, charge, "of a full gun; one comes back each tick", ASTEROIDS_TICKS, .since = 2)        \
    F(INT, shot_cost, "the charge that a shot takes, and a hit gives back", ASTEROIDS_TICKS,      \
      .since = 2)                                                                                 \
    F(FIXED, jump_distance, "pixels ahead that hyperspace leads", ASTEROIDS_SPEEDS, .since = 2)   \
    F(INT, jump_ticks, "between jumps", ASTEROIDS_TICKS, .since = 2)                              \
    F(INT, grace_ticks, "of shield after a jump, a lost barrier or an arrival", ASTEROIDS_TICKS,  \
      .since = 2)                                                                                 \
    F(INT, power_ticks, "for which the fan and rapid fire last", ASTEROIDS_TICKS, .since = 2)     \
    F(FIXED, fan_angle, "degrees between the fan's lasers", RP_RANGE(0, RP_FIXED(180)), .since = 2)
RP_STRUCT(asteroids_tuning, ASTEROIDS_TUNING);

#define ASTEROIDS_STATE(F, A)                                                                    \
    F(INT, lives, "ships left, those that fly included")                                         \
    F(INT, wave, "its number", .initial = 1)                                                     \
    F(INT, rocks, "large ones that a wave scatters", RP_RANGE(0, 64))                            \
    F(FIXED, pace, "multiplies the rocks' speeds", .initial = RP_ONE, ASTEROIDS_PACES)           \
    F(INT, saucer_ticks, "between saucers; 0 for none", ASTEROIDS_TICKS)                         \
    F(INT, snipers, "percent of saucers that are small", RP_RANGE(0, 100))                       \
    F(BOOL, endless, "whether waves go on growing")                                              \
    F(INT, saucer_wait, "ticks since the last saucer left")                                      \
    F(INT, lost_ticks, "since the ship was lost; 0 while it flies")                              \
    A(INT, partner_lost_ticks, RP_MAX_PLAYERS - 1, "the same for the other players", .since = 2) \
    F(INT, stage, "of the arrivals that came last", .since = 2, .per_level = true)               \
    F(INT, bonus, "points for clearing the wave with no miss", RP_RANGE(0, 100000), .since = 2,  \
      .per_level = true)                                                                         \
    F(INT, shots, "lasers fired in this wave", .since = 2)                                       \
    F(INT, hits, "those of them that did damage", .since = 2)                                    \
    F(INT, pickups, "that have been dropped; it decides the next one's power", .since = 2)
RP_STRUCT(asteroids_state, ASTEROIDS_STATE);

#define ASTEROIDS_GUN(F, A)                                                                 \
    F(NAME, shot, "a prefab", .asset = RP_ASSET_PREFAB, .having = "move", .required = true) \
    F(FIXED, speed, "of a shot, in pixels a second", ASTEROIDS_SPEEDS)                      \
    F(FIXED, muzzle, "pixels from the centre")                                              \
    F(INT, reload_ticks, "between shots", ASTEROIDS_TICKS)                                  \
    F(INT, ready_at, "the first tick at which it can fire")                                 \
    F(NAME, sound, "of a shot", .asset = RP_ASSET_SOUND)                                    \
    F(NAME, effect, "of a shot", .asset = RP_ASSET_EFFECT)
RP_COMPONENT(asteroids_gun, ASTEROIDS_GUN);

#define ASTEROIDS_SHIP(F, A)                                                                       \
    F(FIXED, turn_rate, "degrees a second", ASTEROIDS_SPEEDS)                                      \
    F(FIXED, thrust, "pixels a second, each second", ASTEROIDS_SPEEDS)                             \
    F(FIXED, top_speed, "pixels a second", ASTEROIDS_SPEEDS)                                       \
    F(INT, shield_ticks, "for which it still cannot be hurt")                                      \
    F(ACTOR, shield, "the bubble that shows meanwhile")                                            \
    F(NAME, coasting, "its sprite", .asset = RP_ASSET_SPRITE)                                      \
    F(NAME, thrusting, "its sprite with the engine lit", .asset = RP_ASSET_SPRITE)                 \
    F(INT, player, "who flies it", .initial = 1, RP_RANGE(1, RP_MAX_PLAYERS), .since = 2,          \
      .off = 1)                                                                                    \
    F(INT, drained, "charge that the gun lacks", ASTEROIDS_TICKS, .since = 2)                      \
    F(INT, jump_wait, "ticks until it can jump", ASTEROIDS_TICKS, .since = 2)                      \
    F(INT, fan_ticks, "for which it still fires three lasers", ASTEROIDS_TICKS, .since = 2)        \
    F(INT, rapid_ticks, "for which it still fires twice as often, for no charge", ASTEROIDS_TICKS, \
      .since = 2)                                                                                  \
    F(BOOL, barrier, "whether it survives the next hit", .since = 2)
RP_COMPONENT(asteroids_ship, ASTEROIDS_SHIP);

// Something that must be destroyed.
#define ASTEROIDS_TARGET(F, A)                                                 \
    F(INT, points, "if the player did it", RP_RANGE(0, 100000))                \
    F(NAME, sound, "of its end", .asset = RP_ASSET_SOUND)                      \
    F(NAME, effect, "of its end", .asset = RP_ASSET_EFFECT)                    \
    F(INT, armour, "damage that it survives", RP_RANGE(0, 1000), .since = 2)   \
    F(INT, damage, "taken so far", RP_RANGE(0, 1000), .since = 2)              \
    F(FIXED, guard, "degrees to each side of its nose where shots do nothing", \
      RP_RANGE(0, RP_FIXED(120)), .since = 2)                                  \
    F(NAME, drop, "what it leaves", .asset = RP_ASSET_PREFAB, .since = 2)
RP_COMPONENT(asteroids_target, ASTEROIDS_TARGET);

enum { ASTEROIDS_LOOKS = 3 };
#define ASTEROIDS_ROCK(F, A)                                                               \
    F(NAME, fragment, "what it splits into", .asset = RP_ASSET_PREFAB, .having = "rock")   \
    A(FIXED, speed, 2, "least and most pixels a second, at a pace of 1", ASTEROIDS_SPEEDS) \
    A(NAME, looks, ASTEROIDS_LOOKS, "sprites to pick from", .asset = RP_ASSET_SPRITE)      \
    F(INT, ring, "fragments that fly out all round; 0 for two that veer", RP_RANGE(0, 12), \
      .since = 2)
RP_COMPONENT(asteroids_rock, ASTEROIDS_ROCK);

#define ASTEROIDS_SAUCER(F, A)                                                         \
    F(FIXED, speed, "pixels a second", ASTEROIDS_SPEEDS)                               \
    F(INT, veer_ticks, "between changes of course", .initial = 60, RP_RANGE(1, 36000)) \
    F(FIXED, aim_error, "its worst, in degrees", RP_RANGE(0, RP_FIXED(180)))           \
    F(INT, age, "in ticks")
RP_COMPONENT(asteroids_saucer, ASTEROIDS_SAUCER);

// Steers for the nearest ship.
#define ASTEROIDS_CHASER(F, A)                           \
    F(FIXED, speed, "pixels a second", ASTEROIDS_SPEEDS) \
    F(FIXED, thrust, "pixels a second, each second", ASTEROIDS_SPEEDS)
RP_COMPONENT(asteroids_chaser, ASTEROIDS_CHASER);

// Turns to a ship, holds that line as a warning, dashes along it, and rests.
RP_ENUM(asteroids_step, aim, warn, dash, rest);
enum { ASTEROIDS_STEPS = 4 };
#define ASTEROIDS_RAM(F, A)                                                \
    F(FIXED, speed, "of a dash, in pixels a second", ASTEROIDS_SPEEDS)     \
    F(FIXED, turn_rate, "degrees a second", ASTEROIDS_SPEEDS)              \
    A(INT, ticks, ASTEROIDS_STEPS, "of each step", ASTEROIDS_TICKS)        \
    F(ENUM, step, "what it is doing", .choices = RP_WORDS(asteroids_step)) \
    F(INT, age, "ticks in that step", ASTEROIDS_TICKS)
RP_COMPONENT(asteroids_ram, ASTEROIDS_RAM);

// Sends out shots, rocks or foes. As a child it goes by its parent's damage.
#define ASTEROIDS_LAUNCHER(F, A)                                                                   \
    F(NAME, prefab, "what it sends", .asset = RP_ASSET_PREFAB, .having = "move", .required = true) \
    F(INT, count, "at a time, evenly round it from the nearest ship", .initial = 1,                \
      RP_RANGE(1, 32))                                                                             \
    F(FIXED, speed, "pixels a second", ASTEROIDS_SPEEDS)                                           \
    F(FIXED, muzzle, "pixels from the centre", ASTEROIDS_SPEEDS)                                   \
    F(INT, ticks, "between launches", .initial = 60, RP_RANGE(1, 36000))                           \
    F(INT, wait, "ticks since the last", ASTEROIDS_TICKS)                                          \
    A(INT, damage, 2, "least and most damage at which it works", RP_RANGE(0, 1000))                \
    F(INT, crowd, "it holds back while there are this many targets", .initial = 24,                \
      RP_RANGE(1, 256))                                                                            \
    F(NAME, sound, "of a launch", .asset = RP_ASSET_SOUND)
RP_COMPONENT(asteroids_launcher, ASTEROIDS_LAUNCHER);

// Sends a comet or a flare in from outside the picture, to where a ship is.
#define ASTEROIDS_WEATHER(F, A)                                                         \
    F(NAME, prefab, "what it sends", .asset = RP_ASSET_PREFAB, .having = "warning",     \
      .required = true)                                                                 \
    F(FIXED, speed, "pixels a second", RP_RANGE(0, RP_FIXED(1000)))                     \
    F(INT, ticks, "between them", .initial = 600, RP_RANGE(1, 36000))                   \
    F(INT, wait, "ticks since the last", ASTEROIDS_TICKS)                               \
    F(INT, hurry,                                                                       \
      "each comes this many ticks sooner than the last of its wave, down to 2 s apart", \
      ASTEROIDS_TICKS)                                                                  \
    F(INT, sent, "in this wave", ASTEROIDS_TICKS)                                       \
    F(NAME, sound, "of the warning", .asset = RP_ASSET_SOUND)
RP_COMPONENT(asteroids_weather, ASTEROIDS_WEATHER);

// Something whose coming is drawn while it is still outside the picture.
#define ASTEROIDS_WARNING(F, A) \
    F(BOOL, front, "whether it is a wall that starts from the left or the right edge")
RP_COMPONENT(asteroids_warning, ASTEROIDS_WARNING);

// Pulls whatever wraps.
#define ASTEROIDS_WELL(F, A)                                                        \
    F(FIXED, pull, "pixels a second, each second, at its centre", ASTEROIDS_SPEEDS) \
    F(FIXED, reach, "pixels at which that has fallen to nothing", ASTEROIDS_SPEEDS)
RP_COMPONENT(asteroids_well, ASTEROIDS_WELL);

// Burns down, and then damages all that is centred within its radius.
#define ASTEROIDS_BLAST(F, A)                              \
    F(INT, fuse, "ticks left", ASTEROIDS_TICKS)            \
    F(FIXED, radius, "in pixels", ASTEROIDS_SPEEDS)        \
    F(INT, damage, "to each", RP_RANGE(0, 1000))           \
    F(BOOL, spares_ships, "whether only targets are hurt") \
    F(ACTOR, culprit, "who gets the points")               \
    F(NAME, sound, "of its end", .asset = RP_ASSET_SOUND)  \
    F(NAME, effect, "of its end", .asset = RP_ASSET_EFFECT)
RP_COMPONENT(asteroids_blast, ASTEROIDS_BLAST);

#define ASTEROIDS_PICKUP(F, A)                                                      \
    F(ENUM, power, "what it gives; the powers are dropped in turn",                 \
      .choices = RP_WORDS(asteroids_power))                                         \
    A(NAME, looks, ASTEROIDS_POWERS, "a sprite for each", .asset = RP_ASSET_SPRITE) \
    F(INT, points, "for taking it", RP_RANGE(0, 100000))
RP_COMPONENT(asteroids_pickup, ASTEROIDS_PICKUP);

// Targets that are still to come. When none is left to shoot, those of the lowest stage do.
#define ASTEROIDS_ARRIVAL(F, A)                                                                   \
    F(NAME, prefab, "what comes", .asset = RP_ASSET_PREFAB, .having = "target", .required = true) \
    F(INT, count, "how many", .initial = 1, RP_RANGE(1, 32))                                      \
    F(INT, stage, "from 1", .initial = 1, RP_RANGE(1, 99))                                        \
    F(INT, every,                                                                                 \
      "if not 0, it joins the endless wave numbered `stage`, and again after this many",          \
      RP_RANGE(0, 99))
RP_COMPONENT(asteroids_arrival, ASTEROIDS_ARRIVAL);

extern const rp_game asteroids_game;

// A speed of a rock, a foe or its shot, at the chosen skill.
static inline rp_fixed asteroids_hasten(const rp_world *world, rp_fixed speed) {
    return rp_mul(
        speed, RP_TUNING(world, asteroids_tuning)->haste[rp_option_value(world, ASTEROIDS_SKILL)]);
}

static inline rp_vec2 asteroids_wrapped(const rp_world *world, rp_vec2 at) {
    rp_vec2 arena = RP_CORE(world)->arena;
    return (rp_vec2){rp_wrap(at.x, arena.x), rp_wrap(at.y, arena.y)};
}

// Players count from 0.
static inline int32_t asteroids_lost_ticks(const rp_world *world, int player) {
    const asteroids_state *state = RP_STATE(world, asteroids_state);
    return player == 0 ? state->lost_ticks : state->partner_lost_ticks[player - 1];
}

bool asteroids_gun_is_ready(const rp_world *world, rp_actor shooter);

// `carried` is added to the shot's own velocity.
void asteroids_fire(rp_world *world, rp_actor shooter, rp_angle direction, rp_vec2 carried);

// Spawns a rock that drifts in a direction, at a speed picked from its range.
void asteroids_launch_rock(rp_world *world, const char *prefab, rp_vec2 at, rp_angle direction);
void asteroids_launch_saucer(rp_world *world);

// ship.c: a full shield with a flash of arrival, and a short one with none.
void asteroids_shield_ship(rp_world *world, rp_actor actor);
void asteroids_give_grace(rp_world *world, rp_actor actor);

// powers.c: the ship's gun and hyperspace, and what pickups do for it.
void asteroids_use_powers(rp_world *world, rp_actor actor);
void asteroids_count_hit(rp_world *world, rp_actor actor);
rp_vec2 asteroids_jump_exit(const rp_world *world, rp_actor actor);

// players.c: their ships, and the lives that they share.
void asteroids_place_ships(rp_world *world);
void asteroids_lose_life(rp_world *world, rp_actor ship);
void asteroids_await_respawns(rp_world *world);
rp_vec2 asteroids_home(const rp_world *world, int player);
// RP_NO_ACTOR if none flies.
rp_actor asteroids_nearest_ship(const rp_world *world, rp_actor from);

// arrival.c
void asteroids_scatter(rp_world *world, const char *prefab, int count);
void asteroids_bring_regulars(rp_world *world);
// False if there is none to come.
bool asteroids_bring_next_stage(rp_world *world);

// How far a ram goes in a dash, with its slide to a stop.
rp_fixed asteroids_dash_length(const rp_world *world, rp_actor actor);

// Whether its damage and the crowd let a launcher work.
bool asteroids_launcher_is_live(const rp_world *world, rp_actor actor);

// Whether a message destroys a target.
bool asteroids_is_fatal(const rp_world *world, rp_actor actor, const rp_message *message);

// `ship` may be RP_NO_ACTOR, for points that are the whole team's.
void asteroids_add_score(rp_world *world, rp_actor ship, int points);
// The percent of this wave's lasers that hit, and the bonus that this earns.
int asteroids_accuracy(const rp_world *world);
int asteroids_earned_bonus(const rp_world *world);
rp_vec2 asteroids_centre(const rp_world *world);

// audit.c
void asteroids_audit(const rp_world *world, rp_audit *audit);
rp_progress asteroids_progress(const rp_world *world);

#endif
