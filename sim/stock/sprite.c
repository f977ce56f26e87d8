#include <reprise/stock.h>

void rp_show_sprite(rp_world *world, rp_actor actor, rp_name image) {
    rp_sprite *sprite = RP_FIND(world, rp_sprite, actor);
    if (sprite != NULL && sprite->image != image) {
        sprite->image = image;
        sprite->started = rp_now(world);
    }
}

void rp_set_sprite_flag(rp_world *world, rp_actor actor, uint32_t flag, bool on) {
    rp_sprite *sprite = RP_FIND(world, rp_sprite, actor);
    if (sprite != NULL) {
        sprite->flags = on ? sprite->flags | flag : sprite->flags & ~flag;
    }
}

// In a file, `started` counts from the moment of placing.
static void start_animation(rp_world *world, rp_actor actor) {
    RP_GET(world, rp_sprite, actor)->started += rp_now(world);
}

const rp_component rp_sprite_component = {
    .name = "sprite",
    RP_DESCRIBES(rp_sprite, RP_SPRITE_FIELDS),
    .start = start_animation,
};
