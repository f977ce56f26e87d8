#include <stdio.h>

#include "quest/quest.h"
#include "support/plays.h"

enum { LEVELS = 6, MASHED_TICKS = 2000 };

static rp_world *play_under(int rules, const char *level) {
    rp_setup setup = setup_of(&quest_game, level, 1);
    setup.rules = rules;
    return start(setup);
}

// Classic's levels, and then their maps under rules 2.
static rp_world *play_classic_map(int row) {
    static const char *const levels[LEVELS] = {"vale",
                                               "barrow",
                                               "keep",
                                               "quest/levels/vale.csv",
                                               "quest/levels/barrow.csv",
                                               "quest/levels/keep.csv"};
    char path[512];
    (void)snprintf(path, sizeof path, "%s/%s", test_library()->assets, levels[row]);
    return row < 3 ? play_under(1, levels[row]) : play_under(2, path);
}

static void assert_clear_of_walls(const rp_world *world, rp_actor actor) {
    rp_cell_range range = rp_cells_under(rp_world_map(world), rp_actor_box(world, actor));
    for (rp_cell cell = range.first; cell.y <= range.last.y; cell.y++) {
        for (cell.x = range.first.x; cell.x <= range.last.x; cell.x++) {
            ASSERT(!rp_tile_at(world, cell)->solid, "tick %d: #%u is in the wall at %d,%d",
                   rp_now(world), rp_actor_index(actor), cell.x, cell.y);
        }
    }
}

TEST_ROWS(nobody_is_pushed_into_a_wall, LEVELS) {
    rp_world *world = play_classic_map(row);
    masher hands = masher_of(1);
    hold(world, 1U << QUEST_UP, 100);
    for (int tick = 0; tick < MASHED_TICKS; tick++) {
        rp_step(world, mash(&hands));
        RP_EACH (actor, world, rp_body) {
            assert_clear_of_walls(world, actor);
        }
    }
    ASSERT_NO_FAULT(world);
}

// Left alone for a minute, every soldier of a level turns back and then sets out again.
TEST_ROWS(every_patrol_goes_there_and_back, LEVELS) {
    rp_world *world = play_classic_map(row);
    int turns[RP_MAX_ACTORS] = {0};
    rp_cell bound_for[RP_MAX_ACTORS] = {0};
    for (int tick = 0; tick < 60 * RP_TICKS_PER_SECOND; tick++) {
        RP_EACH (actor, world, quest_soldier) {
            const int32_t *to = RP_GET(world, quest_soldier, actor)->to;
            uint32_t index = rp_actor_index(actor);
            turns[index] += tick > 0 && !rp_same_cell(bound_for[index], (rp_cell){to[0], to[1]});
            bound_for[index] = (rp_cell){to[0], to[1]};
        }
        step(world, 1);
    }
    ck_assert_int_gt(RP_COUNT(world, quest_soldier), 0);
    RP_EACH (actor, world, quest_soldier) {
        ck_assert_int_ge(turns[rp_actor_index(actor)], 2);
    }
}

TEST_ROWS(a_written_world_goes_on_alike, LEVELS) {
    rp_world *world = play_classic_map(row);
    masher hands = masher_of(2);
    hold(world, 1U << QUEST_UP, 150);
    rp_world *copy = reread(world);
    for (int tick = 0; tick < 600; tick++) {
        const rp_frame *frame = mash(&hands);
        rp_step(world, frame);
        rp_step(copy, frame);
        ASSERT(are_alike(world, copy), "they differ at tick %d", rp_now(world));
    }
}

TEST_ROWS(a_spark_heals_the_guardian_and_puts_it_to_sleep, 2) {
    rp_world *world = play_classic_map(2 + 3 * row);
    rp_actor guardian = RP_FIRST(world, quest_guardian);
    RP_GET(world, quest_guardian, guardian)->phase = QUEST_DAZED;
    RP_GET(world, quest_guardian, guardian)->wait = 100;
    rp_set_health(world, guardian, 3);
    rp_set_health(world, quest_player(world), 0);
    step(world, 122);
    ck_assert(rp_in_scene(world, "explore"));
    ck_assert_int_eq(RP_GET(world, rp_health, guardian)->points, 14);
    ck_assert_int_eq(RP_GET(world, quest_guardian, guardian)->phase, QUEST_ASLEEP);
    ck_assert_int_eq(RP_COUNT(world, quest_guardian), 1);
}

TEST_ROWS(each_level_gives_back_the_sparks_and_has_its_own_refuge, 2) {
    rp_world *world = play_under(1 + row, "vale");
    RP_STATE(world, quest_state)->sparks = 0;
    rp_go_to_scene(world, "descent");
    step(world, 70);
    const quest_state *state = RP_STATE(world, quest_state);
    ck_assert_int_eq(RP_CORE(world)->cleared, 1);
    ck_assert_int_eq(state->sparks, 2);
    ck_assert_int_eq(state->refuge.x, rp_position(world, quest_player(world)).x);
    ck_assert_int_eq(state->refuge.y, rp_position(world, quest_player(world)).y);
}
