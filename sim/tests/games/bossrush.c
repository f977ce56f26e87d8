#include "bossrush/bossrush.h"

#include "support/worlds.h"

enum { CLASSIC_LEVELS = 3, LEVELS = 9, HALF_A_SECOND = 30, MINUTE = 3600 };

// Classic's, and then those of rules 2.
static const char *const levels[LEVELS] = {"suds",   "baron", "moth", "suds", "baron",
                                           "kettle", "clock", "jack", "moth"};

static rp_setup edition(const char *level, int rules) {
    rp_setup setup = setup_of(&bossrush_game, level, 0);
    setup.rules = rules;
    return setup;
}

static rp_setup fight(int row) {
    return edition(levels[row], row < CLASSIC_LEVELS ? 1 : 2);
}

static bossrush_boss *boss_of(rp_world *world) {
    return RP_GET(world, bossrush_boss, bossrush_find_boss(world));
}

static void step_unharmed(rp_world *world, const rp_frame *frame) {
    rp_set_health(world, bossrush_find_cat(world), 9);
    rp_step(world, frame);
}

// Takes the boss to the end of its phase.
static void wear_down(rp_world *world) {
    rp_actor boss = bossrush_find_boss(world);
    int until = RP_GET(world, bossrush_phase, boss_of(world)->script)->until;
    rp_set_health(world, boss, RP_GET(world, rp_health, boss)->most * until / 100);
}

static bool heard(const rp_world *world, const char *sound) {
    int count = 0;
    const rp_event *events = rp_events(world, &count);
    for (int i = 0; i < count; i++) {
        if (events[i].kind == RP_EVENT_SOUND && events[i].name == rp_name_of(sound)) {
            return true;
        }
    }
    return false;
}

static bool is_in_the_picture(const rp_world *world, rp_actor actor) {
    rp_vec2 at = rp_position(world, actor);
    return at.x >= 0 && at.x <= RP_FIXED(960) && at.y >= 0 && at.y <= RP_FIXED(540);
}

static bool shows_a_warning(rp_world *world) {
    bool marked = false;
    RP_EACH (marker, world, bossrush_marker) {
        marked = marked || is_in_the_picture(world, marker);
    }
    return marked &&
           RP_GET(world, rp_sprite, bossrush_find_boss(world))->image == boss_of(world)->windup;
}

// A phase's own shots need no warning: they drift in from above, a second or more over the highest
// jump, whose hurt box reaches 308.
static bool drifts_in(const rp_world *world, rp_actor actor) {
    const rp_move *move = RP_FIND(world, rp_move, actor);
    return move != NULL && rp_position(world, actor).y < 0 && move->acceleration.y == 0 &&
           rp_abs(move->velocity.y) < RP_FIXED(300);
}

static int harms_since(const rp_world *world, uint32_t generation) {
    int count = 0;
    RP_EACH (actor, world, rp_hazard) {
        count += actor >> RP_INDEX_BITS > generation &&
                 RP_GET(world, rp_collider, actor)->layers != 0 && !drifts_in(world, actor);
    }
    return count;
}

// Judged by what a player hears and sees. A minute is more than any phase takes to loop.
TEST_ROWS(every_harm_follows_half_a_second_of_sound_pose_and_marker, LEVELS) {
    rp_world *world = start(fight(row));
    masher hands = masher_of(1);
    int warned = -1;
    int harms = 0;
    rp_actor current = RP_NO_ACTOR;
    while (RP_CORE(world)->cleared == 0) {
        uint32_t generation = RP_CORE(world)->generation;
        rp_frame frame = *mash(&hands);
        frame.player[0].buttons &= ~(1U << BOSSRUSH_ATTACK);
        step_unharmed(world, &frame);
        if (boss_of(world)->step != current) {
            current = boss_of(world)->step;
            warned = heard(world, "warn") ? 0 : -1;
        }
        int fresh = harms_since(world, generation);
        ASSERT(fresh == 0 || warned >= HALF_A_SECOND, "tick %d: harm after %d ticks of warning",
               rp_now(world), warned);
        warned += warned >= 0 && shows_a_warning(world);
        harms += fresh;
        if (rp_now(world) % MINUTE == 0) {
            wear_down(world);
        }
    }
    ck_assert_int_gt(harms, 100);
    ck_assert_int_eq(rp_now(world) / MINUTE, strcmp(levels[row], "suds") == 0 ? 2 : 3);
    ASSERT_NO_FAULT(world);
}

static bool is_kind(const rp_world *world, rp_actor actor, const char *kind) {
    return RP_GET(world, rp_identity, actor)->kind == rp_name_of(kind);
}

TEST_ROWS(a_spray_stays_inside_a_ring_that_was_shown_for_half_a_second, 7) {
    enum { RING_RADIUS = 40 }; // of the sprite warn_ring
    rp_world *world = start(fight(row < 2 ? row : row + 1));
    rp_actor ring = RP_NO_ACTOR;
    rp_actor ringed_step = RP_NO_ACTOR;
    rp_transform place = {0};
    int shown = 0;
    int drops = 0;
    while (RP_CORE(world)->cleared == 0) {
        step_unharmed(world, &(rp_frame){0});
        RP_EACH (marker, world, bossrush_marker) {
            if (is_kind(world, marker, "mark_spray")) {
                shown = marker == ring ? shown + 1 : 1;
                ring = marker;
                ringed_step = boss_of(world)->step;
                place = *RP_GET(world, rp_transform, marker);
            }
        }
        RP_EACH (shot, world, bossrush_shot) {
            if (is_kind(world, shot, "spray_drop") || is_kind(world, shot, "spray_ember")) {
                rp_vec2 out = rp_vec2_sub(rp_position(world, shot), place.position.xy);
                ASSERT(boss_of(world)->step == ringed_step && shown >= HALF_A_SECOND &&
                           rp_vec2_shorter_than(out, place.scale * RING_RADIUS),
                       "tick %d", rp_now(world));
                drops++;
            }
        }
        if (rp_now(world) % MINUTE == 0) {
            wear_down(world);
        }
    }
    ck_assert_int_gt(drops, 1000);
}

TEST_ROWS(the_last_phase_keeps_500_shots_in_the_picture_with_room_to_spare, 2) {
    rp_world *world = start(edition("moth", 1 + row));
    while (boss_of(world)->phase < 3) {
        if (boss_of(world)->phase > 0) {
            wear_down(world);
        }
        step_unharmed(world, &(rp_frame){0});
    }
    int crowded_ticks = 0;
    for (int tick = 0; tick < 900; tick++) {
        step_unharmed(world, &(rp_frame){0});
        int seen = 0;
        RP_EACH (shot, world, bossrush_shot) {
            seen += is_in_the_picture(world, shot);
        }
        crowded_ticks += seen >= 500;
        ASSERT(RP_COUNT(world, rp_identity) < bossrush_game.max_actors - 100,
               "the pool is nearly full");
        if (crowded_ticks == 1) {
            ck_assert_uint_eq(rp_world_hash(reread(world)), rp_world_hash(world));
        }
    }
    ck_assert_int_ge(crowded_ticks / RP_TICKS_PER_SECOND, 3);
}

// Walks back to one spot after each knock, and there crouches, or strikes as fast as it can.
static rp_status camp(rp_world *world, int x, uint32_t buttons) {
    rp_actor cat = bossrush_find_cat(world);
    while (RP_CORE(world)->status == RP_PLAYING && RP_CORE(world)->cleared == 0 &&
           rp_now(world) < 5 * MINUTE) {
        RP_GET(world, rp_transform, cat)->position.x = RP_FIXED(x);
        RP_GET(world, bossrush_cat, cat)->faces_left =
            rp_position(world, bossrush_find_boss(world)).x < RP_FIXED(x);
        hold(world, buttons | (rp_now(world) % 2 == 0 ? 1U << BOSSRUSH_ATTACK : 0), 1);
    }
    return (rp_status)RP_CORE(world)->status;
}

TEST_ROWS(mashing_attack_or_crouching_on_one_spot_loses_wherever_it_is, LEVELS) {
    rp_setup setup = fight(row);
    const rp_content *content = load(&setup);
    for (int x = 20; x <= 940; x += 40) {
        ASSERT(camp(create(content, &setup), x, 0) == RP_LOST, "standing at %d", x);
        ASSERT(camp(create(content, &setup), x, 1U << BOSSRUSH_DOWN) == RP_LOST, "crouching at %d",
               x);
    }
}

// Runs at the boss and strikes as fast as it can. It dodges nothing, but may mash `extras` too.
static bool chaser_wins(rp_world *world, uint32_t extras, uint64_t seed) {
    masher hands = masher_of(seed);
    while (RP_CORE(world)->status == RP_PLAYING && RP_CORE(world)->cleared == 0) {
        rp_fixed ahead = rp_position(world, bossrush_find_boss(world)).x - bossrush_target(world).x;
        bool faces_left = RP_GET(world, bossrush_cat, bossrush_find_cat(world))->faces_left;
        bool runs =
            rp_abs(ahead) > RP_FIXED(20 + 12 * (int)(seed % 10)) || faces_left != (ahead < 0);
        hold(world,
             (uint32_t)runs << (ahead < 0 ? BOSSRUSH_LEFT : BOSSRUSH_RIGHT) |
                 (uint32_t)(rp_now(world) % 2) << BOSSRUSH_ATTACK |
                 (mash(&hands)->player[0].buttons & extras),
             1);
    }
    return RP_CORE(world)->cleared > 0;
}

TEST_ROWS(chasing_the_boss_and_mashing_loses, 3 * LEVELS) {
    static const uint32_t extras[] = {0, 1U << BOSSRUSH_JUMP,
                                      1U << BOSSRUSH_JUMP | 1U << BOSSRUSH_DASH};
    rp_setup setup = fight(row / 3);
    const rp_content *content = load(&setup);
    int wins = 0;
    for (setup.seed = 0; setup.seed < 20; setup.seed++) {
        wins += chaser_wins(create(content, &setup), extras[row % 3], setup.seed);
    }
    ck_assert_int_eq(wins, 0);
}

// The moth's first phase has three runs of three steps: a move, an attack and a landing.
TEST_ROWS(a_shuffled_phase_plays_each_run_whole_once_a_round_and_never_twice_running, 2) {
    enum { RUNS = 3, ROUNDS = 3, SEEDS = 6 };
    rp_setup setup = edition("moth", 1 + row);
    const rp_content *content = load(&setup);
    uint32_t seconds = 0;
    for (setup.seed = 0; setup.seed < SEEDS; setup.seed++) {
        rp_world *world = create(content, &setup);
        int order[3 * RUNS * ROUNDS] = {0};
        for (int count = 1; count < COUNT(order);) {
            rp_actor before = boss_of(world)->step;
            step_unharmed(world, &(rp_frame){0});
            if (boss_of(world)->step != before) {
                order[count++] = RP_GET(world, bossrush_phase, boss_of(world)->script)->next;
            }
        }
        uint32_t played = 0;
        for (int i = 0; i < COUNT(order); i++) {
            ck_assert_int_eq(order[i], order[i - i % 3] / 3 * 3 + i % 3);
            ck_assert(i < 3 || order[i] != order[i - 3]);
            played = i % (3 * RUNS) == 0 ? 0 : played;
            ck_assert_uint_eq(played >> order[i] & 1U, 0);
            played |= 1U << order[i];
        }
        seconds |= 1U << order[3] / 3;
    }
    ck_assert_uint_eq(seconds, 1U << 1 | 1U << 2);
}

TEST_ROWS(a_shot_ends_when_it_leaves_but_not_while_it_may_come_in_or_down, 2) {
    put_json("edges.json",
             "{'actors': [{'prefab': 'cat'}, {'prefab': 'boss'},"
             " {'prefab': 'mote', 'name': 'out', 'components': {'move': {'velocity': [-60, 0]}}},"
             " {'prefab': 'mote', 'name': 'in', 'components': {'transform': {'x': 1200},"
             " 'move': {'velocity': [-60, 0]}}},"
             " {'prefab': 'ember', 'name': 'up', 'components': {'move': {'velocity': [0, -300]}}},"
             " {'prefab': 'mote', 'name': 'down', 'components': {'transform': {'y': 451},"
             " 'move': {'velocity': [0, 60]}}}]}");
    rp_world *world = start(edition("edges.json", 1 + row));
    step(world, 24);
    ck_assert_int_eq(RP_COUNT(world, bossrush_shot), 4);
    step(world, 1);
    ASSERT_FIELD(world, "out.transform.x", "absent");
    ASSERT_FIELD(world, "down.transform.x", "absent");
    ck_assert_int_eq(RP_COUNT(world, bossrush_shot), 2);
}

TEST_ROWS(lives_carry_over_with_four_more_up_to_nine, 2) {
    static const int carried[][2] = {{2, 6}, {7, 9}};
    rp_world *world = start(edition("", 1 + row));
    for (int won = 0; won < 2; won++) {
        step(world, 171);
        rp_set_health(world, bossrush_find_cat(world), carried[won][0]);
        rp_set_health(world, bossrush_find_boss(world), 0);
        step(world, 1 + 260);
        ASSERT_FIELD(world, "game.level", levels[row * CLASSIC_LEVELS + won + 1]);
        ck_assert_int_eq(rp_observe(world, rp_name_of("lives"))->value, carried[won][1]);
    }
}

TEST_ROWS(random_play_raises_no_fault_and_keeps_the_rules, LEVELS) {
    rp_setup setup = fight(row);
    const rp_content *content = load(&setup);
    for (setup.seed = 0; setup.seed < 4; setup.seed++) {
        rp_world *world = create(content, &setup);
        masher hands = masher_of(setup.seed);
        for (int tick = 0; tick < 3 * MINUTE; tick++) {
            rp_step(world, mash(&hands));
            rp_actor cat = bossrush_find_cat(world);
            int lives = rp_observe(world, rp_name_of("lives"))->value;
            ASSERT(lives == RP_GET(world, rp_health, cat)->points, "the bar is out of date");
            ASSERT((lives == 0) == (RP_CORE(world)->status == RP_LOST), "%d lives", lives);
            ASSERT(is_in_the_picture(world, cat) && rp_position(world, cat).y <= BOSSRUSH_FLOOR,
                   "the cat left the room");
        }
        ASSERT_FIELD(world, "game.status", "lost");
        ASSERT_NO_FAULT(world);
    }
}
