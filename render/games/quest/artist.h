// The parts of Emberwick's artist.
#ifndef REPRISE_RENDER_QUEST_ARTIST_H
#define REPRISE_RENDER_QUEST_ARTIST_H

#include <quest/quest.h>
#include <reprise/view.h>

#define QUEST_GOLD 0xFFD35CFFU
#define QUEST_PAPER 0xFFF4DCFFU
#define QUEST_NIGHT 0x140E22FFU
#define QUEST_RED 0xFF3030FFU

#define QUEST_WIDTH ((float)quest_game.width)
#define QUEST_HEIGHT ((float)quest_game.height)

enum { QUEST_PANEL_CORNER = 4 };

// NULL in a level with none.
static inline const quest_room *quest_framed_room(const rp_world *world) {
    return RP_FIND(world, quest_room, RP_STATE(world, quest_state)->room);
}

// What works a button in live play, or else `otherwise`.
static inline const char *quest_key_name(const rp_easel *easel, int button, const char *otherwise) {
    bool known = easel->keys != NULL && easel->keys[button] != NULL && *easel->keys[button] != '\0';
    return known ? easel->keys[button] : otherwise;
}

// The words of one sort that belong to a cell; empty if there are none.
const char *quest_notice_at(const rp_world *world, rp_cell cell, int sort);

void quest_draw_blocks(const rp_easel *easel);
void quest_draw_room(const rp_easel *easel);
void quest_draw_words(const rp_easel *easel);
void quest_draw_hud(const rp_easel *easel);
void quest_draw_chart(const rp_easel *easel);

#endif
