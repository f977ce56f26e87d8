// The parts of a split screen: where each is, and what shows in which.
#include <math.h>
#include <reprise/viewing.h>

#include "view/internal.h"

#define DIVIDER 0x0C1024FFU
#define DIVIDER_WIDTH 4.0F

void rp_follow_viewports(rp_view *view, const rp_world *world) {
    view->split = rp_world_split(world);
    for (int player = 0; view->split.count > 1 && player < view->split.count; player++) {
        rp_actor actor = rp_player_actor(world, player);
        if (actor == RP_NO_ACTOR) {
            actor = (view->scene != NULL ? rp_player_eye : rp_player_camera)(world, player);
        }
        view->viewports[player].player_at =
            actor != RP_NO_ACTOR ? rp_to_vec3(rp_position_3d(world, actor)) : GLMS_VEC3_ZERO;
        view->viewports[player].seen = rp_player_visible_box(world, player);
    }
}

rp_point rp_viewport_size(const rp_view *view) {
    return (rp_point){view->whole_size.x / (float)view->split.columns,
                      view->whole_size.y / (float)view->split.rows};
}

// All have one size, so that 3D draws them through one target. An odd pixel is under the divider.
rp_rect rp_viewport_pixels(const rp_view *view, int player) {
    rp_rect picture = view->picture;
    float width = floorf(picture.width / (float)view->split.columns);
    float height = floorf(picture.height / (float)view->split.rows);
    return (rp_rect){picture.x + (player % view->split.columns > 0 ? picture.width - width : 0),
                     picture.y + (player >= view->split.columns ? picture.height - height : 0),
                     width, height};
}

static bool is_within(rp_box box, vec3s at) {
    return fabsf(at.x - rp_to_float(box.centre.x)) < rp_to_float(box.half.x) &&
           fabsf(at.y - rp_to_float(box.centre.y)) < rp_to_float(box.half.y);
}

// An effect shakes and flashes the nearest player's viewport, and in 2D any other that shows it.
bool rp_viewport_feels(const rp_view *view, int player, vec3s effect_at) {
    const rp_viewport_state *own = &view->viewports[player];
    float distance = glms_vec3_distance2(own->player_at, effect_at);
    bool nearest = true;
    for (int other = 0; other < view->split.count; other++) {
        nearest = nearest &&
                  (other == player ||
                   distance <= glms_vec3_distance2(view->viewports[other].player_at, effect_at));
    }
    return nearest || (view->scene == NULL && is_within(own->seen, effect_at));
}

void rp_draw_dividers(const rp_view *view) {
    rp_point size = view->whole_size;
    rp_point middle = {size.x / 2, size.y / 2};
    if (view->split.count < view->split.columns * view->split.rows) {
        const char *title = rp_content_game(view->content)->title;
        float text_size = 0.8F * middle.x / fmaxf(rp_text_width(view->canvas, 1, title), 1);
        rp_draw_rect(view->canvas, (rp_rect){middle.x, middle.y, middle.x, middle.y}, DIVIDER);
        rp_draw_text(view->canvas, (rp_point){1.5F * middle.x, 1.5F * middle.y},
                     (rp_pen){fminf(text_size, 4), 0x404C80FFU, RP_CENTRED}, "%s", title);
    }
    if (view->split.columns > 1) {
        rp_draw_rect(view->canvas,
                     (rp_rect){middle.x - DIVIDER_WIDTH / 2, 0, DIVIDER_WIDTH, size.y}, DIVIDER);
    }
    if (view->split.rows > 1) {
        rp_draw_rect(view->canvas,
                     (rp_rect){0, middle.y - DIVIDER_WIDTH / 2, size.x, DIVIDER_WIDTH}, DIVIDER);
    }
}

bool rp_view_locate(const rp_view *view, const rp_world *world, int player, rp_actor actor,
                    rp_point *share) {
    const rp_viewport_state *viewport = &view->viewports[player];
    rp_easel easel = {view->canvas, view, world, view->blend};
    rp_point size = rp_viewport_size(view);
    rp_rect shown = {0, 0, size.x, size.y};
    rp_point at = *share = (rp_point){-1, -1};
    bool ahead = true;
    if (player >= view->split.count) {
        return false;
    }
    if (view->scene != NULL) {
        ahead = rp_project_through(&viewport->lens, size, rp_drawn_pose3(&easel, actor).at, &at);
    } else {
        at = rp_drawn_position(&easel, actor);
        shown = viewport->visible;
    }
    rp_rect pixels = viewport->pixels;
    rp_point pixel = {pixels.x + (at.x - shown.x) / shown.width * pixels.width,
                      pixels.y + (at.y - shown.y) / shown.height * pixels.height};
    *share = (rp_point){(pixel.x - view->area.x) / view->area.width,
                        (pixel.y - view->area.y) / view->area.height};
    return ahead && rp_rect_contains(shown, at);
}
