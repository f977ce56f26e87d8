// A level's fixed pictures, which may repeat, drift and lag behind the camera.
#include <math.h>

#include "view/internal.h"

// The copies along one axis: where the first is, and how many reach across the picture.
static int repeat(float *at, double drifted, float size, float origin, float length) {
    *at = origin + (float)fmod(*at + drifted - origin, size) - size;
    return (int)(length / size) + 4;
}

static void draw_piece(const rp_view *view, const rp_scenery *piece, int32_t tick) {
    int picture = rp_content_find(view->content, RP_ASSET_SPRITE, piece->image);
    rp_point size = rp_atlas_size(view->atlas, picture);
    double seconds = (tick + (double)view->blend) / RP_TICKS_PER_SECOND;
    rp_point first = rp_to_point(piece->position);
    first.x += view->origin.x * (1 - rp_to_float(piece->parallax.x));
    first.y += view->origin.y * (1 - rp_to_float(piece->parallax.y));
    int columns = piece->tiled || piece->banded
                      ? repeat(&first.x, rp_to_float(piece->drift.x) * seconds, size.x,
                               view->origin.x, view->size.x)
                      : 1;
    int rows = piece->tiled ? repeat(&first.y, rp_to_float(piece->drift.y) * seconds, size.y,
                                     view->origin.y, view->size.y)
                            : 1;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            rp_point at = {first.x + (float)column * size.x, first.y + (float)row * size.y};
            rp_draw_picture(view->canvas, view->atlas, picture,
                            (rp_stamp){at, .tint = piece->tint, .age = tick});
        }
    }
}

void rp_draw_scenery(const rp_view *view, const rp_world *world, int32_t layer) {
    const rp_level_info *level = rp_world_level(world);
    for (int i = 0; i < level->scenery_count; i++) {
        if (level->scenery[i].layer == layer && (level->scenery[i].tint & 0xFFU) != 0) {
            draw_piece(view, &level->scenery[i], rp_now(world) + view->idle_ticks);
        }
    }
}
