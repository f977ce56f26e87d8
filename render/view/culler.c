// A tick files a box around all that each sprite can cover until the next. A frame asks for the
// boxes in sight, and looks closer at those alone.
#include "view/culler.h"

#include <math.h>
#include <stdlib.h>

// Pixels, for the rounding of floats and of the rasterizer.
#define SLACK 1.0F
#define FARTHEST 1e9F

rp_culler rp_culler_create(const rp_content *content, const rp_point *sizes,
                           const rp_motion *motions) {
    uint32_t actors = (uint32_t)rp_content_game(content)->game->max_actors;
    int pictures = rp_content_count(content, RP_ASSET_SPRITE);
    rp_culler culler = {
        .motions = motions,
        .reaches = rp_allocate((size_t)pictures, sizeof(rp_point)),
        .extents = rp_allocate(actors, sizeof(rp_sprite_extent)),
        .grid_memory = rp_allocate(RP_GRID_WORDS(actors), sizeof(uint32_t)),
        .found = rp_allocate(actors, sizeof(uint32_t)),
        .chosen = rp_allocate((size_t)actors * RP_SPRITE_COPIES, sizeof(rp_visible_sprite)),
    };
    culler.grid = rp_grid_in(culler.grid_memory, actors);
    for (int i = 0; i < pictures; i++) {
        // The farther side counts for both, since a sprite may be mirrored.
        rp_point origin = rp_to_point(rp_content_sprite(content, i)->origin);
        culler.reaches[i] = (rp_point){sizes[i].x * fmaxf(origin.x, 1 - origin.x),
                                       sizes[i].y * fmaxf(origin.y, 1 - origin.y)};
    }
    return culler;
}

void rp_culler_free(rp_culler *culler) {
    free(culler->reaches);
    free(culler->extents);
    free(culler->grid_memory);
    free(culler->found);
    free(culler->chosen);
}

static int32_t pixel_of(float at) {
    return (int32_t)floorf(fminf(fmaxf(at, -FARTHEST), FARTHEST));
}

static bool wraps(const rp_world *world, rp_actor actor) {
    const rp_attach *attach = RP_FIND(world, rp_attach, actor);
    const rp_move *move = RP_FIND(world, rp_move, attach != NULL ? attach->parent : actor);
    return move != NULL && move->wrap;
}

// How far away a wrapping sprite's other copy is along an axis; 0 if it needs none. The copy comes
// while it is still wholly beyond the edge, where a shake can show it.
static float copy_offset(float at, float reach, float arena) {
    if (fminf(at, arena - at) >= 2 * reach) {
        return 0;
    }
    return at < arena / 2 ? arena : -arena;
}

// Along one axis, all that a sprite and its copy cover on the way between two positions.
static void sweep(float before, float now, float reach, float arena, int32_t *min, int32_t *max) {
    float low = fminf(before, now);
    float high = fmaxf(before, now);
    *min = pixel_of(low + fminf(copy_offset(high, reach, arena), 0) - reach - SLACK);
    *max = pixel_of(high + fmaxf(copy_offset(low, reach, arena), 0) + reach + SLACK);
}

static void file_sprite(rp_culler *culler, const rp_world *world, rp_actor actor) {
    const rp_sprite *sprite = RP_GET(world, rp_sprite, actor);
    const rp_motion *motion = &culler->motions[rp_actor_index(actor)];
    int picture = rp_content_find(rp_world_content(world), RP_ASSET_SPRITE, sprite->image);
    float scale = fabsf(rp_to_float(RP_GET(world, rp_transform, actor)->scale));
    if (picture < 0 || scale == 0 || (sprite->flags & RP_SPRITE_HIDDEN) != 0 ||
        (sprite->tint & 0xFFU) == 0) {
        return;
    }
    rp_point reach = culler->reaches[picture];
    if (motion->before.rotation != 0 || motion->now.rotation != 0) {
        reach.x = reach.y = sqrtf(reach.x * reach.x + reach.y * reach.y);
    }
    reach = (rp_point){reach.x * scale + SLACK, reach.y * scale + SLACK};
    rp_point arena = wraps(world, actor) ? rp_to_point(RP_CORE(world)->arena) : (rp_point){0, 0};
    culler->extents[rp_actor_index(actor)] = (rp_sprite_extent){picture, reach, arena};
    rp_bounds bounds;
    sweep(motion->before.at.x, motion->now.at.x, reach.x, arena.x, &bounds.min.x, &bounds.max.x);
    sweep(motion->before.at.y, motion->now.at.y, reach.y, arena.y, &bounds.min.y, &bounds.max.y);
    rp_grid_add(&culler->grid, bounds, actor, RP_ALL_LAYERS);
}

void rp_culler_observe(rp_culler *culler, const rp_world *world) {
    rp_grid_clear(&culler->grid);
    culler->present = 0;
    RP_EACH_PRESENT (actor, world, rp_sprite) {
        culler->present++;
        file_sprite(culler, world, actor);
    }
    rp_grid_build(&culler->grid);
}

static bool is_in_sight(rp_point at, rp_point reach, rp_rect visible) {
    return at.x + reach.x > visible.x && at.x - reach.x < visible.x + visible.width &&
           at.y + reach.y > visible.y && at.y - reach.y < visible.y + visible.height;
}

// Writes the copies of one sprite that are in sight, and returns how many.
static int choose_copies(const rp_culler *culler, rp_actor actor, rp_rect visible, float blend,
                         rp_visible_sprite *chosen) {
    const rp_sprite_extent *extent = &culler->extents[rp_actor_index(actor)];
    const rp_motion *motion = &culler->motions[rp_actor_index(actor)];
    rp_point at = rp_between(motion->before.at, motion->now.at, blend);
    rp_point other = {copy_offset(at.x, extent->reach.x, extent->arena.x),
                      copy_offset(at.y, extent->reach.y, extent->arena.y)};
    int count = 0;
    for (int y = 0; y <= (other.y != 0); y++) {
        for (int x = 0; x <= (other.x != 0); x++) {
            rp_point copy = {at.x + other.x * (float)x, at.y + other.y * (float)y};
            if (is_in_sight(copy, extent->reach, visible)) {
                chosen[count++] = (rp_visible_sprite){actor, extent->picture, copy};
            }
        }
    }
    return count;
}

int rp_culler_choose(rp_culler *culler, rp_rect visible, float blend) {
    rp_bounds bounds = {
        {pixel_of(visible.x), pixel_of(visible.y)},
        {pixel_of(visible.x + visible.width), pixel_of(visible.y + visible.height)}};
    uint32_t candidates = rp_grid_query(&culler->grid, bounds, RP_ALL_LAYERS, culler->found);
    int count = 0;
    culler->drawn = 0;
    for (uint32_t i = 0; i < candidates; i++) {
        int copies =
            choose_copies(culler, culler->found[i], visible, blend, culler->chosen + count);
        count += copies;
        culler->drawn += copies > 0;
    }
    return count;
}
