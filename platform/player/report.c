// The verdict on a replay, and the lines that the harness would print with it.
#include <stdio.h>
#include <string.h>

#include "player/player.h"

#define EDGE 16.0F
#define PADDING 6.0F
#define LINE (2 * RP_LINE_HEIGHT)

enum { MOST_LINES = 6, MOST_LINES_EACH = 3 };

rp_verdict_label rp_label_verdict(const rp_stage *stage) {
    int32_t bad_tick = rp_verdict_tick(&stage->verdict);
    if (bad_tick >= 0) {
        rp_verdict_label label = {.color = RP_RED};
        (void)snprintf(label.text, sizeof label.text, "Fails at tick %d", (int)bad_tick);
        return label;
    }
    if (stage->verdict.failures.count > 0) {
        return (rp_verdict_label){"Fails", RP_RED};
    }
    if (stage->check != NULL) {
        return (rp_verdict_label){"Checking…", RP_DIM};
    }
    if (stage->golden == NULL) {
        return (rp_verdict_label){"No golden", RP_DIM};
    }
    if (stage->replay->notes.count > 0) {
        return (rp_verdict_label){"✓ Golden, with changed assets", RP_AMBER};
    }
    return stage->verdict.warnings.count > 0
               ? (rp_verdict_label){"✓ Golden, with warnings", RP_AMBER}
               : (rp_verdict_label){"✓ Golden", RP_TEAL};
}

// Room is short, so the paths of the replay and its golden lose their folders.
static void drop_folders(char *text, const char *path) {
    size_t length = (size_t)(rp_base_name(path) - path);
    for (char *at = text; length > 0 && *at != '\0'; at++) {
        if ((at == text || at[-1] == ' ') && strncmp(at, path, length) == 0) {
            memmove(at, at + length, strlen(at + length) + 1);
        }
    }
}

typedef struct report {
    const rp_player *player;
    float top;
    bool drawn; // or else it is only measured
    int lines;
    size_t left_out;
} report;

static void add_lines(report *self, const rp_strings *lines, rp_color color) {
    const rp_player *player = self->player;
    const rp_stage *stage = player->stage;
    size_t shown = 0;
    for (; shown < lines->count && self->lines < MOST_LINES; shown++) {
        rp_error line;
        rp_fail(&line, (rp_place){0}, "%s", lines->items[shown]);
        drop_folders(line.text, stage->replay->path);
        drop_folders(line.text, stage->golden_path);
        rp_point at = {player->skin->shown.x + EDGE,
                       self->top + PADDING + LINE * ((float)self->lines + 0.5F)};
        self->lines += rp_draw_paragraph(
            player->skin->canvas, at, (rp_pen){2, self->drawn ? color : 0, RP_LEFT},
            player->skin->shown.width - 2 * EDGE, MOST_LINES_EACH, line.text);
    }
    self->left_out += lines->count - shown;
}

// What matters most comes first. Returns the height.
static float lay_out(report self) {
    const rp_stage *stage = self.player->stage;
    const rp_verdict *verdict = &stage->verdict;
    add_lines(&self, &verdict->failures, RP_RED);
    add_lines(&self, &stage->replay->notes, RP_AMBER);
    // A golden tells of changed files better, since blessing brings it up to date.
    if (stage->golden == NULL) {
        add_lines(&self, &stage->replay->changes, RP_AMBER);
    }
    add_lines(&self, &verdict->warnings, RP_AMBER);
    add_lines(&self, &verdict->details, RP_DIM);
    if (self.left_out > 0 && self.drawn) {
        rp_point at = {self.player->skin->shown.x + EDGE,
                       self.top + PADDING + LINE * ((float)self.lines + 0.5F)};
        rp_draw_text(self.player->skin->canvas, at, (rp_pen){2, RP_DIM, RP_LEFT},
                     "… and %zu more, which the harness's verify prints", self.left_out);
    }
    self.lines += self.left_out > 0;
    return self.lines > 0 ? LINE * (float)self.lines + 2 * PADDING : 0;
}

float rp_report_height(const rp_player *player) {
    return lay_out((report){player});
}

void rp_draw_report(rp_player *player) {
    rp_rect shown = player->skin->shown;
    float height = rp_report_height(player);
    float top = shown.y + shown.height - rp_bar_height(player) - height;
    rp_draw_rect(player->skin->canvas, (rp_rect){shown.x, top, shown.width, height}, RP_BAR_COLOR);
    lay_out((report){player, top, true});
}
