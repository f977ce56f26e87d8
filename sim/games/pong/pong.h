// Volley: paddles and a ball. docs/games/pong.md has the rules.
#ifndef REPRISE_GAMES_PONG_H
#define REPRISE_GAMES_PONG_H

#include <reprise/reprise.h>

RP_COMPONENTS(pong_components, pong_computer, pong_paddle, rp_move, pong_ball, rp_collider,
              rp_sprite);

enum { PONG_WIDTH = 1024, PONG_HEIGHT = 768 };
enum { PONG_UP, PONG_DOWN, PONG_LEFT, PONG_RIGHT };
enum { PONG_SKILL };
enum { PONG_SKILLS = 3, PONG_BEATS = 3 };

// Bounds that keep every product of the rules within range.
#define PONG_SPEEDS RP_RANGE(RP_FIXED(60), RP_FIXED(8000))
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
      RP_RANGE(0, RP_FIXED(400)))
RP_STRUCT(pong_tuning, PONG_TUNING);

// game.score is the left side's points.
#define PONG_STATE(F, A)                                             \
    F(INT, rival_score, "the right side's points")                   \
    F(INT, rally, "returns since the serve")                         \
    F(INT, longest_rally, "of the match")                            \
    F(BOOL, serve_right, "whether the next serve goes to the right") \
    F(FIXED, wall, "x of the face of the right wall; 0 for none", PONG_PLACES)
RP_STRUCT(pong_state, PONG_STATE);

#define PONG_PADDLE(F, A)                                                            \
    F(INT, player, "whose buttons move it: 1, 2, or 0 for nobody's", RP_RANGE(0, 2)) \
    F(INT, intent, "-1 up, 1 down", RP_RANGE(-1, 1))                                 \
    F(INT, posed_until, "the tick until which a hit or a loss shows")                \
    F(NAME, idle, "its sprite", .asset = RP_ASSET_SPRITE)                            \
    F(NAME, moving, "its sprite going up", .asset = RP_ASSET_SPRITE)                 \
    F(NAME, hitting, "its sprite after a return", .asset = RP_ASSET_SPRITE)          \
    F(NAME, hurt, "its sprite after losing a point", .asset = RP_ASSET_SPRITE)
RP_COMPONENT(pong_paddle, PONG_PADDLE);

#define PONG_BALL(F, A) F(BOOL, in_play, "whether it bounces and can score")
RP_COMPONENT(pong_ball, PONG_BALL);

#define PONG_COMPUTER(F, A)                                     \
    F(ACTOR, ball, "what it watches")                           \
    F(INT, watched, "ticks for which the ball has been coming") \
    F(FIXED, target, "the y that it is heading for")
RP_COMPONENT(pong_computer, PONG_COMPUTER);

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

void pong_pose(rp_world *world, rp_actor paddle, rp_name image, int ticks);

// Where the ball's centre will be when it reaches `x`, after any bounces off the top and bottom.
rp_fixed pong_predict(const rp_world *world, rp_actor ball, rp_fixed x);

// audit.c
void pong_audit(const rp_world *world, rp_audit *audit);
rp_progress pong_progress(const rp_world *world);

#endif
