// What the scene is drawn into, and its way from there to the canvas.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "canvas/gl.h"
#include "scene/internal.h"

enum { SAMPLES = 4, SHADOW_SIZE = 2048, LOW_LINES = 540, SPLIT_SOFTWARE_LINES = 288 };

// Past this, pixels are too small to be worth several samples, whose memory a built-in graphics
// card would be slow to fill.
enum { MOST_SAMPLED_LINES = 1440 };

static void filter_and_clamp(void) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

static void size_shadow_map(const rp_renderer *renderer) {
    glBindTexture(GL_TEXTURE_2D, renderer->shadow_map);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, renderer->shadow_size,
                 renderer->shadow_size, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, NULL);
    filter_and_clamp();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->shadow_target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, renderer->shadow_map,
                           0);
    glDrawBuffers(1, (GLenum[]){GL_NONE});
    glReadBuffer(GL_NONE);
}

// Each viewport draws its own, so half as many lines get a map of half the side.
static void fit_shadow_map(rp_renderer *renderer, int rows) {
    int size = (renderer->quality == RP_LOW_QUALITY ? SHADOW_SIZE / 2 : SHADOW_SIZE) / rows;
    if (size != renderer->shadow_size) {
        renderer->shadow_size = size;
        size_shadow_map(renderer);
    }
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
    glGenTextures(1, &renderer->shadow_map);
    glGenFramebuffers(1, &renderer->shadow_target);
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

static bool apply_quality(rp_renderer *renderer, const rp_canvas *canvas, rp_error *error) {
    rp_quality automatic = renderer->software ? RP_LOW_QUALITY : RP_AUTO_QUALITY;
    automatic = canvas->offscreen && !renderer->software ? RP_HIGH_QUALITY : automatic;
    renderer->quality = canvas->quality == RP_AUTO_QUALITY ? automatic : canvas->quality;
    fit_shadow_map(renderer, 1);
    return rp_link_scene_programs(renderer, error);
}

bool rp_set_3d_quality(rp_canvas *canvas, rp_quality quality, rp_error *error) {
    bool changes = quality != canvas->quality && canvas->user_data != NULL;
    canvas->quality = quality;
    bool ok = !changes || apply_quality(canvas->user_data, canvas, error);
    rp_canvas_resume(canvas);
    return ok;
}

rp_renderer *rp_renderer_of(rp_canvas *canvas, rp_error *error) {
    if (canvas->user_data != NULL) {
        return canvas->user_data;
    }
    rp_renderer *renderer = rp_allocate(1, sizeof *renderer);
    renderer->software = rp_gl_is_software() && !canvas->offscreen;
    renderer->white = rp_upload_texture(&(rp_image){(unsigned char[]){255, 255, 255, 255}, 1, 1});
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    create_buffers(renderer, canvas);
    if (apply_quality(renderer, canvas, error)) {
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

// Whether OpenGL has had an error since it was last asked. It keeps one of each kind.
static bool take_errors(void) {
    enum { KINDS = 8 };
    int count = 0;
    while (count < KINDS && glGetError() != GL_NO_ERROR) {
        count++;
    }
    return count > 0;
}

static bool is_complete(void) {
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

// Storage that is refused leaves the old in place, so a target may be complete and still wrong.
static bool resize(rp_renderer *renderer, rp_target_size size) {
    renderer->width = size.width;
    renderer->height = size.height;
    renderer->samples = size.samples;
    (void)take_errors();
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->smooth_target);
    attach_texture(renderer, renderer->smooth);
    bool complete = is_complete();
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->target);
    if (renderer->samples > 1) {
        attach(renderer, 0, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    } else {
        attach_texture(renderer, renderer->rough);
    }
    attach(renderer, 1, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
    complete = is_complete() && complete;
    return !take_errors() && complete;
}

// A driver may lack the format or the memory. It is then asked for one sample, and then for half
// the size, until it agrees.
static void resize_or_settle(rp_renderer *renderer, rp_target_size size) {
    while (!resize(renderer, size) && (size.samples > 1 || size.width > 1 || size.height > 1)) {
        int divisor = size.samples > 1 ? 1 : 2;
        size =
            (rp_target_size){rp_max(size.width / divisor, 1), rp_max(size.height / divisor, 1), 1};
    }
}

static int whole(float pixels) {
    return rp_max((int)lroundf(pixels), 1);
}

void rp_renderer_fit(rp_renderer *renderer, rp_rect pixels, int rows) {
    float lines = pixels.height * (float)rows;
    // A processor has every view's triangles to draw, so it gets fewer pixels, and no smoothing.
    renderer->strained = renderer->software && renderer->quality == RP_LOW_QUALITY && rows > 1;
    float most = renderer->strained ? SPLIT_SOFTWARE_LINES : LOW_LINES;
    float shrink = renderer->quality == RP_LOW_QUALITY ? fminf(most / lines, 1) : 1;
    bool sampled = renderer->quality == RP_HIGH_QUALITY ||
                   (renderer->quality == RP_AUTO_QUALITY && lines <= MOST_SAMPLED_LINES);
    rp_target_size wanted = {whole(pixels.width * shrink), whole(pixels.height * shrink),
                             sampled ? SAMPLES : 1};
    fit_shadow_map(renderer, rows);
    if (memcmp(&wanted, &renderer->wanted, sizeof wanted) != 0) {
        renderer->wanted = wanted;
        resize_or_settle(renderer, wanted);
    }
    renderer->shrunk = shrink < 1 || renderer->height < wanted.height;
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
    } else if (!direct && !renderer->strained) {
        glBindFramebuffer(GL_FRAMEBUFFER, renderer->smooth_target);
        fill_viewport(renderer, canvas, RP_SMOOTHING_PROGRAM, renderer->rough);
    }
    rp_canvas_resume(canvas);
    rp_canvas_set_space(canvas, pixels, pixels);
    rp_program copy =
        renderer->samples > 1 || renderer->strained ? RP_VIGNETTE_PROGRAM : RP_COPY_PROGRAM;
    fill_viewport(renderer, canvas, direct ? RP_SMOOTHING_PROGRAM : copy,
                  direct || renderer->strained ? renderer->rough : renderer->smooth);
    rp_canvas_resume(canvas);
}
