// Does a trial as a good student would, with a player's buttons. It needs no timings, so any trial
// of any level can be shown.
#include "dojo.h"

#define CLOSE RP_FIXED(135)
#define THREATENED RP_FIXED(260)
#define LATE_IN_A_JUMP RP_FIXED(170)

// The first move waits until a walk can no longer be read as the start of a motion.
enum { SETTLING_TICKS = RP_STEP_TICKS + 2 };

static bool missile_is_near(const rp_world *world) {
    rp_actor student = rp_find(world, "player");
    RP_EACH (actor, world, rp_missile) {
        if (RP_GET(world, rp_missile, actor)->owner != student &&
            rp_abs(rp_position(world, actor).x - rp_position(world, student).x) < THREATENED) {
            return true;
        }
    }
    return false;
}

static bool is_threatened(const rp_world *world) {
    const rp_fighter *dummy = DOJO_FIGHTER(world, "dummy");
    return missile_is_near(world) || (dummy->stance == RP_ATTACKING && dummy->phase != RP_RECOVERY);
}

// The tick of a command, from 0, in which its button is pressed.
static int press_tick(const rp_command *command) {
    int ticks = 0;
    while (rp_command_input(command, ticks + 1, &(int){0}, &(int){0}, &(uint32_t){0})) {
        ticks++;
    }
    return ticks;
}

// Whether to begin a move that follows another: as that hits, as the student lands, or as it ends.
static bool joins_now(const rp_world *world, const rp_attack *before, const rp_attack *next) {
    const rp_fighter *student = DOJO_FIGHTER(world, "player");
    if (student->move != before->name) {
        return rp_can_act(student) && !student->airborne &&
               DOJO_FIGHTER(world, "dummy")->stance == RP_HURT;
    }
    if (dojo_cancels_into(world, before, next)) {
        return student->connected;
    }
    return student->connected && !student->airborne && student->stop == 0 &&
           dojo_frames_left(before, student) <= press_tick(&next->command) + 1;
}

// What to hold before the first move. Sets `*tick` to 1 when it is time for that.
static uint32_t get_ready(const rp_world *world, const dojo_trial *trial, const rp_attack *first,
                          int32_t *tick) {
    const rp_fighter *student = DOJO_FIGHTER(world, "player");
    const rp_fighter *dummy = DOJO_FIGHTER(world, "dummy");
    if (trial->after_block && RP_STATE(world, dojo_state)->guarded && first != NULL) {
        *tick = student->stop == 0 && student->stun <= 1;
        return 0;
    }
    if (student->airborne) {
        *tick = student->velocity.y > 0 &&
                rp_position(world, rp_find(world, "player")).y > -LATE_IN_A_JUMP;
        return 0;
    }
    if (is_threatened(world)) {
        *tick = 0;
        return dojo_stick(student, -1, 1);
    }
    if (first == NULL || trial->after_block) {
        return dojo_stick(student, trial->dummy == DOJO_SWINGS && rp_abs(dojo_apart(world)) > CLOSE,
                          0);
    }
    if (rp_abs(dojo_apart(world)) > CLOSE) {
        *tick = 0;
        return dojo_stick(student, 1, 0);
    }
    bool in_reach = trial->dummy != DOJO_JUMPS || (dummy->airborne && dummy->velocity.y > 0);
    if (*tick > -SETTLING_TICKS || !in_reach || !rp_can_act(student)) {
        *tick = rp_max(*tick - 1, -SETTLING_TICKS);
        return 0;
    }
    *tick = first->data.where != RP_IN_AIR;
    return dojo_stick(student, 0, *tick - 1);
}

uint32_t dojo_perform(const rp_world *world, const dojo_trial *trial, int32_t *step,
                      int32_t *tick) {
    const rp_move_list *list = dojo_moves(world);
    const rp_attack *attack = rp_find_attack(list, *step < DOJO_STEPS ? trial->steps[*step] : 0);
    uint32_t held = 0;
    if (*tick <= 0 && *step == 0) {
        held = get_ready(world, trial, attack, tick);
    } else if (*tick <= 0 && attack != NULL) {
        *tick = joins_now(world, rp_find_attack(list, trial->steps[*step - 1]), attack);
    }
    if (*tick <= 0 || attack == NULL) {
        return held;
    }
    int forward = 0;
    int down = 0;
    rp_command_input(&attack->command, (*tick)++ - 1, &forward, &down, &held);
    if (held != 0) {
        ++*step;
        *tick = 0;
    }
    return held | dojo_stick(DOJO_FIGHTER(world, "player"), forward, down);
}
