// Kerbs, painted lines, the boards on bends, and the fence.
#include <stdlib.h>

#include "artist.h"

#define PAINT 1.0F // units above the ground
#define SQUARE 20.0F

enum { PIECE_EDGES = 96 };

static vec2s shifted(vec2s at, vec2s way, float length) {
    return glms_vec2_add(at, glms_vec2_scale(way, length));
}

static void add_quad(kart_sheet *sheet, const vec3s corners[4], rp_color color) {
    vec3s normal = glms_vec3_crossn(glms_vec3_sub(corners[2], corners[0]),
                                    glms_vec3_sub(corners[3], corners[1]));
    rp_mesh_vertex vertices[4];
    for (int i = 0; i < 4; i++) {
        vertices[i] = kart_vertex(corners[i], normal, color, 1);
        vertices[i].uv[0] = i == 1 || i == 2 ? 1 : 0;
        vertices[i].uv[1] = i < 2 ? 1 : 0;
        vertices[i].glow = sheet->texture != NULL ? 170 : 40;
    }
    kart_add_polygon(sheet, vertices, 4);
}

// A band beside the way from one edge to another, between two distances outward.
static void add_band(kart_sheet *sheet, const kart_track *track, kart_edge from, kart_edge to,
                     vec2s span, rp_color color) {
    // Over a crest, one quad would sink into the ground.
    enum { CREST_PIECES = 8 };
    vec3s start = kart_on_ground(track, from.at, 0);
    vec3s end = kart_on_ground(track, to.at, 0);
    float middle = kart_on_ground(track, glms_vec2_lerp(from.at, to.at, 0.5F), 0).z;
    int pieces = middle - (start.z + end.z) / 2 > PAINT / 3 ? CREST_PIECES : 1;
    for (int piece = 0; piece < pieces; piece++) {
        vec3s corners[4];
        for (int i = 0; i < 4; i++) {
            float out = i == 1 || i == 2 ? span.y : span.x;
            vec2s at =
                glms_vec2_lerp(shifted(from.at, from.outward, out), shifted(to.at, to.outward, out),
                               (float)(piece + (i >= 2)) / (float)pieces);
            corners[i] = kart_on_ground(track, at, PAINT);
        }
        add_quad(sheet, corners, color);
    }
}

// It stands upright between two heights, and is seen from both sides.
static void add_board(kart_sheet *sheet, const kart_track *track, vec2s from, vec2s to, vec2s span,
                      rp_color color) {
    vec3s low[] = {kart_on_ground(track, from, span.x), kart_on_ground(track, to, span.x)};
    vec3s high[] = {kart_on_ground(track, from, span.y), kart_on_ground(track, to, span.y)};
    add_quad(sheet, (vec3s[]){low[0], low[1], high[1], high[0]}, color);
    add_quad(sheet, (vec3s[]){high[0], high[1], low[1], low[0]}, color);
}

static const kart_edge *after(const kart_outline *outline, const kart_edge *edge, int steps) {
    for (int i = 0; i < steps; i++) {
        edge = &outline->edges[edge->next];
    }
    return edge;
}

// Halfway to the other side of the road, if this side comes first and the two are parallel.
static bool find_middle(const rp_terrain *ground, const kart_outline *outline,
                        const kart_edge *edge, kart_edge *middle) {
    const kart_edge *other = kart_nearest_edge(outline, edge->at, edge->loop);
    if (other == NULL || other->loop < edge->loop ||
        glms_vec2_dot(other->outward, edge->outward) > -0.9F) {
        return false;
    }
    float across = glms_vec2_dot(glms_vec2_sub(other->at, edge->at), edge->outward);
    *middle = (kart_edge){shifted(edge->at, edge->outward, across / 2), edge->outward};
    return across < 0 && !rp_terrain_is_off_track(ground, kart_fixed(middle->at));
}

// On the outside of a bend, with its arrow pointing the way of the race.
static void add_bend_board(kart_sheet *paint, kart_sheet *boards, const kart_track *track,
                           const kart_outline *outline, const kart_edge *edge) {
    enum { BEND_EDGES = 6, SET_BACK = 84 };
    const kart_edge *mid = after(outline, edge, BEND_EDGES / 2);
    vec2s at = shifted(mid->at, mid->outward, SET_BACK);
    if (glms_vec2_cross(edge->outward, after(outline, edge, BEND_EDGES)->outward) < 0.24F ||
        !rp_terrain_is_off_track(&track->ground, kart_fixed(at)) ||
        fabsf(kart_on_ground(track, at, 0).z - kart_on_ground(track, mid->at, 0).z) > 40) {
        return;
    }
    const kart_line *line = &track->lines[0];
    int32_t node = kart_nearest_stretch(line, kart_fixed(mid->at));
    vec2s onward =
        kart_flat(rp_vec2_sub(line->nodes[(node + 1) % line->count].at, line->nodes[node].at));
    // Where a road ends at a gap, its edge bends and the road does not.
    if (fabsf(glms_vec2_dot(mid->outward, glms_vec2_normalize(onward))) > 0.7F ||
        (track->race.sea != 0 && abs(line->nodes[node].bend) < 20)) {
        return;
    }
    float sense = glms_vec2_cross(mid->outward, onward) > 0 ? 1 : -1;
    vec2s along = {{-mid->outward.y * sense, mid->outward.x * sense}};
    add_board(boards, track, shifted(at, along, -22), shifted(at, along, 22), (vec2s){{44, 80}},
              RP_WHITE);
    add_board(paint, track, shifted(at, along, -2), shifted(at, along, 2), (vec2s){{-4, 44}},
              KART_INK);
}

void kart_start_line(const kart_track *track, vec2s ends[2]) {
    enum { STEPS = 400 };
    vec2s left = kart_flat(track->gates->left);
    vec2s right = kart_flat(track->gates->right);
    ends[0] = left;
    ends[1] = right;
    for (int i = 0, found = 0; i <= STEPS; i++) {
        vec2s at = glms_vec2_lerp(left, right, (float)i / STEPS);
        if (!rp_terrain_is_off_track(&track->ground, kart_fixed(at))) {
            ends[found++ > 0] = at;
        }
    }
}

static void add_start_line(kart_sheet *sheet, const kart_track *track) {
    vec2s ends[2];
    kart_start_line(track, ends);
    vec2s across = glms_vec2_normalize(glms_vec2_sub(ends[1], ends[0]));
    vec2s forward = {{-across.y, across.x}};
    int squares = (int)(glms_vec2_distance(ends[0], ends[1]) / SQUARE);
    vec2s first =
        shifted(glms_vec2_lerp(ends[0], ends[1], 0.5F), across, (float)squares * -SQUARE / 2);
    for (int row = 0; row < 3; row++) {
        kart_edge from = {shifted(first, forward, (float)(row - 1) * SQUARE), across};
        kart_edge to = {shifted(from.at, forward, SQUARE), across};
        for (int i = 0; i < squares; i++) {
            add_band(sheet, track, from, to, (vec2s){{(float)i * SQUARE, (float)(i + 1) * SQUARE}},
                     (i + row) % 2 ? KART_INK : KART_CREAM);
        }
    }
}

static void add_fence(kart_sheet *sheet, const kart_track *track) {
    enum { PANELS = 42 };
    float end = rp_to_float(rp_terrain_end(&track->ground));
    vec2s corner = {{end, end}};
    for (int side = 0; side < 4; side++) {
        vec2s next = {{-corner.y, corner.x}};
        for (int i = 0; i < PANELS; i++) {
            add_board(sheet, track, glms_vec2_lerp(corner, next, (float)i / PANELS),
                      glms_vec2_lerp(corner, next, (float)(i + 1) / PANELS), (vec2s){{-6, 24}},
                      i % 2 ? track->race.kerb : KART_CREAM);
        }
        kart_cut_sheet(sheet);
        corner = next;
    }
}

bool kart_build_markings(rp_view *view, const rp_world *world, const kart_outline *outline,
                         rp_error *error) {
    const kart_track *track = kart_track_of(world);
    kart_sheet paint = kart_open_sheet(view, world, 0, error);
    kart_sheet boards = kart_open_sheet(view, world, rp_name_of("bend"), error);
    for (int i = 0; i < outline->count; i++) {
        const kart_edge *edge = &outline->edges[i];
        kart_edge from;
        kart_edge to;
        add_band(&paint, track, *edge, *after(outline, edge, 1), (vec2s){{-7, 17}},
                 i / 2 % 2 ? track->race.kerb : KART_CREAM);
        if (i % 5 == 0 && track->race.paving == 0 &&
            find_middle(&track->ground, outline, edge, &from) &&
            find_middle(&track->ground, outline, after(outline, edge, 2), &to) &&
            glms_vec2_distance(from.at, kart_flat(kart_gate_middle(track->gates))) > 120) {
            add_band(&paint, track, from, to, (vec2s){{-2.5F, 2.5F}}, KART_CREAM);
        }
        if (i % PIECE_EDGES == 0) {
            kart_cut_sheet(&paint);
        }
        if (i % 4 == 0) {
            add_bend_board(&paint, &boards, track, outline, edge);
        }
    }
    add_start_line(&paint, track);
    kart_cut_sheet(&paint);
    if (track->race.shore == 0) {
        add_fence(&paint, track);
    }
    bool ok = kart_close_sheet(&paint);
    return kart_close_sheet(&boards) && ok;
}
