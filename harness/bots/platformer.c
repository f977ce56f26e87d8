// Searches, best first, for a chain of steps and jumps that gets a screenful further, takes a prize
// or hits a boss, and follows it.
//
// A late bot plans from where its own pending inputs will take it. It leaves out all that is off
// the screen, does not know when a resting foe will next act, and presses jump up to JITTER ticks
// late.
#include <platformer/platformer.h>
#include <reprise/text.h>
#include <stdlib.h>
#include <string.h>

#include "bot.h"

// A move holds a heading between two of its ticks, and jump from its first. It takes `least` ticks,
// and then goes on until the hero lands or bounces, unless it ends `aloft`.
typedef struct move {
    int heading, from, until, jump_ticks, least;
    bool aloft;
} move;

enum { ALL = 250, JITTER = 3, WAIT = 4, LONG_JUMP = 6 }; // the last two are places in the list
static const move moves[] = {
    {1, 0, 6, 0, 6},          {1, 0, ALL, 0, 14},
    {-1, 0, 6, 0, 6},         {-1, 0, ALL, 0, 14},
    {0, 0, 0, 0, 12},         {0, 0, 0, 0, 45},
    {1, 0, ALL, 22, 23},      {1, 0, ALL, 12, 13},
    {1, 0, ALL, 5, 6},        {1, 0, 30, 22, 23},
    {1, 0, 18, 22, 23},       {1, 10, ALL, 22, 23},
    {1, 10, 28, 22, 23},      {0, 0, 0, 22, 23},
    {-1, 0, ALL, 22, 23},     {-1, 0, 26, 22, 23},
    {-1, 10, 30, 22, 23},     {1, 0, ALL, ALL, 8},
    {1, 0, 24, ALL, 8},       {1, 0, 30, ALL, 30, true},
    {0, 0, 0, ALL, 24, true}, {-1, 0, 20, ALL, 20, true},
};

enum {
    MOVES = sizeof moves / sizeof *moves,
    MOST_VISITS = 2500,
    LATE_VISITS = 250,
    PLACES = 1 << 16
};
enum { KEPT = 40, CHECK_TICKS = 12, CHECKED_TICKS = 80, BOSS_TICKS = 100, PATIENCE = 24 };

typedef struct planned {
    uint8_t move, ticks;
} planned;

// The bot's memory.
typedef struct mind {
    planned plan[KEPT];
    uint8_t count, done, tick, lateness; // the last two are of the present move
    uint8_t failures;                    // plans in a row that got nowhere
    int32_t given_up;                    // the x of a prize that it found no way to
    uint32_t dice[RP_RANDOM_WORDS];
} mind;
_Static_assert(sizeof(mind) <= sizeof((rp_bot_view){0}.memory), "a bot has no more memory");

typedef enum aim { ONWARD, UPWARD, ACORN, POWER, BOSS, FLAG } aim;

typedef struct node {
    int parent, depth, effort, worth;
    planned step;
    uint16_t place;
    bool visited, arrived, safe;
    rp_moment moment; // once it is visited
} node;

typedef struct search {
    rp_play *play;
    const rp_world *world; // the play's
    bool late;
    aim wanted;
    rp_vec2 target;
    rp_fixed horizon;
    int32_t began, start_score, acorns, hits, strength, power;
    int count;
    uint16_t visits[PLACES];
    node nodes[];
} search;

static rp_actor hero_of(const rp_world *world) {
    return rp_find(world, "player");
}

static const rp_body *body_of(const rp_world *world) {
    return RP_GET(world, rp_body, hero_of(world));
}

static int32_t fate_of(const rp_world *world) {
    return RP_GET(world, platformer_hero, hero_of(world))->fate;
}

// How many more hits the hero can take.
static int32_t strength_of(const rp_world *world) {
    const platformer_hero *hero = RP_GET(world, platformer_hero, hero_of(world));
    bool lives = hero->fate == platformer_fate_alive || hero->fate == platformer_fate_safe;
    return lives ? hero->spare + (RP_STATE(world, platformer_state)->power != 0) : -1;
}

static int32_t hits_left(const rp_world *world) {
    const platformer_boss *boss = RP_FIND(world, platformer_boss, RP_FIRST(world, platformer_boss));
    return boss != NULL ? boss->hits - boss->taken : 0;
}

static rp_frame frame_of(const move *made, int tick, int lateness) {
    bool steers = made->heading != 0 && tick >= made->from && tick < made->until;
    bool jumps = tick >= lateness && tick - lateness < made->jump_ticks;
    uint32_t heading = made->heading > 0 ? 1U << PLATFORMER_RIGHT : 1U << PLATFORMER_LEFT;
    return (rp_frame){{{.buttons = (steers ? heading : 0) | (jumps ? 1U << PLATFORMER_JUMP : 0)}}};
}

// Returns how many ticks the move took, or 0 if the hero was hurt.
static int rehearse(search *self, const node *from, int index, int lateness) {
    const move *made = &moves[index];
    const rp_world *world = self->world;
    rp_play_restore(self->play, &from->moment);
    for (int tick = 1; tick < ALL; tick++) {
        rp_fixed falling = body_of(world)->velocity.y;
        rp_frame frame = frame_of(made, tick - 1, lateness);
        rp_play_step(self->play, &frame);
        if (strength_of(world) < self->strength) {
            return 0;
        }
        bool bounced = tick > 8 && falling - body_of(world)->velocity.y > RP_FIXED(340) &&
                       body_of(world)->velocity.y < RP_FIXED(-300);
        if (bounced || fate_of(world) == platformer_fate_safe ||
            rp_position(world, hero_of(world)).x > self->horizon ||
            (tick >= made->least && (made->aloft || rp_on_ground(body_of(world))))) {
            return tick;
        }
    }
    return 0;
}

static bool stands_firm(const rp_world *world) {
    const platformer_hero *hero = RP_GET(world, platformer_hero, hero_of(world));
    const platformer_ledge *ledge = RP_FIND(world, platformer_ledge, hero->riding);
    return rp_on_ground(body_of(world)) && (ledge == NULL || ledge->holds == 0);
}

static bool boss_rests(const rp_world *world) {
    const platformer_boss *boss = RP_FIND(world, platformer_boss, RP_FIRST(world, platformer_boss));
    return boss != NULL && boss->phase == platformer_phase_rest;
}

static bool has_arrived(const search *self) {
    const rp_world *world = self->world;
    const platformer_state *state = RP_STATE(world, platformer_state);
    rp_vec2 at = rp_position(world, hero_of(world));
    bool firm = stands_firm(world);
    switch (self->wanted) {
    case ACORN:
        return firm && state->acorns > self->acorns;
    case UPWARD:
        return firm && at.y <= self->target.y;
    case POWER:
        return firm && state->power == self->power;
    case BOSS:
        return firm && !boss_rests(world) &&
               (hits_left(world) < self->hits || rp_now(world) - self->began > BOSS_TICKS);
    default:
        return fate_of(world) == platformer_fate_safe ||
               (self->wanted == ONWARD && state->gate != 0 && firm) ||
               (at.x > self->horizon && body_of(world)->velocity.y < RP_FIXED(200) &&
                at.y < rp_map_size(rp_world_map(world)).y - RP_FIXED(200)) ||
               (self->wanted == ONWARD && at.x >= self->target.x && firm);
    }
}

// The wanted power, if it has left its block.
static rp_actor loose_power(const search *self) {
    RP_EACH (actor, self->world, platformer_pickup) {
        if (self->wanted == POWER &&
            RP_GET(self->world, platformer_pickup, actor)->power == self->power) {
            return actor;
        }
    }
    return RP_NO_ACTOR;
}

static rp_vec2 way_to_target(const search *self) {
    const rp_world *world = self->world;
    rp_actor power = loose_power(self);
    rp_vec2 target = power != RP_NO_ACTOR ? rp_position(world, power) : self->target;
    if (self->wanted == BOSS && boss_rests(world)) {
        target = rp_position(world, RP_FIRST(world, platformer_boss));
    }
    return rp_vec2_sub(target, rp_position(world, hero_of(world)));
}

static int worth_of(const search *self) {
    const rp_world *world = self->world;
    const platformer_state *state = RP_STATE(world, platformer_state);
    rp_vec2 way = way_to_target(self);
    int across = rp_floor(rp_abs(way.x));
    int ticks = rp_now(world) - self->began;
    int gain = RP_CORE(world)->score - self->start_score;
    switch (self->wanted) {
    case BOSS:
        return hits_left(world) < self->hits ? 5000
               : boss_rests(world)           ? 2000 - across - ticks
                                             : 3 * ticks - across / 4;
    case ACORN:
        return state->acorns > self->acorns
                   ? 5000
                   : gain - across - rp_floor(rp_abs(way.y)) * 2 - ticks / 2;
    case UPWARD:
        return gain / 2 - across / 2 + 3 * rp_min(rp_floor(way.y), 0) - ticks;
    case POWER:
        return (state->power == self->power        ? 5000
                : loose_power(self) != RP_NO_ACTOR ? 600
                                                   : 0) -
               across - rp_floor(rp_abs(way.y)) / 2 - ticks / 2;
    default:
        return gain - (self->wanted == FLAG ? across : rp_max(rp_floor(way.x), 0)) - ticks;
    }
}

static uint16_t place_of(const rp_world *world) {
    rp_vec2 at = rp_position(world, hero_of(world));
    rp_vec2 speed = body_of(world)->velocity;
    uint32_t how = (uint32_t)(rp_floor(speed.x) / 160 + 2 + 5 * (rp_floor(speed.y) / 250 + 8));
    how += 101U * (uint32_t)(RP_COUNT(world, platformer_pickup) +
                             7 * RP_STATE(world, platformer_state)->power + 23 * hits_left(world));
    return (uint16_t)((uint32_t)(rp_floor(at.y) / 24 * 4099 + rp_floor(at.x) / 14) + how * 7919U);
}

static void expand(search *self, int parent) {
    const rp_world *world = self->world;
    node *from = &self->nodes[parent];
    rp_play_restore(self->play, &from->moment);
    bool glides = RP_STATE(world, platformer_state)->power == platformer_power_leaf;
    bool firm = stands_firm(world);
    for (int index = 0; index < MOVES; index++) {
        const move *made = &moves[index];
        if ((made->aloft && !glides) ||
            (self->late && made->jump_ticks > 0 && rehearse(self, from, index, JITTER) == 0)) {
            continue;
        }
        int ticks = rehearse(self, from, index, 0);
        if (ticks == 0) {
            continue;
        }
        from->safe =
            from->safe || (firm && made->heading == 0 && ticks >= 45 && stands_firm(world));
        int effort = from->effort + (made->jump_ticks > 0 ? 90 : 0) + (made->heading < 0 ? 20 : 0);
        self->nodes[self->count++] = (node){parent,
                                            from->depth + 1,
                                            effort,
                                            worth_of(self) - effort,
                                            {(uint8_t)index, (uint8_t)ticks},
                                            place_of(world),
                                            .arrived = has_arrived(self)};
    }
}

// A place may be tried again at a later time, for a lift or a foe to have moved, but less keenly.
static int best_unvisited(const search *self) {
    enum { REVISIT = 260 };
    int best = -1;
    int best_worth = INT32_MIN;
    for (int i = 1; i < self->count; i++) {
        const node *each = &self->nodes[i];
        int worth = each->worth - REVISIT * self->visits[each->place];
        if (!each->visited && worth > best_worth) {
            best = i;
            best_worth = worth;
        }
    }
    return best;
}

// The node that arrives, or failing that the best in which the hero can wait, or the deepest.
static int find_way(search *self, int most_visits) {
    int fallback = 0;
    expand(self, 0);
    for (int visits = 1, best = 0; visits < most_visits && (best = best_unvisited(self)) > 0;
         visits++) {
        node *next = &self->nodes[best];
        if (next->arrived) {
            return best;
        }
        next->visited = true;
        self->visits[next->place]++;
        rehearse(self, &self->nodes[next->parent], next->step.move, 0);
        rp_play_save(self->play, &next->moment);
        expand(self, best);
        const node *kept = &self->nodes[fallback];
        if (fallback == 0 || (next->safe != kept->safe ? next->safe
                              : next->safe             ? next->worth > kept->worth
                                                       : next->depth > kept->depth)) {
            fallback = best;
        }
    }
    return fallback;
}

static bool is_wanted(const mind *own, rp_vec2 hero, rp_vec2 prize, rp_fixed ahead) {
    return rp_floor(prize.x) != own->given_up && rp_is_within(prize.x - hero.x, -ahead, ahead);
}

static void look_for_blocks(search *self, const mind *own, rp_vec2 at) {
    const rp_world *world = self->world;
    const rp_map *map = rp_world_map(world);
    rp_cell here = rp_cell_at(map, at);
    for (rp_cell cell = {here.x - 5, 0}; cell.x <= here.x + 8; cell.x++) {
        for (cell.y = here.y - 5; cell.y <= here.y + 1; cell.y++) {
            int32_t power = platformer_tile_is(world, cell, "leaf_block") ? platformer_power_leaf
                            : platformer_tile_is(world, cell, "conker_block")
                                ? platformer_power_conkers
                                : platformer_power_none;
            rp_vec2 under = rp_cell_centre(map, (rp_cell){cell.x, cell.y + 1});
            if (power != platformer_power_none &&
                power != RP_STATE(world, platformer_state)->power &&
                rp_floor(under.x) != own->given_up) {
                self->wanted = POWER;
                self->power = power;
                self->target = under;
            }
        }
    }
}

static void look_for_wall(search *self, rp_vec2 at) {
    enum { HIGHEST_JUMP = 4, COLUMNS_AHEAD = 14 };
    const rp_map *map = rp_world_map(self->world);
    rp_cell here = rp_cell_at(map, at);
    for (int32_t x = here.x + COLUMNS_AHEAD; x > here.x; x--) {
        int32_t height = 0;
        while (rp_tile_at(self->world, (rp_cell){x, here.y - height})->solid) {
            height++;
        }
        if (height > HIGHEST_JUMP + 1) {
            self->wanted = UPWARD;
            self->target = (rp_vec2){x * map->tile_size, at.y - 2 * map->tile_size};
        }
    }
}

// A late bot does not know where the secrets are.
static void choose_aim(search *self, const mind *own) {
    const rp_world *world = self->world;
    rp_vec2 at = rp_position(world, hero_of(world));
    rp_vec2 flag = rp_position(world, rp_find(world, "goal"));
    self->target = (rp_vec2){at.x + RP_FIXED(self->late ? 330 : 420), at.y};
    if (RP_STATE(world, platformer_state)->gate != 0 ||
        (self->hits == 0 && flag.x < self->target.x)) {
        self->wanted = self->hits > 0 ? BOSS : FLAG;
        self->target = flag;
        return;
    }
    RP_EACH (actor, world, platformer_pickup) {
        if (!self->late &&
            RP_GET(world, platformer_pickup, actor)->prize == platformer_prize_acorn &&
            is_wanted(own, at, rp_position(world, actor), RP_FIXED(340))) {
            self->wanted = ACORN;
            self->target = rp_position(world, actor);
        }
    }
    if (self->wanted == ONWARD && stands_firm(world)) {
        look_for_wall(self, at);
        look_for_blocks(self, own, at);
    }
}

static void forget_unseen(rp_world *world) {
    rp_box seen = rp_visible_box(world);
    RP_EACH (actor, world, rp_sprite) {
        rp_vec2 apart = rp_vec2_sub(rp_position(world, actor), seen.centre);
        if (actor != hero_of(world) && (rp_abs(apart.x) > seen.half.x + RP_FIXED(16) ||
                                        rp_abs(apart.y) > seen.half.y + RP_FIXED(16))) {
            rp_set_paused(world, actor, true);
        }
    }
    RP_EACH (actor, world, platformer_foe) {
        platformer_foe *foe = RP_GET(world, platformer_foe, actor);
        if (foe->phase == platformer_phase_rest && foe->habit != platformer_habit_patrol) {
            foe->clock = 0;
        }
    }
    RP_EACH (actor, world, platformer_cannon) {
        RP_GET(world, platformer_cannon, actor)->charge = 0;
    }
}

// Sets the scratch world to the moment at which the bot's next input will take effect.
static void look_ahead(rp_bot_view *view) {
    rp_world *world = rp_bot_rehearse(view);
    if (view->late_count > 0) {
        forget_unseen(world);
    }
    for (int i = 0; i < view->late_count; i++) {
        rp_play_step(view->scratch, &view->late[i]);
    }
}

// The end of a way onward is left for the next plan, which sees further.
static void keep_plan(const search *self, int found, mind *own) {
    const node *last = &self->nodes[found];
    int count = last->arrived && self->wanted != ONWARD ? last->depth : (last->depth + 1) / 2;
    own->failures = last->arrived ? 0 : own->failures + 1;
    own->done = own->tick = 0;
    own->count = (uint8_t)rp_clamp(count, 1, KEPT);
    own->plan[0] = (planned){WAIT, 12};
    if (own->failures > PATIENCE) {
        // With no way on, it jumps, and tries again with its next life.
        *own = (mind){{{LONG_JUMP, 60}}, .count = 1};
        return;
    }
    for (const node *at = last; at != self->nodes; at = &self->nodes[at->parent]) {
        if (at->depth <= KEPT) {
            own->plan[at->depth - 1] = at->step;
        }
    }
    if (!last->arrived && last->safe && last->depth <= 2) {
        own->count = (uint8_t)(last->depth + 1);
        own->plan[last->depth] = (planned){WAIT, 24};
    }
    if (!last->arrived && (self->wanted == ACORN || self->wanted == POWER)) {
        own->given_up = rp_floor(self->target.x);
    }
}

// After two failures it looks hard for a way round, and then only glances while it waits for a
// lift.
static int late_visits(const mind *own) {
    return own->failures < 2 ? LATE_VISITS : own->failures == 2 ? 4 * LATE_VISITS : LATE_VISITS / 4;
}

static void plan(rp_bot_view *view, mind *own) {
    const rp_world *world = view->scratch->world;
    rp_box seen = rp_visible_box(view->world);
    int most_visits = view->late_count > 0 ? late_visits(own) : MOST_VISITS;
    search *self = rp_allocate(1, sizeof *self + ((size_t)most_visits * MOVES + 1) * sizeof(node));
    look_ahead(view);
    self->play = view->scratch;
    self->world = world;
    self->late = view->late_count > 0;
    self->horizon = self->late ? seen.centre.x + seen.half.x : INT32_MAX;
    self->began = rp_now(world);
    self->start_score = RP_CORE(world)->score;
    self->acorns = RP_STATE(world, platformer_state)->acorns;
    self->hits = hits_left(world);
    self->strength = rp_max(strength_of(world), 0);
    self->count = 1;
    rp_play_save(self->play, &self->nodes[0].moment);
    choose_aim(self, own);
    keep_plan(self, find_way(self, most_visits), own);
    for (int i = 0; i < self->count; i++) {
        rp_moment_free(&self->nodes[i].moment);
    }
    free(self);
}

// Whether the plan is still harmless, by what can be seen now.
static bool plan_holds(rp_bot_view *view, const mind *own) {
    const rp_world *world = view->scratch->world;
    look_ahead(view);
    int32_t strength = strength_of(world);
    int ticks = 0;
    for (int at = own->done; at < own->count && ticks < CHECKED_TICKS; at++) {
        bool present = at == own->done;
        for (int tick = present ? own->tick : 0; tick < own->plan[at].ticks; tick++, ticks++) {
            rp_frame frame =
                frame_of(&moves[own->plan[at].move], tick, present ? own->lateness : 0);
            rp_play_step(view->scratch, &frame);
        }
    }
    return strength_of(world) >= strength;
}

static rp_frame act(rp_bot_view *view, mind *own) {
    bool late = view->late_count > 0;
    if (!rp_in_scene(view->world, "run")) {
        *own = (mind){0};
        return (rp_frame){0};
    }
    if (own->dice[0] == 0) {
        memcpy(own->dice, view->world->core->random, sizeof own->dice);
        own->dice[0] += (uint32_t)rp_now(view->world);
    }
    if (own->count > 0 && own->tick == own->plan[own->done].ticks) {
        own->done++;
        own->tick = 0;
    }
    if (own->done == own->count ||
        (late && own->tick % CHECK_TICKS == 0 && !plan_holds(view, own))) {
        plan(view, own);
    }
    if (late && own->tick == 0) {
        bool holding =
            (view->late[view->late_count - 1].player[0].buttons >> PLATFORMER_JUMP & 1U) != 0;
        own->lateness = holding ? 0 : (uint8_t)rp_random_range(own->dice, 0, JITTER);
    }
    return frame_of(&moves[own->plan[own->done].move], own->tick++, own->lateness);
}

static rp_frame think(rp_bot_view *view) {
    mind own;
    memcpy(&own, view->memory, sizeof own);
    rp_frame frame = act(view, &own);
    memcpy(view->memory, &own, sizeof own);
    return frame;
}

const rp_bot platformer_bot = {&platformer_game, think};
