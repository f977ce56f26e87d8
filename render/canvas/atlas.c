// Putting the frames of pictures into a texture.
#include <stdlib.h>
#include <string.h>

#include "canvas/gl.h"
#include "canvas/internal.h"

enum { BORDER = RP_ATLAS_BORDER };

// Most pixels are opaque or clear, and need no arithmetic.
static void premultiply(unsigned char *out, const unsigned char *in, int count) {
    for (int i = 0; i < count; i++, in += 4, out += 4) {
        if (in[3] == 255) {
            memcpy(out, in, 4);
        } else if (in[3] > 0) {
            for (int channel = 0; channel < 3; channel++) {
                out[channel] = (unsigned char)((in[channel] * in[3] + 127) / 255);
            }
            out[3] = in[3];
        }
    }
}

// What was trimmed off a frame stays clear. The border repeats the frame's edge.
static void copy_premultiplied(unsigned char *texels, int width, const rp_planned_frame *frame) {
    const rp_sheet_frame *from = &frame->from;
    int first = rp_max(from->left, 0);
    int count = rp_min(from->left + from->width, frame->width) - first;
    for (int y = -BORDER; count > 0 && y < frame->height + BORDER; y++) {
        int row = rp_clamp(y, 0, frame->height - 1) - from->top;
        if (row < 0 || row >= from->height) {
            continue;
        }
        unsigned char *out =
            texels + ((size_t)(frame->y + y) * (size_t)width + (size_t)frame->x) * 4;
        premultiply(out + (size_t)first * 4,
                    rp_image_pixel(&frame->image, from->x + first - from->left, from->y + row),
                    count);
        unsigned char *last = out + (size_t)(frame->width - 1) * 4;
        for (size_t step = 1; step <= BORDER; step++) {
            memcpy(out - step * 4, out, 4);
            memcpy(last + step * 4, last, 4);
        }
    }
}

unsigned rp_create_texture(int width, int height, const unsigned char *texels) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

static void upload(rp_atlas *atlas, const rp_atlas_plan *plan) {
    unsigned char *texels = rp_allocate((size_t)plan->width * (size_t)plan->height, 4);
    atlas->regions = rp_allocate((size_t)plan->count, sizeof *atlas->regions);
    for (int i = 0; i < plan->count; i++) {
        const rp_planned_frame *frame = &plan->frames[i];
        copy_premultiplied(texels, plan->width, frame);
        atlas->regions[i] =
            (rp_rect){(float)frame->x, (float)frame->y, (float)frame->width, (float)frame->height};
    }
    const rp_rect *frames = atlas->regions + RP_FIRST_FRAME_REGION;
    for (int i = 0; i < atlas->count; i++) {
        atlas->pictures[i].frames = frames;
        frames += atlas->pictures[i].info.frames;
    }
    atlas->texture = rp_create_texture(plan->width, plan->height, texels);
    if (atlas->canvas->trimmer != NULL) {
        atlas->opacity = rp_opacity_of(texels, plan->width, plan->height);
    }
    free(texels);
}

rp_atlas *rp_atlas_create(rp_canvas *canvas, const rp_reader *reader, const rp_picture *pictures,
                          int count, rp_error *error) {
    rp_atlas *atlas = rp_allocate(1, sizeof *atlas);
    *atlas = (rp_atlas){canvas, .pictures = rp_allocate((size_t)count, sizeof *atlas->pictures),
                        .count = count};
    const rp_image white = {(unsigned char[]){255, 255, 255, 255}, 1, 1};
    rp_atlas_plan plan = {0};
    rp_plan_image(&plan, &canvas->fonts.pixel.image);
    rp_plan_image(&plan, &white);
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        atlas->pictures[i] =
            (rp_atlas_picture){rp_name_of(pictures[i].name), pictures[i].info, pictures[i].sheet};
        ok = rp_plan_picture(&plan, reader, &pictures[i], error);
    }
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    ok = ok && rp_arrange_plan(&plan, rp_min(largest, RP_LARGEST_ATLAS), error);
    if (ok) {
        upload(atlas, &plan);
    } else {
        rp_atlas_destroy(atlas);
    }
    rp_plan_free(&plan);
    return ok ? atlas : NULL;
}

void rp_atlas_destroy(rp_atlas *atlas) {
    if (atlas == NULL) {
        return;
    }
    if (atlas->canvas->atlas == atlas) {
        rp_flush(atlas->canvas);
        atlas->canvas->atlas = atlas->canvas->plain;
    }
    glDeleteTextures(1, &atlas->texture);
    free(atlas->opacity.words);
    free(atlas->pictures);
    free(atlas->regions);
    free(atlas);
}

int rp_atlas_find(const rp_atlas *atlas, const char *name) {
    rp_name wanted = rp_name_of(name);
    for (int i = 0; i < atlas->count; i++) {
        if (atlas->pictures[i].name == wanted) {
            return i;
        }
    }
    return -1;
}

rp_point rp_atlas_size(const rp_atlas *atlas, int picture) {
    if (picture < 0) {
        return (rp_point){0, 0};
    }
    const rp_atlas_picture *found = &atlas->pictures[picture];
    float scale = rp_to_float(found->info.scale);
    return (rp_point){found->frames->width * scale, found->frames->height * scale};
}
