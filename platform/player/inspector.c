// A panel with the fields of the game or of one actor, by their names in field paths.
#include <math.h>
#include <reprise/viewing.h>
#include <stdio.h>
#include <string.h>

#include "player/player.h"

#define GROUND 0x141A38FFU
#define HEAD 44.0F
#define ROW 22.0F
#define PICKING_REACH 80.0F

static rp_rect panel_box(const rp_player *player) {
    rp_rect picture = rp_player_picture(player);
    return (rp_rect){picture.x + picture.width, picture.y, RP_INSPECTOR_WIDTH, picture.height};
}

// The game comes before the first actor and after the last.
void rp_inspect_next(rp_player *player, int step) {
    const rp_world *world = player->stage->play->world;
    int from = player->inspected != RP_NO_ACTOR ? (int)rp_actor_index(player->inspected) : -1;
    rp_actor found = RP_NO_ACTOR;
    RP_EACH_PRESENT (actor, world, rp_identity) {
        int index = (int)rp_actor_index(actor);
        found = (step > 0 ? index > from && found == RP_NO_ACTOR : index < from || from < 0)
                    ? actor
                    : found;
    }
    player->inspected = found;
    player->inspecting = true;
    player->scroll = 0;
}

static bool find_in_window(const rp_player *player, int viewport, rp_actor actor, rp_point *at) {
    const rp_stage *stage = player->stage;
    rp_rect picture = rp_player_picture(player);
    rp_point share;
    bool seen = rp_view_locate(stage->view, stage->play->world, viewport, actor, &share);
    *at = (rp_point){picture.x + share.x * picture.width, picture.y + share.y * picture.height};
    return seen;
}

// A click on the picture picks the nearest actor.
void rp_inspector_click(rp_player *player, rp_point at) {
    rp_rect panel = panel_box(player);
    if (player->inspecting && rp_rect_contains(panel, at)) {
        if (at.y < panel.y + HEAD) {
            rp_inspect_next(player, at.x < panel.x + panel.width / 2 ? -1 : 1);
        }
        return;
    }
    float nearest = PICKING_REACH;
    rp_actor picked = RP_NO_ACTOR;
    RP_EACH_PRESENT (actor, player->stage->play->world, rp_identity) {
        for (int viewport = 0; viewport < RP_MAX_PLAYERS; viewport++) {
            rp_point place;
            if (find_in_window(player, viewport, actor, &place) &&
                hypotf(place.x - at.x, place.y - at.y) < nearest) {
                nearest = hypotf(place.x - at.x, place.y - at.y);
                picked = actor;
            }
        }
    }
    player->inspected = picked;
    player->inspecting = player->inspecting || picked != RP_NO_ACTOR;
    player->scroll = 0;
}

typedef struct listing {
    rp_canvas *canvas;
    rp_rect box;
    int row; // of the next line; below 0 while it is above the panel
    const char *component;
} listing;

static bool next_row(listing *list, float *y) {
    *y = list->box.y + ((float)list->row + 0.5F) * ROW;
    return list->row++ >= 0 && *y + ROW / 2 <= list->box.y + list->box.height;
}

static void list_field(void *context, const char *component, const char *field, const char *value) {
    listing *list = context;
    float y = 0;
    if (component != list->component && next_row(list, &y)) {
        rp_draw_text(list->canvas, (rp_point){list->box.x, y}, (rp_pen){2, RP_TEAL, RP_LEFT}, "%s",
                     component);
    }
    list->component = component;
    if (next_row(list, &y)) {
        float width =
            rp_text_width(list->canvas, 2, field) + rp_text_width(list->canvas, 2, value) + 28;
        float size = fminf(2 * list->box.width / width, 2);
        rp_draw_text(list->canvas, (rp_point){list->box.x + 12, y}, (rp_pen){size, RP_DIM, RP_LEFT},
                     "%s", field);
        rp_draw_text(list->canvas, (rp_point){list->box.x + list->box.width, y},
                     (rp_pen){size, RP_INK, RP_RIGHT}, "%s", value);
    }
}

static void draw_head(rp_player *player, rp_rect panel, const rp_world *world, rp_actor actor) {
    const rp_identity *identity = RP_FIND(world, rp_identity, actor);
    rp_point at = {panel.x + 10, panel.y + HEAD / 2};
    char title[96] = "game";
    if (actor != RP_NO_ACTOR) {
        (void)snprintf(title, sizeof title, "#%u %s", (unsigned)rp_actor_index(actor),
                       identity == NULL
                           ? "is not here"
                           : rp_text(world, identity->name != 0 ? identity->name : identity->kind));
    }
    rp_command_prompt(player->skin, at, RP_KEY_A, RP_PAD_LB, "◀", true);
    at.x = panel.x + panel.width - 66;
    rp_command_prompt(player->skin, at, RP_KEY_D, RP_PAD_RB, "▶", true);
    at.x = panel.x + panel.width / 2;
    rp_draw_text(player->skin->canvas, at, (rp_pen){2, RP_AMBER, RP_CENTRED}, "%.20s", title);
}

void rp_draw_inspector(rp_player *player) {
    rp_canvas *canvas = player->skin->canvas;
    const rp_world *world = player->stage->play->world;
    rp_rect panel = panel_box(player);
    for (int viewport = 0; viewport < RP_MAX_PLAYERS; viewport++) {
        rp_point at;
        if (RP_HAS(world, rp_identity, player->inspected) &&
            find_in_window(player, viewport, player->inspected, &at)) {
            rp_draw_circle(canvas, at, 24, 6, 0x000000A0U);
            rp_draw_circle(canvas, at, 24, 3, RP_AMBER);
        }
    }
    rp_draw_rect(canvas, panel, GROUND);
    draw_head(player, panel, world, player->inspected);
    listing list = {canvas,
                    {panel.x + 12, panel.y + HEAD, panel.width - 32, panel.height - HEAD - 6},
                    -player->scroll};
    rp_list_fields(world, player->inspected, list_field, &list);
    int rows = list.row + player->scroll;
    int visible = (int)(list.box.height / ROW);
    player->scroll = rp_clamp(player->scroll, 0, rp_max(rows - visible, 0));
    if (rows > visible) {
        float row = list.box.height / (float)rows;
        rp_draw_rect(canvas,
                     (rp_rect){panel.x + panel.width - 10, list.box.y + (float)player->scroll * row,
                               4, (float)visible * row},
                     RP_DIM);
    }
}
