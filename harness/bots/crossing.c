// Plays by eye. `look` gathers what the picture shows, and the rest reads only that and the map. On
// each beat the bot imagines the next few hops, with everything going on as it is seen to go, and
// makes the first hop of the plan that ends nearest to a home.
#include <crossing/crossing.h>
#include <string.h>

#include "bot.h"

enum { BEAT_TICKS = 16, BEATS = 10, GLANCE_TICKS = 2, WAIT = CROSSING_DIRECTIONS };
enum { MOST_IN_A_ROW = 24, SLOTS = 52 };
enum { DEATH = 1000000, HOME = 20000, ALARM = 300, HOP = 6, ROW = 56 };

#define CELL RP_FIXED(32)
#define WIDTH (CROSSING_SIDE * CELL)
#define HALF_FROG RP_FIXED(10)
#define MARGIN RP_FIXED(4)

// An alarm is a place that is being warned of, or is dangerous now.
typedef enum sort { FLOAT, KILLER, ALARMING } sort;

// Speeds are pixels a tick. A driver or a snake may change its own, to `least` or `most`.
typedef struct thing {
    sort sort;
    rp_fixed x, half, speed, least, most;
} thing;

typedef struct frog {
    rp_vec2 at, hop;
    int32_t hop_ticks;
    rp_fixed drift;
    crossing_fate fate;
    int32_t cost;
    int first_move;
} frog;

typedef enum ground { LAND, SOLID, WATER, PAD } ground;

typedef struct sight {
    ground cells[CROSSING_SIDE][CROSSING_SIDE];
    thing things[CROSSING_SIDE][MOST_IN_A_ROW];
    int counts[CROSSING_SIDE];
    frog frog;
    int32_t hop_ticks, doubt_ticks;
} sight;

static int row_of(rp_fixed y) {
    return rp_clamp(y / CELL, 0, CROSSING_SIDE - 1);
}

static void note(sight *seen, rp_fixed y, thing found) {
    if (seen->counts[row_of(y)] < MOST_IN_A_ROW) {
        seen->things[row_of(y)][seen->counts[row_of(y)]++] = found;
    }
}

static rp_fixed speed_of(const rp_world *world, rp_actor actor) {
    const rp_move *move = RP_FIND(world, rp_move, actor);
    return move != NULL ? rp_per_tick(move->velocity.x) : 0;
}

// Each phase has a look of its own, and a train's has the signals. No timer is read.
static void look_at_threats(const rp_world *world, sight *seen) {
    RP_EACH (actor, world, crossing_cycle) {
        const crossing_cycle *cycle = RP_GET(world, crossing_cycle, actor);
        rp_box box = crossing_threat_box(world, actor, WIDTH / 2);
        bool train = cycle->threat == crossing_threat_pass;
        thing alarm = {ALARMING, train ? 0 : box.centre.x, train ? WIDTH : box.half.x,
                       speed_of(world, actor)};
        if (cycle->phase == CROSSING_WARNING || cycle->phase == CROSSING_DANGER) {
            note(seen, box.centre.y, alarm);
        }
    }
}

// All that it reads of the world. Brake lights and a snake's tongue tell of their speeds.
static void look(const rp_world *world, rp_actor own, sight *seen) {
    const crossing_frog *self = RP_GET(world, crossing_frog, own);
    seen->frog =
        (frog){rp_position(world, own), self->hop, self->hop_ticks, speed_of(world, self->riding)};
    seen->hop_ticks = RP_TUNING(world, crossing_tuning)->hop_ticks;
    for (int i = 0; i < CROSSING_SIDE * CROSSING_SIDE; i++) {
        rp_cell cell = {i % CROSSING_SIDE, i / CROSSING_SIDE};
        const rp_tile *tile = rp_tile_at(world, cell);
        seen->cells[cell.y][cell.x] = tile->solid                 ? SOLID
                                      : rp_tile_is(tile, "water") ? WATER
                                      : rp_tile_is(tile, "home")  ? PAD
                                                                  : LAND;
    }
    RP_EACH (actor, world, crossing_lane) {
        const crossing_lane *lane = RP_GET(world, crossing_lane, actor);
        rp_box box = rp_actor_box(world, actor);
        rp_fixed speed = speed_of(world, actor);
        rp_fixed other = !lane->vehicle ? speed : lane->wary ? 2 * speed : speed / 2;
        if (!crossing_has_dived(world, actor)) {
            note(seen, box.centre.y,
                 (thing){lane->vehicle ? KILLER : FLOAT, box.centre.x, box.half.x, speed,
                         rp_min(speed, other), rp_max(speed, other)});
        }
    }
    RP_EACH (actor, world, crossing_snake) {
        rp_box box = rp_actor_box(world, actor);
        rp_fixed speed = speed_of(world, actor);
        rp_fixed rush = RP_GET(world, crossing_snake, actor)->rushing ? speed : 2 * speed;
        note(seen, box.centre.y,
             (thing){KILLER, box.centre.x, box.half.x, speed, rp_min(rush, -speed),
                     rp_max(rush, -speed)});
    }
    look_at_threats(world, seen);
}

// How far a place is to the right of a thing, so many ticks after it was seen.
static rp_fixed past(const thing *it, rp_fixed x, int32_t ticks) {
    return rp_wrap(x - it->x - it->speed * ticks + WIDTH / 2, WIDTH) - WIDTH / 2;
}

static ground ground_at(const sight *seen, rp_fixed x, rp_fixed y) {
    bool inside = x >= 0 && x < WIDTH && y >= 0 && y < WIDTH;
    return inside ? seen->cells[y / CELL][x / CELL] : SOLID;
}

static void meet_row(const sight *seen, frog *self, int row, int32_t ticks) {
    int32_t doubt = rp_min(ticks, seen->doubt_ticks);
    for (int i = 0; i < seen->counts[row]; i++) {
        const thing *it = &seen->things[row][i];
        rp_fixed x = past(it, self->at.x, ticks);
        rp_fixed reach = it->half + HALF_FROG + MARGIN;
        if (it->sort == KILLER && x < reach + (it->most - it->speed) * doubt &&
            x > -reach + (it->least - it->speed) * doubt) {
            // Where it only might be is to be avoided, but is better than the water.
            self->cost += rp_abs(x) < reach ? 8 * ALARM : 2 * ALARM;
        } else if (it->sort == ALARMING && rp_abs(x) < it->half + MARGIN) {
            self->cost += self->fate == crossing_fate_home ? 2 * HOME : ALARM;
        }
    }
}

// It trusts a float only with its middle on it.
static void land(const sight *seen, frog *self, int32_t ticks) {
    ground under = ground_at(seen, self->at.x, self->at.y);
    int row = row_of(self->at.y);
    self->drift = 0;
    self->fate = under == PAD     ? crossing_fate_home
                 : under == WATER ? crossing_fate_drowned
                                  : crossing_fate_alive;
    for (int i = 0; under == WATER && i < seen->counts[row]; i++) {
        const thing *it = &seen->things[row][i];
        rp_fixed x = past(it, self->at.x, ticks);
        if (it->sort == FLOAT && rp_abs(x) < it->half + HALF_FROG) {
            self->fate = crossing_fate_alive;
            self->drift = it->speed;
            self->cost += rp_abs(x) > it->half - MARGIN ? 10 * ALARM : 0;
            self->at.x -= rp_sign(x) * rp_max(rp_abs(x) - it->half + HALF_FROG, 0);
        }
    }
}

static void hop(const sight *seen, frog *self, int move) {
    static const rp_cell steps[CROSSING_DIRECTIONS] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    rp_vec2 to = {self->at.x + steps[move].x * CELL, self->at.y + steps[move].y * CELL};
    rp_fixed left = rp_max(to.x, 0) / CELL * CELL;
    rp_fixed low = ground_at(seen, left - 1, to.y) == SOLID ? left + HALF_FROG : left;
    rp_fixed high =
        ground_at(seen, left + CELL, to.y) == SOLID ? left + CELL - HALF_FROG : left + CELL;
    if (ground_at(seen, to.x, to.y) != SOLID) {
        self->hop = (rp_vec2){rp_clamp(to.x, low, high) - self->at.x, to.y - self->at.y};
        self->hop_ticks = seen->hop_ticks;
        self->drift = steps[move].y == 0 ? self->drift : 0;
    }
    self->cost += HOP;
}

// One imagined tick, which ends so many after what was seen.
static void pass_tick(const sight *seen, frog *self, int32_t ticks) {
    self->at.x += self->drift;
    if (self->hop_ticks > 0) {
        rp_vec2 stride = {self->hop.x / self->hop_ticks, self->hop.y / self->hop_ticks};
        self->at = rp_vec2_add(self->at, stride);
        self->hop = rp_vec2_sub(self->hop, stride);
        if (--self->hop_ticks == 0) {
            land(seen, self, ticks);
        }
    }
    if (self->drift != 0 && ground_at(seen, self->at.x, self->at.y) == SOLID) {
        self->fate = crossing_fate_drowned;
    } else if (ticks % GLANCE_TICKS == 0 || self->fate == crossing_fate_home) {
        int upper = row_of(self->at.y - HALF_FROG);
        int lower = row_of(self->at.y + HALF_FROG);
        for (int row = upper; row <= lower; row++) {
            meet_row(seen, self, row, ticks);
        }
    }
}

static int32_t distance_home(const sight *seen, rp_vec2 at) {
    int32_t least = 2 * CROSSING_SIDE * ROW;
    for (int row = 0; row < CROSSING_SIDE; row++) {
        for (int column = 0; column < CROSSING_SIDE; column++) {
            if (seen->cells[row][column] == PAD) {
                int32_t across = rp_floor(rp_abs(column * CELL + CELL / 2 - at.x));
                least = rp_min(least, across + ROW * rp_abs(row - row_of(at.y)));
            }
        }
    }
    return least;
}

// The cheapest frog for each few pixels of each row; a `first_move` of -1 marks none.
typedef struct frontier {
    frog frogs[CROSSING_SIDE * SLOTS];
} frontier;

static void play_beat(const sight *seen, frog *self, int move, int32_t ticks) {
    if (move != WAIT) {
        hop(seen, self, move);
    }
    for (int tick = 1; tick <= BEAT_TICKS && self->fate == crossing_fate_alive; tick++) {
        pass_tick(seen, self, ticks + tick);
    }
}

static void try_moves(const sight *seen, frog from, int beat, int32_t late, frontier *next,
                      frog *best) {
    for (int move = WAIT; move >= 0; move--) {
        frog self = from;
        self.first_move = beat == 0 ? move : from.first_move;
        play_beat(seen, &self, move, late + beat * BEAT_TICKS);
        if (self.fate == crossing_fate_alive && beat + 1 < BEATS) {
            frog *slot = &next->frogs[row_of(self.at.y) * SLOTS +
                                      rp_clamp(self.at.x / (WIDTH / SLOTS), 0, SLOTS - 1)];
            self.cost += row_of(self.at.y) * 2;
            *slot = slot->first_move < 0 || self.cost < slot->cost ? self : *slot;
            continue;
        }
        self.cost += self.fate == crossing_fate_alive  ? 4 * distance_home(seen, self.at)
                     : self.fate == crossing_fate_home ? 20 * beat - HOME / 10
                                                       : DEATH - beat * HOME;
        *best = self.cost < best->cost ? self : *best;
    }
}

static int plan(const sight *seen, frog start, int32_t late) {
    frontier now;
    frontier next;
    frog best = {.cost = INT32_MAX, .first_move = WAIT};
    memset(&next, -1, sizeof next);
    start.cost = 0;
    try_moves(seen, start, 0, late, &next, &best);
    for (int beat = 1; beat < BEATS; beat++) {
        now = next;
        memset(&next, -1, sizeof next);
        for (int i = 0; i < CROSSING_SIDE * SLOTS; i++) {
            if (now.frogs[i].first_move >= 0) {
                try_moves(seen, now.frogs[i], beat, late, &next, &best);
            }
        }
    }
    return best.first_move;
}

// It knows where its own late presses will take it.
static uint32_t think_for(const rp_bot_view *view, int player) {
    sight seen = {.doubt_ticks = view->late_count + BEAT_TICKS + BEAT_TICKS / 2};
    look(view->world, rp_player_actor(view->world, player), &seen);
    frog self = seen.frog;
    for (int i = 0; i < view->late_count && self.fate == crossing_fate_alive; i++) {
        if (view->late[i].player[player].buttons != 0) {
            hop(&seen, &self, __builtin_ctz(view->late[i].player[player].buttons));
        }
        pass_tick(&seen, &self, i + 1);
    }
    int move = self.fate == crossing_fate_alive ? plan(&seen, self, view->late_count) : WAIT;
    return move != WAIT ? 1U << move : 0;
}

// It takes one or two beats, by the play's seed, to see a new frog.
static rp_frame think(rp_bot_view *view) {
    enum { RANDOM = CROSSING_PLAYERS };
    const rp_world *world = view->world;
    rp_frame frame = {0};
    if (rp_now(world) == 0) {
        rp_random_seed(&view->memory[RANDOM], view->scratch->setup.seed);
    }
    for (int player = 0; player < rp_players(world); player++) {
        uint32_t *next_beat = &view->memory[player];
        if (!rp_in_scene(world, "trip") ||
            !crossing_is_alive(world, rp_player_actor(world, player))) {
            *next_beat = (uint32_t)(rp_now(world) + BEAT_TICKS +
                                    rp_random_range(&view->memory[RANDOM], 0, BEAT_TICKS));
        } else if ((uint32_t)rp_now(world) >= *next_beat) {
            frame.player[player].buttons = think_for(view, player);
            *next_beat = (uint32_t)(rp_now(world) + BEAT_TICKS);
        }
    }
    return frame;
}

const rp_bot crossing_bot = {&crossing_game, think};
