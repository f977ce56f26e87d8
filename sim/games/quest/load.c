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
    return rp_tile_is(tile, "bush") || rp_tile_is(tile, "pot") || rp_tile_is(tile, "chest") ||
           quest_is(tile, "bars") || quest_is(tile, "cracked") || quest_is(tile, "tinder");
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

static bool add_notice(const table *self, rp_cell cell, int sort) {
    const char *text = text_of(self, TEXT);
    size_t size = strlen(text) + 1;
    char *kept = memcpy(rp_level_allocate(self->level, size, 1), text, size);
    self->notices->items[self->notices->count++] = (quest_notice){cell, kept, sort};
    return *text != '\0' ||
           rp_fail(self->csv->error, place_of(self, TEXT), "a notice needs a text");
}

// `what` says what the cell in to_x and to_y is to the object.
static bool read_far_cell(const table *self, const char *what, int32_t *out) {
    rp_cell to = {0, 0};
    if (*text_of(self, TO_X) == '\0' || *text_of(self, TO_Y) == '\0') {
        return rp_fail(self->csv->error, place_of(self, TO_X), "the %s needs to_x and to_y, %s",
                       text_of(self, TYPE), what);
    }
    bool ok = read_cell(self, TO_X, &to);
    out[0] = to.x;
    out[1] = to.y;
    return ok;
}

static bool read_room(const table *self, quest_room *room, rp_cell cell) {
    room->from[0] = cell.x;
    room->from[1] = cell.y;
    return read_far_cell(self, "its bottom right cell", room->to) &&
           ((room->to[0] > cell.x && room->to[1] > cell.y) ||
            rp_fail(self->csv->error, place_of(self, TO_X),
                    "the room's far corner must be below and to the right of %d,%d", (int)cell.x,
                    (int)cell.y));
}

static bool read_warp(const table *self, quest_warp *warp) {
    if (!read_far_cell(self, "where it leads", warp->to)) {
        return false;
    }
    rp_cell to = {warp->to[0], warp->to[1]};
    const rp_tile *tile = rp_map_tile(rp_level_map(self->level), to);
    if (tile->solid) {
        return fail_in_wall(self, TO_X, "far end", to);
    }
    return !quest_may_be_blocked(tile) ||
           rp_fail(self->csv->error, place_of(self, TO_X),
                   "a block or a shutter could come to stand at %d,%d", (int)to.x, (int)to.y);
}

static bool read_course(const table *self, int actor, rp_cell cell) {
    quest_soldier *soldier = RP_LEVEL_GET(self->level, quest_soldier, actor);
    quest_room *room = RP_LEVEL_GET(self->level, quest_room, actor);
    quest_warp *warp = RP_LEVEL_GET(self->level, quest_warp, actor);
    quest_saw *saw = RP_LEVEL_GET(self->level, quest_saw, actor);
    quest_gunner *gunner = RP_LEVEL_GET(self->level, quest_gunner, actor);
    return (soldier == NULL || read_patrol(self, soldier, cell)) &&
           (room == NULL || read_room(self, room, cell)) &&
           (warp == NULL || read_warp(self, warp)) &&
           (saw == NULL || read_far_cell(self, "the far end of its run", saw->to)) &&
           (gunner == NULL || gunner->aims ||
            read_far_cell(self, "a cell that it faces", gunner->to));
}

static bool read_words(const table *self, int actor, rp_cell cell) {
    const quest_pickup *pickup = RP_LEVEL_GET(self->level, quest_pickup, actor);
    bool worded = *text_of(self, TEXT) != '\0';
    if (worded && RP_LEVEL_GET(self->level, quest_room, actor) != NULL) {
        return add_notice(self, cell, QUEST_ROOM_NAME);
    }
    if (worded && RP_LEVEL_GET(self->level, quest_folk, actor) != NULL) {
        return add_notice(self, cell, QUEST_SPEECH);
    }
    return !worded || pickup == NULL || pickup->price == 0 || add_notice(self, cell, QUEST_LABEL);
}

// What neither walks nor is taken may stand anywhere, as a sentry does in a wall.
static bool check_footing(const table *self, const char *type, int actor, rp_cell cell) {
    const rp_tile *tile = rp_map_tile(rp_level_map(self->level), cell);
    bool is_pickup = RP_LEVEL_GET(self->level, quest_pickup, actor) != NULL;
    bool needs_floor = is_pickup || RP_LEVEL_GET(self->level, rp_body, actor) != NULL ||
                       RP_LEVEL_GET(self->level, quest_trap, actor) != NULL;
    if (needs_floor && tile->solid && !(is_pickup && can_hide_things(tile))) {
        return fail_in_wall(self, X, type, cell);
    }
    return RP_LEVEL_GET(self->level, quest_hero, actor) == NULL || !quest_may_be_blocked(tile) ||
           rp_fail(self->csv->error, place_of(self, X),
                   "a block or a shutter could come to stand at the start, %d,%d", (int)cell.x,
                   (int)cell.y);
}

static bool add_actor(const table *self, const char *type, rp_cell cell) {
    const rp_map *map = rp_level_map(self->level);
    int actor = rp_level_add(self->level, type, rp_cell_centre(map, cell), place_of(self, TYPE));
    return actor >= 0 && check_footing(self, type, actor, cell) && read_course(self, actor, cell) &&
           read_words(self, actor, cell);
}

static bool read_object(const table *self) {
    const char *const *types = RP_LIST("player", "soldier", "slime", "bat", "spikes", "guardian",
                                       "heart", "key", "gem", "vessel", "flame", "notice");
    const quest_tuning *tuning = rp_level_tuning(self->level);
    int known = rp_find_word(types, text_of(self, TYPE));
    const char *type = known >= 0 ? types[known] : text_of(self, TYPE);
    rp_cell cell = {0, 0};
    if (known < 0 && !tuning->any_prefab) {
        return rp_fail_unknown(self->csv->error, place_of(self, TYPE), "object", type, types,
                               rp_word_count(types));
    }
    return read_cell(self, X, &cell) &&
           (rp_same_word(type, "notice") ? add_notice(self, cell, QUEST_SIGN)
                                         : add_actor(self, type, cell));
}

static bool is_in_a_room(const table *self, rp_cell cell) {
    for (int actor = 0; actor < rp_level_actor_count(self->level); actor++) {
        const quest_room *room = RP_LEVEL_GET(self->level, quest_room, actor);
        if (room != NULL && quest_room_holds(room, cell, 1)) {
            return true;
        }
    }
    return false;
}

// Once every room is known. `actors` has each row's, or -1.
static bool check_switches(table *self, const int *actors) {
    for (self->row = 0; self->row < self->csv->count; self->row++) {
        int actor = actors[self->row];
        if (actor < 0 || RP_LEVEL_GET(self->level, quest_switch, actor) == NULL) {
            continue;
        }
        rp_cell cell = rp_level_actor_cell(self->level, actor);
        if (!is_in_a_room(self, cell)) {
            return rp_fail(self->csv->error, place_of(self, X),
                           "the %s at %d,%d is in no room, and so would open nothing",
                           text_of(self, TYPE), (int)cell.x, (int)cell.y);
        }
    }
    return true;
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
    int *actors = rp_level_allocate(level, (size_t)csv->count + 1, sizeof *actors);
    for (; self.row < csv->count; self.row++) {
        int next = rp_level_actor_count(level);
        if (!read_object(&self)) {
            return false;
        }
        actors[self.row] = rp_level_actor_count(level) > next ? next : -1;
    }
    if (!check_switches(&self, actors)) {
        return false;
    }
    return rp_level_find(level, "player") >= 0 ||
           rp_fail(csv->error, (rp_place){csv->file, 1, 1},
                   "there is no player: add a row such as player,2,3");
}
