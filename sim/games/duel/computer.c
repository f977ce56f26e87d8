// The computer. It holds a player's buttons, and knows its moves only from its move list.
#include "computer.h"

#define CLOSE RP_FIXED(90)

const rp_component duel_computer_component = {
    .name = "computer",
    RP_DESCRIBES(duel_computer, DUEL_COMPUTER),
    .required = RP_LIST("fighter"),
};

bool duel_has_ground(const rp_world *world, rp_fixed x, rp_fixed y) {
    RP_EACH (platform, world, rp_platform) {
        rp_box box = rp_platform_box(world, platform);
        if (rp_abs(box.centre.x - x) < box.half.x && box.centre.y - box.half.y >= y) {
            return true;
        }
    }
    return false;
}

bool duel_would_reach(const sight *seen, const rp_attack_data *data) {
    int facing = rp_facing(seen->self);
    rp_fixed dash = rp_per_tick(data->dash) * (data->startup + data->active);
    rp_fixed reach = data->at.x + data->size.x / 2 + dash + (data->missile ? THROWING_RANGE : 0);
    // It cannot steer or jump for about half a second, so that much of its drift must be safe.
    rp_fixed drift = seen->self->airborne ? seen->self->velocity.x / 2 : 0;
    return !(seen->plain && data->category == RP_SPECIAL) &&
           duel_has_ground(seen->world, seen->at.x + drift, seen->at.y) &&
           data->where != (seen->self->airborne ? RP_ON_GROUND : RP_IN_AIR) &&
           rp_abs(seen->to_rival.x) < reach + seen->rival.half.x &&
           rp_abs(seen->at.y + data->at.y - seen->rival.centre.y) <
               data->size.y / 2 + seen->rival.half.y &&
           duel_has_ground(seen->world, seen->at.x + drift + facing * (2 * dash + LOOK_AHEAD),
                           seen->at.y);
}

static rp_name choose_move(const sight *seen, uint32_t luck) {
    const rp_attack *reaching[RP_MAX_ATTACKS];
    uint32_t count = 0;
    for (int i = 0; i < seen->moves->count; i++) {
        if (duel_would_reach(seen, &seen->moves->attacks[i].data)) {
            reaching[count++] = &seen->moves->attacks[i];
        }
    }
    // It would be dull to throw missiles whenever nothing else reaches.
    const rp_attack *chosen = count > 0 ? reaching[luck % count] : NULL;
    return chosen != NULL && (chosen->data.missile == 0 || luck / 64 % 3 == 0) ? chosen->name : 0;
}

static void decide(const sight *seen, duel_computer *mind, uint32_t luck) {
    static const int32_t hesitations[] = {DUEL_WAITS, DUEL_RETREATS, DUEL_WAITS, DUEL_LEAPS};
    bool bold = (int32_t)(luck % 100) < mind->boldness;
    mind->plan_age = 0;
    mind->move = bold ? choose_move(seen, luck >> 8) : 0;
    if (mind->move != 0) {
        mind->plan = DUEL_STRIKES;
    } else if (bold || rp_abs(seen->to_rival.x) > THROWING_RANGE) {
        mind->plan = seen->to_rival.y < -STOREY ? DUEL_LEAPS : DUEL_CHASES;
    } else {
        mind->plan = hesitations[luck >> 30];
    }
}

static uint32_t enter(const sight *seen, const rp_attack *attack, int tick) {
    int forward = 0;
    int down = 0;
    uint32_t buttons = 0;
    return attack != NULL && rp_command_input(&attack->command, tick, &forward, &down, &buttons)
               ? stick(forward * rp_facing(seen->self), down) | buttons
               : 0;
}

// It heads for the middle, jumps again as it falls, and then uses any move that lifts it. One
// that minds the edge does not wait for its next thought.
static uint32_t recover(const sight *seen, const duel_computer *mind) {
    enum { LONGEST_COMMAND = 8 };
    uint32_t inward = stick(-rp_sign(seen->at.x), 0);
    if (seen->self->velocity.y <= 0 || seen->at.y < -STOREY) {
        return inward;
    }
    if (seen->self->air_jumps < seen->moves->style.air_jumps) {
        int32_t pace = RP_TUNING(seen->world, duel_tuning)->edge_room > 0 ? 2 : mind->think_ticks;
        return inward | (uint32_t)(mind->plan_age % pace == 0) << DUEL_JUMP;
    }
    for (int i = 0; i < seen->moves->count && !seen->self->hopped; i++) {
        if (seen->moves->attacks[i].data.hop > 0 &&
            seen->moves->attacks[i].data.where != RP_ON_GROUND) {
            return inward | enter(seen, &seen->moves->attacks[i], mind->plan_age % LONGEST_COMMAND);
        }
    }
    return inward;
}

static uint32_t walk(const sight *seen, int way) {
    return duel_has_ground(seen->world, seen->at.x + way * LOOK_AHEAD, seen->at.y) ? stick(way, 0)
                                                                                   : 0;
}

static uint32_t follow_plan(const sight *seen, const duel_computer *mind) {
    int toward = rp_sign(seen->to_rival.x);
    bool far = rp_abs(seen->to_rival.x) > CLOSE;
    uint32_t jump = (uint32_t)(mind->plan_age == 1) << DUEL_JUMP;
    switch (mind->plan) {
    case DUEL_CHASES:
        if (seen->to_rival.y > STOREY && !seen->self->airborne && seen->at.y < 0) {
            return stick(0, 1) | jump;
        }
        return far ? walk(seen, toward) : 0;
    case DUEL_RETREATS:
        return duel_is_cornered(seen) ? 0 : walk(seen, -toward);
    case DUEL_LEAPS:
        return (far ? walk(seen, toward) : 0) | jump;
    case DUEL_GUARDS:
        return stick(0, 1);
    case DUEL_STRIKES:
    case DUEL_PUNISHES:
        return enter(seen, rp_find_attack(seen->moves, mind->move), mind->plan_age);
    default:
        return 0;
    }
}

// A guard that dropped at the next thought would seldom meet a blow.
static int32_t thinking_time(const duel_computer *mind) {
    enum { SHORTEST_GUARD_TICKS = 26 };
    return rp_max(mind->think_ticks, mind->plan == DUEL_GUARDS ? SHORTEST_GUARD_TICKS : 0);
}

uint32_t duel_think(const rp_world *world, rp_actor actor, duel_computer *mind, uint32_t luck) {
    const rp_fighter *self = RP_GET(world, rp_fighter, actor);
    if (!RP_HAS(world, rp_fighter, self->rival)) {
        return 0;
    }
    rp_vec2 at = rp_position(world, actor);
    const rp_fighter *other = RP_GET(world, rp_fighter, self->rival);
    const duel_state *state = RP_STATE(world, duel_state);
    int player = actor != duel_player(world, 0);
    sight seen = {world,
                  self,
                  rp_fighter_info_of(world, self)->moves,
                  at,
                  rp_vec2_sub(rp_position(world, self->rival), at),
                  rp_hurt_box(world, self->rival),
                  other,
                  rp_current_attack(world, other),
                  state->guard[player],
                  state->guard_age[1 - player],
                  player,
                  mind->plain};
    mind->plan_age++;
    // The low digits of `luck` are for `decide`.
    uint32_t dice = luck / 10000;
    duel_watch_habits(&seen, mind, dice);
    if (self->airborne && !duel_has_ground(world, at.x, at.y)) {
        mind->plan = DUEL_RECOVERS;
        return recover(&seen, mind);
    }
    uint32_t held = 0;
    if (rp_can_act(self) && duel_mind_stage(&seen, mind, &held)) {
        return held;
    }
    if (self->stance == RP_BLOCKING) {
        adopt(mind, DUEL_GUARDS, 0);
        mind->plan_age = mind->think_ticks / 2;
    } else if (!rp_can_act(self)) {
        // Its thinking time starts when it can act, so it never answers a blow at once. It varies,
        // or one steady rhythm of blows would always come just too soon for it.
        mind->plan = DUEL_WAITS;
        mind->plan_age = mind->think_ticks * (25 + (int32_t)(luck % 65)) / 100;
    } else if (duel_answer(&seen, mind)) {
        return follow_plan(&seen, mind);
    } else if (duel_can_parry(&seen, mind)) {
        adopt(mind, DUEL_GUARDS, 0);
    } else if (mind->plan_age < thinking_time(mind)) {
        duel_react(&seen, mind, (int32_t)(dice % 100) < mind->cunning);
    } else if (!duel_read_rival(&seen, mind, dice)) {
        decide(&seen, mind, luck);
    }
    return follow_plan(&seen, mind);
}
