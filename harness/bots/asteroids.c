// Turns to lead the target that is quickest to hit, closes in on far ones, and breaks off when a
// rehearsal shows that staying would cost a life.
#include <asteroids/asteroids.h>

#include "bot.h"

enum {
    LEFT = 1 << ASTEROIDS_LEFT,
    RIGHT = 1 << ASTEROIDS_RIGHT,
    THRUST = 1 << ASTEROIDS_THRUST,
    FIRE = 1 << ASTEROIDS_FIRE,
    FORESIGHT_TICKS = 75,
    PLAN_TICKS = 30,
    RETHINK_TICKS = 6
};
enum { PLAN, PLAN_LEFT };

#define FAR RP_FIXED(380)

// Where to point so that a shot and the target arrive together.
static rp_vec2 lead(const rp_world *world, rp_actor ship, rp_actor target) {
    rp_vec2 offset = rp_offset_between(world, ship, target);
    rp_vec2 closing = rp_vec2_sub(RP_GET(world, rp_move, target)->velocity,
                                  RP_GET(world, rp_move, ship)->velocity);
    rp_vec2 aim = offset;
    for (int round = 0; round < 2; round++) {
        rp_fixed seconds = rp_div(rp_vec2_length(aim), RP_GET(world, asteroids_gun, ship)->speed);
        aim = rp_vec2_add(offset, rp_vec2_scale(closing, rp_min(seconds, RP_FIXED(2))));
    }
    return aim;
}

// `turning` is how far the inputs that are still on their way will turn the ship.
static uint32_t attack(const rp_world *world, rp_angle turning) {
    rp_actor ship = rp_find(world, "player");
    rp_angle heading = RP_GET(world, rp_transform, ship)->rotation + turning;
    int64_t least_cost = INT64_MAX;
    uint32_t buttons = 0;
    RP_EACH (target, world, asteroids_target) {
        rp_vec2 aim = lead(world, ship, target);
        int32_t turn = (int32_t)(rp_vec2_angle(aim) - heading) / (int32_t)rp_degrees(RP_ONE);
        rp_fixed distance = rp_vec2_length(aim);
        int64_t cost = (int64_t)rp_abs(turn) * 3 + rp_floor(distance);
        if (cost < least_cost) {
            bool slow = rp_vec2_shorter_than(RP_GET(world, rp_move, ship)->velocity, RP_FIXED(90));
            least_cost = cost;
            buttons = (turn > 1 ? RIGHT : 0U) | (turn < -1 ? LEFT : 0U) |
                      (rp_abs(turn) < 6 ? FIRE : 0U) |
                      (rp_abs(turn) < 20 && distance > FAR && slow ? THRUST : 0U);
        }
    }
    return buttons;
}

// How many ticks the ship lasts if it holds `plan` for a while, or attacks for plan 0.
static int survival(rp_bot_view *view, uint32_t plan, uint32_t plan_ticks) {
    rp_world *world = rp_bot_rehearse(view);
    for (uint32_t tick = 0; tick < FORESIGHT_TICKS; tick++) {
        rp_frame frame = {{{.buttons = tick < plan_ticks ? plan : attack(world, 0)}}};
        rp_play_step(view->scratch, &frame);
        if (RP_STATE(world, asteroids_state)->lost_ticks == 1) {
            return (int)tick;
        }
    }
    return FORESIGHT_TICKS;
}

static rp_frame think(rp_bot_view *view) {
    static const uint32_t escapes[] = {THRUST,      THRUST | LEFT, THRUST | RIGHT,
                                       LEFT | FIRE, RIGHT | FIRE,  FIRE};
    uint32_t *memory = view->memory;
    // A slow player has no such foresight, and only shoots.
    if (view->late_count == 0 && rp_now(view->world) % RETHINK_TICKS == 0) {
        int best = survival(view, memory[PLAN], memory[PLAN_LEFT]);
        for (size_t i = 0; best < FORESIGHT_TICKS && i < sizeof escapes / sizeof *escapes; i++) {
            int ticks = survival(view, escapes[i], PLAN_TICKS);
            if (ticks > best) {
                best = ticks;
                memory[PLAN] = escapes[i];
                memory[PLAN_LEFT] = PLAN_TICKS;
            }
        }
    }
    bool escaping = memory[PLAN_LEFT] > 0;
    memory[PLAN_LEFT] -= escaping;
    const rp_world *world = view->world;
    rp_angle turn =
        rp_degrees(rp_per_tick(RP_GET(world, asteroids_ship, rp_find(world, "player"))->turn_rate));
    rp_angle turning = 0;
    for (int i = 0; i < view->late_count; i++) {
        uint32_t buttons = view->late[i].player[0].buttons;
        turning += ((buttons & RIGHT) != 0 ? turn : 0) - ((buttons & LEFT) != 0 ? turn : 0);
    }
    return (rp_frame){{{.buttons = escaping ? memory[PLAN] : attack(world, turning)}}};
}

const rp_bot asteroids_bot = {&asteroids_game, think};
