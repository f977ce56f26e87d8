#include <math.h>

#include "ui/widgets.h"

#define ICON_SIZE 30.0F
#define GAP 4.0F
#define AFTER_LABEL 24.0F

enum { KEYCAP_CORNER = 4 };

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

float rp_prompt(rp_app *app, rp_point at, rp_source source, bool drawn) {
    rp_canvas *canvas = app->window.canvas;
    if (source >= RP_MOUSE_LEFT) {
        if (drawn) {
            rp_ui_picture(app, icon_name(source), (rp_point){roundf(at.x) + ICON_SIZE / 2, at.y});
        }
        return ICON_SIZE + GAP;
    }
    const char *label = rp_key_label(canvas, source);
    float width = fmaxf(rp_text_width(canvas, 2, label) + 16, ICON_SIZE);
    if (drawn) {
        rp_draw_panel(canvas, app->atlas, rp_atlas_find(app->atlas, "keycap"),
                      (rp_rect){roundf(at.x), at.y - ICON_SIZE / 2, width, ICON_SIZE},
                      KEYCAP_CORNER, RP_WHITE);
        rp_draw_text(canvas, (rp_point){roundf(at.x) + width / 2, at.y - 2},
                     (rp_pen){2, RP_WHITE, RP_CENTRED}, "%s", label);
    }
    return width + GAP;
}

float rp_binding_prompt(rp_app *app, rp_point at, const rp_binding *binding, int most,
                        const char *label, bool drawn) {
    float width = 0;
    for (int i = 0; i < binding->count && i < most; i++) {
        width += rp_prompt(app, (rp_point){at.x + width, at.y}, binding->sources[i], drawn);
    }
    if (drawn) {
        rp_draw_text(app->window.canvas, (rp_point){at.x + width + GAP, at.y},
                     (rp_pen){2, RP_INK, RP_LEFT}, "%s", label);
    }
    return width +
           (*label != '\0' ? GAP + rp_text_width(app->window.canvas, 2, label) + AFTER_LABEL : 0);
}

float rp_command_prompt(rp_app *app, rp_point at, rp_source key, rp_source button,
                        const char *label, bool drawn) {
    rp_binding one = {.count = 1, .sources = {app->ui.device == RP_KEYBOARD_DEVICE ? key : button}};
    return rp_binding_prompt(app, at, &one, 1, label, drawn);
}

static void name_source(const rp_canvas *canvas, rp_source source, char name[RP_LABEL_SIZE]) {
    const char *word =
        source < RP_MOUSE_LEFT ? rp_key_label(canvas, source) : rp_source_name(source);
    bool on_pad = SDL_strncmp(word, "pad_", 4) == 0;
    SDL_strlcpy(name, word + (on_pad ? 4 : 0), RP_LABEL_SIZE);
    if (on_pad) {
        SDL_strupr(name);
    }
}

void rp_name_keys(rp_app *app, rp_key_names *names) {
    const rp_mapper *mapper = &app->session.mapper;
    rp_context context = rp_mapper_context(mapper, 0);
    for (int button = 0; button < RP_MAX_BUTTONS; button++) {
        const rp_binding *binding = &mapper->bindings->controls[context][button];
        names->keys[button] = names->text[button];
        names->text[button][0] = '\0';
        if (binding->count > 0) {
            name_source(app->window.canvas, binding->sources[0], names->text[button]);
        }
    }
    const char *page_key = context == RP_GAMEPAD ? "LB" : "Tab";
    names->page_key =
        rp_mapper_binds(mapper, context == RP_GAMEPAD ? RP_PAD_LB : RP_KEY_TAB) ? NULL : page_key;
}

bool rp_control_is_used(const rp_bindings *bindings, int control) {
    bool used = false;
    for (int context = 0; context < RP_CONTEXTS; context++) {
        used = used || bindings->controls[context][control].count > 0;
    }
    return used;
}
