// Giving each event out once. A correction undoes the events of the ticks that it plays again. One
// that then happens once more, even a little sooner or later, has been seen or heard already.
#include <string.h>

#include "play/history.h"
#include "world/engine.h"

// How long an undone event stands for a later one, and how far away an effect is still the same.
enum { PATIENCE_TICKS = 12 };
#define SAME_PLACE RP_FIXED(32)

static rp_given_event *given_events(const rp_history *history, size_t *count) {
    *count = history->given.size / sizeof(rp_given_event);
    return (rp_given_event *)history->given.data;
}

static bool is_near(rp_fixed a, rp_fixed b) {
    return (int64_t)a - b <= SAME_PLACE && (int64_t)b - a <= SAME_PLACE;
}

static bool is_the_same(const rp_event *a, const rp_event *b) {
    return a->kind == b->kind && a->name == b->name &&
           (a->kind != RP_EVENT_EFFECT ||
            (is_near(a->position.x, b->position.x) && is_near(a->position.y, b->position.y) &&
             is_near(a->position.z, b->position.z)));
}

// Notes an event of the present tick, and returns whether it has yet to be given out.
static bool is_new(rp_play *play, const rp_event *event) {
    size_t count = 0;
    rp_given_event *given = given_events(play->history, &count);
    rp_given_event now = {*event, play->tick};
    for (size_t i = 0; i < count; i++) {
        if (given[i].undone && is_the_same(&given[i].event, event)) {
            given[i] = now;
            return false;
        }
    }
    if (play->tick > play->confirmed) {
        rp_buffer_append(&play->history->given, &now, sizeof now);
    }
    return true;
}

void rp_keep_late_events(rp_play *play) {
    rp_history *history = play->history;
    const rp_engine *engine = ENGINE(play->world);
    for (int i = 0; i < engine->event_count; i++) {
        if (is_new(play, &engine->events[i]) && history->late_count < RP_MAX_EVENTS) {
            history->late[history->late_count++] = engine->events[i];
        }
    }
}

static void drop_settled(rp_play *play) {
    size_t count = 0;
    size_t kept = 0;
    rp_given_event *given = given_events(play->history, &count);
    for (size_t i = 0; i < count; i++) {
        if (given[i].tick > (given[i].undone ? play->tick - PATIENCE_TICKS : play->confirmed)) {
            given[kept++] = given[i];
        }
    }
    play->history->given.size = kept * sizeof *given;
}

void rp_give_events(rp_play *play) {
    rp_history *history = play->history;
    rp_engine *engine = ENGINE(play->world);
    int brought = history->late_count;
    rp_keep_late_events(play);
    if (brought > 0 || history->late_count != engine->event_count) {
        memcpy(engine->events, history->late, (size_t)history->late_count * sizeof *history->late);
        engine->event_count = history->late_count;
        history->has_own_events = false;
    }
    history->late_count = 0;
    drop_settled(play);
}

void rp_undo_events(rp_history *history, int32_t first) {
    size_t count = 0;
    rp_given_event *given = given_events(history, &count);
    for (size_t i = 0; i < count; i++) {
        given[i].undone = given[i].undone || given[i].tick >= first;
    }
}

void rp_forget_events(rp_history *history) {
    history->given.size = 0;
    history->late_count = 0;
}
