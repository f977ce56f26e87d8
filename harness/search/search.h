// One search for every game and for both `fuzz` and `solve`. It keeps a snapshot of each new sort
// of world, goes back to one of them, and plays on with made-up inputs. The game runs in a process
// of its own, so that its crash or hang is a result like any other.
#ifndef REPRISE_SEARCH_SEARCH_H
#define REPRISE_SEARCH_SEARCH_H

#include "script.h"

typedef enum rp_aim {
    RP_REPEAT, // plays the opening, and no more
    RP_BREAK,
    RP_CLEAR // takes a broken invariant or a lost life for a dead end
} rp_aim;

// Milliseconds of processor time in one tick that make a hang.
enum { RP_PATIENCE = 1000 };

typedef struct rp_search {
    const rp_content *content;
    const rp_setup *setup;
    rp_aim aim;
    rp_script opening; // played first
    uint64_t seed;
    int64_t ticks;    // the most that it plays
    int64_t deadline; // on rp_clock_now; it decides when the search ends, never where it goes
    int patience;
} rp_search;

// From RP_BROKEN on they are faults of the game.
typedef enum rp_ending { RP_NOTHING, RP_CLEARED, RP_BROKEN, RP_CRASH, RP_HANG } rp_ending;

// Of the world with the highest measure, or of the one that cleared the level.
typedef struct rp_landmark {
    int32_t measure, tick, score, cleared;
    rp_status status;
    rp_vec3 place; // the player's
} rp_landmark;

typedef struct rp_result {
    rp_ending ending;
    rp_breach fault;
    rp_script script; // to the ending; the owner frees it
    int64_t ticks, sorts;
    rp_landmark start, furthest;
} rp_result;

// False if the search could not be started. It may end early with RP_NOTHING, if memory is full.
bool rp_search_run(const rp_search *search, rp_result *result, rp_error *error);

// shrink.c: replaces a fault's script with a short one to the same fault. `repeats` is false, and
// nothing changes, if the script does not lead to it again.
bool rp_shrink(const rp_search *search, rp_result *result, bool *repeats, rp_error *error);

#endif
