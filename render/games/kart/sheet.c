#include <stdlib.h>
#include <string.h>

#include "artist.h"

// A polygon shares the vertices of its neighbours, if they are among the latest so many.
enum { MOST_VERTICES = 2048, MOST_INDEXES = 3 * MOST_VERTICES, REMEMBERED = 48 };

kart_sheet kart_open_sheet(rp_view *view, const rp_world *world, rp_name texture, rp_error *error) {
    const rp_content *content = rp_world_content(world);
    int index = rp_content_find(content, RP_ASSET_TEXTURE, texture);
    return (kart_sheet){view,
                        index >= 0 ? rp_content_file(content, RP_ASSET_TEXTURE, index) : NULL,
                        error,
                        {rp_allocate(MOST_VERTICES, sizeof(rp_mesh_vertex)),
                         rp_allocate(MOST_INDEXES, sizeof(uint32_t))}};
}

rp_mesh_vertex kart_vertex(vec3s at, vec3s normal, rp_color color, float brightness) {
    rp_mesh_vertex vertex = {{at.x, at.y, at.z}, {normal.x, normal.y, normal.z}};
    for (int i = 0; i < 3; i++) {
        vertex.color[i] = (unsigned char)((float)(color >> (24 - 8 * i) & 0xFFU) * brightness);
    }
    return vertex;
}

static bool is_same(const rp_mesh_vertex *a, const rp_mesh_vertex *b) {
    bool same = a->uv[0] == b->uv[0] && a->uv[1] == b->uv[1] && a->glow == b->glow &&
                memcmp(a->color, b->color, sizeof a->color) == 0;
    for (int axis = 0; axis < 3; axis++) {
        same = same && a->position[axis] == b->position[axis] && a->normal[axis] == b->normal[axis];
    }
    return same;
}

static uint32_t index_of(rp_mesh *mesh, const rp_mesh_vertex *vertex) {
    for (size_t back = 1; back <= REMEMBERED && back <= mesh->vertex_count; back++) {
        if (is_same(&mesh->vertices[mesh->vertex_count - back], vertex)) {
            return (uint32_t)(mesh->vertex_count - back);
        }
    }
    mesh->vertices[mesh->vertex_count] = *vertex;
    return (uint32_t)mesh->vertex_count++;
}

void kart_add_polygon(kart_sheet *sheet, const rp_mesh_vertex *corners, int count) {
    rp_mesh *mesh = &sheet->mesh;
    if (mesh->vertex_count + (size_t)count > MOST_VERTICES ||
        mesh->index_count + 3 * (size_t)count > MOST_INDEXES) {
        kart_cut_sheet(sheet);
    }
    for (int i = 2; i < count; i++) {
        mesh->indexes[mesh->index_count++] = index_of(mesh, &corners[0]);
        mesh->indexes[mesh->index_count++] = index_of(mesh, &corners[i - 1]);
        mesh->indexes[mesh->index_count++] = index_of(mesh, &corners[i]);
    }
}

void kart_cut_sheet(kart_sheet *sheet) {
    if (sheet->mesh.index_count > 0 && !sheet->failed) {
        sheet->failed = !rp_add_ground(sheet->view, &sheet->mesh, sheet->texture,
                                       RP_MODEL_SHADOWLESS, sheet->error);
    }
    sheet->mesh.vertex_count = sheet->mesh.index_count = 0;
}

bool kart_close_sheet(kart_sheet *sheet) {
    kart_cut_sheet(sheet);
    free(sheet->mesh.vertices);
    free(sheet->mesh.indexes);
    return !sheet->failed;
}
