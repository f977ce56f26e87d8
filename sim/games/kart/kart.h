// Harvest Derby: karts race round a height map (track.h). Every kart is moved by the same code from
// the same buttons; a rival differs from a player only in who presses them.
//
// What the second edition added is off where its tuning is 0, as it is under Classic's rules.
#ifndef KART_H
#define KART_H

#include "track.h"

RP_COMPONENTS(kart_components, kart_rival, kart_kart, kart_racer, kart_shot, rp_model, rp_eye,
              rp_hum, rp_viewport);

enum { KART_GAS, KART_LEFT, KART_RIGHT, KART_BRAKE, KART_DRIFT, KART_ITEM, KART_RESCUE };

// The range `steer` goes this far each way, with the right positive.
enum { KART_FULL_LOCK = 100 };

enum { KART_SKILL, KART_RACE }; // the options
RP_ENUM(kart_contest, cup, trial);

RP_ENUM(kart_item, none, chilli, conker, honey, cloche, wasp);
enum { KART_ITEMS = 5, KART_DRIFT_STAGES = 3 };

RP_ENUM(kart_surface, firm, mud, ice, water);

// Units a second on the gas, as `velocity` has it after the drag.
enum { KART_FULL_SPEED = 375 };

enum { KART_ANGLE_OF_RADIAN = 683565276 }; // 2^32 / 2 pi

// The end of the countdown, which is counted aloud.
enum { KART_COUNT_TICKS = 3 * RP_TICKS_PER_SECOND };

#define KART_TUNING(F, A)                                                                          \
    F(FIXED, least_push, "units a second, each second", RP_RANGE(0, RP_FIXED(8000)))               \
    F(FIXED, most_push, "likewise, at the top of the ramp", RP_RANGE(0, RP_FIXED(8000)))           \
    F(INT, ramp_ticks, "of gas from the one to the other", RP_RANGE(1, 3600))                      \
    F(INT, unwind, "ticks of that ramp lost in a tick of coasting", RP_RANGE(0, 3600))             \
    F(FIXED, gas_drag, "the share of speed kept each tick", RP_RANGE(0, RP_RATIO(99, 100)))        \
    F(FIXED, coast_drag, "likewise, off the gas", RP_RANGE(0, RP_ONE))                             \
    F(FIXED, rough_drag, "likewise, off the track", RP_RANGE(0, RP_RATIO(99, 100)))                \
    F(FIXED, turn_push, "radians a second, each second", RP_RANGE(0, RP_FIXED(100)))               \
    F(FIXED, turn_drag, "the share of turning kept each tick", RP_RANGE(0, RP_RATIO(99, 100)))     \
    F(FIXED, gravity, "units a second, each second", RP_RANGE(RP_FIXED(60), RP_FIXED(8000)))       \
    F(FIXED, steepest_launch, "units a second upward", RP_RANGE(0, RP_FIXED(1000)))                \
    F(FIXED, radius, "of a kart", RP_RANGE(RP_ONE, RP_FIXED(100)))                                 \
    F(FIXED, bounce, "the share of a bump's speed that is given back", RP_RANGE(0, RP_ONE))        \
    F(FIXED, boost_push, "added by a pad", RP_RANGE(0, RP_FIXED(8000)))                            \
    F(INT, boost_ticks, "that it lasts", RP_RANGE(1, 3600))                                        \
    F(FIXED, rival_gas, "the d.f above which a rival is on the gas", RP_RANGE(0, RP_ONE))          \
    A(INT, rival_reach, 3, "percent of a rival's own, by skill", RP_RANGE(10, 400))                \
    F(FIXED, rival_straight, "the d.f below which it steers", RP_RANGE(0, RP_ONE))                 \
    F(FIXED, spring, "the camera's, in radians a second", RP_RANGE(RP_ONE, RP_FIXED(24)))          \
    F(INT, countdown_ticks, "before the start", RP_RANGE(1, 3600))                                 \
    F(INT, grace_ticks, "left to finish once the good places are gone", RP_RANGE(0, 216000))       \
    F(INT, results_ticks, "from the finish to the next track", RP_RANGE(1, 3600))                  \
    A(INT, points, KART_MOST_KARTS, "for each place", RP_RANGE(0, 100000))                         \
    A(INT, map_points, 2, "the fewest and most along a height map's side", RP_RANGE(8, 342),       \
      .off = 64, .since = 2)                                                                       \
    F(FIXED, understeer, "the share of turning that is lost at full speed", RP_RANGE(0, RP_ONE),   \
      .since = 2)                                                                                  \
    F(FIXED, side_grip, "the share of a slide lost each tick off the gas", RP_RANGE(0, RP_ONE),    \
      .since = 2)                                                                                  \
    F(FIXED, brake_push, "units a second, each second", RP_RANGE(0, RP_FIXED(8000)), .since = 2)   \
    F(FIXED, reverse_push, "likewise, once it has stopped", RP_RANGE(0, RP_FIXED(8000)),           \
      .since = 2)                                                                                  \
    F(FIXED, ice_grip, "the share of push and drag that is left on ice", RP_RANGE(0, RP_ONE),      \
      .since = 2)                                                                                  \
    F(FIXED, drift_grip, "likewise, in a drift", RP_RANGE(0, RP_ONE), .since = 2)                  \
    F(FIXED, drift_speed, "the least that a drift takes", RP_RANGE(0, RP_FIXED(2000)), .since = 2) \
    A(INT, drift_turn, 2, "percent of full turning, steering out and in", RP_RANGE(0, 200),        \
      .since = 2)                                                                                  \
    A(INT, drift_charge, KART_DRIFT_STAGES, "that each stage takes", RP_RANGE(1, 3600),            \
      .since = 2)                                                                                  \
    A(INT, drift_boost, KART_DRIFT_STAGES, "the ticks that each gives", RP_RANGE(0, 3600),         \
      .since = 2)                                                                                  \
    F(INT, start_ticks, "before the start in which gas earns a boost", RP_RANGE(0, 1800),          \
      .since = 2)                                                                                  \
    F(BOOL, boost_skims, "whether a boost ignores grass, mud and shallows", .since = 2)            \
    F(FIXED, engine_octave, "the speed that doubles its note; 0 for steps",                        \
      RP_RANGE(0, RP_FIXED(2000)), .since = 2)                                                     \
    F(INT, rescue_ticks, "that a kart is carried", RP_RANGE(0, 3600), .since = 2)                  \
    F(INT, stuck_ticks, "of driving and not moving that bring a rescue", RP_RANGE(0, 3600),        \
      .since = 2)                                                                                  \
    F(INT, astray_ticks, "off the track that do", RP_RANGE(0, 3600), .since = 2)                   \
    F(FIXED, wading_depth, "of water, past which it does", RP_RANGE(0, RP_FIXED(1000)),            \
      .since = 2)                                                                                  \
    F(INT, spin_ticks, "that a kart is out of control after a hit", RP_RANGE(0, 1800), .since = 2) \
    F(INT, mercy_ticks, "after that, or a rescue, in which nothing hits it", RP_RANGE(0, 1800),    \
      .since = 2)                                                                                  \
    F(INT, crate_ticks, "until a broken crate is back", RP_RANGE(0, 3600), .since = 2)             \
    F(INT, draw_ticks, "from a crate until its item can be used", RP_RANGE(0, 3600), .since = 2)   \
    A(INT, odds_first, KART_ITEMS, "of each item, for the leader", RP_RANGE(0, 1000), .since = 2)  \
    A(INT, odds_last, KART_ITEMS, "and the last; the rest have a blend", RP_RANGE(0, 1000),        \
      .since = 2)                                                                                  \
    F(INT, chilli_ticks, "of boost", RP_RANGE(0, 3600), .since = 2)                                \
    F(INT, cloche_ticks, "that it guards a kart", RP_RANGE(0, 3600), .since = 2)                   \
    F(INT, sting_ticks, "that a wasp hovers before it stings", RP_RANGE(0, 3600), .since = 2)      \
    F(BOOL, ranks_along_line,                                                                      \
      "whether places go by line 0, and not by the nearness of a checkpoint", .since = 2)          \
    F(INT, rival_bend, "degrees in 600 units that a rival takes for a bend", RP_RANGE(0, 360),     \
      .since = 2)                                                                                  \
    A(INT, rival_nerve, 3, "added to a rival's own, by skill", RP_RANGE(-400, 400), .since = 2)    \
    A(INT, rival_foresight, 3, "ticks ahead that a rival looks for hazards, by skill",             \
      RP_RANGE(0, 240), .since = 2)                                                                \
    F(FIXED, timid_speed, "that a rival keeps under at a nerve of -100 or less",                   \
      RP_RANGE(0, RP_FIXED(2000)), .since = 2)                                                     \
    F(FIXED, camera_lift, "units, to see over a pack", RP_RANGE(0, RP_FIXED(200)), .since = 2)     \
    F(INT, podium_ticks, "after a cup's last race", RP_RANGE(1, 3600), .since = 2)                 \
    A(INT, trophy_points, 3, "for each step of the podium", RP_RANGE(0, 100000), .since = 2)       \
    F(INT, trial_ticks, "a trial scores a point for each tick under this", RP_RANGE(0, 216000),    \
      .since = 2)
RP_STRUCT(kart_tuning, KART_TUNING);

#define KART_STATE(F, A)                                                                       \
    F(INT, clock, "ticks since the start", RP_RANGE(0, 1 << 30))                               \
    F(INT, finishers, "karts that have finished", RP_RANGE(0, KART_MOST_KARTS))                \
    F(INT, closes_at, "the clock at which the player is out of time, or 0")                    \
    F(VEC3, camera_velocity, "units a second")                                                 \
    A(VEC3, other_cameras, RP_MAX_PLAYERS - 1, "the same for the other players", .since = 2)   \
    A(INT, crate_back, KART_MOST_CRATES, "the clock at which each is whole again", .since = 2) \
    A(INT, cup_points, KART_MOST_KARTS, "of each entry", RP_RANGE(0, 1 << 28), .since = 2)
RP_STRUCT(kart_state, KART_STATE);

#define KART_FIELDS(F, A)                                                                        \
    F(FLAGS, buttons, "what its driver holds", .asset = RP_ASSET_BUTTON)                         \
    F(VEC3, velocity, "units a second")                                                          \
    F(FIXED, spin, "radians a second, to the left")                                              \
    F(INT, ramp, "ticks of gas, up to the ramp's length", RP_RANGE(0, 3600))                     \
    F(INT, boost, "ticks that are left of one", RP_RANGE(0, 3600))                               \
    F(INT, airborne, "ticks since it left the ground")                                           \
    F(BOOL, rough, "whether it is off the track")                                                \
    F(INT, jolted_at, "the tick of its last bump or landing")                                    \
    F(FIXED, wheels, "units that they have rolled, wrapping")                                    \
    F(FIXED, revs, "the speed that its engine sounds like", RP_RANGE(0, INT32_MAX))              \
    F(NAME, driver, "a mesh", .asset = RP_ASSET_MESH, .required = true)                          \
    F(NAME, crest, "a mesh that sways on the driver's head", .asset = RP_ASSET_MESH)             \
    F(INT, stick, "its driver's steering, which outranks the buttons",                           \
      RP_RANGE(-KART_FULL_LOCK, KART_FULL_LOCK), .since = 2)                                     \
    F(FLAGS, buttons_before, "`item` and `rescue`, a tick ago", .asset = RP_ASSET_BUTTON,        \
      .since = 2)                                                                                \
    F(INT, revved, "ticks of gas up to the start", RP_RANGE(0, 3600), .since = 2)                \
    F(INT, drift, "1 to the left, -1 to the right", RP_RANGE(-1, 1), .since = 2)                 \
    F(INT, charge, "of the drift", RP_RANGE(0, 3600), .since = 2)                                \
    F(FIXED, slide, "the drift, eased, for its picture", RP_RANGE(-RP_ONE, RP_ONE), .since = 2)  \
    F(ENUM, surface, "what it is on", .choices = RP_WORDS(kart_surface), .since = 2)             \
    F(INT, spinning, "ticks left out of control", RP_RANGE(0, 3600), .since = 2)                 \
    F(INT, mercy, "ticks left in which nothing hits it", RP_RANGE(0, 3600), .since = 2)          \
    F(INT, cloche, "ticks left of one", RP_RANGE(0, 3600), .since = 2)                           \
    F(ENUM, item, "what it holds", .choices = RP_WORDS(kart_item), .since = 2)                   \
    F(INT, uses, "that are left of that", RP_RANGE(0, 9), .since = 2)                            \
    F(INT, item_at, "the clock from which it can be used", .since = 2)                           \
    F(INT, carried, "ticks left of a rescue", RP_RANGE(0, 3600), .since = 2)                     \
    F(INT, astray, "ticks since it was on the track", RP_RANGE(0, 3600), .since = 2)             \
    F(INT, stuck, "ticks that it has been driven and stayed put", RP_RANGE(0, 3600), .since = 2) \
    F(VEC2, stuck_at, "where", .since = 2)                                                       \
    F(BOOL, ghost, "whether other karts pass through it", .since = 2)
RP_COMPONENT(kart_kart, KART_FIELDS);

#define KART_RACER_FIELDS(F, A)                                                              \
    F(INT, passed, "checkpoints, the line at the start included", RP_RANGE(0, 100000))       \
    F(INT, lap, "the one that it is on", .initial = 1, RP_RANGE(1, KART_MOST_LAPS))          \
    F(INT, place, "from 1", .initial = 1, RP_RANGE(1, KART_MOST_KARTS))                      \
    F(INT, lap_began, "the clock then")                                                      \
    F(INT, finished, "the clock then, or 0")                                                 \
    F(VEC2, was, "where it was a tick ago")                                                  \
    A(INT, lap_ticks, KART_MOST_LAPS, "the time of each lap")                                \
    F(INT, entry, "its place in the level's list, from 0", RP_RANGE(0, KART_MOST_KARTS - 1), \
      .since = 2)                                                                            \
    F(INT, along, "units along line 0 since its last checkpoint", .since = 2)                \
    F(INT, footing, "the node of line 0 behind where it was last on the road",               \
      RP_RANGE(0, 100000), .since = 2)
RP_COMPONENT(kart_racer, KART_RACER_FIELDS);

#define KART_RIVAL_FIELDS(F, A)                                                                \
    F(INT, line, "of nodes; 0 stands in for one the track lacks", RP_RANGE(0, KART_LINES - 1)) \
    F(INT, node, "the next, counted from the start line", RP_RANGE(0, 100000))                 \
    F(FIXED, reach, "units from a node at which it takes the next", .initial = RP_FIXED(140),  \
      RP_RANGE(RP_FIXED(20), RP_FIXED(2000)))                                                  \
    F(INT, nerve, "the percent of bends that it drifts; below 0, it holds back",               \
      RP_RANGE(-200, 200), .since = 2)                                                         \
    F(INT, bend, "that it is in: 1 to the left, -1 to the right", RP_RANGE(-1, 1), .since = 2) \
    F(BOOL, drifts, "whether it means to drift that one", .since = 2)                          \
    F(INT, lane, "how many to the left of its line it is, to dodge", RP_RANGE(-2, 2), .since = 2)
RP_COMPONENT(kart_rival, KART_RIVAL_FIELDS);

// A conker, a pool of honey or a wasp.
#define KART_SHOT_FIELDS(F, A)                                                        \
    F(ENUM, item, "which it is", .choices = RP_WORDS(kart_item))                      \
    F(FIXED, speed, "units a second", RP_RANGE(0, RP_FIXED(2000)))                    \
    F(FIXED, radius, "units", RP_RANGE(0, RP_FIXED(200)))                             \
    F(INT, life, "ticks", .initial = 600, RP_RANGE(1, 36000))                         \
    F(INT, age, "ticks", RP_RANGE(0, 36000))                                          \
    F(INT, hovered, "ticks that a wasp has been over its target", RP_RANGE(0, 36000)) \
    F(ACTOR, owner, "who let it go")                                                  \
    F(ACTOR, target, "a wasp's")
RP_COMPONENT(kart_shot, KART_SHOT_FIELDS);

extern const rp_game kart_game;

static inline const kart_gate *kart_next_gate(const kart_track *track, const kart_racer *racer) {
    return &track->gates[racer->passed % track->gate_count];
}

static inline bool kart_holds(const kart_kart *kart, int button) {
    return (kart->buttons >> button & 1U) != 0 && kart->spinning == 0;
}

static inline bool kart_presses(const kart_kart *kart, int button) {
    return kart_holds(kart, button) && (kart->buttons_before >> button & 1U) == 0;
}

static inline bool kart_is_trial(const rp_world *world) {
    return rp_option_value(world, KART_RACE) == kart_contest_trial;
}

// The time by which a track's parts move.
static inline int32_t kart_track_ticks(const rp_world *world) {
    return rp_in_scene(world, "countdown") ? rp_scene_ticks(world)
                                           : RP_TUNING(world, kart_tuning)->countdown_ticks +
                                                 RP_STATE(world, kart_state)->clock;
}

// kart.c

// Who drives it, from 0; -1 for a rival.
int kart_player_of(const rp_world *world, rp_actor actor);

// A sound that only a player's own kart makes.
void kart_tell(rp_world *world, rp_actor actor, const char *sound);

// cup.c

// The worst place that wins.
int32_t kart_qualifying_place(const rp_world *world);
int32_t kart_cup_place(const rp_world *world, rp_actor actor);
void kart_end_race(rp_world *world);
void kart_update_results(rp_world *world);
void kart_enter_podium(rp_world *world);
void kart_update_podium(rp_world *world);

// handling.c. These need no world, so they can also say where a kart is going.

// What a tick's push leaves for its drag.
typedef struct kart_stroke {
    rp_vec2 forward;
    rp_fixed grip;
    bool driven, skims;
} kart_stroke;
kart_stroke kart_push(const kart_tuning *tuning, kart_kart *kart, rp_angle *rotation);
void kart_drag(const kart_tuning *tuning, kart_kart *kart, kart_stroke stroke);

// How many stages of a drift have been charged.
int kart_drift_stage(const kart_tuning *tuning, const kart_kart *kart);

// bump.c
void kart_bump_scenery(rp_world *world, rp_actor actor);
void kart_bump_karts(rp_world *world);

// Spins a kart out, or breaks its cloche. It is false if nothing can hit it now.
bool kart_hit(rp_world *world, rp_actor actor);

// features.c
void kart_meet_features(rp_world *world, rp_actor actor);

// rescue.c

// Counts how long a kart has been in trouble, and starts a rescue if one is due or asked for.
void kart_watch_over(rp_world *world, rp_actor actor);
void kart_carry(rp_world *world, rp_actor actor);

// items.c
void kart_draw_item(rp_world *world, rp_actor actor);
void kart_use_item(rp_world *world, rp_actor actor);

// The nearest other kart within a range and within about 20 degrees of a way, or RP_NO_ACTOR.
rp_actor kart_in_sights(const rp_world *world, rp_actor except, rp_vec2 from, rp_vec2 way,
                        rp_fixed range);

// race.c
void kart_line_up(rp_world *world);
void kart_rank(rp_world *world);

// rival.c
rp_vec2 kart_rival_target(const rp_world *world, const kart_rival *rival);

// From here on it drives itself.
void kart_hand_over(rp_world *world, rp_actor actor);

// dodge.c
rp_vec2 kart_lane_point(const kart_line *line, int32_t node, int32_t lane);
void kart_choose_lane(rp_world *world, rp_actor actor, const kart_line *line);

// camera.c
extern const char *const kart_cameras[RP_MAX_PLAYERS]; // the name of each player's
void kart_follow(rp_world *world, bool at_once);

// audit.c
void kart_audit(const rp_world *world, rp_audit *audit);
rp_progress kart_progress(const rp_world *world);

#endif
