// What must always hold, and how near the end of a level is.
#include "canyon.h"

static bool is_in_a_block(const rp_world *world, rp_actor sheet, rp_vec3 at) {
    rp_cell cell = canyon_cell_under(world, sheet, at);
    return rp_abs(rp_position(world, sheet).x - at.x) < RP_FIXED(CANYON_BLOCK) / 2 &&
           canyon_is_block(canyon_cell_at(world, sheet, cell));
}

void canyon_audit(const rp_world *world, rp_audit *audit) {
    const canyon_tuning *tuning = RP_TUNING(world, canyon_tuning);
    const canyon_state *state = RP_STATE(world, canyon_state);
    rp_actor player = rp_find(world, "player");
    rp_vec3 at = rp_position_3d(world, player);
    rp_audit_lives(world, audit, state->shields + state->spares);
    rp_require(audit,
               rp_abs(at.y - canyon_middle(world, at.x)) <= RP_FIXED(CANYON_WIDTH / 2) &&
                   rp_is_within(at.z, 0, RP_FIXED(CANYON_WIDTH)),
               player, "is outside the gorge");
    rp_require(audit, at.x < RP_FIXED(CANYON_SHIFT), player,
               "is too far from the origin: the world was not moved back");
    RP_EACH (sheet, world, canyon_sheet) {
        rp_require(audit, !rp_in_scene(world, "flight") || !is_in_a_block(world, sheet, at), player,
                   "is inside a block");
        rp_require(audit, rp_position(world, sheet).x >= at.x - RP_FIXED(tuning->behind), sheet,
                   "is still there, far behind the plane");
    }
    rp_require(audit, state->shields <= tuning->shields, RP_NO_ACTOR,
               "there are more shields than at the start");
    rp_require(audit, rp_is_within(state->pace, 100, tuning->top_percent), RP_NO_ACTOR,
               "the pace is out of range");
}

static int32_t outlook(const rp_world *world) {
    enum { A_SHIELD = 10000 };
    return A_SHIELD * RP_STATE(world, canyon_state)->shields;
}

rp_progress canyon_progress(const rp_world *world) {
    const canyon_state *state = RP_STATE(world, canyon_state);
    enum { A_BOSS = 1000 };
    int32_t length = RP_LEVEL_DATA(world, canyon_course)->plan.length;
    int32_t way = state->distance / 100;
    if (state->challenged) {
        // Flying on counts for nothing until the boss is down.
        way = length / 100 + A_BOSS * (state->gate > 0 ? 10 : 9) +
              (state->gate > 0 ? (state->distance - state->gate) / 100 : 0);
        RP_EACH (actor, world, canyon_hornet) {
            way -= RP_GET(world, canyon_hornet, actor)->armour -
                   RP_GET(world, canyon_hornet, actor)->wounds;
        }
    }
    return (rp_progress){way, (uint32_t)state->shields, .outlook = outlook};
}
