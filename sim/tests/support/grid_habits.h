// Lazy ways to play a game of four buttons: nothing, each button or pair held or tapped, one held
// while another is tapped, two by turns, all four round and round, and mashing.
#ifndef REPRISE_TESTS_GRID_HABITS_H
#define REPRISE_TESTS_GRID_HABITS_H

#include "support/worlds.h"

enum { HABIT_BEATS = 4, MOST_HABITS = 400 };

// Each chord is held for its ticks in turn. With no ticks it mashes.
typedef struct habit {
    uint32_t chords[HABIT_BEATS];
    int ticks[HABIT_BEATS];
} habit;

static inline int list_habits(habit habits[MOST_HABITS]) {
    static const int rhythms[][2] = {{1, 1}, {4, 4}, {12, 3}, {22, 22}, {22, 2}, {8, 50}};
    int count = 0;
    habits[count++] = (habit){{0}, {1}};
    for (int pair = 0; pair < 16; pair++) {
        uint32_t a = 1U << pair / 4;
        uint32_t b = 1U << pair % 4;
        for (int i = 0; i < COUNT(rhythms); i++) {
            const int *beat = rhythms[i];
            habits[count++] = (habit){{a | b, a == b ? 0 : a}, {beat[0], beat[1]}};
            if (a != b) {
                habits[count++] = (habit){{a < b ? a | b : a, a < b ? 0 : b}, {beat[0], beat[1]}};
            }
        }
        if (a <= b) {
            habits[count++] = (habit){{a | b}, {1}};
        }
        int turn = 4 + 6 * pair;
        habits[count++] = (habit){{1, 2, 4, 8}, {turn, turn, turn, turn}};
        habits[count++] = (habit){{0}};
    }
    return count;
}

static inline uint32_t habit_buttons(const habit *way, masher *hands, int tick) {
    int period = way->ticks[0] + way->ticks[1] + way->ticks[2] + way->ticks[3];
    if (period == 0) {
        return mash(hands)->player[0].buttons;
    }
    int beat = 0;
    for (tick %= period; tick >= way->ticks[beat]; beat++) {
        tick -= way->ticks[beat];
    }
    return way->chords[beat];
}

// Plays each habit to the end, which must be a loss within `most_cleared` levels and under a score.
static inline void assert_habits_lose(rp_setup setup, int most_cleared, int32_t good_score) {
    enum { LONGEST = 20 * 60 * RP_TICKS_PER_SECOND };
    habit habits[MOST_HABITS];
    const rp_content *content = load(&setup);
    for (int i = 0, count = list_habits(habits); i < count; i++) {
        setup.seed = (uint64_t)i;
        rp_world *world = rp_world_create(content, &setup);
        const rp_core *core = RP_CORE(world);
        masher hands = masher_of(setup.seed);
        while (core->status == RP_PLAYING && core->tick < LONGEST) {
            hold(world, habit_buttons(&habits[i], &hands, core->tick), 1);
        }
        ASSERT(core->status == RP_LOST && core->cleared <= most_cleared && core->score < good_score,
               "habit %d clears %d and scores %d in %d ticks", i, core->cleared, core->score,
               core->tick);
        rp_world_destroy(world);
    }
}

#endif
