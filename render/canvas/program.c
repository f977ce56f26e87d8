// Shaders are written in what GLSL 3.30 and GLSL ES 3.00 have in common.
#include "canvas/gl.h"
#include "canvas/internal.h"

#ifdef __EMSCRIPTEN__
#define DIALECT "#version 300 es\nprecision highp float;\nprecision highp sampler2DShadow;\n"
#else
#define DIALECT "#version 330 core\n"
#endif

static bool attach_shader(GLuint program, GLenum type, const char *defines, const char *source,
                          rp_error *error) {
    GLuint shader = glCreateShader(type);
    GLint compiled = 0;
    char log[512] = "";
    glShaderSource(shader, 3, (const char *[]){DIALECT, defines, source}, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled || rp_fail(error, (rp_place){0}, "OpenGL refused a shader: %s", log);
}

bool rp_link_program(unsigned *program, const char *defines, const char *vertex,
                     const char *fragment, rp_error *error) {
    *program = glCreateProgram();
    if (!attach_shader(*program, GL_VERTEX_SHADER, defines, vertex, error) ||
        !attach_shader(*program, GL_FRAGMENT_SHADER, defines, fragment, error)) {
        return false;
    }
    GLint linked = 0;
    char log[512] = "";
    glLinkProgram(*program);
    glGetProgramiv(*program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(*program, sizeof log, NULL, log);
    return linked || rp_fail(error, (rp_place){0}, "OpenGL refused a shader: %s", log);
}

void rp_point_attribute(unsigned number, int size, unsigned type, size_t stride, size_t offset) {
    glEnableVertexAttribArray(number);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
    glVertexAttribPointer(number, size, type, type != GL_FLOAT, (GLsizei)stride, (void *)offset);
}
