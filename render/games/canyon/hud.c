// The sight, the warnings, the gauges and the overlay.
#include <math.h>

#include "artist.h"

#define SHADE 0x10182890U

enum { TITLE_TICKS = 150, FADE_TICKS = 20, PRIZE_TICKS = 50, MOST_ICONS = 8 };

static void draw_cross(const rp_easel *easel, rp_point at, float reach) {
    for (int side = -1; side <= 1; side += 2) {
        rp_draw_line(easel->canvas, (rp_point){at.x - reach, at.y - reach * (float)side},
                     (rp_point){at.x + reach, at.y + reach * (float)side}, 3, CREAM);
    }
}

// It lies where shots will meet the hornets, and grows on one. With no hornet about it lies on the
// next sheet, and is crossed out if a block is there.
static void draw_sight(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_actor player = rp_find(world, "player");
    rp_vec3 plane = rp_position_3d(world, player);
    rp_actor target = RP_FIRST(world, canyon_hornet);
    bool locked = false;
    bool blocked = false;
    RP_EACH (hornet, world, canyon_hornet) {
        if (canyon_is_in_line(world, hornet, plane)) {
            target = hornet;
            locked = true;
        }
    }
    if (target == RP_NO_ACTOR) {
        target = canyon_next_sheet(world, plane.x);
        blocked = target != RP_NO_ACTOR && !canyon_is_clear(world, target, plane);
    }
    if (target == RP_NO_ACTOR) {
        return;
    }
    vec3s ahead = rp_drawn_pose3(easel, player).at;
    ahead.x = rp_drawn_pose3(easel, target).at.x;
    float scale = fmaxf(520 / (ahead.x - rp_easel_lens(easel)->pose.at.x), 0.8F);
    rp_color color = blocked ? RED : GREEN;
    rp_point at;
    if (rp_project(easel, ahead, &at)) {
        rp_draw_sprite(
            easel, "sight",
            (rp_stamp){at, .scale = locked ? 2 * scale : scale, .tint = locked ? GOLD : color});
        if (blocked) {
            draw_cross(easel, at, 9 * scale);
        }
    }
}

// A ring beside the plane shows what a sting will hit, and closes as it comes.
static void draw_threat(const rp_easel *easel, const canyon_sting *sting) {
    enum { SIDES = 24 };
    const canyon_tuning *tuning = RP_TUNING(easel->world, canyon_tuning);
    float left = (float)sting->left / (float)tuning->sting_ticks;
    float radius = rp_to_float(tuning->sting_radius) * (1 + 0.6F * left);
    vec3s centre = rp_to_vec3(sting->mark);
    centre.x = rp_drawn_pose3(easel, rp_find(easel->world, "player")).at.x;
    vec3s from = glms_vec3_add(centre, (vec3s){{0, radius, 0}});
    for (int i = 1; i <= SIDES; i++) {
        float turn = (float)i * 2 * GLM_PIf / SIDES;
        vec3s to = glms_vec3_add(centre, (vec3s){{0, radius * cosf(turn), radius * sinf(turn)}});
        rp_draw_line_3d(easel, from, to, 6 - 4 * left, rp_faded(PINK, 1 - 0.6F * left));
        from = to;
    }
}

static void name_pickups(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_actor sheet = canyon_next_sheet(world, rp_position(world, rp_find(world, "player")).x);
    for (int i = 0; sheet != RP_NO_ACTOR && i < CANYON_SIDE * CANYON_SIDE; i++) {
        rp_cell cell = {i % CANYON_SIDE, i / CANYON_SIDE};
        int weapon = (int)canyon_cell_at(world, sheet, cell) - CANYON_GEM;
        rp_point at;
        if (weapon > 0 &&
            rp_project(easel, rp_to_vec3(canyon_cell_centre(world, sheet, cell)), &at)) {
            rp_draw_text(easel->canvas, at, (rp_pen){4, CREAM, RP_CENTRED}, "%c", " TBL"[weapon]);
        }
    }
}

void canyon_draw_marks(const rp_easel *easel) {
    if (rp_in_scene(easel->world, "flight")) {
        name_pickups(easel);
        RP_EACH (sting, easel->world, canyon_sting) {
            draw_threat(easel, RP_GET(easel->world, canyon_sting, sting));
        }
        draw_sight(easel);
    }
}

static void draw_gauge(const rp_easel *easel, rp_rect box, float share, rp_color color) {
    rp_draw_rect(easel->canvas, (rp_rect){box.x - 3, box.y - 3, box.width + 6, box.height + 6},
                 SHADE);
    box.width *= fminf(fmaxf(share, 0), 1);
    rp_draw_rect(easel->canvas, box, color);
}

static void draw_shields(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const canyon_tuning *tuning = RP_TUNING(world, canyon_tuning);
    int32_t wait = RP_GET(world, canyon_plane, rp_find(world, "player"))->mends_at - rp_now(world);
    int32_t shields = RP_STATE(world, canyon_state)->shields;
    for (int i = 0; i < rp_min(tuning->shields, MOST_ICONS); i++) {
        rp_draw_sprite(easel, i < shields ? "shield" : "shield_lost",
                       (rp_stamp){{48 + (float)i * 46, 46}});
    }
    draw_gauge(easel, (rp_rect){30, 80, 128, 8},
               1 - (float)wait / (float)rp_max(tuning->mend_ticks, 1), wait > 0 ? CREAM : CYAN);
    if (wait <= 0 && shields < tuning->shields && rp_in_scene(world, "flight")) {
        rp_draw_text(easel->canvas, (rp_point){28, 108}, (rp_pen){2, CYAN, RP_LEFT},
                     "ROLL TO MEND");
    }
}

static void draw_stores(const rp_easel *easel) {
    static const char *const names[] = {"", "TWIN", "BURST", "LANCE"};
    const canyon_state *state = RP_STATE(easel->world, canyon_state);
    const canyon_plane *plane = RP_GET(easel->world, canyon_plane, rp_find(easel->world, "player"));
    if (state->spares > 0) {
        rp_draw_text(easel->canvas, (rp_point){178, 46}, (rp_pen){2, CREAM}, "SPARES %d",
                     (int)state->spares);
    }
    if (state->weapon != canyon_weapon_plain) {
        rp_color colour = canyon_weapon_colour(state->weapon);
        int32_t full = rp_max(RP_TUNING(easel->world, canyon_tuning)->ammo[state->weapon], 1);
        rp_draw_text(easel->canvas, (rp_point){28, 140}, (rp_pen){3, colour}, "%s",
                     names[state->weapon]);
        draw_gauge(easel, (rp_rect){30, 162, 128, 8}, (float)state->ammo / (float)full, colour);
    }
    if (plane->scraping > 0 && rp_in_scene(easel->world, "flight")) {
        rp_draw_text(easel->canvas, (rp_point){640, 620}, (rp_pen){4, RED, RP_CENTRED},
                     "OFF THE WALL!");
    }
}

// The way to the gate, with each raid marked on it.
static void draw_route(const rp_easel *easel, const canyon_course *course) {
    rp_rect box = {440, 34, 400, 10};
    float scale = box.width / (float)course->plan.length;
    float flown = fminf((float)RP_STATE(easel->world, canyon_state)->distance * scale, box.width);
    draw_gauge(easel, box, flown / box.width, GOLD);
    for (const canyon_raid *raid = course->raids; raid < course->raids + course->raid_count;
         raid++) {
        float from = fminf((float)raid->from * scale, box.width);
        float to = fminf((float)raid->to * scale, box.width);
        rp_draw_rect(easel->canvas, (rp_rect){box.x + from, box.y + 13, to - from, 4}, PINK);
    }
    rp_draw_sprite(easel, "flag", (rp_stamp){{box.x + box.width + 22, box.y + 3}});
    if (RP_STATE(easel->world, canyon_state)->challenged &&
        RP_STATE(easel->world, canyon_state)->gate == 0) {
        rp_draw_text(easel->canvas, (rp_point){640, 72}, (rp_pen){2, CREAM, RP_CENTRED},
                     "NO WAY PAST: CLEAR THE AIR");
    }
    rp_draw_sprite(easel, "letter", (rp_stamp){{box.x + flown, box.y + 4}});
}

static void draw_streak(const rp_easel *easel) {
    const canyon_state *state = RP_STATE(easel->world, canyon_state);
    int32_t age = rp_now(easel->world) - state->prize_at;
    if (state->streak > 1) {
        rp_draw_text(easel->canvas, (rp_point){1252, 114}, (rp_pen){3, GOLD, RP_RIGHT},
                     "STREAK x%d", (int)state->streak);
    }
    if (state->prize > 0 && age < PRIZE_TICKS) {
        rp_draw_text(easel->canvas, (rp_point){760, 440 - (float)age},
                     (rp_pen){3, rp_faded(GOLD, 3 - 3 * (float)age / PRIZE_TICKS), RP_LEFT}, "+%d",
                     (int)state->prize);
    }
}

static void draw_armour(const rp_easel *easel, rp_actor actor) {
    const canyon_hornet *hornet = RP_GET(easel->world, canyon_hornet, actor);
    float radius = rp_to_float(hornet->radius);
    rp_point at;
    if (hornet->wounds > 0 &&
        rp_project(easel,
                   glms_vec3_add(rp_drawn_pose3(easel, actor).at, (vec3s){{0, 0, radius * 1.2F}}),
                   &at)) {
        draw_gauge(easel, (rp_rect){at.x - radius, at.y, 2 * radius, 6},
                   1 - (float)hornet->wounds / (float)hornet->armour, PINK);
    }
}

// It stays above the dialog that follows the last level.
static void draw_tally(const rp_easel *easel) {
    const canyon_state *state = RP_STATE(easel->world, canyon_state);
    rp_draw_rect(easel->canvas, (rp_rect){0, 134, 1280, 118}, SHADE);
    rp_draw_banner(easel, 174, rp_scene_ticks(easel->world), INT32_MAX,
                   rp_in_scene(easel->world, "wreck") ? "WRECKED" : "DELIVERED", "");
    rp_draw_text(easel->canvas, (rp_point){640, 228}, (rp_pen){2, CREAM, RP_CENTRED},
                 "GEMS %d     FOES %d     SHIELDS +%d", (int)state->gems, (int)state->downed,
                 (int)(state->shields * RP_TUNING(easel->world, canyon_tuning)->shield_points));
}

// The mailbag is emptied over the last depot.
static void draw_ending(const rp_easel *easel) {
    enum { LETTERS = 40, FALL = 800 };
    int32_t age = rp_scene_ticks(easel->world);
    for (int i = 0; i < LETTERS; i++) {
        float y = (float)((age * (3 + i % 4) + FALL * 10 - i * 97) % FALL - 40);
        float x = (float)(i * 331 % 1280) + 30 * sinf((float)(age % 3600) / 20 + (float)i);
        if (y < (float)(age * 3)) {
            rp_draw_sprite(easel, "letter", (rp_stamp){{x, y}, .scale = 1.5F});
        }
    }
    rp_draw_rect(easel->canvas, (rp_rect){0, 92, 1280, 42}, SHADE);
    rp_draw_text(easel->canvas, (rp_point){640, 114}, (rp_pen){3, GOLD, RP_CENTRED},
                 "The hive is still, and every letter is home.");
}

void canyon_draw_hud(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const canyon_state *state = RP_STATE(world, canyon_state);
    const canyon_course *course = RP_LEVEL_DATA(world, canyon_course);
    RP_EACH (hornet, world, canyon_hornet) {
        draw_armour(easel, hornet);
    }
    draw_shields(easel);
    draw_stores(easel);
    draw_streak(easel);
    rp_draw_text(easel->canvas, (rp_point){1252, 42}, (rp_pen){4, CREAM, RP_RIGHT}, "%d",
                 (int)RP_CORE(world)->score);
    rp_draw_text(easel->canvas, (rp_point){1252, 80}, (rp_pen){2, CYAN, RP_RIGHT}, "SPEED %d%%",
                 (int)state->pace);
    if (course->plan.length > 0) {
        draw_route(easel, course);
    } else {
        rp_draw_rect(easel->canvas, (rp_rect){550, 22, 180, 42}, SHADE);
        rp_draw_text(easel->canvas, (rp_point){640, 42}, (rp_pen){3, CREAM, RP_CENTRED}, "%d m",
                     (int)state->distance / 10);
    }
    if (rp_in_scene(world, "flight")) {
        // The window gives the goal of the level on which a play starts.
        const char *goal = RP_CORE(world)->cleared > 0 ? rp_world_level(world)->goal : "";
        float shown = (float)rp_clamp(rp_min(state->flown_ticks, TITLE_TICKS - state->flown_ticks),
                                      0, FADE_TICKS) /
                      FADE_TICKS;
        rp_draw_rect(easel->canvas, (rp_rect){0, 110, 1280, goal[0] != 0 ? 116 : 84},
                     rp_faded(SHADE, shown));
        rp_draw_banner(easel, 150, state->flown_ticks, TITLE_TICKS, rp_world_level(world)->title,
                       goal);
    } else {
        if (RP_CORE(world)->status == RP_WON && state->challenged) {
            draw_ending(easel);
        }
        draw_tally(easel);
    }
}

// The plane's box, each hornet's size, place and wait, and the reach of each blast of the next
// sheet.
void canyon_draw_overlay(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const canyon_tuning *tuning = RP_TUNING(world, canyon_tuning);
    rp_actor player = rp_find(world, "player");
    rp_actor sheet = canyon_next_sheet(world, rp_position(world, player).x);
    rp_pose3 level = {rp_drawn_pose3(easel, player).at, GLMS_QUAT_IDENTITY_INIT};
    rp_draw_box_3d(easel, level, rp_to_vec3(tuning->hull), 0xFFE040FFU);
    RP_EACH (actor, world, canyon_hornet) {
        const canyon_hornet *hornet = RP_GET(world, canyon_hornet, actor);
        vec3s body = rp_drawn_pose3(easel, actor).at;
        vec3s place = {
            {body.x,
             rp_to_float(hornet->place.y + canyon_middle(world, rp_position(world, actor).x)),
             rp_to_float(hornet->place.z)}};
        rp_point at;
        rp_draw_sphere_3d(easel, body, rp_to_float(hornet->radius), PINK);
        rp_draw_line_3d(easel, body, place, 2, PINK);
        if (rp_project(easel, place, &at)) {
            rp_draw_text(easel->canvas, at, (rp_pen){2, CREAM, RP_CENTRED}, "%d",
                         (int)hornet->wait);
        }
    }
    for (int i = 0; sheet != RP_NO_ACTOR && i < CANYON_SIDE * CANYON_SIDE; i++) {
        rp_cell cell = {i % CANYON_SIDE, i / CANYON_SIDE};
        canyon_cell found = canyon_cell_at(world, sheet, cell);
        level.at = rp_to_vec3(canyon_cell_centre(world, sheet, cell));
        if (found == CANYON_EXPLOSIVE) {
            rp_draw_sphere_3d(easel, level.at, rp_to_float(tuning->blast_radius),
                              rp_faded(RED, 0.5F));
        } else if (found == CANYON_PLAIN) {
            rp_draw_box_3d(easel, level, glms_vec3_broadcast(CANYON_BLOCK / 2.0F),
                           rp_faded(GREEN, 0.3F));
        }
    }
}
