// One move of a boss, the markers that warn of it, and its wind.
#include "bossrush.h"

#define WIDTH RP_FIXED(BOSSRUSH_WIDTH)
#define STRONGEST_WIND RP_FIXED(4000)

bossrush_stage bossrush_stage_of(const rp_world *world, rp_actor step) {
    const bossrush_step *row = RP_FIND(world, bossrush_step, step);
    if (row == NULL || !rp_is_active(world, step)) {
        return BOSSRUSH_WAITING;
    }
    if (row->age < row->warn) {
        return BOSSRUSH_WARNING;
    }
    return row->age < row->warn + row->act ? BOSSRUSH_ACTING : BOSSRUSH_OPEN;
}

bool bossrush_is_at_work(const rp_world *world, rp_actor actor, bossrush_stage stage) {
    const rp_attach *attach = RP_FIND(world, rp_attach, actor);
    bossrush_stage now = bossrush_stage_of(world, attach != NULL ? attach->parent : RP_NO_ACTOR);
    return (now == stage || now == BOSSRUSH_WAITING) && rp_in_scene(world, "fight");
}

static int32_t lengthened(const rp_world *world, int32_t ticks) {
    int32_t extra = RP_TUNING(world, bossrush_tuning)->extra_ticks[bossrush_skill(world)];
    return ticks > 0 ? rp_min(ticks + extra, BOSSRUSH_MOST_TICKS) : 0;
}

static rp_vec2 goal_of(const rp_world *world, const bossrush_step *step, rp_vec2 from) {
    rp_fixed left = rp_min(step->to.x, WIDTH - step->to.x);
    switch (step->go) {
    case BOSSRUSH_GO_TO:
        return step->to;
    case BOSSRUSH_GO_ACROSS:
        return (rp_vec2){from.x < WIDTH / 2 ? WIDTH - left : left, step->to.y};
    case BOSSRUSH_GO_AWAY:
        return (rp_vec2){bossrush_target(world).x < WIDTH / 2 ? WIDTH - left : left, step->to.y};
    case BOSSRUSH_GO_TO_CAT:
        return (rp_vec2){rp_clamp(bossrush_target(world).x, left, WIDTH - left), step->to.y};
    default:
        return from;
    }
}

// The boss faces the way that it will go, or else the cat, and keeps to that for the whole step.
static void start_step(rp_world *world, rp_actor actor) {
    bossrush_step *step = RP_GET(world, bossrush_step, actor);
    bossrush_boss *boss = RP_GET(world, bossrush_boss, bossrush_find_boss(world));
    step->warn = lengthened(world, step->warn);
    step->open = lengthened(world, step->open);
    boss->quarry = (boss->quarry + (step->warn > 0)) % bossrush_cats(world);
    boss->from = rp_position(world, bossrush_find_boss(world));
    boss->goal = goal_of(world, step, boss->from);
    rp_fixed toward = boss->goal.x != boss->from.x ? boss->goal.x : bossrush_target(world).x;
    boss->faces_right = toward > boss->from.x;
    if (step->warn > 0) {
        rp_sound(world, "warn", boss->from);
    }
}

// It eases in and out, along an arch.
static void carry_boss(rp_world *world, const bossrush_step *step) {
    rp_actor actor = bossrush_find_boss(world);
    const bossrush_boss *boss = RP_GET(world, bossrush_boss, actor);
    int32_t ticks = step->travel > 0 ? rp_min(step->travel, step->act) : step->act;
    rp_fixed time = RP_RATIO(rp_clamp(step->age - step->warn, 0, ticks), ticks);
    rp_fixed eased = rp_mul(rp_mul(time, time), RP_FIXED(3) - 2 * time);
    rp_vec2 at = rp_vec2_add(boss->from, rp_vec2_scale(rp_vec2_sub(boss->goal, boss->from), eased));
    at.y -= rp_mul(step->hop, 4 * rp_mul(time, RP_ONE - time));
    RP_GET(world, rp_transform, actor)->position.xy = at;
}

static void update_step(rp_world *world, rp_actor actor) {
    bossrush_step *step = RP_GET(world, bossrush_step, actor);
    step->age++;
    carry_boss(world, step);
    if (step->clears && step->age == step->warn + step->act) {
        bossrush_clear_room(world, false);
    }
    if (step->age >= step->warn + step->act + step->open) {
        rp_destroy(world, actor);
    }
}

const rp_component bossrush_step_component = {
    .name = "step",
    RP_DESCRIBES(bossrush_step, BOSSRUSH_STEP),
    .start = start_step,
    .update = update_step,
};

static void update_marker(rp_world *world, rp_actor actor) {
    const bossrush_step *step =
        RP_FIND(world, bossrush_step, RP_GET(world, rp_attach, actor)->parent);
    if (step == NULL || step->age >= step->warn + RP_GET(world, bossrush_marker, actor)->linger) {
        rp_destroy(world, actor);
    }
}

const rp_component bossrush_marker_component = {
    .name = "marker",
    RP_DESCRIBES(bossrush_marker, BOSSRUSH_MARKER),
    .required = RP_LIST("sprite", "attach"),
    .update = update_marker,
};

rp_fixed bossrush_wind_at(const rp_world *world, rp_fixed x) {
    rp_fixed sum = 0;
    RP_EACH (wind, world, bossrush_wind) {
        rp_fixed pull = RP_GET(world, bossrush_wind, wind)->pull;
        if (bossrush_is_at_work(world, wind, BOSSRUSH_ACTING)) {
            sum = rp_clamp(sum + (rp_position(world, wind).x < x ? -pull : pull), -STRONGEST_WIND,
                           STRONGEST_WIND);
        }
    }
    return sum;
}

const rp_component bossrush_wind_component = {
    .name = "wind",
    RP_DESCRIBES(bossrush_wind, BOSSRUSH_WIND),
};
