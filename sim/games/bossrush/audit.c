// What must always hold, and how near the end of a level is.
#include "bossrush.h"

// Shots may start outside the picture, and be thrown out of its top.
#define FURTHEST_SHOT RP_FIXED(8000)

void bossrush_audit(const rp_world *world, rp_audit *audit) {
    rp_actor boss = bossrush_find_boss(world);
    bool fighting = rp_in_scene(world, "fight");
    rp_audit_health(world, audit);
    rp_audit_lives(world, audit, bossrush_team_lives(world));
    for (int player = 0; player < bossrush_cats(world); player++) {
        rp_actor cat = bossrush_cat_of(world, player);
        rp_vec2 feet = rp_position(world, cat);
        rp_require(audit,
                   rp_is_within(feet.x, 0, RP_FIXED(BOSSRUSH_WIDTH)) && feet.y <= BOSSRUSH_FLOOR,
                   cat, "is outside the room");
    }
    rp_require(audit, !fighting || RP_GET(world, rp_health, boss)->points > 0, boss,
               "fights on with no health");
    RP_EACH (shot, world, bossrush_shot) {
        rp_vec2 at = rp_position(world, shot);
        rp_require(audit, fighting || rp_in_scene(world, "intro"), shot,
                   "is left over after the fight");
        rp_require(audit, rp_max(rp_abs(at.x), rp_abs(at.y)) < FURTHEST_SHOT, shot,
                   "has strayed far from the room");
    }
}

rp_progress bossrush_progress(const rp_world *world) {
    const rp_health *boss = RP_GET(world, rp_health, bossrush_find_boss(world));
    const rp_health *cat = RP_GET(world, rp_health, bossrush_find_cat(world));
    return (rp_progress){1000 * cat->points / cat->most - 2000 * boss->points / boss->most,
                         (uint32_t)rp_scene_ticks(world) / RP_TICKS_PER_SECOND};
}
