// Which of SDL's video drivers a window gets.
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "support/rig.h"

static char asked_for[256];

// It stands before SDL's own function.
int SDL_VideoInit(const char *driver_name) {
    int (*own)(const char *) = NULL;
    void *address = dlsym(RTLD_NEXT, "SDL_VideoInit");
    memcpy(&own, &address, sizeof own);
    SDL_strlcat(asked_for, driver_name != NULL ? driver_name : "any", sizeof asked_for);
    SDL_strlcat(asked_for, ";", sizeof asked_for);
    return own(driver_name);
}

// Given a name, SDL3 takes Wayland even where it knows that X11 serves better.
TEST(the_choice_is_left_to_sdl_until_there_proves_to_be_no_display) {
    unsetenv("SDL_VIDEODRIVER");
    unsetenv("DISPLAY");
    setenv("WAYLAND_DISPLAY", "/dev/null", 1);
    rp_library library = probe_library(0);
    rp_window window;
    rp_error error;
    ASSERT(rp_window_open(&window, &library, PROBE_WIDTH, PROBE_HEIGHT, true, &error), "%s",
           error.text);
    rp_window_close(&window);
    ck_assert_int_eq(strncmp(asked_for, "any;", 4), 0);
}
