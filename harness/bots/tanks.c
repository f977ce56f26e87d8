// Goes for the most pressing foe and circles it, leads its shots, dodges, fetches crates, and mines
// the way of a boar. It plays from tanks_sight.h, for each player.
#include "bot.h"
#include "tanks/route.h"
#include "tanks_sight.h"

enum { BACKING, CLOCKWISE, MINED, CORNER_X, CORNER_Y, HAS_CORNER, TURNING, MEMORY };
enum { REVERSING_TICKS = 30, DETOUR_TICKS = 60, MINING_TICKS = 130, ROUTING_TICKS = 12 };
enum { MOST_AIM = 25, LOW_ARMOUR = 60, WORN_ARMOUR = 75 };
#define OWN_SIZE RP_FIXED(45)
#define CIRCLING_RANGE RP_FIXED(430)
#define ESCORTING_RANGE RP_FIXED(300)
#define TOO_CLOSE RP_FIXED(300)
#define IN_THE_WAY RP_FIXED(110)
#define LORRY_WAITS RP_FIXED(470)
#define MINING_RANGE RP_FIXED(330)
#define LEG RP_FIXED(170)
#define SHORT_DETOUR RP_FIXED(450)
#define URGENCY RP_FIXED(500) // how much nearer a foe seems that could lose it the mission

// What any player learns of their own tank.
#define TOP_SPEED RP_FIXED(180)
#define REVERSE_SPEED RP_FIXED(-135)
#define TURN_A_TICK (RP_QUARTER_TURN / 60)
#define REACH RP_FIXED(780)

typedef struct hand {
    const rp_bot_view *view;
    int player;
    uint32_t *memory;
    tanks_sight seen;
} hand;

static int32_t tenths(int32_t turn) {
    return turn / (int32_t)rp_degrees(RP_ONE / TANKS_AIM_A_DEGREE);
}

static bool shows_its_plough(const tanks_blip *blip) {
    return blip->look == TANKS_SEES_BOAR &&
           rp_abs(tenths(tanks_turn(blip->heading + RP_HALF_TURN, rp_vec2_angle(blip->way)))) < 600;
}

static const tanks_blip *choose_foe(const tanks_sight *seen, rp_fixed within, bool to_shoot) {
    const tanks_blip *best = NULL;
    rp_fixed least = INT32_MAX;
    for (const tanks_blip *blip = seen->blips; blip < seen->blips + seen->blip_count; blip++) {
        rp_fixed seems = blip->away - (blip->look == TANKS_SEES_URGENT_FOE) * URGENCY;
        if (blip->look <= TANKS_SEES_BOAR && blip->away < within && seems < least &&
            !(to_shoot && shows_its_plough(blip))) {
            best = blip;
            least = seems;
        }
    }
    return best;
}

static const tanks_blip *nearest(const tanks_sight *seen, tanks_look look, rp_fixed within) {
    const tanks_blip *best = NULL;
    for (const tanks_blip *blip = seen->blips; blip < seen->blips + seen->blip_count; blip++) {
        if (blip->look == look && blip->away < within) {
            best = blip;
            within = blip->away;
        }
    }
    return best;
}

static const tanks_blip *choose_goal(const tanks_sight *seen) {
    const tanks_blip *lorry = nearest(seen, TANKS_SEES_LORRY, INT32_MAX);
    const tanks_blip *foe = choose_foe(seen, lorry != NULL ? REACH : INT32_MAX, false);
    rp_fixed detour = foe == NULL || seen->armour < LOW_ARMOUR ? INT32_MAX : SHORT_DETOUR;
    const tanks_blip *crate =
        seen->armour <= WORN_ARMOUR
            ? nearest(seen, TANKS_SEES_REPAIRS, lorry != NULL ? SHORT_DETOUR : detour)
            : NULL;
    crate = crate != NULL ? crate : nearest(seen, TANKS_SEES_AMMUNITION, SHORT_DETOUR);
    if (crate != NULL || foe != NULL) {
        return crate != NULL ? crate : foe;
    }
    // Beside a lorry that is home, or held up, there is nothing to wait for.
    bool stands = lorry != NULL && rp_vec2_shorter_than(lorry->velocity, RP_FIXED(10));
    if (stands && lorry->away < LORRY_WAITS) {
        return choose_foe(seen, INT32_MAX, false);
    }
    return lorry != NULL && lorry->away > ESCORTING_RANGE ? lorry : NULL;
}

static bool is_open(const hand *self, rp_angle heading) {
    const rp_world *world = self->view->world;
    return tanks_can_drive_to(world, tanks_tank_of(world, self->player),
                              rp_vec2_add(self->seen.at, rp_vec2_polar(heading, LEG)));
}

// The way to the next corner, if something is in the way of the goal.
static bool find_corner(hand *self, const tanks_blip *goal, rp_vec2 *way) {
    const rp_world *world = self->view->world;
    if (rp_now(world) % ROUTING_TICKS == 0) {
        rp_vec2 corner = {0};
        self->memory[HAS_CORNER] =
            (uint32_t)tanks_find_route(world, tanks_tank_of(world, self->player),
                                       rp_vec2_add(self->seen.at, goal->way), &corner, 1);
        self->memory[CORNER_X] = (uint32_t)corner.x;
        self->memory[CORNER_Y] = (uint32_t)corner.y;
    }
    *way =
        rp_vec2_sub((rp_vec2){(rp_fixed)self->memory[CORNER_X], (rp_fixed)self->memory[CORNER_Y]},
                    self->seen.at);
    return self->memory[HAS_CORNER] != 0;
}

static rp_angle choose_heading(hand *self, const tanks_blip *goal) {
    bool fetches = goal->look > TANKS_SEES_BOAR;
    bool circles = self->memory[BACKING] > 0 || (!fetches && goal->away < CIRCLING_RANGE);
    rp_vec2 way;
    if (!circles && find_corner(self, goal, &way)) {
        return rp_vec2_angle(way);
    }
    rp_angle aside = circles ? RP_QUARTER_TURN : fetches ? 0 : RP_QUARTER_TURN / 3;
    aside += !fetches && goal->away < TOO_CLOSE ? RP_QUARTER_TURN / 3 : 0;
    aside = self->memory[CLOCKWISE] % 4 < 2 ? aside : 0U - aside;
    rp_angle heading = rp_vec2_angle(goal->way);
    if (is_open(self, heading + aside)) {
        return heading + aside;
    }
    if (circles && is_open(self, heading - aside)) {
        self->memory[CLOCKWISE] += 2;
        return heading - aside;
    }
    return self->memory[BACKING] > 0 ? heading + aside : heading;
}

// How many shells would catch it, were it to go on at some speed.
static int danger(const tanks_sight *seen, rp_fixed speed) {
    rp_vec2 velocity = rp_vec2_polar(seen->hull, (speed * 3 + seen->speed) / 4);
    int count = 0;
    for (const tanks_ring *ring = seen->rings; ring < seen->rings + seen->ring_count; ring++) {
        count +=
            rp_vec2_shorter_than(rp_vec2_sub(rp_vec2_scale(velocity, ring->seconds), ring->way),
                                 ring->radius + OWN_SIZE);
    }
    return count;
}

// Tenths of a degree to a heading, from the hull's once its late inputs have taken effect.
static int32_t turn_to(const hand *self, rp_angle wanted) {
    rp_angle heading = self->seen.hull;
    for (int i = 0; i < self->view->late_count; i++) {
        uint32_t buttons = self->view->late[i].player[self->player].buttons;
        heading += TURN_A_TICK * ((buttons >> TANKS_LEFT & 1U) - (buttons >> TANKS_RIGHT & 1U));
    }
    return tenths(tanks_turn(heading, wanted));
}

static uint32_t steer(hand *self, int32_t turn) {
    self->memory[TURNING] = rp_abs(turn) > (self->memory[TURNING] != 0 ? 30 : 150);
    return self->memory[TURNING] << (turn > 0 ? TANKS_LEFT : TANKS_RIGHT);
}

static uint32_t drive(hand *self, const tanks_blip *goal) {
    const tanks_sight *seen = &self->seen;
    self->memory[BACKING] -= self->memory[BACKING] > 0;
    if (seen->bumped && self->memory[BACKING] == 0) {
        self->memory[BACKING] = REVERSING_TICKS + DETOUR_TICKS;
        self->memory[CLOCKWISE]++;
    }
    int32_t turn = turn_to(self, choose_heading(self, goal));
    bool backs = self->memory[BACKING] > DETOUR_TICKS ||
                 danger(seen, REVERSE_SPEED) < danger(seen, TOP_SPEED);
    // At full speed it would go round and round a crate that is close beside it.
    bool pivots = rp_abs(turn) > 600 && danger(seen, 0) == 0;
    return (backs ? 1U << TANKS_DOWN : pivots ? 0 : 1U << TANKS_UP) | steer(self, turn);
}

// It draws the boar straight over the mine, in whichever gear leads away.
static uint32_t lure(hand *self, const tanks_blip *boar) {
    int32_t to_face = turn_to(self, rp_vec2_angle(boar->way));
    bool faces = rp_abs(to_face) < 900;
    uint32_t buttons = 1U << (faces ? TANKS_DOWN : TANKS_UP);
    int32_t turn = faces ? to_face : turn_to(self, rp_vec2_angle(boar->way) + RP_HALF_TURN);
    if (self->memory[MINED] == 0 && self->seen.mines > 0 && rp_abs(turn) < 300 &&
        shows_its_plough(boar)) {
        self->memory[MINED] = MINING_TICKS;
        buttons |= 1U << TANKS_MINE;
    }
    return buttons | steer(self, turn);
}

static void shoot(const hand *self, const tanks_blip *foe, rp_input *input) {
    rp_fixed seconds = RP_ONE / 4 + rp_div(rp_min(foe->away, REACH), REACH);
    rp_vec2 lead = rp_vec2_add(foe->way, rp_vec2_scale(foe->velocity, seconds));
    int32_t off = tenths(tanks_turn(self->seen.turret, rp_vec2_angle(lead)));
    for (int i = 0; i < self->view->late_count; i++) {
        off += self->view->late[i].player[self->player].ranges[TANKS_AIM];
    }
    // Coarse steps keep the replay short.
    input->ranges[TANKS_AIM] = (int16_t)rp_clamp(-off / 3 / 5 * 5, -MOST_AIM, MOST_AIM);
    if (rp_abs(off) < 70 && self->seen.has_range && !shows_its_plough(foe)) {
        input->buttons |= 1U << TANKS_FIRE;
    }
}

static rp_input play(hand *self) {
    const tanks_sight *seen = &self->seen;
    const tanks_blip *boar = nearest(seen, TANKS_SEES_BOAR, MINING_RANGE);
    const tanks_blip *goal = choose_goal(seen);
    const tanks_blip *foe = choose_foe(seen, REACH, true);
    rp_input input = {0};
    self->memory[MINED] -= self->memory[MINED] > 0;
    if (boar != NULL) {
        input.buttons = lure(self, boar);
    } else if (goal != NULL) {
        input.buttons = drive(self, goal);
    } else if (danger(seen, 0) > 0 || nearest(seen, TANKS_SEES_LORRY, IN_THE_WAY) != NULL) {
        input.buttons = 1U << (is_open(self, seen->hull) ? TANKS_UP : TANKS_DOWN);
    }
    foe = foe != NULL ? foe : choose_foe(seen, INT32_MAX, false);
    if (foe != NULL) {
        shoot(self, foe, &input);
    }
    // It circles its foes, so it wants a free turret.
    if (seen->follows_hull && rp_now(self->view->world) % 100 == 99) {
        input.buttons |= 1U << TANKS_VIEW;
    }
    return input;
}

static rp_frame think(rp_bot_view *view) {
    rp_frame frame = {0};
    for (int player = 0;
         player < rp_players(view->world) && !rp_in_scene(view->world, "debriefing"); player++) {
        hand self = {view, player, &view->memory[(size_t)player * MEMORY],
                     tanks_look_around(view->world, player)};
        frame.player[player] = play(&self);
    }
    return frame;
}

const rp_bot tanks_bot = {&tanks_game, think};
