#include "world/engine.h"

void rp_send(rp_world *world, rp_actor to, rp_message message) {
    rp_engine *engine = ENGINE(world);
    if (engine->message_count == engine->message_limit) {
        rp_raise_fault(world, "the game sent too many messages in one pass", "");
        return;
    }
    engine->messages[engine->message_count++] = (rp_envelope){to, message};
}

static void deliver_to_actor(rp_world *world, rp_actor actor, const rp_message *message) {
    const rp_layout *layout = ENGINE(world)->layout;
    for (int i = 0; i < layout->slot_count; i++) {
        rp_message_hook *receive = layout->slots[layout->order[i]].component->receive;
        if (receive != NULL && rp_has_slot(world, layout->order[i], actor) &&
            rp_is_active(world, actor)) {
            receive(world, actor, message);
        }
    }
    const rp_kind *kind = rp_is_active(world, actor) ? rp_kind_of(world, actor) : NULL;
    if (kind != NULL && kind->receive != NULL) {
        kind->receive(world, actor, message);
    }
}

// Replies join the same queue, so its limit also ends an endless exchange.
void rp_deliver_queued(rp_world *world) {
    rp_engine *engine = ENGINE(world);
    for (uint32_t i = 0; i < engine->message_count; i++) {
        const rp_envelope *envelope = &engine->messages[i];
        if (envelope->to != RP_NO_ACTOR) {
            deliver_to_actor(world, envelope->to, &envelope->message);
        } else if (rp_current_scene(world)->receive != NULL) {
            rp_current_scene(world)->receive(world, RP_NO_ACTOR, &envelope->message);
        }
    }
    engine->message_count = 0;
}
