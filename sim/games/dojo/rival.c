// The dummy's mind in a bout. It holds a player's buttons. Its own openings are slow enough to be
// seen coming; only its answer to a blocked or missed move is quick.
#include "dojo.h"

#define SLACK RP_FIXED(30)
#define LEAPING_RANGE RP_FIXED(330)
#define KICK_HEIGHT RP_FIXED(190)

enum { MISSES_ALLOWED = 2, MOST_MISSES = 6, FORGETTING_TICKS = 120, HIDING_TICKS = 150 };

typedef struct sight {
    const rp_fighter *self, *student;
    const rp_move_list *moves;
    const rp_attack *threat;
    rp_fixed apart;
} sight;

bool dojo_is_wary(const dojo_bout *mind) {
    return mind->misses > MISSES_ALLOWED;
}

static bool chance(rp_world *world, int32_t in_100) {
    return rp_random_range(RP_CORE(world)->random, 0, 99) < in_100;
}

// A move that repeats the last is always seen coming, and counts as a miss more. One that goes
// on with a combo counts as none.
static void watch(rp_world *world, const sight *seen, dojo_bout *mind) {
    const rp_fighter *student = seen->student;
    mind->lull += student->move == 0;
    mind->hiding = student->guards && student->move == 0 ? mind->hiding + 1 : 0;
    if (seen->threat != NULL && student->frame == 1 && !student->frozen) {
        bool open = seen->self->phase == RP_RECOVERY && seen->threat->data.missile == 0;
        bool again = student->move == mind->last_seen && !open;
        mind->misses = rp_min(mind->misses + (seen->self->stance != RP_HURT) + again, MOST_MISSES);
        mind->ready = again || dojo_is_wary(mind) || chance(world, mind->wariness);
        mind->last_seen = student->move;
        mind->lull = 0;
    }
    if (seen->self->struck_by != 0 && seen->self->combo == 1) {
        mind->misses = rp_max(mind->misses - 1, 0);
    }
    if (mind->lull == FORGETTING_TICKS) {
        mind->misses = 0;
        mind->last_seen = 0;
    }
}

static bool reaches(const sight *seen, const rp_attack *attack) {
    const rp_attack_data *data = &attack->data;
    rp_fixed reach = data->at.x + (data->size.x + seen->moves->style.size.x) / 2 +
                     rp_per_tick(data->dash) * data->startup;
    if (data->where == RP_IN_AIR) {
        return seen->apart < LEAPING_RANGE + SLACK;
    }
    return data->missile != 0 ? seen->apart > LEAPING_RANGE : seen->apart < reach;
}

static const rp_attack *choose_move(rp_world *world, const sight *seen, const dojo_bout *mind) {
    const rp_attack *grab = rp_find_attack(seen->moves, RP_TUNING(world, dojo_tuning)->grab);
    if (mind->hiding > HIDING_TICKS && grab != NULL) {
        return reaches(seen, grab) ? grab : NULL;
    }
    int first = rp_random_range(RP_CORE(world)->random, 0, DOJO_FAVOURITES - 1);
    for (int i = 0; i < DOJO_FAVOURITES; i++) {
        const rp_attack *attack =
            rp_find_attack(seen->moves, mind->moves[(first + i) % DOJO_FAVOURITES]);
        if (attack != NULL && reaches(seen, attack)) {
            return attack;
        }
    }
    return NULL;
}

static void decide(rp_world *world, const sight *seen, dojo_bout *mind) {
    bool bold = !dojo_is_wary(mind) && chance(world, mind->boldness);
    const rp_attack *attack = bold ? choose_move(world, seen, mind) : NULL;
    rp_fixed wanted = mind->hiding > HIDING_TICKS ? 0 : mind->distance;
    mind->plan_age = 0;
    mind->move = attack != NULL ? attack->name : 0;
    if (attack != NULL) {
        mind->plan = attack->data.where == RP_IN_AIR ? dojo_plan_leap : dojo_plan_strike;
    } else if (seen->apart > wanted + SLACK) {
        mind->plan = dojo_plan_approach;
    } else if (seen->apart < wanted - SLACK && !seen->self->cornered) {
        mind->plan = dojo_plan_retreat;
    } else {
        mind->plan = chance(world, mind->wariness) ? dojo_plan_guard : dojo_plan_wait;
    }
}

static uint32_t press(const sight *seen, rp_name move) {
    const rp_attack *attack = rp_find_attack(seen->moves, move);
    uint32_t any = attack != NULL ? attack->command.buttons[0] : 0;
    return seen->self->buttons == 0 ? any & (0U - any) : 0;
}

static uint32_t follow_plan(const rp_world *world, const sight *seen, const dojo_bout *mind) {
    rp_fixed wanted = mind->hiding > HIDING_TICKS ? 0 : mind->distance;
    bool descends =
        seen->self->velocity.y > 0 && rp_position(world, rp_find(world, "dummy")).y > -KICK_HEIGHT;
    switch (mind->plan) {
    case dojo_plan_approach:
        return dojo_stick(seen->self, seen->apart > wanted, 0);
    case dojo_plan_retreat:
        return dojo_stick(seen->self, -(seen->apart < wanted), 0);
    case dojo_plan_guard:
        return dojo_stick(seen->self, -1, 1);
    case dojo_plan_leap:
        return mind->plan_age == 0 ? dojo_stick(seen->self, 1, -1)
                                   : press(seen, descends ? mind->move : 0);
    case dojo_plan_strike:
        return press(seen, mind->plan_age == 0 ? mind->move : 0);
    default:
        return 0;
    }
}

static bool is_under_attack(const rp_world *world, const sight *seen) {
    bool attacked = seen->threat != NULL && seen->student->phase != RP_RECOVERY;
    RP_EACH (actor, world, rp_missile) {
        attacked |= RP_GET(world, rp_missile, actor)->owner == seen->self->rival;
    }
    return attacked;
}

static bool can_answer(const sight *seen, const dojo_bout *mind) {
    const rp_attack *answer = rp_find_attack(seen->moves, mind->answer);
    return answer != NULL && seen->threat != NULL && seen->student->phase == RP_RECOVERY &&
           !seen->student->airborne && reaches(seen, answer) &&
           dojo_frames_left(seen->threat, seen->student) > answer->data.startup;
}

uint32_t dojo_think(rp_world *world, dojo_bout *mind) {
    const rp_fighter *self = RP_GET(world, rp_fighter, rp_find(world, "dummy"));
    const rp_fighter *student = RP_GET(world, rp_fighter, rp_find(world, "player"));
    sight seen = {self, student, rp_fighter_info_of(world, self)->moves,
                  rp_current_attack(world, student), rp_abs(dojo_apart(world))};
    int32_t slowness = RP_TUNING(world, dojo_tuning)->slowness[rp_option_value(world, DOJO_SKILL)];
    watch(world, &seen, mind);
    mind->plan_age++;
    if (!rp_can_act(self)) {
        mind->plan =
            self->stance == RP_BLOCKING || dojo_is_wary(mind) ? dojo_plan_guard : dojo_plan_wait;
        mind->plan_age = 0;
    } else if (self->airborne) {
        return follow_plan(world, &seen, mind);
    } else if (mind->ready && is_under_attack(world, &seen)) {
        mind->plan = dojo_plan_guard;
    } else if (mind->ready && can_answer(&seen, mind)) {
        mind->plan = dojo_plan_strike;
        mind->move = mind->answer;
        mind->plan_age = 0;
    } else if (mind->plan_age * 100 >= mind->think_ticks * slowness) {
        decide(world, &seen, mind);
    }
    return follow_plan(world, &seen, mind);
}
