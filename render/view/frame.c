// The order of a frame: each viewport with its HUD, and then what they share.
#include <math.h>
#include <reprise/viewing.h>

#include "view/internal.h"

static void draw_score(const rp_easel *easel) {
    const rp_core *core = RP_CORE(easel->world);
    rp_draw_text(easel->canvas, (rp_point){20, 28}, (rp_pen){3, RP_WHITE, RP_LEFT}, "%d",
                 (int)(easel->view->split.count > 1 ? core->score_of[easel->player] : core->score));
}

// The camera rests on whole pixels of the screen, so that tiles do not shimmer as it moves.
static rp_point camera_origin(const rp_view *view, rp_actor camera, float zoom) {
    if (camera == RP_NO_ACTOR || zoom <= 0) {
        return (rp_point){0, 0};
    }
    rp_point centre = rp_drawn_pose(view, camera).at;
    return (rp_point){roundf((centre.x - view->size.x / view->zoom / 2) * zoom) / zoom,
                      roundf((centre.y - view->size.y / view->zoom / 2) * zoom) / zoom};
}

static void draw_2d(rp_view *view, const rp_easel *easel, rp_rect pixels, rp_point shake) {
    view->zoom = rp_to_float(rp_player_zoom(easel->world, easel->player));
    view->origin = camera_origin(view, rp_player_camera(easel->world, easel->player),
                                 pixels.width / view->size.x * view->zoom);
    view->visible = (rp_rect){view->origin.x + shake.x, view->origin.y + shake.y,
                              view->size.x / view->zoom, view->size.y / view->zoom};
    rp_canvas_set_space(view->canvas, pixels, view->visible);
    if (view->artist->draw_behind != NULL) {
        view->artist->draw_behind(easel);
    }
    rp_draw_layers(view, easel);
    view->drawn += view->culler.drawn;
}

static rp_easel easel_for(const rp_view *view, const rp_world *world,
                          const rp_view_options *options, int player) {
    const rp_view_player *live = &options->players[player];
    return (rp_easel){view->canvas,     view,           world,      options->blend, live->lead,
                      live->page_turns, live->page_key, live->keys, player,         view->size};
}

static void draw_viewport(rp_view *view, const rp_easel *easel, const rp_view_options *options) {
    const rp_artist *artist = view->artist;
    const rp_screen_effects *effects = &view->effects.screens[easel->player];
    rp_viewport_state *state = &view->viewports[easel->player];
    rp_rect whole = {0, 0, view->size.x, view->size.y};
    rp_point shake = options->shake ? effects->shake_offset : (rp_point){0, 0};
    state->pixels = rp_viewport_pixels(view, easel->player);
    if (view->scene != NULL) {
        rp_draw_3d(view, easel, state->pixels, shake);
        rp_canvas_set_space(view->canvas, state->pixels, whole);
    } else {
        draw_2d(view, easel, state->pixels, shake);
    }
    state->visible = view->visible;
    state->lens = view->lens;
    if (artist->draw_world != NULL) {
        artist->draw_world(easel);
    }
    if (options->overlay) {
        rp_draw_colliders(easel);
        rp_draw_volumes(easel);
    }
    if (options->overlay && artist->draw_overlay != NULL) {
        artist->draw_overlay(easel);
    }
    rp_canvas_set_space(view->canvas, state->pixels, whole);
    if (options->flashes && effects->flash > 0) {
        rp_draw_rect(view->canvas, whole, rp_faded(effects->flash_color, effects->flash));
    }
    if (view->split.count == 1) {
        rp_draw_bars(easel, true);
    }
    rp_draw_bars(easel, false);
    (artist->draw_hud != NULL ? artist->draw_hud : draw_score)(easel);
}

static void draw_shared(const rp_view *view, const rp_easel *easel, bool overlay) {
    if (view->split.count > 1) {
        rp_canvas_set_space(view->canvas, view->picture,
                            (rp_rect){0, 0, view->size.x, view->size.y});
        rp_draw_dividers(view);
        rp_draw_bars(easel, true);
    }
    if (view->artist->draw_shared_hud != NULL) {
        view->artist->draw_shared_hud(easel);
    }
    if (overlay) {
        rp_draw_tiers(easel);
        rp_draw_status(easel);
    }
}

void rp_view_draw(rp_view *view, const rp_world *world, rp_rect pixels, rp_view_options options) {
    const rp_game *game = rp_content_game(view->content)->game;
    rp_canvas_choose_fonts(view->canvas, game, false);
    view->area = pixels;
    pixels.height -= options.overlay ? rp_status_height(pixels) : 0;
    view->picture = rp_letterbox(pixels, view->whole_size.x, view->whole_size.y);
    view->blend = options.blend;
    view->drawn = 0;
    view->size = rp_viewport_size(view);
    for (int player = 0; player < view->split.count; player++) {
        rp_easel easel = easel_for(view, world, &options, player);
        draw_viewport(view, &easel, &options);
    }
    view->size = view->whole_size;
    rp_easel easel = easel_for(view, world, &options, 0);
    draw_shared(view, &easel, options.overlay);
    rp_canvas_choose_fonts(view->canvas, game, true);
}
