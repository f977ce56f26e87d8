// The SDL window and its OpenGL context.
#ifndef REPRISE_PLATFORM_WINDOW_H
#define REPRISE_PLATFORM_WINDOW_H

#include <SDL.h>
#include <reprise/canvas.h>

// In a browser the page paces the frames, decides the size, and is the only way out.
#ifdef __EMSCRIPTEN__
#define RP_IN_BROWSER true
#else
#define RP_IN_BROWSER false
#endif

typedef struct rp_window {
    SDL_Window *window;
    SDL_GLContext context;
    rp_canvas *canvas;
} rp_window;

// A hidden window needs no display, and is not scaled to suit one. A failure is one line that says
// what is missing.
bool rp_window_open(rp_window *window, const rp_library *library, int width, int height,
                    bool hidden, rp_error *error);
void rp_window_close(rp_window *window);
void rp_window_fill_screen(rp_window *window, bool on);

// Where a window is. The box is empty if it fills the screen.
typedef struct rp_window_place {
    SDL_Rect box;
    bool maximized, focused;
} rp_window_place;
rp_window_place rp_window_locate(const rp_window *window);
void rp_window_show_at(rp_window *window, rp_window_place place);

// Gives the window a game's title, and its icon or else its picture.png.
void rp_window_name_after(rp_window *window, const rp_content *content);

// What is drawn to, in pixels, of which a high-DPI window has more than it has points.
rp_rect rp_window_pixels(const rp_window *window);

// The size in points, which the mouse is measured in.
rp_point rp_window_points(const rp_window *window);

#endif
