// The match: ready, fight and knockout, round after round.
#include "duel.h"

enum { ROUND_POINTS = 500, HEALTH_POINTS = 5, CHEER_AFTER_TICKS = 50, LONGEST_INTRO = 3600 };
#define BUTTONS RP_LIST("attack", "special", "jump", "up", "down", "left", "right")
#define CAMERA_EASE RP_RATIO(1, 9)

static void hold(rp_fighter *fighter, uint32_t held, bool jumps) {
    fighter->right = (int)(held >> DUEL_RIGHT & 1U) - (int)(held >> DUEL_LEFT & 1U);
    fighter->down = (int)(held >> DUEL_DOWN & 1U) - (int)(held >> DUEL_UP & 1U);
    fighter->buttons = held & (1U << DUEL_ATTACK | 1U << DUEL_SPECIAL);
    fighter->jump_wish = jumps ? RP_PRESS_TICKS + 1 : fighter->jump_wish;
}

static void give_controls(rp_world *world) {
    const duel_tuning *tuning = RP_TUNING(world, duel_tuning);
    for (int player = 0; player < 2; player++) {
        rp_actor actor = duel_player(world, player);
        rp_fighter *fighter = RP_GET(world, rp_fighter, actor);
        duel_computer *mind = RP_FIND(world, duel_computer, actor);
        if (mind != NULL) {
            uint32_t held = duel_think(world, actor, mind, rp_random_next(RP_CORE(world)->random));
            hold(fighter, held, (held >> DUEL_JUMP & 1U) != 0);
        } else {
            hold(fighter, RP_CORE(world)->held[player], rp_pressed(world, player, DUEL_JUMP));
        }
        duel_raise_guard(world, player, fighter->down > 0);
        fighter->frailty =
            RP_ONE + rp_mul_div(tuning->frailty, tuning->health - fighter->health, tuning->health);
    }
}

static void start_round(rp_world *world) {
    const duel_tuning *tuning = RP_TUNING(world, duel_tuning);
    duel_state *state = RP_STATE(world, duel_state);
    state->round++;
    state->clock = tuning->round_ticks;
    state->finish = DUEL_UNDECIDED;
    state->round_winner = 0;
    for (int player = 0; player < 2; player++) {
        rp_vec2 at = {player == 0 ? -tuning->start_x : tuning->start_x, 0};
        rp_reset_fighter(world, duel_player(world, player), at, tuning->health);
    }
    duel_renew_guards(world);
    duel_frame_both(world, RP_ONE);
    rp_sound(world, "ready", (rp_vec2){0, 0});
}

static void await_bell(rp_world *world) {
    duel_state *state = RP_STATE(world, duel_state);
    if (state->intro > 0) {
        state->intro = rp_pressed(world, 0, DUEL_ATTACK) ? 0 : state->intro - 1;
        state->intro_shown = rp_min(state->intro_shown + 1, LONGEST_INTRO);
    } else if (rp_scene_ticks(world) - state->intro_shown >=
               RP_TUNING(world, duel_tuning)->ready_ticks) {
        state->intro_shown = 0;
        rp_sound(world, "fight", (rp_vec2){0, 0});
        rp_go_to_scene(world, "fight");
    }
}

// Takes a fighter who has just left the ring out of play.
static bool rings_out(rp_world *world, int player) {
    const duel_tuning *tuning = RP_TUNING(world, duel_tuning);
    rp_actor actor = duel_player(world, player);
    rp_vec2 at = rp_position(world, actor);
    if (!rp_is_active(world, actor) || (rp_abs(at.x) <= tuning->out_x && at.y <= tuning->out_y)) {
        return false;
    }
    rp_set_paused(world, actor, true);
    rp_sound(world, "ring_out", at);
    rp_effect(world, "ring_out", at, rp_atan2(-at.y - RP_FIXED(200), -at.x));
    return true;
}

static void end_round(rp_world *world, int finish, int first_lead) {
    duel_state *state = RP_STATE(world, duel_state);
    state->finish = finish;
    state->round_winner = first_lead == 0 ? 0 : 1 + (first_lead < 0);
    state->wins[0] += first_lead >= 0;
    state->wins[1] += first_lead <= 0;
    if (first_lead > 0) {
        RP_CORE(world)->score += ROUND_POINTS + HEALTH_POINTS * duel_fighter(world, 0)->health;
    }
    rp_go_to_scene(world, "knockout");
}

static void referee(rp_world *world) {
    bool beaten[2];
    bool anyone_out = false;
    duel_wear_guards(world);
    duel_note_moves(world);
    for (int player = 0; player < 2; player++) {
        bool out = rings_out(world, player);
        anyone_out |= out;
        beaten[player] = out || duel_fighter(world, player)->health == 0;
        if (beaten[player] && !out) {
            rp_vec2 at = rp_hurt_box(world, duel_player(world, player)).centre;
            rp_sound(world, "knockout", at);
            rp_effect(world, "knockout", at, 0);
        }
    }
    duel_frame_both(world, CAMERA_EASE);
    if (beaten[0] || beaten[1]) {
        end_round(world, anyone_out ? DUEL_RING_OUT : DUEL_HEALTH, beaten[1] - beaten[0]);
    } else if (--RP_STATE(world, duel_state)->clock <= 0) {
        rp_sound(world, "fight", (rp_vec2){0, 0});
        end_round(world, DUEL_TIME,
                  duel_fighter(world, 0)->health - duel_fighter(world, 1)->health);
    }
}

static void stop_fighting(rp_world *world) {
    RP_EACH (missile, world, rp_missile) {
        rp_destroy(world, missile);
    }
    for (int player = 0; player < 2; player++) {
        rp_fighter *fighter = duel_fighter(world, player);
        hold(fighter, 0, false);
        duel_raise_guard(world, player, false);
        if (RP_STATE(world, duel_state)->round_winner == player + 1 && fighter->stance == RP_IDLE &&
            rp_scene_ticks(world) > CHEER_AFTER_TICKS) {
            rp_take_stance(fighter, RP_CHEERING);
        }
    }
}

static void watch_fall(rp_world *world) {
    rings_out(world, 0);
    rings_out(world, 1);
    duel_frame_both(world, CAMERA_EASE);
}

static void await_next_round(rp_world *world) {
    const duel_tuning *tuning = RP_TUNING(world, duel_tuning);
    const int32_t *wins = RP_STATE(world, duel_state)->wins;
    watch_fall(world);
    if (rp_scene_ticks(world) < tuning->knockout_ticks) {
        return;
    }
    if (rp_max(wins[0], wins[1]) >= tuning->rounds_to_win) {
        duel_end_match(world);
    } else {
        rp_go_to_scene(world, "ready");
    }
}

const rp_game duel_game = {
    .id = "duel",
    .rules = 2,
    .earlier =
        (const rp_revision[]){
            {.rules = 1,
             .players = 2,
             .max_actors = 48,
             .buttons = BUTTONS,
             .options = (const rp_option[]){{"fighter", RP_LIST("odo"), .asset = RP_ASSET_FIGHTER},
                                            {"rival", RP_LIST("isaura"), .asset = RP_ASSET_FIGHTER},
                                            {0}}},
            {0}},
    .players = 2,
    .max_actors = 48,
    .width = DUEL_WIDTH,
    .height = DUEL_HEIGHT,
    .buttons = BUTTONS,
    .options =
        (const rp_option[]){{"fighter", RP_LIST("odo", "ansel", "pim"), .asset = RP_ASSET_FIGHTER},
                            {"rival", RP_LIST("isaura"), .asset = RP_ASSET_FIGHTER},
                            {"skill", RP_WORDS(duel_skill), duel_skill_normal,
                             RP_LIST("wharf", "shrine", "spire", "tide", "blizzard", "dawn")},
                            {0}},
    .tuning = RP_FIELDS(DUEL_TUNING),
    .state = RP_FIELDS(DUEL_STATE),
    .components = duel_components,
    .scenes = (const rp_scene[]){{"ready", .enter = start_round, .settle = await_bell},
                                 {"fight", .update = give_controls, .settle = referee},
                                 {"knockout", .update = stop_fighting, .settle = await_next_round},
                                 {"over", .update = stop_fighting, .settle = watch_fall},
                                 {"ending", .update = stop_fighting, .settle = duel_celebrate},
                                 {0}},
    .roles = (const rp_role[]){{"player", "fighter"}, {"player2", "fighter"}, {0}},
    .start = duel_start_ladder,
    .start_level = duel_start_match,
    .invariants = duel_audit,
    .progress = duel_progress,
};
