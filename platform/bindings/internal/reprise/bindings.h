// Which keys, buttons and axes drive a game's buttons and ranges. docs/playing.md has the file
// format. It needs no SDL, so that the harness can check a file too.
#ifndef REPRISE_BINDINGS_H
#define REPRISE_BINDINGS_H

#include <reprise/presentation.h>

// Anything that a player can press or move. Keys come first, numbered by position as USB numbers
// them, which is also how SDL's scancodes are. Pad buttons are in SDL's order.
typedef enum rp_source {
    RP_NO_SOURCE,
    RP_KEY_A = 4,
    RP_KEY_D = 7,
    RP_KEY_G = 10,
    RP_KEY_I = 12,
    RP_KEY_P = 19,
    RP_KEY_S = 22,
    RP_KEY_T,
    RP_KEY_W = 26,
    RP_KEY_1 = 30,
    RP_KEY_ENTER = 40,
    RP_KEY_ESCAPE,
    RP_KEY_BACKSPACE,
    RP_KEY_TAB,
    RP_KEY_SPACE,
    RP_KEY_F11 = 68,
    RP_KEY_HOME = 74,
    RP_KEY_PAGE_UP,
    RP_KEY_END = 77,
    RP_KEY_PAGE_DOWN,
    RP_KEY_RIGHT,
    RP_KEY_LEFT,
    RP_KEY_DOWN,
    RP_KEY_UP,
    RP_KEY_PAD_ENTER = 88,
    RP_MOUSE_LEFT = 256,
    RP_MOUSE_MIDDLE,
    RP_MOUSE_RIGHT,
    RP_MOUSE_X,
    RP_MOUSE_Y,
    RP_PAD_A,
    RP_PAD_B,
    RP_PAD_X,
    RP_PAD_Y,
    RP_PAD_BACK,
    RP_PAD_GUIDE,
    RP_PAD_START,
    RP_PAD_LS,
    RP_PAD_RS,
    RP_PAD_LB,
    RP_PAD_RB,
    RP_PAD_UP,
    RP_PAD_DOWN,
    RP_PAD_LEFT,
    RP_PAD_RIGHT,
    RP_PAD_LT,
    RP_PAD_RT,
    RP_STICK_LEFT_LEFT, // a pair for each of the four axes below, negative first
    RP_STICK_LEFT_RIGHT,
    RP_STICK_LEFT_UP,
    RP_STICK_LEFT_DOWN,
    RP_STICK_RIGHT_LEFT,
    RP_STICK_RIGHT_RIGHT,
    RP_STICK_RIGHT_UP,
    RP_STICK_RIGHT_DOWN,
    RP_STICK_LEFT_X,
    RP_STICK_LEFT_Y,
    RP_STICK_RIGHT_X,
    RP_STICK_RIGHT_Y,
    RP_SOURCE_COUNT
} rp_source;

// A source's name in files, or NULL if it has none. A key is named as a US keyboard labels it.
const char *rp_source_name(rp_source source);

// Whether it is an axis of a stick or of the mouse, and not something that is pressed.
bool rp_source_is_axis(rp_source source);

// Players who share a keyboard each have a context of their own.
typedef enum rp_context {
    RP_KEYBOARD,
    RP_GAMEPAD,
    RP_KEYBOARD_P1,
    RP_KEYBOARD_P2,
    RP_KEYBOARD_P3,
    RP_KEYBOARD_P4,
    RP_CONTEXTS
} rp_context;

// How many of them, from the first, a game has a use for.
static inline int rp_context_count(const rp_game *game) {
    return RP_KEYBOARD_P1 + (game->players > 1 ? game->players : 0);
}

bool rp_source_suits(rp_source source, rp_context context);

typedef enum rp_binding_kind {
    RP_STATE_BINDING,  // the button is down while the source is held
    RP_ACTION_BINDING, // the button is down for one tick for each press
    RP_RANGE_BINDING
} rp_binding_kind;

// A control is one of a game's buttons, by its number, or range i as RP_FIRST_RANGE + i.
enum { RP_FIRST_RANGE = RP_MAX_BUTTONS, RP_CONTROLS = RP_MAX_BUTTONS + RP_MAX_RANGES };
enum { RP_MAX_SOURCES = 4, RP_LABEL_SIZE = 32 };

typedef struct rp_binding {
    rp_binding_kind kind;
    int count;
    rp_source sources[RP_MAX_SOURCES];
    // For a range: its units for each count of the mouse, or a tick of a held key or a full stick.
    rp_fixed scales[RP_MAX_SOURCES];
} rp_binding;

typedef struct rp_bindings {
    const rp_game *game;
    char labels[RP_CONTROLS][RP_LABEL_SIZE]; // what the controls are called on screen
    rp_binding controls[RP_CONTEXTS][RP_CONTROLS];
    rp_binding original[RP_CONTEXTS][RP_CONTROLS]; // the game's own, in its first edition
    rp_offers offers;                              // the game's, which decide what can be bound
} rp_bindings;

// The extra that a source calls up where that is offered, or RP_EXTRAS for none.
rp_extra rp_extra_of(rp_source source);

// Whether the window program keeps a source for itself: for the menu, which no file can take away,
// or for an extra that is offered in some play that uses the context.
bool rp_source_is_reserved(const rp_bindings *bindings, rp_context context, rp_source source);

bool rp_context_is_empty(const rp_bindings *bindings, rp_context context);

// Returns whether the binding had it.
bool rp_remove_source(rp_binding *binding, rp_source source);

// The name of a control; NULL if the game has none of that number.
const char *rp_control_name(const rp_game *game, int control);

// A game's own bindings: its assets' bindings.json, or, if it has none, a guess from the names of
// its buttons. On an error `bindings` holds the guess.
bool rp_default_bindings(rp_bindings *bindings, const rp_library *library, const rp_game *game,
                         rp_error *error);

// Lays a file over `bindings`: a control that the file leaves out stays as it is. A game's own
// file goes by the offers of the game.json beside it. On an error nothing changes.
bool rp_bindings_read(rp_bindings *bindings, const rp_reader *reader, const char *path,
                      rp_error *error);
void rp_bindings_write(const rp_bindings *bindings, rp_buffer *out);

// Makes a source a control's first. A control that had that source gives it up, and takes the
// replaced one in exchange if it would be left with none.
void rp_rebind(rp_bindings *bindings, rp_context context, int control, rp_source source);

// Whether two contexts are in use at once, on one keyboard.
bool rp_contexts_overlap(rp_context a, rp_context b);

#endif
