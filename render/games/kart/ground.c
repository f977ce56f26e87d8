// The height map's own triangles, cut along the road's outline into road and land.
#include <stdlib.h>

#include "artist.h"

// Beyond the fence are a few more rows, ever wider, which reach into the fog.
enum { RIM = 6, PIECE = 18 };

// A crest that is so many units above the mean of its neighbours is the lip of a ramp.
#define LIP 16.0F
#define STEEP 0.3F // and a slope like this is its face

enum { LAND, ROAD, RAMP, SURFACES };

typedef struct corner {
    vec3s at, normal;
    float outside; // units from the road's edge; negative on the road
    bool lip;
    float dirt; // how much of a dirt lane's colour it has
} corner;

vec3s kart_on_ground(const kart_track *track, vec2s at, float lift) {
    float beyond = fmaxf(fabsf(at.x), fabsf(at.y)) - rp_to_float(rp_terrain_end(&track->ground));
    float swell = 1.1F + sinf(at.x / 430 + 1) * cosf(at.y / 370) + 0.5F * sinf((at.x + at.y) / 610);
    float hills = track->race.shore > 0 ? 0 : glm_smoothstep(0, 1100, beyond) * 130 * swell;
    float height = rp_to_float(rp_terrain_height(&track->ground, kart_fixed(at)));
    return (vec3s){{at.x, at.y, height + hills + lift}};
}

static float line_at(const rp_terrain *ground, int line) {
    int inside = rp_clamp(line - RIM, 0, ground->points - 1);
    int beyond = line - RIM - inside;
    return rp_to_float(ground->start + inside * ground->cell) +
           (float)(beyond * (abs(beyond) + 1)) * 70;
}

static bool is_near_an_edge(const rp_terrain *ground, vec2s at) {
    float cell = rp_to_float(ground->cell);
    bool off = rp_terrain_is_off_track(ground, kart_fixed(at));
    for (int i = 0; i < 25; i++) {
        rp_cell step = {i % 5 - 2, i / 5 - 2};
        vec2s other = {{at.x + (float)step.x * cell, at.y + (float)step.y * cell}};
        if (rp_terrain_is_off_track(ground, kart_fixed(other)) != off) {
            return true;
        }
    }
    return false;
}

// A lane takes its colour as it leaves the main road, which line 0 follows.
static float dirt_at(const kart_track *track, rp_vec2 at) {
    for (int32_t i = 0; i < track->feature_count; i++) {
        const kart_feature *lane = &track->features[i];
        if (lane->keys.kind == kart_kind_dirt &&
            rp_vec2_shorter_than(kart_offset_from(lane, 0, at), lane->keys.radius * 3 / 2)) {
            const kart_node *node = &track->lines->nodes[kart_nearest_stretch(track->lines, at)];
            rp_fixed aside =
                kart_along(rp_vec2_sub(at, node->at), (rp_vec2){-node->way.y, node->way.x});
            return glm_smoothstep(130, 230, fabsf(rp_to_float(aside)));
        }
    }
    return 0;
}

static corner corner_at(const kart_track *track, const kart_outline *outline, vec2s at) {
    float cell = rp_to_float(track->ground.cell);
    bool off = rp_terrain_is_off_track(&track->ground, kart_fixed(at));
    corner point = {kart_on_ground(track, at, 0), {{0, 0, 2 * cell}}, off ? 2 * cell : -2 * cell};
    if (is_near_an_edge(&track->ground, at)) {
        const kart_edge *edge = kart_nearest_edge(outline, at, -1);
        if (glms_vec2_distance(at, edge->at) <= 2 * cell) {
            point.outside = glms_vec2_dot(glms_vec2_sub(at, edge->at), edge->outward);
        }
    }
    point.dirt = point.outside < 2 * cell ? dirt_at(track, kart_fixed(at)) : 0;
    for (int axis = 0; axis < 2; axis++) {
        vec2s step = {{axis == 0 ? cell : 0, axis == 0 ? 0 : cell}};
        float before = kart_on_ground(track, glms_vec2_sub(at, step), 0).z;
        float after = kart_on_ground(track, glms_vec2_add(at, step), 0).z;
        point.normal.raw[axis] = before - after;
        bool paved =
            point.outside < 0 &&
            !rp_terrain_is_off_track(&track->ground, kart_fixed(glms_vec2_sub(at, step))) &&
            !rp_terrain_is_off_track(&track->ground, kart_fixed(glms_vec2_add(at, step)));
        point.lip |= paved && (point.at.z - (before + after) / 2 > LIP ||
                               fabsf(after - before) > 2 * cell * STEEP);
    }
    point.normal = glms_vec3_normalize(point.normal);
    return point;
}

static rp_mesh_vertex vertex_of(const kart_track *track, corner point, int surface) {
    static const float repeats[SURFACES] = {260, 150, 60};
    vec3s at = point.at;
    float patches = sinf(at.x / 170 + 2 * sinf(at.y / 310)) * sinf(at.y / 140);
    float brightness[SURFACES] = {0.92F + 0.08F * patches, 1 + fmaxf(point.outside, -120) / 900, 1};
    rp_mesh_vertex vertex =
        kart_vertex(at, point.normal, surface == ROAD ? track->race.road : RP_WHITE,
                    fminf(brightness[surface], 1));
    for (int i = 0; surface == ROAD && i < 3; i++) {
        static const float dirt[] = {255, 190, 120};
        vertex.color[i] = (unsigned char)glm_lerp(vertex.color[i], dirt[i], point.dirt);
    }
    vertex.uv[0] = at.x / repeats[surface];
    vertex.uv[1] = at.y / repeats[surface];
    return vertex;
}

// Adds the part of a triangle that is on a surface's side of the road's edge.
static void add_part(const kart_track *track, kart_sheet *sheets, int surface,
                     const corner *const triangle[3]) {
    rp_mesh_vertex kept[4];
    int count = 0;
    for (int i = 0; i < 3; i++) {
        corner from = *triangle[i];
        corner to = *triangle[(i + 1) % 3];
        if ((from.outside > 0) == (surface == LAND)) {
            kept[count++] = vertex_of(track, from, surface);
        }
        if ((from.outside > 0) != (to.outside > 0)) {
            float share = from.outside / (from.outside - to.outside);
            corner cut = {glms_vec3_lerp(from.at, to.at, share),
                          glms_vec3_lerp(from.normal, to.normal, share),
                          .dirt = glm_lerp(from.dirt, to.dirt, share)};
            kept[count++] = vertex_of(track, cut, surface);
        }
    }
    kart_add_polygon(&sheets[surface], kept, count);
}

static void add_cell(const kart_track *track, kart_sheet *sheets, const corner *near,
                     const corner *far) {
    const corner *const triangles[2][3] = {{near, near + 1, far + 1}, {near, far + 1, far}};
    bool ramp = near[0].lip || near[1].lip || far[0].lip || far[1].lip;
    float top = fmaxf(fmaxf(near[0].at.z, near[1].at.z), fmaxf(far[0].at.z, far[1].at.z));
    bool hidden = track->race.sea != 0 && (track->race.sea_tint & 0xFFU) == 0xFFU &&
                  top < rp_to_float(track->race.sea_level);
    for (int i = 0; i < 2 && !hidden; i++) {
        add_part(track, sheets, LAND, triangles[i]);
        add_part(track, sheets, ramp ? RAMP : ROAD, triangles[i]);
    }
}

bool kart_build_ground(rp_view *view, const rp_world *world, const kart_outline *outline,
                       rp_error *error) {
    const kart_track *track = kart_track_of(world);
    rp_name land = track->race.ground != 0 ? track->race.ground : rp_name_of("grass");
    rp_name road = track->race.paving != 0 ? track->race.paving : rp_name_of("road");
    int lines = track->ground.points + 2 * RIM;
    int pieces = (lines - 2) / PIECE + 1;
    kart_sheet sheets[SURFACES] = {kart_open_sheet(view, world, land, error),
                                   kart_open_sheet(view, world, road, error),
                                   kart_open_sheet(view, world, rp_name_of("ramp"), error)};
    corner *corners = rp_allocate((size_t)lines * (size_t)lines, sizeof *corners);
    for (int i = 0; i < lines * lines; i++) {
        vec2s at = {{line_at(&track->ground, i % lines), line_at(&track->ground, i / lines)}};
        corners[i] = corner_at(track, outline, at);
    }
    for (int piece = 0; piece < pieces * pieces; piece++) {
        for (int i = 0; i < PIECE * PIECE; i++) {
            rp_cell cell = {piece % pieces * PIECE + i % PIECE, piece / pieces * PIECE + i / PIECE};
            if (cell.x < lines - 1 && cell.y < lines - 1) {
                const corner *near = &corners[cell.y * lines + cell.x];
                add_cell(track, sheets, near, near + lines);
            }
        }
        kart_cut_sheet(&sheets[LAND]);
        if (piece % 2 == 1 || piece % pieces == pieces - 1) {
            kart_cut_sheet(&sheets[ROAD]);
        }
    }
    free(corners);
    bool ok = true;
    for (int i = 0; i < SURFACES; i++) {
        ok = kart_close_sheet(&sheets[i]) && ok;
    }
    return ok;
}
