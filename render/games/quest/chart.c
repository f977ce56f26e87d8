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
    rp_cell_range range;
    bool by_room; // whether it shows only the rooms that have been seen
} chart;

static rp_color shade_of(const rp_tile *tile) {
    if (rp_tile_is(tile, "water")) {
        bool lava =
            tile->looks[0] == rp_name_of("ash_water") || tile->looks[0] == rp_name_of("keep_pool");
        return lava ? 0xB8441CFFU : 0x3C86C8FFU;
    }
    if (rp_tile_is(tile, "door")) {
        return QUEST_GOLD;
    }
    if (quest_is(tile, "ice")) {
        return 0xA0DCF4FFU;
    }
    if (rp_tile_is(tile, "road")) {
        return 0xD8BC84FFU;
    }
    return tile->solid ? 0 : 0x66806CFFU;
}

// Neighbours of one shade make one rectangle.
static void draw_cells(const chart *self, rp_cell_range range) {
    const rp_world *world = self->easel->world;
    for (int32_t y = range.first.y; y <= range.last.y; y++) {
        for (int32_t x = range.first.x, end = x; x <= range.last.x; x = end) {
            rp_color shade = shade_of(rp_tile_at(world, (rp_cell){x, y}));
            while (end <= range.last.x && shade_of(rp_tile_at(world, (rp_cell){end, y})) == shade) {
                end++;
            }
            rp_draw_rect(self->easel->canvas,
                         (rp_rect){self->corner.x + (float)x * self->cell,
                                   self->corner.y + (float)y * self->cell,
                                   (float)(end - x) * self->cell, self->cell},
                         shade);
        }
    }
}

static rp_cell_range cells_of(const quest_room *room, int margin) {
    return (rp_cell_range){{room->from[0] - margin, room->from[1] - margin},
                           {room->to[0] + margin, room->to[1] + margin}};
}

// One that has not been seen is only a shadow.
static void draw_room(const chart *self, const quest_room *room) {
    if (room->seen) {
        draw_cells(self, cells_of(room, 1));
        return;
    }
    rp_draw_rect(self->easel->canvas,
                 (rp_rect){self->corner.x + (float)room->from[0] * self->cell,
                           self->corner.y + (float)room->from[1] * self->cell,
                           (float)(room->to[0] - room->from[0] + 1) * self->cell,
                           (float)(room->to[1] - room->from[1] + 1) * self->cell},
                 room->secret ? 0 : 0x342C4CFFU);
}

static void draw_pin(const chart *self, const char *sprite, rp_cell cell) {
    rp_point at = {roundf(self->corner.x + ((float)cell.x + 0.5F) * self->cell),
                   roundf(self->corner.y + ((float)cell.y + 0.5F) * self->cell)};
    if (rp_is_within(cell.y, self->range.first.y, self->range.last.y) &&
        rp_is_within(cell.x, self->range.first.x, self->range.last.x)) {
        rp_draw_sprite(self->easel, sprite, (rp_stamp){at, .age = rp_now(self->easel->world)});
    }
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
    RP_EACH_PRESENT (actor, world, quest_pickup) {
        int gift = RP_GET(world, quest_pickup, actor)->gift;
        if (gift == quest_gift_key || gift == quest_gift_flame) {
            draw_pin(self, gift == quest_gift_key ? "pin_key" : "pin_goal",
                     quest_cell_of(world, actor));
        }
    }
    RP_EACH (actor, world, quest_guardian) {
        draw_pin(self, "pin_goal", quest_cell_of(world, actor));
    }
    RP_EACH_PRESENT (actor, world, quest_boss) {
        if (RP_GET(world, quest_foe, actor)->prize == rp_name_of("flame")) {
            draw_pin(self, "pin_goal", quest_cell_of(world, actor));
        }
    }
    draw_pin(self, "pin_hero", quest_cell_of(world, quest_player(world)));
}

// A land is shown without the insides of its houses, and a house has no map. A dungeon's fits above
// the room.
void quest_draw_chart(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const rp_map *map = rp_world_map(world);
    const quest_room *here = quest_framed_room(world);
    chart self = {easel, .range = {{0, 0}, {map->columns - 1, map->rows - 1}},
                  .by_room = here != NULL};
    RP_EACH (actor, world, quest_room) {
        const quest_room *room = RP_GET(world, quest_room, actor);
        self.by_room = self.by_room && !quest_is_open_country(world, room);
    }
    if (here != NULL && !self.by_room) {
        if (!quest_is_open_country(world, here)) {
            return;
        }
        self.range = cells_of(here, 0);
    }
    rp_point cells = {(float)(self.range.last.x - self.range.first.x + 1),
                      (float)(self.range.last.y - self.range.first.y + 1)};
    self.cell = fminf(fminf(WIDEST / cells.x, TALLEST / cells.y), self.by_room ? 1 : 2);
    rp_rect box = {QUEST_WIDTH - MARGIN - self.cell * cells.x, MARGIN, self.cell * cells.x,
                   self.cell * cells.y};
    self.corner = (rp_point){box.x - self.cell * (float)self.range.first.x,
                             box.y - self.cell * (float)self.range.first.y};
    rp_draw_sprite_panel(easel, "panel",
                         (rp_rect){box.x - 8, box.y - 8, box.width + 16, box.height + 16},
                         QUEST_PANEL_CORNER);
    if (self.by_room) {
        RP_EACH (actor, world, quest_room) {
            draw_room(&self, RP_GET(world, quest_room, actor));
        }
    } else {
        draw_cells(&self, self.range);
    }
    draw_pins(&self);
}
