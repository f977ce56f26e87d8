// The order of a 3D frame: shadows, and then for each camera each window, what is opaque, the sky,
// and what is sheer. Windows come first so that the wall behind one is never shaded. The stencil
// holds how many windows deep each pixel is.
#include <math.h>

#include "canvas/gl.h"
#include "scene/internal.h"

static void describe_sky(rp_scene3d *scene) {
    const rp_sky *sky = scene->sky;
    rp_uniforms *uniforms = &scene->uniforms;
    rp_dir toward_sun = rp_axes_of_angles((rp_angles){sky->sun_rotation, sky->sun_pitch}).forward;
    float texel = 1 / (float)scene->canvas->studio->shadow_size;
    uniforms->sun_way = glms_vec4(rp_dir_to_vec3(toward_sun), 2 * scene->shadow_sphere.w * texel);
    uniforms->sun = glms_vec4(glms_vec3(rp_color_vector(sky->sun)), texel);
    uniforms->above = rp_color_vector(sky->light_above);
    uniforms->below = rp_color_vector(sky->light_below);
    uniforms->zenith =
        glms_vec4(glms_vec3(rp_color_vector(sky->zenith)), sky->panorama != 0 ? 1.0F : 0.0F);
    uniforms->horizon = rp_color_vector(sky->horizon);
    uniforms->fog = (vec4s){
        {rp_to_float(sky->fog_from), 1 / fmaxf(rp_to_float(sky->fog_to - sky->fog_from), 1)}};
}

static void send_uniforms(const rp_scene3d *scene) {
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, scene->canvas->studio->uniform_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof scene->uniforms, &scene->uniforms, GL_STREAM_DRAW);
}

static void bind_shadow_map(GLuint texture) {
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

static void draw_shadows(rp_scene3d *scene, const rp_sight *eye) {
    const rp_studio *studio = scene->canvas->studio;
    rp_sight sun =
        rp_sun_sight(glms_vec3(scene->uniforms.sun_way), scene->shadow_sphere, studio->shadow_size);
    scene->uniforms.shadow = sun.matrix;
    if (scene->shadow_sphere.w > 0) {
        bind_shadow_map(0);
        send_uniforms(scene);
        glBindFramebuffer(GL_FRAMEBUFFER, studio->shadow_target);
        glViewport(0, 0, studio->shadow_size, studio->shadow_size);
        glClear(GL_DEPTH_BUFFER_BIT);
        rp_draw_casters(scene, &sun, eye);
    }
    bind_shadow_map(studio->shadow_map);
}

static void look_from(rp_scene3d *scene, const rp_sight *sight) {
    const rp_studio *studio = scene->canvas->studio;
    rp_uniforms *uniforms = &scene->uniforms;
    float width = (float)studio->width;
    float height = (float)studio->height;
    float reach = tanf(sight->lens.field / 2);
    uniforms->camera = sight->matrix;
    uniforms->eye = glms_vec4(sight->lens.pose.at, 1);
    uniforms->clip = sight->lens.clip;
    uniforms->rays[0] = glms_vec4(sight->forward, 0);
    uniforms->rays[1] = glms_vec4(glms_vec3_scale(sight->right, reach * width / height), 0);
    uniforms->rays[2] = glms_vec4(glms_vec3_scale(sight->up, reach), 0);
    send_uniforms(scene);
    glScissor((GLint)((sight->part.x + 1) / 2 * width), (GLint)((sight->part.y + 1) / 2 * height),
              (GLsizei)(sight->part.width / 2 * width) + 2,
              (GLsizei)(sight->part.height / 2 * height) + 2);
    glStencilFunc(GL_EQUAL, sight->depth, 0xFF);
}

static void draw_sky(rp_scene3d *scene) {
    const rp_studio *studio = scene->canvas->studio;
    int panorama = rp_content_find(scene->content, RP_ASSET_TEXTURE, scene->sky->panorama);
    glUseProgram(studio->programs[RP_SKY_PROGRAM]);
    glBindVertexArray(studio->empty_array);
    glBindTexture(GL_TEXTURE_2D, panorama >= 0 ? scene->textures[panorama] : studio->white);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    scene->canvas->draw_calls++;
}

typedef struct pane_pass {
    GLenum depth_test, stencil_change;
    bool paints, far;
} pane_pass;

static void draw_pane(rp_scene3d *scene, const rp_opening *opening, int stencil, pane_pass pass) {
    const rp_studio *studio = scene->canvas->studio;
    glUseProgram(studio->programs[RP_PANE_PROGRAM]);
    glUniform4fv(studio->pane_color, 1, rp_color_vector(opening->pane.fill).raw);
    glUniform1f(studio->pane_far, pass.far);
    glColorMask(pass.paints, pass.paints, pass.paints, pass.paints);
    glDepthFunc(pass.depth_test);
    glStencilFunc(GL_EQUAL, stencil, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, pass.stencil_change);
    glStencilMask(0xFF);
    rp_draw_items(scene, &opening->item, &opening->item.placing, 1);
    glStencilMask(0);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    glStencilFunc(GL_EQUAL, stencil - (pass.stencil_change == GL_DECR), 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
}

static rp_sight sight_of(const rp_scene3d *scene, const rp_lens *lens, rp_rect part) {
    const rp_studio *studio = scene->canvas->studio;
    return rp_sight_of(lens, (float)studio->width / (float)studio->height,
                       rp_to_float(scene->sky->fog_to), part);
}

static void draw_sight(rp_scene3d *scene, const rp_sight *sight);

// Marks the pixels where the pane shows, clears their depth, draws the other camera's picture
// there, and then gives them the pane's own depth.
static void draw_opening(rp_scene3d *scene, const rp_sight *sight, const rp_opening *opening) {
    const rp_window_pane *pane = &opening->pane;
    vec3s facing = glms_quat_rotatev(pane->pose.turn, (vec3s){{1, 0, 0}});
    rp_rect part = rp_sight_cover(sight, opening->item.centre, opening->item.half);
    if (part.width <= 0 ||
        glms_vec3_dot(facing, glms_vec3_sub(sight->lens.pose.at, pane->pose.at)) <= 0) {
        return;
    }
    if (sight->depth == RP_WINDOW_DEPTH) {
        draw_pane(scene, opening, sight->depth, (pane_pass){GL_LEQUAL, GL_KEEP, .paints = true});
        return;
    }
    rp_lens lens = pane->look_through(scene->world, pane->id, &sight->lens);
    rp_sight inner = sight_of(scene, &lens, part);
    inner.depth = sight->depth + 1;
    draw_pane(scene, opening, sight->depth, (pane_pass){GL_LEQUAL, GL_INCR});
    draw_pane(scene, opening, inner.depth, (pane_pass){GL_ALWAYS, GL_KEEP, .far = true});
    draw_sight(scene, &inner);
    look_from(scene, sight);
    draw_pane(scene, opening, inner.depth, (pane_pass){GL_ALWAYS, GL_DECR});
}

static void draw_sight(rp_scene3d *scene, const rp_sight *sight) {
    uint32_t left_out = sight->depth > 0 ? RP_SEEN_DIRECTLY_ONLY : RP_SEEN_IN_WINDOWS_ONLY;
    look_from(scene, sight);
    for (int i = 0; i < scene->opening_count; i++) {
        draw_opening(scene, sight, &scene->openings[i]);
    }
    rp_draw_opaque(scene, sight, left_out);
    draw_sky(scene);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    rp_draw_sheer(scene, sight, left_out);
    rp_draw_cards(scene, sight);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

void rp_scene_draw(rp_scene3d *scene, const rp_lens *lens, rp_rect pixels) {
    rp_flush(scene->canvas);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDepthFunc(GL_LEQUAL);
    describe_sky(scene);
    rp_studio_fit(scene->canvas->studio, pixels);
    rp_sight sight = sight_of(scene, lens, RP_WHOLE_PICTURE);
    draw_shadows(scene, &sight);
    rp_studio_begin(scene->canvas->studio);
    // A shader that discards is tested for depth before it runs only if the stencil cannot change.
    glStencilMask(0);
    if (scene->opening_count > 0) {
        glEnable(GL_STENCIL_TEST);
        glEnable(GL_SCISSOR_TEST);
    }
    scene->drawn = 0;
    draw_sight(scene, &sight);
    glStencilMask(0xFF);
    glDisable(GL_STENCIL_TEST);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    rp_studio_show(scene->canvas, pixels);
}
