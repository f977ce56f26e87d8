// Meshes and textures, from their files to the graphics card.
#include <float.h>
#include <reprise/media.h>
#include <reprise/reading.h>
#include <stdlib.h>
#include <string.h>

#include "canvas/gl.h"
#include "scene/internal.h"

unsigned rp_upload_texture(const rp_image *image) {
    unsigned char *end = image->pixels + (size_t)image->width * (size_t)image->height * 4;
    for (unsigned char *pixel = image->pixels; pixel < end; pixel += 4) {
        for (int channel = 0; channel < 3; channel++) {
            pixel[channel] = (unsigned char)((pixel[channel] * pixel[3] + 127) / 255);
        }
    }
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->width, image->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image->pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return texture;
}

static bool load_texture(const rp_scene3d *scene, const char *file, unsigned *texture,
                         rp_error *error) {
    rp_image image;
    bool ok = rp_image_load(&image, &scene->reader, file, error);
    if (ok) {
        *texture = rp_upload_texture(&image);
    }
    if (ok && scene->renderer->software) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    }
    rp_image_free(&image);
    return ok;
}

static rp_drawable upload_mesh(const rp_scene3d *scene, const rp_mesh *mesh) {
    rp_drawable drawable = {.index_count = (int)mesh->index_count,
                            .texture = scene->renderer->white};
    vec3s low = glms_vec3_broadcast(FLT_MAX);
    vec3s high = glms_vec3_broadcast(-FLT_MAX);
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const float *at = mesh->vertices[i].position;
        low = glms_vec3_minv(low, (vec3s){{at[0], at[1], at[2]}});
        high = glms_vec3_maxv(high, (vec3s){{at[0], at[1], at[2]}});
    }
    drawable.centre = glms_vec3_center(low, high);
    drawable.half = glms_vec3_sub(high, drawable.centre);
    size_t stride = sizeof *mesh->vertices;
    glGenVertexArrays(1, &drawable.vertex_array);
    glBindVertexArray(drawable.vertex_array);
    glGenBuffers(2, drawable.buffers);
    glBindBuffer(GL_ARRAY_BUFFER, drawable.buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->vertex_count * stride), mesh->vertices,
                 GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, drawable.buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(mesh->index_count * sizeof *mesh->indexes),
                 mesh->indexes, GL_STATIC_DRAW);
    rp_point_attribute(0, 3, GL_FLOAT, stride, offsetof(rp_mesh_vertex, position));
    rp_point_attribute(1, 3, GL_FLOAT, stride, offsetof(rp_mesh_vertex, normal));
    rp_point_attribute(2, 2, GL_FLOAT, stride, offsetof(rp_mesh_vertex, uv));
    rp_point_attribute(3, 4, GL_UNSIGNED_BYTE, stride, offsetof(rp_mesh_vertex, color));
    rp_point_attribute(9, 1, GL_FLOAT, stride, offsetof(rp_mesh_vertex, plain));
    glBindBuffer(GL_ARRAY_BUFFER, scene->renderer->instance_buffer);
    for (unsigned i = 0; i < 5; i++) {
        rp_point_attribute(4 + i, 4, i < 4 ? GL_FLOAT : GL_UNSIGNED_BYTE, sizeof(rp_instance_data),
                           i * sizeof(float[4]));
        glVertexAttribDivisor(4 + i, 1);
    }
    rp_canvas_resume(scene->canvas);
    return drawable;
}

static void delete_drawable(const rp_drawable *drawable) {
    glDeleteVertexArrays(1, &drawable->vertex_array);
    glDeleteBuffers(2, drawable->buffers);
}

static bool load_mesh(rp_scene3d *scene, int number, rp_error *error) {
    rp_mesh mesh;
    int texture = -1;
    bool ok = rp_load_content_mesh(&mesh, &texture, &scene->reader, scene->content, number, error);
    for (size_t i = 0; i < mesh.notices.count; i++) {
        rp_strings_add(&scene->warnings, mesh.notices.items[i]);
    }
    if (ok) {
        scene->meshes[number] = upload_mesh(scene, &mesh);
    }
    if (texture >= 0) {
        scene->meshes[number].texture = scene->textures[texture];
    }
    rp_mesh_free(&mesh);
    return ok;
}

rp_scene3d *rp_scene_create(rp_canvas *canvas, const rp_reader *reader, const rp_content *content,
                            const rp_atlas *atlas, rp_error *error) {
    rp_renderer *renderer = rp_renderer_of(canvas, error);
    if (renderer == NULL) {
        return NULL;
    }
    int meshes = rp_content_count(content, RP_ASSET_MESH);
    int textures = rp_content_count(content, RP_ASSET_TEXTURE);
    rp_scene3d *scene = rp_allocate(1, sizeof *scene);
    scene->canvas = canvas;
    scene->renderer = renderer;
    scene->reader = *reader;
    scene->content = content;
    scene->atlas = atlas;
    scene->meshes = rp_allocate((size_t)meshes, sizeof *scene->meshes);
    scene->textures = rp_allocate((size_t)textures, sizeof *scene->textures);
    bool ok = true;
    for (int i = 0; ok && i < textures; i++) {
        ok = load_texture(scene, rp_content_file(content, RP_ASSET_TEXTURE, i), &scene->textures[i],
                          error);
    }
    for (int i = 0; ok && i < meshes; i++) {
        ok = load_mesh(scene, i, error);
    }
    if (!ok) {
        rp_scene_destroy(scene);
    }
    return ok ? scene : NULL;
}

void rp_scene_destroy(rp_scene3d *scene) {
    if (scene == NULL) {
        return;
    }
    rp_scene_clear_grounds(scene);
    for (int i = 0; i < rp_content_count(scene->content, RP_ASSET_MESH); i++) {
        delete_drawable(&scene->meshes[i]);
    }
    glDeleteTextures(rp_content_count(scene->content, RP_ASSET_TEXTURE), scene->textures);
    free(scene->meshes);
    free(scene->textures);
    rp_strings_free(&scene->warnings);
    free(scene);
}

static bool find_ground_texture(rp_scene3d *scene, const char *file, unsigned *texture,
                                rp_error *error) {
    for (int i = 0; i < scene->ground_texture_count; i++) {
        if (strcmp(scene->ground_textures[i].file, file) == 0) {
            *texture = scene->ground_textures[i].texture;
            return true;
        }
    }
    if (!load_texture(scene, file, texture, error)) {
        return false;
    }
    *RP_APPEND(scene->ground_textures, scene->ground_texture_count) =
        (rp_ground_texture){rp_duplicate(file), *texture};
    return true;
}

bool rp_scene_add_ground(rp_scene3d *scene, const rp_mesh *mesh, const char *texture,
                         uint32_t flags, rp_error *error) {
    if (mesh->index_count == 0) {
        return true;
    }
    rp_drawable *ground = RP_APPEND(scene->grounds, scene->ground_count);
    *ground = upload_mesh(scene, mesh);
    ground->flags = flags;
    return texture == NULL || find_ground_texture(scene, texture, &ground->texture, error);
}

void rp_scene_clear_grounds(rp_scene3d *scene) {
    while (scene->ground_count > 0) {
        delete_drawable(&scene->grounds[--scene->ground_count]);
    }
    while (scene->ground_texture_count > 0) {
        const rp_ground_texture *last = &scene->ground_textures[--scene->ground_texture_count];
        glDeleteTextures(1, &last->texture);
        free(last->file);
    }
    free(scene->grounds);
    free(scene->ground_textures);
    scene->grounds = NULL;
    scene->ground_textures = NULL;
}
