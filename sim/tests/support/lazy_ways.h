// Lazy ways of playing: each button and pair, held or at a rhythm, one held while another is
// tapped, and mashing.
#ifndef REPRISE_TESTS_LAZY_WAYS_H
#define REPRISE_TESTS_LAZY_WAYS_H

#include "support/worlds.h"

typedef struct lazy_way {
    uint32_t held, tapped;
    int down_ticks, up_ticks;
    bool mashes;
} lazy_way;

enum { MOST_LAZY_WAYS = 512, LAZY_MASHES = 100 };

// Lists them for up to 5 buttons, and returns how many there are.
static inline int list_lazy_ways(int buttons, lazy_way ways[MOST_LAZY_WAYS]) {
    static const int rhythms[][2] = {{1, 1}, {4, 4}, {12, 3}, {22, 22}, {22, 2}, {8, 50}};
    int count = 0;
    ways[count++] = (lazy_way){.up_ticks = 1};
    for (uint32_t first = 1; first < 1U << buttons; first <<= 1) {
        for (uint32_t second = 1; second < 1U << buttons; second <<= 1) {
            if (first <= second) {
                ways[count++] = (lazy_way){first | second, .up_ticks = 1};
            }
            for (int i = 0; i < COUNT(rhythms); i++) {
                if (first <= second) {
                    ways[count++] = (lazy_way){0, first | second, rhythms[i][0], rhythms[i][1]};
                }
                if (first != second) {
                    ways[count++] = (lazy_way){first, second, rhythms[i][0], rhythms[i][1]};
                }
            }
        }
    }
    for (int i = 0; i < LAZY_MASHES; i++) {
        ways[count++] = (lazy_way){.up_ticks = 1, .mashes = true};
    }
    return count;
}

static inline uint32_t lazy_buttons(const lazy_way *way, int32_t tick, masher *hands) {
    bool down = tick % (way->down_ticks + way->up_ticks) < way->down_ticks;
    return way->mashes ? mash(hands)->player[0].buttons : way->held | (down ? way->tapped : 0);
}

#endif
