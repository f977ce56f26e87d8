// Reprise as a library: open a game or a replay, step it, read it, go back in it, save and verify.
// Link with libreprise (Reprise::play in CMake). docs/embedding.md has an example.
//
// A function that can fail returns a result, and fills `error` unless that is NULL. None ends the
// process or prints. A play is for one thread at a time, and any number may be open. Text is UTF-8.
#ifndef REPRISE_PLAY_H
#define REPRISE_PLAY_H

#include <stddef.h>
#include <stdint.h>

// Marks what the library exports.
#if defined(_WIN32) && defined(REPRISE_EXPORTS)
#define REPRISE_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define REPRISE_API __attribute__((visibility("default")))
#else
#define REPRISE_API
#endif

// C linkage, for C++.
#ifdef __cplusplus
extern "C" {
#endif

// The first three are the programs' exit statuses.
typedef enum reprise_result {
    REPRISE_OK,
    REPRISE_FAILED,    // a check failed, or the game's code made a fault
    REPRISE_BAD_INPUT, // nothing has changed
    REPRISE_NO_MEMORY  // the play can then only be closed
} reprise_result;

// "file:line: cause", as the programs print it.
typedef struct reprise_error {
    char text[2048];
} reprise_error;

// A game being played, and a point of one to come back to.
typedef struct reprise_play reprise_play;
typedef struct reprise_snapshot reprise_snapshot;

// The version of Reprise, such as "0.1.0".
REPRISE_API const char *reprise_version(void);

// The id of each game that the library holds, from 0; NULL past the last.
REPRISE_API const char *reprise_game_id(int index);

// The choices made before tick 0. Start it zeroed: all but the game have defaults.
typedef struct reprise_setup {
    const char *game;
    const char *level;          // a name or a path; by default the first for that many players
    uint64_t seed;              // for the game's random numbers
    int rules;                  // by default the newest
    int players;                // by default the fewest that the level takes
    const char *const *options; // words such as "skill=hard", and then NULL
    const char *assets;         // a folder; by default the one that was installed with the library
} reprise_setup;

// Both give a play at tick 0, to close. A replay's inputs lie ahead of it, for reprise_seek.
// `assets` is as in a setup, and goes before any assets that the replay carries.
REPRISE_API reprise_result reprise_open_game(const reprise_setup *setup, reprise_play **play,
                                             reprise_error *error);
REPRISE_API reprise_result reprise_open_replay(const char *path, const char *assets,
                                               reprise_play **play, reprise_error *error);
REPRISE_API void reprise_close(reprise_play *play); // it may be NULL

// How it was set up, with every default filled in. It lasts until the play is closed.
REPRISE_API const reprise_setup *reprise_setup_of(const reprise_play *play);

// Whether it is of a bundled level, and from no replay that carries any of the game's assets.
REPRISE_API int reprise_is_stock(const reprise_play *play);

// Holds some inputs for so many ticks, in place of any that lay ahead. They are the words of a
// replay's line, such as "right jump p2.up look_x=-3", or "-" for none. It stops at a fault.
REPRISE_API reprise_result reprise_step(reprise_play *play, const char *inputs, int32_t ticks,
                                        reprise_error *error);

// The ticks played so far, and the last tick that it has inputs for.
REPRISE_API int32_t reprise_tick(const reprise_play *play);
REPRISE_API int32_t reprise_length(const reprise_play *play);

// Goes to any tick from 0 to its length. It gets there and fails if there is a fault by then.
REPRISE_API reprise_result reprise_seek(reprise_play *play, int32_t tick, reprise_error *error);

// Goes to tick 0 with a new seed and no inputs. It reads no file and allocates nothing.
REPRISE_API reprise_result reprise_restart(reprise_play *play, uint64_t seed, reprise_error *error);

// Reads a field path, such as "player.transform.x". It fails if that actor or component is missing.
// The text is as `trace` prints it, and lasts until the play's next call. A truth reads as 0 or 1.
REPRISE_API reprise_result reprise_read_text(reprise_play *play, const char *path,
                                             const char **text, reprise_error *error);
REPRISE_API reprise_result reprise_read_number(reprise_play *play, const char *path, double *number,
                                               reprise_error *error);

// The hash of the world, which `run` prints as 16 hex digits.
REPRISE_API uint64_t reprise_hash(const reprise_play *play);

// Gives the name of each event of the last reprise_step's last tick, from 0; NULL past the last.
// `kind` gets "sound", "effect" or "move", unless it is NULL.
REPRISE_API const char *reprise_event(const reprise_play *play, int index, const char **kind);

// A snapshot holds the world and the inputs that led to it. It suits only the play that it is of,
// at any later time, and restoring it drops whatever else that play has done.
REPRISE_API reprise_result reprise_take_snapshot(reprise_play *play, reprise_snapshot **snapshot,
                                                 reprise_error *error);
REPRISE_API reprise_result reprise_restore(reprise_play *play, const reprise_snapshot *snapshot,
                                           reprise_error *error);
REPRISE_API void reprise_free_snapshot(reprise_snapshot *snapshot); // it may be NULL

// Writes the inputs up to the present tick as a recording: NAME.replay and its golden. It replaces
// files only if `force` is not 0.
REPRISE_API reprise_result reprise_save(reprise_play *play, const char *path, int force,
                                        reprise_error *error);

// Checks a replay as `verify` does. `golden` is by default in its usual place, and `assets` is as
// above. A failure's text is the first lines of the explanation.
REPRISE_API reprise_result reprise_verify(const char *path, const char *golden, const char *assets,
                                          reprise_error *error);

// The end of C linkage.
#ifdef __cplusplus
}
#endif

#endif
