// The course's rings, which are bits, and those that a hit scatters, which are actors.
#include "runner.h"

#define RING_RADIUS RP_FIXED(8)
#define RING_GRAVITY RP_RATIO(3, 32)
#define RING_TOP_FALL RP_FIXED(8)

enum { FAN = 10, UNTOUCHABLE_TICKS = 40, FADING_TICKS = 200, LAST_TICK = 256 };

void runner_gain_ring(rp_world *world, rp_vec2 at) {
    runner_state *state = RP_STATE(world, runner_state);
    rp_sound(world, "ring", at);
    rp_effect(world, "ring", at, 0);
    if (++state->rings >= RP_TUNING(world, runner_tuning)->life_rings && !state->rewarded) {
        state->rewarded = true;
        state->lives++;
        rp_sound(world, "life", at);
        rp_effect(world, "life", at, RUNNER_UPWARD);
    }
}

void runner_take_rings(const runner_body *body) {
    const runner_course *course = runner_course_of(body->world);
    runner_state *state = RP_STATE(body->world, runner_state);
    rp_box box = runner_hero_box(body->world, body->actor);
    rp_fixed pull = body->hero->shield == runner_shield_magnet ? body->tuning->magnet_reach : 0;
    rp_vec2 reach = {box.half.x + RING_RADIUS + pull, box.half.y + RING_RADIUS + pull};
    for (int ring = runner_strip_at(course, box.centre.x - pull)->first_ring;
         ring < course->ring_count && course->rings[ring].x < box.centre.x + reach.x; ring++) {
        rp_vec2 at = course->rings[ring];
        if (at.x > box.centre.x - reach.x && rp_abs(at.y - box.centre.y) < reach.y &&
            !runner_ring_is_taken(state, ring)) {
            state->taken[ring / 32] |= 1U << ring % 32;
            RP_CORE(body->world)->score += body->tuning->ring_points;
            runner_gain_ring(body->world, at);
        }
    }
}

// They fly up in fans, by turns to the left and the right; each fan is slower than the last.
void runner_scatter_rings(const runner_body *body) {
    runner_state *state = RP_STATE(body->world, runner_state);
    int32_t kept = runner_by_skill(body->world, state->rings / 2, 0, 0);
    for (int i = 0; i < rp_min(state->rings - kept, body->tuning->most_scattered); i++) {
        rp_actor ring = rp_spawn(body->world, "loose_ring", *body->at);
        runner_scattered *scattered = RP_FIND(body->world, runner_scattered, ring);
        int lean = (i % 2 == 0 ? 1 : -1) * (9 + i % FAN / 2 * 18);
        if (scattered != NULL) {
            scattered->velocity = rp_vec2_polar(RUNNER_UPWARD + rp_degrees(RP_FIXED(lean)),
                                                RP_FIXED(7) / (2 + i / FAN));
        }
    }
    state->rings = kept;
}

// Moves along one axis, and bounces back with three quarters of the speed.
static void bounce(const rp_world *world, rp_vec2 *at, rp_fixed *speed, bool upright) {
    rp_fixed length = *speed + rp_sign(*speed) * RING_RADIUS;
    rp_mask_ray ray = {{at->x, at->y - RING_RADIUS}, {upright ? 0 : length, upright ? length : 0}};
    uint32_t solid_to = RUNNER_IN_FRONT | (upright && *speed > 0 ? RUNNER_FROM_ABOVE : 0);
    runner_hit hit = runner_cast(runner_course_of(world), ray, solid_to, 1);
    if (hit.found && hit.distance > 0) {
        *speed = -*speed * 3 / 4;
    } else {
        *(upright ? &at->y : &at->x) += *speed;
    }
}

static void update_scattered(rp_world *world, rp_actor actor) {
    runner_scattered *ring = RP_GET(world, runner_scattered, actor);
    rp_vec2 *at = &RP_GET(world, rp_transform, actor)->position.xy;
    bounce(world, at, &ring->velocity.x, false);
    bounce(world, at, &ring->velocity.y, true);
    ring->velocity.y = rp_min(ring->velocity.y + RING_GRAVITY, RING_TOP_FALL);
    ring->age++;
    RP_GET(world, runner_zone, actor)->spent = ring->age < UNTOUCHABLE_TICKS;
    rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN,
                       ring->age > FADING_TICKS && ring->age / 4 % 2 == 0);
    if (ring->age >= LAST_TICK) {
        rp_destroy(world, actor);
    }
}

const rp_component runner_scattered_component = {
    .name = "scattered",
    RP_DESCRIBES(runner_scattered, RUNNER_SCATTERED),
    .required = RP_LIST("zone"),
    .update = update_scattered,
};
