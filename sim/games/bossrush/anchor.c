#include "bossrush.h"

bool bossrush_is_mirrored(const rp_world *world, rp_actor actor) {
    return RP_HAS(world, bossrush_anchor, actor) &&
           RP_GET(world, bossrush_boss, bossrush_find_boss(world))->faces_right;
}

static rp_vec2 origin(const rp_world *world, int32_t to, bool mirrored) {
    switch (to) {
    case BOSSRUSH_AT_ROOM:
        return (rp_vec2){mirrored ? RP_FIXED(BOSSRUSH_WIDTH) : 0, 0};
    case BOSSRUSH_AT_CAT:
        return bossrush_target(world);
    case BOSSRUSH_AT_LANE:
        return (rp_vec2){bossrush_target(world).x, 0};
    case BOSSRUSH_AT_GOAL:
        return RP_GET(world, bossrush_boss, bossrush_find_boss(world))->goal;
    default:
        return rp_position(world, bossrush_find_boss(world));
    }
}

static void hold_in_place(rp_world *world, rp_actor actor) {
    const bossrush_anchor *anchor = RP_GET(world, bossrush_anchor, actor);
    bool mirrored = bossrush_is_mirrored(world, actor);
    rp_vec2 offset = {mirrored ? -anchor->offset.x : anchor->offset.x, anchor->offset.y};
    RP_GET(world, rp_transform, actor)->position.xy =
        rp_vec2_add(origin(world, anchor->to, mirrored), offset);
}

const rp_component bossrush_anchor_component = {
    .name = "anchor",
    RP_DESCRIBES(bossrush_anchor, BOSSRUSH_ANCHOR),
    .start = hold_in_place,
    .update = hold_in_place,
};
