// A mesh's MTL files.
#include <stdlib.h>
#include <string.h>

#include "content/loader.h"
#include "content/mesh_reader.h"

enum { MOST_MATERIALS = 256, MOST_LIBRARIES = 16 };

// What follows a line's keyword, to free. Names and paths may have spaces.
static char *rest_of(const rp_words *words) {
    rp_buffer rest = {0};
    rp_buffer_add(&rest, "");
    for (int i = 1; i < words->count; i++) {
        rp_buffer_printf(&rest, "%s%s", i > 1 ? " " : "", words->items[i]);
    }
    return rest.data;
}

static bool read_texture(mesh_reader *self, const char *path) {
    const char *name = path;
    for (const char *at = path; *at != '\0'; at++) {
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    }
    char stem[sizeof self->mesh->texture] = "";
    size_t length = strcspn(name, ".");
    strncat(stem, name, length < sizeof stem ? length : sizeof stem - 1);
    rp_make_lower(stem);
    if (self->mesh->texture[0] != '\0' && strcmp(self->mesh->texture, stem) != 0) {
        return rp_fail(self->error, self->place,
                       "a mesh has one texture, and this has \"%s\" already", self->mesh->texture);
    }
    memcpy(self->mesh->texture, stem, sizeof stem);
    return true;
}

// Up to three numbers follow an option, and then come other options and the file's name.
static bool read_option(mesh_reader *self, const rp_words *words, const char *option, triple *out) {
    for (int at = 1; at < words->count - 1; at++) {
        if (!rp_same_word(words->items[at], option)) {
            continue;
        }
        int count = 0;
        while (count < 3 && at + count + 2 < words->count &&
               rp_parse_mesh_number(words->items[at + count + 1], &out->parts[count])) {
            count++;
        }
        return count > 0 ||
               rp_fail(self->error, self->place, "numbers and a file must follow \"%s\"", option);
    }
    return true;
}

static const material *find_material(const mesh_reader *self, const char *name) {
    for (size_t i = 0; i < self->material_count; i++) {
        if (strcmp(self->materials[i].name, name) == 0) {
            return &self->materials[i];
        }
    }
    return NULL;
}

static bool add_material(mesh_reader *self, const rp_words *words) {
    char *name = rest_of(words);
    bool repeated = find_material(self, name) != NULL;
    material *added = RP_APPEND(self->materials, self->material_count);
    *added = PLAIN_MATERIAL;
    added->name = name;
    if (repeated) {
        return rp_fail(self->error, self->place, "there is already a material called \"%.80s\"",
                       name);
    }
    return self->material_count <= MOST_MATERIALS ||
           rp_fail(self->error, self->place, "a mesh may have %d materials at most",
                   MOST_MATERIALS);
}

// One number is a grey.
static bool read_color(mesh_reader *self, const rp_words *words, triple *color) {
    bool grey = words->count == 2;
    bool ok = rp_read_triple(self, words, grey ? 1 : 3, color);
    for (int i = 1; grey && i < 3; i++) {
        color->parts[i] = color->parts[0];
    }
    return ok;
}

static bool read_material_line(mesh_reader *self, char *line) {
    enum { NEW, COLOR, GLOW, TEXTURE };
    int keyword = rp_line_keyword(line, RP_LIST("newmtl", "Kd", "Ke", "map_Kd"));
    rp_words words;
    if (keyword < 0 || !rp_split_words(line, &words, self->place, self->error)) {
        return keyword < 0;
    }
    if (keyword == NEW) {
        return add_material(self, &words);
    }
    if (self->material_count == 0) {
        return rp_fail(self->error, self->place, "\"newmtl\" must come first");
    }
    material *newest = &self->materials[self->material_count - 1];
    if (keyword != TEXTURE) {
        return read_color(self, &words, keyword == COLOR ? &newest->color : &newest->glow);
    }
    newest->textured = true;
    return read_option(self, &words, "-s", &newest->repeat) &&
           read_option(self, &words, "-o", &newest->offset) &&
           read_texture(self, words.items[words.count - 1]);
}

// Some programs name the same file before each object.
static bool read_library(mesh_reader *self, const char *path) {
    for (size_t i = 0; i < self->libraries.count; i++) {
        if (strcmp(self->libraries.items[i], path) == 0) {
            return true;
        }
    }
    rp_strings_add(&self->libraries, path);
    return (self->libraries.count <= MOST_LIBRARIES ||
            rp_fail(self->error, self->place, "a mesh may have %d MTL files at most",
                    MOST_LIBRARIES)) &&
           rp_read_mesh_lines(self, path, read_material_line);
}

// Once is enough, however many of its materials are used.
static void note_lack(mesh_reader *self, const char *what, const char *name) {
    if (!self->lacks_library) {
        rp_note(&self->mesh->notices, self->place,
                "warning: there is no %s \"%.200s\", so the mesh is drawn plain", what, name);
    }
    self->lacks_library = true;
}

static bool read_named_library(mesh_reader *self, const char *name) {
    rp_buffer path = {0};
    rp_buffer_append(&path, self->place.file, rp_folder_length(self->place.file));
    bool found = rp_finder_follow(&self->finder, &path, name);
    bool ok = rp_check_naming(self->reader, self->place.file, name, path.data, self->error)
                  ? !found || read_library(self, path.data)
                  : rp_fail(self->error, self->place, "%s", self->error->text);
    if (!found) {
        note_lack(self, "file", name);
    }
    rp_buffer_free(&path);
    return ok;
}

// The line has several files, or one whose name has spaces.
bool rp_read_materials(mesh_reader *self, const rp_words *words) {
    bool several = true;
    for (int i = 1; i < words->count; i++) {
        several = several && rp_ends_with(words->items[i], ".mtl");
    }
    char *name = rest_of(words);
    bool ok = several || read_named_library(self, name);
    for (int i = 1; ok && several && i < words->count; i++) {
        ok = read_named_library(self, words->items[i]);
    }
    free(name);
    return ok;
}

bool rp_use_material(mesh_reader *self, const rp_words *words) {
    char *name = rest_of(words);
    const material *found = find_material(self, name);
    // Blender writes the first of these for a face with no material.
    bool known = found != NULL || rp_find_word(RP_LIST("(null)", ""), name) >= 0;
    if (!known && self->libraries.count == 0) {
        note_lack(self, "\"mtllib\" for the material", name);
    }
    bool ok =
        known || self->lacks_library ||
        rp_fail(self->error, self->place, "no \"mtllib\" above has the material \"%.80s\"", name);
    self->current = found != NULL ? *found : PLAIN_MATERIAL;
    free(name);
    return ok;
}
