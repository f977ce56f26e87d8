// All that Emberwick's bot knows. quest_look is its only way to the world: it notes what the
// picture, the HUD and the small map show, and remembers the tiles and the things that stay put.
// Like a player, it knows what each kind of tile and foe does.
#ifndef REPRISE_HARNESS_QUEST_SIGHT_H
#define REPRISE_HARNESS_QUEST_SIGHT_H

#include <quest/quest.h>

enum { QUEST_MOST_THINGS = 512, QUEST_MOST_ROOMS = 128 };

// Up to a WARP, a thing is remembered when it is out of sight. A DEED is an arrow, the hook or a
// flame; a MARK is where a boss will land.
typedef enum quest_sort {
    NOTHING,
    PICKUP,
    SWITCH,
    WARP,
    FOE,
    HAZARD,
    SPIKES,
    MARK,
    BOMB,
    DEED
} quest_sort;

typedef struct quest_thing {
    rp_actor actor;
    quest_sort sort;
    int32_t seen_at, since; // ticks: of the last sighting, and from which it has looked as it does
    rp_name look;
    rp_box box; // for a bomb, what its blast would hurt
    rp_cell cell;
    rp_vec2 drift;  // since the tick before
    rp_actor room;  // of a switch or a foe
    uint32_t blows; // that turn a switch on, daze a foe, or come from a bomb
    int32_t gift;
    bool precious, ware, affordable;                                   // a pickup
    bool on;                                                           // a switch
    bool harms, open, armoured, ready, boss, shuns_light, walks, paws; // a foe
    rp_vec2 toward;   // from one that paws to where the hero then stood
    rp_cell leads_to; // of a warp that it has been through; 0, 0 for any other
} quest_thing;

// Spikes are safe, warn, and are armed, all in time with each other.
enum { SAFE, WARNING, ARMED, STAGES };
typedef struct quest_rhythm {
    int32_t stage, seen_at;
    int32_t since;         // 0 if it did not see the stage begin
    int32_t lasts[STAGES]; // 0 until it has timed one
} quest_rhythm;

// What the player feels of the hero.
typedef struct quest_hands {
    quest_hero hero;
    quest_figure figure;
    rp_box box;
    uint32_t held;
    int32_t tool, mercy;
    bool blocked;
    bool unsure; // whether it has pushed or entered something, and has yet to see what came of it
} quest_hands;

typedef struct quest_known_room {
    rp_actor actor;
    quest_room is; // as last seen
} quest_known_room;

typedef struct quest_known_cell {
    const rp_tile *tile; // NULL until it has been seen
    bool passed;         // whether the hero has been close by
} quest_known_cell;

typedef struct quest_sight {
    rp_name level;
    int32_t now;
    bool playing, sealed_in;
    const quest_tuning *tuning;
    rp_fixed pace;
    int32_t hearts, most_hearts, keys;
    uint32_t tools;
    quest_hands hands;
    quest_rhythm spikes;
    bool has_goal;
    rp_cell goal; // the cross on the small map
    int thing_count, room_count;
    quest_thing things[QUEST_MOST_THINGS];
    quest_known_room rooms[QUEST_MOST_ROOMS];
    rp_map map; // only its size
    quest_known_cell cells[];
} quest_sight;

// Takes in one tick. `sight` is NULL at first, and is replaced at each level; free the last.
quest_sight *quest_look(quest_sight *sight, const rp_world *world);

// The knowledge of one who has been shown the whole level, and where each doorway leads.
quest_sight *quest_study(const rp_world *world);

// What stands for a cell that has not been seen, or is off the map. Both are solid.
extern const rp_tile quest_unseen, quest_beyond;

static inline const rp_tile *quest_known_tile(const quest_sight *sight, rp_cell cell) {
    if (!rp_map_contains(&sight->map, cell)) {
        return &quest_beyond;
    }
    const rp_tile *tile = sight->cells[cell.y * sight->map.columns + cell.x].tile;
    return tile != NULL ? tile : &quest_unseen;
}

static inline bool quest_is_shown(const quest_sight *sight, const quest_thing *thing) {
    return thing->seen_at == sight->now;
}

static inline bool quest_has_tool(const quest_sight *sight, quest_tool tool) {
    return (sight->tools >> tool & 1U) != 0;
}

// Declares `thing`, and loops over those of one sort.
#define QUEST_EACH_THING(thing, sight, of)                            \
    for (const quest_thing *(thing) = (sight)->things;                \
         (thing) < (sight)->things + (sight)->thing_count; (thing)++) \
        if ((thing)->sort == (of))

#endif
