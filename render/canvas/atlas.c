// Packing the frames of pictures into a texture.
#include <reprise/reading.h>
#define STB_RECT_PACK_IMPLEMENTATION
#define STBRP_STATIC
#include <stb_rect_pack.h>
#include <stdlib.h>

#include "canvas/gl.h"
#include "canvas/internal.h"

// Each frame's edge pixels are repeated into a border, so that filtering never reads a neighbour.
enum { BORDER = 1, SMALLEST_SIDE = 256, LARGEST_SIDE = 8192 };

rp_picture rp_picture_of(const rp_content *content, int sprite) {
    return (rp_picture){rp_content_name(content, RP_ASSET_SPRITE, sprite),
                        rp_content_file(content, RP_ASSET_SPRITE, sprite),
                        *rp_content_sprite(content, sprite)};
}

// A region of the atlas, and where its pixels come from.
typedef struct cutting {
    const rp_image *image;
    int x;
} cutting;

typedef struct packer {
    stbrp_rect *rects;
    cutting *cuttings;
    int count, width, height;
} packer;

static void add_frames(packer *pack, const rp_image *image, int frames) {
    int width = image->width / frames;
    for (int frame = 0; frame < frames; frame++) {
        pack->cuttings = rp_grow(pack->cuttings, (size_t)pack->count, sizeof *pack->cuttings);
        pack->cuttings[pack->count] = (cutting){image, frame * width};
        stbrp_rect *rect = RP_APPEND(pack->rects, pack->count);
        rect->w = width + 2 * BORDER;
        rect->h = image->height + 2 * BORDER;
    }
}

static bool find_size(packer *pack) {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    limit = rp_min(limit, LARGEST_SIDE);
    stbrp_node *nodes = rp_allocate((size_t)limit, sizeof *nodes);
    bool fits = false;
    for (int side = SMALLEST_SIDE; !fits && side <= limit; side *= 2) {
        stbrp_context context;
        stbrp_init_target(&context, side, side, nodes, side);
        fits = stbrp_pack_rects(&context, pack->rects, pack->count);
        pack->width = side;
    }
    for (int i = 0; i < pack->count; i++) {
        pack->height = rp_max(pack->height, pack->rects[i].y + pack->rects[i].h);
    }
    free(nodes);
    return fits;
}

static void copy_premultiplied(unsigned char *texels, int width, const stbrp_rect *rect,
                               cutting from) {
    for (int y = 0; y < rect->h; y++) {
        int row = rp_clamp(y - BORDER, 0, from.image->height - 1);
        unsigned char *out = texels + ((size_t)(rect->y + y) * (size_t)width + (size_t)rect->x) * 4;
        for (int x = 0; x < rect->w; x++, out += 4) {
            int column = from.x + rp_clamp(x - BORDER, 0, rect->w - 2 * BORDER - 1);
            const unsigned char *in =
                from.image->pixels + ((size_t)row * (size_t)from.image->width + (size_t)column) * 4;
            for (int channel = 0; channel < 3; channel++) {
                out[channel] = (unsigned char)((in[channel] * in[3] + 127) / 255);
            }
            out[3] = in[3];
        }
    }
}

static void upload(rp_atlas *atlas, const packer *pack) {
    unsigned char *texels = rp_allocate((size_t)pack->width * (size_t)pack->height, 4);
    atlas->regions = rp_allocate((size_t)pack->count, sizeof *atlas->regions);
    for (int i = 0; i < pack->count; i++) {
        const stbrp_rect *rect = &pack->rects[i];
        copy_premultiplied(texels, pack->width, rect, pack->cuttings[i]);
        atlas->regions[i] = (rp_rect){(float)(rect->x + BORDER), (float)(rect->y + BORDER),
                                      (float)(rect->w - 2 * BORDER), (float)(rect->h - 2 * BORDER)};
    }
    const rp_rect *frames = atlas->regions + RP_FIRST_FRAME_REGION;
    for (int i = 0; i < atlas->count; i++) {
        atlas->pictures[i].frames = frames;
        frames += atlas->pictures[i].info.frames;
    }
    glGenTextures(1, &atlas->texture);
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pack->width, pack->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    if (atlas->canvas->trimmer != NULL) {
        atlas->opacity = rp_opacity_of(texels, pack->width, pack->height);
    }
    free(texels);
}

static bool add_picture(packer *pack, rp_image *image, const rp_reader *reader,
                        const rp_picture *picture, rp_error *error) {
    if (!rp_image_load(image, reader, picture->file, error)) {
        return false;
    }
    if (image->width % picture->info.frames != 0) {
        return rp_fail(error, (rp_place){picture->file, 0},
                       "its width of %d does not divide into the %d frames that sprites.json gives",
                       image->width, (int)picture->info.frames);
    }
    add_frames(pack, image, picture->info.frames);
    return true;
}

rp_atlas *rp_atlas_create(rp_canvas *canvas, const rp_reader *reader, const rp_picture *pictures,
                          int count, rp_error *error) {
    rp_atlas *atlas = rp_allocate(1, sizeof *atlas);
    *atlas = (rp_atlas){canvas, .pictures = rp_allocate((size_t)count, sizeof *atlas->pictures),
                        .count = count};
    rp_image *images = rp_allocate((size_t)count, sizeof *images);
    const rp_image white = {(unsigned char[]){255, 255, 255, 255}, 1, 1};
    packer pack = {0};
    add_frames(&pack, &canvas->font.image, 1);
    add_frames(&pack, &white, 1);
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        atlas->pictures[i] =
            (rp_atlas_picture){rp_name_of(pictures[i].name), pictures[i].info, NULL};
        ok = add_picture(&pack, &images[i], reader, &pictures[i], error);
    }
    ok = ok && (find_size(&pack) ||
                rp_fail(error, (rp_place){count > 0 ? pictures->file : NULL, 0},
                        "the pictures of this folder do not fit in a texture of %dx%d", pack.width,
                        pack.width));
    if (ok) {
        upload(atlas, &pack);
    } else {
        rp_atlas_destroy(atlas);
    }
    for (int i = 0; i < count; i++) {
        rp_image_free(&images[i]);
    }
    free(images);
    free(pack.rects);
    free(pack.cuttings);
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
