#include "canvas/gl.h"

#include <string.h>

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
static const char *renderer_name(void) {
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

static const char *renderer_name(void) {
    return (const char *)glGetString(GL_RENDERER);
}

#endif

bool rp_gl_is_software(void) {
    const char *name = renderer_name();
    return strstr(name, "llvmpipe") != NULL || strstr(name, "softpipe") != NULL ||
           strstr(name, "SwiftShader") != NULL;
}
