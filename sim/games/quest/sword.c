// What a swing does to tiles, foes, bombs and shots.
#include "quest.h"

rp_box quest_blade(const quest_hero *hero, rp_vec2 at, int facing) {
    rp_cell ahead = quest_ahead(facing);
    rp_vec2 middle = {ahead.x * hero->reach / 2, ahead.y * hero->reach / 2};
    return (rp_box){rp_vec2_add(at, middle), ahead.x != 0
                                                 ? (rp_vec2){hero->reach / 2, hero->sweep / 2}
                                                 : (rp_vec2){hero->sweep / 2, hero->reach / 2}};
}

void quest_cut(rp_world *world, rp_cell cell) {
    const rp_tile *tile = rp_tile_at(world, cell);
    const char *fall = rp_tile_is(tile, "bush") ? "cut" : "smash";
    if (rp_tile_is(tile, "chest")) {
        quest_open(world, cell);
    } else if ((rp_tile_is(tile, "bush") || rp_tile_is(tile, "pot")) &&
               rp_spend_tile(world, cell)) {
        rp_sound(world, fall, rp_cell_centre(rp_world_map(world), cell));
        rp_effect(world, fall, rp_cell_centre(rp_world_map(world), cell), 0);
    }
}

static void hit(rp_world *world, rp_actor actor, rp_actor foe) {
    const quest_hero *hero = RP_GET(world, quest_hero, actor);
    if (RP_GET(world, rp_health, foe)->exposure > 0) {
        rp_send(world, foe, (rp_message){RP_MESSAGE_DAMAGE, actor, .damage = {1, actor}});
    } else if (hero->swing == hero->swing_ticks) {
        rp_sound(world, "clang", rp_position(world, foe));
        rp_effect(world, "clang", rp_position(world, foe), 0);
    }
}

// These happen once in a swing. Of the vanes, only the one straight ahead turns.
static void knock(rp_world *world, rp_actor actor, rp_box blade, int facing) {
    rp_cell ahead = quest_beside(quest_cell_of(world, actor), facing);
    if (quest_is_vane(rp_tile_at(world, ahead))) {
        quest_flip_tile(world, ahead);
        quest_cue(world, "vane", quest_centre(world, ahead));
    }
    RP_EACH (bomb, world, quest_bomb) {
        if (quest_boxes_meet(blade, quest_box_at(rp_position(world, bomb)))) {
            quest_bat_bomb(world, bomb, facing);
        }
    }
}

static void parry(rp_world *world, rp_box blade) {
    RP_EACH (shot, world, quest_missile) {
        if (RP_GET(world, quest_missile, shot)->frail &&
            quest_boxes_meet(blade, quest_box_at(rp_position(world, shot)))) {
            quest_cue(world, "clang", rp_position(world, shot));
            rp_destroy(world, shot);
        }
    }
}

void quest_strike(rp_world *world, rp_actor actor) {
    const quest_hero *hero = RP_GET(world, quest_hero, actor);
    int facing = RP_GET(world, quest_figure, actor)->facing;
    rp_box blade = quest_blade(hero, rp_position(world, actor), facing);
    if (hero->swing == hero->swing_ticks) {
        knock(world, actor, blade, facing);
    }
    parry(world, blade);
    rp_cell_range range = rp_cells_under(rp_world_map(world), blade);
    for (rp_cell cell = range.first; cell.y <= range.last.y; cell.y++) {
        for (cell.x = range.first.x; cell.x <= range.last.x; cell.x++) {
            quest_cut(world, cell);
        }
    }
    RP_EACH (foe, world, quest_foe) {
        if (rp_box_overlap(blade, rp_actor_box(world, foe), RP_ALL_SIDES).side != RP_NO_SIDE) {
            hit(world, actor, foe);
        }
    }
}
