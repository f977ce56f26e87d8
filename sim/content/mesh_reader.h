// The state of reading one mesh, and its materials.
#ifndef REPRISE_CONTENT_MESH_READER_H
#define REPRISE_CONTENT_MESH_READER_H

#include <reprise/finder.h>
#include <reprise/lines.h>
#include <reprise/mesh.h>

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
    rp_finder finder;
    rp_strings libraries; // the paths of those that have been read
} mesh_reader;

typedef bool line_reader(mesh_reader *self, const rp_words *words);

// mesh.c
bool rp_read_mesh_lines(mesh_reader *self, const char *path, line_reader *read_line);
// Reads the first `needed` numbers of a line, and makes the rest 0.
bool rp_read_triple(mesh_reader *self, const rp_words *words, int needed, triple *out);

// materials.c
bool rp_read_materials(mesh_reader *self, const rp_words *words);
bool rp_use_material(mesh_reader *self, const rp_words *words);

#endif
