// What is said: signs, villagers, wares, locks, and what a new tool does.
#include <stdio.h>

#include "artist.h"

#define READING_DISTANCE RP_FIXED(60)

enum { FOUND_TICKS = 330 };

// It keeps clear of the hero, and of the hints along the bottom of the picture.
static void draw_panel(const rp_easel *easel, const char *text, const char *picture) {
    const rp_world *world = easel->world;
    rp_fixed below = rp_position(world, quest_player(world)).y - rp_visible_box(world).centre.y;
    rp_pen pen = {2, 0, RP_LEFT};
    float indent = picture != NULL ? 70 : 0;
    int lines = rp_draw_paragraph(easel->canvas, (rp_point){0, 0}, pen, 560 - indent, 5, text);
    float height = (float)rp_max(lines, picture != NULL ? 2 : 1) * RP_LINE_HEIGHT * pen.size + 28;
    float top = below > RP_FIXED(70) ? 140 : QUEST_HEIGHT - 62 - height;
    float left = QUEST_WIDTH / 2 - 300;
    rp_draw_sprite_panel(easel, "panel", (rp_rect){left, top, 600, height}, QUEST_PANEL_CORNER);
    if (picture != NULL) {
        rp_draw_sprite(
            easel, picture,
            (rp_stamp){{left + 46, top + height / 2 + 6}, .scale = 1.5F, .age = rp_now(world)});
    }
    pen.color = QUEST_PAPER;
    rp_draw_paragraph(easel->canvas, (rp_point){left + 20 + indent, top + 25}, pen, 560 - indent, 5,
                      text);
}

const char *quest_notice_at(const rp_world *world, rp_cell cell, int sort) {
    const quest_notices *notices = RP_LEVEL_DATA(world, quest_notices);
    for (int i = 0; i < notices->count; i++) {
        if (notices->items[i].sort == sort && rp_same_cell(notices->items[i].cell, cell)) {
            return notices->items[i].text;
        }
    }
    return "";
}

static const char *picture_of(const rp_world *world, rp_actor actor) {
    const rp_sprite *sprite = RP_FIND(world, rp_sprite, actor);
    return sprite != NULL ? rp_text(world, sprite->image) : NULL;
}

static bool draw_new_tool(const rp_easel *easel) {
    static const char *const lessons[QUEST_TOOLS] = {
        "The bow! Its arrows fly over water. Shoot",
        "Bombs! They break cracked stone, and hurt foxes. Drop one",
        "The lantern! It lights lamps, and burns webs. Use it",
        "The hook! It pulls you to a post. Throw it"};
    static const char *const pictures[QUEST_TOOLS] = {"got_bow", "got_bombs", "got_lantern",
                                                      "got_hook"};
    const quest_state *state = RP_STATE(easel->world, quest_state);
    if (state->found_at == 0 || rp_now(easel->world) - state->found_at >= FOUND_TICKS) {
        return false;
    }
    char text[256];
    (void)snprintf(text, sizeof text, "%s with %s%s%s.", lessons[state->found],
                   quest_key_name(easel, QUEST_USE, "the tool button"),
                   state->found > 0 ? ", and change tools with " : "",
                   state->found > 0 ? quest_key_name(easel, QUEST_SWAP, "the next-tool button")
                                    : "");
    draw_panel(easel, text, pictures[state->found]);
    return true;
}

static bool draw_ware(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_actor ware = quest_ware_at_hand(world);
    if (ware == RP_NO_ACTOR) {
        return false;
    }
    int32_t price = RP_GET(world, quest_pickup, ware)->price;
    const char *refusal =
        RP_STATE(world, quest_state)->gems < price ? "You have too few" : "You need no more";
    char text[512];
    (void)snprintf(
        text, sizeof text, "%s %d gems. %s%s.",
        quest_notice_at(world, quest_cell_of(world, ware), QUEST_LABEL), (int)price,
        quest_can_buy(world, ware) ? "Buy it with " : refusal,
        quest_can_buy(world, ware) ? quest_key_name(easel, QUEST_ATTACK, "the sword button") : "");
    draw_panel(easel, text, picture_of(world, ware));
    return true;
}

static bool is_line(const quest_notice *notice, rp_cell cell) {
    return notice->sort <= QUEST_SPEECH && rp_same_cell(notice->cell, cell);
}

// Of those on a cell, in the order of the level's table, and round again; NULL if there are none.
static const char *line_at(const rp_world *world, rp_cell cell, int32_t number) {
    const quest_notices *notices = RP_LEVEL_DATA(world, quest_notices);
    int count = 0;
    for (int i = 0; i < notices->count; i++) {
        count += is_line(&notices->items[i], cell);
    }
    for (int i = 0, left = count > 0 ? number % count : 0; i < notices->count; i++) {
        if (is_line(&notices->items[i], cell) && left-- == 0) {
            return notices->items[i].text;
        }
    }
    return NULL;
}

static bool draw_speech(const rp_easel *easel) {
    const rp_world *world = easel->world;
    RP_EACH (actor, world, quest_folk) {
        const quest_folk *folk = RP_GET(world, quest_folk, actor);
        const char *line = line_at(world, quest_cell_of(world, actor), folk->line);
        if (folk->spoken > 0 && line != NULL) {
            draw_panel(easel, line, picture_of(world, actor));
            return true;
        }
    }
    return false;
}

static bool draw_sign(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const quest_notices *notices = RP_LEVEL_DATA(world, quest_notices);
    for (const quest_notice *notice = notices->items; notice < notices->items + notices->count;
         notice++) {
        rp_vec2 way =
            rp_vec2_sub(quest_centre(world, notice->cell), rp_position(world, quest_player(world)));
        if (notice->sort == QUEST_SIGN && rp_vec2_shorter_than(way, READING_DISTANCE)) {
            draw_panel(easel, notice->text, NULL);
            return true;
        }
    }
    return false;
}

void quest_draw_words(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_actor player = quest_player(world);
    rp_cell ahead =
        quest_beside(quest_cell_of(world, player), RP_GET(world, quest_figure, player)->facing);
    if (draw_new_tool(easel) || draw_ware(easel) || draw_speech(easel) || draw_sign(easel)) {
        return;
    }
    if (rp_tile_is(rp_tile_at(world, ahead), "door") && RP_STATE(world, quest_state)->keys == 0) {
        draw_panel(easel, "It is locked. The map shows where the keys are.", NULL);
    }
}
