#include "skin/skin.h"

#include <SDL.h>
#include <math.h>

#define ICON_SIZE 30.0F
#define GAP 4.0F
#define AFTER_LABEL 24.0F

enum { KEYCAP_CORNER = 4, PANEL_CORNER = 8 };

void rp_ui_picture(const rp_skin *skin, const char *name, rp_point at) {
    rp_draw_picture(skin->canvas, skin->atlas, rp_atlas_find(skin->atlas, name),
                    (rp_stamp){at, .age = skin->ticks});
}

void rp_ui_panel(const rp_skin *skin, rp_rect box, bool lit) {
    rp_draw_panel(skin->canvas, skin->atlas,
                  rp_atlas_find(skin->atlas, lit ? "panel_lit" : "panel"), box, PANEL_CORNER,
                  RP_WHITE);
}

// SDL may keep the text in a buffer of its own, which holds until the next call.
const char *rp_key_label(const rp_canvas *canvas, rp_source key) {
    static const char *const arrows[] = {"→", "←", "↓", "↑"};
    if (key >= RP_KEY_RIGHT && key <= RP_KEY_UP) {
        return arrows[key - RP_KEY_RIGHT];
    }
    if (key == RP_KEY_ENTER || key == RP_KEY_ESCAPE) {
        return key == RP_KEY_ENTER ? "Enter" : "Esc";
    }
    // A keyboard for a script that the font lacks has the Latin letters printed on it too.
    const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key));
    return *label != '\0' && rp_font_covers(canvas, label) ? label : rp_source_name(key);
}

static const char *icon_name(rp_source source) {
    if (source >= RP_STICK_LEFT_X) {
        return rp_source_name((rp_source)(RP_STICK_LEFT_RIGHT + 2 * (source - RP_STICK_LEFT_X)));
    }
    return rp_source_is_axis(source) ? "mouse_move" : rp_source_name(source);
}

float rp_prompt(const rp_skin *skin, rp_point at, rp_source source, bool drawn) {
    rp_canvas *canvas = skin->canvas;
    if (source >= RP_MOUSE_LEFT) {
        if (drawn) {
            rp_ui_picture(skin, icon_name(source), (rp_point){roundf(at.x) + ICON_SIZE / 2, at.y});
        }
        return ICON_SIZE + GAP;
    }
    const char *label = rp_key_label(canvas, source);
    float width = fmaxf(rp_text_width(canvas, 2, label) + 16, ICON_SIZE);
    if (drawn) {
        rp_draw_panel(canvas, skin->atlas, rp_atlas_find(skin->atlas, "keycap"),
                      (rp_rect){roundf(at.x), at.y - ICON_SIZE / 2, width, ICON_SIZE},
                      KEYCAP_CORNER, RP_WHITE);
        rp_draw_text(canvas, (rp_point){roundf(at.x) + width / 2, at.y - 2},
                     (rp_pen){2, RP_WHITE, RP_CENTRED}, "%s", label);
    }
    return width + GAP;
}

float rp_binding_prompt(const rp_skin *skin, rp_point at, const rp_binding *binding, int most,
                        const char *label, bool drawn) {
    float width = 0;
    for (int i = 0; i < binding->count && i < most; i++) {
        width += rp_prompt(skin, (rp_point){at.x + width, at.y}, binding->sources[i], drawn);
    }
    if (drawn) {
        rp_draw_text(skin->canvas, (rp_point){at.x + width + GAP, at.y},
                     (rp_pen){2, RP_INK, RP_LEFT}, "%s", label);
    }
    return width + (*label != '\0' ? GAP + rp_text_width(skin->canvas, 2, label) + AFTER_LABEL : 0);
}

float rp_command_prompt(const rp_skin *skin, rp_point at, rp_source key, rp_source button,
                        const char *label, bool drawn) {
    rp_binding one = {.count = 1, .sources = {skin->device == RP_KEYBOARD_DEVICE ? key : button}};
    return rp_binding_prompt(skin, at, &one, 1, label, drawn);
}
