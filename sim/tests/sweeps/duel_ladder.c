// How the second edition's computer fares against lazy players and plain ones, and its fighters
// against each other.
#include "support/duels.h"

enum { BUTTONS = 7, RHYTHMS = 6, MOVES = 8 };

static const int rhythms[RHYTHMS][2] = {{1, 1}, {4, 4}, {12, 3}, {22, 22}, {22, 2}, {8, 50}};

// It holds one set of buttons and taps another, or enters one move, or mashes.
typedef struct lazy {
    uint32_t held, tapped;
    const int *rhythm;
    const rp_attack *move;
    bool mashes;
} lazy;

static uint32_t enter_move(rp_world *world, const lazy *way, int tick) {
    int forward = 0;
    int down = 0;
    uint32_t buttons = 0;
    if (!rp_command_input(&way->move->command, tick, &forward, &down, &buttons)) {
        return way->move->data.where == RP_IN_AIR ? 1U << DUEL_JUMP : 0;
    }
    int right = forward * rp_facing(duel_fighter(world, 0));
    return buttons | (uint32_t)(right < 0) << DUEL_LEFT | (uint32_t)(right > 0) << DUEL_RIGHT |
           (uint32_t)(down < 0) << DUEL_UP | (uint32_t)(down > 0) << DUEL_DOWN;
}

typedef struct outcome {
    int cleared, score;
} outcome;

static outcome play_lazily(const rp_content *content, rp_setup *setup, lazy way) {
    rp_world *world = rp_world_create(content, setup);
    masher hands = masher_of(setup->seed++);
    int period = way.rhythm[0] + way.rhythm[1] + (way.move != NULL ? MOVES : 0);
    while (RP_CORE(world)->status == RP_PLAYING && RP_CORE(world)->cleared < 2) {
        int tick = rp_now(world) % period;
        uint32_t held = way.held | (tick < way.rhythm[0] ? way.tapped : 0);
        held = way.move != NULL ? enter_move(world, &way, tick) : held;
        hold(world, way.mashes ? mash(&hands)->player[0].buttons : held, 1);
    }
    outcome result = {RP_CORE(world)->cleared, RP_CORE(world)->score};
    rp_world_destroy(world);
    return result;
}

static void assert_fails(const rp_content *content, rp_setup *setup, lazy way) {
    // Two rounds of each of six matches, won with no health to spare.
    enum { LEAST_WINNING_SCORE = 6 * 2 * 500 };
    outcome result = play_lazily(content, setup, way);
    ASSERT(
        result.cleared < 2 && result.score < LEAST_WINNING_SCORE,
        "seed %d wins or scores: %#x held and %#x tapped, or the move \"%s\", at %d and %d ticks",
        (int)setup->seed - 1, way.held, way.tapped, way.move != NULL ? way.move->title : "",
        way.rhythm[0], way.rhythm[1]);
}

static rp_setup lazy_setup(int who, const char *skill) {
    return setup_with(&duel_game, "", 0,
                      RP_LIST("fighter", fighters[who], "rival", fighters[(who + 1) % DUEL_ROSTER],
                              "skill", skill));
}

// Each fighter takes a quarter of the rhythms and pairs.
TEST_ROWS(no_button_or_pair_at_any_rhythm_wins_two_matches, DUEL_ROSTER) {
    rp_setup setup = lazy_setup(row, "easy");
    const rp_content *content = load(&setup);
    int turn = row;
    for (int first = 0; first < BUTTONS; first++) {
        for (int second = 0; second < BUTTONS; second++) {
            uint32_t both = 1U << first | 1U << second;
            for (int beat = 0; beat <= RHYTHMS; beat++) {
                const int *rhythm = rhythms[beat % RHYTHMS];
                if (first <= second && turn++ % DUEL_ROSTER == 0) {
                    assert_fails(content, &setup, (lazy){beat == RHYTHMS ? both : 0, both, rhythm});
                }
                if (first != second && beat < RHYTHMS && turn++ % DUEL_ROSTER == 0) {
                    assert_fails(content, &setup, (lazy){1U << first, 1U << second, rhythm});
                }
            }
        }
    }
}

TEST_ROWS(no_one_move_at_any_rhythm_wins_two_matches, DUEL_ROSTER) {
    rp_setup setup = lazy_setup(row, "easy");
    const rp_content *content = load(&setup);
    const rp_move_list *list = rp_find_fighter(content, rp_name_of(fighters[row]))->moves;
    ck_assert_int_eq(list->count, MOVES);
    for (int beat = 0; beat < RHYTHMS; beat++) {
        for (int i = 0; i < MOVES; i++) {
            assert_fails(content, &setup,
                         (lazy){.rhythm = rhythms[beat], .move = &list->attacks[i]});
        }
    }
}

TEST_ROWS(mashing_does_not_win_two_matches, DUEL_ROSTER) {
    rp_setup setup = lazy_setup(row, "easy");
    const rp_content *content = load(&setup);
    for (int play = 0; play < 30; play++) {
        assert_fails(content, &setup, (lazy){.rhythm = rhythms[0], .mashes = true});
    }
}

static uint32_t think_for(rp_world *world, int player, duel_computer *mind, masher *hands) {
    uint32_t luck = rp_random_next(hands->random);
    return rp_in_scene(world, "fight") ? duel_think(world, duel_player(world, player), mind, luck)
                                       : 0;
}

TEST_ROWS(standing_still_anywhere_loses, 2 * DUEL_ROSTER) {
    rp_setup setup = lazy_setup(row / 2, "easy");
    rp_error error;
    ck_assert(
        rp_setup_set(&setup, "level", row % 2 == 0 ? "wharf" : "shrine", (rp_place){0}, &error));
    const rp_content *content = load(&setup);
    for (setup.seed = 0; setup.seed < 8; setup.seed++) {
        rp_world *world = create(content, &setup);
        masher hands = masher_of(setup.seed);
        while (is_undecided(world)) {
            // Each round starts with a wander to some place.
            bool wanders =
                rp_in_scene(world, "fight") && rp_scene_ticks(world) < 40 + 20 * (int)setup.seed;
            uint32_t feet = ~(1U << DUEL_ATTACK | 1U << DUEL_SPECIAL | 1U << DUEL_DOWN);
            hold(world, wanders ? mash(&hands)->player[0].buttons & feet : 0, 1);
        }
        ASSERT(RP_CORE(world)->status == RP_LOST, "it wins with the seed %d", (int)setup.seed);
    }
}

TEST_ROWS(plain_blows_can_win_the_ladder, DUEL_ROSTER) {
    rp_setup setup = match_of("", 0, fighters[row], "isaura");
    const rp_content *content = load(&setup);
    int wins = 0;
    for (setup.seed = 0; setup.seed < 16 && wins == 0; setup.seed++) {
        rp_world *world = create(content, &setup);
        masher hands = masher_of(setup.seed);
        duel_computer mind = {
            .think_ticks = 6, .boldness = 92, .reflex_ticks = 9, .cunning = 90, .plain = true};
        while (RP_CORE(world)->status == RP_PLAYING) {
            hold(world, think_for(world, 0, &mind, &hands) & ~(1U << DUEL_SPECIAL), 1);
        }
        wins += RP_CORE(world)->status == RP_WON;
    }
    ck_assert_int_eq(wins, 1);
}

TEST_ROWS(with_equal_minds_no_fighter_is_hopeless_against_another, DUEL_ROSTER - 1) {
    enum { MATCHES = 48 };
    for (int other = row + 1; other < DUEL_ROSTER; other++) {
        rp_setup setup = match_of("versus_wharf", 0, fighters[row], fighters[other]);
        const rp_content *content = load(&setup);
        int wins = 0;
        for (int match = 0; match < MATCHES; match++) {
            rp_world *world = create(content, &setup);
            masher hands = masher_of((uint64_t)match);
            duel_computer minds[2] = {keen, keen};
            while (RP_CORE(world)->status == RP_PLAYING) {
                uint32_t first = think_for(world, 0, &minds[0], &hands);
                rp_step(world, &(rp_frame){{{first}, {think_for(world, 1, &minds[1], &hands)}}});
            }
            wins += RP_CORE(world)->winner == 1;
        }
        ASSERT(wins >= MATCHES / 4 && wins <= MATCHES * 3 / 4, "%s beats %s %d times",
               fighters[row], fighters[other], wins);
    }
}
