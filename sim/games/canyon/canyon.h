// Swiftgorge: a plane flies along +x through sheets of blocks. The gorge is 20 blocks wide, about
// y = 0, and 20 high, from z = 0. Whenever the plane has come far, the whole world is moved back.
#ifndef CANYON_H
#define CANYON_H

#include <reprise/reprise.h>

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
    F(INT, sheets, "sheets that have")                                  \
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
RP_COMPONENT(canyon_plane, RP_FIRST_GAME_SLOT, CANYON_PLANE_FIELDS);

// The pattern of a sheet is content. Only what has gone from it is state.
#define CANYON_SHEET_FIELDS(F, A)                                                  \
    F(INT, pattern, "which of the level's grids it is, from 0", RP_RANGE(0, 9999)) \
    F(BOOL, struck, "whether the plane has hit it")                                \
    A(BITS, gone, (CANYON_SIDE * CANYON_SIDE + 31) / 32, "a bit for each cell, row by row")
RP_COMPONENT(canyon_sheet, RP_FIRST_GAME_SLOT + 1, CANYON_SHEET_FIELDS);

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
} canyon_course;

extern const rp_game canyon_game;

bool canyon_load_level(rp_level_loader *level);

// One tick's share of a speed of the tuning, at the present pace.
static inline rp_fixed canyon_stride(const rp_world *world, rp_fixed speed) {
    return rp_mul_div(speed, RP_STATE(world, canyon_state)->pace, 100 * RP_TICKS_PER_SECOND);
}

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

// Removes a cell's block or gem, and sets off an explosive one.
void canyon_destroy_cell(rp_world *world, rp_actor sheet, rp_cell cell);

// shot.c
void canyon_fly_shot(rp_world *world, rp_actor shot);

// audit.c
void canyon_audit(const rp_world *world, rp_audit *audit);
rp_progress canyon_progress(const rp_world *world);

#endif
