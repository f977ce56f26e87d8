// The scoreboard, the countdown, the ball's glow and trail, and the computer's thoughts.
#include <math.h>
#include <pong/pong.h>
#include <reprise/view.h>

#define TEAL 0x50F0DCFFU
#define CORAL 0xFF8C78FFU
#define GOLD 0xFFD060FFU

// Where the court's picture has its windows, from the middle.
#define MIDDLE 512.0F
#define SCORE_OFFSET 100.0F
#define NAME_OFFSET 224.0F
#define BOARD_Y 41.0F

#define TRAIL_SPACING 4.0F

static void leave_trail(rp_view *view, const rp_world *world) {
    RP_EACH (ball, world, pong_ball) {
        rp_point at = rp_to_point(rp_position(world, ball));
        rp_point step = rp_to_point(rp_vec2_per_tick(RP_GET(world, rp_move, ball)->velocity));
        int blobs = rp_in_scene(world, "rally") && rp_scene_ticks(world) > 1
                        ? (int)(hypotf(step.x, step.y) / TRAIL_SPACING)
                        : 0;
        // The ball is drawn up to a tick behind, and the trail must not get ahead of it.
        for (int i = 0; i < blobs; i++) {
            float back = 1 + (float)i / (float)blobs;
            rp_point blob = {at.x - step.x * back, at.y - step.y * back};
            if (blob.y > rp_to_float(RP_TUNING(world, pong_tuning)->top) &&
                blob.y < rp_to_float(RP_TUNING(world, pong_tuning)->bottom)) {
                rp_view_effect(view, "trail", blob, 0);
            }
        }
    }
}

static const char *rival_name(const rp_world *world) {
    if (RP_STATE(world, pong_state)->wall > 0) {
        return "THE WALL";
    }
    return rp_players(world) == 2 ? "PLAYER 2" : "COMPUTER";
}

static void draw_side(const rp_easel *easel, float side, int points, const char *name,
                      rp_color color) {
    rp_draw_text(easel->canvas, (rp_point){MIDDLE + side * SCORE_OFFSET, BOARD_Y},
                 (rp_pen){6, color, RP_CENTRED}, "%d", points);
    rp_draw_text(easel->canvas, (rp_point){MIDDLE + side * NAME_OFFSET, BOARD_Y},
                 (rp_pen){2, RP_WHITE, RP_CENTRED}, "%s", name);
}

static void draw_streak(const rp_easel *easel) {
    int needed = RP_TUNING(easel->world, pong_tuning)->returns_a_point;
    int made = RP_STATE(easel->world, pong_state)->rally % needed;
    for (int i = 0; i < needed; i++) {
        float x = MIDDLE - NAME_OFFSET + (float)(2 * i + 1 - needed) * 10;
        rp_draw_sprite(easel, i < made ? "pip_on" : "pip_off", (rp_stamp){.at = {x, 70}});
    }
}

static void draw_serve(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const pong_tuning *tuning = RP_TUNING(world, pong_tuning);
    const pong_state *state = RP_STATE(world, pong_state);
    rp_point ball = rp_drawn_position(easel, rp_find(world, "ball"));
    int beat = rp_scene_ticks(world) / tuning->count_ticks;
    float fresh =
        1 - (float)(rp_scene_ticks(world) % tuning->count_ticks) / (float)tuning->count_ticks;
    rp_draw_sprite(easel, "arrow",
                   (rp_stamp){{ball.x + (state->serve_right ? 44.0F : -44.0F), ball.y},
                              .age = rp_now(world),
                              .mirrored = !state->serve_right});
    rp_draw_text(easel->canvas, (rp_point){ball.x, ball.y - 176},
                 (rp_pen){8, rp_faded(RP_WHITE, 0.4F + fresh), RP_CENTRED}, "%d",
                 PONG_BEATS - beat);
    if (rp_max(RP_CORE(world)->score, state->rival_score) == tuning->points_to_win - 1) {
        rp_draw_text(easel->canvas, (rp_point){ball.x, ball.y + 160}, (rp_pen){4, GOLD, RP_CENTRED},
                     "MATCH POINT");
    }
}

static void draw_world(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const pong_state *state = RP_STATE(world, pong_state);
    draw_side(easel, -1, RP_CORE(world)->score, rp_players(world) == 2 ? "PLAYER 1" : "YOU", TEAL);
    draw_side(easel, 1, state->rival_score, rival_name(world), state->wall > 0 ? GOLD : CORAL);
    if (state->wall > 0) {
        draw_streak(easel);
    }
    if (rp_in_scene(world, "serve") || rp_in_scene(world, "rally")) {
        rp_point ball = rp_drawn_position(easel, rp_find(world, "ball"));
        rp_draw_sprite(easel, "ball_glow", (rp_stamp){ball, .age = rp_now(world)});
    }
}

static void draw_hud(const rp_easel *easel) {
    enum { LONG_RALLY = 5 };
    const rp_world *world = easel->world;
    int rally = RP_STATE(world, pong_state)->rally;
    if (rp_in_scene(world, "serve")) {
        draw_serve(easel);
    } else if (rp_in_scene(world, "over")) {
        const char *left_won = rp_players(world) == 2 ? "PLAYER 1 WINS" : "YOU WIN";
        const char *right_won = rp_players(world) == 2 ? "PLAYER 2 WINS" : "YOU LOSE";
        rp_draw_banner(easel, 190, rp_scene_ticks(world), INT32_MAX,
                       RP_CORE(world)->winner == 1 ? left_won : right_won, "");
    } else if (rally >= LONG_RALLY) {
        rp_draw_text(easel->canvas, (rp_point){MIDDLE, 753}, (rp_pen){2, GOLD, RP_CENTRED},
                     "RALLY %d", rally);
    }
}

// The ball's true path to the computer's goal line, and where the computer means to be.
static void draw_overlay(const rp_easel *easel) {
    const rp_world *world = easel->world;
    RP_EACH (paddle, world, pong_computer) {
        const pong_computer *computer = RP_GET(world, pong_computer, paddle);
        rp_point target = {rp_to_float(rp_position(world, paddle).x),
                           rp_to_float(computer->target)};
        rp_draw_outline(easel->canvas, (rp_rect){target.x - 14, target.y - 14, 28, 28}, 2,
                        RP_WHITE);
        int reaction =
            RP_TUNING(world, pong_tuning)->reaction_ticks[rp_option_value(world, PONG_SKILL)];
        const char *thought = computer->watched > reaction ? "my guess" : "reacting";
        rp_draw_text(easel->canvas, (rp_point){target.x - 24, target.y},
                     (rp_pen){2, RP_WHITE, RP_RIGHT}, "%s",
                     computer->watched > 0 ? thought : "waiting");
        if (computer->watched == 0 || !RP_HAS(world, pong_ball, computer->ball)) {
            continue;
        }
        rp_fixed from = rp_position(world, computer->ball).x;
        rp_fixed span = rp_position(world, paddle).x - from;
        for (rp_fixed gone = 0; gone < rp_abs(span); gone += RP_FIXED(12)) {
            rp_fixed x = from + rp_sign(span) * gone;
            rp_point dot = rp_to_point((rp_vec2){x, pong_predict(world, computer->ball, x)});
            rp_draw_rect(easel->canvas, (rp_rect){dot.x - 1, dot.y - 1, 3, 3}, GOLD);
        }
    }
}

const rp_artist pong_artist = {&pong_game, leave_trail,  draw_world,
                               draw_hud,   draw_overlay, .hints_at = RP_HINTS_BELOW};
