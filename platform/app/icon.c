// The title and the icon of a window that is one game's own.
#include <reprise/finder.h>
#include <reprise/presentation.h>
#include <reprise/sheets.h>

#include "app/window.h"

// Desktops blur an icon that they enlarge, so a small one is enlarged here, by whole pixels.
enum { LEAST_SIDE = 64, MOST_SIDE = 256 };

static void set_icon(rp_window *window, const rp_planned_frame *frame) {
    const rp_image *image = &frame->image;
    SDL_Rect from = {frame->from.x, frame->from.y, frame->from.width, frame->from.height};
    int longest = rp_max(rp_max(from.w, from.h), 1);
    int side = rp_min((LEAST_SIDE + longest - 1) / longest * longest, MOST_SIDE);
    SDL_Rect to = {.w = from.w * side / longest, .h = from.h * side / longest};
    to.x = (side - to.w) / 2;
    to.y = (side - to.h) / 2;
    SDL_Surface *source = SDL_CreateRGBSurfaceWithFormatFrom(
        image->pixels, image->width, image->height, 32, image->width * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_RGBA32);
    if (source != NULL && icon != NULL) {
        SDL_SetSurfaceBlendMode(source, SDL_BLENDMODE_NONE);
        SDL_BlitScaled(source, &from, icon, &to);
        SDL_SetWindowIcon(window->window, icon);
    }
    SDL_FreeSurface(source);
    SDL_FreeSurface(icon);
}

// A picture that cannot be read is reported where it is drawn.
void rp_window_name_after(rp_window *window, const rp_content *content) {
    const rp_game_info *info = rp_content_game(content);
    rp_buffer path = {0};
    rp_error unused;
    rp_atlas_plan plan = {0};
    SDL_SetWindowTitle(window->window, info->title);
    rp_buffer_add(&path, info->folder);
    rp_follow_path(&info->reader, &path, "picture.png", NULL, NULL, &unused);
    rp_picture picture = info->presentation->icon >= 0
                             ? rp_picture_of(content, info->presentation->icon)
                             : (rp_picture){"", path.data, {.frames = 1}};
    if (rp_plan_picture(&plan, &info->reader, &picture, &unused)) {
        set_icon(window, &plan.frames[0]);
    }
    rp_plan_free(&plan);
    rp_buffer_free(&path);
}
