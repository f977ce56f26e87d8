// What must be guarded, stopped or broken, besides the foes.
#include "mission.h"

tanks_failure tanks_failure_of(const rp_world *world) {
    if (RP_GET(world, rp_health, tanks_player(world))->points == 0) {
        return TANKS_KNOCKED_OUT;
    }
    RP_EACH (ward, world, tanks_ward) {
        if (RP_GET(world, rp_health, ward)->points == 0) {
            return TANKS_WARD_FELL;
        }
    }
    RP_EACH (actor, world, tanks_gate) {
        const tanks_gate *gate = RP_GET(world, tanks_gate, actor);
        if (gate->passed >= gate->limit) {
            return TANKS_FOES_ESCAPED;
        }
    }
    return TANKS_NO_FAILURE;
}

const rp_component tanks_ward_component = {
    .name = "ward",
    RP_DESCRIBES(tanks_ward, TANKS_WARD),
    .required = RP_LIST("health", "target"),
};

static void let_through(rp_world *world, rp_actor actor) {
    tanks_gate *gate = RP_GET(world, tanks_gate, actor);
    RP_EACH (foe, world, tanks_crew) {
        rp_vec2 way = rp_vec2_sub(rp_position(world, foe), rp_position(world, actor));
        if (RP_GET(world, tanks_crew, foe)->errand == tanks_errand_run &&
            rp_vec2_shorter_than(way, gate->radius) && rp_in_scene(world, "battle")) {
            gate->passed++;
            rp_effect_3d(world, "landing", rp_position_3d(world, foe), 0);
            rp_sound_3d(world, "escaped", rp_position_3d(world, tanks_player(world)));
            rp_destroy(world, foe);
        }
    }
}

const rp_component tanks_gate_component = {
    .name = "gate",
    RP_DESCRIBES(tanks_gate, TANKS_GATE),
    .update = let_through,
};

const rp_component tanks_pylon_component = {
    .name = "pylon",
    RP_DESCRIBES(tanks_pylon, TANKS_PYLON),
    .required = RP_LIST("crew"),
};

// A pylon is never shielded, or nothing could bring it down.
static void draw_power(rp_world *world, rp_actor actor) {
    rp_health *health = RP_GET(world, rp_health, actor);
    bool powered =
        RP_FIRST(world, tanks_pylon) != RP_NO_ACTOR && !RP_HAS(world, tanks_pylon, actor);
    if (!powered && health->exposure == 0) {
        rp_effect_3d(world, "shattered", rp_position_3d(world, actor), 0);
        rp_sound_3d(world, "shattered", rp_position_3d(world, tanks_player(world)));
    }
    health->exposure = powered ? 0 : 1;
}

const rp_component tanks_shield_component = {
    .name = "shield",
    RP_DESCRIBES(tanks_shield, TANKS_SHIELD),
    .required = RP_LIST("crew"),
    .update = draw_power,
};
