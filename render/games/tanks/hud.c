// Armour, the radar, tags over the foes, and the banners.
#include "artist.h"

enum { HURT_TICKS = 50, LOW_ARMOUR = 30, FADE_TICKS = 20 };
#define NIGHT 0x10141CFFU
#define RADAR ((rp_point){1180, 100})
#define RADAR_RADIUS 68.0F
#define RADAR_REACH 1500.0F

void tanks_draw_gauge(const rp_easel *easel, rp_rect box, float share, rp_color color) {
    rp_draw_rect(easel->canvas, (rp_rect){box.x - 2, box.y - 2, box.width + 4, box.height + 4},
                 rp_faded(NIGHT, 0.85F));
    box.width *= share;
    rp_draw_rect(easel->canvas, box, color);
    box.height /= 3;
    rp_draw_rect(easel->canvas, box, 0xFFFFFF50U);
}

static float share_left(const rp_health *health) {
    return (float)health->points / (float)health->most;
}

static void draw_status(const rp_easel *easel, rp_actor player) {
    const rp_world *world = easel->world;
    const rp_health *health = RP_GET(world, rp_health, player);
    const tanks_gun *gun = RP_GET(world, tanks_gun, player);
    rp_color color = health->points <= LOW_ARMOUR ? TANKS_RED : TANKS_GREEN;
    rp_draw_sprite_panel(easel, "panel", (rp_rect){20, 20, 366, 72}, TANKS_PANEL_CORNER);
    rp_draw_sprite(easel, "icon_tank", (rp_stamp){{56, 55}, .tint = 0x70C0F0FFU});
    tanks_draw_gauge(easel, (rp_rect){88, 38, 204, 20}, share_left(health), color);
    tanks_draw_gauge(easel, (rp_rect){88, 68, 204, 6},
                     1 - (float)gun->wait / (float)gun->reload_ticks,
                     gun->wait == 0 ? TANKS_GOLD : 0x988860FFU);
    rp_draw_text(easel->canvas, (rp_point){338, 55}, (rp_pen){3, color, RP_CENTRED}, "%d",
                 (int)health->points);
    rp_draw_sprite_panel(easel, "panel", (rp_rect){930, 20, 158, 72}, TANKS_PANEL_CORNER);
    rp_draw_text(easel->canvas, (rp_point){1010, 43}, (rp_pen){3, TANKS_GOLD, RP_CENTRED}, "%06d",
                 (int)RP_CORE(world)->score);
    rp_draw_text(easel->canvas, (rp_point){1010, 72}, (rp_pen){2, TANKS_CREAM, RP_CENTRED},
                 "FOES %d", (int)RP_STATE(world, tanks_state)->foes);
}

// Radians clockwise from the right of the picture, for a direction in the world.
static float on_screen(const rp_easel *easel, float radians) {
    vec3s ahead = glms_quat_rotatev(rp_easel_lens(easel)->pose.turn, GLMS_XUP);
    return atan2f(ahead.y, ahead.x) - radians - GLM_PI_2f;
}

static rp_point around(rp_point centre, float radians, float radius) {
    return (rp_point){centre.x + cosf(radians) * radius, centre.y + sinf(radians) * radius};
}

static void draw_blip(const rp_easel *easel, rp_actor actor, const char *sprite, rp_color color) {
    vec3s way = glms_vec3_sub(rp_drawn_pose3(easel, actor).at,
                              rp_drawn_pose3(easel, tanks_player(easel->world)).at);
    float out = fminf(hypotf(way.x, way.y) / RADAR_REACH, 1) * RADAR_RADIUS;
    rp_stamp stamp = {around(RADAR, on_screen(easel, atan2f(way.y, way.x)), out), .tint = color};
    if (RP_HAS(easel->world, tanks_hull, actor)) {
        sprite = "arrow";
        stamp.radians =
            on_screen(easel, rp_to_radians(RP_GET(easel->world, rp_transform, actor)->rotation));
    }
    rp_draw_sprite(easel, sprite, stamp);
}

static bool threatens_mission(const rp_world *world, rp_actor foe) {
    return tanks_quarry(world, foe) != tanks_player(world);
}

static void draw_radar(const rp_easel *easel, rp_actor player) {
    const rp_world *world = easel->world;
    rp_draw_sprite(easel, "radar", (rp_stamp){RADAR});
    RP_EACH (actor, world, tanks_ward) {
        draw_blip(easel, actor, "diamond", TANKS_BLUE);
    }
    RP_EACH (actor, world, tanks_gate) {
        draw_blip(easel, actor, "diamond", TANKS_BLUE);
    }
    RP_EACH (actor, world, tanks_crate) {
        draw_blip(easel, actor, "plus", tanks_crate_color(world, actor));
    }
    RP_EACH (actor, world, tanks_crew) {
        if (RP_HAS(world, tanks_pylon, actor)) {
            draw_blip(easel, actor, "diamond", TANKS_VIOLET);
        } else {
            draw_blip(easel, actor, "square",
                      threatens_mission(world, actor) ? TANKS_ORANGE : TANKS_RED);
        }
    }
    draw_blip(easel, player, "arrow", TANKS_BLUE);
}

// A foe that could lose the mission is pointed out while it is beside or behind the picture.
static void draw_pointer(const rp_easel *easel, rp_actor player, rp_actor foe) {
    vec3s at = rp_drawn_pose3(easel, foe).at;
    vec3s way = glms_vec3_sub(at, rp_drawn_pose3(easel, player).at);
    float radians = on_screen(easel, atan2f(way.y, way.x));
    rp_point seen;
    if (!rp_project(easel, at, &seen) || seen.x < 0 || seen.x > (float)tanks_game.width) {
        rp_point edge = {640 + cosf(radians) * 590, 410 + sinf(radians) * 190};
        rp_draw_sprite(easel, "arrow", (rp_stamp){edge, radians, 2, TANKS_ORANGE});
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
    if (tanks_is_immune(world, foe) || !rp_project(easel, top, &at)) {
        return;
    }
    const rp_health *health = RP_GET(world, rp_health, foe);
    if (!sighted && RP_GET(world, tanks_crew, foe)->plan == tanks_plan_guard) {
        rp_draw_sprite(easel, "arrow", (rp_stamp){at, GLM_PI_2f, .tint = TANKS_RED});
        return;
    }
    float width = 18 + 4.5F * sqrtf((float)health->most);
    tanks_draw_gauge(easel, (rp_rect){at.x - width / 2, at.y - 3, width, 6}, share_left(health),
                     sighted ? TANKS_GOLD : TANKS_RED);
    if (!sighted && threatens_mission(world, foe)) {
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
                       (rp_stamp){around((rp_point){640, 500}, radians, 170), radians, 3,
                                  rp_faded(TANKS_RED, left * 2)});
    }
}

// It and the ribbon stay above the dialog that ends a play.
static void draw_report(const rp_easel *easel, const char *headline) {
    const tanks_state *state = RP_STATE(easel->world, tanks_state);
    const char *const names[] = {"Armour left", "Accuracy", "Time"};
    const int32_t points[] = {state->armour_bonus, state->accuracy_bonus, state->time_bonus};
    rp_draw_sprite_panel(easel, "panel", (rp_rect){400, 92, 480, 160}, TANKS_PANEL_CORNER);
    rp_draw_text(easel->canvas, (rp_point){640, 122}, (rp_pen){4, TANKS_GOLD, RP_CENTRED}, "%s",
                 headline);
    for (int i = 0; i < 3; i++) {
        float y = 164 + 31 * (float)i;
        rp_draw_text(easel->canvas, (rp_point){440, y}, (rp_pen){3, TANKS_CREAM}, "%s", names[i]);
        rp_draw_text(easel->canvas, (rp_point){840, y}, (rp_pen){3, TANKS_CREAM, RP_RIGHT}, "+%d",
                     (int)points[i]);
    }
}

// A dark ribbon keeps the letters readable over clouds and snow.
static void announce(const rp_easel *easel, int32_t ticks, const char *headline) {
    int32_t age = rp_scene_ticks(easel->world);
    float shown = (float)rp_clamp(rp_min(age, ticks - age), 0, FADE_TICKS) / FADE_TICKS;
    rp_draw_rect(easel->canvas, (rp_rect){0, 140, (float)tanks_game.width, 92},
                 rp_faded(NIGHT, 0.55F * shown));
    rp_draw_banner(easel, 182, age, ticks, headline, "");
}

static void draw_banners(const rp_easel *easel) {
    const rp_world *world = easel->world;
    int32_t age = rp_scene_ticks(world);
    int32_t left = RP_TUNING(world, tanks_tuning)->debriefing_ticks - age;
    if (rp_in_scene(world, "briefing")) {
        announce(easel, RP_STATE(world, tanks_state)->briefing_ticks, rp_world_level(world)->title);
    } else if (RP_CORE(world)->status == RP_LOST) {
        static const char *const causes[] = {[TANKS_NO_FAILURE] = "",
                                             [TANKS_KNOCKED_OUT] = "KNOCKED OUT",
                                             [TANKS_WARD_FELL] = "OVERRUN",
                                             [TANKS_FOES_ESCAPED] = "THEY GOT AWAY"};
        announce(easel, INT32_MAX, causes[tanks_failure_of(world)]);
    } else if (rp_in_scene(world, "over") || (rp_in_scene(world, "debriefing") && age > 45)) {
        draw_report(easel, rp_is_last_level(world) ? "VICTORY" : "VALLEY CLEARED");
    }
    if (rp_in_scene(world, "debriefing") && !rp_is_last_level(world) && left < FADE_TICKS) {
        rp_draw_rect(easel->canvas,
                     (rp_rect){0, 0, (float)tanks_game.width, (float)tanks_game.height},
                     rp_faded(NIGHT, 1 - (float)left / FADE_TICKS));
    }
}

void tanks_draw_hud(const rp_easel *easel) {
    rp_actor player = tanks_player(easel->world);
    if (tanks_is_fighting(easel->world)) {
        RP_EACH (foe, easel->world, tanks_crew) {
            draw_tag(easel, player, foe);
            if (threatens_mission(easel->world, foe)) {
                draw_pointer(easel, player, foe);
            }
        }
        draw_hurt_arrow(easel, player);
    }
    if (rp_in_scene(easel->world, "battle")) {
        tanks_draw_objectives(easel);
        tanks_draw_call(easel);
    }
    draw_status(easel, player);
    draw_radar(easel, player);
    draw_banners(easel);
}
