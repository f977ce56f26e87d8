// The layers of a Tiled map, from its tilesets' pictures.
#include <math.h>
#include <reprise/painting.h>

#include "view/internal.h"

enum { MOST_REPEATS = 64 };

typedef struct brush {
    const rp_view *view;
    const rp_world *world;
    const rp_painting *painting;
    rp_point scale; // from the map's pixels to the world's
    rp_point shift; // in the map's pixels
    rp_color tint;
} brush;

// A rectangle in the map's pixels, turned about its anchor.
typedef struct placing {
    rp_point at, size, anchor;
    float radians;
} placing;

static float pixels(int64_t fixed) {
    return (float)((double)fixed / RP_ONE);
}

static brush brush_for(const rp_view *view, const rp_world *world, const rp_painting *painting) {
    float size = rp_to_float(rp_world_map(world)->tile_size);
    return (brush){view,
                   world,
                   painting,
                   {size / (float)painting->cell_size[0], size / (float)painting->cell_size[1]},
                   .tint = RP_WHITE};
}

static const rp_painted_frame *frame_now(const brush *self, const rp_painted_tile *tile) {
    int64_t ticks = (uint32_t)(rp_now(self->world) + self->view->idle_ticks);
    int64_t time = ticks * 1000 / 60 % tile->frames[tile->frame_count - 1].end;
    const rp_painted_frame *frame = tile->frames;
    while (frame->end <= time) {
        frame++;
    }
    return frame;
}

static void draw(const brush *self, uint32_t cell, placing place) {
    const rp_painted_tile *tile = &self->painting->tiles[cell & RP_PAINT_TILE];
    const rp_painted_frame *frame = frame_now(self, tile);
    float cosine = place.radians != 0 ? cosf(place.radians) : 1;
    float sine = place.radians != 0 ? sinf(place.radians) : 0;
    rp_point corners[4];
    for (int i = 0; i < 4; i++) {
        // Tiled transposes first, and then mirrors and flips.
        bool transposed = (cell & RP_PAINT_TRANSPOSED) != 0;
        bool right = (transposed ? i >= 2 : i == 1 || i == 2) != ((cell & RP_PAINT_MIRRORED) != 0);
        bool low = (transposed ? i == 1 || i == 2 : i >= 2) != ((cell & RP_PAINT_FLIPPED) != 0);
        float x = ((float)right - place.anchor.x) * place.size.x + (float)tile->offset[0];
        float y = ((float)low - place.anchor.y) * place.size.y + (float)tile->offset[1];
        corners[i] =
            (rp_point){(place.at.x + self->shift.x + x * cosine - y * sine) * self->scale.x,
                       (place.at.y + self->shift.y + x * sine + y * cosine) * self->scale.y};
    }
    rp_draw_quad(self->view->canvas, self->view->atlas, frame->sprite, frame->frame, corners,
                 self->tint);
}

static rp_point size_of(const brush *self, const rp_painted_tile *tile) {
    return rp_atlas_size(self->view->atlas, frame_now(self, tile)->sprite);
}

// A tile stands on its cell's bottom left corner.
static void draw_cell(const brush *self, uint32_t cell, rp_cell at) {
    const rp_painted_tile *tile = &self->painting->tiles[cell & RP_PAINT_TILE];
    rp_point grid = {(float)self->painting->cell_size[0], (float)self->painting->cell_size[1]};
    rp_point size = tile->fills_cell ? grid : size_of(self, tile);
    draw(self, cell,
         (placing){{(float)at.x * grid.x, (float)(at.y + 1) * grid.y},
                   (cell & RP_PAINT_TRANSPOSED) != 0 ? (rp_point){size.y, size.x} : size,
                   {0, 1}});
}

static bool has_changed(const rp_world *world, rp_cell cell) {
    return rp_tile_at(world, cell) != rp_map_tile(rp_world_map(world), cell);
}

static uint32_t stand_in(const rp_painting *painting, const rp_world *world, rp_cell cell) {
    ptrdiff_t tile = rp_tile_at(world, cell) - rp_world_map(world)->tiles;
    return tile < painting->stand_in_count ? painting->stand_ins[tile] : 0;
}

static uint8_t painter_of(const rp_painting *painting, const rp_world *world, rp_cell cell) {
    return painting->painters[cell.y * rp_world_map(world)->columns + cell.x];
}

bool rp_is_painted(const rp_painting *painting, const rp_world *world, rp_cell cell) {
    return painting != NULL &&
           ((painter_of(painting, world, cell) != RP_CELL_UNPAINTED && !has_changed(world, cell)) ||
            stand_in(painting, world, cell) != 0);
}

// What a layer shows in a cell now, or 0.
static uint32_t shown(const brush *self, const rp_painted_layer *layer, uint32_t cell, rp_cell at) {
    const rp_painted_tile *tile = &self->painting->tiles[cell & RP_PAINT_TILE];
    if ((cell & RP_PAINT_DECIDES) != 0 &&
        ((cell & RP_PAINT_REPLACED) != 0 || has_changed(self->world, at))) {
        bool is_painter = painter_of(self->painting, self->world, at) == RP_CELL_PAINTED;
        return is_painter ? stand_in(self->painting, self->world, at) : 0;
    }
    return tile->frame_count > 0 && !(tile->of_actor && layer->places_actors) ? cell : 0;
}

static int32_t cell_near(float at, int size, int32_t count) {
    return (int32_t)fminf(fmaxf(floorf(at / (float)size), -RP_MAX_MAP_SIDE),
                          (float)(2 * count + 64));
}

static rp_cell_range cells_in_sight(const brush *self) {
    const rp_view *view = self->view;
    const rp_map *map = rp_world_map(self->world);
    const int *size = self->painting->cell_size;
    int reach = self->painting->reach;
    rp_point near = {view->origin.x / self->scale.x - self->shift.x,
                     view->origin.y / self->scale.y - self->shift.y};
    rp_point far = {near.x + view->visible.width / self->scale.x,
                    near.y + view->visible.height / self->scale.y};
    return (rp_cell_range){
        {rp_max(cell_near(near.x, size[0], map->columns) - reach, 0),
         rp_max(cell_near(near.y, size[1], map->rows) - reach, 0)},
        {rp_min(cell_near(far.x, size[0], map->columns) + reach, map->columns - 1),
         rp_min(cell_near(far.y, size[1], map->rows) + reach, map->rows - 1)}};
}

// What lies above a tile that the game's own sprite shows must wait for that sprite.
static bool is_due(const brush *self, const rp_painted_layer *layer, uint32_t cell, rp_cell at,
                   rp_paint_pass pass) {
    bool waits = (cell & RP_PAINT_ABOVE) != 0 && !rp_is_painted(self->painting, self->world, at) &&
                 rp_tile_at(self->world, at)->looks[0] != 0;
    int32_t due = waits ? rp_max(layer->layer, rp_tile_at(self->world, at)->layer) : layer->layer;
    return due == pass.layer && waits == pass.after_tiles;
}

static void paint_cells(const brush *self, const rp_painted_layer *layer, rp_paint_pass pass) {
    rp_cell_range range = cells_in_sight(self);
    for (int32_t row = 0; row <= range.last.y - range.first.y; row++) {
        for (int32_t column = 0; column <= range.last.x - range.first.x; column++) {
            rp_cell at = {self->painting->leftward ? range.last.x - column : range.first.x + column,
                          self->painting->upward ? range.last.y - row : range.first.y + row};
            uint32_t cell = layer->cells[at.y * rp_world_map(self->world)->columns + at.x];
            cell =
                cell != 0 && is_due(self, layer, cell, at, pass) ? shown(self, layer, cell, at) : 0;
            if (cell != 0) {
                draw_cell(self, cell, at);
            }
        }
    }
}

// Moves `at` back to the first copy in sight, and gives how many there are.
static int repeat(float *at, float size, float from, float length) {
    *at += floorf((from - *at) / size) * size;
    return (int)fminf(length / size + 2, MOST_REPEATS);
}

static void draw_object(const brush *self, const rp_painted_layer *layer,
                        const rp_painted_object *object) {
    const rp_view *view = self->view;
    const rp_painted_tile *tile = &self->painting->tiles[object->cell & RP_PAINT_TILE];
    if (tile->frame_count == 0) {
        return;
    }
    placing place = {{pixels(object->at[0]), pixels(object->at[1])},
                     object->size.x != 0 ? rp_to_point(object->size) : size_of(self, tile),
                     rp_to_point(object->anchor),
                     rp_to_radians(object->turn)};
    int columns = layer->repeats[0] ? repeat(&place.at.x, place.size.x,
                                             view->origin.x / self->scale.x - self->shift.x,
                                             view->visible.width / self->scale.x)
                                    : 1;
    int rows = layer->repeats[1] ? repeat(&place.at.y, place.size.y,
                                          view->origin.y / self->scale.y - self->shift.y,
                                          view->visible.height / self->scale.y)
                                 : 1;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            placing copy = place;
            copy.at.x += (float)column * place.size.x;
            copy.at.y += (float)row * place.size.y;
            draw(self, object->cell, copy);
        }
    }
}

static brush brush_of_layer(brush self, const rp_painted_layer *layer) {
    const rp_view *view = self.view;
    rp_point centre = {(view->origin.x + view->visible.width / 2) / self.scale.x -
                           pixels(self.painting->parallax_origin[0]),
                       (view->origin.y + view->visible.height / 2) / self.scale.y -
                           pixels(self.painting->parallax_origin[1])};
    self.tint = layer->tint;
    self.shift =
        (rp_point){pixels(layer->offset[0]) + centre.x * (1 - rp_to_float(layer->parallax.x)),
                   pixels(layer->offset[1]) + centre.y * (1 - rp_to_float(layer->parallax.y))};
    return self;
}

// A cell that no visible layer decides may hold a tile: beneath the layers if it starts so, and
// over them once it has changed.
static void draw_new_tiles(const brush *self, rp_paint_pass pass) {
    rp_cell_range range = cells_in_sight(self);
    for (rp_cell at = range.first; at.y <= range.last.y; at.y++) {
        for (at.x = range.first.x; at.x <= range.last.x; at.x++) {
            uint8_t painter = painter_of(self->painting, self->world, at);
            bool changed = has_changed(self->world, at);
            bool is_new = pass.after_tiles ? changed && painter != RP_CELL_PAINTED
                                           : !changed && painter == RP_CELL_UNPAINTED;
            uint32_t cell = is_new ? stand_in(self->painting, self->world, at) : 0;
            if (cell != 0 && rp_tile_at(self->world, at)->layer == pass.layer) {
                draw_cell(self, cell, at);
            }
        }
    }
}

void rp_draw_painting(const rp_view *view, const rp_world *world, rp_paint_pass pass) {
    const rp_painting *painting = rp_world_painting(world);
    if (painting == NULL) {
        return;
    }
    brush plain = brush_for(view, world, painting);
    if (!pass.after_tiles && pass.has_tiles) {
        draw_new_tiles(&plain, pass);
    }
    for (int i = 0; i < painting->layer_count; i++) {
        const rp_painted_layer *layer = &painting->layers[i];
        bool in_turn = layer->layer == pass.layer && !pass.after_tiles;
        if (!in_turn && !(pass.after_tiles && (pass.has_tiles || layer->layer == pass.layer))) {
            continue;
        }
        brush self = brush_of_layer(plain, layer);
        if (layer->cells != NULL) {
            paint_cells(&self, layer, pass);
        }
        for (int j = 0; in_turn && j < layer->object_count; j++) {
            draw_object(&self, layer, &layer->objects[j]);
        }
    }
    if (pass.after_tiles && pass.has_tiles) {
        draw_new_tiles(&plain, pass);
    }
}
