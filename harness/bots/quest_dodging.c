// Judges each way of walking for half a second, if all that is in sight goes on as it is going.
#include "quest_bot.h"

enum { HORIZON = 30, STRIDE = 3, MOMENTS = HORIZON / STRIDE, MOST_THREATS = 96, SLACK_TICKS = 8 };
#define CLEARANCE RP_FIXED(5)

// Where it hurts at each moment; a box of no size where it does not.
typedef struct threat {
    rp_box at[MOMENTS];
} threat;

typedef struct outlook {
    const quest_sight *sight;
    threat threats[MOST_THREATS];
    int count;
} outlook;

static rp_vec2 travel(rp_vec2 velocity, int ticks) {
    return rp_vec2_scale(rp_vec2_per_tick(velocity), RP_FIXED(rp_max(ticks, 0)));
}

static rp_vec2 drift_of(const rp_world *world, rp_actor actor, int ticks) {
    const quest_charger *charger = RP_FIND(world, quest_charger, actor);
    const quest_boss *boss = RP_FIND(world, quest_boss, actor);
    const quest_saw *saw = RP_FIND(world, quest_saw, actor);
    const quest_missile *missile = RP_FIND(world, quest_missile, actor);
    const rp_body *body = RP_FIND(world, rp_body, actor);
    if (charger != NULL && charger->gait == quest_gait_pawing) {
        return travel(charger->heading, ticks - charger->wait);
    }
    if (boss != NULL && boss->move == quest_move_roll) {
        return travel(boss->mark, ticks + rp_min(boss->age, 0));
    }
    if (saw != NULL) {
        rp_vec2 left = rp_vec2_sub(quest_centre(world, (rp_cell){saw->to[0], saw->to[1]}),
                                   rp_position(world, actor));
        rp_fixed run = rp_per_tick(quest_paced(world, saw->speed)) * ticks;
        return quest_along(left, rp_min(run, 2 * rp_vec2_length(left) - run));
    }
    if (missile != NULL) {
        return travel(missile->velocity, ticks);
    }
    const quest_figure *figure = RP_FIND(world, quest_figure, actor);
    ticks = figure != NULL && figure->recoil > 0 ? rp_min(ticks, figure->recoil) : ticks;
    return body != NULL ? travel(body->velocity, ticks) : (rp_vec2){0, 0};
}

rp_box quest_foresee(const quest_sight *sight, rp_actor actor, int ticks) {
    rp_box box = rp_actor_box(sight->seen, actor);
    box.centre = rp_vec2_add(box.centre, drift_of(sight->seen, actor, sight->lag + ticks));
    return box;
}

static rp_box danger_of(const quest_sight *sight, rp_actor actor, int ticks) {
    const rp_world *world = sight->seen;
    const quest_trap *trap = RP_FIND(world, quest_trap, actor);
    const quest_boss *boss = RP_FIND(world, quest_boss, actor);
    const quest_guardian *guardian = RP_FIND(world, quest_guardian, actor);
    rp_box box = quest_foresee(sight, actor, ticks);
    bool hurts = RP_GET(world, rp_hazard, actor)->damage > 0;
    if (trap != NULL) {
        int32_t age = rp_scene_ticks(world) + sight->lag + ticks;
        int32_t left = trap->period - age % trap->period;
        hurts = left <= trap->armed_ticks + SLACK_TICKS || left > trap->period - STRIDE;
    }
    bool leaps = boss != NULL && boss->move == quest_move_leap && boss->age < QUEST_LEAP_TICKS;
    if (leaps || (guardian != NULL &&
                  (guardian->phase == QUEST_CROUCHING || guardian->phase == QUEST_LEAPING))) {
        return (rp_box){leaps ? boss->mark : guardian->mark, {RP_FIXED(80), RP_FIXED(80)}};
    }
    return hurts || (boss != NULL && boss->move == quest_move_rouse) ? box : (rp_box){{0, 0}};
}

static void note_bombs(outlook *self, const rp_world *world, bool own) {
    RP_EACH (actor, world, quest_bomb) {
        const quest_bomb *bomb = RP_GET(world, quest_bomb, actor);
        bool still = bomb->velocity.x == 0 && bomb->velocity.y == 0;
        if (still && (bomb->speed > 0) == own && self->count < MOST_THREATS) {
            rp_fixed reach = bomb->harm - RP_FIXED(8);
            for (int i = 0; i < MOMENTS; i++) {
                self->threats[self->count].at[i] =
                    (rp_box){rp_position(world, actor), {reach, reach}};
            }
            self->count++;
        }
    }
}

static void look_about(outlook *self, rp_actor ignored) {
    const quest_sight *sight = self->sight;
    rp_vec2 hero = rp_position(sight->own, quest_player(sight->own));
    RP_EACH (actor, sight->seen, rp_hazard) {
        rp_vec2 way = rp_vec2_sub(rp_position(sight->seen, actor), hero);
        bool near = rp_vec2_shorter_than(
                        way, RP_FIXED(RP_HAS(sight->seen, quest_trap, actor) ? 130 : 290)) ||
                    RP_HAS(sight->seen, quest_boss, actor);
        if (near && actor != ignored && self->count < MOST_THREATS &&
            quest_is_shown(sight->seen, actor)) {
            for (int i = 0; i < MOMENTS; i++) {
                self->threats[self->count].at[i] = danger_of(sight, actor, (i + 1) * STRIDE);
            }
            self->count++;
        }
    }
    note_bombs(self, sight->own, true);
    note_bombs(self, sight->seen, false);
}

static rp_vec2 way_of(uint32_t buttons) {
    int x = (int)(buttons >> QUEST_RIGHT & 1U) - (int)(buttons >> QUEST_LEFT & 1U);
    int y = (int)(buttons >> QUEST_DOWN & 1U) - (int)(buttons >> QUEST_UP & 1U);
    return quest_along((rp_vec2){RP_FIXED(x), RP_FIXED(y)}, RP_ONE);
}

static void step_if_open(const rp_world *world, rp_box *box, rp_vec2 step) {
    rp_box moved = {rp_vec2_add(box->centre, step), box->half};
    rp_cell_range range = rp_cells_under(rp_world_map(world), moved);
    if (!quest_is_shut(world, range.first) && !quest_is_shut(world, range.last) &&
        !quest_is_shut(world, (rp_cell){range.first.x, range.last.y}) &&
        !quest_is_shut(world, (rp_cell){range.last.x, range.first.y})) {
        *box = moved;
    }
}

// The sooner a harm and the deeper, the more it counts.
static int32_t risk_of(const outlook *self, uint32_t buttons) {
    const rp_world *world = self->sight->own;
    rp_actor player = quest_player(world);
    const quest_hero *hero = RP_GET(world, quest_hero, player);
    rp_vec2 step = travel(rp_vec2_scale(way_of(buttons), hero->speed), STRIDE);
    rp_box box = rp_actor_box(world, player);
    int32_t risk = 0;
    for (int i = 0; i < MOMENTS; i++) {
        if (i * STRIDE + 1 >= rp_max(hero->swing, hero->use)) {
            step_if_open(world, &box, (rp_vec2){step.x, 0});
            step_if_open(world, &box, (rp_vec2){0, step.y});
        }
        bool spared = RP_GET(world, rp_health, player)->mercy > (i + 1) * STRIDE + SLACK_TICKS;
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

uint32_t quest_dodge(const quest_sight *sight, uint32_t wanted, rp_actor ignored) {
    static const uint32_t ways[] = {0, 1, 2, 4, 8, 5, 6, 9, 10}; // of the four direction buttons
    outlook self;
    self.sight = sight;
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
