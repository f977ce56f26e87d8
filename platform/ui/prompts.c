// Prompts that depend on the bindings of the play.
#include <math.h>

#include "ui/widgets.h"

static void name_source(const rp_canvas *canvas, rp_source source, char name[RP_LABEL_SIZE]) {
    const char *word =
        source < RP_MOUSE_LEFT ? rp_key_label(canvas, source) : rp_source_name(source);
    bool on_pad = SDL_strncmp(word, "pad_", 4) == 0;
    SDL_strlcpy(name, word + (on_pad ? 4 : 0), RP_LABEL_SIZE);
    if (on_pad) {
        SDL_strupr(name);
    }
}

void rp_name_keys(rp_app *app, int player, rp_key_names *names) {
    const rp_mapper *mapper = &app->session.mapper;
    rp_context context = rp_mapper_context(mapper, player);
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
