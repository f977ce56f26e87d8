// Meets the ball off centre, to send it away from the rival, and sometimes on the move, for spin.
// It takes the ball to fly straight but for the walls. The second player's bot reads the ball late,
// and so loses the fast rallies. Only `look` reads the world.
#include <pong/pong.h>

#include "bot.h"

// What a player soon learns of the court: where a ball's centre and a paddle's can be.
#define BALL_TOP RP_FIXED(104)
#define BALL_SPAN RP_FIXED(624)
#define PADDLE_TOP RP_FIXED(157)
#define PADDLE_BOTTOM RP_FIXED(675)
#define MIDDLE RP_FIXED(416)
#define STRIDE RP_FIXED(10)
#define REACH RP_FIXED(14)

#define OFF_CENTRE RP_FIXED(22)
#define LATE_SIGHT RP_FIXED(150)

typedef struct sight {
    rp_vec2 own, ball, velocity;
    rp_fixed rival_y;
    int points; // of both sides
} sight;

// All that the bot knows: what is drawn, and how fast the ball moves.
static sight look(const rp_world *world, int player) {
    rp_actor ball = rp_find(world, "ball");
    rp_actor rival = rp_player_actor(world, 1 - player);
    return (sight){rp_position(world, rp_player_actor(world, player)), rp_position(world, ball),
                   RP_GET(world, rp_move, ball)->velocity,
                   rival != RP_NO_ACTOR ? rp_position(world, rival).y : MIDDLE,
                   pong_points(world) + RP_STATE(world, pong_state)->rival_score};
}

static rp_fixed arrival(const sight *seen, rp_fixed distance) {
    rp_fixed y = seen->ball.y + rp_mul_div(distance, seen->velocity.y, rp_abs(seen->velocity.x));
    rp_fixed travelled = rp_wrap(y - BALL_TOP, 2 * BALL_SPAN);
    return BALL_TOP + rp_min(travelled, 2 * BALL_SPAN - travelled);
}

// -1 for up and 1 for down. `late` ticks pass before that takes effect.
static int steer(const sight *seen, rp_fixed farthest, int late) {
    int facing = seen->own.x < RP_FIXED(PONG_WIDTH / 2) ? 1 : -1;
    rp_fixed distance = facing * (seen->ball.x - seen->own.x) - REACH;
    rp_fixed target = MIDDLE;
    if (rp_sign(seen->velocity.x) == -facing && distance < farthest) {
        int lean = seen->rival_y > MIDDLE ? -1 : 1;
        target = arrival(seen, distance) - lean * OFF_CENTRE;
        bool slices = seen->points % 2 == 1 && rp_abs(target - seen->own.y) < 2 * STRIDE;
        if (slices && distance < (late + 1) * rp_abs(rp_per_tick(seen->velocity.x))) {
            return lean;
        }
    }
    rp_fixed gap = rp_clamp(target, PADDLE_TOP, PADDLE_BOTTOM) - seen->own.y;
    return rp_abs(gap) > STRIDE / 2 ? rp_sign(gap) : 0;
}

static rp_frame think(rp_bot_view *view) {
    enum { UP = 1 << PONG_UP, DOWN = 1 << PONG_DOWN };
    rp_frame frame = {0};
    for (int player = 0; player < rp_players(view->world); player++) {
        sight seen = look(view->world, player);
        // It knows what it has pressed, so that a delay makes it slow and not unsteady.
        for (int i = 0; i < view->late_count; i++) {
            uint32_t buttons = view->late[i].player[player].buttons;
            int way = (buttons == DOWN) - (buttons == UP);
            seen.own.y = rp_clamp(seen.own.y + way * STRIDE, PADDLE_TOP, PADDLE_BOTTOM);
        }
        int way = steer(&seen, player == 0 ? RP_FIXED(PONG_WIDTH) : LATE_SIGHT, view->late_count);
        frame.player[player].buttons = (way < 0 ? UP : 0U) | (way > 0 ? DOWN : 0U);
    }
    return frame;
}

const rp_bot pong_bot = {&pong_game, think};
