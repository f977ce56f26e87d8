// The state of reading one mesh, and its materials.
#ifndef REPRISE_CONTENT_MESH_READER_H
#define REPRISE_CONTENT_MESH_READER_H

#include <reprise/finder.h>
#include <reprise/lines.h>
#include <reprise/mesh.h>

#define BLANKS " \t"

typedef struct triple {
    float parts[3];
} triple;

typedef struct material {
    char *name;
    triple color, glow;
    triple repeat, offset; // of the texture
    bool textured;
} material;

#define PLAIN_MATERIAL ((material){.color = {{1, 1, 1}}, .repeat = {{1, 1, 1}}})

// A corner of the face that is being read.
typedef struct corner {
    rp_mesh_vertex vertex;
    size_t position;
    double flat[2];     // where it is in the face's plane
    int previous, next; // of those that have not been cut off
} corner;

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
    rp_finder finder;
    rp_strings libraries; // the paths of those that have been read
    bool lacks_library;
    int64_t ear_tests; // so far
} mesh_reader;

typedef bool line_reader(mesh_reader *self, char *line);

// mesh_lines.c
bool rp_read_mesh_lines(mesh_reader *self, const char *path, line_reader *read_line);
// The position in `keywords` of a line's first word, or -1.
int rp_line_keyword(char *line, const char *const *keywords);
bool rp_parse_mesh_number(const char *word, float *out);
// Reads the first `needed` numbers of a line, and makes the rest 0.
bool rp_read_triple(mesh_reader *self, const rp_words *words, int needed, triple *out);

// polygon.c. Writes the corners of `count - 2` triangles that cover a face.
bool rp_triangulate(mesh_reader *self, corner *corners, int count, const float normal[3],
                    int *triangles);

// mesh_axes.c. Turns and scales the mesh as the JSON file beside `path` says, if there is one.
bool rp_apply_mesh_axes(mesh_reader *self, const char *path);

// materials.c
bool rp_read_materials(mesh_reader *self, const rp_words *words);
bool rp_use_material(mesh_reader *self, const rp_words *words);

#endif
