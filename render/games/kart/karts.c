// A kart's moving parts, its driver, and what it throws up.
#include "artist.h"

enum { JOLT_TICKS = 28 };

static rp_pose3 joint(rp_pose3 parent, vec3s at, float rotation, float pitch, float roll) {
    return (rp_pose3){rp_pose3_out(parent, at),
                      glms_quat_mul(parent.turn, rp_turn_of(rotation, pitch, roll))};
}

static void draw_wheels(const rp_easel *easel, const kart_kart *kart, rp_pose3 pose) {
    // Slower than life, so that the spokes do not seem to run backward.
    float turned = -rp_to_float(kart->wheels) / 14;
    for (int i = 0; i < 4; i++) {
        bool front = i < 2;
        float size = front ? 0.85F : 1.1F;
        vec3s hub = {{front ? 14 : -13, i % 2 ? 15.5F : -15.5F, 7 * size + 0.5F}};
        float steered = front ? rp_to_float(kart->spin) * 0.22F : 0;
        rp_draw_instance(easel, (rp_instance){"wheel", .pose = joint(pose, hub, steered, turned, 0),
                                              .stretch = {{size, size, size}}});
    }
}

// A driver leans into a turn, wobbles after a jolt, cheers in the air or in a good place, and
// droops in a bad one.
static void draw_driver(const rp_easel *easel, rp_actor actor, rp_pose3 pose) {
    const rp_world *world = easel->world;
    const kart_kart *kart = RP_GET(world, kart_kart, actor);
    const kart_racer *racer = RP_FIND(world, kart_racer, actor);
    float time = kart_time(easel) + (float)rp_actor_index(actor) * 17;
    float spin = rp_to_float(kart->spin);
    float pace = rp_to_float(kart->revs) / 400;
    float since = (float)(rp_now(world) - kart->jolted_at) + easel->blend;
    float wobble = kart->jolted_at > 0 ? fmaxf(1 - since / JOLT_TICKS, 0) * sinf(since * 0.6F) : 0;
    bool done = racer != NULL && racer->finished > 0;
    bool glad = done && racer->place <= kart_track_of(world)->race.qualify;
    float cheer = glad ? 1 : fminf((float)kart->airborne / 12, 1);
    float droop = done && !glad ? 0.5F : 0;
    float tall = 1 - 0.2F * wobble + (glad ? 0.09F : 0.025F) * sinf(time * 0.22F);

    rp_pose3 body = joint(pose, (vec3s){{-3, 0, 11}}, spin * 0.2F, pace * 0.1F - droop,
                          wobble * 0.25F - spin * 0.12F);
    rp_draw_instance(easel, (rp_instance){rp_text(world, kart->driver), .pose = body,
                                          .stretch = {{2 - tall, 2 - tall, tall}}});
    if (kart->crest != 0) {
        float flutter = sinf(time * 0.55F) * 0.1F * pace + sinf(time * 0.09F) * 0.08F;
        rp_pose3 crest = joint(body, (vec3s){{0, 0, 21.5F * tall}}, 0,
                               pace * 0.35F + flutter - droop, spin * 0.2F + wobble * 0.5F);
        rp_draw_instance(easel, (rp_instance){rp_text(world, kart->crest), .pose = crest});
    }
    for (int i = 0; i < 2; i++) {
        float side = i == 0 ? -1 : 1;
        float raised = cheer * (0.75F + 0.25F * sinf(time * 0.3F)) - side * spin * 0.1F;
        rp_pose3 arm = joint(pose, (vec3s){{-2, (8.5F + cheer) * side, 17 + 4 * cheer}},
                             side * (cheer * 1.8F - 0.35F), raised, 0);
        rp_draw_instance(easel, (rp_instance){"arm", .pose = arm});
    }
}

void kart_draw_karts(const rp_easel *easel) {
    RP_EACH_PRESENT (actor, easel->world, kart_kart) {
        const kart_kart *kart = RP_GET(easel->world, kart_kart, actor);
        rp_pose3 pose = rp_drawn_pose3(easel, actor);
        rp_draw_instance(easel, (rp_instance){"frame", .pose = pose});
        draw_wheels(easel, kart, pose);
        draw_driver(easel, actor, pose);
        for (int side = -1; kart->boost > 0 && side <= 1; side += 2) {
            float size = 0.7F + 0.12F * (float)(rp_now(easel->world) % 3);
            rp_draw_billboard(easel, "glow",
                              rp_pose3_out(pose, (vec3s){{-28, (float)side * 4.2F, 12}}),
                              (rp_stamp){.scale = size, .tint = 0xFFD070FFU});
        }
    }
}

void kart_throw_dust(rp_view *view, const rp_world *world) {
    float side = rp_now(world) % 2 ? 1 : -1;
    rp_name dust = kart_track_of(world)->race.dust;
    RP_EACH (actor, world, kart_kart) {
        const kart_kart *kart = RP_GET(world, kart_kart, actor);
        const rp_transform *transform = RP_GET(world, rp_transform, actor);
        rp_pose3 pose = rp_pose3_of(transform);
        vec3s tyre = rp_pose3_out(pose, (vec3s){{-20, 16 * side, 4}});
        float heading = rp_to_radians(transform->rotation);
        if (kart->boost > 0) {
            rp_view_effect_3d(view, "flame", rp_pose3_out(pose, (vec3s){{-27, 4.2F * side, 12}}),
                              heading);
        }
        if (kart->rough && kart->revs > RP_FIXED(40)) {
            rp_view_effect_3d(view, dust != 0 ? rp_text(world, dust) : "skid", tyre,
                              heading + GLM_PIf);
        } else if (kart->airborne == 0 && kart->revs > RP_FIXED(200) &&
                   rp_abs(kart->spin) > RP_RATIO(13, 10)) {
            rp_view_effect_3d(view, "skid", tyre, heading + GLM_PIf);
        }
    }
}
