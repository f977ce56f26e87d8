// What is worth doing, and which of it is nearest: treasure, foes, switches, and last the way out.
#include "quest_bot.h"

// In steps: how far it goes out of its way, and what is added to or taken from an errand's
// distance.
enum { FOR_A_GEM = 6, FOR_A_HEART = 14, FOR_A_PRIZE = 45, FOR_THE_END = 60, URGENT = -40 };
enum { FOR_A_VANE = 1000, MOST_VANES = 6, LONGEST_SHOT = 22, NO_ERRAND = INT32_MAX };

#define CLOSE RP_FIXED(110)

typedef struct choice {
    const quest_routes *routes;
    const rp_world *world;
    int32_t cost;
    quest_task task;
    const quest_room *room; // from which arrows are to be shot
} choice;

static choice no_choice(const quest_routes *routes) {
    return (choice){routes, routes->world, NO_ERRAND};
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
        for (int far = 1; far <= furthest && !quest_is_tall(rp_tile_at(self->world, cell)); far++) {
            if (far >= nearest && !quest_is_shut(self->world, cell)) {
                offer(self, (quest_task){cell, way ^ 1, (int32_t)deed}, 0);
            }
            cell = quest_beside(cell, way);
        }
    }
}

static void offer_room(choice *self, const quest_room *room, int inset) {
    QUEST_EACH_CELL(cell, room, -inset) {
        if (!quest_is_shut(self->world, cell)) {
            offer(self, (quest_task){cell, 0, WALK}, 0);
        }
    }
}

static void take_if_better(choice *self, const choice *other, int32_t within, int32_t extra) {
    if (other->cost != NO_ERRAND && quest_steps_to(self->routes, other->task.cell) <= within) {
        offer(self, other->task, extra);
    }
}

static int32_t reach_for(const rp_world *world, rp_actor actor) {
    const quest_pickup *pickup = RP_GET(world, quest_pickup, actor);
    const rp_health *health = RP_GET(world, rp_health, quest_player(world));
    bool hidden = rp_tile_at(world, quest_cell_of(world, actor))->solid;
    if (pickup->price > 0) {
        return quest_can_buy(world, actor) ? FOR_A_PRIZE : 0;
    }
    if (pickup->gift == quest_gift_heart) {
        bool wanted = hidden ? 2 * health->points <= health->most : health->points < health->most;
        return wanted && quest_is_shown(world, actor) ? FOR_A_HEART : 0;
    }
    if (pickup->gift == quest_gift_gem && pickup->worth == 1) {
        return hidden || !quest_is_shown(world, actor) ? 0 : FOR_A_GEM;
    }
    return pickup->gift == quest_gift_gem || pickup->gift == quest_gift_vessel ? FOR_A_PRIZE
                                                                               : INT32_MAX;
}

static void seek_treasure(choice *self) {
    RP_EACH_PRESENT (actor, self->world, quest_pickup) {
        rp_cell cell = quest_cell_of(self->world, actor);
        choice way = no_choice(self->routes);
        if (quest_is(rp_tile_at(self->world, cell), "chest")) {
            offer_lanes(&way, cell, SWORD, 1, 1);
        } else {
            bool bought = RP_GET(self->world, quest_pickup, actor)->price > 0;
            offer(&way, (quest_task){cell, QUEST_UP, bought ? SWORD : WALK}, 0);
        }
        int32_t reach = reach_for(self->world, actor);
        take_if_better(self, &way, reach, reach == FOR_A_PRIZE ? URGENT / 2 : 0);
    }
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
    path.way = rising[path.way] ^ !quest_is(rp_tile_at(self->world, path.cell), "rising_vane");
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
        const rp_tile *tile = rp_tile_at(self->world, path.cell);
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
        path.needs_fire = path.needs_fire && !quest_has_flame(self->world, path.cell);
    }
}

static void offer_blows(choice *self, rp_cell target, uint32_t blows) {
    bool by_arrow = (blows & (quest_blow_arrow | quest_blow_flame)) != 0;
    for (int way = 0; way < WAYS && by_arrow && quest_has_tool(self->world, quest_tool_bow);
         way++) {
        trace_back(self, (trace){target, way, .needs_fire = (blows & quest_blow_arrow) == 0});
    }
    if ((blows & quest_blow_flame) != 0 && quest_has_tool(self->world, quest_tool_lantern)) {
        offer_lanes(self, target, FLARE, 1, 1);
    }
    if ((blows & quest_blow_blast) != 0 && quest_has_tool(self->world, quest_tool_bombs)) {
        offer_lanes(self, target, BAT, 3, 7);
        offer_lanes(self, target, DROP, 1, 1);
    }
}

// With no switch in reach, something may stand in the way or lead to one.
static void offer_havoc(choice *self, const quest_room *room) {
    QUEST_EACH_CELL(cell, room, 0) {
        const rp_tile *tile = rp_tile_at(self->world, cell);
        bool keg = quest_is(tile, "keg");
        if (keg || quest_is(tile, "cracked") || quest_is(tile, "tinder")) {
            uint32_t blow = quest_is(tile, "tinder") ? quest_blow_flame : quest_blow_blast;
            offer_blows(self, cell, blow);
        }
    }
}

// In the room that the hero is at, it works at the switches. To any other it first walks.
static void seek_switches(choice *self, rp_actor actor) {
    const rp_world *world = self->world;
    const quest_room *room = RP_GET(world, quest_room, actor);
    choice best = no_choice(self->routes);
    bool plates = false;
    best.room = room;
    RP_EACH (other, world, quest_switch) {
        const quest_switch *lever = RP_GET(world, quest_switch, other);
        if (lever->room == actor && !lever->on) {
            offer_blows(&best, quest_cell_of(world, other), lever->by);
            plates = plates || (lever->by & quest_blow_block) != 0;
        }
    }
    bool here = quest_room_holds(room, self->routes->queue[0], 0);
    if (best.cost == NO_ERRAND && plates && here) {
        quest_task push = quest_next_push(world, actor);
        if (push.deed != IDLE) {
            offer(&best, push, 0);
        }
    } else if (best.cost == NO_ERRAND && plates) {
        offer_room(&best, room, 0);
    }
    if (best.cost == NO_ERRAND) {
        offer_havoc(&best, room);
    }
    if (best.cost == NO_ERRAND && plates && here) {
        offer(&best, (quest_task){self->routes->queue[0], 0, RESET}, 0);
    }
    take_if_better(self, &best, INT32_MAX, here ? URGENT / 2 : 0);
}

static void hunt(choice *self, const quest_sight *sight, rp_actor actor) {
    const quest_foe *foe = RP_GET(sight->seen, quest_foe, actor);
    const quest_boss *boss = RP_FIND(sight->seen, quest_boss, actor);
    rp_cell cell = rp_cell_at(rp_world_map(self->world), quest_foresee(sight, actor, 0).centre);
    bool ready = boss == NULL || (boss->open_in >> boss->move & 1U) != 0;
    if (RP_GET(sight->seen, rp_health, actor)->exposure > 0) {
        offer(self, (quest_task){cell, 0, WALK}, 0);
        if (quest_steps_to(self->routes, cell) == 0 &&
            quest_has_tool(self->world, quest_tool_bow)) {
            offer_lanes(self, cell, SHOOT, 1, LONGEST_SHOT);
        }
    } else if (boss != NULL && boss->shuns_light) {
        return;
    } else if (!foe->armoured) {
        offer_lanes(self, cell, WALK, 3, 3);
    } else if (!ready) {
        offer_lanes(self, cell, WALK, 5, 6);
    } else if ((foe->weakness & quest_blow_hook) != 0 &&
               quest_has_tool(self->world, quest_tool_hook)) {
        offer_lanes(self, cell, HOOK, 2, 6);
    } else if ((foe->weakness & quest_blow_arrow) != 0) {
        offer_lanes(self, cell, SHOOT, 3, 9);
    } else if ((foe->weakness & quest_blow_blast) != 0) {
        offer_lanes(self, cell, BAT, 4, 6);
    } else {
        offer(self, (quest_task){cell, 0, WALK}, 0);
    }
}

static bool seek_foes(choice *self, const quest_sight *sight, rp_actor actor) {
    const quest_room *room = RP_GET(self->world, quest_room, actor);
    choice best = no_choice(self->routes);
    bool any = false;
    RP_EACH (foe, sight->seen, quest_foe) {
        if (room->entered && RP_GET(sight->seen, quest_foe, foe)->room == actor &&
            quest_is_shown(sight->seen, foe)) {
            hunt(&best, sight, foe);
            any = true;
        }
    }
    if (!any) {
        offer_room(&best, room, room->entered ? 3 : 1);
    }
    take_if_better(self, &best, INT32_MAX, any ? -FOR_A_GEM : 0);
    return any;
}

// Outside an ambush, it turns only on what has come close.
static bool seek_pursuers(choice *self, const quest_sight *sight, bool hunting) {
    rp_vec2 hero = rp_position(self->world, quest_player(self->world));
    choice best = no_choice(self->routes);
    RP_EACH (foe, sight->seen, quest_figure) {
        rp_vec2 at = rp_position(sight->seen, foe);
        if (RP_HAS(sight->seen, quest_foe, foe) && quest_is_shown(sight->seen, foe) &&
            rp_vec2_shorter_than(rp_vec2_sub(at, hero), hunting ? 2 * CLOSE : CLOSE) &&
            rp_map_sees(self->world, at, hero)) {
            hunt(&best, sight, foe);
        }
    }
    take_if_better(self, &best, FOR_A_HEART, URGENT);
    return quest_steps_to(self->routes, best.task.cell) <= FOR_A_HEART && best.cost != NO_ERRAND;
}

static void seek_the_end(choice *self) {
    for (int i = 0; i < self->routes->count; i++) {
        if (quest_is(rp_tile_at(self->world, self->routes->queue[i]), "stairs")) {
            offer(self, (quest_task){self->routes->queue[i], 0, WALK}, FOR_THE_END);
        }
    }
}

quest_task quest_choose_errand(const quest_sight *sight, const quest_routes *routes,
                               bool *hunting) {
    const rp_world *world = routes->world;
    choice best = no_choice(routes);
    *hunting = !quest_is_sealed_in(world) && seek_pursuers(&best, sight, *hunting);
    seek_treasure(&best);
    RP_EACH (actor, world, quest_room) {
        const quest_room *room = RP_GET(world, quest_room, actor);
        if (!room->solved && !quest_all_on(world, actor)) {
            seek_switches(&best, actor);
        }
        if (!room->solved && room->ambush) {
            *hunting = seek_foes(&best, sight, actor) || *hunting;
        }
    }
    RP_EACH (actor, sight->seen, quest_guardian) {
        *hunting = RP_GET(sight->seen, quest_guardian, actor)->phase != QUEST_ASLEEP;
        hunt(&best, sight, actor);
    }
    seek_the_end(&best);
    bool lost = best.cost == NO_ERRAND;
    return lost ? (quest_task){routes->queue[0], 0, *hunting ? WALK : RESET} : best.task;
}
