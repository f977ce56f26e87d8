// The part of the debug overlay that every game has.
#include <math.h>
#include <stdio.h>

#include "view/internal.h"

#define SEEKER 0xFFE040FFU
#define PASSIVE 0x40FF80FFU
#define VELOCITY 0x70B0FFFFU
#define CELL 0xFFFFFF0CU
#define CELL_EDGE 0xFFFFFF38U
#define VELOCITY_SECONDS 0.25F
#define STATUS_LINE 13.0F

static void draw_collider(const rp_easel *easel, rp_actor actor) {
    const rp_collider *collider = RP_GET(easel->world, rp_collider, actor);
    const rp_move *move = RP_FIND(easel->world, rp_move, actor);
    rp_point at = rp_drawn_position(easel, actor);
    rp_point size = rp_to_point(collider->size);
    rp_color color = collider->hits != 0 ? SEEKER : PASSIVE;
    if (collider->shape == RP_BOX) {
        rp_draw_outline(easel->canvas,
                        (rp_rect){at.x - size.x / 2, at.y - size.y / 2, size.x, size.y}, 2, color);
    } else {
        rp_draw_circle(easel->canvas, at, rp_to_float(collider->radius), 2, color);
    }
    if (move != NULL) {
        rp_point velocity = rp_to_point(move->velocity);
        rp_point ahead = {at.x + velocity.x * VELOCITY_SECONDS,
                          at.y + velocity.y * VELOCITY_SECONDS};
        rp_draw_line(easel->canvas, at, ahead, 1, VELOCITY);
    }
}

// The world's own grid is scratch, which a restored world has not filled, so this builds another.
static void draw_cells(const rp_easel *easel) {
    const rp_view *view = easel->view;
    rp_grid grid = rp_grid_in(view->overlay_grid, easel->world->capacity);
    rp_build_collision_grid(easel->world, &grid);
    uint32_t count = rp_grid_cells(&grid, view->overlay_cells);
    for (uint32_t i = 0; i < count; i++) {
        rp_point min = rp_to_point(view->overlay_cells[i].min);
        rp_point max = rp_to_point(view->overlay_cells[i].max);
        rp_rect cell = {min.x, min.y, max.x - min.x, max.y - min.y};
        rp_draw_rect(easel->canvas, cell, CELL);
        rp_draw_outline(easel->canvas, cell, 1, CELL_EDGE);
    }
}

void rp_draw_colliders(const rp_easel *easel) {
    draw_cells(easel);
    rp_draw_solid_tiles(easel, rp_faded(PASSIVE, 0.4F));
    rp_draw_fighter_boxes(easel);
    RP_EACH (actor, easel->world, rp_collider) {
        draw_collider(easel, actor);
    }
}

// A line of the font, at a whole number of pixels to each of its own.
float rp_status_height(rp_rect pixels) {
    float size = fmaxf(roundf(fminf(pixels.width / 560, pixels.height / 360)), 1);
    return fminf(size * STATUS_LINE, floorf(pixels.height / 2));
}

void rp_draw_status(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const rp_view *view = easel->view;
    rp_rect strip = {view->area.x, view->picture.y + view->picture.height, view->area.width,
                     rp_status_height(view->area)};
    rp_pen pen = {strip.height / STATUS_LINE, PASSIVE, RP_LEFT};
    rp_point at = {view->picture.x + 3 * pen.size, strip.y + strip.height / 2};
    char text[160];
    int present = view->scene != NULL ? rp_count_models(view) : view->culler.present;
    (void)snprintf(text, sizeof text, "tick %d   scene %s   actors %d   %s %d/%d",
                   (int)rp_now(world), rp_text(world, RP_CORE(world)->scene),
                   RP_COUNT(world, rp_identity), view->scene != NULL ? "models" : "sprites",
                   view->drawn, present);
    rp_canvas_set_space(easel->canvas, strip, strip);
    rp_draw_text(easel->canvas, at, pen, "%s", text);
}
