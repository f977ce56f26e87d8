// The view: looking, passing through a portal, and seeing through one.
#include "artist.h"

#include <math.h>

enum { OPENING_TICKS = 9, RECOIL_TICKS = 12 };

rp_pose3 portals_carried(const portals_pair *pair, int entry, rp_pose3 pose) {
    rp_space before = rp_pose3_space(pose);
    rp_space after = portals_carry(pair, entry, &before);
    return rp_space_pose3(&after);
}

static bool has_just_crossed(const rp_world *world, rp_actor actor) {
    const portals_mover *mover = RP_GET(world, portals_mover, actor);
    return mover->crossings > 0 && mover->crossed_at == rp_now(world);
}

// What has just come through is drawn as coming from behind its exit.
static void decorate(rp_view *view, const rp_world *world) {
    portals_pair pair = portals_pair_of(world);
    portals_decorate_ending(view, world);
    RP_EACH (actor, world, portals_mover) {
        if (has_just_crossed(world, actor)) {
            rp_pose3 *earlier = rp_earlier_pose3(view, actor);
            *earlier =
                portals_carried(&pair, 1 - RP_GET(world, portals_mover, actor)->left_by, *earlier);
        }
    }
    // A parcel that is carried through, or sent back, is not seen to cross the room.
    RP_EACH (actor, world, portals_parcel) {
        rp_pose3 now = rp_pose3_of(RP_GET(world, rp_transform, actor));
        rp_pose3 *earlier = rp_earlier_pose3(view, actor);
        *earlier = glms_vec3_distance(earlier->at, now.at) > 60 ? now : *earlier;
    }
}

static void aim(const rp_easel *easel, rp_lens *lens) {
    const rp_world *world = easel->world;
    rp_actor player = rp_find(world, "player");
    const rp_transform *transform = RP_GET(world, rp_transform, player);
    const portals_mover *mover = RP_GET(world, portals_mover, player);
    bool crossed = has_just_crossed(world, player);
    if (!rp_in_scene(world, "inspection")) {
        lens->pose = portals_ending_camera(easel);
        return;
    }
    if (easel->lead != NULL) {
        float look = glm_rad(1.0F / PORTALS_LOOKS_A_DEGREE);
        float pitch = rp_to_radians(transform->pitch) - easel->lead[PORTALS_LOOK_Y] * look;
        float unrighted = crossed ? 1 : 1 + (1 - easel->blend) / (PORTALS_RIGHTING_TICKS - 1);
        lens->pose.turn = rp_turn_of(
            rp_to_radians(transform->rotation) - easel->lead[PORTALS_LOOK_X] * look,
            glm_clamp(pitch, -GLM_PI_2f, GLM_PI_2f), rp_to_radians(transform->roll) * unrighted);
    }
    if (crossed) {
        // Between ticks the eye may not have reached the portal yet. It is never quite on the
        // plane.
        portals_pair pair = portals_pair_of(world);
        rp_pose3 exit = rp_space_pose3(&pair.spaces[mover->left_by]);
        vec3s outward = rp_dir_to_vec3(pair.spaces[mover->left_by].axes.forward);
        float ahead = glms_vec3_dot(outward, glms_vec3_sub(lens->pose.at, exit.at));
        lens->pose.at = glms_vec3_muladds(outward, copysignf(fmaxf(0.06F - fabsf(ahead), 0), ahead),
                                          lens->pose.at);
        lens->pose = ahead < 0 ? portals_carried(&pair, mover->left_by, lens->pose) : lens->pose;
    }
}

static rp_lens look_through(const rp_world *world, int entry, const rp_lens *lens) {
    portals_pair pair = portals_pair_of(world);
    vec3s outward = rp_dir_to_vec3(pair.spaces[1 - entry].axes.forward);
    float level = glms_vec3_dot(outward, rp_to_vec3(pair.spaces[1 - entry].origin));
    return (rp_lens){portals_carried(&pair, entry, lens->pose), lens->field, lens->nearest,
                     glms_vec4(outward, -level - 0.02F)};
}

static void draw_portal(const rp_easel *easel, const portals_pair *pair, int which) {
    const portals_portal *portal = RP_GET(easel->world, portals_portal, pair->actors[which]);
    rp_color color = which == 0 ? BLUE : ORANGE;
    rp_pose3 pose = rp_space_pose3(&pair->spaces[which]);
    float age = (float)(rp_now(easel->world) - portal->opened_at) + easel->blend;
    float left = portal->opened_at > 0 ? fmaxf(1 - age / OPENING_TICKS, 0) : 0;
    rp_point half = rp_to_point(pair->half);
    vec3s size = {{1, half.x * (1 - left * left), half.y * (1 - left * left)}};
    rp_pose3 raised = {rp_pose3_out(pose, (vec3s){{0.6F, 0, 0}}), pose.turn};
    if (pair->linked) {
        rp_draw_window(easel, (rp_window_pane){"opening", pose, size, color, which, look_through});
    } else {
        rp_draw_instance(easel, (rp_instance){"opening", "swirl", raised, size, color,
                                              RP_MODEL_UNLIT | RP_MODEL_SHADOWLESS});
    }
    rp_draw_instance(easel, (rp_instance){which == 0 ? "rim_round" : "rim_toothed", NULL, raised,
                                          size, color, RP_MODEL_SHADOWLESS});
    rp_draw_instance(easel,
                     (rp_instance){"aura", NULL, raised, size,
                                   rp_faded(color, 0.8F + 0.2F * sinf(portals_clock(easel) / 9)),
                                   RP_MODEL_BLENDED | RP_MODEL_UNLIT});
    for (int i = 0; i < 6; i++) {
        float turn = portals_clock(easel) / 40 + (float)i * GLM_PIf / 3;
        float out = 1.03F / powf(powf(fabsf(cosf(turn)), 3) + powf(fabsf(sinf(turn)), 3), 1 / 3.0F);
        vec3s mote = {{5, cosf(turn) * out * size.y, sinf(turn) * out * size.z}};
        rp_draw_billboard(easel, "glow", rp_pose3_out(pose, mote),
                          (rp_stamp){.scale = 0.3F, .tint = color | 0x60606000U});
    }
    rp_add_lamp(easel, rp_pose3_out(pose, (vec3s){{40, 0, 0}}), 230, rp_faded(color, 0.25F));
}

// The gun is drawn small and near, within the player's sphere, so that it is never in a wall.
static void draw_player(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_actor actor = rp_find(world, "player");
    const portals_player *player = RP_GET(world, portals_player, actor);
    rp_pose3 eye = rp_easel_lens(easel)->pose;
    vec3s ahead = glms_quat_rotatev(eye.turn, (vec3s){{1, 0, 0}});
    rp_draw_instance(easel,
                     (rp_instance){"inspector",
                                   .pose = {eye.at, rp_turn_of(atan2f(ahead.y, ahead.x), 0, 0)},
                                   .flags = RP_SEEN_IN_WINDOWS_ONLY});
    if (!RP_STATE(world, portals_state)->gun) {
        return;
    }
    float since = (float)(rp_now(world) - player->fired_at) + easel->blend;
    float recoil = player->fired_at > 0 ? fmaxf(1 - since / RECOIL_TICKS, 0) : 0;
    rp_pose3 gun = {rp_pose3_out(eye, (vec3s){{4.6F - recoil * recoil * 0.7F, -2.7F,
                                               -2 + sinf(portals_clock(easel) / 30) * 0.04F}}),
                    glms_quat_mul(eye.turn, rp_turn_of(0.07F, 0.05F + recoil * recoil * 0.16F, 0))};
    vec3s size = glms_vec3_broadcast(0.056F);
    rp_draw_instance(easel, (rp_instance){"gun", NULL, gun, size, .flags = RP_SEEN_DIRECTLY_ONLY});
    rp_draw_instance(easel,
                     (rp_instance){"gun_light", NULL, gun, size, player->fired == 0 ? BLUE : ORANGE,
                                   RP_SEEN_DIRECTLY_ONLY});
}

static void draw_3d(const rp_easel *easel) {
    portals_pair pair = portals_pair_of(easel->world);
    if (rp_in_scene(easel->world, "inspection")) {
        draw_player(easel);
    } else {
        portals_draw_ending(easel);
    }
    for (int which = 0; which < 2; which++) {
        if (RP_GET(easel->world, portals_portal, pair.actors[which])->open) {
            draw_portal(easel, &pair, which);
        }
    }
    portals_draw_apparatus(easel);
    portals_draw_machines(easel);
    portals_draw_building(easel);
}

const rp_artist portals_artist = {
    &portals_game,        decorate,           NULL,       portals_draw_hud,
    portals_draw_overlay, .hints_at = 0.125F, .aim = aim, .draw_3d = draw_3d};
