// Reads and checks a map's table of objects.
#include <reprise/level.h>
#include <string.h>

#include "quest.h"

enum { TYPE, X, Y, REQUIRED_COLUMNS, TO_X = REQUIRED_COLUMNS, TO_Y, TEXT, COLUMNS };

typedef struct table {
    rp_level_loader *level;
    const rp_csv *csv;
    int columns[COLUMNS];
    int row;
    quest_notices *notices;
} table;

static const char *text_of(const table *self, int column) {
    return rp_csv_cell(self->csv, self->row, self->columns[column]);
}

static rp_place place_of(const table *self, int column) {
    int position = self->columns[column];
    return rp_csv_place(self->csv, self->row, position >= 0 ? position : self->columns[TYPE]);
}

// From a column of x and the column of y that follows it in the list.
static bool read_cell(const table *self, int column, rp_cell *cell) {
    const rp_map *map = rp_level_map(self->level);
    int64_t x = 0;
    int64_t y = 0;
    bool ok = rp_csv_int(self->csv, self->row, self->columns[column], 0, map->columns - 1, &x) &&
              rp_csv_int(self->csv, self->row, self->columns[column + 1], 0, map->rows - 1, &y);
    *cell = (rp_cell){(int32_t)x, (int32_t)y};
    return ok;
}

static bool is_open(const rp_map *map, rp_cell cell) {
    return !rp_map_tile(map, cell)->solid;
}

static bool can_hide_things(const rp_tile *tile) {
    return rp_tile_is(tile, "bush") || rp_tile_is(tile, "pot") || rp_tile_is(tile, "chest");
}

static bool fail_in_wall(const table *self, int column, const char *what, rp_cell cell) {
    return rp_fail(self->csv->error, place_of(self, column),
                   "the %s at %d,%d is in a wall: tile %d is not walkable", what, (int)cell.x,
                   (int)cell.y, (int)rp_level_symbol(self->level, cell));
}

static bool read_patrol(const table *self, quest_soldier *soldier, rp_cell from) {
    rp_cell to = from;
    if (*text_of(self, TO_X) == '\0' || *text_of(self, TO_Y) == '\0') {
        return rp_fail(self->csv->error, place_of(self, TO_X),
                       "a soldier needs to_x and to_y, the far end of its patrol");
    }
    if (!read_cell(self, TO_X, &to)) {
        return false;
    }
    if (!is_open(rp_level_map(self->level), to)) {
        return fail_in_wall(self, TO_X, "patrol's end", to);
    }
    soldier->from[0] = from.x;
    soldier->from[1] = from.y;
    soldier->to[0] = to.x;
    soldier->to[1] = to.y;
    return rp_level_connects(self->level, is_open, from, to) ||
           rp_fail(self->csv->error, place_of(self, TO_X),
                   "the patrol has no route from %d,%d to %d,%d", (int)from.x, (int)from.y,
                   (int)to.x, (int)to.y);
}

static bool add_notice(const table *self, rp_cell cell) {
    const char *text = text_of(self, TEXT);
    size_t size = strlen(text) + 1;
    char *kept = memcpy(rp_level_allocate(self->level, size, 1), text, size);
    self->notices->items[self->notices->count++] = (quest_notice){cell, kept};
    return *text != '\0' ||
           rp_fail(self->csv->error, place_of(self, TEXT), "a notice needs a text");
}

static bool add_actor(const table *self, const char *type, rp_cell cell) {
    const rp_map *map = rp_level_map(self->level);
    int actor = rp_level_add(self->level, type, rp_cell_centre(map, cell), place_of(self, TYPE));
    if (actor < 0) {
        return false;
    }
    bool hidden = RP_LEVEL_GET(self->level, quest_pickup, actor) != NULL &&
                  can_hide_things(rp_map_tile(map, cell));
    if (!hidden && !is_open(map, cell)) {
        return fail_in_wall(self, X, type, cell);
    }
    quest_soldier *soldier = RP_LEVEL_GET(self->level, quest_soldier, actor);
    return soldier == NULL || read_patrol(self, soldier, cell);
}

static bool read_object(const table *self) {
    const char *const *types = RP_LIST("player", "soldier", "slime", "bat", "spikes", "guardian",
                                       "heart", "key", "gem", "vessel", "flame", "notice");
    int type = rp_find_word(types, text_of(self, TYPE));
    rp_cell cell = {0, 0};
    if (type < 0) {
        return rp_fail_unknown(self->csv->error, place_of(self, TYPE), "object",
                               text_of(self, TYPE), types, rp_word_count(types));
    }
    return read_cell(self, X, &cell) &&
           (rp_same_word(types[type], "notice") ? add_notice(self, cell)
                                                : add_actor(self, types[type], cell));
}

bool quest_load_level(rp_level_loader *level) {
    rp_csv *csv = rp_level_table(level, "objects");
    table self = {level, csv};
    if (csv == NULL || !rp_csv_header(csv, RP_LIST("type", "x", "y", "to_x", "to_y", "text"),
                                      REQUIRED_COLUMNS, self.columns)) {
        return false;
    }
    self.notices = rp_level_keep(level, sizeof *self.notices);
    self.notices->items = rp_level_allocate(level, (size_t)csv->count + 1, sizeof(quest_notice));
    for (; self.row < csv->count; self.row++) {
        if (!read_object(&self)) {
            return false;
        }
    }
    return rp_level_find(level, "player") >= 0 ||
           rp_fail(csv->error, (rp_place){csv->file, 1, 1},
                   "there is no player: add a row such as player,2,3");
}
