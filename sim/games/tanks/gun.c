// Laying a gun, and firing it.
#include "tanks.h"

rp_vec2 tanks_gun_mark(const rp_world *world, rp_actor actor) {
    const tanks_gun *gun = RP_GET(world, tanks_gun, actor);
    return rp_vec2_add(rp_position(world, actor),
                       rp_vec2_polar(gun->heading + gun->deflection, gun->range));
}

void tanks_traverse(tanks_gun *gun, int32_t turn) {
    gun->swing = (rp_angle)turn;
    gun->heading += gun->swing;
}

static int32_t flight_ticks(const rp_world *world, const tanks_gun *gun, rp_fixed range) {
    return RP_TUNING(world, tanks_tuning)->loft_ticks +
           rp_mul_div(rp_min(range, gun->reach), RP_TICKS_PER_SECOND, gun->pace);
}

rp_vec2 tanks_lead(const rp_world *world, rp_actor actor, rp_actor other, rp_fixed share) {
    const tanks_gun *gun = RP_GET(world, tanks_gun, actor);
    rp_vec2 way = rp_vec2_sub(rp_position(world, other), rp_position(world, actor));
    rp_vec2 each_tick = rp_vec2_per_tick(rp_vec2_scale(tanks_velocity(world, other), share));
    if ((each_tick.x | each_tick.y) == 0) {
        return way;
    }
    int32_t ticks = flight_ticks(world, gun, rp_vec2_length(way));
    return rp_vec2_add(way, rp_vec2_scale(each_tick, RP_FIXED(ticks)));
}

// A tick moves first, so gravity has acted for 0 + 1 + ... + (ticks - 1) of them on the way.
static rp_vec3 velocity_to(const rp_world *world, rp_vec3 from, rp_vec3 to, int32_t ticks) {
    rp_vec3 way = rp_vec3_sub(to, from);
    rp_fixed lost = rp_per_tick(RP_TUNING(world, tanks_tuning)->gravity) * (ticks - 1) / 2;
    return RP_VEC3(rp_mul_div(way.x, RP_TICKS_PER_SECOND, ticks),
                   rp_mul_div(way.y, RP_TICKS_PER_SECOND, ticks),
                   rp_mul_div(way.z, RP_TICKS_PER_SECOND, ticks) + lost);
}

tanks_shot tanks_plan_shot(const rp_world *world, rp_actor actor, rp_vec2 mark) {
    const tanks_gun *gun = RP_GET(world, tanks_gun, actor);
    rp_space space = rp_transform_space(RP_GET(world, rp_transform, actor));
    rp_vec3 pivot = rp_space_out(&space, RP_VEC3(0, 0, gun->height));
    tanks_shot shot = {
        .mark = RP_VEC3(mark.x, mark.y, tanks_ground(world, mark) + gun->lift),
        .ticks = flight_ticks(world, gun, rp_vec2_length(rp_vec2_sub(mark, space.origin.xy)))};
    rp_dir barrel = rp_vec3_direction(velocity_to(world, pivot, shot.mark, shot.ticks));
    shot.muzzle = rp_vec3_moved(pivot, barrel, gun->length);
    shot.velocity = velocity_to(world, shot.muzzle, shot.mark, shot.ticks);
    return shot;
}

void tanks_fire(rp_world *world, rp_actor actor, rp_vec2 mark) {
    tanks_gun *gun = RP_GET(world, tanks_gun, actor);
    tanks_shot shot = tanks_plan_shot(world, actor, mark);
    rp_actor fired = rp_spawn_3d(world, rp_text(world, gun->shell), shot.muzzle);
    tanks_shell *shell = RP_FIND(world, tanks_shell, fired);
    if (shell != NULL) {
        shell->velocity = shot.velocity;
        shell->mark = shot.mark;
        shell->owner = actor;
    }
    gun->wait = gun->reload_ticks;
    gun->fired_at = rp_now(world);
    rp_sound_3d(world, rp_text(world, gun->sound), shot.muzzle);
    rp_effect_3d(world, "muzzle", shot.muzzle, tanks_gun_heading(world, actor));
}

static void mount(rp_world *world, rp_actor actor) {
    RP_GET(world, tanks_gun, actor)->heading += RP_GET(world, rp_transform, actor)->rotation;
}

static void reload(rp_world *world, rp_actor actor) {
    tanks_gun *gun = RP_GET(world, tanks_gun, actor);
    gun->wait = rp_max(gun->wait - (gun->haste > 0 ? 2 : 1), 0);
    gun->haste = rp_max(gun->haste - 1, 0);
    gun->swing = 0;
}

const rp_component tanks_gun_component = {
    .name = "gun",
    RP_DESCRIBES(tanks_gun, TANKS_GUN),
    .start = mount,
    .update = reload,
};
