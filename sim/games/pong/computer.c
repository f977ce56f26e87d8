// The computer's paddle is no faster than a player's. It can be beaten because it reacts late,
// misjudges by more the faster and steeper the ball comes, and takes every ball to fly straight.
#include "pong.h"

// A slice is a move through the ball in the last ticks before it arrives.
enum { SLICE_TICKS = 2, MOST_TIRING_RETURNS = 40 };

static rp_fixed face_of(const rp_world *world, rp_actor paddle, rp_actor ball) {
    rp_fixed reach = pong_half_size(world, paddle).x + pong_half_size(world, ball).x;
    return rp_position(world, paddle).x + pong_facing(world, paddle) * reach;
}

static void plan_return(rp_world *world, rp_actor actor, pong_computer *computer) {
    const pong_tuning *tuning = RP_TUNING(world, pong_tuning);
    rp_vec2 velocity = RP_GET(world, rp_move, computer->ball)->velocity;
    rp_fixed error =
        computer->error +
        computer->tiring * rp_clamp(RP_STATE(world, pong_state)->rally, 0, MOST_TIRING_RETURNS);
    rp_fixed worst =
        rp_mul_div(rp_mul(tuning->misjudgement[rp_option_value(world, PONG_SKILL)], error),
                   rp_abs(velocity.x) / 2 + rp_abs(velocity.y) / 2, tuning->serve_speed);
    computer->offset = rp_roll(world, -worst, worst);
    computer->lean =
        rp_position(world, rp_find(world, "player")).y > (tuning->top + tuning->bottom) / 2 ? -1
                                                                                            : 1;
    if (computer->style != pong_style_plain) {
        computer->offset -= computer->lean * (pong_half_size(world, actor).y / 2);
    }
}

static void watch(rp_world *world, rp_actor actor, pong_computer *computer) {
    int32_t since =
        computer->watched++ -
        RP_TUNING(world, pong_tuning)->reaction_ticks[rp_option_value(world, PONG_SKILL)];
    if (since == 0) {
        plan_return(world, actor, computer);
    }
    if (since == 0 ||
        (since > 0 && computer->review_ticks > 0 && since % computer->review_ticks == 0)) {
        computer->target =
            pong_predict(world, computer->ball, face_of(world, actor, computer->ball)) +
            computer->offset;
    }
}

static bool is_slicing(const rp_world *world, rp_actor actor, const pong_computer *computer) {
    return computer->style == pong_style_slice &&
           rp_abs(face_of(world, actor, computer->ball) - rp_position(world, computer->ball).x) <=
               SLICE_TICKS *
                   rp_abs(rp_per_tick(RP_GET(world, rp_move, computer->ball)->velocity.x));
}

static void update_computer(rp_world *world, rp_actor actor) {
    const pong_tuning *tuning = RP_TUNING(world, pong_tuning);
    pong_computer *computer = RP_GET(world, pong_computer, actor);
    const pong_ball *ball = RP_FIND(world, pong_ball, computer->ball);
    bool coming =
        ball != NULL && ball->in_play &&
        rp_sign(RP_GET(world, rp_move, computer->ball)->velocity.x) != pong_facing(world, actor);
    if (!coming) {
        computer->watched = 0;
        computer->target = (tuning->top + tuning->bottom) / 2;
    } else {
        watch(world, actor, computer);
    }
    rp_fixed gap = computer->target - rp_position(world, actor).y;
    bool there = rp_abs(gap) <= rp_per_tick(tuning->paddle_speed) / 2;
    int intent = there ? 0 : rp_sign(gap);
    RP_GET(world, pong_paddle, actor)->intent =
        coming && is_slicing(world, actor, computer) ? computer->lean : intent;
}

const rp_component pong_computer_component = {
    .name = "computer",
    RP_DESCRIBES(pong_computer, PONG_COMPUTER),
    .required = RP_LIST("paddle"),
    .update = update_computer,
};
