// The parts of Emberwick's artist.
#ifndef REPRISE_RENDER_QUEST_ARTIST_H
#define REPRISE_RENDER_QUEST_ARTIST_H

#include <quest/quest.h>
#include <reprise/view.h>

#define QUEST_GOLD 0xFFD35CFFU
#define QUEST_PAPER 0xFFF4DCFFU
#define QUEST_NIGHT 0x140E22FFU
#define QUEST_RED 0xFF3030FFU

enum { QUEST_PANEL_CORNER = 4 };

void quest_draw_hud(const rp_easel *easel);
void quest_draw_chart(const rp_easel *easel);

#endif
