#include "support/eye.h"

#include <glad/gl.h>
#include <math.h>

enum { MOST_PIXELS = 2560 * 1440, KEPT_PICTURES = 4 };

static int pixels_a_point = 1;

// No driver that runs without a screen has a high DPI, so this stands in for SDL's own function.
void SDL_GL_GetDrawableSize(SDL_Window *window, int *w, int *h) {
    SDL_GetWindowSize(window, w, h);
    *w *= pixels_a_point;
    *h *= pixels_a_point;
}

// The offscreen driver's surface keeps its first size, so the frames go to one of the new size.
void resize_window(int width, int height, int density) {
    rp_error error;
    pixels_a_point = density;
    SDL_SetWindowSize(app->window.window, width, height);
    ASSERT(rp_canvas_go_offscreen(app->window.canvas, width * density, height * density, &error),
           "%s", error.text);
    run_frames(1);
}

picture take_picture(void) {
    static unsigned char kept[KEPT_PICTURES][MOST_PIXELS * 3];
    static int taken;
    rp_rect pixels = rp_window_pixels(&app->window);
    unsigned char *rgb = kept[taken++ % KEPT_PICTURES];
    picture seen = {(int)pixels.width, (int)pixels.height, rgb};
    ASSERT(seen.width * seen.height <= MOST_PIXELS, "the window is too large");
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, seen.width, seen.height, GL_RGB, GL_UNSIGNED_BYTE, rgb);
    return seen;
}

uint32_t pixel_at(picture seen, int x, int y) {
    const unsigned char *rgb = seen.rgb + (ptrdiff_t)3 * ((seen.height - 1 - y) * seen.width + x);
    return (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
}

// Pixels must come from the top down.
static void include_pixel(rp_rect *box, int x, int y) {
    if (box->width == 0) {
        *box = (rp_rect){(float)x, (float)y, 1, 1};
    }
    float right = fmaxf(box->x + box->width, (float)x + 1);
    box->x = fminf(box->x, (float)x);
    box->width = right - box->x;
    box->height = (float)y + 1 - box->y;
}

bool is_near_color(uint32_t found, uint32_t wanted, int slack) {
    bool near = true;
    for (int shift = 0; shift < 24; shift += 8) {
        near = near && rp_abs((int)(found >> shift & 255) - (int)(wanted >> shift & 255)) <= slack;
    }
    return near;
}

rp_rect box_near_color(picture seen, uint32_t color, int slack) {
    rp_rect box = {0};
    for (int y = 0; y < seen.height; y++) {
        for (int x = 0; x < seen.width; x++) {
            if (is_near_color(pixel_at(seen, x, y), color, slack)) {
                include_pixel(&box, x, y);
            }
        }
    }
    return box;
}

rp_rect box_of_color(picture seen, uint32_t color) {
    return box_near_color(seen, color, 0);
}

rp_rect box_of_change(picture seen, picture other, picture another) {
    rp_rect box = {0};
    for (int y = 0; y < seen.height; y++) {
        for (int x = 0; x < seen.width; x++) {
            uint32_t color = pixel_at(seen, x, y);
            if (color != pixel_at(other, x, y) && color != pixel_at(another, x, y)) {
                include_pixel(&box, x, y);
            }
        }
    }
    return box;
}

void assert_box(rp_rect found, rp_rect wanted, int line) {
    ASSERT(fabsf(found.x - wanted.x) <= 1 && fabsf(found.y - wanted.y) <= 1 &&
               fabsf(found.x + found.width - wanted.x - wanted.width) <= 1 &&
               fabsf(found.y + found.height - wanted.y - wanted.height) <= 1,
           "line %d: the box is %gx%g at %g,%g, not %gx%g at %g,%g", line, found.width,
           found.height, found.x, found.y, wanted.width, wanted.height, wanted.x, wanted.y);
}
