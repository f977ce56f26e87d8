// Nine Lives: one or two cats against bosses that are composed in JSON from the components below.
// docs/games/bossrush.md has the rules, and how to write a boss.
#ifndef REPRISE_GAMES_BOSSRUSH_H
#define REPRISE_GAMES_BOSSRUSH_H

#include <reprise/reprise.h>

RP_COMPONENTS(bossrush_components, bossrush_cat, bossrush_hurtbox, bossrush_step, bossrush_phase,
              bossrush_boss, bossrush_marker, bossrush_homing, bossrush_swerve, bossrush_wind,
              rp_move, rp_attach, bossrush_anchor, bossrush_emitter, bossrush_shot, bossrush_treat,
              rp_collider, rp_hazard, rp_health, rp_lifetime, rp_sprite, rp_published, rp_bar);

enum {
    BOSSRUSH_LEFT,
    BOSSRUSH_RIGHT,
    BOSSRUSH_UP,
    BOSSRUSH_DOWN,
    BOSSRUSH_JUMP,
    BOSSRUSH_ATTACK,
    BOSSRUSH_DASH
};

enum { BOSSRUSH_SKILL };
enum { BOSSRUSH_EASY, BOSSRUSH_NORMAL, BOSSRUSH_HARD, BOSSRUSH_SKILLS };
enum { BOSSRUSH_PLAYERS = 2 };

enum { BOSSRUSH_WIDTH = 960, BOSSRUSH_HEIGHT = 540 };
#define BOSSRUSH_FLOOR RP_FIXED(480)

#define BOSSRUSH_SPEEDS RP_RANGE(0, RP_FIXED(4000))
#define BOSSRUSH_PLACES RP_RANGE(RP_FIXED(-2000), RP_FIXED(2000))
#define BOSSRUSH_WALL_GAP RP_FIXED(20)
enum { BOSSRUSH_MOST_TICKS = 36000 };
#define BOSSRUSH_TICKS RP_RANGE(0, BOSSRUSH_MOST_TICKS)
#define BOSSRUSH_POINTS RP_RANGE(0, 10000)

#define BOSSRUSH_TUNING(F, A)                                                                      \
    F(INT, open_exposure, "multiplies damage to a boss in an opening", RP_RANGE(1, 100))           \
    F(INT, defeat_ticks, "from a boss's defeat to the next level", BOSSRUSH_TICKS)                 \
    F(INT, rest_lives, "given back between fights", RP_RANGE(0, 99))                               \
    F(INT, damage_points, "for each point of damage", RP_RANGE(0, 1000))                           \
    F(INT, par_seconds, "within which a fight earns points for speed", RP_RANGE(0, 3600))          \
    F(INT, second_points, "for each whole second under par", BOSSRUSH_POINTS)                      \
    F(INT, unhurt_points, "for a fight with no hit taken", BOSSRUSH_POINTS)                        \
    F(INT, hit_cost, "what each hit takes from those", BOSSRUSH_POINTS)                            \
    F(BOOL, keeps_striking, "whether holding attack strikes again and again", .since = 2)          \
    F(INT, partner_health, "percent added to a boss for a second cat", RP_RANGE(0, 400),           \
      .since = 2)                                                                                  \
    A(INT, extra_health, BOSSRUSH_SKILLS, "percent added to a boss, by skill", RP_RANGE(-90, 400), \
      .since = 2)                                                                                  \
    A(INT, extra_ticks, BOSSRUSH_SKILLS, "added to each warning and opening, by skill",            \
      RP_RANGE(0, 600), .since = 2)                                                                \
    A(INT, extra_mercy, BOSSRUSH_SKILLS, "ticks added to the safety after a hit, by skill",        \
      RP_RANGE(-600, 600), .since = 2)                                                             \
    A(INT, extra_lives, BOSSRUSH_SKILLS, "added to rest_lives, by skill", RP_RANGE(-99, 99),       \
      .since = 2)
RP_STRUCT(bossrush_tuning, BOSSRUSH_TUNING);

#define BOSSRUSH_STATE(F, A)                                                           \
    F(INT, intro_ticks, "before the fight", .initial = 170, BOSSRUSH_TICKS)            \
    F(INT, carried_lives, "from the last fight; 0 in the first", RP_RANGE(0, 1000000)) \
    F(INT, hits, "taken in this fight", BOSSRUSH_POINTS)                               \
    F(INT, speed_bonus, "of the fight just won")                                       \
    F(INT, unhurt_bonus, "of the fight just won")                                      \
    F(INT, partner_lives, "the second cat's, from the last fight", RP_RANGE(0, 1000000), .since = 2)
RP_STRUCT(bossrush_state, BOSSRUSH_STATE);

// Its position is at its feet.
#define BOSSRUSH_CAT(F, A)                                                                  \
    F(FIXED, run_speed, "pixels a second", BOSSRUSH_SPEEDS)                                 \
    F(FIXED, jump_speed, "pixels a second", BOSSRUSH_SPEEDS)                                \
    F(FIXED, hop_speed, "the fastest that it rises with jump let go", BOSSRUSH_SPEEDS)      \
    F(FIXED, gravity, "pixels a second, each second", BOSSRUSH_SPEEDS)                      \
    F(FIXED, dash_speed, "pixels a second", BOSSRUSH_SPEEDS)                                \
    F(INT, dash_ticks, "for which a dash lasts", BOSSRUSH_TICKS)                            \
    F(INT, cooldown_ticks, "from the start of a dash to the next", BOSSRUSH_TICKS)          \
    F(INT, strike_ticks, "from the start of a strike to the next", .initial = 14,           \
      RP_RANGE(3, 600))                                                                     \
    F(INT, buffer_ticks, "for which a press waits its turn", .initial = 1, RP_RANGE(1, 60)) \
    F(INT, stun_ticks, "out of control after a hit", BOSSRUSH_TICKS)                        \
    F(NAME, slash, "what a strike places", .asset = RP_ASSET_PREFAB, .required = true)      \
    F(VEC2, reach, "from its feet to a slash, facing right", BOSSRUSH_PLACES)               \
    F(VEC2, high_reach, "the same, with up held", BOSSRUSH_PLACES)                          \
    F(VEC2, velocity, "pixels a second")                                                    \
    F(BOOL, faces_left, "or right")                                                         \
    F(BOOL, crouching, "at present")                                                        \
    F(INT, dashing, "ticks left")                                                           \
    F(INT, cooldown, "ticks left")                                                          \
    F(INT, striking, "ticks left")                                                          \
    F(INT, stunned, "ticks left")                                                           \
    F(INT, wants_jump, "ticks left in the buffer")                                          \
    F(INT, wants_strike, "ticks left in the buffer")                                        \
    F(INT, wants_dash, "ticks left in the buffer")
RP_COMPONENT(bossrush_cat, BOSSRUSH_CAT);

// The child of the cat that can be hurt. It looks for hazards, so that they need look for nothing.
#define BOSSRUSH_HURTBOX(F, A)                                                \
    A(FIXED, height, 2, "in pixels, standing and crouching", BOSSRUSH_SPEEDS) \
    A(FIXED, lift, 2, "pixels from the feet to its centre, standing and crouching", BOSSRUSH_SPEEDS)
RP_COMPONENT(bossrush_hurtbox, BOSSRUSH_HURTBOX);

// It plays its phases in turn. Its sprites, and its attacks, are made for facing left.
enum { BOSSRUSH_PHASES = 6 };
#define BOSSRUSH_BOSS(F, A)                                                                      \
    A(NAME, phases, BOSSRUSH_PHASES, "prefabs", .asset = RP_ASSET_PREFAB, .having = "phase")     \
    F(NAME, idle, "its sprite at rest", .asset = RP_ASSET_SPRITE, .required = true)              \
    F(NAME, windup, "its sprite as it warns", .asset = RP_ASSET_SPRITE, .required = true)        \
    F(NAME, attack, "its sprite as it attacks", .asset = RP_ASSET_SPRITE, .required = true)      \
    F(NAME, hurt, "its sprite when struck at rest", .asset = RP_ASSET_SPRITE, .required = true)  \
    F(NAME, down, "its sprite when beaten", .asset = RP_ASSET_SPRITE, .required = true)          \
    F(FIXED, ground, "the y at which it lies beaten", .initial = RP_FIXED(388), BOSSRUSH_PLACES) \
    F(INT, phase, "how many have begun", RP_RANGE(0, BOSSRUSH_PHASES))                           \
    F(ACTOR, script, "the current phase")                                                        \
    F(ACTOR, step, "the current step")                                                           \
    F(BOOL, faces_right, "which mirrors its attacks")                                            \
    F(VEC2, from, "where the step began")                                                        \
    F(VEC2, goal, "where the step takes it")                                                     \
    F(INT, flinch, "ticks left")                                                                 \
    F(BOOL, once, "whether a blow lands only once, so that it needs no mercy_ticks", .since = 2) \
    F(INT, quarry, "the player that it aims at, from 0", RP_RANGE(0, BOSSRUSH_PLAYERS - 1),      \
      .since = 2)
RP_COMPONENT(bossrush_boss, BOSSRUSH_BOSS);

enum { BOSSRUSH_STEPS = 16 };
#define BOSSRUSH_PHASE(F, A)                                                              \
    A(NAME, steps, BOSSRUSH_STEPS, "prefabs, played in a loop", .asset = RP_ASSET_PREFAB, \
      .having = "step")                                                                   \
    F(BOOL, shuffled, "whether its runs come in a random order, after the first")         \
    F(INT, run, "steps that stay together in a shuffle", .initial = 1,                    \
      RP_RANGE(1, BOSSRUSH_STEPS))                                                        \
    F(INT, until, "the percent of health at which it gives way", RP_RANGE(0, 100))        \
    F(INT, pause, "ticks before its first step", BOSSRUSH_TICKS)                          \
    F(NAME, idle, "the boss's sprite at rest from now on", .asset = RP_ASSET_SPRITE)      \
    F(NAME, gift, "a prefab, placed at its start", .asset = RP_ASSET_PREFAB)              \
    F(INT, played, "a bit for each run played in this round",                             \
      RP_RANGE(0, (1 << BOSSRUSH_STEPS) - 1))                                             \
    F(INT, next, "a position in `steps`", RP_RANGE(0, BOSSRUSH_STEPS - 1))
RP_COMPONENT(bossrush_phase, BOSSRUSH_PHASE);

// One move of a boss: a warning, an action and an opening. Its children are its markers and
// emitters.
typedef enum bossrush_stage {
    BOSSRUSH_WAITING,
    BOSSRUSH_WARNING,
    BOSSRUSH_ACTING,
    BOSSRUSH_OPEN
} bossrush_stage;
enum { BOSSRUSH_STAY, BOSSRUSH_GO_TO, BOSSRUSH_GO_ACROSS, BOSSRUSH_GO_TO_CAT, BOSSRUSH_GO_AWAY };
#define BOSSRUSH_STEP(F, A)                                                                        \
    F(INT, warn, "ticks of warning; 0 for a harmless move", .initial = 45, BOSSRUSH_TICKS)         \
    F(INT, act, "ticks for which its emitters run", .initial = 1, RP_RANGE(1, 36000))              \
    F(INT, open, "ticks of opening", BOSSRUSH_TICKS)                                               \
    F(ENUM, go, "where the boss moves", .choices = RP_LIST("stay", "to", "across", "cat", "away")) \
    F(VEC2, to, "a place in the room", BOSSRUSH_PLACES)                                            \
    F(INT, travel, "ticks that the move takes; 0 for the whole action", BOSSRUSH_TICKS)            \
    F(FIXED, hop, "pixels by which the move arches", BOSSRUSH_PLACES)                              \
    F(BOOL, clears, "whether shots vanish when the action ends")                                   \
    F(INT, age, "in ticks", RP_RANGE(0, 3 * 36000))
RP_COMPONENT(bossrush_step, BOSSRUSH_STEP);

// A child of a step that lasts as long as its warning.
#define BOSSRUSH_MARKER(F, A)                                        \
    F(INT, linger, "ticks that it stays after that", BOSSRUSH_TICKS) \
    F(NAME, hint, "a word of advice, shown over the cat")
RP_COMPONENT(bossrush_marker, BOSSRUSH_MARKER);

// Keeps its actor at an offset from something. `lane` is the top of the room above the cat.
enum { BOSSRUSH_AT_BOSS, BOSSRUSH_AT_ROOM, BOSSRUSH_AT_CAT, BOSSRUSH_AT_LANE, BOSSRUSH_AT_GOAL };
#define BOSSRUSH_ANCHOR(F, A)                                                                 \
    F(ENUM, to, "what it follows", .choices = RP_LIST("boss", "room", "cat", "lane", "goal")) \
    F(VEC2, offset, "pixels", .bare = true, BOSSRUSH_PLACES)
RP_COMPONENT(bossrush_anchor, BOSSRUSH_ANCHOR);

// Places volleys of any prefab. As a child of a step it runs only during the action.
#define BOSSRUSH_EMITTER(F, A)                                                                     \
    F(NAME, shot, "a prefab; with none, a volley is its sound and effect",                         \
      .asset = RP_ASSET_PREFAB)                                                                    \
    F(INT, count, "shots in a volley", .initial = 1, RP_RANGE(1, 256))                             \
    F(INT, volleys, "how many; 0 for no limit", .initial = 1, BOSSRUSH_TICKS)                      \
    F(INT, delay, "ticks before the first", BOSSRUSH_TICKS)                                        \
    F(INT, interval, "ticks between volleys", .initial = 1, RP_RANGE(1, 36000))                    \
    F(FIXED, speed, "pixels a second", BOSSRUSH_SPEEDS)                                            \
    F(ANGLE, angle, "degrees: 0 is right and 90 down")                                             \
    F(BOOL, aim, "whether the angle counts from the direction of the cat")                         \
    F(FIXED, spread, "degrees across a volley; 360 is a ring", RP_RANGE(0, RP_FIXED(360)))         \
    F(ANGLE, spin, "degrees added for each volley")                                                \
    F(FIXED, jitter, "the most degrees that a shot strays", RP_RANGE(0, RP_FIXED(180)))            \
    F(VEC2, muzzle, "pixels from its actor", BOSSRUSH_PLACES)                                      \
    F(VEC2, stride, "pixels from one shot of a volley to the next", BOSSRUSH_PLACES)               \
    F(VEC2, march, "pixels from one volley to the next", BOSSRUSH_PLACES)                          \
    F(VEC2, scatter, "the most pixels that a shot's start strays", BOSSRUSH_SPEEDS)                \
    F(NAME, sound, "of a volley", .asset = RP_ASSET_SOUND)                                         \
    F(NAME, effect, "of a volley", .asset = RP_ASSET_EFFECT)                                       \
    F(INT, age, "ticks that it has run", RP_RANGE(0, 1 << 30))                                     \
    F(BOOL, opening, "whether it runs in its step's opening, and not its action", .since = 2)      \
    F(INT, leeway, "ticks added to the interval on easy, and taken off on hard", RP_RANGE(0, 600), \
      .since = 2)                                                                                  \
    F(BOOL, lasting, "whether its shots stay when a step or a phase clears the room", .since = 2)
RP_COMPONENT(bossrush_emitter, BOSSRUSH_EMITTER);

// It ends on leaving the picture, on the floor, when damaged, and when the room is cleared.
RP_ENUM(bossrush_facing, upright, turned, mirrored);
#define BOSSRUSH_SHOT(F, A)                                                                      \
    F(ENUM, facing, "how its sprite follows its heading", .choices = RP_WORDS(bossrush_facing))  \
    F(FIXED, bounce, "pixels a second, up from the floor; 0 to end there", BOSSRUSH_SPEEDS)      \
    F(NAME, effect, "of its end", .asset = RP_ASSET_EFFECT)                                      \
    F(NAME, landed, "a prefab, placed where it ends on the floor", .asset = RP_ASSET_PREFAB,     \
      .since = 2)                                                                                \
    F(NAME, struck, "a prefab, placed where it is struck", .asset = RP_ASSET_PREFAB, .since = 2) \
    F(BOOL, lasting, "whether it stays when a step or a phase clears the room", .since = 2)
RP_COMPONENT(bossrush_shot, BOSSRUSH_SHOT);

// Steers toward the cat.
#define BOSSRUSH_HOMING(F, A)                                \
    F(FIXED, turn_rate, "degrees a second", BOSSRUSH_SPEEDS) \
    F(INT, ticks, "for which it still steers", BOSSRUSH_TICKS)
RP_COMPONENT(bossrush_homing, BOSSRUSH_HOMING);

// Stops its actor in flight, and then sends it straight at a cat or the boss.
enum { BOSSRUSH_AT_QUARRY, BOSSRUSH_AT_OWNER };
#define BOSSRUSH_SWERVE(F, A)                                                                      \
    F(INT, after, "ticks of flight before it stops", BOSSRUSH_TICKS)                               \
    F(INT, wait, "ticks for which it hangs still", BOSSRUSH_TICKS)                                 \
    F(ENUM, toward, "where it goes then", .choices = RP_LIST("cat", "boss"))                       \
    F(FIXED, speed, "pixels a second", RP_RANGE(RP_ONE, RP_FIXED(4000)), .initial = RP_FIXED(200)) \
    F(INT, age, "in ticks", RP_RANGE(0, 3 * 36000))
RP_COMPONENT(bossrush_swerve, BOSSRUSH_SWERVE);

// Drags each cat that is not crouching toward its actor. As a child of a step it blows only during
// the action.
#define BOSSRUSH_WIND(F, A) \
    F(FIXED, pull, "pixels a second; below 0 it pushes", RP_RANGE(RP_FIXED(-2000), RP_FIXED(2000)))
RP_COMPONENT(bossrush_wind, BOSSRUSH_WIND);

// It comes to rest on the floor, and the cat eats it.
#define BOSSRUSH_TREAT(F, A)                             \
    F(INT, lives, "that it gives back", RP_RANGE(0, 99)) \
    F(INT, points, "that it scores", BOSSRUSH_POINTS)
RP_COMPONENT(bossrush_treat, BOSSRUSH_TREAT);

extern const rp_game bossrush_game;

static inline rp_actor bossrush_find_cat(const rp_world *world) {
    return rp_find(world, "player");
}

static inline rp_actor bossrush_find_boss(const rp_world *world) {
    return rp_find(world, "boss");
}

static inline int bossrush_skill(const rp_world *world) {
    return rp_option_value(world, BOSSRUSH_SKILL);
}

// team.c. Players count from 0.
int bossrush_cats(const rp_world *world);
rp_actor bossrush_cat_of(const rp_world *world, int player);
int bossrush_player_of(const rp_world *world, rp_actor cat_or_hurtbox);
int32_t bossrush_lives(const rp_world *world, int player);
int32_t bossrush_team_lives(const rp_world *world);
void bossrush_place_partner(rp_world *world);
void bossrush_help_up(rp_world *world);

// The middle of a cat's hurt box as it stands.
rp_vec2 bossrush_chest(const rp_world *world, int player);

// The chest that attacks aim at.
rp_vec2 bossrush_target(const rp_world *world);

// Whether an emitter or a wind is at work: in a fight, and in that stage if it belongs to a step.
bool bossrush_is_at_work(const rp_world *world, rp_actor actor, bossrush_stage stage);

// Pixels a second by which the winds move a cat that is at `x`.
rp_fixed bossrush_wind_at(const rp_world *world, rp_fixed x);

// BOSSRUSH_WAITING for an actor that is not a live step.
bossrush_stage bossrush_stage_of(const rp_world *world, rp_actor step);

// Whether an actor is anchored while the boss faces right, which swaps its left and right.
bool bossrush_is_mirrored(const rp_world *world, rp_actor actor);

// The middle direction of an emitter's next volley.
rp_angle bossrush_heading(const rp_world *world, rp_actor actor);

// Sets a shot's sprite by its velocity.
void bossrush_face_shot(rp_world *world, rp_actor actor);

// Removes the shots, and the emitters that have a lifetime, such as a column of rain. Lasting shots
// stay unless the fight is over.
void bossrush_clear_room(rp_world *world, bool over);

void bossrush_add_score(rp_world *world, int32_t points);

// audit.c
void bossrush_audit(const rp_world *world, rp_audit *audit);
rp_progress bossrush_progress(const rp_world *world);

#endif
