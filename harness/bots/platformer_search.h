// A best-first search for a chain of steps and jumps that meets one aim of the platformer's bot.
#ifndef REPRISE_HARNESS_PLATFORMER_SEARCH_H
#define REPRISE_HARNESS_PLATFORMER_SEARCH_H

#include <platformer/platformer.h>

#include "bot.h"

// A move holds a heading between two of its ticks, and jump from its first. It takes `least` ticks,
// and then goes on until the hero lands or bounces, unless it ends `aloft`.
typedef struct move {
    int heading, from, until, jump_ticks, least;
    bool aloft;
} move;

enum { ALL = 250, JITTER = 3, WAIT = 4, LONG_JUMP = 6 }; // the last two are places in the list
enum { MOVES = 22, PLACES = 1 << 16 };
extern const move platformer_moves[MOVES];

typedef struct planned {
    uint8_t move, ticks;
} planned;

typedef enum aim { ONWARD, UPWARD, ACORN, POWER, BOSS, FLAG } aim;

typedef struct node {
    int parent, depth, effort, worth;
    planned step;
    uint16_t place;
    bool visited, arrived, safe;
    rp_moment moment; // once it is visited
} node;

typedef struct search {
    rp_play *play;
    const rp_world *world; // the play's
    bool late;
    aim wanted;
    rp_vec2 target;
    rp_fixed horizon;
    int32_t began, start_score, acorns, hits, strength, power;
    int count;
    uint16_t visits[PLACES];
    node nodes[];
} search;

static inline rp_actor hero_of(const rp_world *world) {
    return rp_find(world, "player");
}

static inline const rp_body *body_of(const rp_world *world) {
    return RP_GET(world, rp_body, hero_of(world));
}

static inline int32_t fate_of(const rp_world *world) {
    return RP_GET(world, platformer_hero, hero_of(world))->fate;
}

// How many more hits the hero can take.
static inline int32_t strength_of(const rp_world *world) {
    const platformer_hero *hero = RP_GET(world, platformer_hero, hero_of(world));
    bool lives = hero->fate == platformer_fate_alive || hero->fate == platformer_fate_safe;
    return lives ? hero->spare + (RP_STATE(world, platformer_state)->power != 0) : -1;
}

static inline int32_t hits_left(const rp_world *world) {
    const platformer_boss *boss = RP_FIND(world, platformer_boss, RP_FIRST(world, platformer_boss));
    return boss != NULL ? boss->hits - boss->taken : 0;
}

static inline rp_frame frame_of(const move *made, int tick, int lateness) {
    bool steers = made->heading != 0 && tick >= made->from && tick < made->until;
    bool jumps = tick >= lateness && tick - lateness < made->jump_ticks;
    uint32_t heading = made->heading > 0 ? 1U << PLATFORMER_RIGHT : 1U << PLATFORMER_LEFT;
    return (rp_frame){{{.buttons = (steers ? heading : 0) | (jumps ? 1U << PLATFORMER_JUMP : 0)}}};
}

static inline bool stands_firm(const rp_world *world) {
    const platformer_hero *hero = RP_GET(world, platformer_hero, hero_of(world));
    const platformer_ledge *ledge = RP_FIND(world, platformer_ledge, hero->riding);
    return rp_on_ground(body_of(world)) && (ledge == NULL || ledge->holds == 0);
}

// The node that arrives, or failing that the best in which the hero can wait, or the deepest.
int platformer_find_way(search *self, int most_visits);

#endif
