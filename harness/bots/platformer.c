// Chooses an aim: to get a screenful further, to take a prize or to hit a boss. It then follows the
// way that the search finds.
//
// A late bot plans from where its own pending inputs will take it. It leaves out all that is off
// the screen, does not know when a resting foe will next act, and presses jump up to JITTER ticks
// late.
#include <reprise/text.h>
#include <stdlib.h>
#include <string.h>

#include "platformer_search.h"

enum { MOST_VISITS = 2500, LATE_VISITS = 250 };
enum { KEPT = 40, CHECK_TICKS = 12, CHECKED_TICKS = 80, PATIENCE = 24 };

// The bot's memory.
typedef struct mind {
    planned plan[KEPT];
    uint8_t count, done, tick, lateness; // the last two are of the present move
    uint8_t failures;                    // plans in a row that got nowhere
    int32_t given_up;                    // the x of a prize that it found no way to
    uint32_t dice[RP_RANDOM_WORDS];
} mind;
_Static_assert(sizeof(mind) <= sizeof((rp_bot_view){0}.memory), "a bot has no more memory");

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
    keep_plan(self, platformer_find_way(self, most_visits), own);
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
                frame_of(&platformer_moves[own->plan[at].move], tick, present ? own->lateness : 0);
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
    return frame_of(&platformer_moves[own->plan[own->done].move], own->tick++, own->lateness);
}

static rp_frame think(rp_bot_view *view) {
    mind own;
    memcpy(&own, view->memory, sizeof own);
    rp_frame frame = act(view, &own);
    memcpy(view->memory, &own, sizeof own);
    return frame;
}

const rp_bot platformer_bot = {&platformer_game, think};
