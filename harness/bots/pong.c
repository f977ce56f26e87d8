// Meets the ball off centre, to send it back steeply. The second player's bot reads the ball late,
// and so loses the fast rallies.
#include <pong/pong.h>

#include "bot.h"

#define OFF_CENTRE RP_FIXED(30)
#define LATE_SIGHT RP_FIXED(170)

// A slow player sees where the ball is heading, but not its bounces.
static rp_fixed guess(const rp_world *world, rp_actor ball, rp_fixed x) {
    rp_vec2 at = rp_position(world, ball);
    rp_vec2 velocity = RP_GET(world, rp_move, ball)->velocity;
    return at.y + rp_mul_div(x - at.x, velocity.y, velocity.x);
}

static uint32_t play_paddle(const rp_bot_view *view, rp_actor paddle, rp_fixed sight,
                            uint32_t *memory) {
    const rp_world *world = view->world;
    const pong_tuning *tuning = RP_TUNING(world, pong_tuning);
    rp_actor ball = rp_find(world, "ball");
    rp_vec2 own = rp_position(world, paddle);
    int facing = pong_facing(world, paddle);
    rp_fixed middle = (tuning->top + tuning->bottom) / 2;
    rp_fixed target = middle;
    if (rp_sign(RP_GET(world, rp_move, ball)->velocity.x) == -facing &&
        rp_abs(rp_position(world, ball).x - own.x) < sight) {
        rp_fixed reach = pong_half_size(world, paddle).x + pong_half_size(world, ball).x;
        target = (view->late_count > 0 ? guess : pong_predict)(world, ball, own.x + facing * reach);
        target += RP_STATE(world, pong_state)->rally % 3 == 0 ? OFF_CENTRE : -OFF_CENTRE;
    }
    // It steers by where its inputs so far will take the paddle, so that a delay makes it slow
    // and not unsteady.
    rp_fixed step = rp_per_tick(tuning->paddle_speed);
    rp_fixed margin = pong_half_size(world, paddle).y + tuning->paddle_gap;
    rp_fixed y = *memory != 0 ? (rp_fixed)*memory : own.y;
    rp_fixed gap = rp_clamp(target, tuning->top + margin, tuning->bottom - margin) - y;
    int direction = rp_abs(gap) > step / 2 ? rp_sign(gap) : 0;
    *memory =
        (uint32_t)rp_clamp(y + direction * step, tuning->top + margin, tuning->bottom - margin);
    return direction == 0 ? 0 : 1U << (direction > 0 ? PONG_DOWN : PONG_UP);
}

static rp_frame think(rp_bot_view *view) {
    const rp_world *world = view->world;
    rp_frame frame = {0};
    frame.player[0].buttons =
        play_paddle(view, rp_find(world, "player"), RP_FIXED(PONG_WIDTH), &view->memory[0]);
    if (rp_players(world) == 2) {
        frame.player[1].buttons =
            play_paddle(view, rp_find(world, "player2"), LATE_SIGHT, &view->memory[1]);
    }
    return frame;
}

const rp_bot pong_bot = {&pong_game, think};
