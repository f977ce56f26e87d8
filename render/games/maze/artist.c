// The dark and the candle's light, the HUD, the house, and each ghost's target.
#include <maze/maze.h>
#include <reprise/view.h>

#define NIGHT 0x0A0814FFU
#define WAX 0xFFF0D0FFU
#define FLAME 0xFFB840FFU
#define BLUE 0x80D8FFFFU
#define ASH 0xD8C8B8FFU
#define BAND 32.0F
#define DARKEST 0.8F // walls stay just visible

enum { BONUS_TICKS = 50, MOST_ICONS = 8, SHADES = 5, SHADE_PIXELS = 10, SUNRISE_TICKS = 100 };

// What wraps is drawn beyond both edges, so the surround of a small maze is painted over it.
static void cover_surround(const rp_easel *easel) {
    const float far = 4000;
    rp_point size = rp_to_point(rp_map_size(rp_world_map(easel->world)));
    rp_draw_rect(easel->canvas, (rp_rect){-far, -far, far, size.y + 2 * far}, NIGHT);
    rp_draw_rect(easel->canvas, (rp_rect){size.x, -far, far, size.y + 2 * far}, NIGHT);
    rp_draw_rect(easel->canvas, (rp_rect){0, -far, size.x, far}, NIGHT);
    rp_draw_rect(easel->canvas, (rp_rect){0, size.y, size.x, far}, NIGHT);
}

static int shade_at(const rp_world *world, int x, int y) {
    rp_vec2 at = {RP_FIXED(x + SHADE_PIXELS / 2), RP_FIXED(y + SHADE_PIXELS / 2)};
    return SHADES - maze_light_at(world, at) * SHADES / RP_ONE;
}

// Blocks of one shade in a row are drawn as one.
static void draw_darkness(const rp_easel *easel) {
    const rp_world *world = easel->world;
    if (maze_plan_of(world)->lamp_count == 0 || maze_sparks_left(world) == 0) {
        return;
    }
    rp_rect seen = rp_drawn_area(easel);
    int left = ((int)seen.x / SHADE_PIXELS - 1) * SHADE_PIXELS;
    int top = ((int)seen.y / SHADE_PIXELS - 1) * SHADE_PIXELS;
    int right = (int)(seen.x + seen.width) + 1;
    for (int y = top; y < (int)(seen.y + seen.height) + 1; y += SHADE_PIXELS) {
        for (int x = left, end = left; x < right; x = end) {
            int shade = shade_at(world, x, y);
            while (end < right && (end == x || shade_at(world, end, y) == shade)) {
                end += SHADE_PIXELS;
            }
            if (shade > 0) {
                rp_draw_rect(easel->canvas,
                             (rp_rect){(float)x, (float)y, (float)(end - x), SHADE_PIXELS},
                             rp_faded(NIGHT, DARKEST * (float)shade / SHADES));
            }
        }
    }
}

static void draw_world(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const maze_state *state = RP_STATE(world, maze_state);
    int32_t age = rp_now(world) - state->bonus_tick;
    if (!rp_in_scene(world, "caught") && RP_CORE(world)->status != RP_LOST) {
        rp_draw_sprite(easel, "light",
                       (rp_stamp){rp_drawn_position(easel, rp_find(world, "player")),
                                  .age = rp_now(world),
                                  .tint = state->fright_ticks > 0 ? BLUE : FLAME,
                                  .scale = state->fright_ticks > 0 ? 1.5F : 1});
    }
    cover_surround(easel);
    if (state->bonus > 0 && age < BONUS_TICKS) {
        rp_point at = rp_to_point(state->bonus_place);
        rp_draw_text(easel->canvas, (rp_point){at.x, at.y - 16 - (float)age / 3},
                     (rp_pen){2, WAX, RP_CENTRED}, "%d", (int)state->bonus);
    }
}

// The house has a frame for each number of lit windows. At the end the sun comes up behind it.
static void draw_house(const rp_easel *easel, float dawn) {
    static const rp_color sky[] = {0x6878C8FFU, 0x9080C8FFU, 0xD088B0FFU, 0xF8A088FFU, 0xFFC880FFU};
    const float top = 190;
    const float stripe = 36;
    const float width = (float)maze_game.width;
    for (int i = 0; i < (int)(sizeof sky / sizeof *sky); i++) {
        rp_rect band = {0, top + stripe * (float)i, width, stripe};
        rp_draw_rect(easel->canvas, band, 0x141430FFU);
        rp_draw_rect(easel->canvas, band, rp_faded(sky[i], 0.15F + 0.85F * dawn));
    }
    if (dawn > 0) {
        rp_draw_sprite(easel, "sun",
                       (rp_stamp){{450, top + 175 - 95 * dawn}, .age = rp_now(easel->world)});
    }
    rp_draw_sprite(easel, "hills", (rp_stamp){{width / 2, top + 180}});
    rp_draw_sprite(
        easel, "house",
        (rp_stamp){{width / 2, top + 96}, .age = RP_STATE(easel->world, maze_state)->room});
}

static void draw_briefing(const rp_easel *easel, int32_t ticks) {
    const rp_level_info *level = rp_world_level(easel->world);
    rp_draw_backed_banner(easel, 110, rp_scene_ticks(easel->world), ticks, level->title, " ");
    rp_draw_fitted(easel->canvas, (rp_point){(float)maze_game.width / 2, 160},
                   (rp_pen){2, FLAME, RP_CENTRED}, (float)maze_game.width, level->goal);
}

static void draw_banner(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const maze_tuning *tuning = RP_TUNING(world, maze_tuning);
    int32_t age = rp_scene_ticks(world);
    const maze_state *state = RP_STATE(world, maze_state);
    bool won = RP_CORE(world)->status == RP_WON;
    if (state->room > 0 && (won || rp_in_scene(world, "cleared"))) {
        draw_house(easel, won ? (float)rp_min(age, SUNRISE_TICKS) / SUNRISE_TICKS : 0);
    }
    if (rp_in_scene(world, "ready") && state->briefing_ticks > 0) {
        draw_briefing(easel, tuning->ready_ticks + state->briefing_ticks);
    } else if (rp_in_scene(world, "ready")) {
        rp_draw_backed_banner(easel, 110, age, tuning->ready_ticks, "LIGHT UP", "");
    } else if (rp_in_scene(world, "cleared")) {
        rp_draw_backed_banner(easel, 110, age, tuning->pause_ticks, "ALL ALIGHT",
                              "and a candle to spare");
    } else if (rp_in_scene(world, "over")) {
        rp_draw_backed_banner(easel, 110, age, INT32_MAX, won ? "DAYBREAK" : "SNUFFED OUT",
                              won && state->room > 0 ? "one candle outlasted the night" : "");
    }
}

// Once a third of its wait is over, the moth's picture creeps up on a candle's.
static void draw_hunger(const rp_easel *easel) {
    const rp_world *world = easel->world;
    int32_t patience = RP_TUNING(world, maze_tuning)->moth_ticks[maze_skill(world)];
    int32_t hunger = rp_min(RP_STATE(world, maze_state)->hungry_ticks, patience);
    if (3 * hunger <= patience) {
        return;
    }
    float right = (float)maze_game.width / 2 + 70;
    float gap = 180 * (float)(patience - hunger) / (float)patience;
    rp_draw_rect(easel->canvas, (rp_rect){right - 20 - gap, BAND / 2 - 1, gap + 10, 2}, ASH);
    rp_draw_sprite(easel, "candle", (rp_stamp){{right, BAND / 2 + 4}, .age = rp_now(world)});
    rp_draw_sprite(easel, "moth", (rp_stamp){{right - 24 - gap, BAND / 2}, .age = rp_now(world)});
}

static void draw_hud(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const maze_state *state = RP_STATE(world, maze_state);
    float width = (float)maze_game.width;
    float low = (float)maze_game.height - BAND / 2;
    rp_draw_text(easel->canvas, (rp_point){10, BAND / 2}, (rp_pen){3, WAX, RP_LEFT}, "%06d",
                 (int)RP_CORE(world)->score);
    rp_draw_text(easel->canvas, (rp_point){width - 10, BAND / 2}, (rp_pen){2, FLAME, RP_RIGHT},
                 "%s", rp_world_level(world)->title);
    rp_draw_text(easel->canvas, (rp_point){width - 10, low}, (rp_pen){2, WAX, RP_RIGHT},
                 "%d sparks left", (int)maze_sparks_left(world));
    if (RP_COUNT(world, maze_moth) > 0) {
        rp_draw_text(easel->canvas, (rp_point){width / 2, low}, (rp_pen){2, ASH, RP_CENTRED},
                     "Get a spark!");
    } else if (maze_is_endless(world)) {
        rp_draw_text(easel->canvas, (rp_point){width / 2, low}, (rp_pen){2, FLAME, RP_CENTRED},
                     "maze %d", (int)RP_CORE(world)->cleared + 1);
    }
    for (int i = 0; i < rp_min(state->lives, MOST_ICONS); i++) {
        rp_draw_sprite(easel, "candle",
                       (rp_stamp){{20 + 24 * (float)i, low + 2}, .age = rp_now(world) + 5 * i});
    }
    if (state->fright_ticks > 0) {
        float length =
            160 * (float)state->fright_ticks / (float)rp_max(maze_fright_length(world), 1);
        rp_draw_rect(easel->canvas, (rp_rect){(width - length) / 2, BAND / 2 - 4, length, 8}, BLUE);
    } else {
        draw_hunger(easel);
    }
    draw_banner(easel);
}

static void draw_overlay(const rp_easel *easel) {
    const rp_world *world = easel->world;
    RP_EACH (actor, world, maze_ghost) {
        const maze_ghost *ghost = RP_GET(world, maze_ghost, actor);
        // They differ in size, so that all show where they share a node.
        float half = 10 - 2 * (float)ghost->nature;
        rp_point target = rp_to_point(maze_target(world, actor));
        if (!ghost->frightened) {
            rp_draw_line(easel->canvas, rp_drawn_position(easel, actor), target, 1,
                         rp_faded(ghost->color, 0.6F));
            rp_draw_outline(easel->canvas,
                            (rp_rect){target.x - half, target.y - half, 2 * half, 2 * half}, 3,
                            ghost->color);
        }
    }
    RP_EACH (moth, world, maze_moth) {
        rp_draw_line(easel->canvas, rp_drawn_position(easel, moth),
                     rp_drawn_position(easel, rp_find(world, "player")), 1, ASH);
    }
}

const rp_artist maze_artist = {&maze_game,
                               NULL,
                               draw_world,
                               draw_hud,
                               draw_overlay,
                               .hints_at = RP_HINTS_BELOW,
                               .draw_backdrop = draw_darkness};
