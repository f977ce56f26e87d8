// The scenes of a mission, and the score.
#include "mission.h"

static void await_battle(rp_world *world) {
    RP_STATE(world, tanks_state)->foes = RP_COUNT(world, tanks_crew);
    if (rp_scene_ticks(world) >= RP_STATE(world, tanks_state)->briefing_ticks) {
        rp_go_to_scene(world, "battle");
    }
}

static void enter_briefing(rp_world *world) {
    tanks_state *state = RP_STATE(world, tanks_state);
    state->shots = 0;
    state->hits = 0;
    state->wave = 0;
    state->called_at = 0;
    state->arrived = 0;
    state->arrived_at = 0;
    tanks_place_camera(world);
    await_battle(world);
}

static void award_bonuses(rp_world *world, int32_t armour) {
    const tanks_tuning *tuning = RP_TUNING(world, tanks_tuning);
    tanks_state *state = RP_STATE(world, tanks_state);
    int32_t spare_ticks = state->par_seconds * RP_TICKS_PER_SECOND - rp_scene_ticks(world);
    state->armour_bonus = armour * tuning->armour_points;
    state->accuracy_bonus = state->hits * 100 / rp_max(state->shots, 1) * tuning->accuracy_points;
    state->time_bonus = rp_max(spare_ticks, 0) / RP_TICKS_PER_SECOND * tuning->second_points;
    RP_CORE(world)->score += state->armour_bonus + state->accuracy_bonus + state->time_bonus;
}

static void settle_battle(rp_world *world) {
    rp_actor player = tanks_player(world);
    rp_vec3 at = rp_position_3d(world, player);
    int32_t armour = RP_GET(world, rp_health, player)->points;
    RP_STATE(world, tanks_state)->foes = RP_COUNT(world, tanks_crew);
    if (tanks_is_match(world)) {
        tanks_settle_match(world);
    } else if (tanks_failure_of(world) != TANKS_NO_FAILURE) {
        rp_sound_3d(world, "lose", at);
        rp_end_game(world, RP_LOST);
        rp_go_to_scene(world, "over");
    } else if (RP_STATE(world, tanks_state)->foes == 0 && tanks_waves_are_spent(world) &&
               tanks_lorries_are_home(world)) {
        award_bonuses(world, armour);
        rp_sound_3d(world, "win", at);
        rp_go_to_scene(world, "debriefing");
    }
}

// Shells that are still in the air can no longer change the result.
static void leave_battle(rp_world *world) {
    RP_EACH (tank, world, tanks_driver) {
        RP_GET(world, rp_health, tank)->exposure = 0;
    }
    RP_EACH (ward, world, tanks_ward) {
        RP_GET(world, rp_health, ward)->exposure = 0;
    }
    rp_set_music(world, "");
}

static void update_debriefing(rp_world *world) {
    if (rp_scene_ticks(world) < RP_TUNING(world, tanks_tuning)->debriefing_ticks) {
        return;
    }
    if (rp_is_last_level(world)) {
        rp_go_to_scene(world, "over");
    }
    rp_finish_level(world);
}

static const rp_range ranges[] = {{"aim", -TANKS_MOST_AIM, TANKS_MOST_AIM}, {0}};

const rp_game tanks_game = {
    .id = "tanks",
    .rules = 2,
    .earlier = (const rp_revision[]){{.rules = 1,
                                      .players = 1,
                                      .max_actors = 512,
                                      .buttons = RP_LIST("up", "down", "left", "right", "fire"),
                                      .ranges = ranges},
                                     {0}},
    .players = RP_MAX_PLAYERS,
    .max_actors = 512,
    .width = 1280,
    .height = 720,
    .buttons = RP_LIST("up", "down", "left", "right", "fire", "mine", "view"),
    .ranges = ranges,
    .options = (const rp_option[]){{"skill", RP_LIST("easy", "normal", "hard"), 1}, {0}},
    .tuning = RP_FIELDS(TANKS_TUNING),
    .state = RP_FIELDS(TANKS_STATE),
    .components = tanks_components,
    .scenes = (const rp_scene[]){{"briefing", .enter = enter_briefing, .update = await_battle},
                                 {"battle", .update = tanks_send_waves, .settle = settle_battle,
                                  .leave = leave_battle},
                                 {"debriefing", .update = update_debriefing},
                                 {.name = "over"},
                                 {0}},
    .roles = (const rp_role[]){{"player", "driver"}, {0}},
    .start_level = tanks_seat_players,
    .load_level = tanks_load_level,
    .level_keys = RP_LIST("terrain", "waves", "epilogue"),
    .invariants = tanks_audit,
    .progress = tanks_progress,
};
