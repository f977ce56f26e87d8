// The moving parts of tanks and towers.
#include "artist.h"

enum { TRACK_PHASES = 3, RECOIL_TICKS = 22, MUZZLE_TICKS = 5 };
#define LINK RP_FIXED(5)
#define TRACK_OFFSET 16.0F
#define RECOIL 9.0F
#define LEAST_TRACK_PIXELS 5.0F

// The picture is otherwise a part of a tick behind the turret, and the turret behind the hand.
float tanks_aim_ahead(const rp_easel *easel) {
    if (easel->lead == NULL || !tanks_is_fighting(easel->world) ||
        tanks_follows_hull(easel->world, tanks_viewer(easel))) {
        return 0;
    }
    const tanks_gun *gun = RP_GET(easel->world, tanks_gun, tanks_viewer(easel));
    return rp_to_radians(gun->swing) * (1 - easel->blend) -
           glm_rad(easel->lead[TANKS_AIM] / TANKS_AIM_A_DEGREE);
}

rp_instance tanks_part_of(const rp_easel *easel, rp_actor actor) {
    const rp_model *model = RP_FIND(easel->world, rp_model, actor);
    float scale = rp_to_float(RP_GET(easel->world, rp_transform, actor)->scale);
    rp_instance part = {.pose = rp_drawn_pose3(easel, actor), .stretch = {{scale, scale, scale}}};
    if (model != NULL) {
        part.tint = model->tint;
        part.flags = model->flags;
    }
    return part;
}

static void draw_tracks(const rp_easel *easel, rp_actor actor) {
    static const char *const phases[TRACK_PHASES] = {"track_2", "track_1", "track_0"};
    const tanks_hull *hull = RP_GET(easel->world, tanks_hull, actor);
    for (int side = 0; side < 2; side++) {
        rp_instance track = tanks_part_of(easel, actor);
        float aside = (side == 0 ? TRACK_OFFSET : -TRACK_OFFSET) * track.stretch.y;
        track.flags |= RP_MODEL_SHADOWLESS; // the fenders cover them
        track.mesh = phases[rp_wrap(hull->tracks[side] / LINK, TRACK_PHASES)];
        track.pose.at = rp_pose3_out(track.pose, (vec3s){{0, aside, 0}});
        rp_draw_instance(easel, track);
    }
}

static float elevation_of(const rp_world *world, rp_actor actor) {
    if (RP_GET(world, tanks_gun, actor)->range == 0) {
        return 0.1F;
    }
    vec3s way = rp_to_vec3(tanks_plan_shot(world, actor, tanks_gun_mark(world, actor)).velocity);
    return atan2f(way.z, hypotf(way.x, way.y));
}

// The turret leans with the hull, but the barrel holds its aim.
static void draw_gun(const rp_easel *easel, rp_actor actor) {
    const rp_world *world = easel->world;
    const tanks_gun *gun = RP_GET(world, tanks_gun, actor);
    float heading = rp_to_radians(gun->heading + gun->deflection) -
                    rp_to_radians(gun->swing) * (1 - easel->blend) +
                    (actor == tanks_viewer(easel) ? tanks_aim_ahead(easel) : 0);
    int32_t age = gun->fired_at > 0 ? rp_now(world) - gun->fired_at : RECOIL_TICKS;
    float kick = powf(fmaxf(1 - (float)age / RECOIL_TICKS, 0), 2);
    rp_instance part = tanks_part_of(easel, actor);
    vec3s nose = glms_quat_rotatev(part.pose.turn, GLMS_XUP);
    float traverse = heading - atan2f(nose.y, nose.x);
    part.pose.at = rp_pose3_out(part.pose, (vec3s){{0, 0, rp_to_float(gun->height)}});
    part.pose.turn = glms_quat_mul(part.pose.turn, rp_turn_of(traverse, kick * 0.1F, 0));
    part.mesh = rp_text(world, gun->turret);
    rp_draw_instance(easel, part);

    part.pose.turn = rp_turn_of(heading, elevation_of(world, actor), 0);
    part.pose.at = rp_pose3_out(part.pose, (vec3s){{-kick * RECOIL * part.stretch.x, 0, 0}});
    part.mesh = rp_text(world, gun->barrel);
    rp_draw_instance(easel, part);
    if (age < MUZZLE_TICKS) {
        vec3s muzzle = rp_pose3_out(part.pose, (vec3s){{rp_to_float(gun->length), 0, 0}});
        rp_add_lamp(easel, muzzle, 170, rp_faded(0xFFC070FFU, kick));
    }
}

void tanks_draw_machines(const rp_easel *easel) {
    RP_EACH_PRESENT (actor, easel->world, tanks_hull) {
        if (rp_pixels_high(easel, rp_drawn_pose3(easel, actor).at, TRACK_OFFSET) >=
            LEAST_TRACK_PIXELS) {
            draw_tracks(easel, actor);
        }
    }
    RP_EACH_PRESENT (actor, easel->world, tanks_gun) {
        draw_gun(easel, actor);
    }
}
