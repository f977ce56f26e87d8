// The paths that are no stored field: count.KIND, events.NAME, tile[COLUMN][ROW] and results.
#include <stdlib.h>
#include <string.h>

#include "inspect/path.h"
#include "world/engine.h"

static const rp_field total_field = {RP_FIELD_INT, "total"};
static const rp_field tile_field = {RP_FIELD_NAME, "tile", .asset = RP_ASSET_TILE};

bool rp_is_total(const char *word) {
    return rp_same_word(word, "count") || rp_same_word(word, "events");
}

static void add_kinds(rp_strings *kinds, const rp_content *content, const rp_blueprint *blueprint) {
    for (int i = 0; i < blueprint->count; i++) {
        const rp_identity *identity = (const rp_identity *)blueprint->nodes[i].words;
        const rp_name_entry *kind = rp_content_entry(content, identity->kind);
        if (kind != NULL) {
            rp_strings_add(kinds, kind->text);
        }
    }
    rp_strings_sort(kinds);
}

static rp_strings list_kinds(const rp_content *content) {
    rp_strings kinds = {0};
    for (int i = 0; i < rp_content_count(content, RP_ASSET_PREFAB); i++) {
        add_kinds(&kinds, content, &content->prefabs[i]);
    }
    for (int i = 0; i < rp_content_count(content, RP_ASSET_LEVEL); i++) {
        add_kinds(&kinds, content, &content->levels[i].actors);
    }
    if (content->custom_level != NULL) {
        add_kinds(&kinds, content, &content->custom_level->actors);
    }
    return kinds;
}

static rp_strings list_events(const rp_content *content) {
    static const rp_asset sorts[] = {RP_ASSET_SOUND, RP_ASSET_EFFECT, RP_ASSET_MOVE};
    rp_strings names = {0};
    for (size_t sort = 0; sort < sizeof sorts / sizeof *sorts; sort++) {
        for (int i = 0; i < rp_content_count(content, sorts[sort]); i++) {
            rp_strings_add(&names, rp_content_name(content, sorts[sort], i));
        }
    }
    rp_strings_sort(&names);
    return names;
}

// A misspelt name is refused, or its count would pass for 0.
bool rp_parse_total(const rp_content *content, const char *total, const char *name, rp_path *path,
                    rp_place place, rp_error *error) {
    bool of_actors = rp_same_word(total, "count");
    rp_strings known = of_actors ? list_kinds(content) : list_events(content);
    path->sort = of_actors ? RP_PATH_COUNT : RP_PATH_EVENTS;
    path->field = &total_field;
    for (size_t i = 0; i < known.count; i++) {
        if (strcmp(known.items[i], name) == 0 ||
            (path->counted == 0 && rp_same_word(known.items[i], name))) {
            path->counted = rp_name_of(known.items[i]);
        }
    }
    bool ok =
        path->counted != 0 || rp_fail_unknown(error, place, of_actors ? "kind" : "event", name,
                                              (const char *const *)known.items, known.count);
    rp_strings_free(&known);
    return ok;
}

// Reads [NUMBER], and gives what follows; or NULL.
static const char *read_index(const char *text, int32_t *index) {
    size_t digits = text != NULL && *text == '[' ? strspn(text + 1, "0123456789") : 0;
    if (digits == 0 || digits > 4 || text[1 + digits] != ']') {
        return NULL;
    }
    *index = (int32_t)strtol(text + 1, NULL, 10);
    return text + digits + 2;
}

bool rp_parse_tile_path(const rp_content *content, const char *text, rp_path *path, rp_place place,
                        rp_error *error) {
    const char *rest = read_index(read_index(text + strlen("tile"), &path->column), &path->row);
    path->sort = RP_PATH_TILE;
    path->field = &tile_field;
    if (rest == NULL || *rest != '\0') {
        return rp_fail(error, place, "\"%.80s\" is not a tile: write tile[COLUMN][ROW], from 0",
                       text);
    }
    return rp_game_has_maps(content->info.game) ||
           rp_fail(error, place, "%s has no maps, and so no tiles", content->info.game->id);
}

static uint32_t count_actors(const rp_world *world, rp_name kind) {
    uint32_t count = 0;
    RP_EACH_PRESENT (actor, world, rp_identity) {
        count += RP_ROW_(world, rp_identity, actor)->kind == kind;
    }
    return count;
}

static uint32_t count_events(const rp_world *world, rp_name name) {
    const rp_engine *engine = ENGINE(world);
    for (int i = 0; i < engine->total_count; i++) {
        if (engine->totals[i].name == name) {
            return engine->totals[i].count;
        }
    }
    return 0;
}

rp_lookup rp_read_derived(const rp_world *world, const rp_path *path, uint32_t *value) {
    if (path->sort == RP_PATH_RESULT) {
        *value = rp_result_value(world, (int)path->word);
        return RP_FOUND;
    }
    if (path->sort != RP_PATH_TILE) {
        *value = (path->sort == RP_PATH_COUNT ? count_actors : count_events)(world, path->counted);
        return RP_FOUND;
    }
    rp_cell cell = {path->column, path->row};
    int tile = (int)(rp_tile_at(world, cell) - world->map->tiles);
    *value = rp_name_of(rp_content_name(world->content, RP_ASSET_TILE, tile));
    return rp_map_contains(world->map, cell) ? RP_FOUND : RP_NO_SUCH_TILE;
}
