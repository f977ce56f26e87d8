// The layers, from the lowest up. Each has its scenery, then its tiles, its actors and its
// particles.
#include "view/internal.h"

rp_pose rp_drawn_pose(const rp_view *view, rp_actor actor) {
    const rp_motion *motion = &view->motions[rp_actor_index(actor)];
    double turn = (int32_t)(motion->now.rotation - motion->before.rotation) * (double)view->blend;
    return (rp_pose){rp_between(motion->before.at, motion->now.at, view->blend),
                     motion->before.rotation + (rp_angle)(int32_t)turn};
}

static void add(rp_draw_list *list, int32_t layer, rp_drawing drawing) {
    if (drawing.picture < 0 || (drawing.stamp.tint & 0xFFU) == 0 || list->count == list->capacity) {
        return;
    }
    int slot = rp_clamp(layer, -RP_TOP_LAYER, RP_TOP_LAYER) + RP_TOP_LAYER;
    drawing.next = -1;
    list->items[list->count] = drawing;
    *(list->first[slot] < 0 ? &list->first[slot] : &list->items[list->last[slot]].next) =
        list->count;
    list->last[slot] = list->count++;
}

static void add_actor(rp_view *view, const rp_world *world, rp_visible_sprite seen) {
    const rp_sprite *sprite = RP_GET(world, rp_sprite, seen.actor);
    rp_stamp stamp = {seen.at,
                      rp_to_radians(rp_drawn_pose(view, seen.actor).rotation),
                      rp_to_float(RP_GET(world, rp_transform, seen.actor)->scale),
                      sprite->tint,
                      rp_now(world) + view->idle_ticks - sprite->started,
                      (sprite->flags & RP_SPRITE_MIRRORED) != 0,
                      (sprite->flags & RP_SPRITE_FLIPPED) != 0};
    add(&view->list, sprite->layer, (rp_drawing){seen.picture, .stamp = stamp});
}

static void add_particles(rp_view *view) {
    for (int i = 0; i < view->effects.count; i++) {
        const rp_particle *particle = &view->effects.particles[i];
        vec3s at = glms_vec3_lerp(particle->before, particle->at, view->blend);
        rp_stamp stamp = rp_particle_stamp(particle);
        stamp.at = (rp_point){at.x, at.y};
        add(&view->list, particle->effect->layer, (rp_drawing){particle->picture, .stamp = stamp});
    }
}

void rp_draw_layers(rp_view *view, const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_draw_list *list = &view->list;
    list->count = 0;
    for (int layer = 0; layer < RP_LAYERS; layer++) {
        list->first[layer] = -1;
    }
    int count = rp_culler_choose(&view->culler, view->visible, view->blend);
    for (int i = 0; i < count; i++) {
        add_actor(view, world, view->culler.chosen[i]);
    }
    add_particles(view);
    for (int layer = 0; layer < RP_LAYERS; layer++) {
        if (layer == RP_TOP_LAYER && view->artist->draw_backdrop != NULL) {
            view->artist->draw_backdrop(easel);
        }
        rp_draw_scenery(view, world, layer - RP_TOP_LAYER);
        rp_draw_tiles(view, world, layer - RP_TOP_LAYER);
        if (layer == RP_TOP_LAYER) {
            rp_draw_fighters(view, world);
        }
        for (int i = list->first[layer]; i >= 0; i = list->items[i].next) {
            rp_draw_picture(view->canvas, view->atlas, list->items[i].picture,
                            list->items[i].stamp);
        }
    }
}
