// Keys are bound by position, and labelled by the user's layout.
#include "support/hands.h"
#include "ui/widgets.h"

static SDL_Keycode at_a; // what the layout has where a US keyboard has A; 0 for the same

// The offscreen driver has no layouts, so this stands in for SDL's own function.
SDL_Keycode SDL_GetKeyFromScancode(SDL_Scancode scancode) {
    return scancode == KEY(A) && at_a != 0 ? at_a
                                           : SDL_GetKeyFromName(SDL_GetScancodeName(scancode));
}

TEST(a_key_plays_by_its_position_and_shows_its_label) {
    static const struct {
        SDL_Keycode code;
        const char *label;
    } layouts[] = {{'a', "A"}, {'q', "Q"}, {'p', "P"}, {0xFC, "ü"}, {0x444, "A"}};
    open_probe("still");
    for (int i = 0; i < COUNT(layouts); i++) {
        at_a = layouts[i].code;
        press_key(KEY(A));
        ck_assert_int_eq(counts()->presses[LEFT], i + 1);
        ck_assert_str_eq(rp_key_label(app->window.canvas, RP_KEY_A), layouts[i].label);
    }
    ck_assert_int_eq(counts()->presses[FINISH], 0);
}
