// A level's pieces and rings. They are content, and so no part of the world.
#ifndef REPRISE_GAMES_RUNNER_COURSE_H
#define REPRISE_GAMES_RUNNER_COURSE_H

#include <reprise/map.h>
#include <reprise/mask.h>

// What a piece is solid to: a body on either plane, or feet that come from above.
enum { RUNNER_IN_FRONT = 1, RUNNER_AT_BACK = 2, RUNNER_FROM_ABOVE = 4 };

enum {
    RUNNER_MOST_RINGS = 1024,
    RUNNER_LONGEST_SIDE = 30000,
    RUNNER_STRIP_WIDTH = 64,
    RUNNER_STRIPS = RUNNER_LONGEST_SIDE / RUNNER_STRIP_WIDTH + 1,
    RUNNER_STRIP_MARGIN = 48, // no ray reaches further sideways
};

typedef struct runner_piece {
    rp_placed_mask placed;
    rp_vec2 far_corner;
    uint32_t solid_to;  // 0 for a backdrop
    const char *sprite; // NULL if it has none
    rp_fixed sprite_scale;
} runner_piece;

// What is near one upright strip of the course.
typedef struct runner_strip {
    const runner_piece **pieces; // the solid ones, from the top down
    int piece_count, first_ring;
} runner_strip;

typedef struct runner_course {
    rp_vec2 size;
    const char *look;           // what the names of its pieces' sprites start with
    const char *backdrop;       // likewise, of its sky and hills
    const runner_piece *pieces; // in the order of drawing
    int piece_count, ring_count;
    rp_vec2 rings[RUNNER_MOST_RINGS]; // from left to right
    runner_strip strips[RUNNER_STRIPS];
} runner_course;

static inline const runner_course *runner_course_of(const rp_world *world) {
    return rp_world_map(world)->data;
}

static inline const runner_strip *runner_strip_at(const runner_course *course, rp_fixed x) {
    return &course->strips[rp_clamp(x / RP_FIXED(RUNNER_STRIP_WIDTH), 0, RUNNER_STRIPS - 1)];
}

typedef struct runner_hit {
    bool found;
    rp_fixed distance;
    rp_angle angle;
} runner_hit;

// The nearest solid pixel on a ray along an axis. A piece that is solid only from above counts no
// nearer than `ledges_from`. Of two as near, the piece that was placed first counts.
runner_hit runner_cast(const runner_course *course, rp_mask_ray ray, uint32_t solid_to,
                       rp_fixed ledges_from);

#endif
