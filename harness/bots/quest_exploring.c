// Where to go to see more: to the edge of what is known, on the side of the small map's pins; and
// failing that, through a doorway, or along ground from which something across a gap may show.
#include "quest_bot.h"

enum { MOST_PINS = 16, PIN_PULL = 2, FOR_A_DOORWAY = 60 };

typedef struct pins {
    rp_cell at[MOST_PINS];
    int count;
} pins;

// The goal counts once it has a key, or none is left.
static pins find_pins(const quest_sight *sight) {
    pins all = {.count = 0};
    QUEST_EACH_THING(thing, sight, PICKUP) {
        if (thing->gift == quest_gift_key && all.count < MOST_PINS - 1) {
            all.at[all.count++] = thing->cell;
        }
    }
    if (sight->has_goal && (all.count == 0 || sight->keys > 0)) {
        all.at[all.count++] = sight->goal;
    }
    return all;
}

static int32_t cells_to_a_pin(const pins *all, rp_cell cell) {
    int32_t least = all->count > 0 ? INT32_MAX : 0;
    for (int i = 0; i < all->count; i++) {
        least = rp_min(least, rp_abs(all->at[i].x - cell.x) + rp_abs(all->at[i].y - cell.y));
    }
    return least;
}

static quest_task find_edge(const quest_routes *routes, const quest_room *room) {
    const quest_sight *sight = routes->sight;
    pins all = room == NULL ? find_pins(sight) : (pins){.count = 0};
    quest_task best = {.deed = IDLE};
    int32_t least = INT32_MAX;
    for (const rp_cell *cell = routes->queue; cell < routes->queue + routes->count; cell++) {
        const quest_stop *stop = &routes->stops[cell->y * sight->map.columns + cell->x];
        bool doorway = stop->leads_to == SOMEWHERE;
        for (int way = 0; way < WAYS; way++) {
            rp_cell next = quest_beside(*cell, way);
            bool unseen = doorway || quest_known_tile(sight, next) == &quest_unseen;
            if (!unseen || (room != NULL && (doorway || !quest_room_holds(room, next, 0)))) {
                continue;
            }
            int32_t cost =
                stop->steps + PIN_PULL * cells_to_a_pin(&all, next) + doorway * FOR_A_DOORWAY;
            best = cost < least ? (quest_task){*cell, way, doorway ? WALK : STEP} : best;
            least = rp_min(least, cost);
        }
    }
    return best;
}

static bool is_all_seen(const quest_sight *sight, const quest_room *room) {
    QUEST_EACH_CELL(cell, room, 0) {
        if (quest_known_tile(sight, cell) == &quest_unseen) {
            return false;
        }
    }
    return true;
}

quest_task quest_explore(const quest_routes *routes, const quest_room *room) {
    const quest_sight *sight = routes->sight;
    if (room != NULL && is_all_seen(sight, room)) {
        return (quest_task){.deed = IDLE};
    }
    quest_task task = find_edge(routes, room);
    for (int i = 0; i < routes->count && task.deed == IDLE; i++) {
        rp_cell cell = routes->queue[i];
        if (!sight->cells[cell.y * sight->map.columns + cell.x].passed &&
            (room == NULL || quest_room_holds(room, cell, 0))) {
            task = (quest_task){cell, 0, WALK};
        }
    }
    return task;
}
