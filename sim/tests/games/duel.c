#include "support/duels.h"
#include "support/plays.h"

enum { LONGEST_MATCH = 20000, SEEDS = 8 };

static const struct {
    int rules;
    const char *level, *first, *second;
} matches[] = {{1, "versus_wharf", "odo", "isaura"},     {1, "versus_shrine", "odo", "odo"},
               {1, "versus_shrine", "isaura", "isaura"}, {2, "versus_wharf", "ansel", "pim"},
               {2, "versus_shrine", "odo", "isaura"},    {2, "versus_shrine", "pim", "pim"}};

static uint32_t mirrored(uint32_t held) {
    uint32_t left = held >> DUEL_LEFT & 1U;
    uint32_t right = held >> DUEL_RIGHT & 1U;
    return (held & ~(1U << DUEL_LEFT | 1U << DUEL_RIGHT)) | left << DUEL_RIGHT | right << DUEL_LEFT;
}

static void assert_mirrored(rp_world *world, rp_world *twin, int player) {
    rp_actor actor = duel_player(world, player);
    rp_actor other = duel_player(twin, 1 - player);
    rp_fighter reflection = *RP_GET(twin, rp_fighter, other);
    const rp_fighter *own = RP_GET(world, rp_fighter, actor);
    reflection.right *= -1;
    reflection.velocity.x *= -1;
    reflection.faces_left ^= 1;
    reflection.rival = own->rival;
    reflection.tint = own->tint;
    ASSERT(memcmp(own, &reflection, sizeof *own) == 0 &&
               rp_position(world, actor).x == -rp_position(twin, other).x &&
               rp_position(world, actor).y == rp_position(twin, other).y &&
               RP_STATE(world, duel_state)->wins[player] ==
                   RP_STATE(twin, duel_state)->wins[1 - player],
           "tick %d: player %d is not mirrored", rp_now(world), player + 1);
}

// The computer's mind makes real fights, and some mashing makes odd ones.
static int play_mirrored(rp_world *world, rp_world *twin, uint64_t seed) {
    masher hands = masher_of(seed);
    duel_computer minds[2] = {keen, keen};
    int hits = 0;
    while (RP_CORE(world)->status == RP_PLAYING) {
        rp_frame frame = *mash(&hands);
        rp_frame swapped = {0};
        for (int player = 0; player < 2; player++) {
            if (rp_now(world) % 200 > 50) {
                frame.player[player].buttons =
                    duel_think(world, duel_player(world, player), &minds[player],
                               rp_random_next(hands.random));
            }
            swapped.player[1 - player].buttons = mirrored(frame.player[player].buttons);
        }
        rp_step(world, &frame);
        rp_step(twin, &swapped);
        assert_mirrored(world, twin, 0);
        assert_mirrored(world, twin, 1);
        hits += fighter_named(world, "player")->struck_by != 0;
    }
    ck_assert_int_eq(RP_CORE(twin)->winner, (3 - RP_CORE(world)->winner) % 3);
    ASSERT_NO_FAULT(world);
    return hits;
}

TEST_ROWS(swapping_players_and_sides_mirrors_the_match, COUNT(matches)) {
    rp_setup setup = match_of(matches[row].level, 0, matches[row].first, matches[row].second);
    rp_setup swapped = match_of(matches[row].level, 0, matches[row].second, matches[row].first);
    setup.rules = swapped.rules = matches[row].rules;
    const rp_content *content = load(&setup);
    load(&swapped);
    int hits = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        hits += play_mirrored(create(content, &setup), create(content, &swapped), seed);
    }
    ck_assert_int_gt(hits / SEEDS, 4);
}

TEST_ROWS(nobody_passes_through_a_platform, 3) {
    // Onto a thin ledge, into the wharf's side, and onto the wharf.
    static const int starts[][2] = {{-270, -900}, {-790, 300}, {0, -900}};
    rp_setup setup = match_of("versus_wharf", 0, "odo", "isaura");
    const rp_content *content = load(&setup);
    for (int speed = 3000; speed <= 32767; speed += 997) {
        rp_world *world = create(content, &setup);
        rp_fighter *fighter = fighter_named(world, "player");
        rp_vec2 *feet = feet_of(world, "player");
        *feet = point(starts[row][0], starts[row][1]);
        fighter->airborne = true;
        for (int tick = 0; tick < 20; tick++) {
            fighter->velocity = row == 1 ? point(speed, 0) : point(0, speed);
            step(world, 1);
        }
        const rp_vec2 ends[] = {point(-270, -170), point(-480 - 28, 300), point(0, 0)};
        ASSERT(feet->x == ends[row].x && feet->y == ends[row].y, "at %d it ends at %f, %f", speed,
               real(feet->x), real(feet->y));
    }
}

TEST_ROWS(the_brawler_is_slower_shorter_and_harder_in_every_move, 2) {
    rp_setup setup = setup_of(&duel_game, "", 0);
    setup.rules = row + 1;
    const rp_content *content = load(&setup);
    const rp_move_list *fists = rp_find_move_list(content, rp_name_of("brawler"));
    const rp_move_list *sword = rp_find_move_list(content, rp_name_of("sword"));
    ck_assert_int_lt(fists->style.walk, sword->style.walk);
    ck_assert_int_eq(fists->count, sword->count);
    for (int i = 0; i < fists->count; i++) {
        const rp_attack_data *blow = &fists->attacks[i].data;
        const rp_attack_data *cut = &rp_find_attack(sword, fists->attacks[i].name)->data;
        ck_assert_int_gt(blow->startup, cut->startup);
        ck_assert_int_lt(blow->at.x + blow->size.x / 2, cut->at.x + cut->size.x / 2);
        ck_assert_int_gt(blow->damage, cut->damage);
        ck_assert(blow->sound != cut->sound && blow->hit_sound != cut->hit_sound);
    }
}

TEST(the_camera_frames_both) {
    rp_world *world = play(&duel_game, "versus_wharf");
    rp_fixed closest = rp_camera_zoom(world);
    for (int apart = 100; apart <= 1400; apart += 100) {
        for (int tick = 0; tick < 120; tick++) {
            *feet_of(world, "player") = point(-apart / 2, -apart / 3);
            *feet_of(world, "player2") = point(apart / 2, 0);
            step(world, 1);
        }
        rp_box seen = rp_visible_box(world);
        RP_EACH (actor, world, rp_fighter) {
            rp_box body = rp_hurt_box(world, actor);
            ck_assert_int_lt(rp_abs(body.centre.x - seen.centre.x) + body.half.x, seen.half.x);
            ck_assert_int_lt(rp_abs(body.centre.y - seen.centre.y) + body.half.y, seen.half.y);
        }
    }
    ck_assert_int_lt(rp_camera_zoom(world), closest / 2);
}

TEST(the_camera_keeps_the_ground_and_every_head_in_view_through_the_highest_jump) {
    rp_world *world = play(&duel_game, "versus_shrine");
    step(world, 90);
    *feet_of(world, "player") = point(-60, -320);
    *feet_of(world, "player2") = point(60, -320);
    step(world, 60);
    rp_fixed highest = 0;
    for (int tick = 0; tick < 150; tick++) {
        uint32_t held = (uint32_t)(tick == 0 || tick == 22) << DUEL_JUMP |
                        (tick == 38 ? 1U << DUEL_UP | 1U << DUEL_SPECIAL : 0);
        rp_step(world, &(rp_frame){{{held}, {held}}});
        rp_box seen = rp_visible_box(world);
        rp_fixed head = feet_of(world, "player")->y - RP_FIXED(176);
        highest = rp_min(highest, head);
        ck_assert_int_gt(seen.centre.y + seen.half.y, RP_FIXED(20));
        ck_assert_int_lt(seen.centre.y - seen.half.y, head);
    }
    ck_assert_int_lt(highest, -RP_FIXED(1000));
}

TEST_ROWS(a_written_world_goes_on_alike, 4) {
    rp_setup setup = setup_of(&duel_game, RP_LIST("spire", "tide", "blizzard", "dawn")[row], 0);
    setup.rules = row == 0 ? 1 : 2;
    rp_world *world = start(setup);
    step(world, row == 0 ? 300 : 900);
    rp_world *copy = reread(world);
    for (int tick = 0; tick < LONGEST_MATCH && RP_CORE(world)->status == RP_PLAYING; tick++) {
        step(world, 1);
        step(copy, 1);
        ASSERT(are_alike(world, copy), "they part at tick %d", rp_now(world));
    }
}
