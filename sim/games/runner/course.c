#include "course.h"

runner_hit runner_cast(const runner_course *course, rp_mask_ray ray, uint32_t solid_to,
                       rp_fixed ledges_from) {
    const runner_strip *strip = runner_strip_at(course, ray.from.x);
    rp_fixed top = ray.from.y + rp_min(ray.reach.y, 0);
    rp_fixed bottom = ray.from.y + rp_max(ray.reach.y, 0);
    runner_hit nearest = {0};
    const runner_piece *struck = NULL;
    for (int i = 0; i < strip->piece_count && strip->pieces[i]->placed.corner.y <= bottom; i++) {
        const runner_piece *piece = strip->pieces[i];
        rp_mask_hit hit;
        if (top > piece->far_corner.y || (piece->solid_to & solid_to) == 0 ||
            !rp_mask_cast(&piece->placed, ray, &hit)) {
            continue;
        }
        rp_fixed distance = rp_abs(hit.offset.x + hit.offset.y);
        bool better = struck == NULL || distance < nearest.distance ||
                      (distance == nearest.distance && piece < struck);
        if (better && (piece->solid_to != RUNNER_FROM_ABOVE || distance >= ledges_from)) {
            struck = piece;
            nearest = (runner_hit){true, distance, hit.angle};
        }
    }
    return nearest;
}
