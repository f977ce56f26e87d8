// The OpenGL side: one shader, and one batch of quads.
#include <math.h>
#include <stb_image_write.h>
#include <stdlib.h>

#include "canvas/gl.h"
#include "canvas/internal.h"

static const char vertex_source[] =
    "layout(location = 0) in vec2 position;\n"
    "layout(location = 1) in vec2 texel_in;\n"
    "layout(location = 2) in vec4 color_in;\n"
    "uniform vec4 space;\n"
    "out vec2 texel;\n"
    "out vec4 color;\n"
    "void main() {\n"
    "    texel = texel_in;\n"
    "    color = color_in;\n"
    "    gl_Position = vec4(position * space.xy + space.zw, 0.0, 1.0);\n"
    "}\n";

// Texels blend only across the one screen pixel at their seam, so pixel art stays crisp, and does
// not shimmer, at any scale, angle or fraction of a position.
static const char fragment_source[] =
    "in vec2 texel;\n"
    "in vec4 color;\n"
    "uniform sampler2D atlas;\n"
    "out vec4 result;\n"
    "void main() {\n"
    "    vec2 seam = floor(texel + 0.5);\n"
    "    vec2 across = (texel - seam) / clamp(fwidth(texel), 0.001, 1.0);\n"
    "    vec2 at = (seam + clamp(across, -0.5, 0.5)) / vec2(textureSize(atlas, 0));\n"
    "    result = textureLod(atlas, at, 0.0) * color;\n"
    "}\n";

static void add_attribute(GLuint number, GLint size, GLenum type, size_t offset) {
    rp_point_attribute(number, size, type, sizeof(rp_vertex), offset);
}

static void create_buffers(rp_canvas *canvas) {
    static const GLushort pattern[] = {0, 1, 2, 0, 2, 3};
    size_t count = (size_t)RP_MOST_PIECES * 6;
    GLushort *indexes = rp_allocate(count, sizeof *indexes);
    for (size_t i = 0; i < count; i++) {
        indexes[i] = (GLushort)(i / 6 * 4 + pattern[i % 6]);
    }
    glGenVertexArrays(1, &canvas->vertex_array);
    glBindVertexArray(canvas->vertex_array);
    glGenBuffers(2, canvas->buffers);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->buffers[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, canvas->buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *indexes), indexes,
                 GL_STATIC_DRAW);
    free(indexes);
    add_attribute(0, 2, GL_FLOAT, offsetof(rp_vertex, at));
    add_attribute(1, 2, GL_FLOAT, offsetof(rp_vertex, texel));
    add_attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(rp_vertex, color));
}

rp_canvas *rp_canvas_create(rp_gl_loader *loader, const rp_reader *reader, const char *assets,
                            rp_error *error) {
    if (!rp_gl_load(loader, error)) {
        return NULL;
    }
    rp_canvas *canvas = rp_allocate(1, sizeof *canvas);
    canvas->trimmer = rp_gl_is_software() ? rp_allocate(1, sizeof *canvas->trimmer) : NULL;
    canvas->reader = *reader;
    rp_canvas_choose_fonts(canvas, NULL, false);
    create_buffers(canvas);
    if (rp_link_program(&canvas->program, "", vertex_source, fragment_source, error) &&
        rp_pixel_font_load(&canvas->fonts.pixel, reader, assets, error)) {
        canvas->space_uniform = glGetUniformLocation(canvas->program, "space");
        canvas->plain = rp_atlas_create(canvas, reader, NULL, 0, error);
    }
    if (canvas->plain == NULL) {
        rp_canvas_destroy(canvas);
        return NULL;
    }
    canvas->atlas = canvas->plain;
    return canvas;
}

void rp_canvas_destroy(rp_canvas *canvas) {
    if (canvas == NULL) {
        return;
    }
    if (canvas->user_data != NULL) {
        canvas->free_user_data(canvas->user_data);
    }
    rp_atlas_destroy(canvas->plain);
    rp_fonts_free(&canvas->fonts);
    free(canvas->glyph_cache);
    glDeleteTextures(1, &canvas->glyph_texture);
    glDeleteFramebuffers(1, &canvas->framebuffer);
    glDeleteRenderbuffers(1, &canvas->renderbuffer);
    glDeleteBuffers(2, canvas->buffers);
    glDeleteVertexArrays(1, &canvas->vertex_array);
    glDeleteProgram(canvas->program);
    free(canvas->trimmer);
    free(canvas);
}

void rp_canvas_resume(rp_canvas *canvas) {
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->framebuffer);
    glUseProgram(canvas->program);
    glBindVertexArray(canvas->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->buffers[0]);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glEnable(GL_SCISSOR_TEST);
}

void rp_canvas_begin(rp_canvas *canvas, int width, int height) {
    canvas->width = width;
    canvas->height = height;
    canvas->draw_calls = 0;
    rp_canvas_resume(canvas);
    rp_rect whole = {0, 0, (float)width, (float)height};
    rp_canvas_set_space(canvas, whole, whole);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

int rp_canvas_end(rp_canvas *canvas) {
    rp_flush(canvas);
    return canvas->draw_calls;
}

void rp_flush(rp_canvas *canvas) {
    if (canvas->quad_count == 0) {
        return;
    }
    int count = canvas->quad_count;
    const rp_quad *quads = canvas->quads;
    if (canvas->trimmer != NULL && !canvas->batch_is_glyphs) {
        quads = rp_trim(canvas->trimmer, &canvas->atlas->opacity, canvas->space, quads, &count);
    }
    glBindTexture(GL_TEXTURE_2D,
                  canvas->batch_is_glyphs ? canvas->glyph_texture : canvas->atlas->texture);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof *quads * count, quads, GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, count * 6, GL_UNSIGNED_SHORT, NULL);
    canvas->quad_count = 0;
    canvas->draw_calls++;
}

void rp_canvas_set_space(rp_canvas *canvas, rp_rect pixels, rp_rect shown) {
    rp_flush(canvas);
    GLint x = (GLint)lroundf(pixels.x);
    GLint y = canvas->height - (GLint)lroundf(pixels.y + pixels.height);
    GLsizei width = (GLsizei)lroundf(pixels.width);
    GLsizei height = (GLsizei)lroundf(pixels.height);
    canvas->space = (rp_canvas_space){shown, width, height};
    glViewport(x, y, width, height);
    glScissor(x, y, width, height);
    glUniform4f(canvas->space_uniform, 2 / shown.width, -2 / shown.height,
                -1 - 2 * shown.x / shown.width, 1 + 2 * shown.y / shown.height);
}

bool rp_canvas_go_offscreen(rp_canvas *canvas, int width, int height, rp_error *error) {
    canvas->offscreen = true;
    glGenRenderbuffers(1, &canvas->renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, canvas->renderbuffer);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    glGenFramebuffers(1, &canvas->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                              canvas->renderbuffer);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE ||
           rp_fail(error, (rp_place){0}, "OpenGL cannot draw a picture of %dx%d", width, height);
}

void rp_canvas_read(const rp_canvas *canvas, unsigned char *pixels) {
    glReadPixels(0, 0, canvas->width, canvas->height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

static void append_png(void *png, void *bytes, int size) {
    rp_buffer_append(png, bytes, (size_t)size);
}

void rp_canvas_capture(rp_canvas *canvas, rp_buffer *png) {
    size_t width = (size_t)canvas->width;
    size_t height = (size_t)canvas->height;
    unsigned char *read = rp_allocate(width * height, 4);
    unsigned char *upright = rp_allocate(width * height, 3);
    rp_canvas_read(canvas, read);
    for (size_t i = 0; i < width * height * 3; i++) {
        size_t pixel = i / 3;
        upright[i] = read[((height - 1 - pixel / width) * width + pixel % width) * 4 + i % 3];
    }
    stbi_write_png_to_func(append_png, png, canvas->width, canvas->height, 3, upright, 0);
    free(upright);
    free(read);
}
