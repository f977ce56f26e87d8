// One tick, in the order that game.h describes.
#include "world/engine.h"

static void take_ranges(rp_world *world, const rp_frame *frame, const rp_range *ranges) {
    for (int player = 0; player < ENGINE(world)->players; player++) {
        for (int i = 0; ranges[i].name != NULL; i++) {
            world->input.player[player].ranges[i] =
                (int16_t)rp_clamp(frame->player[player].ranges[i], ranges[i].min, ranges[i].max);
        }
    }
}

static void take_input(rp_world *world, const rp_frame *frame) {
    for (int player = 0; player < RP_MAX_PLAYERS && player < ENGINE(world)->players; player++) {
        world->held_before[player] = world->core->held[player];
        world->core->held[player] = frame->player[player].buttons & world->content->button_mask;
    }
    if (world->content->info.game->ranges != NULL) {
        take_ranges(world, frame, world->content->info.game->ranges);
    }
}

static void update_components(rp_world *world) {
    const rp_layout *layout = ENGINE(world)->layout;
    const rp_pass *end = layout->passes + layout->pass_count;
    for (const rp_pass *pass = layout->passes; pass < end; pass++) {
        if (pass->update_all != NULL) {
            pass->update_all(world);
        }
        if (pass->update != NULL) {
            RP_EACH_(actor, world, pass->slot, RP_MARK_AWAKE) {
                pass->update(world, actor);
            }
        }
        rp_deliver(world);
    }
}

static void update_kinds(rp_world *world) {
    RP_EACH_(actor, world, rp_identity_slot, RP_MARK_HOOKED) {
        const rp_kind *kind = rp_kind_of(world, actor);
        if (kind != NULL && kind->update != NULL &&
            rp_is_marked(world, rp_actor_index(actor), RP_MARK_AWAKE)) {
            kind->update(world, actor);
        }
    }
    rp_deliver(world);
}

void rp_step(rp_world *world, const rp_frame *frame) {
    ENGINE(world)->stepping = true;
    ENGINE(world)->event_count = ENGINE(world)->dropped_count = 0;
    world->core->tick++;
    take_input(world, frame);

    const rp_scene *scene = rp_current_scene(world);
    if (scene->update != NULL) {
        scene->update(world);
    }
    rp_deliver(world);
    update_components(world);
    if (world->content->kind_count > 0) {
        update_kinds(world);
    }
    if (scene->settle != NULL) {
        scene->settle(world);
        rp_deliver(world);
    }
    rp_end_tick(world);
}
