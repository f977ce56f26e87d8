// The physics of runner, over more speeds and starts than replays could hold.
#include <math.h>

#include "support/courses.h"

enum { PHASES = 16 };

static int rules;

// Each row is run under both editions.
#define BOTH_ROWS(name, rows)         \
    static void name##_body(int row); \
    TEST_ROWS(name, 2 * (rows)) {     \
        rules = 1 + row % 2;          \
        name##_body(row / 2);         \
    }                                 \
    static void name##_body(int row __attribute__((unused)))

static const rp_content *stage(const char *rows, rp_setup *setup) {
    *setup = course_of(rows);
    setup->rules = rules;
    return load(setup);
}

static runner_body launch(const rp_content *content, const rp_setup *setup, double x, int speed) {
    rp_world *world = create(content, setup);
    runner_body body = runner_body_of(world, rp_find(world, "player"));
    body.at->x = (rp_fixed)(x * RP_ONE);
    body.hero->speed = RP_FIXED(speed);
    return body;
}

// The wall is 16 thick and runs from x = 1,000.
BOTH_ROWS(nothing_passes_a_thin_wall_at_full_speed, 6) {
    rp_setup setup;
    const rp_content *content = stage("flat,0,512,,,,8,256\npillar,1000,448,25\n", &setup);
    int heading = row % 2 == 0 ? 1 : -1;
    for (int phase = 0; phase < 4 * PHASES; phase++) {
        runner_body body =
            launch(content, &setup, 1008 - heading * (40 + phase / 4.0), 16 * heading);
        runner_set_stance(&body, row / 2 == 1 ? runner_stance_rolled : runner_stance_upright);
        if (row / 2 == 2) {
            runner_take_off(&body);
            body.at->y -= RP_FIXED(10);
            body.hero->velocity.x = RP_FIXED(16) * heading;
        }
        hold(body.world, heading > 0 ? RIGHT : LEFT, 6);
        ck_assert_double_eq(real(body.at->x), heading > 0 ? 990 : 1026);
        ck_assert_int_eq(body.hero->velocity.x, 0);
    }
}

// A floor and a ceiling 16 thick, and a ledge 8 thick.
BOTH_ROWS(nothing_passes_a_thin_floor_or_ceiling_at_full_speed, 3) {
    static const char *const pieces[] = {"flat,0,512,25,,,8,64\n", "ledge,48,512,25,,top\n",
                                         "flat,0,256,25,,,8,64\nflat,0,512\n"};
    rp_setup setup;
    const rp_content *content = stage(pieces[row], &setup);
    for (int phase = 0; phase < PHASES; phase++) {
        runner_body body = launch(content, &setup, 64, 0);
        runner_take_off(&body);
        body.at->y = RP_FIXED(400 + phase);
        body.hero->velocity.y = RP_FIXED(row == 2 ? -16 : 16);
        rp_fixed highest = body.at->y;
        for (int tick = 0; tick < 90; tick++) {
            step(body.world, 1);
            highest = rp_min(highest, body.at->y);
        }
        ck_assert_double_eq(real(body.at->y), FLOOR - 19);
        ck_assert(row != 2 || highest == RP_FIXED(256 + 16 + 19));
    }
}

static const char level_seams[] = "flat,0,512\nstep,256,512\nflat,320,512,,true\nflat,576,512,150\n"
                                  "step,960,512,25,,,8,16\nisland,1088,512,,,top\n"
                                  "flat,1472,512,137,true\nflat,1822,512,,,,4,256\n";

BOTH_ROWS(level_seams_change_neither_speed_nor_height, 2) {
    rp_setup setup;
    const rp_content *content = stage(level_seams, &setup);
    int heading = row == 0 ? 1 : -1;
    for (int phase = 0; phase < PHASES; phase++) {
        runner_body body = launch(content, &setup, (row == 0 ? 64 : 2400) + phase, 16 * heading);
        for (int tick = 0; tick < 140; tick++) {
            rp_fixed before = body.at->x;
            hold(body.world, row == 0 ? RIGHT : LEFT, 1);
            ASSERT(body.hero->grounded && body.at->y == RP_FIXED(FLOOR - 19) &&
                       body.at->x - before == RP_FIXED(16) * heading,
                   "phase %d: disturbed at %f", phase, real(body.at->x));
        }
    }
}

static const char hills[] = "flat,0,512\nslope,256,512\nsteep,512,576\nhump,768,672\n"
                            "bowl,1024,704\nplunge,1536,704\nplunge,2048,704,,true\n"
                            "steep,2560,576,,true\nslope,2816,512,,true\nflat,3072,512\n";

// Speed changes by the slope alone, and the body moves by its speed, give or take a pixel's step.
BOTH_ROWS(hills_join_with_no_catch_or_hop, 4) {
    rp_setup setup;
    const rp_content *content = stage(hills, &setup);
    int heading = row % 2 == 0 ? 1 : -1;
    for (int phase = 0; phase < PHASES; phase++) {
        int speed = (row < 2 ? 16 : 6) * heading;
        runner_body body = launch(content, &setup, (heading > 0 ? 64 : 3200) + phase, speed);
        while (heading > 0 ? body.at->x < RP_FIXED(3200) : body.at->x > RP_FIXED(100)) {
            rp_vec2 before = *body.at;
            body.hero->speed = RP_FIXED(speed);
            hold(body.world, heading > 0 ? RIGHT : LEFT, 1);
            double moved = real(rp_vec2_length(rp_vec2_sub(*body.at, before)));
            ASSERT(body.hero->grounded && fabs(real(body.hero->speed) - speed) < 0.125 &&
                       fabs(moved - fabs((double)speed)) < 1.5,
                   "phase %d: moved %f at %f", phase, moved, real(body.at->x));
        }
    }
}

static const char loop[] = "flat,0,512,,,,8,256\nloop,880,304,,true,back\nloop,968,304,,,front\n"
                           "to_front,858,512\nto_back,1142,512\ncrown,1000,396\n";

BOTH_ROWS(a_loop_is_run_once_round_at_any_speed, 2 * 11) {
    rp_setup setup;
    const rp_content *content = stage(loop, &setup);
    int heading = row % 2 == 0 ? 1 : -1;
    for (int phase = 0; phase < PHASES; phase++) {
        runner_body body =
            launch(content, &setup, 1000 - heading * (200 + phase), (6 + row / 2) * heading);
        char modes[16] = "0";
        for (size_t count = 1; (body.at->x - RP_FIXED(1000)) * heading < RP_FIXED(200);) {
            hold(body.world, heading > 0 ? RIGHT : LEFT, 1);
            ASSERT(body.hero->grounded && count < 8 && rp_now(body.world) < 300,
                   "phase %d: off the track after %s", phase, modes);
            if (modes[count - 1] != '0' + body.hero->mode) {
                modes[count++] = (char)('0' + body.hero->mode);
            }
        }
        ck_assert_str_eq(modes, heading > 0 ? "01230" : "03210");
    }
}

static const char *const acts[] = {"coast",    "aqueduct", "aurora", "coast", "reef",
                                   "aqueduct", "foundry",  "aurora", "summit"};

// The first three are Classic's.
static rp_world *play_act(int row) {
    rp_setup setup = setup_of(&runner_game, acts[row], 0);
    setup.rules = row < 3 ? 1 : 2;
    return start(setup);
}

static bool is_in_solid(const runner_body *body) {
    return runner_cast(runner_course_of(body->world), (rp_mask_ray){*body->at},
                       1U << body->hero->plane, 0)
        .found;
}

// Dropped at the rings of an act, with random buttons and speeds.
TEST_ROWS(no_play_ends_up_inside_the_ground, COUNT(acts)) {
    rp_world *world = play_act(row);
    const runner_course *course = runner_course_of(world);
    snapshot fresh = save(world);
    masher hands = masher_of((uint64_t)row);
    for (int i = 0; i < 4 * course->ring_count; i += row < 3 ? 1 : 7) {
        ck_assert(rp_snapshot_restore(world, fresh.bytes, fresh.size));
        runner_body body = runner_body_of(world, rp_find(world, "player"));
        runner_take_off(&body);
        *body.at = course->rings[i / 4];
        body.hero->velocity.x = rp_random_range(hands.random, RP_FIXED(-16), RP_FIXED(16));
        body.hero->plane = i % 2;
        for (int tick = 0; tick < 300 && rp_in_scene(world, "run"); tick++) {
            rp_step(world, mash(&hands));
            ASSERT(!is_in_solid(&body), "drop %d, tick %d: inside at %f,%f", i, tick,
                   real(body.at->x), real(body.at->y));
        }
        ASSERT_NO_FAULT(world);
    }
}

// A life begins with no rings, so any hit there would take the next life, and the next.
TEST_ROWS(no_foe_reaches_a_checkpoint, COUNT(acts)) {
    rp_world *world = play_act(row);
    runner_body body = runner_body_of(world, rp_find(world, "player"));
    int checkpoints = 0;
    RP_EACH (actor, world, runner_zone) {
        if (RP_GET(world, runner_zone, actor)->does == RUNNER_CHECKPOINT) {
            checkpoints++;
            body.hero->start = rp_position(world, actor);
            runner_start_run(&body);
            step(world, 900);
            ASSERT(RP_STATE(world, runner_state)->lives == 4 && body.hero->grounded &&
                       body.at->x == body.hero->start.x,
                   "the one at %f is not safe", real(body.hero->start.x));
        }
    }
    ck_assert_int_ge(checkpoints, 4);
}

BOTH_ROWS(a_backdrop_stops_nothing, 1) {
    rp_setup setup;
    const rp_content *content = stage("flat,0,512,,,,4,256\nrock,200,256,,,none\n", &setup);
    runner_body body = launch(content, &setup, 100, 6);
    hold(body.world, RIGHT, 100);
    ck_assert_double_eq(real(body.at->x), 700);
}

// A picture for the scale is drawn as it is; any other is stretched.
BOTH_ROWS(a_scaled_piece_takes_the_picture_drawn_for_its_scale, 1) {
    rp_setup setup;
    const rp_content *content = stage("hump,0,512,200\nhump,512,512,300\n", &setup);
    const runner_piece *pieces = runner_course_of(create(content, &setup))->pieces;
    ck_assert_str_eq(pieces[0].sprite, "coast_hump_200");
    ck_assert_int_eq(pieces[0].sprite_scale, RP_ONE);
    ck_assert_str_eq(pieces[1].sprite, "coast_hump");
    ck_assert_int_eq(pieces[1].sprite_scale, RP_FIXED(3));
}

BOTH_ROWS(a_ray_finds_the_nearest_piece_in_any_order, 1) {
    rp_setup setup;
    const rp_content *content =
        stage("flat,0,540\nflat,0,512\nflat,0,526\nflat,0,300\nflat,0,900\n", &setup);
    rp_mask_ray ray = {{RP_FIXED(100), RP_FIXED(500)}, {0, RP_FIXED(50)}};
    runner_hit hit =
        runner_cast(runner_course_of(create(content, &setup)), ray, RUNNER_IN_FRONT, 0);
    ck_assert(hit.found);
    ck_assert_int_eq(hit.distance, RP_FIXED(12));
}

// It only holds right, and makes a full jump when it has gained no ground for a second.
TEST_ROWS(classics_first_act_forgives_a_plain_player, 4) {
    rp_world *world = play_act(0);
    rp_fixed furthest = 0;
    step(world, 37 * row);
    for (int waited = 0; RP_CORE(world)->cleared == 0; waited++) {
        rp_fixed x = rp_position(world, rp_find(world, "player")).x;
        ASSERT(RP_CORE(world)->status == RP_PLAYING && rp_now(world) < 60 * 180,
               "tick %d: it got no further than %f", rp_now(world), real(furthest));
        waited = x > furthest ? 0 : waited;
        furthest = rp_in_scene(world, "run") ? rp_max(furthest, x) : 0;
        hold(world, RIGHT | (waited % 100 >= 60 ? 1U << RUNNER_JUMP : 0), 1);
    }
}
