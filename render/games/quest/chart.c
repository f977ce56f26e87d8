// The small map in the corner, with the hero, the keys and the way on.
#include <math.h>

#include "artist.h"

#define WIDEST 144.0F
#define TALLEST 108.0F
#define MARGIN 18.0F

typedef struct chart {
    const rp_easel *easel;
    rp_point corner;
    float cell; // its size in pixels
} chart;

static rp_color shade_of(const rp_tile *tile) {
    if (rp_tile_is(tile, "water")) {
        return 0x3C86C8FFU;
    }
    if (rp_tile_is(tile, "door")) {
        return QUEST_GOLD;
    }
    if (rp_tile_is(tile, "road")) {
        return 0xD8BC84FFU;
    }
    return tile->solid ? 0 : 0x66806CFFU;
}

// Neighbours of one shade make one rectangle.
static void draw_row(const chart *self, int32_t y) {
    const rp_world *world = self->easel->world;
    int32_t columns = rp_world_map(world)->columns;
    for (int32_t x = 0, end = 0; x < columns; x = end) {
        rp_color shade = shade_of(rp_tile_at(world, (rp_cell){x, y}));
        while (end < columns && shade_of(rp_tile_at(world, (rp_cell){end, y})) == shade) {
            end++;
        }
        rp_draw_rect(self->easel->canvas,
                     (rp_rect){self->corner.x + (float)x * self->cell,
                               self->corner.y + (float)y * self->cell,
                               (float)(end - x) * self->cell, self->cell},
                     shade);
    }
}

static void draw_pin(const chart *self, const char *sprite, rp_cell cell) {
    rp_point at = {roundf(self->corner.x + ((float)cell.x + 0.5F) * self->cell),
                   roundf(self->corner.y + ((float)cell.y + 0.5F) * self->cell)};
    rp_draw_sprite(self->easel, sprite, (rp_stamp){at, .age = rp_now(self->easel->world)});
}

static void draw_pins(const chart *self) {
    const rp_world *world = self->easel->world;
    const rp_map *map = rp_world_map(world);
    rp_name stairs = rp_name_of("stairs");
    for (rp_cell cell = {0, 0}; cell.y < map->rows; cell.y++) {
        for (cell.x = 0; cell.x < map->columns; cell.x++) {
            if (rp_map_tile(map, cell)->kind == stairs) {
                draw_pin(self, "pin_goal", cell);
            }
        }
    }
    RP_EACH (actor, world, quest_pickup) {
        int gift = RP_GET(world, quest_pickup, actor)->gift;
        if (gift == quest_gift_key || gift == quest_gift_flame) {
            draw_pin(self, gift == quest_gift_key ? "pin_key" : "pin_goal",
                     quest_cell_of(world, actor));
        }
    }
    RP_EACH (actor, world, quest_guardian) {
        draw_pin(self, "pin_goal", quest_cell_of(world, actor));
    }
    draw_pin(self, "pin_hero", quest_cell_of(world, quest_player(world)));
}

void quest_draw_chart(const rp_easel *easel) {
    const rp_map *map = rp_world_map(easel->world);
    float cell = fminf(fminf(WIDEST / (float)map->columns, TALLEST / (float)map->rows), 2);
    rp_point size = {cell * (float)map->columns, cell * (float)map->rows};
    chart self = {easel, {(float)quest_game.width - MARGIN - size.x, MARGIN}, cell};
    rp_draw_sprite_panel(easel, "panel",
                         (rp_rect){self.corner.x - 8, self.corner.y - 8, size.x + 16, size.y + 16},
                         QUEST_PANEL_CORNER);
    for (int32_t y = 0; y < map->rows; y++) {
        draw_row(&self, y);
    }
    draw_pins(&self);
}
