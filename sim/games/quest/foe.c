// What all foes share: seeing the hero, being hit, and falling.
#include "quest.h"

bool quest_sees_player(const rp_world *world, rp_actor actor, rp_fixed range) {
    rp_actor player = quest_player(world);
    return rp_is_active(world, player) &&
           rp_vec2_shorter_than(quest_way_to_player(world, actor), range) &&
           rp_map_sees(world, rp_position(world, actor), rp_position(world, player));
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
    } else if (rp_roll(world, 1, 100) <= RP_TUNING(world, quest_tuning)->heart_chance) {
        rp_spawn(world, "heart", at);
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
    .receive = take_hit,
};
