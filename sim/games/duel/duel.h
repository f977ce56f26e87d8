// High Ground: two fighters on platforms, best of three. docs/games/duel.md has the rules.
#ifndef REPRISE_GAMES_DUEL_H
#define REPRISE_GAMES_DUEL_H

#include <reprise/reprise.h>

RP_COMPONENTS(duel_components, duel_computer, rp_inputs, rp_missile, rp_fighter, rp_platform,
              rp_lifetime, rp_sprite, rp_camera);

enum { DUEL_WIDTH = 1280, DUEL_HEIGHT = 720 };
enum { DUEL_ATTACK, DUEL_SPECIAL, DUEL_JUMP, DUEL_UP, DUEL_DOWN, DUEL_LEFT, DUEL_RIGHT };
enum { DUEL_FIGHTER, DUEL_RIVAL };
enum { DUEL_UNDECIDED, DUEL_HEALTH, DUEL_RING_OUT, DUEL_TIME };

#define DUEL_DISTANCES RP_RANGE(0, RP_FIXED(2000))
#define DUEL_TUNING(F, A)                                                                       \
    F(INT, health, "at the start of a round", RP_RANGE(1, 999))                                 \
    F(INT, rounds_to_win, "a match", RP_RANGE(1, 5))                                            \
    F(INT, round_ticks, "after which the healthier wins", RP_RANGE(1, 36000))                   \
    F(INT, ready_ticks, "the pause before a round", RP_RANGE(1, 600))                           \
    F(INT, knockout_ticks, "the pause after one", RP_RANGE(1, 600))                             \
    F(INT, guard_ticks, "for which a whole guard can be held", RP_RANGE(2, 9999))               \
    F(INT, broken_ticks, "of daze for one whose guard breaks", RP_RANGE(1, 600))                \
    F(INT, parry_ticks, "for which a guard just raised parries", RP_RANGE(0, 600))              \
    F(INT, parry_cooldown, "ticks from one raising to the next that parries", RP_RANGE(0, 600)) \
    F(INT, parried_ticks, "of daze for one whose blow is parried", RP_RANGE(1, 600))            \
    F(FIXED, start_x, "pixels from the middle at which each starts", DUEL_DISTANCES)            \
    F(FIXED, out_x, "pixels from the middle beyond which one is out", DUEL_DISTANCES)           \
    F(FIXED, out_y, "pixels down beyond which one is out", DUEL_DISTANCES)                      \
    F(FIXED, frailty, "what losing all health adds to a knock's factor of 1",                   \
      RP_RANGE(0, RP_FIXED(50)))
RP_STRUCT(duel_tuning, DUEL_TUNING);

#define DUEL_STATE(F, A)                                                            \
    F(INT, round, "of the match, from 1")                                           \
    A(INT, wins, 2, "each player's rounds")                                         \
    A(INT, guard, 2, "ticks left in each one's guard", RP_RANGE(0, 9999))           \
    A(INT, guard_age, 2, "ticks for which each has held it", RP_RANGE(0, 36000))    \
    A(INT, parry, 2, "ticks left in which it parries", RP_RANGE(0, 600))            \
    A(INT, parry_wait, 2, "ticks until raising it parries again", RP_RANGE(0, 600)) \
    F(INT, clock, "ticks left in the round")                                        \
    F(INT, round_winner, "1, 2, or 0 for both", RP_RANGE(0, 2))                     \
    F(ENUM, finish, "how the round ended", .choices = RP_LIST("none", "health", "ring_out", "time"))
RP_STRUCT(duel_state, DUEL_STATE);

enum {
    DUEL_WAITS,
    DUEL_CHASES,
    DUEL_RETREATS,
    DUEL_LEAPS,
    DUEL_STRIKES,
    DUEL_RECOVERS,
    DUEL_GUARDS,
    DUEL_PUNISHES
};
#define DUEL_PLANS \
    RP_LIST("wait", "chase", "retreat", "leap", "strike", "recover", "guard", "punish")
enum { DUEL_MOST_REPEATS = 4 };
#define DUEL_COMPUTER(F, A)                                                                   \
    F(INT, think_ticks, "between decisions", .initial = 20, RP_RANGE(2, 600))                 \
    F(INT, boldness, "the chance in 100 that it presses on", .initial = 60, RP_RANGE(0, 100)) \
    F(INT, reflex_ticks, "that it takes to see a move or a guard", .initial = 18,             \
      RP_RANGE(1, 600))                                                                       \
    F(INT, cunning, "the chance in 100 that it acts on what it sees", .initial = 50,          \
      RP_RANGE(0, 100))                                                                       \
    F(NAME, habit, "the move that the rival favours", .asset = RP_ASSET_MOVE)                 \
    F(INT, repeats, "how strong that habit is", RP_RANGE(0, DUEL_MOST_REPEATS))               \
    F(BOOL, expects, "whether it saw that move coming")                                       \
    F(ENUM, plan, "what it is doing", .choices = DUEL_PLANS)                                  \
    F(INT, plan_age, "ticks since it decided", RP_RANGE(0, 1 << 30))                          \
    F(NAME, move, "that it means to strike with", .asset = RP_ASSET_MOVE)
RP_COMPONENT(duel_computer, DUEL_COMPUTER);

extern const rp_game duel_game;

static inline rp_actor duel_player(const rp_world *world, int player) {
    return rp_find(world, player == 0 ? "player" : "player2");
}

// Reeling from a parry or a broken guard, and not from a hit.
static inline bool duel_is_dazed(const rp_fighter *fighter) {
    return fighter->stance == RP_HURT && fighter->combo == 0;
}

// The buttons that a mind holds in this tick, as a player would. `luck` is a random word.
uint32_t duel_think(const rp_world *world, rp_actor actor, duel_computer *mind, uint32_t luck);

// guard.c. A guard is raised or lowered before the fighters' tick, and worn after it.
void duel_raise_guard(rp_world *world, int player, bool raised);
void duel_wear_guards(rp_world *world);
void duel_renew_guards(rp_world *world);

// Moves the camera a share of the way to where it shows both fighters.
void duel_frame_both(rp_world *world, rp_fixed share);

// audit.c
void duel_audit(const rp_world *world, rp_audit *audit);
rp_progress duel_progress(const rp_world *world);

#endif
