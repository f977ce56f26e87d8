#include "canvas/gl.h"

#ifdef __EMSCRIPTEN__

#include <emscripten/html5.h>

enum { UNMASKED_RENDERER = 0x9246 };

// WebGL's functions are linked in.
bool rp_gl_load(rp_gl_loader *loader, rp_error *error) {
    (void)loader;
    (void)error;
    return true;
}

// Without the extension, a browser may give its own name.
const char *rp_gl_renderer(void) {
    bool unmasked = emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(),
                                                      "WEBGL_debug_renderer_info");
    return (const char *)glGetString(unmasked ? UNMASKED_RENDERER : GL_RENDERER);
}

#else

bool rp_gl_load(rp_gl_loader *loader, rp_error *error) {
    int version = gladLoadGL(loader);
    return version >= GLAD_MAKE_VERSION(3, 3) ||
           rp_fail(error, (rp_place){0}, "OpenGL 3.3 is needed, and this display has %d.%d",
                   GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version));
}

const char *rp_gl_renderer(void) {
    return (const char *)glGetString(GL_RENDERER);
}

#endif
