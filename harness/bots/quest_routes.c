// A breadth-first search of where the hero can get to, by walking, sliding, cutting and the tools.
#include <reprise/text.h>
#include <stdlib.h>

#include "quest_bot.h"

enum { LONGEST_LEG = 12 };

static quest_stop *stop_at(const quest_routes *self, rp_cell cell) {
    return &self->stops[cell.y * self->sight->map.columns + cell.x];
}

int32_t quest_steps_to(const quest_routes *self, rp_cell cell) {
    return rp_map_contains(&self->sight->map, cell) ? stop_at(self, cell)->steps : 0;
}

static void reach(quest_routes *self, rp_cell cell, quest_task by) {
    int32_t columns = self->sight->map.columns;
    int32_t far_end = stop_at(self, cell)->leads_to - 1;
    if (far_end >= 0) {
        cell = (rp_cell){far_end % columns, far_end / columns};
        by.deed = by.deed == WALK ? STEP : by.deed;
    }
    quest_stop *stop = stop_at(self, cell);
    if (stop->steps == 0) {
        stop->steps = stop_at(self, by.cell)->steps + 1;
        stop->by = by;
        self->queue[self->count++] = cell;
    }
}

static quest_deed way_through(const quest_sight *sight, const rp_tile *tile) {
    if (quest_is(tile, "bush") || quest_is(tile, "pot")) {
        return SWORD;
    }
    if (quest_is(tile, "door")) {
        return sight->keys > 0 ? STEP : IDLE;
    }
    if (quest_is(tile, "cracked") || quest_is(tile, "keg")) {
        return quest_has_tool(sight, quest_tool_bombs) ? DROP : IDLE;
    }
    bool burns = quest_is(tile, "tinder") && quest_is_tall(tile);
    return burns && quest_has_tool(sight, quest_tool_lantern) ? FLARE : IDLE;
}

static void try_hook(quest_routes *self, rp_cell from, int way) {
    rp_cell cell = from;
    for (int flown = 1; flown <= HOOK_CELLS; flown++) {
        rp_cell next = quest_beside(cell, way);
        const rp_tile *tile = quest_known_tile(self->sight, next);
        if (quest_is(tile, "post") && !quest_known_tile(self->sight, cell)->solid) {
            reach(self, cell, (quest_task){from, way, HOOK});
        }
        if (quest_is_tall(tile)) {
            return;
        }
        cell = next;
    }
}

static void try_way(quest_routes *self, rp_cell from, int way) {
    const quest_sight *sight = self->sight;
    rp_cell next = quest_beside(from, way);
    const rp_tile *tile = quest_known_tile(sight, next);
    quest_deed deed = tile->solid ? way_through(sight, tile) : WALK;
    while (quest_is(quest_known_tile(sight, next), "ice")) {
        deed = STEP;
        if (quest_known_tile(sight, quest_beside(next, way))->solid) {
            break;
        }
        next = quest_beside(next, way);
    }
    if (deed != IDLE) {
        reach(self, next, (quest_task){from, way, (int32_t)deed});
    }
    if (deed != WALK && quest_has_tool(sight, quest_tool_hook)) {
        try_hook(self, from, way);
    }
}

quest_routes quest_find_routes(const quest_belief *belief) {
    const quest_sight *sight = belief->sight;
    size_t cells = (size_t)sight->map.columns * (size_t)sight->map.rows;
    quest_routes self = {sight, rp_allocate(cells, sizeof(quest_stop)),
                         rp_allocate(cells, sizeof(rp_cell)), 1};
    QUEST_EACH_THING(warp, sight, WARP) {
        int32_t far_end = warp->leads_to.y * sight->map.columns + warp->leads_to.x;
        stop_at(&self, warp->cell)->leads_to = far_end > 0 ? far_end + 1 : SOMEWHERE;
    }
    self.queue[0] = quest_here(belief);
    stop_at(&self, self.queue[0])->steps = 1;
    for (int i = 0; i < self.count; i++) {
        bool ends = quest_is(quest_known_tile(sight, self.queue[i]), "stairs") ||
                    stop_at(&self, self.queue[i])->leads_to == SOMEWHERE;
        for (int way = 0; way < WAYS && !ends; way++) {
            try_way(&self, self.queue[i], way);
        }
    }
    return self;
}

void quest_free_routes(quest_routes *self) {
    free(self->stops);
    free(self->queue);
}

// Whether the rectangle with these corners is plain ground, to be crossed at a slant.
static bool is_plain(const quest_routes *self, rp_cell a, rp_cell b) {
    for (int32_t y = rp_min(a.y, b.y); y <= rp_max(a.y, b.y); y++) {
        for (int32_t x = rp_min(a.x, b.x); x <= rp_max(a.x, b.x); x++) {
            const rp_tile *tile = quest_known_tile(self->sight, (rp_cell){x, y});
            if (tile->solid || quest_is(tile, "ice") || quest_is(tile, "stairs") ||
                stop_at(self, (rp_cell){x, y})->leads_to != 0) {
                return false;
            }
        }
    }
    return true;
}

quest_task quest_first_leg(const quest_routes *self, quest_task goal) {
    rp_cell start = self->queue[0];
    quest_task next = goal; // the first deed on the way that is not walking
    for (rp_cell cell = goal.cell; !rp_same_cell(cell, start);
         cell = stop_at(self, cell)->by.cell) {
        next = stop_at(self, cell)->by.deed != WALK ? stop_at(self, cell)->by : next;
    }
    rp_cell cell = next.cell;
    while (quest_steps_to(self, cell) > 2 &&
           (quest_steps_to(self, cell) > LONGEST_LEG || !is_plain(self, start, cell))) {
        cell = stop_at(self, cell)->by.cell;
    }
    return rp_same_cell(cell, next.cell) ? next : (quest_task){cell, 0, WALK};
}
