// What must always hold, and how near the end of a level is.
#include "quest.h"

static void audit_route(const rp_world *world, rp_audit *audit, rp_actor actor) {
    const quest_soldier *soldier = RP_GET(world, quest_soldier, actor);
    for (int i = soldier->next; i < soldier->length; i++) {
        rp_cell cell = quest_route_cell(soldier, i);
        rp_require(audit,
                   rp_map_contains(rp_world_map(world), cell) && !rp_tile_at(world, cell)->solid,
                   actor, "has a route through a wall");
    }
}

void quest_audit(const rp_world *world, rp_audit *audit) {
    rp_actor player = quest_player(world);
    rp_audit_bodies(world, audit);
    rp_audit_health(world, audit);
    rp_audit_lives(world, audit,
                   RP_GET(world, rp_health, player)->points + RP_STATE(world, quest_state)->sparks);
    RP_EACH (figure, world, quest_figure) {
        rp_require(audit, rp_map_contains(rp_world_map(world), quest_cell_of(world, figure)),
                   figure, "is outside the level");
    }
    RP_EACH (soldier, world, quest_soldier) {
        audit_route(world, audit, soldier);
    }
    RP_EACH (foe, world, quest_foe) {
        rp_require(audit, RP_GET(world, rp_health, foe)->points > 0, foe, "stands with no health");
    }
}

// The way on is not always toward the stairs, so it goes by what has been found and felled.
rp_progress quest_progress(const rp_world *world) {
    int32_t wounds = 0;
    RP_EACH (guardian, world, quest_guardian) {
        const rp_health *health = RP_GET(world, rp_health, guardian);
        wounds += health->most - health->points;
    }
    return (rp_progress){RP_CORE(world)->score + wounds,
                         (uint32_t)RP_STATE(world, quest_state)->keys,
                         rp_in_scene(world, "fainted"),
 10000 * RP_GET(world, rp_health, quest_player(world))->points};
}
