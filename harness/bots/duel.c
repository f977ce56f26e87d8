// Plays with the computer's own mind, at a quicker pace, and for both sides of a match for two.
#include "duel/duel.h"

#include <string.h>

#include "bot.h"

enum { READING_TICKS = 100 };

typedef struct memory {
    duel_computer minds[2];
    uint32_t random[RP_RANDOM_WORDS];
} memory;
_Static_assert(sizeof(memory) <= sizeof((rp_bot_view){0}.memory), "a bot's memory is small");

// Nothing on the screen tells when the stage will next give a warning or a charm.
static void forget_unannounced(rp_world *world) {
    RP_EACH (actor, world, duel_charm) {
        rp_set_paused(world, actor, !RP_GET(world, duel_charm, actor)->out);
    }
    RP_EACH (actor, world, duel_bolt) {
        rp_set_paused(world, actor, RP_GET(world, duel_bolt, actor)->warning == 0);
    }
    RP_EACH (actor, world, duel_barrel) {
        const duel_barrel *barrel = RP_GET(world, duel_barrel, actor);
        rp_set_paused(world, actor, barrel->warning == 0 && !barrel->out);
    }
    RP_EACH (actor, world, duel_gust) {
        rp_set_paused(world, actor, RP_GET(world, duel_gust, actor)->way == 0);
    }
}

// A late player knows what its own hands have done, and how the moves that it has seen go on. It
// cannot know what the computer will decide, so the computer is taken out of the rehearsal.
static const rp_world *foresee(rp_bot_view *view) {
    if (view->late_count == 0) {
        return view->world;
    }
    rp_world *world = rp_bot_rehearse(view);
    RP_REMOVE(world, duel_computer, duel_player(world, 1));
    forget_unannounced(world);
    for (int i = 0; i < view->late_count; i++) {
        rp_play_step(view->scratch, &view->late[i]);
    }
    return world;
}

static rp_frame think(rp_bot_view *view) {
    const rp_world *world = foresee(view);
    memory own;
    memcpy(&own, view->memory, sizeof own);
    if (rp_now(view->world) == 0) {
        own = (memory){{{.think_ticks = 7, .boldness = 90, .reflex_ticks = 9, .cunning = 90},
                        {.think_ticks = 14, .boldness = 75, .reflex_ticks = 11, .cunning = 80}}};
        rp_random_seed(own.random, RP_CORE(world)->random[0]);
    }
    rp_frame frame = {0};
    const duel_state *state = RP_STATE(world, duel_state);
    frame.player[0].buttons = (uint32_t)(state->intro > 0 && state->intro_shown >= READING_TICKS)
                              << DUEL_ATTACK;
    for (int player = 0; player < rp_players(world) && rp_in_scene(world, "fight"); player++) {
        frame.player[player].buttons = duel_think(world, duel_player(world, player),
                                                  &own.minds[player], rp_random_next(own.random));
    }
    memcpy(view->memory, &own, sizeof own);
    return frame;
}

const rp_bot duel_bot = {&duel_game, think};
