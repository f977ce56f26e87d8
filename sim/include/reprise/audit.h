// What a game tells the harness about a world: whether its invariants hold, and how near it is to
// the end of its level. Both hooks run between ticks, and no step reads what they give.
// docs/search.md has an example.
#ifndef REPRISE_AUDIT_H
#define REPRISE_AUDIT_H

#include <reprise/box.h>
#include <reprise/world.h>

// The first invariant that was found broken.
struct rp_audit {
    const char *breach; // NULL if all hold
    rp_actor actor;
};

// `breach` is a literal that says what is wrong. It follows the actor's name, as in "is inside a
// wall", or with RP_NO_ACTOR stands alone.
static inline void rp_require(rp_audit *audit, bool holds, rp_actor actor, const char *breach) {
    if (!holds && audit->breach == NULL) {
        *audit = (rp_audit){breach, actor};
    }
}

// Both ends are included.
static inline bool rp_is_within(int32_t value, int32_t low, int32_t high) {
    return value >= low && value <= high;
}

// Invariants of the stock components. Each passes over a game that lacks its component.
void rp_audit_bodies(const rp_world *world, rp_audit *audit);   // out of tiles, within fences
void rp_audit_health(const rp_world *world, rp_audit *audit);   // no more than its most
void rp_audit_fighters(const rp_world *world, rp_audit *audit); // out of platforms

// What wraps is in the arena, or within `slack` of it, as a shot may be when it is placed.
void rp_audit_wrapping(const rp_world *world, rp_audit *audit, rp_fixed slack);

// For a game that is lost with its last life.
void rp_audit_lives(const rp_world *world, rp_audit *audit, int32_t lives);

// A search tells worlds apart by their level, their scene, the player's place to 16 units, and
// this. It keeps one world of each sort, and goes on most often from those with a high measure.
struct rp_progress {
    int32_t measure;    // higher is nearer to the end of this level
    uint32_t situation; // whatever else decides what can be done next, coarsely, such as a speed
    bool failed;        // whether a life has just been lost; `solve` goes no further

    // Optional. Thousandths to add to the measure for being well placed, as by speed or a good aim.
    // `solve` and `repair` choose among worlds by it. It is not called at every tick, so it may be
    // costly.
    int32_t (*outlook)(const rp_world *world);
};

#endif
