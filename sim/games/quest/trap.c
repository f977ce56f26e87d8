// Spikes that rise and fall in time with each other.
#include "quest.h"

enum { SAFE, WARNING, ARMED }; // positions in `looks`

static void update_trap(rp_world *world, rp_actor actor) {
    const quest_trap *trap = RP_GET(world, quest_trap, actor);
    int left = trap->period - rp_scene_ticks(world) % trap->period;
    int stage = (left <= trap->armed_ticks + trap->warning_ticks) + (left <= trap->armed_ticks);
    rp_show_sprite(world, actor, trap->looks[stage]);
    RP_GET(world, rp_hazard, actor)->damage = stage == ARMED;
}

const rp_component quest_trap_component = {
    .name = "trap",
    RP_DESCRIBES(quest_trap, QUEST_TRAP),
    .required = RP_LIST("hazard"),
    .update = update_trap,
};
