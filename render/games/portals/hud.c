// The crosshair, the subtitles, hurts, and the overlay.
#include <math.h>

#include "artist.h"

enum { WIDTH = 1280, HEIGHT = 720, FADE_TICKS = 30, HURT_TICKS = 45, TITLE_TICKS = 200 };

// Each half is filled while its portal is open.
static void draw_crosshair(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_point centre = {WIDTH / 2.0F, HEIGHT / 2.0F};
    portals_pair pair = portals_pair_of(world);
    rp_draw_sprite(easel, "dot", (rp_stamp){centre});
    for (int which = 0; RP_STATE(world, portals_state)->gun && which < 2; which++) {
        bool open = RP_GET(world, portals_portal, pair.actors[which])->open;
        rp_draw_sprite(
            easel, open ? "arc_full" : "arc_empty",
            (rp_stamp){centre, .tint = which == 0 ? BLUE : ORANGE, .mirrored = which == 1});
    }
}

static void draw_health(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_actor actor = rp_find(world, "player");
    const portals_player *player = RP_GET(world, portals_player, actor);
    const rp_health *health = RP_GET(world, rp_health, actor);
    int32_t since = rp_now(world) - player->hurt_at;
    if (player->hurt_at > 0 && since < HURT_TICKS) {
        float clockwise =
            rp_to_radians(RP_GET(world, rp_transform, actor)->rotation - player->hurt_from);
        rp_point at = {WIDTH / 2.0F + sinf(clockwise) * 150, HEIGHT / 2.0F - cosf(clockwise) * 150};
        rp_draw_sprite(easel, "hurt",
                       (rp_stamp){at, clockwise,
                                  .tint = rp_faded(RP_WHITE, 2 - 2 * (float)since / HURT_TICKS)});
    }
    float share = (float)health->points / (float)health->most;
    rp_draw_rect(easel->canvas, (rp_rect){20, 20, 200, 62}, SHADE);
    rp_draw_rect(easel->canvas, (rp_rect){30, 30, 180, 14}, 0x00000080U);
    rp_draw_rect(easel->canvas, (rp_rect){30, 30, 180 * share, 14}, share < 0.4F ? RED : GREEN);
    if (RP_TUNING(world, portals_tuning)->restarts) {
        portals_draw_clipboard(easel);
    } else {
        rp_draw_text(easel->canvas, (rp_point){30, 63}, (rp_pen){2, CREAM, RP_LEFT}, "SPARES %d",
                     (int)RP_STATE(world, portals_state)->spares);
    }
}

static void draw_subtitle(const rp_easel *easel) {
    const portals_line *line = portals_current_line(easel->world);
    if (line == NULL) {
        return;
    }
    rp_pen pen = {3, 0, RP_CENTRED};
    float width = fminf(rp_text_width(easel->canvas, pen.size, line->text) + 4, 1100);
    float height =
        (float)rp_draw_paragraph(easel->canvas, (rp_point){0, 0}, pen, width, 4, line->text) *
        RP_LINE_HEIGHT * pen.size;
    rp_rect plate = {(WIDTH - width) / 2 - 20, HEIGHT - 62 - height, width + 40, height + 16};
    pen.color = CREAM;
    rp_draw_rect(easel->canvas, plate, SHADE);
    rp_draw_paragraph(easel->canvas, (rp_point){WIDTH / 2.0F, plate.y + 25}, pen, width, 4,
                      line->text);
}

void portals_draw_hud(const rp_easel *easel) {
    const rp_world *world = easel->world;
    int32_t age = rp_now(world) - RP_STATE(world, portals_state)->entered_at;
    bool alive = rp_in_scene(world, "inspection");
    bool fallen = !alive && RP_CORE(world)->status != RP_WON;
    float shown = (float)rp_scene_ticks(world) / FADE_TICKS;
    float dark = fallen ? fminf(shown, 0.3F) : 1 - shown;
    // The very first picture is shown at once.
    if (dark > 0 && RP_CORE(world)->scene_entered > 0) {
        rp_draw_rect(easel->canvas, (rp_rect){0, 0, WIDTH, HEIGHT},
                     rp_faded(fallen ? 0x300808FFU : 0x000000FFU, dark));
    }
    bool reports = RP_CORE(world)->status == RP_WON && RP_TUNING(world, portals_tuning)->restarts;
    (reports ? portals_draw_report : draw_health)(easel);
    draw_subtitle(easel);
    if (!alive) {
        rp_draw_rect(easel->canvas, (rp_rect){0, 128, WIDTH, 120},
                     rp_faded(SHADE, fminf(shown, 1) * 0.6F));
    }
    if (RP_CORE(world)->status == RP_WON) {
        rp_draw_banner(easel, 170, rp_scene_ticks(world), INT32_MAX, "FIT FOR USE",
                       reports ? "stairs and all" : "with reservations");
    } else if (fallen) {
        rp_draw_banner(easel, 170, rp_scene_ticks(world), INT32_MAX, "INSPECTOR MISLAID",
                       RP_CORE(world)->status == RP_LOST ? "There are no more in stores."
                                                         : "Another is on its way.");
    } else {
        // The window gives the goal of the level on which a play starts.
        const char *goal = RP_CORE(world)->cleared > 0 ? rp_world_level(world)->goal : "";
        draw_crosshair(easel);
        portals_draw_notes(easel);
        (portals_is_pale(world) ? rp_draw_backed_banner : rp_draw_banner)(
            easel, 260, age, TITLE_TICKS, rp_world_level(world)->title, goal);
    }
}

static void draw_label(const rp_easel *easel, rp_actor actor, const char *word, int32_t number) {
    rp_point at;
    if (rp_project(easel, rp_pose3_out(rp_drawn_pose3(easel, actor), (vec3s){{0, 0, 60}}), &at)) {
        rp_draw_text(easel->canvas, at, (rp_pen){2, AMBER, RP_CENTRED}, "%s %d", word, (int)number);
    }
}

static void draw_solid(const rp_easel *easel, const portals_wall *wall) {
    rp_draw_box_3d(easel, rp_space_pose3(&(rp_space){wall->solid.centre, wall->solid.axes}),
                   rp_to_vec3(wall->solid.half),
                   wall->material == portals_material_plaster ? BLUE : rp_faded(CREAM, 0.4F));
}

// Each wall and panel, each turret's state, what each switch works, and the player's speed.
void portals_draw_overlay(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const portals_chamber *chamber = RP_LEVEL_DATA(world, portals_chamber);
    for (const portals_wall *wall = chamber->walls + PORTALS_ROOF + 1;
         wall < chamber->walls + chamber->wall_count; wall++) {
        if (wall->role != PORTALS_SURROUND) {
            draw_solid(easel, wall);
        }
    }
    for (int i = 0; i < chamber->panel_count; i++) {
        draw_solid(easel, &chamber->panels[i]);
    }
    RP_EACH (actor, world, portals_turret) {
        const portals_turret *turret = RP_GET(world, portals_turret, actor);
        draw_label(easel, actor, RP_WORDS(portals_turret_state)[turret->state], turret->ticks);
    }
    RP_EACH (actor, world, portals_switch) {
        const portals_switch *own = RP_GET(world, portals_switch, actor);
        draw_label(easel, actor, own->on ? "on" : "off", own->left);
        if (RP_HAS(world, rp_transform, own->opens)) {
            rp_draw_line_3d(easel, rp_drawn_pose3(easel, actor).at,
                            rp_drawn_pose3(easel, own->opens).at, 2, own->on ? GREEN : RED);
        }
    }
    const portals_mover *mover = RP_GET(world, portals_mover, rp_find(world, "player"));
    rp_draw_text(easel->canvas, (rp_point){WIDTH - 20, 30}, (rp_pen){2, AMBER, RP_RIGHT},
                 "speed %d%s", (int)rp_floor(rp_vec3_length(mover->velocity)),
                 mover->flung ? ", flung" : "");
}
