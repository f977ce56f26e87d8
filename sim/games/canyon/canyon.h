// Swiftgorge: a plane flies along +x through sheets of blocks. The gorge is 20 blocks wide, about
// a middle line that starts at y = 0, and 20 high, from z = 0. Whenever the plane has come far, the
// whole world is moved back.
#ifndef CANYON_H
#define CANYON_H

#include <reprise/reprise.h>

RP_COMPONENTS(canyon_components, canyon_plane, canyon_sheet, canyon_sting, canyon_hornet, rp_attach,
              rp_model, rp_eye, rp_hum);

enum { CANYON_FIRE, CANYON_ROLL, CANYON_UP, CANYON_DOWN, CANYON_LEFT, CANYON_RIGHT };

enum { CANYON_STEER, CANYON_CLIMB, CANYON_FULL_STICK = 100 };
enum { CANYON_SKILL };
RP_ENUM(canyon_skill, easy, normal, hard);
RP_ENUM(canyon_weapon, plain, twin, burst, lance);
RP_ENUM(canyon_volley, line, ring, trail, cross, all);

// A boss's raid has no end.
enum { CANYON_NEVER = 2000000000 };

enum { CANYON_SIDE = 20, CANYON_BLOCK = 25, CANYON_WIDTH = CANYON_SIDE * CANYON_BLOCK };

// Both are in units. The world moves by whole walls, so that their texture stays in place.
enum { CANYON_WALL_LENGTH = 500, CANYON_SHIFT = 8 * CANYON_WALL_LENGTH };

#define CANYON_TUNING(F, A)                                                                        \
    F(FIXED, forward, "units a second, at a pace of 1", RP_RANGE(RP_ONE, RP_FIXED(2000)))          \
    F(FIXED, steering, "likewise", RP_RANGE(0, RP_FIXED(2000)))                                    \
    F(FIXED, shot_speed, "likewise", RP_RANGE(RP_ONE, RP_FIXED(3000)))                             \
    F(INT, rise_percent, "of those speeds, added at each rise", RP_RANGE(0, 1000))                 \
    F(INT, rise_ticks, "from one rise to the next", RP_RANGE(1, 216000))                           \
    F(INT, top_percent, "the highest pace", RP_RANGE(100, 1000))                                   \
    F(VEC3, hull, "half of the plane's box", RP_RANGE(0, RP_FIXED(100)))                           \
    F(INT, shields, "at the start, and at most", RP_RANGE(1, 1000000))                             \
    F(INT, shot_ticks, "between shots", RP_RANGE(1, 600))                                          \
    F(FIXED, shot_reach, "units ahead of the plane", RP_RANGE(0, RP_FIXED(3000)))                  \
    F(FIXED, blast_radius, "from centre to centre", RP_RANGE(0, RP_FIXED(500)))                    \
    F(INT, roll_ticks, "that a roll takes", RP_RANGE(1, 600))                                      \
    F(INT, mend_ticks, "from a roll that gave a shield until the next can", RP_RANGE(0, 216000))   \
    F(INT, ahead, "units at which walls and sheets appear", RP_RANGE(500, 4000))                   \
    F(INT, behind, "units at which they are removed", RP_RANGE(300, 1000))                         \
    F(INT, sheet_points, "for passing one untouched", RP_RANGE(0, 1000))                           \
    F(INT, block_points, "for each block shot or blown up", RP_RANGE(0, 10))                       \
    F(INT, gem_points, "for a gem", RP_RANGE(0, 1000))                                             \
    F(INT, chain_blasts, "that make a chain", RP_RANGE(1, 1000))                                   \
    F(INT, chain_points, "for a chain", RP_RANGE(0, 1000))                                         \
    F(INT, parry_points, "for rolling through a sting", RP_RANGE(0, 1000))                         \
    F(INT, top_streak, "the most that a streak multiplies by", RP_RANGE(1, 10))                    \
    F(INT, shield_points, "for each shield at the gate", RP_RANGE(0, 10000))                       \
    F(INT, warning_ticks, "for which a hornet glows before it stings", RP_RANGE(1, 600))           \
    F(INT, sting_ticks, "that a sting takes to arrive", RP_RANGE(1, 600))                          \
    F(FIXED, sting_radius, "units from the plane's centre", RP_RANGE(0, RP_FIXED(500)))            \
    F(INT, cheer_ticks, "from the gate to the next level", RP_RANGE(1, 3600))                      \
    F(INT, roll_rest, "ticks from the end of one roll to the next", RP_RANGE(0, 600), .since = 2)  \
    F(INT, scrape_ticks, "against a bend's wall that cost a shield", RP_RANGE(1, 600), .since = 2, \
      .off = 600)                                                                                  \
    A(INT, ammo, 4, "that a pickup gives, by weapon", RP_RANGE(0, 999), .since = 2)                \
    F(INT, fury_percent, "of its rest that a boss loses with each volley", RP_RANGE(0, 50),        \
      .since = 2)                                                                                  \
    A(INT, spares, 3, "planes, by skill", RP_RANGE(0, 99), .since = 2)                             \
    A(INT, route_percent, 3, "the highest pace in a level with a gate, by skill",                  \
      RP_RANGE(100, 1000), .since = 2, .off = 1000)                                                \
    A(INT, rest_percent, 3, "of a foe's rest between volleys, by skill", RP_RANGE(50, 400),        \
      .since = 2, .off = 100)
RP_STRUCT(canyon_tuning, CANYON_TUNING);

#define CANYON_STATE(F, A)                                                             \
    F(INT, shields, "left")                                                            \
    F(INT, pace, "percent of the tuning's speeds")                                     \
    F(INT, flown_ticks, "in this level")                                               \
    F(INT, distance, "whole units flown in this level")                                \
    F(INT, shifted, "units by which the world has been moved back")                    \
    F(INT, shifted_at, "the tick at whose end it last was")                            \
    F(INT, walls, "stretches of wall that have appeared in this level")                \
    F(INT, slots, "places for a sheet that have")                                      \
    F(INT, sheets, "sheets that have")                                                 \
    F(INT, raids, "raids that have")                                                   \
    F(INT, gems, "taken in this level")                                                \
    F(INT, downed, "hornets shot down in it")                                          \
    F(INT, streak, "prizes since the last hit", RP_RANGE(0, 10))                       \
    F(INT, prize, "the points of the last")                                            \
    F(INT, prize_at, "its tick")                                                       \
    F(INT, blasts, "explosive blocks that have gone off")                              \
    F(INT, blasted_at, "the tick of the last")                                         \
    F(INT, gate, "its distance; 0 while a boss bars the way, or for none", .since = 2) \
    F(BOOL, challenged, "whether the boss has come", .since = 2)                       \
    F(ENUM, weapon, "in use", .choices = RP_WORDS(canyon_weapon), .since = 2)          \
    F(INT, ammo, "left for it", RP_RANGE(0, 999), .since = 2)                          \
    F(INT, spares, "planes left", RP_RANGE(0, 99), .since = 2)                         \
    F(INT, banked, "the score as the level began", .since = 2)
RP_STRUCT(canyon_state, CANYON_STATE);

#define CANYON_PLANE_FIELDS(F, A)                                                       \
    F(VEC3, moved, "units, in the last tick")                                           \
    F(FIXED, bank, "degrees, apart from a roll", RP_RANGE(-RP_FIXED(90), RP_FIXED(90))) \
    F(INT, rolling, "ticks of the roll that are left")                                  \
    F(INT, mends_at, "the tick from which a roll gives a shield")                       \
    F(INT, fires_at, "the tick from which it can fire")                                 \
    F(INT, struck_at, "the tick of its last hit")                                       \
    F(INT, rolls_at, "the tick from which it can roll", .since = 2)                     \
    F(INT, scraping, "ticks against a bend's wall; negative just after a hit",          \
      RP_RANGE(-600, 600), .since = 2)
RP_COMPONENT(canyon_plane, CANYON_PLANE_FIELDS);

// The pattern of a sheet is content. Only what has gone from it is state.
#define CANYON_SHEET_FIELDS(F, A)                                                  \
    F(INT, pattern, "which of the level's grids it is, from 0", RP_RANGE(0, 9999)) \
    F(BOOL, struck, "whether the plane has hit it")                                \
    A(BITS, gone, (CANYON_SIDE * CANYON_SIDE + 31) / 32, "a bit for each cell, row by row")
RP_COMPONENT(canyon_sheet, CANYON_SHEET_FIELDS);

#define CANYON_HORNET_FIELDS(F, A)                                                             \
    F(INT, armour, "shots that bring it down", .initial = 1, RP_RANGE(1, 1000))                \
    F(FIXED, radius, "within which a shot hits", .initial = RP_FIXED(36),                      \
      RP_RANGE(RP_ONE, RP_FIXED(250)))                                                         \
    F(FIXED, lead, "units that it keeps ahead of the plane", .initial = RP_FIXED(360),         \
      RP_RANGE(RP_FIXED(100), RP_FIXED(1500)))                                                 \
    F(INT, rest_ticks, "between volleys", .initial = 110, RP_RANGE(1, 3600))                   \
    F(INT, stings, "in a volley", .initial = 1, RP_RANGE(0, 9))                                \
    F(INT, points, "for bringing it down", RP_RANGE(0, 10000))                                 \
    F(NAME, burst, "the effect of that", .asset = RP_ASSET_EFFECT)                             \
    F(VEC3, place, "the y and z at which it hovers")                                           \
    F(INT, until, "the distance at which its raid ends")                                       \
    F(INT, wait, "ticks until its next volley")                                                \
    F(INT, volleys, "so far")                                                                  \
    F(INT, wounds, "shots that it has taken")                                                  \
    F(INT, flash, "ticks for which the last still shows")                                      \
    F(ENUM, volley, "the shape of its stings", .choices = RP_WORDS(canyon_volley), .since = 2) \
    F(BOOL, shelled, "whether only a lance hurts it, unless it glows or has just stung",       \
      .since = 2)                                                                              \
    F(FIXED, weave, "units by which it swings from side to side", RP_RANGE(0, RP_FIXED(150)),  \
      .since = 2)                                                                              \
    F(BOOL, shy, "whether it keeps out of the plane's line", .since = 2)                       \
    F(NAME, escort, "whom it calls every third volley", .asset = RP_ASSET_PREFAB,              \
      .having = "hornet", .since = 2)                                                          \
    F(INT, trailing, "stings of a trail that are still to come", RP_RANGE(0, 9), .since = 2)   \
    F(INT, since_volley, "ticks", RP_RANGE(0, 1 << 30), .since = 2)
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

// An item of a course's "bends": a stretch over which the gorge moves sideways.
#define CANYON_BEND_FIELDS(F, A)                                            \
    F(INT, from, "the distance at which it starts", RP_RANGE(0, 100000000)) \
    F(INT, to, "and ends", .required = true, RP_RANGE(0, 100000000))        \
    F(INT, by, "units to the left; negative for right", .required = true, RP_RANGE(-5000, 5000))
RP_STRUCT(canyon_bend, CANYON_BEND_FIELDS);

// The "course" of a level, which also names its file of "sheets".
#define CANYON_COURSE_FIELDS(F, A)                                                              \
    F(INT, length, "units to the boss or the gate; 0 for no end", RP_RANGE(0, 100000000))       \
    F(INT, first, "units to the first sheet", .initial = 2000, RP_RANGE(0, 100000))             \
    F(INT, spacing, "units between sheets", .initial = 1000, RP_RANGE(200, 100000))             \
    F(INT, rises, "of pace that it starts with", RP_RANGE(0, 1000))                             \
    F(NAME, wall, "a stretch of the gorge", .asset = RP_ASSET_PREFAB, .having = "model",        \
      .required = true)                                                                         \
    F(NAME, boss, "who bars the way to the gate", .asset = RP_ASSET_PREFAB, .having = "hornet") \
    F(INT, bosses, "how many of it", .initial = 1, RP_RANGE(1, 4))                              \
    F(NAME, boss_music, "a tune that starts with it", .asset = RP_ASSET_MUSIC)                  \
    F(INT, slide, "units that a sliding sheet moves in 1,000 of flight", .initial = 160,        \
      RP_RANGE(0, 1000))                                                                        \
    F(INT, spin, "degrees that a spinning one turns", .initial = 50, RP_RANGE(0, 360))
RP_STRUCT(canyon_plan, CANYON_COURSE_FIELDS);

typedef enum canyon_cell {
    CANYON_EMPTY,
    CANYON_PLAIN,
    CANYON_EXPLOSIVE,
    CANYON_GEM,
    CANYON_TWIN,
    CANYON_BURST,
    CANYON_LANCE
} canyon_cell;

static inline bool canyon_is_block(canyon_cell cell) {
    return cell == CANYON_PLAIN || cell == CANYON_EXPLOSIVE;
}

// As the pilot sees it.
RP_ENUM(canyon_motion, still, left, right, up, down, clockwise, anticlockwise);

// Row by row from the top, and from the left.
typedef struct canyon_pattern {
    uint8_t cells[CANYON_SIDE * CANYON_SIDE];
    uint8_t motion;
} canyon_pattern;

typedef struct canyon_course {
    canyon_plan plan;
    const canyon_pattern *patterns;
    int pattern_count;
    const canyon_raid *raids; // in the order of `from`
    int raid_count;
    const canyon_bend *bends;
    int bend_count;
} canyon_course;

extern const rp_game canyon_game;

bool canyon_load_level(rp_level_loader *level);

static inline rp_vec3 canyon_plane_at(const rp_world *world) {
    return rp_position_3d(world, rp_find(world, "player"));
}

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
void canyon_wound(rp_world *world, rp_actor actor, bool pierces);
bool canyon_is_shut(const rp_world *world, const canyon_hornet *hornet);

// sting.c
void canyon_loose_volley(rp_world *world, rp_actor actor, canyon_hornet *hornet);
void canyon_follow_trail(rp_world *world, rp_actor actor, canyon_hornet *hornet);

// course.c

// The y of the gorge's middle at an x of the world.
rp_fixed canyon_middle(const rp_world *world, rp_fixed x);
void canyon_extend(rp_world *world);
void canyon_shift(rp_world *world);

// sheet.c

// A cell as it is now; outside the sheet it is empty.
canyon_cell canyon_cell_at(const rp_world *world, rp_actor sheet, rp_cell cell);
rp_vec3 canyon_cell_centre(const rp_world *world, rp_actor sheet, rp_cell cell);

// How far a sheet has turned, as a roll.
rp_angle canyon_sheet_turn(const rp_world *world, rp_actor sheet);

// The nearest sheet whose back is beyond `x`, or RP_NO_ACTOR.
rp_actor canyon_next_sheet(const rp_world *world, rp_fixed x);

// The cells of a sheet that a box overlaps, as seen along x. The range may be empty.
rp_cell_range canyon_cells_across(const rp_world *world, rp_actor sheet, rp_vec3 low, rp_vec3 high);

// The cell that a point is in, or one outside the sheet.
static inline rp_cell canyon_cell_under(const rp_world *world, rp_actor sheet, rp_vec3 at) {
    return canyon_cells_across(world, sheet, at, at).first;
}

// Whether the plane's box, at the y and z of `at`, would meet no block.
bool canyon_is_clear(const rp_world *world, rp_actor sheet, rp_vec3 at);

// Removes a cell's block or gem, and sets off an explosive one. Returns how many blasts followed.
// With `bursts`, a plain block goes off too.
int canyon_destroy_cell(rp_world *world, rp_actor sheet, rp_cell cell, bool bursts);

// shot.c

// Whether a shot at the y and z of `at` would hit it.
bool canyon_is_in_line(const rp_world *world, rp_actor hornet, rp_vec3 at);
void canyon_fire(rp_world *world, rp_vec3 from);
void canyon_fly_shot(rp_world *world, rp_actor shot);

// audit.c
void canyon_audit(const rp_world *world, rp_audit *audit);
rp_progress canyon_progress(const rp_world *world);

#endif
