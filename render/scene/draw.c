// Drawing those of a frame's things that one camera sees.
#include <math.h>

#include "canvas/gl.h"
#include "scene/internal.h"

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

void rp_draw_opaque(rp_scene3d *scene, const rp_sight *sight, uint32_t left_out) {
    rp_placing *placings = scene->canvas->studio->placings;
    for (const rp_batch *batch = scene->batches; batch < scene->batches + scene->batch_count;
         batch++) {
        int count = 0;
        for (int i = batch->first; i >= 0; i = scene->items[i].next) {
            if (is_seen(&scene->items[i], sight, left_out)) {
                placings[count++] = scene->items[i].placing;
            }
        }
        rp_draw_items(scene, &scene->items[batch->first], placings, count);
    }
}

// What only adds light can come in any order, so it all comes last, where it can share calls.
static float depth_of(const rp_item *item, const rp_sight *sight) {
    const float *at = item->centre;
    return (item->flags & RP_MODEL_GLOWING) != 0
               ? -INFINITY
               : glms_vec3_dot(sight->forward, (vec3s){{at[0], at[1], at[2]}});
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
    rp_placing *placings = scene->canvas->studio->placings;
    const rp_item *like = scene->items;
    int count = 0;
    sort_farthest_first(scene, sight);
    for (int i = 0; i < scene->sheer_count; i++) {
        const rp_item *item = &scene->items[scene->sheer[i]];
        if (!is_seen(item, sight, left_out)) {
            continue;
        }
        if (item->drawable != like->drawable || item->texture != like->texture) {
            rp_draw_items(scene, like, placings, count);
            count = 0;
        }
        like = item;
        placings[count++] = item->placing;
    }
    rp_draw_items(scene, like, placings, count);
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
