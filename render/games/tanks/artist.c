// Dust and smoke, the undergrowth, and what the foes are thinking.
#include "artist.h"

#include <tanks/route.h>

enum { PATCHES = 13 }; // of undergrowth, each way around the camera's subject
enum { MOST_CORNERS = 8 };
#define PATCH 84.0F

static void trail_dust(rp_view *view, const rp_world *world, rp_actor actor) {
    const tanks_hull *hull = RP_GET(world, tanks_hull, actor);
    const rp_transform *transform = RP_GET(world, rp_transform, actor);
    rp_pose3 pose = rp_pose3_of(transform);
    float scale = rp_to_float(transform->scale);
    float side = rp_now(world) % 4 < 2 ? scale : -scale;
    float back = rp_to_radians(transform->rotation + RP_HALF_TURN);
    if (rp_now(world) % 2 == 0 && rp_abs(hull->speed) > RP_FIXED(40)) {
        bool wet = transform->position.z < RP_STATE(world, tanks_state)->water;
        float end = hull->speed > 0 ? -30 * scale : 30 * scale;
        rp_view_effect_3d(view, wet ? "spray" : "dust",
                          rp_pose3_out(pose, (vec3s){{end, 17 * side, wet ? 12.0F : 4.0F}}), back);
    }
    if (rp_now(world) % 5 == 0) {
        rp_view_effect_3d(view, "exhaust",
                          rp_pose3_out(pose, (vec3s){{-35 * scale, 7 * side, 23 * scale}}), back);
    }
}

static void smoulder(rp_view *view, const rp_world *world, rp_actor actor) {
    const rp_health *health = RP_FIND(world, rp_health, actor);
    const tanks_gun *gun = RP_FIND(world, tanks_gun, actor);
    bool wrecked = RP_GET(world, rp_model, actor)->mesh == rp_name_of("wreck") ||
                   (health != NULL && health->points == 0);
    vec3s at = rp_to_vec3(rp_position_3d(world, actor));
    at.z += gun != NULL ? rp_to_float(gun->height) : 8;
    if (wrecked) {
        rp_view_effect_3d(view, "smoulder", at, 0);
        rp_view_effect_3d(view, "embers", at, 0);
    } else if (health != NULL && health->points * 3 <= health->most) {
        rp_view_effect_3d(view, "fumes", at, 0);
    }
}

static void stir_weather(rp_view *view, const rp_world *world) {
    rp_name weather = RP_STATE(world, tanks_state)->weather;
    const rp_transform *eye = RP_FIND(world, rp_transform, rp_world_eye(world));
    if (weather != 0 && eye != NULL) {
        vec3s ahead = rp_pose3_out(rp_pose3_of(eye), (vec3s){{330, 0, 70}});
        rp_view_effect_3d(view, rp_text(world, weather), ahead, 0);
    }
}

// Fireworks rise before the camera at the end of a mission that has an epilogue.
static void celebrate(rp_view *view, const rp_world *world) {
    const rp_transform *eye = RP_FIND(world, rp_transform, rp_world_eye(world));
    if (*RP_LEVEL_DATA(world, tanks_mission)->epilogue != '\0' && eye != NULL &&
        !tanks_is_fighting(world) && RP_CORE(world)->status != RP_LOST && rp_now(world) % 20 == 0) {
        float aside = (float)(rp_now(world) / 20 * 5 % 7 - 3) * 130;
        rp_view_effect_3d(view, "firework",
                          rp_pose3_out(rp_pose3_of(eye), (vec3s){{560, aside, 130}}), 0);
    }
}

static void decorate(rp_view *view, const rp_world *world) {
    stir_weather(view, world);
    celebrate(view, world);
    RP_EACH (actor, world, tanks_hull) {
        trail_dust(view, world, actor);
    }
    RP_EACH (actor, world, tanks_shell) {
        const tanks_shell *shell = RP_GET(world, tanks_shell, actor);
        if (!shell->is_mine) {
            rp_view_effect_3d(view,
                              RP_HAS(world, tanks_driver, shell->owner) ? "trail" : "foe_trail",
                              rp_to_vec3(rp_position_3d(world, actor)), 0);
        }
    }
    RP_EACH (actor, world, rp_model) {
        if (((uint32_t)rp_now(world) + rp_actor_index(actor)) % 9 == 0) {
            smoulder(view, world, actor);
        }
    }
}

static void aim(const rp_easel *easel, rp_lens *lens) {
    rp_pose3 pivot = {rp_drawn_pose3(easel, tanks_viewer(easel)).at,
                      rp_turn_of(tanks_aim_ahead(easel), 0, 0)};
    lens->pose.at = rp_pose3_out(pivot, glms_vec3_sub(lens->pose.at, pivot.at));
    lens->pose.turn = glms_quat_mul(pivot.turn, lens->pose.turn);
}

static bool is_cliff(const rp_world *world, vec3s at) {
    rp_vec2 point = {(rp_fixed)(at.x * RP_ONE), (rp_fixed)(at.y * RP_ONE)};
    return tanks_is_cliff(rp_world_terrain(world), RP_TUNING(world, tanks_tuning), point);
}

// Each patch of ground has one tuft, at a place of its own. They shrink away with distance.
static void draw_undergrowth(const rp_easel *easel) {
    const tanks_state *state = RP_STATE(easel->world, tanks_state);
    vec3s middle = rp_pose3_out(rp_easel_lens(easel)->pose, (vec3s){{PATCH * 5, 0, 0}});
    for (int i = 0; state->undergrowth != 0 && i < PATCHES * PATCHES; i++) {
        int column = (int)floorf(middle.x / PATCH) + i % PATCHES - PATCHES / 2;
        int row = (int)floorf(middle.y / PATCH) + i / PATCHES - PATCHES / 2;
        uint32_t random[RP_RANDOM_WORDS];
        rp_random_seed(random, (uint64_t)(uint32_t)column << 32 | (uint32_t)row);
        uint32_t bits = rp_random_next(random);
        vec3s at = tanks_surface(easel->world, ((float)column + (float)(bits % 64) / 64) * PATCH,
                                 ((float)row + (float)(bits / 64 % 64) / 64) * PATCH, 0);
        float room = (PATCHES - 1) / 2.0F - hypotf(at.x - middle.x, at.y - middle.y) / PATCH;
        float size = fminf(room / 1.5F, 1) * (0.6F + (float)(bits >> 28) / 24);
        if (size > 0 && at.z > rp_to_float(state->water) + 1 && !is_cliff(easel->world, at)) {
            rp_draw_instance(easel, (rp_instance){.mesh = rp_text(easel->world, state->undergrowth),
                                                  .pose = {at, rp_turn_of((float)(bits % 7), 0, 0)},
                                                  .stretch = {{size, size, size}},
                                                  .flags = RP_MODEL_SHADOWLESS});
        }
    }
}

static void draw_3d(const rp_easel *easel) {
    tanks_draw_machines(easel);
    tanks_draw_works(easel);
    tanks_draw_marks(easel);
    if (rp_world_split(easel->world).count < 3) {
        draw_undergrowth(easel);
    }
    RP_EACH (actor, easel->world, tanks_crate) {
        vec3s at = rp_drawn_pose3(easel, actor).at;
        at.z += 44 + 4 * sinf((float)rp_now(easel->world) / 12);
        bool repairs = RP_GET(easel->world, tanks_crate, actor)->repair > 0;
        rp_draw_billboard(
            easel, repairs ? "plus" : "diamond", at,
            (rp_stamp){.scale = 1.3F, .tint = tanks_crate_color(easel->world, actor)});
    }
}

static void draw_route(const rp_easel *easel, rp_actor actor) {
    const rp_world *world = easel->world;
    rp_vec2 corners[MOST_CORNERS];
    int count = tanks_find_route(world, actor, rp_position(world, tanks_quarry(world, actor)),
                                 corners, MOST_CORNERS);
    if (count == 0) {
        corners[count++] = RP_GET(world, tanks_crew, actor)->waypoint;
    }
    vec3s from = rp_drawn_pose3(easel, actor).at;
    for (int i = 0; i < count; i++) {
        vec3s to = tanks_surface(world, rp_to_float(corners[i].x), rp_to_float(corners[i].y), 0);
        rp_draw_line_3d(easel, from, to, 2, TANKS_BLUE);
        from = to;
    }
}

static void draw_overlay(const rp_easel *easel) {
    const char *const *plans = RP_WORDS(tanks_plan);
    const rp_world *world = easel->world;
    RP_EACH (actor, world, tanks_crew) {
        const tanks_crew *crew = RP_GET(world, tanks_crew, actor);
        vec3s foot = rp_drawn_pose3(easel, actor).at;
        rp_point mark = rp_to_point(tanks_gun_mark(world, actor));
        rp_point at;
        rp_draw_line_3d(easel, foot, tanks_surface(world, mark.x, mark.y, 0), 1.5F, TANKS_RED);
        if (RP_HAS(world, tanks_hull, actor) && crew->plan != tanks_plan_guard) {
            draw_route(easel, actor);
        }
        if (rp_project(easel, foot, &at)) {
            rp_draw_text(easel->canvas, (rp_point){at.x, at.y + 16},
                         (rp_pen){2, TANKS_CREAM, RP_CENTRED}, "%s %d", plans[crew->plan],
                         (int)RP_GET(world, tanks_gun, actor)->wait);
        }
    }
}

const rp_artist tanks_artist = {.game = &tanks_game,
                                .decorate = decorate,
                                .draw_hud = tanks_draw_hud,
                                .draw_overlay = draw_overlay,
                                .aim = aim,
                                .draw_3d = draw_3d,
                                .draw_shared_hud = tanks_draw_shared_hud};
