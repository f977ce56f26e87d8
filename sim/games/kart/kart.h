// Harvest Derby: karts race round a height map. Every kart is moved by the same code from the same
// three buttons; a rival differs from the player only in who presses them.
#ifndef KART_H
#define KART_H

#include <reprise/reprise.h>
#include <reprise/terrain.h>

RP_COMPONENTS(kart_components, kart_rival, kart_kart, kart_racer, rp_model, rp_eye, rp_hum);

enum { KART_GAS, KART_LEFT, KART_RIGHT };

enum { KART_SKILL }; // the option

enum { KART_SIDE = 64, KART_MOST_LAPS = 9, KART_MOST_KARTS = 8, KART_LINES = 8 };

// The end of the countdown, which is counted aloud.
enum { KART_COUNT_TICKS = 3 * RP_TICKS_PER_SECOND };

#define KART_TUNING(F, A)                                                                      \
    F(FIXED, least_push, "units a second, each second", RP_RANGE(0, RP_FIXED(8000)))           \
    F(FIXED, most_push, "likewise, at the top of the ramp", RP_RANGE(0, RP_FIXED(8000)))       \
    F(INT, ramp_ticks, "of gas from the one to the other", RP_RANGE(1, 3600))                  \
    F(INT, unwind, "ticks of that ramp lost in a tick of coasting", RP_RANGE(0, 3600))         \
    F(FIXED, gas_drag, "the share of speed kept each tick", RP_RANGE(0, RP_RATIO(99, 100)))    \
    F(FIXED, coast_drag, "likewise, off the gas", RP_RANGE(0, RP_ONE))                         \
    F(FIXED, rough_drag, "likewise, off the track", RP_RANGE(0, RP_RATIO(99, 100)))            \
    F(FIXED, turn_push, "radians a second, each second", RP_RANGE(0, RP_FIXED(100)))           \
    F(FIXED, turn_drag, "the share of turning kept each tick", RP_RANGE(0, RP_RATIO(99, 100))) \
    F(FIXED, gravity, "units a second, each second", RP_RANGE(RP_FIXED(60), RP_FIXED(8000)))   \
    F(FIXED, steepest_launch, "units a second upward", RP_RANGE(0, RP_FIXED(1000)))            \
    F(FIXED, radius, "of a kart", RP_RANGE(RP_ONE, RP_FIXED(100)))                             \
    F(FIXED, bounce, "the share of a bump's speed that is given back", RP_RANGE(0, RP_ONE))    \
    F(FIXED, boost_push, "added by a pad", RP_RANGE(0, RP_FIXED(8000)))                        \
    F(INT, boost_ticks, "that it lasts", RP_RANGE(1, 3600))                                    \
    F(FIXED, rival_gas, "the d.f above which a rival is on the gas", RP_RANGE(0, RP_ONE))      \
    A(INT, rival_reach, 3, "percent of a rival's own, by skill", RP_RANGE(10, 400))            \
    F(FIXED, rival_straight, "the d.f below which it steers", RP_RANGE(0, RP_ONE))             \
    F(FIXED, spring, "the camera's, in radians a second", RP_RANGE(RP_ONE, RP_FIXED(24)))      \
    F(INT, countdown_ticks, "before the start", RP_RANGE(1, 3600))                             \
    F(INT, grace_ticks, "left to finish once the good places are gone", RP_RANGE(0, 216000))   \
    F(INT, results_ticks, "from the finish to the next track", RP_RANGE(1, 3600))              \
    A(INT, points, 4, "for each place", RP_RANGE(0, 100000))
RP_STRUCT(kart_tuning, KART_TUNING);

#define KART_STATE(F, A)                                                        \
    F(INT, clock, "ticks since the start", RP_RANGE(0, 1 << 30))                \
    F(INT, finishers, "karts that have finished", RP_RANGE(0, KART_MOST_KARTS)) \
    F(INT, closes_at, "the clock at which the player is out of time, or 0")     \
    F(VEC3, camera_velocity, "units a second")
RP_STRUCT(kart_state, KART_STATE);

#define KART_FIELDS(F, A)                                                           \
    F(FLAGS, buttons, "what its driver holds", .asset = RP_ASSET_BUTTON)            \
    F(VEC3, velocity, "units a second")                                             \
    F(FIXED, spin, "radians a second, to the left")                                 \
    F(INT, ramp, "ticks of gas, up to the ramp's length", RP_RANGE(0, 3600))        \
    F(INT, boost, "ticks that are left of one", RP_RANGE(0, 3600))                  \
    F(INT, airborne, "ticks since it left the ground")                              \
    F(BOOL, rough, "whether it is off the track")                                   \
    F(INT, jolted_at, "the tick of its last bump or landing")                       \
    F(FIXED, wheels, "units that they have rolled, wrapping")                       \
    F(FIXED, revs, "the speed that its engine sounds like", RP_RANGE(0, INT32_MAX)) \
    F(NAME, driver, "a mesh", .asset = RP_ASSET_MESH, .required = true)             \
    F(NAME, crest, "a mesh that sways on the driver's head", .asset = RP_ASSET_MESH)
RP_COMPONENT(kart_kart, KART_FIELDS);

#define KART_RACER_FIELDS(F, A)                                                        \
    F(INT, passed, "checkpoints, the line at the start included", RP_RANGE(0, 100000)) \
    F(INT, lap, "the one that it is on", .initial = 1, RP_RANGE(1, KART_MOST_LAPS))    \
    F(INT, place, "from 1", .initial = 1, RP_RANGE(1, KART_MOST_KARTS))                \
    F(INT, lap_began, "the clock then")                                                \
    F(INT, finished, "the clock then, or 0")                                           \
    F(VEC2, was, "where it was a tick ago")                                            \
    A(INT, lap_ticks, KART_MOST_LAPS, "the time of each lap")
RP_COMPONENT(kart_racer, KART_RACER_FIELDS);

#define KART_RIVAL_FIELDS(F, A)                                                                \
    F(INT, line, "of nodes; 0 stands in for one the track lacks", RP_RANGE(0, KART_LINES - 1)) \
    F(INT, node, "the next, counted from the start line", RP_RANGE(0, 100000))                 \
    F(FIXED, reach, "units from a node at which it takes the next", .initial = RP_FIXED(140),  \
      RP_RANGE(RP_FIXED(20), RP_FIXED(2000)))
RP_COMPONENT(kart_rival, KART_RIVAL_FIELDS);

// The "race" of a level, which also names its files of "nodes", "checkpoints" and "pads".
#define KART_RACE_FIELDS(F, A)                                                               \
    F(INT, laps, "to the finish", .initial = 3, RP_RANGE(1, KART_MOST_LAPS))                 \
    F(INT, qualify, "the worst place that wins", .initial = 3, RP_RANGE(1, KART_MOST_KARTS)) \
    F(NAME, last_lap, "its tune", .asset = RP_ASSET_MUSIC)                                   \
    F(NAME, ground, "the texture off the track", .asset = RP_ASSET_TEXTURE)                  \
    F(COLOR, road, "its tint", .initial = -1)                                                \
    F(COLOR, kerb, "every other stone of it", .initial = 0x2868E0FF)                         \
    F(NAME, dust, "what wheels throw up off the track", .asset = RP_ASSET_EFFECT)            \
    A(NAME, scenery, 3, "meshes to scatter, the commonest first", .asset = RP_ASSET_MESH)
RP_STRUCT(kart_race, KART_RACE_FIELDS);

// A checkpoint, with its ends as a driver sees them. The first is the start line.
typedef struct kart_gate {
    rp_vec2 left, right;
} kart_gate;

typedef struct kart_node {
    rp_vec2 at;
    int32_t gate; // the next from here
} kart_node;

// A loop of nodes, from the first after the start line.
typedef struct kart_line {
    kart_node *nodes;
    int32_t count;
} kart_line;

// What stands on a point of the height map. From the tent on, they are solid.
enum { KART_NOTHING, KART_PAD, KART_FAN, KART_TENT, KART_SCENERY };

typedef struct kart_track {
    kart_race race;
    rp_terrain ground; // the height map, with banks that slope away from the road
    uint8_t things[KART_SIDE * KART_SIDE];
    kart_gate *gates;
    int32_t gate_count;
    kart_line lines[KART_LINES];
} kart_track;

extern const rp_game kart_game;

static inline const kart_track *kart_track_of(const rp_world *world) {
    return RP_LEVEL_DATA(world, kart_track);
}

static inline rp_vec2 kart_gate_middle(const kart_gate *gate) {
    return (rp_vec2){(gate->left.x + gate->right.x) / 2, (gate->left.y + gate->right.y) / 2};
}

static inline rp_angle kart_gate_heading(const kart_gate *gate) {
    return rp_vec2_angle(rp_vec2_sub(gate->right, gate->left)) + RP_QUARTER_TURN;
}

static inline const kart_gate *kart_next_gate(const kart_track *track, const kart_racer *racer) {
    return &track->gates[racer->passed % track->gate_count];
}

static inline int64_t kart_cross(rp_vec2 a, rp_vec2 b) {
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

// The same scramble of a number everywhere, for scenery.
static inline uint32_t kart_scatter(int32_t number) {
    uint32_t bits = (uint32_t)number * 0x9E3779B1U;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    return (bits ^ bits >> 13) >> 4;
}

// load.c and load_land.c
bool kart_load_level(rp_level_loader *level);
void kart_shape_land(rp_level_loader *level, kart_track *track);

// bump.c
void kart_bump_scenery(rp_world *world, rp_actor actor);
void kart_bump_karts(rp_world *world);

// race.c

// Whether a move goes forward through a gate.
bool kart_passes(const kart_gate *gate, rp_vec2 from, rp_vec2 to);
void kart_line_up(rp_world *world);
void kart_rank(rp_world *world);

// rival.c
rp_vec2 kart_rival_target(const rp_world *world, const kart_rival *rival);

// The node at the start of the stretch of a line that is nearest to a point.
int32_t kart_nearest_stretch(const kart_line *line, rp_vec2 at);

// camera.c
void kart_follow(rp_world *world, bool at_once);

// audit.c
void kart_audit(const rp_world *world, rp_audit *audit);
rp_progress kart_progress(const rp_world *world);

#endif
