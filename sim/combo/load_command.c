// A move's input, from numpad notation such as "236P", "[4]6K" or "LP+LK".
#include <string.h>

#include "combo/load.h"

enum { CHARGE_DEMAND = 2 };

static bool is_direction(char symbol) {
    return symbol >= '1' && symbol <= '9';
}

static bool read_steps(const rp_json *at, const char **text, rp_command *command) {
    const char *rest = *text;
    if (*rest == '[') {
        if (!is_direction(rest[1]) || rest[2] != ']' || !is_direction(rest[3])) {
            return rp_json_fail(at, "a charge is one direction in brackets and then more, as [4]6");
        }
        command->charged = true;
        command->steps[command->step_count++] = (uint8_t)(rest[1] - '0');
        rest += 3;
    }
    for (; is_direction(*rest); rest++) {
        if (command->step_count == RP_MAX_STEPS) {
            return rp_json_fail(at, "a motion has %d directions at most", RP_MAX_STEPS);
        }
        if (command->step_count > 0 && command->steps[command->step_count - 1] == *rest - '0') {
            return rp_json_fail(at, "to tap %c twice, write %c5%c", *rest, *rest, *rest);
        }
        command->steps[command->step_count++] = (uint8_t)(*rest - '0');
    }
    if (command->step_count == 1 && command->steps[0] == 5) {
        command->step_count = command->steps[0] = 0;
    }
    *text = rest;
    return true;
}

bool rp_read_button_symbol(const rp_loader *loader, const rp_json *symbol, uint32_t *buttons) {
    const char *const *known = loader->content->info.game->buttons;
    bool ok = rp_json_list(symbol);
    for (size_t i = 0; ok && i < rp_json_length(symbol); i++) {
        rp_json item = rp_json_item(symbol, i);
        const char *name = "";
        ok = rp_json_string(&item, &name);
        int button = rp_find_word(known, name);
        ok = ok && (button >= 0 ||
                    rp_json_fail_unknown(&item, "button", name, known, rp_word_count(known)));
        *buttons |= button >= 0 ? 1U << button : 0;
    }
    return ok && (*buttons != 0 || rp_json_fail(symbol, "a symbol needs a button"));
}

static bool read_symbol(const rp_loader *loader, const rp_json *at, const rp_json *symbols,
                        const char *text, size_t length, uint32_t *buttons) {
    rp_buffer name = {0};
    rp_strings known = {0};
    rp_buffer_append(&name, text, length);
    for (rp_json member = {0}; rp_json_next(symbols, &member);) {
        rp_strings_add(&known, member.key);
    }
    rp_json symbol = rp_json_member(symbols, rp_buffer_text(&name));
    bool ok = length > 0 || rp_json_fail(at, "an input ends with a button, or two joined by +");
    ok = ok && (symbol.value != NULL
                    ? rp_read_button_symbol(loader, &symbol, buttons)
                    : rp_json_fail_unknown(at, "symbol", rp_buffer_text(&name),
                                           (const char *const *)known.items, known.count));
    rp_buffer_free(&name);
    rp_strings_free(&known);
    return ok;
}

// Steps and the way between them count first, and a second button after that.
static int demand_of(const rp_command *command) {
    int effort = command->step_count + (command->charged ? CHARGE_DEMAND : 0);
    for (int i = 1; i < command->step_count; i++) {
        int from = command->steps[i - 1] - 1;
        int to = command->steps[i] - 1;
        effort += rp_abs(from % 3 - to % 3) + rp_abs(from / 3 - to / 3);
    }
    // A diagonal asks for more than the 2 or 8 that it also satisfies.
    bool diagonal = command->step_count == 1 && command->steps[0] % 2 == 1;
    return effort * 4 + diagonal + (command->buttons[1] != 0 ? 6 : 0);
}

bool rp_read_command(const rp_loader *loader, const rp_json *at, const rp_json *symbols,
                     rp_command *command) {
    const char *text = "";
    if (!rp_json_require(at) || !rp_json_string(at, &text) || !read_steps(at, &text, command)) {
        return false;
    }
    size_t length = strcspn(text, "+");
    const char *second = text + length + 1;
    bool ok = read_symbol(loader, at, symbols, text, length, &command->buttons[0]) &&
              (text[length] == '\0' ||
               read_symbol(loader, at, symbols, second, strlen(second), &command->buttons[1]));
    command->demand = demand_of(command);
    return ok && ((command->buttons[0] & command->buttons[1]) == 0 ||
                  rp_json_fail(at, "its two symbols share a button"));
}

bool rp_commands_clash(const rp_command *a, const rp_command *b) {
    bool straight = (a->buttons[0] & b->buttons[0]) != 0 &&
                    ((a->buttons[1] & b->buttons[1]) != 0 || (a->buttons[1] | b->buttons[1]) == 0);
    bool crossed = (a->buttons[0] & b->buttons[1]) != 0 && (a->buttons[1] & b->buttons[0]) != 0;
    return (straight || crossed) && a->charged == b->charged &&
           memcmp(a->steps, b->steps, sizeof a->steps) == 0;
}
