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

static bool has_standings(const rp_world *world) {
    const rp_core *core = RP_CORE(world);
    return rp_is_match(world) ||
           (rp_players(world) > 1 &&
            (core->winner != 0 || any_given(world, core->end_of) ||
             any_given(world, core->score_of) || any_given(world, core->place_of)));
}

rp_score_line rp_describe_score(const rp_world *world) {
    rp_buffer text = {0};
    bool kept = true;
    if (!rp_is_match(world)) {
        rp_buffer_printf(&text, "Score %d", (int)RP_CORE(world)->score);
    }
    for (int player = 0; kept && rp_is_match(world) && player < rp_players(world); player++) {
        rp_buffer_add(&text, player > 0 ? " - " : "Score ");
        kept = rp_write_match_score(&text, world, player);
    }
    rp_score_line line;
    SDL_strlcpy(line.text, kept ? rp_buffer_text(&text) : "", sizeof line.text);
    rp_buffer_free(&text);
    return line;
}

static bool is_draw(const rp_world *world) {
    const rp_core *core = RP_CORE(world);
    return rp_is_match(world) && core->status == RP_LOST && core->winner == 0 &&
           !any_given(world, core->end_of);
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
    if (is_draw(world)) {
        return "A draw";
    }
    for (int player = 0; player < rp_players(world); player++) {
        if (rp_player_result(world, player) == RP_WON) {
            return "Well played";
        }
    }
    return "Not this time";
}

float rp_standings_height(const rp_world *world) {
    return has_standings(world) ? ROW * (float)rp_players(world) + MARGIN : 0;
}

// Those with no place come last, and of them the winners first.
static int32_t rank_of(const rp_world *world, int player) {
    int32_t place = RP_CORE(world)->place_of[player];
    return place > 0 ? place : INT32_MAX - (rp_player_result(world, player) == RP_WON);
}

static int row_of(const rp_world *world, int player) {
    int32_t own = rank_of(world, player);
    int row = 0;
    for (int other = 0; other < rp_players(world); other++) {
        int32_t theirs = rank_of(world, other);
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
                     is_draw(world) ? "Drew"
                                    : results[rp_clamp((int32_t)result, RP_PLAYING, RP_LOST)]);
        rp_buffer score = {0};
        if (rp_write_match_score(&score, world, player)) {
            rp_draw_text(canvas, (rp_point){box.x + box.width - 2 * MARGIN, y}, right, "%s",
                         score.data);
        }
        rp_buffer_free(&score);
    }
}
