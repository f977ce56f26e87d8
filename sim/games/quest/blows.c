// What an arrow, a blast, a flame or the hook does to a cell or a foe, and how fire spreads.
#include "quest.h"

static void hit_tile(rp_world *world, rp_cell cell, uint32_t blows) {
    const rp_tile *tile = rp_tile_at(world, cell);
    rp_vec2 at = quest_centre(world, cell);
    bool blast = (blows & quest_blow_blast) != 0;
    bool flame = (blows & quest_blow_flame) != 0;
    bool burns = quest_is(tile, "tinder") || quest_is(tile, "bush");
    if (flame && burns && rp_spend_tile(world, cell)) {
        rp_spawn(world, "fire", at);
        rp_sound(world, "crackle", at);
    } else if ((flame || blast) && quest_is(tile, "keg") && rp_spend_tile(world, cell)) {
        rp_spawn(world, "lit_keg", at);
    } else if (blast && quest_is(tile, "cracked") && rp_spend_tile(world, cell)) {
        rp_effect(world, "crumble", at, 0);
    } else if (blast && !quest_is(tile, "chest")) {
        quest_cut(world, cell);
    }
}

void quest_hit_cell(rp_world *world, rp_cell cell, uint32_t blows) {
    hit_tile(world, cell, blows);
    RP_EACH (actor, world, quest_switch) {
        if ((RP_GET(world, quest_switch, actor)->by & blows) != 0 &&
            rp_same_cell(quest_cell_of(world, actor), cell)) {
            quest_set_switch(world, actor, true);
        }
    }
}

// Only the sword wounds a boss.
static void hit_foe(rp_world *world, rp_actor source, rp_actor actor, uint32_t blows, int damage) {
    const quest_foe *foe = RP_GET(world, quest_foe, actor);
    const quest_boss *boss = RP_FIND(world, quest_boss, actor);
    bool open = boss == NULL || (boss->open_in >> boss->move & 1U) != 0;
    bool dazes = open && (foe->weakness & blows) != 0;
    if (dazes) {
        quest_daze(world, actor);
    }
    if (boss == NULL && RP_GET(world, rp_health, actor)->exposure > 0) {
        rp_send(world, actor,
                (rp_message){RP_MESSAGE_DAMAGE, source, .damage = {damage, quest_player(world)}});
    } else if (!dazes) {
        quest_cue(world, "clang", rp_position(world, actor));
    }
}

bool quest_hit_foes(rp_world *world, rp_actor source, rp_box box, uint32_t blows, int damage) {
    bool any = false;
    RP_EACH (actor, world, quest_foe) {
        if (quest_boxes_meet(box, rp_actor_box(world, actor))) {
            hit_foe(world, source, actor, blows, damage);
            any = true;
        }
    }
    return any;
}

static void spread(rp_world *world, rp_actor actor) {
    quest_fire *fire = RP_GET(world, quest_fire, actor);
    if (fire->wait > 0 && --fire->wait == 0) {
        for (int facing = QUEST_UP; facing <= QUEST_RIGHT; facing++) {
            quest_hit_cell(world, quest_beside(quest_cell_of(world, actor), facing),
                           quest_blow_flame);
        }
        quest_hit_foes(world, actor, quest_box_at(rp_position(world, actor)), quest_blow_flame, 1);
    }
}

const rp_component quest_fire_component = {
    .name = "fire",
    RP_DESCRIBES(quest_fire, QUEST_FIRE),
    .update = spread,
};
