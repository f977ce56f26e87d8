// What all foes share: seeing the hero, being hit or dazed, and falling.
#include "quest.h"

bool quest_sees_player(const rp_world *world, rp_actor actor, rp_fixed range) {
    rp_actor player = quest_player(world);
    return rp_is_active(world, player) &&
           rp_vec2_shorter_than(quest_way_to_player(world, actor), range) &&
           rp_map_sees(world, rp_position(world, actor), rp_position(world, player));
}

static void set_harm(rp_world *world, rp_actor actor, bool harms) {
    rp_hazard *hazard = RP_FIND(world, rp_hazard, actor);
    if (hazard != NULL) {
        hazard->damage = harms;
    }
}

void quest_daze(rp_world *world, rp_actor actor) {
    quest_foe *foe = RP_GET(world, quest_foe, actor);
    foe->dazed = quest_paced_ticks(world, foe->daze_ticks);
    RP_GET(world, rp_health, actor)->exposure = 1;
    set_harm(world, actor, false);
    quest_cue(world, "daze", rp_position(world, actor));
}

void quest_end_daze(rp_world *world, rp_actor actor) {
    quest_foe *foe = RP_GET(world, quest_foe, actor);
    const quest_soldier *soldier = RP_FIND(world, quest_soldier, actor);
    foe->dazed = 0;
    RP_GET(world, rp_health, actor)->exposure = !foe->armoured;
    set_harm(world, actor, soldier == NULL || soldier->duty != QUEST_STUNNED);
}

static void recover(rp_world *world, rp_actor actor) {
    quest_foe *foe = RP_GET(world, quest_foe, actor);
    if (foe->dazed > 0 && --foe->dazed == 0) {
        quest_end_daze(world, actor);
    }
}

static void leave_something(rp_world *world, rp_vec2 at) {
    const quest_tuning *tuning = RP_TUNING(world, quest_tuning);
    int32_t roll = rp_roll(world, 1, 100);
    if (roll <= tuning->heart_chance + tuning->gem_chance) {
        rp_spawn(world, roll <= tuning->heart_chance ? "heart" : "gem", at);
    }
}

static void fall(rp_world *world, rp_actor actor) {
    const quest_foe *foe = RP_GET(world, quest_foe, actor);
    rp_vec2 at = rp_position(world, actor);
    RP_CORE(world)->score += foe->points;
    rp_sound(world, rp_text(world, foe->sound), at);
    rp_effect(world, rp_text(world, foe->effect), at, 0);
    rp_destroy(world, actor);
    if (foe->prize != 0) {
        rp_spawn(world, rp_text(world, foe->prize), at);
    } else {
        leave_something(world, at);
    }
    const quest_room *room = RP_FIND(world, quest_room, foe->room);
    if (room != NULL && room->ambush) {
        quest_judge_room(world, foe->room);
    }
}

static void take_hit(rp_world *world, rp_actor actor, const rp_message *message) {
    if (message->type != RP_MESSAGE_HURT) {
        return;
    }
    rp_sound(world, "hit", rp_position(world, actor));
    rp_effect(world, "hit", rp_position(world, actor), 0);
    if (RP_GET(world, rp_health, actor)->points == 0) {
        fall(world, actor);
    }
}

const rp_component quest_foe_component = {
    .name = "foe",
    RP_DESCRIBES(quest_foe, QUEST_FOE),
    .required = RP_LIST("health", "collider"),
    .update = recover,
    .receive = take_hit,
};
