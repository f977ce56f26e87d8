// SDL's events, and who gets each: a demo, a menu or the game.
#include <stdio.h>

#include "app/app.h"

enum { SWITCH_HINT_TICKS = 3 * RP_TICKS_PER_SECOND, LONG_PLAY_TICKS = 30 * RP_TICKS_PER_SECOND };

static bool is_live(const rp_app *app) {
    return rp_is_playing(app) && app->session.stage->replay == NULL;
}

// With no launcher Escape quits, but it is also the key for going back and, elsewhere, for pausing.
// So it first closes a demo over a play, and it asks before ending a long play.
static void take_escape(rp_app *app) {
    if (app->demo != NULL && rp_has_run_to_lose(app)) {
        rp_stop_demo(app);
    } else if (app->session.stage->play->tick >= LONG_PLAY_TICKS) {
        rp_ask_before_ending(app, "Quit?", rp_leave_game);
    } else {
        app->quitting = true;
    }
}

// The keys that do the same everywhere. Returns whether it was one.
static bool take_global_key(rp_app *app, rp_source key) {
    const rp_stage *stage = app->session.stage;
    if (rp_extra_of(key) != RP_EXTRAS && !rp_is_offered(app, rp_extra_of(key))) {
        return false;
    }
    if (key == RP_KEY_F11) {
        rp_settings settings = app->settings;
        settings.full_screen = !settings.full_screen;
        rp_change_settings(app, settings);
    } else if (key == RP_KEY_1) {
        app->overlay = !app->overlay;
    } else if (key == RP_KEY_ESCAPE && app->direct && app->ui.depth <= 1) {
        take_escape(app);
    } else if (key == RP_KEY_P && app->demo != NULL) {
        rp_stop_demo(app);
    } else if (key == RP_KEY_P && stage != NULL) {
        rp_start_demo(app, &stage->play->setup, rp_world_level(stage->play->world)->name);
    } else if (key == RP_KEY_P) {
        rp_start_demo(app, &app->titles[app->title].choice, app->titles[app->title].choice.level);
    } else {
        return false;
    }
    return true;
}

// A right click pauses too, where the game has no use for it, so that a mouse alone gets by.
static bool asks_for_pause(const rp_app *app, rp_source source) {
    return source == RP_KEY_ESCAPE || source == RP_KEY_ENTER || source == RP_PAD_START ||
           (source == RP_MOUSE_RIGHT && !rp_mapper_binds(&app->session.mapper, source));
}

static void follow_devices(rp_app *app, const rp_mapper *before) {
    const rp_mapper *mapper = &app->session.mapper;
    for (int player = 0; player < mapper->players; player++) {
        if (mapper->seats[player].device != before->seats[player].device) {
            app->skin.device = mapper->seats[player].device;
            app->session.hint_ticks = rp_max(app->session.hint_ticks, SWITCH_HINT_TICKS);
        }
    }
}

// On a split screen, each player turns their own.
static void turn_page(rp_app *app, int device) {
    rp_session *session = &app->session;
    int viewports = rp_world_split(session->stage->play->world).count;
    for (int player = 0; player < viewports; player++) {
        session->page_turns[player] +=
            viewports == 1 || session->mapper.seats[player].device == device;
    }
}

static void give_to_game(rp_app *app, rp_edge edge) {
    rp_mapper before = app->session.mapper;
    rp_mapper_edge(&app->session.mapper, edge);
    follow_devices(app, &before);
    if (edge.down && rp_extra_of(edge.source) == RP_REWIND && rp_is_offered(app, RP_REWIND)) {
        app->session.rewinding = true;
    } else if (edge.down && (edge.source == RP_KEY_TAB || edge.source == RP_PAD_LB) &&
               !rp_mapper_binds(&app->session.mapper, edge.source)) {
        turn_page(app, edge.device);
    } else if (edge.down && asks_for_pause(app, edge.source)) {
        rp_pause(app);
    }
}

static void give_to_player(rp_app *app, rp_edge edge, const rp_point *click) {
    rp_player_command command = click != NULL
                                    ? rp_player_click(&app->player, rp_ui_place(app, *click))
                                    : rp_player_edge(&app->player, edge);
    if (command != RP_NO_COMMAND) {
        app->ui.cause = edge;
        rp_command_player(app, command);
    } else if (click == NULL && edge.down &&
               (rp_is_accept(edge.source) || rp_is_back(edge.source))) {
        rp_command_player(app, RP_LEAVE_PLAYER);
    }
}

// Other keys do nothing, such as those that switch to this window.
static void give_to_held_play(rp_app *app, rp_edge edge) {
    bool for_game = rp_mapper_binds(&app->session.mapper, edge.source) ||
                    (rp_extra_of(edge.source) == RP_REWIND && rp_is_offered(app, RP_REWIND));
    if (edge.down && (for_game || rp_is_accept(edge.source) || edge.source == RP_MOUSE_LEFT)) {
        app->ui.cause = for_game ? (rp_edge){0} : edge;
        rp_resume(app);
    }
    if (edge.down && for_game) {
        give_to_game(app, edge);
    }
}

static void take_edge(rp_app *app, rp_edge edge, const rp_point *pointer) {
    app->skin.device = edge.down ? edge.device : app->skin.device;
    if (rp_controls_capture(app, edge) || (edge.down && take_global_key(app, edge.source))) {
        return;
    }
    bool click = edge.down && edge.source == RP_MOUSE_LEFT && pointer != NULL;
    if (rp_is_watching(app)) {
        give_to_player(app, edge, click ? pointer : NULL);
    } else if (app->ui.depth == 0) {
        give_to_game(app, edge);
    } else if (rp_is_held(app)) {
        give_to_held_play(app, edge);
    } else if (click) {
        rp_ui_point(app, *pointer, true);
    } else {
        rp_ui_edge(app, edge);
    }
}

static void take_edges(rp_app *app, rp_edges edges, const rp_point *pointer) {
    for (int i = 0; i < edges.count; i++) {
        take_edge(app, edges.items[i], pointer);
    }
}

static bool menu_is_open(const rp_app *app) {
    return app->ui.depth > 0 && !rp_is_watching(app) && !rp_is_held(app) &&
           app->ui.capture_seconds_left <= 0;
}

static void take_mouse(rp_app *app, const SDL_Event *event) {
    if (event->type == SDL_MOUSEMOTION && is_live(app)) {
        rp_mapper before = app->session.mapper;
        rp_mapper_move_mouse(&app->session.mapper, event->motion.xrel, event->motion.yrel);
        follow_devices(app, &before);
    } else if (event->type == SDL_MOUSEMOTION && rp_is_watching(app) && app->player.dragging) {
        rp_player_drag(&app->player, rp_ui_place(app, (rp_point){(float)event->motion.x,
                                                                 (float)event->motion.y}));
    } else if (event->type == SDL_MOUSEWHEEL && rp_is_watching(app) && event->wheel.y != 0) {
        rp_player_do(&app->player, event->wheel.y > 0 ? RP_SCROLL_UP : RP_SCROLL_DOWN);
    } else if (event->type == SDL_MOUSEMOTION && menu_is_open(app)) {
        // A window that opens under a resting pointer is told of a move of nothing.
        if (event->motion.xrel != 0 || event->motion.yrel != 0) {
            app->skin.device = RP_KEYBOARD_DEVICE;
            rp_ui_point(app, (rp_point){(float)event->motion.x, (float)event->motion.y}, false);
        }
    } else if (event->type == SDL_MOUSEWHEEL && menu_is_open(app)) {
        app->skin.device = RP_KEYBOARD_DEVICE;
        rp_ui_scroll(app, -event->wheel.y);
    } else if ((event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) &&
               event->button.button >= SDL_BUTTON_LEFT &&
               event->button.button <= SDL_BUTTON_RIGHT) {
        rp_source source = (rp_source)(RP_MOUSE_LEFT + event->button.button - SDL_BUTTON_LEFT);
        rp_point pointer = {(float)event->button.x, (float)event->button.y};
        take_edges(app,
                   rp_devices_press(&app->devices, RP_KEYBOARD_DEVICE, source,
                                    event->type == SDL_MOUSEBUTTONDOWN),
                   &pointer);
    }
}

static void tell_of_unplugging(rp_app *app, int player) {
    const rp_mapper *mapper = &app->session.mapper;
    char whose[32] = "The";
    char text[128];
    if (mapper->players > 1) {
        (void)snprintf(whose, sizeof whose, "Player %d's", player + 1);
    }
    (void)snprintf(text, sizeof text, "%s gamepad is unplugged. Plug it in again%s.", whose,
                   rp_mapper_needs_pad(mapper, player) ? "" : ", or go on with the keyboard");
    rp_notify(app, text);
}

static void unplug(rp_app *app, int device) {
    int player = app->session.stage != NULL ? rp_mapper_unplug(&app->session.mapper, device) : -1;
    rp_pads_remove(&app->pads, device);
    app->devices.pads = rp_pads_count(&app->pads);
    rp_devices_release(&app->devices, device);
    app->skin.device = app->skin.device == device ? RP_KEYBOARD_DEVICE : app->skin.device;
    if (player >= 0 && is_live(app)) {
        rp_pause(app);
        tell_of_unplugging(app, player);
    }
}

static void take_pad(rp_app *app, const SDL_Event *event) {
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        rp_pads_add(&app->pads, event->cdevice.which);
        app->devices.pads = rp_pads_count(&app->pads);
        return;
    }
    // Each of these events has its pad in the same place.
    int device = rp_pads_find(&app->pads, event->cdevice.which);
    if (device < 0) {
        return;
    }
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        unplug(app, device);
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        take_edges(
            app, rp_devices_move_axis(&app->devices, device, event->caxis.axis, event->caxis.value),
            NULL);
    } else if (event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
        rp_source source = (rp_source)(RP_PAD_A + event->cbutton.button);
        take_edges(app,
                   rp_devices_press(&app->devices, device, source,
                                    event->type == SDL_CONTROLLERBUTTONDOWN),
                   NULL);
    }
}

// What is let go of while another window has the focus is never heard of.
static void lose_focus(rp_app *app) {
    rp_devices_release(&app->devices, RP_KEYBOARD_DEVICE);
    if (is_live(app)) {
        rp_pause(app);
        app->session.held = app->reloading.on;
    }
}

static void take_event(rp_app *app, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        app->quitting = true;
        break;
    case SDL_DROPFILE:
        rp_start_file_demo(app, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event->window.event == SDL_WINDOWEVENT_MINIMIZED) {
            lose_focus(app);
        } else if (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            // Another window may have replaced a best, and its recording.
            (void)rp_scores_load(&app->scores, app->user_folder, &(rp_error){""});
        }
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (event->key.repeat == 0 && (int)event->key.keysym.scancode < RP_MOUSE_LEFT) {
            take_edges(app,
                       rp_devices_press(&app->devices, RP_KEYBOARD_DEVICE,
                                        (rp_source)event->key.keysym.scancode,
                                        event->type == SDL_KEYDOWN),
                       NULL);
        }
        break;
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        take_pad(app, event);
        break;
    default:
        take_mouse(app, event);
    }
}

bool rp_is_aiming(const rp_app *app) {
    const rp_mapper *mapper = &app->session.mapper;
    // The bindings are the newest edition's, and an older one may have no use for the mouse.
    return is_live(app) && rp_setup_revision(&app->session.stage->play->setup).ranges != NULL &&
           (rp_mapper_binds(mapper, RP_MOUSE_X) || rp_mapper_binds(mapper, RP_MOUSE_Y));
}

// SDL tells of the pads that are already there by events too, so this comes after them. The pause
// menu says how many are lacking.
static void check_devices(rp_app *app) {
    rp_session *session = &app->session;
    if (!is_live(app) || session->devices_checked) {
        return;
    }
    session->devices_checked = true;
    if (session->mapper.players > 1 && rp_mapper_pads_lacking(&session->mapper) > 0) {
        rp_pause(app);
        rp_notify(app, "There are too few devices. Plug in gamepads, or give more players keys "
                       "under Controls.");
    }
}

void rp_take_events(rp_app *app) {
    SDL_Event event;
    while (!app->quitting && SDL_PollEvent(&event)) {
        take_event(app, &event);
    }
    check_devices(app);
    bool aims = rp_is_aiming(app);
    if (aims != (SDL_GetRelativeMouseMode() == SDL_TRUE)) {
        SDL_SetRelativeMouseMode(aims ? SDL_TRUE : SDL_FALSE);
    }
    SDL_ShowCursor(is_live(app) ? SDL_DISABLE : SDL_ENABLE);
}
