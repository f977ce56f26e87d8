// No lazy way of playing gets through Hull Down's second mission, or scores as good play does.
#include "support/fights.h"
#include "tanks/mission.h"

// `aim` counts as a button, and turns the turret as its key does.
enum { AIM = TANKS_VIEW + 1, INPUTS, RHYTHMS = 4, KEY_AIM = 14, LONGEST_PLAY = 15 * 3600 };
// The bundled run has more than this when it has cleared the first mission alone.
enum { GOOD_SCORE = 9000 };

static const int rhythms[RHYTHMS][2] = {{1, 0}, {1, 1}, {12, 12}, {8, 50}};

typedef struct lazy {
    uint32_t buttons;
    const int *rhythm;
    bool mashes;
    rp_vec2 place; // 0, 0 for where the mission starts it
} lazy;

static void assert_loses(const rp_content *content, rp_setup *setup, lazy way) {
    rp_world *world = rp_world_create(content, setup);
    const rp_core *core = RP_CORE(world);
    masher hands = masher_of(setup->seed++);
    if ((way.place.x | way.place.y) != 0) {
        RP_GET(world, rp_transform, tanks_player(world))->position.xy = way.place;
        tanks_set_down(world, tanks_player(world));
    }
    while (core->status == RP_PLAYING && core->cleared < 2 && core->tick < LONGEST_PLAY) {
        bool down = core->tick % (way.rhythm[0] + way.rhythm[1]) < way.rhythm[0];
        uint32_t held = down ? way.buttons : 0;
        rp_frame frame = {{{held & ~(1U << AIM), {(int16_t)((held >> AIM) * KEY_AIM)}}}};
        rp_step(world, way.mashes ? mash(&hands) : &frame);
    }
    ASSERT(core->status == RP_LOST && core->cleared < 2 && core->score < GOOD_SCORE,
           "seed %d, %#x at %d and %d ticks from %g, %g: cleared %d and scored %d by tick %d",
           (int)setup->seed - 1, way.buttons, way.rhythm[0], way.rhythm[1], real(way.place.x),
           real(way.place.y), core->cleared, core->score, core->tick);
    rp_world_destroy(world);
}

static rp_setup lazy_setup(int skill, const char *level) {
    return setup_with(&tanks_game, level, 0,
                      RP_LIST("skill", RP_LIST("easy", "normal", "hard")[skill]));
}

// Whatever fires is tried at every rhythm. The rest cannot wreck a tower, and take them in turn.
TEST_ROWS(no_button_or_pair_at_any_rhythm_wins, TANKS_SKILLS) {
    rp_setup setup = lazy_setup(row, "");
    const rp_content *content = load(&setup);
    int turn = row;
    for (int first = 0; first < INPUTS; first++) {
        for (int second = first; second < INPUTS; second++, turn++) {
            for (int beat = 0; beat < RHYTHMS; beat++) {
                if (first == TANKS_FIRE || second == TANKS_FIRE || beat == turn % RHYTHMS) {
                    assert_loses(content, &setup,
                                 (lazy){1U << first | 1U << second, rhythms[beat]});
                }
            }
        }
    }
}

TEST_ROWS(neither_mashing_nor_doing_nothing_wins, TANKS_SKILLS) {
    rp_setup setup = lazy_setup(row, "");
    const rp_content *content = load(&setup);
    for (int play = 0; play < 6; play++) {
        assert_loses(content, &setup, (lazy){.rhythm = rhythms[0], .mashes = play > 0});
    }
}

// From every other place it sweeps the turret round, firing.
TEST_ROWS(standing_in_any_one_place_loses, 2 * TANKS_SKILLS) {
    rp_setup setup = lazy_setup(row / 2, row % 2 == 0 ? "downs" : "dunes");
    const rp_content *content = load(&setup);
    for (int place = 0; place < 8; place++) {
        rp_vec2 at = rp_vec2_polar((rp_angle)(place * TANKS_SKILLS + row / 2) * 0x61C88647U,
                                   RP_FIXED(100 + 170 * place));
        uint32_t buttons = place % 2 == 0 ? 1U << TANKS_FIRE | 1U << AIM : 0;
        assert_loses(content, &setup, (lazy){buttons, rhythms[0], .place = at});
    }
}
