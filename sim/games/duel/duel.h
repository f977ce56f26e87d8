// High Ground: two fighters on platforms, best of three. docs/games/duel.md has the rules.
#ifndef REPRISE_GAMES_DUEL_H
#define REPRISE_GAMES_DUEL_H

#include <reprise/reprise.h>

RP_COMPONENTS(duel_components, duel_computer, rp_inputs, rp_missile, rp_fighter, rp_platform,
              duel_charm, duel_bolt, duel_barrel, duel_gust, rp_lifetime, rp_sprite, rp_camera);

enum { DUEL_WIDTH = 1280, DUEL_HEIGHT = 720 };
enum { DUEL_ATTACK, DUEL_SPECIAL, DUEL_JUMP, DUEL_UP, DUEL_DOWN, DUEL_LEFT, DUEL_RIGHT };
enum { DUEL_FIGHTER, DUEL_RIVAL, DUEL_SKILL };
enum { DUEL_ROSTER = 4, DUEL_RECENT = 5, DUEL_MOST_MISSES = 10 };
RP_ENUM(duel_skill, easy, normal, hard);
enum { DUEL_UNDECIDED, DUEL_HEALTH, DUEL_RING_OUT, DUEL_TIME };

#define DUEL_DISTANCES RP_RANGE(0, RP_FIXED(2000))
#define DUEL_TUNING(F, A)                                                                         \
    F(INT, health, "at the start of a round", RP_RANGE(1, 999))                                   \
    F(INT, rounds_to_win, "a match", RP_RANGE(1, 5))                                              \
    F(INT, round_ticks, "after which the healthier wins", RP_RANGE(1, 36000))                     \
    F(INT, ready_ticks, "the pause before a round", RP_RANGE(1, 600))                             \
    F(INT, knockout_ticks, "the pause after one", RP_RANGE(1, 600))                               \
    F(INT, guard_ticks, "for which a whole guard can be held", RP_RANGE(2, 9999))                 \
    F(INT, broken_ticks, "of daze for one whose guard breaks", RP_RANGE(1, 600))                  \
    F(INT, parry_ticks, "for which a guard just raised parries", RP_RANGE(0, 600))                \
    F(INT, parry_cooldown, "ticks from one raising to the next that parries", RP_RANGE(0, 600))   \
    F(INT, parried_ticks, "of daze for one whose blow is parried", RP_RANGE(1, 600))              \
    F(FIXED, start_x, "pixels from the middle at which each starts", DUEL_DISTANCES)              \
    F(FIXED, out_x, "pixels from the middle beyond which one is out", DUEL_DISTANCES)             \
    F(FIXED, out_y, "pixels down beyond which one is out", DUEL_DISTANCES)                        \
    F(FIXED, frailty, "what losing all health adds to a knock's factor of 1",                     \
      RP_RANGE(0, RP_FIXED(50)))                                                                  \
    A(NAME, ladder, DUEL_ROSTER, "the order in which the computer's fighters follow each other",  \
      .asset = RP_ASSET_FIGHTER, .since = 2)                                                      \
    F(FIXED, repeat_loss, "the share that a move loses for each of its recent uses",              \
      RP_RANGE(0, RP_ONE / DUEL_RECENT), .since = 2)                                              \
    F(INT, learnt_uses, "recent uses from which the computer answers a move; 0 for never",        \
      RP_RANGE(0, DUEL_RECENT), .since = 2)                                                       \
    F(INT, wild_misses, "misses in a row after which the computer answers any move; 0 for never", \
      RP_RANGE(0, DUEL_MOST_MISSES - 1), .since = 2)                                              \
    A(INT, rematches, 3, "lost matches that may be played again, by skill", RP_RANGE(0, 99),      \
      .since = 2)                                                                                 \
    A(INT, slowness, 3, "the computer's thinking time and reflexes in hundredths, by skill",      \
      RP_RANGE(50, 400), .since = 2, .off = 100)                                                  \
    F(FIXED, edge_room, "pixels that the computer keeps between its back and a drop",             \
      DUEL_DISTANCES, .since = 2)                                                                 \
    F(FIXED, easy_weakness, "the share that the computer's blows lose on easy",                   \
      RP_RANGE(0, RP_ONE), .since = 2)
RP_STRUCT(duel_tuning, DUEL_TUNING);

#define DUEL_STATE(F, A)                                                                         \
    F(INT, round, "of the match, from 1")                                                        \
    A(INT, wins, 2, "each player's rounds")                                                      \
    A(INT, guard, 2, "ticks left in each one's guard", RP_RANGE(0, 9999))                        \
    A(INT, guard_age, 2, "ticks for which each has held it", RP_RANGE(0, 36000))                 \
    A(INT, parry, 2, "ticks left in which it parries", RP_RANGE(0, 600))                         \
    A(INT, parry_wait, 2, "ticks until raising it parries again", RP_RANGE(0, 600))              \
    F(INT, clock, "ticks left in the round")                                                     \
    F(INT, round_winner, "1, 2, or 0 for both", RP_RANGE(0, 2))                                  \
    F(ENUM, finish, "how the round ended",                                                       \
      .choices = RP_LIST("none", "health", "ring_out", "time"))                                  \
    F(INT, rematches, "left", RP_RANGE(0, 99), .since = 2)                                       \
    F(INT, banked, "the score as the match began", .since = 2)                                   \
    A(NAME, recent, 2 * DUEL_RECENT, "each one's last moves, newest first",                      \
      .asset = RP_ASSET_MOVE, .since = 2)                                                        \
    A(INT, misses, 2, "each one's moves since the last that hit", RP_RANGE(0, DUEL_MOST_MISSES), \
      .since = 2)                                                                                \
    F(INT, intro, "ticks left of showing the ladder", RP_RANGE(0, 3600), .per_level = true,      \
      .since = 2)                                                                                \
    F(INT, intro_shown, "ticks for which it has been shown", RP_RANGE(0, 3600), .since = 2)      \
    F(INT, ending, "ticks for which a win is celebrated", RP_RANGE(0, 3600), .per_level = true,  \
      .since = 2)
RP_STRUCT(duel_state, DUEL_STATE);

enum {
    DUEL_WAITS,
    DUEL_CHASES,
    DUEL_RETREATS,
    DUEL_LEAPS,
    DUEL_STRIKES,
    DUEL_RECOVERS,
    DUEL_GUARDS,
    DUEL_PUNISHES,
    DUEL_DODGES,
    DUEL_FETCHES
};
#define DUEL_PLANS                                                                               \
    RP_LIST("wait", "chase", "retreat", "leap", "strike", "recover", "guard", "punish", "dodge", \
            "fetch")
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
    F(NAME, move, "that it means to strike with", .asset = RP_ASSET_MOVE)                     \
    F(BOOL, plain, "whether it strikes with no special move", .since = 2)
RP_COMPONENT(duel_computer, DUEL_COMPUTER);

// What a stage does goes round once in a `period`, from the bell of each round.
#define DUEL_PERIOD(F, ticks) \
    F(INT, period, "in ticks", .initial = (ticks), RP_RANGE(2 * DUEL_WARNING_TICKS, 36000))
enum { DUEL_WARNING_TICKS = 70 };

#define DUEL_CHARM(F, A)                                                            \
    DUEL_PERIOD(F, 720)                                                             \
    F(INT, heals, "the health that it gives back", .initial = 20, RP_RANGE(0, 999)) \
    F(BOOL, out, "whether it can be taken")
RP_COMPONENT(duel_charm, DUEL_CHARM);

#define DUEL_BOLT(F, A)                                                       \
    DUEL_PERIOD(F, 420)                                                       \
    F(INT, damage, "to whoever is under it", .initial = 16, RP_RANGE(0, 999)) \
    F(FIXED, width, "in pixels", .initial = RP_FIXED(110), DUEL_DISTANCES)    \
    F(INT, warning, "ticks until it strikes, once its place is marked",       \
      RP_RANGE(0, DUEL_WARNING_TICKS))
RP_COMPONENT(duel_bolt, DUEL_BOLT);

#define DUEL_BARREL_RADIUS RP_FIXED(34)
#define DUEL_BARREL(F, A)                                                                    \
    DUEL_PERIOD(F, 360)                                                                      \
    F(INT, damage, "to whoever it meets", .initial = 12, RP_RANGE(0, 999))                   \
    F(FIXED, from_x, "pixels from the middle at which it drops", .initial = RP_FIXED(420),   \
      DUEL_DISTANCES)                                                                        \
    F(FIXED, roll, "pixels a second", .initial = RP_FIXED(240), DUEL_DISTANCES)              \
    F(FIXED, sent, "pixels a second after a blow", .initial = RP_FIXED(620), DUEL_DISTANCES) \
    F(INT, warning, "ticks until it drops, once its place is marked",                        \
      RP_RANGE(0, DUEL_WARNING_TICKS))                                                       \
    F(BOOL, out, "whether it is on its way")                                                 \
    F(VEC2, velocity, "pixels a second", RP_SPEEDS)                                          \
    F(ACTOR, sender, "who last struck it, and is safe from it")
RP_COMPONENT(duel_barrel, DUEL_BARREL);

#define DUEL_GUST(F, A)                                                         \
    DUEL_PERIOD(F, 540)                                                         \
    F(INT, ticks, "for which it blows, at the end of a period", .initial = 150, \
      RP_RANGE(1, 36000))                                                       \
    F(FIXED, push, "pixels a second", .initial = RP_FIXED(180), DUEL_DISTANCES) \
    F(INT, way, "1 for rightward, from the warning on", RP_RANGE(-1, 1))        \
    F(BOOL, blows, "or else it only warns")
RP_COMPONENT(duel_gust, DUEL_GUST);

extern const rp_game duel_game;

static inline rp_actor duel_player(const rp_world *world, int player) {
    return rp_find(world, player == 0 ? "player" : "player2");
}

static inline rp_fighter *duel_fighter(rp_world *world, int player) {
    return RP_GET(world, rp_fighter, duel_player(world, player));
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

// repeats.c. A move is noted after the tick in which it starts.
void duel_note_moves(rp_world *world);
int duel_recent_uses(const rp_world *world, int player, rp_name move);

// Whether the player's last move came after too many misses.
bool duel_is_wild(const rp_world *world, int player);

// The player's last move, if the computer has seen enough of it to answer it; or 0.
rp_name duel_learnt_move(const rp_world *world, int player);

// ladder.c. Whom the second player is in the play's match of that number, from 0.
rp_name duel_rival_in(const rp_world *world, int match);
void duel_start_ladder(rp_world *world);
void duel_start_match(rp_world *world);
void duel_end_match(rp_world *world);
void duel_celebrate(rp_world *world);

// Whether a platform's top is at or below a place.
bool duel_has_ground(const rp_world *world, rp_fixed x, rp_fixed y);

// Moves the camera a share of the way to where it shows both fighters.
void duel_frame_both(rp_world *world, rp_fixed share);

// audit.c
void duel_audit(const rp_world *world, rp_audit *audit);
rp_progress duel_progress(const rp_world *world);

#endif
