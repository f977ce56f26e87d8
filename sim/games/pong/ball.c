// The ball has just moved. Each test here is on the whole line that it travelled, so no speed takes
// it through a paddle.
#include "pong.h"

enum { HIT_POSE_TICKS = 12 };

typedef struct fold {
    rp_fixed y;
    bool turned; // by an odd number of bounces
} fold;

// Reflects `y` off the top and bottom walls as often as it takes to bring it between them.
static fold fold_into_court(const rp_world *world, rp_actor ball, rp_fixed y) {
    const pong_tuning *tuning = RP_TUNING(world, pong_tuning);
    rp_fixed half = pong_half_size(world, ball).y;
    rp_fixed top = tuning->top + half;
    rp_fixed height = tuning->bottom - tuning->top - 2 * half;
    rp_fixed travelled = rp_wrap(y - top, 2 * height);
    bool turned = travelled > height;
    return (fold){top + (turned ? 2 * height - travelled : travelled), turned};
}

rp_fixed pong_predict(const rp_world *world, rp_actor ball, rp_fixed x) {
    rp_vec2 at = rp_position(world, ball);
    rp_vec2 velocity = RP_GET(world, rp_move, ball)->velocity;
    rp_fixed climb = velocity.x != 0 ? rp_mul_div(x - at.x, velocity.y, velocity.x) : 0;
    return fold_into_court(world, ball, at.y + climb).y;
}

static void tell_scene(rp_world *world, rp_actor from, int what, bool right_side) {
    rp_send(world, RP_NO_ACTOR,
            (rp_message){RP_MESSAGE_SIGNAL, from, .signal = {what, {right_side}}});
}

static void bounce_effects(rp_world *world, rp_vec2 at, rp_angle away) {
    rp_sound(world, "wall", at);
    rp_effect(world, "bounce", at, away);
}

// `offset` runs from -1 at the paddle's top end to 1 at its bottom end.
static void return_ball(rp_world *world, rp_actor ball, rp_actor paddle, rp_vec2 at,
                        rp_fixed offset) {
    const pong_tuning *tuning = RP_TUNING(world, pong_tuning);
    rp_vec2 *velocity = &RP_GET(world, rp_move, ball)->velocity;
    int facing = pong_facing(world, paddle);
    const pong_paddle *hitter = RP_GET(world, pong_paddle, paddle);
    rp_fixed top = rp_mul(tuning->top_speed, tuning->top_share[rp_option_value(world, PONG_SKILL)]);
    rp_fixed speed = rp_min(rp_abs(velocity->x) + tuning->speed_gain + hitter->power, top);
    *velocity = (rp_vec2){facing * speed, rp_mul(rp_mul(speed, tuning->steepest), offset)};
    RP_GET(world, rp_transform, ball)->position.xy = at;
    rp_fixed full = rp_per_tick(tuning->paddle_speed);
    rp_fixed spin = rp_mul_div(tuning->spin, rp_clamp(hitter->moved, -full, full), full);
    *RP_GET(world, pong_ball, ball) = (pong_ball){true, spin};

    bool fast = speed > (tuning->serve_speed + tuning->top_speed) / 2;
    rp_sound(world, fast ? "paddle_fast" : "paddle", at);
    rp_effect(world, fast ? "smash" : "hit", at, facing > 0 ? 0 : RP_HALF_TURN);
    rp_sound(world, pong_is_spinning(world, ball) ? "spin" : "", at);
    pong_pose(world, paddle, hitter->hitting, HIT_POSE_TICKS);
    tell_scene(world, paddle, PONG_RETURNED, facing < 0);
}

// A ball that is already past the face glances off the paddle's end, and goes on toward the goal.
static void glance(rp_world *world, rp_actor ball, rp_fixed end, int side) {
    rp_vec2 *velocity = &RP_GET(world, rp_move, ball)->velocity;
    velocity->y = side * rp_max(rp_abs(velocity->y), RP_TUNING(world, pong_tuning)->paddle_speed);
    RP_GET(world, rp_transform, ball)->position.y = end;
    bounce_effects(world, rp_position(world, ball),
                   side > 0 ? RP_QUARTER_TURN : 0U - RP_QUARTER_TURN);
}

static void meet_paddle(rp_world *world, rp_actor ball, rp_actor paddle) {
    rp_fixed step = rp_per_tick(RP_GET(world, rp_move, ball)->velocity.x);
    int facing = pong_facing(world, paddle);
    rp_vec2 centre = rp_position(world, paddle);
    // How far in front of the paddle's centre the ball is, and was.
    rp_fixed now = facing * (rp_position(world, ball).x - centre.x);
    rp_fixed before = now - facing * step;
    if (before <= now) {
        return;
    }
    rp_vec2 reach = rp_vec2_add(pong_half_size(world, paddle), pong_half_size(world, ball));
    if (now >= reach.x || before <= -reach.x) {
        return;
    }
    rp_fixed entry_x = centre.x + facing * rp_min(before, reach.x);
    rp_fixed entry = pong_predict(world, ball, entry_x) - centre.y;
    if (before >= reach.x && rp_abs(entry) <= reach.y) {
        return_ball(world, ball, paddle, (rp_vec2){entry_x, centre.y + entry},
                    rp_div(entry, reach.y));
        return;
    }
    int side = entry < 0 ? -1 : 1;
    rp_fixed exit = pong_predict(world, ball, centre.x + facing * rp_max(now, -reach.x)) - centre.y;
    if (side * exit < reach.y) {
        glance(world, ball, centre.y + side * reach.y, side);
    }
}

static void meet_walls(rp_world *world, rp_actor ball) {
    const pong_tuning *tuning = RP_TUNING(world, pong_tuning);
    rp_vec2 *at = &RP_GET(world, rp_transform, ball)->position.xy;
    rp_vec2 *velocity = &RP_GET(world, rp_move, ball)->velocity;
    rp_vec2 half = pong_half_size(world, ball);
    bool at_top = at->y - half.y < tuning->top;
    if (at_top || at->y + half.y > tuning->bottom) {
        fold folded = fold_into_court(world, ball, at->y);
        at->y = folded.y;
        RP_GET(world, pong_ball, ball)->spin = 0;
        velocity->y = at_top == folded.turned ? rp_abs(velocity->y) : -rp_abs(velocity->y);
        bounce_effects(world, (rp_vec2){at->x, at_top ? tuning->top : tuning->bottom},
                       at_top ? RP_QUARTER_TURN : 0U - RP_QUARTER_TURN);
    }
    rp_fixed wall = RP_STATE(world, pong_state)->wall;
    if (wall > 0 && at->x + half.x > wall) {
        at->x = 2 * (wall - half.x) - at->x;
        velocity->x = -rp_abs(velocity->x);
        bounce_effects(world, (rp_vec2){wall, at->y}, RP_HALF_TURN);
    }
}

static void update_ball(rp_world *world, rp_actor ball) {
    if (!RP_GET(world, pong_ball, ball)->in_play) {
        return;
    }
    RP_EACH (paddle, world, pong_paddle) {
        meet_paddle(world, ball, paddle);
    }
    pong_meet_bricks(world, ball);
    meet_walls(world, ball);
    pong_ball *own = RP_GET(world, pong_ball, ball);
    if (own->spin != 0) {
        pong_push_ball(world, ball, own->spin);
        own->spin = rp_mul(own->spin, RP_ONE - RP_TUNING(world, pong_tuning)->spin_loss);
    }
    rp_fixed x = rp_position(world, ball).x;
    if (x < 0 || x > RP_FIXED(PONG_WIDTH)) {
        tell_scene(world, ball, PONG_MISSED, x > 0);
    }
}

const rp_component pong_ball_component = {
    .name = "ball",
    RP_DESCRIBES(pong_ball, PONG_BALL),
    .required = RP_LIST("move", "collider"),
    .update = update_ball,
};
