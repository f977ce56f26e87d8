// What has no sprite of its own in the world: chains, wind, the shield, lessons and a boss's
// health.
#include "artist.h"

#define READING_RANGE RP_FIXED(230)

static const char *const lessons[][2] = {
    [runner_lesson_jump] = {"JUMP", "Hold Jump to go higher. A ball breaks a foe."},
    [runner_lesson_box] = {"ITEM BOXES", "Jump on one, or roll into it."},
    [runner_lesson_dash] = {"SPIN DASH BREAKS CRATES",
                            "Stop. Hold Roll, tap Jump, let go of Roll."},
    [runner_lesson_roll] = {"ROLL", "Press Roll as you run downhill, for speed."},
    [runner_lesson_bubble] = {"BUBBLE SHIELD", "It takes a hit. Jump again in the air."},
    [runner_lesson_ember] = {"EMBER SHIELD", "Fire cannot hurt. Jump in the air to dash."},
    [runner_lesson_magnet] = {"MAGNET SHIELD", "It takes a hit, and rings from afar."},
    [runner_lesson_plank] = {"PLANKS", "They crumble. Keep moving."},
    [runner_lesson_spines] = {"SPINES", "They hurt even a ball. Jump over them."},
    [runner_lesson_lift] = {"LIFTS", "Stand where one comes down."},
    [runner_lesson_flame] = {"VENTS", "They flicker before they flare."},
    [runner_lesson_mace] = {"MACES", "Run under one as it swings up."},
    [runner_lesson_fan] = {"FANS", "The wind bears you. Steer as you float."},
    [runner_lesson_bumper] = {"BUMPERS", "Land on one to bounce high."},
    [runner_lesson_boss] = {"A BOSS", "Dodge it. Strike when its lamp is up."},
};
_Static_assert(sizeof lessons / sizeof *lessons == RP_WORD_COUNT(runner_lesson), "a text for each");

static void draw_chain(const rp_easel *easel, rp_point hub, rp_point end) {
    enum { LINKS = 7 };
    for (int link = 0; link < LINKS; link++) {
        float share = (float)link / LINKS;
        rp_point at = {hub.x + (end.x - hub.x) * share, hub.y + (end.y - hub.y) * share - 12};
        rp_draw_sprite(easel, "link", (rp_stamp){at, .scale = link == 0 ? 2.0F : 1.0F});
    }
}

static void draw_wind(const rp_easel *easel, rp_box box) {
    enum { STREAKS = 9 };
    rp_point foot = rp_to_point((rp_vec2){box.centre.x - box.half.x, box.centre.y + box.half.y});
    int height = rp_max(rp_floor(2 * box.half.y), 1);
    for (int i = 0; i < STREAKS; i++) {
        int up = (rp_now(easel->world) % height * (5 + i % 3) + i * 97) % height;
        float x = foot.x + rp_to_float(box.half.x) * (float)(2 * i + 1) / STREAKS;
        rp_draw_rect(easel->canvas, (rp_rect){x, foot.y - (float)up - 36, 2, 22},
                     rp_faded(CREAM, 0.7F - 0.5F * (float)up / (float)height));
    }
}

void runner_draw_rigging(const rp_easel *easel) {
    const rp_world *world = easel->world;
    RP_EACH (actor, world, runner_path) {
        const runner_path *path = RP_GET(world, runner_path, actor);
        if (path->circles) {
            draw_chain(easel, rp_to_point(path->home), rp_to_point(rp_position(world, actor)));
        }
    }
    RP_EACH (actor, world, runner_zone) {
        if (RP_GET(world, runner_zone, actor)->does == RUNNER_FAN) {
            draw_wind(easel, runner_zone_box(world, actor));
        }
    }
    rp_point arena = rp_to_point(RP_STATE(world, runner_state)->fight_at);
    for (int i = 0; arena.x > 0 && i < 4; i++) {
        rp_point at = {arena.x + (i % 2 == 0 ? -1.0F : 1.0F) * (RUNNER_ARENA_HALF + 4),
                       arena.y - (i < 2 ? 0.0F : 192.0F)};
        rp_draw_sprite(easel, "barrier", (rp_stamp){at, .tint = 0x8088C0FFU});
    }
}

void runner_draw_shield(const rp_easel *easel) {
    static const char *const sprites[] = {NULL, "bubble_shield", "ember_shield", "magnet_shield"};
    const rp_world *world = easel->world;
    rp_actor player = rp_find(world, "player");
    const runner_hero *hero = RP_GET(world, runner_hero, player);
    if (hero->shield != runner_shield_none && !rp_in_scene(world, "pause")) {
        rp_draw_sprite(easel, sprites[hero->shield],
                       (rp_stamp){rp_to_point(rp_position(world, player)), .age = rp_now(world)});
    }
}

static void draw_lesson(const rp_easel *easel, const char *const *lines) {
    rp_draw_sprite_panel(easel, "panel", (rp_rect){40, 300, 560, 52}, 6);
    rp_draw_text(easel->canvas, (rp_point){320, 315}, (rp_pen){2, GOLD, RP_CENTRED}, "%s",
                 lines[0]);
    rp_draw_text(easel->canvas, (rp_point){320, 336}, (rp_pen){2, CREAM, RP_CENTRED}, "%s",
                 lines[1]);
}

static void draw_health(const rp_easel *easel, const runner_boss *boss) {
    int32_t health = runner_boss_health(easel->world, boss);
    float each = 180.0F / (float)health;
    rp_draw_sprite_panel(easel, "panel", (rp_rect){162, 6, 272, 28}, 6);
    rp_draw_text(easel->canvas, (rp_point){172, 20}, (rp_pen){2, CREAM, RP_LEFT}, "BOSS");
    for (int i = 0; i < health; i++) {
        rp_draw_rect(easel->canvas, (rp_rect){246 + each * (float)i, 14, each - 3, 12},
                     i < health - boss->hits ? RED : rp_faded(CREAM, 0.15F));
    }
}

static bool is_at_barrier(const rp_world *world, rp_vec2 hero) {
    RP_EACH (actor, world, runner_zone) {
        rp_vec2 way = rp_vec2_sub(rp_position(world, actor), hero);
        if (RP_GET(world, runner_zone, actor)->does == RUNNER_BARRIER &&
            rp_abs(way.x) < RP_FIXED(80) && rp_abs(way.y) < RP_FIXED(130)) {
            return true;
        }
    }
    return false;
}

void runner_draw_notices(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_vec2 hero = rp_position(world, rp_find(world, "player"));
    RP_EACH (actor, world, runner_boss) {
        const runner_boss *boss = RP_GET(world, runner_boss, actor);
        if (boss->phase != runner_phase_asleep && boss->phase != runner_phase_beaten) {
            draw_health(easel, boss);
            return;
        }
    }
    // The nearest sign shows for longer once passed, since the hero passes it at a run.
    const runner_sign *nearest = NULL;
    rp_fixed least = 2 * READING_RANGE;
    RP_EACH (actor, world, runner_sign) {
        rp_fixed gap = rp_abs(hero.x - rp_position(world, actor).x - READING_RANGE / 2);
        if (gap < least) {
            least = gap;
            nearest = RP_GET(world, runner_sign, actor);
        }
    }
    rp_fixed pace = RP_GET(world, runner_hero, rp_find(world, "player"))->velocity.x;
    if (!rp_in_scene(world, "run")) {
        return;
    }
    if (rp_abs(pace) < RP_FIXED(2) && is_at_barrier(world, hero)) {
        draw_lesson(easel, lessons[runner_lesson_dash]);
    } else if (nearest != NULL) {
        draw_lesson(easel, lessons[nearest->teaches]);
    }
}
