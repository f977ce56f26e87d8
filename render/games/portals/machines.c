// Parcels, switches, daylight, carpets, draughts and letters.
#include <math.h>

#include "artist.h"

#define SUNLIGHT 0xFFD848FFU
#define HOOP_SPACING 100.0F
#define ARMS_LENGTH 130.0F

enum { TAGS = 4 };

// A parcel in hand turns with the camera, which may be ahead of the last tick.
static rp_pose3 pose_in_hand(const rp_easel *easel, rp_actor actor) {
    const rp_transform *player =
        RP_GET(easel->world, rp_transform, rp_find(easel->world, "player"));
    rp_pose3 eye = rp_easel_lens(easel)->pose;
    rp_pose3 pose = rp_pose3_of(RP_GET(easel->world, rp_transform, actor));
    vec3s offset = glms_vec3_sub(pose.at, rp_to_vec3(player->position));
    if (glms_vec3_norm(offset) > ARMS_LENGTH ||
        glms_vec3_distance(eye.at, rp_to_vec3(player->position)) > ARMS_LENGTH ||
        !rp_in_scene(easel->world, "inspection")) {
        return rp_drawn_pose3(easel, actor);
    }
    vec3s left = glms_quat_rotatev(eye.turn, (vec3s){{0, 1, 0}});
    versors lead = rp_turn_of(atan2f(-left.x, left.y) - rp_to_radians(player->rotation), 0, 0);
    return (rp_pose3){glms_vec3_add(eye.at, glms_quat_rotatev(lead, offset)),
                      glms_quat_mul(lead, pose.turn)};
}

// One that is held fades when it is in the way of the crosshair.
static void draw_parcel(const rp_easel *easel, rp_actor actor) {
    const portals_parcel *parcel = RP_GET(easel->world, portals_parcel, actor);
    rp_instance part = {parcel->mirror ? "mirror" : "parcel",
                        .pose = parcel->held ? pose_in_hand(easel, actor)
                                             : rp_drawn_pose3(easel, actor)};
    rp_pose3 eye = rp_easel_lens(easel)->pose;
    vec3s seen =
        glms_quat_rotatev(glms_quat_conjugate(eye.turn), glms_vec3_sub(part.pose.at, eye.at));
    if (parcel->held && glms_vec3_norm(seen) < ARMS_LENGTH && hypotf(seen.y, seen.z) < 29) {
        part.flags = RP_MODEL_BLENDED;
        part.tint = rp_faded(RP_WHITE, 0.45F);
    }
    portals_draw_part(easel, part);
}

// Doors and ferries are told apart by their order.
static void draw_tag(const rp_easel *easel, rp_actor target, vec3s at, bool on) {
    static const char *const tags[TAGS] = {"tag_0", "tag_1", "tag_2", "tag_3"};
    int number = 0;
    RP_EACH (actor, easel->world, rp_volume) {
        number += actor < target && (RP_HAS(easel->world, portals_door, actor) ||
                                     RP_HAS(easel->world, portals_ferry, actor));
    }
    // It shrinks as the eye comes up to it, so as to hide nothing.
    float scale = fminf(glms_vec3_distance(at, rp_easel_lens(easel)->pose.at) / 600, 0.9F);
    rp_draw_billboard(easel, tags[number % TAGS], at,
                      (rp_stamp){.scale = scale, .tint = on ? GREEN : AMBER});
}

static void draw_tags(const rp_easel *easel, rp_actor target, vec3s at, bool on) {
    if (RP_HAS(easel->world, rp_transform, target)) {
        const portals_door *door = RP_FIND(easel->world, portals_door, target);
        rp_pose3 pose = rp_drawn_pose3(easel, target);
        draw_tag(easel, target, at, on);
        draw_tag(easel, target,
                 rp_pose3_out(pose, door != NULL ? (vec3s){{-36, 0, 176}} : (vec3s){{0, 0, 150}}),
                 door != NULL ? door->locks == 0 : portals_has_power(easel->world, target));
    }
}

// A timer is a ring of lights that go out one by one.
static void draw_timer(const rp_easel *easel, const portals_switch *own, rp_pose3 ring,
                       float radius) {
    enum { LIGHTS = 16 };
    float share = portals_timer_share(easel->world, own);
    for (int i = 0; own->linger > 0 && i < LIGHTS; i++) {
        float turn = (float)i * 2 * GLM_PIf / LIGHTS;
        vec3s at = rp_pose3_out(ring, (vec3s){{12, radius * sinf(turn), radius * cosf(turn)}});
        rp_draw_billboard(
            easel, "dot", at,
            (rp_stamp){.scale = 1.5F, .tint = (float)i < share * LIGHTS ? GREEN : RED});
    }
}

static void draw_switch(const rp_easel *easel, rp_actor actor) {
    const portals_switch *own = RP_GET(easel->world, portals_switch, actor);
    rp_pose3 pose = rp_drawn_pose3(easel, actor);
    if (own->sense == portals_sense_weight) {
        rp_draw_instance(
            easel,
            (rp_instance){
                "pan", NULL, pose, {{1, 1, own->on ? 0.25F : 1}}, own->on ? GREEN : 0xF05848FFU});
        draw_timer(easel, own, (rp_pose3){pose.at, rp_turn_of(0, GLM_PI_2f, 0)}, 74);
        draw_tags(easel, own->opens, rp_pose3_out(pose, (vec3s){{0, 0, 120}}), own->on);
        return;
    }
    // One with a model of its own is on a stalk, and faces both ways.
    bool stalked = RP_HAS(easel->world, rp_model, actor);
    float size = (stalked ? 0.7F : 1) * (own->on ? 1 : 0.72F);
    pose.at = rp_pose3_out(pose, stalked ? (vec3s){{0, 0, 44}} : (vec3s){{10, 0, 0}});
    rp_pose3 spun = {
        pose.at,
        glms_quat_mul(pose.turn, rp_turn_of(0, 0, own->on ? portals_clock(easel) / 30 : 0))};
    rp_draw_instance(
        easel, (rp_instance){"seedhead", NULL, pose, glms_vec3_broadcast(stalked ? 0.7F : 1)});
    rp_draw_instance(easel, (rp_instance){"petals", NULL, spun, glms_vec3_broadcast(size),
                                          .flags = own->on ? RP_MODEL_UNLIT : 0});
    if (own->on) {
        portals_draw_glow(easel, rp_pose3_out(pose, (vec3s){{20, 0, 0}}), 4,
                          rp_faded(SUNLIGHT, 0.6F));
    }
    draw_timer(easel, own, pose, 56);
    draw_tags(
        easel, own->opens,
        glms_vec3_add(rp_pose3_out(pose, (vec3s){{stalked ? 0 : 20, 0, 0}}), (vec3s){{0, 0, 90}}),
        own->on);
}

static void draw_daylight(const rp_easel *easel, rp_actor lamp) {
    portals_beam beams[PORTALS_MOST_BEAMS];
    int count = portals_trace_light(easel->world, lamp, beams);
    float pulse = sinf(portals_clock(easel) / 5);
    for (const portals_beam *beam = beams; beam < beams + count; beam++) {
        for (int i = 0; i < beam->count; i++) {
            vec3s from = rp_to_vec3(beam->starts[i]);
            vec3s to = rp_to_vec3(beam->ends[i]);
            rp_draw_beam(easel, "laser", from, to, 24 + 2 * pulse, 0xFFA818FFU);
            rp_draw_beam(easel, "beam", from, to, 11, CREAM);
            portals_draw_glow(
                easel, glms_vec3_lerp(to, from, 12 / fmaxf(glms_vec3_distance(to, from), 12)),
                2.2F + 0.3F * pulse, SUNLIGHT);
        }
    }
}

// Hoops and loose papers show which way it blows.
static void draw_draught(const rp_easel *easel, const portals_stream *stream, rp_pose3 pose,
                         float length) {
    float blown = portals_clock(easel) * rp_to_float(stream->speed) / RP_TICKS_PER_SECOND;
    float first = fmodf(blown, HOOP_SPACING);
    for (int i = 0; first + (float)i * HOOP_SPACING < length; i++) {
        float x = first + (float)i * HOOP_SPACING;
        float turn = (x - blown) * 0.37F + x / 160;
        rp_pose3 scrap = {rp_pose3_out(pose, (vec3s){{x, 46 * cosf(turn), 46 * sinf(turn)}}),
                          rp_turn_of(turn * 3, turn * 2, turn)};
        rp_draw_instance(
            easel,
            (rp_instance){"hoop", .pose = {rp_pose3_out(pose, (vec3s){{x, 0, 0}}), pose.turn},
                          .tint = 0x28C0E0C8U, .flags = RP_MODEL_BLENDED | RP_MODEL_SHADOWLESS});
        rp_draw_instance(easel, (rp_instance){"sheet",
                                              "plaster",
                                              scrap,
                                              {{1, 8, 11}},
                                              .flags = RP_MODEL_SHADOWLESS | RP_MODEL_UNLIT});
    }
}

static void draw_stream(const rp_easel *easel, rp_actor actor) {
    const portals_stream *stream = RP_GET(easel->world, portals_stream, actor);
    portals_pair pair = portals_pair_of(easel->world);
    portals_stretch parts[2];
    int count = portals_stretches(easel->world, &pair, actor, parts);
    for (int i = 0; i < count; i++) {
        rp_pose3 pose = rp_space_pose3(&parts[i].space);
        float length = rp_to_float(parts[i].length);
        if (stream->kind == portals_stream_kind_draught) {
            draw_draught(easel, stream, pose, length);
        } else if (length > 0) {
            // Where two stretches cross, one must lie on top.
            pose.at.z += 0.3F * (float)i;
            rp_draw_instance(easel, (rp_instance){"carpet", NULL, pose, {{length, 1, 1}}});
        }
    }
    if (stream->kind == portals_stream_kind_draught) {
        rp_pose3 hub = rp_drawn_pose3(easel, actor);
        hub.turn = glms_quat_mul(hub.turn, rp_turn_of(0, 0, portals_clock(easel) / 4));
        rp_draw_instance(easel, (rp_instance){"blades", .pose = hub});
    }
}

static void draw_letter(const rp_easel *easel, rp_actor actor) {
    float turn = portals_clock(easel) / 35;
    vec3s at = glms_vec3_add(rp_drawn_pose3(easel, actor).at, (vec3s){{0, 0, 5 * sinf(turn * 2)}});
    if (!RP_GET(easel->world, portals_letter, actor)->found) {
        rp_draw_instance(easel, (rp_instance){"letter", .pose = {at, rp_turn_of(turn, 0, 0.2F)}});
        portals_draw_glow(easel, at, 2.6F, rp_faded(AMBER, 0.4F));
    }
}

void portals_draw_machines(const rp_easel *easel) {
    const rp_world *world = easel->world;
    RP_EACH (actor, world, portals_parcel) {
        draw_parcel(easel, actor);
    }
    RP_EACH (actor, world, portals_switch) {
        draw_switch(easel, actor);
    }
    RP_EACH (actor, world, portals_catcher) {
        const portals_catcher *catcher = RP_GET(world, portals_catcher, actor);
        if (portals_is_pale(world)) {
            draw_tags(easel, catcher->opens,
                      rp_pose3_out(rp_drawn_pose3(easel, actor), (vec3s){{110, 0, 60}}),
                      catcher->full);
        }
    }
    RP_EACH (actor, world, portals_lamp) {
        draw_daylight(easel, actor);
    }
    RP_EACH (actor, world, portals_stream) {
        draw_stream(easel, actor);
    }
    RP_EACH (actor, world, portals_letter) {
        draw_letter(easel, actor);
    }
}
