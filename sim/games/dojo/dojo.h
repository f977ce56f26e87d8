// Iron Crane: a student, cards of combos to land, and bouts. docs/games/dojo.md has the rules.
#ifndef REPRISE_GAMES_DOJO_H
#define REPRISE_GAMES_DOJO_H

#include <reprise/reprise.h>

RP_COMPONENTS(dojo_components, rp_inputs, rp_missile, rp_fighter, rp_platform, rp_lifetime,
              rp_sprite, rp_camera, dojo_trial, dojo_bout);

enum { DOJO_WIDTH = 1280, DOJO_HEIGHT = 720 };
enum { DOJO_LP, DOJO_ATTACK_BUTTONS = 6, DOJO_UP = 6, DOJO_DOWN, DOJO_LEFT, DOJO_RIGHT };
enum { DOJO_SHOW = DOJO_RIGHT + 1, DOJO_SKIP, DOJO_TURN };
enum { DOJO_DUMMY, DOJO_FIRST_ACTIVE, DOJO_LIST, DOJO_SKILL };
RP_ENUM(dojo_skill, easy, normal, hard);
enum {
    DOJO_STEPS = 6,
    DOJO_ROWS = 2,
    DOJO_PAGES = RP_CATEGORIES + 1,
    DOJO_FAVOURITES = 4,
    DOJO_LAST_SECONDS = 10
};

enum { DOJO_STANDS, DOJO_CROUCHES, DOJO_BLOCKS, DOJO_JUMPS, DOJO_SPARS, DOJO_SWINGS, DOJO_THROWS };
#define DOJO_HABITS RP_LIST("stand", "crouch", "block", "jump", "spar", "swing", "throw")

#define DOJO_PLACES RP_RANGE(-RP_FIXED(DOJO_WIDTH), RP_FIXED(DOJO_WIDTH))
#define DOJO_TUNING(F, A)                                                                         \
    F(INT, cheer_ticks, "the pause after a trial", RP_RANGE(1, 600))                              \
    F(INT, spar_ticks, "between the pokes of a dummy that spars", RP_RANGE(2, 600))               \
    F(FIXED, student_x, "where the student stands after a trial", DOJO_PLACES)                    \
    F(FIXED, dummy_x, "where the dummy does", DOJO_PLACES)                                        \
    F(BOOL, counts_trials, "whether each trial is counted in game.cleared", .since = 2, .off = 1) \
    F(INT, easy_stun, "ticks more for which a trial's hits stun on easy", RP_RANGE(0, 60),        \
      .since = 2)                                                                                 \
    F(INT, health, "of a student in a bout, with no trial passed", RP_RANGE(1, 999), .since = 2)  \
    F(INT, trial_health, "more for each of the level's trials passed", RP_RANGE(0, 99),           \
      .since = 2)                                                                                 \
    F(INT, bout_ticks, "that a round may last", RP_RANGE(1, 36000), .since = 2)                   \
    F(INT, bow_ticks, "the pause before a round", RP_RANGE(1, 600), .since = 2)                   \
    F(INT, fall_ticks, "the pause after one", RP_RANGE(1, 600), .since = 2)                       \
    F(NAME, grab, "the move that no guard stops", .asset = RP_ASSET_MOVE, .since = 2)             \
    A(INT, rematches, 3, "lost bouts that may be fought again, by skill", RP_RANGE(0, 99),        \
      .since = 2)                                                                                 \
    A(INT, slowness, 3, "a rival's thinking time in hundredths, by skill", RP_RANGE(25, 400),     \
      .since = 2)                                                                                 \
    A(FIXED, weakness, 3, "the share that a rival's blows lose, by skill", RP_RANGE(0, RP_ONE),   \
      .since = 2)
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
    DOJO_DROPPED,
    DOJO_UNGUARDED
} dojo_fault;
#define DOJO_FAULTS                                                                               \
    RP_LIST("none", "button", "no_direction", "extra_direction", "motion", "charge", "on_ground", \
            "in_air", "missed", "early", "late", "dropped", "unguarded")

// The timeline has a row for a move, and a second for one that it was cancelled into.
#define DOJO_COUNTS RP_RANGE(0, 360)
#define DOJO_STATE(F, A)                                                                         \
    F(INT, clock, "ticks left for the level's trials; 0 for no limit", RP_RANGE(0, 360000))      \
    F(INT, trial, "how many of the level's trials are done")                                     \
    F(INT, progress, "steps of the trial that the combo has had", RP_RANGE(0, DOJO_STEPS))       \
    F(ENUM, fault, "what went wrong with the last attempt", .choices = DOJO_FAULTS)              \
    F(INT, fault_step, "at which step, from 0", RP_RANGE(0, DOJO_STEPS - 1))                     \
    F(NAME, fault_move, "that came out in its place", .asset = RP_ASSET_MOVE)                    \
    F(INT, late_by, "frames by which a late hit missed the combo")                               \
    F(INT, dropped_at, "the tick at which the last combo ended")                                 \
    F(INT, dropped_step, "the step that it lacked", RP_RANGE(0, DOJO_STEPS - 1))                 \
    A(NAME, timeline, DOJO_ROWS, "each row's move", .asset = RP_ASSET_MOVE)                      \
    A(INT, startup_bars, DOJO_ROWS, "frames seen so far", DOJO_COUNTS)                           \
    A(INT, active_bars, DOJO_ROWS, "frames seen so far", DOJO_COUNTS)                            \
    A(INT, recovery_bars, DOJO_ROWS, "frames seen so far", DOJO_COUNTS)                          \
    F(INT, contact_at, "the tick of the last hit or block")                                      \
    A(INT, free_at, 2, "the tick since then at which the student, or the dummy, could act")      \
    F(INT, advantage, "ticks by which the student could act first")                              \
    F(INT, best_combo, "hits")                                                                   \
    A(NAME, tried, RP_MAX_ATTACKS, "the moves made in practice", .asset = RP_ASSET_MOVE)         \
    F(BOOL, demonstrates, "whether each trial is shown first", .per_level = true, .since = 2)    \
    F(INT, ending, "ticks for which a won bout is celebrated", RP_RANGE(0, 3600),                \
      .per_level = true, .since = 2)                                                             \
    F(INT, shown_step, "the step that the demonstration is at", RP_RANGE(0, DOJO_STEPS),         \
      .since = 2)                                                                                \
    F(INT, shown_tick, "of entering it; negative while waiting to begin", RP_RANGE(-99, 999),    \
      .since = 2)                                                                                \
    F(BOOL, guarded, "whether the dummy is still open from a blow that was blocked", .since = 2) \
    F(INT, passed, "the level's trials that were not skipped", RP_RANGE(0, 999), .since = 2)     \
    F(INT, page, "turns of the move list", RP_RANGE(0, DOJO_PAGES - 1), .since = 2)              \
    F(INT, rematches, "left", RP_RANGE(0, 99), .since = 2)                                       \
    A(INT, wins, 2, "each side's rounds", RP_RANGE(0, 9999), .since = 2)                         \
    F(INT, round_winner, "1, 2, or 0 for neither", RP_RANGE(0, 2), .since = 2)
RP_STRUCT(dojo_state, DOJO_STATE);

// A level's trials are taken in the order of their actors.
#define DOJO_TRIAL(F, A)                                                                         \
    A(NAME, steps, DOJO_STEPS, "moves that must hit in one combo", .asset = RP_ASSET_MOVE)       \
    F(ENUM, dummy, "what the dummy does meanwhile", .choices = DOJO_HABITS)                      \
    F(BOOL, after_block, "whether it starts with blocking the dummy's blow", .since = 2)         \
    F(FIXED, further, "pixels by which the two start further apart", RP_RANGE(0, RP_FIXED(500)), \
      .since = 2)
RP_COMPONENT(dojo_trial, DOJO_TRIAL);

// A level with one of these ends with a bout. With one player, it is the dummy's mind there.
RP_ENUM(dojo_plan, wait, approach, retreat, guard, leap, strike);
#define DOJO_CHANCES RP_RANGE(0, 100)
#define DOJO_BOUT(F, A)                                                                            \
    F(INT, health, "of the rival, or of both when two play", .initial = 100, RP_RANGE(1, 999))     \
    F(INT, think_ticks, "between decisions", .initial = 30, RP_RANGE(2, 600))                      \
    F(INT, boldness, "the chance in 100 that it attacks when it can", .initial = 50, DOJO_CHANCES) \
    F(INT, wariness, "the chance in 100 that it blocks a move and answers it", DOJO_CHANCES)       \
    F(FIXED, distance, "pixels at which it likes to stand", .initial = RP_FIXED(190),              \
      RP_RANGE(0, RP_FIXED(DOJO_WIDTH)))                                                           \
    A(NAME, moves, DOJO_FAVOURITES, "those that it opens with", .asset = RP_ASSET_MOVE)            \
    F(NAME, answer, "the move with which it punishes", .asset = RP_ASSET_MOVE)                     \
    F(ENUM, plan, "what it is doing", .choices = RP_WORDS(dojo_plan))                              \
    F(INT, plan_age, "ticks since it decided", RP_RANGE(0, 1 << 30))                               \
    F(NAME, move, "that it means to strike with", .asset = RP_ASSET_MOVE)                          \
    F(NAME, last_seen, "the student's last move", .asset = RP_ASSET_MOVE)                          \
    F(BOOL, ready, "whether it saw that move coming")                                              \
    F(INT, misses, "the student's moves since one hurt", RP_RANGE(0, 99))                          \
    F(INT, lull, "ticks since the student's last move", RP_RANGE(0, 1 << 30))                      \
    F(INT, hiding, "ticks for which the student has held a guard", RP_RANGE(0, 1 << 30))
RP_COMPONENT(dojo_bout, DOJO_BOUT);

extern const rp_game dojo_game;

#define DOJO_FIGHTER(world, name) RP_FIND(world, rp_fighter, rp_find(world, name))

static inline const rp_move_list *dojo_moves(const rp_world *world) {
    return rp_fighter_info_of(world, DOJO_FIGHTER(world, "player"))->moves;
}

static inline dojo_bout *dojo_bout_of(rp_world *world) {
    return RP_FIND(world, dojo_bout, RP_FIRST(world, dojo_bout));
}

// From the student to the dummy.
static inline rp_fixed dojo_apart(const rp_world *world) {
    return rp_position(world, rp_find(world, "dummy")).x -
           rp_position(world, rp_find(world, "player")).x;
}

// Of the move under way, after this one.
static inline int32_t dojo_frames_left(const rp_attack *attack, const rp_fighter *fighter) {
    return attack->data.startup + attack->data.active + attack->data.recovery - fighter->frame;
}

static inline bool dojo_is_grabbing(const rp_world *world, const rp_fighter *fighter) {
    return fighter->move != 0 && fighter->move == RP_TUNING(world, dojo_tuning)->grab;
}

void dojo_lose(rp_world *world);

// controls.c. `held` is a player's buttons.
uint32_t dojo_stick(const rp_fighter *fighter, int forward, int down);
void dojo_hold(rp_fighter *fighter, uint32_t held);
void dojo_follow_habit(rp_world *world, rp_fighter *dummy);
void dojo_turn_page(rp_world *world);
void dojo_stand_still(rp_world *world);

// hands.c: the student's buttons for this tick of a trial, as a demonstration presses them. `step`
// and `tick` are its memory, and start at 0.
uint32_t dojo_perform(const rp_world *world, const dojo_trial *trial, int32_t *step, int32_t *tick);

// rival.c: the dummy's buttons in a bout. It is wary of one who has missed too often.
uint32_t dojo_think(rp_world *world, dojo_bout *mind);
bool dojo_is_wary(const dojo_bout *mind);

// bout.c: the hooks of its scenes.
int32_t dojo_full_health(const rp_world *world, int side);
void dojo_bow(rp_world *world);
void dojo_await_bell(rp_world *world);
void dojo_control_bout(rp_world *world);
void dojo_referee(rp_world *world);
void dojo_await_verdict(rp_world *world);
void dojo_celebrate(rp_world *world);

// NULL in practice, and after the level's last.
const dojo_trial *dojo_current_trial(const rp_world *world);
int dojo_step_count(const dojo_trial *trial);
bool dojo_has_tried(const dojo_state *state, rp_name move);

// coach.c. Following a trial returns whether it is passed.
bool dojo_follow_trial(rp_world *world, const dojo_trial *trial);
bool dojo_cancels_into(const rp_world *world, const rp_attack *first, const rp_attack *second);

// meter.c: the timeline and the frame advantage.
void dojo_measure(rp_world *world);

// audit.c
void dojo_audit(const rp_world *world, rp_audit *audit);
rp_progress dojo_progress(const rp_world *world);

#endif
