// A track is content: the ground, the way round it and what stands on it. Nothing here changes in
// a race. Even what moves, such as a sheep or the tide, is a function of the time.
#ifndef KART_TRACK_H
#define KART_TRACK_H

#include <reprise/reprise.h>
#include <reprise/terrain.h>

enum { KART_MOST_LAPS = 9, KART_MOST_KARTS = 8, KART_LINES = 8, KART_MOST_CRATES = 48 };
enum { KART_MOST_FEATURES = 256 };

// The "race" of a level. It also has "features", and names its files of "nodes", "checkpoints" and
// "pads".
#define KART_RACE_FIELDS(F, A)                                                                   \
    F(INT, laps, "to the finish", .initial = 3, RP_RANGE(1, KART_MOST_LAPS))                     \
    F(INT, qualify, "the worst place that wins", .initial = 3, RP_RANGE(1, KART_MOST_KARTS))     \
    F(NAME, last_lap, "its tune", .asset = RP_ASSET_MUSIC)                                       \
    F(NAME, ground, "the texture off the track", .asset = RP_ASSET_TEXTURE)                      \
    F(COLOR, road, "its tint", .initial = -1)                                                    \
    F(COLOR, kerb, "every other stone of it", .initial = 0x2868E0FF)                             \
    F(NAME, dust, "what wheels throw up off the track", .asset = RP_ASSET_EFFECT)                \
    A(NAME, scenery, 3, "meshes to scatter, the commonest first", .asset = RP_ASSET_MESH)        \
    F(NAME, cup, "the name of the cup that it belongs to", .since = 2)                           \
    F(BOOL, final, "whether the cup ends with it, on a podium", .since = 2)                      \
    F(INT, nerve, "added to each rival's", RP_RANGE(-200, 200), .since = 2)                      \
    F(NAME, paving, "the road's texture", .asset = RP_ASSET_TEXTURE, .since = 2)                 \
    F(NAME, weather, "an effect that fills the air", .asset = RP_ASSET_EFFECT, .since = 2)       \
    F(NAME, sea, "the water's texture; with none there is no water", .asset = RP_ASSET_TEXTURE,  \
      .since = 2)                                                                                \
    F(COLOR, sea_tint, "with its opacity", .initial = -1, .since = 2)                            \
    F(FIXED, sea_level, "its height at low tide", RP_RANGE(-RP_FIXED(4096), RP_FIXED(4096)),     \
      .since = 2)                                                                                \
    F(FIXED, tide, "how much higher it rises", RP_RANGE(0, RP_FIXED(1000)), .since = 2)          \
    F(INT, tide_ticks, "from one low tide to the next", .initial = 1200, RP_RANGE(2, 36000),     \
      .since = 2, .off = 1200)                                                                   \
    F(INT, shore, "cells of land beside the road, and then sea; 0 for no limit", RP_RANGE(0, 7), \
      .since = 2)
RP_STRUCT(kart_race, KART_RACE_FIELDS);

// From the walker on, they spin a kart out.
RP_ENUM(kart_kind, dirt, land, mud, ice, crates, belt, gust, spring, walker, roller, sweeper,
        geyser);

// An item of "features". It covers what is within its radius of the line from `at` to `to`, or
// moves along that line.
#define KART_FEATURE_FIELDS(F, A)                                                                 \
    F(ENUM, kind, "what it does", .choices = RP_WORDS(kart_kind), .since = 2)                     \
    F(VEC2, at, "a column and a row", .since = 2)                                                 \
    F(VEC2, to, "likewise; by default the same", .since = 2)                                      \
    F(FIXED, radius, "units", .initial = RP_FIXED(24), RP_RANGE(RP_ONE, RP_FIXED(2000)),          \
      .since = 2)                                                                                 \
    F(FIXED, speed, "of a belt, a gust, a spring or a geyser, in units a second",                 \
      .initial = RP_FIXED(200), RP_RANGE(0, RP_FIXED(600)), .since = 2)                           \
    F(FIXED, height, "of land", RP_RANGE(-RP_FIXED(4096), RP_FIXED(4096)), .since = 2)            \
    F(INT, ticks, "after which it repeats", .initial = 240, RP_RANGE(2, 36000), .since = 2)       \
    F(INT, phase, "ticks by which it is early", RP_RANGE(0, 36000), .since = 2)                   \
    F(INT, count, "of crates in the row", .initial = 1, RP_RANGE(1, KART_MOST_KARTS), .since = 2) \
    F(NAME, mesh, "of a walker or a roller, 1 in radius", .asset = RP_ASSET_MESH, .since = 2)
RP_STRUCT(kart_feature_keys, KART_FEATURE_FIELDS);

typedef struct kart_feature {
    kart_feature_keys keys; // with `at` and `to` in the world
    rp_vec2 way;            // from the one to the other, of length 1
    rp_fixed length;
    rp_vec2 low, high;   // the corners of where a kart could touch it
    int32_t first_crate; // among the track's
} kart_feature;

// A checkpoint, with its ends as a driver sees them. The first is the start line.
typedef struct kart_gate {
    rp_vec2 left, right;
    int32_t node; // the last of line 0 before it
} kart_gate;

typedef struct kart_node {
    rp_vec2 at;
    int32_t gate;  // the next from here
    rp_vec2 way;   // of the line here, of length 1
    int32_t along; // whole units from the line's first node
    int32_t bend;  // degrees to the left in the next 600 units
    bool unsafe;   // to be set down on: it is wet, or too near to a leap
} kart_node;

// A loop of nodes, from the first after the start line.
typedef struct kart_line {
    kart_node *nodes;
    int32_t count;
    int32_t length; // in whole units
} kart_line;

// What stands on a point of the height map. From the tent on, they are solid.
enum { KART_NOTHING, KART_PAD, KART_FAN, KART_TENT, KART_SCENERY };

typedef struct kart_track {
    kart_race race;
    rp_terrain ground; // the height map, with banks that slope away from the road
    uint8_t *things;   // for each of its points
    kart_gate *gates;
    int32_t gate_count;
    kart_line lines[KART_LINES];
    kart_feature *features;
    int32_t feature_count;
} kart_track;

static inline const kart_track *kart_track_of(const rp_world *world) {
    return RP_LEVEL_DATA(world, kart_track);
}

static inline rp_vec2 kart_gate_middle(const kart_gate *gate) {
    return (rp_vec2){(gate->left.x + gate->right.x) / 2, (gate->left.y + gate->right.y) / 2};
}

static inline rp_angle kart_gate_heading(const kart_gate *gate) {
    return rp_vec2_angle(rp_vec2_sub(gate->right, gate->left)) + RP_QUARTER_TURN;
}

// The number may be past either end of the loop.
static inline const kart_node *kart_node_of(const kart_line *line, int32_t number) {
    return &line->nodes[rp_wrap(number, line->count)];
}

static inline int64_t kart_cross(rp_vec2 a, rp_vec2 b) {
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

// How far a vector goes along a way of length 1.
static inline rp_fixed kart_along(rp_vec2 vector, rp_vec2 way) {
    return rp_mul(vector.x, way.x) + rp_mul(vector.y, way.y);
}

// The vector made 1 long, or +x if it has no length.
static inline rp_vec2 kart_way_of(rp_vec2 vector, rp_fixed length) {
    return length > 0 ? (rp_vec2){rp_div(vector.x, length), rp_div(vector.y, length)}
                      : (rp_vec2){RP_ONE, 0};
}

// Whether a kart there could touch it at any time.
static inline bool kart_is_near(const kart_feature *feature, rp_vec2 at) {
    return at.x > feature->low.x && at.x < feature->high.x && at.y > feature->low.y &&
           at.y < feature->high.y;
}

// The same scramble of a number everywhere, for scenery.
static inline uint32_t kart_scatter(int32_t number) {
    uint32_t bits = (uint32_t)number * 0x9E3779B1U;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    return (bits ^ bits >> 13) >> 4;
}

// track.c

// The shares of its period from which a geyser bubbles and blows, and a gust blows. A roller is
// harmless for so much of its way at each end, where it comes and goes.
enum {
    KART_BUBBLES_FROM = RP_ONE * 4 / 10,
    KART_BLOWS_FROM = RP_ONE * 7 / 10,
    KART_GUSTS_FROM = RP_ONE / 2,
    KART_ROLLER_END = RP_ONE / 12
};

// Whether a move goes forward through a gate.
bool kart_passes(const kart_gate *gate, rp_vec2 from, rp_vec2 to);

// The node at the start of the stretch of a line that is nearest to a point.
int32_t kart_nearest_stretch(const kart_line *line, rp_vec2 at);

// `ticks` count from the start of the countdown. With no water, its height is far below any ground.
rp_fixed kart_sea_level(const kart_race *race, int32_t ticks);

// How much of its period has gone, from 0 to under 1. The next three take that share.
rp_fixed kart_phase(const kart_feature *feature, int32_t ticks);
bool kart_is_working(const kart_feature *feature, rp_fixed phase);

// Where a walker or a roller is, or the tip of a sweeper's boom.
rp_vec2 kart_moving_part(const kart_feature *feature, rp_fixed phase);

// The way to a point from the nearest part of the feature's middle.
rp_vec2 kart_offset_from(const kart_feature *feature, rp_fixed phase, rp_vec2 point);

rp_vec2 kart_crate_spot(const kart_feature *row, int32_t crate);

// The load*.c files, in the order in which they run.
bool kart_load_level(rp_level_loader *level);
bool kart_read_features(rp_level_loader *level, kart_track *track);
void kart_shape_land(rp_level_loader *level, kart_track *track);
void kart_survey_lines(kart_track *track);

#endif
