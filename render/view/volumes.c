// The overlay's volumes, and its table of the tests that each tier made.
#include "view/internal.h"

#define SEEKER 0xFFE040FFU
#define PASSIVE 0x40FF80FFU
#define BACKING 0x000000B0U
#define FARTHEST_VOLUME 1400.0F
#define LINE 20.0F

static void draw_volume(const rp_easel *easel, rp_actor actor) {
    const rp_volume *volume = RP_GET(easel->world, rp_volume, actor);
    rp_solid solid = rp_volume_solid(easel->world, actor);
    rp_pose3 pose = rp_space_pose3(&(rp_space){solid.centre, solid.axes});
    // Fading with distance keeps a crowd of them readable.
    float left = 1 - glms_vec3_distance(pose.at, easel->view->lens.pose.at) / FARTHEST_VOLUME;
    rp_color color = rp_faded(volume->hits != 0 ? SEEKER : PASSIVE, fmaxf(left * 1.5F, 0.15F));
    if (solid.shape == RP_SPHERE) {
        rp_draw_sphere_3d(easel, pose.at, rp_to_float(solid.radius), color);
    } else {
        rp_draw_box_3d(easel, pose, rp_to_vec3(solid.half), color);
    }
}

void rp_draw_volumes(const rp_easel *easel) {
    RP_EACH (actor, easel->world, rp_volume) {
        draw_volume(easel, actor);
    }
}

void rp_draw_tiers(const rp_easel *easel) {
    const rp_tiers *tiers = rp_world_tiers(easel->world);
    const struct {
        const char *name;
        uint32_t count;
    } rows[] = {{"group box, group box", tiers->group_boxes},
                {"sphere, group box", tiers->spheres_to_boxes},
                {"sphere, sphere", tiers->spheres},
                {"volume, volume", tiers->volumes},
                {"contacts", tiers->contacts},
                {"grids", tiers->grids},
                {"terrain cell boxes", tiers->terrain.cells},
                {"terrain triangles", tiers->terrain.triangles}};
    int count = (int)(sizeof rows / sizeof *rows) - (rp_world_terrain(easel->world) ? 0 : 2);
    if (RP_COUNT(easel->world, rp_volume) == 0) {
        return;
    }
    float top = easel->view->size.y / 2 - LINE * (float)count / 2;
    rp_draw_rect(easel->canvas, (rp_rect){6, top - 6, 330, LINE * (float)count + 12}, BACKING);
    for (int i = 0; i < count; i++) {
        float y = top + LINE * ((float)i + 0.5F);
        rp_draw_text(easel->canvas, (rp_point){14, y}, (rp_pen){2, PASSIVE}, "%s", rows[i].name);
        rp_draw_text(easel->canvas, (rp_point){328, y}, (rp_pen){2, RP_WHITE, RP_RIGHT}, "%u",
                     (unsigned)rows[i].count);
    }
}
