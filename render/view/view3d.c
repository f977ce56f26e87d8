// Following a 3D world from tick to tick, and turning it into a scene.
#include <stdlib.h>

#include "scene/internal.h"
#include "view/internal.h"

RP_FITS_THE_HEAP(rp_view);
RP_FITS_THE_HEAP(rp_motion3);

// A move of more units than this in one tick is a jump, which is not drawn as a slide.
#define LONGEST_SLIDE_3D 200.0F

static bool build_level(rp_view *view, const rp_world *world, rp_error *error) {
    view->built = rp_world_level(world);
    view->effects.count = 0;
    rp_scene_clear_grounds(view->scene);
    const rp_terrain *terrain = rp_world_terrain(world);
    bool ok = terrain == NULL || terrain->texture == NULL || rp_add_terrain(view, terrain, error);
    return (view->artist->build_level == NULL || view->artist->build_level(view, world, error)) &&
           ok;
}

bool rp_create_3d(rp_view *view, const rp_reader *reader, const rp_world *world, rp_error *error) {
    view->motions3 = rp_allocate(world->capacity, sizeof *view->motions3);
    view->scene = rp_scene_create(view->canvas, reader, view->content, view->atlas, error);
    return view->scene != NULL && build_level(view, world, error);
}

rp_strings rp_view_warnings(const rp_view *view) {
    return view->scene != NULL ? view->scene->warnings : (rp_strings){0};
}

void rp_destroy_3d(rp_view *view) {
    rp_scene_destroy(view->scene);
    free(view->motions3);
}

void rp_follow_3d(rp_view *view, const rp_world *world) {
    if (view->built != rp_world_level(world)) {
        // Play cannot stop for a later level's ground, which then goes without its texture.
        rp_error ignored;
        build_level(view, world, &ignored);
    }
    RP_EACH_PRESENT (actor, world, rp_transform) {
        rp_motion3 *motion = &view->motions3[rp_actor_index(actor)];
        rp_pose3 now = rp_pose3_of(RP_GET(world, rp_transform, actor));
        *motion = (rp_motion3){actor, motion->actor == actor ? motion->now : now, now};
    }
}

void rp_view_shift(rp_view *view, vec3s offset) {
    for (int i = 0; i < rp_content_game(view->content)->game->max_actors; i++) {
        view->motions3[i].before.at = glms_vec3_add(view->motions3[i].before.at, offset);
    }
    for (int i = 0; i < view->effects.count; i++) {
        rp_particle *particle = &view->effects.particles[i];
        particle->before = glms_vec3_add(particle->before, offset);
        particle->at = glms_vec3_add(particle->at, offset);
    }
}

rp_pose3 rp_drawn_pose3(const rp_easel *easel, rp_actor actor) {
    const rp_motion3 *motion = &easel->view->motions3[rp_actor_index(actor)];
    if (glms_vec3_distance(motion->before.at, motion->now.at) > LONGEST_SLIDE_3D) {
        return motion->now;
    }
    return (rp_pose3){glms_vec3_lerp(motion->before.at, motion->now.at, easel->blend),
                      glms_quat_nlerp(motion->before.turn, motion->now.turn, easel->blend)};
}

static rp_lens lens_of(const rp_easel *easel, rp_point shake) {
    rp_actor actor = rp_player_eye(easel->world, easel->player);
    rp_lens lens = {{.turn = GLMS_QUAT_IDENTITY_INIT}, 1, 1};
    if (actor != RP_NO_ACTOR) {
        const rp_eye *eye = RP_GET(easel->world, rp_eye, actor);
        lens = (rp_lens){rp_drawn_pose3(easel, actor), glm_rad(rp_to_float(eye->field)),
                         rp_to_float(eye->nearest)};
    }
    if (easel->view->artist->aim != NULL) {
        easel->view->artist->aim(easel, &lens);
    }
    // A wide strip or a tall one would be distorted at the ends, or cramped, at the eye's own
    // field.
    rp_split split = easel->view->split;
    if (split.columns != split.rows) {
        lens.field =
            2 * atanf(tanf(lens.field / 2) * sqrtf((float)split.columns / (float)split.rows));
    }
    float pixel = lens.field / easel->view->size.y;
    lens.pose.turn = glms_quat_mul(lens.pose.turn, rp_turn_of(shake.x * pixel, shake.y * pixel, 0));
    return lens;
}

static vec3s stretch_of(const rp_model *model, const rp_transform *transform) {
    return glms_vec3_scale(rp_to_vec3(model->stretch), rp_to_float(transform->scale));
}

static void add_billboards(const rp_view *view, const rp_easel *easel) {
    RP_EACH_PRESENT (actor, easel->world, rp_sprite) {
        const rp_sprite *sprite = RP_GET(easel->world, rp_sprite, actor);
        rp_stamp stamp = {.scale = rp_to_float(RP_GET(easel->world, rp_transform, actor)->scale),
                          .tint = sprite->tint,
                          .age = rp_now(easel->world) + view->idle_ticks - sprite->started};
        if ((sprite->flags & RP_SPRITE_HIDDEN) == 0) {
            rp_scene_add_billboard(view->scene,
                                   rp_content_find(view->content, RP_ASSET_SPRITE, sprite->image),
                                   rp_drawn_pose3(easel, actor).at, stamp);
        }
    }
    for (int i = 0; i < view->effects.count; i++) {
        const rp_particle *particle = &view->effects.particles[i];
        rp_scene_add_billboard(view->scene, particle->picture,
                               glms_vec3_lerp(particle->before, particle->at, view->blend),
                               rp_particle_stamp(particle));
    }
}

// Actors come first and the ground last, which is about the order in which they hide each other.
void rp_draw_3d(rp_view *view, const rp_easel *easel, rp_rect pixels, rp_point shake) {
    const rp_level_info *level = rp_world_level(easel->world);
    view->lens = lens_of(easel, shake);
    rp_scene_begin(view->scene, easel->world, &view->lens);
    RP_EACH_PRESENT (actor, easel->world, rp_model) {
        const rp_model *model = RP_GET(easel->world, rp_model, actor);
        rp_scene_add_model(view->scene, model, rp_drawn_pose3(easel, actor),
                           stretch_of(model, RP_GET(easel->world, rp_transform, actor)));
    }
    if (view->artist->draw_3d != NULL) {
        view->artist->draw_3d(easel);
    }
    for (const rp_prop *prop = level->props; prop < level->props + level->prop_count; prop++) {
        rp_scene_add_model(view->scene, &prop->model, rp_pose3_of(&prop->transform),
                           stretch_of(&prop->model, &prop->transform));
    }
    rp_scene_add_grounds(view->scene);
    add_billboards(view, easel);
    rp_scene_draw(view->scene, &view->lens, pixels, view->split.rows);
    view->drawn += view->scene->drawn;
}

int rp_count_models(const rp_view *view) {
    return view->scene->item_count;
}
