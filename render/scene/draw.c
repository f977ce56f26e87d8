// Drawing those of a frame's things that one camera sees.
#include <math.h>

#include "canvas/gl.h"
#include "scene/internal.h"

#define SHADOW_MARGIN_TEXELS 4.0F

void rp_draw_items(rp_scene3d *scene, const rp_item *like, const rp_placing *placings, int count) {
    if (count == 0) {
        return;
    }
    glBindVertexArray(like->drawable->vertex_array);
    glBindTexture(GL_TEXTURE_2D, like->texture);
    glBindBuffer(GL_ARRAY_BUFFER, scene->canvas->studio->placing_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof *placings * count, placings, GL_STREAM_DRAW);
    glDrawElementsInstanced(GL_TRIANGLES, like->drawable->index_count, GL_UNSIGNED_INT, NULL,
                            count);
    scene->canvas->draw_calls++;
    scene->drawn += count;
}

static bool is_seen(const rp_item *item, const rp_sight *sight, uint32_t left_out) {
    return (item->flags & left_out) == 0 && rp_sight_shows(sight, item->centre, item->half);
}

static vec3s centre_of(const rp_item *item) {
    return (vec3s){{item->centre[0], item->centre[1], item->centre[2]}};
}

// In one call, so they must share a mesh and a texture.
static void draw_alike(rp_scene3d *scene, const rp_sight *sight, const rp_seen *seen, int count) {
    rp_placing *placings = scene->canvas->studio->placings;
    for (int i = 0; i < count; i++) {
        placings[i] = scene->items[seen[i].item].placing;
    }
    if (count > 0) {
        rp_use_program_for(scene, sight, seen, count);
        rp_draw_items(scene, &scene->items[seen->item], placings, count);
    }
}

// A window may show any place. A shadow's edge is soft, and is looked up from off the surface.
static bool shades_the_picture(const rp_scene3d *scene, const rp_item *item, const rp_sight *eye) {
    vec4s sun_way = scene->uniforms.sun_way;
    float margin = SHADOW_MARGIN_TEXELS * sun_way.w;
    float half[] = {item->half[0] + margin, item->half[1] + margin, item->half[2] + margin};
    return scene->opening_count > 0 ||
           rp_sight_shows_sweep(eye, item->centre, half, glms_vec3_negate(glms_vec3(sun_way)));
}

void rp_draw_casters(rp_scene3d *scene, const rp_sight *sun, const rp_sight *eye) {
    rp_studio *studio = scene->canvas->studio;
    glUseProgram(studio->programs[RP_SHADOW_PROGRAM]);
    for (const rp_batch *batch = scene->batches; batch < scene->batches + scene->batch_count;
         batch++) {
        int count = 0;
        for (int i = batch->first; i >= 0; i = scene->items[i].next) {
            if (is_seen(&scene->items[i], sun, RP_MODEL_SHADOWLESS | RP_SEEN_DIRECTLY_ONLY) &&
                shades_the_picture(scene, &scene->items[i], eye)) {
                studio->placings[count++] = scene->items[i].placing;
            }
        }
        rp_draw_items(scene, &scene->items[batch->first], studio->placings, count);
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
void rp_draw_opaque(rp_scene3d *scene, const rp_sight *sight, uint32_t left_out) {
    rp_studio *studio = scene->canvas->studio;
    for (const rp_batch *batch = scene->batches; batch < scene->batches + scene->batch_count;
         batch++) {
        int count = 0;
        for (int i = batch->first; i >= 0; i = scene->items[i].next) {
            const rp_item *item = &scene->items[i];
            if (is_seen(item, sight, left_out)) {
                float distance = glms_vec3_distance(centre_of(item), sight->lens.pose.at);
                studio->seen[count++] =
                    (rp_seen){(uint16_t)i, (uint16_t)fminf(distance, UINT16_MAX)};
            }
        }
        sort_by_key(studio->seen, studio->spare, count);
        draw_alike(scene, sight, studio->seen, count);
    }
}

// What only adds light can come in any order, so it all comes last, where it can share calls.
static float depth_of(const rp_item *item, const rp_sight *sight) {
    return (item->flags & RP_MODEL_GLOWING) != 0 ? -INFINITY
                                                 : glms_vec3_dot(sight->forward, centre_of(item));
}

// By insertion, since qsort may allocate.
static void sort_farthest_first(rp_scene3d *scene, const rp_sight *sight) {
    for (int i = 1; i < scene->sheer_count; i++) {
        int moving = scene->sheer[i];
        float depth = depth_of(&scene->items[moving], sight);
        int at = i;
        for (; at > 0 && depth_of(&scene->items[scene->sheer[at - 1]], sight) < depth; at--) {
            scene->sheer[at] = scene->sheer[at - 1];
        }
        scene->sheer[at] = moving;
    }
}

void rp_draw_sheer(rp_scene3d *scene, const rp_sight *sight, uint32_t left_out) {
    rp_seen *seen = scene->canvas->studio->seen;
    const rp_item *like = scene->items;
    int count = 0;
    sort_farthest_first(scene, sight);
    for (int i = 0; i < scene->sheer_count; i++) {
        const rp_item *item = &scene->items[scene->sheer[i]];
        if (!is_seen(item, sight, left_out)) {
            continue;
        }
        if (item->drawable != like->drawable || item->texture != like->texture) {
            draw_alike(scene, sight, seen, count);
            count = 0;
        }
        like = item;
        seen[count++].item = (uint16_t)scene->sheer[i];
    }
    draw_alike(scene, sight, seen, count);
}

static void place_card(const rp_card *card, const rp_sight *sight, rp_card_vertex *vertices) {
    float cosine = cosf(card->radians);
    float sine = sinf(card->radians);
    vec3s across = glms_vec3_muladds(sight->up, -sine, glms_vec3_scale(sight->right, cosine));
    vec3s down = glms_vec3_muladds(sight->up, -cosine, glms_vec3_scale(sight->right, -sine));
    if (glms_vec3_norm2(card->length) > 0) {
        across = card->length;
        down = glms_vec3_normalize(
            glms_vec3_cross(glms_vec3_sub(card->at, sight->lens.pose.at), across));
    }
    for (int i = 0; i < 4; i++) {
        float right = i == 1 || i == 2 ? 1.0F : 0.0F;
        float low = i >= 2 ? 1.0F : 0.0F;
        vec3s at = glms_vec3_muladds(across, card->box.x + right * card->box.width, card->at);
        vertices[i] =
            (rp_card_vertex){glms_vec3_muladds(down, card->box.y + low * card->box.height, at),
                             {card->source.x + right * card->source.width,
                              card->source.y + low * card->source.height},
                             {card->color[0], card->color[1], card->color[2], card->color[3]}};
    }
}

void rp_draw_cards(rp_scene3d *scene, const rp_sight *sight) {
    rp_studio *studio = scene->canvas->studio;
    if (scene->card_count == 0) {
        return;
    }
    for (size_t i = 0; i < (size_t)scene->card_count; i++) {
        place_card(&scene->cards[i], sight, &studio->card_vertices[i * 4]);
    }
    glUseProgram(studio->programs[RP_CARD_PROGRAM]);
    glBindVertexArray(studio->card_array);
    glBindTexture(GL_TEXTURE_2D, scene->atlas->texture);
    glBindBuffer(GL_ARRAY_BUFFER, studio->card_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(rp_card_vertex) * scene->card_count * 4,
                 studio->card_vertices, GL_STREAM_DRAW);
    glDisable(GL_CULL_FACE);
    glDrawElements(GL_TRIANGLES, scene->card_count * 6, GL_UNSIGNED_SHORT, NULL);
    glEnable(GL_CULL_FACE);
    scene->canvas->draw_calls++;
}
