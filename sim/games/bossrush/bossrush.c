// The scenes of a fight, the lives carried between fights, and the score.
#include "bossrush.h"

enum { BLAST_TICKS = 9, BLASTING_TICKS = 64, BLAST_REACH = 70, MOST_HEALTH = 1000000 };

void bossrush_add_score(rp_world *world, int32_t points) {
    if (RP_CORE(world)->status == RP_PLAYING) {
        RP_CORE(world)->score += points;
    }
}

static int32_t health_of(const rp_world *world, rp_actor actor) {
    return RP_GET(world, rp_health, actor)->points;
}

static void ready_cat(rp_world *world, int player, int32_t carried) {
    const bossrush_tuning *tuning = RP_TUNING(world, bossrush_tuning);
    rp_actor cat = bossrush_cat_of(world, player);
    rp_health *health = RP_GET(world, rp_health, cat);
    health->mercy_ticks = rp_clamp(health->mercy_ticks + tuning->extra_mercy[bossrush_skill(world)],
                                   0, BOSSRUSH_MOST_TICKS);
    if (carried > 0) {
        rp_set_health(
            world, cat,
            carried + rp_max(tuning->rest_lives + tuning->extra_lives[bossrush_skill(world)], 0));
    }
}

static void ready_boss(rp_world *world) {
    const bossrush_tuning *tuning = RP_TUNING(world, bossrush_tuning);
    rp_health *health = RP_GET(world, rp_health, bossrush_find_boss(world));
    int32_t percent = 100 + tuning->extra_health[bossrush_skill(world)] +
                      tuning->partner_health * (bossrush_cats(world) - 1);
    if (percent != 100) {
        health->most = rp_clamp(health->most * percent / 100, 1, MOST_HEALTH);
        rp_set_health(world, bossrush_find_boss(world), rp_max(health->points * percent / 100, 1));
    }
}

static void start_level(rp_world *world) {
    bossrush_state *state = RP_STATE(world, bossrush_state);
    state->hits = 0;
    bossrush_place_partner(world);
    ready_boss(world);
    for (int player = 0; player < bossrush_cats(world); player++) {
        ready_cat(world, player, player == 0 ? state->carried_lives : state->partner_lives);
    }
}

static void await_fight(rp_world *world) {
    if (rp_scene_ticks(world) >= RP_STATE(world, bossrush_state)->intro_ticks) {
        rp_go_to_scene(world, "fight");
    }
}

static void award_bonuses(rp_world *world) {
    const bossrush_tuning *tuning = RP_TUNING(world, bossrush_tuning);
    bossrush_state *state = RP_STATE(world, bossrush_state);
    int32_t spare_ticks = tuning->par_seconds * RP_TICKS_PER_SECOND - rp_scene_ticks(world);
    state->speed_bonus = rp_max(spare_ticks, 0) / RP_TICKS_PER_SECOND * tuning->second_points;
    state->unhurt_bonus = rp_max(tuning->unhurt_points - state->hits * tuning->hit_cost, 0);
    bossrush_add_score(world, state->speed_bonus + state->unhurt_bonus);
}

static void settle_fight(rp_world *world) {
    rp_actor cat = bossrush_find_cat(world);
    bossrush_help_up(world);
    if (bossrush_team_lives(world) == 0) {
        rp_end_game(world, RP_LOST);
        rp_sound(world, "lose", rp_position(world, cat));
        rp_effect(world, "cat_down", bossrush_target(world), 0);
        rp_go_to_scene(world, "over");
    } else if (health_of(world, bossrush_find_boss(world)) == 0) {
        award_bonuses(world);
        rp_go_to_scene(world, "defeat");
    }
}

static void leave_fight(rp_world *world) {
    const bossrush_boss *boss = RP_GET(world, bossrush_boss, bossrush_find_boss(world));
    rp_set_music(world, "");
    rp_destroy(world, boss->step);
    rp_destroy(world, boss->script);
    bossrush_clear_room(world, true);
}

static void enter_defeat(rp_world *world) {
    rp_vec2 at = rp_position(world, bossrush_find_boss(world));
    for (int player = 0; player < bossrush_cats(world); player++) {
        if (bossrush_lives(world, player) == 0) {
            rp_set_health(world, bossrush_cat_of(world, player), 1);
        }
    }
    rp_sound(world, "boss_down", at);
    rp_effect(world, "boss_down", at, 0);
}

static void update_defeat(rp_world *world) {
    int32_t age = rp_scene_ticks(world);
    rp_vec2 at = rp_position(world, bossrush_find_boss(world));
    if (age < BLASTING_TICKS && age % BLAST_TICKS == 0) {
        rp_vec2 offset = rp_vec2_polar(rp_roll_angle(world), RP_FIXED(BLAST_REACH));
        rp_effect(world, "blast", rp_vec2_add(at, offset), 0);
    }
    if (age < RP_TUNING(world, bossrush_tuning)->defeat_ticks) {
        return;
    }
    RP_STATE(world, bossrush_state)->carried_lives = bossrush_lives(world, 0);
    if (bossrush_cats(world) > 1) {
        RP_STATE(world, bossrush_state)->partner_lives = bossrush_lives(world, 1);
    }
    if (rp_is_last_level(world)) {
        rp_sound(world, "win", at);
        rp_effect(world, "victory", bossrush_target(world), 0U - RP_QUARTER_TURN);
        rp_go_to_scene(world, "over");
    }
    rp_finish_level(world);
}

const rp_game bossrush_game = {
    .id = "bossrush",
    .rules = 2,
    .earlier = (const rp_revision[]){{.rules = 1,
                                      .players = 1,
                                      .max_actors = 1024,
                                      .buttons = RP_LIST("left", "right", "up", "down", "jump",
                                                         "attack", "dash")},
                                     {0}},
    .players = BOSSRUSH_PLAYERS,
    .max_actors = 1024,
    .width = BOSSRUSH_WIDTH,
    .height = BOSSRUSH_HEIGHT,
    .buttons = RP_LIST("left", "right", "up", "down", "jump", "attack", "dash"),
    .options =
        (const rp_option[]){{"skill", RP_LIST("easy", "normal", "hard"), BOSSRUSH_NORMAL}, {0}},
    .tuning = RP_FIELDS(BOSSRUSH_TUNING),
    .state = RP_FIELDS(BOSSRUSH_STATE),
    .components = bossrush_components,
    .scenes = (const rp_scene[]){{"intro", .enter = await_fight, .update = await_fight},
                                 {"fight", .settle = settle_fight, .leave = leave_fight},
                                 {"defeat", .enter = enter_defeat, .update = update_defeat},
                                 {.name = "over"},
                                 {0}},
    .roles = (const rp_role[]){{"player", "cat"}, {"boss", "boss"}, {0}},
    .start_level = start_level,
    .invariants = bossrush_audit,
    .progress = bossrush_progress,
};
