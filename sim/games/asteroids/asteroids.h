// Driftrock: a ship among rocks that split. docs/games/asteroids.md has the rules.
#ifndef REPRISE_GAMES_ASTEROIDS_H
#define REPRISE_GAMES_ASTEROIDS_H

#include <reprise/reprise.h>

RP_COMPONENTS(asteroids_components, asteroids_ship, asteroids_saucer, asteroids_gun, rp_move,
              rp_attach, rp_collider, rp_hazard, rp_lifetime, rp_sprite, rp_hum, asteroids_rock,
              asteroids_target);

enum { ASTEROIDS_LEFT, ASTEROIDS_RIGHT, ASTEROIDS_THRUST, ASTEROIDS_FIRE };

#define ASTEROIDS_SPEEDS RP_RANGE(0, RP_FIXED(4000))
#define ASTEROIDS_TICKS RP_RANGE(0, 36000)
#define ASTEROIDS_PACES RP_RANGE(0, RP_FIXED(8))

#define ASTEROIDS_TUNING(F, A)                                                              \
    F(INT, lives, "at the start", RP_RANGE(1, 99))                                          \
    F(INT, extra_life_score, "points for each further life", RP_RANGE(1, INT32_MAX))        \
    F(INT, respawn_ticks, "the least wait for a new ship", ASTEROIDS_TICKS)                 \
    F(INT, patience_ticks, "the further wait for the centre to clear", ASTEROIDS_TICKS)     \
    F(FIXED, safe_radius, "pixels about the centre that should be clear", ASTEROIDS_SPEEDS) \
    F(INT, shield_ticks, "for which a new ship cannot be hurt", ASTEROIDS_TICKS)            \
    F(INT, rest_ticks, "between waves", ASTEROIDS_TICKS)                                    \
    A(FIXED, rock_distance, 2, "least and most pixels from the ship to a new wave's rocks", \
      ASTEROIDS_SPEEDS)                                                                     \
    A(FIXED, split_angle, 2, "least and most degrees that a fragment veers",                \
      RP_RANGE(0, RP_FIXED(180)))                                                           \
    F(INT, most_rocks, "in an endless wave", RP_RANGE(1, 64))                               \
    F(FIXED, pace_gain, "for each endless wave", ASTEROIDS_PACES)                           \
    F(FIXED, top_pace, "of an endless wave", ASTEROIDS_PACES)                               \
    F(INT, sniper_gain, "percent, for each endless wave", RP_RANGE(0, 100))
RP_STRUCT(asteroids_tuning, ASTEROIDS_TUNING);

#define ASTEROIDS_STATE(F, A)                                                          \
    F(INT, lives, "ships left, the current one included")                              \
    F(INT, wave, "its number", .initial = 1)                                           \
    F(INT, rocks, "large ones that a wave scatters", RP_RANGE(0, 64))                  \
    F(FIXED, pace, "multiplies the rocks' speeds", .initial = RP_ONE, ASTEROIDS_PACES) \
    F(INT, saucer_ticks, "between saucers; 0 for none", ASTEROIDS_TICKS)               \
    F(INT, snipers, "percent of saucers that are small", RP_RANGE(0, 100))             \
    F(BOOL, endless, "whether waves go on growing")                                    \
    F(INT, saucer_wait, "ticks since the last saucer left")                            \
    F(INT, lost_ticks, "since the ship was lost; 0 while it flies")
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

#define ASTEROIDS_SHIP(F, A)                                           \
    F(FIXED, turn_rate, "degrees a second", ASTEROIDS_SPEEDS)          \
    F(FIXED, thrust, "pixels a second, each second", ASTEROIDS_SPEEDS) \
    F(FIXED, top_speed, "pixels a second", ASTEROIDS_SPEEDS)           \
    F(INT, shield_ticks, "for which it still cannot be hurt")          \
    F(ACTOR, shield, "the bubble that shows meanwhile")                \
    F(NAME, coasting, "its sprite", .asset = RP_ASSET_SPRITE)          \
    F(NAME, thrusting, "its sprite with the engine lit", .asset = RP_ASSET_SPRITE)
RP_COMPONENT(asteroids_ship, ASTEROIDS_SHIP);

// Something that one hit destroys.
#define ASTEROIDS_TARGET(F, A)                                  \
    F(INT, points, "if the player did it", RP_RANGE(0, 100000)) \
    F(NAME, sound, "of its end", .asset = RP_ASSET_SOUND)       \
    F(NAME, effect, "of its end", .asset = RP_ASSET_EFFECT)
RP_COMPONENT(asteroids_target, ASTEROIDS_TARGET);

enum { ASTEROIDS_LOOKS = 3 };
#define ASTEROIDS_ROCK(F, A)                                                               \
    F(NAME, fragment, "what it splits into, twice over", .asset = RP_ASSET_PREFAB,         \
      .having = "rock")                                                                    \
    A(FIXED, speed, 2, "least and most pixels a second, at a pace of 1", ASTEROIDS_SPEEDS) \
    A(NAME, looks, ASTEROIDS_LOOKS, "sprites to pick from", .asset = RP_ASSET_SPRITE)
RP_COMPONENT(asteroids_rock, ASTEROIDS_ROCK);

#define ASTEROIDS_SAUCER(F, A)                                                         \
    F(FIXED, speed, "pixels a second", ASTEROIDS_SPEEDS)                               \
    F(INT, veer_ticks, "between changes of course", .initial = 60, RP_RANGE(1, 36000)) \
    F(FIXED, aim_error, "its worst, in degrees", RP_RANGE(0, RP_FIXED(180)))           \
    F(INT, age, "in ticks")
RP_COMPONENT(asteroids_saucer, ASTEROIDS_SAUCER);

extern const rp_game asteroids_game;

bool asteroids_gun_is_ready(const rp_world *world, rp_actor shooter);

// `carried` is added to the shot's own velocity.
void asteroids_fire(rp_world *world, rp_actor shooter, rp_angle direction, rp_vec2 carried);

// Spawns a rock that drifts in a direction, at a speed picked from its range.
void asteroids_launch_rock(rp_world *world, const char *prefab, rp_vec2 at, rp_angle direction);
void asteroids_launch_saucer(rp_world *world);

// Brings a ship in, shielded, and brings back a lost one when it is time.
void asteroids_shield_ship(rp_world *world, rp_actor actor);
void asteroids_await_respawn(rp_world *world);

void asteroids_add_score(rp_world *world, int points);
void asteroids_lose_life(rp_world *world);
rp_vec2 asteroids_centre(const rp_world *world);

// audit.c
void asteroids_audit(const rp_world *world, rp_audit *audit);
rp_progress asteroids_progress(const rp_world *world);

#endif
