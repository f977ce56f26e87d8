#include <reprise/reprise.h>

static void audit_body(const rp_world *world, rp_audit *audit, rp_actor actor) {
    rp_cell_range range = rp_cells_under(rp_world_map(world), rp_actor_box(world, actor));
    uint32_t crossed = (range.first.y < 0 ? RP_TOP_SIDE : 0U) |
                       (range.last.y >= rp_world_map(world)->rows ? RP_BOTTOM_SIDE : 0U) |
                       (range.first.x < 0 ? RP_LEFT_SIDE : 0U) |
                       (range.last.x >= rp_world_map(world)->columns ? RP_RIGHT_SIDE : 0U);
    rp_require(audit, (crossed & RP_GET(world, rp_body, actor)->fences) == 0, actor,
               "is outside the level");
    for (rp_cell cell = range.first; cell.y <= range.last.y; cell.y++) {
        for (cell.x = range.first.x; cell.x <= range.last.x; cell.x++) {
            rp_require(audit, !rp_tile_at(world, cell)->solid, actor, "is inside a wall");
        }
    }
}

void rp_audit_bodies(const rp_world *world, rp_audit *audit) {
    RP_EACH (actor, world, rp_body) {
        audit_body(world, audit, actor);
    }
}

void rp_audit_wrapping(const rp_world *world, rp_audit *audit, rp_fixed slack) {
    rp_vec2 arena = RP_CORE(world)->arena;
    RP_EACH (actor, world, rp_move) {
        rp_vec2 at = rp_position(world, actor);
        bool inside = (arena.x == 0 || rp_is_within(at.x, -slack, arena.x + slack)) &&
                      (arena.y == 0 || rp_is_within(at.y, -slack, arena.y + slack));
        rp_require(audit, inside || !RP_GET(world, rp_move, actor)->wrap, actor,
                   "is outside the arena");
    }
}

void rp_audit_health(const rp_world *world, rp_audit *audit) {
    RP_EACH_PRESENT (actor, world, rp_health) {
        const rp_health *health = RP_GET(world, rp_health, actor);
        rp_require(audit, health->points <= health->most, actor, "has more health than its most");
    }
}

static void audit_fighter(const rp_world *world, rp_audit *audit, rp_actor actor) {
    const rp_fighter *fighter = RP_GET(world, rp_fighter, actor);
    // This is what platforms stop. The box that can be hurt may lean beyond it.
    rp_vec2 size = rp_fighter_info_of(world, fighter)->moves->style.size;
    rp_vec2 feet = rp_position(world, actor);
    rp_box body = {{feet.x, feet.y - size.y / 2}, {size.x / 2, size.y / 2}};
    RP_EACH (platform, world, rp_platform) {
        rp_overlap overlap = rp_box_overlap(body, rp_platform_box(world, platform), RP_ALL_SIDES);
        rp_require(audit, overlap.side == RP_NO_SIDE || RP_GET(world, rp_platform, platform)->thin,
                   actor, "is inside a platform");
    }
    rp_require(audit, (fighter->stance == RP_ATTACKING) == (fighter->move != 0), actor,
               "has a move under way without attacking, or attacks with none");
    rp_require(audit,
               fighter->air_jumps <= rp_fighter_info_of(world, fighter)->moves->style.air_jumps,
               actor, "has jumped in the air more often than it can");
}

void rp_audit_fighters(const rp_world *world, rp_audit *audit) {
    RP_EACH (actor, world, rp_fighter) {
        audit_fighter(world, audit, actor);
    }
}

void rp_audit_lives(const rp_world *world, rp_audit *audit, int32_t lives) {
    rp_require(audit, lives >= 0, RP_NO_ACTOR, "the count of lives is below zero");
    rp_require(audit, (lives == 0) == (RP_CORE(world)->status == RP_LOST), RP_NO_ACTOR,
               "the game is lost with a life left, or goes on with none");
}
