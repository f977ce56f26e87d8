// Turns a terrain into drawn ground, with the very triangles that the rules test, unless they are
// too many to draw.
#include <reprise/reading.h>
#include <stdlib.h>

#include "view/internal.h"

// Along a side. A piece is culled as a whole, and takes one of the scene's few batches.
enum { MOST_CELLS = 1024, MOST_PIECES = 16, LEAST_PIECE = 16 };

// A drawn cell is `step` of the terrain's, and a piece is `piece` drawn cells.
typedef struct ground {
    const rp_terrain *terrain;
    int step, cells, piece;
} ground;

static int divide_up(int number, int by) {
    return (number + by - 1) / by;
}

static vec3s point_at(const rp_terrain *terrain, int column, int row) {
    int last = terrain->points - 1;
    return rp_to_vec3(rp_terrain_point(terrain, rp_clamp(column, 0, last), rp_clamp(row, 0, last)));
}

static rp_mesh_vertex vertex_at(const ground *self, rp_cell corner) {
    const rp_terrain *terrain = self->terrain;
    int step = self->step;
    int column = rp_min(corner.x * step, terrain->points - 1);
    int row = rp_min(corner.y * step, terrain->points - 1);
    vec3s at = point_at(terrain, column, row);
    vec3s normal = glms_vec3_crossn(
        glms_vec3_sub(point_at(terrain, column + step, row), point_at(terrain, column - step, row)),
        glms_vec3_sub(point_at(terrain, column, row + step),
                      point_at(terrain, column, row - step)));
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

static void fill_piece(rp_mesh *mesh, const ground *self, rp_cell first) {
    int columns = rp_min(self->piece, self->cells - first.x) + 1;
    int rows = rp_min(self->piece, self->cells - first.y) + 1;
    mesh->vertex_count = mesh->index_count = 0;
    for (int i = 0; i < columns * rows; i++) {
        mesh->vertices[mesh->vertex_count++] =
            vertex_at(self, (rp_cell){first.x + i % columns, first.y + i / columns});
        const int corners[] = {0, 1, columns + 1, 0, columns + 1, columns};
        for (int j = 0; j < 6 && i % columns < columns - 1 && i / columns < rows - 1; j++) {
            mesh->indexes[mesh->index_count++] = (uint32_t)(i + corners[j]);
        }
    }
}

// It takes shadows but casts none, which would draw most of it twice.
bool rp_add_terrain(rp_view *view, const rp_terrain *terrain, rp_error *error) {
    ground self = {terrain, divide_up(terrain->points - 1, MOST_CELLS)};
    self.cells = divide_up(terrain->points - 1, self.step);
    self.piece = rp_max(divide_up(self.cells, MOST_PIECES), LEAST_PIECE);
    size_t side = (size_t)self.piece;
    rp_mesh mesh = {rp_allocate((side + 1) * (side + 1), sizeof *mesh.vertices),
                    rp_allocate(side * side * 6, sizeof *mesh.indexes)};
    bool ok = true;
    for (rp_cell first = {0, 0}; first.y < self.cells; first.y += self.piece) {
        for (first.x = 0; first.x < self.cells; first.x += self.piece) {
            fill_piece(&mesh, &self, first);
            ok = rp_add_ground(view, &mesh, ok ? terrain->texture : NULL, RP_MODEL_SHADOWLESS,
                               error) &&
                 ok;
        }
    }
    rp_mesh_free(&mesh);
    return ok;
}
