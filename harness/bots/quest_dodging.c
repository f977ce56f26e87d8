// Judges each way of walking for half a second, if all that is in sight goes on as it is going.
#include "quest_bot.h"

enum { HORIZON = 30, STRIDE = 3, MOMENTS = HORIZON / STRIDE, MOST_THREATS = 96, SLACK_TICKS = 8 };
enum { PAWING_TICKS = 42 }; // it has learnt this much of boars
#define CHARGE_SPEED RP_FIXED(270)
#define CLEARANCE RP_FIXED(5)
#define LANDING RP_FIXED(80) // around a boss's mark

// Where it hurts at each moment; a box of no size where it does not.
typedef struct threat {
    rp_box at[MOMENTS];
} threat;

typedef struct outlook {
    const quest_belief *belief;
    threat threats[MOST_THREATS];
    int count;
} outlook;

static rp_vec2 travel(rp_vec2 step, int ticks) {
    return rp_vec2_scale(step, RP_FIXED(rp_max(ticks, 0)));
}

// A foe that is thrown back by a hit soon stops.
rp_box quest_foresee(const quest_belief *belief, const quest_thing *thing, int ticks) {
    const quest_sight *sight = belief->sight;
    rp_box box = thing->box;
    rp_vec2 step = thing->drift;
    ticks += belief->lag;
    if (thing->paws) {
        step = rp_vec2_per_tick(quest_along(thing->toward, rp_mul(CHARGE_SPEED, sight->pace)));
        ticks -= rp_div(PAWING_TICKS, sight->pace) - (sight->now - thing->since);
    } else if (thing->walks &&
               !rp_vec2_shorter_than(step, rp_per_tick(sight->tuning->recoil_speed) / 100 * 99) &&
               rp_vec2_shorter_than(step, rp_per_tick(sight->tuning->recoil_speed) / 100 * 101)) {
        ticks = rp_min(ticks, sight->tuning->recoil_ticks / 2);
    }
    box.centre = rp_vec2_add(box.centre, travel(step, ticks));
    return box;
}

// Until it has timed them, it takes them to stay as they look.
static bool are_spikes_up(const quest_belief *belief, int ticks) {
    const quest_rhythm *rhythm = &belief->sight->spikes;
    int32_t stage = rhythm->stage;
    int32_t age = belief->sight->now - rhythm->since + belief->lag + ticks;
    while (rhythm->since > 0 && rhythm->lasts[stage] > 0 && age >= rhythm->lasts[stage] + STRIDE) {
        age -= rhythm->lasts[stage];
        stage = (stage + 1) % STAGES;
    }
    return stage == ARMED ||
           (stage == WARNING && (rhythm->since == 0 || age + SLACK_TICKS >= rhythm->lasts[stage]));
}

static rp_box danger_of(const quest_belief *belief, const quest_thing *thing, int ticks) {
    const rp_box none = {{0, 0}};
    rp_box box = thing->box;
    switch (thing->sort) {
    case SPIKES:
        return are_spikes_up(belief, ticks) ? box : none;
    case MARK:
        return (rp_box){box.centre, {LANDING, LANDING}};
    case BOMB:
        box.half = rp_vec2_sub(box.half, (rp_vec2){RP_FIXED(8), RP_FIXED(8)});
        return thing->drift.x == 0 && thing->drift.y == 0 ? box : none;
    default:
        return thing->sort == HAZARD || thing->harms ? quest_foresee(belief, thing, ticks) : none;
    }
}

static void look_about(outlook *self, const quest_thing *ignored) {
    const quest_sight *sight = self->belief->sight;
    for (const quest_thing *thing = sight->things; thing < sight->things + sight->thing_count;
         thing++) {
        rp_vec2 way = rp_vec2_sub(thing->box.centre, self->belief->hands.box.centre);
        if (thing->sort >= FOE && thing->sort <= BOMB && thing != ignored &&
            rp_vec2_shorter_than(way, RP_FIXED(thing->sort == SPIKES ? 130 : 290)) &&
            self->count < MOST_THREATS) {
            for (int i = 0; i < MOMENTS; i++) {
                self->threats[self->count].at[i] = danger_of(self->belief, thing, (i + 1) * STRIDE);
            }
            self->count++;
        }
    }
}

static rp_vec2 way_of(uint32_t buttons) {
    rp_cell way = quest_way_of(buttons);
    return quest_along((rp_vec2){RP_FIXED(way.x), RP_FIXED(way.y)}, RP_ONE);
}

// The sooner a harm and the deeper, the more it counts.
static int32_t risk_of(const outlook *self, uint32_t buttons) {
    const quest_hands *hands = &self->belief->hands;
    rp_vec2 walk = rp_vec2_scale(way_of(buttons), hands->hero.speed);
    rp_vec2 step = travel(rp_vec2_per_tick(rp_vec2_add(walk, hands->hero.wind)), STRIDE);
    rp_box box = hands->box;
    int32_t risk = 0;
    for (int i = 0; i < MOMENTS; i++) {
        if (i * STRIDE + 1 >= rp_max(hands->hero.swing, hands->hero.use)) {
            quest_shift(self->belief->sight, &box, (rp_vec2){step.x, 0});
            quest_shift(self->belief->sight, &box, (rp_vec2){0, step.y});
        }
        bool spared = hands->mercy > (i + 1) * STRIDE + SLACK_TICKS;
        for (int j = 0; j < self->count && !spared; j++) {
            rp_box other = self->threats[j].at[i];
            rp_vec2 gap = rp_vec2_sub(other.centre, box.centre);
            rp_fixed depth = CLEARANCE + rp_min(other.half.x + box.half.x - rp_abs(gap.x),
                                                other.half.y + box.half.y - rp_abs(gap.y));
            risk += other.half.x > 0 && depth > 0 ? (2 * MOMENTS - i) * (4 + rp_floor(depth)) : 0;
        }
    }
    return risk;
}

uint32_t quest_dodge(const quest_belief *belief, uint32_t wanted, const quest_thing *ignored) {
    static const uint32_t ways[] = {0, 1, 2, 4, 8, 5, 6, 9, 10}; // of the four direction buttons
    outlook self;
    self.belief = belief;
    self.count = 0;
    look_about(&self, ignored);
    if (self.count == 0 || risk_of(&self, wanted) == 0) {
        return wanted;
    }
    uint32_t best = wanted;
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        rp_fixed detour = rp_vec2_length(rp_vec2_sub(way_of(ways[i]), way_of(wanted)));
        int32_t cost = risk_of(&self, ways[i]) + rp_floor(10 * detour);
        if (cost < least) {
            least = cost;
            best = ways[i];
        }
    }
    return best;
}
