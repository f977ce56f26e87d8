// The pace, the streak, the camera, and the ends of a flight.
#include "canyon.h"

enum {
    CAMERA_BEHIND = 135,
    CAMERA_ABOVE = 30,
    CAMERA_TICKS = 6,
    LOOK_AHEAD = 900,
    WRECK_TICKS = 170
};

static void set_pace(rp_world *world) {
    const canyon_tuning *tuning = RP_TUNING(world, canyon_tuning);
    canyon_state *state = RP_STATE(world, canyon_state);
    int32_t rises =
        RP_LEVEL_DATA(world, canyon_course)->plan.rises + state->flown_ticks / tuning->rise_ticks;
    int32_t top = tuning->top_percent;
    if (RP_LEVEL_DATA(world, canyon_course)->plan.length > 0) {
        top = rp_min(top, tuning->route_percent[rp_option_value(world, CANYON_SKILL)]);
    }
    state->pace = rp_min(100 + rp_min(rises, top) * tuning->rise_percent, top);
}

void canyon_award(rp_world *world, int32_t points) {
    canyon_state *state = RP_STATE(world, canyon_state);
    state->streak = rp_min(state->streak + 1, RP_TUNING(world, canyon_tuning)->top_streak);
    state->prize = points * state->streak;
    state->prize_at = rp_now(world);
    RP_CORE(world)->score += state->prize;
}

static void follow_plane(rp_world *world, int ticks) {
    rp_actor player = rp_find(world, "player");
    rp_vec3 plane = rp_position_3d(world, player);
    rp_transform *camera = RP_GET(world, rp_transform, rp_find(world, "camera"));
    camera->position.x = plane.x - RP_FIXED(CAMERA_BEHIND);
    rp_fixed middle = canyon_middle(world, plane.x);
    rp_fixed bend = canyon_middle(world, plane.x + RP_FIXED(LOOK_AHEAD)) - middle;
    camera->position.y +=
        (plane.y - (plane.y - middle) / 12 - bend / 11 - camera->position.y) / ticks;
    camera->rotation = rp_atan2(bend / 2, RP_FIXED(LOOK_AHEAD));
    camera->position.z += (plane.z + RP_FIXED(CAMERA_ABOVE) - camera->position.z) / ticks;
    camera->roll = rp_degrees(RP_GET(world, canyon_plane, player)->bank / 10);
}

static void start_game(rp_world *world) {
    bool endless = RP_LEVEL_DATA(world, canyon_course)->plan.length == 0;
    RP_STATE(world, canyon_state)->spares =
        endless ? 0 : RP_TUNING(world, canyon_tuning)->spares[rp_option_value(world, CANYON_SKILL)];
}

static void start_level(rp_world *world) {
    const canyon_plan *plan = &RP_LEVEL_DATA(world, canyon_course)->plan;
    canyon_state *state = RP_STATE(world, canyon_state);
    *state = (canyon_state){.shields = RP_TUNING(world, canyon_tuning)->shields,
                            .blasts = state->blasts,
                            .gate = plan->boss == 0 ? plan->length : 0,
                            .spares = state->spares,
                            .banked = RP_CORE(world)->score};
    set_pace(world);
    follow_plane(world, 1);
    canyon_extend(world);
}

static void update_flight(rp_world *world) {
    canyon_state *state = RP_STATE(world, canyon_state);
    int32_t before = state->pace;
    set_pace(world);
    state->flown_ticks++;
    rp_sound_3d(world, state->pace > before ? "faster" : "",
                rp_position_3d(world, rp_find(world, "player")));
}

static void settle_scenery(rp_world *world) {
    follow_plane(world, CAMERA_TICKS);
    canyon_extend(world);
    canyon_shift(world);
}

static void end_flight(rp_world *world, const char *jingle, const char *effect, const char *scene) {
    rp_vec3 at = rp_position_3d(world, rp_find(world, "player"));
    rp_set_music(world, "");
    rp_sound_3d(world, jingle, at);
    rp_effect_3d(world, effect, at, 0);
    rp_go_to_scene(world, scene);
}

static void settle_flight(rp_world *world) {
    const canyon_state *state = RP_STATE(world, canyon_state);
    rp_actor player = rp_find(world, "player");
    if (state->shields <= 0) {
        end_flight(world, "lose", "wreck", "wreck");
        rp_set_model_flag(world, player, RP_MODEL_HIDDEN, true);
        rp_set_paused(world, player, true);
        if (state->spares == 0) {
            rp_end_game(world, RP_LOST);
        }
    } else if (state->gate > 0 &&
               state->shifted + rp_floor(rp_position(world, player).x) >= state->gate) {
        RP_CORE(world)->score += state->shields * RP_TUNING(world, canyon_tuning)->shield_points;
        end_flight(world, "win", "cheer", "cheer");
        if (rp_is_last_level(world)) {
            rp_finish_level(world);
        }
    }
    settle_scenery(world);
}

static void update_cheer(rp_world *world) {
    if (rp_scene_ticks(world) >= RP_TUNING(world, canyon_tuning)->cheer_ticks) {
        rp_finish_level(world);
    }
}

// The points go back too, or a wreck would be a way to score.
static void update_wreck(rp_world *world) {
    canyon_state *state = RP_STATE(world, canyon_state);
    if (state->spares > 0 && rp_scene_ticks(world) >= WRECK_TICKS) {
        RP_CORE(world)->score = state->banked;
        state->spares--;
        rp_restart_level(world);
    }
}

#define BUTTONS RP_LIST("fire", "roll", "up", "down", "left", "right")

const rp_game canyon_game = {
    .id = "canyon",
    .rules = 2,
    .earlier =
        (const rp_revision[]){{.rules = 1, .players = 1, .max_actors = 128, .buttons = BUTTONS},
                              {0}},
    .players = 1,
    .max_actors = 192,
    .width = 1280,
    .height = 720,
    .buttons = BUTTONS,
    .ranges = (const rp_range[]){{"steer", -CANYON_FULL_STICK, CANYON_FULL_STICK},
                                 {"climb", -CANYON_FULL_STICK, CANYON_FULL_STICK},
                                 {0}},
    .options = (const rp_option[]){{"skill", RP_WORDS(canyon_skill), canyon_skill_normal}, {0}},
    .tuning = RP_FIELDS(CANYON_TUNING),
    .state = RP_FIELDS(CANYON_STATE),
    .components = canyon_components,
    .kinds = (const rp_kind[]){{"shot", .update = canyon_fly_shot},
                               {"burst", .update = canyon_fly_shot},
                               {"lance", .update = canyon_fly_shot},
                               {0}},
    .scenes = (const rp_scene[]){{"flight", .update = update_flight, .settle = settle_flight},
                                 {"cheer", .update = update_cheer, .settle = settle_scenery},
                                 {"wreck", .update = update_wreck},
                                 {0}},
    .roles = (const rp_role[]){{"player", "plane"}, {"camera", "eye"}, {0}},
    .start = start_game,
    .start_level = start_level,
    .load_level = canyon_load_level,
    .level_keys = RP_LIST("course"),
    .invariants = canyon_audit,
    .progress = canyon_progress,
};
