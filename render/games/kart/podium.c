// The end of a cup: the first three on their steps past the start line, and the rest beside them.
#include "artist.h"

enum { STEPS = 3, RISING_TICKS = 150 };

// It faces up the road, so that the gantry and the crowd are behind it.
static rp_pose3 stage_of(const rp_world *world) {
    const kart_track *track = kart_track_of(world);
    vec2s ends[2];
    kart_start_line(track, ends);
    rp_pose3 line = {kart_on_ground(track, glms_vec2_lerp(ends[0], ends[1], 0.5F), 0),
                     rp_turn_of(rp_to_radians(kart_gate_heading(track->gates)), 0, 0)};
    return kart_joint(line, (vec3s){{110, 0, 0}}, 0, 0, 0);
}

void kart_aim_at_podium(const rp_easel *easel, rp_lens *lens) {
    float age = (float)rp_scene_ticks(easel->world) + easel->blend;
    float far = 1 - glm_smoothstep(0, RISING_TICKS, age);
    rp_pose3 arm =
        kart_joint(stage_of(easel->world), GLMS_VEC3_ZERO, 0.25F * sinf(age / 110), 0, 0);
    lens->pose = kart_joint(arm, (vec3s){{250 + 200 * far, -60, 84 + 90 * far}}, GLM_PIf,
                            -0.03F - 0.2F * far, 0);
}

void kart_draw_podium(const rp_easel *easel) {
    static const rp_color metals[STEPS] = {0xFFD030FFU, 0xE0E8F8FFU, 0xD88040FFU};
    const rp_world *world = easel->world;
    rp_pose3 stage = stage_of(world);
    float age = (float)rp_scene_ticks(world) + easel->blend;
    RP_EACH (actor, world, kart_racer) {
        int32_t place = kart_cup_place(world, actor);
        int32_t out = place / 2;
        float aside = (float)(place % 2 ? out : -out);
        if (place > STEPS) {
            vec3s at = {{-70, aside * 56 - (place % 2 ? 0.0F : -12.0F), 0}};
            kart_draw_kart(easel, actor, kart_joint(stage, at, aside * -0.1F, 0, 0), -1);
            continue;
        }
        float height = (float)(58 - 15 * place) * glm_smoothstep(20, RISING_TICKS, age);
        rp_pose3 step = kart_joint(stage, (vec3s){{0, aside * 76, height + 2}}, 0, 0, 0);
        vec3s over = {{0, 0, 58 + 3 * sinf(age * 0.06F)}};
        kart_draw_mesh(easel, "step", step, 1);
        kart_draw_kart(easel, actor, step, 1);
        rp_draw_instance(easel,
                         (rp_instance){"trophy", .pose = kart_joint(step, over, age * 0.03F, 0, 0),
                                       .stretch = glms_vec3_fill(place == 1 ? 0.9F : 0.6F),
                                       .tint = metals[place - 1]});
    }
}

void kart_decorate_podium(rp_view *view, const rp_world *world) {
    enum { BURST_TICKS = 14 };
    if (rp_scene_ticks(world) > RISING_TICKS / 2 && rp_now(world) % BURST_TICKS == 0) {
        uint32_t luck = kart_scatter(rp_now(world));
        vec3s at = {{-60, (float)(luck % 400) - 200, 130 + (float)(luck / 512 % 90)}};
        rp_view_effect_3d(view, RP_LIST("rocket_gold", "rocket_pink", "rocket_blue")[luck / 64 % 3],
                          rp_pose3_out(stage_of(world), at), 0);
    }
}
