// Cutting pictures into frames, timing them, and arranging them in a texture.
#include <reprise/sheets.h>
#include <stdlib.h>
#include <string.h>

#define STB_RECT_PACK_IMPLEMENTATION
#define STBRP_STATIC
#include <stb_rect_pack.h>

#include "content/loader.h"

enum { SMALLEST_ATLAS = 256, MOST_FRAMES = 1 << 16 };

rp_picture rp_picture_of(const rp_content *content, int sprite) {
    return (rp_picture){rp_content_name(content, RP_ASSET_SPRITE, sprite),
                        rp_content_file(content, RP_ASSET_SPRITE, sprite),
                        *rp_content_sprite(content, sprite),
                        rp_asset_value(content, RP_ASSET_SPRITE, sprite)};
}

int32_t rp_frame_start(const rp_sprite_info *info, const rp_sheet *sheet, int frame) {
    return sheet != NULL && sheet->frames != NULL && frame > 0 ? sheet->frames[frame - 1].end
                                                               : frame * info->frame_ticks;
}

int32_t rp_frames_over(const rp_sprite_info *info, const rp_sheet *sheet, int32_t age) {
    if (sheet == NULL || sheet->frames == NULL) {
        return age / info->frame_ticks;
    }
    int32_t length = sheet->frames[info->frames - 1].end;
    int32_t frame = 0;
    while (sheet->frames[frame].end <= age % length) {
        frame++;
    }
    return age / length * info->frames + frame;
}

static void add_frame(rp_atlas_plan *plan, rp_planned_frame frame) {
    *RP_APPEND(plan->frames, plan->count) = frame;
    plan->area += (int64_t)frame.width * frame.height;
}

void rp_plan_image(rp_atlas_plan *plan, const rp_image *image) {
    add_frame(plan, (rp_planned_frame){*image,
                                       {0, 0, image->width, image->height},
                                       .width = image->width,
                                       .height = image->height});
}

// A grid along one axis.
typedef struct cells {
    int count, size;
} cells;

static bool divide(const rp_picture *picture, const rp_sheet_grid *grid, int axis, int pixels,
                   cells *out, rp_error *error) {
    const char *side = axis == 0 ? "width" : "height";
    // Each cell counts with the spacing after it, which the last lacks.
    int room = pixels - 2 * grid->margin + grid->spacing;
    out->size = grid->size[axis];
    if (out->size > 0) {
        // As in Tiled, what is left over is ignored, and the far margin may be missing.
        int most = rp_max(room + grid->margin, 0) / (out->size + grid->spacing);
        out->count = out->count > 0 ? out->count : most;
        return (most > 0 && out->count <= most) ||
               rp_fail(error, (rp_place){picture->file},
                       "its %s of %d is too little for the \"size\" and the grid of \"%s\"", side,
                       pixels, picture->name);
    }
    out->size = room / out->count - grid->spacing;
    if (room % out->count == 0 && out->size > 0) {
        return true;
    }
    bool strip = axis == 0 && grid->columns == 0 && grid->rows == 0 && grid->first == 0;
    const char *lines = axis == 0 ? "columns" : "rows";
    return rp_fail(error, (rp_place){picture->file},
                   "its %s of %d does not divide into the %d %s of \"%s\"; correct that number, or "
                   "give the sprite's \"rows\", \"size\", \"margin\" or \"spacing\"",
                   side, pixels, out->count, strip ? "frames" : lines, picture->name);
}

static bool add_grid(rp_atlas_plan *plan, const rp_picture *picture, rp_image image,
                     rp_error *error) {
    rp_sheet_grid grid = picture->sheet != NULL ? picture->sheet->grid : (rp_sheet_grid){0};
    int needed = grid.first + picture->info.frames;
    cells across = {grid.columns};
    cells down = {grid.rows};
    if (grid.size[0] == 0) {
        across.count = across.count > 0 ? across.count : (needed - 1) / rp_max(grid.rows, 1) + 1;
        down.count = down.count > 0 ? down.count : (needed - 1) / across.count + 1;
    }
    if (!divide(picture, &grid, 0, image.width, &across, error) ||
        !divide(picture, &grid, 1, image.height, &down, error)) {
        return false;
    }
    if (needed > across.count * down.count) {
        return rp_fail(error, (rp_place){picture->file},
                       "it has %d columns and %d rows, and \"%s\" needs %d cells", across.count,
                       down.count, picture->name, needed);
    }
    for (int cell = grid.first; cell < needed; cell++) {
        rp_sheet_frame from = {grid.margin + cell % across.count * (across.size + grid.spacing),
                               grid.margin + cell / across.count * (down.size + grid.spacing),
                               across.size, down.size};
        add_frame(plan, (rp_planned_frame){image, from, .width = across.size, .height = down.size});
    }
    return true;
}

static bool add_listed(rp_atlas_plan *plan, const rp_picture *picture, rp_image image,
                       rp_error *error) {
    const rp_sheet *sheet = picture->sheet;
    for (int i = 0; i < picture->info.frames; i++) {
        rp_sheet_frame from = sheet->frames[i];
        if (from.x + from.width > image.width || from.y + from.height > image.height) {
            return rp_fail(error, (rp_place){picture->file},
                           "it is %dx%d, and %s has a frame that reaches %d, %d; export the two "
                           "together",
                           image.width, image.height, sheet->file + rp_folder_length(sheet->file),
                           from.x + from.width, from.y + from.height);
        }
        add_frame(plan,
                  (rp_planned_frame){image, from, .width = sheet->width, .height = sheet->height});
    }
    return true;
}

// Sprites may share a picture, which is then read once.
static bool find_image(rp_atlas_plan *plan, const rp_reader *reader, const char *file,
                       rp_image *image, rp_error *error) {
    for (size_t i = plan->files.count; i-- > 0;) {
        if (strcmp(plan->files.items[i], file) == 0) {
            *image = plan->images[i];
            return true;
        }
    }
    if (!rp_image_load(image, reader, file, error)) {
        rp_image_free(image);
        return false;
    }
    plan->images = rp_grow(plan->images, plan->files.count, sizeof *plan->images);
    plan->images[plan->files.count] = *image;
    plan->pixels += (int64_t)image->width * image->height;
    rp_strings_add(&plan->files, file);
    return true;
}

static bool is_overfull(const rp_atlas_plan *plan, int side) {
    return plan->area > (int64_t)side * side;
}

static bool is_past_limits(const rp_atlas_plan *plan) {
    return plan->pixels > RP_MAX_IMAGE_PIXELS || plan->count > MOST_FRAMES;
}

static bool clear_color(const rp_picture *picture, rp_image image) {
    rp_color color = picture->sheet != NULL ? picture->sheet->clear : 0;
    size_t count = color != 0 ? (size_t)image.width * (size_t)image.height : 0;
    for (unsigned char *pixel = image.pixels; count-- > 0; pixel += 4) {
        bool same = ((uint32_t)pixel[0] << 16 | (uint32_t)pixel[1] << 8 | pixel[2]) == color >> 8;
        pixel[3] = same ? 0 : pixel[3];
    }
    return true;
}

// Once there is no room, nothing more is read, and rp_arrange_plan will fail.
bool rp_plan_picture(rp_atlas_plan *plan, const rp_reader *reader, const rp_picture *picture,
                     rp_error *error) {
    rp_image image;
    bool listed = picture->sheet != NULL && picture->sheet->frames != NULL;
    return is_overfull(plan, RP_LARGEST_ATLAS) || is_past_limits(plan) ||
           (find_image(plan, reader, picture->file, &image, error) && clear_color(picture, image) &&
            (listed ? add_listed : add_grid)(plan, picture, image, error));
}

static bool try_side(rp_atlas_plan *plan, int side) {
    stbrp_node *nodes = rp_allocate((size_t)side, sizeof *nodes);
    stbrp_rect *rects = rp_allocate((size_t)plan->count, sizeof *rects);
    for (int i = 0; i < plan->count; i++) {
        rects[i].w = plan->frames[i].width + 2 * RP_ATLAS_BORDER;
        rects[i].h = plan->frames[i].height + 2 * RP_ATLAS_BORDER;
    }
    stbrp_context context;
    stbrp_init_target(&context, side, side, nodes, side);
    bool fits = stbrp_pack_rects(&context, rects, plan->count);
    plan->width = side;
    for (int i = 0; fits && i < plan->count; i++) {
        plan->frames[i].x = rects[i].x + RP_ATLAS_BORDER;
        plan->frames[i].y = rects[i].y + RP_ATLAS_BORDER;
        plan->height = rp_max(plan->height, rects[i].y + rects[i].h);
    }
    free(rects);
    free(nodes);
    return fits;
}

static const char *largest_file(const rp_atlas_plan *plan) {
    const char *file = NULL;
    int longest = 0;
    for (size_t i = 0; i < plan->files.count; i++) {
        int length = rp_max(plan->images[i].width, plan->images[i].height);
        file = length > longest ? plan->files.items[i] : file;
        longest = rp_max(longest, length);
    }
    return file;
}

bool rp_arrange_plan(rp_atlas_plan *plan, int largest, rp_error *error) {
    if (is_past_limits(plan) && !is_overfull(plan, largest)) {
        return rp_fail(error, (rp_place){largest_file(plan)},
                       "the sprites, of which this is the largest, may have %d frames in all, in "
                       "pictures of %d pixels in all",
                       MOST_FRAMES, RP_MAX_IMAGE_PIXELS);
    }
    for (int side = SMALLEST_ATLAS; side <= largest; side *= 2) {
        if (!is_overfull(plan, side) && try_side(plan, side)) {
            return true;
        }
    }
    return rp_fail(error, (rp_place){largest_file(plan)},
                   "the sprites, of which this is the largest, do not fit in a texture of %dx%d; "
                   "make them smaller, and raise their \"scale\"",
                   largest, largest);
}

void rp_plan_free(rp_atlas_plan *plan) {
    for (size_t i = 0; i < plan->files.count; i++) {
        rp_image_free(&plan->images[i]);
    }
    free(plan->images);
    free(plan->frames);
    rp_strings_free(&plan->files);
}
