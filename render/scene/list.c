// Making a frame's list. What does not fit is left out.
#include <math.h>

#include "scene/internal.h"

vec4s rp_color_vector(rp_color color) {
    return glms_vec4_divs((vec4s){{(float)(color >> 24), (float)(color >> 16 & 0xFFU),
                                   (float)(color >> 8 & 0xFFU), (float)(color & 0xFFU)}},
                          255);
}

static rp_item item_of(const rp_drawable *drawable, const rp_model *model, rp_pose3 pose,
                       vec3s stretch) {
    rp_item item = {
        .drawable = drawable, .texture = drawable->texture, .flags = model->flags, .next = -1};
    mat3s turn = glms_quat_mat3(pose.turn);
    for (int row = 0; row < 3; row++) {
        item.instance.rows[row][3] = item.centre[row] = pose.at.raw[row];
        for (int column = 0; column < 3; column++) {
            float part = turn.raw[column][row] * stretch.raw[column];
            item.instance.rows[row][column] = part;
            item.centre[row] += part * drawable->centre.raw[column];
            item.half[row] += fabsf(part) * drawable->half.raw[column];
        }
    }
    item.instance.tiling = rp_to_float(model->tiling);
    item.instance.unlit = (model->flags & (RP_MODEL_UNLIT | RP_MODEL_GLOWING)) != 0 ? 1.0F : 0.0F;
    item.instance.flashing = (model->flags & RP_MODEL_FLASHING) != 0 ? 1.0F : 0.0F;
    item.instance.cover = (model->flags & RP_MODEL_GLOWING) == 0 ? 1.0F : 0.0F;
    for (int i = 0; i < 4; i++) {
        item.instance.tint[i] = (unsigned char)(model->tint >> (24 - 8 * i));
    }
    return item;
}

// Like items tend to come together, so the search starts from the newest batch.
static void join_batch(rp_scene3d *scene, int number) {
    const rp_item *item = &scene->items[number];
    for (int i = scene->batch_count - 1; i >= 0; i--) {
        rp_item *last = &scene->items[scene->batches[i].last];
        if (last->drawable == item->drawable && last->texture == item->texture) {
            last->next = scene->batches[i].last = number;
            return;
        }
    }
    if (scene->batch_count < RP_MAX_BATCHES) {
        scene->batches[scene->batch_count++] = (rp_batch){number, number};
    }
}

static void add_item(rp_scene3d *scene, rp_item item) {
    if (scene->item_count == RP_MAX_ITEMS) {
        return;
    }
    int number = scene->item_count++;
    scene->items[number] = item;
    if ((item.flags & (RP_MODEL_BLENDED | RP_MODEL_GLOWING)) != 0) {
        scene->transparent[scene->transparent_count++] = number;
    } else {
        join_batch(scene, number);
    }
}

void rp_scene_add_grounds(rp_scene3d *scene) {
    for (int i = 0; i < scene->ground_count; i++) {
        rp_model model = {.tint = RP_WHITE, .flags = scene->grounds[i].flags};
        add_item(scene, item_of(&scene->grounds[i], &model,
                                (rp_pose3){.turn = GLMS_QUAT_IDENTITY_INIT}, GLMS_VEC3_ONE));
    }
}

void rp_scene_begin(rp_scene3d *scene, const rp_world *world, const rp_lens *lens) {
    scene->world = world;
    scene->sky = rp_world_level(world)->sky;
    scene->item_count = scene->batch_count = scene->transparent_count = 0;
    scene->billboard_count = scene->window_count = scene->lamp_count = 0;
    scene->sight = 1;
    float reach = rp_to_float(scene->sky->shadow_reach);
    scene->shadow_sphere =
        glms_vec4(rp_pose3_out(lens->pose, (vec3s){{reach * 0.45F, 0, 0}}), reach * 0.6F);
}

void rp_scene_add_model(rp_scene3d *scene, const rp_model *model, rp_pose3 pose, vec3s stretch) {
    int mesh = rp_content_find(scene->content, RP_ASSET_MESH, model->mesh);
    int texture = rp_content_find(scene->content, RP_ASSET_TEXTURE, model->texture);
    if (mesh >= 0 && (model->flags & RP_MODEL_HIDDEN) == 0) {
        rp_item item = item_of(&scene->meshes[mesh], model, pose, stretch);
        item.texture = texture >= 0 ? scene->textures[texture] : item.texture;
        add_item(scene, item);
    }
}

void rp_scene_add_window(rp_scene3d *scene, rp_window_pane pane) {
    int mesh = rp_content_find(scene->content, RP_ASSET_MESH, rp_name_of(pane.mesh));
    if (mesh >= 0 && scene->window_count < RP_MAX_WINDOWS) {
        scene->windows[scene->window_count++] = (rp_window_item){
            pane, item_of(&scene->meshes[mesh], &(rp_model){0}, pane.pose, pane.stretch)};
    }
}

static rp_billboard *add_billboard(rp_scene3d *scene, int picture, vec3s at, rp_stamp stamp) {
    if (picture < 0 || scene->billboard_count == RP_MAX_BILLBOARDS) {
        return NULL;
    }
    const rp_atlas_picture *found = &scene->atlas->pictures[picture];
    rp_point size = rp_atlas_size(scene->atlas, picture);
    rp_point origin = rp_to_point(found->info.origin);
    float scale = stamp.scale != 0 ? stamp.scale : 1;
    size = (rp_point){size.x * (stamp.mirrored ? -scale : scale),
                      size.y * (stamp.flipped ? -scale : scale)};
    rp_billboard *billboard = &scene->billboards[scene->billboard_count++];
    *billboard = (rp_billboard){.at = at,
                                .source = rp_frame_at(found, stamp.age),
                                .box = {-origin.x * size.x, -origin.y * size.y, size.x, size.y},
                                .radians = stamp.radians};
    rp_premultiply(billboard->color, stamp.tint != 0 ? stamp.tint : RP_WHITE, found->info.glow);
    return billboard;
}

void rp_scene_add_billboard(rp_scene3d *scene, int picture, vec3s at, rp_stamp stamp) {
    add_billboard(scene, picture, at, stamp);
}

void rp_scene_add_beam(rp_scene3d *scene, int picture, vec3s from, vec3s to, float width,
                       rp_color tint) {
    rp_billboard *billboard = glms_vec3_eqv(from, to)
                                  ? NULL
                                  : add_billboard(scene, picture, from, (rp_stamp){.tint = tint});
    if (billboard != NULL) {
        billboard->length = glms_vec3_sub(to, from);
        billboard->box = (rp_rect){0, -width / 2, 1, width};
    }
}
