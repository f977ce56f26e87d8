// Walls, with the trim and the glass roof that every room gets.
#include <math.h>

#include "artist.h"

#define BAY 250.0F

static void draw_box(const rp_easel *easel, const char *texture, vec3s centre, vec3s size,
                     rp_color tint) {
    rp_draw_instance(easel, (rp_instance){"cube", texture, .pose.at = centre, .stretch = size,
                                          .tint = tint, .tiling = BAY});
}

// An edging makes a ledge stand out from the wall behind it.
static void draw_edging(const rp_easel *easel, const rp_solid *ledge) {
    vec3s half = rp_to_vec3(ledge->half);
    vec3s centre = glms_vec3_add(rp_to_vec3(ledge->centre), (vec3s){{0, 0, half.z - 7}});
    rp_draw_instance(easel, (rp_instance){"sides", "brass", .pose.at = centre,
                                          .stretch = {{half.x * 2 + 4, half.y * 2 + 4, 13}},
                                          .tiling = BAY});
}

const char *portals_flooring(const rp_world *world, const portals_room *room) {
    return room->floor != 0 ? rp_text(world, room->floor) : "floor";
}

rp_instance portals_paper(const rp_world *world, const portals_room *room) {
    return (rp_instance){.texture = room->paper != 0 ? rp_text(world, room->paper) : "plaster",
                         .tint = room->wash,
                         .tiling = BAY};
}

// Bars and curtains are drawn as one sheet through their middle, under a rail.
static void draw_screen(const rp_easel *easel, const portals_wall *wall, rp_instance box) {
    bool curtain = wall->material == portals_material_curtain;
    rp_instance rail = {
        "cube",
        "brass",
        {rp_pose3_out(box.pose, (vec3s){{0, 0, box.stretch.z / 2 - 3}}), box.pose.turn},
        {{box.stretch.x + 2, box.stretch.y + 2, 8}},
        .tiling = BAY};
    rp_draw_instance(easel, rail);
    if (box.stretch.y < box.stretch.x) {
        box.pose.turn = glms_quat_mul(box.pose.turn, rp_turn_of(GLM_PI_2f, 0, 0));
        box.stretch.y = box.stretch.x;
    }
    box.mesh = "sheet";
    box.flags = RP_MODEL_BLENDED | RP_MODEL_SHADOWLESS | (curtain ? RP_MODEL_UNLIT : 0);
    box.tiling = curtain ? BAY + 6 * sinf(portals_clock(easel) / 40) : BAY * 0.75F;
    rp_draw_instance(easel, box);
}

// Brass at each side makes a ramp stand out from a pale floor.
static void draw_cheeks(const rp_easel *easel, rp_instance ramp) {
    for (int side = -1; side <= 1; side += 2) {
        vec3s at = rp_pose3_out(ramp.pose, (vec3s){{0, (float)side * ramp.stretch.y / 2, 0}});
        rp_draw_instance(easel, (rp_instance){"cube",
                                              "brass",
                                              {at, ramp.pose.turn},
                                              {{ramp.stretch.x + 6, 12, ramp.stretch.z + 6}},
                                              .tiling = BAY});
    }
}

static void draw_wall(const rp_easel *easel, const portals_room *room, const portals_wall *wall) {
    static const char *const textures[] = {"tile", "plaster", "glass", "sludge", "bars", "curtain"};
    const rp_solid *solid = &wall->solid;
    rp_instance box = {"cube", textures[wall->material],
                       rp_space_pose3(&(rp_space){solid->centre, solid->axes}),
                       glms_vec3_scale(rp_to_vec3(solid->half), 2), .tiling = BAY};
    if ((PORTALS_AIRY >> wall->material & 1U) != 0) {
        draw_screen(easel, wall, box);
        return;
    }
    if (wall->material == portals_material_glass) {
        box.flags = RP_MODEL_BLENDED | RP_MODEL_UNLIT;
        box.tint = rp_faded(RP_WHITE, 0.85F + 0.15F * sinf(portals_clock(easel) / 20));
    } else if (wall->material == portals_material_sludge) {
        box.flags = RP_MODEL_UNLIT;
        box.tiling = 2 * BAY + 3 * sinf(portals_clock(easel) / 70);
    } else if (wall->material == portals_material_tile && solid->shape == RP_ALIGNED_BOX) {
        // Its top is a floor, so it is drawn in two parts.
        rp_instance top = box;
        top.mesh = "top";
        top.texture = portals_flooring(easel->world, room);
        rp_fixed height = solid->centre.z + solid->half.z;
        // The lowest has nothing to shade, and would fill the shadow map.
        top.flags = height <= room->from.z ? RP_MODEL_SHADOWLESS : 0;
        rp_draw_instance(easel, top);
        box.mesh = "sides";
        if (height > room->from.z && height < room->to.z) {
            draw_edging(easel, solid);
        }
    }
    if (wall->material == portals_material_plaster && solid->shape == RP_ORIENTED_BOX &&
        portals_is_pale(easel->world)) {
        draw_cheeks(easel, box);
    }
    box.tint = wall->material == portals_material_tile ? room->glaze : box.tint;
    rp_draw_instance(easel, box);
}

// Ribs go up two walls and across the roof, with a wainscot below and a frieze above.
static void draw_bays(const rp_easel *easel, vec3s low, vec3s high, int along) {
    int across = 1 - along;
    vec3s middle = glms_vec3_center(low, high);
    vec3s size = glms_vec3_sub(high, low);
    int bays = (int)ceilf(size.raw[along] / BAY);
    for (int bay = 0; bay <= bays; bay++) {
        vec3s at = middle;
        vec3s girder = {{12, 12, 18}};
        at.raw[along] = fminf(low.raw[along] + (float)bay * BAY, high.raw[along]);
        girder.raw[across] = size.raw[across];
        draw_box(easel, "brass", (vec3s){{at.x, at.y, high.z + 9}}, girder, 0x506058FFU);
        for (int side = 0; side < 2; side++) {
            vec3s rib = {{22, 22, size.z}};
            rib.raw[across] = 6;
            at.raw[across] = side == 0 ? low.raw[across] : high.raw[across];
            draw_box(easel, "brass", at, rib, RP_WHITE);
        }
    }
    const struct {
        const char *texture;
        float z, height, thickness;
    } bands[] = {{"wainscot", low.z + 45, 90, 4},
                 {"brass", low.z + 93, 6, 9},
                 {"frieze", high.z - 30, 60, 7}};
    for (size_t i = 0; i < 2 * (sizeof bands / sizeof *bands); i++) {
        vec3s at = {{middle.x, middle.y, bands[i / 2].z}};
        vec3s band = {{bands[i / 2].thickness, bands[i / 2].thickness, bands[i / 2].height}};
        band.raw[along] = size.raw[along];
        at.raw[across] = i % 2 == 0 ? low.raw[across] : high.raw[across];
        draw_box(easel, bands[i / 2].texture, at, band, RP_WHITE);
    }
}

void portals_draw_building(const rp_easel *easel) {
    const portals_chamber *chamber = RP_LEVEL_DATA(easel->world, portals_chamber);
    vec3s low = rp_to_vec3(chamber->room.from);
    vec3s high = rp_to_vec3(chamber->room.to);
    rp_focus_shadows(easel, glms_vec3_center(low, high), glms_vec3_distance(low, high) * 0.56F);
    for (int along = 0; chamber->face_count == 0 && along < 2; along++) {
        draw_bays(easel, low, high, along);
    }
    portals_draw_halls(easel);
    for (int i = chamber->wall_count - 1; i >= 0; i--) {
        if (i != PORTALS_ROOF && chamber->walls[i].role == PORTALS_BOX) {
            draw_wall(easel, &chamber->room, &chamber->walls[i]);
        }
    }
}
