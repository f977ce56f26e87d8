// What must always hold, and how near the end of a level is.
#include "runner.h"

// The sensors leave its corners free to cut into the ground, but not a cross through its middle.
static bool is_solid_at(const rp_world *world, const runner_hero *hero, rp_vec2 at) {
    const runner_course *course = runner_course_of(world);
    rp_fixed arm = RP_TUNING(world, runner_tuning)->rolled_radii.x / 2;
    return runner_cast(course, (rp_mask_ray){{at.x, at.y - arm}, {0, 2 * arm}}, 1U << hero->plane,
                       0)
               .found ||
           runner_cast(course, (rp_mask_ray){{at.x - arm, at.y}, {2 * arm, 0}}, 1U << hero->plane,
                       0)
               .found;
}

void runner_audit(const rp_world *world, rp_audit *audit) {
    rp_fixed cap = RP_TUNING(world, runner_tuning)->speed_cap;
    rp_actor player = rp_find(world, "player");
    const runner_hero *hero = RP_GET(world, runner_hero, player);
    rp_vec2 at = rp_position(world, player);
    rp_audit_lives(world, audit, RP_STATE(world, runner_state)->lives);
    rp_require(audit, rp_is_within(at.x, 0, runner_course_of(world)->size.x), player,
               "is outside the level");
    rp_require(audit, !is_solid_at(world, hero, at), player, "is inside a wall");
    rp_require(audit, hero->grounded || (hero->mode == runner_mode_floor && hero->angle == 0),
               player, "is tilted in the air");
    rp_require(audit,
               hero->grounded || rp_max(rp_abs(hero->velocity.x), rp_abs(hero->velocity.y)) <= cap,
               player, "is over the speed cap");
    rp_require(audit, (hero->fate == runner_fate_alive) == rp_in_scene(world, "run"), player,
               "plays on after its run has ended, or is stopped before");
}

// How far its speed would take it in half a second, whichever way the ground leads.
static int32_t outlook(const rp_world *world) {
    const runner_hero *hero = RP_GET(world, runner_hero, rp_find(world, "player"));
    rp_fixed speed = hero->grounded ? hero->speed : hero->velocity.x;
    return rp_mul_div(speed, RP_TICKS_PER_SECOND / 2 * 1000, RP_FIXED(16));
}

// In an arena only hits are progress, and each place and each step of the boss's is a situation.
static rp_progress with_bosses(const rp_world *world, rp_progress progress) {
    enum { HIT_WORTH = 50, CELL = 48, CLOCK_STEP = 30 };
    rp_fixed arena = RP_STATE(world, runner_state)->fight_at.x;
    if (arena != 0) {
        rp_fixed x = rp_position(world, rp_find(world, "player")).x;
        progress = (rp_progress){arena / RP_FIXED(16),
                                 progress.situation * 16 + (uint32_t)(x / RP_FIXED(CELL) % 16),
                                 progress.failed};
    }
    RP_EACH (actor, world, runner_boss) {
        const runner_boss *boss = RP_GET(world, runner_boss, actor);
        progress.measure += HIT_WORTH * boss->hits;
        if (arena != 0) {
            progress.measure +=
                6 * boss->turn + (boss->phase == runner_phase_reeling ? 0 : boss->phase);
            progress.situation = progress.situation * 16 + (uint32_t)(boss->clock / CLOCK_STEP);
        }
    }
    return progress;
}

// A loop goes back to the left, and needs speed, so both count as a situation of their own.
rp_progress runner_progress(const rp_world *world) {
    rp_actor player = rp_find(world, "player");
    const runner_hero *hero = RP_GET(world, runner_hero, player);
    int32_t speed = (hero->grounded ? hero->speed : hero->velocity.x) / RP_FIXED(2);
    rp_fixed x = hero->fate == runner_fate_safe ? runner_course_of(world)->size.x
                                                : rp_position(world, player).x;
    return with_bosses(
        world,
        (rp_progress){x / RP_FIXED(16),
                      (uint32_t)(8 * speed + 4 * hero->grounded + 2 * hero->plane +
                                 (hero->stance == runner_stance_revving)),
                      hero->fate != runner_fate_alive && hero->fate != runner_fate_safe, outlook});
}
