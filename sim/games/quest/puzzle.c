// Blocks and switches. A block is a tile that trades places with a slab.
#include "quest.h"

enum { TICKING = 30 };

void quest_flip_tile(rp_world *world, rp_cell cell) {
    if (!rp_restore_tile(world, cell)) {
        rp_spend_tile(world, cell);
    }
}

bool quest_is_stood_on(const rp_world *world, rp_cell cell) {
    rp_fixed half = rp_world_map(world)->tile_size / 2;
    rp_box box = {quest_centre(world, cell), {half, half}};
    RP_EACH_PRESENT (actor, world, rp_body) {
        if (quest_boxes_meet(box, rp_actor_box(world, actor))) {
            return true;
        }
    }
    return false;
}

void quest_set_switch(rp_world *world, rp_actor actor, bool on) {
    quest_switch *lever = RP_GET(world, quest_switch, actor);
    bool changes = (lever->on != 0) != on;
    lever->on = on;
    lever->left = on && lever->ticks > 0 ? quest_paced_ticks(world, lever->ticks) : 0;
    rp_show_sprite(world, actor, lever->looks[on]);
    if (changes) {
        rp_sound(world, on ? rp_text(world, lever->sound) : "off", rp_position(world, actor));
        rp_effect(world, on ? "ring" : "fizzle", rp_position(world, actor), 0);
    }
    if (changes && on) {
        quest_judge_room(world, lever->room);
    }
}

static bool is_settled(const rp_world *world, const quest_switch *lever) {
    const quest_room *room = RP_FIND(world, quest_room, lever->room);
    return room != NULL && room->solved;
}

static void feel_weight(rp_world *world, rp_actor actor) {
    const quest_switch *lever = RP_GET(world, quest_switch, actor);
    if ((lever->by & quest_blow_block) != 0 && !is_settled(world, lever)) {
        quest_set_switch(world, actor,
                         quest_is(rp_tile_at(world, quest_cell_of(world, actor)), "block"));
    }
}

static void weigh_plates(rp_world *world) {
    RP_EACH (actor, world, quest_switch) {
        if (RP_GET(world, quest_switch, actor)->on) {
            feel_weight(world, actor);
        }
    }
    // Those that come on are second, lest one block seem to be on two plates.
    RP_EACH (actor, world, quest_switch) {
        feel_weight(world, actor);
    }
}

// Once a room is solved, the blocks on its plates stay.
static bool is_locked(const rp_world *world, rp_cell cell) {
    RP_EACH (actor, world, quest_switch) {
        if (rp_same_cell(quest_cell_of(world, actor), cell) &&
            is_settled(world, RP_GET(world, quest_switch, actor))) {
            return true;
        }
    }
    return false;
}

bool quest_move_block(rp_world *world, rp_cell cell, int facing) {
    quest_state *state = RP_STATE(world, quest_state);
    rp_cell to = quest_beside(cell, facing);
    if (!quest_is(rp_tile_at(world, to), "slab") || quest_is_stood_on(world, to) ||
        is_locked(world, cell)) {
        return false;
    }
    quest_flip_tile(world, cell);
    quest_flip_tile(world, to);
    state->pushed_at = rp_now(world);
    state->pushed[0] = cell.x;
    state->pushed[1] = cell.y;
    state->pushed[2] = to.x;
    state->pushed[3] = to.y;
    quest_cue(world, "shove", quest_centre(world, cell));
    weigh_plates(world);
    return true;
}

// All of them or none, so that their number stays the same.
void quest_put_blocks_back(rp_world *world, rp_actor actor) {
    const rp_map *map = rp_world_map(world);
    const quest_room *room = RP_GET(world, quest_room, actor);
    if (room->solved) {
        return;
    }
    QUEST_EACH_CELL(cell, room, 0) {
        if (quest_is(rp_map_tile(map, cell), "block") && quest_is_stood_on(world, cell)) {
            return;
        }
    }
    QUEST_EACH_CELL(cell, room, 0) {
        const rp_tile *tile = rp_map_tile(map, cell);
        if ((quest_is(tile, "block") || quest_is(tile, "slab")) &&
            quest_room_at(world, cell) == actor && rp_restore_tile(world, cell)) {
            rp_effect(world, "opened", quest_centre(world, cell), 0);
        }
    }
    weigh_plates(world);
}

bool quest_has_flame(const rp_world *world, rp_cell cell) {
    if (!quest_is(rp_tile_at(world, cell), "plinth")) {
        return quest_is(rp_tile_at(world, cell), "brazier");
    }
    RP_EACH (actor, world, quest_switch) {
        const quest_switch *lever = RP_GET(world, quest_switch, actor);
        if (lever->on && (lever->by & quest_blow_flame) != 0 &&
            rp_same_cell(quest_cell_of(world, actor), cell)) {
            return true;
        }
    }
    return false;
}

static void count_down(rp_world *world, rp_actor actor) {
    quest_switch *lever = RP_GET(world, quest_switch, actor);
    if (lever->left > 0 && is_settled(world, lever)) {
        lever->left = 0;
    } else if (lever->left > 0 && --lever->left == 0) {
        quest_set_switch(world, actor, false);
    } else if (lever->left % TICKING == 1) {
        rp_sound(world, "tick", rp_position(world, actor));
    }
}

const rp_component quest_switch_component = {
    .name = "switch",
    RP_DESCRIBES(quest_switch, QUEST_SWITCH),
    .update = count_down,
};
