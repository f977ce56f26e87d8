// The input buffer, and finding commands in it. Ages are ticks before now.
#include <reprise/combo.h>
#include <string.h>

const rp_component rp_inputs_component = {
    .name = "inputs",
    RP_DESCRIBES(rp_inputs, RP_INPUTS_FIELDS),
};

static int32_t one_older(int32_t ticks) {
    return rp_min(ticks + 1, RP_LONGEST_HOLD);
}

static void open_row(rp_inputs *inputs, int direction, uint32_t buttons) {
    size_t kept = (RP_BUFFER_ROWS - 1) * sizeof(int32_t);
    memmove(inputs->direction + 1, inputs->direction, kept);
    memmove(inputs->buttons + 1, inputs->buttons, kept);
    memmove(inputs->ticks + 1, inputs->ticks, kept);
    inputs->direction[0] = direction;
    inputs->buttons[0] = buttons;
    inputs->ticks[0] = 0;
}

void rp_add_input(rp_inputs *inputs, int direction, uint32_t buttons, bool frozen) {
    uint32_t fresh = buttons & ~inputs->buttons[0];
    if (direction != inputs->direction[0] || buttons != inputs->buttons[0]) {
        open_row(inputs, direction, buttons);
    }
    inputs->ticks[0] = one_older(inputs->ticks[0]);
    inputs->press_age = one_older(inputs->press_age);
    inputs->press_wait = frozen ? inputs->press_wait : one_older(inputs->press_wait);
    if (fresh != 0) {
        inputs->chord = fresh | (inputs->press_age <= RP_CHORD_TICKS ? inputs->chord : 0);
        inputs->pressed = fresh;
        inputs->press_age = inputs->press_wait = 0;
    } else if (inputs->press_wait > RP_PRESS_TICKS) {
        inputs->pressed = 0;
    }
}

// A stretch of one direction, whatever the buttons did. Its ages are those before the press.
typedef struct run {
    int direction, first_age, last_age;
} run;

typedef struct history {
    run runs[RP_BUFFER_ROWS];
    int count;
} history;

static void look_back(const rp_inputs *inputs, history *past) {
    int age = -inputs->press_age;
    past->count = 0;
    for (int row = 0; row < RP_BUFFER_ROWS && inputs->ticks[row] > 0; age += inputs->ticks[row++]) {
        int first_age = age + inputs->ticks[row] - 1;
        if (past->count > 0 && past->runs[past->count - 1].direction == inputs->direction[row]) {
            past->runs[past->count - 1].first_age = first_age;
        } else if (first_age >= 0) {
            past->runs[past->count++] = (run){inputs->direction[row], first_age, rp_max(age, 0)};
        }
    }
}

// Whether a direction is `wanted`, or a diagonal beside it.
static bool leans(int direction, int wanted) {
    if (wanted == 2 || wanted == 8) {
        return (direction - 1) / 3 == (wanted - 1) / 3;
    }
    return wanted == 4 || wanted == 6 ? direction % 3 == wanted % 3 : direction == wanted;
}

static bool is_charged(const history *past, int from, int wanted) {
    int held = 0;
    for (int i = from; i < past->count && leans(past->runs[i].direction, wanted); i++) {
        held = past->runs[i].first_age - past->runs[from].last_age + 1;
    }
    return held >= RP_CHARGE_TICKS;
}

typedef struct match {
    const rp_attack *attack;
    int end_age;   // at which its last step began
    bool lingered; // its first step was held for longer than a step, as in a walk
} match;

// Finds `step` and those before it among the runs from `from` on, given when the next step began.
static bool find_step(const history *past, int step, int from, int next_age, match *found) {
    const rp_command *command = &found->attack->command;
    int wanted = command->steps[step];
    for (int i = from; i < past->count && past->runs[i].last_age - next_age <= RP_STEP_TICKS; i++) {
        const run *held = &past->runs[i];
        if (!(command->charged ? leans(held->direction, wanted) : held->direction == wanted)) {
            continue;
        }
        bool brisk = held->first_age - next_age <= RP_STEP_TICKS;
        if (step == 0 && (!command->charged || is_charged(past, i, wanted))) {
            found->lingered = !brisk && !command->charged;
            return true;
        }
        if (step > 0 && brisk && find_step(past, step - 1, i + 1, held->first_age, found)) {
            found->end_age = held->first_age;
            return true;
        }
    }
    return false;
}

static bool fits(const rp_inputs *inputs, const history *past, match *found) {
    const rp_command *command = &found->attack->command;
    const uint32_t *buttons = command->buttons;
    if ((inputs->pressed & (buttons[0] | buttons[1])) == 0 || (inputs->chord & buttons[0]) == 0 ||
        (buttons[1] != 0 && (inputs->chord & buttons[1]) == 0)) {
        return false;
    }
    if (command->step_count != 1) {
        return command->step_count == 0 || find_step(past, command->step_count - 1, 0, 0, found);
    }
    int wanted = command->steps[0];
    int held = past->count > 0 ? past->runs[0].direction : 5;
    return wanted == 2 || wanted == 8 ? leans(held, wanted) : held == wanted;
}

// A walk that leads into a motion is not the first step of another.
static bool was_walk(const match *suspect, const match *other) {
    return suspect->lingered && other->attack->command.step_count > 1 &&
           other->end_age < suspect->end_age;
}

static bool beats(const match *later, const match *best) {
    return best->attack == NULL || was_walk(best, later) ||
           (!was_walk(later, best) &&
            later->attack->command.demand >= best->attack->command.demand);
}

const rp_attack *rp_read_move(const rp_move_list *list, const rp_inputs *inputs, uint64_t allowed) {
    if (inputs->pressed == 0) {
        return NULL;
    }
    history past;
    match best = {0};
    look_back(inputs, &past);
    for (int i = 0; i < list->count; i++) {
        match found = {&list->attacks[i], 0, false};
        if ((allowed >> i & 1U) != 0 && fits(inputs, &past, &found) && beats(&found, &best)) {
            best = found;
        }
    }
    return best.attack;
}

static uint32_t lowest_bit(uint32_t bits) {
    return bits & (0U - bits);
}

bool rp_command_input(const rp_command *command, int tick, int *forward, int *down,
                      uint32_t *buttons) {
    enum { TICKS_A_STEP = 2 };
    int late = command->charged ? tick - RP_CHARGE_TICKS : tick;
    int step = rp_clamp(late / TICKS_A_STEP, 0, rp_max(command->step_count - 1, 0));
    int direction = command->step_count > 0 ? command->steps[step] : 5;
    int press = rp_max(command->step_count * TICKS_A_STEP - 1, 0);
    *forward = (direction - 1) % 3 - 1;
    // Crouching keeps a backward charge from walking away.
    *down = command->charged && step == 0 && direction == 4 ? 1 : 1 - (direction - 1) / 3;
    *buttons =
        late == press ? lowest_bit(command->buttons[0]) | lowest_bit(command->buttons[1]) : 0;
    return late <= press;
}
