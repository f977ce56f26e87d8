// Lazy play loses Tumblescale's second edition, and no loop or pipe holds a beginner.
#include <string.h>

#include "support/courses.h"

// replays/runner/coast.replay expects more than this from its first two acts.
enum { GOOD_SCORE = 15000, BUTTONS = 4, RHYTHMS = 6 };

static const int rhythms[RHYTHMS][2] = {{1, 1}, {6, 6}, {25, 100}, {30, 4}, {3, 40}, {70, 70}};

// It holds one set of buttons and taps another, or spin dashes between, or mashes.
typedef struct lazy {
    uint32_t held, tapped;
    const int *rhythm;
    bool dashes, mashes;
} lazy;

static uint32_t buttons_of(const lazy *way, int now, masher *hands) {
    enum { DASH_TICKS = 12 };
    int tick = now % (way->rhythm[0] + way->rhythm[1] + (way->dashes ? DASH_TICKS : 0));
    if (way->mashes) {
        return mash(hands)->player[0].buttons;
    }
    if (way->dashes && tick < DASH_TICKS) {
        return DOWN | (tick % 4 >= 2 ? JUMP : 0);
    }
    return way->held | (tick < way->rhythm[0] ? way->tapped : 0);
}

// With a `place`, each life begins there.
static void assert_loses(const rp_content *content, rp_setup *setup, lazy way,
                         const rp_vec2 *place) {
    rp_world *world = rp_world_create(content, setup);
    masher hands = masher_of(setup->seed++);
    if (place != NULL) {
        runner_body body = hero_of(world);
        body.hero->start = *place;
        runner_start_run(&body);
    }
    const rp_core *core = RP_CORE(world);
    int allowed = strcmp(setup->level, "coast") == 0;
    while (core->status == RP_PLAYING && core->cleared <= allowed) {
        rp_step(world, &(rp_frame){{{buttons_of(&way, core->tick, &hands)}}});
    }
    ASSERT(core->status == RP_LOST && core->score < GOOD_SCORE,
           "%#x held and %#x tapped at %d and %d ticks clears %d, and scores %d", way.held,
           way.tapped, way.rhythm[0], way.rhythm[1], core->cleared, core->score);
    rp_world_destroy(world);
}

// Each button and pair is held on every skill, and tapped there at a third of the rhythms. Only
// one that goes right gets anywhere, so any other takes a single rhythm.
TEST_ROWS(no_button_pair_or_dash_at_any_rhythm_clears_two_acts, 3) {
    rp_setup setup = at_skill(setup_of(&runner_game, "coast", 0), row);
    const rp_content *content = load(&setup);
    assert_loses(content, &setup, (lazy){.rhythm = rhythms[0]}, NULL);
    for (int pair = 0; pair < BUTTONS * BUTTONS; pair++) {
        uint32_t first = 1U << pair / BUTTONS;
        uint32_t second = 1U << pair % BUTTONS;
        bool goes = ((first | second) & RIGHT) != 0;
        if (first <= second) {
            assert_loses(content, &setup, (lazy){first | second, 0, rhythms[0]}, NULL);
        }
        for (int beat = (pair + row) % 3; beat < (goes ? RHYTHMS : 3); beat += 3) {
            if (first <= second) {
                assert_loses(content, &setup, (lazy){0, first | second, rhythms[beat]}, NULL);
            }
            if (first != second) {
                assert_loses(content, &setup, (lazy){first, second, rhythms[beat]}, NULL);
            }
        }
    }
    for (int beat = row; beat < RHYTHMS; beat += 3) {
        assert_loses(content, &setup, (lazy){0, 0, rhythms[beat], .dashes = true}, NULL);
        assert_loses(content, &setup, (lazy){RIGHT, 0, rhythms[beat], .dashes = true}, NULL);
        assert_loses(content, &setup, (lazy){.rhythm = rhythms[0], .mashes = true}, NULL);
    }
}

// Even one who is put down in the second act's arena.
TEST_ROWS(no_one_place_or_move_beats_the_first_boss, 3) {
    rp_setup setup = at_skill(setup_of(&runner_game, "reef", 0), row);
    const rp_content *content = load(&setup);
    const rp_world *world = create(content, &setup);
    rp_vec2 middle = rp_position(world, RP_FIRST(world, runner_boss));
    for (int i = row; i < 9; i += 3) {
        rp_vec2 place = {middle.x + RP_FIXED(60 * i - 240), middle.y};
        const int *rhythm = rhythms[i % RHYTHMS];
        assert_loses(content, &setup, (lazy){0, 0, rhythm}, &place);
        assert_loses(content, &setup, (lazy){0, JUMP, rhythm}, &place);
        assert_loses(content, &setup, (lazy){RIGHT, JUMP, rhythm}, &place);
        assert_loses(content, &setup, (lazy){0, 0, rhythm, .dashes = true}, &place);
    }
}

TEST_ROWS(standing_at_any_checkpoint_loses, 3) {
    rp_setup setup = at_skill(setup_of(&runner_game, "coast", 0), row);
    const rp_content *content = load(&setup);
    const rp_world *world = create(content, &setup);
    RP_EACH (actor, world, runner_zone) {
        rp_vec2 place = rp_position(world, actor);
        if (RP_GET(world, runner_zone, actor)->does == RUNNER_CHECKPOINT) {
            assert_loses(content, &setup, (lazy){.rhythm = rhythms[0]}, &place);
        }
    }
}

static const char *const levels[] = {"coast",  "reef",   "aqueduct", "foundry",
                                     "aurora", "summit", "flat"};

static void assert_gets_past(rp_world *world, const runner_piece *piece, int across,
                             uint32_t taps) {
    runner_body body = hero_of(world);
    rp_fixed scale = piece->placed.scale;
    bool is_pipe = strstr(piece->sprite, "_pipe") != NULL;
    body.hero->start =
        (rp_vec2){piece->placed.corner.x + (is_pipe ? 64 : 32) * scale + RP_FIXED(across),
                  piece->placed.corner.y + (is_pipe ? 192 : 208) * scale};
    runner_start_run(&body);
    for (int tick = 0; body.at->x < piece->far_corner.x; tick++) {
        ASSERT(tick < 10 * RP_TICKS_PER_SECOND, "%s at %f holds one who starts %d from its foot",
               piece->sprite, real(piece->placed.corner.x), across);
        hold(world, RIGHT | (tick % 125 >= 100 && !is_pipe ? taps : 0), 1);
    }
}

// It starts from a stand, holds right, and in a loop may jump now and then for no reason. A jump
// off a pipe's wall is meant to throw it back.
TEST_ROWS(no_loop_or_pipe_holds_a_beginner, COUNT(levels)) {
    rp_world *world = play(&runner_game, levels[row]);
    const runner_course *course = runner_course_of(world);
    snapshot fresh = save(world);
    int found = 0;
    for (const runner_piece *piece = course->pieces; piece < course->pieces + course->piece_count;
         piece++) {
        if (piece->solid_to != RUNNER_IN_FRONT && strstr(piece->sprite, "_pipe") == NULL) {
            continue;
        }
        found++;
        for (int across = -200; across <= 20; across += 10) {
            ck_assert(rp_snapshot_restore(world, fresh.bytes, fresh.size));
            assert_gets_past(world, piece, across, across % 20 == 0 ? JUMP : 0);
        }
    }
    ck_assert_int_gt(found, 0);
}

TEST(a_barrier_and_the_spin_dashs_sign_come_before_the_first_loop) {
    rp_world *world = play(&runner_game, "coast");
    rp_fixed first[RUNNER_BOSS + 1] = {0};
    RP_EACH (actor, world, runner_zone) {
        rp_fixed *x = &first[RP_GET(world, runner_zone, actor)->does];
        *x = *x == 0 ? rp_position(world, actor).x : rp_min(*x, rp_position(world, actor).x);
    }
    ck_assert(first[RUNNER_BARRIER] > 0 && first[RUNNER_BARRIER] < first[RUNNER_CROWN]);
    int signs = 0;
    RP_EACH (actor, world, runner_sign) {
        signs += RP_GET(world, runner_sign, actor)->teaches == runner_lesson_dash &&
                 rp_position(world, actor).x < first[RUNNER_BARRIER];
    }
    ck_assert_int_eq(signs, 1);
}
