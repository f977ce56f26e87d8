// Soldiers march between two cells along an A* path, and leave it to give chase.
#include "quest.h"

// A patrol marches square, in 4 directions. A chase takes diagonals too.
static void ask_the_way(rp_world *world, rp_actor actor, rp_cell goal) {
    quest_soldier *soldier = RP_GET(world, quest_soldier, actor);
    rp_cell steps[QUEST_ROUTE_CELLS];
    rp_route route = rp_map_find_path(world, soldier->duty == QUEST_CHASING,
                                      quest_cell_of(world, actor), goal, steps, QUEST_ROUTE_CELLS);
    soldier->next = 0;
    soldier->length =
        route.found ? rp_min(route.straights + route.diagonals, QUEST_ROUTE_CELLS) : 0;
    for (int i = 0; i < QUEST_ROUTE_CELLS; i++) {
        soldier->route[i] = i < soldier->length ? steps[i].y * RP_MAX_MAP_SIDE + steps[i].x : 0;
    }
}

static rp_vec2 way_to_next_cell(const rp_world *world, rp_actor actor) {
    const quest_soldier *soldier = RP_GET(world, quest_soldier, actor);
    rp_vec2 centre = rp_cell_centre(rp_world_map(world), quest_route_cell(soldier, soldier->next));
    return rp_vec2_sub(centre, rp_position(world, actor));
}

// A cell is reached when its centre is less than a step away, so no tick is lost on it.
static void tick_off_cell(rp_world *world, rp_actor actor) {
    quest_soldier *soldier = RP_GET(world, quest_soldier, actor);
    if (soldier->next < soldier->length &&
        rp_vec2_shorter_than(way_to_next_cell(world, actor),
                             rp_per_tick(quest_paced(world, soldier->speed)))) {
        soldier->next++;
    }
}

static void march(rp_world *world, rp_actor actor, rp_vec2 way) {
    rp_fixed speed = quest_paced(world, RP_GET(world, quest_soldier, actor)->speed);
    RP_GET(world, rp_body, actor)->velocity = quest_along(way, speed);
    RP_GET(world, quest_figure, actor)->facing = quest_facing_of(way);
}

static void patrol(rp_world *world, rp_actor actor) {
    quest_soldier *soldier = RP_GET(world, quest_soldier, actor);
    if (soldier->next >= soldier->length) {
        rp_cell goal = {soldier->to[0], soldier->to[1]};
        if (rp_same_cell(quest_cell_of(world, actor), goal)) {
            soldier->to[0] = soldier->from[0];
            soldier->to[1] = soldier->from[1];
            soldier->from[0] = goal.x;
            soldier->from[1] = goal.y;
        }
        ask_the_way(world, actor, (rp_cell){soldier->to[0], soldier->to[1]});
    }
    if (soldier->next < soldier->length) {
        march(world, actor, way_to_next_cell(world, actor));
    }
}

static void chase(rp_world *world, rp_actor actor) {
    const quest_soldier *soldier = RP_GET(world, quest_soldier, actor);
    rp_cell goal = quest_cell_of(world, quest_player(world));
    if (rp_vec2_shorter_than(quest_way_to_player(world, actor), soldier->closest)) {
        return;
    }
    if (soldier->next >= soldier->length ||
        !rp_same_cell(quest_route_cell(soldier, soldier->length - 1), goal)) {
        ask_the_way(world, actor, goal);
    }
    bool far = soldier->length - soldier->next > 1;
    march(world, actor, far ? way_to_next_cell(world, actor) : quest_way_to_player(world, actor));
}

static void take_up(rp_world *world, rp_actor actor, int duty, int ticks) {
    quest_soldier *soldier = RP_GET(world, quest_soldier, actor);
    if (soldier->duty != duty) {
        soldier->next = soldier->length = 0;
    }
    soldier->duty = duty;
    soldier->wait = ticks;
    RP_GET(world, quest_figure, actor)->busy = duty == QUEST_STUNNED;
    RP_GET(world, rp_hazard, actor)->damage = duty != QUEST_STUNNED;
}

// On patrol it can be crept up on from behind.
static bool spots_player(const rp_world *world, rp_actor actor) {
    const quest_soldier *soldier = RP_GET(world, quest_soldier, actor);
    rp_cell ahead = quest_ahead(RP_GET(world, quest_figure, actor)->facing);
    rp_vec2 way = quest_way_to_player(world, actor);
    bool behind = soldier->duty == QUEST_PATROLLING && ahead.x * way.x + ahead.y * way.y < 0;
    return quest_sees_player(world, actor, behind ? soldier->notice : soldier->sight);
}

static void update_soldier(rp_world *world, rp_actor actor) {
    quest_soldier *soldier = RP_GET(world, quest_soldier, actor);
    RP_GET(world, rp_body, actor)->velocity = (rp_vec2){0, 0};
    soldier->wait = rp_max(soldier->wait - 1, 0);
    if ((soldier->duty == QUEST_STUNNED && soldier->wait > 0) || quest_is_dazed(world, actor)) {
        return;
    }
    if (soldier->duty == QUEST_STUNNED || spots_player(world, actor)) {
        if (soldier->duty == QUEST_PATROLLING) {
            rp_sound(world, "alert", rp_position(world, actor));
        }
        take_up(world, actor, QUEST_CHASING, soldier->memory_ticks);
    } else if (soldier->wait == 0) {
        take_up(world, actor, QUEST_PATROLLING, 0);
    }
    tick_off_cell(world, actor);
    (soldier->duty == QUEST_CHASING ? chase : patrol)(world, actor);
}

static void be_stunned(rp_world *world, rp_actor actor, const rp_message *message) {
    if (message->type == RP_MESSAGE_HURT) {
        take_up(world, actor, QUEST_STUNNED, RP_GET(world, quest_soldier, actor)->stun_ticks);
    }
}

const rp_component quest_soldier_component = {
    .name = "soldier",
    RP_DESCRIBES(quest_soldier, QUEST_SOLDIER),
    .required = RP_LIST("figure", "hazard"),
    .update = update_soldier,
    .receive = be_stunned,
};
