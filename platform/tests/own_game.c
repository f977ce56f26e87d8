// A product of one game, and what a game.json asks of the window.
#include "support/dash.h"
#include "support/eye.h"
#include "ui/widgets.h"

static void give_probe(const char *keys) {
    probe_library(0);
    write_json("assets/probe/game.json",
               text_of("{'title': 'Probe', 'modes': ['still', 'pair', 'glide'],\n%s}", keys));
}

static void bind_in(const char *file, const char *contexts) {
    write_json(file, text_of("{'reprise-bindings': 1, %s}", contexts));
}

static const char *rows(void) {
    rp_menu menu;
    const char *all = "";
    rp_ui_build(app, &menu);
    for (int i = 0; i < menu.count; i++) {
        all = text_of("%s%s%s", all, i > 0 ? ", " : "", menu.rows[i].label);
    }
    return all;
}

static rp_world *world(void) {
    return app->session.stage->play->world;
}

static const char *score_line(void) {
    return text_of("%s", rp_describe_score(world()).text);
}

// Whether holding the key or the button takes the play back.
static bool rewinds(SDL_Joystick *pad) {
    run_frames(20);
    int32_t before = session_tick();
    pad != NULL ? set_button(pad, BUTTON(BACK), true) : set_key(KEY(BACKSPACE), true);
    run_frames(5);
    pad != NULL ? set_button(pad, BUTTON(BACK), false) : set_key(KEY(BACKSPACE), false);
    return session_tick() < before;
}

TEST_ROWS(one_game_opens_on_its_title_and_comes_back_to_it, HANDS) {
    enum { RECORDINGS = 6, SETTINGS };
    open_title_of(probe_library(0));
    use_hand(row);
    ASSERT_SCREEN(game);
    ck_assert_str_eq(SDL_GetWindowTitle(app->window.window), "Probe");
    ck_assert_str_eq(
        rows(), "Play, Level, Players, Mood, Watch a run, Controls, Recordings, Settings, Quit");
    choose_row(SETTINGS);
    ASSERT_SCREEN(settings);
    go_back();
    choose_row(RECORDINGS);
    ASSERT_SCREEN(recordings);
    go_back();
    go_back();
    ck_assert(app->ui.depth == 1 && !app->quitting);
    choose_row(GAME_PLAY);
    ask_for_pause();
    choose_row(PAUSE_LEAVE);
    agree_if_asked();
    ASSERT_SCREEN(game);
    ck_assert(app->ui.depth == 1 && !app->quitting);
    rp_menu menu;
    rp_ui_build(app, &menu);
    choose_row(menu.count - 1);
    ck_assert(app->quitting);
}

TEST(a_logo_stands_for_the_title) {
    enum { RED = 0xFF0000 };
    give_probe("'logo': 'square'");
    open_title_of(probe_library(0));
    resize_window(1280, 720, 1);
    run_frames(1);
    ck_assert_uint_eq(pixel_at(take_picture(), 40 + PROBE_SQUARE / 2, 70), RED);
}

TEST(what_is_withheld_is_in_no_menu_and_its_keys_are_the_games) {
    give_probe("'offers': {'rewind': false, 'demo': false, 'overlay': false}");
    bind_in("assets/probe/bindings.json",
            "'keyboard': {'states': {'left': ['Backspace'], 'right': ['P'], 'fire': ['1']}},"
            "'gamepad': {'states': {'left': ['pad_back']}}");
    open_title_of(probe_library(0));
    ck_assert_str_eq(notices(), "");
    ck_assert_str_eq(rows(), "Play, Level, Players, Mood, Controls, Recordings, Settings, Quit");
    ck_assert(app->preview.stage != NULL && app->preview.stage->replay == NULL);
    press_key(KEY(P));
    choose_row(GAME_PLAY);
    press_key(KEY(P));
    press_key(KEY(1));
    ck_assert(!rewinds(NULL) && !rewinds(plug_pad()));
    ck_assert(counts()->presses[LEFT] == 2 && counts()->presses[RIGHT] == 1 &&
              counts()->presses[FIRE] == 1);
    ck_assert(app->demo == NULL && !app->overlay && !app->session.assisted);
    ask_for_pause();
    ck_assert_str_eq(rows(), "Resume, Start again, Controls, Settings, Quit to the title");
}

TEST(a_player_can_bind_the_key_of_what_is_withheld_and_no_other) {
    give_probe("'offers': {'demo': false}");
    open_probe("still");
    ask_for_pause();
    choose_row(PAUSE_CONTROLS - 1);
    choose_row(CONTROLS_FIRST + JUMP);
    press_key(KEY(P));
    choose_row(CONTROLS_FIRST + FIRE);
    press_key(KEY(1));
    ASSERT_CONTAINS(notices(), "a job of its own");
    open_probe("still");
    press_key(KEY(P));
    press_key(KEY(1));
    ck_assert(counts()->presses[JUMP] == 1 && counts()->presses[FIRE] == 0 && app->overlay);
    ck_assert(rewinds(NULL));
}

TEST(binding_the_key_of_what_is_offered_names_the_way) {
    rp_library library = probe_library(0);
    rp_bindings bindings;
    rp_error error;
    bind_in("assets/probe/bindings.json", "'keyboard': {'states': {'left': ['P']}}");
    ck_assert(!rp_default_bindings(&bindings, &library, &probe_game, &error));
    ASSERT_CONTAINS(error.text, "game.json has \"offers\": {\"demo\": false}");
}

static const struct {
    const char *keys;
    bool rewinds;
} teams[] = {{"'about': ''", false},
             {"'cooperative': false", false},
             {"'cooperative': ['glide']", false},
             {"'cooperative': ['pair']", true},
             {"'cooperative': true", true},
             {"'cooperative': true, 'offers': {'rewind': false}", false}};

TEST_ROWS(two_players_rewind_only_if_they_cooperate, COUNT(teams)) {
    give_probe(teams[row].keys);
    open_probe("pair");
    ck_assert(rewinds(NULL) == teams[row].rewinds);
    SDL_Joystick *pad = plug_pad();
    press_button(pad, BUTTON(A));
    ck_assert(rewinds(pad) == teams[row].rewinds);
}

TEST(a_match_may_bind_the_rewind_key_while_solo_play_keeps_it) {
    probe_library(0);
    bind_in("user/bindings/probe.json", "'keyboard_p2': {'actions': {'jump': ['Backspace']}}");
    open_probe("pair");
    ck_assert(!rewinds(NULL) && counts()->rival_presses[JUMP] == 1);
    open_probe("still");
    ck_assert(rewinds(NULL));
}

TEST(a_team_has_one_score) {
    give_probe("'cooperative': true");
    open_probe("pair");
    press_key(KEY(F));
    ck_assert_str_eq(score_line(), "Score 1");
    ck_assert(rp_standings_height(world()) == 0);
}

TEST(a_match_that_is_taken_over_is_a_new_play_with_no_rewind) {
    static const char match[] = "reprise-replay 1\ngame probe\nlevel pair\n1 p2.jump\n199 -\n";
    write_text("match.replay", match);
    open_replay("match.replay");
    run_frames(30);
    press_key(KEY(T));
    ck_assert(app->session.stage->replay == NULL && !rewinds(NULL));
    uint64_t hash = rp_world_hash(world());
    close_app();
    ck_assert_str_eq(read_text("match.replay"), match);
    ck_assert(verify_recording(nth_file("user", ".replay", 0)) == hash);
}

TEST(four_rivals_cannot_rewind) {
    open_dash_launcher();
    SDL_Joystick *pad = plug_pad();
    plug_pad();
    start_dash(DASH_2D, "lanes", 4);
    press_button(pad, BUTTON(A));
    ck_assert(!rewinds(NULL) && !rewinds(pad) && rp_is_playing(app));
    ck_assert_str_eq(score_line(), "Score 0 - 0 - 1 - 0");
}

// With no input, the serves of pong go past a paddle. In duel only the second player fights.
TEST_ROWS(a_bundled_match_has_no_rewind_and_its_result_has_both_scores, 2) {
    rp_error error;
    open_bundled_launcher();
    const rp_game *game =
        rp_find_game(&app->resources.library, row == 0 ? "pong" : "duel", (rp_place){0}, &error);
    rp_setup setup = rp_default_setup(game);
    setup.players = 2;
    app->fixed_seed = true;
    ck_assert(rp_choose_title(app, game, &error));
    rp_play_anew(app, &setup);
    ck_assert(!rewinds(NULL));
    const rp_binding *second = app->titles[app->title].bindings.controls[RP_KEYBOARD_P2];
    for (int tick = 0; rp_is_playing(app); tick++) {
        if (row == 1 && tick % 20 == 0) {
            enum { ATTACK, WALK_LEFT = 5 };
            set_key((SDL_Scancode)second[WALK_LEFT].sources[0], true);
            tap_key((SDL_Scancode)second[ATTACK].sources[0]);
        }
        rp_take_events(app);
        rp_step_session(app, 1);
    }
    ASSERT_SCREEN(result);
    run_frames(1);
    save_dash_picture(text_of("match-%s", game->id));
    const char *score = score_line();
    bool first_won = RP_CORE(world())->winner == 1;
    ck_assert(rp_standings_height(world()) > 0);
    if (row == 0) {
        ck_assert(first_won ? rp_starts_with(score, "Score 7 - ") : rp_ends_with(score, " - 7"));
    } else {
        ck_assert_str_eq(score, "Score 0 - 2");
    }
}

static const struct {
    const char *keys, *cause;
} mistakes[] = {
    {"'offers': {'rewnd': false}", "game.json:2: offers.rewnd: unknown key"},
    {"'offers': {'demo': 'no'}", "game.json:2: offers.demo: this must be"},
    {"'cooperative': 'pair'", "cooperative: this must be true, false or a list of levels"},
    {"'cooperative': ['duo']", "cooperative[0]: there is no level \"duo\""},
    {"'match_score': ['game.score']", "one field for each player, of whom there can be 2"},
    {"'match_score': ['game.score', 'game.scor']", "match_score[1]: unknown game field \"scor\""},
    {"'match_score': ['game.score', 'game.status']", "\"game.status\" is no number"},
    {"'match_score': ['game.score', 'rival.transform.x']", "no actor has the name in"},
    {"'icon': 'circle'", "game.json:2: icon: there is no sprite \"circle\""}};

TEST_ROWS(a_mistake_is_named, COUNT(mistakes)) {
    rp_error error;
    rp_library library = probe_library(0);
    give_probe(mistakes[row].keys);
    ck_assert_ptr_null(rp_content_load(&library, &probe_game, 1, NULL, &error));
    ASSERT_CONTAINS(error.text, mistakes[row].cause);
}
