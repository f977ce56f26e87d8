#include <reprise/lines.h>
#include <reprise/mesh.h>
#include <stdlib.h>
#include <string.h>

#include "content/loader.h"
#include "text/decimal.h"

typedef struct triple {
    float parts[3];
} triple;

typedef struct material {
    char *name;
    triple color, glow;
} material;

enum { POSITIONS, UVS, NORMALS, LISTS };

typedef struct mesh_reader {
    const rp_reader *reader;
    rp_error *error;
    rp_mesh *mesh;
    rp_place place;
    triple *lists[LISTS];
    size_t counts[LISTS];
    uint32_t *last_use; // for each position: the last vertex made of it, plus 1
    material *materials;
    size_t material_count;
    material current;
} mesh_reader;

typedef bool line_reader(mesh_reader *self, const rp_words *words);

static bool read_lines(mesh_reader *self, const char *path, line_reader *read_line) {
    rp_buffer text = {0};
    rp_place outer = self->place;
    bool ok = rp_read_text(self->reader, path, &text, self->error);
    rp_buffer_add(&text, "");
    rp_lines lines = {text.data, {path}};
    for (char *line = NULL; ok && (line = rp_next_line(&lines)) != NULL;) {
        rp_words words;
        self->place = lines.place;
        ok = rp_split_words(line, &words, lines.place, self->error) &&
             (words.count == 0 || read_line(self, &words));
    }
    self->place = outer;
    rp_buffer_free(&text);
    return ok;
}

static bool read_triple(mesh_reader *self, const rp_words *words, int needed, triple *out) {
    enum { BITS = 24 };
    *out = (triple){{0}};
    if (words->count <= needed) {
        return rp_fail(self->error, self->place, "\"%.20s\" needs %d numbers", words->items[0],
                       needed);
    }
    for (int i = 0; i < needed; i++) {
        int64_t value = 0;
        bool exact = false;
        if (!rp_decimal_parse(words->items[i + 1], (rp_scale){BITS, 1}, &value, &exact) ||
            llabs(value) > (int64_t)INT16_MAX << BITS) {
            return rp_fail(self->error, self->place,
                           "\"%.80s\" is not a number from -32767 to 32767", words->items[i + 1]);
        }
        out->parts[i] = (float)value / (1 << BITS);
    }
    return true;
}

static bool read_texture(mesh_reader *self, const char *path) {
    const char *name = path;
    for (const char *at = path; *at != '\0'; at++) {
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    }
    char stem[sizeof self->mesh->texture] = "";
    size_t length = strcspn(name, ".");
    strncat(stem, name, length < sizeof stem ? length : sizeof stem - 1);
    if (self->mesh->texture[0] != '\0' && strcmp(self->mesh->texture, stem) != 0) {
        return rp_fail(self->error, self->place,
                       "a mesh has one texture, and this has \"%s\" already", self->mesh->texture);
    }
    memcpy(self->mesh->texture, stem, sizeof stem);
    return true;
}

static bool read_material_line(mesh_reader *self, const rp_words *words) {
    const char *last = words->items[words->count - 1];
    int keyword = rp_find_word(RP_LIST("newmtl", "Kd", "Ke", "map_Kd"), words->items[0]);
    if (keyword == 0) {
        *RP_APPEND(self->materials, self->material_count) =
            (material){rp_duplicate(last), {{1, 1, 1}}};
    }
    if (keyword <= 0) {
        return true;
    }
    if (self->material_count == 0) {
        return rp_fail(self->error, self->place, "\"newmtl\" must come first");
    }
    material *newest = &self->materials[self->material_count - 1];
    return keyword == 3
               ? read_texture(self, last)
               : read_triple(self, words, 3, keyword == 1 ? &newest->color : &newest->glow);
}

static bool read_materials(mesh_reader *self, const rp_words *words) {
    rp_buffer path = {0};
    rp_buffer_append(&path, self->place.file, rp_folder_length(self->place.file));
    for (int i = 1; i < words->count; i++) {
        rp_buffer_printf(&path, "%s%s", i > 1 ? " " : "", words->items[i]);
    }
    bool ok = read_lines(self, rp_buffer_text(&path), read_material_line);
    rp_buffer_free(&path);
    return ok;
}

static bool use_material(mesh_reader *self, const char *name) {
    for (size_t i = 0; i < self->material_count; i++) {
        if (strcmp(self->materials[i].name, name) == 0) {
            self->current = self->materials[i];
            return true;
        }
    }
    return rp_fail(self->error, self->place, "no \"mtllib\" above has the material \"%.80s\"",
                   name);
}

static unsigned char to_byte(float share) {
    share = share < 0 ? 0 : share;
    return (unsigned char)((share > 1 ? 1 : share) * 255 + 0.499F);
}

// "POSITION/UV/NORMAL", of which the last two may be left out. A negative one counts back.
static bool read_corner(mesh_reader *self, char *word, rp_mesh_vertex *vertex, size_t *position) {
    static const char *const names[LISTS] = {"position", "texture coordinate", "normal"};
    triple found[LISTS] = {{{0}}};
    for (int list = 0; list < LISTS; list++) {
        char *slash = strchr(word, '/');
        if (slash != NULL) {
            *slash++ = '\0';
        }
        uint64_t number = 0;
        if (self->counts[list] > 0 &&
            rp_parse_count(word + (*word == '-'), self->counts[list], &number) && number > 0) {
            size_t index = *word == '-' ? self->counts[list] - (size_t)number : (size_t)number - 1;
            found[list] = self->lists[list][index];
            *position = list == POSITIONS ? index : *position;
        } else if (*word != '\0' || list == POSITIONS) {
            rp_fail(self->error, self->place, "there is no %s \"%.20s\": %zu come before this face",
                    names[list], word, self->counts[list]);
            return false;
        }
        if (slash == NULL) {
            break;
        }
        word = slash;
    }
    *vertex = (rp_mesh_vertex){.uv = {found[UVS].parts[0], 1 - found[UVS].parts[1]}};
    for (int i = 0; i < 3; i++) {
        unsigned char glow = to_byte(self->current.glow.parts[i]);
        vertex->position[i] = found[POSITIONS].parts[i];
        vertex->normal[i] = found[NORMALS].parts[i];
        vertex->color[i] = to_byte(self->current.color.parts[i]);
        vertex->glow = glow > vertex->glow ? glow : vertex->glow;
    }
    return true;
}

// Newell's sum, which suits a polygon that is not quite flat. Its length does not matter.
static void give_flat_normals(rp_mesh_vertex *corners, int count) {
    float normal[3] = {0};
    for (int i = 0; i < count * 3; i++) {
        const float *from = corners[i / 3].position;
        const float *to = corners[(i / 3 + 1) % count].position;
        int next = (i + 1) % 3;
        int last = (i + 2) % 3;
        normal[i % 3] += (from[next] - to[next]) * (from[last] + to[last]);
    }
    for (rp_mesh_vertex *corner = corners; corner < corners + count; corner++) {
        if (corner->normal[0] == 0 && corner->normal[1] == 0 && corner->normal[2] == 0) {
            memcpy(corner->normal, normal, sizeof normal);
        }
    }
}

static uint32_t add_vertex(mesh_reader *self, const rp_mesh_vertex *vertex, size_t position) {
    rp_mesh *mesh = self->mesh;
    uint32_t *last = &self->last_use[position];
    if (*last == 0 || memcmp((const void *)&mesh->vertices[*last - 1], (const void *)vertex,
                             sizeof *vertex) != 0) {
        *RP_APPEND(mesh->vertices, mesh->vertex_count) = *vertex;
        *last = (uint32_t)mesh->vertex_count;
    }
    return *last - 1;
}

static bool read_face(mesh_reader *self, const rp_words *words) {
    rp_mesh_vertex corners[RP_MAX_WORDS];
    size_t positions[RP_MAX_WORDS] = {0};
    int count = words->count - 1;
    if (count < 3) {
        return rp_fail(self->error, self->place, "a face needs three corners");
    }
    if (self->last_use == NULL) {
        return rp_fail(self->error, self->place, "no \"v\" line comes before this face");
    }
    if (self->mesh->index_count > RP_MAX_MESH_CORNERS) {
        return rp_fail(self->error, self->place, "a mesh may have %d triangles at most",
                       RP_MAX_MESH_CORNERS / 3);
    }
    for (int i = 0; i < count; i++) {
        if (!read_corner(self, words->items[i + 1], &corners[i], &positions[i])) {
            return false;
        }
    }
    give_flat_normals(corners, count);
    for (int i = 0; i < (count - 2) * 3; i++) {
        int corner = i % 3 == 0 ? 0 : i / 3 + i % 3;
        uint32_t index = add_vertex(self, &corners[corner], positions[corner]);
        *RP_APPEND(self->mesh->indexes, self->mesh->index_count) = index;
    }
    return true;
}

// Groups, objects, lines and the like make no difference to the picture.
static bool read_mesh_line(mesh_reader *self, const rp_words *words) {
    enum { FACE = LISTS, LIBRARY, MATERIAL };
    int keyword = rp_find_word(RP_LIST("v", "vt", "vn", "f", "mtllib", "usemtl"), words->items[0]);
    switch (keyword) {
    case FACE:
        return read_face(self, words);
    case LIBRARY:
        return read_materials(self, words);
    case MATERIAL:
        return use_material(self, words->items[words->count - 1]);
    case POSITIONS:
        self->last_use = rp_grow(self->last_use, self->counts[POSITIONS], sizeof *self->last_use);
        break;
    default:
        break;
    }
    return keyword < 0 || read_triple(self, words, keyword == UVS ? 2 : 3,
                                      RP_APPEND(self->lists[keyword], self->counts[keyword]));
}

bool rp_mesh_load(rp_mesh *mesh, const rp_reader *reader, const char *path, rp_error *error) {
    *mesh = (rp_mesh){0};
    mesh_reader self = {reader, error, mesh, .current.color = {{1, 1, 1}}};
    bool ok =
        read_lines(&self, path, read_mesh_line) &&
        (mesh->index_count > 0 || rp_fail(error, (rp_place){path, 1}, "this mesh has no faces"));
    for (size_t i = 0; i < self.material_count; i++) {
        free(self.materials[i].name);
    }
    for (int list = 0; list < LISTS; list++) {
        free(self.lists[list]);
    }
    free(self.materials);
    free(self.last_use);
    return ok;
}

void rp_mesh_free(rp_mesh *mesh) {
    free(mesh->vertices);
    free(mesh->indexes);
    *mesh = (rp_mesh){0};
}
