// The order of a 3D frame: shadows, and then for each camera each window, what is opaque, the sky,
// and what is transparent. Windows come first so that the wall behind one is never shaded. The
// stencil holds how many windows deep each pixel is.
#include <math.h>
#include <string.h>

#include "canvas/gl.h"
#include "scene/internal.h"

static void describe_sky(rp_scene3d *scene) {
    const rp_sky *sky = scene->sky;
    rp_uniforms *uniforms = &scene->uniforms;
    rp_dir toward_sun = rp_axes_of_angles((rp_angles){sky->sun_rotation, sky->sun_pitch}).forward;
    float texel = 1 / (float)scene->renderer->shadow_size;
    uniforms->sun_way = glms_vec4(rp_dir_to_vec3(toward_sun), 2 * scene->shadow_sphere.w * texel);
    uniforms->sun = glms_vec4(glms_vec3(rp_color_vector(sky->sun)), texel);
    uniforms->above = rp_color_vector(sky->light_above);
    uniforms->below = rp_color_vector(sky->light_below);
    uniforms->zenith =
        glms_vec4(glms_vec3(rp_color_vector(sky->zenith)), sky->panorama != 0 ? 1.0F : 0.0F);
    uniforms->horizon = rp_color_vector(sky->horizon);
    float depth = rp_to_float(sky->fog_to - sky->fog_from) * scene->sight;
    uniforms->fog = (vec4s){{rp_to_float(sky->fog_from) * scene->sight, 1 / fmaxf(depth, 1)}};
}

static void send_uniforms(const rp_scene3d *scene) {
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, scene->renderer->uniform_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof scene->uniforms, &scene->uniforms, GL_STREAM_DRAW);
}

static void bind_shadow_map(GLuint texture) {
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

static void draw_shadows(rp_scene3d *scene, const rp_frustum *eye) {
    const rp_renderer *renderer = scene->renderer;
    rp_frustum sun = rp_sun_frustum(glms_vec3(scene->uniforms.sun_way), scene->shadow_sphere,
                                    renderer->shadow_size);
    memcpy(scene->uniforms.shadow, sun.matrix.col, sizeof scene->uniforms.shadow);
    if (scene->shadow_sphere.w > 0) {
        bind_shadow_map(0);
        send_uniforms(scene);
        glBindFramebuffer(GL_FRAMEBUFFER, renderer->shadow_target);
        glViewport(0, 0, renderer->shadow_size, renderer->shadow_size);
        glClear(GL_DEPTH_BUFFER_BIT);
        rp_draw_casters(scene, &sun, eye);
    }
    bind_shadow_map(renderer->shadow_map);
}

static void look_from(rp_scene3d *scene, const rp_frustum *frustum) {
    const rp_renderer *renderer = scene->renderer;
    rp_uniforms *uniforms = &scene->uniforms;
    float width = (float)renderer->width;
    float height = (float)renderer->height;
    float reach = tanf(frustum->lens.field / 2);
    memcpy(uniforms->camera, frustum->matrix.col, sizeof uniforms->camera);
    uniforms->eye = glms_vec4(frustum->lens.pose.at, 1);
    uniforms->clip = frustum->lens.clip;
    uniforms->rays[0] = glms_vec4(frustum->forward, 0);
    uniforms->rays[1] = glms_vec4(glms_vec3_scale(frustum->right, reach * width / height), 0);
    uniforms->rays[2] = glms_vec4(glms_vec3_scale(frustum->up, reach), 0);
    send_uniforms(scene);
    glScissor((GLint)((frustum->part.x + 1) / 2 * width),
              (GLint)((frustum->part.y + 1) / 2 * height),
              (GLsizei)(frustum->part.width / 2 * width) + 2,
              (GLsizei)(frustum->part.height / 2 * height) + 2);
    glStencilFunc(GL_EQUAL, frustum->depth, 0xFF);
}

static void draw_sky(rp_scene3d *scene) {
    const rp_renderer *renderer = scene->renderer;
    int panorama = rp_content_find(scene->content, RP_ASSET_TEXTURE, scene->sky->panorama);
    glUseProgram(renderer->programs[RP_SKY_PROGRAM]);
    glBindVertexArray(renderer->empty_array);
    glBindTexture(GL_TEXTURE_2D, panorama >= 0 ? scene->textures[panorama] : renderer->white);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    scene->canvas->draw_calls++;
}

typedef struct pane_pass {
    GLenum depth_test, stencil_change;
    bool paints, far;
} pane_pass;

static void draw_pane(rp_scene3d *scene, const rp_window_item *window, int stencil,
                      pane_pass pass) {
    const rp_renderer *renderer = scene->renderer;
    glUseProgram(renderer->programs[RP_PANE_PROGRAM]);
    glUniform4fv(renderer->pane_color, 1, rp_color_vector(window->pane.fill).raw);
    glUniform1f(renderer->pane_far, pass.far);
    glColorMask(pass.paints, pass.paints, pass.paints, pass.paints);
    glDepthFunc(pass.depth_test);
    glStencilFunc(GL_EQUAL, stencil, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, pass.stencil_change);
    glStencilMask(0xFF);
    rp_draw_items(scene, &window->item, &window->item.instance, 1);
    glStencilMask(0);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    glStencilFunc(GL_EQUAL, stencil - (pass.stencil_change == GL_DECR), 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
}

static rp_frustum frustum_of(const rp_scene3d *scene, const rp_lens *lens, rp_rect part) {
    const rp_renderer *renderer = scene->renderer;
    return rp_frustum_of(lens, (float)renderer->width / (float)renderer->height,
                         rp_to_float(scene->sky->fog_to) * scene->sight, part);
}

static void draw_camera(rp_scene3d *scene, const rp_frustum *frustum);

// Marks the pixels where the pane shows, clears their depth, draws the other camera's picture
// there, and then gives them the pane's own depth.
static void draw_window(rp_scene3d *scene, const rp_frustum *frustum,
                        const rp_window_item *window) {
    const rp_window_pane *pane = &window->pane;
    vec3s facing = glms_quat_rotatev(pane->pose.turn, (vec3s){{1, 0, 0}});
    rp_rect part = rp_frustum_cover(frustum, window->item.centre, window->item.half);
    if (part.width <= 0 ||
        glms_vec3_dot(facing, glms_vec3_sub(frustum->lens.pose.at, pane->pose.at)) <= 0) {
        return;
    }
    if (frustum->depth == RP_WINDOW_DEPTH) {
        draw_pane(scene, window, frustum->depth, (pane_pass){GL_LEQUAL, GL_KEEP, .paints = true});
        return;
    }
    rp_lens lens = pane->look_through(scene->world, pane->id, &frustum->lens);
    rp_frustum inner = frustum_of(scene, &lens, part);
    inner.depth = frustum->depth + 1;
    draw_pane(scene, window, frustum->depth, (pane_pass){GL_LEQUAL, GL_INCR});
    draw_pane(scene, window, inner.depth, (pane_pass){GL_ALWAYS, GL_KEEP, .far = true});
    draw_camera(scene, &inner);
    look_from(scene, frustum);
    draw_pane(scene, window, inner.depth, (pane_pass){GL_ALWAYS, GL_DECR});
}

static void draw_camera(rp_scene3d *scene, const rp_frustum *frustum) {
    uint32_t left_out = frustum->depth > 0 ? RP_SEEN_DIRECTLY_ONLY : RP_SEEN_IN_WINDOWS_ONLY;
    look_from(scene, frustum);
    for (int i = 0; i < scene->window_count; i++) {
        draw_window(scene, frustum, &scene->windows[i]);
    }
    rp_draw_opaque(scene, frustum, left_out);
    draw_sky(scene);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    rp_draw_transparent(scene, frustum, left_out);
    rp_draw_billboards(scene, frustum);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

void rp_scene_draw(rp_scene3d *scene, const rp_lens *lens, rp_rect pixels, int rows) {
    rp_flush(scene->canvas);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDepthFunc(GL_LEQUAL);
    rp_renderer_fit(scene->renderer, pixels, rows);
    describe_sky(scene);
    rp_frustum frustum = frustum_of(scene, lens, RP_WHOLE_PICTURE);
    draw_shadows(scene, &frustum);
    rp_renderer_begin(scene->renderer);
    // A shader that discards is tested for depth before it runs only if the stencil cannot change.
    glStencilMask(0);
    if (scene->window_count > 0) {
        glEnable(GL_STENCIL_TEST);
        glEnable(GL_SCISSOR_TEST);
    }
    scene->drawn = 0;
    draw_camera(scene, &frustum);
    glStencilMask(0xFF);
    glDisable(GL_STENCIL_TEST);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    rp_renderer_show(scene->renderer, scene->canvas, pixels);
}
