// A level's "terrain" object, and the image or the CSV that it names.
#include <reprise/terrain.h>
#include <stdlib.h>

#include "content/map_loader.h"

enum { WHITE = 255, OFF_TRACK = -1 };

#define TERRAIN_FIELDS(F, A)                                                             \
    F(FIXED, height_offset, "the height of black, or of 0",                              \
      RP_RANGE(-RP_SPACE_LIMIT / 2, RP_SPACE_LIMIT / 2))                                 \
    F(FIXED, max_height, "how much higher white is, or 255", .initial = RP_FIXED(WHITE), \
      RP_RANGE(0, RP_SPACE_LIMIT / 2))                                                   \
    F(FIXED, side_length, "units from the first point of a row to the last",             \
      .initial = RP_FIXED(4096), RP_RANGE(RP_FIXED(64), 2 * RP_SPACE_LIMIT))             \
    F(FIXED, u_repeat, "times that the texture repeats along x", .initial = RP_ONE,      \
      RP_RANGE(RP_ONE / 16, RP_FIXED(1024)))                                             \
    F(FIXED, v_repeat, "and along y", .initial = RP_ONE, RP_RANGE(RP_ONE / 16, RP_FIXED(1024)))
RP_STRUCT(terrain_keys, TERRAIN_FIELDS);

static const rp_field *const terrain_fields = RP_FIELDS(TERRAIN_FIELDS);

typedef struct reading {
    rp_level_loader *level;
    rp_json heightmap;
    const char *name;
    terrain_keys keys;
    rp_terrain *terrain;
    rp_fixed *heights;
} reading;

static bool take_size(reading *map, int width, int height) {
    if (width != height) {
        return rp_json_fail(&map->heightmap, "\"%.200s\" is %dx%d, and a height map must be square",
                            map->name, width, height);
    }
    if (width < 2 || width > RP_MAX_TERRAIN_POINTS) {
        return rp_json_fail(&map->heightmap,
                            "\"%.200s\" is %dx%d, and a height map must be from 2 to %d a side",
                            map->name, width, height, RP_MAX_TERRAIN_POINTS);
    }
    map->heights = rp_level_allocate(map->level, (size_t)width * (size_t)width, sizeof(rp_fixed));
    rp_fixed cell = map->keys.side_length / (width - 1);
    *map->terrain = (rp_terrain){.points = width,
                                 .cell = cell,
                                 .start = -(cell * (width - 1) / 2),
                                 .highest = map->keys.height_offset,
                                 .heights = map->heights,
                                 .repeat = {map->keys.u_repeat, map->keys.v_repeat}};
    return true;
}

// A file is a view from above, so its first row has the greatest y. Returns the point's position.
static int32_t set_height(reading *map, int column, int row, int value, int white) {
    rp_terrain *terrain = map->terrain;
    int32_t point = (terrain->points - 1 - row) * terrain->points + column;
    map->heights[point] = map->keys.height_offset + rp_mul_div(map->keys.max_height, value, white);
    terrain->highest = rp_max(terrain->highest, map->heights[point]);
    return point;
}

static bool read_image(reading *map) {
    rp_image image;
    uint16_t *greys = NULL;
    bool ok = rp_level_deep_image(map->level, &map->heightmap, &image, &greys) != NULL &&
              take_size(map, image.width, image.height);
    for (int row = 0; ok && row < image.height; row++) {
        for (int column = 0; column < image.width; column++) {
            if (greys != NULL) {
                set_height(map, column, row, greys[row * image.width + column], UINT16_MAX);
            } else {
                const unsigned char *pixel = rp_image_pixel(&image, column, row);
                set_height(map, column, row, (pixel[0] + pixel[1] + pixel[2]) / 3, WHITE);
            }
        }
    }
    free(greys);
    rp_image_free(&image);
    return ok;
}

static bool read_height_rows(reading *map, rp_csv *csv) {
    rp_csv_skip_title(csv);
    int width = csv->count > 0 ? csv->rows[0].count : 0;
    for (int row = 1; row < csv->count; row++) {
        if (csv->rows[row].count != width) {
            return rp_fail(csv->error, rp_csv_place(csv, row, 0),
                           "this row has %d heights, and the first has %d", csv->rows[row].count,
                           width);
        }
    }
    if (!take_size(map, width, csv->count)) {
        return false;
    }
    bool *off_track = rp_level_allocate(map->level, (size_t)width * (size_t)width, sizeof(bool));
    map->terrain->off_track = off_track;
    for (int i = 0; i < width * width; i++) {
        int64_t value = 0;
        if (!rp_csv_int(csv, i / width, i % width, OFF_TRACK, WHITE, &value)) {
            return false;
        }
        off_track[set_height(map, i % width, i / width, rp_max((int32_t)value, 0), WHITE)] =
            value < 0;
    }
    return true;
}

static bool read_csv(reading *map) {
    rp_csv csv;
    bool ok = rp_level_csv(map->level, &map->heightmap, &csv) && read_height_rows(map, &csv);
    rp_csv_free(&csv);
    return ok;
}

// The picture is stretched over the whole ground, and each point takes its nearest pixel.
static bool read_tints(reading *map, const rp_json *tintmap) {
    int points = map->terrain->points;
    rp_color *tints = rp_level_allocate(map->level, (size_t)points * (size_t)points, sizeof *tints);
    rp_image image;
    bool ok = rp_level_image(map->level, tintmap, &image) != NULL;
    for (int i = 0; ok && i < points * points; i++) {
        const unsigned char *pixel =
            rp_image_pixel(&image, (i % points * 2 + 1) * image.width / (points * 2),
                           ((points - i / points) * 2 - 1) * image.height / (points * 2));
        tints[i] =
            (rp_color)pixel[0] << 24 | (rp_color)pixel[1] << 16 | (rp_color)pixel[2] << 8 | WHITE;
    }
    rp_image_free(&image);
    map->terrain->tints = tints;
    return ok;
}

const rp_terrain *rp_level_terrain(rp_level_loader *level) {
    rp_json object = rp_level_key(level, "terrain");
    reading map = {level, .name = "", .terrain = rp_level_allocate(level, 1, sizeof(rp_terrain))};
    if (!rp_json_require(&object) ||
        !rp_level_read_row(level, "terrain", terrain_fields, &map.keys, &object,
                           RP_LIST("heightmap", "texture", "tintmap"))) {
        return NULL;
    }
    map.heightmap = rp_json_member(&object, "heightmap");
    if (!rp_json_require(&map.heightmap) || !rp_json_string(&map.heightmap, &map.name) ||
        !(rp_ends_with(map.name, ".csv") ? read_csv(&map) : read_image(&map))) {
        return NULL;
    }
    rp_json texture = rp_json_member(&object, "texture");
    if (texture.value != NULL) {
        map.terrain->texture = rp_level_picture(level, &texture);
        if (map.terrain->texture == NULL) {
            return NULL;
        }
    }
    rp_json tintmap = rp_json_member(&object, "tintmap");
    if (tintmap.value != NULL && !read_tints(&map, &tintmap)) {
        return NULL;
    }
    level->map->terrain = map.terrain;
    return map.terrain;
}
