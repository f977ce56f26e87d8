// Plays patiently: keeps its distance from an attack, runs in for an opening or a treat, and
// dodges when a rehearsal shows that it would be hit.
#include <bossrush/bossrush.h>

#include "bot.h"

enum {
    LEFT = 1 << BOSSRUSH_LEFT,
    RIGHT = 1 << BOSSRUSH_RIGHT,
    DOWN = 1 << BOSSRUSH_DOWN,
    JUMP = 1 << BOSSRUSH_JUMP,
    ATTACK = 1 << BOSSRUSH_ATTACK,
    DASH = 1 << BOSSRUSH_DASH,
    FORESIGHT_TICKS = 40,
    RETHINK_TICKS = 4,
    STRIKE_TICKS = 16,
    RUN_IN_TICKS = 10,
    RUN_OUT_TICKS = 8
};
enum { DODGE, DODGE_LEFT };

#define SAFE_GAP RP_FIXED(230)
#define PAW RP_FIXED(50)
#define SLACK RP_FIXED(40)

typedef struct dodge {
    uint32_t buttons, ticks;
} dodge;

static uint32_t toward(rp_fixed offset) {
    return offset < 0 ? LEFT : RIGHT;
}

static bool opening_is_near(const rp_world *world, const bossrush_boss *boss) {
    const bossrush_step *step = RP_FIND(world, bossrush_step, boss->step);
    if (step == NULL || step->open == 0) {
        return false;
    }
    int32_t since = step->age - step->warn - step->act;
    return since > -RUN_IN_TICKS && since < step->open - RUN_OUT_TICKS;
}

static uint32_t close_in(const rp_world *world, rp_fixed offset) {
    const rp_collider *body = RP_GET(world, rp_collider, bossrush_find_boss(world));
    bool faces_left = RP_GET(world, bossrush_cat, bossrush_find_cat(world))->faces_left;
    bool facing = faces_left == (offset < 0) || rp_abs(offset) < SLACK;
    if (rp_abs(offset) > body->size.x / 2 + PAW || !facing) {
        return toward(offset);
    }
    return rp_now(world) % STRIKE_TICKS == 0 ? ATTACK : 0;
}

// `running` is how far the inputs that are still on their way will take the cat.
static uint32_t intend(const rp_world *world, rp_fixed running) {
    const bossrush_boss *boss = RP_GET(world, bossrush_boss, bossrush_find_boss(world));
    rp_fixed x = bossrush_target(world).x + running;
    if (!rp_in_scene(world, "fight") || boss->step == RP_NO_ACTOR) {
        return 0;
    }
    if (opening_is_near(world, boss)) {
        return close_in(world, boss->goal.x - x);
    }
    rp_fixed post =
        boss->goal.x + (boss->goal.x > RP_FIXED(BOSSRUSH_WIDTH / 2) ? -SAFE_GAP : SAFE_GAP);
    RP_EACH (treat, world, bossrush_treat) {
        post = rp_position(world, treat).x;
    }
    return rp_abs(post - x) > SLACK / 2 ? toward(post - x) : 0;
}

// How many ticks pass without a hit, if it dodges and then goes on as it intends.
static int survival(rp_bot_view *view, dodge plan) {
    rp_world *world = rp_bot_rehearse(view);
    int32_t hits = RP_STATE(world, bossrush_state)->hits;
    // A slow player judges the shots in sight, and cannot know those still to be fired.
    RP_EACH (emitter, world, bossrush_emitter) {
        if (view->late_count > 0) {
            rp_destroy(world, emitter);
        }
    }
    for (uint32_t tick = 0; tick < FORESIGHT_TICKS; tick++) {
        rp_frame frame = {{{.buttons = tick < plan.ticks ? plan.buttons : intend(world, 0)}}};
        rp_play_step(view->scratch, &frame);
        if (RP_STATE(world, bossrush_state)->hits > hits) {
            return (int)tick;
        }
    }
    return FORESIGHT_TICKS;
}

static dodge best_dodge(rp_bot_view *view, dodge current) {
    static const dodge dodges[] = {{0, 16},           {0, 40},           {LEFT, 8},
                                   {RIGHT, 8},        {DOWN, 40},        {LEFT, 20},
                                   {RIGHT, 20},       {JUMP, 24},        {LEFT, 40},
                                   {RIGHT, 40},       {JUMP | LEFT, 30}, {JUMP | RIGHT, 30},
                                   {DASH | LEFT, 14}, {DASH | RIGHT, 14}};
    int best = survival(view, current);
    for (size_t i = 0; best < FORESIGHT_TICKS && i < sizeof dodges / sizeof *dodges; i++) {
        int ticks = survival(view, dodges[i]);
        if (ticks > best) {
            best = ticks;
            current = dodges[i];
        }
    }
    return current;
}

static rp_frame think(rp_bot_view *view) {
    dodge plan = {view->memory[DODGE], view->memory[DODGE_LEFT]};
    if (rp_now(view->world) % RETHINK_TICKS == 0) {
        plan = best_dodge(view, plan);
    }
    rp_fixed stride =
        rp_per_tick(RP_GET(view->world, bossrush_cat, bossrush_find_cat(view->world))->run_speed);
    rp_fixed running = 0;
    for (int i = 0; i < view->late_count; i++) {
        uint32_t buttons = view->late[i].player[0].buttons;
        running += ((buttons & RIGHT) != 0 ? stride : 0) - ((buttons & LEFT) != 0 ? stride : 0);
    }
    view->memory[DODGE] = plan.buttons;
    view->memory[DODGE_LEFT] = plan.ticks - (plan.ticks > 0);
    return (rp_frame){{{.buttons = plan.ticks > 0 ? plan.buttons : intend(view->world, running)}}};
}

const rp_bot bossrush_bot = {&bossrush_game, think};
