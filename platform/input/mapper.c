#include "input/mapper.h"

#include <string.h>

// A mouse that strays no further, as from knocks on the desk, does not take over from a pad.
enum { MOST_QUEUED_PRESSES = 32, MOUSE_DEAD_ZONE = 32 };

rp_mapper rp_mapper_start(const rp_devices *devices, const rp_bindings *bindings, int players,
                          int device) {
    return (rp_mapper){devices, bindings, players, .seats = {{.device = device}}};
}

void rp_mapper_keep_seats(rp_mapper *mapper, const rp_mapper *earlier) {
    if (earlier->players != mapper->players) {
        return;
    }
    mapper->press_count = earlier->press_count;
    for (int player = 0; player < mapper->players; player++) {
        mapper->seats[player].device = earlier->seats[player].device;
        mapper->seats[player].last_used = earlier->seats[player].last_used;
        mapper->seats[player].lost_pad = earlier->seats[player].lost_pad;
    }
}

static rp_context context_of(const rp_mapper *mapper, int player, int device) {
    if (device != RP_KEYBOARD_DEVICE) {
        return RP_GAMEPAD;
    }
    return mapper->players == 1 ? RP_KEYBOARD : (rp_context)(RP_KEYBOARD_P1 + player);
}

rp_context rp_mapper_context(const rp_mapper *mapper, int player) {
    return context_of(mapper, player, mapper->seats[player].device);
}

static bool has_source(const rp_binding *binding, rp_source source) {
    for (int i = 0; i < binding->count; i++) {
        if (binding->sources[i] == source) {
            return true;
        }
    }
    return false;
}

static bool context_binds(const rp_mapper *mapper, rp_context context, rp_source source) {
    for (int control = 0; control < RP_CONTROLS; control++) {
        bool lacked = control < RP_FIRST_RANGE && (mapper->lacked >> control & 1U) != 0;
        if (!lacked && has_source(&mapper->bindings->controls[context][control], source)) {
            return true;
        }
    }
    return false;
}

bool rp_mapper_binds(const rp_mapper *mapper, rp_source source) {
    bool binds = context_binds(mapper, RP_GAMEPAD, source);
    for (int player = 0; player < mapper->players; player++) {
        binds =
            binds || context_binds(mapper, context_of(mapper, player, RP_KEYBOARD_DEVICE), source);
    }
    return binds;
}

int rp_mapper_player_on(const rp_mapper *mapper, int device) {
    for (int player = 0; player < mapper->players; player++) {
        if (mapper->seats[player].device == device) {
            return player;
        }
    }
    return -1;
}

bool rp_mapper_needs_pad(const rp_mapper *mapper, int player) {
    return mapper->players > 1 && mapper->seats[player].device == RP_KEYBOARD_DEVICE &&
           rp_context_is_empty(mapper->bindings, rp_mapper_context(mapper, player));
}

int rp_mapper_pads_lacking(const rp_mapper *mapper) {
    int wanted = 0;
    for (int player = 0; player < mapper->players; player++) {
        wanted += mapper->seats[player].device != RP_KEYBOARD_DEVICE ||
                  rp_mapper_needs_pad(mapper, player);
    }
    return wanted - mapper->devices->pads;
}

typedef enum claim { HAS_A_PAD, HAS_NO_PAD, HAS_NO_OTHER_WAY, LOST_A_PAD } claim;

// With pads to spare nobody goes without, so they are handed out in the players' order.
static claim claim_of(const rp_mapper *mapper, int player) {
    const rp_seat *seat = &mapper->seats[player];
    if (seat->device != RP_KEYBOARD_DEVICE) {
        return HAS_A_PAD;
    }
    if (seat->lost_pad) {
        return LOST_A_PAD;
    }
    return rp_mapper_needs_pad(mapper, player) && rp_mapper_pads_lacking(mapper) >= 0
               ? HAS_NO_OTHER_WAY
               : HAS_NO_PAD;
}

// A pad that nobody is playing on goes to the player with the best claim, and between equals to the
// one who has been idle longest: the others are busy on the keyboard.
static int owner_of_pad(const rp_mapper *mapper, int pad) {
    int owner = rp_mapper_player_on(mapper, pad);
    if (owner >= 0) {
        return owner;
    }
    owner = 0;
    for (int player = 1; player < mapper->players; player++) {
        int better = (int)claim_of(mapper, player) - (int)claim_of(mapper, owner);
        if (better > 0 ||
            (better == 0 && mapper->seats[player].last_used < mapper->seats[owner].last_used)) {
            owner = player;
        }
    }
    return owner;
}

static bool is_for(const rp_mapper *mapper, int player, int device, rp_source source) {
    if (device != RP_KEYBOARD_DEVICE) {
        return owner_of_pad(mapper, device) == player;
    }
    return mapper->players == 1 ||
           context_binds(mapper, context_of(mapper, player, device), source);
}

static void activate(rp_mapper *mapper, int player, int device) {
    rp_seat *seat = &mapper->seats[player];
    seat->device = device;
    seat->lost_pad = false;
    seat->drift = (rp_vec2){0, 0};
    seat->last_used = ++mapper->press_count;
}

static bool is_ignored(const rp_mapper *mapper, int device, rp_source source) {
    return mapper->ignored.device == device && mapper->ignored.source == source;
}

static int sources_down(const rp_mapper *mapper, int device, const rp_binding *binding) {
    int count = 0;
    for (int i = 0; i < binding->count; i++) {
        count += mapper->devices->down[device][binding->sources[i]] &&
                 !is_ignored(mapper, device, binding->sources[i]);
    }
    return count;
}

static void queue_presses(rp_mapper *mapper, int player, rp_edge edge) {
    const rp_binding *controls = mapper->bindings->controls[rp_mapper_context(mapper, player)];
    for (int button = 0; button < RP_MAX_BUTTONS; button++) {
        const rp_binding *binding = &controls[button];
        uint8_t *presses = &mapper->seats[player].presses[button];
        // A second key for a state that is held already is no new press.
        if (has_source(binding, edge.source) && *presses < MOST_QUEUED_PRESSES &&
            (binding->kind == RP_ACTION_BINDING ||
             sources_down(mapper, edge.device, binding) == 1)) {
            ++*presses;
        }
    }
}

void rp_mapper_edge(rp_mapper *mapper, rp_edge edge) {
    if (is_ignored(mapper, edge.device, edge.source)) {
        mapper->ignored = (rp_edge){0};
    }
    for (int player = 0; edge.down && player < mapper->players; player++) {
        if (is_for(mapper, player, edge.device, edge.source)) {
            activate(mapper, player, edge.device);
            queue_presses(mapper, player, edge);
        }
    }
}

static void add_travel(rp_mapper *mapper, int player, rp_source axis, int counts) {
    rp_seat *seat = &mapper->seats[player];
    const rp_binding *controls =
        mapper->bindings->controls[context_of(mapper, player, RP_KEYBOARD_DEVICE)];
    for (int range = 0; range < RP_MAX_RANGES; range++) {
        const rp_binding *binding = &controls[RP_FIRST_RANGE + range];
        for (int i = 0; i < binding->count; i++) {
            if (binding->sources[i] == axis) {
                seat->travel[range] += (int64_t)counts * binding->scales[i];
            }
        }
    }
}

// A mouse may report one count at a time, so it is the sum that has to pass the dead zone.
void rp_mapper_move_mouse(rp_mapper *mapper, int x, int y) {
    for (int player = 0; player < mapper->players; player++) {
        rp_seat *seat = &mapper->seats[player];
        rp_context keys = context_of(mapper, player, RP_KEYBOARD_DEVICE);
        seat->drift.x += context_binds(mapper, keys, RP_MOUSE_X) ? x : 0;
        seat->drift.y += context_binds(mapper, keys, RP_MOUSE_Y) ? y : 0;
        int distance = rp_max(rp_abs(seat->drift.x), rp_abs(seat->drift.y));
        if (distance > (seat->device == RP_KEYBOARD_DEVICE ? 0 : MOUSE_DEAD_ZONE)) {
            add_travel(mapper, player, RP_MOUSE_X, seat->drift.x);
            add_travel(mapper, player, RP_MOUSE_Y, seat->drift.y);
            activate(mapper, player, RP_KEYBOARD_DEVICE);
        }
    }
}

void rp_mapper_resume(rp_mapper *mapper, rp_edge closing) {
    for (rp_seat *seat = mapper->seats; seat < mapper->seats + mapper->players; seat++) {
        memset(seat->presses, 0, sizeof seat->presses);
        memset(seat->travel, 0, sizeof seat->travel);
    }
    mapper->ignored = closing;
    if (mapper->players == 1 && closing.source != RP_NO_SOURCE) {
        activate(mapper, 0, closing.device);
    }
}

int rp_mapper_unplug(rp_mapper *mapper, int device) {
    int player = rp_mapper_player_on(mapper, device);
    if (player >= 0) {
        rp_seat *seat = &mapper->seats[player];
        seat->device = RP_KEYBOARD_DEVICE;
        seat->drift = (rp_vec2){0, 0};
        seat->lost_pad = true;
    }
    return player;
}

// A queued press needs a rising edge, so a button that was down spends a tick up first.
static bool next_button(const rp_mapper *mapper, rp_seat *seat, const rp_binding *binding,
                        int button) {
    bool was_down = (seat->buttons >> button & 1U) != 0;
    if (seat->presses[button] > 0) {
        seat->presses[button] = (uint8_t)(seat->presses[button] - !was_down);
        return !was_down;
    }
    return binding->kind == RP_STATE_BINDING && sources_down(mapper, seat->device, binding) > 0;
}

// Travel that the range has no room for waits for later ticks; a held key's or stick's does not.
static int16_t next_range(const rp_mapper *mapper, rp_seat *seat, const rp_binding *binding,
                          int range, int ticks_due) {
    const rp_range *limits = &mapper->bindings->game->ranges[range];
    int64_t low = RP_FIXED(limits->min);
    int64_t high = RP_FIXED(limits->max);
    int64_t share = seat->travel[range] / rp_max(ticks_due, 1);
    share = share < low ? low : share;
    share = share > high ? high : share;
    seat->travel[range] -= share;
    seat->pushed[range] = 0;
    for (int i = 0; i < binding->count; i++) {
        seat->pushed[range] +=
            rp_mul(binding->scales[i],
                   rp_devices_amount(mapper->devices, seat->device, binding->sources[i]));
    }
    int64_t total = seat->fraction[range] + share + seat->pushed[range];
    seat->fraction[range] = total % RP_ONE;
    return (int16_t)rp_clamp((int32_t)(total / RP_ONE), limits->min, limits->max);
}

rp_frame rp_mapper_frame(rp_mapper *mapper, int ticks_due) {
    rp_frame frame = {0};
    for (int player = 0; player < mapper->players; player++) {
        rp_seat *seat = &mapper->seats[player];
        rp_input *input = &frame.player[player];
        const rp_binding *controls = mapper->bindings->controls[rp_mapper_context(mapper, player)];
        for (int button = 0; button < RP_MAX_BUTTONS; button++) {
            input->buttons |= (uint32_t)next_button(mapper, seat, &controls[button], button)
                              << button;
        }
        seat->buttons = input->buttons;
        for (int range = 0; rp_control_name(mapper->bindings->game, RP_FIRST_RANGE + range) != NULL;
             range++) {
            input->ranges[range] =
                next_range(mapper, seat, &controls[RP_FIRST_RANGE + range], range, ticks_due);
        }
    }
    return frame;
}

void rp_mapper_lead(const rp_mapper *mapper, int player, float blend, float lead[RP_MAX_RANGES]) {
    const rp_seat *seat = &mapper->seats[player];
    for (int range = 0; range < RP_MAX_RANGES; range++) {
        float waiting = (float)(seat->travel[range] + seat->fraction[range]);
        lead[range] = (waiting - (1 - blend) * (float)seat->pushed[range]) / RP_ONE;
    }
}
