// Choosing which actors' sprites a frame draws, and where. It needs no OpenGL.
#ifndef REPRISE_RENDER_VIEW_CULLER_H
#define REPRISE_RENDER_VIEW_CULLER_H

#include <reprise/canvas.h>
#include <reprise/stock.h>

typedef struct rp_pose {
    rp_point at;
    rp_angle rotation;
} rp_pose;

// An actor's last two ticks, kept by its index.
typedef struct rp_motion {
    rp_actor actor;
    rp_pose before, now;
} rp_motion;

static inline rp_point rp_between(rp_point before, rp_point now, float blend) {
    return (rp_point){before.x + (now.x - before.x) * blend, before.y + (now.y - before.y) * blend};
}

// A wrapping sprite may show in four corners at once.
enum { RP_SPRITE_COPIES = 4 };

typedef struct rp_visible_sprite {
    rp_actor actor;
    int picture;
    rp_point at;
} rp_visible_sprite;

// What a tick settles about an actor's sprite, kept by its index.
typedef struct rp_sprite_extent {
    int picture;
    rp_point reach; // from its position, at any rotation that it is drawn with
    rp_point arena; // 0 if it does not wrap
} rp_sprite_extent;

typedef struct rp_culler {
    const rp_motion *motions;
    rp_point *reaches; // of each picture from its origin, unturned
    rp_sprite_extent *extents;
    rp_grid grid; // in whole pixels
    uint32_t *grid_memory, *found;
    rp_visible_sprite *chosen;
    int drawn, present; // actors: those last chosen, and all that have a sprite
} rp_culler;

// `sizes` has that of each of content's sprites. `motions` must outlive the culler.
rp_culler rp_culler_create(const rp_content *content, const rp_point *sizes,
                           const rp_motion *motions);
void rp_culler_free(rp_culler *culler);

// Call it once a tick, after the motions are updated.
void rp_culler_observe(rp_culler *culler, const rp_world *world);

// Fills `chosen`, by rising index, and returns how many there are. `blend` is from 0 to 1.
int rp_culler_choose(rp_culler *culler, rp_rect visible, float blend);

#endif
