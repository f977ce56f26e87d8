// Walks downhill on a map of distances to what it wants next, and swings at whatever is in the way.
// It rehearses that, and sidesteps if it would be hurt.
#include <quest/quest.h>
#include <reprise/text.h>
#include <stdlib.h>

#include "bot.h"

enum { WAYS = 4, LOOK_AHEAD_TICKS = 36, SIDESTEP_TICKS = 14 };
#define BUTTON(button) (1U << (button))

// Steps from each cell to the nearest goal, plus one; 0 where there is no way.
typedef struct slope {
    const rp_map *map;
    int32_t *steps;
    rp_cell *queue;
    int queued;
} slope;

static int32_t steps_at(const slope *self, rp_cell cell) {
    return rp_map_contains(self->map, cell) ? self->steps[cell.y * self->map->columns + cell.x] : 0;
}

static void reach(slope *self, rp_cell cell, int32_t steps) {
    if (rp_map_contains(self->map, cell) && steps_at(self, cell) == 0) {
        self->steps[cell.y * self->map->columns + cell.x] = steps;
        self->queue[self->queued++] = cell;
    }
}

static rp_cell neighbour(rp_cell cell, int way) {
    return (rp_cell){cell.x + quest_ahead(way).x, cell.y + quest_ahead(way).y};
}

static bool can_be_cut(const rp_tile *tile) {
    return rp_tile_is(tile, "bush") || rp_tile_is(tile, "pot");
}

static void spread(slope *self, const rp_world *world) {
    bool has_key = RP_STATE(world, quest_state)->keys > 0;
    for (int i = 0; i < self->queued; i++) {
        for (int way = 0; way < WAYS; way++) {
            rp_cell next = neighbour(self->queue[i], way);
            const rp_tile *tile = rp_tile_at(world, next);
            if (!tile->solid || can_be_cut(tile) || (has_key && rp_tile_is(tile, "door"))) {
                reach(self, next, steps_at(self, self->queue[i]) + 1);
            }
        }
    }
}

static void seek_treasure(slope *self, const rp_world *world) {
    const rp_health *health = RP_GET(world, rp_health, quest_player(world));
    RP_EACH (actor, world, quest_pickup) {
        int gift = RP_GET(world, quest_pickup, actor)->gift;
        bool handy = rp_vec2_shorter_than(quest_way_to_player(world, actor), RP_FIXED(100)) &&
                     (gift == quest_gift_gem || health->points < health->most);
        if (handy || (gift != quest_gift_gem && gift != quest_gift_heart)) {
            reach(self, quest_cell_of(world, actor), 1);
        }
    }
}

static void seek_the_end(slope *self, const rp_world *world) {
    RP_EACH (actor, world, quest_guardian) {
        reach(self, quest_cell_of(world, actor), 1);
    }
    for (rp_cell cell = {0, 0}; cell.y < self->map->rows; cell.y++) {
        for (cell.x = 0; cell.x < self->map->columns; cell.x++) {
            if (rp_tile_is(rp_tile_at(world, cell), "stairs")) {
                reach(self, cell, 1);
            }
        }
    }
}

static uint32_t swing(const rp_world *world, int facing) {
    return BUTTON(facing) | (rp_held(world, 0, QUEST_ATTACK) ? 0 : BUTTON(QUEST_ATTACK));
}

static uint32_t walk(const slope *self, const rp_world *world, rp_actor player) {
    rp_cell here = quest_cell_of(world, player);
    rp_cell next = here;
    for (int way = 0; way < WAYS; way++) {
        rp_cell cell = neighbour(here, way);
        if (steps_at(self, cell) > 0 && steps_at(self, cell) < steps_at(self, next)) {
            next = cell;
        }
    }
    rp_vec2 way = rp_vec2_sub(rp_cell_centre(self->map, next), rp_position(world, player));
    if (can_be_cut(rp_tile_at(world, next))) {
        return swing(world, quest_facing_of((rp_vec2){next.x - here.x, next.y - here.y}));
    }
    rp_fixed slack = RP_FIXED(4);
    return (way.x > slack ? BUTTON(QUEST_RIGHT) : 0) | (way.x < -slack ? BUTTON(QUEST_LEFT) : 0) |
           (way.y > slack ? BUTTON(QUEST_DOWN) : 0) | (way.y < -slack ? BUTTON(QUEST_UP) : 0);
}

static uint32_t advance(const slope *self, const rp_world *world) {
    rp_actor player = quest_player(world);
    if (RP_GET(world, quest_hero, player)->swing > 1 || !rp_in_scene(world, "explore")) {
        return 0;
    }
    RP_EACH (foe, world, quest_foe) {
        rp_vec2 way = rp_vec2_sub(rp_position(world, foe), rp_position(world, player));
        rp_box blade = quest_blade(world, player, quest_facing_of(way));
        const quest_guardian *guardian = RP_FIND(world, quest_guardian, foe);
        if (guardian != NULL && guardian->phase != QUEST_ASLEEP && guardian->phase != QUEST_DAZED) {
            return 0;
        }
        if (rp_box_overlap(blade, rp_actor_box(world, foe), RP_ALL_SIDES).side != RP_NO_SIDE) {
            return swing(world, quest_facing_of(way));
        }
    }
    return walk(self, world, player);
}

// The ticks that pass unhurt, if `buttons` are held for the first so many.
static int rehearse(rp_bot_view *view, const slope *self, uint32_t buttons, int held_ticks) {
    rp_world *world = rp_bot_rehearse(view);
    for (int tick = 0; tick < LOOK_AHEAD_TICKS && rp_in_scene(world, "explore"); tick++) {
        int32_t hearts = RP_GET(world, rp_health, quest_player(world))->points;
        rp_play_step(view->scratch,
                     &(rp_frame){{{tick < held_ticks ? buttons : advance(self, world)}}});
        if (RP_GET(world, rp_health, quest_player(world))->points < hearts) {
            return tick;
        }
    }
    return LOOK_AHEAD_TICKS;
}

static uint32_t choose(rp_bot_view *view, const slope *self) {
    static const uint32_t sidesteps[] = {0,
                                         BUTTON(QUEST_LEFT),
                                         BUTTON(QUEST_RIGHT),
                                         BUTTON(QUEST_UP),
                                         BUTTON(QUEST_DOWN),
                                         BUTTON(QUEST_LEFT) | BUTTON(QUEST_UP),
                                         BUTTON(QUEST_RIGHT) | BUTTON(QUEST_UP),
                                         BUTTON(QUEST_LEFT) | BUTTON(QUEST_DOWN),
                                         BUTTON(QUEST_RIGHT) | BUTTON(QUEST_DOWN)};
    uint32_t best = advance(self, view->world);
    int longest = rehearse(view, self, 0, 0);
    for (size_t i = 0; longest < LOOK_AHEAD_TICKS && i < sizeof sidesteps / sizeof *sidesteps;
         i++) {
        int unhurt = rehearse(view, self, sidesteps[i], SIDESTEP_TICKS);
        if (unhurt > longest) {
            longest = unhurt;
            best = sidesteps[i];
        }
    }
    return best;
}

// A slow player rehearses nothing, and so dodges nothing.
static uint32_t blunder(rp_bot_view *view, const slope *self) {
    rp_vec2 at = rp_bot_reckon(view);
    rp_world *seen = rp_bot_rehearse(view);
    RP_GET(seen, rp_transform, quest_player(seen))->position.xy = at;
    RP_CORE(seen)->held[0] = view->late[view->late_count - 1].player[0].buttons;
    return advance(self, seen);
}

static rp_frame think(rp_bot_view *view) {
    const rp_world *world = view->world;
    const rp_map *map = rp_world_map(world);
    size_t cells = (size_t)map->columns * (size_t)map->rows;
    slope self = {map, rp_allocate(cells, sizeof(int32_t)), rp_allocate(cells, sizeof(rp_cell))};
    seek_treasure(&self, world);
    spread(&self, world);
    if (steps_at(&self, quest_cell_of(world, quest_player(world))) == 0) {
        seek_the_end(&self, world);
        spread(&self, world);
    }
    rp_frame frame = {{{view->late_count > 0 ? blunder(view, &self) : choose(view, &self)}}};
    free(self.steps);
    free(self.queue);
    return frame;
}

const rp_bot quest_bot = {&quest_game, think};
