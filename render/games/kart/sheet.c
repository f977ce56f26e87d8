#include <stdlib.h>

#include "artist.h"

enum { MOST_VERTICES = 2048 };

kart_sheet kart_open_sheet(rp_view *view, const rp_world *world, rp_name texture, rp_error *error) {
    const rp_content *content = rp_world_content(world);
    int index = rp_content_find(content, RP_ASSET_TEXTURE, texture);
    return (kart_sheet){view,
                        index >= 0 ? rp_content_file(content, RP_ASSET_TEXTURE, index) : NULL,
                        error,
                        {rp_allocate(MOST_VERTICES, sizeof(rp_mesh_vertex)),
                         rp_allocate(MOST_VERTICES, 3 * sizeof(uint32_t))}};
}

rp_mesh_vertex kart_vertex(vec3s at, vec3s normal, rp_color color, float brightness) {
    rp_mesh_vertex vertex = {{at.x, at.y, at.z}, {normal.x, normal.y, normal.z}};
    for (int i = 0; i < 3; i++) {
        vertex.color[i] = (unsigned char)((float)(color >> (24 - 8 * i) & 0xFFU) * brightness);
    }
    return vertex;
}

void kart_add_polygon(kart_sheet *sheet, const rp_mesh_vertex *corners, int count) {
    rp_mesh *mesh = &sheet->mesh;
    if (mesh->vertex_count + (size_t)count > MOST_VERTICES) {
        kart_cut_sheet(sheet);
    }
    uint32_t first = (uint32_t)mesh->vertex_count;
    for (uint32_t i = 0; i < (uint32_t)count; i++) {
        mesh->vertices[mesh->vertex_count++] = corners[i];
        if (i >= 2) {
            mesh->indexes[mesh->index_count++] = first;
            mesh->indexes[mesh->index_count++] = first + i - 1;
            mesh->indexes[mesh->index_count++] = first + i;
        }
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
