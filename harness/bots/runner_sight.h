// Tumblescale's slow player, which goes by the picture alone.
#ifndef REPRISE_HARNESS_RUNNER_SIGHT_H
#define REPRISE_HARNESS_RUNNER_SIGHT_H

#include "bot.h"

// How much of the bot's memory it takes, from the start.
enum { RUNNER_REACTION_WORDS = 16 };

// The buttons to hold, which take effect after the view's late ones.
uint32_t runner_react(rp_bot_view *view);

#endif
