// Tumblescale: a pangolin runs, rolls and loops to the gong. docs/games/runner.md has the rules.
// Speeds here are in pixels a tick.
#ifndef REPRISE_GAMES_RUNNER_H
#define REPRISE_GAMES_RUNNER_H

#include <reprise/reprise.h>

#include "course.h"

RP_COMPONENTS(runner_components, runner_hero, runner_patrol, runner_temper, runner_lobbed,
              runner_scattered, runner_zone, rp_sprite, rp_camera, runner_path, runner_platform,
              runner_boss, runner_sign);

enum { RUNNER_LEFT, RUNNER_RIGHT, RUNNER_DOWN, RUNNER_JUMP };

enum { RUNNER_SKILL };
RP_ENUM(runner_skill, easy, normal, hard);

static inline int32_t runner_by_skill(const rp_world *world, int32_t easy, int32_t normal,
                                      int32_t hard) {
    return (const int32_t[]){easy, normal, hard}[rp_option_value(world, RUNNER_SKILL)];
}

#define RUNNER_UPWARD (RP_HALF_TURN + RP_QUARTER_TURN)
#define RUNNER_TICKS RP_RANGE(0, 360000)
#define RUNNER_POINTS RP_RANGE(0, 100000)
#define RUNNER_SPEED RP_RANGE(0, RP_FIXED(32))
#define RUNNER_SIGNED_SPEED RP_RANGE(RP_FIXED(-32), RP_FIXED(32))
#define RUNNER_RADII RP_RANGE(RP_FIXED(4), RP_FIXED(32))

#define RUNNER_TUNING(F, A)                                                               \
    F(INT, lives, "at the start", RP_RANGE(1, 99))                                        \
    F(FIXED, acceleration, "on foot", RUNNER_SPEED)                                       \
    F(FIXED, friction, "on foot, with no direction held", RUNNER_SPEED)                   \
    F(FIXED, braking, "on foot", RUNNER_SPEED)                                            \
    F(FIXED, top_speed, "past which holding a direction adds none", RUNNER_SPEED)         \
    F(FIXED, speed_cap, "along the ground, and on each axis", RUNNER_SPEED)               \
    F(FIXED, gravity, "in the air", RUNNER_SPEED)                                         \
    F(FIXED, jump, "along the ground's normal", RUNNER_SPEED)                             \
    F(FIXED, released_jump, "the most that is left on letting go", RUNNER_SPEED)          \
    F(INT, buffer_ticks, "for which a press of jump counts", RP_RANGE(1, 60))             \
    F(FIXED, air_acceleration, "sideways", RUNNER_SPEED)                                  \
    F(FIXED, slope, "times the ground's sine, on foot", RUNNER_SPEED)                     \
    F(FIXED, slope_rolling_up, "likewise", RUNNER_SPEED)                                  \
    F(FIXED, slope_rolling_down, "likewise", RUNNER_SPEED)                                \
    F(FIXED, rolling_friction, "at all times", RUNNER_SPEED)                              \
    F(FIXED, rolling_braking, "on top of that", RUNNER_SPEED)                             \
    F(FIXED, least_roll, "the speed below which a roll ends", RUNNER_SPEED)               \
    F(FIXED, grip, "the least speed on a wall or ceiling", RUNNER_SPEED)                  \
    F(INT, slip_ticks, "on the ground with no steering", RUNNER_TICKS)                    \
    F(VEC2, radii, "half the body's size", RUNNER_RADII)                                  \
    F(VEC2, rolled_radii, "likewise", RUNNER_RADII)                                       \
    F(FIXED, dash, "of a spin dash; each further press adds 1", RUNNER_SPEED)             \
    F(INT, dash_presses, "the most that add to it", RP_RANGE(0, 16))                      \
    F(VEC2, knockback, "away and up, after a hit", RUNNER_SPEED)                          \
    F(INT, mercy_ticks, "from a hit until the next can hurt", RUNNER_TICKS)               \
    F(INT, most_scattered, "rings", RP_RANGE(0, 64))                                      \
    F(INT, life_rings, "in hand for an extra life", RP_RANGE(1, 1000))                    \
    F(INT, pause_ticks, "after a life is lost", RUNNER_TICKS)                             \
    F(INT, cheer_ticks, "after the gong", RUNNER_TICKS)                                   \
    F(INT, ring_points, "for each that the level placed", RUNNER_POINTS)                  \
    F(INT, foe_points, "for each", RUNNER_POINTS)                                         \
    F(INT, kept_ring_points, "for each in hand at the gong", RUNNER_POINTS)               \
    F(INT, second_points, "for each whole second left at the gong", RUNNER_POINTS)        \
    F(FIXED, climb, "below which no floor slows a walk uphill", RUNNER_SPEED, .since = 2) \
    F(INT, box_rings, "in a box of them", RP_RANGE(0, 1000), .since = 2)                  \
    F(FIXED, bubble_jump, "of a second jump, in a bubble", RUNNER_SPEED, .since = 2)      \
    F(FIXED, ember_dash, "of a dash in the air, in an ember", RUNNER_SPEED, .since = 2)   \
    F(FIXED, magnet_reach, "pixels that a magnet adds to the reach for rings",            \
      RP_RANGE(0, RP_FIXED(256)), .since = 2)                                             \
    F(INT, boss_points, "for beating one", RUNNER_POINTS, .since = 2)
RP_STRUCT(runner_tuning, RUNNER_TUNING);

#define RUNNER_STATE(F, A)                                                                     \
    F(INT, lives, "left, the present one included", RP_RANGE(0, 100000))                       \
    F(INT, rings, "in hand", RP_RANGE(0, 100000))                                              \
    F(BOOL, rewarded, "whether rings have given a life in this act")                           \
    F(INT, allowed_ticks, "for each life; 0 for no limit", RUNNER_TICKS)                       \
    F(INT, ticks, "that this life has lasted", RP_RANGE(0, 1 << 30))                           \
    A(BITS, taken, RUNNER_MOST_RINGS / 32, "a bit for each ring of the course, left to right") \
    F(VEC2, fight_at, "the middle of the floor of a boss's fight; 0 outside one",              \
      RP_RANGE(0, RP_FIXED(RUNNER_LONGEST_SIDE)), .since = 2)
RP_STRUCT(runner_state, RUNNER_STATE);

static inline int32_t runner_seconds_left(const runner_state *state) {
    return rp_max(state->allowed_ticks - state->ticks, 0) / RP_TICKS_PER_SECOND;
}

RP_ENUM(runner_fate, alive, hit, fallen, late, safe);

RP_ENUM(runner_mode, floor, right_wall, ceiling, left_wall);

RP_ENUM(runner_stance, upright, crouched, revving, rolled, sprung, reeling);

RP_ENUM(runner_shield, none, bubble, ember, magnet);

#define RUNNER_HERO(F, A)                                                                  \
    F(ENUM, fate, "how its run has ended", .choices = RP_WORDS(runner_fate))               \
    F(ENUM, stance, "what its body is doing", .choices = RP_WORDS(runner_stance))          \
    F(BOOL, grounded, "whether a sensor has found ground")                                 \
    F(ENUM, mode, "which way is down", .choices = RP_WORDS(runner_mode))                   \
    F(ANGLE, angle, "of the ground, clockwise; 0 in the air")                              \
    F(FIXED, speed, "along the ground; positive is to its own right", RUNNER_SIGNED_SPEED) \
    F(VEC2, velocity, "in the world", RUNNER_SIGNED_SPEED)                                 \
    F(ENUM, plane, "which half of a loop is solid", .choices = RP_LIST("front", "back"))   \
    F(BOOL, leftward, "which way it faces")                                                \
    F(BOOL, jumping, "whether letting go would cut its rise short")                        \
    F(INT, buffer, "ticks for which the last press of jump still counts", RUNNER_TICKS)    \
    F(INT, lock, "ticks on the ground until it can steer", RUNNER_TICKS)                   \
    F(INT, charge, "presses that add to the spin dash", RP_RANGE(0, 16))                   \
    F(INT, mercy, "ticks until it can be hurt", RUNNER_TICKS)                              \
    F(VEC2, start, "where its feet are as a life begins")                                  \
    F(ENUM, shield, "what takes the next hit", .choices = RP_WORDS(runner_shield), .since = 2)
RP_COMPONENT(runner_hero, RUNNER_HERO);

typedef enum runner_deed {
    RUNNER_SPRING,
    RUNNER_BOOSTER,
    RUNNER_SPIKES,
    RUNNER_FOE,
    RUNNER_LOOSE_RING,
    RUNNER_CHECKPOINT,
    RUNNER_GOAL,
    RUNNER_TO_FRONT,
    RUNNER_TO_BACK,
    RUNNER_CROWN,
    RUNNER_BARRIER,
    RUNNER_BOX,
    RUNNER_FLAME,
    RUNNER_BUMPER,
    RUNNER_FAN,
    RUNNER_BOSS
} runner_deed;

// The shields are in the order of runner_shield.
RP_ENUM(runner_gift, rings, bubble, ember, magnet, life);

// A box that does something to the hero. It stands on its actor's position, and has its scale.
#define RUNNER_ZONE(F, A)                                                                         \
    F(ENUM, does, "on a touch",                                                                   \
      .choices =                                                                                  \
          RP_LIST("spring", "booster", "spikes", "foe", "ring", "checkpoint", "goal", "to_front", \
                  "to_back", "crown", "barrier", "box", "flame", "bumper", "fan", "boss"))        \
    F(VEC2, size, "in pixels", RP_RANGE(0, RP_FIXED(2048)))                                       \
    F(FIXED, power, "the speed that it gives, or that breaks a barrier", RUNNER_SPEED)            \
    F(NAME, touched, "a sprite to show from a touch on", .asset = RP_ASSET_SPRITE)                \
    F(BOOL, spent, "whether it does nothing for now")                                             \
    F(ENUM, gives, "what is in a box", .choices = RP_WORDS(runner_gift), .since = 2)
RP_COMPONENT(runner_zone, RUNNER_ZONE);

// It goes to and fro while the hero is near. One that walks also turns at walls and ledges.
#define RUNNER_PATROL(F, A)                                                    \
    F(FIXED, speed, "positive is rightward", RUNNER_SIGNED_SPEED)              \
    F(FIXED, range, "pixels to either side", RP_RANGE(0, RP_FIXED(2048)))      \
    F(FIXED, swoop, "pixels up and down; 0 walks", RP_RANGE(0, RP_FIXED(512))) \
    F(VEC2, home, "where it was placed")
RP_COMPONENT(runner_patrol, RUNNER_PATROL);

#define RUNNER_SCATTERED(F, A)                             \
    F(VEC2, velocity, "in the world", RUNNER_SIGNED_SPEED) \
    F(INT, age, "in ticks", RUNNER_TICKS)
RP_COMPONENT(runner_scattered, RUNNER_SCATTERED);

typedef enum runner_mood { RUNNER_CALM, RUNNER_WARNING, RUNNER_FIERCE, RUNNER_MOODS } runner_mood;

// It goes through its moods in turn, but stays calm until the hero is in sight.
#define RUNNER_TEMPER(F, A)                                                                 \
    F(FIXED, sight, "pixels to either side", RP_RANGE(0, RP_FIXED(512)))                    \
    A(INT, ticks, RUNNER_MOODS, "that each mood lasts", RUNNER_TICKS)                       \
    A(NAME, looks, RUNNER_MOODS, "each mood's sprite", .asset = RP_ASSET_SPRITE)            \
    A(NAME, sounds, RUNNER_MOODS, "as each mood begins", .asset = RP_ASSET_SOUND)           \
    F(BOOL, spiny, "whether it hurts even a ball while it is fierce")                       \
    F(NAME, lobs, "what it throws as it turns fierce", .asset = RP_ASSET_PREFAB)            \
    F(VEC2, spout, "from where: pixels ahead and up", RP_RANGE(0, RP_FIXED(128)))           \
    F(ENUM, mood, "what it is doing", .choices = RP_LIST("calm", "warning", "fierce"))      \
    F(INT, wait, "ticks left of the mood", RUNNER_TICKS)                                    \
    F(VEC2, shot, "the speed of what it lobs, ahead and down; 0 aims", RUNNER_SIGNED_SPEED, \
      .since = 2)                                                                           \
    F(INT, rush, "multiplies its patrol's speed, at the hero, while it is fierce",          \
      RP_RANGE(0, 16), .since = 2)
RP_COMPONENT(runner_temper, RUNNER_TEMPER);

// It flies in an arc, and bursts on the ground.
#define RUNNER_LOBBED(F, A)                                                       \
    F(FIXED, gravity, "in the air", .initial = RP_RATIO(1, 8),                    \
      RP_RANGE(RP_RATIO(1, 64), RP_RATIO(1, 2)))                                  \
    F(INT, flight_ticks, "until it is back at the spout's height", .initial = 60, \
      RP_RANGE(20, 120))                                                          \
    F(VEC2, velocity, "in the world", RUNNER_SIGNED_SPEED)                        \
    F(INT, glide_ticks, "left until gravity acts on it", RP_RANGE(0, 600), .since = 2)
RP_COMPONENT(runner_lobbed, RUNNER_LOBBED);

// It swings about its home, by the game's clock.
#define RUNNER_PATH(F, A)                                                      \
    F(VEC2, reach, "pixels to either side, and up and down",                   \
      RP_RANGE(RP_FIXED(-512), RP_FIXED(512)))                                 \
    F(INT, period, "ticks there and back", .initial = 240, RP_RANGE(30, 3600)) \
    F(BOOL, circles, "whether it goes round, on a chain")                      \
    F(INT, hops, "in a period, each as high as its reach", RP_RANGE(0, 16))    \
    F(VEC2, home, "where it was placed")
RP_COMPONENT(runner_path, RUNNER_PATH);

// It bears the hero from above, at its actor's height.
#define RUNNER_PLATFORM(F, A)                                                                \
    F(FIXED, width, "in pixels", RP_RANGE(0, RP_FIXED(1024)))                                \
    F(INT, holds_ticks, "from being trodden on until it crumbles; 0 for ever", RUNNER_TICKS) \
    F(INT, gone_ticks, "from then until it is back", RUNNER_TICKS)                           \
    F(NAME, whole, "its sprite", .asset = RP_ASSET_SPRITE)                                   \
    F(NAME, cracked, "its sprite once trodden on", .asset = RP_ASSET_SPRITE)                 \
    F(INT, trodden, "ticks since then", RP_RANGE(0, 720000))
RP_COMPONENT(runner_platform, RUNNER_PLATFORM);

RP_ENUM(runner_attack, rest, charge, lob, slam, volley, rain);
RP_ENUM(runner_phase, asleep, leaping, warning, striking, open, reeling, beaten);

enum { RUNNER_MOST_ATTACKS = 6, RUNNER_ARENA_HALF = 320 };

// It makes its attacks in turn. At `rest` it lies open to one hit, and then begins again.
#define RUNNER_BOSS_FIELDS(F, A)                                                                 \
    F(INT, health, "hits that beat it on normal", .initial = 6, RP_RANGE(3, 30))                 \
    A(ENUM, attacks, RUNNER_MOST_ATTACKS, "at first", .choices = RP_WORDS(runner_attack))        \
    A(ENUM, angry_attacks, RUNNER_MOST_ATTACKS, "once half beaten",                              \
      .choices = RP_WORDS(runner_attack))                                                        \
    A(NAME, looks, 4, "its sprites: calm, warning, striking and open", .asset = RP_ASSET_SPRITE) \
    F(NAME, drop, "what it lobs and rains", .asset = RP_ASSET_PREFAB)                            \
    F(NAME, wave, "what it sends along the floor", .asset = RP_ASSET_PREFAB)                     \
    F(NAME, tune, "the fight's, and during the fight the act's", .asset = RP_ASSET_MUSIC)        \
    F(ENUM, phase, "what it is doing", .choices = RP_WORDS(runner_phase))                        \
    F(INT, clock, "ticks of that", RUNNER_TICKS)                                                 \
    F(INT, turn, "which attack it is at", RP_RANGE(0, RUNNER_MOST_ATTACKS))                      \
    F(INT, hits, "that it has taken", RP_RANGE(0, 32))                                           \
    F(VEC2, from, "where its leap began")                                                        \
    F(VEC2, to, "where it ends")                                                                 \
    F(VEC2, home, "the middle of its arena's floor")
RP_COMPONENT(runner_boss, RUNNER_BOSS_FIELDS);

RP_ENUM(runner_lesson, jump, box, dash, roll, bubble, ember, magnet, plank, spines, lift, flame,
        mace, fan, bumper, boss);

// The HUD spells out its lesson while the hero is near.
#define RUNNER_SIGN(F, A) F(ENUM, teaches, "what it is about", .choices = RP_WORDS(runner_lesson))
RP_COMPONENT(runner_sign, RUNNER_SIGN);

enum { RUNNER_MOST_ACTORS = 256 };

extern const rp_game runner_game;

bool runner_load_level(rp_level_loader *level);

// The hero's actor and rows, for one tick.
typedef struct runner_body {
    rp_world *world;
    const runner_tuning *tuning;
    rp_actor actor;
    runner_hero *hero;
    rp_vec2 *at;
} runner_body;

static inline runner_body runner_body_of(rp_world *world, rp_actor actor) {
    return (runner_body){world, RP_TUNING(world, runner_tuning), actor,
                         RP_GET(world, runner_hero, actor),
                         &RP_GET(world, rp_transform, actor)->position.xy};
}

static inline bool runner_is_ball(const runner_hero *hero) {
    return hero->stance == runner_stance_rolled || hero->stance == runner_stance_revving;
}

static inline rp_vec2 runner_radii(const runner_tuning *tuning, const runner_hero *hero) {
    return runner_is_ball(hero) ? tuning->rolled_radii : tuning->radii;
}

// motion.c: sensors, and moving through the course.

typedef enum runner_sensor { RUNNER_FOOT, RUNNER_HEAD, RUNNER_KNEE, RUNNER_BROW } runner_sensor;

// The ray of a sensor on the hero's own left (-1) or right (1).
rp_mask_ray runner_sensor_ray(const runner_tuning *tuning, const runner_hero *hero, rp_vec2 at,
                              runner_sensor sensor, int side);
void runner_move(const runner_body *body);
void runner_take_off(const runner_body *body);

// On the ground the feet stay where they are; in the air the centre does.
void runner_set_stance(const runner_body *body, runner_stance stance);

// hero.c
void runner_start_run(const runner_body *body);
void runner_end_run(const runner_body *body, runner_fate fate);

// pose.c
void runner_pose(const runner_body *body);
void runner_aim_camera(const runner_body *body);

// zone.c
rp_box runner_hero_box(const rp_world *world, rp_actor actor);
rp_box runner_zone_box(const rp_world *world, rp_actor actor);
void runner_touch_zones(const runner_body *body);
void runner_hurt(const runner_body *body, rp_vec2 from);
void runner_rebound(const runner_body *body, rp_vec2 from);

// gadgets.c: barriers, boxes, flames, bumpers and fans.
void runner_touch_gadget(const runner_body *body, rp_actor actor, rp_box box);

// platform.c: the nearer of `ground` and the platforms, on a ray that points down.
runner_hit runner_cast_platforms(const rp_world *world, rp_mask_ray ray, rp_fixed from,
                                 runner_hit ground);

// boss.c
int32_t runner_boss_health(const rp_world *world, const runner_boss *boss);
runner_attack runner_boss_attack(const rp_world *world, const runner_boss *boss);
void runner_touch_boss(const runner_body *body, rp_actor actor, rp_vec2 at);
void runner_reset_bosses(rp_world *world);

// temper.c: NULL if the prefab has no `lobbed`, or there is no room.
runner_lobbed *runner_throw(rp_world *world, rp_name prefab, rp_vec2 from, rp_vec2 velocity);
void runner_aim(runner_lobbed *drop, rp_fixed across);

// rings.c
void runner_take_rings(const runner_body *body);
void runner_gain_ring(rp_world *world, rp_vec2 at);
void runner_scatter_rings(const runner_body *body);

static inline bool runner_ring_is_taken(const runner_state *state, int ring) {
    return (state->taken[ring / 32] >> ring % 32 & 1U) != 0;
}

// audit.c
void runner_audit(const rp_world *world, rp_audit *audit);
rp_progress runner_progress(const rp_world *world);

#endif
