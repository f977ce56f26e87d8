#include <reprise/mask.h>

// A ray's progress along one axis of a mask's pixels.
typedef struct axis {
    int32_t pixel, step;
    int64_t edge;   // from the ray's start to the next edge that it crosses
    int64_t length; // of the ray
} axis;

static bool misses(int64_t from, int64_t reach, int64_t size) {
    return (from < 0 && from + reach < 0) || (from > size && from + reach > size);
}

static axis start_axis(int64_t from, int64_t reach, int64_t scale) {
    int64_t pixel = from / scale - (from % scale < 0);
    int64_t into = from - pixel * scale;
    return reach < 0 ? (axis){(int32_t)pixel, -1, into, -reach}
                     : (axis){(int32_t)pixel, 1, scale - into, reach};
}

static bool can_cross(const axis *along) {
    return along->length > 0 && along->edge <= along->length;
}

bool rp_mask_cast(const rp_placed_mask *placed, rp_mask_ray ray, rp_mask_hit *hit) {
    const rp_mask *mask = placed->mask;
    int64_t scale = placed->scale;
    int64_t from_x = (int64_t)ray.from.x - placed->corner.x;
    int64_t from_y = (int64_t)ray.from.y - placed->corner.y;
    if (misses(from_x, ray.reach.x, mask->width * scale) ||
        misses(from_y, ray.reach.y, mask->height * scale)) {
        return false;
    }
    axis x = start_axis(from_x, ray.reach.x, scale);
    axis y = start_axis(from_y, ray.reach.y, scale);
    if (placed->mirrored) {
        x.pixel = mask->width - 1 - x.pixel;
        x.step = -x.step;
    }
    // The share of the ray that is behind is `gone` over `whole`.
    int64_t gone = 0;
    int64_t whole = 1;
    while (!rp_mask_is_solid(mask, x.pixel, y.pixel)) {
        if (can_cross(&x) && (!can_cross(&y) || x.edge * y.length <= y.edge * x.length)) {
            gone = x.edge;
            whole = x.length;
            x.pixel += x.step;
            x.edge += scale;
        } else if (can_cross(&y)) {
            gone = y.edge;
            whole = y.length;
            y.pixel += y.step;
            y.edge += scale;
        } else {
            return false;
        }
    }
    rp_angle angle = (rp_angle)mask->angles[y.pixel * mask->width + x.pixel] << 16;
    rp_vec2 offset = {(rp_fixed)(ray.reach.x * gone / whole),
                      (rp_fixed)(ray.reach.y * gone / whole)};
    *hit = (rp_mask_hit){x.pixel, y.pixel, offset, placed->mirrored ? 0U - angle : angle};
    return true;
}
