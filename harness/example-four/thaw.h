// What the rules and the HUD both read.
#ifndef THAW_H
#define THAW_H

#include <reprise/reprise.h>

RP_ENUM(button, up, down, left, right, slide);
RP_ENUM(mood, walking, sliding, dazed);
RP_COMPONENTS(components, penguin, rp_body, rp_collider, crack, rp_sprite);

#define TUNING(F, A)                                                              \
    F(FIXED, walk_speed, "pixels a second", RP_RANGE(0, RP_FIXED(2000)))          \
    F(FIXED, slide_speed, "of a slide, and a shove", RP_RANGE(0, RP_FIXED(2000))) \
    F(INT, crack_ticks, "from a step on ice until it sinks", RP_RANGE(1, 600))    \
    F(INT, freeze_ticks, "from then until it is ice again", RP_RANGE(1, 3600))    \
    F(INT, thaw_ticks, "of a round, until snow cracks and nothing freezes")       \
    F(INT, rounds, "that win the match", RP_RANGE(1, 5))
RP_STRUCT(tuning, TUNING);

#define STATE(F, A)                                      \
    F(INT, round, "from 1")                              \
    F(BOOL, thawing, "in this round", .per_level = true) \
    F(INT, survivor, "who took this round, from 1", .per_level = true)
RP_STRUCT(state, STATE);

#define PENGUIN(F, A)                                                 \
    F(INT, seat, "whose it is, from 1", .initial = 1, RP_RANGE(1, 4)) \
    F(ENUM, mood, "what it is doing", .choices = RP_WORDS(mood))      \
    F(INT, rest, "ticks until it can slide")                          \
    F(ANGLE, heading, "the way that it would slide")                  \
    A(NAME, looks, 3, "a sprite for each mood", .asset = RP_ASSET_SPRITE)
RP_COMPONENT(penguin, PENGUIN);

#define CRACK(F, A) F(INT, age, "ticks since the step")
RP_COMPONENT(crack, CRACK);

extern const rp_game thaw_game;

#endif
