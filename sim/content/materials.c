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
    *RP_APPEND(self->materials, self->material_count) = (material){name, {{1, 1, 1}}};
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

static bool read_material_line(mesh_reader *self, const rp_words *words) {
    enum { NEW, COLOR, GLOW, TEXTURE };
    int keyword = rp_find_word(RP_LIST("newmtl", "Kd", "Ke", "map_Kd"), words->items[0]);
    if (keyword <= NEW) {
        return keyword < 0 || add_material(self, words);
    }
    if (self->material_count == 0) {
        return rp_fail(self->error, self->place, "\"newmtl\" must come first");
    }
    material *newest = &self->materials[self->material_count - 1];
    return keyword == TEXTURE
               ? read_texture(self, words->items[words->count - 1])
               : read_color(self, words, keyword == COLOR ? &newest->color : &newest->glow);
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

bool rp_read_materials(mesh_reader *self, const rp_words *words) {
    rp_buffer path = {0};
    char *name = rest_of(words);
    rp_buffer_append(&path, self->place.file, rp_folder_length(self->place.file));
    bool found = rp_finder_follow(&self->finder, &path, name);
    bool ok =
        (rp_check_naming(self->reader, self->place.file, name, found ? path.data : NULL,
                         self->error) ||
         rp_fail(self->error, self->place, "%s", self->error->text)) &&
        (found || rp_fail(self->error, self->place,
                          "there is no file \"%.200s\", going from this file's folder", name)) &&
        read_library(self, path.data);
    free(name);
    rp_buffer_free(&path);
    return ok;
}

bool rp_use_material(mesh_reader *self, const rp_words *words) {
    char *name = rest_of(words);
    const material *found = find_material(self, name);
    // Blender writes the first of these for a face with no material.
    bool ok =
        found != NULL || rp_find_word(RP_LIST("(null)", ""), name) >= 0 ||
        rp_fail(self->error, self->place, "no \"mtllib\" above has the material \"%.80s\"", name);
    self->current = found != NULL ? *found : (material){.color = {{1, 1, 1}}};
    free(name);
    return ok;
}
