// Walks up to the dummy, and rehearses the waits between a trial's moves until they make a combo.
#include "dojo/dojo.h"

#include <string.h>

#include "bot.h"

enum { LONGEST_WAIT = 48, FOLLOW_THROUGH = 50, READING_TICKS = 50 };
#define CLOSE RP_FIXED(135)

typedef struct plan {
    rp_name moves[DOJO_STEPS];
    int32_t starts[DOJO_STEPS]; // the tick of the plan at which each is entered
    int32_t count, tick, rest;
} plan;
_Static_assert(sizeof(plan) <= sizeof((rp_bot_view){0}.memory), "a bot's memory is small");

static uint32_t stick(const rp_world *world, int forward, int down) {
    int right = forward * rp_facing(DOJO_FIGHTER(world, "player"));
    return (uint32_t)(right < 0) << DOJO_LEFT | (uint32_t)(right > 0) << DOJO_RIGHT |
           (uint32_t)(down < 0) << DOJO_UP | (uint32_t)(down > 0) << DOJO_DOWN;
}

// The tick after the press of a step.
static int end_of(const rp_world *world, const plan *run, int step) {
    const rp_command *command = &rp_find_attack(dojo_moves(world), run->moves[step])->command;
    int ticks = 0;
    while (rp_command_input(command, ticks, &(int){0}, &(int){0}, &(uint32_t){0})) {
        ticks++;
    }
    return run->starts[step] + ticks;
}

static rp_frame frame_at(const rp_world *world, const plan *run, int tick) {
    bool jumps = rp_find_attack(dojo_moves(world), run->moves[0])->data.where == RP_IN_AIR;
    rp_frame frame = {{{jumps && tick == 0 ? 1U << DOJO_UP : 0}}};
    for (int step = 0; step < run->count && run->starts[step] <= tick; step++) {
        int forward = 0;
        int down = 0;
        uint32_t buttons = 0;
        if (rp_command_input(&rp_find_attack(dojo_moves(world), run->moves[step])->command,
                             tick - run->starts[step], &forward, &down, &buttons)) {
            frame.player[0].buttons = stick(world, forward, down) | buttons;
        }
    }
    return frame;
}

static bool lands(rp_bot_view *view, const plan *run) {
    rp_world *world = rp_bot_rehearse(view);
    int end = end_of(world, run, run->count - 1) + FOLLOW_THROUGH;
    for (int tick = 0; tick < end && RP_STATE(world, dojo_state)->progress < run->count; tick++) {
        rp_frame frame = frame_at(world, run, tick);
        rp_play_step(view->scratch, &frame);
    }
    return RP_STATE(world, dojo_state)->progress >= run->count;
}

static bool find_waits(rp_bot_view *view, plan *run, int step, int steps) {
    int earliest = step > 0 ? end_of(view->world, run, step - 1) : 0;
    for (int wait = 1; step < DOJO_STEPS && wait <= LONGEST_WAIT; wait++) {
        run->count = step + 1;
        run->starts[step] = earliest + wait;
        if (lands(view, run) && (step + 1 == steps || find_waits(view, run, step + 1, steps))) {
            return true;
        }
    }
    run->count = 0;
    return false;
}

static void make_plan(rp_bot_view *view, plan *run) {
    const dojo_trial *trial = dojo_current_trial(view->world);
    const rp_move_list *list = dojo_moves(view->world);
    *run = (plan){0};
    if (trial != NULL) {
        memcpy(run->moves, trial->steps, sizeof run->moves);
        find_waits(view, run, 0, dojo_step_count(trial));
    }
    for (int i = list->count - 1; trial == NULL && i >= 0; i--) {
        if (!dojo_has_tried(RP_STATE(view->world, dojo_state), list->attacks[i].name)) {
            *run = (plan){
                {list->attacks[i].name}, {list->attacks[i].data.where == RP_IN_AIR ? 28 : 1}, 1};
        }
    }
}

static rp_frame act(rp_bot_view *view, plan *run) {
    const rp_world *world = view->world;
    if (run->count == 0) {
        rp_fixed apart = rp_position(world, rp_find(world, "dummy")).x -
                         rp_position(world, rp_find(world, "player")).x;
        bool ready =
            rp_can_act(DOJO_FIGHTER(world, "player")) && rp_can_act(DOJO_FIGHTER(world, "dummy"));
        if (!rp_in_scene(world, "training") || rp_scene_ticks(world) < READING_TICKS || !ready) {
            return (rp_frame){0};
        }
        if (rp_abs(apart) > CLOSE) {
            run->rest = 0;
            return (rp_frame){{{stick(world, 1, 0)}}};
        }
        if (run->rest++ <= RP_STEP_TICKS) {
            return (rp_frame){0};
        }
        make_plan(view, run);
    }
    rp_frame frame = run->count > 0 ? frame_at(world, run, run->tick++) : (rp_frame){0};
    if (run->count > 0 && run->tick > end_of(world, run, run->count - 1) + RP_PRESS_TICKS) {
        *run = (plan){0};
    }
    return frame;
}

static rp_frame think(rp_bot_view *view) {
    plan run;
    memcpy(&run, view->memory, sizeof run);
    rp_frame frame = act(view, &run);
    memcpy(view->memory, &run, sizeof run);
    return frame;
}

const rp_bot dojo_bot = {&dojo_game, think};
