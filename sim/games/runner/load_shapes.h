// The shapes that a course can place as pieces: the level's own, and the game's.
#ifndef REPRISE_GAMES_RUNNER_LOAD_SHAPES_H
#define REPRISE_GAMES_RUNNER_LOAD_SHAPES_H

#include <reprise/level.h>

typedef struct runner_shape {
    const char *name;
    const rp_mask *mask;
    const char *sprite; // NULL if it has none
    int fitted_percent; // the scale last asked for, as most pieces share one
    const char *fitted;
} runner_shape;

typedef struct runner_shapes {
    rp_level_loader *level;
    const char *look, *backdrop;
    runner_shape *items; // for the caller to free
    int count;
} runner_shapes;

// Reads the level's "look", "backdrop" and "pieces".
bool runner_read_shapes(runner_shapes *shapes, rp_level_loader *level);

// NULL is an error. The shape moves when the next is found.
runner_shape *runner_find_shape(runner_shapes *shapes, const char *name, rp_place place);
bool runner_has_shape(runner_shapes *shapes, const char *name);

// A sprite that was drawn for a piece at this scale, and so needs no stretching; or NULL.
const char *runner_fitted_sprite(const runner_shapes *shapes, runner_shape *shape, int percent);

#endif
