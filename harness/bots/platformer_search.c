#include "platformer_search.h"

enum { BOSS_TICKS = 100 };

const move platformer_moves[] = {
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

// Returns how many ticks the move took, or 0 if the hero was hurt.
static int rehearse(search *self, const node *from, int index, int lateness) {
    const move *made = &platformer_moves[index];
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
        const move *made = &platformer_moves[index];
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

int platformer_find_way(search *self, int most_visits) {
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
