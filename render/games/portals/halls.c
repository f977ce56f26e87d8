// The faces of halls. Whatever takes a portal is pale and flat; the trim goes on tile alone.
#include <math.h>

#include "artist.h"

#define BAY 250.0F
#define DADO 125.0F
#define BORDER 62.5F
#define BORDER_AT 312.5F // in each storey
#define STOREY 500.0F
#define LAP 0.1F // faces overlap by this much, so that no sky shows between them

typedef struct rectangle {
    vec3s low, high;
    int axis;
    float side;
} rectangle;

static rectangle between(rectangle whole, float bottom, float top) {
    whole.low.z = bottom;
    whole.high.z = top;
    return whole;
}

static void draw_sheet(const rp_easel *easel, rectangle part, rp_instance look) {
    vec3s size = glms_vec3_adds(glms_vec3_sub(part.high, part.low), LAP);
    look.mesh = "sheet";
    look.pose.at = glms_vec3_center(part.low, part.high);
    if (part.axis == 2) {
        look.pose.turn = rp_turn_of(0, GLM_PI_2f, 0);
        look.stretch = (vec3s){{1, size.y, size.x}};
    } else {
        look.pose.turn = rp_turn_of((float)part.axis * GLM_PI_2f, 0, 0);
        look.stretch = (vec3s){{1, size.raw[1 - part.axis], size.z}};
    }
    rp_draw_instance(easel, look);
}

// It stands out from the face, and a little past its ends so as to go round a corner.
static void draw_band(const rp_easel *easel, rectangle part, const char *texture, float depth) {
    vec3s size = glms_vec3_sub(part.high, part.low);
    size.raw[part.axis] = 2 * depth;
    size.raw[1 - part.axis] += depth / 2;
    rp_draw_instance(
        easel, (rp_instance){"cube", texture, .pose.at = glms_vec3_center(part.low, part.high),
                             .stretch = size, .flags = RP_MODEL_SHADOWLESS, .tiling = BAY});
}

static void draw_tile(const rp_easel *easel, const portals_room *room, const portals_face *face,
                      rectangle whole) {
    float height = whole.high.z - whole.low.z;
    float bottom = whole.low.z;
    float top = whole.high.z;
    if (face->footed && height > 240) {
        bottom += 90;
        draw_sheet(easel, between(whole, whole.low.z, bottom),
                   (rp_instance){.texture = "wainscot", .tiling = BAY});
        draw_band(easel, between(whole, bottom - 3, bottom + 3), "brass", 2);
    }
    if (face->top == PORTALS_MEETS_CEILING && (height > 300 || (height < 70 && !face->footed))) {
        top -= fminf(height, 62.5F);
        draw_sheet(easel, between(whole, top, whole.high.z),
                   (rp_instance){.texture = "frieze", .tiling = BAY});
        draw_band(easel, between(whole, top, top + 7), "brass", 3);
    }
    if (top > bottom) {
        draw_sheet(easel, between(whole, bottom, top),
                   (rp_instance){.texture = "tile", .tint = room->glaze, .tiling = BAY});
    }
}

// A border is flat, so that portals lie on it. It keeps to the world's heights, so that it runs on
// from one face to the next.
static void draw_paper(const rp_easel *easel, const portals_room *room, rectangle part) {
    float bottom = part.low.z;
    for (int storey = (int)ceilf((bottom - BORDER_AT) / STOREY);
         (float)storey * STOREY + BORDER_AT + 2 * BORDER <= part.high.z; storey++) {
        float at = (float)storey * STOREY + BORDER_AT;
        if (at > bottom) {
            draw_sheet(easel, between(part, bottom, at), portals_paper(easel->world, room));
        }
        bottom = at + BORDER;
        draw_sheet(easel, between(part, at, bottom),
                   (rp_instance){.texture = "border", .tint = room->wash, .tiling = BORDER});
    }
    draw_sheet(easel, between(part, bottom, part.high.z), portals_paper(easel->world, room));
}

// The dado's texture is laid from the world's origin, so it suits only floors at its multiples.
static void draw_plaster(const rp_easel *easel, const portals_room *room, const portals_face *face,
                         rectangle whole) {
    float bottom = whole.low.z;
    if (face->footed && face->from.z % RP_FIXED((int)DADO) == 0 && whole.high.z - bottom >= DADO) {
        bottom += DADO;
        draw_sheet(easel, between(whole, whole.low.z, bottom),
                   (rp_instance){.texture = "dado", .tint = room->wash, .tiling = DADO});
    }
    draw_paper(easel, room, between(whole, bottom, whole.high.z));
}

// Girders lie on the world's grid, so that they run on from one face to the next.
static void draw_glazing(const rp_easel *easel, rectangle whole) {
    for (int along = 0; along < 3; along++) {
        int last = along == whole.axis ? INT32_MIN : (int)floorf(whole.high.raw[along] / BAY);
        for (int bay = (int)ceilf(whole.low.raw[along] / BAY); bay <= last; bay++) {
            vec3s at = glms_vec3_center(whole.low, whole.high);
            vec3s size = glms_vec3_sub(whole.high, whole.low);
            at.raw[along] = (float)bay * BAY;
            at.raw[whole.axis] -= whole.side * 9;
            size.raw[along] = 12;
            size.raw[whole.axis] = 18;
            rp_draw_instance(easel, (rp_instance){"cube", "brass", .pose.at = at, .stretch = size,
                                                  .tint = 0x506058FFU, .tiling = BAY});
        }
    }
}

static void draw_face(const rp_easel *easel, const portals_room *room, const portals_face *face) {
    rectangle whole = {rp_to_vec3(face->from), rp_to_vec3(face->to), face->axis, (float)face->side};
    bool plaster = face->material == portals_material_plaster;
    if (face->material == portals_material_glass) {
        draw_glazing(easel, whole);
    } else if (face->axis < 2) {
        (plaster ? draw_plaster : draw_tile)(easel, room, face, whole);
    } else if (face->side < 0) {
        draw_sheet(easel, whole,
                   (rp_instance){.texture = plaster ? "plaster" : "coffers", .tiling = BAY});
    } else {
        // What is under a floor casts its shadow for it.
        draw_sheet(
            easel, whole,
            (rp_instance){.texture = plaster ? "mosaic" : portals_flooring(easel->world, room),
                          .flags = RP_MODEL_SHADOWLESS,
                          .tiling = BAY});
    }
    if (face->top == PORTALS_LEDGE) {
        draw_band(easel,
                  between(whole, whole.high.z - (plaster ? 5.0F : 13.0F), whole.high.z + 0.4F),
                  "brass", 2);
    }
}

void portals_draw_halls(const rp_easel *easel) {
    const portals_chamber *chamber = RP_LEVEL_DATA(easel->world, portals_chamber);
    for (int i = 0; i < chamber->face_count; i++) {
        draw_face(easel, &chamber->room, &chamber->faces[i]);
    }
    for (const portals_furniture *piece = chamber->furniture;
         piece < chamber->furniture + chamber->furniture_count; piece++) {
        // One that reaches below its origin hangs on a wall, and is too flat to be worth a shadow.
        rp_draw_instance(
            easel, (rp_instance){rp_text(easel->world, piece->mesh),
                                 piece->texture != 0 ? rp_text(easel->world, piece->texture) : NULL,
                                 {rp_to_vec3(piece->position),
                                  rp_turn_of(rp_to_radians(piece->rotation), 0, 0)},
                                 .flags = piece->from.z < 0 ? RP_MODEL_SHADOWLESS : 0});
    }
}
