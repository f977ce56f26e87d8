// The choices made before tick 0, whether they come from a replay's header, a command line or a
// menu. They and the inputs decide the whole play.
#ifndef REPRISE_SETUP_H
#define REPRISE_SETUP_H

#include <reprise/content.h>

// Start from rp_default_setup.
struct rp_setup {
    const rp_game *game;
    int rules;
    char level[RP_MAX_PATH]; // a name or a path; empty for the first level that suits `players`
    uint64_t seed;
    int players; // 0 for the fewest that the level takes
    int options[RP_MAX_OPTIONS];
    char option_assets[RP_MAX_OPTIONS][64]; // for options whose values are assets; empty by default
    rp_place level_place, players_place, option_places[RP_MAX_OPTIONS]; // for errors
};

// The defaults of a game, under its newest rules.
rp_setup rp_default_setup(const rp_game *game);

// The players, inputs and options that its game has under its rules.
static inline rp_revision rp_setup_revision(const rp_setup *setup) {
    return rp_revision_of(setup->game, setup->rules);
}

// Sets "level", "seed", "rules" or "players" from text. A level with a / or a . in it is a path.
// Set the rules first, since they decide which players and options there are.
bool rp_setup_set(rp_setup *setup, const char *key, const char *value, rp_place place,
                  rp_error *error);
bool rp_setup_set_option(rp_setup *setup, const char *name, const char *value, rp_place place,
                         rp_error *error);

// An option's value as text, and whether that is its default.
const char *rp_option_text(const rp_setup *setup, int option);
bool rp_option_is_default(const rp_setup *setup, int option);

// The values that an option can have with some content, and how many.
const char *const *rp_option_values(const rp_content *content, int option, int *count);

// "1", "1 or 2" or "2 to 4", for numbers of players up to RP_MAX_PLAYERS. A `least` of 0 means 1.
const char *rp_players_text(int least, int most);

// Whether its level is a path.
bool rp_setup_has_level_file(const rp_setup *setup);

// Fills in the level and the players, and checks them against content.
bool rp_setup_complete(rp_setup *setup, const rp_content *content, rp_error *error);

// The level that a completed setup starts in.
const rp_level_info *rp_setup_level(const rp_setup *setup, const rp_content *content);

// Loads the content that a setup needs, and completes the setup.
rp_content *rp_setup_load(rp_setup *setup, const rp_library *library, rp_error *error);

#endif
