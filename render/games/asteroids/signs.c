// What is drawn in the sky: warnings, marks on ships and armour, and the overlay.
#include <math.h>

#include "parts.h"

static rp_point along(rp_point from, rp_angle direction, float distance) {
    float radians = rp_to_radians(direction);
    return (rp_point){from.x + cosf(radians) * distance, from.y + sinf(radians) * distance};
}

static float pulse(const rp_easel *easel) {
    return 0.75F + 0.25F * sinf((float)rp_now(easel->world) * 0.3F);
}

// A band with chevrons that run along it.
static void draw_lane(const rp_easel *easel, rp_actor actor, rp_point from, float length,
                      rp_color color) {
    enum { SPACING = 56 };
    rp_angle course = RP_GET(easel->world, rp_transform, actor)->rotation;
    float radius = rp_to_float(RP_GET(easel->world, rp_collider, actor)->radius);
    rp_draw_line(easel->canvas, from, along(from, course, length), 2 * radius,
                 rp_faded(color, 0.2F * pulse(easel)));
    for (int gone = rp_now(easel->world) * 2 % SPACING; (float)gone < length; gone += SPACING) {
        rp_point tip = along(from, course, (float)gone);
        for (int side = -1; side <= 1; side += 2) {
            rp_draw_line(easel->canvas, tip,
                         along(tip, course + rp_degrees(side * RP_FIXED(135)), 14), 3,
                         rp_faded(color, 0.7F));
        }
    }
}

// A dash goes on across the edges, and so does its lane.
static void draw_dash(const rp_easel *easel, rp_actor ram) {
    rp_point at = rp_drawn_position(easel, ram);
    rp_point arena = rp_to_point(RP_CORE(easel->world)->arena);
    rp_point way = along((rp_point){0, 0}, RP_GET(easel->world, rp_transform, ram)->rotation, 1);
    for (int copy = 0; copy < 4; copy++) {
        rp_point from = {at.x - (copy % 2 == 1 ? copysignf(arena.x, way.x) : 0),
                         at.y - (copy >= 2 ? copysignf(arena.y, way.y) : 0)};
        draw_lane(easel, ram, from, rp_to_float(asteroids_dash_length(easel->world, ram)), RED);
    }
}

static void draw_flare_warning(const rp_easel *easel, rp_actor flare) {
    float x = rp_drawn_position(easel, flare).x;
    bool rightward = RP_GET(easel->world, rp_move, flare)->velocity.x > 0;
    float width = (float)asteroids_game.width;
    if (rightward ? x > 0 : x < width) {
        return;
    }
    for (int depth = 10; depth <= 60; depth += 10) {
        rp_rect band = {rightward ? 0 : width - (float)depth, 0, (float)depth,
                        (float)asteroids_game.height};
        rp_draw_rect(easel->canvas, band, rp_faded(0xFF7030FFU, 0.14F * pulse(easel)));
    }
    rp_draw_text(easel->canvas, (rp_point){rightward ? 20 : width - 20, 384},
                 (rp_pen){3, RP_WHITE, rightward ? RP_LEFT : RP_RIGHT},
                 rightward ? "FLARE >>" : "<< FLARE");
}

void asteroids_draw_warnings(const rp_easel *easel) {
    const rp_world *world = easel->world;
    RP_EACH (actor, world, asteroids_warning) {
        if (RP_GET(world, asteroids_warning, actor)->front) {
            draw_flare_warning(easel, actor);
        } else {
            draw_lane(easel, actor, rp_drawn_position(easel, actor), 2400, ICE);
        }
    }
    RP_EACH (actor, world, asteroids_ram) {
        if (RP_GET(world, asteroids_ram, actor)->step == asteroids_step_warn) {
            draw_dash(easel, actor);
        }
    }
    RP_EACH (actor, world, asteroids_blast) {
        const asteroids_blast *blast = RP_GET(world, asteroids_blast, actor);
        rp_point at = rp_drawn_position(easel, actor);
        float radius = rp_to_float(blast->radius);
        rp_draw_circle(easel->canvas, at, radius, 4, rp_faded(AMBER, pulse(easel)));
        rp_draw_circle(easel->canvas, at, radius * fmaxf(1 - (float)blast->fuse / 60, 0), 2,
                       rp_faded(RED, 0.7F));
    }
    RP_EACH (actor, world, asteroids_well) {
        for (int ring = 0; ring < 3; ring++) {
            float out = 1 - (float)((rp_now(world) + 60 * ring) % 180) / 180;
            rp_draw_circle(easel->canvas, rp_drawn_position(easel, actor),
                           out * rp_to_float(RP_GET(world, asteroids_well, actor)->reach), 2,
                           rp_faded(PINK, 0.45F - 0.35F * out));
        }
    }
}

static void mark_ship(const rp_easel *easel, rp_actor actor) {
    const rp_world *world = easel->world;
    const asteroids_ship *ship = RP_GET(world, asteroids_ship, actor);
    rp_color color = asteroids_player_color(ship->player - 1);
    rp_point at = rp_drawn_position(easel, actor);
    float charge = asteroids_charge_left(world, ship);
    if (ship->barrier) {
        rp_draw_circle(easel->canvas, at, 25, 3, rp_faded(ICE, pulse(easel)));
    }
    if (charge < 0.5F) {
        asteroids_draw_gauge(easel->canvas, (rp_rect){at.x - 18, at.y + 30, 36, 4}, charge,
                             charge < 0.25F ? RED : AMBER);
    }
    if (RP_TUNING(world, asteroids_tuning)->jump_distance > 0 && ship->jump_wait == 0) {
        rp_draw_circle(easel->canvas, rp_to_point(asteroids_jump_exit(world, actor)), 7, 2,
                       rp_faded(color, 0.5F));
    }
    if (rp_players(world) > 1) {
        rp_draw_text(easel->canvas, (rp_point){at.x, at.y - 36}, (rp_pen){2, color, RP_CENTRED},
                     "%d", (int)ship->player);
    }
}

void asteroids_draw_marks(const rp_easel *easel) {
    const rp_world *world = easel->world;
    RP_EACH (ship, world, asteroids_ship) {
        mark_ship(easel, ship);
    }
    RP_EACH (actor, world, asteroids_target) {
        const asteroids_target *target = RP_GET(world, asteroids_target, actor);
        if (target->damage > 0 && actor != rp_find(world, "boss")) {
            rp_point at = rp_drawn_position(easel, actor);
            asteroids_draw_gauge(easel->canvas, (rp_rect){at.x - 16, at.y - 2, 32, 4},
                                 asteroids_strength_left(target), AMBER);
        }
    }
}

static void label(const rp_easel *easel, rp_actor actor, const char *words, int ticks) {
    rp_point at = rp_drawn_position(easel, actor);
    rp_draw_text(easel->canvas, (rp_point){at.x, at.y - 32}, (rp_pen){2, PINK, RP_CENTRED}, "%s %d",
                 words, rp_max(ticks, 0));
}

// A line to the ship that it is after, or the two edges of a cone about that line.
static void draw_aim(const rp_easel *easel, rp_actor actor, rp_angle error) {
    rp_actor ship = asteroids_nearest_ship(easel->world, actor);
    rp_point at = rp_drawn_position(easel, actor);
    for (int side = 0; side < 2 && ship != RP_NO_ACTOR; side++) {
        rp_vec2 aim = rp_offset_between(easel->world, actor, ship);
        rp_point edge = rp_to_point(rp_vec2_rotate(aim, side == 0 ? error : 0U - error));
        rp_draw_line(easel->canvas, at, (rp_point){at.x + edge.x, at.y + edge.y}, 1.5F, PINK);
    }
}

void asteroids_draw_overlay(const rp_easel *easel) {
    const rp_world *world = easel->world;
    for (int player = 0; player < rp_players(world); player++) {
        if (asteroids_lost_ticks(world, player) != 0) {
            rp_draw_circle(easel->canvas, rp_to_point(asteroids_home(world, player)),
                           rp_to_float(RP_TUNING(world, asteroids_tuning)->safe_radius), 2, MINT);
        }
    }
    RP_EACH (actor, world, asteroids_saucer) {
        draw_aim(easel, actor, rp_degrees(RP_GET(world, asteroids_saucer, actor)->aim_error));
        label(easel, actor, "fires in",
              RP_GET(world, asteroids_gun, actor)->ready_at - rp_now(world));
    }
    RP_EACH (actor, world, asteroids_chaser) {
        draw_aim(easel, actor, 0);
    }
    RP_EACH (actor, world, asteroids_ram) {
        const asteroids_ram *ram = RP_GET(world, asteroids_ram, actor);
        label(easel, actor, RP_WORDS(asteroids_step)[ram->step], ram->ticks[ram->step] - ram->age);
    }
    float drop = 0;
    RP_EACH (actor, world, asteroids_launcher) {
        const asteroids_launcher *launcher = RP_GET(world, asteroids_launcher, actor);
        if (asteroids_launcher_is_live(world, actor)) {
            rp_point at = rp_drawn_position(easel, actor);
            rp_draw_text(easel->canvas, (rp_point){at.x, at.y - 32 + drop},
                         (rp_pen){2, PINK, RP_CENTRED}, "%s in %d",
                         rp_text(world, launcher->prefab), (int)(launcher->ticks - launcher->wait));
            drop += RP_HAS(world, rp_attach, actor) ? 20.0F : 0;
        }
    }
}
