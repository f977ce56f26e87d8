// Where shells will land: the arc of the player's next, and a ring under each of the foes'.
#include "artist.h"

enum { RING_SIDES = 24, LONGEST_FLIGHT = 400, TICKS_A_DOT = 3 };
#define LIFT 4.0F

static void draw_ring(const rp_easel *easel, vec3s centre, float radius, float width,
                      rp_color color) {
    vec3s last = {0};
    for (int i = 0; i <= RING_SIDES; i++) {
        float radians = (float)i * 2 * GLM_PIf / RING_SIDES;
        vec3s next = tanks_surface(easel->world, centre.x + cosf(radians) * radius,
                                   centre.y + sinf(radians) * radius, LIFT);
        if (i > 0) {
            // Starting a little early closes the gap at the outside of each bend.
            rp_draw_beam(easel, "stripe", glms_vec3_lerp(last, next, -0.06F), next, width, color);
        }
        last = next;
    }
}

// It flies the shell as the rules will, so a hill or a wall in the way cuts the arc short.
static void draw_arc(const rp_easel *easel, rp_actor player) {
    const rp_world *world = easel->world;
    tanks_shot shot = tanks_plan_shot(world, player, tanks_gun_mark(world, player));
    uint32_t layers = RP_GET(world, rp_volume, player)->hits;
    bool loaded = RP_GET(world, tanks_gun, player)->wait == 0;
    bool sighted = RP_GET(world, tanks_driver, player)->sighted != RP_NO_ACTOR;
    rp_color color = rp_faded(sighted ? TANKS_GOLD : RP_WHITE, loaded ? 0.95F : 0.5F);
    // The arc hangs from the tank as it is drawn, between two ticks.
    const tanks_gun *gun = RP_GET(world, tanks_gun, player);
    float turned = tanks_aim_ahead(easel) - rp_to_radians(gun->swing) * (1 - easel->blend);
    rp_pose3 drawn = {rp_drawn_pose3(easel, player).at, rp_turn_of(turned, 0, 0)};
    vec3s at = drawn.at;
    bool landed = false;
    for (int tick = 1; tick < LONGEST_FLIGHT && !landed; tick++) {
        rp_vec3 from = shot.muzzle;
        landed = tanks_fly(world, &shot.muzzle, &shot.velocity);
        rp_ray ray = rp_segment(from, shot.muzzle);
        rp_hit hit;
        landed = landed || rp_cast_volumes(world, &ray, layers, player, &hit) != RP_NO_ACTOR;
        at = rp_pose3_out(drawn,
                          rp_to_vec3(rp_vec3_sub(shot.muzzle, rp_position_3d(world, player))));
        if (tick % TICKS_A_DOT == 0) {
            float scale = 0.24F + (float)tick * 0.011F;
            rp_draw_billboard(easel, "dot", at, (rp_stamp){.scale = scale, .tint = color});
        }
    }
    draw_ring(easel, at, 40, 3.5F, color);
}

// The inner ring closes as the shell comes down.
static void draw_warning(const rp_easel *easel, rp_actor actor) {
    const tanks_shell *shell = RP_GET(easel->world, tanks_shell, actor);
    vec3s mark = rp_to_vec3(shell->mark);
    vec3s way = glms_vec3_sub(mark, rp_drawn_pose3(easel, actor).at);
    float seconds =
        hypotf(way.x, way.y) / fmaxf(rp_to_float(rp_vec2_length(shell->velocity.xy)), 1);
    float radius = rp_to_float(shell->blast);
    draw_ring(easel, mark, radius, 4, 0xFF3020F0U);
    draw_ring(easel, mark, radius * fminf(seconds / 1.5F, 1), 2, 0xFFE0D0E0U);
}

static bool is_ours(const rp_easel *easel, rp_actor owner) {
    return tanks_is_match(easel->world) ? owner == tanks_viewer(easel)
                                        : RP_HAS(easel->world, tanks_driver, owner);
}

// Its lamp blinks, which shows it under water too.
static void draw_mine(const rp_easel *easel, rp_actor actor) {
    const tanks_shell *shell = RP_GET(easel->world, tanks_shell, actor);
    rp_point at = rp_to_point(rp_position(easel->world, actor));
    rp_draw_billboard(easel, "glow", tanks_surface(easel->world, at.x, at.y, 16),
                      (rp_stamp){.scale = shell->fuse % 40 < 12 ? 1.3F : 0.6F,
                                 .tint = is_ours(easel, shell->owner) ? TANKS_BLUE : TANKS_RED});
}

void tanks_draw_marks(const rp_easel *easel) {
    const rp_world *world = easel->world;
    RP_EACH (actor, world, tanks_shell) {
        rp_actor owner = RP_GET(world, tanks_shell, actor)->owner;
        if (RP_GET(world, tanks_shell, actor)->is_mine) {
            draw_mine(easel, actor);
            continue;
        }
        if (owner == RP_NO_ACTOR) {
            continue;
        }
        bool ours = is_ours(easel, owner);
        rp_draw_billboard(easel, "dot", rp_drawn_pose3(easel, actor).at,
                          (rp_stamp){.scale = 0.75F, .tint = ours ? TANKS_CREAM : TANKS_RED});
        if (!ours) {
            draw_warning(easel, actor);
        }
    }
    if (tanks_is_fighting(world) && !tanks_is_wrecked(world, tanks_viewer(easel))) {
        draw_arc(easel, tanks_viewer(easel));
    }
}
