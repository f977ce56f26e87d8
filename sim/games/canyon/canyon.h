// Swiftgorge: a plane flies along +x through sheets of blocks. The gorge is 20 blocks wide, about
// y = 0, and 20 high, from z = 0. Whenever the plane has come far, the whole world is moved back.
#ifndef CANYON_H
#define CANYON_H

#include <reprise/reprise.h>

RP_COMPONENTS(canyon_components, canyon_plane, canyon_sheet, canyon_sting, canyon_hornet, rp_attach,
              rp_model, rp_eye, rp_hum);

enum { CANYON_FIRE, CANYON_ROLL, CANYON_UP, CANYON_DOWN, CANYON_LEFT, CANYON_RIGHT };

enum { CANYON_SIDE = 20, CANYON_BLOCK = 25, CANYON_WIDTH = CANYON_SIDE * CANYON_BLOCK };

// Both are in units. The world moves by whole walls, so that their texture stays in place.
enum { CANYON_WALL_LENGTH = 500, CANYON_SHIFT = 8 * CANYON_WALL_LENGTH };

#define CANYON_TUNING(F, A)                                                                      \
    F(FIXED, forward, "units a second, at a pace of 1", RP_RANGE(RP_ONE, RP_FIXED(2000)))        \
    F(FIXED, steering, "likewise", RP_RANGE(0, RP_FIXED(2000)))                                  \
    F(FIXED, shot_speed, "likewise", RP_RANGE(RP_ONE, RP_FIXED(3000)))                           \
    F(INT, rise_percent, "of those speeds, added at each rise", RP_RANGE(0, 1000))               \
    F(INT, rise_ticks, "from one rise to the next", RP_RANGE(1, 216000))                         \
    F(INT, top_percent, "the highest pace", RP_RANGE(100, 1000))                                 \
    F(VEC3, hull, "half of the plane's box", RP_RANGE(0, RP_FIXED(100)))                         \
    F(INT, shields, "at the start, and at most", RP_RANGE(1, 1000000))                           \
    F(INT, shot_ticks, "between shots", RP_RANGE(1, 600))                                        \
    F(FIXED, shot_reach, "units ahead of the plane", RP_RANGE(0, RP_FIXED(3000)))                \
    F(FIXED, blast_radius, "from centre to centre", RP_RANGE(0, RP_FIXED(500)))                  \
    F(INT, roll_ticks, "that a roll takes", RP_RANGE(1, 600))                                    \
    F(INT, mend_ticks, "from a roll that gave a shield until the next can", RP_RANGE(0, 216000)) \
    F(INT, ahead, "units at which walls and sheets appear", RP_RANGE(500, 4000))                 \
    F(INT, behind, "units at which they are removed", RP_RANGE(300, 1000))                       \
    F(INT, sheet_points, "for passing one untouched", RP_RANGE(0, 1000))                         \
    F(INT, block_points, "for each block shot or blown up", RP_RANGE(0, 10))                     \
    F(INT, gem_points, "for a gem", RP_RANGE(0, 1000))                                           \
    F(INT, chain_blasts, "that make a chain", RP_RANGE(1, 1000))                                 \
    F(INT, chain_points, "for a chain", RP_RANGE(0, 1000))                                       \
    F(INT, parry_points, "for rolling through a sting", RP_RANGE(0, 1000))                       \
    F(INT, top_streak, "the most that a streak multiplies by", RP_RANGE(1, 10))                  \
    F(INT, shield_points, "for each shield at the gate", RP_RANGE(0, 10000))                     \
    F(INT, warning_ticks, "for which a hornet glows before it stings", RP_RANGE(1, 600))         \
    F(INT, sting_ticks, "that a sting takes to arrive", RP_RANGE(1, 600))                        \
    F(FIXED, sting_radius, "units from the plane's centre", RP_RANGE(0, RP_FIXED(500)))          \
    F(INT, cheer_ticks, "from the gate to the next level", RP_RANGE(1, 3600))
RP_STRUCT(canyon_tuning, CANYON_TUNING);

#define CANYON_STATE(F, A)                                              \
    F(INT, shields, "left")                                             \
    F(INT, pace, "percent of the tuning's speeds")                      \
    F(INT, flown_ticks, "in this level")                                \
    F(INT, distance, "whole units flown in this level")                 \
    F(INT, shifted, "units by which the world has been moved back")     \
    F(INT, shifted_at, "the tick at whose end it last was")             \
    F(INT, walls, "stretches of wall that have appeared in this level") \
    F(INT, slots, "places for a sheet that have")                       \
    F(INT, sheets, "sheets that have")                                  \
    F(INT, raids, "raids that have")                                    \
    F(INT, gems, "taken in this level")                                 \
    F(INT, downed, "hornets shot down in it")                           \
    F(INT, streak, "prizes since the last hit", RP_RANGE(0, 10))        \
    F(INT, prize, "the points of the last")                             \
    F(INT, prize_at, "its tick")                                        \
    F(INT, blasts, "explosive blocks that have gone off")               \
    F(INT, blasted_at, "the tick of the last")
RP_STRUCT(canyon_state, CANYON_STATE);

#define CANYON_PLANE_FIELDS(F, A)                                                       \
    F(VEC3, moved, "units, in the last tick")                                           \
    F(FIXED, bank, "degrees, apart from a roll", RP_RANGE(-RP_FIXED(90), RP_FIXED(90))) \
    F(INT, rolling, "ticks of the roll that are left")                                  \
    F(INT, mends_at, "the tick from which a roll gives a shield")                       \
    F(INT, fires_at, "the tick from which it can fire")                                 \
    F(INT, struck_at, "the tick of its last hit")
RP_COMPONENT(canyon_plane, CANYON_PLANE_FIELDS);

// The pattern of a sheet is content. Only what has gone from it is state.
#define CANYON_SHEET_FIELDS(F, A)                                                  \
    F(INT, pattern, "which of the level's grids it is, from 0", RP_RANGE(0, 9999)) \
    F(BOOL, struck, "whether the plane has hit it")                                \
    A(BITS, gone, (CANYON_SIDE * CANYON_SIDE + 31) / 32, "a bit for each cell, row by row")
RP_COMPONENT(canyon_sheet, CANYON_SHEET_FIELDS);

#define CANYON_HORNET_FIELDS(F, A)                                                     \
    F(INT, armour, "shots that bring it down", .initial = 1, RP_RANGE(1, 1000))        \
    F(FIXED, radius, "within which a shot hits", .initial = RP_FIXED(36),              \
      RP_RANGE(RP_ONE, RP_FIXED(250)))                                                 \
    F(FIXED, lead, "units that it keeps ahead of the plane", .initial = RP_FIXED(360), \
      RP_RANGE(RP_FIXED(100), RP_FIXED(1500)))                                         \
    F(INT, rest_ticks, "between volleys", .initial = 110, RP_RANGE(1, 3600))           \
    F(INT, stings, "in a volley", .initial = 1, RP_RANGE(0, 9))                        \
    F(INT, points, "for bringing it down", RP_RANGE(0, 10000))                         \
    F(NAME, burst, "the effect of that", .asset = RP_ASSET_EFFECT)                     \
    F(VEC3, place, "the y and z at which it hovers")                                   \
    F(INT, until, "the distance at which its raid ends")                               \
    F(INT, wait, "ticks until its next volley")                                        \
    F(INT, volleys, "so far")                                                          \
    F(INT, wounds, "shots that it has taken")                                          \
    F(INT, flash, "ticks for which the last still shows")
RP_COMPONENT(canyon_hornet, CANYON_HORNET_FIELDS);

#define CANYON_STING_FIELDS(F, A)                                           \
    F(VEC3, mark, "the y and z at which it will draw level with the plane") \
    F(FIXED, lead, "units ahead of the plane")                              \
    F(INT, left, "ticks until it is level")
RP_COMPONENT(canyon_sting, CANYON_STING_FIELDS);

// An item of a course's "raids": a stretch with hornets in place of sheets.
#define CANYON_RAID_FIELDS(F, A)                                                               \
    F(INT, from, "the distance at which they come", RP_RANGE(0, 100000000))                    \
    F(INT, to, "and by which they have gone", .required = true, RP_RANGE(0, 100000000))        \
    F(NAME, foe, "what comes", .asset = RP_ASSET_PREFAB, .having = "hornet", .required = true) \
    F(INT, count, "how many", .initial = 1, RP_RANGE(1, 8))                                    \
    F(NAME, music, "a tune that starts with it", .asset = RP_ASSET_MUSIC)
RP_STRUCT(canyon_raid, CANYON_RAID_FIELDS);

// The "course" of a level, which also names its file of "sheets".
#define CANYON_COURSE_FIELDS(F, A)                                                       \
    F(INT, length, "units to the gate; 0 for no end", RP_RANGE(0, 100000000))            \
    F(INT, first, "units to the first sheet", .initial = 2000, RP_RANGE(0, 100000))      \
    F(INT, spacing, "units between sheets", .initial = 1000, RP_RANGE(200, 100000))      \
    F(INT, rises, "of pace that it starts with", RP_RANGE(0, 1000))                      \
    F(NAME, wall, "a stretch of the gorge", .asset = RP_ASSET_PREFAB, .having = "model", \
      .required = true)
RP_STRUCT(canyon_plan, CANYON_COURSE_FIELDS);

typedef enum canyon_cell { CANYON_EMPTY, CANYON_PLAIN, CANYON_EXPLOSIVE, CANYON_GEM } canyon_cell;

// Row by row from the top, and from the left.
typedef struct canyon_pattern {
    uint8_t cells[CANYON_SIDE * CANYON_SIDE];
} canyon_pattern;

typedef struct canyon_course {
    canyon_plan plan;
    const canyon_pattern *patterns;
    int pattern_count;
    const canyon_raid *raids; // in the order of `from`
    int raid_count;
} canyon_course;

extern const rp_game canyon_game;

bool canyon_load_level(rp_level_loader *level);

// One tick's share of a speed of the tuning, at the present pace.
static inline rp_fixed canyon_stride(const rp_world *world, rp_fixed speed) {
    return rp_mul_div(speed, RP_STATE(world, canyon_state)->pace, 100 * RP_TICKS_PER_SECOND);
}

// canyon.c

// Scores a prize, times the streak that it adds to.
void canyon_award(rp_world *world, int32_t points);

// plane.c
void canyon_lose_shield(rp_world *world, rp_actor plane);

// hornet.c
void canyon_launch_raid(rp_world *world, const canyon_raid *raid);
void canyon_wound(rp_world *world, rp_actor actor);

// course.c
void canyon_extend(rp_world *world);
void canyon_shift(rp_world *world);

// sheet.c

// A cell as it is now; outside the sheet it is empty.
canyon_cell canyon_cell_at(const rp_world *world, rp_actor sheet, rp_cell cell);
rp_vec3 canyon_cell_centre(const rp_world *world, rp_actor sheet, rp_cell cell);

// The nearest sheet whose back is beyond `x`, or RP_NO_ACTOR.
rp_actor canyon_next_sheet(const rp_world *world, rp_fixed x);

// The cells that a box overlaps, as seen along x.
rp_cell_range canyon_cells_across(rp_vec3 low, rp_vec3 high);

// Whether the plane's box, at the y and z of `at`, would meet no block.
bool canyon_is_clear(const rp_world *world, rp_actor sheet, rp_vec3 at);

// Removes a cell's block or gem, and sets off an explosive one. Returns how many blasts followed.
int canyon_destroy_cell(rp_world *world, rp_actor sheet, rp_cell cell);

// shot.c

// Whether a shot at the y and z of `at` would hit it.
bool canyon_is_in_line(const rp_world *world, rp_actor hornet, rp_vec3 at);
void canyon_fly_shot(rp_world *world, rp_actor shot);

// audit.c
void canyon_audit(const rp_world *world, rp_audit *audit);
rp_progress canyon_progress(const rp_world *world);

#endif
