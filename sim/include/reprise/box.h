// Pushing boxes apart by the smallest overlap.
#ifndef REPRISE_BOX_H
#define REPRISE_BOX_H

#include <reprise/vector.h>

// `half` is half of its size.
typedef struct rp_box {
    rp_vec2 centre, half;
} rp_box;

// The sides of an obstacle, as flags.
typedef enum rp_side {
    RP_NO_SIDE,
    RP_TOP_SIDE = 1,
    RP_BOTTOM_SIDE = 2,
    RP_LEFT_SIDE = 4,
    RP_RIGHT_SIDE = 8
} rp_side;
#define RP_ALL_SIDES 15U
#define RP_SIDE_NAMES RP_LIST("top", "bottom", "left", "right")

// How a moving box lies in an obstacle.
typedef struct rp_overlap {
    rp_side side;   // of the obstacle, at which the mover comes out; RP_NO_SIDE if they are apart
    rp_vec2 offset; // that takes the mover out
} rp_overlap;

// Of the four ways out of an obstacle, the shortest. Ties go to the top, the bottom, the left and
// then the right. Boxes that only touch do not overlap. Only the sides among `open_sides` are ways
// out, which keeps a mover from catching on the seam between two tiles.
rp_overlap rp_box_overlap(rp_box mover, rp_box obstacle, uint32_t open_sides);

#endif
