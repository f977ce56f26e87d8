// Searches, best first, for a chain of steps and jumps that reaches the flag, and follows it.
#include <platformer/platformer.h>
#include <reprise/text.h>
#include <stdlib.h>
#include <string.h>

#include "bot.h"

// A move holds a heading between two of its ticks, and jump from its first. It ends on the ground.
typedef struct move {
    int heading, from, until, jump_ticks;
} move;

enum { LONGEST = 600, STEP = 6 };
static const move moves[] = {
    {1, 0, STEP, 0},     {0, 0, 2 * STEP, 0},  {-1, 0, STEP, 0},     {1, 0, LONGEST, 22},
    {1, 0, LONGEST, 12}, {1, 0, LONGEST, 5},   {1, 0, 30, 22},       {1, 0, 18, 22},
    {1, 8, LONGEST, 22}, {1, 16, LONGEST, 22}, {-1, 0, LONGEST, 22}, {-1, 12, 26, 22},
};

enum { MOVES = sizeof moves / sizeof *moves, MOST_VISITS = 6000, PLACES = 1 << 20, KEPT = 48 };

// The bot's memory. The plan takes a byte for each of its first KEPT moves.
enum { PLANNED, DONE, TICK, PLAN };

typedef struct node {
    int parent, move, depth, effort, worth;
    uint32_t place;
    rp_moment moment; // once it is visited
} node;

typedef struct search {
    rp_play *play;
    const rp_world *world; // the play's
    node nodes[MOST_VISITS * MOVES + 1];
    int count;
    bool seen[PLACES];
} search;

static rp_frame frame_of(const rp_world *world, const move *made, int tick) {
    bool falls = !rp_on_ground(RP_GET(world, rp_body, rp_find(world, "player")));
    bool steers = tick >= made->from && (tick < made->until || (falls && made->jump_ticks == 0));
    uint32_t heading = made->heading > 0 ? 1U << PLATFORMER_RIGHT : 1U << PLATFORMER_LEFT;
    return (rp_frame){{{.buttons = (steers && made->heading != 0 ? heading : 0) |
                                   (tick < made->jump_ticks ? 1U << PLATFORMER_JUMP : 0)}}};
}

// A jump lasts until its button has been let go, so that the next is a new press.
static bool is_over(const rp_world *world, const move *made, int tick) {
    return !rp_in_scene(world, "run") || tick >= LONGEST ||
           (tick >= (made->jump_ticks > 0 ? made->jump_ticks + 1 : made->until) &&
            rp_on_ground(RP_GET(world, rp_body, rp_find(world, "player"))));
}

static void rehearse(search *self, const node *from, int index) {
    rp_play_restore(self->play, &from->moment);
    for (int tick = 0; !is_over(self->world, &moves[index], tick); tick++) {
        rp_frame frame = frame_of(self->world, &moves[index], tick);
        rp_play_step(self->play, &frame);
    }
}

// Adds the moves that the hero survives, and returns one that reaches the flag, or -1.
static int expand(search *self, int parent) {
    const node *from = &self->nodes[parent];
    const rp_world *world = self->world;
    for (int index = 0; index < MOVES; index++) {
        rehearse(self, from, index);
        rp_actor player = rp_find(world, "player");
        int32_t fate = RP_GET(world, platformer_hero, player)->fate;
        if (fate != platformer_fate_alive && fate != platformer_fate_safe) {
            continue;
        }
        rp_vec2 at = rp_position(world, player);
        int effort = from->effort + (moves[index].jump_ticks > 0 ? 70 : 0);
        int worth = rp_floor(at.x) + RP_CORE(world)->score / 2 - 7 * rp_now(world) / 2 - effort;
        uint32_t place = (uint32_t)(rp_floor(at.y) / 32 * 4099 + rp_floor(at.x) / 8) % PLACES;
        self->nodes[self->count++] = (node){parent, index, from->depth + 1, effort, worth, place};
        if (fate == platformer_fate_safe) {
            return self->count - 1;
        }
    }
    return -1;
}

static int best_unseen(const search *self) {
    int best = -1;
    for (int i = 1; i < self->count; i++) {
        if (!self->seen[self->nodes[i].place] &&
            (best < 0 || self->nodes[i].worth > self->nodes[best].worth)) {
            best = i;
        }
    }
    return best;
}

static int find_flag(search *self) {
    int found = expand(self, 0);
    for (int visits = 1; found < 0 && visits < MOST_VISITS; visits++) {
        int best = best_unseen(self);
        if (best < 0) {
            break;
        }
        node *next = &self->nodes[best];
        self->seen[next->place] = true;
        rehearse(self, &self->nodes[next->parent], next->move);
        rp_play_save(self->play, &next->moment);
        found = expand(self, best);
    }
    return found;
}

// With no way to the flag, the plan is to run on.
static void plan(rp_bot_view *view) {
    uint8_t *kept = (uint8_t *)&view->memory[PLAN];
    search *self = rp_allocate(1, sizeof *self);
    self->play = view->scratch;
    self->world = view->scratch->world;
    self->nodes[self->count++] = (node){.moment = view->present};
    int found = find_flag(self);
    view->memory[PLANNED] = (uint32_t)(found < 0 ? KEPT : rp_min(self->nodes[found].depth, KEPT));
    view->memory[DONE] = 0;
    for (int i = 0; i < KEPT; i++) {
        kept[i] = 0;
    }
    for (int at = found; at > 0; at = self->nodes[at].parent) {
        if (self->nodes[at].depth <= KEPT) {
            kept[self->nodes[at].depth - 1] = (uint8_t)self->nodes[at].move;
        }
    }
    for (int i = 1; i < self->count; i++) {
        rp_moment_free(&self->nodes[i].moment);
    }
    free(self);
}

static bool is_solid(const rp_world *world, rp_fixed x, rp_fixed y) {
    return rp_tile_at(world, rp_cell_at(rp_world_map(world), (rp_vec2){x, y}))->solid;
}

static bool sees_trouble(const rp_world *world, rp_vec2 at, rp_fixed ahead) {
    bool ground = false;
    for (rp_fixed y = at.y; y < rp_map_size(rp_world_map(world)).y; y += RP_FIXED(32)) {
        ground = ground || is_solid(world, at.x + ahead, y);
    }
    RP_EACH (walker, world, platformer_walker) {
        rp_vec2 way = rp_vec2_sub(rp_position(world, walker), at);
        if (rp_is_within(way.x, 0, ahead + RP_FIXED(70)) && rp_abs(way.y) < RP_FIXED(24)) {
            return true;
        }
    }
    return !ground || is_solid(world, at.x + ahead + RP_FIXED(20), at.y);
}

// A slow player plans nothing. It runs right, and jumps as high as it can at a wall, a pit or a
// beetle, which it judges to be anything from 0 to 48 pixels off.
static rp_frame blunder(rp_bot_view *view) {
    enum { JUMPING, JUDGED, DICE, HELD_TICKS = 22 };
    uint32_t *memory = view->memory;
    if (rp_now(view->world) == 0) {
        memcpy(&memory[DICE], view->world->core->random, sizeof view->world->core->random);
    }
    rp_vec2 at = rp_bot_reckon(view);
    bool standing = rp_on_ground(
        RP_GET(view->scratch->world, rp_body, rp_find(view->scratch->world, "player")));
    if (memory[JUMPING] > 0) {
        memory[JUMPING]--;
    } else if (standing && sees_trouble(view->world, at, RP_FIXED((int32_t)memory[JUDGED]))) {
        memory[JUMPING] = HELD_TICKS;
        memory[JUDGED] = (uint32_t)rp_random_range(&memory[DICE], 0, 48);
    }
    return (rp_frame){
        {{1U << PLATFORMER_RIGHT | (memory[JUMPING] > 0 ? 1U << PLATFORMER_JUMP : 0)}}};
}

static rp_frame think(rp_bot_view *view) {
    if (view->late_count > 0) {
        return blunder(view);
    }
    uint32_t *memory = view->memory;
    const uint8_t *kept = (const uint8_t *)&memory[PLAN];
    if (!rp_in_scene(view->world, "run")) {
        memory[PLANNED] = memory[DONE] = memory[TICK] = 0;
        return (rp_frame){0};
    }
    if (memory[TICK] > 0 && is_over(view->world, &moves[kept[memory[DONE]]], (int)memory[TICK])) {
        memory[DONE]++;
        memory[TICK] = 0;
    }
    if (memory[DONE] == memory[PLANNED]) {
        plan(view);
    }
    return frame_of(view->world, &moves[kept[memory[DONE]]], (int)memory[TICK]++);
}

const rp_bot platformer_bot = {&platformer_game, think};
