// The inputs that lead from tick 0 to some world.
#ifndef REPRISE_SEARCH_SCRIPT_H
#define REPRISE_SEARCH_SCRIPT_H

#include <reprise/replay.h>

typedef struct rp_hold {
    int32_t ticks;
    rp_frame frame;
} rp_hold;

// It starts zeroed. No hold is empty, and no two in a row have the same frame.
typedef struct rp_script {
    rp_hold *holds;
    size_t count;
    int32_t ticks;
} rp_script;

void rp_script_add(rp_script *script, rp_hold hold);
void rp_script_free(rp_script *script);
rp_script rp_script_of(const rp_replay *replay);

typedef enum rp_script_use { RP_SOLUTION, RP_FAULT_FOUND, RP_REPAIR } rp_script_use;

// A comment with room for a checksum, which is put in once the text is whole.
void rp_add_checksum_line(rp_buffer *text, const char *comment, rp_script_use use);
bool rp_put_checksum(char *text, rp_script_use use);

// Makes a setup name its level's file by the way from the folder of a replay at `path`.
bool rp_lead_to_level(const char *path, rp_setup *setup, rp_error *error);

// Writes a replay, with `comment` and its checksum on a line before its inputs, and the lines of
// `closing` after.
bool rp_script_save(const rp_script *script, const rp_setup *setup, rp_script_use use,
                    const char *comment, const char *closing, const char *path, rp_error *error);

// Whether a file is just as rp_script_save left it for that use.
bool rp_script_is_unedited(const char *path, rp_script_use use);

#endif
