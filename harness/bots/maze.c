// At each node it rehearses every way on, followed by a bold habit and by a careful one, and takes
// the way that scores best and soonest without being caught.
#include <maze/maze.h>
#include <reprise/text.h>
#include <stdlib.h>

#include "bot.h"

enum {
    MARGIN_STEPS = 2,
    ENOUGH_ROOM = 30,
    SAFE_FRIGHT_TICKS = 90,
    FORESIGHT_TICKS = 300,
    NO_FOOD = 999
};

typedef struct survey {
    const rp_world *world;
    const rp_graph *graph;
    bool careful; // it keeps to nodes that it can reach before any ghost, and wants room to run
    int32_t *from_ghosts, *steps, *queue;
    const rp_world *seen; // where it has the ghosts from
} survey;

static bool is_prey(const rp_world *world, rp_actor ghost) {
    return RP_GET(world, maze_ghost, ghost)->frightened &&
           RP_STATE(world, maze_state)->fright_ticks > SAFE_FRIGHT_TICKS;
}

static int32_t node_ahead(const rp_graph *graph, const maze_runner *runner) {
    return runner->moving ? graph->nodes[runner->node].links[runner->heading] : runner->node;
}

static void clear(const rp_graph *graph, int32_t *steps) {
    for (int32_t node = 0; node < graph->count; node++) {
        steps[node] = -1;
    }
}

static bool has_food(const survey *self, int32_t node) {
    const rp_world *world = self->world;
    rp_vec2 at = self->graph->nodes[node].position;
    bool food = rp_tile_at(world, rp_cell_at(rp_world_map(world), at))->becomes != 0;
    RP_EACH (ghost, self->seen, maze_ghost) {
        food = food ||
               (is_prey(self->seen, ghost) && RP_GET(self->seen, maze_runner, ghost)->node == node);
    }
    return food;
}

// How good it is to go on from one node to the next.
static int32_t worth(const survey *self, int32_t from, int32_t first) {
    int32_t queued = 0;
    int32_t nearest_food = NO_FOOD;
    clear(self->graph, self->steps);
    self->steps[from] = 0;
    self->steps[first] = 1;
    self->queue[queued++] = first;
    int32_t room = 0;
    int32_t enough = self->careful ? ENOUGH_ROOM : 1;
    for (int32_t at = 0; at < queued && (room < enough || nearest_food == NO_FOOD); at++) {
        int32_t node = self->queue[at];
        if (self->careful && self->from_ghosts[node] >= 0 &&
            self->from_ghosts[node] < self->steps[node] + MARGIN_STEPS) {
            continue;
        }
        room++;
        nearest_food =
            has_food(self, node) ? rp_min(nearest_food, self->steps[node]) : nearest_food;
        for (int heading = 0; heading < RP_HEADINGS; heading++) {
            int32_t next = self->graph->nodes[node].links[heading];
            if ((rp_graph_exits(self->graph, node, MAZE_CORRIDORS) >> heading & 1U) != 0 &&
                self->steps[next] < 0) {
                self->steps[next] = self->steps[node] + 1;
                self->queue[queued++] = next;
            }
        }
    }
    return rp_min(room, enough) * (NO_FOOD + 1) - nearest_food;
}

// Deciding just before each node makes turning back one of the choices there.
static bool must_decide(const rp_world *world) {
    const maze_runner *runner = RP_GET(world, maze_runner, rp_find(world, "player"));
    rp_fixed stride = rp_per_tick(RP_TUNING(world, maze_tuning)->player_speed);
    return rp_in_scene(world, "play") &&
           (!runner->moving || runner->progress + stride >= rp_world_map(world)->tile_size);
}

static int32_t next_stop(const survey *self) {
    return node_ahead(self->graph,
                      RP_GET(self->world, maze_runner, rp_find(self->world, "player")));
}

// The way that the habit takes, and its worth.
static int by_habit(const survey *self, int32_t *best) {
    const rp_world *world = self->seen;
    const rp_graph *graph = self->graph;
    clear(graph, self->from_ghosts);
    RP_EACH (ghost, world, maze_ghost) {
        int32_t mode = RP_GET(world, maze_ghost, ghost)->mode;
        if (self->careful && !is_prey(world, ghost) &&
            (mode == maze_mode_roaming || mode == maze_mode_leaving)) {
            self->from_ghosts[node_ahead(graph, RP_GET(world, maze_runner, ghost))] = 0;
        }
    }
    rp_graph_spread(graph, ~0U, self->from_ghosts, self->queue);
    int32_t node = next_stop(self);
    int way = 0;
    *best = INT32_MIN;
    for (int heading = 0; heading < RP_HEADINGS; heading++) {
        bool open = (rp_graph_exits(graph, node, MAZE_CORRIDORS) >> heading & 1U) != 0;
        int32_t value = open ? worth(self, node, graph->nodes[node].links[heading]) : INT32_MIN;
        way = value > *best ? heading : way;
        *best = rp_max(*best, value);
    }
    return way;
}

static int64_t rehearse(rp_bot_view *view, survey self, int way) {
    rp_world *world = rp_bot_rehearse(view);
    int64_t value = 0;
    int32_t last_worth = 0;
    self.world = self.seen = world;
    for (int tick = 0; tick < FORESIGHT_TICKS; tick++) {
        int32_t before = RP_CORE(world)->score;
        rp_frame frame = {0};
        if (must_decide(world)) {
            frame.player[0].buttons = 1U << (tick == 0 ? way : by_habit(&self, &last_worth));
        }
        rp_play_step(view->scratch, &frame);
        value += (int64_t)rp_min(RP_CORE(world)->score - before, 60) * (2 * FORESIGHT_TICKS - tick);
        if (!rp_in_scene(world, "play")) {
            return RP_STATE(world, maze_state)->pellets == 0 ? INT32_MAX - tick : INT32_MIN + tick;
        }
    }
    self.careful = false;
    by_habit(&self, &last_worth);
    return value + last_worth;
}

static uint32_t by_rehearsal(rp_bot_view *view, survey self) {
    uint32_t exits = rp_graph_exits(self.graph, next_stop(&self), MAZE_CORRIDORS);
    uint32_t buttons = 0;
    int64_t best = INT64_MIN;
    for (int attempt = 0; attempt < 2 * RP_HEADINGS; attempt++) {
        int way = attempt % RP_HEADINGS;
        self.careful = attempt >= RP_HEADINGS;
        int64_t value = (exits >> way & 1U) != 0 ? rehearse(view, self, way) : INT64_MIN;
        buttons = value > best ? 1U << way : buttons;
        best = value > best ? value : best;
    }
    return buttons;
}

// A slow player knows where its own presses are taking it, but has only the careful habit, and sees
// the ghosts where they were.
static rp_frame think(rp_bot_view *view) {
    const rp_graph *graph = &maze_plan_of(view->world)->graph;
    rp_world *soon = rp_bot_rehearse(view);
    rp_frame frame = {0};
    for (int i = 0; i < view->late_count; i++) {
        rp_play_step(view->scratch, &view->late[i]);
    }
    if (!must_decide(soon) || &maze_plan_of(soon)->graph != graph) {
        return frame;
    }
    size_t count = (size_t)graph->count;
    int32_t *memory = rp_allocate(3 * count, sizeof *memory);
    survey self = {soon, graph, true, memory, memory + count, memory + 2 * count, view->world};
    frame.player[0].buttons =
        view->late_count > 0 ? 1U << by_habit(&self, &(int32_t){0}) : by_rehearsal(view, self);
    free(memory);
    return frame;
}

const rp_bot maze_bot = {&maze_game, think};
