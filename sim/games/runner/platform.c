// Platforms, which may crumble, and the paths that they and some hazards move along.
#include "runner.h"

// Further than the picture shows, with the longest reach added.
#define PLATFORM_WAKE RP_FIXED(1100)

static bool is_whole(const runner_platform *platform) {
    return platform->trodden <= platform->holds_ticks;
}

runner_hit runner_cast_platforms(const rp_world *world, rp_mask_ray ray, rp_fixed from,
                                 runner_hit ground) {
    RP_EACH (actor, world, runner_platform) {
        const runner_platform *platform = RP_GET(world, runner_platform, actor);
        rp_vec2 way = rp_vec2_sub(rp_position(world, actor), ray.from);
        if (rp_abs(way.x) <= platform->width / 2 && rp_is_within(way.y, from, ray.reach.y) &&
            is_whole(platform) && (!ground.found || way.y < ground.distance)) {
            ground = (runner_hit){true, way.y, 0};
        }
    }
    return ground;
}

static bool bears(const runner_body *body, rp_actor actor, const runner_platform *platform) {
    rp_vec2 way = rp_vec2_sub(rp_position(body->world, actor), *body->at);
    rp_vec2 radii = runner_radii(body->tuning, body->hero);
    return rp_abs(way.x) <= platform->width / 2 + radii.x && way.y == radii.y &&
           body->hero->grounded && is_whole(platform);
}

static void wear(rp_world *world, rp_actor actor, runner_platform *platform) {
    rp_vec2 at = rp_position(world, actor);
    if (++platform->trodden == 1) {
        rp_show_sprite(world, actor, platform->cracked);
        rp_sound(world, "crack", at);
    } else if (platform->trodden == platform->holds_ticks + 1) {
        rp_effect(world, "crumbs", at, RP_QUARTER_TURN);
    } else if (platform->trodden > platform->holds_ticks + platform->gone_ticks) {
        platform->trodden = 0;
        rp_show_sprite(world, actor, platform->whole);
    }
    rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN, !is_whole(platform));
}

static void update_platforms(rp_world *world) {
    runner_body body = runner_body_of(world, RP_FIRST(world, runner_hero));
    RP_EACH_AWAKE (actor, world, runner_platform) {
        runner_platform *platform = RP_GET(world, runner_platform, actor);
        if (platform->holds_ticks > 0 && (platform->trodden > 0 || bears(&body, actor, platform))) {
            wear(world, actor, platform);
        }
    }
}

const rp_component runner_platform_component = {
    .name = "platform",
    RP_DESCRIBES(runner_platform, RUNNER_PLATFORM),
    .update_all = update_platforms,
};

static rp_vec2 place_on(const runner_path *path, int32_t tick) {
    rp_angle phase = (rp_angle)(tick % path->period) * (UINT32_MAX / (rp_angle)path->period);
    rp_unit down = path->circles ? rp_cos(phase) : rp_sin(phase);
    if (path->hops > 0) {
        down = -rp_abs(rp_sin(phase / 2 * (rp_angle)path->hops));
    }
    return rp_vec2_add(path->home, (rp_vec2){rp_mul_unit(path->reach.x, rp_sin(phase)),
                                             rp_mul_unit(path->reach.y, down)});
}

// Its feet follow a platform up and down by themselves. It is not carried into a wall.
static void carry(const runner_body *body, rp_fixed across) {
    rp_mask_ray way = {*body->at, {across + rp_sign(across) * (body->tuning->radii.x + RP_ONE), 0}};
    const runner_course *course = runner_course_of(body->world);
    if (across != 0 && rp_is_within(body->at->x + across, 0, course->size.x) &&
        !runner_cast(course, way, 1U << body->hero->plane, 0).found) {
        body->at->x += across;
    }
}

static void update_paths(rp_world *world) {
    runner_body body = runner_body_of(world, RP_FIRST(world, runner_hero));
    RP_EACH_AWAKE (actor, world, runner_path) {
        const runner_path *path = RP_GET(world, runner_path, actor);
        if (rp_abs(path->home.x - body.at->x) > PLATFORM_WAKE) {
            continue;
        }
        const runner_platform *platform = RP_FIND(world, runner_platform, actor);
        rp_vec2 *at = &RP_GET(world, rp_transform, actor)->position.xy;
        rp_vec2 next = place_on(path, rp_now(world));
        if (platform != NULL && bears(&body, actor, platform)) {
            carry(&body, next.x - at->x);
        }
        if (path->hops > 0) {
            rp_set_sprite_flag(world, actor, RP_SPRITE_MIRRORED, next.x < at->x);
        }
        *at = next;
    }
}

static void start_path(rp_world *world, rp_actor actor) {
    RP_GET(world, runner_path, actor)->home = rp_position(world, actor);
}

const rp_component runner_path_component = {
    .name = "path",
    RP_DESCRIBES(runner_path, RUNNER_PATH),
    .start = start_path,
    .update_all = update_paths,
};
