// Foes that hunt the nearest ship: by chasing it, by ramming it, or by launching things at it.
#include "asteroids.h"

static void chase(rp_world *world, rp_actor actor) {
    const asteroids_chaser *chaser = RP_GET(world, asteroids_chaser, actor);
    rp_move *move = RP_GET(world, rp_move, actor);
    rp_actor ship = asteroids_nearest_ship(world, actor);
    // With no ship to chase it leaves the centre, where the next one comes.
    rp_vec2 way = ship != RP_NO_ACTOR
                      ? rp_offset_between(world, actor, ship)
                      : rp_vec2_sub(rp_position(world, actor), asteroids_centre(world));
    if (ship == RP_NO_ACTOR &&
        !rp_vec2_shorter_than(way, 2 * RP_TUNING(world, asteroids_tuning)->safe_radius)) {
        way = rp_vec2_scale(move->velocity, -RP_ONE);
    }
    move->acceleration = rp_vec2_polar(rp_vec2_angle(way), chaser->thrust);
    move->velocity = rp_vec2_limit(move->velocity, asteroids_hasten(world, chaser->speed));
    if (move->spin == 0) {
        RP_GET(world, rp_transform, actor)->rotation = rp_vec2_angle(way);
    }
}

const rp_component asteroids_chaser_component = {
    .name = "chaser",
    RP_DESCRIBES(asteroids_chaser, ASTEROIDS_CHASER),
    .required = RP_LIST("move"),
    .update = chase,
};

rp_fixed asteroids_dash_length(const rp_world *world, rp_actor actor) {
    enum { SLIDE_TICKS = 18, LONGEST_TICKS = 200 };
    const asteroids_ram *ram = RP_GET(world, asteroids_ram, actor);
    return rp_per_tick(asteroids_hasten(world, ram->speed)) *
           rp_min(ram->ticks[asteroids_step_dash] + SLIDE_TICKS, LONGEST_TICKS);
}

static void update_ram(rp_world *world, rp_actor actor) {
    asteroids_ram *ram = RP_GET(world, asteroids_ram, actor);
    rp_transform *transform = RP_GET(world, rp_transform, actor);
    rp_actor ship = asteroids_nearest_ship(world, actor);
    if (ram->step == asteroids_step_aim && ship != RP_NO_ACTOR) {
        int32_t most = (int32_t)rp_degrees(rp_per_tick(ram->turn_rate));
        rp_angle off = rp_vec2_angle(rp_offset_between(world, actor, ship)) - transform->rotation;
        transform->rotation += (rp_angle)rp_clamp((int32_t)off, -most, most);
    } else if (ram->step == asteroids_step_dash) {
        RP_GET(world, rp_move, actor)->velocity =
            rp_vec2_polar(transform->rotation, asteroids_hasten(world, ram->speed));
    }
    if (++ram->age >= ram->ticks[ram->step]) {
        ram->age = 0;
        ram->step = (ram->step + 1) % ASTEROIDS_STEPS;
        rp_sound(world, ram->step == asteroids_step_warn ? "ram" : "", transform->position.xy);
    }
}

const rp_component asteroids_ram_component = {
    .name = "ram",
    RP_DESCRIBES(asteroids_ram, ASTEROIDS_RAM),
    .required = RP_LIST("move", "collider"),
    .update = update_ram,
};

bool asteroids_launcher_is_live(const rp_world *world, rp_actor actor) {
    const asteroids_launcher *launcher = RP_GET(world, asteroids_launcher, actor);
    const rp_attach *attach = RP_FIND(world, rp_attach, actor);
    const asteroids_target *body =
        RP_FIND(world, asteroids_target, attach != NULL ? attach->parent : actor);
    return (body == NULL || rp_is_within(body->damage, launcher->damage[0], launcher->damage[1])) &&
           RP_COUNT(world, asteroids_target) < launcher->crowd;
}

static void launch(rp_world *world, rp_actor actor, rp_angle direction) {
    const asteroids_launcher *launcher = RP_GET(world, asteroids_launcher, actor);
    rp_vec2 at = rp_vec2_add(rp_position(world, actor), rp_vec2_polar(direction, launcher->muzzle));
    rp_actor sent = rp_spawn(world, rp_text(world, launcher->prefab), asteroids_wrapped(world, at));
    if (sent == RP_NO_ACTOR) {
        return;
    }
    RP_GET(world, rp_move, sent)->velocity =
        rp_vec2_polar(direction, asteroids_hasten(world, launcher->speed));
    // What never runs out is worth nothing, or sparing a launcher would pay.
    if (RP_HAS(world, asteroids_target, sent)) {
        RP_GET(world, asteroids_target, sent)->points = 0;
    }
}

static void update_launcher(rp_world *world, rp_actor actor) {
    asteroids_launcher *launcher = RP_GET(world, asteroids_launcher, actor);
    rp_actor ship = asteroids_nearest_ship(world, actor);
    if (ship == RP_NO_ACTOR || !rp_in_scene(world, "wave") ||
        !asteroids_launcher_is_live(world, actor) || ++launcher->wait < launcher->ticks) {
        return;
    }
    launcher->wait = 0;
    rp_angle aim = rp_vec2_angle(rp_offset_between(world, actor, ship));
    for (int i = 0; i < launcher->count; i++) {
        launch(world, actor, aim + rp_degrees(RP_FIXED(360) / launcher->count * i));
    }
    rp_sound(world, rp_text(world, launcher->sound), rp_position(world, actor));
}

const rp_component asteroids_launcher_component = {
    .name = "launcher",
    RP_DESCRIBES(asteroids_launcher, ASTEROIDS_LAUNCHER),
    .update = update_launcher,
};
