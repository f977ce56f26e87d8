// The camera's flourishes, and the overlay.
#include "artist.h"

#include <stdlib.h>

enum { SWING_TICKS = 150 };

static bool build_level(rp_view *view, const rp_world *world, rp_error *error) {
    kart_outline outline = kart_trace_outline(&kart_track_of(world)->ground);
    bool ok = kart_build_ground(view, world, &outline, error) &&
              kart_build_markings(view, world, &outline, error) &&
              kart_build_patches(view, world, error);
    free(outline.edges);
    return ok;
}

// The picture widens with speed. Before and after a race, it swings round to the driver's face.
static void aim(const rp_easel *easel, rp_lens *lens) {
    const rp_world *world = easel->world;
    rp_actor player = rp_player_actor(world, easel->player);
    if (rp_in_scene(world, "podium")) {
        kart_aim_at_podium(easel, lens);
        return;
    }
    if (!rp_in_scene(world, "countdown")) {
        float revs = rp_to_float(RP_GET(world, kart_kart, player)->revs);
        lens->field *= 1 + 0.28F * glm_smoothstep(200, 640, revs);
    }
    if (rp_in_scene(world, "race")) {
        return;
    }
    float swing = glm_smoothstep(0, SWING_TICKS, (float)rp_scene_ticks(world) + easel->blend);
    swing = rp_in_scene(world, "countdown") ? 1 - swing : swing;
    versors turn = rp_turn_of(swing * -2.6F, 0, 0);
    vec3s kart = rp_drawn_pose3(easel, player).at;
    vec3s arm = glms_quat_rotatev(turn, glms_vec3_sub(lens->pose.at, kart));
    lens->pose.at = glms_vec3_add(kart, glms_vec3_scale(arm, 1 - 0.15F * swing));
    vec2s below = {{lens->pose.at.x, lens->pose.at.y}};
    lens->pose.at.z = fmaxf(lens->pose.at.z, kart_on_ground(kart_track_of(world), below, 20).z);
    lens->pose.turn = glms_quat_mul(turn, lens->pose.turn);
}

static void draw_3d(const rp_easel *easel) {
    if (kart_is_coarse(easel)) {
        rp_focus_shadows(easel, GLMS_VEC3_ZERO, 0);
        rp_shorten_sight(easel, KART_COARSE_SIGHT);
    }
    if (rp_in_scene(easel->world, "podium")) {
        kart_draw_podium(easel);
    } else {
        kart_draw_karts(easel);
    }
    kart_draw_features(easel);
    kart_draw_scenery(easel);
}

static void decorate(rp_view *view, const rp_world *world) {
    if (rp_in_scene(world, "podium")) {
        kart_decorate_podium(view, world);
    } else {
        kart_throw_dust(view, world);
        kart_decorate_features(view, world);
    }
}

static void draw_link(const rp_easel *easel, rp_vec2 from, rp_vec2 to, float width,
                      rp_color color) {
    const kart_track *track = kart_track_of(easel->world);
    rp_draw_line_3d(easel, kart_on_ground(track, kart_flat(from), 6),
                    kart_on_ground(track, kart_flat(to), 6), width, color);
}

// Where each hazard hits, in red while it does, and where a rescue would set the player down.
static void draw_hazards(const rp_easel *easel, const kart_racer *racer) {
    const kart_track *track = kart_track_of(easel->world);
    for (int32_t i = 0; i < track->feature_count; i++) {
        const kart_feature *feature = &track->features[i];
        rp_fixed phase = kart_phase(feature, kart_track_ticks(easel->world));
        rp_vec2 part = kart_moving_part(feature, phase);
        rp_color color = kart_is_working(feature, phase) ? KART_WARNING : KART_CREAM;
        if (feature->keys.kind >= kart_kind_walker) {
            draw_link(easel, feature->keys.at, part, 2, color);
            rp_draw_sphere_3d(easel, kart_on_ground(track, kart_flat(part), 6),
                              rp_to_float(feature->keys.radius), color);
        }
    }
    if (RP_TUNING(easel->world, kart_tuning)->rescue_ticks > 0) {
        vec2s footing = kart_flat(kart_node_of(track->lines, racer->footing)->at);
        rp_draw_sphere_3d(easel, kart_on_ground(track, footing, 6), 8, KART_GOLD);
    }
}

static void draw_buttons(const rp_easel *easel, const kart_kart *kart, vec3s at, rp_color color) {
    rp_point above;
    if (rp_project(easel, glms_vec3_add(at, (vec3s){{0, 0, 60}}), &above)) {
        rp_draw_text(
            easel->canvas, above, (rp_pen){2, color, RP_CENTRED}, "%s %s%s%s %s",
            kart_holds(kart, KART_LEFT) ? "<" : "", kart_holds(kart, KART_GAS) ? "gas" : "-",
            kart_holds(kart, KART_BRAKE) ? " brake" : "",
            kart_holds(kart, KART_DRIFT) ? " drift" : "", kart_holds(kart, KART_RIGHT) ? ">" : "");
    }
}

// The checkpoints, with the player's next in gold; each kart's circle and buttons; and each rival's
// next node.
static void draw_overlay(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const kart_track *track = kart_track_of(world);
    const kart_racer *racer = RP_GET(world, kart_racer, rp_player_actor(world, easel->player));
    const kart_gate *next = kart_next_gate(track, racer);
    for (const kart_gate *gate = track->gates; gate < track->gates + track->gate_count; gate++) {
        draw_link(easel, gate->left, gate->right, gate == next ? 5 : 2,
                  gate == next ? KART_GOLD : 0xFFFFFF90U);
    }
    draw_hazards(easel, racer);
    RP_EACH (actor, world, kart_kart) {
        const kart_rival *rival = RP_FIND(world, kart_rival, actor);
        rp_color color = RP_GET(world, rp_model, actor)->tint;
        vec3s at = rp_drawn_pose3(easel, actor).at;
        rp_draw_sphere_3d(easel, at, rp_to_float(RP_TUNING(world, kart_tuning)->radius), color);
        if (rival != NULL) {
            rp_vec2 node = kart_rival_target(world, rival);
            draw_link(easel, rp_position(world, actor), node, 3, color);
            rp_draw_sphere_3d(easel, kart_on_ground(track, kart_flat(node), 6), 8, color);
        }
        draw_buttons(easel, RP_GET(world, kart_kart, actor), at, color);
    }
}

const rp_artist kart_artist = {&kart_game,
                               .decorate = decorate,
                               .draw_hud = kart_draw_hud,
                               .draw_overlay = draw_overlay,
                               .build_level = build_level,
                               .aim = aim,
                               .draw_3d = draw_3d,
                               .draw_shared_hud = kart_draw_boards};
