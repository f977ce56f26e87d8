// A bomb goes off when its fuse ends. Batted with the sword it flies, and goes off on what it hits.
#include "quest.h"

void quest_bat_bomb(rp_world *world, rp_actor actor, int facing) {
    quest_bomb *bomb = RP_GET(world, quest_bomb, actor);
    if (bomb->speed > 0 && bomb->velocity.x == 0 && bomb->velocity.y == 0) {
        bomb->velocity = quest_toward(facing, bomb->speed);
        bomb->fuse = bomb->flight_ticks;
        quest_cue(world, "hit", rp_position(world, actor));
    }
}

static void explode(rp_world *world, rp_actor actor) {
    const quest_bomb *bomb = RP_GET(world, quest_bomb, actor);
    rp_box box = {rp_position(world, actor), {bomb->radius, bomb->radius}};
    rp_cell_range range = rp_cells_under(rp_world_map(world), box);
    rp_sound(world, rp_text(world, bomb->sound), box.centre);
    rp_effect(world, rp_text(world, bomb->effect), box.centre, 0);
    if (bomb->radius > 0) {
        for (rp_cell cell = range.first; cell.y <= range.last.y; cell.y++) {
            for (cell.x = range.first.x; cell.x <= range.last.x; cell.x++) {
                quest_hit_cell(world, cell, quest_blow_blast);
            }
        }
        quest_hit_foes(world, actor, box, quest_blow_blast, bomb->damage);
    }
    if (rp_vec2_shorter_than(quest_way_to_player(world, actor), bomb->harm)) {
        rp_send(world, quest_player(world),
                (rp_message){RP_MESSAGE_DAMAGE, actor, .damage = {1, actor}});
    }
    rp_destroy(world, actor);
}

static bool has_struck(const rp_world *world, rp_actor actor) {
    RP_EACH (foe, world, quest_foe) {
        if (quest_boxes_meet(quest_box_at(rp_position(world, actor)), rp_actor_box(world, foe))) {
            return true;
        }
    }
    rp_cell cell = quest_cell_of(world, actor);
    return quest_is_tall(rp_tile_at(world, cell)) || !quest_is_in_view(world, cell);
}

static void update_bomb(rp_world *world, rp_actor actor) {
    quest_bomb *bomb = RP_GET(world, quest_bomb, actor);
    rp_vec2 *at = &RP_GET(world, rp_transform, actor)->position.xy;
    bool flies = bomb->velocity.x != 0 || bomb->velocity.y != 0;
    *at = rp_vec2_add(*at, rp_vec2_per_tick(bomb->velocity));
    bomb->fuse = rp_max(bomb->fuse - 1, 0);
    if (bomb->fuse == 0 || (flies && has_struck(world, actor))) {
        explode(world, actor);
    }
}

const rp_component quest_bomb_component = {
    .name = "bomb",
    RP_DESCRIBES(quest_bomb, QUEST_BOMB),
    .update = update_bomb,
};
