// The blocks, the sight, the plane's trails and the gauges.
#include <canyon/canyon.h>
#include <math.h>
#include <reprise/scene.h>

#define CREAM 0xFFF4DCFFU
#define CYAN 0x70E8FFFFU
#define GREEN 0x70FFA0FFU
#define RED 0xFF5040FFU
#define SHADE 0x10182890U

// Blocks that the plane has passed shrink away over this many units, before they hide it.
#define SHRINKING 70.0F

enum { TITLE_TICKS = 150, HURT_TICKS = 36, MOST_ICONS = 8 };

static void decorate(rp_view *view, const rp_world *world) {
    const canyon_state *state = RP_STATE(world, canyon_state);
    if (state->shifted > 0 && state->shifted_at == rp_now(world)) {
        rp_view_shift(view, (vec3s){{-CANYON_SHIFT, 0, 0}});
    }
}

// The picture widens with speed.
static void aim(const rp_easel *easel, rp_lens *lens) {
    const canyon_tuning *tuning = RP_TUNING(easel->world, canyon_tuning);
    float rises =
        (float)RP_STATE(easel->world, canyon_state)->flown_ticks / (float)tuning->rise_ticks;
    lens->field *= 1 + fminf(rises * 0.012F, 0.25F);
}

static void draw_sheet(const rp_easel *easel, rp_actor sheet, float plane_x) {
    static const rp_color tints[] = {0xFFFFFFFFU, 0x98C8FFFFU, 0xA8F0E0FFU, 0xD8C0FFFFU};
    float x = rp_drawn_pose3(easel, sheet).at.x;
    float size = fminf(1 - (plane_x - x) / SHRINKING, 1);
    float spin = ((float)(rp_now(easel->world) % 360) + easel->blend) * GLM_PIf / 45;
    for (int i = 0; size > 0 && i < CANYON_SIDE * CANYON_SIDE; i++) {
        rp_cell cell = {i % CANYON_SIDE, i / CANYON_SIDE};
        canyon_cell found = canyon_cell_at(easel->world, sheet, cell);
        rp_instance block = {"block",
                             .pose.at = rp_to_vec3(canyon_cell_centre(easel->world, sheet, cell)),
                             .stretch = {{size, size, size}}};
        block.pose.at.x = x;
        if (found == CANYON_GEM) {
            block.mesh = "gem";
            block.pose.turn = rp_turn_of(spin, 0, 0);
            rp_draw_billboard(easel, "glow", block.pose.at,
                              (rp_stamp){.scale = 2.4F * size, .tint = GREEN});
        } else if (found == CANYON_EXPLOSIVE) {
            block.texture = "explosive";
            block.flags = RP_MODEL_UNLIT;
        } else {
            block.tint = tints[RP_GET(easel->world, canyon_sheet, sheet)->pattern % 4];
        }
        if (found != CANYON_EMPTY) {
            rp_draw_instance(easel, block);
        }
    }
}

static void draw_trails(const rp_easel *easel, rp_pose3 plane) {
    float flicker = (float)(rp_now(easel->world) % 3);
    for (int i = 0; i < 2; i++) {
        float side = i == 0 ? -1 : 1;
        vec3s jet = rp_pose3_out(plane, (vec3s){{-11, 6.5F * side, -1.2F}});
        vec3s tip = rp_pose3_out(plane, (vec3s){{-12, 19 * side, 2.3F}});
        rp_draw_billboard(easel, "glow", jet,
                          (rp_stamp){.scale = 0.42F + 0.04F * flicker, .tint = CYAN});
        rp_draw_beam(easel, "beam", tip, glms_vec3_add(tip, (vec3s){{-40, 0, 0}}), 1.2F,
                     0xFFFFFF60U);
    }
}

static void draw_3d(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_actor player = rp_find(world, "player");
    rp_pose3 plane = rp_drawn_pose3(easel, player);
    int32_t struck_at = RP_GET(world, canyon_plane, player)->struck_at;
    int32_t since = rp_now(world) - struck_at;
    RP_EACH (sheet, world, canyon_sheet) {
        draw_sheet(easel, sheet, plane.at.x);
    }
    RP_EACH (actor, world, rp_model) {
        if (RP_GET(world, rp_identity, actor)->kind == rp_name_of("shot")) {
            rp_draw_billboard(easel, "glow", rp_drawn_pose3(easel, actor).at,
                              (rp_stamp){.scale = 1.1F, .tint = 0xFFB040FFU});
        }
    }
    if (!rp_is_active(world, player)) {
        return;
    }
    draw_trails(easel, plane);
    if (struck_at > 0 && since < HURT_TICKS) {
        rp_draw_billboard(easel, "wave", plane.at,
                          (rp_stamp){.scale = 1.2F, .tint = CYAN, .age = since / 2});
    }
}

static bool is_clear(const rp_world *world, rp_actor sheet, rp_vec3 at) {
    rp_vec3 hull = RP_TUNING(world, canyon_tuning)->hull;
    rp_cell_range range = canyon_cells_across(rp_vec3_sub(at, hull), rp_vec3_add(at, hull));
    bool clear = true;
    for (rp_cell cell = range.first; cell.y <= range.last.y; cell.y++) {
        for (cell.x = range.first.x; cell.x <= range.last.x; cell.x++) {
            canyon_cell found = canyon_cell_at(world, sheet, cell);
            clear = clear && (found == CANYON_EMPTY || found == CANYON_GEM);
        }
    }
    return clear;
}

// It lies on the next sheet, where the plane and its shots will meet it, and is crossed out if a
// block is there.
static void draw_sight(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_actor player = rp_find(world, "player");
    rp_actor sheet = canyon_next_sheet(world, rp_position(world, player).x);
    vec3s on_sheet = rp_drawn_pose3(easel, player).at;
    rp_point at;
    if (sheet == RP_NO_ACTOR || !rp_in_scene(world, "flight")) {
        return;
    }
    on_sheet.x = rp_drawn_pose3(easel, sheet).at.x;
    float scale = fmaxf(520 / (on_sheet.x - rp_easel_lens(easel)->pose.at.x), 0.8F);
    bool clear = is_clear(world, sheet, rp_position_3d(world, player));
    if (rp_project(easel, on_sheet, &at)) {
        rp_draw_sprite(easel, "sight", (rp_stamp){at, .scale = scale, .tint = clear ? GREEN : RED});
        for (int side = -1; !clear && side <= 1; side += 2) {
            float reach = 9 * scale;
            rp_draw_line(easel->canvas, (rp_point){at.x - reach, at.y - reach * (float)side},
                         (rp_point){at.x + reach, at.y + reach * (float)side}, 3, CREAM);
        }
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

static void draw_hud(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const canyon_state *state = RP_STATE(world, canyon_state);
    int32_t length = RP_LEVEL_DATA(world, canyon_course)->plan.length;
    draw_shields(easel);
    rp_draw_text(easel->canvas, (rp_point){1252, 42}, (rp_pen){4, CREAM, RP_RIGHT}, "%d",
                 (int)RP_CORE(world)->score);
    rp_draw_text(easel->canvas, (rp_point){1252, 80}, (rp_pen){2, CYAN, RP_RIGHT}, "SPEED %d%%",
                 (int)state->pace);
    if (length > 0) {
        draw_gauge(easel, (rp_rect){440, 34, 400, 10}, (float)state->distance / (float)length,
                   0xFFD850FFU);
    } else {
        rp_draw_rect(easel->canvas, (rp_rect){550, 22, 180, 42}, SHADE);
        rp_draw_text(easel->canvas, (rp_point){640, 42}, (rp_pen){3, CREAM, RP_CENTRED}, "%d m",
                     (int)state->distance / 10);
    }
    if (rp_in_scene(world, "flight")) {
        rp_draw_banner(easel, 150, state->flown_ticks, TITLE_TICKS, rp_world_level(world)->title,
                       rp_world_level(world)->goal);
    } else {
        rp_draw_banner(easel, 170, rp_scene_ticks(world), INT32_MAX,
                       rp_in_scene(world, "wreck") ? "WRECKED" : "DELIVERED", "");
    }
}

// The plane's box, and the reach of each blast of the next sheet.
static void draw_overlay(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const canyon_tuning *tuning = RP_TUNING(world, canyon_tuning);
    rp_actor player = rp_find(world, "player");
    rp_actor sheet = canyon_next_sheet(world, rp_position(world, player).x);
    rp_pose3 level = {rp_drawn_pose3(easel, player).at, GLMS_QUAT_IDENTITY_INIT};
    rp_draw_box_3d(easel, level, rp_to_vec3(tuning->hull), 0xFFE040FFU);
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

const rp_artist canyon_artist = {&canyon_game, decorate,   draw_sight,        draw_hud,
                                 draw_overlay, .aim = aim, .draw_3d = draw_3d};
