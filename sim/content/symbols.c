// A map's file as a grid of symbols: characters, or the ids of a CSV.
#include <stdlib.h>
#include <string.h>

#include "content/map_loader.h"
#include <reprise/lines.h>

// Positions must stay within the range of rp_fixed, with room to fall off the edge.
#define LONGEST_SIDE RP_FIXED(30000)

int rp_longest_map_side(const rp_map *map) {
    return rp_min(RP_MAX_MAP_SIDE, LONGEST_SIDE / map->tile_size);
}

static bool start_row(rp_level_loader *level, int line, int length) {
    rp_map *map = level->map;
    rp_error *error = rp_level_error(level);
    int most = rp_longest_map_side(map);
    if (length > most || map->rows == most) {
        return rp_fail(error, (rp_place){level->file, line, length > most ? most + 1 : 1},
                       "a map may have %d columns and %d rows at most", most, most);
    }
    if (map->rows > 0 && length != map->columns) {
        return rp_fail(error, (rp_place){level->file, line, rp_min(length, map->columns) + 1},
                       "this row has %d cells, and the first has %d", length, (int)map->columns);
    }
    map->columns = length;
    level->symbols =
        rp_grow(level->symbols, (size_t)map->rows, (size_t)length * sizeof *level->symbols);
    *RP_APPEND(level->lines, map->rows) = line;
    return true;
}

static int32_t *last_row(const rp_level_loader *level) {
    return level->symbols + (size_t)(level->map->rows - 1) * (size_t)level->map->columns;
}

static bool read_grid_line(rp_level_loader *level, const char *line, rp_place place, int length) {
    for (int column = 0; column < length; column++) {
        if (line[column] < ' ' || line[column] > '~') {
            place.column = column + 1;
            return rp_fail(rp_level_error(level), place,
                           "a grid has only printable ASCII characters");
        }
    }
    bool ok = start_row(level, place.line, length);
    for (int column = 0; ok && column < length; column++) {
        last_row(level)[column] = (unsigned char)line[column];
    }
    return ok;
}

// Blank lines count only between rows, where they are rows that are too short.
static bool read_grid(rp_level_loader *level) {
    rp_buffer text = {0};
    bool ok =
        rp_read_text(level->builder->loader->reader, level->file, &text, rp_level_error(level));
    while (text.size > 0 && strchr(" \t\n", text.data[text.size - 1]) != NULL) {
        rp_buffer_truncate(&text, text.size - 1);
    }
    rp_lines lines = {text.data, {level->file, 0}, false};
    for (const char *line = ok ? rp_next_line(&lines) : NULL; ok && line != NULL;
         line = rp_next_line(&lines)) {
        size_t length = strlen(line);
        while (length > 0 && (line[length - 1] == ' ' || line[length - 1] == '\t')) {
            length--;
        }
        if (length > 0 || level->map->rows > 0) {
            ok = read_grid_line(level, line, lines.place, (int)length);
        }
    }
    rp_buffer_free(&text);
    return ok;
}

static bool read_symbol_csv(rp_level_loader *level) {
    rp_csv csv;
    bool ok = rp_csv_read(&csv, level->builder->loader->reader, level->file, rp_level_error(level));
    rp_csv_skip_title(&csv);
    for (int row = 0; ok && row < csv.count; row++) {
        ok = start_row(level, csv.rows[row].line, csv.rows[row].count);
        for (int column = 0; ok && column < level->map->columns; column++) {
            ok = rp_csv_tile(&csv, row, column, &last_row(level)[column]);
        }
    }
    rp_csv_free(&csv);
    return ok;
}

bool rp_read_symbols(rp_level_loader *level) {
    return (level->legend->of_ids ? read_symbol_csv(level) : read_grid(level)) &&
           (level->map->rows > 0 ||
            rp_fail(rp_level_error(level), (rp_place){level->file, 1, 1}, "this map is empty"));
}
