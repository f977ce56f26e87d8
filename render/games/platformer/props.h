#ifndef REPRISE_RENDER_PLATFORMER_PROPS_H
#define REPRISE_RENDER_PLATFORMER_PROPS_H

#include <platformer/platformer.h>
#include <reprise/view.h>

#define CREAM 0xFFF4D8FFU
#define GOLD 0xFFD048FFU
#define RED 0xFF6858FFU
#define NIGHT 0x1C1228FFU

enum { PANEL_CORNER = 4 };

void platformer_draw_props(const rp_easel *easel);

#endif
