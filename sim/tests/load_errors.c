// Each error names the file, the line, the key path, and the choices where there are few.
#include "support/toy.h"

// In `error`, as in the files, ' stands for ".
static void assert_error(const char *level, const char *file, const char *error) {
    rp_buffer wanted = {0};
    rp_buffer_printf(&wanted, "%s%s", file, error);
    for (size_t i = 0; i < wanted.size; i++) {
        if (wanted.data[i] == '\'') {
            wanted.data[i] = '"';
        }
    }
    const char *actual = load_error(&toy, level);
    ck_assert_msg(strncmp(actual, wanted.data, wanted.size) == 0, "\n   got %s\nwanted %s", actual,
                  wanted.data);
    rp_buffer_free(&wanted);
}

static const char *const bad_fields[][2] = {
    {"'early': {'valeu': 1}", "early.valeu: unknown key 'valeu'; choose from: value"},
    {"'hum': {'on': true, 'On': true}", "hum.On: this key is given twice, as 'on' too"},
    {"'hum': {}, 'HUM': {}", "HUM: this key is given twice, as 'hum' too"},
    {"'hum': {'sound': 'bop'}", "hum.sound: unknown sound 'bop'; choose from: beep"},
    {"'sprite': {'image': 'beep'}", "sprite.image: unknown sprite 'beep'; choose from: red, blue"},
    {"'mover': {}", "mover: unknown component 'mover'; choose from: transform, early, late, sa"},
    {"'actor': {}", "actor: unknown component 'actor'"},
    {"'late': {}", "late: 'late' requires the component 'early', which this actor lacks"},
    {"'transform': null", "transform: this must be an object"},
    {"'sample': {'die': 0}", "sample.die: this must be from 1 to 6 (pips)"},
    {"'sample': {'die': 7}", "sample.die: this must be from 1 to 6 (pips)"},
    {"'sample': {'whole': 1.5}", "sample.whole: this must be a whole number (a count)"},
    {"'sample': {'whole': 1.00000000000000000001}", "sample.whole: this must be a whole number"},
    {"'sample': {'whole': 2147483648}", "sample.whole: 2147483648 is out of range"},
    {"'sample': {'whole': '1'}", "sample.whole: this must be a number (a count)"},
    {"'sample': {'bits': -1}", "sample.bits: -1 is out of range"},
    {"'sample': {'length': 32767.999999}", "sample.length: 32767.999999 is out of range"},
    {"'sample': {'angle': 1e30}", "sample.angle: 1e30 is too large for an angle"},
    {"'sample': {'on': 1}", "sample.on: this must be true or false"},
    {"'sample': {'mood': 'sad'}", "sample.mood: unknown value 'sad'; choose from: calm, cross"},
    {"'sample': {'marks': 'x'}", "sample.marks: this must be a list"},
    {"'collider': {'hits': ['mid']}", "collider.hits: unknown layer 'mid'; choose from: near, far"},
    {"'sample': {'label': 'a b'}", "sample.label: 'a b' is not a name"},
    {"'sample': {'tint': '#123'}", "sample.tint: '#123' is not a colour"},
    {"'sample': {'corner': [1, 2]}", "sample.corner: this must be [x, y, z]"},
    {"'sample': {'list': [1, 2, 3, 4]}", "sample.list: this must be a list of up to 3"},
    {"'sample': {'path': [[1, 2], [3, null]]}", "sample.path[1][1]: this must be a number"},
    {"'sample': {'shot': 'dot'}", "sample.shot: the prefab 'dot' must have the component 'early'"},
};

// What comes first is there to mislead the search for the line.
TEST_ROWS(a_bad_component_in_a_level, COUNT(bad_fields)) {
    put_json("my.json",
             "{'title': '],{\\'', 'actors': [\r\n{'components': {'move': {'velocity': [1, 2]}}},\n"
             "{'components':\n\t{%s}}\n]}",
             bad_fields[row][0]);
    assert_error("my.json", "my.json:4: actors[1].components.", bad_fields[row][1]);
}

static const char *const bad_levels[][2] = {
    {"{'actors': [1 2]}", ":1: bad JSON"},
    {"{'actors': [],\n'actors': []}", ":2: bad JSON: duplicate object key"},
    {"[]", ":1: this must be an object"},
    {"{}", ":1: the key 'actors' is missing"},
    {"{\n'actor': []}", ":2: actor: unknown key 'actor'; choose from: game, title, goal, players"},
    {"{\n'game': 'pong'}", ":2: game: this file is for the game 'pong', not toy"},
    {"{\n'players': 3}", ":2: players: this must be a whole number from 1 to 2"},
    {"{'scenery': [\n{}]}", ":2: scenery[0]: scenery needs a value for 'image'"},
    {"{'actors': [\n3]}", ":2: actors[0]: this must be an object"},
    {"{'actors': [\n{'prefab': 'dto'}]}",
     ":2: actors[0].prefab: unknown prefab 'dto'; choose from: dot, family, noter"},
    {"{'actors': [\n{'prefab': ''}]}", ":2: actors[0].prefab: unknown prefab ''; choose from: dot"},
    {"{'actors': [{'prefab': 'noter',\n'components': {'early': null}}]}",
     ":2: actors[0].components: 'late' requires the component 'early'"},
    {"{'actors': [{'prefab': 'family'}, {'prefab': 'family'},\n{'prefab': 'family'}]}",
     ":2: actors[2].prefab: too many actors: toy has room for 8"},
    {"{'actors': [{'name': 'p'},\n{'name': 'p'}]}",
     ":2: actors[1]: an earlier actor is also called 'p'"},
    {"{'actors': [\n{'name': 'game'}]}", ":2: actors[0].name: 'game' and 'none' are not free"},
    {"{'actors': [{'name': 'costarring'},\n{'name': 'liquid'}]}",
     ":2: actors[1].name: the names 'liquid' and 'costarring' happen to have the same hash"},
    {"{'actors': [\n{'state': 'destroyed'}]}", ":2: actors[0].state: an actor starts active or"},
    {"{'actors': [{'prefab': 'family'},\n{'components': {'sample': {'friend': 'x'}}}]}",
     ":2: actors[1]: sample.friend names the actor 'x', which this level does not place"},
    {"{'actors': [],\n'state': {'hero': 'x'}}", ":2: state: game.hero names the actor 'x'"},
    {"{'actors': [], 'state':\n{'tick': 5}}", ":2: state.tick: only a world with 'resume': true"},
    {"{'actors': [\n{'handle': '#0:1'}]}", ":2: actors[0].handle: only a world with 'resume'"},
    {"{'resume': true, 'actors': [\n{}]}", ":2: actors[0]: every actor of a resumed world needs"},
    {"{'resume': true, 'actors': [\n{'handle': '#8:1'}]}",
     ":2: actors[0].handle: '#8:1' is not a handle"},
    {"{'resume': true, 'actors': [{'handle': '#1:1'},\n{'handle': '#1:2'}]}",
     ":2: actors[1]: an earlier actor has the same index"},
    {"{'resume': true, 'actors': [\n{'handle': '#1:1', 'prefab': 'family'}]}",
     ":2: actors[0]: a resumed world lists each actor by itself"},
    {"{'resume': true, 'actors': [],\n'state': {}}", ":2: state: a resumed world needs a 'scene'"},
    {"{'resume': true, 'actors': [{'handle': '#1:1',\n'components': {'sample': {'die': 7}}}]}",
     ":2: actors[0].components.sample.die: this must be from 1 to 6"},
    {"{'prefabs': {\n'dot': {}}}", ":2: prefabs.dot: there is already a prefab called 'dot'"},
    {"{'prefabs': {'me':\n{'prefab': 'me'}}}",
     ":2: prefabs.me.prefab: prefabs form a cycle: me -> me"},
};

TEST_ROWS(a_bad_level, COUNT(bad_levels)) {
    put_json("my.json", "%s", bad_levels[row][0]);
    assert_error("my.json", "my.json", bad_levels[row][1]);
}

static const char *const bad_assets[][3] = {
    {"game.json", "{'levels': ['a'],\n'tuning': {}}", ":2: tuning: the key 'power' is missing"},
    {"game.json", "{'levels': ['a'], 'tuning':\n{'power': 10}}",
     ":2: tuning.power: this must be from 0 to 9"},
    {"game.json", "{'levels': ['a',\n'c']}", ":2: levels[1]: its file, levels/c.json, is missing"},
    {"game.json", "{'levels': ['a'], 'modes':\n['a']}", ":2: modes[0]: there is already a level"},
    {"game.json", "{'levels':\n['custom']}", ":2: levels[0]: the name 'custom' is reserved"},
    {"game.json", "{}", ":1: a game needs one of 'levels' or 'modes'"},
    {"sprites.json", "{\n'green': {}}", ":2: green: its picture, sprites/green.png, is missing"},
    {"effects.json", "{'puff':\n{'with': ['pop']}}",
     ":2: puff.with[0]: unknown effect 'pop'; choose from: puff"},
    {"prefabs/dot.json", "{\n'component': {}}",
     ":2: component: unknown key 'component'; choose from: game, prefab, components, children"},
    {"prefabs/dot.json", "{'components':\n{'sample': {'shot': 'family'}}}",
     ":2: components.sample.shot: the prefab 'family' must have the component 'early'"},
};

TEST_ROWS(a_bad_asset, COUNT(bad_assets)) {
    char path[64] = "assets/toy/";
    put_json(strncat(path, bad_assets[row][0], 32), "%s", bad_assets[row][1]);
    assert_error("a", path, bad_assets[row][2]);
}

TEST(a_cycle_of_prefabs_is_spelled_out) {
    put_json("assets/toy/prefabs/c1.json", "{'prefab': 'c2'}");
    put_json("assets/toy/prefabs/c2.json", "{'prefab': 'c3'}");
    put_json("assets/toy/prefabs/c3.json", "{'children': [\n{'prefab': 'c2'}]}");
    assert_error("a", "assets/toy/prefabs/c3.json",
                 ":2: children[0].prefab: prefabs form a cycle: c2 -> c3 -> c2");
}

TEST(children_nest_only_so_deep) {
    toy.max_actors = 100;
    rp_buffer text = {0};
    for (int i = 0; i < 80; i++) {
        rp_buffer_add(&text, i < 40 ? "{'children': [" : "]}");
    }
    put_actors(text.data);
    rp_buffer_free(&text);
    ASSERT_CONTAINS(load_error(&toy, "a"), "children may nest 32 deep at most");
}

TEST(among_many_choices_the_nearest_is_offered) {
    for (int i = 0; i < 26; i++) {
        char path[] = "assets/toy/prefabs/_.json";
        path[strcspn(path, "_")] = (char)('a' + i);
        put_json(path, "{}");
    }
    put_actors("{'prefab': 'famly'}");
    ASSERT_CONTAINS(load_error(&toy, "a"), "unknown prefab \"famly\"; did you mean \"family\"?");
}

TEST(an_unknown_or_missing_level) {
    assert_error("c", "", "unknown level 'c'; choose from: a, b, free");
    assert_error("c.json", "c.json", ": no such file");
}

TEST(a_level_must_fill_the_games_roles) {
    toy.roles = (const rp_role[]){{"player", "early"}, {0}};
    put_actors("{'name': 'player'}, {'prefab': 'noter'}");
    assert_error("a", "assets/toy/levels/a.json",
                 ":1: actors: toy needs an actor called 'player' with the component 'early'");
}

TEST(a_child_needs_the_game_to_list_attach) {
    toy.components = NULL;
    assert_error("a", "assets/toy/prefabs/family.json",
                 ":1: children[0]: this game has no 'attach' component");
}

#define TWICE(F, A) F(INT, x, "") F(VEC2, place, "", .bare = true)
#define DEMANDING(F, A) F(NAME, power, "", .asset = RP_ASSET_PREFAB, .having = "wings")

TEST(a_bad_list_of_components) {
    rp_component hen = {"hen", 40, RP_FIELDS(NOTER_FIELDS), RP_LIST("egg")};
    rp_component egg = {"egg", 41, RP_FIELDS(NOTER_FIELDS), RP_LIST("hen")};
    toy.components = (const rp_component *const[]){&hen, &egg, NULL};
    assert_error("a", "toy", ": the component 'hen' requires itself, by a cycle");
    egg.required = RP_LIST("nest");
    assert_error("a", "toy", ": the component 'egg' requires 'nest', which the game does not list");
    hen.fields = RP_FIELDS(TWICE);
    assert_error("a", "toy", ": hen has two fields called 'x'");
    egg.name = "hen";
    assert_error("a", "toy", ": the component name 'hen' is taken");
    egg.slot = hen.slot;
    assert_error("a", "toy", ": the slot of the component 'hen' is taken or invalid");
}

TEST(tuning_is_checked_as_any_other_table_is) {
    toy.tuning = RP_FIELDS(DEMANDING);
    put_json("assets/toy/game.json", "{'levels': ['a'], 'tuning': {'power': 'dot'}}");
    assert_error("a", "toy", ": tuning.power wants the unlisted component 'wings'");
}

#define LUCKY(F, A) RP_STREAM(A, luck, "")

TEST(a_stream_is_only_in_the_games_state) {
    toy.tuning = RP_FIELDS(LUCKY);
    assert_error("a", "toy", ": tuning.luck is a random stream; declare it with RP_STREAM, in the");
}

TEST(a_bad_descriptor) {
    toy.scenes = NULL;
    assert_error("a", "toy", ": bad descriptor: it needs a scene");
    toy.max_actors = RP_MAX_ACTORS + 1;
    assert_error("a", "toy", ": bad descriptor: max_actors must be");
}

// Whatever becomes of a written world, it is refused with its name or it plays.
TEST(a_damaged_world_file_never_crashes) {
    rp_buffer text = {0};
    rp_world_write(play_actors("{'prefab': 'family', 'components': {'sample': {}}}"), &text);
    masher source = masher_of(1);
    int refused = 0;
    for (int i = 0; i < 400; i++) {
        char *letter = &text.data[rp_random_range(source.random, 0, (int32_t)text.size - 1)];
        char kept = *letter;
        *letter = "09-e\"[]{},:\\\n#x\xFF"[rp_random_range(source.random, 0, 16)];
        put_file("my.json", text.data);
        *letter = kept;
        rp_setup setup = setup_of(&toy, "my.json", 0);
        rp_error error;
        rp_content *content = rp_setup_load(&setup, test_library(), &error);
        if (content != NULL) {
            step(create(content, &setup), 2);
        } else {
            ASSERT(strncmp(error.text, "my.json:", 8) == 0, "%s", error.text);
            refused++;
        }
        rp_content_free(content);
    }
    rp_buffer_free(&text);
    ck_assert(refused > 0 && refused < 400);
}
