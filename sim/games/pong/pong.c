// The match: serve, rally and point, round and round until one side has enough. On the ladder,
// a win leads to the next match.
#include "pong.h"

enum { HURT_POSE_TICKS = 40, APPLAUSE_TICKS = 200 };

static rp_vec2 court_centre(const rp_world *world) {
    const pong_tuning *tuning = RP_TUNING(world, pong_tuning);
    return (rp_vec2){RP_FIXED(PONG_WIDTH / 2), (tuning->top + tuning->bottom) / 2};
}

static void set_crowd(rp_world *world, const char *sprite) {
    rp_show(world, rp_find(world, "crowd"), sprite);
}

static void set_ball(rp_world *world, bool in_play, rp_vec2 velocity) {
    rp_actor ball = rp_find(world, "ball");
    *RP_GET(world, pong_ball, ball) = (pong_ball){in_play};
    RP_GET(world, rp_move, ball)->velocity = velocity;
}

static void enter_serve(rp_world *world) {
    rp_actor ball = rp_find(world, "ball");
    RP_GET(world, rp_transform, ball)->position.xy = court_centre(world);
    rp_set_sprite_flag(world, ball, RP_SPRITE_HIDDEN, false);
    set_ball(world, false, (rp_vec2){0, 0});
    set_crowd(world, "crowd");
    pong_mend_bricks(world);
    RP_STATE(world, pong_state)->rally = RP_STATE(world, pong_state)->stake = 0;
}

static void count_down(rp_world *world) {
    const pong_tuning *tuning = RP_TUNING(world, pong_tuning);
    int32_t counted = rp_scene_ticks(world) - RP_STATE(world, pong_state)->intro_ticks;
    if (counted >= PONG_BEATS * tuning->count_ticks) {
        RP_STATE(world, pong_state)->intro_ticks = 0;
        int across = RP_STATE(world, pong_state)->serve_right ? 1 : -1;
        int down = rp_roll(world, 0, 1) * 2 - 1;
        set_ball(world, true, (rp_vec2){across * tuning->serve_speed, down * tuning->serve_speed});
        rp_sound(world, "serve", court_centre(world));
        rp_effect(world, "serve", court_centre(world), 0);
        rp_go_to_scene(world, "rally");
    } else if (counted > 0 && (counted - 1) % tuning->count_ticks == 0) {
        rp_sound(world, "count", court_centre(world));
    }
}

static void end_match(rp_world *world, bool right_won) {
    bool climbs = !right_won && !rp_is_last_level(world);
    rp_set_music(world, "");
    if (right_won) {
        RP_CORE(world)->winner = 2;
        rp_end_game(world, RP_LOST);
    } else {
        int32_t margin = pong_points(world) - RP_STATE(world, pong_state)->rival_score;
        RP_CORE(world)->score += margin * RP_TUNING(world, pong_tuning)->margin_score;
    }
    if (!right_won && !climbs) {
        RP_CORE(world)->winner = 1;
        rp_finish_level(world);
    }
    bool cheered = !right_won || rp_players(world) == 2;
    rp_sound(world, cheered ? "win" : "lose", court_centre(world));
    rp_effect(world, cheered ? "victory" : "", court_centre(world), 0U - RP_QUARTER_TURN);
    rp_go_to_scene(world, climbs ? "applause" : "over");
}

static void award_point(rp_world *world, bool to_right) {
    pong_state *state = RP_STATE(world, pong_state);
    if (to_right) {
        state->rival_score++;
    } else {
        state->points++;
        RP_CORE(world)->score +=
            RP_TUNING(world, pong_tuning)->point_score > 0 ? pong_point_score(world) : 1;
    }
    int32_t points = to_right ? state->rival_score : pong_points(world);
    int to_win = pong_points_to_win(world);
    if (points >= to_win) {
        end_match(world, to_right);
        return;
    }
    if (points == to_win - 1) {
        rp_set_music(world, "match_point");
    }
    rp_sound(world, to_right && rp_players(world) == 1 ? "miss" : "point", court_centre(world));
}

static void count_return(rp_world *world, rp_actor paddle) {
    pong_state *state = RP_STATE(world, pong_state);
    const pong_tuning *tuning = RP_TUNING(world, pong_tuning);
    bool spun = pong_facing(world, paddle) > 0 && pong_is_spinning(world, rp_find(world, "ball"));
    state->stake += tuning->return_score + (spun ? tuning->spin_score : 0);
    state->rally++;
    state->longest_rally = rp_max(state->longest_rally, state->rally);
    if (state->wall > 0 && state->rally % tuning->returns_a_point == 0) {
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

static void wait_for_next_match(rp_world *world) {
    if (rp_scene_ticks(world) >= APPLAUSE_TICKS) {
        rp_finish_level(world);
    }
}

const rp_game pong_game = {
    .id = "pong",
    .rules = 2,
    .earlier =
        (const rp_revision[]){
            {.rules = 1,
             .players = 2,
             .max_actors = 16,
             .buttons = RP_LIST("up", "down", "left", "right"),
             .options =
                 (const rp_option[]){
                     {"skill", RP_LIST("easy", "normal", "hard"), 0, RP_LIST("computer")}, {0}}},
            {0}},
    .players = 2,
    .max_actors = 32,
    .width = PONG_WIDTH,
    .height = PONG_HEIGHT,
    .buttons = RP_LIST("up", "down", "left", "right"),
    .ranges = (const rp_range[]){{"slide", -PONG_LONGEST_SLIDE, PONG_LONGEST_SLIDE}, {0}},
    .options = (const rp_option[]){{"skill", RP_LIST("easy", "normal", "hard"), 1}, {0}},
    .tuning = RP_FIELDS(PONG_TUNING),
    .state = RP_FIELDS(PONG_STATE),
    .components = pong_components,
    .scenes = (const rp_scene[]){{"serve", .enter = enter_serve, .settle = count_down},
                                 {"rally", .receive = hear_ball, .leave = leave_rally},
                                 {"point", .update = wait_for_serve},
                                 {.name = "over"},
                                 {"applause", .update = wait_for_next_match},
                                 {0}},
    .roles = (const rp_role[]){{"player", "paddle"}, {"ball", "ball"}, {0}},
    .invariants = pong_audit,
    .progress = pong_progress,
};
