// The inspector from outside: fallen after a mishap, or borne aloft once the building is passed.
#include <math.h>

#include "artist.h"

#define PULL_BACK 230.0F
#define PULL_TICKS 40.0F
#define PARADE_BACK 430.0F

// At the end of a play the camera turns this far, to keep its subject beside the dialog.
#define ASIDE 0.62F

enum { USHERS = 5, ROCKET_TICKS = 14 };

static float age_of(const rp_easel *easel) {
    return (float)rp_min(rp_scene_ticks(easel->world), 1 << 20) + easel->blend;
}

static bool is_certified(const rp_world *world) {
    return rp_in_scene(world, "certified");
}

// Where the lift hovers: at the actor called "stage", or else in the open part of a plain room.
static vec3s stage_of(const rp_world *world) {
    rp_actor stage = rp_find(world, "stage");
    if (stage != RP_NO_ACTOR) {
        return rp_to_vec3(rp_position_3d(world, stage));
    }
    const portals_room *room = &RP_LEVEL_DATA(world, portals_chamber)->room;
    vec3s low = rp_to_vec3(room->from);
    return glms_vec3_add(low, glms_vec3_mul(glms_vec3_sub(rp_to_vec3(room->to), low),
                                            (vec3s){{0.5F, 0.66F, 0.56F}}));
}

void portals_decorate_ending(rp_view *view, const rp_world *world) {
    static const char *const rockets[] = {"rocket_blue", "rocket_orange", "rocket_gold"};
    int32_t age = rp_scene_ticks(world);
    if (is_certified(world) && age % ROCKET_TICKS == 0) {
        int32_t count = age / ROCKET_TICKS % 60;
        vec3s offset = {{(float)(count % 4) * 110 + 250, (float)(count * 3 % 5) * -190,
                         (float)(count * 5 % 3) * 110 + 90}};
        rp_view_effect_3d(view, rockets[count % 3], glms_vec3_add(stage_of(world), offset), 0);
    }
}

// The camera backs away from the fallen one as far as the walls let it.
static rp_pose3 watch_mishap(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_actor player = rp_find(world, "player");
    const rp_transform *transform = RP_GET(world, rp_transform, player);
    float out = glm_smoothstep(0, PULL_TICKS, age_of(easel));
    float heading = rp_to_radians(transform->rotation);
    float pitch = glm_lerp(rp_to_radians(transform->pitch), -0.5F, out);
    rp_pose3 pose = {rp_drawn_pose3(easel, player).at, rp_turn_of(heading, -0.5F, 0)};
    rp_ray back = {rp_position_3d(world, player),
                   rp_dir_opposite(rp_pose3_space(pose).axes.forward), RP_FIXED((int)PULL_BACK)};
    portals_impact impact;
    float room = portals_cast(world, back, PORTALS_AIRY, &impact)
                     ? rp_to_float(impact.hit.distance) * 0.9F
                     : PULL_BACK;
    pose.at = rp_pose3_out(pose, (vec3s){{-room * out, 0, 0}});
    pose.turn = rp_turn_of(heading - (rp_in_scene(world, "over") ? ASIDE * out : 0), pitch, 0);
    return pose;
}

rp_pose3 portals_ending_camera(const rp_easel *easel) {
    if (!is_certified(easel->world)) {
        return watch_mishap(easel);
    }
    float sway = sinf(age_of(easel) / 110) * 0.1F;
    rp_pose3 pose = {stage_of(easel->world), rp_turn_of(ASIDE + sway, 0, 0)};
    pose.at = rp_pose3_out(pose, (vec3s){{-PARADE_BACK, 0, 10}});
    pose.turn = rp_turn_of(sway, 0.04F, 0);
    return pose;
}

// The ushers, off duty at last, dance round the lift.
static void draw_parade(const rp_easel *easel) {
    float age = age_of(easel);
    vec3s stage = stage_of(easel->world);
    stage.z -= 260 * (1 - glm_smoothstep(-60, 70, age));
    rp_draw_instance(easel,
                     (rp_instance){"lift", .pose.at = glms_vec3_add(stage, (vec3s){{0, 0, 20}})});
    rp_pose3 body = {
        glms_vec3_add(stage, (vec3s){{0, 0, 24 + 7 * sinf(age / 12)}}),
        rp_turn_of(GLM_PIf + ASIDE + 0.5F * sinf(age / 24), 0, 0.15F * sinf(age / 12))};
    rp_draw_instance(easel, (rp_instance){"inspector", NULL, body, glms_vec3_broadcast(1.4F)});
    for (int i = 0; i < USHERS; i++) {
        float turn = age / 60 + (float)i * 2 * GLM_PIf / USHERS;
        vec3s offset = {
            {70 * cosf(turn), 70 * sinf(turn), -44 + 12 * fabsf(sinf(age / 9 + (float)i))}};
        rp_instance usher = {
            "turret_head",
            NULL,
            {glms_vec3_add(stage, offset), rp_turn_of(turn, 0, 0.2F * sinf(age / 9))},
            glms_vec3_broadcast(0.55F)};
        rp_draw_instance(easel, usher);
        usher.mesh = "turret_stand";
        rp_draw_instance(easel, usher);
    }
    rp_add_lamp(easel, glms_vec3_add(stage, (vec3s){{-140, -90, 60}}), 420, rp_faded(CREAM, 0.6F));
}

static void draw_fallen(const rp_easel *easel) {
    rp_actor player = rp_find(easel->world, "player");
    float age = age_of(easel);
    float fall = glm_smoothstep(10, PULL_TICKS, age);
    rp_pose3 body = {
        rp_drawn_pose3(easel, player).at,
        rp_turn_of(rp_to_radians(RP_GET(easel->world, rp_transform, player)->rotation) + 2 * fall,
                   1.3F * fall, 0)};
    body.at.z -= 40 * fall;
    // Until then the camera is inside it.
    if (fall > 0) {
        rp_draw_instance(easel, (rp_instance){"inspector", .pose = body});
    }
    for (int i = 0; i < 4; i++) {
        float turn = age / 12 + (float)i * GLM_PI_2f;
        rp_draw_billboard(easel, "glow",
                          glms_vec3_add(body.at, (vec3s){{32 * cosf(turn), 32 * sinf(turn), 40}}),
                          (rp_stamp){.scale = 0.4F, .tint = rp_faded(AMBER, fall)});
    }
}

void portals_draw_ending(const rp_easel *easel) {
    if (is_certified(easel->world)) {
        draw_parade(easel);
    } else {
        draw_fallen(easel);
    }
}
