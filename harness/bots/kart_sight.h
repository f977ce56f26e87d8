// All that Harvest Derby's bot knows. kart_look is its only way to the world. It has learnt the
// road, as the small map shows it, and what each kind of thing does; but it knows of a feature only
// once that has been in the picture, and of a hazard's motion only from watching it.
#ifndef REPRISE_HARNESS_KART_SIGHT_H
#define REPRISE_HARNESS_KART_SIGHT_H

#include <kart/kart.h>

enum { KART_MOST_POOLS = 16 };

typedef struct kart_sighting {
    int32_t seen_at; // 0 if it never was
    rp_vec2 at;      // of a walker or a roller, or a boom's tip
    rp_vec2 drift;   // of the first two, each tick
    int32_t turn;    // of a boom each tick, as a signed angle
    bool bubbles, blows;
    uint32_t crates; // a bit for each that is whole
} kart_sighting;

typedef struct kart_sight {
    rp_name level;
    int32_t now;
    bool racing;
    int32_t beeped_at; // the tick at which the countdown's last number came up, or 0
    const kart_tuning *tuning;
    const kart_track *track;
    kart_kart kart; // without its timers
    rp_vec2 at;
    rp_angle rotation;
    int32_t passed;    // checkpoints
    int32_t item_held; // ticks since the HUD settled on an item
    bool has_target;   // a kart straight ahead
    int pool_count;
    rp_vec2 pools[KART_MOST_POOLS]; // of honey
    kart_sighting features[KART_MOST_FEATURES];
} kart_sight;

void kart_look(kart_sight *self, const rp_world *world, int player);

#endif
