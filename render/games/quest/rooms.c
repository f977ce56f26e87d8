// What belongs to a room's picture: its blocks, its darkness, its weather and its frame.
#include <math.h>

#include "artist.h"

enum { SLIDE_TICKS = 10, MOST_LIGHTS = 64, SHADES = 6, FLAKES = 60 };
#define GRAIN 8.0F // pixels to a square of darkness
#define FRAME_COLOR 0x0A0612FFU

typedef struct light {
    rp_point at;
    float radius;
} light;

typedef struct lights {
    light items[MOST_LIGHTS];
    int count;
} lights;

static rp_cell_range cells_shown(const rp_easel *easel) {
    rp_box box = rp_visible_box(easel->world);
    box.half = rp_vec2_add(box.half, (rp_vec2){RP_FIXED(96), RP_FIXED(96)});
    return rp_cells_under(rp_world_map(easel->world), box);
}

static rp_point centre_of(const rp_world *world, rp_cell cell) {
    return rp_to_point(quest_centre(world, cell));
}

void quest_draw_blocks(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const quest_state *state = RP_STATE(world, quest_state);
    float left =
        fmaxf(1 - ((float)(rp_now(world) - state->pushed_at) + easel->blend) / SLIDE_TICKS, 0);
    rp_point from = centre_of(world, (rp_cell){state->pushed[0], state->pushed[1]});
    rp_cell_range range = cells_shown(easel);
    for (rp_cell cell = range.first; cell.y <= range.last.y; cell.y++) {
        for (cell.x = range.first.x; cell.x <= range.last.x; cell.x++) {
            if (!quest_is(rp_tile_at(world, cell), "block")) {
                continue;
            }
            rp_point at = centre_of(world, cell);
            rp_color tint = RP_WHITE;
            if (state->pushed_at > 0 &&
                rp_same_cell(cell, (rp_cell){state->pushed[2], state->pushed[3]})) {
                at = (rp_point){at.x + (from.x - at.x) * left, at.y + (from.y - at.y) * left};
            }
            RP_EACH (plate, world, quest_switch) {
                tint = rp_same_cell(quest_cell_of(world, plate), cell) ? 0xFFE070FFU : tint;
            }
            rp_draw_sprite(easel, "block", (rp_stamp){at, .tint = tint});
        }
    }
}

static void add_light(lights *all, rp_point at, float radius) {
    if (all->count < MOST_LIGHTS) {
        all->items[all->count++] = (light){at, radius};
    }
}

static void find_lights(const rp_easel *easel, lights *all) {
    const rp_world *world = easel->world;
    rp_cell_range range = cells_shown(easel);
    float flicker = (float)(rp_now(world) / 7 % 3) * 2;
    RP_EACH_PRESENT (actor, world, rp_sprite) {
        rp_cell cell = quest_cell_of(world, actor);
        bool near = rp_is_within(cell.x, range.first.x, range.last.x) &&
                    rp_is_within(cell.y, range.first.y, range.last.y);
        if (near && quest_is_in_view(world, cell) && quest_glow_of(world, actor) > 0) {
            add_light(all, rp_drawn_position(easel, actor),
                      (float)quest_glow_of(world, actor) + flicker);
        }
    }
    for (rp_cell cell = range.first; cell.y <= range.last.y; cell.y++) {
        for (cell.x = range.first.x; cell.x <= range.last.x; cell.x++) {
            if (quest_is(rp_tile_at(world, cell), "brazier") && quest_is_in_view(world, cell)) {
                add_light(all, centre_of(world, cell), QUEST_BRAZIER_GLOW - flicker);
            }
        }
    }
}

// From 0 in full light to SHADES.
static int shade_at(const lights *all, float x, float y) {
    float least = 1;
    for (int i = 0; i < all->count; i++) {
        const light *one = &all->items[i];
        float across = x - one->at.x;
        float down = y - one->at.y;
        least = fminf(least, (across * across + down * down) / (one->radius * one->radius));
    }
    return (int)(least * SHADES);
}

static void draw_gloom(const rp_easel *easel, float gloom) {
    rp_rect area = rp_drawn_area(easel);
    rp_point corner = {floorf(area.x / GRAIN) * GRAIN, floorf(area.y / GRAIN) * GRAIN};
    int columns = (int)(area.width / GRAIN) + 2;
    lights all = {.count = 0};
    find_lights(easel, &all);
    for (int row = 0; row < (int)(area.height / GRAIN) + 2; row++) {
        float y = corner.y + (float)row * GRAIN;
        for (int start = 0, end = 1; start < columns; start = end++) {
            float x = corner.x + (float)start * GRAIN;
            int shade = shade_at(&all, x, y);
            while (end < columns && shade_at(&all, corner.x + (float)end * GRAIN, y) == shade) {
                end++;
            }
            rp_draw_rect(easel->canvas, (rp_rect){x, y, (float)(end - start) * GRAIN, GRAIN},
                         rp_faded(FRAME_COLOR, gloom * (float)shade / SHADES));
        }
    }
}

// Each mote has its own place and pace, and wraps around the picture.
static void draw_weather(const rp_easel *easel, const quest_room *room) {
    rp_rect area = rp_drawn_area(easel);
    float seconds = ((float)(rp_now(easel->world) % 36000) + easel->blend) / RP_TICKS_PER_SECOND;
    rp_point wind = rp_to_point(room->wind);
    for (int i = 0; i < FLAKES; i++) {
        float pace = 0.6F + (float)(i % 5) * 0.2F;
        float x = (float)(i * 7919 % 997) + wind.x * pace * seconds + 9 * sinf(seconds + (float)i) -
                  area.x;
        float y = (float)(i * i * 613 % 757) + wind.y * pace * seconds - area.y;
        float size = i % 5 > 2 ? 4 : 2;
        rp_draw_rect(easel->canvas,
                     (rp_rect){area.x + x - floorf(x / area.width) * area.width,
                               area.y + y - floorf(y / area.height) * area.height, size, size},
                     room->motes);
    }
}

// Streaks run in to a boss that draws breath, and are faint while it only warns.
static void draw_gales(const rp_easel *easel) {
    enum { STREAKS = 28, REACH = 300 };
    RP_EACH (actor, easel->world, quest_boss) {
        const quest_boss *boss = RP_GET(easel->world, quest_boss, actor);
        rp_point at = rp_drawn_position(easel, actor);
        for (int i = 0; boss->move == quest_move_gale && i < STREAKS; i++) {
            float far = (float)(REACH - rp_wrap(i * 89 + boss->age * 5, REACH - 30));
            float turn = (float)i * 2.4F + far / 400;
            rp_point from = {at.x + far * cosf(turn), at.y + far * sinf(turn)};
            rp_point to = {from.x - 22 * cosf(turn), from.y - 22 * sinf(turn)};
            rp_draw_line(easel->canvas, from, to, 2,
                         rp_faded(0xD8E8FFFFU, boss->age < 0 ? 0.3F : 0.8F));
        }
    }
}

// The frame keeps its place in the picture, so that the next room slides in beneath it.
static void draw_frame(const rp_easel *easel, const quest_room *room) {
    rp_rect area = rp_drawn_area(easel);
    rp_box box = quest_room_box(easel->world, room);
    rp_point half = rp_to_point(box.half);
    rp_point off = rp_to_point(rp_vec2_sub(box.centre, quest_room_view(easel->world, room)));
    rp_point middle = {area.x + area.width / 2 + off.x, area.y + area.height / 2 + off.y};
    float wall = rp_to_float(rp_world_map(easel->world)->tile_size);
    float left = middle.x - half.x - wall;
    float top = middle.y - half.y - 2 * wall;
    float right = middle.x + half.x + wall;
    float bottom = middle.y + half.y + wall;
    const rp_rect sides[] = {{area.x, area.y, area.width, top - area.y},
                             {area.x, bottom, area.width, area.y + area.height - bottom},
                             {area.x, area.y, left - area.x, area.height},
                             {right, area.y, area.x + area.width - right, area.height}};
    for (int i = 0; i < 4; i++) {
        if (sides[i].width > 0 && sides[i].height > 0) {
            rp_draw_rect(easel->canvas, sides[i], FRAME_COLOR);
        }
    }
}

void quest_draw_room(const rp_easel *easel) {
    const quest_room *room = quest_framed_room(easel->world);
    if (room != NULL && room->gloom > 0) {
        draw_gloom(easel, rp_to_float(room->gloom) * (room->solved ? 0.45F : 1));
    }
    if (room != NULL && room->motes != 0) {
        draw_weather(easel, room);
    }
    draw_gales(easel);
    if (room != NULL) {
        draw_frame(easel, room);
    }
}
