// Making sprites of a map's pictures, and the painting that draws them.
#include <reprise/sheets.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tiled/tiled.h"

#define SPRITE_PREFIX "_tiled-"

enum { MOST_REACH = 32, MOST_ANIMATION_FRAMES = 1024, LONGEST_FRAME = 1000000 };

const rp_painting *rp_world_painting(const rp_world *world) {
    return ((const rp_level *)rp_world_level(world))->painting;
}

static bool same_sheet(const rp_sheet *a, const rp_sheet *b) {
    return memcmp(&a->grid, &b->grid, sizeof a->grid) == 0 && a->clear == b->clear &&
           (a->frames == NULL || b->frames == NULL
                ? a->frames == b->frames
                : memcmp(a->frames, b->frames, sizeof *a->frames) == 0);
}

// Levels that share a picture share its sprite. -1 is an error.
static int sprite_for(rp_tiled *self, const rp_tiled_node *image, const char *file,
                      rp_sheet sheet) {
    rp_content *content = self->loader->content;
    const rp_asset_list *list = &content->assets[RP_ASSET_SPRITE];
    int count = list->count;
    if (!rp_tiled_color(image, "trans", &sheet.clear) ||
        !rp_tiled_spend(self, image, (size_t)count)) {
        return -1;
    }
    for (int i = 0; i < count; i++) {
        if (rp_starts_with(list->names[i], SPRITE_PREFIX) && list->data[i].value != NULL &&
            strcmp(list->files[i], file) == 0 && same_sheet(list->data[i].value, &sheet)) {
            return i;
        }
    }
    char name[32];
    (void)snprintf(name, sizeof name, SPRITE_PREFIX "%d", count);
    if (!rp_declare(self->loader, RP_ASSET_SPRITE, name, file)) {
        rp_tiled_fail(image, "%s", self->loader->error->text);
        return -1;
    }
    if (content->sprites != self->sprites || count >= self->sprite_room) {
        self->sprite_room = 2 * count + 1;
        self->sprites = rp_own(content, (size_t)self->sprite_room, sizeof *self->sprites);
        content->sprites =
            memcpy(self->sprites, content->sprites, (size_t)count * sizeof *self->sprites);
    }
    content->sprites[count] = (rp_sprite_info){.frames = 1, .frame_ticks = 1, .scale = RP_ONE};
    sheet.file = image->file->path;
    list->data[count].value = memcpy(rp_own(content, 1, sizeof sheet), &sheet, sizeof sheet);
    return count;
}

static bool have_same_bytes(const rp_reader *reader, const char *first, const char *second) {
    rp_buffer ours = {0};
    rp_buffer theirs = {0};
    rp_error unused;
    bool same = reader->read(reader->context, first, &ours, &unused) &&
                reader->read(reader->context, second, &theirs, &unused) &&
                ours.size == theirs.size &&
                memcmp(rp_buffer_text(&ours), rp_buffer_text(&theirs), ours.size) == 0;
    rp_buffer_free(&ours);
    rp_buffer_free(&theirs);
    return same;
}

// A game's tileset.png only shows what its ids are. Its own sprites animate and join. A map may
// have been painted with that of any revision.
static bool is_games_palette(const rp_tiled *self, const char *file) {
    rp_loader *loader = self->loader;
    rp_revision_folder folder = {loader->content->info.folder, 1, loader->newest->rules};
    bool may_be = rp_ends_with(file, "tileset.png") && loader->content->ids.count > 0;
    bool same = false;
    rp_buffer path = {0};
    for (; may_be && !same && folder.rules <= folder.newest; folder.rules++) {
        same = rp_follow_layer(&loader->finder, folder, "tileset.png", &path) &&
               have_same_bytes(loader->reader, path.data, file);
    }
    rp_buffer_free(&path);
    return same;
}

static bool find_sheet(rp_tiled *self, rp_tileset *set) {
    const char *file = NULL;
    set->looked_for = true;
    if (!rp_tiled_find_picture(self, set->image, &file)) {
        return false;
    }
    if (file == NULL) {
        return true;
    }
    rp_sheet sheet = {{.columns = set->columns,
                       .size = {set->size[0], set->size[1]},
                       .margin = set->margin,
                       .spacing = set->spacing}};
    set->is_palette = is_games_palette(self, file);
    set->sprite = sprite_for(self, set->image, file, sheet);
    return set->sprite >= 0;
}

// `part` may cut a rectangle out of the picture.
static bool find_picture(rp_tiled *self, const rp_tiled_node *image, const rp_tiled_node *part,
                         int *sprite) {
    const char *file = NULL;
    rp_sheet_frame cut = {.end = 1};
    rp_sheet sheet = {0};
    if (!rp_tiled_int(part, "x", 0, RP_MAX_IMAGE_SIDE, &cut.x) ||
        !rp_tiled_int(part, "y", 0, RP_MAX_IMAGE_SIDE, &cut.y) ||
        !rp_tiled_int(part, "width", 0, RP_MAX_IMAGE_SIDE, &cut.width) ||
        !rp_tiled_int(part, "height", 0, RP_MAX_IMAGE_SIDE, &cut.height) ||
        !rp_tiled_find_picture(self, image, &file)) {
        return false;
    }
    if (cut.width > 0 && cut.height > 0) {
        sheet = (rp_sheet){
            .frames = memcpy(rp_own(self->loader->content, 1, sizeof cut), &cut, sizeof cut),
            .width = cut.width,
            .height = cut.height};
    }
    *sprite = file != NULL ? sprite_for(self, image, file, sheet) : -1;
    return file == NULL || *sprite >= 0;
}

// A sheet's sprite has the frames up to the last that any map draws.
static bool find_frame(rp_tiled *self, rp_tileset *set, int id, rp_painted_frame *frame) {
    if (set->image == NULL) {
        const rp_tiled_node *entry = rp_tiled_entry_of(set, id);
        return find_picture(self, rp_tiled_child(entry, "image"), entry, &frame->sprite);
    }
    bool in_sheet = set->count == 0 || id < set->count;
    frame->sprite = in_sheet ? set->sprite : -1;
    frame->frame = id;
    if (frame->sprite >= 0 && id >= RP_TILED_MOST_TILES) {
        return rp_tiled_fail(set->node, "only the first %d tiles of a tileset can be drawn",
                             RP_TILED_MOST_TILES);
    }
    if (frame->sprite >= 0) {
        rp_sprite_info *info = &self->loader->content->sprites[set->sprite];
        info->frames = rp_max(info->frames, id + 1);
    }
    return true;
}

static bool find_frames(rp_tiled *self, const rp_tiled_tile *tile, rp_painted_tile *painted) {
    const rp_tiled_node *animation = rp_tiled_child(tile->node, "animation");
    int count = animation != NULL ? animation->child_count : 0;
    if (count > MOST_ANIMATION_FRAMES) {
        return rp_tiled_fail(animation, "an animation may have %d frames at most",
                             MOST_ANIMATION_FRAMES);
    }
    rp_painted_frame *frames =
        rp_own(self->loader->content, (size_t)rp_max(count, 1), sizeof *frames);
    bool ok = rp_tiled_spend(self, tile->set->node, (size_t)count * 64);
    for (int i = 0; ok && i < rp_max(count, 1); i++) {
        const rp_tiled_node *step = i < count ? animation->children[i] : NULL;
        int id = tile->id;
        int duration = 1;
        ok = rp_tiled_int(step, "tileid", 0, RP_TILED_FAR, &id) &&
             rp_tiled_int(step, "duration", 0, LONGEST_FRAME, &duration) &&
             find_frame(self, tile->set, id, &frames[i]);
        frames[i].end = (i > 0 ? frames[i - 1].end : 0) + rp_max(duration, 1);
    }
    painted->frames = frames;
    painted->frame_count = frames->sprite >= 0 ? rp_max(count, 1) : 0;
    return ok;
}

bool rp_tiled_paint_tile(rp_tiled *self, int number) {
    rp_tiled_tile *tile = &self->tiles[number];
    rp_tileset *set = tile->set;
    rp_painted_tile *painted = &self->painted[number];
    if (set == NULL || tile->has_painting) {
        return true;
    }
    tile->has_painting = true;
    *painted = (rp_painted_tile){.offset = {set->offset[0], set->offset[1]},
                                 .fills_cell = set->fills_cell,
                                 .of_actor = tile->prefab >= 0};
    for (int axis = 0; axis < 2; axis++) {
        int beyond = rp_max(set->size[0], set->size[1]) - 1 + abs(set->offset[axis]);
        self->painting->reach = rp_clamp(beyond / self->painting->cell_size[axis] + 1,
                                         self->painting->reach, MOST_REACH);
    }
    bool ok = (set->image == NULL || set->looked_for || find_sheet(self, set)) &&
              find_frames(self, tile, painted);
    painted->yields = set->is_palette && self->rules[tile->tile].looks[0] != 0;
    return ok;
}

bool rp_tiled_paint_image_layer(rp_tiled *self, rp_tiled_layer *layer) {
    rp_content *content = self->loader->content;
    rp_painted_frame *frame = rp_own(content, 1, sizeof *frame);
    rp_painted_object *object = rp_own(content, 1, sizeof *object);
    bool ok = find_picture(self, rp_tiled_child(layer->node, "image"), NULL, &frame->sprite) &&
              rp_tiled_bool(layer->node, "repeatx", &layer->paint.repeats[0]) &&
              rp_tiled_bool(layer->node, "repeaty", &layer->paint.repeats[1]);
    if (!ok || frame->sprite < 0) {
        return ok;
    }
    if (self->tile_count == RP_TILED_MOST_TILES) {
        return rp_tiled_fail(layer->node, "this map has too many different tiles");
    }
    frame->end = 1;
    self->painted = rp_grow(self->painted, (size_t)self->tile_count, sizeof *self->painted);
    self->painted[self->tile_count] = (rp_painted_tile){frame, 1};
    *object = (rp_painted_object){.cell = (uint32_t)self->tile_count};
    for (int axis = 0; axis < 2; axis++) {
        object->at[axis] = -(int64_t)(axis == 0 ? self->origin.x : self->origin.y) *
                           self->painting->cell_size[axis] * RP_ONE;
    }
    *RP_APPEND(self->tiles, self->tile_count) = (rp_tiled_tile){.symbol = -1, .prefab = -1};
    layer->paint.objects = object;
    layer->paint.object_count = 1;
    return true;
}

// A cell may change to a tile that no layer has, so those of game.json's ids are looked for too.
static bool add_listed_tiles(rp_tiled *self) {
    const rp_legend *ids = &self->loader->content->ids;
    rp_tileset *set = NULL;
    for (int i = self->tile_count - 1; i > 0; i--) {
        set = self->tiles[i].by_id && self->tiles[i].has_painting ? self->tiles[i].set : set;
    }
    for (int i = 0; set != NULL && i < ids->count; i++) {
        int id = ids->entries[i].symbol;
        if (id >= 0 && id < set->count && rp_tiled_tile_by_id(self, set, id) < 0) {
            return false;
        }
    }
    return true;
}

static bool choose_stand_ins(rp_tiled *self) {
    bool ok = add_listed_tiles(self);
    uint16_t *stand_ins = rp_own(self->loader->content, (size_t)self->rule_count, sizeof(uint16_t));
    for (int i = 1; ok && i < self->tile_count; i++) {
        const rp_tiled_tile *tile = &self->tiles[i];
        if (tile->tile != 0 && tile->prefab < 0 && stand_ins[tile->tile] == 0) {
            ok = rp_tiled_paint_tile(self, i);
            bool shows = self->painted[i].frame_count > 0 && !self->painted[i].yields;
            stand_ins[tile->tile] = (uint16_t)(shows ? i : 0);
        }
    }
    self->painting->stand_ins = stand_ins;
    self->painting->stand_in_count = self->rule_count;
    return ok;
}

// Settles whether a layer or the game's own sprite shows the tile that the rules have.
static void choose_painter(const rp_tiled *self, const rp_tiled_layer *layer, uint32_t *cell,
                           uint8_t *painted) {
    const rp_painted_tile *tile = &self->painted[*cell & RP_PAINT_TILE];
    if (!layer->visible) {
        *painted = RP_CELL_HIDDEN;
    } else if (tile->frame_count > 0 && !tile->yields && !tile->of_actor) {
        *painted = RP_CELL_PAINTED;
    } else {
        *cell |= RP_PAINT_REPLACED;
        int rule = self->tiles[*cell & RP_PAINT_TILE].tile;
        *painted = self->painting->stand_ins[rule] != 0 ? RP_CELL_PAINTED : RP_CELL_UNPAINTED;
    }
}

bool rp_tiled_finish_painting(rp_tiled *self) {
    rp_content *content = self->loader->content;
    rp_painting *painting = self->painting;
    size_t cells = (size_t)self->level->map->columns * (size_t)self->level->map->rows;
    if (!choose_stand_ins(self)) {
        return false;
    }
    rp_painted_layer *layers = rp_own(content, (size_t)self->layer_count, sizeof *layers);
    uint8_t *painted = rp_own(content, cells, sizeof *painted);
    for (int i = 0; i < self->layer_count; i++) {
        const rp_tiled_layer *layer = &self->layers[i];
        for (size_t at = 0; layer->paint.cells != NULL && at < cells; at++) {
            if ((layer->paint.cells[at] & RP_PAINT_DECIDES) != 0) {
                choose_painter(self, layer, &layer->paint.cells[at], &painted[at]);
            }
        }
        if (layer->visible && (layer->paint.tint & 0xFFU) != 0) {
            layers[painting->layer_count] = layer->paint;
            layers[painting->layer_count++].places_actors = !layer->decoration;
        }
    }
    size_t size = (size_t)self->tile_count * sizeof *self->painted;
    painting->tiles = memcpy(rp_own(content, size, 1), self->painted, size);
    painting->layers = layers;
    painting->painters = painted;
    self->level->level->painting = painting;
    return true;
}
