#include "load_shapes.h"

#include <stdio.h>
#include <string.h>

enum { MOST_OWN_SHAPES = 256 };

static runner_shape *known_shape(const runner_shapes *shapes, const char *name) {
    for (int i = 0; i < shapes->count; i++) {
        if (rp_same_word(shapes->items[i].name, name)) {
            return &shapes->items[i];
        }
    }
    return NULL;
}

// The content's own text of the sprite PREFIX_NAME, or NULL.
static const char *sprite_called(const runner_shapes *shapes, const char *prefix,
                                 const char *name) {
    const rp_content *content = rp_level_content(shapes->level);
    rp_buffer text = {0};
    rp_buffer_printf(&text, "%s_%s", prefix, name);
    int sprite = rp_content_find_word(content, RP_ASSET_SPRITE, text.data);
    rp_buffer_free(&text);
    return sprite >= 0 ? rp_content_name(content, RP_ASSET_SPRITE, sprite) : NULL;
}

static bool read_look(runner_shapes *shapes, const char *name, const char *look, const char **out) {
    rp_json key = rp_level_key(shapes->level, name);
    if (!rp_json_string(&key, &look)) {
        return false;
    }
    size_t size = strlen(look) + 1;
    char *kept = memcpy(rp_level_allocate(shapes->level, size, 1), look, size);
    rp_make_lower(kept);
    *out = kept;
    return sprite_called(shapes, look, "sky") != NULL ||
           rp_json_fail(&key, "unknown %s: there is no sprite \"%.80s_sky\"", name, look);
}

static bool read_own_shape(runner_shapes *shapes, const rp_json *entry) {
    const rp_content *content = rp_level_content(shapes->level);
    rp_json collision = rp_json_member(entry, "collision");
    rp_json picture = rp_json_member(entry, "picture");
    if (shapes->count == MOST_OWN_SHAPES) {
        return rp_json_fail(entry, "a level may have %d pieces of its own at most",
                            MOST_OWN_SHAPES);
    }
    if (known_shape(shapes, entry->key) != NULL) {
        return rp_json_fail(entry, "an earlier piece's name differs only in letter case");
    }
    if (rp_same_word(entry->key, "ring") ||
        rp_content_find_word(content, RP_ASSET_PREFAB, entry->key) >= 0) {
        return rp_json_fail(entry,
                            "a course takes this name for a ring or a prefab: choose another");
    }
    rp_buffer sprite = {0};
    rp_buffer_printf(&sprite, "own_%s", entry->key);
    const rp_mask *mask = rp_json_object(entry, RP_LIST("collision", "picture"))
                              ? rp_level_mask(shapes->level, &collision)
                              : NULL;
    bool ok = mask != NULL &&
              (picture.value == NULL || rp_level_add_sprite(shapes->level, sprite.data, &picture));
    rp_buffer_free(&sprite);
    *RP_APPEND(shapes->items, shapes->count) =
        (runner_shape){entry->key, mask, sprite_called(shapes, "own", entry->key)};
    return ok;
}

bool runner_read_shapes(runner_shapes *shapes, rp_level_loader *level) {
    rp_json pieces = rp_level_key(level, "pieces");
    shapes->level = level;
    bool ok = read_look(shapes, "look", "coast", &shapes->look) &&
              read_look(shapes, "backdrop", shapes->look, &shapes->backdrop) &&
              rp_json_object(&pieces, NULL);
    for (rp_json entry = {0}; ok && rp_json_next(&pieces, &entry);) {
        ok = read_own_shape(shapes, &entry);
    }
    return ok;
}

// An image that cannot be read counts, so that runner_find_shape reports it.
bool runner_has_shape(runner_shapes *shapes, const char *name) {
    const rp_mask *mask = NULL;
    return known_shape(shapes, name) != NULL || !rp_level_game_mask(shapes->level, name, &mask) ||
           mask != NULL;
}

runner_shape *runner_find_shape(runner_shapes *shapes, const char *name, rp_place place) {
    runner_shape *known = known_shape(shapes, name);
    if (known != NULL) {
        return known;
    }
    const rp_mask *mask = NULL;
    if (!rp_level_game_mask(shapes->level, name, &mask)) {
        return NULL;
    }
    if (mask == NULL) {
        rp_fail(rp_level_error(shapes->level), place,
                "\"%.80s\" is not ring, a prefab, one of the level's \"pieces\" or one of the "
                "game's, in collision/",
                name);
        return NULL;
    }
    runner_shape *shape = RP_APPEND(shapes->items, shapes->count);
    *shape = (runner_shape){name, mask, sprite_called(shapes, shapes->look, name)};
    return shape;
}

const char *runner_fitted_sprite(const runner_shapes *shapes, runner_shape *shape, int percent) {
    if (shape->sprite != NULL && shape->fitted_percent != percent) {
        char suffix[16];
        (void)snprintf(suffix, sizeof suffix, "%d", percent);
        shape->fitted = sprite_called(shapes, shape->sprite, suffix);
        shape->fitted_percent = percent;
    }
    return shape->fitted;
}
