// Collision images, and the pictures that a level brings with it.
#include <string.h>

#include "content/map_loader.h"
#include "inspect/value.h"
#include "world/hash.h"

enum { MOST_MASK_PIXELS = 1 << 26 };

// The digest covers what rays can find, and so not the colours of empty pixels.
static const rp_mask *mask_of(rp_level_loader *level, const rp_image *image, const char *file,
                              uint64_t *digest) {
    rp_content *content = level->builder->loader->content;
    if (image->width > RP_MAX_MASK_SIDE || image->height > RP_MAX_MASK_SIDE) {
        rp_fail(rp_level_error(level), (rp_place){file},
                "a collision image is at most %d pixels each way, and this is %dx%d",
                RP_MAX_MASK_SIDE, image->width, image->height);
        return NULL;
    }
    size_t count = (size_t)image->width * (size_t)image->height;
    level->builder->loader->mask_pixels += count;
    if (level->builder->loader->mask_pixels > MOST_MASK_PIXELS) {
        rp_fail(rp_level_error(level), (rp_place){file},
                "a game's collision images may have %d pixels in all", MOST_MASK_PIXELS);
        return NULL;
    }
    uint64_t *solid = rp_own(content, count / 64 + 1, sizeof *solid);
    uint16_t *angles = rp_own(content, count, sizeof *angles);
    for (size_t i = 0; i < count; i++) {
        unsigned char *pixel = image->pixels + i * 4;
        if (pixel[0] == 0 && pixel[3] != 0) {
            solid[i / 64] |= (uint64_t)1 << i % 64;
            angles[i] = (uint16_t)(pixel[1] << 8 | pixel[2]);
            pixel[3] = 1;
        } else {
            memset(pixel, 0, 4);
        }
    }
    *digest = rp_hash_bytes(image->pixels, count * 4, (uint64_t)image->width);
    rp_mask *mask = rp_own(content, 1, sizeof *mask);
    *mask = (rp_mask){image->width, image->height, solid, angles};
    return mask;
}

const rp_mask *rp_level_mask(rp_level_loader *level, const rp_json *at) {
    rp_image image;
    uint64_t digest = 0;
    const char *file = rp_level_image(level, at, &image);
    const rp_mask *mask = file != NULL ? mask_of(level, &image, file, &digest) : NULL;
    rp_image_free(&image);
    return mask;
}

// It is read once, for all the levels that use it.
bool rp_level_game_mask(rp_level_loader *level, const char *name, const rp_mask **mask) {
    rp_loader *loader = level->builder->loader;
    rp_content *content = loader->content;
    for (int i = 0; i < content->piece_count; i++) {
        if (content->pieces[i].mask != NULL && rp_same_word(content->pieces[i].name, name)) {
            rp_note_use(level->builder, i);
            *mask = content->pieces[i].mask;
            return true;
        }
    }
    rp_buffer base = {0};
    rp_buffer_printf(&base, "%s.png", name);
    const char *file = rp_is_name(name) ? rp_locate(loader, "collision", base.data) : NULL;
    rp_buffer_free(&base);
    if (file != NULL && content->custom_level == NULL && !rp_is_in_revision(loader, file)) {
        file = NULL; // only a user's level may name what was added later
    }
    rp_image image = {0};
    uint64_t digest = 0;
    bool read = file != NULL && rp_image_load(&image, loader->reader, file, loader->error);
    *mask = read ? mask_of(level, &image, file, &digest) : NULL;
    rp_image_free(&image);
    if (*mask != NULL) {
        char *lower = (char *)rp_own_text(content, name);
        rp_make_lower(lower);
        int piece = rp_add_piece(content, "collision", lower, file);
        content->pieces[piece].digest = digest;
        content->pieces[piece].mask = *mask;
        rp_note_use(level->builder, piece);
    }
    return file == NULL || *mask != NULL;
}

bool rp_level_add_sprite(rp_level_loader *level, const char *name, const rp_json *at) {
    rp_loader *loader = level->builder->loader;
    rp_content *content = loader->content;
    size_t count = (size_t)rp_content_count(content, RP_ASSET_SPRITE);
    const char *file = rp_level_picture(level, at);
    if (file == NULL ||
        !(rp_declare(loader, RP_ASSET_SPRITE, name, file) || rp_json_place_error(at))) {
        return false;
    }
    rp_sprite_info *sprites = rp_own(content, count + 1, sizeof *sprites);
    content->sprites = memcpy(sprites, content->sprites, count * sizeof *sprites);
    sprites[count] = (rp_sprite_info){.frames = 1, .frame_ticks = 1, .scale = RP_ONE};
    return true;
}
