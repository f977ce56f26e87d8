// The moving parts and the lights of doors, turrets, launchers, pellets, cubes and catchers.
#include <math.h>

#include "artist.h"

#define DOOR_TICKS 40.0F
#define SLAM_TICKS 9.0F
#define DOT_SPACING 60.0F
#define TURRET_REACH 56.0F

// A lock that is undone turns from a red bar into a green ring.
static void draw_door(const rp_easel *easel, rp_actor actor) {
    const portals_door *door = RP_GET(easel->world, portals_door, actor);
    rp_pose3 pose = rp_drawn_pose3(easel, actor);
    float age = (float)(rp_now(easel->world) - door->opened_at) + easel->blend;
    float shut_for = (float)(rp_now(easel->world) - door->shut_at) + easel->blend;
    float ajar = door->shut_at > 0 ? 1 - glm_smoothstep(0, SLAM_TICKS, shut_for) : 0;
    float open = door->locks > 0 ? ajar : glm_smoothstep(0, DOOR_TICKS, age);
    for (int i = 0; i < 2; i++) {
        rp_pose3 leaf = {rp_pose3_out(pose, (vec3s){{0, (i == 0 ? 72.0F : -72.0F) * open, 0}}),
                         glms_quat_mul(pose.turn, rp_turn_of((float)i * GLM_PIf, 0, 0))};
        rp_draw_instance(easel, (rp_instance){"leaf", .pose = leaf});
    }
    int count = door->locks + door->undone;
    for (int i = 0; i < count; i++) {
        bool undone = i < door->undone;
        rp_pose3 lamp = {
            rp_pose3_out(pose, (vec3s){{-26, ((float)(count - 1) / 2 - (float)i) * 44, 128}}),
            pose.turn};
        rp_draw_instance(easel, (rp_instance){undone ? "lock_open" : "lock_shut", .pose = lamp});
        portals_draw_glow(easel, rp_pose3_out(lamp, (vec3s){{-12, 0, 0}}), 1.6F,
                          rp_faded(undone ? GREEN : RED, 0.6F));
    }
}

static void draw_beyond(const rp_easel *easel, rp_instance part) {
    portals_pair pair = portals_pair_of(easel->world);
    rp_point half = rp_to_point(pair.half);
    for (int entry = 0; entry < 2 && pair.linked; entry++) {
        const rp_space *space = &pair.spaces[entry];
        vec3s offset = glms_vec3_sub(part.pose.at, rp_to_vec3(space->origin));
        if (fabsf(glms_vec3_dot(offset, rp_dir_to_vec3(space->axes.forward))) < TURRET_REACH &&
            fabsf(glms_vec3_dot(offset, rp_dir_to_vec3(space->axes.left))) < half.x &&
            fabsf(glms_vec3_dot(offset, rp_dir_to_vec3(space->axes.up))) < half.y) {
            rp_instance copy = part;
            copy.pose = portals_carried(&pair, entry, part.pose);
            rp_draw_instance(easel, copy);
        }
    }
}

void portals_draw_part(const rp_easel *easel, rp_instance part) {
    rp_draw_instance(easel, part);
    draw_beyond(easel, part);
}

static void draw_turret(const rp_easel *easel, rp_actor actor) {
    const portals_turret *turret = RP_GET(easel->world, portals_turret, actor);
    rp_pose3 head = rp_drawn_pose3(easel, actor);
    bool firing = turret->state == portals_turret_state_firing;
    bool alert = firing || turret->state == portals_turret_state_priming;
    float spread = alert ? fminf((float)turret->ticks / 20 + (float)firing, 1) : 0;
    head.turn = glms_quat_mul(head.turn, rp_turn_of(rp_to_radians(turret->aim_rotation),
                                                    rp_to_radians(turret->aim_pitch), 0));
    portals_draw_part(
        easel, (rp_instance){"turret_head", .pose = head,
                             .tint = turret->state == portals_turret_state_dead ? 0x686060FFU : 0});
    portals_draw_part(
        easel, (rp_instance){
                   "turret_guns", NULL, head, {{0.6F + 0.4F * spread, 0.6F + 0.4F * spread, 1}}});
    if (turret->state >= portals_turret_state_falling) {
        draw_beyond(easel, (rp_instance){"turret_stand", .pose = rp_drawn_pose3(easel, actor)});
        return;
    }
    portals_beam beam = portals_turret_beam(easel->world, actor);
    // It would fill the picture if it came right up to the eye.
    bool at_player = beam.target == rp_find(easel->world, "player");
    for (int i = 0; i < beam.count; i++) {
        vec3s end = rp_to_vec3(beam.ends[i]);
        end.z -= at_player && i == beam.count - 1 ? 8.0F : 0;
        rp_draw_beam(easel, "laser", rp_to_vec3(beam.starts[i]), end, alert ? 8 : 6, RED);
        portals_draw_glow(easel, end, at_player ? 0.1F : 0.7F, RED);
    }
    portals_draw_glow(easel, rp_pose3_out(head, (vec3s){{23, 0, 0}}), alert ? 1.2F : 0.7F, RED);
    if (firing) {
        float side = turret->ticks / 3 % 2 == 0 ? 24 : -24;
        portals_draw_glow(easel, rp_pose3_out(head, (vec3s){{34, side, 0}}), 2, AMBER);
        rp_add_lamp(easel, rp_pose3_out(head, (vec3s){{50, side, 0}}), 260, rp_faded(AMBER, 0.45F));
    }
}

// Dots run along the way that its pellets will go.
static void draw_launcher(const rp_easel *easel, rp_actor actor) {
    const portals_launcher *launcher = RP_GET(easel->world, portals_launcher, actor);
    rp_space muzzle = rp_transform_space(RP_GET(easel->world, rp_transform, actor));
    muzzle.origin = rp_vec3_moved(muzzle.origin, muzzle.axes.forward, RP_FIXED(40));
    portals_beam path = portals_trace_beam(easel->world, muzzle, actor);
    float start = fmodf(portals_clock(easel), DOT_SPACING);
    for (int i = 0; i < rp_min(path.count, 2); i++) {
        vec3s from = rp_to_vec3(path.starts[i]);
        vec3s way = glms_vec3_sub(rp_to_vec3(path.ends[i]), from);
        float length = glms_vec3_norm(way);
        for (int dot = 0; start + (float)dot * DOT_SPACING < length; dot++) {
            vec3s at = glms_vec3_muladds(way, (start + (float)dot * DOT_SPACING) / length, from);
            if (portals_is_pale(easel->world)) {
                rp_draw_billboard(easel, "dot", at, (rp_stamp){.scale = 0.9F, .tint = ORANGE});
            } else {
                portals_draw_glow(easel, at, 0.35F, AMBER);
            }
        }
    }
    portals_draw_glow(easel, rp_to_vec3(muzzle.origin), fmaxf(3 - (float)launcher->wait / 20, 0.8F),
                      AMBER);
}

// A green one has a ring round it too.
static void draw_pellet(const rp_easel *easel, rp_actor actor) {
    bool green = RP_GET(easel->world, portals_pellet, actor)->green;
    vec3s at = rp_drawn_pose3(easel, actor).at;
    vec3s velocity = rp_to_vec3(RP_GET(easel->world, portals_mover, actor)->velocity);
    rp_color color = green ? GREEN : AMBER;
    rp_draw_instance(easel, (rp_instance){"pellet", .pose.at = at, .tint = green ? GREEN : CREAM});
    if (green) {
        rp_draw_instance(
            easel, (rp_instance){"pellet_ring",
                                 .pose = {at, rp_turn_of(portals_clock(easel) / 5, 0.6F, 0)}});
    }
    if (portals_is_pale(easel->world)) {
        rp_draw_instance(easel, (rp_instance){"hoop",
                                              NULL,
                                              {at, rp_turn_of(portals_clock(easel) / 4,
                                                              portals_clock(easel) / 7, 0)},
                                              {{1.5F, 0.4F, 0.4F}},
                                              green ? 0x108030FFU : RED});
    }
    portals_draw_glow(easel, at, 3.4F, color);
    rp_draw_beam(easel, "beam", at, glms_vec3_muladds(velocity, -0.1F, at), 20,
                 rp_faded(color, 0.5F));
    rp_add_lamp(easel, at, 300, color);
}

static void draw_fixture(const rp_easel *easel, rp_actor actor) {
    const portals_catcher *catcher = RP_FIND(easel->world, portals_catcher, actor);
    const portals_trigger *trigger = RP_FIND(easel->world, portals_trigger, actor);
    rp_pose3 pose = rp_drawn_pose3(easel, actor);
    float turn = portals_clock(easel) / 50;
    if (catcher != NULL) {
        portals_draw_glow(easel, rp_pose3_out(pose, (vec3s){{34, 0, 0}}),
                          catcher->full ? 5 : 1.6F + 0.4F * sinf(turn * 4),
                          catcher->full ? GREEN : AMBER);
    } else if (trigger != NULL && trigger->gives_gun && !trigger->spent) {
        pose.turn = rp_turn_of(turn, 0.2F, 0);
        rp_draw_instance(easel, (rp_instance){"gun", .pose = pose});
        rp_draw_instance(easel, (rp_instance){"gun_light", .pose = pose, .tint = BLUE});
        portals_draw_glow(easel, pose.at, 4, rp_faded(BLUE, 0.5F));
    } else if (trigger != NULL && trigger->ends) {
        rp_add_lamp(easel, pose.at, 320, rp_faded(CREAM, 0.8F));
    } else if (RP_GET(easel->world, rp_identity, actor)->kind == rp_name_of("cube")) {
        pose.turn = rp_turn_of(turn, turn * 0.7F, 0.6F);
        if (portals_is_pale(easel->world)) {
            rp_draw_instance(easel, (rp_instance){"cube", "tile", pose, glms_vec3_broadcast(48),
                                                  0x20C040FFU, RP_MODEL_FLASHING});
            rp_draw_instance(
                easel, (rp_instance){"cage", NULL, pose, glms_vec3_broadcast(0.53F), 0x206030FFU});
            return;
        }
        rp_draw_instance(easel, (rp_instance){"cube", "glass", pose, glms_vec3_broadcast(52), GREEN,
                                              RP_MODEL_GLOWING});
        portals_draw_glow(easel, pose.at, 5, rp_faded(GREEN, 0.7F));
    }
}

void portals_draw_apparatus(const rp_easel *easel) {
    const rp_world *world = easel->world;
    RP_EACH (actor, world, portals_pellet) {
        draw_pellet(easel, actor);
    }
    RP_EACH (actor, world, portals_door) {
        draw_door(easel, actor);
    }
    RP_EACH (actor, world, portals_turret) {
        draw_turret(easel, actor);
    }
    RP_EACH (actor, world, portals_launcher) {
        draw_launcher(easel, actor);
    }
    RP_EACH (actor, world, rp_volume) {
        draw_fixture(easel, actor);
    }
}
