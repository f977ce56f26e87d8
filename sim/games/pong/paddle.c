#include "pong.h"

void pong_pose(rp_world *world, rp_actor paddle, rp_name image, int ticks) {
    rp_show_sprite(world, paddle, image);
    RP_GET(world, pong_paddle, paddle)->posed_until = rp_now(world) + ticks;
}

static void update_paddle(rp_world *world, rp_actor actor) {
    const pong_tuning *tuning = RP_TUNING(world, pong_tuning);
    pong_paddle *paddle = RP_GET(world, pong_paddle, actor);
    if (paddle->player > 0) {
        paddle->intent = rp_axis(world, paddle->player - 1, PONG_UP, PONG_DOWN);
    }
    rp_fixed half = pong_half_size(world, actor).y;
    rp_fixed margin = half + tuning->paddle_gap;
    rp_fixed *y = &RP_GET(world, rp_transform, actor)->position.y;
    // A longer stride would take its centre past a ball beside it, which then comes out behind.
    rp_fixed stride = rp_min(rp_per_tick(tuning->paddle_speed), half);
    *y = rp_clamp(*y + paddle->intent * stride, tuning->top + margin, tuning->bottom - margin);
    if (rp_now(world) >= paddle->posed_until) {
        rp_show_sprite(world, actor, paddle->intent != 0 ? paddle->moving : paddle->idle);
        rp_set_sprite_flag(world, actor, RP_SPRITE_FLIPPED, paddle->intent > 0);
    }
}

const rp_component pong_paddle_component = {
    .name = "paddle",
    RP_DESCRIBES(pong_paddle, PONG_PADDLE),
    .required = RP_LIST("collider"),
    .update = update_paddle,
};
