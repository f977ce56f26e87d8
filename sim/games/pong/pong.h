// Volley: paddles and a ball. docs/games/pong.md has the rules.
#ifndef REPRISE_GAMES_PONG_H
#define REPRISE_GAMES_PONG_H

#include <reprise/reprise.h>

RP_COMPONENTS(pong_components, pong_computer, pong_paddle, rp_move, pong_ball, pong_bumper,
              pong_wind, pong_brick, rp_collider, rp_sprite);

enum { PONG_WIDTH = 1024, PONG_HEIGHT = 768 };
enum { PONG_UP, PONG_DOWN, PONG_LEFT, PONG_RIGHT };
enum { PONG_SKILL };
// The range `slide` moves a paddle down, in tenths of a pixel.
enum { PONG_SLIDE, PONG_SLIDES_A_PIXEL = 10, PONG_LONGEST_SLIDE = 6400 };
enum { PONG_SKILLS = 3, PONG_BEATS = 3 };

// Bounds that keep every product of the rules within range.
#define PONG_SPEEDS RP_RANGE(RP_FIXED(60), RP_FIXED(8000))
#define PONG_SCORES RP_RANGE(0, 10000)
#define PONG_PLACES RP_RANGE(0, RP_FIXED(PONG_WIDTH))

#define PONG_TUNING(F, A)                                                                          \
    F(FIXED, top, "y of the top wall's face", PONG_PLACES)                                         \
    F(FIXED, bottom, "y of the bottom wall's face", PONG_PLACES)                                   \
    F(FIXED, paddle_speed, "pixels a second, up to half its length a tick", PONG_SPEEDS)           \
    F(FIXED, paddle_gap, "pixels that a paddle keeps from a wall: room for the ball", PONG_PLACES) \
    F(FIXED, serve_speed, "pixels a second, along each axis", PONG_SPEEDS)                         \
    F(FIXED, speed_gain, "pixels a second across the court, each return",                          \
      RP_RANGE(0, RP_FIXED(8000)))                                                                 \
    F(FIXED, top_speed, "pixels a second across the court", PONG_SPEEDS)                           \
    F(FIXED, steepest, "the slope of a return off a paddle's very end", RP_RANGE(0, RP_FIXED(4)))  \
    F(INT, points_to_win, "for a match", RP_RANGE(1, 99))                                          \
    F(INT, returns_a_point, "against the wall", RP_RANGE(1, 8))                                    \
    F(INT, count_ticks, "each of the three beats before a serve", RP_RANGE(1, 600))                \
    F(INT, cheer_ticks, "the pause after a point", RP_RANGE(1, 600))                               \
    A(INT, reaction_ticks, PONG_SKILLS, "the computer's, by skill", RP_RANGE(0, 600))              \
    A(FIXED, misjudgement, PONG_SKILLS, "its worst error in pixels for a serve, by skill",         \
      RP_RANGE(0, RP_FIXED(400)))                                                                  \
    A(FIXED, top_share, PONG_SKILLS, "multiplies the top speed, by skill",                         \
      RP_RANGE(RP_ONE / 4, RP_ONE), .since = 2, .off = RP_ONE)                                     \
    F(FIXED, spin, "pixels a second, each second, that a paddle at full speed gives",              \
      RP_RANGE(0, RP_FIXED(4000)), .since = 2)                                                     \
    F(FIXED, spin_loss, "the share of it that is lost each tick", RP_RANGE(0, RP_ONE), .since = 2) \
    F(INT, point_score, "for a point; with 0, the score is the left side's points", PONG_SCORES,   \
      .since = 2)                                                                                  \
    F(INT, return_score, "added to that for each return of the rally", PONG_SCORES, .since = 2)    \
    F(INT, spin_score, "added for each return of the left side's with spin", PONG_SCORES,          \
      .since = 2)                                                                                  \
    F(INT, margin_score, "for each point by which a match is won", PONG_SCORES, .since = 2)
RP_STRUCT(pong_tuning, PONG_TUNING);

#define PONG_STATE(F, A)                                                                      \
    F(INT, rival_score, "the right side's points", .per_level = true)                         \
    F(INT, rally, "returns since the serve")                                                  \
    F(INT, longest_rally, "of the match")                                                     \
    F(BOOL, serve_right, "whether the next serve goes to the right", .per_level = true)       \
    F(FIXED, wall, "x of the face of the right wall; 0 for none", PONG_PLACES)                \
    F(INT, points, "the left side's; see pong_points", .since = 2, .per_level = true)         \
    F(INT, first_to, "points that win this match; 0 for the tuning's", RP_RANGE(0, 99),       \
      .since = 2, .per_level = true)                                                          \
    F(INT, rung, "of the ladder, from 1; 0 for a match that stands alone", RP_RANGE(0, 99),   \
      .since = 2, .per_level = true)                                                          \
    F(INT, intro_ticks, "before the count of the first serve", RP_RANGE(0, 3600), .since = 2, \
      .per_level = true)                                                                      \
    F(INT, stake, "what the rally's returns have added to the point's score", .since = 2)
RP_STRUCT(pong_state, PONG_STATE);

#define PONG_PADDLE(F, A)                                                                      \
    F(INT, player, "whose buttons move it: 1, 2, or 0 for nobody's", RP_RANGE(0, 2))           \
    F(INT, intent, "-1 up, 1 down", RP_RANGE(-1, 1))                                           \
    F(INT, posed_until, "the tick until which a hit or a loss shows")                          \
    F(NAME, idle, "its sprite", .asset = RP_ASSET_SPRITE)                                      \
    F(NAME, moving, "its sprite going up", .asset = RP_ASSET_SPRITE)                           \
    F(NAME, hitting, "its sprite after a return", .asset = RP_ASSET_SPRITE)                    \
    F(NAME, hurt, "its sprite after losing a point", .asset = RP_ASSET_SPRITE)                 \
    F(FIXED, pace, "multiplies its speed", .initial = RP_ONE, RP_RANGE(0, RP_ONE), .since = 2, \
      .off = RP_ONE)                                                                           \
    F(FIXED, power, "pixels a second that its returns gain beyond the usual",                  \
      RP_RANGE(0, RP_FIXED(1000)), .since = 2)                                                 \
    F(FIXED, owed, "pixels down that it has yet to slide",                                     \
      RP_RANGE(-RP_FIXED(1024), RP_FIXED(1024)), .since = 2)                                   \
    F(FIXED, moved, "pixels down in this tick", .since = 2)
RP_COMPONENT(pong_paddle, PONG_PADDLE);

#define PONG_BALL(F, A)                                                                   \
    F(BOOL, in_play, "whether it bounces and can score")                                  \
    F(FIXED, spin, "pixels a second, each second, that it curves down",                   \
      RP_RANGE(-RP_FIXED(4000), RP_FIXED(4000)), .since = 2)                              \
    F(BOOL, rebounded, "whether a brick or a bumper has turned it since the last return", \
      .since = 2)
RP_COMPONENT(pong_ball, PONG_BALL);

// It meets the ball in the middle, with an end to send it away from the player, or on the move.
RP_ENUM(pong_style, plain, corners, slice);
#define PONG_COMPUTER(F, A)                                                                       \
    F(ACTOR, ball, "what it watches")                                                             \
    F(INT, watched, "ticks for which the ball has been coming")                                   \
    F(FIXED, target, "the y that it is heading for")                                              \
    F(NAME, name, "on the scoreboard", .since = 2)                                                \
    F(ENUM, style, "of its returns", .choices = RP_WORDS(pong_style), .since = 2)                 \
    F(FIXED, error, "multiplies its misjudgement", .initial = RP_ONE, RP_RANGE(0, RP_FIXED(2)),   \
      .since = 2, .off = RP_ONE)                                                                  \
    F(FIXED, tiring, "added to that for each return of the rally, up to 40", RP_RANGE(0, RP_ONE), \
      .since = 2)                                                                                 \
    F(INT, review_ticks, "between fresh looks at the ball; 0 for none", RP_RANGE(0, 600),         \
      .since = 2)                                                                                 \
    F(FIXED, offset, "pixels from where it expects the ball to where it waits", .since = 2)       \
    F(INT, lean, "-1 or 1: the way that it means to send the ball", RP_RANGE(-1, 1), .since = 2)
RP_COMPONENT(pong_computer, PONG_COMPUTER);

// A round post that turns the ball.
#define PONG_BUMPER(F, A)                                               \
    F(NAME, idle, "its sprite", .asset = RP_ASSET_SPRITE)               \
    F(NAME, hit, "its sprite after a bounce", .asset = RP_ASSET_SPRITE) \
    F(INT, lit_ticks, "for which that still shows, and it lets the ball go", RP_RANGE(0, 600))
RP_COMPONENT(pong_bumper, PONG_BUMPER);

// Pushes a ball that is within its collider.
#define PONG_WIND(F, A)                                                                \
    F(FIXED, push, "pixels a second, each second, down",                               \
      RP_RANGE(-RP_FIXED(4000), RP_FIXED(4000)))                                       \
    F(INT, turn_ticks, "between changes of direction; 0 for none", RP_RANGE(0, 36000)) \
    F(INT, age, "ticks since the last", RP_RANGE(0, 36000))
RP_COMPONENT(pong_wind, PONG_WIND);

// Sends back one ball that is heading for its goal. The first two broken ones are mended for each
// serve.
#define PONG_BRICK(F, A) F(INT, score, "for breaking it, if it is on the right", PONG_SCORES)
RP_COMPONENT(pong_brick, PONG_BRICK);

// What the ball tells the scene. The value is 1 for the right side and 0 for the left.
enum { PONG_RETURNED, PONG_MISSED };

extern const rp_game pong_game;

// 1 for a paddle on the left, which sends the ball right, and -1 for one on the right.
static inline int pong_facing(const rp_world *world, rp_actor paddle) {
    return rp_position(world, paddle).x < RP_FIXED(PONG_WIDTH / 2) ? 1 : -1;
}

static inline rp_vec2 pong_half_size(const rp_world *world, rp_actor actor) {
    return rp_actor_box(world, actor).half;
}

static inline int32_t pong_points(const rp_world *world) {
    return RP_TUNING(world, pong_tuning)->point_score > 0 ? RP_STATE(world, pong_state)->points
                                                          : RP_CORE(world)->score;
}

static inline int32_t pong_points_to_win(const rp_world *world) {
    int32_t own = RP_STATE(world, pong_state)->first_to;
    return own > 0 ? own : RP_TUNING(world, pong_tuning)->points_to_win;
}

// What the left side scores if it wins the point now.
static inline int32_t pong_point_score(const rp_world *world) {
    return RP_TUNING(world, pong_tuning)->point_score + RP_STATE(world, pong_state)->stake;
}

// Whether it has enough spin to be heard, seen and scored.
static inline bool pong_is_spinning(const rp_world *world, rp_actor ball) {
    return rp_abs(RP_GET(world, pong_ball, ball)->spin) > RP_TUNING(world, pong_tuning)->spin / 3;
}

// The most pixels that a paddle moves in a tick.
rp_fixed pong_stride(const rp_world *world, rp_actor paddle);

// fittings.c: adds to the ball's speed down the court, up to the steepest slope.
void pong_push_ball(rp_world *world, rp_actor ball, rp_fixed acceleration);
void pong_meet_bricks(rp_world *world, rp_actor ball);
void pong_mend_bricks(rp_world *world);

void pong_pose(rp_world *world, rp_actor paddle, rp_name image, int ticks);

// Where the ball's centre will be when it reaches `x`, after any bounces off the top and bottom,
// if nothing curves it.
rp_fixed pong_predict(const rp_world *world, rp_actor ball, rp_fixed x);

// audit.c
void pong_audit(const rp_world *world, rp_audit *audit);
rp_progress pong_progress(const rp_world *world);

#endif
