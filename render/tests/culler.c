// The choice of sprites, against the corners of every sprite worked out in doubles.
#include <math.h>
#include <stdlib.h>

#include "support/toy.h"
#include "view/culler.h"

enum { ACTORS = 300, WIDTH = 640, HEIGHT = 360 };

static const rp_rect screen = {0, 0, WIDTH, HEIGHT};
static rp_motion motions[ACTORS];
static rp_point sizes[2];

// "red" is 20 by 10 about its middle. "blue" is 8 by 30, with its origin outside it.
static rp_world *stage(void) {
    toy.max_actors = ACTORS;
    put_json("assets/toy/sprites.json", "{'red': {}, 'blue': {'origin': [-1, 0.75]}}");
    put_json("assets/toy/prefabs/dot.json",
             "{'components': {'sprite': {'image': 'red'}, 'move': {}}}");
    rp_world *world = play_actors("");
    const rp_content *content = rp_world_content(world);
    sizes[rp_content_find(content, RP_ASSET_SPRITE, rp_name_of("red"))] = (rp_point){20, 10};
    sizes[rp_content_find(content, RP_ASSET_SPRITE, rp_name_of("blue"))] = (rp_point){8, 30};
    RP_CORE(world)->arena = point(WIDTH, HEIGHT);
    return world;
}

static rp_actor put(rp_world *world, int x, int y) {
    rp_actor actor = rp_spawn(world, "dot", point(x, y));
    rp_pose pose = {{(float)x, (float)y}, 0};
    motions[rp_actor_index(actor)] = (rp_motion){actor, pose, pose};
    return actor;
}

static rp_culler culler_of(const rp_world *world) {
    rp_culler culler = rp_culler_create(rp_world_content(world), sizes, motions);
    rp_culler_observe(&culler, world);
    return culler;
}

static const char *chosen(rp_culler *culler, rp_rect visible, float blend) {
    int count = rp_culler_choose(culler, visible, blend);
    for (const rp_visible_sprite *seen = culler->chosen; seen < culler->chosen + count; seen++) {
        note("#%u@%g,%g", rp_actor_index(seen->actor), seen->at.x, seen->at.y);
    }
    note("%d/%d", culler->drawn, culler->present);
    return journal();
}

TEST(only_sprites_that_show_are_chosen) {
    rp_world *world = stage();
    put(world, -9, 50);
    put(world, -12, 50);
    put(world, 50, HEIGHT + 4);
    put(world, 50, HEIGHT + 7);
    rp_set_sprite_flag(world, put(world, 50, 50), RP_SPRITE_HIDDEN, true);
    rp_set_paused(world, put(world, 60, 60), true);
    put(world, 5000, 50);
    rp_culler culler = culler_of(world);
    ck_assert_str_eq(chosen(&culler, screen, 1), "#0@-9,50 #2@50,364 #5@60,60 3/7");
    ck_assert_str_eq(chosen(&culler, (rp_rect){-3, -3, WIDTH, HEIGHT}, 1),
                     "#0@-9,50 #1@-12,50 #5@60,60 3/7");
    ck_assert_str_eq(chosen(&culler, (rp_rect){4800, 0, WIDTH, HEIGHT}, 1), "#6@5000,50 1/7");
    rp_culler_free(&culler);
}

TEST(a_sprite_that_has_left_shows_until_its_slide_does) {
    rp_world *world = stage();
    motions[rp_actor_index(put(world, -80, 50))].before.at.x = 0;
    rp_culler culler = culler_of(world);
    ck_assert_str_eq(chosen(&culler, screen, 0.0625F), "#0@-5,50 1/1");
    ck_assert_str_eq(chosen(&culler, screen, 0.5F), "0/1");
    rp_culler_free(&culler);
}

TEST(a_wrapping_sprite_in_a_corner_shows_in_all_four) {
    rp_world *world = stage();
    RP_GET(world, rp_move, put(world, 2, HEIGHT - 1))->wrap = true;
    rp_culler culler = culler_of(world);
    ck_assert_str_eq(chosen(&culler, screen, 1), "#0@2,359 #0@642,359 #0@2,-1 #0@642,-1 1/1");
    ck_assert_str_eq(chosen(&culler, (rp_rect){600, 0, 40, 40}, 1), "#0@642,-1 1/1");
    rp_culler_free(&culler);
}

static void put_at_random(rp_world *world) {
    bool wraps = rp_roll(world, 0, 1);
    int beyond = wraps ? 0 : 400;
    int x = rp_roll(world, -beyond, WIDTH - 1 + beyond);
    rp_actor actor = put(world, x, rp_roll(world, -beyond, HEIGHT - 1 + beyond));
    rp_motion *motion = &motions[rp_actor_index(actor)];
    motion->before.at.x += (float)rp_roll(world, -60, 60);
    motion->before.at.y += (float)rp_roll(world, -60, 60);
    motion->before.rotation = rp_roll(world, 0, 1) ? rp_roll_angle(world) : 0;
    motion->now.rotation = rp_roll(world, 0, 1) ? rp_roll_angle(world) : 0;
    RP_GET(world, rp_move, actor)->wrap = wraps;
    RP_GET(world, rp_transform, actor)->scale = rp_roll(world, RP_FIXED(-3), RP_FIXED(3));
    RP_GET(world, rp_sprite, actor)->image = rp_name_of(rp_roll(world, 0, 1) ? "red" : "blue");
    RP_GET(world, rp_sprite, actor)->flags = (uint32_t)rp_roll(world, 0, 3) * RP_SPRITE_MIRRORED;
}

// How far the nearest corner of a sprite drawn at `at` is outside `visible`; negative inside.
static double nearest_corner(const rp_world *world, rp_actor actor, rp_point at, float blend,
                             rp_rect visible) {
    const rp_sprite *sprite = RP_GET(world, rp_sprite, actor);
    const rp_motion *motion = &motions[rp_actor_index(actor)];
    int picture = rp_content_find(rp_world_content(world), RP_ASSET_SPRITE, sprite->image);
    rp_vec2 origin = rp_content_sprite(rp_world_content(world), picture)->origin;
    double scale = real(RP_GET(world, rp_transform, actor)->scale);
    double turn = (int32_t)(motion->now.rotation - motion->before.rotation) * (double)blend;
    double angle = (motion->before.rotation + turn) * M_PI / RP_HALF_TURN;
    double width = sizes[picture].x * (sprite->flags & RP_SPRITE_MIRRORED ? -scale : scale);
    double height = sizes[picture].y * (sprite->flags & RP_SPRITE_FLIPPED ? -scale : scale);
    double nearest = INFINITY;
    for (int corner = 0; corner < 4; corner++) {
        double along = ((corner & 1) - real(origin.x)) * width;
        double down = ((corner >> 1) - real(origin.y)) * height;
        double x = at.x + along * cos(angle) - down * sin(angle) - visible.x;
        double y = at.y + along * sin(angle) + down * cos(angle) - visible.y;
        nearest = fmin(nearest, fmax(fmax(-x, x - visible.width), fmax(-y, y - visible.height)));
    }
    return nearest;
}

static bool is_chosen(const rp_culler *culler, int count, rp_actor actor, rp_point at) {
    for (const rp_visible_sprite *seen = culler->chosen; seen < culler->chosen + count; seen++) {
        if (seen->actor == actor && seen->at.x == at.x && seen->at.y == at.y) {
            return true;
        }
    }
    return false;
}

static void check_frame(const rp_world *world, rp_culler *culler, rp_rect visible, float blend) {
    // No corner is farther than this from its actor: 3 times the 16 by 22.5 of "blue", and slack.
    const double farthest = 85;
    int count = rp_culler_choose(culler, visible, blend);
    ASSERT(culler->drawn > 0 && culler->drawn < ACTORS, "%d are drawn", culler->drawn);
    for (int i = 1; i < count; i++) {
        ASSERT(rp_actor_index(culler->chosen[i - 1].actor) <=
                   rp_actor_index(culler->chosen[i].actor),
               "out of order");
    }
    RP_EACH (actor, world, rp_sprite) {
        const rp_motion *motion = &motions[rp_actor_index(actor)];
        rp_point at = rp_between(motion->before.at, motion->now.at, blend);
        for (int i = 0; i < 9; i++) {
            int column = i % 3 - 1;
            int row = i / 3 - 1;
            bool exists = (column == 0 && row == 0) || RP_GET(world, rp_move, actor)->wrap;
            rp_point copy = {at.x + (float)(column * WIDTH), at.y + (float)(row * HEIGHT)};
            double outside = nearest_corner(world, actor, copy, blend, visible);
            ASSERT(is_chosen(culler, count, actor, copy) ? exists && outside < 2 * farthest
                                                         : !exists || outside >= 0,
                   "copy %d of actor %u is %g outside", i, rp_actor_index(actor), outside);
        }
    }
}

TEST_ROWS(a_sprite_in_sight_is_never_culled_and_a_far_one_always_is, 20) {
    rp_world *world = stage();
    rp_random_seed(RP_CORE(world)->random, (uint64_t)row);
    for (int i = 0; i < ACTORS; i++) {
        put_at_random(world);
    }
    rp_culler culler = culler_of(world);
    for (int frame = 0; frame <= 8; frame++) {
        float x = (float)rp_roll(world, 0, WIDTH / 2);
        float y = (float)rp_roll(world, 0, HEIGHT / 2);
        check_frame(world, &culler, screen, (float)frame / 8);
        check_frame(world, &culler, (rp_rect){x, y, WIDTH / 2.0F, HEIGHT / 2.0F}, (float)frame / 8);
    }
    rp_culler_free(&culler);
}
