// Directions and buttons as pictures: the buffer, the pad, and the inputs of moves.
#include <string.h>

#include "artist.h"

#define UNLIT 0x585068FFU
#define PUNCH 0xFFB060FFU
#define KICK 0x80C8FFFFU
#define ARROW_WIDTH 22.0F
#define ROW_HEIGHT 24.0F

enum { SHOWN_ROWS = 14, BUTTONS_A_ROW = 3 };

static const char *const button_names[DOJO_ATTACK_BUTTONS] = {"LP", "MP", "HP", "LK", "MK", "HK"};

static const rp_inputs *inputs_of(const rp_world *world) {
    return RP_GET(world, rp_inputs, rp_find(world, "player"));
}

// The sprite has a frame for each numpad direction, a tick apart.
static void draw_direction(const rp_easel *easel, int direction, rp_stamp stamp) {
    stamp.age = direction - 1;
    rp_draw_sprite(easel, "directions", stamp);
}

static rp_color colour_of(int button) {
    return button < BUTTONS_A_ROW ? PUNCH : KICK;
}

const char *dojo_buttons_of(const rp_attack *attack) {
    return attack->input + strspn(attack->input, "123456789[]");
}

const char *dojo_key_of(const rp_easel *easel, int button) {
    const char *const *buttons = rp_content_game(rp_world_content(easel->world))->game->buttons;
    for (int i = 0; i <= button; i++) {
        if (buttons[i] == NULL) {
            return NULL;
        }
    }
    return easel->keys != NULL && *easel->keys[button] != '\0' ? easel->keys[button] : NULL;
}

float dojo_draw_key(const rp_easel *easel, const char *name, rp_point at) {
    if (name == NULL || *name == '\0') {
        return 0;
    }
    rp_rect cap = {at.x, at.y - 12, rp_text_width(easel->canvas, 2, name) + 12, 24};
    rp_draw_rect(easel->canvas, cap, UNLIT);
    rp_draw_outline(easel->canvas, cap, 1, DOJO_DIM);
    rp_draw_text(easel->canvas, (rp_point){at.x + 6, at.y - 1}, (rp_pen){2, RP_WHITE}, "%s", name);
    return cap.width;
}

void dojo_draw_keys_for(const rp_easel *easel, const rp_attack *attack, rp_point at) {
    const uint32_t *buttons = attack->command.buttons;
    for (int i = 0; easel->keys != NULL && i < 2 && buttons[i] != 0; i++) {
        at.x += 4 + dojo_draw_key(easel, easel->keys[__builtin_ctz(buttons[i])], at);
    }
}

// Arrows point the way to press, so they turn round with the student.
float dojo_draw_command(const rp_easel *easel, const rp_attack *attack, rp_point at) {
    float left = at.x;
    const rp_command *command = &attack->command;
    const char *word = command->charged ? "hold" : "";
    word = attack->data.where == RP_IN_AIR ? "air" : word;
    rp_draw_text(easel->canvas, at, (rp_pen){2, DOJO_DIM, RP_LEFT}, "%s", word);
    at.x += *word != '\0' ? rp_text_width(easel->canvas, 2, word) + 6 : 0;
    for (int i = 0; i < command->step_count; i++) {
        draw_direction(easel, command->steps[i],
                       (rp_stamp){{at.x + ARROW_WIDTH / 2 - 1, at.y},
                                  .mirrored = DOJO_FIGHTER(easel->world, "player")->faces_left});
        at.x += ARROW_WIDTH + (i + 1 == command->step_count ? 2.0F : 0);
    }
    rp_draw_text(easel->canvas, at, (rp_pen){2, colour_of(__builtin_ctz(command->buttons[0]))},
                 "%s", dojo_buttons_of(attack));
    return at.x + rp_text_width(easel->canvas, 2, dojo_buttons_of(attack)) - left;
}

static void draw_row(const rp_easel *easel, const rp_inputs *inputs, int row, rp_point at) {
    rp_draw_text(easel->canvas, (rp_point){at.x + 46, at.y},
                 (rp_pen){2, row == 0 ? DOJO_PAPER : DOJO_DIM, RP_RIGHT}, "%d",
                 (int)inputs->ticks[row]);
    draw_direction(easel, inputs->direction[row], (rp_stamp){{at.x + 66, at.y}});
    // More than three names would not fit, so the font shrinks.
    float size = __builtin_popcount(inputs->buttons[row]) > BUTTONS_A_ROW ? 1 : 2;
    at.x += 84;
    for (int button = 0; button < DOJO_ATTACK_BUTTONS; button++) {
        if ((inputs->buttons[row] >> button & 1U) != 0) {
            rp_draw_text(easel->canvas, at, (rp_pen){size, colour_of(button)}, "%s",
                         button_names[button]);
            at.x += 15 * size;
        }
    }
}

// The shade grows with the rows, and thins toward the oldest.
void dojo_draw_buffer(const rp_easel *easel) {
    const rp_inputs *inputs = inputs_of(easel->world);
    for (int row = 0; row < SHOWN_ROWS && inputs->ticks[row] > 0; row++) {
        float y = 576 - ROW_HEIGHT * (float)row;
        rp_draw_rect(easel->canvas, (rp_rect){0, y - ROW_HEIGHT / 2, 180, ROW_HEIGHT},
                     rp_faded(0x100C18B0U, 1 - (float)row / (SHOWN_ROWS + 6)));
        draw_row(easel, inputs, row, (rp_point){4, y});
    }
}

// The student in small, and the arrow that is forward for her.
static void draw_facing(const rp_easel *easel, rp_point feet, bool faces_left) {
    const rp_fighter *student = DOJO_FIGHTER(easel->world, "player");
    float way = faces_left ? -1 : 1;
    rp_draw_portrait(easel->view, rp_fighter_info_of(easel->world, student), "walk",
                     (rp_stamp){{feet.x - 12 * way, feet.y},
                                .scale = 0.15F,
                                .age = rp_now(easel->world),
                                .mirrored = faces_left});
    draw_direction(
        easel, 6,
        (rp_stamp){{feet.x + 18 * way, feet.y - 22}, .tint = DOJO_GOLD, .mirrored = faces_left});
}

void dojo_draw_pad(const rp_easel *easel) {
    const rp_rect box = {0, 594, 236, 126};
    const rp_inputs *inputs = inputs_of(easel->world);
    bool faces_left = DOJO_FIGHTER(easel->world, "player")->faces_left;
    rp_point stick = {box.x + 48, box.y + 39};
    dojo_draw_shade(easel, box);
    rp_draw_sprite(easel, "button", (rp_stamp){stick, .scale = 1.7F, .tint = UNLIT});
    draw_direction(
        easel, inputs->direction[0] != 0 ? inputs->direction[0] : 5,
        (rp_stamp){stick, .scale = 2, .mirrored = faces_left && inputs->direction[0] != 5});
    for (int button = 0; button < DOJO_ATTACK_BUTTONS; button++) {
        bool lit = (inputs->buttons[0] >> button & 1U) != 0;
        rp_point at = {box.x + 114 + 44 * (float)(button % BUTTONS_A_ROW),
                       box.y + (button < BUTTONS_A_ROW ? 38.0F : 86.0F)};
        rp_draw_sprite(easel, "button", (rp_stamp){at, .tint = lit ? colour_of(button) : UNLIT});
        if (lit) {
            rp_draw_circle(easel->canvas, at, 21, 2, RP_WHITE);
        }
        rp_draw_text(easel->canvas, at, (rp_pen){2, lit ? RP_WHITE : DOJO_DIM, RP_CENTRED}, "%s",
                     button_names[button]);
    }
    draw_facing(easel, (rp_point){box.x + 48, box.y + 122}, faces_left);
}
