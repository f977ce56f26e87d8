// Drawing those of a frame's things that one camera sees.
#include <math.h>

#include "canvas/gl.h"
#include "scene/internal.h"

#define SHADOW_MARGIN_TEXELS 4.0F

void rp_draw_items(rp_scene3d *scene, const rp_item *like, const rp_instance_data *instances,
                   int count) {
    if (count == 0) {
        return;
    }
    glBindVertexArray(like->drawable->vertex_array);
    glBindTexture(GL_TEXTURE_2D, like->texture);
    glBindBuffer(GL_ARRAY_BUFFER, scene->renderer->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof *instances * count, instances, GL_STREAM_DRAW);
    glDrawElementsInstanced(GL_TRIANGLES, like->drawable->index_count, GL_UNSIGNED_INT, NULL,
                            count);
    scene->canvas->draw_calls++;
    scene->drawn += count;
}

static bool is_seen(const rp_item *item, const rp_frustum *frustum, uint32_t left_out) {
    return (item->flags & left_out) == 0 && rp_frustum_shows(frustum, item->centre, item->half);
}

static vec3s centre_of(const rp_item *item) {
    return (vec3s){{item->centre[0], item->centre[1], item->centre[2]}};
}

// In one call, so they must share a mesh and a texture.
static void draw_alike(rp_scene3d *scene, const rp_frustum *frustum, const rp_seen *seen,
                       int count) {
    rp_instance_data *instances = scene->renderer->instances;
    for (int i = 0; i < count; i++) {
        instances[i] = scene->items[seen[i].item].instance;
    }
    if (count > 0) {
        rp_use_program_for(scene, frustum, seen, count);
        rp_draw_items(scene, &scene->items[seen->item], instances, count);
    }
}

// A window may show any place. A shadow's edge is soft, and is looked up from off the surface.
static bool shades_the_picture(const rp_scene3d *scene, const rp_item *item,
                               const rp_frustum *eye) {
    vec4s sun_way = scene->uniforms.sun_way;
    float margin = SHADOW_MARGIN_TEXELS * sun_way.w;
    float half[] = {item->half[0] + margin, item->half[1] + margin, item->half[2] + margin};
    return scene->window_count > 0 ||
           rp_frustum_shows_sweep(eye, item->centre, half, glms_vec3_negate(glms_vec3(sun_way)));
}

void rp_draw_casters(rp_scene3d *scene, const rp_frustum *sun, const rp_frustum *eye) {
    rp_renderer *renderer = scene->renderer;
    glUseProgram(renderer->programs[RP_SHADOW_PROGRAM]);
    for (const rp_batch *batch = scene->batches; batch < scene->batches + scene->batch_count;
         batch++) {
        int count = 0;
        for (int i = batch->first; i >= 0; i = scene->items[i].next) {
            if (is_seen(&scene->items[i], sun, RP_MODEL_SHADOWLESS | RP_SEEN_DIRECTLY_ONLY) &&
                shades_the_picture(scene, &scene->items[i], eye)) {
                renderer->instances[count++] = scene->items[i].instance;
            }
        }
        rp_draw_items(scene, &scene->items[batch->first], renderer->instances, count);
    }
}

// By counting, a byte of the key at a time.
static void sort_by_key(rp_seen *seen, rp_seen *spare, int count) {
    for (int shift = 0; count > 1 && shift < 16; shift += 8) {
        const rp_seen *from = shift == 0 ? seen : spare;
        rp_seen *to = shift == 0 ? spare : seen;
        int starts[257] = {0};
        for (int i = 0; i < count; i++) {
            starts[(from[i].key >> shift & 0xFF) + 1]++;
        }
        for (int byte = 1; byte < 256; byte++) {
            starts[byte] += starts[byte - 1];
        }
        for (int i = 0; i < count; i++) {
            to[starts[from[i].key >> shift & 0xFF]++] = from[i];
        }
    }
}

// Nearest first, so that what they hide is never shaded.
void rp_draw_opaque(rp_scene3d *scene, const rp_frustum *frustum, uint32_t left_out) {
    rp_renderer *renderer = scene->renderer;
    for (const rp_batch *batch = scene->batches; batch < scene->batches + scene->batch_count;
         batch++) {
        int count = 0;
        for (int i = batch->first; i >= 0; i = scene->items[i].next) {
            const rp_item *item = &scene->items[i];
            if (is_seen(item, frustum, left_out)) {
                float distance = glms_vec3_distance(centre_of(item), frustum->lens.pose.at);
                renderer->seen[count++] =
                    (rp_seen){(uint16_t)i, (uint16_t)fminf(distance, UINT16_MAX)};
            }
        }
        sort_by_key(renderer->seen, renderer->spare, count);
        draw_alike(scene, frustum, renderer->seen, count);
    }
}

// What only adds light can come in any order, so it all comes last, where it can share calls.
static float depth_of(const rp_item *item, const rp_frustum *frustum) {
    return (item->flags & RP_MODEL_GLOWING) != 0 ? -INFINITY
                                                 : glms_vec3_dot(frustum->forward, centre_of(item));
}

// By insertion, since qsort may allocate.
static void sort_farthest_first(rp_scene3d *scene, const rp_frustum *frustum) {
    for (int i = 1; i < scene->transparent_count; i++) {
        int moving = scene->transparent[i];
        float depth = depth_of(&scene->items[moving], frustum);
        int at = i;
        for (; at > 0 && depth_of(&scene->items[scene->transparent[at - 1]], frustum) < depth;
             at--) {
            scene->transparent[at] = scene->transparent[at - 1];
        }
        scene->transparent[at] = moving;
    }
}

void rp_draw_transparent(rp_scene3d *scene, const rp_frustum *frustum, uint32_t left_out) {
    rp_seen *seen = scene->renderer->seen;
    const rp_item *like = scene->items;
    int count = 0;
    sort_farthest_first(scene, frustum);
    for (int i = 0; i < scene->transparent_count; i++) {
        const rp_item *item = &scene->items[scene->transparent[i]];
        if (!is_seen(item, frustum, left_out)) {
            continue;
        }
        if (item->drawable != like->drawable || item->texture != like->texture) {
            draw_alike(scene, frustum, seen, count);
            count = 0;
        }
        like = item;
        seen[count++].item = (uint16_t)scene->transparent[i];
    }
    draw_alike(scene, frustum, seen, count);
}

static void place_billboard(const rp_billboard *billboard, const rp_frustum *frustum,
                            rp_billboard_vertex *vertices) {
    float cosine = cosf(billboard->radians);
    float sine = sinf(billboard->radians);
    vec3s across = glms_vec3_muladds(frustum->up, -sine, glms_vec3_scale(frustum->right, cosine));
    vec3s down = glms_vec3_muladds(frustum->up, -cosine, glms_vec3_scale(frustum->right, -sine));
    if (glms_vec3_norm2(billboard->length) > 0) {
        across = billboard->length;
        down = glms_vec3_normalize(
            glms_vec3_cross(glms_vec3_sub(billboard->at, frustum->lens.pose.at), across));
    }
    for (int i = 0; i < 4; i++) {
        float right = i == 1 || i == 2 ? 1.0F : 0.0F;
        float low = i >= 2 ? 1.0F : 0.0F;
        vec3s at = glms_vec3_muladds(across, billboard->box.x + right * billboard->box.width,
                                     billboard->at);
        vertices[i] = (rp_billboard_vertex){
            glms_vec3_muladds(down, billboard->box.y + low * billboard->box.height, at),
            {billboard->source.x + right * billboard->source.width,
             billboard->source.y + low * billboard->source.height},
            {billboard->color[0], billboard->color[1], billboard->color[2], billboard->color[3]}};
    }
}

void rp_draw_billboards(rp_scene3d *scene, const rp_frustum *frustum) {
    rp_renderer *renderer = scene->renderer;
    if (scene->billboard_count == 0) {
        return;
    }
    for (size_t i = 0; i < (size_t)scene->billboard_count; i++) {
        place_billboard(&scene->billboards[i], frustum, &renderer->billboard_vertices[i * 4]);
    }
    glUseProgram(renderer->programs[RP_BILLBOARD_PROGRAM]);
    glBindVertexArray(renderer->billboard_array);
    glBindTexture(GL_TEXTURE_2D, scene->atlas->texture);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->billboard_buffer);
    glBufferData(GL_ARRAY_BUFFER,
                 (GLsizeiptr)sizeof(rp_billboard_vertex) * scene->billboard_count * 4,
                 renderer->billboard_vertices, GL_STREAM_DRAW);
    glDisable(GL_CULL_FACE);
    glDrawElements(GL_TRIANGLES, scene->billboard_count * 6, GL_UNSIGNED_SHORT, NULL);
    glEnable(GL_CULL_FACE);
    scene->canvas->draw_calls++;
}
