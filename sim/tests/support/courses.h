// Small courses for Tumblescale's tests.
#ifndef REPRISE_TESTS_COURSES_H
#define REPRISE_TESTS_COURSES_H

#include "runner/runner.h"
#include "support/worlds.h"

#define LEFT (1U << RUNNER_LEFT)
#define RIGHT (1U << RUNNER_RIGHT)
#define DOWN (1U << RUNNER_DOWN)
#define JUMP (1U << RUNNER_JUMP)

enum { FLOOR = 512 };

// The hero starts at 64, on the floor that `rows` lay.
static inline rp_setup course_of(const char *rows) {
    rp_buffer text = {0};
    rp_buffer_printf(&text, "what,x,y,scale,mirrored,solid,count,dx\nhero,64,%d\n%s", FLOOR, rows);
    put_file("stage/course.csv", text.data);
    put_json("stage/level.json", "{'course': 'course.csv', 'actors': []}");
    rp_buffer_free(&text);
    return setup_of(&runner_game, "stage/level.json", 0);
}

static inline rp_setup at_skill(rp_setup setup, int skill) {
    rp_error error;
    ASSERT(
        rp_setup_set_option(&setup, "skill", RP_WORDS(runner_skill)[skill], (rp_place){0}, &error),
        "%s", error.text);
    return setup;
}

static inline runner_body hero_of(rp_world *world) {
    return runner_body_of(world, rp_find(world, "player"));
}

#endif
