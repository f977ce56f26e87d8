#include "quest_sight.h"

#include <reprise/text.h>
#include <stdlib.h>

enum { MOST_LIGHTS = 64, CLOSE_BY = 2 };
#define DARK (RP_ONE / 2) // the gloom past which an unlit tile cannot be made out
#define FASTEST RP_FIXED(20)

const rp_tile quest_unseen = {.kind = 1, .solid = true};
const rp_tile quest_beyond = {.solid = true};

typedef struct light {
    rp_vec2 at;
    rp_fixed radius;
} light;

typedef struct picture {
    const rp_world *world;
    const quest_room *room; // the framed one, if any
    rp_cell_range cells;
    bool whole;   // whether it is the whole level
    bool charted; // whether the small map has the whole level
    int light_count;
    light lights[MOST_LIGHTS];
} picture;

static bool shows(const picture *self, rp_cell cell) {
    return rp_is_within(cell.x, self->cells.first.x, self->cells.last.x) &&
           rp_is_within(cell.y, self->cells.first.y, self->cells.last.y);
}

static bool charts(const picture *self, rp_cell cell) {
    return self->charted || (quest_is_open_country(self->world, self->room) &&
                             quest_room_holds(self->room, cell, 0));
}

// The rim of a light is nearly as dark as the room.
static void add_light(picture *self, rp_vec2 at, int radius) {
    if (self->light_count < MOST_LIGHTS) {
        self->lights[self->light_count++] = (light){at, RP_FIXED(radius) / 10 * 9};
    }
}

static void find_lights(picture *self) {
    const rp_world *world = self->world;
    RP_EACH_PRESENT (actor, world, rp_sprite) {
        if (shows(self, quest_cell_of(world, actor))) {
            add_light(self, rp_position(world, actor), quest_glow_of(world, actor));
        }
    }
    QUEST_EACH_CELL(cell, self->room, 0) {
        if (quest_is(rp_tile_at(world, cell), "brazier")) {
            add_light(self, quest_centre(world, cell), QUEST_BRAZIER_GLOW);
        }
    }
}

static bool is_lit(const picture *self, rp_cell cell) {
    for (const light *one = self->lights; one < self->lights + self->light_count; one++) {
        if (rp_vec2_shorter_than(rp_vec2_sub(quest_centre(self->world, cell), one->at),
                                 one->radius)) {
            return true;
        }
    }
    return self->light_count == 0;
}

// The cells whose centres are on the screen and inside the room's frame.
static void frame(picture *self) {
    const rp_world *world = self->world;
    const rp_map *map = rp_world_map(world);
    rp_box box = rp_visible_box(world);
    box.half = rp_vec2_sub(box.half, (rp_vec2){map->tile_size / 2, map->tile_size / 2});
    rp_cell_range cells = rp_cells_under(map, box);
    const quest_room *room = RP_FIND(world, quest_room, RP_STATE(world, quest_state)->room);
    self->room = room;
    self->charted = true;
    if (room == NULL) {
        self->cells = cells;
        return;
    }
    self->cells = (rp_cell_range){
        {rp_max(cells.first.x, room->from[0] - 1), rp_max(cells.first.y, room->from[1] - 2)},
        {rp_min(cells.last.x, room->to[0] + 1), rp_min(cells.last.y, room->to[1] + 1)}};
    RP_EACH (actor, world, quest_room) {
        self->charted &= !quest_is_open_country(world, RP_GET(world, quest_room, actor));
    }
    if (room->gloom > DARK && !room->solved) {
        find_lights(self);
    }
}

static quest_known_cell *note_tile(quest_sight *self, const rp_world *world, rp_cell cell) {
    quest_known_cell *known = &self->cells[cell.y * self->map.columns + cell.x];
    known->tile = rp_tile_at(world, cell);
    return known;
}

static void note_tiles(quest_sight *self, const picture *view) {
    rp_cell hero = quest_cell_of(view->world, quest_player(view->world));
    for (rp_cell cell = view->cells.first; cell.y <= view->cells.last.y; cell.y++) {
        for (cell.x = view->cells.first.x; cell.x <= view->cells.last.x; cell.x++) {
            if (rp_map_contains(&self->map, cell) && is_lit(view, cell)) {
                note_tile(self, view->world, cell)->passed |=
                    rp_max(rp_abs(cell.x - hero.x), rp_abs(cell.y - hero.y)) <= CLOSE_BY;
            }
        }
    }
    // In a doorway it is ahead of the picture, and feels its way.
    rp_actor player = quest_player(view->world);
    rp_cell ahead = quest_beside(hero, RP_GET(view->world, quest_figure, player)->facing);
    note_tile(self, view->world, hero);
    if (RP_GET(view->world, rp_body, player)->met != 0 && rp_map_contains(&self->map, ahead)) {
        note_tile(self, view->world, ahead);
    }
}

// A reset puts blocks back, in the dark too.
static void forget_blocks(quest_sight *self, const quest_room *room) {
    QUEST_EACH_CELL(cell, room, 0) {
        const rp_tile *tile = quest_known_tile(self, cell);
        if (quest_is(tile, "block") || quest_is(tile, "slab")) {
            self->cells[cell.y * self->map.columns + cell.x] = (quest_known_cell){NULL};
        }
    }
}

// A yard's bounds are not drawn. It stands for a player's sense of which pieces make one puzzle.
static void note_room(quest_sight *self, const picture *view, rp_actor actor) {
    const quest_room *room = RP_GET(view->world, quest_room, actor);
    bool meets = room->from[0] <= view->cells.last.x && room->to[0] >= view->cells.first.x &&
                 room->from[1] <= view->cells.last.y && room->to[1] >= view->cells.first.y;
    int i = 0;
    while (i < self->room_count && self->rooms[i].actor != actor) {
        i++;
    }
    if (meets && i < QUEST_MOST_ROOMS) {
        self->rooms[i] = (quest_known_room){actor, *room};
        self->room_count = rp_max(self->room_count, i + 1);
    } else if (i < self->room_count) {
        self->rooms[i].is.entered = false;
    }
}

static void note_spikes(quest_sight *self, const quest_trap *trap, rp_name look) {
    quest_rhythm *rhythm = &self->spikes;
    int32_t stage = (look == trap->looks[WARNING]) + 2 * (look == trap->looks[ARMED]);
    bool watched = rhythm->seen_at >= self->now - 1 && rhythm->seen_at > 0;
    if (watched && stage != rhythm->stage) {
        int32_t *lasts = &rhythm->lasts[rhythm->stage];
        *lasts = rhythm->since > 0 && *lasts == 0 ? self->now - rhythm->since : *lasts;
        rhythm->since = self->now;
    }
    rhythm->since = watched ? rhythm->since : 0;
    rhythm->stage = stage;
    rhythm->seen_at = self->now;
}

// Stars and poses show whether it is dazed, pawing or open to its weakness.
static void describe_foe(quest_thing *thing, const rp_world *world, rp_actor actor) {
    const quest_foe *foe = RP_GET(world, quest_foe, actor);
    const quest_boss *boss = RP_FIND(world, quest_boss, actor);
    const quest_charger *charger = RP_FIND(world, quest_charger, actor);
    bool paws = charger != NULL && charger->gait == quest_gait_pawing;
    thing->room = foe->room;
    thing->blows = foe->weakness;
    thing->armoured = foe->armoured;
    thing->open = RP_GET(world, rp_health, actor)->exposure > 0;
    thing->boss = boss != NULL || RP_HAS(world, quest_guardian, actor);
    thing->harms = thing->boss ? !thing->open
                               : RP_HAS(world, rp_hazard, actor) &&
                                     RP_GET(world, rp_hazard, actor)->damage > 0;
    thing->ready = boss == NULL || thing->look == boss->looks[quest_pose_open];
    thing->shuns_light = boss != NULL && boss->shuns_light;
    thing->walks = RP_HAS(world, quest_figure, actor);
    thing->toward = paws && !thing->paws ? quest_way_to_player(world, actor) : thing->toward;
    thing->paws = paws;
}

static void describe(quest_sight *self, quest_thing *thing, const rp_world *world) {
    rp_actor actor = thing->actor;
    if (thing->sort == PICKUP) {
        const quest_pickup *pickup = RP_GET(world, quest_pickup, actor);
        thing->gift = pickup->gift;
        thing->precious = pickup->worth > 1;
        thing->ware = pickup->price > 0;
        thing->affordable = thing->ware && quest_can_buy(world, actor);
    } else if (thing->sort == SWITCH) {
        const quest_switch *lever = RP_GET(world, quest_switch, actor);
        thing->room = lever->room;
        thing->blows = lever->by;
        thing->on = lever->on;
    } else if (thing->sort == BOMB) {
        const quest_bomb *bomb = RP_GET(world, quest_bomb, actor);
        thing->box.half = (rp_vec2){bomb->harm, bomb->harm};
        thing->blows = bomb->radius > 0 ? quest_blow_blast : 0;
    } else if (thing->sort == FOE) {
        describe_foe(thing, world, actor);
    } else if (thing->sort == SPIKES) {
        note_spikes(self, RP_GET(world, quest_trap, actor), thing->look);
    }
}

static quest_thing *note_thing(quest_sight *self, const rp_world *world, rp_actor actor,
                               quest_sort sort) {
    int index = (int)rp_actor_index(actor);
    quest_thing *thing = &self->things[index];
    const rp_sprite *sprite = RP_FIND(world, rp_sprite, actor);
    rp_name look = sprite != NULL ? sprite->image : 0;
    rp_box box = RP_HAS(world, rp_collider, actor) ? rp_actor_box(world, actor)
                                                   : (rp_box){rp_position(world, actor)};
    if (thing->actor != actor || thing->sort == NOTHING) {
        *thing = (quest_thing){actor, sort, .since = self->now, .look = look, .box = box};
    }
    thing->drift = rp_vec2_sub(box.centre, thing->box.centre);
    thing->drift = rp_vec2_shorter_than(thing->drift, FASTEST) ? thing->drift : (rp_vec2){0, 0};
    thing->since = look != thing->look ? self->now : thing->since;
    thing->look = look;
    thing->box = box;
    thing->cell = quest_cell_of(world, actor);
    thing->seen_at = self->now;
    self->thing_count = rp_max(self->thing_count, index + 1);
    describe(self, thing, world);
    return thing;
}

static quest_sort sort_of(const rp_world *world, rp_actor actor) {
    if (RP_HAS(world, quest_pickup, actor) || RP_HAS(world, quest_switch, actor)) {
        return RP_HAS(world, quest_pickup, actor) ? PICKUP : SWITCH;
    }
    if (RP_HAS(world, quest_foe, actor) || RP_HAS(world, quest_bomb, actor)) {
        return RP_HAS(world, quest_foe, actor) ? FOE : BOMB;
    }
    if (RP_HAS(world, rp_hazard, actor)) {
        return RP_HAS(world, quest_trap, actor) ? SPIKES : HAZARD;
    }
    if (RP_HAS(world, quest_missile, actor) || RP_HAS(world, quest_hook, actor) ||
        RP_HAS(world, quest_fire, actor)) {
        return DEED;
    }
    return RP_GET(world, rp_sprite, actor)->image == rp_name_of("mark") ? MARK : NOTHING;
}

// Each glows in the dark. The small map has the keys and the flame, even under something.
static void note_sprite(quest_sight *self, const picture *view, rp_actor actor) {
    const rp_world *world = view->world;
    const quest_pickup *pickup = RP_FIND(world, quest_pickup, actor);
    rp_cell cell = quest_cell_of(world, actor);
    bool covered =
        pickup != NULL && (RP_GET(world, rp_sprite, actor)->flags & RP_SPRITE_HIDDEN) != 0;
    bool pinned = pickup != NULL &&
                  (pickup->gift == quest_gift_key || pickup->gift == quest_gift_flame) &&
                  charts(view, cell);
    if ((pinned || (shows(view, cell) && !covered)) && sort_of(world, actor) != NOTHING) {
        note_thing(self, world, actor, sort_of(world, actor));
    }
}

// It learns where one leads by going through.
static void note_warp(quest_sight *self, const picture *view, rp_actor actor) {
    const rp_world *world = view->world;
    rp_cell cell = quest_cell_of(world, actor);
    const int32_t *to = RP_GET(world, quest_warp, actor)->to;
    quest_thing *known = &self->things[rp_actor_index(actor)];
    bool taken = RP_STATE(world, quest_state)->warped_at == self->now && known->sort == WARP &&
                 rp_vec2_shorter_than(rp_vec2_sub(known->box.centre, self->hands.box.centre),
                                      2 * self->map.tile_size) &&
                 rp_same_cell(quest_cell_of(world, quest_player(world)), (rp_cell){to[0], to[1]});
    if (view->whole || (shows(view, cell) && !quest_is_shut(world, cell))) {
        note_thing(self, world, actor, WARP);
    }
    known->leads_to = taken || view->whole ? (rp_cell){to[0], to[1]} : known->leads_to;
}

static void forget_the_missing(quest_sight *self, const picture *view) {
    for (quest_thing *thing = self->things; thing < self->things + self->thing_count; thing++) {
        if (thing->sort != NOTHING && !quest_is_shown(self, thing) &&
            (thing->sort > WARP || shows(view, thing->cell))) {
            thing->sort = NOTHING;
        }
    }
}

static void note_hud(quest_sight *self, const rp_world *world) {
    const quest_state *state = RP_STATE(world, quest_state);
    rp_actor player = quest_player(world);
    const rp_health *health = RP_GET(world, rp_health, player);
    self->playing = rp_in_scene(world, "explore") && rp_is_active(world, player);
    self->sealed_in = quest_is_sealed_in(world);
    self->hearts = health->points;
    self->most_hearts = health->most;
    self->keys = state->keys;
    self->tools = state->tools;
    self->hands = (quest_hands){*RP_GET(world, quest_hero, player),
                                *RP_GET(world, quest_figure, player),
                                rp_actor_box(world, player),
                                RP_CORE(world)->held[0],
                                state->tool,
                                health->mercy,
                                RP_GET(world, rp_body, player)->met != 0};
}

static void take_in(quest_sight *self, const picture *view) {
    const rp_world *world = view->world;
    self->now = rp_now(world);
    bool reset =
        RP_STATE(world, quest_state)->warped_at == self->now && self->hands.hero.homing > 0;
    for (int i = 0; reset && i < self->room_count; i++) {
        if (!self->rooms[i].is.solved) {
            forget_blocks(self, &self->rooms[i].is);
        }
    }
    note_tiles(self, view);
    RP_EACH (actor, world, quest_room) {
        note_room(self, view, actor);
    }
    RP_EACH_PRESENT (actor, world, rp_sprite) {
        note_sprite(self, view, actor);
    }
    RP_EACH_PRESENT (actor, world, quest_warp) {
        note_warp(self, view, actor);
    }
    forget_the_missing(self, view);
    note_hud(self, world);
}

// The small map shows the stairs, or who has the flame, from the start.
static quest_sight *arrive(const rp_world *world) {
    const rp_map *map = rp_world_map(world);
    size_t cells = (size_t)map->columns * (size_t)map->rows;
    quest_sight *self = rp_allocate(1, sizeof *self + cells * sizeof *self->cells);
    self->level = RP_CORE(world)->level;
    self->tuning = RP_TUNING(world, quest_tuning);
    self->pace = quest_paced(world, RP_ONE);
    self->map = (rp_map){map->columns, map->rows, map->tile_size};
    for (rp_cell cell = {0, 0}; cell.y < map->rows; cell.y++) {
        for (cell.x = 0; cell.x < map->columns; cell.x++) {
            if (quest_is(rp_map_tile(map, cell), "stairs")) {
                self->has_goal = true;
                self->goal = cell;
            }
        }
    }
    RP_EACH_PRESENT (boss, world, quest_foe) {
        if (RP_GET(world, quest_foe, boss)->prize == rp_name_of("flame")) {
            self->has_goal = true;
            self->goal = quest_cell_of(world, boss);
        }
    }
    return self;
}

quest_sight *quest_look(quest_sight *sight, const rp_world *world) {
    if (sight == NULL || sight->level != RP_CORE(world)->level) {
        free(sight);
        sight = arrive(world);
    }
    picture view = {world};
    frame(&view);
    take_in(sight, &view);
    return sight;
}

quest_sight *quest_study(const rp_world *world) {
    quest_sight *sight = arrive(world);
    picture view = {world, .cells = {{0, 0}, {sight->map.columns - 1, sight->map.rows - 1}},
                    .whole = true, .charted = true};
    take_in(sight, &view);
    return sight;
}
