// What must always hold, and how near the end of a level is.
#include "pong.h"

// A paddle lets through a ball that a team-mate, the wall or a fitting has sent from behind it.
static bool may_pass(const rp_world *world, rp_actor ball, rp_actor paddle) {
    int facing = pong_facing(world, paddle);
    bool backed = (facing < 0 && RP_STATE(world, pong_state)->wall > 0) ||
                  RP_GET(world, pong_ball, ball)->rebounded;
    RP_EACH (other, world, pong_paddle) {
        backed =
            backed || rp_sign(rp_position(world, paddle).x - rp_position(world, other).x) == facing;
    }
    return backed && rp_sign(RP_GET(world, rp_move, ball)->velocity.x) == facing;
}

static bool is_in_a_paddle(const rp_world *world, rp_actor ball) {
    rp_box centre = {rp_position(world, ball), {1, 1}};
    RP_EACH (paddle, world, pong_paddle) {
        if (rp_box_overlap(centre, rp_actor_box(world, paddle), RP_ALL_SIDES).side != RP_NO_SIDE &&
            !may_pass(world, ball, paddle)) {
            return true;
        }
    }
    return false;
}

static void audit_ball(const rp_world *world, rp_audit *audit, rp_actor ball) {
    const pong_tuning *tuning = RP_TUNING(world, pong_tuning);
    rp_box box = rp_actor_box(world, ball);
    rp_fixed wall = RP_STATE(world, pong_state)->wall;
    rp_fixed speed = rp_abs(RP_GET(world, rp_move, ball)->velocity.x);
    rp_require(audit,
               rp_is_within(box.centre.y, tuning->top + box.half.y, tuning->bottom - box.half.y) &&
                   (wall == 0 || box.centre.x + box.half.x <= wall),
               ball, "is inside a wall");
    rp_require(audit, !is_in_a_paddle(world, ball), ball, "is inside a paddle");
    rp_require(audit, rp_is_within(box.centre.x, 0, RP_FIXED(PONG_WIDTH)), ball,
               "is in play outside the court");
    rp_require(audit, speed <= tuning->top_speed || RP_STATE(world, pong_state)->rally == 0, ball,
               "is over its top speed");
}

void pong_audit(const rp_world *world, rp_audit *audit) {
    const pong_tuning *tuning = RP_TUNING(world, pong_tuning);
    int32_t most = rp_max(pong_points(world), RP_STATE(world, pong_state)->rival_score);
    RP_EACH (ball, world, pong_ball) {
        if (RP_GET(world, pong_ball, ball)->in_play) {
            audit_ball(world, audit, ball);
        }
    }
    RP_EACH (paddle, world, pong_paddle) {
        rp_require(audit, rp_is_within(rp_position(world, paddle).y, tuning->top, tuning->bottom),
                   paddle, "is outside the court");
    }
    rp_require(audit, most <= pong_points_to_win(world), RP_NO_ACTOR,
               "a side has more points than win the match");
    rp_require(audit,
               (most == pong_points_to_win(world)) ==
                   (RP_CORE(world)->status != RP_PLAYING || rp_in_scene(world, "applause")),
               RP_NO_ACTOR, "the match has ended too early, or goes on after it is won");
}

// Less by each pixel by which the paddle would miss the ball, if it stayed where it is.
static int32_t outlook(const rp_world *world) {
    rp_actor paddle = rp_find(world, "player");
    rp_actor ball = rp_find(world, "ball");
    rp_vec2 at = rp_position(world, paddle);
    if (pong_facing(world, paddle) * rp_sign(RP_GET(world, rp_move, ball)->velocity.x) >= 0) {
        return 0;
    }
    rp_fixed off = rp_abs(pong_predict(world, ball, at.x) - at.y) - pong_half_size(world, paddle).y;
    return -rp_max(rp_floor(off), 0);
}

rp_progress pong_progress(const rp_world *world) {
    const pong_state *state = RP_STATE(world, pong_state);
    int32_t lead = 2 * pong_points(world) - state->rival_score;
    return (rp_progress){100 * lead + rp_min(state->rally, 99),
                         (uint32_t)(rp_position(world, rp_find(world, "ball")).x / RP_FIXED(128)),
                         .outlook = outlook};
}
