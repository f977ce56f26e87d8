// Setting up and reading the fighting games.
#ifndef REPRISE_TESTS_FIGHTS_H
#define REPRISE_TESTS_FIGHTS_H

#include "support/worlds.h"

// `options` is names and values in turn.
static inline rp_setup setup_with(const rp_game *game, const char *level, uint64_t seed,
                                  const char *const *options) {
    rp_setup setup = setup_of(game, level, seed);
    rp_error error;
    for (; options != NULL && *options != NULL; options += 2) {
        ASSERT(rp_setup_set_option(&setup, options[0], options[1], (rp_place){0}, &error), "%s",
               error.text);
    }
    return setup;
}

static inline rp_fighter *fighter_named(rp_world *world, const char *name) {
    return RP_GET(world, rp_fighter, rp_find(world, name));
}

static inline rp_vec2 *feet_of(rp_world *world, const char *name) {
    return &RP_GET(world, rp_transform, rp_find(world, name))->position.xy;
}

#endif
