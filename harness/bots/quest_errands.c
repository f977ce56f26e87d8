// What is worth doing, and which of it is nearest: treasure, foes, switches, and last the way out.
// With none of those, it explores.
#include "quest_bot.h"

// In steps: how far it goes out of its way, and what is added to or taken from an errand's
// distance.
enum { FOR_A_GEM = 6, FOR_A_HEART = 14, FOR_A_PRIZE = 45, FOR_THE_END = 60, URGENT = -40 };
enum { FOR_A_VANE = 1000, MOST_VANES = 6, LONGEST_SHOT = 22, NO_ERRAND = INT32_MAX };

#define CLOSE RP_FIXED(110)

typedef struct choice {
    const quest_routes *routes;
    const quest_sight *sight;
    int32_t cost;
    quest_task task;
    const quest_room *room; // from which arrows are to be shot
} choice;

static choice no_choice(const quest_routes *routes) {
    return (choice){routes, routes->sight, NO_ERRAND};
}

static void offer(choice *self, quest_task task, int32_t extra) {
    int32_t steps = quest_steps_to(self->routes, task.cell);
    if (steps > 0 && steps + extra < self->cost) {
        self->cost = steps + extra;
        self->task = task;
    }
}

// From the cells in line with a target, so many cells away, with nothing tall between.
static void offer_lanes(choice *self, rp_cell target, quest_deed deed, int nearest, int furthest) {
    for (int way = 0; way < WAYS; way++) {
        rp_cell cell = quest_beside(target, way);
        for (int far = 1; far <= furthest && !quest_is_tall(quest_known_tile(self->sight, cell));
             far++) {
            if (far >= nearest && !quest_known_tile(self->sight, cell)->solid) {
                offer(self, (quest_task){cell, way ^ 1, (int32_t)deed}, 0);
            }
            cell = quest_beside(cell, way);
        }
    }
}

static void offer_room(choice *self, const quest_room *room, int inset) {
    QUEST_EACH_CELL(cell, room, -inset) {
        if (!quest_known_tile(self->sight, cell)->solid) {
            offer(self, (quest_task){cell, 0, WALK}, 0);
        }
    }
}

static void take_if_better(choice *self, const choice *other, int32_t within, int32_t extra) {
    if (other->cost != NO_ERRAND && quest_steps_to(self->routes, other->task.cell) <= within) {
        offer(self, other->task, extra);
    }
}

static int32_t reach_for(const quest_sight *sight, const quest_thing *pickup) {
    if (pickup->ware) {
        return pickup->affordable && quest_is_shown(sight, pickup) ? FOR_A_PRIZE : 0;
    }
    if (pickup->gift == quest_gift_heart) {
        return sight->hearts < sight->most_hearts ? FOR_A_HEART : 0;
    }
    if (pickup->gift == quest_gift_gem && !pickup->precious) {
        return FOR_A_GEM;
    }
    return pickup->gift == quest_gift_gem || pickup->gift == quest_gift_vessel ? FOR_A_PRIZE
                                                                               : INT32_MAX;
}

// It opens every chest, and when it is weak breaks the pots nearby, in the hope of a heart.
static void rummage(choice *self) {
    bool weak = 2 * self->sight->hearts <= self->sight->most_hearts;
    for (int i = 0; i < self->routes->count; i++) {
        rp_cell cell = self->routes->queue[i];
        for (int way = 0; way < WAYS; way++) {
            const rp_tile *tile = quest_known_tile(self->sight, quest_beside(cell, way));
            if (quest_is(tile, "chest") || (weak && quest_is(tile, "pot") &&
                                            quest_steps_to(self->routes, cell) <= FOR_A_HEART)) {
                offer(self, (quest_task){cell, way, SWORD}, 0);
            }
        }
    }
}

static void seek_treasure(choice *self) {
    QUEST_EACH_THING(pickup, self->sight, PICKUP) {
        choice way = no_choice(self->routes);
        int32_t reach = reach_for(self->sight, pickup);
        offer(&way, (quest_task){pickup->cell, QUEST_UP, pickup->ware ? SWORD : WALK}, 0);
        take_if_better(self, &way, reach, reach == FOR_A_PRIZE ? URGENT / 2 : 0);
    }
    rummage(self);
}

static bool has_flame(const quest_sight *sight, rp_cell cell) {
    bool found = quest_is(quest_known_tile(sight, cell), "brazier");
    QUEST_EACH_THING(lamp, sight, SWITCH) {
        found = found || (lamp->on && (lamp->blows & quest_blow_flame) != 0 &&
                          rp_same_cell(lamp->cell, cell));
    }
    return found;
}

// An arrow's path, followed back from its target.
typedef struct trace {
    rp_cell cell;
    int way; // back along the path
    int vanes, wrong;
    rp_cell to_turn;
    bool needs_fire;
} trace;

static void trace_back(choice *self, trace path);

static void trace_vane(choice *self, trace path) {
    static const int rising[WAYS] = {QUEST_RIGHT, QUEST_LEFT, QUEST_DOWN, QUEST_UP};
    path.way =
        rising[path.way] ^ !quest_is(quest_known_tile(self->sight, path.cell), "rising_vane");
    if (path.vanes++ == MOST_VANES) {
        return;
    }
    trace_back(self, path);
    choice turning = no_choice(self->routes);
    offer_lanes(&turning, path.cell, SWORD, 1, 1);
    if (turning.cost != NO_ERRAND) {
        path.way ^= 1;
        path.wrong++;
        path.to_turn = path.cell;
        trace_back(self, path);
    }
}

static void trace_back(choice *self, trace path) {
    for (int far = 0; far < LONGEST_SHOT; far++) {
        path.cell = quest_beside(path.cell, path.way);
        const rp_tile *tile = quest_known_tile(self->sight, path.cell);
        if (quest_is_vane(tile)) {
            trace_vane(self, path);
        }
        if (quest_is_tall(tile) || !quest_room_holds(self->room, path.cell, 1)) {
            return;
        }
        bool stands =
            !tile->solid && !path.needs_fire && quest_steps_to(self->routes, path.cell) > 0;
        if (stands && path.wrong == 0) {
            offer(self, (quest_task){path.cell, path.way ^ 1, SHOOT}, 0);
        } else if (stands) {
            choice turning = no_choice(self->routes);
            offer_lanes(&turning, path.to_turn, SWORD, 1, 1);
            offer(self, turning.task, path.wrong * FOR_A_VANE);
        }
        path.needs_fire = path.needs_fire && !has_flame(self->sight, path.cell);
    }
}

static void offer_blows(choice *self, rp_cell target, uint32_t blows) {
    bool by_arrow = (blows & (quest_blow_arrow | quest_blow_flame)) != 0;
    for (int way = 0; way < WAYS && by_arrow && quest_has_tool(self->sight, quest_tool_bow);
         way++) {
        trace_back(self, (trace){target, way, .needs_fire = (blows & quest_blow_arrow) == 0});
    }
    if ((blows & quest_blow_flame) != 0 && quest_has_tool(self->sight, quest_tool_lantern)) {
        offer_lanes(self, target, FLARE, 1, 1);
    }
    if ((blows & quest_blow_blast) != 0 && quest_has_tool(self->sight, quest_tool_bombs)) {
        offer_lanes(self, target, BAT, 3, 7);
        offer_lanes(self, target, DROP, 1, 1);
    }
}

// With no switch in reach, something may stand in the way or lead to one.
static void offer_havoc(choice *self, const quest_room *room) {
    QUEST_EACH_CELL(cell, room, 0) {
        const rp_tile *tile = quest_known_tile(self->sight, cell);
        bool keg = quest_is(tile, "keg");
        if (keg || quest_is(tile, "cracked") || quest_is(tile, "tinder")) {
            uint32_t blow = quest_is(tile, "tinder") ? quest_blow_flame : quest_blow_blast;
            offer_blows(self, cell, blow);
        }
    }
}

static void offer_if_any(choice *self, quest_task task) {
    if (self->cost == NO_ERRAND && task.deed != IDLE) {
        offer(self, task, 0);
    }
}

// In the room that the hero is at, it looks round and works at the switches. To any other it first
// walks.
static void seek_switches(choice *self, const quest_known_room *known) {
    const quest_room *room = &known->is;
    bool here = quest_room_holds(room, self->routes->queue[0], 0);
    choice best = no_choice(self->routes);
    bool any = false;
    bool plates = false;
    best.room = room;
    QUEST_EACH_THING(lever, self->sight, SWITCH) {
        any = any || lever->room == known->actor;
        if (lever->room == known->actor && !lever->on) {
            offer_blows(&best, lever->cell, lever->blows);
            plates = plates || (lever->blows & quest_blow_block) != 0;
        }
    }
    if (!any) {
        return;
    }
    if (best.cost == NO_ERRAND) {
        offer_if_any(&best, quest_explore(self->routes, room));
    }
    if (best.cost == NO_ERRAND && plates && here) {
        offer_if_any(&best, quest_next_push(self->routes, known));
    } else if (best.cost == NO_ERRAND && plates) {
        offer_room(&best, room, 0);
    }
    if (best.cost == NO_ERRAND) {
        offer_havoc(&best, room);
    }
    offer_if_any(&best, (quest_task){self->routes->queue[0], 0, plates && here ? RESET : IDLE});
    take_if_better(self, &best, INT32_MAX, here ? URGENT / 2 : 0);
}

static void hunt(choice *self, const quest_belief *belief, const quest_thing *foe) {
    rp_cell cell = rp_cell_at(&self->sight->map, quest_foresee(belief, foe, 0).centre);
    if (foe->open) {
        offer(self, (quest_task){cell, 0, WALK}, 0);
        if (quest_steps_to(self->routes, cell) == 0 &&
            quest_has_tool(self->sight, quest_tool_bow)) {
            offer_lanes(self, cell, SHOOT, 1, LONGEST_SHOT);
        }
    } else if (foe->shuns_light) {
        return;
    } else if (!foe->armoured) {
        offer_lanes(self, cell, WALK, 3, 3);
    } else if (!foe->ready) {
        offer_lanes(self, cell, WALK, 5, 6);
    } else if ((foe->blows & quest_blow_hook) != 0 &&
               quest_has_tool(self->sight, quest_tool_hook)) {
        offer_lanes(self, cell, HOOK, 2, 6);
    } else if ((foe->blows & quest_blow_arrow) != 0) {
        offer_lanes(self, cell, SHOOT, 3, 9);
    } else if ((foe->blows & quest_blow_blast) != 0) {
        offer_lanes(self, cell, BAT, 4, 6);
        if (self->cost == NO_ERRAND) {
            offer_lanes(self, cell, WALK, 3, 3); // to lure it out of its corner
        }
    } else {
        offer(self, (quest_task){cell, 0, WALK}, 0);
    }
}

static bool seek_foes(choice *self, const quest_belief *belief, const quest_known_room *known) {
    const quest_room *room = &known->is;
    choice best = no_choice(self->routes);
    bool any = false;
    QUEST_EACH_THING(foe, self->sight, FOE) {
        if (room->entered && foe->room == known->actor) {
            hunt(&best, belief, foe);
            any = true;
        }
    }
    if (!any) {
        offer_room(&best, room, room->entered ? 3 : 1);
    } else if (best.cost == NO_ERRAND) {
        offer_if_any(&best, quest_explore(self->routes, room));
    }
    take_if_better(self, &best, INT32_MAX, any ? -FOR_A_GEM : 0);
    return any;
}

// Outside an ambush, it turns only on a boss, and on what has come close.
static bool seek_pursuers(choice *self, const quest_belief *belief, bool hunting) {
    choice best = no_choice(self->routes);
    QUEST_EACH_THING(foe, self->sight, FOE) {
        rp_vec2 way = rp_vec2_sub(foe->box.centre, belief->hands.box.centre);
        if ((foe->boss && foe->room == RP_NO_ACTOR) ||
            (foe->walks && rp_vec2_shorter_than(way, hunting ? 2 * CLOSE : CLOSE))) {
            hunt(&best, belief, foe);
        }
    }
    take_if_better(self, &best, FOR_A_HEART, URGENT);
    return quest_steps_to(self->routes, best.task.cell) <= FOR_A_HEART && best.cost != NO_ERRAND;
}

static void seek_the_end(choice *self) {
    for (int i = 0; i < self->routes->count; i++) {
        if (quest_is(quest_known_tile(self->sight, self->routes->queue[i]), "stairs")) {
            offer(self, (quest_task){self->routes->queue[i], 0, WALK}, FOR_THE_END);
        }
    }
}

quest_task quest_choose_errand(const quest_belief *belief, const quest_routes *routes,
                               bool *hunting) {
    const quest_sight *sight = routes->sight;
    choice best = no_choice(routes);
    *hunting = !sight->sealed_in && seek_pursuers(&best, belief, *hunting);
    seek_treasure(&best);
    for (const quest_known_room *room = sight->rooms; room < sight->rooms + sight->room_count;
         room++) {
        if (!room->is.solved) {
            seek_switches(&best, room);
        }
        if (!room->is.solved && room->is.ambush) {
            *hunting = seek_foes(&best, belief, room) || *hunting;
        }
    }
    seek_the_end(&best);
    if (best.cost == NO_ERRAND && !*hunting) {
        offer_if_any(&best, quest_explore(routes, NULL));
    }
    bool lost = best.cost == NO_ERRAND;
    return lost ? (quest_task){routes->queue[0], 0, *hunting ? WALK : RESET} : best.task;
}
