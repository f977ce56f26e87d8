// Wavefront OBJ files.
#include <reprise/reading.h>
#include <stdlib.h>
#include <string.h>

#include "content/mesh_reader.h"

enum { MOST_FACE_CORNERS = 1 << 16 };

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
    *vertex = (rp_mesh_vertex){.plain = self->current.textured ? 0 : 1};
    for (int i = 0; i < 2; i++) {
        float uv =
            found[UVS].parts[i] * self->current.repeat.parts[i] + self->current.offset.parts[i];
        vertex->uv[i] = i == 0 ? uv : 1 - uv;
    }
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
static void find_normal(const corner *corners, int count, float normal[3]) {
    for (int i = 0; i < count * 3; i++) {
        const float *from = corners[i / 3].vertex.position;
        const float *to = corners[(i / 3 + 1) % count].vertex.position;
        int next = (i + 1) % 3;
        int last = (i + 2) % 3;
        normal[i % 3] += (from[next] - to[next]) * (from[last] + to[last]);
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

static bool add_face(mesh_reader *self, corner *corners, int count) {
    float normal[3] = {0};
    find_normal(corners, count, normal);
    for (int i = 0; i < count; i++) {
        float *own = corners[i].vertex.normal;
        if (own[0] == 0 && own[1] == 0 && own[2] == 0) {
            memcpy(own, normal, sizeof normal);
        }
    }
    int *triangles = rp_allocate((size_t)count * 3, sizeof *triangles);
    bool ok = rp_triangulate(self, corners, count, normal, triangles);
    for (int i = 0; ok && i < (count - 2) * 3; i++) {
        const corner *next = &corners[triangles[i]];
        uint32_t index = add_vertex(self, &next->vertex, next->position);
        *RP_APPEND(self->mesh->indexes, self->mesh->index_count) = index;
    }
    free(triangles);
    return ok;
}

// Cuts the next word from a line, or gives NULL at its end or at a comment.
static char *take_word(char **rest) {
    char *word = *rest + strspn(*rest, BLANKS);
    *rest = word + strcspn(word, BLANKS);
    if (**rest != '\0') {
        *(*rest)++ = '\0';
    }
    return *word != '\0' && *word != '#' ? word : NULL;
}

static bool check_room(mesh_reader *self, int corners) {
    if (self->last_use == NULL) {
        return rp_fail(self->error, self->place, "no \"v\" line comes before this face");
    }
    if (corners > MOST_FACE_CORNERS) {
        return rp_fail(self->error, self->place, "a face may have %d corners at most",
                       MOST_FACE_CORNERS);
    }
    return self->mesh->index_count + (size_t)rp_max(corners - 2, 0) * 3 <= RP_MAX_MESH_CORNERS ||
           rp_fail(self->error, self->place, "a mesh may have %d triangles at most",
                   RP_MAX_MESH_CORNERS / 3);
}

static bool read_face(mesh_reader *self, char *rest) {
    corner *corners = NULL;
    int count = 0;
    bool ok = true;
    for (char *word = NULL; ok && (word = take_word(&rest)) != NULL;) {
        corner *next = RP_APPEND(corners, count);
        ok = check_room(self, count) && read_corner(self, word, &next->vertex, &next->position);
    }
    ok = ok && (count >= 3 ? add_face(self, corners, count)
                           : rp_fail(self->error, self->place, "a face needs three corners"));
    free(corners);
    return ok;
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
static bool read_mesh_line(mesh_reader *self, char *line) {
    enum { FACE = LISTS, LIBRARY, MATERIAL };
    int keyword =
        rp_line_keyword(line, RP_LIST("v", "vt", "vn", "f", "mtllib", "usemtl", "o", "g", "s", "l",
                                      "p", "vp", "mg", "lod", "bevel", "c_interp", "d_interp",
                                      "maplib", "usemap", "shadow_obj", "trace_obj"));
    if (keyword == FACE || keyword > MATERIAL) {
        return keyword > MATERIAL || read_face(self, line + 1);
    }
    rp_words words;
    if (!rp_split_words(line, &words, self->place, self->error)) {
        return false;
    }
    switch (keyword) {
    case -1:
        return rp_fail(self->error, self->place,
                       "unknown keyword \"%.80s\"; export the model as an OBJ of polygons",
                       words.items[0]);
    case LIBRARY:
        return rp_read_materials(self, &words);
    case MATERIAL:
        return rp_use_material(self, &words);
    default:
        return read_point(self, &words, keyword);
    }
}

bool rp_mesh_load(rp_mesh *mesh, const rp_reader *reader, const char *path, rp_error *error) {
    *mesh = (rp_mesh){0};
    mesh_reader self = {reader, error, mesh, .current = PLAIN_MATERIAL,
                        .finder = {reader, &mesh->warnings}};
    bool ok =
        rp_read_mesh_lines(&self, path, read_mesh_line) &&
        (mesh->index_count > 0 || rp_fail(error, (rp_place){path, 1}, "this mesh has no faces")) &&
        rp_apply_mesh_axes(&self, path);
    // A mesh with no texture of its own takes a model's all over.
    for (size_t i = 0; mesh->texture[0] == '\0' && i < mesh->vertex_count; i++) {
        mesh->vertices[i].plain = 0;
    }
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
    rp_strings_free(&mesh->notices);
    *mesh = (rp_mesh){0};
}
