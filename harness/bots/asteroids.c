// Turns to lead the target that is quickest to hit, fetches pickups, and gets out of the way of
// what is coming. It knows how its own ship flies, and takes all else to go on in a straight line.
// Only `look` reads the world.
#include <asteroids/asteroids.h>

#include "bot.h"

enum {
    LEFT = 1 << ASTEROIDS_LEFT,
    RIGHT = 1 << ASTEROIDS_RIGHT,
    THRUST = 1 << ASTEROIDS_THRUST,
    FIRE = 1 << ASTEROIDS_FIRE,
    JUMP = 1 << ASTEROIDS_HYPERSPACE
};
enum { MOST_THINGS = 128, STRIDE_TICKS = 3, STRIDES = 20, SHOOTING_STRIDES = 13 };

// A lane or a ring is a warning that is drawn on the sky.
typedef enum role { TARGET, SHOT, PICKUP, WALL, LANE, RING, WELL } role;

typedef struct sighting {
    role sort;
    rp_vec2 at, velocity;
    rp_fixed radius, length;
    rp_angle heading;
    bool wraps, guarded, explosive, breeds;
} sighting;

typedef struct craft {
    rp_vec2 at, velocity;
    rp_angle heading;
} craft;

typedef struct sight {
    craft ship;
    bool can_jump;
    int count;
    sighting things[MOST_THINGS];
} sight;

// A turn, and then thrust or a jump. The turn is in ticks, and negative to the left.
typedef struct route {
    int turn, thrust;
    bool jump;
} route;

// What a player soon learns of the ship and the sky.
static const rp_vec2 arena = {RP_FIXED(1024), RP_FIXED(768)};
#define TURN_A_TICK rp_degrees(RP_FIXED(3))
#define THRUST_A_TICK RP_FIXED(7)
#define LASER_SPEED RP_FIXED(660)
#define JUMP_DISTANCE RP_FIXED(260)
#define CLEARANCE RP_FIXED(13 + 14)
#define WELL_REACH RP_FIXED(230)
#define BLAST_REACH RP_FIXED(170)

static sighting shape_of(const rp_world *world, rp_actor actor, role sort) {
    const rp_move *move = RP_FIND(world, rp_move, actor);
    const rp_collider *collider = RP_FIND(world, rp_collider, actor);
    return (sighting){sort,
                      rp_position(world, actor),
                      move != NULL ? move->velocity : (rp_vec2){0, 0},
                      collider != NULL ? rp_max(collider->radius, collider->size.x / 2) : 0,
                      .heading = RP_GET(world, rp_transform, actor)->rotation,
                      .wraps = move != NULL && move->wrap};
}

static void note(sight *seen, sighting thing) {
    bool on_screen = rp_is_within(thing.at.x, 0, arena.x) && rp_is_within(thing.at.y, 0, arena.y);
    if ((on_screen || thing.sort == LANE) && seen->count < MOST_THINGS) {
        seen->things[seen->count++] = thing;
    }
}

// All that the bot knows: what is drawn, and how fast it moves.
static void look(const rp_world *world, rp_actor ship, sight *seen) {
    seen->ship = (craft){rp_position(world, ship), RP_GET(world, rp_move, ship)->velocity,
                         RP_GET(world, rp_transform, ship)->rotation};
    seen->can_jump = RP_TUNING(world, asteroids_tuning)->jump_distance > 0 &&
                     RP_GET(world, asteroids_ship, ship)->jump_wait == 0;
    seen->count = 0;
    RP_EACH (actor, world, asteroids_target) {
        sighting target = shape_of(world, actor, TARGET);
        rp_name look = RP_HAS(world, rp_sprite, actor) ? RP_GET(world, rp_sprite, actor)->image : 0;
        target.guarded = look == rp_name_of("ram");
        target.explosive = look == rp_name_of("ember");
        target.breeds = look == rp_name_of("hive") || look == rp_name_of("dredger");
        note(seen, target);
    }
    RP_EACH (actor, world, rp_hazard) {
        const asteroids_warning *warning = RP_FIND(world, asteroids_warning, actor);
        if (RP_HAS(world, asteroids_well, actor)) {
            note(seen, shape_of(world, actor, WELL));
        } else if (!RP_HAS(world, asteroids_ship, RP_GET(world, rp_hazard, actor)->owner)) {
            note(seen, shape_of(world, actor, warning != NULL && warning->front ? WALL : SHOT));
        }
    }
    RP_EACH (actor, world, rp_collider) {
        const asteroids_warning *warning = RP_FIND(world, asteroids_warning, actor);
        const asteroids_ram *ram = RP_FIND(world, asteroids_ram, actor);
        if ((warning != NULL && !warning->front) ||
            (ram != NULL && ram->step == asteroids_step_warn)) {
            sighting lane = shape_of(world, actor, LANE);
            lane.length = ram != NULL ? asteroids_dash_length(world, actor) : RP_FIXED(2400);
            note(seen, lane);
        }
    }
    RP_EACH (actor, world, asteroids_blast) {
        sighting ring = shape_of(world, actor, RING);
        ring.radius = RP_GET(world, asteroids_blast, actor)->radius;
        note(seen, ring);
    }
    RP_EACH (actor, world, asteroids_pickup) {
        note(seen, shape_of(world, actor, PICKUP));
    }
}

static rp_vec2 way_to(const craft *ship, const sighting *thing, int ticks) {
    rp_vec2 step = rp_vec2_per_tick(thing->velocity);
    bool moves = thing->sort != LANE;
    rp_vec2 at =
        moves ? rp_vec2_add(thing->at, (rp_vec2){step.x * ticks, step.y * ticks}) : thing->at;
    return thing->wraps ? rp_vec2_wrapped_offset(ship->at, at, arena) : rp_vec2_sub(at, ship->at);
}

static void fly(craft *ship, const sight *seen, uint32_t buttons, int ticks) {
    rp_vec2 push = {0, 0};
    if ((buttons & JUMP) != 0) {
        ship->at = rp_vec2_add(ship->at, rp_vec2_polar(ship->heading, JUMP_DISTANCE));
        ship->velocity = push;
    }
    if ((buttons & THRUST) != 0) {
        push = rp_vec2_polar(ship->heading, THRUST_A_TICK);
    }
    for (const sighting *well = seen->things; well < seen->things + seen->count; well++) {
        if (well->sort == WELL && rp_vec2_shorter_than(way_to(ship, well, 0), WELL_REACH)) {
            rp_vec2 way = way_to(ship, well, 0);
            push = rp_vec2_add(
                push, rp_vec2_polar(rp_vec2_angle(way), (WELL_REACH - rp_vec2_length(way)) / 50));
        }
    }
    for (int tick = 0; tick < ticks; tick++) {
        ship->at = rp_vec2_add(ship->at, rp_vec2_per_tick(ship->velocity));
        ship->velocity = rp_vec2_scale(rp_vec2_add(ship->velocity, push), RP_RATIO(995, 1000));
        ship->heading +=
            ((buttons & RIGHT) != 0 ? TURN_A_TICK : 0) - ((buttons & LEFT) != 0 ? TURN_A_TICK : 0);
    }
    ship->at = (rp_vec2){rp_wrap(ship->at.x, arena.x), rp_wrap(ship->at.y, arena.y)};
}

static bool touches(const sighting *thing, rp_vec2 way) {
    rp_fixed reach = thing->radius + CLEARANCE + (thing->sort == WELL ? RP_FIXED(70) : 0);
    if (thing->sort == LANE) {
        rp_vec2 local = rp_vec2_rotate(way, 0U - thing->heading);
        return rp_abs(local.y) < reach && rp_is_within(-local.x, -reach, thing->length + reach);
    }
    return thing->sort == WALL ? rp_abs(way.x) < reach : rp_vec2_shorter_than(way, reach);
}

// A collision is worse the sooner it is, and a warning the longer it is ignored. A target that is
// far off can still be shot.
static int danger(const sight *seen, const craft *ship, int stride, int late, bool shooting) {
    int sum = 0;
    for (const sighting *thing = seen->things; thing < seen->things + seen->count; thing++) {
        bool ignored = thing->sort == PICKUP ||
                       (shooting && thing->sort == TARGET && stride > SHOOTING_STRIDES);
        if (!ignored && touches(thing, way_to(ship, thing, late + stride * STRIDE_TICKS))) {
            sum += thing->sort >= LANE ? 4 * stride : 20 * (STRIDES + 6 - stride);
        }
    }
    return sum;
}

static uint32_t buttons_of(route plan) {
    if (plan.turn != 0) {
        return plan.turn > 0 ? RIGHT : LEFT;
    }
    return (plan.jump ? JUMP : 0U) | (plan.thrust > 0 ? THRUST : 0U);
}

static route advanced(route plan, int ticks) {
    if (plan.turn != 0) {
        plan.turn -= rp_clamp(plan.turn, -ticks, ticks);
        return plan;
    }
    return (route){.thrust = rp_max(plan.thrust - ticks, 0)};
}

static int cost_of(const sight *seen, route plan, int late) {
    craft ship = seen->ship;
    bool shooting = buttons_of(plan) == 0;
    int cost = plan.thrust / 4 + (plan.jump ? 120 : 0);
    for (int stride = 1; stride <= STRIDES; stride++) {
        fly(&ship, seen, buttons_of(plan), STRIDE_TICKS);
        plan = advanced(plan, STRIDE_TICKS);
        cost += danger(seen, &ship, stride, late, shooting);
    }
    return cost;
}

static route best_escape(const sight *seen, route best, int late) {
    static const int turns[] = {0, -9, 9, -21, 21, -36, 36};
    static const route endings[] = {{.thrust = 12}, {.thrust = 33}, {.jump = true}};
    int least = cost_of(seen, best, late);
    for (size_t i = 0; least > 10 && i < sizeof turns / sizeof *turns; i++) {
        for (int j = 0; j < 2 + seen->can_jump; j++) {
            route tried = {turns[i], endings[j].thrust, endings[j].jump};
            int cost = cost_of(seen, tried, late) + rp_abs(tried.turn) / 4;
            if (cost < least) {
                least = cost;
                best = tried;
            }
        }
    }
    return best;
}

// Where to point so that a shot and the target arrive together, or to drift onto a pickup.
static rp_vec2 lead(const craft *ship, const sighting *thing, int late) {
    rp_vec2 offset = way_to(ship, thing, late);
    rp_vec2 closing = rp_vec2_sub(thing->velocity, ship->velocity);
    rp_vec2 aim = offset;
    for (int round = 0; round < 2; round++) {
        rp_fixed seconds =
            thing->sort == PICKUP ? RP_RATIO(2, 3) : rp_div(rp_vec2_length(aim), LASER_SPEED);
        aim = rp_vec2_add(offset, rp_vec2_scale(closing, rp_min(seconds, RP_FIXED(2))));
    }
    return aim;
}

static int degrees_between(rp_angle from, rp_angle to) {
    return (int32_t)(to - from) / (int32_t)rp_degrees(RP_ONE);
}

// It sets `shoots` if any target is in line, and returns how to go after the best.
static uint32_t attack(const sight *seen, int late, bool *shoots) {
    const craft *ship = &seen->ship;
    int least = INT32_MAX;
    uint32_t buttons = 0;
    for (const sighting *thing = seen->things; thing < seen->things + seen->count; thing++) {
        if (thing->sort != TARGET && thing->sort != PICKUP) {
            continue;
        }
        rp_vec2 aim = lead(ship, thing, late);
        int distance = rp_floor(rp_vec2_length(aim));
        int turn = degrees_between(ship->heading, rp_vec2_angle(aim));
        bool faces_us =
            thing->guarded && rp_abs(degrees_between(thing->heading, rp_vec2_angle(aim))) > 100;
        bool spared = faces_us || (thing->explosive && rp_vec2_shorter_than(aim, BLAST_REACH));
        bool in_line = rp_abs(turn) * distance < rp_floor(thing->radius) * 55 && rp_abs(turn) < 40;
        *shoots = *shoots || (thing->sort == TARGET && in_line && !spared && distance < 560);
        int cost = 3 * rp_abs(turn) + distance + (spared ? 500 : 0) -
                   (thing->sort == PICKUP || thing->breeds ? 150 : 0);
        if (cost < least) {
            bool slow =
                rp_vec2_shorter_than(ship->velocity, RP_FIXED(thing->sort == PICKUP ? 150 : 80));
            bool far = distance > (thing->sort == PICKUP ? 20 : 380);
            least = cost;
            buttons = (turn > 1 ? RIGHT : 0U) | (turn < -1 ? LEFT : 0U) |
                      (rp_abs(turn) < 20 && far && slow ? THRUST : 0U);
        }
    }
    return buttons;
}

static uint32_t play_ship(rp_bot_view *view, sight *seen, int player) {
    uint32_t *memory = view->memory + (size_t)player * 3;
    int late = view->late_count;
    for (int i = 0; i < late; i++) {
        uint32_t buttons = view->late[i].player[player].buttons;
        fly(&seen->ship, seen, buttons, 1);
        seen->can_jump = seen->can_jump && (buttons & JUMP) == 0;
    }
    bool shoots = false;
    uint32_t buttons = attack(seen, late, &shoots);
    route escape = {(int)memory[0], (int)memory[1], memory[2] != 0};
    escape = cost_of(seen, (route){0}, late) > 0 ? best_escape(seen, escape, late) : (route){0};
    if (buttons_of(escape) != 0) {
        buttons = buttons_of(escape);
    } else if ((buttons & THRUST) != 0 && cost_of(seen, (route){.thrust = 3}, late) > 0) {
        buttons &= ~(uint32_t)THRUST;
    }
    escape = advanced(escape, 1);
    memory[0] = (uint32_t)escape.turn;
    memory[1] = (uint32_t)escape.thrust;
    memory[2] = escape.jump;
    return buttons | (shoots ? FIRE : 0U);
}

static rp_frame think(rp_bot_view *view) {
    rp_frame frame = {0};
    for (int player = 0; player < rp_players(view->world); player++) {
        rp_actor ship = rp_player_actor(view->world, player);
        if (rp_is_active(view->world, ship)) {
            sight seen;
            look(view->world, ship, &seen);
            frame.player[player].buttons = play_ship(view, &seen, player);
        }
    }
    return frame;
}

const rp_bot asteroids_bot = {&asteroids_game, think};
