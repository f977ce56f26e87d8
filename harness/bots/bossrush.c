// Plays patiently: keeps its distance from an attack, runs in for an opening or a treat, and dodges
// what it judges to be coming. `look` gathers what is on the screen, and nothing else reads the
// world. With a delay that sight is so many ticks old when the answer to it takes effect.
#include <bossrush/bossrush.h>
#include <math.h>
#include <stdlib.h>

#include "bot.h"

enum {
    LEFT = 1 << BOSSRUSH_LEFT,
    RIGHT = 1 << BOSSRUSH_RIGHT,
    DOWN = 1 << BOSSRUSH_DOWN,
    JUMP = 1 << BOSSRUSH_JUMP,
    ATTACK = 1 << BOSSRUSH_ATTACK,
    DASH = 1 << BOSSRUSH_DASH,
    FORESIGHT_TICKS = 46,
    RETHINK_TICKS = 3,
    MOST_THREATS = 1024,
    FLOOR = 480,
    SAFE_GAP = 235,
    SPRAY_REACH = 165
};

// Pixels and ticks throughout.
typedef struct threat {
    double x, y, speed_x, speed_y, fall, bounce, half_width, half_height;
    double weight; // lower for a place that is only warned of
    bool frail;
} threat;

// A cat as its player knows it: by sight, and by the feel of its own presses.
typedef struct body {
    double x, y, speed_y;
    int facing, dashing, cooldown, stunned;
    bool crouching;
    uint32_t held;
} body;

typedef struct sight {
    threat threats[MOST_THREATS];
    int threat_count;
    body cat;
    double boss_x, boss_y, boss_half_width, boss_speed;
    int opening_left; // as the bar under STRIKE! shows
    double errand_x;  // a treat or a fallen partner; 0 for none
    double wind;
    int rank; // the second cat keeps further back, so that the two do not hide each other
} sight;

typedef struct dodge {
    uint32_t buttons;
    int ticks;
} dodge;

typedef struct notes {
    sight seen;
    dodge plan;
} notes;

static double larger(double a, double b) {
    return a > b ? a : b;
}

static double smaller(double a, double b) {
    return a < b ? a : b;
}

static double pixels(rp_fixed value) {
    return (double)value / RP_ONE;
}

static double pace(rp_fixed a_second) {
    return pixels(a_second) / RP_TICKS_PER_SECOND;
}

static void add_threat(sight *seen, threat thing) {
    if (seen->threat_count < MOST_THREATS) {
        seen->threats[seen->threat_count++] = thing;
    }
}

static void look_at_shot(const rp_world *world, rp_actor shot, sight *seen) {
    const rp_collider *shape = RP_GET(world, rp_collider, shot);
    const rp_move *move = RP_FIND(world, rp_move, shot);
    rp_vec2 at = rp_position(world, shot);
    rp_vec2 half = shape->shape == RP_BOX ? (rp_vec2){shape->size.x / 2, shape->size.y / 2}
                                          : (rp_vec2){shape->radius, shape->radius};
    if (shape->layers == 0 || at.y < 0 || !rp_is_within(at.x, 0, RP_FIXED(BOSSRUSH_WIDTH))) {
        return;
    }
    // One that has no motion of its own is the boss's body in a charge.
    threat thing = {pixels(at.x),
                    pixels(at.y),
                    seen->boss_speed,
                    .half_width = pixels(half.x),
                    .half_height = pixels(half.y),
                    .weight = 1,
                    .frail = (shape->layers & (shape->layers - 1)) != 0};
    if (move != NULL) {
        thing.speed_x = pace(move->velocity.x);
        thing.speed_y = pace(move->velocity.y);
        thing.fall = pace(move->acceleration.y) / RP_TICKS_PER_SECOND;
        thing.bounce = pace(RP_GET(world, bossrush_shot, shot)->bounce);
    }
    add_threat(seen, thing);
}

static void look_at_room(const rp_world *world, sight *seen) {
    bool sprayed = false;
    RP_EACH (actor, world, rp_sprite) {
        rp_name kind = RP_GET(world, rp_identity, actor)->kind;
        double x = pixels(rp_position(world, actor).x);
        if (kind == rp_name_of("mark_spray") || kind == rp_name_of("spray_drop") ||
            kind == rp_name_of("spray_ember")) {
            sprayed = true;
        } else if (RP_GET(world, rp_sprite, actor)->image == rp_name_of("warn_column")) {
            add_threat(seen, (threat){x, 240, .half_width = 16, .half_height = 240, .weight = 0.1});
        } else if (RP_HAS(world, bossrush_treat, actor) && rp_position(world, actor).y > 0) {
            seen->errand_x = x;
        } else if (RP_HAS(world, bossrush_shot, actor)) {
            look_at_shot(world, actor, seen);
        }
    }
    RP_EACH (shot, world, bossrush_shot) {
        if (!RP_HAS(world, rp_sprite, shot) && seen->boss_speed != 0) {
            look_at_shot(world, shot, seen);
        }
    }
    if (sprayed) {
        add_threat(seen, (threat){seen->boss_x, seen->boss_y, .half_width = SPRAY_REACH,
                                  .half_height = SPRAY_REACH, .weight = 0.2});
    }
}

static void look(const rp_world *world, int player, sight *seen) {
    rp_actor actor = bossrush_cat_of(world, player);
    rp_actor boss = bossrush_find_boss(world);
    const bossrush_cat *cat = RP_GET(world, bossrush_cat, actor);
    rp_vec2 feet = rp_position(world, actor);
    rp_actor step = RP_GET(world, bossrush_boss, boss)->step;
    seen->cat =
        (body){pixels(feet.x), pixels(feet.y), pace(cat->velocity.y), cat->faces_left ? -1 : 1,
               cat->dashing,   cat->cooldown,  cat->stunned,          cat->crouching};
    for (int button = 0; button <= BOSSRUSH_DASH; button++) {
        seen->cat.held |= (uint32_t)rp_held(world, player, button) << button;
    }
    seen->boss_speed = pixels(rp_position(world, boss).x) - seen->boss_x;
    seen->boss_x = pixels(rp_position(world, boss).x);
    seen->boss_y = pixels(rp_position(world, boss).y);
    seen->boss_half_width = pixels(RP_GET(world, rp_collider, boss)->size.x) / 2;
    seen->wind = pace(bossrush_wind_at(world, feet.x));
    seen->opening_left = seen->threat_count = 0;
    seen->errand_x = 0;
    seen->rank = player;
    if (bossrush_stage_of(world, step) == BOSSRUSH_OPEN) {
        const bossrush_step *row = RP_GET(world, bossrush_step, step);
        seen->opening_left = row->warn + row->act + row->open - row->age;
    }
    look_at_room(world, seen);
    if (bossrush_lives(world, 1 - player) == 0 && bossrush_lives(world, player) > 1) {
        seen->errand_x = pixels(bossrush_chest(world, 1 - player).x);
    }
}

// The cat's handling, as practice teaches it.
static void imagine(body *cat, uint32_t buttons, double wind) {
    int way = ((buttons & RIGHT) != 0) - ((buttons & LEFT) != 0);
    uint32_t pressed = buttons & ~cat->held;
    cat->held = buttons;
    cat->dashing -= cat->dashing > 0;
    cat->cooldown -= cat->cooldown > 0;
    cat->stunned -= cat->stunned > 0;
    bool obeys = cat->dashing == 0 && cat->stunned == 0;
    cat->facing = obeys && way != 0 ? way : cat->facing;
    if (obeys && (pressed & DASH) != 0 && cat->cooldown == 0) {
        cat->dashing = 12;
        cat->cooldown = 40;
        cat->speed_y = 0;
    } else if (obeys && (pressed & JUMP) != 0 && cat->y >= FLOOR) {
        cat->speed_y = -13;
    } else if (obeys && (buttons & JUMP) == 0) {
        cat->speed_y = larger(cat->speed_y, -5);
    }
    cat->crouching = obeys && (buttons & DOWN) != 0 && cat->y >= FLOOR && cat->speed_y == 0;
    double run = cat->stunned > 0 ? -2.25 * cat->facing : 4.5 * way;
    cat->x += cat->crouching ? 0 : wind + (cat->dashing > 0 ? 12 * cat->facing : run);
    cat->x = smaller(larger(cat->x, 20), BOSSRUSH_WIDTH - 20);
    cat->y = smaller(cat->y + cat->speed_y, FLOOR);
    cat->speed_y = cat->y >= FLOOR ? 0 : cat->speed_y + (cat->dashing > 0 ? 0 : 0.625);
}

static uint32_t toward(double offset) {
    return offset < 0 ? LEFT : RIGHT;
}

// What it does when nothing threatens, `ahead` ticks after what it saw.
static uint32_t intend(const sight *seen, const body *cat, int ahead) {
    double offset = seen->boss_x - cat->x;
    if (seen->opening_left - ahead > 4) {
        bool facing = cat->facing * offset > 0 || fabs(offset) < 40;
        return fabs(offset) > seen->boss_half_width + 55 - 50 * seen->rank || !facing
                   ? toward(offset)
                   : ATTACK;
    }
    int side = offset > 0 ? -1 : 1;
    side = fabs(seen->boss_x + side * SAFE_GAP - 480) > 420 ? -side : side;
    double post =
        seen->errand_x != 0 ? seen->errand_x : seen->boss_x + side * (SAFE_GAP + 80 * seen->rank);
    if (fabs(post - cat->x) > 18) {
        return toward(post - cat->x);
    }
    return cat->facing * offset < 0 && seen->errand_x == 0 ? toward(offset) : 0;
}

static void advance(threat *thing) {
    thing->x += thing->speed_x;
    thing->y += thing->speed_y;
    thing->speed_y += thing->fall;
    if (thing->speed_y > 0 && thing->y + thing->half_height >= FLOOR) {
        thing->speed_y = -thing->bounce;
        thing->weight = thing->bounce > 0 ? thing->weight : 0;
    }
}

static double danger(threat thing, const body *path, int late) {
    double sum = 0;
    for (int tick = 0; tick < late + FORESIGHT_TICKS; tick++) {
        advance(&thing);
        const body *cat = &path[tick];
        double gap = larger(fabs(thing.x - cat->x) - thing.half_width - 7,
                            fabs(thing.y - cat->y + (cat->crouching ? 8 : 18)) - thing.half_height -
                                (cat->crouching ? 6 : 12));
        if (gap < 4 && tick >= late && cat->dashing == 0) {
            double cost = thing.weight * (gap < 0 ? 1 : 0.1) * (late + FORESIGHT_TICKS + 10 - tick);
            sum = thing.weight < 1 ? sum + cost : larger(sum, 4 * cost);
        }
    }
    return sum;
}

// Fills in the path after the `late` ticks that are already decided.
static double risk(const sight *seen, body *path, int late, dodge plan) {
    body cat = late > 0 ? path[late - 1] : seen->cat;
    for (int tick = late; tick < late + FORESIGHT_TICKS; tick++) {
        imagine(&cat, tick - late < plan.ticks ? plan.buttons : intend(seen, &cat, tick),
                seen->wind);
        path[tick] = cat;
    }
    double sum = 0;
    for (int i = 0; i < seen->threat_count; i++) {
        const threat *thing = &seen->threats[i];
        double lowest =
            thing->y + thing->half_height + larger(thing->speed_y, 0) * (late + FORESIGHT_TICKS);
        sum += lowest > FLOOR - 190 || thing->fall != 0 ? danger(*thing, path, late) : 0;
    }
    return sum;
}

// How far off a path ends, and how much of an opening it spends out of reach. All of that counts
// for less than a hit.
static double waste(const sight *seen, const body *path, int late) {
    double sum =
        larger(fabs(seen->boss_x - path[late + FORESIGHT_TICKS - 1].x) - SAFE_GAP, 0) / 200;
    for (int tick = late; tick < late + FORESIGHT_TICKS && tick < seen->opening_left; tick++) {
        double offset = seen->boss_x - path[tick].x;
        double beyond = fabs(offset) - seen->boss_half_width - 60;
        sum += larger(beyond, 0) / 4000 +
               (path[tick].crouching || path[tick].facing * offset < 0 ? 0.02 : 0);
    }
    return sum;
}

static dodge best_dodge(const sight *seen, body *path, int late, dodge current) {
    static const dodge dodges[] = {
        {0, 0},      {0, 12},           {LEFT, 5},         {RIGHT, 5},         {0, 46},
        {DOWN, 46},  {LEFT, 12},        {RIGHT, 12},       {LEFT, 24},         {RIGHT, 24},
        {JUMP, 8},   {JUMP, 40},        {JUMP | LEFT, 30}, {JUMP | RIGHT, 30}, {LEFT, 46},
        {RIGHT, 46}, {DASH | LEFT, 12}, {DASH | RIGHT, 12}};
    if (risk(seen, path, late, dodges[0]) == 0) {
        return dodges[0];
    }
    double best = risk(seen, path, late, current);
    best += waste(seen, path, late);
    for (size_t i = 0; i < sizeof dodges / sizeof *dodges; i++) {
        double cost = risk(seen, path, late, dodges[i]);
        cost += waste(seen, path, late);
        if (cost < best) {
            best = cost;
            current = dodges[i];
        }
    }
    return current;
}

static bool can_swat(const sight *seen, const body *cat, int late) {
    for (int i = 0; i < seen->threat_count; i++) {
        const threat *thing = &seen->threats[i];
        double ahead = (thing->x + thing->speed_x * late - cat->x) * cat->facing;
        if (thing->frail && ahead > 0 && ahead < 110 && thing->y > cat->y - 130) {
            return true;
        }
    }
    return false;
}

static uint32_t decide(const rp_bot_view *view, int player, notes *mind, bool rethinks) {
    enum { LONGEST_PATH = 64 + FORESIGHT_TICKS };
    body path[LONGEST_PATH] = {0};
    body cat = mind->seen.cat;
    int late = view->late_count;
    for (int tick = 0; tick < late; tick++) {
        imagine(&cat, view->late[tick].player[player].buttons, mind->seen.wind);
        path[tick] = cat;
    }
    if (rethinks) {
        mind->plan = best_dodge(&mind->seen, path, late, mind->plan);
    }
    uint32_t buttons = mind->plan.ticks > 0 ? mind->plan.buttons : intend(&mind->seen, &cat, late);
    mind->plan.ticks -= mind->plan.ticks > 0;
    bool reaches = fabs(mind->seen.boss_x - cat.x) < mind->seen.boss_half_width + 70;
    return buttons | (reaches || can_swat(&mind->seen, &cat, late) ? ATTACK : 0);
}

static rp_frame think(rp_bot_view *view) {
    rp_frame frame = {0};
    view->notes = view->notes != NULL ? view->notes : calloc(BOSSRUSH_PLAYERS, sizeof(notes));
    notes *minds = view->notes;
    for (int player = 0; minds != NULL && player < bossrush_cats(view->world); player++) {
        look(view->world, player, &minds[player].seen);
        if (rp_in_scene(view->world, "fight")) {
            frame.player[player].buttons =
                decide(view, player, &minds[player], rp_now(view->world) % RETHINK_TICKS == 0);
        }
    }
    return frame;
}

const rp_bot bossrush_bot = {&bossrush_game, think};
