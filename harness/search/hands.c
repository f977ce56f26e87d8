#include "hands.h"

enum { SHORT_HOLD = 20, LONG_HOLD = 128, LONG_ONE_IN = 12, MOST_AT_ONCE = 3 };

static bool one_in(uint32_t *random, int32_t count) {
    return rp_random_range(random, 1, count) == 1;
}

int32_t rp_any_scale(uint32_t *random, int32_t most) {
    int doublings = rp_random_range(random, 0, 31 - __builtin_clz((uint32_t)most));
    return rp_random_range(random, 1 << doublings, rp_min((2 << doublings) - 1, most));
}

uint32_t rp_hands_any_button(rp_hands *hands) {
    int count = (int)rp_word_count(rp_setup_revision(hands->setup).buttons);
    return count > 0 ? 1U << rp_random_range(hands->random, 0, count - 1) : 0;
}

static int16_t any_value(uint32_t *random, const rp_range *range) {
    int32_t end = one_in(random, 2) ? range->min : range->max;
    if (end == 0 || one_in(random, 2)) {
        return 0;
    }
    return (int16_t)(rp_sign(end) * rp_any_scale(random, rp_abs(end)));
}

static rp_input next_input(rp_hands *hands, rp_input input) {
    const rp_range *ranges = rp_setup_revision(hands->setup).ranges;
    switch (rp_random_range(hands->random, 0, 2)) {
    case 0:
        return hands->habits[rp_random_range(hands->random, 0, RP_HABITS - 1)];
    case 1:
        input.buttons ^= rp_hands_any_button(hands);
        break;
    default:
        input.buttons = 0;
        for (int count = rp_random_range(hands->random, 0, MOST_AT_ONCE); count > 0; count--) {
            input.buttons |= rp_hands_any_button(hands);
        }
    }
    for (int i = 0; ranges != NULL && ranges[i].name != NULL; i++) {
        input.ranges[i] = any_value(hands->random, &ranges[i]);
    }
    return input;
}

rp_hold rp_hands_next(rp_hands *hands, const rp_frame *before) {
    rp_hold hold = {0};
    hold.ticks = one_in(hands->random, LONG_ONE_IN) ? rp_any_scale(hands->random, LONG_HOLD)
                                                    : rp_random_range(hands->random, 1, SHORT_HOLD);
    for (int player = 0; player < hands->setup->players; player++) {
        hold.frame.player[player] = next_input(hands, before->player[player]);
    }
    return hold;
}

void rp_hands_reward(rp_hands *hands, const rp_frame *frame) {
    for (int player = 0; player < hands->setup->players; player++) {
        hands->habits[rp_random_range(hands->random, 0, RP_HABITS - 1)] = frame->player[player];
    }
}
