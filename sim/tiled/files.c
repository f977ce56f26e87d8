// Finding the files that a map names, and noting them as pieces of its level.
#include <stdlib.h>
#include <string.h>

#include "tiled/tiled.h"
#include "world/hash.h"

// Of all the maps of a load. A byte of a file counts as a quarter of a cell.
enum { MOST_CELLS = 1 << 25, MOST_FILES = 1024 };

bool rp_tiled_spend(rp_tiled *self, const rp_tiled_node *at, size_t cells) {
    size_t *spent = &self->loader->tiled_cells;
    if (cells > MOST_CELLS - *spent) {
        return rp_tiled_fail(at, "a game's Tiled maps may expand to %d cells in all their layers",
                             MOST_CELLS);
    }
    *spent += cells;
    return true;
}

static const rp_tiled_node *open_source(rp_tiled *self, const char *path, const char *way,
                                        const char *wanted) {
    rp_tiled_source *source = NULL;
    for (int i = 0; i < self->source_count; i++) {
        source = strcmp(self->sources[i]->file.path, path) == 0 ? self->sources[i] : source;
    }
    if (source == NULL) {
        source = rp_allocate(1, sizeof *source);
        source->way = rp_duplicate(way);
        *RP_APPEND_POINTER(self->sources, self->source_count) = source;
        if (!rp_tiled_open(&source->file, self->loader->reader, path, self->loader->error) ||
            !rp_tiled_spend(self, source->file.nodes[0],
                            source->file.size / 4 + (size_t)source->file.node_count * 64)) {
            return NULL;
        }
    }
    const rp_tiled_node *root = source->file.nodes[0];
    if (!rp_tiled_is(root, wanted)) {
        rp_tiled_fail(root, "this is not a Tiled %s: it holds \"%.80s\"", wanted, root->name);
        return NULL;
    }
    return root;
}

bool rp_tiled_open_map(rp_tiled *self) {
    const rp_content *content = self->loader->content;
    const char *file = self->level->file;
    size_t folder = rp_folder_length(file);
    self->own = self->level->level == content->custom_level &&
                rp_folder_length(content->custom_file) == folder &&
                strncmp(content->custom_file, file, folder) == 0;
    const char *way =
        self->own ? file + folder : rp_path_in_game(content->info.folder, file, &(int){0});
    self->root = open_source(self, file, way != NULL ? way : file + folder, "map");
    return self->root != NULL;
}

// Tiled takes out each "folder/.." without looking, and so must a replay, which has no folders.
static void join(rp_buffer *way, const char *from, const char *given) {
    rp_buffer_append(way, from, rp_folder_length(from));
    for (size_t length = 0; *given != '\0'; given += length + (given[length] != '\0')) {
        length = strcspn(given, "/\\");
        bool up = length == 2 && strncmp(given, "..", 2) == 0;
        bool at_top =
            way->size == 0 || strcmp(way->data, "../") == 0 || rp_ends_with(way->data, "/../");
        if (up && !at_top) {
            rp_buffer_truncate(way, way->size - 1);
            rp_buffer_truncate(way, rp_folder_length(way->data));
        } else if (length > 1 || (length == 1 && *given != '.')) {
            rp_buffer_printf(way, "%.*s%s", (int)length, given, given[length] != '\0' ? "/" : "");
        }
    }
}

static const char *locate_in_game(rp_loader *loader, const char *way) {
    size_t length = rp_folder_length(way);
    char *folder = rp_duplicate(way);
    folder[length > 0 ? length - 1 : 0] = '\0';
    const char *file = rp_locate(loader, length > 0 ? folder : ".", way + length);
    free(folder);
    return file;
}

// NULL leaves an error with no place.
static const char *locate(const rp_tiled *self, const rp_tiled_node *at, const char *given,
                          rp_buffer *way) {
    rp_loader *loader = self->loader;
    join(way, ((const rp_tiled_source *)at->file)->way, given);
    if (strspn(given, "/\\") > 0 || strchr(given, ':') != NULL) {
        rp_fail(loader->error, (rp_place){0},
                "\"%.200s\" is not a way from this file's folder; move it nearer to the map",
                given);
        return NULL;
    }
    if (!self->own && rp_starts_with(rp_buffer_text(way), "../")) {
        rp_fail(loader->error, (rp_place){0},
                "\"%.200s\" is outside the game's folder, so it would not go with the game; move "
                "it in",
                given);
        return NULL;
    }
    const char *file =
        self->own ? rp_locate_beside(loader, loader->content->custom_file, rp_buffer_text(way))
                  : locate_in_game(loader, rp_buffer_text(way));
    if (!rp_check_naming(loader->reader, at->file->path, given, file, loader->error)) {
        return NULL;
    }
    if (file == NULL) {
        rp_fail(loader->error, (rp_place){0},
                "there is no file \"%.200s\", going from this file's folder", given);
    }
    return file;
}

// Goldens, recordings and `pack` know a level's files as its pieces, each of a kind of its own.
static bool note(rp_tiled *self, const rp_tiled_node *at, const char *kind, const char *file,
                 uint64_t digest) {
    rp_content *content = self->loader->content;
    for (size_t i = 0; i < self->noted.count; i++) {
        if (strcmp(self->noted.items[i], file) == 0) {
            return true;
        }
    }
    if (self->noted.count == MOST_FILES) {
        return rp_tiled_fail(at, "a map may name %d files at most", MOST_FILES);
    }
    rp_strings_add(&self->noted, file);
    int earlier = 0;
    for (size_t i = 0; i < self->noted_kinds.count; i++) {
        earlier += strcmp(self->noted_kinds.items[i], kind) == 0;
    }
    rp_strings_add(&self->noted_kinds, kind);
    rp_buffer numbered = {0};
    rp_buffer_printf(&numbered, earlier > 0 ? "%s-%d" : "%s", kind, earlier + 1);
    rp_add_map_piece(self->level, numbered.data, file, digest);
    rp_buffer_free(&numbered);
    content->pieces[content->piece_count - 1].relative =
        self->own ? file + rp_folder_length(content->custom_file) : NULL;
    return true;
}

// Of the classes and properties, which are what the rules may read; alike in XML and JSON.
static uint64_t digest_of(const rp_tiled_node *node) {
    const char *class_name = node->parent != NULL ? rp_tiled_class(node) : NULL;
    const char *id = rp_tiled_text(node, "id");
    uint64_t digest = class_name != NULL ? rp_hash_text(class_name, 0) : 0;
    for (int i = 0; i < node->property_count; i++) {
        digest += rp_hash_text(rp_tiled_text(node->properties[i], "name"),
                               rp_digest_of_cell(rp_tiled_text(node->properties[i], "value")));
    }
    digest = digest != 0 && id != NULL ? rp_hash_text(id, digest) : digest;
    for (int i = 0; node->parent == NULL && i < node->child_count; i++) {
        const rp_tiled_node *child = node->children[i];
        digest += rp_tiled_is(child, "tile") || rp_tiled_is(child, "object") ? digest_of(child) : 0;
    }
    return digest;
}

const rp_tiled_node *rp_tiled_follow(rp_tiled *self, const rp_tiled_node *at, const char *attribute,
                                     const char *wanted) {
    rp_buffer way = {0};
    int opened = self->source_count;
    const char *file = locate(self, at, rp_tiled_text(at, attribute), &way);
    const rp_tiled_node *root = NULL;
    if (file == NULL) {
        rp_tiled_fail(at, "its %s cannot be read: %s", wanted, self->loader->error->text);
    } else if (rp_tiled_spend(self, at, way.size + (size_t)opened)) {
        root = open_source(self, file, rp_buffer_text(&way), wanted);
    }
    rp_buffer_free(&way);
    bool ok = root != NULL &&
              (self->source_count == opened || note(self, at, wanted, file, digest_of(root)));
    return ok ? root : NULL;
}

// A CSV export needs no picture, so neither does the map.
bool rp_tiled_find_picture(rp_tiled *self, const rp_tiled_node *image, const char **file) {
    enum { MOST_WARNINGS = 50 };
    const char *given = rp_tiled_text(image, "source");
    rp_strings *warnings = &self->loader->content->warnings;
    rp_buffer way = {0};
    *file = given != NULL && *given != '\0' ? locate(self, image, given, &way) : NULL;
    rp_buffer_free(&way);
    if (*file == NULL && given != NULL && *given != '\0' && warnings->count < MOST_WARNINGS) {
        rp_note(warnings, rp_tiled_place(image), "warning: this picture is not drawn: %s",
                self->loader->error->text);
    }
    if (*file != NULL && !rp_ends_with(*file, ".png") && !rp_ends_with(*file, ".tga")) {
        return rp_tiled_fail(image, "\"%.200s\" is not read; save it as a PNG", given);
    }
    return *file == NULL || note(self, image, "picture", *file, 0);
}
