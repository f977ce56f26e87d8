#include "dojo/dojo.h"

#include "support/fights.h"
#include "support/plays.h"

enum { SETTLING_TICKS = 240, LATE_IN_A_JUMP = 27 };

static const rp_move_list *student_moves(const rp_content *content) {
    return rp_find_move_list(content, rp_name_of("student"));
}

// Enters a move, and returns in the tick that it starts.
static void make(rp_world *world, const rp_attack *attack) {
    int forward = 0;
    int down = 0;
    uint32_t buttons = 0;
    if (attack->data.where == RP_IN_AIR) {
        hold(world, 1U << DOJO_UP, 1);
        step(world, LATE_IN_A_JUMP);
    }
    for (int tick = 0; rp_command_input(&attack->command, tick, &forward, &down, &buttons);
         tick++) {
        hold(world,
             buttons | (uint32_t)(forward < 0) << DOJO_LEFT |
                 (uint32_t)(forward > 0) << DOJO_RIGHT | (uint32_t)(down > 0) << DOJO_DOWN,
             1);
    }
    ASSERT(fighter_named(world, "player")->move == attack->name, "%s did not start", attack->title);
}

TEST(the_list_has_twenty_moves_and_every_category) {
    rp_setup setup = setup_of(&dojo_game, "practice", 0);
    const rp_move_list *list = student_moves(load(&setup));
    uint32_t categories = 0;
    for (int i = 0; i < list->count; i++) {
        categories |= 1U << list->attacks[i].data.category;
    }
    ck_assert_int_ge(list->count, 20);
    ck_assert_uint_eq(categories, 7);
}

// With the dummy in reach there is hit stop, which must add no bar.
TEST_ROWS(the_bars_of_every_move_are_its_frame_data, 2) {
    rp_setup setup = setup_of(&dojo_game, "practice", 0);
    const rp_content *content = load(&setup);
    const rp_move_list *list = student_moves(content);
    for (const rp_attack *attack = list->attacks; attack < list->attacks + list->count; attack++) {
        rp_world *world = create(content, &setup);
        const dojo_state *state = RP_STATE(world, dojo_state);
        feet_of(world, "dummy")->x = RP_FIXED(row == 0 ? 70 : 500);
        make(world, attack);
        step(world, SETTLING_TICKS);
        ASSERT(state->timeline[0] == attack->name && state->timeline[1] == 0 &&
                   state->startup_bars[0] == attack->data.startup &&
                   state->active_bars[0] == attack->data.active &&
                   state->recovery_bars[0] == attack->data.recovery,
               "%s has the bars %d, %d and %d", attack->title, state->startup_bars[0],
               state->active_bars[0], state->recovery_bars[0]);
    }
}

// For how many ticks after the last contact each could not act, and the frame of that contact.
typedef struct outcome {
    int student_busy, dummy_busy, contact_frame;
} outcome;

static outcome watch(rp_world *world, const rp_attack *attack) {
    const rp_fighter *student = fighter_named(world, "player");
    const rp_fighter *dummy = fighter_named(world, "dummy");
    outcome seen = {0};
    for (int tick = 0; tick < SETTLING_TICKS; tick++) {
        hold(world, 1U << DOJO_DOWN, 1);
        bool reached = dummy->stance >= RP_HURT && dummy->stop == attack->data.stop;
        ASSERT(!reached || student->phase == RP_STRIKING || attack->data.missile != 0,
               "%s hurt outside its active frames", attack->title);
        if (reached) {
            seen = (outcome){.contact_frame = student->frame};
        } else if (seen.contact_frame != 0) {
            seen.student_busy += student->stance == RP_ATTACKING;
            seen.dummy_busy += dummy->stance >= RP_HURT;
        }
    }
    return seen;
}

TEST_ROWS(the_advantage_of_every_move_is_what_the_fighters_do, 4) {
    bool guards = row % 2 == 1;
    rp_setup setup =
        setup_with(&dojo_game, "practice", 0, RP_LIST("dummy", guards ? "block" : "stand"));
    setup.rules = 1 + row / 2;
    const rp_content *content = load(&setup);
    const rp_move_list *list = student_moves(content);
    for (const rp_attack *attack = list->attacks; attack < list->attacks + list->count; attack++) {
        const rp_attack_data *data = &attack->data;
        rp_world *world = create(content, &setup);
        feet_of(world, "dummy")->x = RP_FIXED(70);
        make(world, attack);
        outcome seen = watch(world, attack);
        int shown = RP_STATE(world, dojo_state)->advantage;
        ASSERT(seen.contact_frame != 0, "%s missed", attack->title);
        ASSERT(shown == seen.dummy_busy - seen.student_busy, "%s shows %d, but they took %d and %d",
               attack->title, shown, seen.student_busy, seen.dummy_busy);
        bool blocked = guards && (setup.rules == 1 || attack->name != rp_name_of("shove"));
        if (blocked || !data->floors) {
            int left = data->startup + data->active + data->recovery - seen.contact_frame;
            int stun = (blocked ? data->block_stun : data->stun) + (data->missile ? data->stop : 0);
            ASSERT(shown == stun - left, "%s shows %d, not %d", attack->title, shown, stun - left);
        }
    }
}

TEST(a_written_world_goes_on_alike) {
    rp_world *world = play(&dojo_game, "practice");
    masher hands = masher_of(3);
    for (int tick = 0; tick < 700; tick++) {
        rp_step(world, mash(&hands));
    }
    rp_world *copy = reread(world);
    for (int tick = 0; tick < 3000; tick++) {
        const rp_frame *frame = mash(&hands);
        rp_step(world, frame);
        rp_step(copy, frame);
        ASSERT(are_alike(world, copy), "they part at tick %d", rp_now(world));
    }
    ASSERT_NO_FAULT(world);
}
