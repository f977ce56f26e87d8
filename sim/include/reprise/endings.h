// The usual ends of a life, a level and a game. They suit a game that has the sounds "win" and
// "lose", and the scenes "pause" (after a life), "cheer" (after a level) and "over".
#ifndef REPRISE_ENDINGS_H
#define REPRISE_ENDINGS_H

#include <reprise/world.h>

// Stops the music, plays "win" and goes to "cheer", whose hook is to call rp_finish_after. In the
// last level it wins the game at once, and goes to "over".
void rp_cheer_level(rp_world *world);

// Takes one of the lives and goes to "pause". With none left it loses the game, stops the music,
// plays "lose" and goes to "over".
void rp_lose_life(rp_world *world, int32_t *lives);

// For a scene's hook: these change scene, or finish the level, once the scene has lasted so long.
void rp_go_after(rp_world *world, int32_t ticks, const char *scene);
void rp_finish_after(rp_world *world, int32_t ticks);

// Whether a clock that runs down should tick aloud now, as it does on each of its last `seconds`.
static inline bool rp_clock_hurries(int32_t ticks_left, int32_t seconds) {
    return ticks_left <= seconds * RP_TICKS_PER_SECOND && ticks_left % RP_TICKS_PER_SECOND == 0;
}

#endif
