// Between the world's fixed point and the picture's floats.
#include <math.h>
#include <reprise/scene.h>

versors rp_turn_of(float rotation, float pitch, float roll) {
    return glms_quat_mul(glms_quat_mul(glms_quat(rotation, 0, 0, 1), glms_quat(-pitch, 0, 1, 0)),
                         glms_quat(roll, 1, 0, 0));
}

rp_pose3 rp_pose3_of(const rp_transform *transform) {
    return (rp_pose3){rp_to_vec3(transform->position),
                      rp_turn_of(rp_to_radians(transform->rotation),
                                 rp_to_radians(transform->pitch), rp_to_radians(transform->roll))};
}

static int32_t scaled(float value, double one) {
    return (int32_t)lround(fmin(fmax(value * one, -INT32_MAX), INT32_MAX));
}

rp_space rp_pose3_space(rp_pose3 pose) {
    versors turn = glms_quat_normalize(pose.turn);
    return (rp_space){
        RP_VEC3(scaled(pose.at.x, RP_ONE), scaled(pose.at.y, RP_ONE), scaled(pose.at.z, RP_ONE)),
        rp_quat_axes((rp_quat){scaled(turn.w, RP_UNIT_ONE), scaled(turn.x, RP_UNIT_ONE),
                               scaled(turn.y, RP_UNIT_ONE), scaled(turn.z, RP_UNIT_ONE)})};
}

rp_pose3 rp_space_pose3(const rp_space *space) {
    mat3s axes = {.col = {rp_dir_to_vec3(space->axes.forward), rp_dir_to_vec3(space->axes.left),
                          rp_dir_to_vec3(space->axes.up)}};
    return (rp_pose3){rp_to_vec3(space->origin), glms_quat_normalize(glms_mat3_quat(axes))};
}
