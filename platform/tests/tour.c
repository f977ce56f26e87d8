// Each bundled game from the launcher through play, pause, loss, win and replay, by keys and by
// pad. With REPRISE_TOUR_PICTURES set to a folder's full path, it saves a picture at each stop.
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

#include "support/eye.h"
#include "support/navigate.h"

enum { AFTERMATH_TICKS = 150, PICTURE_WIDTH = 640, PICTURE_HEIGHT = 360 };

static SDL_Joystick *pad;

static const rp_game *game(void) {
    return app->titles[app->title].game;
}

static void look(const char *stop) {
    const char *folder = getenv("REPRISE_TOUR_PICTURES");
    if (folder != NULL) {
        resize_window(PICTURE_WIDTH, PICTURE_HEIGHT, 1);
        run_frames(1);
        picture seen = take_picture();
        stbi_flip_vertically_on_write(true);
        ck_assert(stbi_write_png(text_of("%s/%s-%s.png", folder, game()->id, stop), seen.width,
                                 seen.height, 3, seen.rgb, 0));
    }
}

static void set_source(rp_source source, bool down) {
    int percent = down ? 100 : 0;
    if (source < RP_MOUSE_LEFT) {
        set_key((SDL_Scancode)source, down);
    } else if (source <= RP_PAD_RIGHT) {
        set_button(pad, (SDL_GameControllerButton)(source - RP_PAD_A), down);
    } else if (source <= RP_PAD_RT) {
        // A virtual trigger rests at the low end of its axis.
        set_axis(pad, source == RP_PAD_LT ? AXIS(TRIGGERLEFT) : AXIS(TRIGGERRIGHT),
                 down ? 100 : -100);
    } else if (source < RP_STICK_LEFT_X) {
        int half = (int)source - RP_STICK_LEFT_LEFT;
        set_axis(pad, (SDL_GameControllerAxis)(half / 2), half % 2 == 0 ? -percent : percent);
    } else {
        set_axis(pad, (SDL_GameControllerAxis)(source - RP_STICK_LEFT_X), percent);
    }
}

// The first source of a control on the device in use that is not the mouse.
static rp_source source_of(int control, rp_context context) {
    const rp_binding *binding = &app->titles[app->title].bindings.controls[context][control];
    for (int i = 0; i < binding->count; i++) {
        if (binding->sources[i] < RP_MOUSE_LEFT || binding->sources[i] >= RP_PAD_A) {
            return binding->sources[i];
        }
    }
    return RP_NO_SOURCE;
}

// Drawing is slow, so these ticks are only stepped.
static void step(int ticks) {
    for (; ticks > 0 && rp_is_playing(app); ticks--) {
        rp_take_events(app);
        rp_step_session(app, 1);
    }
}

static void try_every_control(rp_context context) {
    const rp_world *world = app->session.stage->play->world;
    for (int control = 0; control < RP_CONTROLS; control++) {
        const char *name = rp_control_name(game(), control);
        rp_source source = source_of(control, context);
        // A stick may do finely what buttons do too.
        bool by_keys = source_of(control, RP_KEYBOARD) != RP_NO_SOURCE;
        bool by_pad = source_of(control, RP_GAMEPAD) != RP_NO_SOURCE;
        ASSERT(by_keys == by_pad || (by_pad && control >= RP_FIRST_RANGE),
               "%s needs one device in particular", name);
        if (source != RP_NO_SOURCE) {
            set_source(source, true);
            step(1);
            ASSERT(control < RP_FIRST_RANGE
                       ? world->core->held[0] == 1U << control
                       : rp_range_value(world, 0, control - RP_FIRST_RANGE) != 0,
                   "%s does not reach %s", rp_source_name(source), name);
            set_source(source, false);
            step(2);
            ASSERT(world->core->held[0] == 0, "%s sticks", name);
        }
    }
}

static void play_and_pause(rp_context context) {
    ck_assert(rp_is_playing(app) && session_tick() < 5);
    try_every_control(context);
    step(60);
    look(context == RP_GAMEPAD ? "5-pad" : "1-keys");
    ask_for_pause();
    ASSERT_SCREEN(pause);
    int32_t tick = session_tick();
    look(context == RP_GAMEPAD ? "6-pause" : "2-pause");
    run_frames(1);
    ck_assert_int_eq(session_tick(), tick);
    choose_row(PAUSE_RESUME);
    step(1);
    ck_assert_int_gt(session_tick(), tick);
}

static void change_buttons(uint32_t before, uint32_t after, rp_context context) {
    for (int button = 0; button < RP_MAX_BUTTONS; button++) {
        if (((before ^ after) >> button & 1U) != 0 && source_of(button, context) != RP_NO_SOURCE) {
            set_source(source_of(button, context), (after >> button & 1U) != 0);
        }
    }
}

// A stick cannot give exact values.
static bool needs_a_stick(rp_context context) {
    return rp_control_name(game(), RP_FIRST_RANGE) != NULL &&
           (context == RP_GAMEPAD || source_of(RP_FIRST_RANGE, RP_KEYBOARD) == RP_NO_SOURCE);
}

// The mouse is set to one unit a count, so that it can give any value.
static void move_ranges(const rp_input *input) {
    rp_binding *ranges = &app->titles[app->title].bindings.controls[RP_KEYBOARD][RP_FIRST_RANGE];
    for (int range = 0; range < RP_MAX_RANGES; range++) {
        for (int i = 0; i < ranges[range].count; i++) {
            rp_source source = ranges[range].sources[i];
            if (source == RP_MOUSE_X || source == RP_MOUSE_Y) {
                ranges[range].scales[i] = RP_ONE;
                move_mouse(source == RP_MOUSE_X ? input->ranges[range] : 0,
                           source == RP_MOUSE_Y ? input->ranges[range] : 0);
            }
        }
    }
}

// Presses what a run pressed, from the play's present tick until the run is decided.
static void follow(const rp_replay *run, rp_context context) {
    int32_t start = session_tick();
    uint32_t held = 0;
    rp_playback ahead = rp_playback_start(run);
    while (ahead.world->core->status == RP_PLAYING && rp_playback_step(&ahead)) {
        const rp_input *input = &run->spans[ahead.span].frame.player[0];
        if (ahead.tick > start) {
            change_buttons(held, input->buttons, context);
            held = input->buttons;
            if (context == RP_KEYBOARD) {
                move_ranges(input);
            }
            step(1);
        }
    }
    change_buttons(held, 0, context);
    ck_assert_int_eq(app->session.stage->play->world->core->status, ahead.world->core->status);
    ck_assert_int_eq(app->session.stage->play->world->core->score, ahead.world->core->score);
    rp_playback_stop(&ahead);
}

static int32_t deciding_tick(const rp_replay *run) {
    rp_playback ahead = rp_playback_start(run);
    while (ahead.world->core->status == RP_PLAYING && rp_playback_step(&ahead)) {
    }
    int32_t tick = ahead.tick;
    rp_playback_stop(&ahead);
    return tick;
}

// Keys play all of a run, and a pad its last minute. A stick plays only the last tick.
static int32_t first_tick(const rp_replay *run, rp_context context) {
    if (needs_a_stick(context)) {
        return deciding_tick(run) - 1;
    }
    return context == RP_GAMEPAD ? rp_max(deciding_tick(run) - 60 * RP_TICKS_PER_SECOND, 0) : 0;
}

// Takes over a bundled run, and plays the rest of it on one device.
static void finish_run(const char *name, rp_context context, rp_status status) {
    const char *path = text_of("%s/replays/%s/%s.replay", REPRISE_SOURCE_DIR, game()->id, name);
    rp_start_file_demo(app, path);
    ck_assert_ptr_nonnull(app->demo);
    rp_error error;
    rp_replay *run = rp_replay_load(&app->resources.library, path, &error);
    ASSERT(run != NULL, "%s", error.text);
    rp_stage_seek(app->demo, first_tick(run, context));
    context == RP_GAMEPAD ? tap_button(pad, BUTTON(X)) : tap_key(KEY(T));
    rp_take_events(app);
    if (rp_is_asking(app)) {
        // With no frame, so that no tick passes.
        rp_ui_scroll(app, ANSWER_YES);
        context == RP_GAMEPAD ? tap_button(pad, BUTTON(A)) : tap_key(KEY(RETURN));
        rp_take_events(app);
    }
    ck_assert(rp_is_playing(app));
    follow(run, context);
    rp_replay_free(run);
    step(2 * AFTERMATH_TICKS);
    ASSERT_SCREEN(result);
    ck_assert_int_eq(app->session.stage->play->world->core->status, status);
    run_frame_after(1);
    look(status == RP_WON ? "7-won" : "3-lost");
}

static void review(const char *stop) {
    uint64_t hash = rp_world_hash(app->session.stage->play->world);
    choose_row(RESULT_REVIEW);
    ck_assert_ptr_nonnull(app->demo);
    rp_stage_seek(app->demo, app->demo->replay->ticks / 2);
    look(stop);
    rp_stage_seek(app->demo, app->demo->replay->ticks);
    ck_assert_uint_eq(rp_world_hash(app->demo->play->world), hash);
    go_back();
    ASSERT_SCREEN(result);
}

TEST_ROWS(a_game_is_played_paused_lost_won_and_watched_again, BUNDLED_GAME_COUNT) {
    open_bundled_launcher();
    choose_row(row);
    ck_assert(game() == bundled_games[row] && app->preview.stage->play->setup.game == game());
    const char *first_level = text_of("%s", app->preview.stage->play->setup.level);
    // Its second edition has no lives.
    const char *lose = strcmp(game()->id, "portals") == 0 ? "rules-1/lose" : "lose";
    look("0-launcher");
    choose_row(GAME_PLAY);
    ck_assert_str_eq(notices(), "");
    play_and_pause(RP_KEYBOARD);
    finish_run(lose, RP_KEYBOARD, RP_LOST);
    review("4-replay");
    finish_run(first_level, RP_KEYBOARD, RP_WON);

    pad = use_hand(BY_PAD);
    choose_row(RESULT_AGAIN);
    play_and_pause(RP_GAMEPAD);
    finish_run(lose, RP_GAMEPAD, RP_LOST);
    finish_run(first_level, RP_GAMEPAD, RP_WON);
    review("8-replay");
    choose_row(RESULT_LEAVE);
    ASSERT_SCREEN(game);
}

TEST(a_level_that_was_reached_and_lost_can_be_tried_again) {
    enum { RESULT_RETRY };
    open_bundled_launcher();
    rp_start_file_demo(app, REPRISE_SOURCE_DIR "/replays/asteroids/outskirts.replay");
    while (app->demo->play->world->core->cleared == 0) {
        rp_stage_seek(app->demo, app->demo->play->tick + RP_TICKS_PER_SECOND);
    }
    press_key(KEY(T));
    step(10 * 60 * RP_TICKS_PER_SECOND);
    ASSERT_SCREEN(result);
    run_frame_after(1);
    choose_row(RESULT_RETRY);
    ck_assert(rp_is_playing(app));
    ASSERT_CONTAINS(read_text(app->session.recording), "\nlevel shoals\n");
}
