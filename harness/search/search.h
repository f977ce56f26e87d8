// The searches of `fuzz` and `solve`, for any game. The game runs in a process of its own, so that
// its crash or hang is a result like any other.
//
// The explorer keeps a snapshot of each new sort of world, goes back to one of them, and plays on
// with made-up inputs. It needs little help from the game. A climb is the beam search of beam.h,
// which `repair` uses too. It is far quicker where the game's measure of progress leads the way.
#ifndef REPRISE_SEARCH_SEARCH_H
#define REPRISE_SEARCH_SEARCH_H

#include "budget.h"
#include "script.h"

typedef enum rp_aim {
    RP_REPEAT, // plays the opening, and no more
    RP_BREAK,
    RP_CLEAR, // takes a broken invariant or a lost life for a dead end

    // These two only propose a script, with the ending RP_CLEARED. Play it with RP_CLEAR to be
    // sure.
    RP_CLIMB,
    RP_SHORTEN // the opening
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
    rp_budget budget; // as it stands, or zeroed for no limit of time
    int patience;

    // Of a climb. `stall` is how many ticks it may play without getting further.
    int effort;
    int64_t stall;
    bool audits, to_last_try;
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
    int64_t last_try; // the ticks that a climb had played before it
    rp_landmark start, furthest;
} rp_result;

// False if the search could not be started. It may end early with RP_NOTHING, if memory is full.
bool rp_search_run(const rp_search *search, rp_result *result, rp_error *error);

// shrink.c: replaces a fault's script with a short one to the same fault. `repeats` is false, and
// nothing changes, if the script does not lead to it again.
bool rp_shrink(const rp_search *search, rp_result *result, bool *repeats, rp_error *error);

#endif
