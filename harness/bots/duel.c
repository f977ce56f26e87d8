// Plays with the computer's own mind, at a quicker pace, and for both sides of a match for two.
#include "duel/duel.h"

#include <string.h>

#include "bot.h"

typedef struct memory {
    duel_computer minds[2];
    uint32_t random[RP_RANDOM_WORDS];
} memory;
_Static_assert(sizeof(memory) <= sizeof((rp_bot_view){0}.memory), "a bot's memory is small");

static rp_frame think(rp_bot_view *view) {
    const rp_world *world = view->world;
    memory own;
    memcpy(&own, view->memory, sizeof own);
    if (rp_now(world) == 0) {
        own = (memory){{{.think_ticks = 7, .boldness = 90, .reflex_ticks = 9, .cunning = 90},
                        {.think_ticks = 14, .boldness = 75, .reflex_ticks = 11, .cunning = 80}}};
        rp_random_seed(own.random, RP_CORE(world)->random[0]);
    }
    rp_frame frame = {0};
    for (int player = 0; player < rp_players(world) && rp_in_scene(world, "fight"); player++) {
        frame.player[player].buttons = duel_think(world, duel_player(world, player),
                                                  &own.minds[player], rp_random_next(own.random));
    }
    memcpy(view->memory, &own, sizeof own);
    return frame;
}

const rp_bot duel_bot = {&duel_game, think};
