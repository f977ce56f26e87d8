// Watches each demonstration, and then does the trial with the same hands. In a bout it blocks,
// answers what is left open, and shoves one who hides.
#include "dojo/dojo.h"

#include <string.h>

#include "bot.h"

enum { READING_TICKS = 40, LONGEST_TRY = 400, FOLLOW_THROUGH = 30, PAUSE_TICKS = 24 };
#define PUNCHING_RANGE RP_FIXED(225)
#define LIFTING_RANGE RP_FIXED(185)
#define SHOVING_RANGE RP_FIXED(190)
#define THROWING_RANGE RP_FIXED(420)

typedef struct hands {
    dojo_trial doing;
    int32_t step, tick; // of dojo_perform
    int32_t age, done_for, rest, turn;
    bool busy;
} hands;
_Static_assert(sizeof(hands) <= sizeof((rp_bot_view){0}.memory), "a bot's memory is small");

// A late player knows what its own hands have done, and how the moves that it has seen go on. It
// cannot know what the rival will start, so he starts nothing in the rehearsal.
static const rp_world *foresee(rp_bot_view *view) {
    if (view->late_count == 0) {
        return view->world;
    }
    rp_world *world = rp_bot_rehearse(view);
    dojo_bout *mind = dojo_bout_of(world);
    if (mind != NULL && rp_in_scene(world, "bout")) {
        bool guards = DOJO_FIGHTER(world, "dummy")->guards;
        *mind = (dojo_bout){mind->health, .think_ticks = 600,
                            .plan = guards ? dojo_plan_guard : dojo_plan_wait};
    }
    for (int i = 0; i < view->late_count; i++) {
        rp_play_step(view->scratch, &view->late[i]);
    }
    return world;
}

static void begin(hands *own, dojo_trial what) {
    *own = (hands){what, .turn = own->turn + 1, .busy = true};
}

// Enters the first move at once, with no walk up to the rival.
static void strike(hands *own, const char *first, const char *second) {
    begin(own, (dojo_trial){{rp_name_of(first), *second != '\0' ? rp_name_of(second) : 0}});
    own->tick = 1;
}

static uint32_t go_on(const rp_world *world, hands *own, int follow_through) {
    uint32_t held = dojo_perform(world, &own->doing, &own->step, &own->tick);
    bool waits = own->step > 0 && own->tick == 0 && rp_can_act(DOJO_FIGHTER(world, "player"));
    own->done_for = waits ? own->done_for + 1 : 0;
    own->busy = ++own->age < LONGEST_TRY && own->done_for < follow_through;
    return held;
}

static dojo_trial untried_move(const rp_world *world) {
    const rp_move_list *list = dojo_moves(world);
    dojo_trial next = {0};
    for (int i = list->count - 1; i >= 0; i--) {
        if (!dojo_has_tried(RP_STATE(world, dojo_state), list->attacks[i].name)) {
            next.steps[0] = list->attacks[i].name;
        }
    }
    return next;
}

static uint32_t train(const rp_world *world, hands *own) {
    const dojo_trial *trial = dojo_current_trial(world);
    if (!own->busy &&
        rp_scene_ticks(world) >= (trial != NULL && trial->after_block ? 0 : READING_TICKS) &&
        rp_can_act(DOJO_FIGHTER(world, "dummy"))) {
        begin(own, trial != NULL ? *trial : untried_move(world));
    }
    return own->busy ? go_on(world, own, FOLLOW_THROUGH) : 0;
}

static bool missile_flies(const rp_world *world) {
    RP_EACH (actor, world, rp_missile) {
        if (RP_GET(world, rp_missile, actor)->owner == rp_find(world, "dummy")) {
            return true;
        }
    }
    return false;
}

static bool is_open(const rp_fighter *rival, const rp_attack *threat) {
    return threat != NULL && rival->phase == RP_RECOVERY && dojo_frames_left(threat, rival) > 8 &&
           !rival->airborne;
}

static uint32_t guard_or_close_in(const rp_world *world, const rp_fighter *self, rp_fixed apart) {
    bool far = rp_can_act(self) && !missile_flies(world) && apart > THROWING_RANGE;
    return far ? dojo_stick(self, 1, 0) : dojo_stick(self, -1, 1);
}

// `warned` is whether the screen says that the rival is wary.
static uint32_t fight(const rp_world *world, hands *own, bool warned) {
    static const char *const finishers[] = {"uppercut", "wave_kick", "whirl"};
    const rp_fighter *self = DOJO_FIGHTER(world, "player");
    const rp_fighter *rival = DOJO_FIGHTER(world, "dummy");
    const rp_attack *threat = rp_current_attack(world, rival);
    rp_fixed apart = rp_abs(dojo_apart(world));
    bool open = is_open(rival, threat);
    bool coming = missile_flies(world) || (threat != NULL && !open) || rival->airborne;
    own->rest = own->busy || coming ? 0 : own->rest + 1;
    if (own->busy) {
        return go_on(world, own, RP_PRESS_TICKS);
    }
    if (rp_can_act(self) && rival->stance == RP_JUMPING && apart < LIFTING_RANGE) {
        strike(own, "lift", "uppercut");
    } else if (rp_can_act(self) && dojo_is_grabbing(world, rival) && !open) {
        strike(own, "low_cross", "fireball");
    } else if (!rp_can_act(self) || (coming && !open) || missile_flies(world)) {
        return guard_or_close_in(world, self, apart);
    } else if (open && apart < PUNCHING_RANGE) {
        strike(own, own->turn % 2 == 0 ? "cross" : "low_cross", finishers[own->turn % 3]);
    } else if (apart > SHOVING_RANGE || rival->stance == RP_DOWN) {
        return dojo_stick(self, apart > SHOVING_RANGE, 0);
    } else if (!warned && own->rest > PAUSE_TICKS * (rival->guards ? 3 : 4)) {
        strike(own, own->turn % 2 == 0 || rival->guards ? "shove" : "low_reach", "");
    }
    return own->busy ? go_on(world, own, RP_PRESS_TICKS) : dojo_stick(self, -1, 1);
}

// Two players walk up, and each goes round its moves and a guard to a beat of its own.
static uint32_t spar(const rp_world *world, const char *name, int beat) {
    const rp_fighter *self = DOJO_FIGHTER(world, name);
    int turn = rp_now(world) / beat % (DOJO_ATTACK_BUTTONS + 1);
    if (rp_abs(dojo_apart(world)) > SHOVING_RANGE) {
        return dojo_stick(self, 1, 0);
    }
    if (turn == DOJO_ATTACK_BUTTONS) {
        return dojo_stick(self, -1, 1);
    }
    return dojo_stick(self, 0, turn % 2) | (uint32_t)(rp_now(world) % beat == 0) << turn;
}

static rp_frame think(rp_bot_view *view) {
    const rp_world *world = foresee(view);
    hands own;
    memcpy(&own, view->memory, sizeof own);
    rp_frame frame = {0};
    if (rp_in_scene(world, "training")) {
        frame.player[0].buttons = train(world, &own);
    } else if (rp_in_scene(world, "bout") && rp_players(world) > 1) {
        frame.player[0].buttons = spar(world, "player", 29);
        frame.player[1].buttons = spar(world, "dummy", 34);
    } else if (rp_in_scene(world, "bout")) {
        frame.player[0].buttons =
            fight(world, &own,
                  dojo_is_wary(RP_GET(view->world, dojo_bout, RP_FIRST(view->world, dojo_bout))));
    } else {
        own.busy = false;
    }
    memcpy(view->memory, &own, sizeof own);
    return frame;
}

const rp_bot dojo_bot = {&dojo_game, think};
