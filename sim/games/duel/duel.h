// High Ground: two fighters on platforms, best of three. docs/games/duel.md has the rules.
#ifndef REPRISE_GAMES_DUEL_H
#define REPRISE_GAMES_DUEL_H

#include <reprise/reprise.h>

enum { DUEL_WIDTH = 1280, DUEL_HEIGHT = 720 };
enum { DUEL_ATTACK, DUEL_SPECIAL, DUEL_JUMP, DUEL_UP, DUEL_DOWN, DUEL_LEFT, DUEL_RIGHT };
enum { DUEL_FIGHTER, DUEL_RIVAL };
enum { DUEL_UNDECIDED, DUEL_HEALTH, DUEL_RING_OUT, DUEL_TIME };

#define DUEL_DISTANCES RP_RANGE(0, RP_FIXED(2000))
#define DUEL_TUNING(F, A)                                                             \
    F(INT, health, "at the start of a round", RP_RANGE(1, 999))                       \
    F(INT, rounds_to_win, "a match", RP_RANGE(1, 5))                                  \
    F(INT, round_ticks, "after which the healthier wins", RP_RANGE(1, 36000))         \
    F(INT, ready_ticks, "the pause before a round", RP_RANGE(1, 600))                 \
    F(INT, knockout_ticks, "the pause after one", RP_RANGE(1, 600))                   \
    F(FIXED, start_x, "pixels from the middle at which each starts", DUEL_DISTANCES)  \
    F(FIXED, out_x, "pixels from the middle beyond which one is out", DUEL_DISTANCES) \
    F(FIXED, out_y, "pixels down beyond which one is out", DUEL_DISTANCES)            \
    F(FIXED, frailty, "what losing all health adds to a knock's factor of 1",         \
      RP_RANGE(0, RP_FIXED(50)))
RP_STRUCT(duel_tuning, DUEL_TUNING);

#define DUEL_STATE(F, A)                                        \
    F(INT, round, "of the match, from 1")                       \
    A(INT, wins, 2, "each player's rounds")                     \
    F(INT, clock, "ticks left in the round")                    \
    F(INT, round_winner, "1, 2, or 0 for both", RP_RANGE(0, 2)) \
    F(ENUM, finish, "how the round ended", .choices = RP_LIST("none", "health", "ring_out", "time"))
RP_STRUCT(duel_state, DUEL_STATE);

enum { DUEL_WAITS, DUEL_CHASES, DUEL_RETREATS, DUEL_LEAPS, DUEL_STRIKES, DUEL_RECOVERS };
#define DUEL_PLANS RP_LIST("wait", "chase", "retreat", "leap", "strike", "recover")
#define DUEL_COMPUTER(F, A)                                                                   \
    F(INT, think_ticks, "between decisions", .initial = 20, RP_RANGE(2, 600))                 \
    F(INT, boldness, "the chance in 100 that it presses on", .initial = 60, RP_RANGE(0, 100)) \
    F(ENUM, plan, "what it is doing", .choices = DUEL_PLANS)                                  \
    F(INT, plan_age, "ticks since it decided", RP_RANGE(0, 1 << 30))                          \
    F(NAME, move, "that it means to strike with", .asset = RP_ASSET_MOVE)
RP_COMPONENT(duel_computer, RP_FIRST_GAME_SLOT, DUEL_COMPUTER);

extern const rp_game duel_game;

static inline rp_actor duel_player(const rp_world *world, int player) {
    return rp_find(world, player == 0 ? "player" : "player2");
}

// The buttons that a mind holds in this tick, as a player would. `luck` is a random word.
uint32_t duel_think(const rp_world *world, rp_actor actor, duel_computer *mind, uint32_t luck);

// Moves the camera a share of the way to where it shows both fighters.
void duel_frame_both(rp_world *world, rp_fixed share);

// audit.c
void duel_audit(const rp_world *world, rp_audit *audit);
rp_progress duel_progress(const rp_world *world);

#endif
