// What well-formed files mean.
#include "support/toy.h"
#include "world/model.h"

TEST(each_type_of_field_is_read) {
    static const char *const values[][2] = {
        {"whole", "-300"},      {"on", "true"},     {"length", "0.1"},     {"angle", "270"},
        {"bits", "4294967295"}, {"mood", "cross"},  {"marks", "x|z"},      {"label", "any-1"},
        {"shot", "noter"},      {"friend", "#1:2"}, {"tint", "#102030ff"}, {"corner.z", "3"},
        {"list[1]", "5"},       {"list[2]", "0"},   {"path[1].x", "8"}};
    rp_world *world = play_actors(
        "{'components': {'sample': {'whole': -3e2, 'on': true, 'length': 0.1, 'angle': -90,"
        " 'bits': 4294967295, 'mood': 'cross', 'marks': ['z', 'x'], 'label': 'any-1',"
        " 'shot': 'noter', 'friend': 'q', 'tint': '#102030', 'corner': [1, 2, 3], 'list': [4, 5],"
        " 'path': [[6, 7], [8, 9]]}}}, {'name': 'q'}");
    for (int i = 0; i < COUNT(values); i++) {
        char path[64] = "#0.sample.";
        ASSERT_FIELD(world, strncat(path, values[i][0], 32), values[i][1]);
    }
}

TEST(an_override_changes_only_what_it_names) {
    put_json("assets/toy/prefabs/zbase.json", "{'components': {'hum': {}, 'sample': {'whole': 1,"
                                              " 'die': 2, 'list': [1, 2, 3]}}}");
    put_json("assets/toy/prefabs/derived.json",
             "{'prefab': 'zbase', 'components': {'sample': {'die': 3}}}");
    rp_world *world =
        play_actors("{'prefab': 'derived', 'components': {'hum': null, 'sample': {'list': [9]}}},"
                    "{'prefab': 'zbase'}");
    ASSERT_FIELD(world, "#0.sample.whole", "1");
    ASSERT_FIELD(world, "#0.sample.die", "3");
    ASSERT_FIELD(world, "#0.sample.list[0]", "9");
    ASSERT_FIELD(world, "#0.sample.list[1]", "0");
    ASSERT_FIELD(world, "#0.hum.on", "absent");
    ASSERT_FIELD(world, "#1.sample.die", "2");
    ASSERT_FIELD(world, "#1.hum.on", "true");
}

TEST(a_kind_is_the_prefabs_name_unless_one_is_given_or_inherited) {
    put_json("assets/toy/prefabs/loud.json", "{'kind': 'noisy'}");
    put_json("assets/toy/prefabs/louder.json", "{'prefab': 'loud'}");
    put_json("assets/toy/prefabs/speck.json", "{'prefab': 'dot'}");
    rp_world *world = play_actors("{'prefab': 'louder'}, {'prefab': 'speck'}");
    ASSERT_FIELD(world, "#0.actor.kind", "noisy");
    ASSERT_FIELD(world, "#1.actor.kind", "speck");
}

TEST(each_copy_of_a_prefab_links_to_its_own_parts_and_else_to_the_world) {
    put_json("assets/toy/prefabs/pair.json",
             "{'components': {'sample': {'friend': 'part'}}, 'children': [{'name': 'part',"
             " 'components': {'sample': {'friend': 'boss'}}}]}");
    rp_world *world = play_actors("{'prefab': 'pair'}, {'prefab': 'pair'}, {'name': 'boss'}");
    spawn(world, "pair");
    ASSERT_FIELD(world, "#0.sample.friend", "#1:2");
    ASSERT_FIELD(world, "#2.sample.friend", "#3:4");
    ASSERT_FIELD(world, "#5.sample.friend", "#6:7");
    ASSERT_FIELD(world, "#6.sample.friend", "#4:5");
}

TEST(a_prefab_keeps_its_shape_as_a_child) {
    rp_world *world =
        play_actors("{}, {'components': {'transform': {'x': 100}}, 'children':"
                    " [{'prefab': 'family', 'components': {'transform': {'y': 1}}}]}");
    ASSERT_FIELD(world, "grandkid.attach.parent", "#3:4");
    ASSERT_FIELD(world, "grandkid.transform.x", "110");
    ASSERT_FIELD(world, "grandkid.transform.y", "6");
}

TEST(an_edited_copy_of_a_bundled_level_uses_its_own_prefabs) {
    put_json("assets/toy/levels/a.json", "{'prefabs': {'own': {'name': 'old'}}, 'actors': []}");
    put_json("copy.json", "{'prefabs': {'own': {'name': 'new'}}, 'actors': [{'prefab': 'own'}]}");
    rp_world *world = play(&toy, "copy.json");
    spawn(world, "own");
    ASSERT_FIELD(world, "#0.actor.name", "new");
    ASSERT_FIELD(world, "#1.actor.name", "new");

    // A golden must find the digest of the one that was used.
    for (int i = 0; i < world->content->piece_count; i++) {
        const rp_piece *piece = &world->content->pieces[i];
        if (strcmp(piece->kind, "prefab") == 0 && strcmp(piece->name, "own") == 0) {
            note("%s", piece->file);
        }
    }
    ASSERT_JOURNAL("copy.json");
}

TEST(files_that_cannot_be_assets_are_passed_over) {
    put_file("assets/toy/prefabs/dot.json~", "junk");
    put_file("assets/toy/prefabs/.#dot.json", "junk");
    put_file("assets/toy/prefabs/notes.txt", "junk");
    ck_assert_int_eq(rp_content_count(rp_world_content(play_actors("")), RP_ASSET_PREFAB), 3);
}

static const struct {
    int power;
    const char *level, *actor;
} revisions[] = {{1, "b", "second"}, {5, "a", "second"}, {5, "a", "newest"}};

TEST_ROWS(an_old_revision_takes_each_file_from_the_oldest_folder_that_applies, COUNT(revisions)) {
    toy.rules = 3;
    put_json("assets/toy/rules/1/game.json", "{'levels': ['b', 'a'], 'tuning': {'power': 1}}");
    put_json("assets/toy/rules/2/prefabs/dot.json", "{'name': 'second'}");
    put_json("assets/toy/prefabs/dot.json", "{'name': 'newest'}");
    rp_setup setup = setup_of(&toy, "", 0);
    setup.rules = row + 1;
    rp_world *world = start(setup);
    spawn(world, "dot");
    ck_assert_int_eq(rp_rules(world), row + 1);
    ck_assert_int_eq(RP_TUNING(world, toy_tuning)->power, revisions[row].power);
    ASSERT_FIELD(world, "game.level", revisions[row].level);
    ASSERT_FIELD(world, "#0.actor.name", revisions[row].actor);
}

TEST(a_setup_with_no_level_gets_the_first_that_suits_its_players) {
    put_json("assets/toy/levels/free.json", "{'players': 2, 'actors': []}");
    rp_setup setup = setup_of(&toy, "", 0);
    rp_error error;
    ck_assert(rp_setup_set(&setup, "players", "2", (rp_place){0}, &error));
    ck_assert(rp_setup_set_option(&setup, "size", "small", (rp_place){0}, &error));
    rp_world *world = start(setup);
    ASSERT_FIELD(world, "game.level", "free");
    ck_assert_int_eq(rp_option_value(world, 0), 0);
}

TEST(a_setup_refuses_an_unknown_key) {
    rp_setup setup = setup_of(&toy, "", 0);
    rp_error error;
    ck_assert(!rp_setup_set(&setup, "sead", "2", (rp_place){"r", 3}, &error));
    ck_assert_str_eq(error.text,
                     "r:3: unknown setting \"sead\"; choose from: level, seed, rules, players");
}
