// Turns the task in hand into buttons, and strikes at whatever comes within reach.
#include <string.h>

#include "quest_bot.h"

enum { PLAN_TICKS = 40, HUNT_TICKS = 6, PATIENCE_TICKS = 300, BOLD_TICKS = 40 };
#define DIRECTIONS (BUTTON(QUEST_ATTACK) - 1)

typedef struct mind {
    quest_task task;
    int32_t age;    // of the task
    int32_t balked; // ticks for which dodging has kept it from its task
    bool hunting, batting;
    rp_cell planned_at;
    rp_name ahead; // the kind of tile that the task faced
} mind;
_Static_assert(sizeof(mind) <= sizeof((rp_bot_view){0}).memory, "it must fit a bot's memory");

// A press needs the button to have been up.
static uint32_t tap(const rp_world *world, int button) {
    return rp_held(world, 0, button) ? 0 : BUTTON(button);
}

static int tool_for(quest_deed deed) {
    static const int tools[] = {[SHOOT] = quest_tool_bow + 1,  [BAT] = quest_tool_bombs + 1,
                                [DROP] = quest_tool_bombs + 1, [FLARE] = quest_tool_lantern + 1,
                                [HOOK] = quest_tool_hook + 1,  [RESET] = 0};
    return tools[deed] - 1;
}

static bool holds_wrong_tool(const rp_world *world, quest_deed deed) {
    return tool_for(deed) >= 0 && tool_for(deed) != RP_STATE(world, quest_state)->tool;
}

static uint32_t perform(const rp_world *world, quest_deed deed, int facing) {
    rp_actor player = quest_player(world);
    const quest_hero *hero = RP_GET(world, quest_hero, player);
    bool faces = RP_GET(world, quest_figure, player)->facing == facing;
    if (deed == STEP) {
        return BUTTON(facing);
    }
    if (deed == RESET) {
        return hero->homing < RP_TUNING(world, quest_tuning)->reset_ticks ? BUTTON(QUEST_RESET) : 0;
    }
    if (holds_wrong_tool(world, deed)) {
        return tap(world, QUEST_SWAP);
    }
    if (hero->swing > 1 || hero->use > 1 || (deed != SWORD && hero->reload > 1)) {
        return 0;
    }
    uint32_t press = tap(world, deed == SWORD ? QUEST_ATTACK : QUEST_USE);
    return press | (faces || press == 0 ? 0 : BUTTON(facing));
}

// The deed that answers a foe within the sword's reach.
static rp_actor find_close_foe(const quest_sight *sight, quest_task *answer) {
    rp_actor player = quest_player(sight->own);
    RP_EACH (foe, sight->seen, quest_foe) {
        rp_box box = quest_foresee(sight, foe, 1);
        rp_vec2 way = rp_vec2_sub(box.centre, rp_position(sight->own, player));
        bool open = RP_GET(sight->seen, rp_health, foe)->exposure > 0;
        bool burns = (RP_GET(sight->seen, quest_foe, foe)->weakness & quest_blow_flame) != 0 &&
                     quest_has_tool(sight->own, quest_tool_lantern);
        *answer = (quest_task){.facing = quest_facing_of(way), .deed = open ? SWORD : FLARE};
        if ((open || burns) && quest_is_shown(sight->seen, foe) &&
            quest_boxes_meet(quest_blade(sight->own, player, answer->facing), box)) {
            return foe;
        }
    }
    return RP_NO_ACTOR;
}

static bool has_still_bomb(const rp_world *world) {
    RP_EACH (actor, world, quest_bomb) {
        const quest_bomb *bomb = RP_GET(world, quest_bomb, actor);
        if (bomb->speed > 0 && bomb->velocity.x == 0 && bomb->velocity.y == 0) {
            rp_actor player = quest_player(world);
            return quest_boxes_meet(
                quest_blade(world, player, RP_GET(world, quest_figure, player)->facing),
                quest_box_at(rp_position(world, actor)));
        }
    }
    return false;
}

// Whether something of its own doing is still under way.
static bool is_waiting(const rp_world *world) {
    const quest_hero *hero = RP_GET(world, quest_hero, quest_player(world));
    bool waits =
        hero->slide[0] != 0 || hero->slide[1] != 0 || RP_FIRST(world, quest_hook) != RP_NO_ACTOR;
    RP_EACH (actor, world, quest_missile) {
        waits = waits || RP_GET(world, quest_missile, actor)->blows != 0;
    }
    RP_EACH (actor, world, quest_bomb) {
        waits = waits || RP_GET(world, quest_bomb, actor)->radius > 0;
    }
    RP_EACH (actor, world, quest_fire) {
        waits = waits || RP_GET(world, quest_fire, actor)->wait > 0;
    }
    return waits;
}

static rp_name kind_ahead(const rp_world *world, quest_task task) {
    return rp_tile_at(world, quest_beside(task.cell, task.facing))->kind;
}

static bool needs_plan(const mind *self, const rp_world *world) {
    rp_cell here = quest_cell_of(world, quest_player(world));
    bool there = rp_same_cell(here, self->task.cell);
    bool set_out = !rp_same_cell(self->planned_at, self->task.cell);
    return self->task.deed == IDLE || self->age >= (self->hunting ? HUNT_TICKS : PLAN_TICKS) ||
           (self->task.deed == WALK && there && set_out) || (!there && !set_out) ||
           self->ahead != kind_ahead(world, self->task);
}

static void plan(mind *self, const quest_sight *sight) {
    quest_routes routes = quest_find_routes(sight->own);
    self->task = quest_first_leg(&routes, quest_choose_errand(sight, &routes, &self->hunting));
    self->planned_at = routes.queue[0];
    self->ahead = kind_ahead(sight->own, self->task);
    self->age = 0;
    quest_free_routes(&routes);
}

static uint32_t pursue(mind *self, const rp_world *world) {
    quest_task task = self->task;
    rp_actor player = quest_player(world);
    rp_vec2 way = rp_vec2_sub(quest_centre(world, task.cell), rp_position(world, player));
    rp_cell ahead = quest_ahead(task.facing);
    rp_fixed aside = rp_abs(ahead.x != 0 ? way.y : way.x);
    bool there = rp_same_cell(quest_cell_of(world, player), task.cell);
    bool turns_out = ahead.x * way.x + ahead.y * way.y < -RP_FIXED(10) && task.deed != STEP;
    if (there && task.deed != WALK &&
        ((aside <= RP_FIXED(6) && !turns_out) || task.deed == RESET)) {
        uint32_t buttons = perform(world, (quest_deed)task.deed, task.facing);
        if ((buttons & (BUTTON(QUEST_ATTACK) | BUTTON(QUEST_USE))) != 0) {
            self->batting = task.deed == BAT;
            self->task.deed = IDLE;
        }
        self->planned_at = task.cell;
        return buttons;
    }
    rp_fixed slack = RP_FIXED(3);
    return (way.x > slack ? BUTTON(QUEST_RIGHT) : 0) | (way.x < -slack ? BUTTON(QUEST_LEFT) : 0) |
           (way.y > slack ? BUTTON(QUEST_DOWN) : 0) | (way.y < -slack ? BUTTON(QUEST_UP) : 0) |
           (holds_wrong_tool(world, (quest_deed)task.deed) ? tap(world, QUEST_SWAP) : 0);
}

// Held off for long enough, it takes its chance.
static uint32_t take_care(mind *self, const quest_sight *sight, uint32_t buttons, rp_actor target) {
    bool stands = (buttons & (BUTTON(QUEST_ATTACK) | BUTTON(QUEST_USE))) != 0;
    uint32_t wanted = stands ? 0 : buttons & DIRECTIONS;
    uint32_t safe = self->balked < 0 ? wanted : quest_dodge(sight, wanted, target);
    if (safe == wanted) {
        self->balked += self->balked < 0 ? 1 : -(self->balked > 0 && rp_now(sight->own) % 4 == 0);
        return buttons;
    }
    self->balked = self->balked >= PATIENCE_TICKS && RP_COUNT(sight->seen, quest_boss) == 0
                       ? -BOLD_TICKS
                       : rp_min(self->balked + 1, PATIENCE_TICKS);
    self->age = rp_max(self->age, PLAN_TICKS - HUNT_TICKS);
    return safe | (buttons & BUTTON(QUEST_SWAP));
}

static uint32_t decide(mind *self, const quest_sight *sight) {
    const rp_world *world = sight->own;
    quest_task answer = {.deed = IDLE};
    self->age++;
    if (!rp_in_scene(world, "explore") || !rp_is_active(world, quest_player(world))) {
        self->task.deed = IDLE;
        return 0;
    }
    if (self->batting && has_still_bomb(world)) {
        return perform(world, SWORD, RP_GET(world, quest_figure, quest_player(world))->facing);
    }
    self->batting = false;
    rp_actor foe = find_close_foe(sight, &answer);
    if (foe != RP_NO_ACTOR) {
        self->task.deed = IDLE;
        return take_care(self, sight, perform(world, (quest_deed)answer.deed, answer.facing), foe);
    }
    if (is_waiting(world)) {
        self->task.deed = IDLE;
        return quest_dodge(sight, 0, RP_NO_ACTOR);
    }
    if (needs_plan(self, world)) {
        plan(self, sight);
    }
    return take_care(self, sight, pursue(self, world), RP_NO_ACTOR);
}

static rp_frame think(rp_bot_view *view) {
    quest_sight sight = {view->world, view->world, view->late_count};
    mind self;
    if (view->late_count > 0) {
        rp_bot_reckon(view);
        sight.own = view->scratch->world;
    }
    if (RP_CORE(sight.own)->level != RP_CORE(sight.seen)->level) {
        return (rp_frame){0};
    }
    memcpy(&self, view->memory, sizeof self);
    rp_frame frame = {{{decide(&self, &sight)}}};
    memcpy(view->memory, &self, sizeof self);
    return frame;
}

const rp_bot quest_bot = {&quest_game, think};
