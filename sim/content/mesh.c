// Wavefront OBJ files.
#include <reprise/reading.h>
#include <stdlib.h>
#include <string.h>

#include "content/mesh_reader.h"
#include "text/decimal.h"

bool rp_read_mesh_lines(mesh_reader *self, const char *path, line_reader *read_line) {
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

bool rp_read_triple(mesh_reader *self, const rp_words *words, int needed, triple *out) {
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
    int count = 0;
    while (count + 1 < words->count && *words->items[count + 1] != '#') {
        count++;
    }
    if (count < 3) {
        return rp_fail(self->error, self->place, "a face needs three corners");
    }
    if (self->last_use == NULL) {
        return rp_fail(self->error, self->place, "no \"v\" line comes before this face");
    }
    if (self->mesh->index_count + (size_t)(count - 2) * 3 > RP_MAX_MESH_CORNERS) {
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

static bool read_point(mesh_reader *self, const rp_words *words, int list) {
    if (self->counts[list] == RP_MAX_MESH_CORNERS) {
        return rp_fail(self->error, self->place, "a mesh may have %d \"%s\" lines at most",
                       RP_MAX_MESH_CORNERS, words->items[0]);
    }
    if (list == POSITIONS) {
        self->last_use = rp_grow(self->last_use, self->counts[POSITIONS], sizeof *self->last_use);
    }
    return rp_read_triple(self, words, list == UVS ? rp_clamp(words->count - 1, 1, 2) : 3,
                          RP_APPEND(self->lists[list], self->counts[list]));
}

// A line that was passed over by mistake would shift every later number, so only those that make no
// difference to the picture are: groups, objects, lines and the like.
static bool read_mesh_line(mesh_reader *self, const rp_words *words) {
    enum { FACE = LISTS, LIBRARY, MATERIAL };
    int keyword = rp_find_word(RP_LIST("v", "vt", "vn", "f", "mtllib", "usemtl", "o", "g", "s", "l",
                                       "p", "vp", "mg", "lod", "bevel", "c_interp", "d_interp",
                                       "maplib", "usemap", "shadow_obj", "trace_obj"),
                               words->items[0]);
    switch (keyword) {
    case -1:
        return rp_fail(self->error, self->place,
                       "unknown keyword \"%.80s\"; export the model as an OBJ of polygons",
                       words->items[0]);
    case FACE:
        return read_face(self, words);
    case LIBRARY:
        return rp_read_materials(self, words);
    case MATERIAL:
        return rp_use_material(self, words);
    default:
        return keyword >= LISTS || read_point(self, words, keyword);
    }
}

bool rp_mesh_load(rp_mesh *mesh, const rp_reader *reader, const char *path, rp_error *error) {
    *mesh = (rp_mesh){0};
    mesh_reader self = {reader, error, mesh, .current.color = {{1, 1, 1}},
                        .finder = {reader, &mesh->warnings}};
    bool ok =
        rp_read_mesh_lines(&self, path, read_mesh_line) &&
        (mesh->index_count > 0 || rp_fail(error, (rp_place){path, 1}, "this mesh has no faces"));
    for (size_t i = 0; i < self.material_count; i++) {
        free(self.materials[i].name);
    }
    for (int list = 0; list < LISTS; list++) {
        free(self.lists[list]);
    }
    free(self.materials);
    free(self.last_use);
    mesh->material_files = self.libraries;
    return rp_finder_close(&self.finder, error) && ok;
}

void rp_mesh_free(rp_mesh *mesh) {
    free(mesh->vertices);
    free(mesh->indexes);
    rp_strings_free(&mesh->warnings);
    rp_strings_free(&mesh->material_files);
    *mesh = (rp_mesh){0};
}
