// Only look() reads the world. The rest goes by what that saw, by the player's own recent presses,
// and by a rough idea of how the hero moves. It never steps a world.
#include "runner_sight.h"

#include <runner/runner.h>

#define LEFT (1U << RUNNER_LEFT)
#define RIGHT (1U << RUNNER_RIGHT)
#define DOWN (1U << RUNNER_DOWN)
#define JUMP (1U << RUNNER_JUMP)
#define GRAVITY RP_RATIO(7, 32)
#define NO_GROUND INT32_MAX

enum { JUMPING, DASHING, BACKING, FURTHEST, WAITED, BOSS_X, TRIES };
enum { COLUMN = 8, COLUMNS = 640 / COLUMN, MOST_THINGS = 48, HELD_TICKS = 30 };

typedef enum kind { HAZARD, TARGET, BOX, BARRIER, LOOSE_RING, OTHER } kind;

typedef struct thing {
    kind kind;
    rp_box box;
    rp_vec2 velocity;
} thing;

typedef struct figure {
    rp_vec2 at, velocity;
    bool grounded, ball;
} figure;

typedef struct sight {
    bool running, on_floor, in_arena;
    figure hero;
    rp_box screen;
    rp_fixed floor;           // of an arena
    rp_fixed ground[COLUMNS]; // the first below the hero's head, across the screen
    thing things[MOST_THINGS];
    int count;
} sight;

// A boss's sprite tells whether it is open, warning or striking.
static kind kind_of(const rp_world *world, rp_actor actor) {
    const runner_boss *boss = RP_FIND(world, runner_boss, actor);
    switch (RP_GET(world, runner_zone, actor)->does) {
    case RUNNER_BOSS:
        if (boss == NULL || boss->phase == runner_phase_warning ||
            boss->phase == runner_phase_striking) {
            return HAZARD;
        }
        return boss->phase == runner_phase_open ? TARGET : OTHER;
    case RUNNER_SPIKES:
    case RUNNER_FOE:
    case RUNNER_FLAME:
        return HAZARD;
    case RUNNER_BOX:
        return BOX;
    case RUNNER_BARRIER:
        return BARRIER;
    case RUNNER_LOOSE_RING:
        return LOOSE_RING;
    default:
        return OTHER;
    }
}

static bool shows(rp_box screen, rp_box box) {
    return rp_abs(box.centre.x - screen.centre.x) < screen.half.x + box.half.x &&
           rp_abs(box.centre.y - screen.centre.y) < screen.half.y + box.half.y;
}

// All that is seen: the hero, the ground and the things on the screen, and how they are moving.
static void look(const rp_world *world, uint32_t *memory, sight *seen) {
    rp_actor player = rp_find(world, "player");
    const runner_hero *hero = RP_GET(world, runner_hero, player);
    rp_vec2 arena = RP_STATE(world, runner_state)->fight_at;
    *seen =
        (sight){rp_in_scene(world, "run"),
                hero->mode == runner_mode_floor,
                arena.x != 0,
                {rp_position(world, player), hero->velocity, hero->grounded, runner_is_ball(hero)},
                rp_visible_box(world),
                arena.y};
    rp_box screen = seen->screen;
    rp_fixed top = rp_max(seen->hero.at.y - RP_FIXED(64), screen.centre.y - screen.half.y);
    for (int i = 0; i < COLUMNS; i++) {
        rp_mask_ray ray = {{screen.centre.x - screen.half.x + RP_FIXED(i * COLUMN), top},
                           {0, rp_max(screen.centre.y + screen.half.y - top, 0)}};
        runner_hit hit =
            runner_cast(runner_course_of(world), ray, RUNNER_IN_FRONT | RUNNER_FROM_ABOVE, 0);
        hit = runner_cast_platforms(world, ray, 0, hit);
        seen->ground[i] = hit.found ? top + hit.distance : NO_GROUND;
    }
    RP_EACH (actor, world, runner_zone) {
        thing one = {kind_of(world, actor), runner_zone_box(world, actor)};
        if (!shows(screen, one.box) || seen->count == MOST_THINGS) {
            continue;
        }
        const runner_lobbed *drop = RP_FIND(world, runner_lobbed, actor);
        if (drop != NULL) {
            one.velocity = drop->velocity;
        } else if (RP_FIND(world, runner_boss, actor) != NULL) {
            one.velocity.x = one.box.centre.x - (rp_fixed)memory[BOSS_X];
            memory[BOSS_X] = (uint32_t)one.box.centre.x;
        }
        seen->things[seen->count] = one;
        seen->count += one.kind != OTHER;
    }
}

// What is off the screen is taken to be like its edge.
static rp_fixed ground_at(const sight *seen, rp_fixed x) {
    rp_fixed from_left = x - seen->screen.centre.x + seen->screen.half.x;
    return seen->ground[rp_clamp(from_left / RP_FIXED(COLUMN), 0, COLUMNS - 1)];
}

// In an arena.

static void imagine(figure *hero, uint32_t buttons, bool presses, const sight *seen) {
    int heading = ((buttons & RIGHT) != 0) - ((buttons & LEFT) != 0);
    rp_fixed *pace = &hero->velocity.x;
    if (!hero->grounded) {
        *pace += heading * RP_RATIO(3, 32);
        hero->velocity.y += GRAVITY;
    } else if (heading == 0) {
        *pace -= rp_clamp(*pace, -RP_RATIO(3, 64), RP_RATIO(3, 64));
    } else {
        *pace += heading * (*pace * heading < 0 ? RP_ONE / 2 : RP_RATIO(3, 64));
    }
    if (hero->grounded && presses) {
        *hero = (figure){hero->at, {*pace, -RP_RATIO(13, 2)}, false, true};
    }
    *pace = rp_clamp(*pace, RP_FIXED(-6), RP_FIXED(6));
    hero->at = rp_vec2_add(hero->at, hero->velocity);
    if (rp_abs(hero->at.x - seen->screen.centre.x) > RP_FIXED(300)) {
        hero->at.x -= *pace;
        *pace = 0;
    }
    rp_fixed standing = seen->floor - RP_FIXED(19);
    if (hero->velocity.y > 0 && hero->at.y >= standing) {
        *hero = (figure){{hero->at.x, standing}, {*pace, 0}, true, false};
    }
}

// A thing keeps its speed, and one that is rising or falling falls. A boss that hovers may drop.
static bool meets(const thing *one, const figure *hero, int tick) {
    rp_fixed fall = one->velocity.y != 0 ? RP_RATIO(3, 32) * tick * tick : 0;
    rp_fixed margin = RP_FIXED(one->kind == HAZARD ? 18 : 2);
    rp_vec2 at = {one->box.centre.x + one->velocity.x * tick,
                  one->box.centre.y + one->velocity.y * tick + fall};
    bool looms = one->kind == HAZARD && one->box.half.x > RP_FIXED(20) && one->velocity.x == 0;
    return rp_abs(at.x - hero->at.x) < one->box.half.x + margin &&
           (looms || rp_abs(at.y - hero->at.y) < one->box.half.y + margin + RP_FIXED(6));
}

static int32_t worth_of(const sight *seen, figure hero, int late, uint32_t way, int jump_tick) {
    enum { HORIZON = 56, HURT = 400, HIT = 3000, RING = 20, JUMP_COST = 40 };
    rp_fixed wanted = seen->screen.centre.x;
    int32_t worth = jump_tick == 0 ? -JUMP_COST : 0;
    for (int tick = 0; tick < HORIZON; tick++) {
        imagine(&hero, way, tick == jump_tick, seen);
        for (int i = 0; i < seen->count; i++) {
            const thing *one = &seen->things[i];
            wanted = one->kind == TARGET ? one->box.centre.x : wanted;
            if (!meets(one, &hero, late + tick)) {
                continue;
            }
            if (one->kind == TARGET && hero.ball) {
                return worth + HIT - tick;
            }
            worth += one->kind == HAZARD ? -HURT : one->kind == LOOSE_RING ? RING : 0;
        }
    }
    return worth - rp_floor(rp_abs(hero.at.x - wanted)) / 2;
}

static uint32_t fight(const sight *seen, const rp_bot_view *view, uint32_t *memory) {
    static const uint32_t ways[] = {0, LEFT, RIGHT};
    static const int jump_ticks[] = {-1, 0, 6, 14, 24};
    figure hero = seen->hero;
    for (int i = 0; i < view->late_count; i++) {
        uint32_t buttons = view->late[i].player[0].buttons;
        bool presses = i > 0 ? (buttons & ~view->late[i - 1].player[0].buttons & JUMP) != 0
                             : (buttons & JUMP) != 0 && memory[JUMPING] > 0;
        imagine(&hero, buttons, presses, seen);
    }
    int32_t best = INT32_MIN;
    int chosen = 0;
    for (int plan = 0; plan < 3 * 5; plan++) {
        int32_t worth =
            worth_of(seen, hero, view->late_count, ways[plan % 3], jump_ticks[plan / 3]);
        chosen = worth > best ? plan : chosen;
        best = rp_max(best, worth);
    }
    if (memory[JUMPING] == 0 && hero.grounded && jump_ticks[chosen / 3] == 0) {
        memory[JUMPING] = HELD_TICKS;
    }
    return ways[chosen % 3];
}

// On the course.

static bool is_ahead(const sight *seen, kind wanted, rp_fixed x, rp_fixed reach, int ticks) {
    for (int i = 0; i < seen->count; i++) {
        const thing *one = &seen->things[i];
        rp_fixed gap = one->box.centre.x + one->velocity.x * ticks - x;
        rp_fixed ground = ground_at(seen, one->box.centre.x);
        if (one->kind == wanted && rp_is_within(gap, 0, reach) && one->velocity.y == 0 &&
            ground != NO_GROUND &&
            rp_abs(one->box.centre.y + one->box.half.y - ground) < RP_FIXED(56) &&
            rp_abs(ground - seen->hero.at.y) < RP_FIXED(110)) {
            return true;
        }
    }
    return false;
}

// It crouches, taps jump twice, and lets go.
static uint32_t dash(uint32_t ticks_left) {
    return ticks_left > 24 ? DOWN | (ticks_left < 48 && ticks_left / 6 % 2 == 1 ? JUMP : 0) : 0;
}

// It runs right, and jumps as high as it can at a foe, a pit or a wall. When it gains no ground for
// long, it takes a run-up. After that, or a lost life, it tries another timing.
static uint32_t run(const sight *seen, int late, uint32_t *memory) {
    enum { PATIENCE = 420, HAZARD_LEAD = 16, DASH_TICKS = 56 };
    static const int pit_leads[] = {4, 0, 9};
    int pit_lead = pit_leads[memory[TRIES] % 3];
    const figure *hero = &seen->hero;
    rp_fixed pace = rp_max(hero->velocity.x, 0);
    rp_fixed x = hero->at.x + pace * late;
    rp_fixed feet = hero->at.y + RP_FIXED(19) + (hero->velocity.y + GRAVITY * late / 2) * late;
    memory[WAITED] = hero->at.x > (rp_fixed)memory[FURTHEST] ? 0 : memory[WAITED] + 1;
    memory[FURTHEST] = (uint32_t)rp_max((rp_fixed)memory[FURTHEST], hero->at.x);
    if (memory[WAITED] == PATIENCE) {
        memory[BACKING] = 60 + ++memory[TRIES] * 37 % 90;
    }
    if (memory[BACKING] > 0) {
        memory[BACKING]--;
        memory[WAITED] = 0;
        return LEFT;
    }
    if (memory[DASHING] > 0) {
        return dash(memory[DASHING]--);
    }
    if (memory[JUMPING] > 0 || !seen->on_floor || !(hero->grounded || feet >= ground_at(seen, x))) {
        return RIGHT;
    }
    if (is_ahead(seen, BARRIER, hero->at.x, RP_FIXED(200), 0)) {
        memory[DASHING] = hero->grounded && pace == 0 ? DASH_TICKS : 0;
        return RIGHT;
    }
    bool stopped =
        hero->grounded && (pace == 0 ? memory[WAITED] > 20 : hero->ball && pace < RP_FIXED(4));
    if (stopped || ground_at(seen, x + RP_FIXED(16) + pace * pit_lead) == NO_GROUND ||
        is_ahead(seen, HAZARD, x, RP_FIXED(30) + pace * HAZARD_LEAD, late + HAZARD_LEAD)) {
        memory[JUMPING] = HELD_TICKS;
    }
    return is_ahead(seen, BOX, x, RP_FIXED(50), 0) && pace > RP_FIXED(2) ? DOWN : RIGHT;
}

uint32_t runner_react(rp_bot_view *view) {
    uint32_t *memory = view->memory;
    sight seen;
    look(view->world, memory, &seen);
    if (!seen.running) {
        memory[TRIES] += memory[FURTHEST] != 0;
        memory[FURTHEST] = memory[WAITED] = memory[JUMPING] = memory[DASHING] = memory[BACKING] = 0;
        return 0;
    }
    uint32_t buttons =
        seen.in_arena ? fight(&seen, view, memory) : run(&seen, view->late_count, memory);
    memory[JUMPING] -= memory[JUMPING] > 0;
    return buttons | (memory[JUMPING] > 0 ? JUMP : 0);
}
