// Turns a terrain into drawn ground, with the very triangles that the rules test.
#include <reprise/reading.h>
#include <stdlib.h>

#include "view/internal.h"

// Cells along the side of a piece, which is culled as a whole.
enum { PIECE = 16 };

static vec3s point_at(const rp_terrain *terrain, int column, int row) {
    int last = terrain->points - 1;
    return rp_to_vec3(rp_terrain_point(terrain, rp_clamp(column, 0, last), rp_clamp(row, 0, last)));
}

static rp_mesh_vertex vertex_at(const rp_terrain *terrain, int column, int row) {
    vec3s at = point_at(terrain, column, row);
    vec3s normal = glms_vec3_crossn(
        glms_vec3_sub(point_at(terrain, column + 1, row), point_at(terrain, column - 1, row)),
        glms_vec3_sub(point_at(terrain, column, row + 1), point_at(terrain, column, row - 1)));
    float cells = (float)(terrain->points - 1);
    rp_color tint =
        terrain->tints != NULL ? terrain->tints[row * terrain->points + column] : RP_WHITE;
    return (rp_mesh_vertex){
        {at.x, at.y, at.z},
        {normal.x, normal.y, normal.z},
        {(float)column / cells * rp_to_float(terrain->repeat.x),
         (1 - (float)row / cells) * rp_to_float(terrain->repeat.y)},
        {(unsigned char)(tint >> 24), (unsigned char)(tint >> 16), (unsigned char)(tint >> 8)}};
}

static void fill_piece(rp_mesh *mesh, const rp_terrain *terrain, rp_cell first) {
    int columns = rp_min(PIECE + 1, terrain->points - first.x);
    int rows = rp_min(PIECE + 1, terrain->points - first.y);
    mesh->vertex_count = mesh->index_count = 0;
    for (int i = 0; i < columns * rows; i++) {
        mesh->vertices[mesh->vertex_count++] =
            vertex_at(terrain, first.x + i % columns, first.y + i / columns);
        const int corners[] = {0, 1, columns + 1, 0, columns + 1, columns};
        for (int j = 0; j < 6 && i % columns < columns - 1 && i / columns < rows - 1; j++) {
            mesh->indexes[mesh->index_count++] = (uint32_t)(i + corners[j]);
        }
    }
}

// It takes shadows but casts none, which would draw most of it twice.
bool rp_add_terrain(rp_view *view, const rp_terrain *terrain, rp_error *error) {
    rp_mesh mesh = {rp_allocate((size_t)(PIECE + 1) * (PIECE + 1), sizeof *mesh.vertices),
                    rp_allocate((size_t)PIECE * PIECE * 6, sizeof *mesh.indexes)};
    bool ok = true;
    for (rp_cell first = {0, 0}; first.y < terrain->points - 1; first.y += PIECE) {
        for (first.x = 0; first.x < terrain->points - 1; first.x += PIECE) {
            fill_piece(&mesh, terrain, first);
            ok = rp_add_ground(view, &mesh, ok ? terrain->texture : NULL, RP_MODEL_SHADOWLESS,
                               error) &&
                 ok;
        }
    }
    rp_mesh_free(&mesh);
    return ok;
}
