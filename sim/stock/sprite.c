#include <reprise/stock.h>

// In a file, `started` counts from the moment of placing.
static void start_animation(rp_world *world, rp_actor actor) {
    RP_GET(world, rp_sprite, actor)->started += rp_now(world);
}

const rp_component rp_sprite_component = {
    .name = "sprite",
    RP_DESCRIBES(rp_sprite, RP_SPRITE_FIELDS),
    .start = start_animation,
};
