#include "support/navigate.h"

static int current;
static SDL_Joystick *pad;

SDL_Joystick *use_hand(int hand) {
    current = hand;
    pad = hand == BY_PAD ? plug_pad() : NULL;
    return pad;
}

static void press(SDL_Scancode key, SDL_GameControllerButton button) {
    if (current == BY_PAD) {
        tap_button(pad, button);
    } else {
        tap_key(key);
    }
    run_frames(1);
}

// Returns the row's box, in the frame's units.
static rp_rect go_to_row(int row) {
    for (int moves = 0; rp_ui_focus(app) != row; moves++) {
        bool down = rp_ui_focus(app) < row;
        ASSERT(moves < RP_MAX_ROWS, "row %d cannot be reached", row);
        if (current == BY_MOUSE) {
            turn_wheel(down ? 1 : -1);
            run_frames(1);
        } else {
            press(down ? KEY(DOWN) : KEY(UP), down ? BUTTON(DPAD_DOWN) : BUTTON(DPAD_UP));
        }
    }
    rp_menu menu;
    int scroll = rp_ui_build(app, &menu)->scroll;
    return rp_row_box(&menu, row - scroll);
}

static void click_in(rp_rect box, float from_left) {
    rp_point size = rp_window_points(&app->window);
    rp_rect shown = app->skin.shown;
    click_at((rp_point){(box.x + from_left - shown.x) / shown.width * size.x,
                        (box.y + box.height / 2 - shown.y) / shown.height * size.y},
             SDL_BUTTON_LEFT);
}

void choose_row(int row) {
    rp_rect box = go_to_row(row);
    if (current == BY_MOUSE) {
        click_in(box, box.width / 8);
    } else {
        press(KEY(RETURN), BUTTON(A));
    }
}

void change_row(int row, int step) {
    rp_rect value = rp_value_box(go_to_row(row));
    if (current == BY_MOUSE) {
        click_in(value, step < 0 ? RP_ARROW_WIDTH / 2 : value.width - RP_ARROW_WIDTH / 2);
    } else {
        press(step < 0 ? KEY(LEFT) : KEY(RIGHT), step < 0 ? BUTTON(DPAD_LEFT) : BUTTON(DPAD_RIGHT));
    }
}

static void press_or_right_click(SDL_Scancode key, SDL_GameControllerButton button) {
    if (current == BY_MOUSE) {
        click_at((rp_point){1, 1}, SDL_BUTTON_RIGHT);
    } else {
        press(key, button);
    }
}

void go_back(void) {
    press_or_right_click(KEY(BACKSPACE), BUTTON(B));
}

void ask_for_pause(void) {
    press_or_right_click(KEY(RETURN), BUTTON(START));
}

void agree_if_asked(void) {
    if (rp_is_asking(app)) {
        choose_row(ANSWER_YES);
    }
}
