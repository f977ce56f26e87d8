// Sprites, from sprites.json and from the pictures that it leaves out, and effects.
#include <stdlib.h>
#include <string.h>

#include "content/sprites.h"

enum { MOST_FRAMES = 256 };

#define ENTRY_FIELDS(F, A) RP_SPRITE_INFO_FIELDS(F, A) RP_SHEET_GRID_FIELDS(F, A)
typedef struct entry_row {
    rp_sprite_info info;
    rp_sheet_grid grid;
} entry_row;

static const rp_field *const entry_fields = RP_FIELDS(ENTRY_FIELDS);

static size_t count_members(const rp_json *object) {
    size_t count = 0;
    for (rp_json member = {0}; rp_json_next(object, &member);) {
        count++;
    }
    return count;
}

// Keeps the `count` sprites that have been read, and makes room for `more`.
static rp_sprite_reader open_reader(rp_loader *loader, size_t count, size_t more, const char *owner,
                                    const char *other) {
    rp_content *content = loader->content;
    rp_sprite_info *sprites = rp_own(content, count + more, sizeof *sprites);
    content->sprites =
        count > 0 ? memcpy(sprites, content->sprites, count * sizeof *sprites) : sprites;
    rp_sprite_reader reader = {loader, .owner = owner, .other = other};
    rp_flatten(content, &reader.table, owner != NULL ? "an action" : "sprite", entry_fields);
    return reader;
}

rp_sprite_reader rp_open_sprites(rp_loader *loader, const rp_json *entries, const char *owner,
                                 const char *other) {
    return open_reader(loader, (size_t)rp_content_count(loader->content, RP_ASSET_SPRITE),
                       count_members(entries), owner, other);
}

void rp_close_sprites(rp_sprite_reader *reader) {
    for (size_t i = 0; i < reader->document_count; i++) {
        rp_json_close(&reader->documents[i].root);
        free(reader->documents[i].frames);
        free(reader->documents[i].tags);
    }
    free(reader->documents);
}

static const char *locate(const rp_sprite_reader *reader, const char *stem, const char *ending) {
    rp_buffer name = {0};
    rp_buffer_printf(&name, "%s%s", stem, ending);
    const char *file = reader->owner != NULL
                           ? rp_locate_companion(reader->loader, reader->owner, name.data)
                           : rp_locate(reader->loader, "sprites", name.data);
    rp_buffer_free(&name);
    return file;
}

// An old revision that keeps its own copy of a picture must not take the data of the new one.
static const char *locate_data(const rp_sprite_reader *reader, const char *stem,
                               const char *picture) {
    const char *side_file = locate(reader, stem, ".json");
    size_t folder = rp_folder_length(picture);
    bool fits =
        side_file != NULL && rp_goes_with(reader->loader->reader, picture, side_file) &&
        (rp_is_in_revision(reader->loader, side_file) ||
         (rp_folder_length(side_file) == folder && strncmp(side_file, picture, folder) == 0));
    return fits ? side_file : NULL;
}

static rp_sheet_data *open_data(rp_sprite_reader *reader, const char *file) {
    for (size_t i = reader->document_count; i-- > 0;) {
        if (strcmp(reader->documents[i].root.file, file) == 0) {
            return &reader->documents[i];
        }
    }
    rp_sheet_data *data = RP_APPEND(reader->documents, reader->document_count);
    if (!rp_json_open(&data->root, reader->loader->reader, file, reader->loader->error)) {
        return NULL;
    }
    data->is_aseprite = rp_is_aseprite_data(&data->root);
    return data;
}

static bool settle_grid(const rp_json *entry, entry_row *row) {
    const rp_sheet_grid *grid = &row->grid;
    rp_json tag = rp_json_member(entry, "tag");
    rp_json size = rp_json_member(entry, "size");
    if (tag.value != NULL) {
        return rp_json_fail(&tag, "tags come from Aseprite's JSON data; export that beside the "
                                  "picture, under the same name");
    }
    if (size.value != NULL && rp_json_length(&size) != 2) {
        return rp_json_fail(&size, "this must be [width, height]");
    }
    if (rp_json_member(entry, "frames").value != NULL ||
        rp_json_member(entry, "first").value != NULL) {
        return true;
    }
    row->info.frames = rp_max(grid->columns, 1) * rp_max(grid->rows, 1);
    return row->info.frames <= MOST_FRAMES ||
           rp_json_fail(entry, "a sprite may have %d frames at most; choose some with \"frames\"",
                        MOST_FRAMES);
}

static bool read_sprite_frames(rp_sprite_reader *reader, const rp_json *entry,
                               const char *data_file, int sprite) {
    rp_content *content = reader->loader->content;
    entry_row row;
    memcpy(&row, reader->table.initial, sizeof row);
    rp_row_reader keys = {reader->loader, &reader->table, (uint32_t *)&row,
                          .others = RP_LIST("sheet", "tag", reader->other)};
    rp_sheet_data *data = data_file != NULL ? open_data(reader, data_file) : NULL;
    if ((data_file != NULL && data == NULL) || !rp_read_row(&keys, entry)) {
        return false;
    }
    rp_sheet sheet = {row.grid};
    bool listed = data != NULL && data->is_aseprite;
    if (!(listed ? rp_read_aseprite(content, data, entry, &row.info, &sheet)
                 : settle_grid(entry, &row))) {
        return false;
    }
    rp_link_files(content, reader->owner, sheet.file);
    content->sprites[sprite] = row.info;
    if (listed || memcmp(&row.grid, &(rp_sheet_grid){0}, sizeof row.grid) != 0) {
        content->assets[RP_ASSET_SPRITE].data[sprite].value =
            memcpy(rp_own(content, 1, sizeof sheet), &sheet, sizeof sheet);
    }
    return true;
}

bool rp_read_sprite(rp_sprite_reader *reader, const char *name, const rp_json *entry) {
    rp_loader *loader = reader->loader;
    rp_json sheet = rp_json_member(entry, "sheet");
    const char *stem = entry->key;
    if (!rp_json_string(&sheet, &stem)) {
        return false;
    }
    if (sheet.value != NULL && !rp_is_name(stem)) {
        return rp_json_fail(&sheet, "this must be the name of a picture, with no folder or .png");
    }
    const char *picture = locate(reader, stem, ".png");
    if (!rp_declare(loader, RP_ASSET_SPRITE, name, picture)) {
        return rp_json_place_error(entry);
    }
    if (picture == NULL) {
        return rp_json_fail(entry, "its picture, %s%.80s.png, is missing",
                            reader->owner != NULL ? "" : "sprites/", stem);
    }
    rp_link_files(loader->content, reader->owner, picture);
    return read_sprite_frames(reader, entry, locate_data(reader, stem, picture),
                              rp_content_count(loader->content, RP_ASSET_SPRITE) - 1);
}

bool rp_read_plain_sprites(rp_loader *loader, int first) {
    rp_content *content = loader->content;
    int count = rp_content_count(content, RP_ASSET_SPRITE);
    if (first == count) {
        return true;
    }
    rp_sprite_reader reader =
        open_reader(loader, (size_t)first, (size_t)(count - first), NULL, NULL);
    bool ok = true;
    for (int sprite = first; ok && sprite < count; sprite++) {
        const char *picture = rp_content_file(content, RP_ASSET_SPRITE, sprite);
        const char *name = rp_content_name(content, RP_ASSET_SPRITE, sprite);
        rp_json no_entry = {.file = picture, .text = "", .error = loader->error};
        rp_link_files(content, NULL, picture);
        ok = read_sprite_frames(&reader, &no_entry, locate_data(&reader, name, picture), sprite);
    }
    rp_close_sprites(&reader);
    return ok;
}

static bool read_sprites(rp_loader *loader, const rp_json *root) {
    rp_sprite_reader reader = rp_open_sprites(loader, root, NULL, NULL);
    bool ok = true;
    for (rp_json entry = {0}; ok && rp_json_next(root, &entry);) {
        ok = rp_read_sprite(&reader, entry.key, &entry);
    }
    rp_close_sprites(&reader);
    int listed = rp_content_count(loader->content, RP_ASSET_SPRITE);
    return ok && rp_declare_pictures(loader) && rp_read_plain_sprites(loader, listed);
}

// All are declared first, since one may name another.
static bool read_effects(rp_loader *loader, const rp_json *root) {
    rp_content *content = loader->content;
    rp_table table;
    rp_flatten(content, &table, "effect", RP_FIELDS(RP_EFFECT_INFO_FIELDS));
    content->effects = rp_own(content, count_members(root), sizeof *content->effects);
    bool ok = true;
    for (rp_json entry = {0}; ok && rp_json_next(root, &entry);) {
        ok = rp_declare(loader, RP_ASSET_EFFECT, entry.key, NULL) || rp_json_place_error(&entry);
    }
    rp_effect_info *effect = content->effects;
    for (rp_json entry = {0}; ok && rp_json_next(root, &entry);) {
        ok = rp_read_fresh_row(loader, &table, effect++, &entry);
    }
    return ok;
}

// A game need not have the file.
static bool read_look_list(rp_loader *loader, const char *name,
                           bool (*read)(rp_loader *loader, const rp_json *root)) {
    const char *file = rp_locate(loader, "", name);
    rp_json root = {0};
    bool ok = (file == NULL || rp_json_open(&root, loader->reader, file, loader->error)) &&
              read(loader, &root);
    rp_json_close(&root);
    return ok;
}

bool rp_read_looks(rp_loader *loader) {
    return read_look_list(loader, "sprites.json", read_sprites) &&
           read_look_list(loader, "effects.json", read_effects);
}
