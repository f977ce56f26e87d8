// Three dimensions in fixed point. +x is forward, +y left and +z up. Keep coordinates within
// RP_SPACE_LIMIT, so that the difference of two points and its length always fit.
#ifndef REPRISE_SPACE_H
#define REPRISE_SPACE_H

#include <reprise/actor.h>

// The farthest from the origin, along each axis.
#define RP_SPACE_LIMIT RP_FIXED(8192)

// A vector of x, y and z.
#define RP_VEC3(...) ((rp_vec3){{__VA_ARGS__}})

// a + b.
static inline rp_vec3 rp_vec3_add(rp_vec3 a, rp_vec3 b) {
    return RP_VEC3(a.x + b.x, a.y + b.y, a.z + b.z);
}

// a - b.
static inline rp_vec3 rp_vec3_sub(rp_vec3 a, rp_vec3 b) {
    return RP_VEC3(a.x - b.x, a.y - b.y, a.z - b.z);
}

// a * factor.
static inline rp_vec3 rp_vec3_scale(rp_vec3 a, rp_fixed factor) {
    return RP_VEC3(rp_mul(a.x, factor), rp_mul(a.y, factor), rp_mul(a.z, factor));
}

// One tick's share of a rate that is given per second.
static inline rp_vec3 rp_vec3_per_tick(rp_vec3 per_second) {
    return RP_VEC3(rp_per_tick(per_second.x), rp_per_tick(per_second.y), rp_per_tick(per_second.z));
}

// The squared length in Q32.32, which is exact for any vector.
static inline uint64_t rp_vec3_length_squared(rp_vec3 a) {
    return rp_vec2_length_squared(a.xy) + (uint64_t)((int64_t)a.z * a.z);
}

// It is exact, and takes no root.
static inline bool rp_vec3_shorter_than(rp_vec3 a, rp_fixed length) {
    return length > 0 && rp_vec3_length_squared(a) < (uint64_t)((int64_t)length * length);
}

// The length, rounded down; it saturates at the largest rp_fixed.
rp_fixed rp_vec3_length(rp_vec3 a);

// `a`, shortened if it is longer than `length`.
rp_vec3 rp_vec3_limit(rp_vec3 a, rp_fixed length);

// A vector of length 1, in Q2.30.
typedef struct rp_dir {
    rp_unit x, y, z;
} rp_dir;

// +x, +y and +z.
#define RP_FORWARD ((rp_dir){RP_UNIT_ONE, 0, 0})
#define RP_LEFTWARD ((rp_dir){0, RP_UNIT_ONE, 0})
#define RP_UPWARD ((rp_dir){0, 0, RP_UNIT_ONE})

// A sum of products with Q2.30 factors, brought back to the other factors' unit. It rounds to the
// nearest, so that turning a point there and back does not creep toward the origin.
static inline int32_t rp_round_unit(int64_t products) {
    return (int32_t)((products + (products < 0 ? -RP_UNIT_ONE : RP_UNIT_ONE) / 2) / RP_UNIT_ONE);
}

// The direction of (x, y, z), in any unit; forward for the origin.
rp_dir rp_direction_of(int64_t x, int64_t y, int64_t z);

// Likewise, of a vector.
static inline rp_dir rp_vec3_direction(rp_vec3 a) {
    return rp_direction_of(a.x, a.y, a.z);
}

// The way back.
static inline rp_dir rp_dir_opposite(rp_dir a) {
    return (rp_dir){-a.x, -a.y, -a.z};
}

// The vector of some length in a direction.
static inline rp_vec3 rp_dir_times(rp_dir a, rp_fixed length) {
    return RP_VEC3(rp_round_unit((int64_t)a.x * length), rp_round_unit((int64_t)a.y * length),
                   rp_round_unit((int64_t)a.z * length));
}

// `from`, moved some way in a direction.
static inline rp_vec3 rp_vec3_moved(rp_vec3 from, rp_dir way, rp_fixed length) {
    return rp_vec3_add(from, rp_dir_times(way, length));
}

// How far a vector goes in a direction.
static inline rp_fixed rp_vec3_along(rp_vec3 a, rp_dir way) {
    return rp_round_unit((int64_t)a.x * way.x + (int64_t)a.y * way.y + (int64_t)a.z * way.z);
}

// The cosine of the angle between two.
static inline rp_unit rp_dir_dot(rp_dir a, rp_dir b) {
    return rp_vec3_along(RP_VEC3(a.x, a.y, a.z), b);
}

// The direction of a x b; forward if they are parallel.
rp_dir rp_dir_cross(rp_dir a, rp_dir b);

// An orientation as files and transforms give it: a turn about z, then the nose raised, then the
// left side raised.
typedef struct rp_angles {
    rp_angle rotation, pitch, roll;
} rp_angles;

// An orientation as the directions that +x, +y and +z are turned to.
typedef struct rp_axes {
    rp_dir forward, left, up;
} rp_axes;

// Those of a thing that is not turned.
#define RP_WORLD_AXES ((rp_axes){RP_FORWARD, RP_LEFTWARD, RP_UPWARD})

// Exact at quarter turns.
rp_axes rp_axes_of_angles(rp_angles angles);

// Looking straight up or down, all of the turn is given as rotation, and none as roll.
rp_angles rp_axes_angles(rp_axes axes);

// The axes with this `up`, whose forward is the nearest to `forward`.
rp_axes rp_axes_standing(rp_dir up, rp_dir forward);

// A vector that is given along the axes, in the world's terms; and the reverse.
rp_vec3 rp_axes_out(const rp_axes *axes, rp_vec3 local);
rp_vec3 rp_axes_in(const rp_axes *axes, rp_vec3 vector);

// rp_axes_out, for a direction.
static inline rp_dir rp_axes_dir_out(const rp_axes *axes, rp_dir local) {
    rp_vec3 turned = rp_axes_out(axes, RP_VEC3(local.x, local.y, local.z));
    return (rp_dir){turned.x, turned.y, turned.z};
}

// rp_axes_in, for a direction.
static inline rp_dir rp_axes_dir_in(const rp_axes *axes, rp_dir way) {
    return (rp_dir){rp_dir_dot(way, axes->forward), rp_dir_dot(way, axes->left),
                    rp_dir_dot(way, axes->up)};
}

// A turn, as a quaternion of length 1.
typedef struct rp_quat {
    rp_unit w, x, y, z;
} rp_quat;

// It leaves all as it is.
#define RP_NO_TURN ((rp_quat){RP_UNIT_ONE, 0, 0, 0})

// Anticlockwise, as seen from where the axis points.
rp_quat rp_quat_about(rp_dir axis, rp_angle angle);
rp_quat rp_quat_of_angles(rp_angles angles);

// The shortest turn from one direction to another. For opposites it is half a turn about up, or
// about left if they are vertical.
rp_quat rp_quat_between(rp_dir from, rp_dir to);

// `second` after `first`.
rp_quat rp_quat_mul(rp_quat second, rp_quat first);

// The turn that undoes it.
static inline rp_quat rp_quat_inverse(rp_quat turn) {
    return (rp_quat){turn.w, -turn.x, -turn.y, -turn.z};
}

// The world's axes, and a vector, after a turn.
rp_axes rp_quat_axes(rp_quat turn);
rp_vec3 rp_quat_rotate(rp_quat turn, rp_vec3 a);

// A place and an orientation: the space of an actor, say.
typedef struct rp_space {
    rp_vec3 origin;
    rp_axes axes;
} rp_space;

// A point of the space, in the world.
static inline rp_vec3 rp_space_out(const rp_space *space, rp_vec3 local) {
    return rp_vec3_add(space->origin, rp_axes_out(&space->axes, local));
}

// A point of the world, in the space.
static inline rp_vec3 rp_space_in(const rp_space *space, rp_vec3 point) {
    return rp_axes_in(&space->axes, rp_vec3_sub(point, space->origin));
}

// An actor's orientation.
static inline rp_angles rp_transform_angles(const rp_transform *transform) {
    return (rp_angles){transform->rotation, transform->pitch, transform->roll};
}

// Sets all three.
static inline void rp_set_angles(rp_transform *transform, rp_angles angles) {
    transform->rotation = angles.rotation;
    transform->pitch = angles.pitch;
    transform->roll = angles.roll;
}

// An actor's orientation, as a turn from the world's axes.
static inline rp_quat rp_transform_quat(const rp_transform *transform) {
    return rp_quat_of_angles(rp_transform_angles(transform));
}

// An actor's own space. Its scale does not apply.
static inline rp_space rp_transform_space(const rp_transform *transform) {
    return (rp_space){transform->position, rp_axes_of_angles(rp_transform_angles(transform))};
}

// That of an actor, which must exist.
static inline rp_vec3 rp_position_3d(const rp_world *world, rp_actor actor) {
    return RP_GET(world, rp_transform, actor)->position;
}

#endif
