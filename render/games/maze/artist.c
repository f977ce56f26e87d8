// The candle's light, the HUD, and each ghost's target.
#include <maze/maze.h>
#include <reprise/view.h>

#define NIGHT 0x0A0814FFU
#define WAX 0xFFF0D0FFU
#define FLAME 0xFFB840FFU
#define BLUE 0x80D8FFFFU
#define BAND 32.0F

enum { BONUS_TICKS = 50, MOST_ICONS = 8 };

// What wraps is drawn beyond both edges, so the surround of a small maze is painted over it.
static void cover_surround(const rp_easel *easel) {
    const float far = 4000;
    rp_point size = rp_to_point(rp_map_size(rp_world_map(easel->world)));
    rp_draw_rect(easel->canvas, (rp_rect){-far, -far, far, size.y + 2 * far}, NIGHT);
    rp_draw_rect(easel->canvas, (rp_rect){size.x, -far, far, size.y + 2 * far}, NIGHT);
    rp_draw_rect(easel->canvas, (rp_rect){0, -far, size.x, far}, NIGHT);
    rp_draw_rect(easel->canvas, (rp_rect){0, size.y, size.x, far}, NIGHT);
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

static void draw_banner(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const maze_tuning *tuning = RP_TUNING(world, maze_tuning);
    int32_t age = rp_scene_ticks(world);
    if (rp_in_scene(world, "ready")) {
        rp_draw_backed_banner(easel, 110, age, tuning->ready_ticks, "LIGHT UP", "");
    } else if (rp_in_scene(world, "cleared")) {
        rp_draw_backed_banner(easel, 110, age, tuning->pause_ticks, "ALL ALIGHT",
                              "and a candle to spare");
    } else if (rp_in_scene(world, "over")) {
        rp_draw_backed_banner(easel, 110, age, INT32_MAX,
                              RP_CORE(world)->status == RP_WON ? "DAYBREAK" : "SNUFFED OUT", "");
    }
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
                 "%d sparks left", (int)state->pellets);
    for (int i = 0; i < rp_min(state->lives, MOST_ICONS); i++) {
        rp_draw_sprite(easel, "candle",
                       (rp_stamp){{20 + 24 * (float)i, low + 2}, .age = rp_now(world) + 5 * i});
    }
    if (state->fright_ticks > 0) {
        float length = 160 * (float)state->fright_ticks /
                       (float)rp_max(RP_TUNING(world, maze_tuning)->fright_ticks, 1);
        rp_draw_rect(easel->canvas, (rp_rect){(width - length) / 2, BAND / 2 - 4, length, 8}, BLUE);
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
}

const rp_artist maze_artist = {&maze_game, NULL,         draw_world,
                               draw_hud,   draw_overlay, .hints_at = RP_HINTS_BELOW};
