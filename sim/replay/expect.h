#ifndef REPRISE_REPLAY_EXPECT_H
#define REPRISE_REPLAY_EXPECT_H

#include <reprise/replay.h>

#include <reprise/lines.h>

typedef enum rp_comparison {
    RP_EQUAL,
    RP_UNEQUAL,
    RP_LESS,
    RP_AT_MOST,
    RP_GREATER,
    RP_AT_LEAST
} rp_comparison;

struct rp_expect {
    int32_t tick;
    int line;
    char *field, *literal; // as written
    rp_path path;
    rp_comparison comparison;
    int64_t halves; // the literal, in halves of the field's step; odd if it lies between two
    bool tolerant; // it has a tolerance, in `literal` too; `halves` and this are then in fine steps
    int64_t tolerance;
    bool signed_angle; // the field is read as -180 to under 180
    bool names_actor;  // the literal is an actor's name or #index, found in `actor`
    rp_path actor;
};

// Reads the words of an `expect` line.
bool rp_expect_parse(rp_expect *expect, const rp_content *content, const rp_words *words,
                     rp_place place, rp_error *error);
bool rp_expect_holds(const rp_expect *expect, const rp_world *world, const char *file,
                     rp_error *failure);

#endif
