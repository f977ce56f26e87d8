#include "duel/duel.h"

#include "support/fights.h"
#include "support/plays.h"

enum { LONGEST_MATCH = 20000, SEEDS = 12 };

static const char *const pairs[][2] = {{"odo", "isaura"}, {"odo", "odo"}, {"isaura", "isaura"}};

static const duel_computer keen = {
    .think_ticks = 8, .boldness = 85, .reflex_ticks = 10, .cunning = 80};

static rp_setup match_of(const char *level, uint64_t seed, const char *first, const char *second) {
    return setup_with(&duel_game, level, seed, RP_LIST("fighter", first, "rival", second));
}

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

TEST_ROWS(swapping_players_and_sides_mirrors_the_match, 2 * COUNT(pairs)) {
    const char *level = row % 2 == 0 ? "versus_wharf" : "versus_shrine";
    rp_setup setup = match_of(level, 0, pairs[row / 2][0], pairs[row / 2][1]);
    rp_setup swapped = match_of(level, 0, pairs[row / 2][1], pairs[row / 2][0]);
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

TEST(the_brawler_is_slower_shorter_and_harder_in_every_move) {
    rp_setup setup = setup_of(&duel_game, "", 0);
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

// It sees a third of a second late, never jumps or guards, and presses attack about twice a second.
static bool slow_player_wins(rp_world *world) {
    enum { LATE = 20 };
    masher hands = masher_of(RP_CORE(world)->random[0]);
    int32_t next_press = 0;
    rp_fixed seen[LATE] = {0};
    rp_fixed edge = 0;
    RP_EACH (platform, world, rp_platform) {
        edge = rp_max(edge, rp_platform_box(world, platform).half.x - RP_FIXED(100));
    }
    while (RP_CORE(world)->status == RP_PLAYING && RP_CORE(world)->cleared == 0) {
        rp_fixed *rival_x = &seen[rp_now(world) % LATE];
        rp_fixed ahead = rp_clamp(*rival_x, -edge, edge) - feet_of(world, "player")->x;
        *rival_x = feet_of(world, "player2")->x;
        uint32_t walk = 1U << (ahead > 0 ? DUEL_RIGHT : DUEL_LEFT);
        bool presses = rp_now(world) >= next_press && rp_abs(ahead) < RP_FIXED(190);
        next_press = presses ? rp_now(world) + rp_random_range(hands.random, 22, 38) : next_press;
        hold(world, (rp_abs(ahead) > RP_FIXED(110) ? walk : 0) | (uint32_t)presses << DUEL_ATTACK,
             1);
    }
    return RP_CORE(world)->cleared > 0;
}

static bool is_undecided(const rp_world *world) {
    return RP_CORE(world)->status == RP_PLAYING && RP_CORE(world)->cleared == 0;
}

static bool masher_wins(rp_world *world) {
    masher hands = masher_of(RP_CORE(world)->random[0]);
    while (is_undecided(world)) {
        rp_step(world, mash(&hands));
    }
    return RP_CORE(world)->cleared > 0;
}

static bool tapping_wins(rp_world *world, int button) {
    while (is_undecided(world)) {
        hold(world, 1U << button, 1);
        step(world, 5);
    }
    return RP_CORE(world)->cleared > 0;
}

static bool jabber_wins(rp_world *world) {
    return tapping_wins(world, DUEL_ATTACK);
}

static bool lunger_wins(rp_world *world) {
    return tapping_wins(world, DUEL_SPECIAL);
}

// Of 40 matches, with the first player as the fighter `pairs[0][who]`.
static int wins_of(bool (*player_wins)(rp_world *), const char *level, int who) {
    rp_setup setup = match_of(level, 0, pairs[0][who], pairs[0][1 - who]);
    const rp_content *content = load(&setup);
    int wins = 0;
    for (setup.seed = 0; setup.seed < 40; setup.seed++) {
        rp_world *world = rp_world_create(content, &setup);
        wins += player_wins(world);
        rp_world_destroy(world);
    }
    return wins;
}

TEST_ROWS(a_slow_player_beats_the_first_stage_and_seldom_the_last, 2) {
    int first = wins_of(slow_player_wins, "wharf", row);
    int middle = wins_of(slow_player_wins, "shrine", row);
    int last = wins_of(slow_player_wins, "spire", row);
    ASSERT(first > middle && middle > last + 4, "the second stage is won %d times", middle);
    ASSERT(first >= 28 && last <= 8, "of 40 matches it wins %d, and then %d", first, last);
}

TEST_ROWS(mashing_mostly_loses_the_first_stage_and_hardly_ever_wins_the_last, 6) {
    bool (*const mashers[])(rp_world *) = {masher_wins, jabber_wins, lunger_wins};
    int first = wins_of(mashers[row / 2], "wharf", row % 2);
    int last = wins_of(mashers[row / 2], "spire", row % 2);
    ASSERT(first <= 10 && last <= 2, "of 40 matches it wins %d, and then %d", first, last);
}

// Against a player who only guards, or only presses on with the strong blow, over 40 matches.
TEST_ROWS(the_computer_breaks_a_held_guard_and_punishes_a_repeated_blow, 2) {
    rp_setup setup = match_of("spire", 0, "odo", "isaura");
    const rp_content *content = load(&setup);
    int answers = 0;
    int chances = 0;
    for (setup.seed = 0; setup.seed < 40; setup.seed++) {
        rp_world *world = create(content, &setup);
        const rp_fighter *player = fighter_named(world, "player");
        const rp_fighter *computer = fighter_named(world, "player2");
        bool set_up = false;
        while (is_undecided(world)) {
            uint32_t forward = 1U << (player->faces_left ? DUEL_LEFT : DUEL_RIGHT);
            bool was_open = row == 0 ? duel_is_dazed(player) : !rp_can_act(player);
            hold(world,
                 row == 0 ? 1U << DUEL_DOWN
                          : forward | (uint32_t)(rp_now(world) % 2) << DUEL_ATTACK,
                 1);
            answers += set_up && was_open && player->struck_by != 0;
            bool chance = row == 0 ? player->blocked != 0 && duel_is_dazed(player)
                                   : computer->blocked == rp_name_of("heavy");
            chances += chance;
            set_up = chance || (set_up && !rp_can_act(player) && player->struck_by == 0);
        }
    }
    ASSERT(chances >= 10 && 2 * answers >= chances, "it took %d of %d chances", answers, chances);
}

TEST_ROWS(the_computer_does_not_lose_by_itself, 3) {
    rp_setup setup = match_of(RP_LIST("wharf", "shrine", "spire")[row], 0, "odo", "isaura");
    const rp_content *content = load(&setup);
    for (setup.seed = 0; setup.seed < 48; setup.seed++) {
        rp_world *world = rp_world_create(content, &setup);
        // Each button in turn, and then one that the game lacks.
        while (RP_CORE(world)->status == RP_PLAYING) {
            hold(world, 1U << setup.seed % 8, 1);
        }
        ASSERT(RP_CORE(world)->cleared == 0, "holding wins with the seed %d", (int)setup.seed);
        rp_world_destroy(world);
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

TEST(a_written_world_goes_on_alike) {
    rp_world *world = play(&duel_game, "spire");
    step(world, 300);
    rp_world *copy = reread(world);
    for (int tick = 0; tick < LONGEST_MATCH && RP_CORE(world)->status == RP_PLAYING; tick++) {
        step(world, 1);
        step(copy, 1);
        ASSERT(are_alike(world, copy), "they part at tick %d", rp_now(world));
    }
}
