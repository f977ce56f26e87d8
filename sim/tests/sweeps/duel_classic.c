// How Classic's computer fares against simple players.
#include "support/duels.h"

static rp_setup classic_match(const char *level, int who) {
    rp_setup setup = match_of(level, 0, fighters[who], fighters[1 - who]);
    setup.rules = 1;
    return setup;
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

// Of 40 matches, with the first player as `fighters[who]`.
static int wins_of(bool (*player_wins)(rp_world *), const char *level, int who) {
    rp_setup setup = classic_match(level, who);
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
    rp_setup setup = classic_match("spire", 0);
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
    rp_setup setup = classic_match(RP_LIST("wharf", "shrine", "spire")[row], 0);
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
