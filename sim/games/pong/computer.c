// The computer's paddle is as fast as a player's. It can be beaten because it reacts late, and
// misjudges by more the faster and steeper the ball comes.
#include "pong.h"

static rp_fixed guess_arrival(rp_world *world, rp_actor paddle, rp_actor ball) {
    const pong_tuning *tuning = RP_TUNING(world, pong_tuning);
    rp_vec2 velocity = RP_GET(world, rp_move, ball)->velocity;
    rp_fixed reach = pong_half_size(world, paddle).x + pong_half_size(world, ball).x;
    rp_fixed face = rp_position(world, paddle).x + pong_facing(world, paddle) * reach;
    rp_fixed worst =
        rp_mul_div(tuning->misjudgement[rp_option_value(world, PONG_SKILL)],
                   rp_abs(velocity.x) / 2 + rp_abs(velocity.y) / 2, tuning->serve_speed);
    return pong_predict(world, ball, face) + rp_roll(world, -worst, worst);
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
    } else if (computer->watched++ == tuning->reaction_ticks[rp_option_value(world, PONG_SKILL)]) {
        computer->target = guess_arrival(world, actor, computer->ball);
    }
    rp_fixed gap = computer->target - rp_position(world, actor).y;
    bool there = rp_abs(gap) <= rp_per_tick(tuning->paddle_speed) / 2;
    RP_GET(world, pong_paddle, actor)->intent = there ? 0 : rp_sign(gap);
}

const rp_component pong_computer_component = {
    .name = "computer",
    RP_DESCRIBES(pong_computer, PONG_COMPUTER),
    .required = RP_LIST("paddle"),
    .update = update_computer,
};
