// Lazy students, who skip the trials, against the first two belts' bouts.
#include "dojo/dojo.h"
#include "support/fights.h"

enum { BUTTONS = DOJO_RIGHT + 1, RHYTHMS = 6, SKILLS = 3, LONGEST_PLAY = 200000 };

static const int rhythms[RHYTHMS][2] = {{1, 1}, {4, 4}, {12, 3}, {22, 22}, {22, 2}, {8, 50}};

// It holds one set of buttons and taps another, or enters one move, or mashes.
typedef struct lazy {
    uint32_t held, tapped;
    const int *rhythm;
    const rp_attack *move;
    bool mashes;
} lazy;

static uint32_t buttons_of(const rp_world *world, const lazy *way, masher *hands) {
    int period = way->rhythm[0] + way->rhythm[1];
    if (way->mashes) {
        return mash(hands)->player[0].buttons % (1U << BUTTONS);
    }
    if (way->move == NULL) {
        return way->held | (rp_now(world) % period < way->rhythm[0] ? way->tapped : 0);
    }
    int forward = 0;
    int down = 0;
    uint32_t buttons = 0;
    const rp_command *command = &way->move->command;
    const rp_fighter *student = DOJO_FIGHTER(world, "player");
    period += 2 * RP_MAX_STEPS + (command->charged ? RP_CHARGE_TICKS : 0);
    if (!rp_command_input(command, rp_now(world) % period, &forward, &down, &buttons)) {
        return dojo_stick(student, 1, -(way->move->data.where == RP_IN_AIR));
    }
    return buttons | dojo_stick(student, forward, down);
}

static void assert_loses(const rp_content *content, rp_setup *setup, lazy way) {
    // Forty trials of at least one step, and five bouts.
    enum { LEAST_GOOD_SCORE = 40 * 100 + 5 * 500 };
    rp_world *world = rp_world_create(content, setup);
    const rp_core *core = RP_CORE(world);
    masher hands = masher_of(setup->seed++);
    while (core->status == RP_PLAYING && core->cleared < 2 && core->tick < LONGEST_PLAY) {
        uint32_t skip = (uint32_t)(core->tick % 2) << DOJO_SKIP;
        hold(world, dojo_current_trial(world) != NULL ? skip : buttons_of(world, &way, &hands), 1);
    }
    ASSERT(core->status == RP_LOST && core->score < LEAST_GOOD_SCORE,
           "seed %d does not lose: %#x held and %#x tapped, or the move \"%s\", at %d and %d ticks",
           (int)setup->seed - 1, way.held, way.tapped, way.move != NULL ? way.move->title : "",
           way.rhythm[0], way.rhythm[1]);
    rp_world_destroy(world);
}

static rp_setup at_skill(int skill) {
    return setup_with(&dojo_game, "", 0, RP_LIST("skill", RP_WORDS(dojo_skill)[skill]));
}

// Each skill takes a third of the pairs and rhythms.
TEST_ROWS(no_button_or_pair_at_any_rhythm_earns_two_belts, SKILLS) {
    rp_setup setup = at_skill(row);
    const rp_content *content = load(&setup);
    int turn = row;
    assert_loses(content, &setup, (lazy){0, 0, rhythms[0]});
    for (int first = 0; first < BUTTONS; first++) {
        for (int second = first; second < BUTTONS; second++) {
            uint32_t both = 1U << first | 1U << second;
            // A direction can be held while the other is tapped.
            uint32_t stick = second >= DOJO_UP && first != second ? 1U << second : 0;
            for (int beat = 0; beat <= RHYTHMS; beat++) {
                uint32_t held = beat == RHYTHMS ? both : stick;
                if (turn++ % SKILLS == 0) {
                    assert_loses(content, &setup, (lazy){held, both, rhythms[beat % RHYTHMS]});
                }
            }
        }
    }
}

TEST(no_one_move_at_any_rhythm_earns_two_belts_even_on_easy) {
    rp_setup setup = at_skill(dojo_skill_easy);
    const rp_content *content = load(&setup);
    const rp_move_list *list = rp_find_move_list(content, rp_name_of("student"));
    for (int i = 0; i < list->count; i++) {
        for (int beat = 0; beat < RHYTHMS; beat++) {
            assert_loses(content, &setup,
                         (lazy){.rhythm = rhythms[beat], .move = &list->attacks[i]});
        }
    }
}

TEST_ROWS(mashing_does_not_earn_two_belts, SKILLS) {
    rp_setup setup = at_skill(row);
    const rp_content *content = load(&setup);
    for (int play = 0; play < 40; play++) {
        assert_loses(content, &setup, (lazy){.rhythm = rhythms[0], .mashes = true});
    }
}
