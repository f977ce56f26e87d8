// The parts of Emberwick's bot. It knows only what it has seen (quest_sight.h), and tries nothing
// out in advance. It judges where its late inputs have taken it (quest_hands.c), finds where it can
// get to (quest_routes.c), takes the nearest errand (quest_errands.c, quest_blocks.c) or else
// explores (quest_exploring.c), and steps aside from what is coming (quest_dodging.c).
#ifndef REPRISE_HARNESS_QUEST_BOT_H
#define REPRISE_HARNESS_QUEST_BOT_H

#include "bot.h"
#include "quest_sight.h"

enum { WAYS = 4, HOOK_CELLS = 8 };
#define BUTTON(button) (1U << (button))

typedef struct quest_belief {
    const quest_sight *sight;
    quest_hands hands; // as they will be when its next input takes effect
    int lag;           // ticks until then
} quest_belief;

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

// Where a doorway leads that it has not been through.
enum { SOMEWHERE = -1 };

typedef struct quest_stop {
    int32_t steps;    // from the hero, plus one; 0 where there is no way
    int32_t leads_to; // for a doorway, the position of its far end, plus one
    quest_task by;    // how it is reached
} quest_stop;

typedef struct quest_routes {
    const quest_sight *sight;
    quest_stop *stops;
    rp_cell *queue; // the nearest first
    int count;
} quest_routes;

static inline rp_cell quest_here(const quest_belief *belief) {
    return rp_cell_at(&belief->sight->map, belief->hands.box.centre);
}

extern const rp_bot quest_bot;

// quest_hands.c. The second moves a box along one axis, up to any wall, and says if it met one.
quest_hands quest_reckon(const quest_sight *sight, const rp_frame *late, int count);
bool quest_shift(const quest_sight *sight, rp_box *box, rp_vec2 step);
rp_cell quest_way_of(uint32_t buttons);

// quest_routes.c
quest_routes quest_find_routes(const quest_belief *belief);
void quest_free_routes(quest_routes *self);
int32_t quest_steps_to(const quest_routes *self, rp_cell cell);
quest_task quest_first_leg(const quest_routes *self, quest_task goal);

// quest_errands.c. `hunting` says whether the last errand was a foe, and then whether this one is.
// That may move.
quest_task quest_choose_errand(const quest_belief *belief, const quest_routes *routes,
                               bool *hunting);

// quest_exploring.c: a way to see more of a room, or with NULL of the level; or else IDLE.
quest_task quest_explore(const quest_routes *routes, const quest_room *room);

// quest_blocks.c: the first move of the fewest that cover a room's plates, or else IDLE.
quest_task quest_next_push(const quest_routes *routes, const quest_known_room *room);

// quest_dodging.c. The second gives the direction buttons that are nearest to `wanted` and safe.
rp_box quest_foresee(const quest_belief *belief, const quest_thing *thing, int ticks);
uint32_t quest_dodge(const quest_belief *belief, uint32_t wanted, const quest_thing *ignored);

#endif
