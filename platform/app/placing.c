// Opening a restarted program's window where the last one was, without taking the focus.
#include "app/window.h"

// SDL has a hint for that on other systems, and none for X11.
#if defined(SDL_VIDEO_DRIVER_X11) && __has_include(<X11/Xlib.h>)
#include <SDL_syswm.h>
#include <string.h>

static void find_function(void *library, const char *name, void *function) {
    void *address = SDL_LoadFunction(library, name);
    memcpy(function, &address, sizeof address);
}

// A window manager does not focus a new window whose user time is 0. Like SDL, this finds Xlib only
// where it is in use.
static void decline_focus(SDL_Window *window) {
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    bool on_x11 = SDL_GetWindowWMInfo(window, &info) && info.subsystem == SDL_SYSWM_X11;
    void *xlib = on_x11 ? SDL_LoadObject("libX11.so.6") : NULL;
    if (xlib == NULL) {
        return;
    }
    __typeof__(XInternAtom) *intern_atom = NULL;
    __typeof__(XChangeProperty) *change_property = NULL;
    find_function(xlib, "XInternAtom", (void *)&intern_atom);
    find_function(xlib, "XChangeProperty", (void *)&change_property);
    Display *display = info.info.x11.display;
    long never = 0;
    change_property(display, info.info.x11.window, intern_atom(display, "_NET_WM_USER_TIME", False),
                    XA_CARDINAL, 32, PropModeReplace, (const unsigned char *)&never, 1);
    SDL_UnloadObject(xlib);
}
#else
static void decline_focus(SDL_Window *window) {
    (void)window;
    SDL_SetHint(SDL_HINT_WINDOW_NO_ACTIVATION_WHEN_SHOWN, "1");
}
#endif

rp_window_place rp_window_locate(const rp_window *window) {
    Uint32 flags = SDL_GetWindowFlags(window->window);
    rp_window_place place = {.maximized = (flags & SDL_WINDOW_MAXIMIZED) != 0,
                             .focused = (flags & SDL_WINDOW_INPUT_FOCUS) != 0};
    if ((flags & SDL_WINDOW_FULLSCREEN) == 0) {
        SDL_GetWindowPosition(window->window, &place.box.x, &place.box.y);
        SDL_GetWindowSize(window->window, &place.box.w, &place.box.h);
    }
    // On X11 a window that is still hidden is placed by the corner of its frame.
    int top = 0;
    int left = 0;
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0) {
        SDL_GetWindowBordersSize(window->window, &top, &left, NULL, NULL);
    }
    place.box.x -= left;
    place.box.y -= top;
    return place;
}

void rp_window_show_at(rp_window *window, rp_window_place place) {
    if (!place.focused) {
        decline_focus(window->window);
    }
    if (place.box.w > 0) {
        SDL_SetWindowSize(window->window, place.box.w, place.box.h);
        SDL_SetWindowPosition(window->window, place.box.x, place.box.y);
    }
    SDL_ShowWindow(window->window);
    if (place.maximized) {
        SDL_MaximizeWindow(window->window);
    }
}
