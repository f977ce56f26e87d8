// Goldens: what a replay did, tick by tick, as text. docs/formats.md has the format.
#ifndef REPRISE_GOLDEN_H
#define REPRISE_GOLDEN_H

#include <reprise/replay.h>

#define RP_GOLDEN_VERSION 2 // that is written; all up to it are read

typedef struct rp_golden_writer rp_golden_writer;

// Start at tick 0, add after every step, and finish once, which frees the writer. Each call
// appends whole lines to `out`, and a second's worth is out by the end of that second.
rp_golden_writer *rp_golden_start(const rp_world *world, rp_buffer *out);
void rp_golden_add(rp_golden_writer *writer, const rp_world *world, rp_buffer *out);
void rp_golden_finish(rp_golden_writer *writer, const rp_world *world, rp_buffer *out);

// A copy goes on from where the writer was, as after a rewind. Discarding one writes nothing.
rp_golden_writer *rp_golden_copy(const rp_golden_writer *writer);
void rp_golden_discard(rp_golden_writer *writer);

typedef struct rp_golden rp_golden;

// A golden that is empty or cut off loads as unfinished. NULL means that it cannot be read.
rp_golden *rp_golden_load(const rp_reader *reader, const char *path, rp_error *error);
rp_golden *rp_golden_open(const rp_reader *reader, const char *path, rp_error *error); // see below
void rp_golden_free(rp_golden *golden);
bool rp_golden_is_finished(const rp_golden *golden);
const char *rp_golden_game(const rp_golden *golden); // NULL if it ends before that line
int32_t rp_golden_ticks(const rp_golden *golden);
int rp_golden_version(const rp_golden *golden);

// All that differs from a golden anywhere in a play, by name. docs/changes.md has the meanings.
typedef struct rp_change {
    bool known; // it takes a finished golden of format 2 or later, and a replay as long
    rp_strings fields, kinds, events;
    rp_strings old_names, new_names; // of the fields that were renamed
    rp_strings sentence;             // one that tells all of it, if it is little; or none
    rp_strings names;                // with that, the fewest that cover it
    rp_strings unlisted;             // what the check's `only` does not cover
} rp_change;

// Sorts of cause, from the one that says least.
typedef enum rp_cause_rank {
    RP_NO_CAUSE,
    RP_CAUSE_CHECK,    // which check failed
    RP_CAUSE_FIRST,    // the fields that moved first
    RP_CAUSE_VALUES,   // the few fields or kinds that differ
    RP_CAUSE_FILES,    // the content that changed
    RP_CAUSE_STRUCTURE // names, kinds or events that came or went, with every value the same
} rp_cause_rank;

// What a check of a replay found. It starts zeroed. Each string is one printable line.
typedef struct rp_verdict {
    rp_strings failures; // "file:line: cause"; none if all held
    rp_strings details;  // what explains them
    rp_strings warnings;
    rp_strings cause; // at most one: words that replays which fail for one reason share
    rp_cause_rank cause_rank;
    rp_change change;       // only from a check that explains
    int32_t first_bad_tick; // -1 if no tick differs from the golden
    int32_t failed_at;      // the first tick at which a check of any sort failed, or -1
    int32_t ticks;
    rp_status status;
    uint64_t hash; // of the last world
} rp_verdict;

enum { RP_VERDICT_LISTS = 12 };
void rp_verdict_lists(rp_verdict *verdict, rp_strings *lists[RP_VERDICT_LISTS]);

// It does nothing if the verdict has a cause that says as much.
void rp_set_cause(rp_verdict *verdict, rp_cause_rank rank, const char *cause);

typedef struct rp_check_options {
    const rp_golden *golden; // to compare with; optional
    bool allow_unfinished;   // compare as far as an unfinished golden goes
    rp_buffer *new_golden;   // to write; optional
    bool explain;            // say how the play differs; slower, so for one that is known to
    const rp_strings *only;  // fields, kinds and events, for rp_change's `unlisted`; optional
} rp_check_options;

// Plays a replay to its end, checking its `expect` lines and that the game makes no fault. With
// no golden it checks invariants too: a play that matches a golden kept them when that was written.
void rp_check_replay(const rp_replay *replay, rp_check_options options, rp_verdict *verdict);
void rp_verdict_free(rp_verdict *verdict);

// The same for a replay and an optional golden that were opened and not loaded. It reads them on
// as it plays, so its memory does not grow with their length, and that uses them up. False if it
// comes to a line that is bad input.
bool rp_check_opened(rp_replay *replay, rp_golden *golden, rp_verdict *verdict, rp_error *error);

// If rp_check_opened has found a bad tick, loads both files and checks them again, to explain it.
void rp_explain_opened(const rp_library *library, const rp_replay *opened, const char *golden,
                       rp_verdict *verdict);

// rp_check_replay a tick at a time, for a caller that has other things to do. Starting checks tick
// 0, and a step gives false at the end. The verdict grows on the way, and is whole after finishing
// at the end. Finishing frees the check, and may be done sooner to give up.
typedef struct rp_check rp_check;
rp_check *rp_check_start(const rp_replay *replay, rp_check_options options, rp_verdict *verdict);
bool rp_check_step(rp_check *self);
const rp_playback *rp_check_playback(const rp_check *self);
void rp_check_finish(rp_check *self);

// Where a failure is best seen: the first bad tick, or else where another check failed; or -1.
int32_t rp_verdict_tick(const rp_verdict *verdict);

const char *rp_status_name(rp_status status);

#endif
