// Health bars, rounds, the clock and the announcements.
#include <math.h>
#include <stdio.h>

#include "artist.h"

#define TROUGH 0x30203CFFU
#define BAR_WIDTH 500.0F
#define BANNER_Y 236.0F

enum { FIGHT_BANNER_TICKS = 45, LOSS_SHOWN_TICKS = 30, LOW_SECONDS = 10, TIP_TICKS = 600 };

static const rp_color side_colours[2] = {0xFF9060FFU, 0x70C8FFFFU};

static const char *title_of(const rp_world *world, int player) {
    return rp_fighter_info_of(world, fighter_of(world, player))->title;
}

static const char *tag_of(const rp_world *world, int player) {
    if (RP_HAS(world, duel_computer, duel_player(world, player))) {
        return "CPU";
    }
    return player == 0 ? "1P" : "2P";
}

// A part of a bar, which empties toward the clock.
static void draw_span(const rp_easel *easel, int player, float share, float y, float height,
                      rp_color color) {
    float width = BAR_WIDTH * (share < 1 ? share : 1);
    float x = player == 0 ? MIDDLE - 64 - width : MIDDLE + 64;
    rp_draw_rect(easel->canvas, (rp_rect){x, y, width, height}, color);
}

static float guard_left(const rp_world *world, int player) {
    return (float)RP_STATE(world, duel_state)->guard[player] /
           (float)RP_TUNING(world, duel_tuning)->guard_ticks;
}

static rp_color guard_colour(float left) {
    return left > 0.3F ? GUARD : DANGER;
}

static void draw_side(const rp_easel *easel, int player) {
    const rp_world *world = easel->world;
    const duel_tuning *tuning = RP_TUNING(world, duel_tuning);
    const rp_fighter *fighter = fighter_of(world, player);
    float side = player == 0 ? -1 : 1;
    float share = (float)fighter->health / (float)tuning->health;
    rp_draw_sprite_panel(easel, "panel", (rp_rect){MIDDLE + side * 314 - 258, 18, 516, 78}, 4);
    draw_span(easel, player, 1, 26, 22, TROUGH);
    if (fighter->stance == RP_HURT && fighter->frame < LOSS_SHOWN_TICKS && fighter->health > 0) {
        float lost = (float)fighter->combo_damage / (float)tuning->health;
        draw_span(easel, player, share + lost * (1 - (float)fighter->frame / LOSS_SHOWN_TICKS), 26,
                  22, RP_WHITE);
    }
    draw_span(easel, player, share, 26, 22, share > 0.25F ? GOLD : DANGER);
    draw_span(easel, player, share, 28, 4, 0xFFFFFF70U);
    draw_span(easel, player, share, 42, 6, 0x80200040U);
    draw_span(easel, player, 1, 51, 6, TROUGH);
    draw_span(easel, player, guard_left(world, player), 51, 6,
              guard_colour(guard_left(world, player)));
    rp_draw_text(easel->canvas, (rp_point){MIDDLE + side * 560, 74},
                 (rp_pen){3, side_colours[player], player == 0 ? RP_LEFT : RP_RIGHT}, "%s %.18s",
                 tag_of(world, player), title_of(world, player));
    for (int round = 0; round < tuning->rounds_to_win; round++) {
        bool won = round < RP_STATE(world, duel_state)->wins[player];
        rp_draw_text(easel->canvas, (rp_point){MIDDLE + side * (82 + 30 * (float)round), 74},
                     (rp_pen){3, won ? GOLD : 0x9088A8FFU, RP_CENTRED}, "%s", won ? "★" : "○");
    }
}

// How much the last move has lost by being repeated, and whether the computer is ready for it.
static void draw_wear(const rp_easel *easel, int player) {
    const rp_world *world = easel->world;
    int newest = player * DUEL_RECENT;
    rp_name last = RP_STATE(world, duel_state)->recent[newest];
    const rp_attack *attack =
        rp_find_attack(rp_fighter_info_of(world, fighter_of(world, player))->moves, last);
    int uses = duel_recent_uses(world, player, last);
    float loss = (float)uses * rp_to_float(RP_TUNING(world, duel_tuning)->repeat_loss);
    bool learnt = duel_learnt_move(world, player) != 0 &&
                  RP_HAS(world, duel_computer, duel_player(world, 1 - player));
    bool wild = learnt && duel_is_wild(world, player);
    if (attack == NULL || (!wild && (uses < 2 || loss <= 0))) {
        return;
    }
    char line[64] = "TOO MANY MISSES";
    if (!wild) {
        (void)snprintf(line, sizeof line, "%.16s -%d%%%s", attack->title, (int)(loss * 100),
                       learnt ? "  LEARNT" : "");
    }
    float width = rp_text_width(easel->canvas, 2, line) + 24;
    float left = player == 0 ? MIDDLE - 572 : MIDDLE + 572 - width;
    rp_draw_sprite_panel(easel, "panel", (rp_rect){left, 100, width, 32}, 4);
    rp_draw_text(easel->canvas, (rp_point){left + 12, 116}, (rp_pen){2, learnt ? DANGER : GOLD},
                 "%s", line);
}

static void announce_result(const rp_easel *easel) {
    static const char *const finishes[] = {"", "KNOCKOUT", "RING OUT", "TIME"};
    const rp_world *world = easel->world;
    const duel_tuning *tuning = RP_TUNING(world, duel_tuning);
    const duel_state *state = RP_STATE(world, duel_state);
    int winner = state->round_winner - 1;
    char line[96] = "A round to each";
    if (winner >= 0) {
        (void)snprintf(line, sizeof line, "%.40s takes the %s", title_of(world, winner),
                       state->wins[winner] >= tuning->rounds_to_win ? "match" : "round");
    }
    rp_draw_backed_banner(easel, BANNER_Y, rp_scene_ticks(world), tuning->knockout_ticks,
                          finishes[state->finish], line);
}

// The launcher shows the buttons; this shows what they do together.
static void draw_tips(const rp_easel *easel) {
    static const char *const tips[] = {
        "Hold ↓: guard    ↓ as a blow lands: parry    Special: a lunge that breaks a guard",
        "Attack + forward: strong    Attack + ↓: low    Special + ↑: rise    "
        "Roll ↓ to forward + Special: signature"};
    const rp_world *world = easel->world;
    const char *tip =
        tips[rp_in_scene(world, "ready") ? (RP_STATE(world, duel_state)->round + 1) & 1
                                         : rp_scene_ticks(world) >= TIP_TICKS / 2];
    float width = rp_text_width(easel->canvas, 2, tip) + 28;
    rp_draw_sprite_panel(easel, "panel", (rp_rect){MIDDLE - width / 2, 136, width, 34}, 4);
    rp_draw_text(easel->canvas, (rp_point){MIDDLE, 153}, (rp_pen){2, RP_WHITE, RP_CENTRED}, "%s",
                 tip);
}

static void draw_hud(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const duel_state *state = RP_STATE(world, duel_state);
    int seconds = (state->clock + RP_TICKS_PER_SECOND - 1) / RP_TICKS_PER_SECOND;
    if (state->intro > 0) {
        duel_draw_ladder(easel);
        return;
    }
    if (rp_in_scene(world, "ending")) {
        duel_draw_ending(easel);
        return;
    }
    duel_draw_wind(easel);
    for (int player = 0; player < 2; player++) {
        draw_side(easel, player);
        draw_wear(easel, player);
    }
    rp_draw_sprite_panel(easel, "panel", (rp_rect){MIDDLE - 50, 18, 100, 78}, 4);
    rp_draw_text(easel->canvas, (rp_point){MIDDLE + 2, 56},
                 (rp_pen){5, seconds > LOW_SECONDS ? RP_WHITE : DANGER, RP_CENTRED}, "%d", seconds);
    bool first_round =
        RP_CORE(world)->cleared == 0 && state->round == 1 && rp_in_scene(world, "fight");
    if ((first_round && rp_scene_ticks(world) < TIP_TICKS) || rp_in_scene(world, "ready")) {
        draw_tips(easel);
    }
    if (rp_in_scene(world, "ready")) {
        char headline[32];
        (void)snprintf(headline, sizeof headline, "ROUND %d", (int)state->round);
        rp_draw_backed_banner(easel, BANNER_Y, rp_scene_ticks(world) - state->intro_shown,
                              RP_TUNING(world, duel_tuning)->ready_ticks, headline,
                              rp_world_level(world)->title);
    } else if (rp_in_scene(world, "fight")) {
        rp_draw_backed_banner(easel, BANNER_Y, rp_scene_ticks(world) + 12, FIGHT_BANNER_TICKS + 12,
                              "FIGHT!", "");
    } else if (rp_in_scene(world, "knockout")) {
        announce_result(easel);
    }
}

// The shield shrinks as the guard wears, and is white for as long as it parries.
static void draw_shield(const rp_easel *easel, int player, rp_point feet, rp_box body) {
    const rp_fighter *fighter = fighter_of(easel->world, player);
    float left = guard_left(easel->world, player);
    bool parries = RP_STATE(easel->world, duel_state)->parry[player] > 0;
    rp_draw_sprite(easel, "shield",
                   (rp_stamp){{feet.x + 48 * (float)rp_facing(fighter),
                               feet.y - rp_to_float(body.half.y) - 14},
                              .scale = parries ? 1.15F : 0.45F + 0.55F * left,
                              .tint = parries ? RP_WHITE : guard_colour(left),
                              .age = rp_now(easel->world),
                              .mirrored = fighter->faces_left});
}

static void draw_stars(const rp_easel *easel, rp_point crown) {
    for (int star = 0; star < 3; star++) {
        float turn = (float)(rp_now(easel->world) % 36 + 12 * star) * (6.2831853F / 36);
        rp_draw_text(easel->canvas, (rp_point){crown.x + 28 * cosf(turn), crown.y + 7 * sinf(turn)},
                     (rp_pen){2, GOLD, RP_CENTRED}, "★");
    }
}

static void draw_marks(const rp_easel *easel) {
    duel_draw_warnings(easel);
    for (int player = 0; player < 2; player++) {
        rp_actor actor = duel_player(easel->world, player);
        const rp_fighter *fighter = fighter_of(easel->world, player);
        rp_point feet = rp_drawn_position(easel, actor);
        rp_point above = {
            feet.x,
            feet.y - rp_to_float(rp_fighter_info_of(easel->world, fighter)->moves->style.size.y) -
                22};
        if (!rp_is_active(easel->world, actor) || fighter->health == 0) {
            continue;
        }
        if (rp_is_guarding(fighter) || fighter->stance == RP_BLOCKING) {
            draw_shield(easel, player, feet, rp_hurt_box(easel->world, actor));
        }
        if (duel_is_dazed(fighter)) {
            draw_stars(easel, (rp_point){above.x - 14 * (float)rp_facing(fighter), above.y + 16});
        } else {
            rp_draw_rect(easel->canvas, (rp_rect){above.x - 25, above.y - 10, 50, 22}, 0x14102CD0U);
            rp_draw_text(easel->canvas, above, (rp_pen){2, side_colours[player], RP_CENTRED}, "%s",
                         tag_of(easel->world, player));
        }
    }
}

static void draw_overlay(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const duel_tuning *tuning = RP_TUNING(world, duel_tuning);
    rp_point out = {rp_to_float(tuning->out_x), rp_to_float(tuning->out_y)};
    rp_draw_outline(easel->canvas, (rp_rect){-out.x, out.y - 3000, 2 * out.x, 3000}, 3, DANGER);
    RP_EACH (actor, world, duel_computer) {
        const duel_computer *mind = RP_GET(world, duel_computer, actor);
        rp_point at = rp_drawn_position(easel, actor);
        rp_draw_text(easel->canvas, (rp_point){at.x, at.y + 18}, (rp_pen){2, RP_WHITE, RP_CENTRED},
                     "%s %s", DUEL_PLANS[mind->plan],
                     mind->plan == DUEL_STRIKES || mind->plan == DUEL_PUNISHES
                         ? rp_text(world, mind->move)
                         : "");
    }
}

const rp_artist duel_artist = {&duel_game, .draw_world = draw_marks, .draw_hud = draw_hud,
                               .draw_overlay = draw_overlay};
