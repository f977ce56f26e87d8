// The match: serve, rally and point, round and round until one side has enough.
#include "pong.h"

enum { HURT_POSE_TICKS = 40 };

static rp_vec2 court_centre(const rp_world *world) {
    const pong_tuning *tuning = RP_TUNING(world, pong_tuning);
    return (rp_vec2){RP_FIXED(PONG_WIDTH / 2), (tuning->top + tuning->bottom) / 2};
}

static void set_crowd(rp_world *world, const char *sprite) {
    rp_show(world, rp_find(world, "crowd"), sprite);
}

static void set_ball(rp_world *world, bool in_play, rp_vec2 velocity) {
    rp_actor ball = rp_find(world, "ball");
    RP_GET(world, pong_ball, ball)->in_play = in_play;
    RP_GET(world, rp_move, ball)->velocity = velocity;
}

static void enter_serve(rp_world *world) {
    rp_actor ball = rp_find(world, "ball");
    RP_GET(world, rp_transform, ball)->position.xy = court_centre(world);
    rp_set_sprite_flag(world, ball, RP_SPRITE_HIDDEN, false);
    set_ball(world, false, (rp_vec2){0, 0});
    set_crowd(world, "crowd");
    RP_STATE(world, pong_state)->rally = 0;
}

static void count_down(rp_world *world) {
    const pong_tuning *tuning = RP_TUNING(world, pong_tuning);
    if (rp_scene_ticks(world) >= PONG_BEATS * tuning->count_ticks) {
        int across = RP_STATE(world, pong_state)->serve_right ? 1 : -1;
        int down = rp_roll(world, 0, 1) * 2 - 1;
        set_ball(world, true, (rp_vec2){across * tuning->serve_speed, down * tuning->serve_speed});
        rp_sound(world, "serve", court_centre(world));
        rp_effect(world, "serve", court_centre(world), 0);
        rp_go_to_scene(world, "rally");
    } else if ((rp_scene_ticks(world) - 1) % tuning->count_ticks == 0) {
        rp_sound(world, "count", court_centre(world));
    }
}

static void end_match(rp_world *world, bool right_won) {
    RP_CORE(world)->winner = right_won ? 2 : 1;
    rp_set_music(world, "");
    if (right_won) {
        rp_end_game(world, RP_LOST);
    } else {
        rp_finish_level(world);
    }
    bool cheered = !right_won || rp_players(world) == 2;
    rp_sound(world, cheered ? "win" : "lose", court_centre(world));
    rp_effect(world, cheered ? "victory" : "", court_centre(world), 0U - RP_QUARTER_TURN);
    rp_go_to_scene(world, "over");
}

static void award_point(rp_world *world, bool to_right) {
    int32_t *points = to_right ? &RP_STATE(world, pong_state)->rival_score : &RP_CORE(world)->score;
    int to_win = RP_TUNING(world, pong_tuning)->points_to_win;
    if (++*points >= to_win) {
        end_match(world, to_right);
        return;
    }
    if (*points == to_win - 1) {
        rp_set_music(world, "match_point");
    }
    rp_sound(world, to_right && rp_players(world) == 1 ? "miss" : "point", court_centre(world));
}

static void count_return(rp_world *world, rp_actor paddle) {
    pong_state *state = RP_STATE(world, pong_state);
    state->rally++;
    state->longest_rally = rp_max(state->longest_rally, state->rally);
    if (state->wall > 0 && state->rally % RP_TUNING(world, pong_tuning)->returns_a_point == 0) {
        rp_effect(world, "streak", rp_position(world, paddle), 0);
        award_point(world, false);
    }
}

static void concede(rp_world *world, rp_actor ball, bool right_side) {
    rp_effect(world, "goal", rp_position(world, ball), right_side ? RP_HALF_TURN : 0);
    RP_EACH (paddle, world, pong_paddle) {
        if ((pong_facing(world, paddle) < 0) == right_side) {
            pong_pose(world, paddle, RP_GET(world, pong_paddle, paddle)->hurt, HURT_POSE_TICKS);
        }
    }
    RP_STATE(world, pong_state)->serve_right = right_side;
    rp_go_to_scene(world, "point");
    award_point(world, !right_side);
}

static void hear_ball(rp_world *world, rp_actor scene, const rp_message *message) {
    (void)scene;
    if (message->signal.what == PONG_RETURNED) {
        count_return(world, message->from);
    } else {
        concede(world, message->from, message->signal.values[0]);
    }
}

static void leave_rally(rp_world *world) {
    set_ball(world, false, (rp_vec2){0, 0});
    rp_set_sprite_flag(world, rp_find(world, "ball"), RP_SPRITE_HIDDEN, true);
    set_crowd(world, "crowd_cheer");
}

static void wait_for_serve(rp_world *world) {
    rp_go_after(world, RP_TUNING(world, pong_tuning)->cheer_ticks, "serve");
}

const rp_game pong_game = {
    .id = "pong",
    .rules = 1,
    .players = 2,
    .max_actors = 16,
    .width = PONG_WIDTH,
    .height = PONG_HEIGHT,
    .buttons = RP_LIST("up", "down", "left", "right"),
    .options =
        (const rp_option[]){{"skill", RP_LIST("easy", "normal", "hard"), 0, RP_LIST("computer")},
                            {0}},
    .tuning = RP_FIELDS(PONG_TUNING),
    .state = RP_FIELDS(PONG_STATE),
    .components = pong_components,
    .scenes = (const rp_scene[]){{"serve", .enter = enter_serve, .settle = count_down},
                                 {"rally", .receive = hear_ball, .leave = leave_rally},
                                 {"point", .update = wait_for_serve},
                                 {.name = "over"},
                                 {0}},
    .roles = (const rp_role[]){{"player", "paddle"}, {"ball", "ball"}, {0}},
    .invariants = pong_audit,
    .progress = pong_progress,
};
