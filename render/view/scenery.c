// A level's fixed pictures, which may repeat, drift and lag behind the camera.
#include <math.h>

#include "view/internal.h"

// The copies along one axis: where the first is, and how many reach across the picture.
static int repeat_scenery(float *at, double drifted, float size, float origin, float length) {
    *at = origin + (float)fmod(*at + drifted - origin, size) - size;
    return (int)(length / size) + 4;
}

// Where a piece is along one axis, when `seen` pixels of the world fill `length` of the picture.
static float place(float at, float parallax, float scale, float origin, float seen, float length) {
    float plain_origin = origin + (seen - length) / 2;
    float plain = at + plain_origin * (1 - parallax);
    return plain + (plain - (origin + seen / 2)) * (scale - 1);
}

static void draw_piece(const rp_view *view, const rp_scenery *piece, int32_t tick) {
    int picture = rp_content_find(view->content, RP_ASSET_SPRITE, piece->image);
    rp_point size = rp_atlas_size(view->atlas, picture);
    double seconds = (tick + (double)view->blend) / RP_TICKS_PER_SECOND;
    rp_point parallax = rp_to_point(piece->parallax);
    // What is far away is zoomed as little as it is moved.
    float scale = parallax.x + (1 - parallax.x) / view->zoom;
    size = (rp_point){size.x * scale, size.y * scale};
    rp_point first = rp_to_point(piece->position);
    first.x = place(first.x, parallax.x, scale, view->origin.x, view->visible.width, view->size.x);
    first.y = place(first.y, parallax.y, scale, view->origin.y, view->visible.height, view->size.y);
    int columns = piece->tiled || piece->banded
                      ? repeat_scenery(&first.x, rp_to_float(piece->drift.x) * seconds, size.x,
                                       view->origin.x, view->visible.width)
                      : 1;
    int rows = piece->tiled ? repeat_scenery(&first.y, rp_to_float(piece->drift.y) * seconds,
                                             size.y, view->origin.y, view->visible.height)
                            : 1;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            rp_point at = {first.x + (float)column * size.x, first.y + (float)row * size.y};
            rp_draw_picture(view->canvas, view->atlas, picture,
                            (rp_stamp){at, .scale = scale, .tint = piece->tint, .age = tick});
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
