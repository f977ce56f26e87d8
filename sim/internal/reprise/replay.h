// Replays: a setup, inputs and `expect` lines, as text. docs/formats.md has the format.
#ifndef REPRISE_REPLAY_H
#define REPRISE_REPLAY_H

#include <reprise/inspect.h>
#include <reprise/lines.h>
#include <reprise/playing.h>

#define RP_REPLAY_VERSION 1

typedef struct rp_expect rp_expect;

// Where a replay's play has got to, for another process to read after a crash or a hang.
typedef struct rp_watch {
    volatile bool playing;
    volatile uint32_t pulse; // changes with every tick
    volatile int32_t tick;
    volatile int line;
} rp_watch;

typedef struct rp_replay {
    char *path;
    rp_setup setup;
    rp_content *content;
    int32_t ticks;
    rp_span *spans;
    size_t span_count;
    rp_expect *expects;
    size_t expect_count;
    bool borrows_content;          // from the library's cache
    struct rp_replay_parser *rest; // NULL once all its lines have been read
    struct rp_pack *pack;          // NULL if it carries no files
    rp_strings warnings;           // of its own lines, for `check`
    rp_strings carried;            // the game's assets among those files, by name
    rp_strings notes;              // lines that say so, for every report
    rp_strings fingerprints;       // of the content that it was made with; see needs.h
    rp_strings changes;            // a warning for each file that differs from those
    rp_watch *watch;               // optional, and the caller's
} rp_replay;

// Call it before each step of a replay, as a playback does.
static inline void rp_watch_tick(const rp_replay *replay, int32_t tick, int line) {
    rp_watch *watch = replay->watch;
    if (watch != NULL) {
        watch->pulse++;
        watch->tick = tick;
        watch->line = line;
        watch->playing = true;
    }
}

// Reads a replay and the content that it needs, and checks every line without playing.
rp_replay *rp_replay_load(const rp_library *library, const char *path, rp_error *error);
void rp_replay_free(rp_replay *replay);

// The same, but of a long replay it reads only the first lines, for rp_check_opened. `library`
// must outlive it.
rp_replay *rp_replay_open(const rp_library *library, const char *path, rp_error *error);

// The line whose inputs make step number `tick`, from 1; NULL outside the replay.
const rp_span *rp_replay_span(const rp_replay *replay, int32_t tick);

// Reads what is held, as the words of a replay's line from number `first` on, into a zeroed frame.
bool rp_parse_inputs(const rp_setup *setup, const rp_words *words, int first, rp_frame *frame,
                     rp_place place, rp_error *error);

// Feeds a replay's lines to a bare play.
typedef struct rp_playback {
    const rp_replay *replay;
    rp_play *play;
    rp_world *world; // the play's, as is the tick
    int32_t tick;
    int line; // that gave the last step its inputs; 1 before the first
    size_t span, expect;
} rp_playback;

rp_playback rp_playback_start(const rp_replay *replay);
void rp_playback_stop(rp_playback *playback);

// Plays one tick; false at the end.
bool rp_playback_step(rp_playback *playback);

// Checks the `expect` lines that stand at the current tick, and stops at one that is false. Call
// it until it returns true, before each step and after the last.
bool rp_playback_check(rp_playback *playback, rp_error *failure);

// Turns frames into the text of a replay. The owner takes `text` away whenever it likes: it
// always ends with a whole line.
typedef struct rp_replay_writer {
    const rp_game *game;
    rp_revision revision;
    int players;
    rp_buffer text;
    rp_frame frame;
    int32_t held; // ticks of `frame` that are not yet in `text`
} rp_replay_writer;

// A level path is written as it stands in `setup`, so make it relative to the replay first.
rp_replay_writer rp_replay_writer_start(const rp_setup *setup);
void rp_replay_writer_add(rp_replay_writer *writer, const rp_frame *frame);

// Brings `text` up to the last frame.
void rp_replay_writer_flush(rp_replay_writer *writer);

#endif
