// What a game's maps are made of: tiles.json, and the "map" object of game.json.
#include <reprise/map.h>
#include <stdlib.h>
#include <string.h>

#include "content/loader.h"
#include "world/hash.h"

enum { LEAST_TILE = 4, LARGEST_TILE = 512, MOST_IDS = 16384, LARGEST_ID = 0x0FFFFFFF };

#define LEGEND_FIELDS(F, A)                                    \
    F(NAME, tile, "by default, empty", .asset = RP_ASSET_TILE) \
    F(NAME, prefab, "placed at the cell's centre", .asset = RP_ASSET_PREFAB)
RP_STRUCT(legend_row, LEGEND_FIELDS);

static const rp_field *const tile_fields = RP_FIELDS(RP_TILE_FIELDS);
static const rp_field *const legend_fields = RP_FIELDS(LEGEND_FIELDS);

// A map's digest covers its own tiles, and a game may set any other.
static void add_tile_pieces(rp_content *content, const char *file) {
    content->first_tile_piece = content->piece_count;
    for (int i = 1; i < rp_content_count(content, RP_ASSET_TILE); i++) {
        int piece = rp_add_piece(content, "tile", rp_content_name(content, RP_ASSET_TILE, i), file);
        content->pieces[piece].digest =
            rp_chain(rp_tile_rules(&content->tiles[i]), content->tiles[i].becomes);
    }
}

bool rp_read_tiles(rp_loader *loader) {
    rp_content *content = loader->content;
    const char *file = rp_locate(loader, "", "tiles.json");
    rp_json root = {0};
    bool ok = rp_declare(loader, RP_ASSET_TILE, "empty", file) &&
              (file == NULL || rp_json_open(&root, loader->reader, file, loader->error));
    for (rp_json member = {0}; ok && rp_json_next(&root, &member);) {
        ok = rp_declare(loader, RP_ASSET_TILE, member.key, file) || rp_json_place_error(&member);
    }
    rp_table table;
    rp_flatten(content, &table, "tile", tile_fields);
    rp_tile *tile = rp_own(content, (size_t)rp_content_count(content, RP_ASSET_TILE), sizeof *tile);
    content->tiles = tile;
    content->listed_tiles = rp_content_count(content, RP_ASSET_TILE);
    content->no_map = (rp_map){.tile_size = RP_FIXED(LARGEST_TILE), .tiles = tile};
    tile->kind = rp_name_of("empty");
    for (rp_json member = {0}; ok && rp_json_next(&root, &member);) {
        ok = rp_read_fresh_row(loader, &table, ++tile, &member);
        tile->kind = tile->kind != 0 ? tile->kind : rp_name_of(member.key);
    }
    if (ok && content->layout.tile_words > 0) {
        add_tile_pieces(content, file);
    }
    rp_json_close(&root);
    return ok;
}

static bool read_symbol(const rp_legend *legend, const rp_json *member, int32_t *symbol) {
    const char *key = member->key;
    uint64_t id = 0;
    if (!legend->of_ids) {
        *symbol = (unsigned char)key[0];
        return (key[0] > ' ' && key[0] <= '~' && key[1] == '\0') ||
               rp_json_fail(member, "a key of the legend is one printable ASCII character");
    }
    bool ok = strcmp(key, "-1") == 0 || rp_parse_count(key, LARGEST_ID, &id);
    *symbol = *key == '-' ? -1 : (int32_t)id;
    return ok || rp_json_fail(member, "a key of the ids is a number from 0, or -1");
}

static int compare_symbols(const void *a, const void *b) {
    return rp_sign(((const rp_legend_entry *)a)->symbol - ((const rp_legend_entry *)b)->symbol);
}

const rp_legend_entry *rp_find_symbol(const rp_legend *legend, int32_t symbol) {
    rp_legend_entry wanted = {.symbol = symbol};
    return legend->count == 0 ? NULL
                              : bsearch(&wanted, legend->entries, (size_t)legend->count,
                                        sizeof wanted, compare_symbols);
}

static bool check_entry(const rp_legend *legend, const rp_legend_entry *entry, const rp_json *at) {
    for (const rp_legend_entry *other = legend->entries; legend->of_ids && other < entry; other++) {
        if (other->symbol == entry->symbol) {
            return rp_json_fail(at, "the id %d is given twice", (int)other->symbol);
        }
    }
    return legend->count <= MOST_IDS ||
           rp_json_fail(at, "a game may have %d ids at most", MOST_IDS);
}

static bool read_entries(rp_loader *loader, rp_legend *legend, const rp_json *object) {
    rp_content *content = loader->content;
    size_t count = 0;
    for (rp_json member = {0}; rp_json_next(object, &member);) {
        count++;
    }
    rp_table table;
    rp_flatten(content, &table, "legend", legend_fields);
    legend->entries = rp_own(content, count, sizeof *legend->entries);
    legend->given = object->value != NULL;
    bool ok = rp_json_object(object, NULL);
    for (rp_json member = {0}; ok && rp_json_next(object, &member);) {
        rp_legend_entry *entry = &legend->entries[legend->count++];
        legend_row row = {0};
        ok = read_symbol(legend, &member, &entry->symbol) &&
             rp_read_fresh_row(loader, &table, &row, &member);
        entry->tile = rp_max(rp_content_find(content, RP_ASSET_TILE, row.tile), 0);
        ok = ok && check_entry(legend, entry, &member);
        entry->prefab = rp_content_find(content, RP_ASSET_PREFAB, row.prefab);
    }
    qsort(legend->entries, (size_t)legend->count, sizeof *legend->entries, compare_symbols);
    return ok;
}

bool rp_read_legend(rp_loader *loader, const rp_json *root) {
    rp_content *content = loader->content;
    rp_json map = rp_json_member(root, "map");
    if (!rp_game_has_maps(content->info.game)) {
        return map.value == NULL || rp_json_fail(&map, "this game has no maps");
    }
    rp_json size = rp_json_member(&map, "tile_size");
    rp_json ids = rp_json_member(&map, "ids");
    rp_json characters = rp_json_member(&map, "legend");
    rp_json table = rp_json_member(&map, "objects_as_table");
    content->ids.of_ids = true;
    return rp_json_require(&map) &&
           rp_json_object(&map, RP_LIST("tile_size", "legend", "ids", "objects_as_table")) &&
           rp_json_require(&size) &&
           rp_json_int(&size, LEAST_TILE, LARGEST_TILE, &content->tile_size) &&
           rp_json_bool(&table, &content->objects_are_table) &&
           read_entries(loader, &content->legend, &characters) &&
           read_entries(loader, &content->ids, &ids);
}
