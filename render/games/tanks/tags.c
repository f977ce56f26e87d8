// What points out foes, rivals and supplies: the radar, the tags over them, and arrows.
#include "artist.h"

enum { HURT_TICKS = 50 };
#define RADAR_RADIUS 68.0F
#define RADAR_REACH 1500.0F

typedef struct radar {
    const rp_easel *easel;
    rp_point centre;
    float scale;
} radar;

void tanks_draw_gauge(const rp_easel *easel, rp_rect box, float share, rp_color color) {
    rp_draw_rect(easel->canvas, (rp_rect){box.x - 2, box.y - 2, box.width + 4, box.height + 4},
                 rp_faded(TANKS_NIGHT, 0.85F));
    box.width *= share;
    rp_draw_rect(easel->canvas, box, color);
    box.height /= 3;
    rp_draw_rect(easel->canvas, box, 0xFFFFFF50U);
}

// Radians clockwise from the right of the picture, for a direction in the world.
static float on_screen(const rp_easel *easel, float radians) {
    vec3s ahead = glms_quat_rotatev(rp_easel_lens(easel)->pose.turn, GLMS_XUP);
    return atan2f(ahead.y, ahead.x) - radians - GLM_PI_2f;
}

static rp_point around(rp_point centre, float radians, float radius) {
    return (rp_point){centre.x + cosf(radians) * radius, centre.y + sinf(radians) * radius};
}

static void draw_blip(const radar *on, rp_actor actor, const char *sprite, rp_color color) {
    const rp_easel *easel = on->easel;
    vec3s way = glms_vec3_sub(rp_drawn_pose3(easel, actor).at,
                              rp_drawn_pose3(easel, tanks_viewer(easel)).at);
    float out = fminf(hypotf(way.x, way.y) / RADAR_REACH, 1) * RADAR_RADIUS * on->scale;
    rp_stamp stamp = {around(on->centre, on_screen(easel, atan2f(way.y, way.x)), out),
                      .scale = on->scale, .tint = color};
    if (RP_HAS(easel->world, tanks_hull, actor)) {
        sprite = "arrow";
        stamp.radians =
            on_screen(easel, rp_to_radians(RP_GET(easel->world, rp_transform, actor)->rotation));
    }
    rp_draw_sprite(easel, sprite, stamp);
}

static bool threatens_mission(const rp_world *world, rp_actor foe) {
    return !RP_HAS(world, tanks_driver, tanks_quarry(world, foe));
}

static bool is_charging(const rp_world *world, rp_actor foe, rp_actor player) {
    return RP_GET(world, tanks_crew, foe)->errand == tanks_errand_ram &&
           rp_vec2_shorter_than(rp_vec2_sub(rp_position(world, foe), rp_position(world, player)),
                                RP_FIXED(600));
}

static rp_color color_of_foe(const rp_world *world, rp_actor foe) {
    if (RP_HAS(world, tanks_mender, foe)) {
        return TANKS_GREEN;
    }
    return threatens_mission(world, foe) ? TANKS_ORANGE : TANKS_RED;
}

void tanks_draw_radar(const rp_easel *easel, rp_point centre, float scale) {
    const radar on = {easel, centre, scale};
    const rp_world *world = easel->world;
    rp_draw_sprite(easel, "radar", (rp_stamp){centre, .scale = scale});
    RP_EACH (actor, world, tanks_ward) {
        draw_blip(&on, actor, "diamond", TANKS_BLUE);
    }
    RP_EACH (actor, world, tanks_gate) {
        draw_blip(&on, actor, "diamond", TANKS_BLUE);
    }
    RP_EACH (actor, world, tanks_crate) {
        draw_blip(&on, actor, "plus", tanks_crate_color(world, actor));
    }
    RP_EACH (actor, world, tanks_crew) {
        if (RP_HAS(world, tanks_pylon, actor)) {
            draw_blip(&on, actor, "diamond", TANKS_VIOLET);
        } else if (!tanks_is_hidden(world, actor)) {
            draw_blip(&on, actor, "square", color_of_foe(world, actor));
        }
    }
    RP_EACH (actor, world, tanks_driver) {
        draw_blip(&on, actor, "arrow",
                  tanks_player_color(RP_GET(world, tanks_driver, actor)->player - 1));
    }
}

// What could lose the mission is pointed out while it is beside or behind the picture.
static void draw_pointer(const rp_easel *easel, rp_actor player, rp_actor foe, rp_color color) {
    vec3s at = rp_drawn_pose3(easel, foe).at;
    vec3s way = glms_vec3_sub(at, rp_drawn_pose3(easel, player).at);
    float radians = on_screen(easel, atan2f(way.y, way.x));
    rp_point seen;
    if (!rp_project(easel, at, &seen) || seen.x < 0 || seen.x > easel->size.x) {
        rp_point edge = {easel->size.x * (0.5F + cosf(radians) * 0.46F),
                         easel->size.y * (0.57F + sinf(radians) * 0.26F)};
        rp_draw_sprite(easel, "arrow", (rp_stamp){edge, radians, 2, color});
    }
}

// A foe that is sighted gets a diamond where it will be when a shell could get there.
static void draw_tag(const rp_easel *easel, rp_actor player, rp_actor foe) {
    const rp_world *world = easel->world;
    bool sighted = RP_GET(world, tanks_driver, player)->sighted == foe;
    vec3s foot = rp_drawn_pose3(easel, foe).at;
    vec3s top = foot;
    top.z += rp_to_float(RP_GET(world, tanks_gun, foe)->height) + 42;
    rp_point at;
    if (tanks_is_immune(world, foe) || tanks_is_hidden(world, foe) ||
        !rp_project(easel, top, &at)) {
        return;
    }
    const rp_health *health = RP_GET(world, rp_health, foe);
    const tanks_crew *crew = RP_FIND(world, tanks_crew, foe);
    rp_color color =
        crew != NULL ? TANKS_RED : tanks_player_color(RP_GET(world, tanks_driver, foe)->player - 1);
    if (!sighted && crew != NULL && crew->plan == tanks_plan_guard) {
        rp_draw_sprite(easel, "arrow", (rp_stamp){at, GLM_PI_2f, .tint = TANKS_RED});
        return;
    }
    float width = 18 + 4.5F * sqrtf((float)health->most);
    tanks_draw_gauge(easel, (rp_rect){at.x - width / 2, at.y - 3, width, 6},
                     (float)health->points / (float)health->most, sighted ? TANKS_GOLD : color);
    if (!sighted && crew != NULL && threatens_mission(world, foe)) {
        rp_draw_text(easel->canvas, (rp_point){at.x, at.y - 20},
                     (rp_pen){3, TANKS_ORANGE, RP_CENTRED}, "!");
    }
    if (sighted) {
        rp_draw_sprite(easel, "arrow",
                       (rp_stamp){{at.x, at.y - 17}, GLM_PI_2f, .tint = TANKS_GOLD});
        rp_vec2 mark =
            rp_vec2_add(rp_position(world, player), tanks_lead(world, player, foe, RP_ONE));
        rp_point lead = rp_to_point(mark);
        if (!rp_vec2_shorter_than(tanks_velocity(world, foe), RP_FIXED(20)) &&
            rp_project(easel, tanks_surface(world, lead.x, lead.y, 16), &at)) {
            rp_draw_sprite(easel, "diamond", (rp_stamp){at, .tint = TANKS_GOLD});
        }
    }
}

static void draw_hurt_arrow(const rp_easel *easel, rp_actor player) {
    int32_t hurt_at = RP_GET(easel->world, tanks_target, player)->hurt_at;
    float left = 1 - (float)(rp_now(easel->world) - hurt_at) / HURT_TICKS;
    float radians =
        on_screen(easel, rp_to_radians(RP_GET(easel->world, tanks_driver, player)->hurt_from));
    if (hurt_at > 0 && left > 0) {
        rp_draw_sprite(easel, "arrow",
                       (rp_stamp){around((rp_point){easel->size.x / 2, easel->size.y * 0.7F},
                                         radians, easel->size.y * 0.24F),
                                  radians, easel->size.y / 240, rp_faded(TANKS_RED, left * 2)});
    }
}

void tanks_draw_tags(const rp_easel *easel) {
    rp_actor player = tanks_viewer(easel);
    RP_EACH (foe, easel->world, tanks_crew) {
        draw_tag(easel, player, foe);
        if (threatens_mission(easel->world, foe)) {
            draw_pointer(easel, player, foe, TANKS_ORANGE);
        } else if (is_charging(easel->world, foe, player)) {
            draw_pointer(easel, player, foe, TANKS_RED);
        }
    }
    RP_EACH (lorry, easel->world, tanks_lorry) {
        draw_pointer(easel, player, lorry, TANKS_BLUE);
    }
    RP_EACH (other, easel->world, tanks_driver) {
        if (other != player && !tanks_is_wrecked(easel->world, other)) {
            draw_tag(easel, player, other);
        }
    }
    draw_hurt_arrow(easel, player);
}
