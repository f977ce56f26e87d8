#include "moves.h"

#include <string.h>

enum { FREE_TICKS = 10, LONGEST_WAIT = 30 };

static int32_t roll_between(const rp_hands *hands, int32_t low, int32_t high) {
    return rp_random_range(hands->random, low, high);
}

static rp_frame last_frame(const rp_move_plan *move) {
    return move->count > 0 ? move->beats[move->count - 1].frame : (rp_frame){0};
}

// A range often gives a turn, which would add up if its tick were played again.
static rp_frame without_ranges(rp_frame frame) {
    for (int player = 0; player < RP_MAX_PLAYERS; player++) {
        memset(frame.player[player].ranges, 0, sizeof frame.player[player].ranges);
    }
    return frame;
}

static void fill(rp_move_plan *move, int32_t from, int32_t until, rp_frame frame) {
    for (int32_t i = from; i < rp_min(until, move->count); i++) {
        move->beats[i].frame = frame;
    }
}

static void skip_ticks(rp_hands *hands, rp_move_plan *move) {
    if (move->count > 1) {
        int32_t count = rp_any_scale(hands->random, move->count - 1);
        int32_t at = roll_between(hands, 0, move->count - count);
        move->count -= count;
        memmove(move->beats + at, move->beats + at + count,
                (size_t)(move->count - at) * sizeof(rp_beat));
    }
}

static void add_ticks(rp_hands *hands, rp_move_plan *move, const rp_frame *before) {
    int32_t count = rp_any_scale(hands->random, roll_between(hands, 0, 2) == 0 ? LONGEST_WAIT : 3);
    int32_t at = roll_between(hands, 0, 2) == 0 ? 0 : roll_between(hands, 0, move->count - 1);
    int32_t sort = roll_between(hands, 0, 7);
    rp_frame frame = at == 0 && sort < 4 ? *before : move->beats[at].frame;
    count = rp_min(count, RP_LONGEST_MOVE - move->count);
    memmove(move->beats + at + count, move->beats + at,
            (size_t)(move->count - at) * sizeof(rp_beat));
    move->count += count;
    for (int32_t i = at; i < at + count; i++) {
        move->beats[i].origin = move->beats[at + count].origin;
    }
    fill(move, at, at + count, sort == 7 ? (rp_frame){0} : without_ranges(frame));
}

// Some of a move's ticks, and often those at its start, at its end, or both.
static void choose_ticks(rp_hands *hands, const rp_move_plan *move, int32_t *from, int32_t *until) {
    int32_t count =
        roll_between(hands, 0, 3) == 0 ? move->count : rp_any_scale(hands->random, move->count);
    *from = rp_clamp(roll_between(hands, -2, move->count - count + 2), 0, move->count - count);
    *until = *from + count;
}

static void flip_button(rp_hands *hands, rp_move_plan *move) {
    int32_t from = 0;
    int32_t until = 0;
    int player = roll_between(hands, 0, hands->setup->players - 1);
    uint32_t button = rp_hands_any_button(hands);
    choose_ticks(hands, move, &from, &until);
    uint32_t held = ~move->beats[from].frame.player[player].buttons & button;
    for (int32_t i = from; i < until; i++) {
        uint32_t *buttons = &move->beats[i].frame.player[player].buttons;
        *buttons = (*buttons & ~button) | held;
    }
}

static void nudge_range(rp_hands *hands, rp_move_plan *move) {
    const rp_range *ranges = rp_setup_revision(hands->setup).ranges;
    int count = 0;
    while (ranges != NULL && ranges[count].name != NULL) {
        count++;
    }
    if (count == 0) {
        flip_button(hands, move);
        return;
    }
    int which = roll_between(hands, 0, count - 1);
    int player = roll_between(hands, 0, hands->setup->players - 1);
    int16_t *value =
        &move->beats[roll_between(hands, 0, move->count - 1)].frame.player[player].ranges[which];
    int32_t size =
        rp_any_scale(hands->random, rp_max((ranges[which].max - ranges[which].min) / 4, 1));
    *value = (int16_t)rp_clamp(*value + (roll_between(hands, 0, 1) == 0 ? size : -size),
                               ranges[which].min, ranges[which].max);
}

// One player's presses and releases come a little sooner or later, and the move takes as long.
static void shift_buttons(const rp_leg *leg, rp_hands *hands, rp_move_plan *move,
                          const rp_frame *before) {
    int32_t ticks = rp_any_scale(hands->random, FREE_TICKS);
    bool sooner = roll_between(hands, 0, 1) == 0;
    int player = roll_between(hands, 0, hands->setup->players - 1);
    for (int32_t i = 0; i < move->count; i++) {
        int32_t old = move->beats[i].origin - 1 + (sooner ? ticks : -ticks);
        const rp_frame *frame =
            !sooner && i < ticks ? before : &leg->frames[rp_clamp(old, 0, leg->until - 1)];
        move->beats[i].frame.player[player].buttons = frame->player[player].buttons;
    }
}

static void replace_buttons(rp_hands *hands, rp_move_plan *move, const rp_frame *before) {
    int32_t from = 0;
    int32_t until = 0;
    rp_frame frame = rp_hands_next(hands, before).frame;
    int player = roll_between(hands, 0, hands->setup->players - 1);
    choose_ticks(hands, move, &from, &until);
    for (int32_t i = from; i < until; i++) {
        move->beats[i].frame.player[player].buttons = frame.player[player].buttons;
    }
}

static void edit(const rp_leg *leg, rp_hands *hands, rp_move_plan *move, const rp_frame *before) {
    switch (roll_between(hands, 0, 9)) {
    case 0:
    case 1:
        skip_ticks(hands, move);
        break;
    case 2:
    case 3:
        add_ticks(hands, move, before);
        break;
    case 4:
    case 5:
        flip_button(hands, move);
        break;
    case 6:
        nudge_range(hands, move);
        break;
    case 7:
    case 8:
        shift_buttons(leg, hands, move, before);
        break;
    default:
        replace_buttons(hands, move, before);
    }
}

// Past the leg's end, the last inputs are held.
static rp_move_plan unedited_move(const rp_leg *leg, const rp_move_plan *last, int32_t count,
                                  int32_t source) {
    rp_move_plan move = {.count = count,
                         .cursor = rp_min(last->cursor + count, leg->until),
                         .source = rp_min(source + count, leg->until)};
    rp_frame held = leg->frames != NULL ? without_ranges(last_frame(last)) : last_frame(last);
    for (int32_t i = 0; i < count; i++) {
        bool is_old = leg->frames != NULL && source + i < leg->until;
        move.beats[i].frame = is_old ? leg->frames[source + i] : held;
        move.beats[i].origin = rp_min(last->cursor + i + 1, leg->until);
        held = leg->frames != NULL ? without_ranges(move.beats[i].frame) : held;
    }
    return move;
}

rp_move_plan rp_following_move(const rp_leg *leg, rp_hands *hands, const rp_move_plan *last,
                               int number) {
    int32_t count = RP_WAYPOINT_TICKS - last->cursor % RP_WAYPOINT_TICKS;
    count = last->cursor < leg->until ? rp_min(count, leg->until - last->cursor) : FREE_TICKS;
    rp_move_plan move = unedited_move(leg, last, count, last->cursor);
    rp_frame before = last_frame(last);
    move.edited = number > 0;
    for (bool more = move.edited; more; more = roll_between(hands, 0, 3) == 0) {
        edit(leg, hands, &move, &before);
    }
    // Even if the last tick was skipped, the move has come to its end.
    move.beats[move.count - 1].origin = move.cursor;
    return move;
}

rp_move_plan rp_free_move(const rp_leg *leg, rp_hands *hands, const rp_move_plan *last,
                          int number) {
    // The old play is a stock of inputs that suit the game, such as the motions of a special move.
    bool borrows = number > 0 && leg->frames != NULL && roll_between(hands, 0, 3) == 0;
    rp_move_plan move =
        unedited_move(leg, last, FREE_TICKS,
                      borrows ? roll_between(hands, leg->from, leg->until - 1) : last->source);
    move.edited = number > 0;
    if (number == 0 || borrows) {
        return move;
    }
    rp_frame before = last_frame(last);
    if (leg->frames != NULL && roll_between(hands, 0, 4) == 0) {
        fill(&move, 0, move.count, before);
        return move;
    }
    rp_frame first = rp_hands_next(hands, &before).frame;
    fill(&move, 0, move.count, first);
    if (roll_between(hands, 0, 2) == 0) {
        int32_t at = roll_between(hands, 1, move.count - 1);
        fill(&move, at, move.count,
             roll_between(hands, 0, 1) == 0 ? before : rp_hands_next(hands, &first).frame);
    }
    return move;
}
