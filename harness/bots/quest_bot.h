// The parts of Emberwick's bot. It knows the maps, as one who has played before does, but of foes
// and shots only what the picture shows now, and it tries nothing out in advance. It finds where it
// can get to (quest_routes.c), takes the nearest errand (quest_errands.c, quest_blocks.c), and
// steps aside from what is coming (quest_dodging.c).
#ifndef REPRISE_HARNESS_QUEST_BOT_H
#define REPRISE_HARNESS_QUEST_BOT_H

#include <quest/quest.h>

#include "bot.h"

enum { WAYS = 4, HOOK_CELLS = 8 };
#define BUTTON(button) (1U << (button))

typedef struct quest_sight {
    const rp_world *own;  // with its late inputs played: for the hero, the tiles and the switches
    const rp_world *seen; // as it is now: for foes and shots
    int lag;              // ticks from the second to the first
} quest_sight;

// STEP walks on in a direction: onto ice, or into a door or a block.
typedef enum quest_deed {
    IDLE,
    WALK,
    STEP,
    SWORD,
    SHOOT,
    BAT,
    DROP,
    FLARE,
    HOOK,
    RESET
} quest_deed;

// Something to do from a cell.
typedef struct quest_task {
    rp_cell cell;
    int32_t facing, deed;
} quest_task;

typedef struct quest_stop {
    int32_t steps;    // from the hero, plus one; 0 where there is no way
    int32_t leads_to; // for a doorway, the position of its far end, plus one
    quest_task by;    // how it is reached
} quest_stop;

typedef struct quest_routes {
    const rp_world *world;
    quest_stop *stops;
    rp_cell *queue;
    int count;
} quest_routes;

static inline bool quest_has_tool(const rp_world *world, quest_tool tool) {
    return (RP_STATE(world, quest_state)->tools >> tool & 1U) != 0;
}

static inline bool quest_is_shown(const rp_world *world, rp_actor actor) {
    return quest_boxes_meet(rp_visible_box(world), quest_box_at(rp_position(world, actor))) &&
           quest_is_in_view(world, quest_cell_of(world, actor));
}

extern const rp_bot quest_bot;

// quest_routes.c
quest_routes quest_find_routes(const rp_world *world);
void quest_free_routes(quest_routes *self);
int32_t quest_steps_to(const quest_routes *self, rp_cell cell);
quest_task quest_first_leg(const quest_routes *self, quest_task goal);

// quest_errands.c. `hunting` says whether the last errand was a foe, and then whether this one is.
// That may move.
quest_task quest_choose_errand(const quest_sight *sight, const quest_routes *routes, bool *hunting);

// quest_blocks.c: the first move of the fewest that cover a room's plates, or else IDLE.
quest_task quest_next_push(const rp_world *world, rp_actor room);

// quest_dodging.c. The second gives the direction buttons that are nearest to `wanted` and safe.
rp_box quest_foresee(const quest_sight *sight, rp_actor actor, int ticks);
uint32_t quest_dodge(const quest_sight *sight, uint32_t wanted, rp_actor ignored);

#endif
