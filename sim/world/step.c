// One tick, in the order that game.h describes.
#include "world/engine.h"

static void take_input(rp_world *world, const rp_frame *frame) {
    const rp_range *ranges = world->content->info.game->ranges;
    for (int player = 0; player < ENGINE(world)->players; player++) {
        const rp_input *given = &frame->player[player];
        world->held_before[player] = world->core->held[player];
        world->core->held[player] = given->buttons & world->content->button_mask;
        for (int i = 0; ranges != NULL && ranges[i].name != NULL; i++) {
            world->input.player[player].ranges[i] =
                (int16_t)rp_clamp(given->ranges[i], ranges[i].min, ranges[i].max);
        }
    }
}

static void update_components(rp_world *world) {
    const rp_layout *layout = ENGINE(world)->layout;
    for (int i = 0; i < layout->updater_count; i++) {
        const rp_component *component = layout->slots[layout->updaters[i]].component;
        if (component->update_all != NULL) {
            component->update_all(world);
        }
        if (component->update != NULL) {
            RP_EACH_(actor, world, layout->updaters[i], RP_VISIT_AWAKE) {
                component->update(world, actor);
            }
        }
        rp_deliver(world);
    }
}

static void update_kinds(rp_world *world) {
    RP_EACH_AWAKE (actor, world, rp_identity) {
        const rp_kind *kind = rp_kind_of(world, actor);
        if (kind != NULL && kind->update != NULL) {
            kind->update(world, actor);
        }
    }
    rp_deliver(world);
}

void rp_step(rp_world *world, const rp_frame *frame) {
    ENGINE(world)->stepping = true;
    ENGINE(world)->event_count = 0;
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
