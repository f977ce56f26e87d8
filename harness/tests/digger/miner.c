#include "digger.h"

RP_ENUM(task, resting, digging, building);
RP_FLAGS(skill, spade, trowel);

#define MINER(F, A)                                                  \
    F(ENUM, task, "in this tick", .choices = RP_WORDS(task))         \
    F(FLAGS, skills, "that it has used", .choices = RP_WORDS(skill)) \
    F(NAME, builds, "what it lays", .asset = RP_ASSET_TILE)
RP_COMPONENT(miner, MINER);

static void work(rp_world *world, rp_actor actor) {
    miner *self = RP_GET(world, miner, actor);
    rp_cell ahead = rp_cell_at(rp_world_map(world), rp_position(world, actor));
    ahead.x++;
    RP_GET(world, rp_body, actor)->velocity.x = RP_FIXED(120 * rp_held(world, 0, button_right));
    self->task = task_resting;
    if (rp_pressed(world, 0, button_dig) && rp_set_tile(world, ahead, "floor")) {
        self->task = task_digging;
        self->skills |= skill_spade;
        RP_STATE(world, digger_state)->dug++;
        RP_CORE(world)->score += 10;
    } else if (rp_pressed(world, 0, button_build) &&
               rp_set_tile_named(world, ahead, self->builds)) {
        self->task = task_building;
        self->skills |= skill_trowel;
    }
}

const rp_component miner_component = {"miner", RP_DESCRIBES(miner, MINER), .update = work};
