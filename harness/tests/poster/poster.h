#ifndef POSTER_H
#define POSTER_H

#include <reprise/reprise.h>

#define STATE(F, A)                                                           \
    F(FIXED, size, "of the pen", .initial = RP_FIXED(2))                      \
    F(FIXED, room, "the width of the goal's lines", .initial = RP_FIXED(600)) \
    F(ENUM, align, "of both", .choices = RP_LIST("left", "centred", "right")) \
    F(INT, bytes, "of the title that are shown", .initial = 2000)             \
    F(BOOL, fitted, "whether the goal is cut to one line")                    \
    F(INT, sizes, "at which the title is also drawn out of sight, after it")
RP_STRUCT(state, STATE);

extern const rp_game poster_game;

#endif
