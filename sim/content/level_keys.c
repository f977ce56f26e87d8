// The keys of a world file that a game reads itself, and the files that they name.
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "content/map_loader.h"
#include "text/json_place.h"
#include "world/hash.h"

rp_json rp_level_key(const rp_level_loader *level, const char *key) {
    return rp_json_member(level->root, key);
}

const rp_content *rp_level_content(const rp_level_loader *level) {
    return level->builder->loader->content;
}

bool rp_level_read_row(rp_level_loader *level, const char *what, const rp_field *fields, void *row,
                       const rp_json *object, const char *const *others) {
    rp_loader *loader = level->builder->loader;
    if (level->row_table.fields != fields || strcmp(level->row_table.name, what) != 0) {
        rp_flatten(loader->content, &level->row_table, what, fields);
    }
    const rp_table *table = &level->row_table;
    memcpy(row, table->initial, table->words * sizeof *table->initial);
    rp_row_reader reader = {loader, table, row, .others = others};
    return rp_read_row(&reader, object) && rp_check_required(table, row, object);
}

// A piece's kind is the key that named its file, numbered if that key has named others.
static int piece_for(rp_level_loader *level, const rp_json *at, const char *file) {
    rp_content *content = level->builder->loader->content;
    while (at->key == NULL) {
        at = at->parent;
    }
    int earlier = 0;
    for (int i = level->builder->blueprint.piece + 1; i < content->piece_count; i++) {
        const rp_piece *piece = &content->pieces[i];
        if (strcmp(piece->file, file) == 0) {
            return i;
        }
        earlier += rp_starts_with(piece->kind, at->key);
    }
    rp_buffer kind = {0};
    rp_buffer_printf(&kind, earlier > 0 ? "%s-%d" : "%s", at->key, earlier + 1);
    rp_make_lower(kind.data);
    rp_add_map_piece(level, kind.data, file, 0);
    rp_buffer_free(&kind);
    return content->piece_count - 1;
}

// The piece of the file that a value names, or -1.
static int find_file(rp_level_loader *level, const rp_json *at) {
    rp_loader *loader = level->builder->loader;
    const char *given = "";
    if (!rp_json_require(at) || !rp_json_string(at, &given)) {
        return -1;
    }
    if (strspn(given, "/\\") > 0 || strchr(given, ':') != NULL) {
        rp_json_fail(at, "give the way to \"%.200s\" from this file's folder", given);
        return -1;
    }
    bool custom = level->level == loader->content->custom_level;
    const char *own = custom ? rp_locate_beside(loader, level->root->file, given) : NULL;
    const char *file = own != NULL ? own : rp_locate(loader, "levels", given);
    if (!rp_check_naming(loader->reader, level->root->file, given, file, at->error)) {
        rp_json_place_error(at);
        return -1;
    }
    if (file == NULL) {
        rp_json_fail(at, "there is no file \"%.200s\", going from this file's folder", given);
        return -1;
    }
    int piece = piece_for(level, at, file);
    loader->content->pieces[piece].relative =
        own != NULL ? own + rp_folder_length(level->root->file) : NULL;
    return piece;
}

static rp_piece *piece_named_by(rp_level_loader *level, const rp_json *at) {
    int piece = find_file(level, at);
    return piece >= 0 ? &level->builder->loader->content->pieces[piece] : NULL;
}

const char *rp_level_file(rp_level_loader *level, const rp_json *at) {
    const rp_piece *piece = piece_named_by(level, at);
    return piece != NULL ? piece->file : NULL;
}

// Decoding the game's own would slow every load, and the window does that in any case.
const char *rp_level_picture(rp_level_loader *level, const rp_json *at) {
    const rp_loader *loader = level->builder->loader;
    const char *file = rp_level_file(level, at);
    bool of_game =
        level->level != loader->content->custom_level && loader->reader->may_name == NULL;
    rp_image image = {0};
    bool ok = file != NULL && (of_game || rp_image_load(&image, loader->reader, file, at->error) ||
                               rp_json_place_error(at));
    rp_image_free(&image);
    return ok ? file : NULL;
}

const char *rp_level_deep_image(rp_level_loader *level, const rp_json *at, rp_image *image,
                                uint16_t **greys) {
    const rp_loader *loader = level->builder->loader;
    rp_piece *piece = piece_named_by(level, at);
    *image = (rp_image){0};
    if (piece == NULL ||
        !rp_image_load_deep(image, greys, loader->reader, piece->file, loader->error)) {
        return NULL;
    }
    size_t count = (size_t)image->width * (size_t)image->height;
    if (greys == NULL || *greys == NULL) {
        piece->digest = rp_hash_bytes(image->pixels, count * 4, (uint64_t)image->width);
        return piece->file;
    }
    // One at a time, since their bytes are in the machine's order.
    piece->digest = (uint64_t)image->width;
    for (size_t i = 0; i < count; i++) {
        piece->digest = rp_chain(piece->digest, (*greys)[i]);
    }
    return piece->file;
}

const char *rp_level_image(rp_level_loader *level, const rp_json *at, rp_image *image) {
    return rp_level_deep_image(level, at, image, NULL);
}

const char *rp_level_text(rp_level_loader *level, const rp_json *at, rp_buffer *text) {
    const rp_loader *loader = level->builder->loader;
    rp_piece *piece = piece_named_by(level, at);
    if (piece == NULL || !rp_read_text(loader->reader, piece->file, text, loader->error)) {
        return NULL;
    }
    piece->digest = 0;
    for (const char *word = rp_buffer_text(text); *(word += strspn(word, " \t\n")) != '\0';) {
        size_t length = strcspn(word, " \t\n");
        piece->digest = rp_hash_bytes(word, length, piece->digest);
        word += length;
    }
    return piece->file;
}

bool rp_level_csv(rp_level_loader *level, const rp_json *at, rp_csv *csv) {
    const rp_loader *loader = level->builder->loader;
    int piece = find_file(level, at);
    *csv = (rp_csv){0};
    if (piece < 0 ||
        !rp_csv_read(csv, loader->reader, loader->content->pieces[piece].file, loader->error)) {
        return false;
    }
    rp_keep_table_digest(loader->content, piece, csv);
    return true;
}

// A path is the same in any letter case, and with either slash.
static uint64_t digest_of_string(const char *text) {
    const char *dot = strrchr(text, '.');
    if (dot == NULL || rp_find_word(RP_LIST(".csv", ".txt", ".png", ".tga"), dot) < 0) {
        return rp_hash_text(text, 0);
    }
    char *path = rp_duplicate(text);
    rp_make_lower(path);
    rp_turn_backslashes(path);
    uint64_t digest = rp_hash_text(path + (strncmp(path, "./", 2) == 0 ? 2 : 0), 0);
    free(path);
    return digest;
}

// However its numbers are spelt, and whatever the order and the letter case of its keys.
static uint64_t digest_of_value(const rp_json *at) {
    uint64_t digest = (uint64_t)json_is_true(at->value);
    if (json_is_number(at->value)) {
        digest = rp_digest_of_cell(rp_json_number_text(at));
    } else if (json_is_string(at->value)) {
        digest = digest_of_string(json_string_value(at->value));
    }
    for (size_t i = 0; i < rp_json_length(at); i++) {
        rp_json item = rp_json_item(at, i);
        digest = rp_chain(digest, digest_of_value(&item));
    }
    for (rp_json member = {0}; json_is_object(at->value) && rp_json_next(at, &member);) {
        char *key = rp_duplicate(member.key);
        rp_make_lower(key);
        digest += rp_hash_text(key, digest_of_value(&member));
        free(key);
    }
    return digest;
}

static void copy_member(rp_buffer *text, const rp_json *root, const char *key) {
    rp_json member = rp_json_member(root, key);
    if (member.value != NULL) {
        rp_buffer_printf(text, "  \"%s\": ", key);
        rp_json_copy_value(&member, text);
        rp_buffer_add(text, ",\n");
    }
}

// One of the game's own levels is found again by its name.
static void keep_start(rp_content *content, rp_level *level, const rp_json *root) {
    if (level != content->custom_level || (level->resumes && level->start == NULL)) {
        return;
    }
    rp_json state = rp_json_member(root, level->resumes ? "start_state" : "state");
    rp_json actors = rp_json_member(root, level->resumes ? "start_actors" : "actors");
    rp_buffer text = {0};
    if (state.value != NULL) {
        rp_buffer_add(&text, ",\n  \"start_state\": ");
        rp_json_copy_value(&state, &text);
    }
    rp_buffer_add(&text, ",\n  \"start_actors\": ");
    if (actors.value != NULL) {
        rp_json_copy_value(&actors, &text);
    } else {
        rp_buffer_add(&text, "[]");
    }
    level->start_json = rp_own_text(content, text.data);
    rp_buffer_free(&text);
}

void rp_keep_level_keys(rp_builder *builder, rp_level *level, const rp_json *root) {
    const char *const *keys = builder->loader->content->info.game->level_keys;
    rp_buffer text = {0};
    copy_member(&text, root, "sky");
    copy_member(&text, root, "props");
    for (size_t i = 0; i < rp_word_count(keys); i++) {
        rp_json member = rp_json_member(root, keys[i]);
        copy_member(&text, root, keys[i]);
        if (member.value != NULL) {
            rp_add_to_digest(builder, rp_hash_text(keys[i], digest_of_value(&member)));
        }
    }
    keep_start(builder->loader->content, level, root);
    level->keys_json = rp_own_text(builder->loader->content, rp_buffer_text(&text));
    rp_buffer_free(&text);
}

bool rp_load_without_map(rp_builder *builder, rp_level *level, const rp_json *root) {
    rp_content *content = builder->loader->content;
    rp_map *map = rp_own(content, 1, sizeof *map);
    *map = content->no_map;
    level->map = map;
    rp_level_loader loader = {builder->start, level, map, root->file, .root = root};
    return content->info.game->load_level(&loader);
}
