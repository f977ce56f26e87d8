// Lazy play in quest and portals. Neither has a clock, so a strategy is kept up until it loses, or
// for twice the time in which the bundled run clears two levels.
#include <reprise/host.h>
#include <reprise/replay.h>

#include "support/fights.h"

extern const rp_game quest_game, portals_game;

enum { RHYTHMS = 6, MASHES = 6, SKILLS = 3, MOST_BUTTONS = 12 };
#define TURNING (1U << 31) // a steady look to the right, in place of a button

static const int rhythms[RHYTHMS][2] = {{1, 1}, {4, 4}, {12, 3}, {22, 22}, {22, 2}, {8, 50}};

typedef struct good_play {
    const rp_game *game;
    rp_replay *replay;
    int32_t ticks[2], scores[2]; // at the ends of the first two levels
} good_play;

// It holds one set of buttons and taps another, or with no rhythm mashes those, from the seed
// `held`.
typedef struct lazy {
    uint32_t held, tapped;
    const int *rhythm;
} lazy;

static void follow(const good_play *good, rp_world *world) {
    rp_step(world, &rp_replay_span(good->replay, rp_now(world) + 1)->frame);
}

static rp_world *start_of(const good_play *good) {
    return create(good->replay->content, &good->replay->setup);
}

static good_play watch(const rp_game *game, const char *path) {
    rp_error error;
    rp_library library = {(const rp_game *const[]){game, NULL}, REPRISE_SOURCE_DIR "/assets",
                          rp_disk_reader()};
    good_play good = {game, rp_replay_load(&library, path, &error)};
    ASSERT(good.replay != NULL, "%s", error.text);
    rp_world *world = start_of(&good);
    for (int level = 0; level < 2; level++) {
        while (RP_CORE(world)->cleared == level) {
            follow(&good, world);
        }
        good.ticks[level] = rp_now(world);
        good.scores[level] = RP_CORE(world)->score;
    }
    return good;
}

static good_play watch_quest(void) {
    return watch(&quest_game, REPRISE_SOURCE_DIR "/replays/quest/vale.replay");
}

static good_play watch_portals(void) {
    return watch(&portals_game, REPRISE_SOURCE_DIR "/replays/portals/induction.replay");
}

// It must not clear the level that it is in, nor reach the score with which good play left that.
static void assert_fails(const good_play *good, rp_world *world, lazy way, int32_t good_score) {
    const rp_core *core = RP_CORE(world);
    int32_t cleared = core->cleared;
    int32_t first = rp_now(world);
    masher hands = masher_of(way.tapped + (uint64_t)way.held);
    for (int32_t tick = 0; tick < 2 * good->ticks[1] && core->status == RP_PLAYING; tick++) {
        uint32_t buttons =
            way.rhythm == NULL
                ? mash(&hands)->player[0].buttons & way.tapped
                : way.held | (tick % (way.rhythm[0] + way.rhythm[1]) < way.rhythm[0]) * way.tapped;
        rp_step(world, &(rp_frame){{{buttons & ~TURNING, {(buttons & TURNING) != 0 ? 45 : 0}}}});
    }
    ASSERT(core->cleared == cleared && core->score < good_score,
           "from tick %d, %#x held and %#x tapped for %d ticks clears %d and scores %d of %d",
           first, way.held, way.tapped, way.rhythm != NULL ? way.rhythm[0] : 0, core->cleared,
           core->score, good_score);
}

// Each button and pair is held, tapped, and held while the other is tapped. Of the rhythms, each
// takes every `stride`th, in turn. Returns how many there are.
static int list_ways(const rp_game *game, const char *const *names, int stride, lazy *ways) {
    uint32_t bits[MOST_BUTTONS];
    uint32_t all = 0;
    int buttons = (int)rp_word_count(names);
    int count = 0;
    for (int i = 0; i < buttons; i++) {
        int button = rp_find_word(game->buttons, names[i]);
        ASSERT(button >= 0 || strcmp(names[i], "turning") == 0, "no button %s", names[i]);
        bits[i] = button >= 0 ? 1U << button : TURNING;
        all |= bits[i];
    }
    for (int pair = 0, turn = 0; pair < buttons * buttons; pair++) {
        uint32_t first = bits[pair / buttons];
        uint32_t second = bits[pair % buttons];
        if (first <= second) {
            ways[count++] = (lazy){first | second, 0, rhythms[0]};
        }
        for (int beat = turn++ % stride; beat < RHYTHMS; beat += stride) {
            if (first <= second) {
                ways[count++] = (lazy){0, first | second, rhythms[beat]};
            }
            if (first != second) {
                ways[count++] = (lazy){first, second, rhythms[beat]};
            }
        }
    }
    for (uint32_t seed = 0; seed < MASHES; seed++) {
        ways[count++] = (lazy){seed, all};
    }
    return count;
}

enum { MOST_WAYS = MOST_BUTTONS * MOST_BUTTONS * (2 * RHYTHMS + 1) + MASHES };

// The skills take turns. A level that is started on its own has every life.
static void sweep_level(const good_play *good, int number, const char *level,
                        const char *const *buttons, int stride) {
    lazy ways[MOST_WAYS];
    int count = list_ways(good->game, buttons, stride, ways);
    int32_t good_score = good->scores[number] - (number > 0 ? good->scores[0] : 0);
    for (int skill = 0; skill < SKILLS; skill++) {
        rp_setup setup = setup_with(good->game, level, 0,
                                    RP_LIST("skill", RP_LIST("easy", "normal", "hard")[skill]));
        const rp_content *content = load(&setup);
        for (int i = skill; i < count; i += SKILLS) {
            setup.seed = (uint64_t)i;
            rp_world *world = rp_world_create(content, &setup);
            assert_fails(good, world, ways[i], good_score);
            rp_world_destroy(world);
        }
    }
}

// With no tool, and no room but the land, the other buttons do nothing there.
TEST(no_button_or_pair_at_any_rhythm_gets_through_the_vale) {
    good_play good = watch_quest();
    sweep_level(&good, 0, "vale", RP_LIST("up", "down", "left", "right", "attack"), RHYTHMS);
}

TEST(nor_through_the_barrow) {
    good_play good = watch_quest();
    sweep_level(&good, 1, "barrow", RP_LIST("up", "down", "left", "right", "attack"), 3);
}

TEST(nor_past_its_boss_with_the_bow_in_hand) {
    good_play good = watch_quest();
    rp_world *world = start_of(&good);
    while (RP_CORE(world)->music != rp_name_of("fight")) {
        follow(&good, world);
    }
    ck_assert_int_eq(RP_CORE(world)->cleared, 1);
    snapshot fight = save(world);
    lazy ways[MOST_WAYS];
    int count =
        list_ways(&quest_game, RP_LIST("up", "down", "left", "right", "attack", "use"), 2, ways);
    for (int i = 0; i < count; i++) {
        ck_assert(rp_snapshot_restore(world, fight.bytes, fight.size));
        assert_fails(&good, world, ways[i], good.scores[1]);
    }
}

TEST_ROWS(no_button_or_pair_at_any_rhythm_clears_either_of_the_first_chambers, 2) {
    good_play good = watch_portals();
    const char *level = row == 0 ? "induction" : "weighing";
    sweep_level(&good, row, level,
                RP_LIST("up", "left", "jump", "blue", "orange", "grab", "turning"), RHYTHMS);
    sweep_level(&good, row, level, RP_LIST("down", "right", "skip", "reset", "restart"), RHYTHMS);
}

// It stops short of the last stretch of a level, from which a lift or a slide might finish it.
TEST_ROWS(standing_still_anywhere_clears_nothing_and_scores_less, 2) {
    enum { PLACES = 12, LAST_STRETCH = 600 };
    good_play good = row == 0 ? watch_quest() : watch_portals();
    uint32_t strike = 1U << rp_find_word(good.game->buttons, row == 0 ? "attack" : "jump");
    rp_world *world = start_of(&good);
    for (int place = 0; place < 2 * PLACES; place++) {
        int level = place / PLACES;
        int32_t first = level > 0 ? good.ticks[0] : 0;
        int32_t span = good.ticks[level] - LAST_STRETCH - first;
        while (rp_now(world) < first + span * (place % PLACES + 1) / PLACES) {
            follow(&good, world);
        }
        snapshot here = save(world);
        assert_fails(&good, world, (lazy){place % 2 != 0 ? strike : 0, 0, rhythms[0]},
                     good.scores[level]);
        ck_assert(rp_snapshot_restore(world, here.bytes, here.size));
    }
}
