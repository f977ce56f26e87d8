// What the computer does about the stage. It goes by the same warnings as a player.
#include "computer.h"

#define BOLT_MARGIN RP_FIXED(24)
#define EDGE_MARGIN RP_FIXED(150)
#define UNDER_CHARM RP_FIXED(40)
#define THREATENED RP_FIXED(200)

enum { BARREL_LEAD_TICKS = 14, FETCH_TICKS = 200 };

static bool has_ground_at(const sight *seen, rp_fixed offset) {
    return duel_has_ground(seen->world, seen->at.x + offset, seen->at.y);
}

static bool leaves_bolt(const sight *seen, const duel_computer *mind, uint32_t *held) {
    RP_EACH (actor, seen->world, duel_bolt) {
        const duel_bolt *bolt = RP_GET(seen->world, duel_bolt, actor);
        rp_fixed mark = rp_position(seen->world, actor).x;
        rp_fixed clear = (bolt->width + seen->moves->style.size.x) / 2 + BOLT_MARGIN;
        if (bolt->warning > 0 && DUEL_WARNING_TICKS - bolt->warning >= mind->reflex_ticks &&
            rp_abs(seen->at.x - mark) < clear) {
            int way = seen->at.x != mark ? rp_sign(seen->at.x - mark) : -rp_facing(seen->self);
            bool room = duel_has_ground(seen->world, mark + way * (clear + LOOK_AHEAD), 0);
            *held = stick(room ? way : -way, 0);
            return true;
        }
    }
    return false;
}

// A barrel that was sent back is too fast for one whose reflexes are slow.
static bool jumps_barrel(const sight *seen, const duel_computer *mind, uint32_t *held) {
    RP_EACH (actor, seen->world, duel_barrel) {
        const duel_barrel *barrel = RP_GET(seen->world, duel_barrel, actor);
        rp_vec2 to = rp_vec2_sub(rp_position(seen->world, actor), seen->at);
        rp_fixed near =
            2 * DUEL_BARREL_RADIUS + rp_per_tick(rp_abs(barrel->velocity.x)) * BARREL_LEAD_TICKS;
        bool sees = barrel->sender == RP_NO_ACTOR ||
                    (barrel->sender == seen->self->rival && mind->reflex_ticks < BARREL_LEAD_TICKS);
        if (barrel->out && sees && !seen->self->airborne && rp_abs(to.y) < STOREY &&
            rp_sign(to.x) == -rp_sign(barrel->velocity.x) && rp_abs(to.x) < near) {
            *held = stick(rp_sign(to.x), 0) | 1U << DUEL_JUMP;
            return true;
        }
    }
    return false;
}

static bool leaves_edge(const sight *seen, uint32_t *held) {
    RP_EACH (actor, seen->world, duel_gust) {
        const duel_gust *gust = RP_GET(seen->world, duel_gust, actor);
        if (gust->blows && !has_ground_at(seen, gust->way * EDGE_MARGIN)) {
            *held = stick(-gust->way, 0);
            return true;
        }
    }
    return false;
}

bool duel_is_cornered(const sight *seen) {
    rp_fixed room = RP_TUNING(seen->world, duel_tuning)->edge_room;
    return room > 0 && !has_ground_at(seen, -rp_facing(seen->self) * room);
}

// With a drop behind it, it walks in, or leaps over a rival who bars the way.
static bool leaves_corner(const sight *seen, const duel_computer *mind, uint32_t *held) {
    bool idle =
        mind->plan == DUEL_WAITS || mind->plan == DUEL_RETREATS || mind->plan == DUEL_DODGES;
    if (!idle || !duel_is_cornered(seen) || seen->threat != NULL ||
        mind->plan_age >= mind->think_ticks) {
        return false;
    }
    bool barred = rp_abs(seen->to_rival.x) < STOREY && !seen->self->airborne;
    *held = stick(-rp_sign(seen->at.x), 0) | (uint32_t)barred << DUEL_JUMP;
    return true;
}

// It goes when it is behind and has room, and gives up if that takes long.
static bool fetches_charm(const sight *seen, const duel_computer *mind, uint32_t *held) {
    const rp_fighter *self = seen->self;
    bool wants = mind->plan == DUEL_FETCHES
                     ? mind->plan_age < FETCH_TICKS
                     : mind->plan_age >= mind->think_ticks && self->health < seen->other->health &&
                           rp_abs(seen->to_rival.x) > THREATENED;
    RP_EACH (actor, seen->world, duel_charm) {
        rp_vec2 to = rp_vec2_sub(rp_position(seen->world, actor), seen->at);
        int way = rp_abs(to.x) > UNDER_CHARM ? rp_sign(to.x) : 0;
        if (wants && RP_GET(seen->world, duel_charm, actor)->out &&
            has_ground_at(seen, way * LOOK_AHEAD)) {
            bool jumps = rp_abs(to.x) < THREATENED && to.y < -STOREY && self->velocity.y >= 0;
            *held = stick(way, 0) | (uint32_t)(jumps && mind->plan_age % 2 == 0) << DUEL_JUMP;
            return true;
        }
    }
    return false;
}

bool duel_mind_stage(const sight *seen, duel_computer *mind, uint32_t *held) {
    if (leaves_bolt(seen, mind, held) || jumps_barrel(seen, mind, held) ||
        leaves_edge(seen, held) || leaves_corner(seen, mind, held)) {
        mind->plan = DUEL_DODGES;
        return true;
    }
    if (!fetches_charm(seen, mind, held)) {
        return false;
    }
    if (mind->plan != DUEL_FETCHES) {
        adopt(mind, DUEL_FETCHES, 0);
    }
    return true;
}
