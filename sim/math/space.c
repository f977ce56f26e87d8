// Directions and axes.
#include <reprise/space.h>

rp_fixed rp_vec3_length(rp_vec3 a) {
    uint32_t length = rp_isqrt(rp_vec3_length_squared(a));
    return length > INT32_MAX ? INT32_MAX : (rp_fixed)length;
}

rp_vec3 rp_vec3_limit(rp_vec3 a, rp_fixed length) {
    if (length <= 0) {
        return RP_VEC3(0, 0, 0);
    }
    uint64_t squared = rp_vec3_length_squared(a);
    if (squared <= (uint64_t)((int64_t)length * length)) {
        return a;
    }
    // Rounding the divisor up keeps the result within the limit.
    int64_t actual = (int64_t)rp_isqrt(squared - 1) + 1;
    return RP_VEC3((rp_fixed)((int64_t)a.x * length / actual),
                   (rp_fixed)((int64_t)a.y * length / actual),
                   (rp_fixed)((int64_t)a.z * length / actual));
}

static uint64_t size_of(int64_t a) {
    return a < 0 ? 0U - (uint64_t)a : (uint64_t)a;
}

static rp_unit share_of(int64_t sign, uint64_t size, uint64_t length) {
    rp_unit share = (rp_unit)((size * RP_UNIT_ONE + length / 2) / length);
    return sign < 0 ? -share : share;
}

// Scaling the largest part to 31 bits first gives a short vector as exact a direction as a long
// one.
rp_dir rp_direction_of(int64_t x, int64_t y, int64_t z) {
    uint64_t sizes[3] = {size_of(x), size_of(y), size_of(z)};
    uint64_t all = sizes[0] | sizes[1] | sizes[2];
    if (all == 0) {
        return RP_FORWARD;
    }
    uint64_t squared = 0;
    for (int i = 0; i < 3; i++) {
        sizes[i] = sizes[i] << __builtin_clzll(all) >> 33;
        squared += sizes[i] * sizes[i];
    }
    uint64_t length = rp_isqrt(squared);
    return (rp_dir){share_of(x, sizes[0], length), share_of(y, sizes[1], length),
                    share_of(z, sizes[2], length)};
}

rp_dir rp_dir_cross(rp_dir a, rp_dir b) {
    return rp_direction_of((int64_t)a.y * b.z - (int64_t)a.z * b.y,
                           (int64_t)a.z * b.x - (int64_t)a.x * b.z,
                           (int64_t)a.x * b.y - (int64_t)a.y * b.x);
}

// Turns `a` toward `b`, and `b` away from `a`.
static void turn_pair(rp_dir *a, rp_dir *b, rp_angle angle) {
    if (angle == 0) {
        return;
    }
    int64_t cosine = rp_cos(angle);
    int64_t sine = rp_sin(angle);
    rp_dir first = *a;
    *a = (rp_dir){rp_round_unit(first.x * cosine + b->x * sine),
                  rp_round_unit(first.y * cosine + b->y * sine),
                  rp_round_unit(first.z * cosine + b->z * sine)};
    *b = (rp_dir){rp_round_unit(b->x * cosine - first.x * sine),
                  rp_round_unit(b->y * cosine - first.y * sine),
                  rp_round_unit(b->z * cosine - first.z * sine)};
}

rp_axes rp_axes_of_angles(rp_angles angles) {
    rp_axes axes = RP_WORLD_AXES;
    turn_pair(&axes.forward, &axes.left, angles.rotation);
    turn_pair(&axes.forward, &axes.up, angles.pitch);
    turn_pair(&axes.left, &axes.up, angles.roll);
    return axes;
}

rp_angles rp_axes_angles(rp_axes axes) {
    enum { VERTICAL = 64 }; // a forward with less of a level part than this is rounding error
    rp_fixed level = rp_vec2_length((rp_vec2){axes.forward.x, axes.forward.y});
    if (level < VERTICAL) {
        return (rp_angles){rp_atan2(-axes.left.x, axes.left.y), rp_atan2(axes.forward.z, 0), 0};
    }
    // Measuring the roll from the rotation that was found makes up for any error in that.
    rp_angle rotation = rp_atan2(axes.forward.y, axes.forward.x);
    rp_dir level_left = {-rp_sin(rotation), rp_cos(rotation), 0};
    return (rp_angles){
        rotation, rp_atan2(axes.forward.z, level),
        rp_atan2(-rp_dir_dot(axes.up, level_left), rp_dir_dot(axes.left, level_left))};
}

rp_axes rp_axes_standing(rp_dir up, rp_dir forward) {
    if (rp_abs(rp_dir_dot(up, forward)) > RP_UNIT_ONE - 1024) {
        forward = rp_abs(up.x) < RP_UNIT_ONE / 2 ? RP_FORWARD : RP_LEFTWARD;
    }
    rp_dir left = rp_dir_cross(up, forward);
    return (rp_axes){rp_dir_cross(left, up), left, up};
}

rp_vec3 rp_axes_out(const rp_axes *axes, rp_vec3 local) {
    return RP_VEC3(rp_vec3_along(local, (rp_dir){axes->forward.x, axes->left.x, axes->up.x}),
                   rp_vec3_along(local, (rp_dir){axes->forward.y, axes->left.y, axes->up.y}),
                   rp_vec3_along(local, (rp_dir){axes->forward.z, axes->left.z, axes->up.z}));
}

rp_vec3 rp_axes_in(const rp_axes *axes, rp_vec3 vector) {
    return RP_VEC3(rp_vec3_along(vector, axes->forward), rp_vec3_along(vector, axes->left),
                   rp_vec3_along(vector, axes->up));
}
