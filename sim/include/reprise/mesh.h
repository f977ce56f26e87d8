// Wavefront OBJ files, for drawing and for `check`. No rule may depend on a mesh.
//
// Faces, normals and texture coordinates are read, and of each material its colour (Kd), its own
// light (Ke), and its texture (map_Kd) with that one's scale and offset. A face with no normals is
// flat. A NAME.json beside NAME.obj may say which way is up, and how large it is.
#ifndef REPRISE_MESH_H
#define REPRISE_MESH_H

#include <reprise/content.h>

// The most in one file.
#define RP_MAX_MESH_CORNERS (1 << 22)

// A corner of some triangles.
typedef struct rp_mesh_vertex {
    float position[3], normal[3];
    float uv[2];            // from the top left of the texture
    unsigned char color[3]; // multiplies the texture
    unsigned char glow;     // 255 is lit by itself alone
    float plain;            // 1 to take no texture, as where a material has none
} rp_mesh_vertex;

// Triangles. An artist may fill one in for rp_add_ground (scene.h).
typedef struct rp_mesh {
    rp_mesh_vertex *vertices;
    uint32_t *indexes; // three to a triangle, anticlockwise as seen from outside
    size_t vertex_count, index_count;
    char texture[64];          // its name in lower case, with no folder or ending; empty for none
    rp_strings warnings;       // for `check`
    rp_strings material_files; // those that it was read with, and its NAME.json
    rp_strings notices;        // warnings that the window gives too
} rp_mesh;

#endif
