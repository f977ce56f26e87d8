// The backdrop, the pieces and the rings; and for the overlay, what is solid and what senses it.
#include <math.h>
#include <stdio.h>

#include "artist.h"

#define BACKDROP_WIDTH 640.0F
#define SKY_WIDTH 160.0F
#define PLAIN 0x9A6848FFU
#define BACK_PLANE_TINT 0xD8D8E8FFU
#define BACKDROP_TINT 0x686080FFU
#define SOLID 0x30FF7070U
#define LEDGE 0x40C0FF80U
#define OTHER_PLANE 0xFF40C040U

// A band lags behind the camera. It sinks a little as the camera climbs from the course's foot.
static void draw_band(const rp_easel *easel, const char *part, float width, float lag,
                      float drift) {
    const runner_course *course = runner_course_of(easel->world);
    rp_rect area = rp_drawn_area(easel);
    float climbed = fmaxf(rp_to_float(course->size.y) - area.y - area.height, 0);
    float x = area.x - fmodf(area.x * lag + drift + width, width);
    char name[96];
    (void)snprintf(name, sizeof name, "%s_%s", course->backdrop, part);
    for (int i = 0; i <= (int)(area.width / width); i++) {
        rp_point at = {x + (float)i * width, area.y + fminf(climbed, 1400) * lag / 4};
        rp_draw_sprite(easel, name, (rp_stamp){at, .age = rp_now(easel->world)});
    }
}

static bool is_shown(rp_rect area, rp_vec2 corner, rp_vec2 far_corner) {
    return rp_to_float(far_corner.x) >= area.x && rp_to_float(corner.x) <= area.x + area.width &&
           rp_to_float(far_corner.y) >= area.y && rp_to_float(corner.y) <= area.y + area.height;
}

static void fill_solid_pixels(const rp_easel *easel, const rp_placed_mask *placed, rp_color color) {
    const rp_mask *mask = placed->mask;
    rp_point corner = rp_to_point(placed->corner);
    float scale = rp_to_float(placed->scale);
    for (int y = 0; y < mask->height; y++) {
        for (int x = 0, first = 0; x <= mask->width; x++) {
            if (rp_mask_is_solid(mask, x, y)) {
                continue;
            }
            int left = placed->mirrored ? mask->width - x : first;
            rp_rect run = {corner.x + (float)left * scale, corner.y + (float)y * scale,
                           (float)(x - first) * scale, scale};
            if (x > first) {
                rp_draw_rect(easel->canvas, run, color);
            }
            first = x + 1;
        }
    }
}

// What is further back is darker.
static rp_color tint_of(const runner_piece *piece) {
    if (piece->solid_to == 0) {
        return BACKDROP_TINT;
    }
    return piece->solid_to == RUNNER_AT_BACK ? BACK_PLANE_TINT : RP_WHITE;
}

static void draw_piece(const rp_easel *easel, const runner_piece *piece) {
    const rp_placed_mask *placed = &piece->placed;
    rp_vec2 origin = {placed->mirrored ? piece->far_corner.x : placed->corner.x, placed->corner.y};
    if (piece->sprite == NULL) {
        fill_solid_pixels(easel, placed, PLAIN);
        return;
    }
    rp_draw_sprite(easel, piece->sprite,
                   (rp_stamp){rp_to_point(origin), .scale = rp_to_float(piece->sprite_scale),
                              .tint = tint_of(piece), .mirrored = placed->mirrored});
}

void runner_draw_course(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const runner_course *course = runner_course_of(world);
    rp_rect area = rp_drawn_area(easel);
    // A piece's picture may have grass above its collision image.
    rp_rect around = {area.x - 16, area.y - 16, area.width + 32, area.height + 32};
    draw_band(easel, "sky", SKY_WIDTH, 0, 0);
    draw_band(easel, "heaven", BACKDROP_WIDTH, 0.02F, (float)rp_now(world) / 16);
    draw_band(easel, "far", BACKDROP_WIDTH, 0.08F, 0);
    draw_band(easel, "near", BACKDROP_WIDTH, 0.25F, 0);
    for (int i = 0; i < course->piece_count; i++) {
        if (is_shown(around, course->pieces[i].placed.corner, course->pieces[i].far_corner)) {
            draw_piece(easel, &course->pieces[i]);
        }
    }
    for (int i = 0; i < course->ring_count; i++) {
        if (is_shown(around, course->rings[i], course->rings[i]) &&
            !runner_ring_is_taken(RP_STATE(world, runner_state), i)) {
            rp_draw_sprite(easel, "ring",
                           (rp_stamp){rp_to_point(course->rings[i]), .age = rp_now(world)});
        }
    }
    runner_draw_rigging(easel);
    runner_draw_shield(easel);
}

static void outline(const rp_easel *easel, rp_box box, rp_color color) {
    rp_point corner = rp_to_point(rp_vec2_sub(box.centre, box.half));
    rp_point half = rp_to_point(box.half);
    rp_draw_outline(easel->canvas, (rp_rect){corner.x, corner.y, 2 * half.x, 2 * half.y}, 1, color);
}

static void draw_sensors(const rp_easel *easel, rp_actor actor) {
    static const char *const modes[] = {"floor", "right wall", "ceiling", "left wall"};
    static const rp_color colors[] = {GOLD, 0x80E0FFFFU, RED, RED};
    const runner_hero *hero = RP_GET(easel->world, runner_hero, actor);
    const runner_tuning *tuning = RP_TUNING(easel->world, runner_tuning);
    rp_vec2 at = rp_position(easel->world, actor);
    rp_vec2 radii = runner_radii(tuning, hero);
    rp_point centre = rp_to_point(at);
    rp_point half = rp_to_point(hero->mode % 2 == 0 ? radii : (rp_vec2){radii.y, radii.x});
    rp_draw_rect(easel->canvas,
                 (rp_rect){centre.x - half.x, centre.y - half.y, 2 * half.x, 2 * half.y},
                 rp_faded(NIGHT, 0.75F));
    for (int i = 0; i < 8; i++) {
        runner_sensor sensor = (runner_sensor)(i / 2);
        rp_mask_ray ray = runner_sensor_ray(tuning, hero, at, sensor, i % 2 * 2 - 1);
        if (sensor != RUNNER_HEAD || !hero->grounded) {
            rp_draw_line(easel->canvas, rp_to_point(ray.from),
                         rp_to_point(rp_vec2_add(ray.from, ray.reach)), 2, colors[sensor]);
        }
    }
    rp_rect area = rp_drawn_area(easel);
    rp_draw_rect(easel->canvas, (rp_rect){area.x + 6, area.y + 312, 290, 16},
                 rp_faded(NIGHT, 0.8F));
    rp_draw_text(easel->canvas, (rp_point){area.x + 12, area.y + 320}, (rp_pen){1, CREAM, RP_LEFT},
                 "%s   angle %d   speed %.2f   %s", hero->grounded ? modes[hero->mode] : "air",
                 (int)((uint64_t)hero->angle * 360 >> 32), (double)rp_to_float(hero->speed),
                 hero->plane == 0 ? "front" : "back");
}

void runner_draw_overlay(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const runner_course *course = runner_course_of(world);
    rp_actor player = rp_find(world, "player");
    uint32_t plane = 1U << RP_GET(world, runner_hero, player)->plane;
    for (int i = 0; i < course->piece_count; i++) {
        const runner_piece *piece = &course->pieces[i];
        rp_color color = (piece->solid_to & plane) != 0 ? SOLID : OTHER_PLANE;
        if (piece->solid_to != 0 &&
            is_shown(rp_drawn_area(easel), piece->placed.corner, piece->far_corner)) {
            fill_solid_pixels(easel, &piece->placed,
                              piece->solid_to == RUNNER_FROM_ABOVE ? LEDGE : color);
        }
    }
    RP_EACH (actor, world, runner_zone) {
        outline(easel, runner_zone_box(world, actor), GOLD);
    }
    RP_EACH (actor, world, runner_patrol) {
        const runner_patrol *patrol = RP_GET(world, runner_patrol, actor);
        outline(easel, (rp_box){patrol->home, {patrol->range, patrol->swoop + RP_ONE}}, RED);
    }
    RP_EACH (actor, world, runner_temper) {
        static const char *const moods[] = {"calm", "warning", "fierce"};
        const runner_temper *temper = RP_GET(world, runner_temper, actor);
        rp_point at = rp_to_point(rp_position(world, actor));
        outline(easel, (rp_box){rp_position(world, actor), {temper->sight, RP_ONE}}, RED);
        rp_draw_text(easel->canvas, (rp_point){at.x, at.y + 12}, (rp_pen){1, CREAM, RP_CENTRED},
                     "%s %d", moods[temper->mood], (int)temper->wait);
    }
    RP_EACH (actor, world, runner_platform) {
        rp_vec2 half = {RP_GET(world, runner_platform, actor)->width / 2, RP_ONE};
        outline(easel, (rp_box){rp_position(world, actor), half}, LEDGE | 0xFFU);
    }
    RP_EACH (actor, world, runner_path) {
        const runner_path *path = RP_GET(world, runner_path, actor);
        outline(easel, (rp_box){path->home, {rp_abs(path->reach.x), rp_abs(path->reach.y)}}, RED);
    }
    RP_EACH (actor, world, runner_boss) {
        const runner_boss *boss = RP_GET(world, runner_boss, actor);
        rp_point at = rp_to_point(rp_position(world, actor));
        rp_draw_text(easel->canvas, (rp_point){at.x, at.y + 12}, (rp_pen){1, CREAM, RP_CENTRED},
                     "%s: %s %d", RP_WORDS(runner_attack)[runner_boss_attack(world, boss)],
                     RP_WORDS(runner_phase)[boss->phase], (int)boss->clock);
    }
    draw_sensors(easel, player);
}
