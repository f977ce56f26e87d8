// What --watch lays over the game: why a change was refused, and that the play is waiting.
#include <stdio.h>
#include <string.h>

#include "ui/widgets.h"

#define EDGE 16.0F
#define LINE (2 * RP_LINE_HEIGHT)
#define STRIP 36.0F

enum { MOST_LINES = 6 };

// Room is short, and the user knows where the assets are.
static const char *without_assets(const rp_app *app, const char *text) {
    const char *folder = app->resources.library.assets;
    size_t length = strlen(folder);
    return strncmp(text, folder, length) == 0 && text[length] == '/' ? text + length + 1 : text;
}

static float draw_error(rp_app *app, float top, const char *heading, const char *text) {
    rp_canvas *canvas = app->window.canvas;
    rp_rect shown = app->skin.shown;
    rp_point at = {shown.x + EDGE, top + EDGE / 2 + LINE * 1.5F};
    float width = shown.width - 2 * EDGE;
    int lines = rp_draw_paragraph(canvas, at, (rp_pen){.size = 2}, width, MOST_LINES, text);
    float height = LINE * (float)(lines + 1) + EDGE;
    rp_draw_rect(canvas, (rp_rect){shown.x, top, shown.width, height}, 0x300810F0U);
    rp_draw_text(canvas, (rp_point){at.x, at.y - LINE}, (rp_pen){2, RP_RED, RP_LEFT}, "%s",
                 heading);
    rp_draw_paragraph(canvas, at, (rp_pen){2, RP_INK, RP_LEFT}, width, MOST_LINES, text);
    return top + height;
}

// A replay's player tells of a fault by itself.
float rp_draw_reload_errors(rp_app *app) {
    float top = app->skin.shown.y;
    if (*app->reloading.trouble.text != '\0') {
        top = draw_error(app, top, "Not reloaded. The last good version plays on.",
                         without_assets(app, app->reloading.trouble.text));
    }
    const rp_fault *fault = app->reloading.on && rp_watched_stage(app) == NULL
                                ? rp_world_fault(app->session.stage->play->world)
                                : NULL;
    if (fault != NULL && fault->cause != NULL) {
        rp_error line;
        rp_fail(&line, (rp_place){0}, "At tick %d %s%s%s", (int)fault->tick, fault->cause,
                *fault->subject != '\0' ? ": " : "", fault->subject);
        top = draw_error(app, top, "The game made a mistake, which fails its replay.", line.text);
    }
    return top;
}

static float draw_held_prompts(rp_app *app, rp_point at, bool drawn) {
    const rp_session *session = &app->session;
    const rp_play *play = session->stage->play;
    char text[96];
    int length = snprintf(text, sizeof text, "Tick %d", (int)play->tick);
    if (session->decided_at > 0) {
        (void)snprintf(text + length, sizeof text - (size_t)length, ", %s at %d",
                       play->setup.players > 1
                           ? "decided"
                           : rp_status_name((rp_status)RP_CORE(play->world)->status),
                       (int)session->decided_at);
    }
    if (drawn) {
        rp_draw_text(app->window.canvas, at, (rp_pen){2, RP_AMBER, RP_LEFT}, "%s", text);
    }
    float left = at.x;
    at.x += rp_text_width(app->window.canvas, 2, text) + 24;
    at.x += rp_command_prompt(&app->skin, at, RP_KEY_ENTER, RP_PAD_START, "Go on", drawn);
    if (rp_is_offered(app, RP_REWIND)) {
        at.x += rp_command_prompt(&app->skin, at, RP_KEY_BACKSPACE, RP_PAD_BACK, "Rewind", drawn);
    }
    return at.x - left;
}

void rp_draw_held_hint(rp_app *app) {
    rp_point at = {0, app->skin.shown.y + app->skin.shown.height - STRIP / 2};
    at.x = rp_back_prompts(app, at.y, draw_held_prompts(app, at, false));
    draw_held_prompts(app, at, true);
}
