// Slimes and bats rest, and then dart roughly toward a hero whom they see.
#include "quest.h"

static void update_critter(rp_world *world, rp_actor actor) {
    quest_critter *critter = RP_GET(world, quest_critter, actor);
    rp_body *body = RP_GET(world, rp_body, actor);
    critter->wait = rp_max(critter->wait - 1, 0);
    if (quest_is_dazed(world, actor)) {
        critter->darting = false;
        critter->wait = critter->rest_ticks;
    }
    if (!critter->darting) {
        body->velocity = (rp_vec2){0, 0};
    }
    if (critter->wait > 0) {
        return;
    }
    if (critter->darting) {
        critter->darting = false;
        critter->wait = rp_roll(world, critter->rest_ticks, 2 * critter->rest_ticks);
    } else if (quest_sees_player(world, actor, critter->sight)) {
        rp_angle miss = rp_degrees(rp_roll(world, -critter->stray, critter->stray));
        body->velocity = rp_vec2_polar(rp_vec2_angle(quest_way_to_player(world, actor)) + miss,
                                       quest_paced(world, critter->speed));
        critter->darting = true;
        critter->wait = critter->dart_ticks;
    }
}

const rp_component quest_critter_component = {
    .name = "critter",
    RP_DESCRIBES(quest_critter, QUEST_CRITTER),
    .required = RP_LIST("body"),
    .update = update_critter,
};
