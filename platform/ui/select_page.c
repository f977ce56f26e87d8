// The launcher's page for a game of fighters: a card for each side, and the stage between them.
#include <math.h>
#include <reprise/fighter.h>
#include <reprise/viewing.h>
#include <stdio.h>

#include "ui/game_page.h"

#define CARD_TOP 84.0F
#define CARD_WIDTH 320.0F
#define CARD_HEIGHT 400.0F
#define STAGE_LEFT 378.0F
#define STAGE_WIDTH 524.0F
#define ROW_HEIGHT 44.0F
#define MIDDLE_ROW_HEIGHT 38.0F
#define GAP 6.0F
#define PORTRAIT_HEIGHT 264.0F

enum { SIDES = 2, TRAITS = 3, NOTCHES = 10 };

static const rp_color side_colours[SIDES] = {0xFF9060FFU, 0x70C8FFFFU};

// The option that names a side's fighter, or -1.
static int option_of(const rp_game *game, int side) {
    for (int i = 0; game->options != NULL && game->options[i].name != NULL; i++) {
        if (game->options[i].asset == RP_ASSET_FIGHTER && side-- == 0) {
            return i;
        }
    }
    return -1;
}

bool rp_has_fighter_select(const rp_game *game) {
    int count = 0;
    while (game->options != NULL && game->options[count].name != NULL) {
        count++;
    }
    return option_of(game, 1) >= 0 && count <= SIDES + 1;
}

static const rp_fighter_info *fighter_named(const rp_title *title, const char *name) {
    return rp_find_fighter(title->content, rp_name_of(name));
}

static rp_rect card_of(int side) {
    return (rp_rect){side == 0 ? 40 : RP_FRAME_WIDTH - 40 - CARD_WIDTH, CARD_TOP, CARD_WIDTH,
                     CARD_HEIGHT};
}

static void place_fighter(const rp_title *title, rp_menu_row *row) {
    int side = row->id == option_of(title->game, 1);
    const char *second = title->choice.players == 1 ? "CPU" : "2P";
    row->box = card_of(side);
    row->box.y += CARD_HEIGHT + GAP;
    row->box.height = ROW_HEIGHT;
    (void)snprintf(row->label, sizeof row->label, "%s", side == 0 ? "1P" : second);
    (void)snprintf(row->value, sizeof row->value, "%.11s",
                   fighter_named(title, rp_option_text(&title->choice, row->id))->title);
}

static bool names_fighter(const rp_title *title, const rp_menu_row *row) {
    return row->id == option_of(title->game, 0) || row->id == option_of(title->game, 1);
}

// What is neither a fighter nor a button stands between the cards, under the stage.
static int middle_rows(const rp_title *title, const rp_menu *menu) {
    int count = 0;
    for (const rp_menu_row *row = menu->rows; row < menu->rows + menu->count; row++) {
        count += row->id <= RP_PLAYERS_ROW && !names_fighter(title, row);
    }
    return count;
}

static float top_of_middle(int rows) {
    return CARD_TOP + CARD_HEIGHT + GAP + ROW_HEIGHT - (float)rows * (MIDDLE_ROW_HEIGHT + GAP) +
           GAP;
}

void rp_lay_out_select(const rp_title *title, rp_menu *menu) {
    int middle = middle_rows(title, menu);
    float pitch = (RP_FRAME_WIDTH - 80 + GAP) / (float)(menu->count - middle - SIDES);
    float x = 40;
    float y = top_of_middle(middle);
    for (rp_menu_row *row = menu->rows; row < menu->rows + menu->count; row++) {
        if (names_fighter(title, row)) {
            place_fighter(title, row);
        } else if (row->id <= RP_PLAYERS_ROW) {
            row->box = (rp_rect){STAGE_LEFT, y, STAGE_WIDTH, MIDDLE_ROW_HEIGHT};
            y += MIDDLE_ROW_HEIGHT + GAP;
        } else {
            row->box = (rp_rect){roundf(x), CARD_TOP + CARD_HEIGHT + ROW_HEIGHT + 2 * GAP,
                                 roundf(pitch - GAP), 36};
            x += pitch;
        }
        if (row->id == RP_LEVEL_ROW) {
            (void)snprintf(row->label, sizeof row->label, "Stage");
        }
    }
    menu->most_visible = RP_MAX_ROWS;
}

// Speed, reach and power, from the move list, so that a filmed fighter has them too.
static void measure(const rp_fighter_info *fighter, float traits[TRAITS]) {
    const rp_move_list *list = fighter->moves;
    traits[0] = rp_to_float(list->style.walk);
    traits[1] = traits[2] = 0;
    for (int i = 0; i < list->count; i++) {
        const rp_attack_data *data = &list->attacks[i].data;
        traits[1] += rp_to_float(data->at.x + data->size.x / 2) / (float)list->count;
        traits[2] += (float)(data->damage * data->hits) / (float)list->count;
    }
}

static void draw_traits(rp_app *app, const rp_fighter_info *fighter, int side, rp_point at) {
    static const char *const names[TRAITS] = {"Speed", "Reach", "Power"};
    const rp_title *title = &app->titles[app->title];
    int count = 0;
    const char *const *roster =
        rp_option_values(title->content, option_of(title->game, side), &count);
    float own[TRAITS];
    float best[TRAITS] = {1, 1, 1};
    for (int i = 0; i < count; i++) {
        measure(fighter_named(title, roster[i]), own);
        for (int trait = 0; trait < TRAITS; trait++) {
            best[trait] = fmaxf(best[trait], own[trait]);
        }
    }
    measure(fighter, own);
    for (int trait = 0; trait < TRAITS; trait++) {
        float y = at.y + 26 * (float)trait;
        rp_draw_text(app->window.canvas, (rp_point){at.x, y}, (rp_pen){2, RP_INK}, "%s",
                     names[trait]);
        for (int notch = 0; notch < NOTCHES; notch++) {
            bool lit = (float)notch + 0.5F < own[trait] / best[trait] * NOTCHES;
            rp_draw_rect(app->window.canvas,
                         (rp_rect){at.x + 86 + 20 * (float)notch, y - 7, 16, 14},
                         lit ? side_colours[side] : 0x00000070U);
        }
    }
}

static void draw_card(rp_app *app, const rp_menu *menu, int side) {
    const rp_title *title = &app->titles[app->title];
    int option = option_of(title->game, side);
    const rp_fighter_info *fighter = fighter_named(title, rp_option_text(&title->choice, option));
    bool lit = menu->rows[rp_ui_focus(app)].id == option;
    rp_rect card = card_of(side);
    rp_point feet = {card.x + card.width / 2 + (side == 0 ? -44.0F : 44.0F), card.y + 300};
    rp_ui_panel(&app->skin, card, lit);
    for (int band = 1; band <= 9; band++) {
        float height = 30 * (float)band;
        rp_draw_rect(app->window.canvas,
                     (rp_rect){card.x + 8, feet.y + 4 - height, card.width - 16, height},
                     rp_faded(side_colours[side], 0.045F));
    }
    draw_traits(app, fighter, side, (rp_point){card.x + 20, card.y + 326});
    if (app->preview.stage != NULL) {
        rp_draw_portrait(
            app->preview.stage->view, fighter, lit ? "walk" : "idle",
            (rp_stamp){feet,
                       .scale =
                           fminf(1.5F, PORTRAIT_HEIGHT /
                                           fmaxf(rp_to_float(fighter->moves->style.size.y), 1)),
                       .age = app->skin.ticks, .mirrored = side == 1});
    }
}

void rp_draw_select(rp_app *app, const rp_menu *menu) {
    const rp_title *title = &app->titles[app->title];
    rp_draw_text(app->window.canvas, (rp_point){RP_FRAME_WIDTH / 2, 44},
                 (rp_pen){5, RP_AMBER, RP_CENTRED}, "%s", rp_content_game(title->content)->title);
    rp_draw_best(app, (rp_point){RP_FRAME_WIDTH - 40, 48}, RP_RIGHT, &title->choice,
                 title->content);
    float room = top_of_middle(middle_rows(title, menu)) - CARD_TOP - 3 * GAP;
    rp_draw_preview(app, (rp_rect){STAGE_LEFT + GAP, CARD_TOP + GAP, STAGE_WIDTH - 2 * GAP, room});
    for (int side = 0; side < SIDES; side++) {
        draw_card(app, menu, side);
    }
}
