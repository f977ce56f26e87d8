// The pace, the streak, the camera, and the ends of a flight.
#include "canyon.h"

enum { CAMERA_BEHIND = 135, CAMERA_ABOVE = 30, CAMERA_TICKS = 6 };

static void set_pace(rp_world *world) {
    const canyon_tuning *tuning = RP_TUNING(world, canyon_tuning);
    canyon_state *state = RP_STATE(world, canyon_state);
    int32_t rises =
        RP_LEVEL_DATA(world, canyon_course)->plan.rises + state->flown_ticks / tuning->rise_ticks;
    state->pace = rp_min(100 + rp_min(rises, tuning->top_percent) * tuning->rise_percent,
                         tuning->top_percent);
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
    camera->position.y += (plane.y - plane.y / 12 - camera->position.y) / ticks;
    camera->position.z += (plane.z + RP_FIXED(CAMERA_ABOVE) - camera->position.z) / ticks;
    camera->roll = rp_degrees(RP_GET(world, canyon_plane, player)->bank / 10);
}

static void start_level(rp_world *world) {
    canyon_state *state = RP_STATE(world, canyon_state);
    *state = (canyon_state){.shields = RP_TUNING(world, canyon_tuning)->shields,
                            .blasts = state->blasts};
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
    int32_t length = RP_LEVEL_DATA(world, canyon_course)->plan.length;
    rp_actor player = rp_find(world, "player");
    if (state->shields <= 0) {
        end_flight(world, "lose", "wreck", "wreck");
        rp_set_model_flag(world, player, RP_MODEL_HIDDEN, true);
        rp_set_paused(world, player, true);
        rp_end_game(world, RP_LOST);
    } else if (length > 0 && state->shifted + rp_floor(rp_position(world, player).x) >= length) {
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

const rp_game canyon_game = {
    .id = "canyon",
    .rules = 1,
    .players = 1,
    .max_actors = 128,
    .width = 1280,
    .height = 720,
    .buttons = RP_LIST("fire", "roll", "up", "down", "left", "right"),
    .tuning = RP_FIELDS(CANYON_TUNING),
    .state = RP_FIELDS(CANYON_STATE),
    .components = canyon_components,
    .kinds = (const rp_kind[]){{"shot", .update = canyon_fly_shot}, {0}},
    .scenes = (const rp_scene[]){{"flight", .update = update_flight, .settle = settle_flight},
                                 {"cheer", .update = update_cheer, .settle = settle_scenery},
                                 {.name = "wreck"},
                                 {0}},
    .roles = (const rp_role[]){{"player", "plane"}, {"camera", "eye"}, {0}},
    .start_level = start_level,
    .load_level = canyon_load_level,
    .level_keys = RP_LIST("course"),
    .invariants = canyon_audit,
    .progress = canyon_progress,
};
