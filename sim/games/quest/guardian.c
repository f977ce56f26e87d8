// The Snuffer stalks, marks the floor, leaps onto the mark, and is then open to the sword.
#include "quest.h"

#define PLAIN_TINT 0xFFFFFFFFU
#define GUARDIAN_RAGE_TINT 0xFFB8A8FFU
#define FLINCH_TINT 0xFF5050FFU

enum { FLINCH_TICKS = 5 };

static void begin_phase(rp_world *world, rp_actor actor, int phase) {
    quest_guardian *guardian = RP_GET(world, quest_guardian, actor);
    guardian->phase = phase;
    guardian->wait = guardian->ticks[phase];
    rp_show_sprite(world, actor, guardian->looks[phase]);
    RP_GET(world, rp_body, actor)->velocity = (rp_vec2){0, 0};
    RP_GET(world, rp_health, actor)->exposure = phase == QUEST_DAZED;
    RP_GET(world, rp_hazard, actor)->damage = phase != QUEST_DAZED && phase != QUEST_LEAPING;
}

static void crouch(rp_world *world, rp_actor actor) {
    quest_guardian *guardian = RP_GET(world, quest_guardian, actor);
    rp_vec2 way = rp_vec2_limit(quest_way_to_player(world, actor), guardian->sight);
    begin_phase(world, actor, QUEST_CROUCHING);
    guardian->mark = rp_vec2_add(rp_position(world, actor), way);
    rp_sound(world, "windup", guardian->mark);
    rp_lifetime *life = RP_FIND(world, rp_lifetime, rp_spawn(world, "mark", guardian->mark));
    if (life != NULL) {
        life->ticks = guardian->ticks[QUEST_CROUCHING] + guardian->ticks[QUEST_LEAPING];
    }
}

static void start_leap(rp_world *world, rp_actor actor) {
    quest_guardian *guardian = RP_GET(world, quest_guardian, actor);
    rp_vec2 way = rp_vec2_sub(guardian->mark, rp_position(world, actor));
    begin_phase(world, actor, QUEST_LEAPING);
    guardian->leaps++;
    RP_GET(world, rp_body, actor)->velocity =
        rp_vec2_scale(way, RP_RATIO(RP_TICKS_PER_SECOND, guardian->wait));
}

static void scatter_embers(rp_world *world, rp_actor actor) {
    const quest_guardian *guardian = RP_GET(world, quest_guardian, actor);
    int count = guardian->embers[quest_is_enraged(world, actor)];
    for (int i = 0; i < count; i++) {
        rp_angle direction = rp_degrees(RP_FIXED(360) / count * i);
        rp_body *body =
            RP_FIND(world, rp_body, rp_spawn(world, "ember", rp_position(world, actor)));
        if (body != NULL) {
            body->velocity = rp_vec2_polar(direction, guardian->ember_speed);
        }
    }
}

// Once enraged, it takes two leaps to tire.
static void land(rp_world *world, rp_actor actor) {
    quest_guardian *guardian = RP_GET(world, quest_guardian, actor);
    rp_sound(world, "slam", rp_position(world, actor));
    rp_effect(world, "slam", rp_position(world, actor), 0);
    scatter_embers(world, actor);
    if (quest_is_enraged(world, actor) && guardian->leaps < 2) {
        crouch(world, actor);
    } else {
        guardian->leaps = 0;
        begin_phase(world, actor, QUEST_DAZED);
    }
}

static void end_phase(rp_world *world, rp_actor actor) {
    int phase = RP_GET(world, quest_guardian, actor)->phase;
    if (phase == QUEST_STALKING) {
        crouch(world, actor);
    } else if (phase == QUEST_CROUCHING) {
        start_leap(world, actor);
    } else if (phase == QUEST_LEAPING) {
        land(world, actor);
    } else {
        begin_phase(world, actor, QUEST_STALKING);
    }
}

static void update_guardian(rp_world *world, rp_actor actor) {
    quest_guardian *guardian = RP_GET(world, quest_guardian, actor);
    rp_vec2 way = quest_way_to_player(world, actor);
    if (guardian->phase == QUEST_ASLEEP) {
        if (quest_sees_player(world, actor, guardian->sight)) {
            rp_sound(world, "roar", rp_position(world, actor));
            rp_effect(world, "roar", rp_position(world, actor), 0);
            begin_phase(world, actor, QUEST_STALKING);
        }
    } else if (--guardian->wait <= 0) {
        end_phase(world, actor);
    } else if (guardian->phase == QUEST_STALKING) {
        RP_GET(world, rp_body, actor)->velocity = quest_along(way, guardian->speed);
    }
    rp_sprite *sprite = RP_GET(world, rp_sprite, actor);
    bool flinches = RP_GET(world, rp_health, actor)->mercy / FLINCH_TICKS % 2 == 1;
    sprite->layer =
        way.y > 0 && guardian->phase != QUEST_LEAPING ? QUEST_BEHIND_HERO : QUEST_OVER_HERO;
    sprite->tint = quest_is_enraged(world, actor) ? GUARDIAN_RAGE_TINT : PLAIN_TINT;
    sprite->tint = flinches ? FLINCH_TINT : sprite->tint;
}

void quest_lull_guardian(rp_world *world, rp_actor actor) {
    RP_GET(world, quest_guardian, actor)->leaps = 0;
    rp_set_health(world, actor, RP_GET(world, rp_health, actor)->most);
    begin_phase(world, actor, QUEST_ASLEEP);
}

void quest_update_ember(rp_world *world, rp_actor actor) {
    const rp_body *body = RP_FIND(world, rp_body, actor);
    if (body != NULL && body->met != 0) {
        rp_effect(world, "fizzle", rp_position(world, actor), 0);
        rp_destroy(world, actor);
    }
}

const rp_component quest_guardian_component = {
    .name = "guardian",
    RP_DESCRIBES(quest_guardian, QUEST_GUARDIAN),
    .required = RP_LIST("sprite", "body", "health", "hazard"),
    .update = update_guardian,
};
