// Parachutes, a ward's sails, and the beams of shields and menders.
#include "artist.h"

enum { BEAM_JOINTS = 14 };
#define SAIL_TURNING 0.012F // radians a tick
#define BEAM_ARCH 40.0F
#define BEAM_CORE 0xFFE8FFFFU

static float drawn_tick(const rp_easel *easel) {
    return (float)rp_now(easel->world) + easel->blend;
}

static void draw_parachute(const rp_easel *easel, rp_actor actor) {
    const rp_world *world = easel->world;
    bool hostile = RP_HAS(world, tanks_crew, actor);
    bool heavy = hostile || RP_HAS(world, tanks_hull, actor);
    float size = heavy ? rp_to_float(RP_GET(world, rp_transform, actor)->scale) * 1.15F : 0.6F;
    float sway = drawn_tick(easel) / 22 + (float)rp_actor_index(actor);
    rp_pose3 pose = {rp_drawn_pose3(easel, actor).at,
                     rp_turn_of(0, 0.1F * sinf(sway), 0.1F * cosf(sway * 0.8F))};
    pose.at.z += 24;
    rp_draw_instance(easel, (rp_instance){.mesh = "canopy",
                                          .pose = pose,
                                          .stretch = {{size, size, size}},
                                          .tint = hostile ? 0xFF8070FFU : 0xD0FFE0FFU});
}

static void draw_sails(const rp_easel *easel, rp_actor actor) {
    const tanks_ward *ward = RP_GET(easel->world, tanks_ward, actor);
    if (ward->sails == 0 || RP_GET(easel->world, rp_health, actor)->points == 0) {
        return;
    }
    rp_instance sails = tanks_part_of(easel, actor);
    sails.mesh = rp_text(easel->world, ward->sails);
    sails.pose.at = rp_pose3_out(sails.pose, rp_to_vec3(ward->hub));
    sails.pose.turn =
        glms_quat_mul(sails.pose.turn, rp_turn_of(0, 0, drawn_tick(easel) * SAIL_TURNING));
    rp_draw_instance(easel, sails);
}

// It arches over the hills between, and a pulse runs along it.
static void draw_beam(const rp_easel *easel, vec3s from, vec3s to, rp_color color) {
    vec3s last = from;
    for (int i = 1; i <= BEAM_JOINTS; i++) {
        float share = (float)i / BEAM_JOINTS;
        vec3s next = glms_vec3_lerp(from, to, share);
        next.z += BEAM_ARCH * sinf(share * GLM_PIf);
        float pulse = 0.5F + 0.5F * sinf(share * 14 - drawn_tick(easel) / 6);
        rp_draw_beam(easel, "stripe", last, next, 12, rp_faded(color, 0.45F));
        rp_draw_beam(easel, "stripe", last, next, 2 + 4 * pulse, BEAM_CORE);
        last = next;
    }
    rp_draw_billboard(easel, "glow", from, (rp_stamp){.scale = 3, .tint = color});
}

static void draw_shield(const rp_easel *easel, rp_actor actor) {
    const rp_world *world = easel->world;
    float radius = rp_to_float(RP_GET(world, tanks_shield, actor)->radius);
    vec3s top = rp_drawn_pose3(easel, actor).at;
    rp_color tint = rp_faded(TANKS_VIOLET, 0.38F + 0.06F * sinf(drawn_tick(easel) / 9));
    rp_draw_instance(
        easel, (rp_instance){.mesh = "dome",
                             .pose = {top},
                             .stretch = {{radius, radius, radius}},
                             .tint = tint,
                             .flags = RP_MODEL_BLENDED | RP_MODEL_UNLIT | RP_MODEL_SHADOWLESS});
    top.z += radius;
    RP_EACH (pylon, world, tanks_pylon) {
        vec3s core = rp_drawn_pose3(easel, pylon).at;
        core.z += rp_to_float(RP_GET(world, tanks_pylon, pylon)->height);
        draw_beam(easel, core, top, TANKS_VIOLET);
    }
}

void tanks_draw_works(const rp_easel *easel) {
    const rp_world *world = easel->world;
    RP_EACH (actor, world, tanks_parachute) {
        draw_parachute(easel, actor);
    }
    RP_EACH (actor, world, tanks_ward) {
        draw_sails(easel, actor);
    }
    RP_EACH (actor, world, tanks_mender) {
        rp_actor patient = RP_GET(world, tanks_mender, actor)->patient;
        if (RP_HAS(world, tanks_crew, patient)) {
            draw_beam(easel, rp_pose3_out(rp_drawn_pose3(easel, actor), (vec3s){{0, 0, 66}}),
                      rp_pose3_out(rp_drawn_pose3(easel, patient), (vec3s){{0, 0, 30}}),
                      TANKS_GREEN);
        }
    }
    RP_EACH (actor, world, tanks_shield) {
        if (tanks_is_immune(world, actor)) {
            draw_shield(easel, actor);
        }
    }
}
