// The look that the menus and the replay player share: colours, panels, and the prompts for keys.
#ifndef REPRISE_PLATFORM_SKIN_H
#define REPRISE_PLATFORM_SKIN_H

#include <reprise/surface.h>

#include "input/devices.h"

#define RP_INK 0xE8ECFFFFU
#define RP_DIM 0x96A2C8FFU
#define RP_AMBER 0xFFC860FFU
#define RP_RED 0xFF5850FFU
#define RP_TEAL 0x60E8D0FFU

typedef struct rp_skin {
    rp_canvas *canvas;
    rp_atlas *atlas;
    rp_rect shown; // the whole window, in the menus' units
    int device;    // the last that was used, whose icons the prompts show
    int32_t ticks; // since the start, for animation
} rp_skin;

void rp_ui_picture(const rp_skin *skin, const char *name, rp_point at);
void rp_ui_panel(const rp_skin *skin, rp_rect box, bool lit);

const char *rp_key_label(const rp_canvas *canvas, rp_source key);

// These draw from `at`, the left middle, and return their width. With `drawn` false they only
// measure.

// A key as the user's layout labels it, or a button's icon.
float rp_prompt(const rp_skin *skin, rp_point at, rp_source source, bool drawn);

// Up to `most` of a binding's sources, and then a label.
float rp_binding_prompt(const rp_skin *skin, rp_point at, const rp_binding *binding, int most,
                        const char *label, bool drawn);

// The key or the button, whichever suits the device in use, and then a label.
float rp_command_prompt(const rp_skin *skin, rp_point at, rp_source key, rp_source button,
                        const char *label, bool drawn);

#endif
