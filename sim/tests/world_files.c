// Writing a live world, and reading it back.
#include "support/plays.h"
#include "support/toy.h"

TEST_ROWS(a_written_world_has_the_same_hash_and_plays_on_identically, REAL_PLAYS) {
    rp_world *world = start(real_setup(row, 4));
    masher hands = masher_of(5);
    for (int leg = 0; leg < 12; leg++) {
        rp_world *copy = reread(world);
        ck_assert_uint_eq(rp_world_hash(copy), rp_world_hash(world));
        for (int tick = 0; tick < 211; tick++) {
            rp_step(world, mash(&hands));
            rp_step(copy, &hands.frame);
            ASSERT(are_alike(world, copy), "tick %d", rp_now(world));
        }
    }
}

TEST(every_type_of_field_reads_back_at_its_extremes) {
    rp_world *world = play_actors("{'name': 'gone'}, {'prefab': 'family', 'state': 'paused'},"
                                  "{'name': 'p', 'components': {'sample': {}}}");
    rp_actor gone = rp_find(world, "gone");
    rp_destroy(world, gone);
    *RP_GET(world, toy_sample, rp_find(world, "p")) =
        (toy_sample){.whole = INT32_MIN,
                     .die = 6,
                     .on = 1,
                     .length = INT32_MAX,
                     .angle = UINT32_MAX,
                     .bits = UINT32_MAX,
                     .mood = 1,
                     .marks = 5,
                     .label = rp_name_of("made-up-in-play"),
                     .shot = rp_name_of("noter"),
                     .friend = gone,
                     .tint = 0x00ABCDEF,
                     .corner = {{INT32_MIN, -1, 1}},
                     .list = {0, 0, INT32_MAX},
                     .path = {{1, 2}, {3, 4}}};
    RP_STATE(world, toy_state)->hero = rp_find(world, "kid");
    hold(world, 3, 1);
    ck_assert_uint_eq(rp_world_hash(reread(world)), rp_world_hash(world));
}

TEST(a_field_left_at_an_initial_value_outside_its_range_reads_back) {
    rp_world *world = play_actors("{'components': {'sample': {}}}");
    ASSERT_FIELD(reread(world), "#0.sample.die", "0");
}

TEST(reading_back_runs_no_hook) {
    rp_world *world = play_actors("{'prefab': 'noter'}");
    script.note_scenes = true;
    reread(world);
    ASSERT_JOURNAL("");
}

TEST(writing_what_was_read_back_gives_the_same_text) {
    put_json("assets/toy/levels/a.json",
             "{'title': 'A \\'b\\' \\\\ \\u00e9', 'goal': 'Go', 'players': 2,"
             " 'scenery': [{'image': 'red', 'x': 0.1}], 'prefabs': {'own': {'children': [{}]}},"
             " 'actors': [{'prefab': 'own'}]}");
    rp_world *world = play(&toy, "a");
    rp_world *copy = reread(world);
    rp_buffer first = {0};
    rp_buffer second = {0};
    rp_world_write(world, &first);
    rp_world_write(copy, &second);
    ck_assert(strcmp(first.data, second.data) == 0);
    ck_assert_str_eq(rp_world_level(copy)->title, "A \"b\" \\ \xC3\xA9");
    ck_assert_int_eq(rp_world_level(copy)->scenery[0].position.x, 6554);
    ck_assert_int_eq(rp_players(copy), 2);
    rp_buffer_free(&first);
    rp_buffer_free(&second);
}
