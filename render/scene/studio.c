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

static void create_shadow_map(rp_studio *studio) {
    glGenTextures(1, &studio->shadow_map);
    glBindTexture(GL_TEXTURE_2D, studio->shadow_map);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, studio->shadow_size, studio->shadow_size,
                 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, NULL);
    filter_and_clamp();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glGenFramebuffers(1, &studio->shadow_target);
    glBindFramebuffer(GL_FRAMEBUFFER, studio->shadow_target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, studio->shadow_map,
                           0);
    glDrawBuffers(1, (GLenum[]){GL_NONE});
    glReadBuffer(GL_NONE);
}

static void create_buffers(rp_studio *studio, const rp_canvas *canvas) {
    glGenBuffers(1, &studio->uniform_buffer);
    glGenBuffers(1, &studio->placing_buffer);
    glGenBuffers(1, &studio->card_buffer);
    glGenVertexArrays(1, &studio->empty_array);
    glGenVertexArrays(1, &studio->card_array);
    glBindVertexArray(studio->card_array);
    glBindBuffer(GL_ARRAY_BUFFER, studio->card_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, canvas->buffers[1]);
    size_t stride = sizeof(rp_card_vertex);
    rp_point_attribute(0, 3, GL_FLOAT, stride, offsetof(rp_card_vertex, at));
    rp_point_attribute(1, 2, GL_FLOAT, stride, offsetof(rp_card_vertex, texel));
    rp_point_attribute(2, 4, GL_UNSIGNED_BYTE, stride, offsetof(rp_card_vertex, color));
    glGenFramebuffers(1, &studio->target);
    glGenFramebuffers(1, &studio->smooth_target);
    glGenRenderbuffers(2, studio->attachments);
    glGenTextures(1, &studio->rough);
    glGenTextures(1, &studio->smooth);
}

rp_studio *rp_canvas_studio(rp_canvas *canvas, rp_error *error) {
    if (canvas->studio != NULL) {
        return canvas->studio;
    }
    rp_studio *studio = rp_allocate(1, sizeof *studio);
    bool hurried = rp_gl_is_software() && !canvas->unhurried;
    studio->samples = hurried ? 1 : SAMPLES;
    studio->shadow_size = hurried ? SHADOW_SIZE / 2 : SHADOW_SIZE;
    studio->white = rp_upload_texture(&(rp_image){(unsigned char[]){255, 255, 255, 255}, 1, 1});
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    create_shadow_map(studio);
    create_buffers(studio, canvas);
    if (rp_link_scene_programs(studio, error)) {
        canvas->studio = studio;
    } else {
        rp_studio_destroy(studio);
    }
    rp_canvas_resume(canvas);
    return canvas->studio;
}

void rp_studio_destroy(rp_studio *studio) {
    if (studio == NULL) {
        return;
    }
    for (int i = 0; i < RP_PROGRAMS; i++) {
        glDeleteProgram(studio->programs[i]);
    }
    glDeleteBuffers(
        3, (GLuint[]){studio->uniform_buffer, studio->placing_buffer, studio->card_buffer});
    glDeleteVertexArrays(2, (GLuint[]){studio->card_array, studio->empty_array});
    glDeleteTextures(4,
                     (GLuint[]){studio->white, studio->shadow_map, studio->rough, studio->smooth});
    glDeleteFramebuffers(3,
                         (GLuint[]){studio->shadow_target, studio->target, studio->smooth_target});
    glDeleteRenderbuffers(2, studio->attachments);
    free(studio);
}

static void attach(const rp_studio *studio, int number, GLenum format, GLenum point) {
    glBindRenderbuffer(GL_RENDERBUFFER, studio->attachments[number]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, studio->samples > 1 ? studio->samples : 0,
                                     format, studio->width, studio->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, studio->attachments[number]);
}

static void attach_texture(const rp_studio *studio, GLuint texture) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, studio->width, studio->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
    filter_and_clamp();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
}

static void resize(rp_studio *studio, int width, int height) {
    studio->width = width;
    studio->height = height;
    glBindFramebuffer(GL_FRAMEBUFFER, studio->smooth_target);
    attach_texture(studio, studio->smooth);
    glBindFramebuffer(GL_FRAMEBUFFER, studio->target);
    if (studio->samples > 1) {
        attach(studio, 0, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    } else {
        attach_texture(studio, studio->rough);
    }
    attach(studio, 1, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
}

void rp_studio_fit(rp_studio *studio, rp_rect pixels) {
    float shrink = studio->samples > 1 ? 1 : fminf(SOFTWARE_LINES / pixels.height, 1);
    int width = rp_max((int)lroundf(pixels.width * shrink), 1);
    int height = rp_max((int)lroundf(pixels.height * shrink), 1);
    if (width != studio->width || height != studio->height) {
        resize(studio, width, height);
    }
}

void rp_studio_begin(const rp_studio *studio) {
    glBindFramebuffer(GL_FRAMEBUFFER, studio->target);
    glViewport(0, 0, studio->width, studio->height);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

static void fill_viewport(rp_canvas *canvas, rp_program program, GLuint texture) {
    glDisable(GL_BLEND);
    glUseProgram(canvas->studio->programs[program]);
    glBindVertexArray(canvas->studio->empty_array);
    glBindTexture(GL_TEXTURE_2D, texture);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    canvas->draw_calls++;
}

// A rough picture is smoothed before it is stretched, or else on its way to the canvas.
void rp_studio_show(rp_canvas *canvas, rp_rect pixels) {
    const rp_studio *studio = canvas->studio;
    bool direct = studio->samples == 1 && pixels.height <= SOFTWARE_LINES;
    if (studio->samples > 1) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, studio->smooth_target);
        glBlitFramebuffer(0, 0, studio->width, studio->height, 0, 0, studio->width, studio->height,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
    } else if (!direct) {
        glBindFramebuffer(GL_FRAMEBUFFER, studio->smooth_target);
        fill_viewport(canvas, RP_SMOOTHING_PROGRAM, studio->rough);
    }
    rp_canvas_resume(canvas);
    rp_canvas_set_space(canvas, pixels, pixels);
    fill_viewport(canvas, direct ? RP_SMOOTHING_PROGRAM : RP_COPY_PROGRAM,
                  direct ? studio->rough : studio->smooth);
    rp_canvas_resume(canvas);
}
