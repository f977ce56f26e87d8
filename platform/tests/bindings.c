// Bindings files, right and wrong, and what a rebinding does to the other controls.
#include <math.h>

#include "support/navigate.h"

#define USER_FILE "user/bindings/probe.json"
#define FILE_OF(members) "{'reprise-bindings': 1,\n" members "}"

// Each starts with a change that is fine, which must not apply either.
#define KEYS(members) FILE_OF("'keyboard': {'states': {'left': ['Z']},\n" members "}")

static const struct {
    const char *text, *error;
} wrong_files[] = {
    {"", "bad JSON"},
    {"\x89PNG\x01\xff", ":1: "},
    {"{'reprise-bindings': 1,\n'keyboard': {", ":2: bad JSON"},
    {"[]", "must be an object"},
    {"{}", "\"reprise-bindings\" is missing"},
    {"{'reprise-bindings': 2}", "use a newer Reprise"},
    {FILE_OF("'game': 'pong'"), ":2: game: this file is for the game \"pong\""},
    {FILE_OF("'keybord': {}"), "unknown key \"keybord\"; choose from: keyboard"},
    {FILE_OF("'keyboard': {}, 'keyboard': {}"), ":2: bad JSON: duplicate"},
    {FILE_OF("'keyboard': []"), ":2: keyboard: this must be an object"},
    {FILE_OF("'labels': {'jump': 3}"), "labels.jump: this must be a string"},
    {FILE_OF("'labels': {'jump': 'A name that goes on and on and on and on'}"), "31 bytes at most"},
    {FILE_OF("'gamepad': {'states': {'jump': ['Space']}}"), "does not belong under \"gamepad\""},
    {FILE_OF("'gamepad': {'states': {'jump': ['pad_start']}}"), "the program itself uses it"},
    {KEYS("'action': {}"), ":3: keyboard.action: unknown key"},
    {KEYS("'actions': {'jmup': []}"), "unknown button \"jmup\"; choose from: left, right, jump"},
    {KEYS("'actions': {'turn': ['K']}"), "unknown button \"turn\""},
    {KEYS("'actions': {'left': ['K']}"), "given twice"},
    {KEYS("'actions': {'jump': 'K'}"), ":3: keyboard.actions.jump: this must be a list"},
    {KEYS("'actions': {'jump': null}"), "must be a list"},
    {KEYS("'actions': {'jump': [44]}"), "must be a string"},
    {KEYS("'actions': {'jump': ['Spce']}"), "did you mean \"Space\""},
    {KEYS("'actions': {'jump': ['%s%n']}"), "unknown input \"%s%n\""},
    {KEYS("'actions': {'jump': ['Escape']}"), "the program itself uses it"},
    {KEYS("'actions': {'jump': ['Enter']}"), "the program itself uses it"},
    {KEYS("'actions': {'jump': ['pad_a']}"), "does not belong under \"keyboard\""},
    {KEYS("'actions': {'jump': ['mouse_x']}"), "is an axis"},
    {KEYS("'actions': {'jump': ['K', 'k']}"), "\"k\" is given twice"},
    {KEYS("'actions': {'jump': ['G', 'H', 'J', 'K', 'L']}"), "4 inputs at most"},
    {KEYS("'ranges': {'jump': {}}"), "unknown range \"jump\""},
    {KEYS("'ranges': {'turn': ['mouse_x']}"), "must be an object"},
    {KEYS("'ranges': {'turn': {'mouse_x': 'fast'}}"), "must be a number"},
    {KEYS("'ranges': {'turn': {'mouse_x': 1e9}}"), "must be a number from"},
};

static rp_bindings bindings;
static rp_error error;

static bool load(void) {
    rp_library library = probe_library(0);
    return rp_user_bindings_load(&bindings, &library, &probe_game, "user", &error);
}

static const char *as_text(void) {
    rp_buffer text = {0};
    rp_bindings_write(&bindings, &text);
    const char *kept = text_of("%s", text.data);
    rp_buffer_free(&text);
    return kept;
}

TEST(a_wrong_file_is_named_with_its_fault_and_the_defaults_apply) {
    ck_assert(load());
    const char *defaults = as_text();
    for (int i = 0; i < COUNT(wrong_files); i++) {
        write_json(USER_FILE, wrong_files[i].text);
        ck_assert_msg(!load(), "this was accepted: %s", wrong_files[i].text);
        ASSERT_CONTAINS(error.text, USER_FILE ":");
        ASSERT_CONTAINS(error.text, wrong_files[i].error);
        ck_assert_str_eq(as_text(), defaults);
    }
}

static void assert_menu_works(void) {
    press_key(KEY(RETURN));
    choose_row(PAUSE_CONTROLS);
    ASSERT_SCREEN(controls);
}

TEST_ROWS(a_wrong_file_is_reported_and_left_as_it_is_and_the_game_plays, 3) {
    const char *path = row == 0 ? USER_FILE "/folder.json" : USER_FILE;
    write_json(path, row == 1 ? "\x89PNG" : KEYS("'actions': {'jump': ['Enter']}"));
    const char *before = read_text(path);
    open_probe("still");
    ASSERT_CONTAINS(notices(), USER_FILE);
    ASSERT_CONTAINS(notices(), "the default controls apply");
    press_key(KEY(A));
    press_key(KEY(SPACE));
    ck_assert(counts()->presses[LEFT] == 1 && counts()->presses[JUMP] == 1);
    assert_menu_works();
    close_app();
    ck_assert_str_eq(read_text(path), before);
}

TEST(a_file_that_takes_the_menus_keys_or_binds_nothing_locks_nobody_out) {
    write_json(USER_FILE,
               FILE_OF("'keyboard': {'states': {'left': ['Up', 'Down', 'Space', 'mouse_right'],"
                       " 'right': [], 'jump': [], 'fire': [], 'finish': []}},"
                       " 'gamepad': {'states': {'jump': []}}"));
    open_probe("still");
    ck_assert_str_eq(notices(), "");
    click_at((rp_point){1, 1}, SDL_BUTTON_RIGHT);
    ck_assert_int_eq(counts()->presses[LEFT], 1);
    assert_menu_works();
    choose_row(CONTROLS_RESET);
    go_back();
    go_back();
    press_key(KEY(SPACE));
    ck_assert_int_eq(counts()->presses[JUMP], 1);
}

TEST(saving_keeps_all_that_a_file_said) {
    write_json(USER_FILE, FILE_OF("'labels': {'jump': 'Hop \\'n\\' skip'},"
                                  " 'keyboard_p2': {'actions': {'fire': ['Keypad4', 'Comma']},"
                                  "                 'ranges': {'turn': {'mouse_y': -0.3}}}"));
    ck_assert_msg(load(), "%s", error.text);
    const char *before = as_text();
    ck_assert(rp_user_bindings_save(&bindings, "user", &error) && load());
    ck_assert_str_eq(bindings.labels[JUMP], "Hop \"n\" skip");
    const rp_binding *second = bindings.controls[RP_KEYBOARD_P2];
    ck_assert(second[FIRE].kind == RP_ACTION_BINDING && second[FIRE].count == 2);
    ck_assert_int_eq(second[RP_FIRST_RANGE].scales[0], lround(-0.3 * RP_ONE));
    ck_assert_str_eq(as_text(), before);
}

static const char *sources_of(rp_context context, int control) {
    const rp_binding *binding = &bindings.controls[context][control];
    const char *names = "";
    for (int i = 0; i < binding->count; i++) {
        names = text_of("%s%s%s", names, i > 0 ? " " : "", rp_source_name(binding->sources[i]));
    }
    return names;
}

TEST(a_button_of_a_later_edition_gives_up_a_key_that_an_older_file_uses) {
    rp_game revised = probe_game;
    revised.rules = 2;
    revised.earlier =
        (const rp_revision[]){{1, .buttons = RP_LIST("left", "right", "jump", "fire")}, {0}};
    rp_library library = probe_library(0);
    write_json(USER_FILE, FILE_OF("'keyboard': {'actions': {'jump': ['Q', 'X']}}"));
    ck_assert(rp_user_bindings_load(&bindings, &library, &revised, "user", &error));
    ck_assert_str_eq(sources_of(RP_KEYBOARD, JUMP), "Q X");
    ck_assert_str_eq(sources_of(RP_KEYBOARD, FINISH), "");
    ck_assert_str_eq(sources_of(RP_KEYBOARD, FIRE), "X");
    ck_assert_str_eq(sources_of(RP_GAMEPAD, FINISH), "pad_y");
}

TEST(a_key_that_a_later_edition_adds_to_an_old_button_gives_way_too) {
    extern const rp_game asteroids_game;
    rp_library library = {NULL, REPRISE_SOURCE_DIR "/assets", rp_disk_reader()};
    ck_assert(rp_default_bindings(&bindings, &library, &asteroids_game, &error));
    write_json("mine.json", "{'reprise-bindings': 1, 'game': 'asteroids',"
                            " 'keyboard': {'states': {'thrust': ['J', 'Space']}}}");
    ASSERT(rp_bindings_read(&bindings, &library.reader, "mine.json", &error), "%s", error.text);
    ck_assert_str_eq(sources_of(RP_KEYBOARD, rp_find_word(asteroids_game.buttons, "fire")),
                     "Space X");
}

TEST(a_rebinding_takes_a_key_from_its_owner_and_leaves_no_control_bare) {
    ck_assert(load());
    rp_rebind(&bindings, RP_KEYBOARD, FIRE, RP_KEY_A);
    ck_assert_str_eq(sources_of(RP_KEYBOARD, LEFT), "Left");
    ck_assert_str_eq(sources_of(RP_KEYBOARD_P1, LEFT), "A");
    rp_rebind(&bindings, RP_KEYBOARD, FIRE, RP_KEY_SPACE);
    ck_assert_str_eq(sources_of(RP_KEYBOARD, FIRE), "Space");
    ck_assert_str_eq(sources_of(RP_KEYBOARD, JUMP), "A");
    rp_rebind(&bindings, RP_KEYBOARD, RIGHT, RP_KEY_RIGHT);
    ck_assert_str_eq(sources_of(RP_KEYBOARD, RIGHT), "Right D");
    rp_rebind(&bindings, RP_KEYBOARD_P1, LEFT, RP_KEY_RIGHT);
    ck_assert_str_eq(sources_of(RP_KEYBOARD_P2, RIGHT), "A");
}

TEST(no_run_of_rebindings_makes_a_file_that_cannot_be_read) {
    static const rp_source sources[] = {RP_KEY_A, RP_KEY_D,  RP_KEY_LEFT,        RP_KEY_SPACE,
                                        RP_PAD_A, RP_PAD_RT, RP_STICK_LEFT_LEFT, RP_STICK_RIGHT_X};
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, 1);
    // A file may give one key to several controls.
    write_json(USER_FILE, FILE_OF("'keyboard': {'states': {'fire': ['D', 'A'], 'jump': ['A']}}"));
    ck_assert(load());
    for (int i = 0; i < 500; i++) {
        rp_context context = (rp_context)rp_random_range(random, 0, RP_CONTEXTS - 1);
        int control = rp_random_range(random, 0, PROBE_BUTTONS);
        rp_source source = sources[rp_random_range(random, 0, COUNT(sources) - 1)];
        bool range = control == PROBE_BUTTONS;
        if (rp_source_suits(source, context) && (range || !rp_source_is_axis(source))) {
            rp_rebind(&bindings, context, range ? RP_FIRST_RANGE : control, source);
            write_text(USER_FILE, as_text());
            ASSERT(load(), "%s", error.text);
        }
    }
}

TEST(a_game_with_no_file_gets_controls_from_its_buttons_names) {
    probe_library(0);
    ck_assert(remove("assets/probe/bindings.json") == 0 && load());
    ck_assert_str_eq(sources_of(RP_KEYBOARD, LEFT), "A Left");
    ck_assert_str_eq(sources_of(RP_KEYBOARD, JUMP), "Space");
    ck_assert_str_eq(sources_of(RP_KEYBOARD_P2, RIGHT), "Right");
    ck_assert_str_eq(sources_of(RP_GAMEPAD, RP_FIRST_RANGE), "stick_right_x");
}

TEST(the_names_of_keys_stand_at_their_scancodes) {
    static const struct {
        SDL_Scancode key;
        const char *name;
    } keys[] = {{KEY(Z), "Z"},
                {KEY(0), "0"},
                {KEY(SEMICOLON), "Semicolon"},
                {KEY(F12), "F12"},
                {KEY(UP), "Up"},
                {KEY(KP_0), "Keypad0"},
                {KEY(APPLICATION), "Menu"},
                {KEY(RGUI), "RightSuper"}};
    for (int i = 0; i < COUNT(keys); i++) {
        ck_assert_str_eq(rp_source_name((rp_source)keys[i].key), keys[i].name);
    }
}
