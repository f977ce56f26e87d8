// Following a world from tick to tick.
#include <math.h>
#include <reprise/viewing.h>
#include <stdlib.h>
#include <string.h>

#include "view/internal.h"

// A move of more pixels than this in one tick is a jump, which is not drawn as a slide.
#define LONGEST_SLIDE 96.0F

static rp_atlas *load_sprites(rp_canvas *canvas, const rp_reader *reader, const rp_content *content,
                              rp_error *error) {
    int count = rp_content_count(content, RP_ASSET_SPRITE);
    rp_picture *pictures = rp_allocate((size_t)count, sizeof *pictures);
    for (int i = 0; i < count; i++) {
        pictures[i] = rp_picture_of(content, i);
    }
    rp_atlas *atlas = rp_atlas_create(canvas, reader, pictures, count, error);
    free(pictures);
    return atlas;
}

static void create_grids(rp_view *view, const rp_game *game) {
    int count = rp_content_count(view->content, RP_ASSET_SPRITE);
    rp_point *sizes = rp_allocate((size_t)count, sizeof *sizes);
    for (int i = 0; i < count; i++) {
        sizes[i] = rp_atlas_size(view->atlas, i);
    }
    view->culler = rp_culler_create(view->content, sizes, view->motions);
    free(sizes);
    size_t boxes = (size_t)game->max_actors;
    view->overlay_grid = rp_allocate(RP_GRID_WORDS(boxes), sizeof *view->overlay_grid);
    view->overlay_cells = rp_allocate(boxes, sizeof *view->overlay_cells);
}

rp_view *rp_view_create(rp_canvas *canvas, const rp_reader *reader, const rp_world *world,
                        const rp_artist *artist, rp_error *error) {
    static const rp_artist plain = {0};
    const rp_content *content = rp_world_content(world);
    const rp_game *game = rp_content_game(content)->game;
    rp_atlas *atlas = rp_canvas_load_fonts(canvas, content, error)
                          ? load_sprites(canvas, reader, content, error)
                          : NULL;
    if (atlas == NULL) {
        return NULL;
    }
    rp_view *view = rp_allocate(1, sizeof *view);
    view->canvas = canvas;
    view->content = content;
    view->artist = artist != NULL ? artist : &plain;
    view->atlas = atlas;
    view->whole_size = view->size = (rp_point){(float)game->width, (float)game->height};
    view->motions = rp_allocate((size_t)game->max_actors, sizeof *view->motions);
    view->bars = rp_allocate((size_t)game->max_actors, sizeof *view->bars);
    view->list.capacity = game->max_actors * RP_SPRITE_COPIES + RP_MAX_PARTICLES;
    view->list.items = rp_allocate((size_t)view->list.capacity, sizeof *view->list.items);
    create_grids(view, game);
    if (rp_content_count(content, RP_ASSET_MESH) > 0 && !rp_create_3d(view, reader, world, error)) {
        rp_view_destroy(view);
        return NULL;
    }
    rp_view_observe(view, world);
    return view;
}

void rp_view_destroy(rp_view *view) {
    if (view != NULL) {
        rp_destroy_3d(view);
        rp_atlas_destroy(view->atlas);
        rp_culler_free(&view->culler);
        free(view->overlay_grid);
        free(view->overlay_cells);
        free(view->motions);
        free(view->bars);
        free(view->list.items);
        free(view);
    }
}

// An actor that wraps comes from just beyond the edge, not from across the picture.
static float unwrapped(float before, float now, float size) {
    return size > 0 ? before + size * roundf((now - before) / size) : before;
}

static void follow_actors(rp_view *view, const rp_world *world) {
    rp_follow_viewports(view, world);
    if (view->scene != NULL) {
        rp_follow_3d(view, world);
        return;
    }
    rp_point arena = rp_to_point(RP_CORE(world)->arena);
    RP_EACH_PRESENT (actor, world, rp_transform) {
        const rp_transform *transform = RP_GET(world, rp_transform, actor);
        rp_motion *motion = &view->motions[rp_actor_index(actor)];
        rp_pose now = {rp_to_point(transform->position.xy), transform->rotation};
        rp_pose before = motion->now;
        before.at = (rp_point){unwrapped(before.at.x, now.at.x, arena.x),
                               unwrapped(before.at.y, now.at.y, arena.y)};
        bool slides = motion->actor == actor &&
                      hypotf(now.at.x - before.at.x, now.at.y - before.at.y) <= LONGEST_SLIDE;
        *motion = (rp_motion){actor, slides ? before : now, now};
    }
    rp_culler_observe(&view->culler, world);
}

void rp_view_observe(rp_view *view, const rp_world *world) {
    rp_random_seed(view->effects.random, (uint64_t)rp_now(world));
    follow_actors(view, world);
    rp_follow_bars(view, world);
    rp_advance_effects(view);
    int count = 0;
    const rp_event *events = rp_events(world, &count);
    for (const rp_event *event = events; event < events + count; event++) {
        if (event->kind == RP_EVENT_EFFECT) {
            rp_start_effect(view, event->name, rp_to_vec3(event->position),
                            rp_to_radians(event->direction));
        }
    }
    if (view->artist->decorate != NULL) {
        view->artist->decorate(view, world);
    }
}

void rp_view_forget(rp_view *view, const rp_world *world) {
    memset(view->motions, 0, world->capacity * sizeof *view->motions);
    memset(view->bars, 0, world->capacity * sizeof *view->bars);
    if (view->motions3 != NULL) {
        memset(view->motions3, 0, world->capacity * sizeof *view->motions3);
    }
    view->effects.count = 0;
    memset(view->effects.screens, 0, sizeof view->effects.screens);
    view->idle_ticks = 0;
    rp_view_observe(view, world);
}

void rp_view_idle(rp_view *view, const rp_world *world) {
    follow_actors(view, world);
    rp_follow_bars(view, world);
    rp_advance_effects(view);
    view->idle_ticks++;
}

void rp_view_effect(rp_view *view, const char *name, rp_point at, float radians) {
    rp_start_effect(view, rp_name_of(name), (vec3s){{at.x, at.y, 0}}, radians);
}
