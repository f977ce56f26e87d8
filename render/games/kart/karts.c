// A kart's moving parts, its driver, and what it throws up.
#include <stdio.h>

#include "artist.h"

enum { JOLT_TICKS = 28 };

// Pixels that a kart must be high to get all of its parts, and then its driver's crest.
#define DETAILED 36.0F
#define CRESTED 16.0F
#define KART_HEIGHT 40.0F

#define GHOSTLY 0xC0E8FF70U

const rp_color kart_stage_colors[KART_DRIFT_STAGES] = {0x60C8FFFFU, 0xFFA030FFU, 0xFF60E0FFU};

static void draw_wheels(const rp_easel *easel, const kart_kart *kart, rp_pose3 pose) {
    // Slower than life, so that the spokes do not seem to run backward.
    float turned = -rp_to_float(kart->wheels) / 14;
    for (int i = 0; i < 4; i++) {
        bool front = i < 2;
        float size = front ? 0.85F : 1.1F;
        vec3s hub = {{front ? 14 : -13, i % 2 ? 15.5F : -15.5F, 7 * size + 0.5F}};
        float steered = front ? rp_to_float(kart->spin) * 0.22F : 0;
        rp_draw_instance(easel,
                         (rp_instance){"wheel", .pose = kart_joint(pose, hub, steered, turned, 0),
                                       .stretch = {{size, size, size}}});
    }
}

// A driver leans into a turn, wobbles after a jolt, cheers in the air or in a good place, and
// droops in a bad one.
static void draw_driver(const rp_easel *easel, rp_actor actor, rp_pose3 pose, int mood) {
    const rp_world *world = easel->world;
    const kart_kart *kart = RP_GET(world, kart_kart, actor);
    float time = kart_time(easel) + (float)rp_actor_index(actor) * 17;
    float moving = rp_in_scene(world, "podium") ? 0 : 1;
    float spin = rp_to_float(kart->spin) * moving;
    float pace = rp_to_float(kart->revs) / 400 * moving;
    float since = (float)(rp_now(world) - kart->jolted_at) + easel->blend;
    float wobble = kart->jolted_at > 0 ? fmaxf(1 - since / JOLT_TICKS, 0) * sinf(since * 0.6F) : 0;
    bool glad = mood > 0;
    float cheer = glad ? 1 : fminf((float)(kart->airborne + kart->spinning) / 12, 1) * moving;
    float droop = mood < 0 ? 0.5F : 0;
    float tall = 1 - 0.2F * wobble + (glad ? 0.09F : 0.025F) * sinf(time * 0.22F);

    rp_pose3 body = kart_joint(pose, (vec3s){{-3, 0, 11}}, spin * 0.2F, pace * 0.1F - droop,
                               wobble * 0.25F - spin * 0.12F);
    rp_draw_instance(easel, (rp_instance){rp_text(world, kart->driver), .pose = body,
                                          .stretch = {{2 - tall, 2 - tall, tall}}});
    if (kart->crest != 0) {
        float flutter = sinf(time * 0.55F) * 0.1F * pace + sinf(time * 0.09F) * 0.08F;
        rp_pose3 crest = kart_joint(body, (vec3s){{0, 0, 21.5F * tall}}, 0,
                                    pace * 0.35F + flutter - droop, spin * 0.2F + wobble * 0.5F);
        rp_draw_instance(easel, (rp_instance){rp_text(world, kart->crest), .pose = crest});
    }
    for (int i = 0; i < 2; i++) {
        float side = i == 0 ? -1 : 1;
        float raised = cheer * (0.75F + 0.25F * sinf(time * 0.3F)) - side * spin * 0.1F;
        rp_pose3 arm = kart_joint(pose, (vec3s){{-2, (8.5F + cheer) * side, 17 + 4 * cheer}},
                                  side * (cheer * 1.8F - 0.35F), raised, 0);
        rp_draw_instance(easel, (rp_instance){"arm", .pose = arm});
    }
}

// A driver's mesh NAME may have a NAME_far of fewer triangles.
static void draw_simply(const rp_easel *easel, rp_actor actor, rp_pose3 pose, rp_instance like) {
    const kart_kart *kart = RP_GET(easel->world, kart_kart, actor);
    char far[80];
    (void)snprintf(far, sizeof far, "%s_far", rp_text(easel->world, kart->driver));
    bool has_far =
        rp_content_find(rp_world_content(easel->world), RP_ASSET_MESH, rp_name_of(far)) >= 0;
    like.mesh = has_far ? far : rp_text(easel->world, kart->driver);
    like.pose = kart_joint(pose, (vec3s){{-3, 0, 11}}, 0, 0, 0);
    rp_draw_instance(easel, like);
    if (kart->crest != 0 && rp_pixels_high(easel, pose.at, KART_HEIGHT) > CRESTED) {
        like.mesh = rp_text(easel->world, kart->crest);
        like.pose = kart_joint(like.pose, (vec3s){{0, 0, 21.5F}}, 0, 0.3F, 0);
        rp_draw_instance(easel, like);
    }
    like.mesh = "frame_far";
    like.pose = pose;
    rp_draw_instance(easel, like);
}

// Only a hidden shell is left to the artist, who can then swing it round with the rest.
static bool is_posed_here(const rp_world *world, rp_actor actor) {
    return (RP_GET(world, rp_model, actor)->flags & RP_MODEL_HIDDEN) != 0;
}

void kart_draw_kart(const rp_easel *easel, rp_actor actor, rp_pose3 pose, int mood) {
    const kart_kart *kart = RP_GET(easel->world, kart_kart, actor);
    const rp_model *model = RP_GET(easel->world, rp_model, actor);
    bool own = actor == rp_player_actor(easel->world, easel->player);
    bool detailed =
        !is_posed_here(easel->world, actor) || own ||
        rp_pixels_high(easel, pose.at, KART_HEIGHT) > DETAILED * (kart_is_coarse(easel) ? 1.8F : 1);
    bool stock = model->mesh == rp_name_of("shell");
    rp_instance shell = {stock && !detailed ? "shell_far" : rp_text(easel->world, model->mesh),
                         model->texture != 0 ? rp_text(easel->world, model->texture) : NULL,
                         pose,
                         rp_to_vec3(model->stretch),
                         kart->ghost ? GHOSTLY : model->tint,
                         kart->ghost ? RP_MODEL_BLENDED | RP_MODEL_FLASHING : 0};
    if (is_posed_here(easel->world, actor)) {
        rp_draw_instance(easel, shell);
    }
    if (kart->ghost || !detailed) {
        draw_simply(easel, actor, pose,
                    (rp_instance){.tint = kart->ghost ? GHOSTLY : 0, .flags = shell.flags});
        return;
    }
    kart_draw_mesh(easel, "frame", pose, 1);
    draw_wheels(easel, kart, pose);
    draw_driver(easel, actor, pose, mood);
}

// A kart hops into a drift and points into its bend, and twirls once when it is hit.
static rp_pose3 swung(const rp_world *world, rp_actor actor, rp_pose3 pose, float blend) {
    const kart_kart *kart = RP_GET(world, kart_kart, actor);
    float slide = rp_to_float(kart->slide);
    float whole = (float)rp_max(RP_TUNING(world, kart_tuning)->spin_ticks, 1);
    float left = fmaxf((float)kart->spinning - blend, 0) / whole;
    float hop = kart->drift != 0 ? 7 * sinf(fminf(fabsf(slide) / 0.85F, 1) * GLM_PIf) : 0;
    return is_posed_here(world, actor)
               ? kart_joint(pose, (vec3s){{0, 0, hop + 14 * left * (1 - left)}},
                            0.5F * slide + 2 * GLM_PIf * left * left, 0, 0.09F * slide)
               : pose;
}

static void draw_flier(const rp_easel *easel, const char *mesh, rp_pose3 pose, float span,
                       rp_color wings) {
    float flap = 0.7F * sinf(kart_time(easel) * 0.4F / span / span);
    kart_draw_mesh(easel, mesh, pose, 1);
    for (int side = 0; side < 2; side++) {
        rp_pose3 wing = kart_joint(pose, (vec3s){{0, 0, 6}}, 0, 0, side ? GLM_PIf - flap : flap);
        rp_draw_instance(easel, (rp_instance){"wing", .pose = wing, .stretch = {{span, span, span}},
                                              .tint = wings});
    }
}

static void draw_trimmings(const rp_easel *easel, const kart_kart *kart, rp_pose3 pose) {
    int stage = kart_drift_stage(RP_TUNING(easel->world, kart_tuning), kart);
    float flicker = 0.12F * (float)(rp_now(easel->world) % 3);
    for (int side = -1; side <= 1; side += 2) {
        if (kart->boost > 0) {
            rp_draw_billboard(easel, "glow",
                              rp_pose3_out(pose, (vec3s){{-28, (float)side * 4.2F, 12}}),
                              (rp_stamp){.scale = 0.7F + flicker, .tint = 0xFFD070FFU});
        }
        if (stage > 0) {
            rp_draw_billboard(easel, "glow",
                              rp_pose3_out(pose, (vec3s){{-22, (float)side * 16, 6}}),
                              (rp_stamp){.scale = 0.5F + 0.2F * (float)stage + flicker,
                                         .tint = kart_stage_colors[stage - 1]});
        }
    }
    // It blinks as it runs out.
    if (kart->cloche > 90 || kart->cloche % 12 > 5) {
        rp_draw_instance(easel, (rp_instance){"cloche", .pose = pose, .tint = 0x90E0FF50U,
                                              .flags = RP_MODEL_BLENDED});
    }
    if (kart->carried > 0) {
        draw_flier(easel, "crow", kart_joint(pose, (vec3s){{0, 0, 62}}, 0, 0.3F, 0), 1.2F,
                   0x383850FFU);
    }
}

// It stands in for a shadow.
static void draw_blot(const rp_easel *easel, rp_pose3 pose) {
    if (kart_is_coarse(easel)) {
        pose.at =
            kart_on_ground(kart_track_of(easel->world), (vec2s){{pose.at.x, pose.at.y}}, 2.5F);
        rp_draw_instance(easel, (rp_instance){"blot", .pose = pose, .tint = 0x10102860U,
                                              .flags = RP_MODEL_BLENDED | RP_MODEL_UNLIT});
    }
}

static void draw_shots(const rp_easel *easel) {
    RP_EACH (actor, easel->world, kart_shot) {
        const kart_shot *shot = RP_GET(easel->world, kart_shot, actor);
        rp_pose3 pose = rp_drawn_pose3(easel, actor);
        float age = (float)shot->age + easel->blend;
        if (shot->item == kart_item_wasp) {
            vec3s circling = {{14 * cosf(age * 0.2F), 14 * sinf(age * 0.2F), 0}};
            draw_flier(easel, "wasp",
                       kart_joint(pose, circling, age * 0.2F * (float)(shot->hovered > 0), 0, 0),
                       0.5F, 0xD0F0FFFFU);
        } else if (shot->item == kart_item_conker) {
            kart_draw_mesh(easel, "conker",
                           kart_joint(pose, (vec3s){{0, 0, 15}}, 0, age * -0.5F, 0), 1);
        } else {
            kart_draw_mesh(easel, "honey", kart_joint(pose, (vec3s){{0, 0, 1}}, 0, 0, 0),
                           fminf(0.3F + age / 12, 1));
        }
    }
}

void kart_draw_karts(const rp_easel *easel) {
    // Nearer to the camera than this, another kart would only hide the road.
    enum { IN_THE_WAY = 104 };
    const rp_world *world = easel->world;
    RP_EACH_PRESENT (actor, world, kart_kart) {
        const kart_racer *racer = RP_FIND(world, kart_racer, actor);
        rp_pose3 pose = swung(world, actor, rp_drawn_pose3(easel, actor), easel->blend);
        int mood = 0;
        if (racer != NULL && racer->finished > 0) {
            mood = racer->place <= kart_qualifying_place(world) ? 1 : -1;
        }
        if (!is_posed_here(world, actor) || actor == rp_player_actor(world, easel->player) ||
            glms_vec3_distance(pose.at, rp_easel_lens(easel)->pose.at) > IN_THE_WAY) {
            kart_draw_kart(easel, actor, pose, mood);
            draw_blot(easel, rp_drawn_pose3(easel, actor));
            draw_trimmings(easel, RP_GET(world, kart_kart, actor), pose);
        }
    }
    draw_shots(easel);
}

// The effect that its tyres throw up, or NULL.
static const char *wake_of(const rp_world *world, const kart_kart *kart) {
    rp_name dust = kart_track_of(world)->race.dust;
    int stage = kart_drift_stage(RP_TUNING(world, kart_tuning), kart);
    if (kart->airborne > 0 || kart->revs <= RP_FIXED(40)) {
        return NULL;
    }
    if (kart->surface == kart_surface_water || kart->surface == kart_surface_mud) {
        return kart->surface == kart_surface_mud ? "splatter" : "spray";
    }
    if (kart->rough) {
        return dust != 0 ? rp_text(world, dust) : "skid";
    }
    if (stage > 0) {
        static const char *const sparks[KART_DRIFT_STAGES] = {"charge_1", "charge_2", "charge_3"};
        return sparks[stage - 1];
    }
    bool skids = kart->revs > RP_FIXED(200) && rp_abs(kart->spin) > RP_RATIO(13, 10);
    return skids || kart->drift != 0 ? "skid" : NULL;
}

void kart_throw_dust(rp_view *view, const rp_world *world) {
    float side = rp_now(world) % 2 ? 1 : -1;
    RP_EACH (actor, world, kart_kart) {
        const kart_kart *kart = RP_GET(world, kart_kart, actor);
        const rp_transform *transform = RP_GET(world, rp_transform, actor);
        rp_pose3 pose = swung(world, actor, rp_pose3_of(transform), 0);
        float heading = rp_to_radians(transform->rotation);
        const char *wake = wake_of(world, kart);
        if (kart->boost > 0) {
            rp_view_effect_3d(view, "flame", rp_pose3_out(pose, (vec3s){{-27, 4.2F * side, 12}}),
                              heading);
        }
        // Every viewport draws every particle, so with several there are fewer.
        bool due = rp_now(world) % 3 == 0 || rp_players(world) == 1;
        if (wake != NULL && due && !kart->ghost) {
            rp_view_effect_3d(view, wake, rp_pose3_out(pose, (vec3s){{-20, 16 * side, 4}}),
                              heading + GLM_PIf);
        }
    }
}
