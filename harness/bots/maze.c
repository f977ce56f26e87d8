// Plays by eye. `look` gathers what the picture shows, and the rest reads only that and the maze's
// layout. Just before each node the bot takes the way with the nearest spark, among those on which
// it can run far enough before any ghost that it sees could get there.
#include <maze/maze.h>
#include <reprise/text.h>
#include <stdlib.h>

#include "bot.h"

enum { MOST_SEEN = 64, FAINTEST = 64, NEVER = 100000 };
enum { MARGIN_TICKS = 16, ENOUGH_STEPS = 9, PREY_TICKS = 100, NO_FOOD = 400 };
enum { HELD, DECIDED }; // in its memory

// Something on a corridor: between a node and the next one along its heading.
typedef struct mover {
    int32_t node;
    rp_heading heading;
    rp_fixed progress;
    bool moving;
} mover;

typedef enum food { NOTHING, SPARK, BLUE_FLAME } food;
typedef enum gate { OPEN, SHUTTING, OPENING, SHUT } gate;

// What a node shows, and the bot's reckonings for it.
typedef struct spot {
    food food;
    gate gate;
    rp_fixed stride;            // of the candle there, in pixels a tick
    int32_t danger;             // ticks until a ghost could be there
    int32_t steps, far, queued; // scratch for searches
} spot;

typedef struct sight {
    const rp_graph *ways;
    rp_fixed cell;
    spot *spots;
    mover candle, ghosts[MOST_SEEN];
    bool blue[MOST_SEEN];
    int ghost_count;
    rp_fixed ghost_stride;
    int32_t fright_ticks; // from the HUD's bar
    bool moth_near;       // from the HUD's gauge
} sight;

static mover mover_of(const rp_world *world, rp_actor actor) {
    const maze_runner *runner = RP_GET(world, maze_runner, actor);
    return (mover){runner->node, (rp_heading)runner->heading, runner->progress, runner->moving};
}

static void look_at_ghost(const rp_world *world, rp_actor actor, sight *seen) {
    const rp_sprite *sprite = RP_GET(world, rp_sprite, actor);
    mover ghost = mover_of(world, actor);
    bool penned = !ghost.moving && seen->ways->nodes[ghost.node].kind == MAZE_PEN;
    if ((sprite->tint & 0xFFU) >= FAINTEST && sprite->image != rp_name_of("ghost_eyes") &&
        !penned) {
        seen->blue[seen->ghost_count] = sprite->image == rp_name_of("ghost_frightened") ||
                                        sprite->image == rp_name_of("ghost_flashing");
        seen->ghosts[seen->ghost_count++] = ghost;
    }
}

// All that it reads of the world. A ghost in the dark, or off the picture, is left out.
static void look(const rp_world *world, sight *seen) {
    static const gate gates[MAZE_GATE_LOOKS] = {OPEN, SHUTTING, SHUT, OPENING};
    const maze_state *state = RP_STATE(world, maze_state);
    const rp_map *map = rp_world_map(world);
    rp_box picture = rp_visible_box(world);
    int32_t patience = RP_TUNING(world, maze_tuning)->moth_ticks[maze_skill(world)];
    seen->cell = map->tile_size;
    seen->candle = mover_of(world, rp_find(world, "player"));
    seen->ghost_stride = rp_per_tick(maze_hunting_speed(world));
    seen->fright_ticks = state->fright_ticks;
    seen->moth_near = patience > 0 && 2 * state->hungry_ticks > patience;
    for (int32_t node = 0; node < seen->ways->count; node++) {
        rp_vec2 at = seen->ways->nodes[node].position;
        const rp_tile *tile = rp_tile_at(world, rp_cell_at(map, at));
        seen->spots[node].food =
            rp_tile_is(tile, "power") ? BLUE_FLAME : (food)(tile->becomes != 0);
        seen->spots[node].stride = rp_per_tick(maze_player_speed(world, at));
    }
    RP_EACH (wisp, world, maze_wisp) {
        seen->spots[mover_of(world, wisp).node].food = SPARK;
    }
    RP_EACH (actor, world, maze_gate) {
        spot *place = &seen->spots[rp_graph_nearest(seen->ways, rp_position(world, actor), ~0U)];
        for (int i = 0; i < MAZE_GATE_LOOKS; i++) {
            if (RP_GET(world, maze_gate, actor)->looks[i] ==
                RP_GET(world, rp_sprite, actor)->image) {
                place->gate = gates[i];
            }
        }
    }
    RP_EACH (ghost, world, maze_ghost) {
        rp_vec2 apart = rp_vec2_sub(rp_position(world, ghost), picture.centre);
        if (rp_abs(apart.x) <= picture.half.x && rp_abs(apart.y) <= picture.half.y) {
            look_at_ghost(world, ghost, seen);
        }
    }
}

static int32_t link_of(const sight *seen, int32_t node, int way) {
    return seen->ways->nodes[node].links[way];
}

// The node that the candle can go to, or RP_NO_NODE.
static int32_t way_from(const sight *seen, int32_t node, int way) {
    int32_t next = link_of(seen, node, way);
    return next != RP_NO_NODE && seen->ways->nodes[next].kind != MAZE_PEN &&
                   seen->spots[next].gate < OPENING
               ? next
               : RP_NO_NODE;
}

static int32_t node_ahead(const sight *seen, mover who) {
    return who.moving ? link_of(seen, who.node, (int)who.heading) : who.node;
}

// Where a tick with one key held takes the candle, as a player comes to know it.
static mover steered(const sight *seen, mover candle, uint32_t buttons) {
    int wish = buttons != 0 ? __builtin_ctz(buttons) : (int)candle.heading;
    int32_t ahead = node_ahead(seen, candle);
    rp_fixed stride = seen->spots[2 * candle.progress < seen->cell ? candle.node : ahead].stride;
    if (buttons != 0 && way_from(seen, ahead, wish) != RP_NO_NODE &&
        (!candle.moving || wish == (int)rp_opposite(candle.heading))) {
        candle = (mover){ahead, (rp_heading)wish, candle.moving ? seen->cell - candle.progress : 0,
                         true};
    }
    candle.progress += candle.moving ? stride : 0;
    if (candle.progress >= seen->cell) {
        candle.node = node_ahead(seen, candle);
        candle.heading =
            way_from(seen, candle.node, wish) != RP_NO_NODE ? (rp_heading)wish : candle.heading;
        candle.moving = way_from(seen, candle.node, (int)candle.heading) != RP_NO_NODE;
        candle.progress = candle.moving ? candle.progress - seen->cell : 0;
    }
    return candle;
}

static void start_search(sight *seen, int32_t closed, int32_t first) {
    for (int32_t node = 0; node < seen->ways->count; node++) {
        seen->spots[node].steps = -1;
    }
    seen->spots[closed].steps = 0;
    seen->spots[first].steps = 1;
    seen->spots[0].queued = first;
}

static void enqueue(sight *seen, int32_t *count, int32_t from, int32_t next) {
    if (next != RP_NO_NODE && seen->spots[next].steps < 0) {
        seen->spots[next].steps = seen->spots[from].steps + 1;
        seen->spots[(*count)++].queued = next;
    }
}

// A ghost may take any turn, but does not go back unless a gate is shut in front of it.
static void mark_danger(sight *seen, mover ghost, int32_t harmless_ticks) {
    int32_t ahead = node_ahead(seen, ghost);
    int32_t count = 1;
    start_search(seen, ghost.node, ahead != RP_NO_NODE ? ahead : ghost.node);
    for (int32_t at = 0; at < count; at++) {
        int32_t node = seen->spots[at].queued;
        spot *here = &seen->spots[node];
        int32_t ticks =
            (int32_t)(((int64_t)here->steps * seen->cell - ghost.progress) / seen->ghost_stride);
        here->danger = rp_min(here->danger, rp_max(ticks, harmless_ticks));
        for (int way = 0; way < RP_HEADINGS; way++) {
            int32_t next = link_of(seen, node, way);
            if (next != RP_NO_NODE && seen->spots[next].gate == SHUT && here->steps <= 4) {
                seen->spots[ghost.node].steps = -1;
            } else {
                enqueue(seen, &count, node, next);
            }
        }
    }
}

// The steps from each node to the nearest spark, whatever is in the way.
static void measure_food(sight *seen) {
    for (int32_t node = 0; node < seen->ways->count; node++) {
        seen->spots[node].far = seen->spots[node].food != NOTHING ? 0 : NO_FOOD;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t link = 0; link < seen->ways->count * RP_HEADINGS; link++) {
            spot *here = &seen->spots[link / RP_HEADINGS];
            int32_t next = link_of(seen, link / RP_HEADINGS, link % RP_HEADINGS);
            if (next != RP_NO_NODE && seen->spots[next].far + 1 < here->far) {
                here->far = seen->spots[next].far + 1;
                changed = true;
            }
        }
    }
}

static void weigh_up(sight *seen, mover candle) {
    for (int32_t node = 0; node < seen->ways->count; node++) {
        seen->spots[node].danger = NEVER;
    }
    seen->spots[candle.node].food = seen->spots[node_ahead(seen, candle)].food = NOTHING;
    measure_food(seen);
    for (int i = 0; i < seen->ghost_count; i++) {
        mark_danger(seen, seen->ghosts[i], seen->blue[i] ? seen->fright_ticks : 0);
        if (seen->blue[i] && seen->fright_ticks > PREY_TICKS) {
            seen->spots[seen->ghosts[i].node].food = SPARK;
        }
    }
}

// How good it is to go from one node to the next, starting so many ticks after what was seen.
static int32_t worth(sight *seen, int32_t from, int32_t first, int32_t late) {
    int32_t enough = seen->moth_near ? ENOUGH_STEPS / 2 : ENOUGH_STEPS;
    int32_t depth = 0;
    int32_t food_steps = NO_FOOD + seen->spots[first].far;
    int32_t count = 1;
    start_search(seen, from, first);
    for (int32_t at = 0; at < count; at++) {
        int32_t node = seen->spots[at].queued;
        const spot *here = &seen->spots[node];
        int32_t ticks = late + here->steps * (seen->cell / seen->spots[from].stride);
        if (here->danger < ticks + MARGIN_TICKS || (here->gate == SHUTTING && here->steps > 1)) {
            continue;
        }
        depth = rp_max(depth, here->food == BLUE_FLAME ? enough : here->steps);
        food_steps = here->food != NOTHING ? rp_min(food_steps, here->steps) : food_steps;
        for (int way = 0; way < RP_HEADINGS; way++) {
            enqueue(seen, &count, node, way_from(seen, node, way));
        }
    }
    return depth == 0 ? seen->spots[first].danger - NEVER
                      : rp_min(depth, enough) * 4 * NO_FOOD - 2 * food_steps;
}

static uint32_t choose(sight *seen, mover candle, int32_t late) {
    int32_t node = node_ahead(seen, candle);
    int32_t best = INT32_MIN;
    uint32_t buttons = 0;
    weigh_up(seen, candle);
    for (int way = 0; way < RP_HEADINGS; way++) {
        int32_t next = way_from(seen, node, way);
        bool back = way == (int)rp_opposite(candle.heading);
        int32_t value = next != RP_NO_NODE ? worth(seen, node, next, late) - 3 * back : INT32_MIN;
        buttons = value > best ? 1U << way : buttons;
        best = rp_max(best, value);
    }
    return buttons;
}

static rp_frame think(rp_bot_view *view) {
    if (!rp_in_scene(view->world, "play")) {
        view->memory[HELD] = view->memory[DECIDED] = 0;
        return (rp_frame){0};
    }
    sight seen = {&maze_plan_of(view->world)->ways};
    seen.spots = rp_allocate((size_t)seen.ways->count, sizeof *seen.spots);
    look(view->world, &seen);
    mover candle = seen.candle;
    for (int i = 0; i < view->late_count; i++) {
        candle = steered(&seen, candle, view->late[i].player[0].buttons);
        seen.spots[candle.node].food = NOTHING;
    }
    uint32_t stretch = 1 + (uint32_t)candle.node * RP_HEADINGS + candle.heading;
    bool arriving = candle.progress + 2 * seen.spots[node_ahead(&seen, candle)].stride >= seen.cell;
    if (!candle.moving || (arriving && stretch != view->memory[DECIDED])) {
        view->memory[HELD] = choose(&seen, candle, view->late_count);
        view->memory[DECIDED] = stretch;
    }
    free(seen.spots);
    return (rp_frame){{{.buttons = view->memory[HELD]}}};
}

const rp_bot maze_bot = {&maze_game, think};
