// The input buffer, move lists, and the reader that finds a move in a buffer. None of this needs a
// world; fighter.h has the actors that carry the moves out. docs/combos.md has the rules.
#ifndef REPRISE_COMBO_H
#define REPRISE_COMBO_H

#include <reprise/actor.h>
#include <reprise/content.h>

// Limits: of a buffer's rows, a command's steps, a list's moves, and the ticks that a row counts.
enum { RP_BUFFER_ROWS = 32, RP_MAX_STEPS = 8, RP_MAX_ATTACKS = 64, RP_LONGEST_HOLD = 999 };

// In ticks: from one step of a motion to the next, of a charge, for which a press waits, and
// between presses that count as one.
enum { RP_STEP_TICKS = 11, RP_CHARGE_TICKS = 45, RP_PRESS_TICKS = 4, RP_CHORD_TICKS = 2 };

// Row 0 is the newest. A row lasts for as long as its direction and buttons do.
#define RP_INPUTS_FIELDS(F, A)                                                                 \
    A(INT, direction, RP_BUFFER_ROWS, "as on a numpad, with 6 forward", RP_RANGE(0, 9))        \
    A(FLAGS, buttons, RP_BUFFER_ROWS, "those held", .asset = RP_ASSET_BUTTON)                  \
    A(INT, ticks, RP_BUFFER_ROWS, "0 for a row not yet used", RP_RANGE(0, RP_LONGEST_HOLD))    \
    F(FLAGS, pressed, "the last press, until it is used or too old", .asset = RP_ASSET_BUTTON) \
    F(FLAGS, chord, "the last press and those just before it", .asset = RP_ASSET_BUTTON)       \
    F(INT, press_age, "ticks since the last press", RP_RANGE(0, RP_LONGEST_HOLD))              \
    F(INT, press_wait, "those of them that were not hit stop", RP_RANGE(0, RP_LONGEST_HOLD))
RP_COMPONENT(rp_inputs, 28, RP_INPUTS_FIELDS);

// `forward` and `down` are -1, 0 or 1, as rp_axis gives them.
static inline int rp_numpad(int forward, int down) {
    return 5 + forward - 3 * down;
}

// Adds one tick. While `frozen`, a press does not grow old.
void rp_add_input(rp_inputs *inputs, int direction, uint32_t buttons, bool frozen);

// The sorts of move, and where one may start.
typedef enum rp_category { RP_NORMAL, RP_SPECIAL, RP_UNIQUE, RP_CATEGORIES } rp_category;
#define RP_CATEGORY_NAMES RP_LIST("normal", "special", "unique")
typedef enum rp_footing { RP_ON_GROUND, RP_IN_AIR, RP_ANYWHERE } rp_footing;

// The ranges of the fields below.
#define RP_SPEEDS RP_RANGE(-RP_FIXED(8000), RP_FIXED(8000))
#define RP_LENGTHS RP_RANGE(0, RP_FIXED(2000))
#define RP_FRAMES(least) .initial = (least), RP_RANGE(least, 120)

// A move's plain keys. Offsets are from the feet, and x is forward.
#define RP_ATTACK_FIELDS(F, A)                                                          \
    F(ENUM, category, "its page of the move list", .choices = RP_CATEGORY_NAMES)        \
    F(ENUM, where, "it can start", .choices = RP_LIST("ground", "air", "anywhere"))     \
    F(INT, startup, "frames before the first active one", RP_FRAMES(0))                 \
    F(INT, active, "frames that hurt", RP_FRAMES(1))                                    \
    F(INT, recovery, "frames after them", RP_FRAMES(0))                                 \
    F(INT, hits, "equal parts of the active frames, which each hit once", RP_FRAMES(1)) \
    F(INT, damage, "of each hit", RP_RANGE(0, 9999))                                    \
    F(INT, stun, "ticks for which the victim cannot act", RP_FRAMES(1))                 \
    F(INT, block_stun, "the same, if it is blocked", RP_FRAMES(1))                      \
    F(INT, strain, "what blocking it costs, where guards wear out", RP_RANGE(0, 9999))  \
    F(INT, stop, "ticks of hit stop", RP_FRAMES(0))                                     \
    F(VEC2, at, "the hit box's centre", RP_RANGE(-RP_FIXED(2000), RP_FIXED(2000)))      \
    F(VEC2, size, "of the hit box", RP_LENGTHS)                                         \
    F(FIXED, lean, "pixels that the body reaches forward as it strikes", RP_LENGTHS)    \
    F(VEC2, knock, "the victim's pixels a second", RP_SPEEDS)                           \
    F(BOOL, floors, "whether the victim falls over")                                    \
    F(FIXED, dash, "pixels a second forward, until its recovery", RP_SPEEDS)            \
    F(FIXED, hop, "pixels a second upward, once between landings", RP_SPEEDS)           \
    F(BOOL, crouched, "whether the attacker is low")                                    \
    F(NAME, missile, "what it throws, to carry its hit box", .asset = RP_ASSET_PREFAB)  \
    F(NAME, action, "the fighter's clip that shows it", .required = true)               \
    F(NAME, sound, "as it starts", .asset = RP_ASSET_SOUND)                             \
    F(NAME, hit_sound, "as it hits", .asset = RP_ASSET_SOUND)                           \
    F(NAME, effect, "as it hits", .asset = RP_ASSET_EFFECT)
RP_STRUCT(rp_attack_data, RP_ATTACK_FIELDS);

// A move's input string, taken apart.
typedef struct rp_command {
    uint8_t steps[RP_MAX_STEPS]; // directions
    int step_count;
    bool charged;        // the first step is held for RP_CHARGE_TICKS
    uint32_t buttons[2]; // any one of the first, and any one of the second unless that is 0
    int demand;          // of two commands that fit, the higher wins
} rp_command;

// A move. (rp_move is the component that moves an actor.)
typedef struct rp_attack {
    rp_name name;
    const char *title, *input;
    rp_command command;
    uint64_t cancels; // a bit for each move of its list
    rp_attack_data data;
} rp_attack;

// How those who use a move list get about.
#define RP_STYLE_FIELDS(F, A)                                                           \
    F(VEC2, size, "of the body, standing", RP_LENGTHS)                                  \
    F(FIXED, crouch_height, "of the body", RP_LENGTHS)                                  \
    F(BOOL, upright_guard, "whether it stays on its feet to guard with down held")      \
    F(FIXED, tuck, "pixels by which it is shorter in a jump", RP_LENGTHS)               \
    F(FIXED, walk, "pixels a second", RP_SPEEDS)                                        \
    F(FIXED, retreat, "pixels a second, walking backward", RP_SPEEDS)                   \
    F(FIXED, jump, "pixels a second", RP_SPEEDS)                                        \
    F(INT, air_jumps, "between landings", RP_RANGE(0, 9))                               \
    F(FIXED, steering, "pixels a second gained each tick in the air", RP_LENGTHS)       \
    F(FIXED, gravity, "pixels a second gained each tick", RP_LENGTHS)                   \
    F(FIXED, grip, "pixels a second lost each tick of a slide", RP_LENGTHS)             \
    F(INT, jump_cooldown, "ticks from one jump to the next", RP_FRAMES(0))              \
    F(INT, attack_cooldown, "ticks from the end of one move to the next", RP_FRAMES(0)) \
    F(INT, down_ticks, "on the floor", RP_FRAMES(1))                                    \
    F(NAME, jump_sound, "a sound", .asset = RP_ASSET_SOUND)                             \
    F(NAME, land_sound, "a sound", .asset = RP_ASSET_SOUND)                             \
    F(NAME, block_sound, "a sound", .asset = RP_ASSET_SOUND)                            \
    F(NAME, block_effect, "an effect", .asset = RP_ASSET_EFFECT)                        \
    F(NAME, dust, "the effect of a jump or a landing", .asset = RP_ASSET_EFFECT)
RP_STRUCT(rp_style, RP_STYLE_FIELDS);

// A file of moves/: how a fighter gets about, and what it can do.
typedef struct rp_move_list {
    rp_style style;
    const rp_attack *attacks;
    int count;
    int piece; // of content, for goldens
} rp_move_list;

// The list in moves/NAME.json, or NULL.
const rp_move_list *rp_find_move_list(const rp_content *content, rp_name name);
const rp_attack *rp_find_attack(const rp_move_list *list, rp_name name);

// The move that the waiting press asks for, among those with a bit in `allowed`; or NULL. Whoever
// starts it clears `pressed`.
const rp_attack *rp_read_move(const rp_move_list *list, const rp_inputs *inputs, uint64_t allowed);

// What to hold in a tick, from 0, to enter a command briskly, as a computer player does. It is
// false once the command is over.
bool rp_command_input(const rp_command *command, int tick, int *forward, int *down,
                      uint32_t *buttons);

// The parts of a move. Only RP_STRIKING hurts.
typedef enum rp_phase { RP_NO_PHASE, RP_STARTUP, RP_STRIKING, RP_RECOVERY } rp_phase;
#define RP_PHASE_NAMES RP_LIST("none", "startup", "active", "recovery")

// The first frame of a move is 1.
static inline rp_phase rp_phase_at(const rp_attack_data *data, int frame) {
    if (frame <= data->startup + data->active) {
        return frame <= data->startup ? RP_STARTUP : RP_STRIKING;
    }
    return frame <= data->startup + data->active + data->recovery ? RP_RECOVERY : RP_NO_PHASE;
}

#endif
