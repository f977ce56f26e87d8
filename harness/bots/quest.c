// Turns the task in hand into buttons, and strikes at whatever comes within reach.
#include <string.h>

#include "quest_bot.h"

enum { PLAN_TICKS = 40, HUNT_TICKS = 6, PATIENCE_TICKS = 300, BOLD_TICKS = 40 };
#define DIRECTIONS (BUTTON(QUEST_ATTACK) - 1)
#define STRIKES (BUTTON(QUEST_ATTACK) | BUTTON(QUEST_USE))

typedef struct mind {
    quest_task task;
    int32_t age;    // of the task
    int32_t balked; // ticks for which dodging has kept it from its task
    int32_t blind;  // ticks until it sees what its last deed did
    bool hunting, batting;
    rp_cell planned_at;
    rp_name ahead; // the kind of tile that the task faced
} mind;
_Static_assert(sizeof(mind) <= sizeof((rp_bot_view){0}).memory, "it must fit a bot's memory");

// A press needs the button to have been up.
static uint32_t tap(const quest_hands *hands, int button) {
    return BUTTON(button) & ~hands->held;
}

static int tool_for(quest_deed deed) {
    static const int tools[] = {[SHOOT] = quest_tool_bow + 1,  [BAT] = quest_tool_bombs + 1,
                                [DROP] = quest_tool_bombs + 1, [FLARE] = quest_tool_lantern + 1,
                                [HOOK] = quest_tool_hook + 1,  [RESET] = 0};
    return tools[deed] - 1;
}

static bool holds_wrong_tool(const quest_hands *hands, quest_deed deed) {
    return tool_for(deed) >= 0 && tool_for(deed) != hands->tool;
}

static uint32_t perform(const quest_belief *belief, quest_deed deed, int facing) {
    const quest_hands *hands = &belief->hands;
    const quest_hero *hero = &hands->hero;
    if (deed == STEP) {
        return BUTTON(facing);
    }
    if (deed == RESET) {
        return hero->homing < belief->sight->tuning->reset_ticks ? BUTTON(QUEST_RESET) : 0;
    }
    if (holds_wrong_tool(hands, deed)) {
        return tap(hands, QUEST_SWAP);
    }
    if (hero->swing > 1 || hero->use > 1 || (deed != SWORD && hero->reload > 1)) {
        return 0;
    }
    uint32_t press = tap(hands, deed == SWORD ? QUEST_ATTACK : QUEST_USE);
    return press | (hands->figure.facing == facing || press == 0 ? 0 : BUTTON(facing));
}

// The deed that answers a foe within the sword's reach.
static const quest_thing *find_close_foe(const quest_belief *belief, quest_task *answer) {
    const quest_hands *hands = &belief->hands;
    QUEST_EACH_THING(foe, belief->sight, FOE) {
        rp_box box = quest_foresee(belief, foe, 1);
        int facing = quest_facing_of(rp_vec2_sub(box.centre, hands->box.centre));
        bool burns = (foe->blows & quest_blow_flame) != 0 &&
                     quest_has_tool(belief->sight, quest_tool_lantern);
        *answer = (quest_task){.facing = facing, .deed = foe->open ? SWORD : FLARE};
        if ((foe->open || burns) &&
            quest_boxes_meet(quest_blade(&hands->hero, hands->box.centre, facing), box)) {
            return foe;
        }
    }
    return NULL;
}

// Whether something of its own doing is still under way.
static bool is_waiting(const mind *self, const quest_belief *belief) {
    const quest_hands *hands = &belief->hands;
    bool waits =
        self->blind > 0 || hands->unsure || hands->hero.slide[0] != 0 || hands->hero.slide[1] != 0;
    QUEST_EACH_THING(deed, belief->sight, DEED) {
        waits = true;
    }
    QUEST_EACH_THING(bomb, belief->sight, BOMB) {
        waits = waits || bomb->blows != 0;
    }
    return waits;
}

static rp_name kind_ahead(const quest_belief *belief, quest_task task) {
    return quest_known_tile(belief->sight, quest_beside(task.cell, task.facing))->kind;
}

static bool needs_plan(const mind *self, const quest_belief *belief) {
    bool there = rp_same_cell(quest_here(belief), self->task.cell);
    bool set_out = !rp_same_cell(self->planned_at, self->task.cell);
    return self->task.deed == IDLE || self->age >= (self->hunting ? HUNT_TICKS : PLAN_TICKS) ||
           (self->task.deed == WALK && there && set_out) || (!there && !set_out) ||
           self->ahead != kind_ahead(belief, self->task);
}

static void plan(mind *self, const quest_belief *belief) {
    quest_routes routes = quest_find_routes(belief);
    self->task = quest_first_leg(&routes, quest_choose_errand(belief, &routes, &self->hunting));
    self->planned_at = routes.queue[0];
    self->ahead = kind_ahead(belief, self->task);
    self->age = 0;
    quest_free_routes(&routes);
}

static uint32_t pursue(mind *self, const quest_belief *belief) {
    quest_task task = self->task;
    const quest_hands *hands = &belief->hands;
    rp_vec2 way = rp_vec2_sub(rp_cell_centre(&belief->sight->map, task.cell), hands->box.centre);
    rp_cell ahead = quest_ahead(task.facing);
    rp_fixed aside = rp_abs(ahead.x != 0 ? way.y : way.x);
    bool turns_out = ahead.x * way.x + ahead.y * way.y < -RP_FIXED(10) && task.deed != STEP;
    if (rp_same_cell(quest_here(belief), task.cell) && task.deed != WALK &&
        ((aside <= RP_FIXED(6) && !turns_out) || task.deed == RESET)) {
        self->planned_at = task.cell;
        return perform(belief, (quest_deed)task.deed, task.facing);
    }
    rp_fixed slack = RP_FIXED(3);
    return (way.x > slack ? BUTTON(QUEST_RIGHT) : 0) | (way.x < -slack ? BUTTON(QUEST_LEFT) : 0) |
           (way.y > slack ? BUTTON(QUEST_DOWN) : 0) | (way.y < -slack ? BUTTON(QUEST_UP) : 0) |
           (holds_wrong_tool(hands, (quest_deed)task.deed) ? tap(hands, QUEST_SWAP) : 0);
}

static bool sees_a_boss(const quest_sight *sight) {
    bool found = false;
    QUEST_EACH_THING(foe, sight, FOE) {
        found = found || foe->boss;
    }
    return found;
}

// Held off for long enough, it takes its chance.
static uint32_t take_care(mind *self, const quest_belief *belief, uint32_t buttons,
                          const quest_thing *target) {
    uint32_t wanted = (buttons & STRIKES) != 0 ? 0 : buttons & DIRECTIONS;
    uint32_t safe = self->balked < 0 ? wanted : quest_dodge(belief, wanted, target);
    if (safe == wanted) {
        self->balked += self->balked < 0 ? 1 : -(self->balked > 0 && belief->sight->now % 4 == 0);
        return buttons;
    }
    self->balked = self->balked >= PATIENCE_TICKS && !sees_a_boss(belief->sight)
                       ? -BOLD_TICKS
                       : rp_min(self->balked + 1, PATIENCE_TICKS);
    self->age = rp_max(self->age, PLAN_TICKS - HUNT_TICKS);
    return safe | (buttons & BUTTON(QUEST_SWAP));
}

static uint32_t work(mind *self, const quest_belief *belief) {
    if (needs_plan(self, belief)) {
        plan(self, belief);
    }
    uint32_t buttons = take_care(self, belief, pursue(self, belief), NULL);
    if ((buttons & STRIKES) != 0) {
        self->batting = self->task.deed == BAT;
        self->blind = belief->lag + 1;
        self->task.deed = IDLE;
    }
    return buttons;
}

static uint32_t decide(mind *self, const quest_belief *belief) {
    quest_task answer = {.deed = IDLE};
    self->age++;
    self->blind -= self->blind > 0;
    if (!belief->sight->playing) {
        self->task.deed = IDLE;
        return 0;
    }
    if (self->batting) {
        uint32_t buttons = perform(belief, SWORD, belief->hands.figure.facing);
        self->batting = buttons == 0;
        return buttons;
    }
    const quest_thing *foe = find_close_foe(belief, &answer);
    if (foe != NULL) {
        self->task.deed = IDLE;
        return take_care(self, belief, perform(belief, (quest_deed)answer.deed, answer.facing),
                         foe);
    }
    if (is_waiting(self, belief)) {
        self->task.deed = IDLE;
        return belief->hands.unsure ? 0 : quest_dodge(belief, 0, NULL);
    }
    return work(self, belief);
}

static rp_frame think(rp_bot_view *view) {
    const quest_sight *sight = view->notes = quest_look(view->notes, view->world);
    quest_belief belief = {sight, quest_reckon(sight, view->late, view->late_count),
                           view->late_count};
    mind self;
    memcpy(&self, view->memory, sizeof self);
    rp_frame frame = {{{decide(&self, &belief)}}};
    memcpy(view->memory, &self, sizeof self);
    return frame;
}

const rp_bot quest_bot = {&quest_game, think};
