// Arrows, and the shots of foes. A vane turns an arrow, and a flame on its way sets it alight.
#include "quest.h"

void quest_launch(rp_world *world, const char *prefab, rp_vec2 from, rp_angle direction) {
    rp_actor actor = rp_spawn(world, prefab, from);
    quest_missile *missile = RP_FIND(world, quest_missile, actor);
    if (missile != NULL) {
        rp_fixed speed = missile->blows != 0 ? missile->speed : quest_paced(world, missile->speed);
        missile->velocity = rp_vec2_polar(direction, speed);
        RP_GET(world, rp_transform, actor)->rotation = direction;
    }
}

bool quest_has_clear_shot(const rp_world *world, rp_vec2 from, rp_vec2 to) {
    const rp_map *map = rp_world_map(world);
    rp_vec2 way = rp_vec2_sub(to, from);
    int32_t steps = rp_max(rp_abs(way.x), rp_abs(way.y)) / (map->tile_size / 4) + 1;
    for (int32_t i = 1; i < steps; i++) {
        rp_cell cell =
            rp_cell_at(map, (rp_vec2){from.x + way.x / steps * i, from.y + way.y / steps * i});
        if (!rp_same_cell(cell, rp_cell_at(map, from)) && quest_is_tall(rp_tile_at(world, cell))) {
            return false;
        }
    }
    return true;
}

static void deflect(rp_world *world, rp_actor actor, rp_cell cell) {
    quest_missile *missile = RP_GET(world, quest_missile, actor);
    rp_transform *transform = RP_GET(world, rp_transform, actor);
    int sign = quest_is(rp_tile_at(world, cell), "rising_vane") ? -1 : 1;
    missile->velocity = (rp_vec2){sign * missile->velocity.y, sign * missile->velocity.x};
    transform->position.xy = quest_centre(world, cell);
    transform->rotation = rp_vec2_angle(missile->velocity);
    quest_cue(world, "clang", transform->position.xy);
}

// Whether it flies on.
static bool missile_enters(rp_world *world, rp_actor actor, rp_cell cell) {
    quest_missile *missile = RP_GET(world, quest_missile, actor);
    const rp_tile *tile = rp_tile_at(world, cell);
    if (!quest_is_in_view(world, cell)) {
        return false;
    }
    if (missile->blows == 0) {
        return !quest_is_tall(tile);
    }
    quest_hit_cell(world, cell, missile->blows);
    if ((missile->blows & quest_blow_flame) == 0 && quest_has_flame(world, cell)) {
        missile->blows |= quest_blow_flame;
        rp_show(world, actor, "fire_arrow");
        rp_sound(world, "flare", rp_position(world, actor));
    }
    if (quest_is_vane(tile)) {
        deflect(world, actor, cell);
    }
    return quest_is_vane(tile) || !quest_is_tall(tile);
}

static void fly_missile(rp_world *world, rp_actor actor) {
    const quest_missile *missile = RP_GET(world, quest_missile, actor);
    rp_vec2 *at = &RP_GET(world, rp_transform, actor)->position.xy;
    rp_cell before = quest_cell_of(world, actor);
    int damage = (RP_STATE(world, quest_state)->perks & quest_perk_barbs) != 0 ? 2 : 1;
    *at = rp_vec2_add(*at, rp_vec2_per_tick(missile->velocity));
    rp_cell cell = quest_cell_of(world, actor);
    bool stopped = missile->blows != 0 &&
                   quest_hit_foes(world, actor, quest_box_at(*at), missile->blows, damage);
    if (stopped || (!rp_same_cell(cell, before) && !missile_enters(world, actor, cell))) {
        rp_effect(world, "fizzle", *at, 0);
        rp_destroy(world, actor);
    }
}

const rp_component quest_missile_component = {
    .name = "missile",
    RP_DESCRIBES(quest_missile, QUEST_MISSILE),
    .update = fly_missile,
};
