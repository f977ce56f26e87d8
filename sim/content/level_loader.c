// What a game's hook can do while its level loads.
#include <reprise/path.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "content/map_loader.h"
#include "text/decimal.h"
#include "world/hash.h"

static rp_content *content_of(const rp_level_loader *level) {
    return level->builder->loader->content;
}

const rp_map *rp_level_map(const rp_level_loader *level) {
    return level->map;
}

const void *rp_level_tuning(const rp_level_loader *level) {
    return content_of(level)->tuning;
}

rp_error *rp_level_error(const rp_level_loader *level) {
    return level->builder->loader->error;
}

int32_t rp_level_symbol(const rp_level_loader *level, rp_cell cell) {
    return rp_map_contains(level->map, cell) ? level->symbols[cell.y * level->map->columns + cell.x]
                                             : -1;
}

rp_place rp_level_place(const rp_level_loader *level, rp_cell cell) {
    return (rp_place){level->file, level->lines[rp_clamp(cell.y, 0, level->map->rows - 1)],
                      level->tiled != NULL ? 0 : rp_clamp(cell.x, 0, level->map->columns - 1) + 1};
}

bool rp_level_fail(const rp_level_loader *level, rp_cell cell, const char *format, ...) {
    rp_error cause;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    if (level->tiled != NULL) {
        rp_fail(&cause, (rp_place){0}, "in the cell %d, %d: %s",
                (int)(cell.x + level->first_cell.x), (int)(cell.y + level->first_cell.y),
                cause.text);
    }
    return rp_fail(rp_level_error(level), rp_level_place(level, cell), "%s", cause.text);
}

void *rp_level_allocate(rp_level_loader *level, size_t count, size_t size) {
    return rp_own(content_of(level), count, size);
}

void *rp_level_keep(rp_level_loader *level, size_t size) {
    void *data = rp_level_allocate(level, 1, size);
    level->map->data = data;
    return data;
}

int rp_level_actor_count(const rp_level_loader *level) {
    return level->builder->blueprint.count;
}

void *rp_level_row(const rp_level_loader *level, int slot, int actor) {
    const rp_blueprint *actors = &level->builder->blueprint;
    bool has = actor >= 0 && actor < actors->count &&
               (actors->nodes[actor].slots & rp_slot_bit(slot)) != 0;
    return has ? actors->nodes[actor].words + content_of(level)->layout.slots[slot].node_offset
               : NULL;
}

static int find_named(const rp_level_loader *level, rp_name name) {
    const rp_blueprint *actors = &level->builder->blueprint;
    for (int i = 0; name != 0 && i < actors->count; i++) {
        if (((const rp_identity *)actors->nodes[i].words)->name == name) {
            return i;
        }
    }
    return -1;
}

int rp_level_find(const rp_level_loader *level, const char *name) {
    return find_named(level, rp_name_of(name));
}

rp_cell rp_level_actor_cell(const rp_level_loader *level, int actor) {
    const rp_transform *transform = RP_LEVEL_GET(level, rp_transform, actor);
    return transform != NULL ? rp_cell_at(level->map, transform->position.xy) : (rp_cell){0, 0};
}

bool rp_level_can_add(const rp_level_loader *level, const char *prefab) {
    const rp_loader *loader = level->builder->loader;
    return rp_content_find_word(loader->content, RP_ASSET_PREFAB, prefab) >= 0 ||
           rp_find_unlisted(loader, RP_ASSET_PREFAB, prefab) != NULL;
}

int rp_level_add(rp_level_loader *level, const char *prefab, rp_vec2 position, rp_place place) {
    if (!rp_admit(level->builder->loader, RP_ASSET_PREFAB, prefab)) {
        return -1;
    }
    const rp_content *content = content_of(level);
    const rp_asset_list *known = &content->assets[RP_ASSET_PREFAB];
    rp_error *error = rp_level_error(level);
    int index = rp_content_find_word(content, RP_ASSET_PREFAB, prefab);
    int actor = rp_level_actor_count(level);
    if (index < 0) {
        rp_fail_unknown(error, place, "prefab", prefab, known->names, (size_t)known->count);
        return -1;
    }
    rp_name name = ((const rp_identity *)content->prefabs[index].nodes->words)->name;
    if (find_named(level, name) >= 0) {
        rp_fail(error, place, "a level has only one \"%s\", and this is a second",
                rp_content_entry(content, name)->text);
        return -1;
    }
    rp_transform *transform =
        rp_copy_prefab(level->builder, index, -1) ? RP_LEVEL_GET(level, rp_transform, actor) : NULL;
    if (transform == NULL) {
        rp_fail(error, place, "%s", error->text);
        return -1;
    }
    transform->position.xy = rp_vec2_add(transform->position.xy, position);
    return actor;
}

void rp_add_map_piece(rp_level_loader *level, const char *kind, const char *file, uint64_t digest) {
    rp_content *content = content_of(level);
    int piece = rp_add_piece(content, rp_own_text(content, kind), level->level->info.name, file);
    content->pieces[piece].digest = digest;
    const char *own = content->custom_file;
    size_t folder = own != NULL ? rp_folder_length(own) : 0;
    if (own != NULL && rp_folder_length(file) == folder && strncmp(file, own, folder) == 0) {
        content->pieces[piece].relative = file + folder;
    }
    rp_note_use(level->builder, piece);
}

uint64_t rp_digest_of_cell(const char *cell) {
    int64_t number = rp_find_word(RP_LIST("false", "true"), cell);
    bool exact = false;
    if (number >= 0 || (rp_decimal_parse(cell, (rp_scale){0, 1}, &number, &exact) && exact)) {
        return rp_chain(0, (uint64_t)number);
    }
    if (rp_decimal_parse(cell, (rp_scale){16, 1}, &number, &exact)) {
        return rp_chain(1, (uint64_t)number);
    }
    uint64_t digest = 0;
    for (; *cell != '\0'; cell++) {
        digest = rp_chain(digest, (uint64_t)(*cell | ' '));
    }
    return digest;
}

static uint64_t digest_at(const rp_csv *csv, int row, int column) {
    char *cell = rp_csv_plain_cell(csv, row, column);
    uint64_t digest = rp_digest_of_cell(cell);
    free(cell);
    return digest;
}

typedef struct table_piece {
    rp_content *content;
    int piece;
} table_piece;

static void digest_table(const rp_csv *csv) {
    int width = csv->count > 0 ? csv->rows[0].count : 0;
    uint64_t *headings = rp_allocate((size_t)width + 1, sizeof *headings);
    for (int column = 0; csv->count > 0 && column <= width; column++) {
        headings[column] = digest_at(csv, 0, column);
    }
    uint64_t digest = 0;
    for (int row = 0; row < csv->count; row++) {
        uint64_t sum = 0;
        for (int column = 0; column < csv->rows[row].count; column++) {
            sum += *rp_csv_cell(csv, row, column) != '\0'
                       ? rp_chain(headings[rp_min(column, width)], digest_at(csv, row, column))
                       : 0;
        }
        digest = rp_chain(digest, sum);
    }
    free(headings);
    const table_piece *owner = csv->context;
    owner->content->pieces[owner->piece].digest = digest;
}

void rp_keep_table_digest(rp_content *content, int piece, rp_csv *csv) {
    table_piece *owner = rp_own(content, 1, sizeof *owner);
    *owner = (table_piece){content, piece};
    csv->context = owner;
    csv->retitled = digest_table;
    csv->warnings = &content->warnings;
    digest_table(csv);
}

// `name` gets that of the map's own table.
static const char *locate_table(rp_level_loader *level, const char *role, rp_buffer *name) {
    rp_loader *loader = level->builder->loader;
    const char *slash = strrchr(level->file, '/');
    const char *base = slash != NULL ? slash + 1 : level->file;
    int stem = (int)(strlen(base) - strlen(".csv"));
    rp_buffer_printf(name, "%.*s.%s.csv", stem, base, role);
    const char *file = rp_locate_companion(loader, level->file, name->data);
    if (file != NULL && rp_is_in_revision(loader, level->file) &&
        !rp_is_in_revision(loader, file) &&
        rp_path_in_game(loader->content->info.folder, file, &(int){0}) != NULL) {
        file = NULL; // a later revision gave this map a table of its own
    }
    return file != NULL ? file : rp_locate(loader, "", name->data + stem + 1);
}

bool rp_level_has_table(rp_level_loader *level, const char *role) {
    rp_buffer name = {0};
    bool found = locate_table(level, role, &name) != NULL;
    rp_buffer_free(&name);
    return found;
}

rp_csv *rp_level_table(rp_level_loader *level, const char *role) {
    rp_loader *loader = level->builder->loader;
    rp_buffer name = {0};
    const char *file = locate_table(level, role, &name);
    bool of_objects =
        level->tiled != NULL && loader->content->objects_are_table && strcmp(role, "objects") == 0;
    if (of_objects && file != NULL && rp_tiled_object_count(level->tiled) > 0) {
        rp_fail(loader->error, (rp_place){level->file, 1},
                "this map has objects, and so has %s; remove either", file);
        rp_buffer_free(&name);
        return NULL;
    }
    of_objects = of_objects && file == NULL;
    file = of_objects ? level->file : file;
    rp_csv *csv = file != NULL && level->table_count < RP_MAX_TABLES
                      ? &level->tables[level->table_count++]
                      : NULL;
    if (csv == NULL) {
        rp_fail(loader->error, (rp_place){level->file, 1, 1},
                "this map needs the file %s beside it", name.data);
    }
    rp_buffer_free(&name);
    if (csv == NULL || !(of_objects ? rp_tiled_object_table(level->tiled, csv)
                                    : rp_csv_read(csv, loader->reader, file, loader->error))) {
        return NULL;
    }
    rp_add_map_piece(level, role, file, 0);
    rp_keep_table_digest(loader->content, loader->content->piece_count - 1, csv);
    return csv;
}

typedef struct walk {
    const rp_map *map;
    bool (*is_open)(const rp_map *map, rp_cell cell);
} walk;

static bool can_walk(const void *context, rp_cell cell) {
    const walk *self = context;
    return self->is_open(self->map, cell);
}

bool rp_level_connects(const rp_level_loader *level,
                       bool (*is_open)(const rp_map *map, rp_cell cell), rp_cell from, rp_cell to) {
    const rp_map *map = level->map;
    rp_path_grid grid = {map->columns, map->rows, false, can_walk, &(walk){map, is_open}};
    void *scratch = rp_allocate(rp_path_scratch_size((size_t)map->columns * (size_t)map->rows), 1);
    bool found = rp_find_path(&grid, scratch, from, to, NULL, 0).found;
    free(scratch);
    return found;
}
