// What the scene is drawn into, and its way from there to the canvas.
#include <math.h>
#include <stdlib.h>

#include "canvas/gl.h"
#include "scene/internal.h"

// A software renderer gets one sample, a smaller shadow map, and no more lines than this.
enum { SAMPLES = 4, SHADOW_SIZE = 2048, SOFTWARE_LINES = 540 };

static void filter_and_clamp(void) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

static void create_shadow_map(rp_renderer *renderer) {
    glGenTextures(1, &renderer->shadow_map);
    glBindTexture(GL_TEXTURE_2D, renderer->shadow_map);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, renderer->shadow_size,
                 renderer->shadow_size, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, NULL);
    filter_and_clamp();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glGenFramebuffers(1, &renderer->shadow_target);
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->shadow_target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, renderer->shadow_map,
                           0);
    glDrawBuffers(1, (GLenum[]){GL_NONE});
    glReadBuffer(GL_NONE);
}

static void create_buffers(rp_renderer *renderer, const rp_canvas *canvas) {
    glGenBuffers(1, &renderer->uniform_buffer);
    glGenBuffers(1, &renderer->instance_buffer);
    glGenBuffers(1, &renderer->billboard_buffer);
    glGenVertexArrays(1, &renderer->empty_array);
    glGenVertexArrays(1, &renderer->billboard_array);
    glBindVertexArray(renderer->billboard_array);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->billboard_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, canvas->buffers[1]);
    size_t stride = sizeof(rp_billboard_vertex);
    rp_point_attribute(0, 3, GL_FLOAT, stride, offsetof(rp_billboard_vertex, at));
    rp_point_attribute(1, 2, GL_FLOAT, stride, offsetof(rp_billboard_vertex, texel));
    rp_point_attribute(2, 4, GL_UNSIGNED_BYTE, stride, offsetof(rp_billboard_vertex, color));
    glGenFramebuffers(1, &renderer->target);
    glGenFramebuffers(1, &renderer->smooth_target);
    glGenRenderbuffers(2, renderer->attachments);
    glGenTextures(1, &renderer->rough);
    glGenTextures(1, &renderer->smooth);
}

static void destroy(void *data) {
    rp_renderer *renderer = data;
    for (int i = 0; i < RP_PROGRAMS; i++) {
        glDeleteProgram(renderer->programs[i]);
    }
    glDeleteBuffers(3, (GLuint[]){renderer->uniform_buffer, renderer->instance_buffer,
                                  renderer->billboard_buffer});
    glDeleteVertexArrays(2, (GLuint[]){renderer->billboard_array, renderer->empty_array});
    glDeleteTextures(
        4, (GLuint[]){renderer->white, renderer->shadow_map, renderer->rough, renderer->smooth});
    glDeleteFramebuffers(
        3, (GLuint[]){renderer->shadow_target, renderer->target, renderer->smooth_target});
    glDeleteRenderbuffers(2, renderer->attachments);
    free(renderer);
}

rp_renderer *rp_renderer_of(rp_canvas *canvas, rp_error *error) {
    if (canvas->user_data != NULL) {
        return canvas->user_data;
    }
    rp_renderer *renderer = rp_allocate(1, sizeof *renderer);
    bool software = rp_gl_is_software() && !canvas->offscreen;
    renderer->samples = software ? 1 : SAMPLES;
    renderer->shadow_size = software ? SHADOW_SIZE / 2 : SHADOW_SIZE;
    renderer->white = rp_upload_texture(&(rp_image){(unsigned char[]){255, 255, 255, 255}, 1, 1});
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    create_shadow_map(renderer);
    create_buffers(renderer, canvas);
    if (rp_link_scene_programs(renderer, error)) {
        canvas->user_data = renderer;
        canvas->free_user_data = destroy;
    } else {
        destroy(renderer);
    }
    rp_canvas_resume(canvas);
    return canvas->user_data;
}

static void attach(const rp_renderer *renderer, int number, GLenum format, GLenum point) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderer->attachments[number]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, renderer->samples > 1 ? renderer->samples : 0,
                                     format, renderer->width, renderer->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER,
                              renderer->attachments[number]);
}

static void attach_texture(const rp_renderer *renderer, GLuint texture) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, renderer->width, renderer->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
    filter_and_clamp();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
}

static void resize(rp_renderer *renderer, int width, int height) {
    renderer->width = width;
    renderer->height = height;
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->smooth_target);
    attach_texture(renderer, renderer->smooth);
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->target);
    if (renderer->samples > 1) {
        attach(renderer, 0, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    } else {
        attach_texture(renderer, renderer->rough);
    }
    attach(renderer, 1, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
}

void rp_renderer_fit(rp_renderer *renderer, rp_rect pixels, int rows) {
    float shrink =
        renderer->samples > 1 ? 1 : fminf(SOFTWARE_LINES / (pixels.height * (float)rows), 1);
    renderer->shrunk = shrink < 1;
    int width = rp_max((int)lroundf(pixels.width * shrink), 1);
    int height = rp_max((int)lroundf(pixels.height * shrink), 1);
    if (width != renderer->width || height != renderer->height) {
        resize(renderer, width, height);
    }
}

void rp_renderer_begin(const rp_renderer *renderer) {
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->target);
    glViewport(0, 0, renderer->width, renderer->height);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

static void fill_viewport(const rp_renderer *renderer, rp_canvas *canvas, rp_program program,
                          GLuint texture) {
    glDisable(GL_BLEND);
    glUseProgram(renderer->programs[program]);
    glBindVertexArray(renderer->empty_array);
    glBindTexture(GL_TEXTURE_2D, texture);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    canvas->draw_calls++;
}

// A rough picture is smoothed before it is stretched, or else on its way to the canvas.
void rp_renderer_show(const rp_renderer *renderer, rp_canvas *canvas, rp_rect pixels) {
    bool direct = renderer->samples == 1 && !renderer->shrunk;
    if (renderer->samples > 1) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, renderer->smooth_target);
        glBlitFramebuffer(0, 0, renderer->width, renderer->height, 0, 0, renderer->width,
                          renderer->height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    } else if (!direct) {
        glBindFramebuffer(GL_FRAMEBUFFER, renderer->smooth_target);
        fill_viewport(renderer, canvas, RP_SMOOTHING_PROGRAM, renderer->rough);
    }
    rp_canvas_resume(canvas);
    rp_canvas_set_space(canvas, pixels, pixels);
    fill_viewport(renderer, canvas, direct ? RP_SMOOTHING_PROGRAM : RP_COPY_PROGRAM,
                  direct ? renderer->rough : renderer->smooth);
    rp_canvas_resume(canvas);
}
