// The goal and the controls, as a game's page shows them.
#include <stdio.h>

#include "ui/game_page.h"

static float draw_controls(rp_app *app, const rp_bindings *bindings, rp_context context,
                           const char *who, rp_point start, float width_of_all, bool drawn) {
    const rp_binding *controls = bindings->controls[context];
    rp_point at = start;
    at.x += rp_binding_prompt(&app->skin, at, controls, 0, who, drawn);
    for (int control = 0; control < RP_CONTROLS; control++) {
        if (controls[control].count == 0 ||
            rp_control_name(rp_content_game(app->titles[app->title].content)->game, control) ==
                NULL) {
            continue;
        }
        float width = rp_binding_prompt(&app->skin, at, &controls[control], 2,
                                        bindings->labels[control], false);
        if (at.x + width > start.x + width_of_all + 24) {
            at = (rp_point){start.x, at.y + 36};
        }
        at.x += rp_binding_prompt(&app->skin, at, &controls[control], 2, bindings->labels[control],
                                  drawn);
    }
    return at.y + 36;
}

// Those who have no keys share a line, since there is room for few.
static float draw_players_controls(rp_app *app, const rp_title *title, rp_point at, float width,
                                   bool drawn) {
    rp_buffer keyless = {0};
    for (int player = 0; player < title->choice.players; player++) {
        rp_context context = (rp_context)(RP_KEYBOARD_P1 + player);
        char who[32];
        (void)snprintf(who, sizeof who, "Player %d", player + 1);
        if (rp_context_is_empty(&title->bindings, context)) {
            rp_buffer_printf(&keyless, "%s%s", keyless.size > 0 ? ", " : "", who);
        } else {
            at.y = draw_controls(app, &title->bindings, context, who, at, width, drawn);
        }
    }
    if (keyless.size > 0 && drawn) {
        rp_draw_text(app->window.canvas, at, (rp_pen){2, RP_DIM, RP_LEFT}, "On a gamepad: %s",
                     keyless.data);
    }
    at.y += keyless.size > 0 ? 36 : 0;
    rp_buffer_free(&keyless);
    return at.y;
}

float rp_draw_briefing(rp_app *app, rp_point at, float width, float gap, bool drawn) {
    const rp_title *title = &app->titles[app->title];
    const char *goal = rp_setup_level(&title->choice, title->content)->goal;
    int lines = rp_draw_paragraph(app->window.canvas, at, (rp_pen){2, drawn ? RP_TEAL : 0, RP_LEFT},
                                  width, 2, goal);
    at.y += gap + (float)lines * 2 * RP_LINE_HEIGHT;
    if (app->skin.device != RP_KEYBOARD_DEVICE) {
        return draw_controls(app, &title->bindings, RP_GAMEPAD, "", at, width, drawn);
    }
    return title->choice.players == 1
               ? draw_controls(app, &title->bindings, RP_KEYBOARD, "", at, width, drawn)
               : draw_players_controls(app, title, at, width, drawn);
}
