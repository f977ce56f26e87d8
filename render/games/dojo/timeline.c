// A bar for each frame of the last move. Active bars are taller, so colour is not the only cue.
#include <math.h>

#include "artist.h"

#define LEFT 24.0F
#define WIDTH 1232.0F
#define BARS_HEIGHT 50.0F
#define WIDEST_PITCH 14.0F
#define TO_COME 0xFFFFFF20U

static const rp_color phase_colours[] = {
    [RP_STARTUP] = 0xF8D830FFU, [RP_STRIKING] = 0x40D860FFU, [RP_RECOVERY] = 0xE84040FFU};

static int length_of(const rp_attack *attack) {
    return attack != NULL ? attack->data.startup + attack->data.active + attack->data.recovery : 0;
}

static int bars_in(const dojo_state *state, int row) {
    return state->startup_bars[row] + state->active_bars[row] + state->recovery_bars[row];
}

static void draw_heading(const rp_easel *easel, const rp_attack *attack, int row, float y) {
    const rp_attack_data *data = &attack->data;
    rp_canvas *canvas = easel->canvas;
    rp_draw_text(canvas, (rp_point){LEFT, y}, (rp_pen){2, DOJO_PAPER}, "%s%s",
                 row > 0 ? "Cancel → " : "", attack->title);
    rp_draw_text(canvas, (rp_point){300, y}, (rp_pen){2, phase_colours[RP_STARTUP]}, "Startup %d",
                 (int)data->startup);
    rp_draw_text(canvas, (rp_point){450, y}, (rp_pen){2, DOJO_GOOD}, "Active %d",
                 (int)data->active);
    rp_draw_text(canvas, (rp_point){580, y}, (rp_pen){2, DOJO_BAD}, "Recovery %d",
                 (int)data->recovery);
    rp_draw_text(canvas, (rp_point){750, y}, (rp_pen){2, DOJO_DIM},
                 "Total %d    Damage %d    Stun %d", length_of(attack), (int)data->damage,
                 (int)data->stun);
}

static void draw_bars(const rp_easel *easel, int row, int length, rp_point at, float pitch) {
    const dojo_state *state = RP_STATE(easel->world, dojo_state);
    const rp_attack_data seen = {.startup = state->startup_bars[row],
                                 .active = state->active_bars[row],
                                 .recovery = state->recovery_bars[row]};
    for (int frame = 1; frame <= length; frame++) {
        rp_phase phase = rp_phase_at(&seen, frame);
        float short_by = phase == RP_STRIKING ? 0 : 8;
        rp_draw_rect(easel->canvas,
                     (rp_rect){at.x + pitch * (float)(frame - 1), at.y + short_by,
                               pitch - (pitch > 4 ? 2.0F : 0), 24 - short_by},
                     phase != RP_NO_PHASE ? phase_colours[phase] : TO_COME);
    }
}

void dojo_draw_timeline(const rp_easel *easel) {
    const dojo_state *state = RP_STATE(easel->world, dojo_state);
    const rp_attack *rows[DOJO_ROWS] = {
        rp_find_attack(dojo_moves(easel->world), state->timeline[0]),
        rp_find_attack(dojo_moves(easel->world), state->timeline[1])};
    int span = rp_max(length_of(rows[0]), bars_in(state, 0) + length_of(rows[1]));
    float pitch = fminf(floorf(WIDTH / (float)rp_max(span, 1)), WIDEST_PITCH);
    dojo_draw_shade(easel, (rp_rect){0, 0, DOJO_WIDTH, 2 * BARS_HEIGHT + 10});
    if (rows[0] == NULL) {
        rp_draw_text(easel->canvas, (rp_point){LEFT, 18}, (rp_pen){2, DOJO_DIM},
                     "Make a move to see its frames");
        draw_bars(easel, 0, (int)(WIDTH / pitch), (rp_point){LEFT, 30}, pitch);
    }
    for (int row = 0; row < DOJO_ROWS && rows[row] != NULL; row++) {
        float y = 18 + BARS_HEIGHT * (float)row;
        float x = LEFT + pitch * (float)(row * bars_in(state, 0));
        draw_heading(easel, rows[row], row, y);
        draw_bars(easel, row, length_of(rows[row]), (rp_point){x, y + 12}, pitch);
    }
}
