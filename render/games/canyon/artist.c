// The blocks, the hornets and the plane's trails.
#include "artist.h"

#include <math.h>

// Blocks that the plane has passed shrink away over this many units, before they hide it.
#define SHRINKING 70.0F

enum { HURT_TICKS = 36 };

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

// A gem's mesh, larger and in the weapon's colour. The HUD writes its letter on it.
static void dress_prize(const rp_easel *easel, rp_instance *prize, canyon_cell found, float spin) {
    rp_color colour = canyon_weapon_colour((int)found - CANYON_GEM);
    float size = prize->stretch.x;
    prize->mesh = "gem";
    prize->pose.turn = rp_turn_of(spin, 0, 0);
    if (found > CANYON_GEM) {
        prize->stretch = glms_vec3_broadcast(1.6F * size);
        prize->tint = colour;
        size *= 2;
    }
    rp_draw_billboard(easel, "glow", prize->pose.at,
                      (rp_stamp){.scale = 2.4F * size, .tint = colour});
}

static void draw_sheet(const rp_easel *easel, rp_actor sheet, float plane_x) {
    static const rp_color tints[] = {0xFFFFFFFFU, 0x98C8FFFFU, 0xA8F0E0FFU, 0xD8C0FFFFU};
    float x = rp_drawn_pose3(easel, sheet).at.x;
    float size = fminf(1 - (plane_x - x) / SHRINKING, 1);
    float spin = ((float)(rp_now(easel->world) % 360) + easel->blend) * GLM_PIf / 45;
    versors turn = rp_turn_of(0, 0, rp_to_radians(canyon_sheet_turn(easel->world, sheet)));
    for (int i = 0; size > 0 && i < CANYON_SIDE * CANYON_SIDE; i++) {
        rp_cell cell = {i % CANYON_SIDE, i / CANYON_SIDE};
        canyon_cell found = canyon_cell_at(easel->world, sheet, cell);
        if (found == CANYON_EMPTY) {
            continue;
        }
        rp_instance block = {
            "block", .pose = {rp_to_vec3(canyon_cell_centre(easel->world, sheet, cell)), turn},
            .stretch = {{size, size, size}}};
        block.pose.at.x = x;
        if (found >= CANYON_GEM) {
            dress_prize(easel, &block, found, spin);
        } else if (found == CANYON_EXPLOSIVE) {
            block.texture = "explosive";
            block.flags = RP_MODEL_UNLIT;
        } else {
            block.tint = tints[RP_GET(easel->world, canyon_sheet, sheet)->pattern % 4];
        }
        rp_draw_instance(easel, block);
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

// The halves swing up and outward while it can be hurt.
static void draw_shell(const rp_easel *easel, const canyon_hornet *hornet, rp_pose3 body,
                       vec3s size) {
    float open = canyon_is_shut(easel->world, hornet) ? 0 : 1.5F;
    for (int i = 0; i < 2; i++) {
        float side = i == 0 ? 1 : -1;
        rp_pose3 half = {
            rp_pose3_out(body, (vec3s){{0, side * (9 + 4 * open) * size.y, 11 * size.z}}),
            glms_quat_mul(body.turn, rp_turn_of(0, 0, side * open))};
        rp_draw_instance(easel, (rp_instance){"shell", NULL, half, size});
    }
}

// Its sting swells with light as it is about to fire.
static void draw_hornet(const rp_easel *easel, rp_actor actor) {
    const canyon_hornet *hornet = RP_GET(easel->world, canyon_hornet, actor);
    const rp_model *model = RP_FIND(easel->world, rp_model, actor);
    rp_pose3 body = rp_drawn_pose3(easel, actor);
    vec3s size = model != NULL ? rp_to_vec3(model->stretch) : GLMS_VEC3_ONE;
    float beat =
        0.35F + 0.4F * sinf(((float)(rp_now(easel->world) % 600) + easel->blend) * GLM_PIf / 3);
    if (hornet->shelled) {
        draw_shell(easel, hornet, body, size);
    }
    // A spider hangs from its thread.
    for (int i = 0; i < 2 && hornet->volley != canyon_volley_cross; i++) {
        rp_pose3 wing = {rp_pose3_out(body, (vec3s){{0, 0, 9 * size.z}}),
                         glms_quat_mul(body.turn, rp_turn_of((float)i * GLM_PIf, 0, beat))};
        rp_draw_instance(easel, (rp_instance){"wing", NULL, wing, size});
    }
    float charge =
        1 - (float)hornet->wait / (float)RP_TUNING(easel->world, canyon_tuning)->warning_ticks;
    if (charge > 0) {
        rp_draw_billboard(easel, "glow",
                          rp_pose3_out(body, (vec3s){{-26 * size.x, 0, -26 * size.z}}),
                          (rp_stamp){.scale = (0.6F + 2 * charge) * size.x, .tint = PINK});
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
    RP_EACH (hornet, world, canyon_hornet) {
        draw_hornet(easel, hornet);
    }
    RP_EACH (sting, world, canyon_sting) {
        rp_draw_billboard(easel, "glow", rp_drawn_pose3(easel, sting).at,
                          (rp_stamp){.scale = 1.3F, .tint = PINK});
    }
    RP_EACH (actor, world, rp_model) {
        if (RP_GET(world, rp_identity, actor)->kind == rp_name_of("shot")) {
            rp_draw_billboard(easel, "glow", rp_drawn_pose3(easel, actor).at,
                              (rp_stamp){.scale = 0.6F, .tint = 0xFFB040FFU});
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

const rp_artist canyon_artist = {
    &canyon_game,        decorate,   canyon_draw_marks, canyon_draw_hud,
    canyon_draw_overlay, .aim = aim, .draw_3d = draw_3d};
