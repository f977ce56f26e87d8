// OpenGL 3.3, or in a browser WebGL2. The drawing keeps to what they have in common.
#ifndef REPRISE_RENDER_GL_H
#define REPRISE_RENDER_GL_H

#include <reprise/surface.h>

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gl.h>
#endif

bool rp_gl_load(rp_gl_loader *loader, rp_error *error);

// Whether the processor draws, for want of a graphics card.
bool rp_gl_is_software(void);

#endif
