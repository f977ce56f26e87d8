// What gives a mission its shape: waves of reinforcements, and things to guard, stop or break.
#ifndef REPRISE_TANKS_MISSION_H
#define REPRISE_TANKS_MISSION_H

#include "tanks.h"

// It holds its actor above the ground, and is taken off on landing.
#define TANKS_PARACHUTE(F, A)                          \
    F(FIXED, height, "above the ground", TANKS_LENGTH) \
    F(BOOL, snagged, "whether it rests on something, and must slide off")
RP_COMPONENT(tanks_parachute, TANKS_PARACHUTE);

// The mission is lost with it. The player's shells do it no harm.
#define TANKS_WARD(F, A)                                                                \
    F(NAME, sails, "a mesh that turns about x while it stands", .asset = RP_ASSET_MESH) \
    F(VEC3, hub, "where that is")
RP_COMPONENT(tanks_ward, TANKS_WARD);

// Where foes that `run` are bound for.
#define TANKS_GATE(F, A)                                                                 \
    F(FIXED, radius, "within which one has got away", TANKS_LENGTH)                      \
    F(INT, limit, "the mission is lost when so many have", .initial = 1, RP_RANGE(1, 9)) \
    F(INT, passed, "how many have", RP_RANGE(0, 1000))
RP_COMPONENT(tanks_gate, TANKS_GATE);

#define TANKS_PYLON(F, A) F(FIXED, height, "from which its beam is drawn", TANKS_LENGTH)
RP_COMPONENT(tanks_pylon, TANKS_PYLON);

// While any pylon stands, its actor is immune and stays on guard.
#define TANKS_SHIELD(F, A) F(FIXED, radius, "of the dome that is drawn", TANKS_LENGTH)
RP_COMPONENT(tanks_shield, TANKS_SHIELD);

// A ward that drives from stop to stop, while a player is near.
enum { TANKS_MOST_STOPS = 12 };
#define TANKS_LORRY(F, A)                                                            \
    A(VEC2, stops, TANKS_MOST_STOPS, "its way, which ends before the first at 0, 0", \
      RP_RANGE(-RP_SPACE_LIMIT, RP_SPACE_LIMIT))                                     \
    F(FIXED, escort, "units within which a player must be", TANKS_LENGTH)            \
    F(INT, reached, "how many stops", RP_RANGE(0, TANKS_MOST_STOPS))                 \
    F(VEC2, waypoint, "what it steers for")                                          \
    F(INT, rethink, "ticks until it chooses another", TANKS_TICKS)
RP_COMPONENT(tanks_lorry, TANKS_LORRY);

// It hides its foe from the eye, the radar and the gun's sight.
#define TANKS_CLOAK(F, A)                                                        \
    F(FIXED, near, "units within which a player sees through it", TANKS_LENGTH)  \
    F(INT, shown_ticks, "for which a shot or a hurt gives it away", TANKS_TICKS) \
    F(BOOL, hidden, "whether it works now")
RP_COMPONENT(tanks_cloak, TANKS_CLOAK);

// It repairs the nearest damaged foe, but never another mender.
#define TANKS_MENDER(F, A)                                                 \
    F(FIXED, reach, "units", TANKS_LENGTH)                                 \
    F(INT, points, "of armour each time", RP_RANGE(0, 10000))              \
    F(INT, every_ticks, "between times", .initial = 20, RP_RANGE(1, 3600)) \
    F(NAME, effect, "of each time", .asset = RP_ASSET_EFFECT)              \
    F(ACTOR, patient, "whom it repaired last time")
RP_COMPONENT(tanks_mender, TANKS_MENDER);

#define TANKS_ARRIVAL(F, A)                                                                        \
    F(NAME, prefab, "what comes", .asset = RP_ASSET_PREFAB, .having = "footing", .required = true) \
    F(VEC2, at, "where", .bare = true)                                                             \
    F(ANGLE, rotation, "degrees about z")                                                          \
    F(INT, delay, "ticks after the one before it", TANKS_TICKS)                                    \
    F(BOOL, drives_in, "whether it needs no parachute, if its place is clear")
RP_STRUCT(tanks_arrival, TANKS_ARRIVAL);

// A wave is called as soon as any one of these holds.
#define TANKS_CUE(F, A)                                                                        \
    F(INT, foes, "no more than so many are left; -1 for never", RP_RANGE(-1, 512))             \
    F(INT, pylons, "likewise", .initial = -1, RP_RANGE(-1, 512))                               \
    F(INT, seconds, "have passed since the last wave arrived; 0 for never", RP_RANGE(0, 3600)) \
    F(INT, stops, "that the lorry has reached; 0 for never", RP_RANGE(0, TANKS_MOST_STOPS))
RP_STRUCT(tanks_cue, TANKS_CUE);

typedef struct tanks_wave {
    tanks_cue cue;
    const char *title, *orders;
    const tanks_arrival *arrivals;
    int32_t arrival_count;
} tanks_wave;

// What the loader keeps.
typedef struct tanks_mission {
    const tanks_wave *waves;
    int32_t wave_count;
    const char *epilogue;
    const struct tanks_board *open; // with `fine_routes`: the cells of flood.h that are no cliff
    const bool *cliffs;             // without: for each cell of route.h, by rows of rising y
    int32_t cells;                  // of those along a side
} tanks_mission;

static inline rp_fixed tanks_height_aloft(const rp_world *world, rp_actor actor) {
    const tanks_parachute *parachute = RP_FIND(world, tanks_parachute, actor);
    return parachute != NULL ? parachute->height : 0;
}

static inline bool tanks_is_hidden(const rp_world *world, rp_actor actor) {
    const tanks_cloak *cloak = RP_FIND(world, tanks_cloak, actor);
    return cloak != NULL && cloak->hidden;
}

static inline int32_t tanks_stop_count(const tanks_lorry *lorry) {
    int32_t count = 0;
    while (count < TANKS_MOST_STOPS && (lorry->stops[count].x | lorry->stops[count].y) != 0) {
        count++;
    }
    return count;
}

// waves.c
const tanks_wave *tanks_last_wave(const rp_world *world); // to be called, or NULL
bool tanks_waves_are_spent(const rp_world *world);
void tanks_send_waves(rp_world *world);

// objectives.c
typedef enum tanks_failure {
    TANKS_NO_FAILURE,
    TANKS_KNOCKED_OUT,
    TANKS_WARD_FELL,
    TANKS_FOES_ESCAPED
} tanks_failure;
tanks_failure tanks_failure_of(const rp_world *world);
bool tanks_lorries_are_home(const rp_world *world);
bool tanks_is_escorted(const rp_world *world, rp_actor lorry);

#endif
