// Drives as a good player does: along the racing line, drifting the bends, and from lane to lane
// for crates and pads and round hazards. It heeds only what is in view ahead, and knows no more of
// the future than where its own late inputs will take it and how a hazard keeps moving.
#include <kart/kart.h>
#include <string.h>

#include "bot.h"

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
};

// In the bot's memory, for each player.
typedef struct habit {
    int32_t lane, stick;
    uint32_t buttons;
} habit;

typedef struct driver {
    const rp_world *world;
    const kart_track *track;
    const kart_tuning *tuning;
    rp_actor actor;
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
    int32_t passed = RP_GET(self->world, kart_racer, self->actor)->passed;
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
    if (find_node(self, &lines[1], &racing) < distance + STRAYED / 2 &&
        RP_GET(self->world, kart_racer, self->actor)->passed > 0) {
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

static int32_t feature_worth(const driver *self, const kart_feature *feature, rp_vec2 at,
                             int32_t ticks) {
    enum { BERTH = 44, CRATE = 30 };
    const kart_state *state = RP_STATE(self->world, kart_state);
    rp_fixed phase = kart_phase(feature, kart_track_ticks(self->world) + ticks);
    rp_vec2 offset = kart_offset_from(feature, phase, at);
    int32_t kind = feature->keys.kind;
    for (int32_t i = 0; kind == kart_kind_crates && i < feature->keys.count; i++) {
        if (self->kart.item == kart_item_none &&
            state->clock >= state->crate_back[feature->first_crate + i] &&
            rp_vec2_shorter_than(rp_vec2_sub(kart_crate_spot(feature, i), at), RP_FIXED(CRATE))) {
            return 8;
        }
    }
    if (kind >= kart_kind_walker) {
        return -40 * (kart_is_working(feature, phase) &&
                      rp_vec2_shorter_than(offset, feature->keys.radius + RP_FIXED(BERTH)));
    }
    if (!rp_vec2_shorter_than(offset, feature->keys.radius)) {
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
        const kart_feature *feature = &self->track->features[i];
        worth += kart_is_near(feature, at) ? feature_worth(self, feature, at, ticks) : 0;
    }
    RP_EACH (shot, self->world, kart_shot) {
        worth -= 40 * (RP_GET(self->world, kart_shot, shot)->item == kart_item_honey &&
                       rp_vec2_shorter_than(rp_vec2_sub(rp_position(self->world, shot), at),
                                            RP_FIXED(60)));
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
    now.buttons |= (uint32_t)kart_item_is_due(self->world, self->actor, rp_abs(bend) > BEND)
                   << KART_ITEM;
    return now;
}

static rp_input drive(rp_bot_view *view, int player, habit *memory) {
    const rp_world *world = view->world;
    driver self = {world, kart_track_of(world), RP_TUNING(world, kart_tuning),
                   rp_player_actor(world, player), .late = view->late_count};
    if (!rp_in_scene(world, "race")) {
        int32_t left = self.tuning->countdown_ticks - rp_scene_ticks(world) - view->late_count;
        bool revs =
            rp_in_scene(world, "countdown") && left < rp_max(self.tuning->start_ticks / 2, 2);
        *memory = (habit){.buttons = revs ? 1U << KART_GAS : 0};
    } else if (rp_now(world) % DECIDE_EVERY == 0) {
        self.kart = *RP_GET(world, kart_kart, self.actor);
        self.at = rp_position(world, self.actor);
        self.rotation = RP_GET(world, rp_transform, self.actor)->rotation;
        reckon(&self, view, player);
        find_line(&self);
        *memory = decide(&self, *memory);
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
    for (int player = 0; player < rp_players(view->world); player++) {
        frame.player[player] = drive(view, player, &habits[player]);
    }
    memcpy(view->memory, habits, sizeof habits);
    return frame;
}

const rp_bot kart_bot = {&kart_game, think};
