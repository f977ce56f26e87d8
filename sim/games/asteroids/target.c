#include "asteroids.h"

static void blow_up(rp_world *world, rp_actor actor, const rp_message *message) {
    const asteroids_target *target = RP_GET(world, asteroids_target, actor);
    if (message->type != RP_MESSAGE_DAMAGE) {
        return;
    }
    if (RP_HAS(world, asteroids_ship, message->damage.culprit)) {
        asteroids_add_score(world, target->points);
    }
    rp_sound(world, rp_text(world, target->sound), rp_position(world, actor));
    rp_effect(world, rp_text(world, target->effect), rp_position(world, actor), 0);
    rp_destroy(world, actor);
}

const rp_component asteroids_target_component = {
    .name = "target",
    RP_DESCRIBES(asteroids_target, ASTEROIDS_TARGET),
    .receive = blow_up,
};
