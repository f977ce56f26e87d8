// The names of keys, buttons and axes.
#include <reprise/bindings.h>

// clang-format off
static const char *const names[RP_SOURCE_COUNT] = {
    [RP_KEY_A] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equals", "LeftBracket", "RightBracket",
    "Backslash", "Hash", "Semicolon", "Apostrophe", "Grave", "Comma", "Period", "Slash", "CapsLock",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "PrintScreen", "ScrollLock", "Pause", "Insert", "Home", "PageUp", "Delete", "End", "PageDown",
    "Right", "Left", "Down", "Up", "NumLock",
    "KeypadDivide", "KeypadMultiply", "KeypadMinus", "KeypadPlus", "KeypadEnter",
    "Keypad1", "Keypad2", "Keypad3", "Keypad4", "Keypad5", "Keypad6", "Keypad7", "Keypad8", "Keypad9",
    "Keypad0", "KeypadPeriod", "IsoBackslash", "Menu",
    [224] = "LeftCtrl", "LeftShift", "LeftAlt", "LeftSuper",
    "RightCtrl", "RightShift", "RightAlt", "RightSuper",
    [RP_MOUSE_LEFT] = "mouse_left", "mouse_middle", "mouse_right", "mouse_x", "mouse_y",
    "pad_a", "pad_b", "pad_x", "pad_y", "pad_back", "pad_guide", "pad_start", "pad_ls", "pad_rs",
    "pad_lb", "pad_rb", "pad_up", "pad_down", "pad_left", "pad_right", "pad_lt", "pad_rt",
    "stick_left_left", "stick_left_right", "stick_left_up", "stick_left_down",
    "stick_right_left", "stick_right_right", "stick_right_up", "stick_right_down",
    "stick_left_x", "stick_left_y", "stick_right_x", "stick_right_y",
};
// clang-format on

const char *rp_source_name(rp_source source) {
    return (unsigned)source < RP_SOURCE_COUNT ? names[source] : NULL;
}

bool rp_source_is_axis(rp_source source) {
    return source == RP_MOUSE_X || source == RP_MOUSE_Y || source >= RP_STICK_LEFT_X;
}

rp_extra rp_extra_of(rp_source source) {
    switch (source) {
    case RP_KEY_BACKSPACE:
    case RP_PAD_BACK:
        return RP_REWIND;
    case RP_KEY_P:
        return RP_DEMO;
    case RP_KEY_1:
        return RP_OVERLAY;
    default:
        return RP_EXTRAS;
    }
}

// A match has no rewind, so a context that only matches use can have its key.
static bool is_only_for_matches(const rp_bindings *bindings, rp_context context) {
    bool solo = context < RP_KEYBOARD_P1 && bindings->game->least_players <= 1;
    bool team = context != RP_KEYBOARD && bindings->offers.has_teams;
    return !solo && !team;
}

bool rp_source_is_reserved(const rp_bindings *bindings, rp_context context, rp_source source) {
    rp_extra extra = rp_extra_of(source);
    if (extra != RP_EXTRAS) {
        return !bindings->offers.withheld[extra] &&
               !(extra == RP_REWIND && is_only_for_matches(bindings, context));
    }
    return source == RP_KEY_ESCAPE || source == RP_KEY_ENTER || source == RP_KEY_F11 ||
           source == RP_PAD_START || source == RP_PAD_GUIDE;
}

bool rp_source_suits(rp_source source, rp_context context) {
    return rp_source_name(source) != NULL && (source >= RP_PAD_A) == (context == RP_GAMEPAD);
}

bool rp_contexts_overlap(rp_context a, rp_context b) {
    return a == b || (a >= RP_KEYBOARD_P1 && b >= RP_KEYBOARD_P1);
}
