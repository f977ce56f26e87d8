// The height map's own triangles, cut along the road's outline into road and land.
#include <stdlib.h>

#include "artist.h"

// Beyond the fence are a few more rows, ever wider, which reach into the fog.
enum { RIM = 6, LINES = KART_SIDE + 2 * RIM, PIECE = 15 };

// A crest that is so many units above the mean of its neighbours is the lip of a ramp.
#define LIP 16.0F

enum { LAND, ROAD, RAMP, SURFACES };

typedef struct corner {
    vec3s at, normal;
    float outside; // units from the road's edge; negative on the road
    bool lip;
} corner;

vec3s kart_on_ground(const kart_track *track, vec2s at, float lift) {
    float beyond = fmaxf(fabsf(at.x), fabsf(at.y)) - rp_to_float(rp_terrain_end(&track->ground));
    float swell = 1.1F + sinf(at.x / 430 + 1) * cosf(at.y / 370) + 0.5F * sinf((at.x + at.y) / 610);
    float hills = glm_smoothstep(0, 1100, beyond) * 130 * swell;
    float height = rp_to_float(rp_terrain_height(&track->ground, kart_fixed(at)));
    return (vec3s){{at.x, at.y, height + hills + lift}};
}

static float line_at(const rp_terrain *ground, int line) {
    int inside = rp_clamp(line - RIM, 0, KART_SIDE - 1);
    int beyond = line - RIM - inside;
    return rp_to_float(ground->start + inside * ground->cell) +
           (float)(beyond * (abs(beyond) + 1)) * 70;
}

static corner corner_at(const kart_track *track, const kart_outline *outline, vec2s at) {
    float cell = rp_to_float(track->ground.cell);
    const kart_edge *edge = kart_nearest_edge(outline, at, -1);
    corner point = {kart_on_ground(track, at, 0),
                    {{0, 0, 2 * cell}},
                    glms_vec2_dot(glms_vec2_sub(at, edge->at), edge->outward)};
    if (glms_vec2_distance(at, edge->at) > 2 * cell) {
        point.outside =
            rp_terrain_is_off_track(&track->ground, kart_fixed(at)) ? 2 * cell : -2 * cell;
    }
    for (int axis = 0; axis < 2; axis++) {
        vec2s step = {{axis == 0 ? cell : 0, axis == 0 ? 0 : cell}};
        float before = kart_on_ground(track, glms_vec2_sub(at, step), 0).z;
        float after = kart_on_ground(track, glms_vec2_add(at, step), 0).z;
        point.normal.raw[axis] = before - after;
        point.lip |= point.outside < 0 && point.at.z - (before + after) / 2 > LIP;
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
                          glms_vec3_lerp(from.normal, to.normal, share)};
            kept[count++] = vertex_of(track, cut, surface);
        }
    }
    kart_add_polygon(&sheets[surface], kept, count);
}

static void add_cell(const kart_track *track, kart_sheet *sheets, const corner *near) {
    const corner *far = near + LINES;
    const corner *const triangles[2][3] = {{near, near + 1, far + 1}, {near, far + 1, far}};
    bool ramp = near[0].lip || near[1].lip || far[0].lip || far[1].lip;
    for (int i = 0; i < 2; i++) {
        add_part(track, sheets, LAND, triangles[i]);
        add_part(track, sheets, ramp ? RAMP : ROAD, triangles[i]);
    }
}

bool kart_build_ground(rp_view *view, const rp_world *world, const kart_outline *outline,
                       rp_error *error) {
    enum { PIECES = (LINES - 1) / PIECE };
    _Static_assert(PIECES * PIECE == LINES - 1, "the pieces must fill the ground");
    const kart_track *track = kart_track_of(world);
    rp_name land = track->race.ground != 0 ? track->race.ground : rp_name_of("grass");
    kart_sheet sheets[SURFACES] = {kart_open_sheet(view, world, land, error),
                                   kart_open_sheet(view, world, rp_name_of("road"), error),
                                   kart_open_sheet(view, world, rp_name_of("ramp"), error)};
    corner *corners = rp_allocate((size_t)LINES * LINES, sizeof *corners);
    for (int i = 0; i < LINES * LINES; i++) {
        vec2s at = {{line_at(&track->ground, i % LINES), line_at(&track->ground, i / LINES)}};
        corners[i] = corner_at(track, outline, at);
    }
    for (int piece = 0; piece < PIECES * PIECES; piece++) {
        int first = (piece / PIECES * LINES + piece % PIECES) * PIECE;
        for (int i = 0; i < PIECE * PIECE; i++) {
            add_cell(track, sheets, &corners[first + i / PIECE * LINES + i % PIECE]);
        }
        kart_cut_sheet(&sheets[LAND]);
    }
    free(corners);
    bool ok = true;
    for (int i = 0; i < SURFACES; i++) {
        ok = kart_close_sheet(&sheets[i]) && ok;
    }
    return ok;
}
