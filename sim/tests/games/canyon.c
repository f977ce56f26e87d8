#include "canyon/canyon.h"

#include "support/worlds.h"

#define RULES "replays/canyon/rules/"

static const canyon_state *state_of(const rp_world *world) {
    return RP_STATE(world, canyon_state);
}

// The pace takes 34 rises of 10 s to reach 600%, and the sum of those paces is 34 * (100 + 595)
// / 2.
TEST(ten_hours_neither_overflow_nor_grow) {
    enum { HOURS = 10, SECONDS = HOURS * 3600 };
    patch_number("assets/canyon/game.json", "shields", 1000000);
    rp_world *world = play(&canyon_game, "endless");
    masher hands = masher_of(1);
    int most[HOURS] = {0};
    for (int tick = 0; tick < SECONDS * RP_TICKS_PER_SECOND; tick++) {
        int32_t score = RP_CORE(world)->score;
        rp_step(world, mash(&hands));
        int *hour = &most[tick / RP_TICKS_PER_SECOND / 3600];
        *hour = rp_max(*hour, RP_COUNT(world, rp_identity));
        ASSERT(RP_CORE(world)->score >= score, "tick %d", tick);
        RP_EACH (actor, world, rp_transform) {
            ASSERT(rp_abs(rp_position(world, actor).x) < RP_SPACE_LIMIT, "tick %d", tick);
        }
    }
    ASSERT_NO_FAULT(world);
    ASSERT_FIELD(world, "game.status", "playing");
    ck_assert_double_eq_tol(state_of(world)->distance,
                            40 * 34 * 695 / 2.0 + 2400.0 * (SECONDS - 340), 2);
    ck_assert_int_le(most[HOURS - 1], most[0]);
    ck_assert_int_lt(most[0], canyon_game.max_actors / 2);
}

static rp_world *at_top_speed(int first, int y) {
    put_json("replays/level.json",
             "{'course': {'sheets': '../" RULES
             "bomb.txt', 'wall': 'ice', 'rises': 100, 'first': %d},"
             " 'actors': [{'prefab': 'camera'},"
             " {'prefab': 'plane', 'components': {'transform': {'y': %d}}}]}",
             first, y);
    rp_world *world = play(&canyon_game, "replays/level.json");
    ck_assert_int_eq(state_of(world)->pace, 600);
    return world;
}

// A shot's stride is 90 and the plane's 40, against a block of 25: every phase of both is tried.
TEST(nothing_passes_through_a_block_at_top_speed) {
    for (int first = 900; first < 990; first++) {
        rp_world *world = at_top_speed(first, 100);
        hold(world, 1U << CANYON_FIRE, 1);
        step(world, 12);
        ASSERT(RP_CORE(world)->score == 5, "the shot missed a sheet at %d", first);
        step(world, 14);
        ASSERT(state_of(world)->shields == 2, "the plane missed a sheet at %d", first);
        free_worlds();
    }
}

TEST(a_ring_goes_off_once_each_with_one_sound) {
    rp_world *world = play(&canyon_game, RULES "ring.json");
    int counts[2] = {0};
    hold(world, 1U << CANYON_FIRE, 1);
    for (int tick = 0; tick < 120; tick++) {
        int count = 0;
        step(world, 1);
        const rp_event *events = rp_events(world, &count);
        for (int i = 0; i < count; i++) {
            counts[events[i].kind == RP_EVENT_SOUND] += events[i].name == rp_name_of("blast");
        }
    }
    ck_assert_int_eq(counts[0], 4 * 7 - 4);
    ck_assert_int_eq(counts[1], 1);
}

TEST(twenty_sheets_come_in_order_and_then_at_random) {
    patch_number("assets/canyon/game.json", "shields", 1000);
    rp_world *world = play(&canyon_game, "endless");
    int out_of_order = 0;
    for (int seen = state_of(world)->sheets; seen < 60;) {
        step(world, 1);
        if (state_of(world)->sheets > seen) {
            rp_actor newest = canyon_next_sheet(
                world, rp_position(world, rp_find(world, "player")).x + RP_FIXED(3600));
            int pattern = RP_GET(world, canyon_sheet, newest)->pattern;
            ASSERT(seen < 20 ? pattern == seen : pattern < 20, "sheet %d is %d", seen, pattern);
            out_of_order += pattern != seen++ % 20;
        }
    }
    ck_assert_int_gt(out_of_order, 30);
}

TEST(a_hit_ends_a_streak) {
    rp_world *world = play(&canyon_game, RULES "raid.json");
    hold(world, 0, 150);
    hold(world, 1U << CANYON_ROLL, 1);
    step(world, 100);
    ck_assert_int_eq(state_of(world)->streak, 1);
    step(world, 30);
    ck_assert_int_eq(state_of(world)->shields, 2);
    ck_assert_int_eq(state_of(world)->streak, 0);
}

TEST(three_shots_in_line_bring_a_hornet_down) {
    rp_world *world = play(&canyon_game, RULES "raid.json");
    step(world, 50);
    rp_actor hornet = RP_FIRST(world, canyon_hornet);
    rp_vec3 *plane = &RP_GET(world, rp_transform, rp_find(world, "player"))->position;
    plane->z = rp_position_3d(world, hornet).z;
    for (int shot = 0; shot < 4; shot++) {
        // The first is just outside its radius of 36.
        plane->y = rp_position_3d(world, hornet).y + RP_FIXED(shot == 0 ? 38 : 30);
        rp_spawn_3d(world, "shot", rp_vec3_moved(*plane, RP_FORWARD, RP_FIXED(330)));
        step(world, 6);
        ck_assert_int_eq(state_of(world)->downed, shot == 3);
    }
    ck_assert_int_eq(RP_CORE(world)->score, 200);
}

TEST_ROWS(no_sheet_comes_within_a_sting_or_a_hornet, 4) {
    static const char *const levels[] = {"dawn", "frost", "ember", "endless"};
    patch_number("assets/canyon/game.json", "shields", 1000);
    rp_world *world = play(&canyon_game, levels[row]);
    int stings = 0;
    for (int tick = 0; tick < 5000; tick++) {
        step(world, 1);
        rp_fixed x = rp_position(world, rp_find(world, "player")).x;
        rp_actor sheet = canyon_next_sheet(world, x);
        rp_fixed clear = sheet != RP_NO_ACTOR ? rp_position(world, sheet).x : INT32_MAX;
        RP_EACH (sting, world, canyon_sting) {
            ASSERT(rp_position(world, sting).x < clear, "tick %d", tick);
            stings++;
        }
        RP_EACH (hornet, world, canyon_hornet) {
            rp_vec3 at = rp_position_3d(world, hornet);
            ASSERT(at.x < clear || at.z > RP_FIXED(CANYON_WIDTH), "tick %d", tick);
        }
    }
    ck_assert_int_gt(stings, 0);
}

// A hornet, or else the next sheet's gem, or else the middle of its explosive blocks.
static rp_vec3 what_catches_the_eye(const rp_world *world, rp_vec3 at) {
    rp_actor hornet = RP_FIRST(world, canyon_hornet);
    rp_actor sheet = canyon_next_sheet(world, at.x);
    if (hornet != RP_NO_ACTOR && rp_position_3d(world, hornet).z < RP_FIXED(CANYON_WIDTH)) {
        return rp_position_3d(world, hornet);
    }
    rp_cell sum = {0, 0};
    int count = 0;
    for (int i = 0; sheet != RP_NO_ACTOR && i < CANYON_SIDE * CANYON_SIDE; i++) {
        rp_cell cell = {i % CANYON_SIDE, i / CANYON_SIDE};
        if (canyon_cell_at(world, sheet, cell) == CANYON_GEM) {
            return canyon_cell_centre(world, sheet, cell);
        }
        if (canyon_cell_at(world, sheet, cell) == CANYON_EXPLOSIVE) {
            sum = (rp_cell){sum.x + cell.x, sum.y + cell.y};
            count++;
        }
    }
    return count > 0 ? canyon_cell_centre(world, sheet, (rp_cell){sum.x / count, sum.y / count})
                     : at;
}

// This pilot sees everything a quarter of a second late, misjudges it by up to 30 each way, and
// steers in taps. It holds the trigger, and when a ring closes on it, it jinks without looking.
TEST_ROWS(the_first_level_forgives_a_slow_and_clumsy_pilot, 8) {
    enum { LATE = 15, TAP_EVERY = 20, ERROR = 30, JINK = 70 };
    rp_world *world = play(&canyon_game, "dawn");
    masher luck = masher_of((uint64_t)row);
    rp_cell seen[LATE] = {0};
    rp_cell way = {0, 0};
    for (int tick = 0; rp_in_scene(world, "flight"); tick++) {
        if (tick % TAP_EVERY == 0) {
            way = seen[tick % LATE];
            way.x += rp_random_range(luck.random, -ERROR, ERROR);
            way.y += rp_random_range(luck.random, -ERROR, ERROR);
        }
        rp_vec3 at = rp_position_3d(world, rp_find(world, "player"));
        rp_vec3 off = rp_vec3_sub(what_catches_the_eye(world, at), at);
        seen[tick % LATE] = (rp_cell){rp_floor(off.y), rp_floor(off.z)};
        RP_EACH (sting, world, canyon_sting) {
            rp_vec3 mark = RP_GET(world, canyon_sting, sting)->mark;
            if (rp_vec2_shorter_than((rp_vec2){mark.y - at.y, mark.z - at.z}, RP_FIXED(JINK))) {
                seen[tick % LATE] =
                    (rp_cell){at.y < mark.y ? -JINK : JINK, at.z < mark.z ? -JINK : JINK};
            }
        }
        int tapped = tick % TAP_EVERY * 14 + 10;
        bool mends = state_of(world)->shields < 3 && tick % 120 == 0;
        hold(world,
             1U << CANYON_FIRE | (uint32_t)mends << CANYON_ROLL |
                 (uint32_t)(tapped < rp_abs(way.x)) << (way.x > 0 ? CANYON_LEFT : CANYON_RIGHT) |
                 (uint32_t)(tapped < rp_abs(way.y)) << (way.y > 0 ? CANYON_UP : CANYON_DOWN),
             1);
    }
    ASSERT(rp_in_scene(world, "cheer"), "wrecked at %d", (int)state_of(world)->distance);
}

TEST_ROWS(a_broken_raid_is_refused_with_its_place, 3) {
    static const char *const cases[][2] = {
        {"{'from': 9, 'to': 9, 'foe': 'hornet'}", "raids[0]: \"to\" must be beyond"},
        {"{'from': 5, 'to': 9, 'foe': 'queen'}, {'from': 4, 'to': 9, 'foe': 'hornet'}",
         "raids[1]: raids must be listed in the order"},
        {"{'to': 9, 'foe': 'gate'}", "raids[0].foe"}};
    put_json("mine/level.json",
             "{'course': {'sheets': 'dawn.txt', 'wall': 'ice', 'raids': [%s]}, 'actors': []}",
             cases[row][0]);
    const char *error = load_error(&canyon_game, "mine/level.json");
    ASSERT_CONTAINS(error, cases[row][1]);
}

TEST_ROWS(a_broken_file_of_sheets_is_refused_with_its_place, 4) {
    static const char *const cases[][2] = {
        {"", "s.txt:1:1: there is no sheet"},
        {"\n....x...............\n", "s.txt:2:5: unknown character \"x\""},
        {"....\n", "s.txt:1:5: a row has 20 cells, and this has 4"},
        {"\n\n....................\n\n",
         "s.txt:3:1: a sheet has 20 rows and then a blank line, and this has 1"}};
    put_file("mine/s.txt", cases[row][0]);
    put_json("mine/level.json", "{'course': {'sheets': 's.txt', 'wall': 'ice'}, 'actors': []}");
    const char *error = load_error(&canyon_game, "mine/level.json");
    ASSERT_CONTAINS(error, cases[row][1]);
}

TEST(a_count_of_sheets_below_zero_chooses_no_grid_outside_the_level) {
    rp_world *world = play(&canyon_game, "endless");
    RP_STATE(world, canyon_state)->sheets = -3;
    RP_STATE(world, canyon_state)->slots = -3;
    step(world, 1);
    ck_assert_int_gt(state_of(world)->sheets, -1);
    RP_EACH (sheet, world, canyon_sheet) {
        ck_assert_int_ge(RP_GET(world, canyon_sheet, sheet)->pattern, 0);
    }
}
