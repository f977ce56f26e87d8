#include <reprise/space.h>

rp_quat rp_quat_about(rp_dir axis, rp_angle angle) {
    rp_vec3 parts = rp_dir_times(axis, rp_sin(angle / 2));
    return (rp_quat){rp_cos(angle / 2), parts.x, parts.y, parts.z};
}

rp_quat rp_quat_of_angles(rp_angles angles) {
    return rp_quat_mul(rp_quat_mul(rp_quat_about(RP_UPWARD, angles.rotation),
                                   rp_quat_about(RP_LEFTWARD, 0U - angles.pitch)),
                       rp_quat_about(RP_FORWARD, angles.roll));
}

// Going by the angle, and not by 1 + cosine, stays exact near opposites.
rp_quat rp_quat_between(rp_dir from, rp_dir to) {
    enum { PARALLEL = 64 }; // a sine below this is rounding error
    rp_dir axis = rp_dir_cross(from, to);
    rp_unit sine = rp_dir_dot(rp_dir_cross(axis, from), to);
    rp_unit cosine = rp_dir_dot(from, to);
    bool in_line = rp_vec3_shorter_than(
        rp_vec3_sub(RP_VEC3(to.x, to.y, to.z), rp_dir_times(from, cosine)), PARALLEL);
    if (!in_line) {
        return rp_quat_about(axis, rp_atan2(sine, cosine));
    }
    bool vertical = rp_abs(from.z) > RP_UNIT_ONE - 1024;
    return cosine > 0
               ? RP_NO_TURN
               : rp_quat_about(rp_axes_standing(from, vertical ? RP_LEFTWARD : RP_UPWARD).forward,
                               RP_HALF_TURN);
}

rp_quat rp_quat_mul(rp_quat second, rp_quat first) {
    int64_t w = second.w;
    int64_t x = second.x;
    int64_t y = second.y;
    int64_t z = second.z;
    return (rp_quat){rp_round_unit(w * first.w - x * first.x - y * first.y - z * first.z),
                     rp_round_unit(w * first.x + x * first.w + y * first.z - z * first.y),
                     rp_round_unit(w * first.y - x * first.z + y * first.w + z * first.x),
                     rp_round_unit(w * first.z + x * first.y - y * first.x + z * first.w)};
}

rp_axes rp_quat_axes(rp_quat turn) {
    int64_t w = turn.w;
    int64_t x = turn.x;
    int64_t y = turn.y;
    int64_t z = turn.z;
    return (rp_axes){{rp_round_unit(w * w + x * x - y * y - z * z),
                      rp_round_unit(2 * (x * y + w * z)), rp_round_unit(2 * (x * z - w * y))},
                     {rp_round_unit(2 * (x * y - w * z)),
                      rp_round_unit(w * w - x * x + y * y - z * z),
                      rp_round_unit(2 * (y * z + w * x))},
                     {rp_round_unit(2 * (x * z + w * y)), rp_round_unit(2 * (y * z - w * x)),
                      rp_round_unit(w * w - x * x - y * y + z * z)}};
}

rp_vec3 rp_quat_rotate(rp_quat turn, rp_vec3 a) {
    rp_axes axes = rp_quat_axes(turn);
    return rp_axes_out(&axes, a);
}
