// The scoreboard, the countdown, the ball's glow and trail, the wind, and the computer's thoughts.
#include <math.h>
#include <pong/pong.h>
#include <reprise/view.h>
#include <stdio.h>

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
        if (pong_is_spinning(world, ball)) {
            rp_view_effect(view, "swirl", at,
                           RP_GET(world, pong_ball, ball)->spin > 0 ? -1.57F : 1.57F);
        }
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
    const pong_computer *rival = RP_FIND(world, pong_computer, rp_find(world, "player2"));
    if (rival != NULL && rival->name != 0) {
        return rp_text(world, rival->name);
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
    int counted = rp_scene_ticks(world) - state->intro_ticks;
    int beat = counted / tuning->count_ticks;
    float fresh = 1 - (float)(counted % tuning->count_ticks) / (float)tuning->count_ticks;
    rp_draw_sprite(easel, "arrow",
                   (rp_stamp){{ball.x + (state->serve_right ? 44.0F : -44.0F), ball.y},
                              .age = rp_now(world),
                              .mirrored = !state->serve_right});
    rp_draw_text(easel->canvas, (rp_point){ball.x, ball.y - 176},
                 (rp_pen){8, rp_faded(RP_WHITE, 0.4F + fresh), RP_CENTRED}, "%d",
                 PONG_BEATS - beat);
    if (rp_max(pong_points(world), state->rival_score) == pong_points_to_win(world) - 1) {
        rp_draw_text(easel->canvas, (rp_point){ball.x, ball.y + 160}, (rp_pen){4, GOLD, RP_CENTRED},
                     "MATCH POINT");
    }
}

static void draw_world(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const pong_state *state = RP_STATE(world, pong_state);
    draw_side(easel, -1, pong_points(world), rp_players(world) == 2 ? "PLAYER 1" : "YOU", TEAL);
    draw_side(easel, 1, state->rival_score, rival_name(world), state->wall > 0 ? GOLD : CORAL);
    if (state->wall > 0) {
        draw_streak(easel);
    }
    if (rp_in_scene(world, "serve") || rp_in_scene(world, "rally")) {
        rp_point ball = rp_drawn_position(easel, rp_find(world, "ball"));
        rp_draw_sprite(easel, "ball_glow", (rp_stamp){ball, .age = rp_now(world)});
    }
}

// Arrows that run the way that it blows, and fade before it turns.
static void draw_wind(const rp_easel *easel) {
    enum { COLUMNS = 5, SPACING = 80, FADE_TICKS = 60 };
    RP_EACH (actor, easel->world, pong_wind) {
        const pong_wind *wind = RP_GET(easel->world, pong_wind, actor);
        rp_point centre = rp_drawn_position(easel, actor);
        rp_point half = rp_to_point(pong_half_size(easel->world, actor));
        float way = (float)rp_sign(wind->push);
        int left = wind->turn_ticks > 0 ? rp_clamp(wind->turn_ticks - wind->age, 0, FADE_TICKS)
                                        : FADE_TICKS;
        rp_color color = rp_faded(0xC4ACFFFFU, 0.15F + 0.45F * (float)left / FADE_TICKS);
        rp_draw_rect(easel->canvas,
                     (rp_rect){centre.x - half.x, centre.y - half.y, 2 * half.x, 2 * half.y},
                     0xC4ACFF14U);
        for (int column = 0; column < COLUMNS; column++) {
            float x = centre.x + half.x * (float)(2 * column + 1 - COLUMNS) / COLUMNS;
            for (int gone = 12 + (rp_now(easel->world) % SPACING * 3 + column * 40) % SPACING;
                 (float)gone < 2 * half.y; gone += SPACING) {
                rp_point tip = {x, centre.y + way * ((float)gone - half.y)};
                rp_draw_line(easel->canvas, tip, (rp_point){x - 10, tip.y - way * 10}, 3, color);
                rp_draw_line(easel->canvas, tip, (rp_point){x + 10, tip.y - way * 10}, 3, color);
            }
        }
    }
}

static void draw_intro(const rp_easel *easel) {
    const pong_state *state = RP_STATE(easel->world, pong_state);
    const rp_level_info *level = rp_world_level(easel->world);
    char line[32];
    (void)snprintf(line, sizeof line, "MATCH %d", (int)state->rung);
    rp_draw_backed_banner(easel, 220, rp_scene_ticks(easel->world), state->intro_ticks,
                          level->title, state->rung > 0 ? line : "");
}

static void draw_result(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const pong_state *state = RP_STATE(world, pong_state);
    bool won = RP_CORE(world)->winner != 2;
    const char *headline = won ? "YOU WIN" : "YOU LOSE";
    char line[48] = "";
    if (rp_players(world) == 2) {
        headline = won ? "PLAYER 1 WINS" : "PLAYER 2 WINS";
    } else if (RP_CORE(world)->status == RP_WON && state->rung > 0) {
        headline = "ROOFTOP CHAMPION";
        rp_draw_sprite(easel, "cup", (rp_stamp){{MIDDLE, 416}, .scale = 2, .age = rp_now(world)});
    }
    if (RP_TUNING(world, pong_tuning)->point_score > 0) {
        (void)snprintf(line, sizeof line, "LONGEST RALLY %d", (int)state->longest_rally);
    }
    rp_draw_banner(easel, 190, rp_scene_ticks(world), INT32_MAX, headline, line);
}

// Along the parapet: the score, the rally and what it is worth, and the length of the match.
static void draw_footer(const rp_easel *easel) {
    enum { LONG_RALLY = 5, Y = 753 };
    const rp_world *world = easel->world;
    int rally = RP_STATE(world, pong_state)->rally;
    rp_pen gold = {2, GOLD, RP_CENTRED};
    if (RP_TUNING(world, pong_tuning)->point_score > 0 && rp_players(world) == 1) {
        rp_draw_rect(easel->canvas, (rp_rect){0, Y - 11, PONG_WIDTH, 26}, 0x090818C0U);
        rp_draw_text(easel->canvas, (rp_point){20, Y + 2}, (rp_pen){2, TEAL, RP_LEFT}, "SCORE %06d",
                     (int)RP_CORE(world)->score);
        rp_draw_text(easel->canvas, (rp_point){MIDDLE, Y + 2}, gold, "RALLY %d   WORTH %d", rally,
                     (int)pong_point_score(world));
        rp_draw_text(easel->canvas, (rp_point){PONG_WIDTH - 20, Y + 2},
                     (rp_pen){2, RP_WHITE, RP_RIGHT}, "FIRST TO %d",
                     (int)pong_points_to_win(world));
    } else if (rally >= LONG_RALLY && !rp_in_scene(world, "over")) {
        rp_draw_text(easel->canvas, (rp_point){MIDDLE, Y}, gold, "RALLY %d", rally);
    }
}

static void draw_hud(const rp_easel *easel) {
    const rp_world *world = easel->world;
    int32_t intro_ticks = RP_STATE(world, pong_state)->intro_ticks;
    if (rp_in_scene(world, "serve")) {
        (rp_scene_ticks(world) < intro_ticks ? draw_intro : draw_serve)(easel);
    } else if (rp_in_scene(world, "over") || rp_in_scene(world, "applause")) {
        draw_result(easel);
    }
    // The window tells the goal of the level that a play starts on.
    if (intro_ticks > 0 && RP_CORE(world)->cleared > 0) {
        rp_draw_rect(easel->canvas, (rp_rect){0, 292, PONG_WIDTH, 36}, 0x090818C0U);
        rp_draw_text(easel->canvas, (rp_point){MIDDLE, 310}, (rp_pen){2, RP_WHITE, RP_CENTRED},
                     "%s", rp_world_level(world)->goal);
    }
    draw_footer(easel);
}

// The ball's straight path to the computer's goal line, and where the computer means to be.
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

const rp_artist pong_artist = {&pong_game,
                               leave_trail,
                               draw_world,
                               draw_hud,
                               draw_overlay,
                               .hints_at = RP_HINTS_BELOW,
                               .draw_backdrop = draw_wind};
