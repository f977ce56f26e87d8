// The move list. It hangs in the hall, behind the fighters, and only the player turns its pages.
// In a bout it stays away until it is asked for.
#include "artist.h"

#define BOARD 0x100C1890U
#define ENTRY_HEIGHT 25.0F
#define BOARD_MIDDLE 600.0F
#define TOP 122.0F

enum { LINES = 5, MOST_COLUMNS = 3 };

// Classic has no button for it, and leaves its pages to the window's own key.
static const char *page_key(const rp_easel *easel) {
    const char *key = dojo_key_of(easel, DOJO_TURN);
    return key != NULL ? key : easel->page_key;
}

static void draw_tabs(const rp_easel *easel, rp_point at, int page) {
    static const char *const titles[DOJO_PAGES] = {"NORMAL", "SPECIAL", "UNIQUE", "HIDE"};
    float left = at.x - (page_key(easel) != NULL ? 150.0F : 116.0F);
    for (int i = 0; i < (page_key(easel) != NULL ? DOJO_PAGES : RP_CATEGORIES); i++) {
        float x = left + 116 * (float)i;
        rp_draw_text(easel->canvas, (rp_point){x, at.y},
                     (rp_pen){2, i == page ? DOJO_GOLD : DOJO_DIM, RP_CENTRED}, "%s", titles[i]);
        if (i == page) {
            rp_draw_rect(easel->canvas, (rp_rect){x - 48, at.y + 12, 96, 2}, DOJO_GOLD);
        }
    }
    dojo_draw_key(easel, page_key(easel), (rp_point){left - 120, at.y});
}

static void draw_entry(const rp_easel *easel, const rp_attack *attack, rp_point at) {
    const dojo_state *state = RP_STATE(easel->world, dojo_state);
    bool last = attack->name == state->timeline[state->timeline[1] != 0];
    rp_draw_text(easel->canvas, (rp_point){at.x - 20, at.y}, (rp_pen){2, DOJO_GOOD}, "%s",
                 dojo_has_tried(state, attack->name) ? "✓" : "");
    rp_draw_text(easel->canvas, at, (rp_pen){2, last ? DOJO_GOLD : DOJO_PAPER}, "%s",
                 attack->title);
    dojo_draw_command(easel, attack, (rp_point){at.x + 146, at.y});
}

void dojo_draw_move_list(const rp_easel *easel) {
    const rp_move_list *list = dojo_moves(easel->world);
    int page = rp_wrap(rp_option_value(easel->world, DOJO_LIST) + easel->page_turns +
                           RP_STATE(easel->world, dojo_state)->page,
                       DOJO_PAGES);
    rp_rect area = rp_drawn_area(easel);
    if (rp_in_scene(easel->world, "ending") ||
        (dojo_is_in_bout(easel->world) && RP_STATE(easel->world, dojo_state)->page == 0)) {
        return;
    }
    rp_point top = {area.x + BOARD_MIDDLE, area.y + TOP};
    if (page == RP_CATEGORIES) {
        float key = dojo_draw_key(easel, page_key(easel), (rp_point){top.x - 270, top.y + 18});
        rp_draw_text(easel->canvas, (rp_point){top.x - 262 + key, top.y + 18},
                     (rp_pen){2, DOJO_PAPER}, "%s", key > 0 ? "Moves" : "");
        return;
    }
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        count += list->attacks[i].data.category == page;
    }
    int columns = count > 2 * LINES ? MOST_COLUMNS : 2;
    int lines = rp_max((count + columns - 1) / columns, 1);
    float width = columns == MOST_COLUMNS ? 254.0F : 320.0F;
    rp_rect box = {top.x - width * (float)columns / 2 - 8, top.y, width * (float)columns + 16,
                   42 + ENTRY_HEIGHT * (float)lines};
    rp_draw_rect(easel->canvas, box, BOARD);
    draw_tabs(easel, (rp_point){top.x, top.y + 18}, page);
    for (int i = 0, shown = 0; i < list->count; i++) {
        if (list->attacks[i].data.category == page) {
            int column = shown / lines;
            draw_entry(easel, &list->attacks[i],
                       (rp_point){box.x + 28 + width * (float)column,
                                  box.y + 50 + ENTRY_HEIGHT * (float)(shown++ - column * lines)});
        }
    }
}
