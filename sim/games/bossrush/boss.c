// A boss's script of phases and steps, and how it looks and takes a blow.
#include "bossrush.h"

enum { FLINCH_TICKS = 12 };
#define FALL_A_TICK RP_FIXED(6)

static bool next_phase_is_due(const rp_world *world, rp_actor actor) {
    const bossrush_boss *boss = RP_GET(world, bossrush_boss, actor);
    const bossrush_phase *phase = RP_FIND(world, bossrush_phase, boss->script);
    const rp_health *health = RP_GET(world, rp_health, actor);
    return boss->phase < BOSSRUSH_PHASES && boss->phases[boss->phase] != 0 &&
           (phase == NULL || health->points * 100 <= health->most * phase->until);
}

static void begin_phase(rp_world *world, rp_actor actor, bossrush_boss *boss) {
    rp_vec2 at = rp_position(world, actor);
    rp_actor script = rp_spawn(world, rp_text(world, boss->phases[boss->phase]), at);
    if (script == RP_NO_ACTOR) {
        return;
    }
    const bossrush_phase *phase = RP_GET(world, bossrush_phase, script);
    rp_sound(world, "roar", at);
    rp_effect(world, "roar", at, 0);
    if (boss->phase++ > 0) {
        bossrush_clear_room(world, false);
    }
    rp_destroy(world, boss->script);
    boss->script = script;
    boss->idle = phase->idle != 0 ? phase->idle : boss->idle;
    if (phase->gift != 0) {
        rp_spawn(world, rp_text(world, phase->gift), (rp_vec2){0, 0});
    }
}

// Every run is played once in a round, and none twice in a row.
static int32_t draw_run(rp_world *world, bossrush_phase *phase, int32_t steps) {
    int32_t runs = (steps + phase->run - 1) / phase->run;
    int32_t last = phase->next / phase->run;
    int32_t all = (1 << runs) - 1;
    phase->played = (phase->played | 1 << last) & all;
    phase->played = phase->played == all ? 0 : phase->played;
    int32_t choices[BOSSRUSH_STEPS];
    int32_t count = 0;
    for (int32_t run = 0; run < runs; run++) {
        if (run != last && (phase->played >> run & 1) == 0) {
            choices[count++] = run;
        }
    }
    return count > 0 ? choices[rp_random_range(RP_CORE(world)->random, 0, count - 1)] : last;
}

static void choose_next_step(rp_world *world, bossrush_phase *phase) {
    int32_t steps = 0;
    while (steps < BOSSRUSH_STEPS && phase->steps[steps] != 0) {
        steps++;
    }
    int32_t following = phase->next + 1 < steps ? phase->next + 1 : 0;
    bool draws = phase->shuffled && following % phase->run == 0;
    phase->next = draws ? draw_run(world, phase, steps) * phase->run : following;
}

// Phases change only between steps, so that a move is never cut off in the air.
static void follow_script(rp_world *world, rp_actor actor, bossrush_boss *boss) {
    if (rp_is_active(world, boss->step)) {
        return;
    }
    if (next_phase_is_due(world, actor)) {
        begin_phase(world, actor, boss);
    }
    bossrush_phase *phase = RP_FIND(world, bossrush_phase, boss->script);
    if (phase == NULL || phase->pause > 0 || phase->steps[phase->next] == 0) {
        return;
    }
    boss->step =
        rp_spawn(world, rp_text(world, phase->steps[phase->next]), rp_position(world, actor));
    choose_next_step(world, phase);
}

// A blow never hides a warning or an attack.
static rp_name pose(const rp_world *world, const bossrush_boss *boss) {
    bossrush_stage stage = bossrush_stage_of(world, boss->step);
    if (stage == BOSSRUSH_WARNING) {
        return boss->windup;
    }
    if (stage == BOSSRUSH_ACTING && RP_GET(world, bossrush_step, boss->step)->warn > 0) {
        return boss->attack;
    }
    return boss->flinch > 0 ? boss->hurt : boss->idle;
}

static void update_boss(rp_world *world, rp_actor actor) {
    bossrush_boss *boss = RP_GET(world, bossrush_boss, actor);
    rp_health *health = RP_GET(world, rp_health, actor);
    if (health->points == 0) {
        rp_fixed *y = &RP_GET(world, rp_transform, actor)->position.y;
        *y = rp_min(*y + FALL_A_TICK, boss->ground);
        rp_show_sprite(world, actor, boss->down);
        return;
    }
    health->exposure = 0;
    if (rp_in_scene(world, "fight")) {
        follow_script(world, actor, boss);
        bool open = bossrush_stage_of(world, boss->step) == BOSSRUSH_OPEN;
        health->exposure = open ? RP_TUNING(world, bossrush_tuning)->open_exposure : 1;
    }
    rp_show_sprite(world, actor, pose(world, boss));
    rp_set_sprite_flag(world, actor, RP_SPRITE_MIRRORED, boss->faces_right);
    boss->flinch = rp_max(boss->flinch - 1, 0);
}

static void take_blow(rp_world *world, rp_actor actor, const rp_message *message) {
    if (message->type != RP_MESSAGE_HURT) {
        return;
    }
    bossrush_boss *boss = RP_GET(world, bossrush_boss, actor);
    bool open = bossrush_stage_of(world, boss->step) == BOSSRUSH_OPEN;
    rp_vec2 at = rp_position(world, message->from);
    if (boss->once && RP_HAS(world, rp_collider, message->from)) {
        RP_GET(world, rp_collider, message->from)->hits &=
            ~RP_GET(world, rp_collider, actor)->layers;
    }
    boss->flinch = open ? FLINCH_TICKS : 0;
    bossrush_add_score(world,
                       message->damage.amount * RP_TUNING(world, bossrush_tuning)->damage_points);
    rp_sound(world, "hit", at);
    rp_effect(world, open ? "heavy_blow" : "blow", at, 0);
}

const rp_component bossrush_boss_component = {
    .name = "boss",
    RP_DESCRIBES(bossrush_boss, BOSSRUSH_BOSS),
    .required = RP_LIST("sprite", "health", "collider"),
    .update = update_boss,
    .receive = take_blow,
};

static void use_up_pause(rp_world *world, rp_actor actor) {
    bossrush_phase *phase = RP_GET(world, bossrush_phase, actor);
    phase->pause = rp_max(phase->pause - 1, 0);
}

const rp_component bossrush_phase_component = {
    .name = "phase",
    RP_DESCRIBES(bossrush_phase, BOSSRUSH_PHASE),
    .update = use_up_pause,
};
