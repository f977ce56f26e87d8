// Villagers, and the doors and holes that lead elsewhere.
#include "quest.h"

// A line that the hero has only brushed past is said again.
static void talk(rp_world *world, rp_actor actor) {
    quest_folk *folk = RP_GET(world, quest_folk, actor);
    rp_vec2 way = quest_way_to_player(world, actor);
    if (rp_vec2_shorter_than(way, folk->notice)) {
        rp_set_sprite_flag(world, actor, RP_SPRITE_MIRRORED, way.x < 0);
    }
    bool heard = rp_vec2_shorter_than(way, QUEST_EARSHOT);
    bool ends = folk->spoken >= (heard ? QUEST_LINE_TICKS : QUEST_LINE_TICKS / 2);
    folk->line += ends;
    folk->spoken = heard * (ends ? 1 : folk->spoken + 1);
}

const rp_component quest_folk_component = {
    .name = "folk",
    RP_DESCRIBES(quest_folk, QUEST_FOLK),
    .update = talk,
};

// One under a bush or a boulder shows once that has gone.
static void update_warps(rp_world *world) {
    RP_EACH_AWAKE (actor, world, quest_warp) {
        const quest_warp *warp = RP_GET(world, quest_warp, actor);
        rp_actor player = quest_player(world);
        rp_cell cell = quest_cell_of(world, actor);
        rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN, rp_tile_at(world, cell)->solid);
        if (rp_same_cell(cell, quest_cell_of(world, player)) && rp_is_active(world, player)) {
            rp_vec2 to = quest_centre(world, (rp_cell){warp->to[0], warp->to[1]});
            RP_STATE(world, quest_state)->refuge = to;
            quest_move_hero(world, to);
            rp_sound(world, "warp", to);
            return;
        }
    }
}

const rp_component quest_warp_component = {
    .name = "warp",
    RP_DESCRIBES(quest_warp, QUEST_WARP),
    .update_all = update_warps,
};
