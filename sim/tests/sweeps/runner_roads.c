// The high roads of Tumblescale's second edition can be reached by ordinary inputs.
#include "support/courses.h"

enum { MOST_PLACES = 4000, MOST_TRIES = 40000, MOVE_TICKS = 16 };

static rp_actor find_life_box(const rp_world *world) {
    RP_EACH (actor, world, runner_zone) {
        const runner_zone *zone = RP_GET(world, runner_zone, actor);
        if (zone->does == RUNNER_BOX && zone->gives == runner_gift_life) {
            return actor;
        }
    }
    return RP_NO_ACTOR;
}

// At the last checkpoint that is well before `x`.
static void start_before(rp_world *world, rp_fixed x) {
    runner_body body = hero_of(world);
    RP_EACH (actor, world, runner_zone) {
        rp_vec2 at = rp_position(world, actor);
        if (RP_GET(world, runner_zone, actor)->does == RUNNER_CHECKPOINT &&
            rp_is_within(at.x, body.hero->start.x, x - RP_FIXED(1500))) {
            body.hero->start = at;
        }
    }
    runner_start_run(&body);
}

static bool is_new(int32_t *places, int count, runner_body body) {
    int32_t cell = rp_floor(body.at->x) / 96 * 64 + rp_floor(body.at->y) / 48;
    places[count] = ((cell * 4 + body.hero->shield) * 2 + body.hero->grounded) * 2 +
                    (body.hero->velocity.x > RP_FIXED(4));
    for (int i = 0; i < count; i++) {
        if (places[i] == places[count]) {
            return false;
        }
    }
    return true;
}

// It keeps the first world to reach each place, and plays on at random from any of them.
TEST_ROWS(each_act_has_a_life_that_can_be_won, 6) {
    static const char *const acts[] = {"coast", "reef", "aqueduct", "foundry", "aurora", "summit"};
    static const uint32_t moves[] = {RIGHT, RIGHT, RIGHT | JUMP, RIGHT | JUMP,
                                     JUMP,  0,     LEFT,         DOWN | JUMP};
    static snapshot kept[MOST_PLACES];
    static int32_t places[MOST_PLACES];
    rp_world *world = play(&runner_game, acts[row]);
    rp_actor box = find_life_box(world);
    ck_assert(box != RP_NO_ACTOR);
    rp_fixed x = rp_position(world, box).x;
    masher hands = masher_of(1);
    start_before(world, x);
    kept[0] = save(world);
    for (int tries = 0, count = 1; find_life_box(world) == box; tries++) {
        ASSERT(tries < MOST_TRIES && count < MOST_PLACES, "not won from %d places", count);
        const snapshot *from =
            &kept[rp_random_range(hands.random, tries % 2 * count * 7 / 8, count - 1)];
        ASSERT(rp_snapshot_restore(world, from->bytes, from->size), "a snapshot is refused");
        for (int move = 0; move < 3; move++) {
            hold(world, moves[rp_random_range(hands.random, 0, COUNT(moves) - 1)], MOVE_TICKS);
        }
        runner_body body = hero_of(world);
        if (body.hero->fate == runner_fate_alive && body.at->x < x && is_new(places, count, body)) {
            kept[count++] = save(world);
        }
    }
}
