// The tiles that rp_set_tile has set, as a written world lists them.
#include "content/loader.h"

static bool read_set_tile(rp_row_reader *reader, uint32_t first, const rp_json *item) {
    const rp_field *field = reader->table->leaves[first].field;
    if (rp_json_length(item) != 3) {
        return rp_json_fail(item, "this must be [column, row, \"tile\"]");
    }
    rp_json parts[] = {rp_json_item(item, 0), rp_json_item(item, 1), rp_json_item(item, 2)};
    int column = 0;
    int row = 0;
    if (!rp_json_int(&parts[0], 0, field->columns - 1, &column) ||
        !rp_json_int(&parts[1], 0, field->count / field->columns - 1, &row)) {
        return false;
    }
    uint32_t word = first + (uint32_t)(row * field->columns + column);
    return (reader->row[word] == 0 ||
            rp_json_fail(item, "tile[%d][%d] is given twice", column, row)) &&
           rp_read_word(reader, word, &parts[2]);
}

bool rp_read_set_tiles(rp_row_reader *reader, uint32_t first, const rp_json *list) {
    bool ok = (reader->handles ||
               rp_json_fail(list, "only a world with \"resume\": true may set this")) &&
              rp_json_list(list);
    for (size_t i = 0; ok && i < rp_json_length(list); i++) {
        rp_json item = rp_json_item(list, i);
        ok = read_set_tile(reader, first, &item);
    }
    return ok;
}

bool rp_check_set_tiles(const rp_content *content, const rp_level *level, const rp_json *state) {
    const rp_layout *layout = &content->layout;
    const rp_name *tiles =
        level->state + layout->game.words - layout->spent_words - layout->tile_words;
    int32_t columns = content->info.game->settable_map.columns;
    for (int32_t i = 0; i < (int32_t)layout->tile_words; i++) {
        rp_cell cell = {i % columns, i / columns};
        if (tiles[i] != 0 && !rp_map_contains(level->map, cell)) {
            rp_json list = rp_json_member(state, "tile");
            return rp_json_fail(&list, "tile[%d][%d] is outside the map, which is %dx%d",
                                (int)cell.x, (int)cell.y, (int)level->map->columns,
                                (int)level->map->rows);
        }
    }
    return true;
}
