// Iron Crane: a student, a dummy and cards of combos to land. docs/games/dojo.md has the rules.
#ifndef REPRISE_GAMES_DOJO_H
#define REPRISE_GAMES_DOJO_H

#include <reprise/reprise.h>

RP_COMPONENTS(dojo_components, rp_inputs, rp_missile, rp_fighter, rp_platform, rp_lifetime,
              rp_sprite, rp_camera, dojo_trial);

enum { DOJO_WIDTH = 1280, DOJO_HEIGHT = 720 };
enum { DOJO_LP, DOJO_ATTACK_BUTTONS = 6, DOJO_UP = 6, DOJO_DOWN, DOJO_LEFT, DOJO_RIGHT };
enum { DOJO_DUMMY, DOJO_FIRST_ACTIVE, DOJO_LIST };
enum { DOJO_STEPS = 6, DOJO_ROWS = 2 };

enum { DOJO_STANDS, DOJO_CROUCHES, DOJO_BLOCKS, DOJO_JUMPS, DOJO_SPARS };
#define DOJO_HABITS RP_LIST("stand", "crouch", "block", "jump", "spar")

#define DOJO_PLACES RP_RANGE(-RP_FIXED(DOJO_WIDTH), RP_FIXED(DOJO_WIDTH))
#define DOJO_TUNING(F, A)                                                           \
    F(INT, cheer_ticks, "the pause after a trial", RP_RANGE(1, 600))                \
    F(INT, spar_ticks, "between the pokes of a dummy that spars", RP_RANGE(2, 600)) \
    F(FIXED, student_x, "where the student stands after a trial", DOJO_PLACES)      \
    F(FIXED, dummy_x, "where the dummy does", DOJO_PLACES)
RP_STRUCT(dojo_tuning, DOJO_TUNING);

// Why an attempt at a trial failed.
typedef enum dojo_fault {
    DOJO_NO_FAULT,
    DOJO_WRONG_BUTTON,
    DOJO_NO_DIRECTION,
    DOJO_EXTRA_DIRECTION,
    DOJO_BROKEN_MOTION,
    DOJO_SHORT_CHARGE,
    DOJO_ON_THE_GROUND,
    DOJO_IN_THE_AIR,
    DOJO_MISSED,
    DOJO_EARLY,
    DOJO_LATE,
    DOJO_DROPPED
} dojo_fault;
#define DOJO_FAULTS                                                                               \
    RP_LIST("none", "button", "no_direction", "extra_direction", "motion", "charge", "on_ground", \
            "in_air", "missed", "early", "late", "dropped")

// The timeline has a row for a move, and a second for one that it was cancelled into.
#define DOJO_COUNTS RP_RANGE(0, 360)
#define DOJO_STATE(F, A)                                                                    \
    F(INT, clock, "ticks left for the level's trials; 0 for no limit", RP_RANGE(0, 360000)) \
    F(INT, trial, "how many of the level's trials are done")                                \
    F(INT, progress, "steps of the trial that the combo has had", RP_RANGE(0, DOJO_STEPS))  \
    F(ENUM, fault, "what went wrong with the last attempt", .choices = DOJO_FAULTS)         \
    F(INT, fault_step, "at which step, from 0", RP_RANGE(0, DOJO_STEPS - 1))                \
    F(NAME, fault_move, "that came out in its place", .asset = RP_ASSET_MOVE)               \
    F(INT, late_by, "frames by which a late hit missed the combo")                          \
    F(INT, dropped_at, "the tick at which the last combo ended")                            \
    F(INT, dropped_step, "the step that it lacked", RP_RANGE(0, DOJO_STEPS - 1))            \
    A(NAME, timeline, DOJO_ROWS, "each row's move", .asset = RP_ASSET_MOVE)                 \
    A(INT, startup_bars, DOJO_ROWS, "frames seen so far", DOJO_COUNTS)                      \
    A(INT, active_bars, DOJO_ROWS, "frames seen so far", DOJO_COUNTS)                       \
    A(INT, recovery_bars, DOJO_ROWS, "frames seen so far", DOJO_COUNTS)                     \
    F(INT, contact_at, "the tick of the last hit or block")                                 \
    A(INT, free_at, 2, "the tick since then at which the student, or the dummy, could act") \
    F(INT, advantage, "ticks by which the student could act first")                         \
    F(INT, best_combo, "hits")                                                              \
    A(NAME, tried, RP_MAX_ATTACKS, "the moves made in practice", .asset = RP_ASSET_MOVE)
RP_STRUCT(dojo_state, DOJO_STATE);

// A level's trials are taken in the order of their actors.
#define DOJO_TRIAL(F, A)                                                                   \
    A(NAME, steps, DOJO_STEPS, "moves that must hit in one combo", .asset = RP_ASSET_MOVE) \
    F(ENUM, dummy, "what the dummy does meanwhile", .choices = DOJO_HABITS)
RP_COMPONENT(dojo_trial, DOJO_TRIAL);

extern const rp_game dojo_game;

#define DOJO_FIGHTER(world, name) RP_FIND(world, rp_fighter, rp_find(world, name))

static inline const rp_move_list *dojo_moves(const rp_world *world) {
    return rp_fighter_info_of(world, DOJO_FIGHTER(world, "player"))->moves;
}

// NULL in practice.
const dojo_trial *dojo_current_trial(const rp_world *world);
int dojo_step_count(const dojo_trial *trial);
bool dojo_has_tried(const dojo_state *state, rp_name move);

// coach.c. Following a trial returns whether it is passed.
bool dojo_follow_trial(rp_world *world, const dojo_trial *trial);
bool dojo_cancels_into(const rp_world *world, const rp_attack *first, const rp_attack *second);

// meter.c: the timeline and the frame advantage.
void dojo_measure(dojo_state *state, const rp_fighter *student, const rp_fighter *dummy,
                  int32_t now);

// audit.c
void dojo_audit(const rp_world *world, rp_audit *audit);
rp_progress dojo_progress(const rp_world *world);

#endif
