#include "app/window.h"

#include <math.h>
#include <reprise/host.h>
#include <reprise/surface.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_WIDTH = 320, LEAST_HEIGHT = 180 };

static rp_gl_function find_gl_function(const char *name) {
    void *address = SDL_GL_GetProcAddress(name);
    rp_gl_function function = NULL;
    memcpy(&function, &address, sizeof function);
    return function;
}

static bool is_set(const char *variable) {
    const char *value = SDL_getenv(variable);
    return value != NULL && *value != '\0';
}

// The second is SDL3's name, for an SDL2 that is a layer over it.
static bool is_driver_chosen(void) {
    return is_set("SDL_VIDEODRIVER") || is_set("SDL_VIDEO_DRIVER");
}

// SDL knows which of its drivers suits a desktop. With no display it falls back on one that shows
// nothing, and the game would run unseen.
static bool start_video(void) {
    // Where there is no session, Wayland's library prints a complaint unless it is given a path.
    if (!is_set("XDG_RUNTIME_DIR")) {
        SDL_setenv("WAYLAND_DISPLAY", "/dev/null", 0);
    }
    if (SDL_VideoInit(NULL) != 0) {
        return false;
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    if (!is_driver_chosen() && rp_find_word(RP_LIST("offscreen", "dummy", "evdev"), driver) >= 0) {
        SDL_SetError("SDL has only its %s driver", driver);
        return false;
    }
    return true;
}

// Grows by halves on a large screen, so that pixels stay even, and shrinks to fit a small one.
static float fitting_scale(int width, int height) {
    SDL_Rect usable;
    if (SDL_GetDisplayUsableBounds(0, &usable) != 0) {
        return 1;
    }
    float room = fminf((float)usable.w / (float)width, (float)usable.h / (float)height);
    return room < 1 ? room * 0.95F : fmaxf(floorf(room * 0.9F * 2) / 2, 1);
}

// WebGL2 is asked for as OpenGL ES 3.0.
static void ask_for_gl(void) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    if (RP_IN_BROWSER) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
        return;
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
}

static bool create_window(rp_window *window, int width, int height, float scale, rp_error *error) {
    ask_for_gl();
    char title[64];
    (void)SDL_snprintf(title, sizeof title, "%c%s", SDL_toupper(*rp_product()), rp_product() + 1);
    Uint32 flags =
        SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    window->window =
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         (int)((float)width * scale), (int)((float)height * scale), flags);
    window->context = window->window != NULL ? SDL_GL_CreateContext(window->window) : NULL;
    return window->context != NULL ||
           rp_fail(error, (rp_place){0},
                   "OpenGL 3.3 is needed, and this display does not offer it (%s)", SDL_GetError());
}

static bool open_on_display(rp_window *window, int width, int height, bool hidden,
                            rp_error *error) {
    if (SDL_Init(SDL_INIT_EVENTS) != 0 || !start_video()) {
        return rp_fail(error, (rp_place){0}, "there is no display to open a window on (%s)",
                       SDL_GetError());
    }
    return create_window(window, width, height, hidden ? 1 : fitting_scale(width, height), error);
}

// For where there is no display, or one without OpenGL, as over SSH.
static bool open_without_display(rp_window *window, int width, int height, rp_error *error) {
    if (window->window != NULL) {
        SDL_DestroyWindow(window->window);
        window->window = NULL;
    }
    return SDL_VideoInit("offscreen") == 0 && create_window(window, width, height, 1, error);
}

bool rp_window_open(rp_window *window, const rp_library *library, int width, int height,
                    bool hidden, rp_error *error) {
    *window = (rp_window){0};
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    if (!open_on_display(window, width, height, hidden, error) &&
        !(hidden && !is_driver_chosen() && open_without_display(window, width, height, error))) {
        return false;
    }
    if (!RP_IN_BROWSER) {
        SDL_SetWindowMinimumSize(window->window, LEAST_WIDTH, LEAST_HEIGHT);
        SDL_GL_SetSwapInterval(1);
    }
    char *common = rp_find_common(library->assets);
    window->canvas = rp_canvas_create(find_gl_function, &library->reader, common, error);
    free(common);
    return window->canvas != NULL;
}

void rp_window_close(rp_window *window) {
    rp_canvas_destroy(window->canvas);
    if (window->context != NULL) {
        SDL_GL_DeleteContext(window->context);
    }
    if (window->window != NULL) {
        SDL_DestroyWindow(window->window);
    }
    SDL_VideoQuit();
    SDL_Quit();
    *window = (rp_window){0};
}

void rp_window_fill_screen(rp_window *window, bool on) {
    if (!RP_IN_BROWSER) {
        SDL_SetWindowFullscreen(window->window, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

rp_rect rp_window_pixels(const rp_window *window) {
    int width = 0;
    int height = 0;
    SDL_GL_GetDrawableSize(window->window, &width, &height);
    return (rp_rect){0, 0, (float)rp_max(width, 1), (float)rp_max(height, 1)};
}

rp_point rp_window_points(const rp_window *window) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window->window, &width, &height);
    return (rp_point){(float)rp_max(width, 1), (float)rp_max(height, 1)};
}
