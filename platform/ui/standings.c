// The result screen's headline, and its table of players.
#include "ui/widgets.h"

#define ROW 30.0F
#define MARGIN 12.0F

static bool any_given(const rp_world *world, const int32_t values[RP_MAX_PLAYERS]) {
    bool given = false;
    for (int player = 0; player < rp_players(world); player++) {
        given = given || values[player] != 0;
    }
    return given;
}

bool rp_has_standings(const rp_world *world) {
    const rp_core *core = RP_CORE(world);
    return any_given(world, core->end_of) || any_given(world, core->score_of) ||
           any_given(world, core->place_of);
}

const char *rp_result_headline(const rp_world *world) {
    static const char *const wins[RP_MAX_PLAYERS] = {"Player 1 wins", "Player 2 wins",
                                                     "Player 3 wins", "Player 4 wins"};
    const rp_core *core = RP_CORE(world);
    if (core->status == RP_PLAYING) {
        return "Out of time";
    }
    if (rp_players(world) > 1 && core->winner >= 1 && core->winner <= rp_players(world)) {
        return wins[core->winner - 1];
    }
    for (int player = 0; player < rp_players(world); player++) {
        if (rp_player_result(world, player) == RP_WON) {
            return "Well played";
        }
    }
    bool drawn = rp_players(world) > 1 && core->winner == 0 && !any_given(world, core->end_of);
    return drawn ? "A draw" : "Not this time";
}

float rp_standings_height(const rp_world *world) {
    return ROW * (float)rp_players(world) + MARGIN;
}

// By place, and then by number. Those with no place come last.
static int row_of(const rp_world *world, int player) {
    const int32_t *places = RP_CORE(world)->place_of;
    int32_t own = places[player] > 0 ? places[player] : INT32_MAX;
    int row = 0;
    for (int other = 0; other < rp_players(world); other++) {
        int32_t theirs = places[other] > 0 ? places[other] : INT32_MAX;
        row += theirs < own || (theirs == own && other < player);
    }
    return row;
}

void rp_draw_standings(rp_canvas *canvas, const rp_world *world, rp_rect box) {
    static const char *const results[] = {[RP_PLAYING] = "", [RP_WON] = "Won", [RP_LOST] = "Lost"};
    const rp_core *core = RP_CORE(world);
    for (int player = 0; player < rp_players(world); player++) {
        rp_status result = rp_player_result(world, player);
        rp_pen left = {2, result == RP_WON ? RP_TEAL : RP_INK, RP_LEFT};
        rp_pen right = {2, left.color, RP_RIGHT};
        float y = box.y + MARGIN / 2 + ROW * (float)row_of(world, player);
        if (core->place_of[player] > 0) {
            rp_draw_text(canvas, (rp_point){box.x + 44, y}, right, "%d.",
                         (int)core->place_of[player]);
        }
        rp_draw_text(canvas, (rp_point){box.x + 60, y}, left, "Player %d", player + 1);
        rp_draw_text(canvas, (rp_point){box.x + 200, y}, left, "%s",
                     results[rp_clamp((int32_t)result, RP_PLAYING, RP_LOST)]);
        if (any_given(world, core->score_of)) {
            rp_draw_text(canvas, (rp_point){box.x + box.width - 2 * MARGIN, y}, right, "%d",
                         (int)core->score_of[player]);
        }
    }
}
