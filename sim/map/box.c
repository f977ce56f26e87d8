#include <reprise/box.h>

rp_overlap rp_box_overlap(rp_box mover, rp_box obstacle, uint32_t open_sides) {
    int64_t reach_x = (int64_t)mover.half.x + obstacle.half.x;
    int64_t reach_y = (int64_t)mover.half.y + obstacle.half.y;
    int64_t right_by = (int64_t)mover.centre.x - obstacle.centre.x;
    int64_t below_by = (int64_t)mover.centre.y - obstacle.centre.y;
    // In the order of the sides' flags.
    const int64_t depths[] = {reach_y + below_by, reach_y - below_by, reach_x + right_by,
                              reach_x - right_by};
    int best = -1;
    for (int side = 0; side < 4; side++) {
        if (depths[side] <= 0) {
            return (rp_overlap){RP_NO_SIDE};
        }
        if ((open_sides >> side & 1U) != 0 && (best < 0 || depths[side] < depths[best])) {
            best = side;
        }
    }
    if (best < 0) {
        return (rp_overlap){RP_NO_SIDE};
    }
    rp_fixed push = (rp_fixed)(best % 2 == 0 ? -depths[best] : depths[best]);
    return (rp_overlap){(rp_side)(1 << best), best < 2 ? (rp_vec2){0, push} : (rp_vec2){push, 0}};
}
