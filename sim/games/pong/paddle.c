#include "pong.h"

void pong_pose(rp_world *world, rp_actor paddle, rp_name image, int ticks) {
    rp_show_sprite(world, paddle, image);
    RP_GET(world, pong_paddle, paddle)->posed_until = rp_now(world) + ticks;
}

rp_fixed pong_stride(const rp_world *world, rp_actor paddle) {
    rp_fixed speed = rp_mul(RP_TUNING(world, pong_tuning)->paddle_speed,
                            RP_GET(world, pong_paddle, paddle)->pace);
    // A longer stride would take its centre past a ball beside it, which then comes out behind.
    return rp_min(rp_per_tick(speed), pong_half_size(world, paddle).y);
}

// A stick works the buttons too, so a slide goes before them. One that is too fast for the paddle
// is made up in the ticks that follow.
static rp_fixed read_hand(rp_world *world, pong_paddle *paddle, rp_fixed stride) {
    int slide = rp_range_value(world, paddle->player - 1, PONG_SLIDE);
    int axis = rp_axis(world, paddle->player - 1, PONG_UP, PONG_DOWN);
    paddle->owed = slide == 0 && axis != 0 ? axis * stride
                                           : paddle->owed + RP_RATIO(slide, PONG_SLIDES_A_PIXEL);
    paddle->intent = slide == 0 && axis != 0 ? axis : rp_sign(paddle->owed);
    return paddle->owed;
}

static void update_paddle(rp_world *world, rp_actor actor) {
    const pong_tuning *tuning = RP_TUNING(world, pong_tuning);
    pong_paddle *paddle = RP_GET(world, pong_paddle, actor);
    rp_fixed stride = pong_stride(world, actor);
    rp_fixed wanted =
        paddle->player > 0 ? read_hand(world, paddle, stride) : paddle->intent * stride;
    rp_fixed margin = pong_half_size(world, actor).y + tuning->paddle_gap;
    rp_fixed top = tuning->top + margin;
    rp_fixed bottom = tuning->bottom - margin;
    rp_fixed *y = &RP_GET(world, rp_transform, actor)->position.y;
    rp_fixed from = *y;
    *y = rp_clamp(from + rp_clamp(wanted, -stride, stride), top, bottom);
    paddle->moved = *y - from;
    paddle->owed = rp_clamp(from + wanted, top, bottom) - *y;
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
