// Drives as a good player does: along the racing line, drifting the bends, and from lane to lane
// for crates and pads and round hazards. It knows only what it has seen (kart_sight.h), and no more
// of the future than how its own kart answers its late inputs.
#include <reprise/text.h>
#include <string.h>

#include "bot.h"
#include "kart_sight.h"

enum {
    DECIDE_EVERY = 5, // ticks
    LOOK_AHEAD = 230, // units to the point that it steers for
    LANE = 48,        // units from one to the next
    LANES = 2,        // to each side
    PROBE_STEP = 60,  // units between the places that it judges a lane by
    PROBES = 11,
    STRAYED = 200, // units from the racing line at which it takes line 0
    BEND = 42,     // degrees in 600 units
    STICK_STEP = 20,
    FRESH_TICKS = 30,     // for which it trusts a hazard to go on as it last saw it
    BLOWING_TICKS = 70,   // after which it takes a geyser that blows now to have stopped
    THINKING_TICKS = 30,  // before it uses an item
    PATIENCE_TICKS = 360, // for which it keeps a conker for a target
};

// In the bot's memory, for each player.
typedef struct habit {
    int32_t lane, stick;
    uint32_t buttons;
} habit;

typedef struct driver {
    const kart_sight *sight;
    const kart_track *track;
    const kart_tuning *tuning;
    kart_kart kart; // these three are as they will be when its next input takes effect
    rp_vec2 at;
    rp_angle rotation;
    int32_t late; // ticks until then
    const kart_line *line;
    int32_t node; // the one that it has last passed
} driver;

static void reckon(driver *self, const rp_bot_view *view, int player) {
    for (int i = 0; i < view->late_count && self->kart.carried == 0; i++) {
        self->kart.buttons = view->late[i].player[player].buttons;
        self->kart.stick = view->late[i].player[player].ranges[0];
        kart_stroke stroke = kart_push(self->tuning, &self->kart, &self->rotation);
        self->at = rp_vec2_add(self->at, rp_vec2_per_tick(self->kart.velocity.xy));
        kart_drag(self->tuning, &self->kart, stroke);
    }
}

// Among the nodes about its next checkpoint. It gives the distance in whole units.
static int32_t find_node(const driver *self, const kart_line *line, int32_t *node) {
    int32_t passed = self->sight->passed;
    uint64_t least = UINT64_MAX;
    for (int32_t i = 0; i < line->count; i++) {
        rp_vec2 offset = rp_vec2_sub(self->at, line->nodes[i].at);
        if (rp_wrap(line->nodes[i].gate - passed + 1, self->track->gate_count) <= 2 &&
            rp_vec2_length_squared(offset) < least) {
            least = rp_vec2_length_squared(offset);
            *node = i - (kart_along(offset, line->nodes[i].way) < 0);
        }
    }
    return (int32_t)(rp_isqrt(least) / RP_ONE);
}

static void find_line(driver *self) {
    const kart_line *lines = self->track->lines;
    int32_t racing = 0;
    self->line = lines;
    int32_t distance = find_node(self, lines, &self->node);
    if (find_node(self, &lines[1], &racing) < distance + STRAYED / 2 && self->sight->passed > 0) {
        self->line = &lines[1];
        self->node = racing;
    }
}

// So many units on along its line, and some lanes to the left.
static rp_vec2 point_ahead(const driver *self, int32_t units, int32_t lane) {
    const kart_node *from = kart_node_of(self->line, self->node);
    units += rp_max(rp_floor(kart_along(rp_vec2_sub(self->at, from->at), from->way)), 0);
    for (int32_t i = 1;; i++) {
        const kart_node *to = kart_node_of(self->line, self->node + i);
        int32_t length = rp_wrap(to->along - from->along, self->line->length);
        if (units < length) {
            rp_vec2 on = rp_vec2_scale(rp_vec2_sub(to->at, from->at), RP_RATIO(units, length));
            rp_vec2 aside = {-to->way.y * lane * LANE, to->way.x * lane * LANE};
            return rp_vec2_add(rp_vec2_add(from->at, on), aside);
        }
        units -= length;
        from = to;
    }
}

// Whether a hazard will be at a place so many ticks after it was last seen.
static bool threatens(const kart_feature *feature, const kart_sighting *seen, rp_vec2 at,
                      int32_t ticks) {
    enum { BERTH = 44 };
    rp_vec2 offset =
        rp_vec2_sub(at, rp_vec2_add(seen->at, rp_vec2_scale(seen->drift, RP_FIXED(ticks))));
    if (feature->keys.kind == kart_kind_sweeper) {
        rp_angle turned = rp_vec2_angle(rp_vec2_sub(seen->at, feature->keys.at)) -
                          rp_vec2_angle(feature->way) + (rp_angle)seen->turn * (rp_angle)ticks;
        offset = kart_offset_from(feature, (rp_fixed)(turned >> 16), at);
    } else if (feature->keys.kind == kart_kind_geyser) {
        if (!seen->bubbles && !(seen->blows && ticks < BLOWING_TICKS)) {
            return false;
        }
        offset = kart_offset_from(feature, 0, at);
    }
    return rp_vec2_shorter_than(offset, feature->keys.radius + RP_FIXED(BERTH));
}

static int32_t feature_worth(const driver *self, int32_t number, rp_vec2 at, int32_t ticks) {
    enum { CRATE = 30 };
    const kart_feature *feature = &self->track->features[number];
    const kart_sighting *seen = &self->sight->features[number];
    int32_t age = self->sight->now - seen->seen_at;
    int32_t kind = feature->keys.kind;
    for (int32_t i = 0; seen->crates >> i != 0; i++) {
        if (self->kart.item == kart_item_none && (seen->crates >> i & 1U) != 0 &&
            rp_vec2_shorter_than(rp_vec2_sub(kart_crate_spot(feature, i), at), RP_FIXED(CRATE))) {
            return 8;
        }
    }
    if (kind >= kart_kind_walker) {
        return -40 * (age <= FRESH_TICKS && threatens(feature, seen, at, age + ticks));
    }
    if (!rp_vec2_shorter_than(kart_offset_from(feature, 0, at), feature->keys.radius)) {
        return 0;
    }
    bool helps = kart_along(feature->way, kart_node_of(self->line, self->node + 1)->way) > 0;
    return (kind == kart_kind_mud) * -12 + (kind == kart_kind_belt) * (helps ? 4 : -6);
}

static int32_t worth_of(const driver *self, rp_vec2 at, int32_t ticks) {
    const rp_terrain *ground = &self->track->ground;
    bool off = rp_terrain_is_off_track(ground, at);
    int32_t worth = -14 * off;
    if (!off) {
        int32_t column = (at.x - ground->start + ground->cell / 2) / ground->cell;
        int32_t row = (at.y - ground->start + ground->cell / 2) / ground->cell;
        worth += 16 * (self->track->things[row * ground->points + column] == KART_PAD);
    }
    for (int32_t i = 0; i < self->track->feature_count; i++) {
        if (self->sight->features[i].seen_at > 0 && kart_is_near(&self->track->features[i], at)) {
            worth += feature_worth(self, i, at, ticks);
        }
    }
    for (int i = 0; i < self->sight->pool_count; i++) {
        worth -= 40 * rp_vec2_shorter_than(rp_vec2_sub(self->sight->pools[i], at), RP_FIXED(60));
    }
    return worth;
}

static int32_t choose_lane(const driver *self, int32_t present) {
    int32_t speed = rp_max(rp_floor(self->kart.revs) * 10 / 9, 200);
    int32_t best = present;
    int32_t most = INT32_MIN;
    for (int32_t lane = -LANES; lane <= LANES; lane++) {
        int32_t worth = -2 * rp_abs(lane) - 2 * rp_abs(lane - present);
        for (int32_t units = 2 * PROBE_STEP; units <= PROBES * PROBE_STEP; units += PROBE_STEP) {
            worth += worth_of(self, point_ahead(self, units, lane),
                              self->late + units * RP_TICKS_PER_SECOND / speed);
        }
        best = worth > most ? lane : best;
        most = rp_max(most, worth);
    }
    return best;
}

// In percent of the turning of a kart at rest, to the left: the arc that ends at its target, less
// what it is turning too fast already.
static int32_t wanted_turn(const driver *self, int32_t lane) {
    bool slides = self->kart.surface == kart_surface_ice;
    rp_vec2 skid = rp_vec2_scale(self->kart.velocity.xy, slides ? RP_ONE / 4 : 0);
    rp_vec2 way = rp_vec2_sub(point_ahead(self, LOOK_AHEAD + (slides ? 140 : 0), lane),
                              rp_vec2_add(self->at, skid));
    int32_t degrees = (int32_t)(rp_vec2_angle(way) - self->rotation) / (int32_t)rp_degrees(RP_ONE);
    return degrees * 4 - rp_floor(self->kart.spin * 14);
}

static bool wants_item(const kart_sight *sight, bool in_bend) {
    int32_t item = sight->kart.item;
    if (item == kart_item_none || sight->item_held < THINKING_TICKS) {
        return false;
    }
    if (item == kart_item_conker) {
        return sight->has_target || sight->item_held > PATIENCE_TICKS;
    }
    return item != kart_item_chilli || (!in_bend && sight->kart.boost == 0);
}

static habit decide(const driver *self, habit before) {
    const kart_tuning *tuning = self->tuning;
    const kart_kart *kart = &self->kart;
    habit now = {choose_lane(self, before.lane), 0, 1U << KART_GAS};
    int32_t turn = wanted_turn(self, now.lane);
    if (tuning->drift_speed == 0) {
        now.buttons |= rp_abs(turn) > 18 ? 1U << (turn > 0 ? KART_LEFT : KART_RIGHT) : 0;
        return now;
    }
    int32_t bend = kart_node_of(self->line, self->node + 1)->bend;
    int32_t inward = turn * kart->drift;
    bool starts = kart->drift == 0 && turn * rp_sign(bend) > 22 && rp_abs(bend) > BEND &&
                  kart->surface == kart_surface_firm;
    bool holds = kart->drift != 0 && inward > (bend * kart->drift > BEND / 2 ? -25 : 8);
    int32_t left = turn * 100 / (100 - rp_floor(tuning->understeer * 100));
    if (holds) {
        int32_t span = tuning->drift_turn[1] - tuning->drift_turn[0];
        left = kart->drift * ((inward - tuning->drift_turn[0]) * 200 / rp_max(span, 1) - 100);
    }
    now.stick = -rp_clamp(left, -KART_FULL_LOCK, KART_FULL_LOCK) / STICK_STEP * STICK_STEP;
    now.buttons |= (uint32_t)(starts || holds) << KART_DRIFT;
    now.buttons |= (uint32_t)(rp_abs(turn) > 170 && kart->revs > RP_FIXED(200)) << KART_BRAKE;
    now.buttons |= (uint32_t)wants_item(self->sight, rp_abs(bend) > BEND) << KART_ITEM;
    return now;
}

// A press of `item` that is still on its way has yet to show.
static bool has_pressed_item(const rp_bot_view *view, int player) {
    bool pressed = false;
    for (int i = 0; i < view->late_count; i++) {
        pressed = pressed || (view->late[i].player[player].buttons >> KART_ITEM & 1U) != 0;
    }
    return pressed;
}

// It times its start from the countdown's last number.
static rp_input drive(const rp_bot_view *view, int player, const kart_sight *sight, habit *memory) {
    if (!sight->racing) {
        int32_t left = sight->beeped_at + RP_TICKS_PER_SECOND - sight->now - view->late_count;
        bool revs = sight->beeped_at > 0 && left < rp_max(sight->tuning->start_ticks / 2, 2);
        *memory = (habit){.buttons = revs ? 1U << KART_GAS : 0};
    } else if (sight->now % DECIDE_EVERY == 0) {
        driver self = {sight,     sight->track,    sight->tuning,   sight->kart,
                       sight->at, sight->rotation, view->late_count};
        reckon(&self, view, player);
        find_line(&self);
        *memory = decide(&self, *memory);
        memory->buttons &= ~((uint32_t)has_pressed_item(view, player) << KART_ITEM);
    }
    rp_input input = {memory->buttons, {(int16_t)memory->stick}};
    memory->buttons &= ~(1U << KART_ITEM);
    return input;
}

static rp_frame think(rp_bot_view *view) {
    habit habits[RP_MAX_PLAYERS];
    rp_frame frame = {0};
    _Static_assert(sizeof habits <= sizeof view->memory, "the habits must fit");
    memcpy(habits, view->memory, sizeof habits);
    if (view->notes == NULL) {
        view->notes = rp_allocate(RP_MAX_PLAYERS, sizeof(kart_sight));
    }
    for (int player = 0; player < rp_players(view->world); player++) {
        kart_sight *sight = (kart_sight *)view->notes + player;
        kart_look(sight, view->world, player);
        frame.player[player] = drive(view, player, sight, &habits[player]);
    }
    memcpy(view->memory, habits, sizeof habits);
    return frame;
}

const rp_bot kart_bot = {&kart_game, think};
