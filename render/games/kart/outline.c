#include <stdlib.h>

#include "artist.h"

enum { SMOOTHINGS = 80 };

static const rp_cell ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

// A side of the square about a point of the road, beyond which is no road.
typedef struct brink {
    rp_cell point;
    int side;
} brink;

static rp_cell moved(rp_cell point, int way) {
    return (rp_cell){point.x + ways[way % 4].x, point.y + ways[way % 4].y};
}

static bool is_road(const rp_terrain *ground, rp_cell point) {
    return point.x >= 0 && point.y >= 0 && point.x < ground->points && point.y < ground->points &&
           !ground->off_track[point.y * ground->points + point.x];
}

static int number_of(const rp_terrain *ground, brink at) {
    return (at.point.y * ground->points + at.point.x) * 4 + at.side;
}

static brink following(const rp_terrain *ground, brink at) {
    rp_cell ahead = moved(at.point, at.side + 1);
    if (!is_road(ground, ahead)) {
        return (brink){at.point, (at.side + 1) % 4};
    }
    rp_cell round = moved(ahead, at.side);
    return is_road(ground, round) ? (brink){round, (at.side + 3) % 4} : (brink){ahead, at.side};
}

static vec2s middle_of(const rp_terrain *ground, brink at) {
    vec2s point = kart_flat(rp_terrain_point(ground, at.point.x, at.point.y).xy);
    vec2s way = {{(float)ways[at.side].x, (float)ways[at.side].y}};
    return glms_vec2_add(point, glms_vec2_scale(way, rp_to_float(ground->cell) / 2));
}

static void blur(kart_edge *loop, int count) {
    for (int pass = 0; pass < rp_min(SMOOTHINGS, count * count / 100); pass++) {
        vec2s first = loop[0].at;
        vec2s before = loop[count - 1].at;
        for (int i = 0; i < count; i++) {
            vec2s between = glms_vec2_lerp(before, i + 1 < count ? loop[i + 1].at : first, 0.5F);
            before = loop[i].at;
            loop[i].at = glms_vec2_lerp(before, between, 0.5F);
        }
    }
}

// Blurring pulls a bend inward. A second blur measures by how much, and that is given back.
static void smooth(kart_edge *loop, int count) {
    blur(loop, count);
    for (int i = 0; i < count; i++) {
        loop[i].outward = loop[i].at;
    }
    blur(loop, count);
    for (int i = 0; i < count; i++) {
        loop[i].at = glms_vec2_sub(glms_vec2_scale(loop[i].outward, 2), loop[i].at);
    }
    for (int i = 0; i < count; i++) {
        vec2s along = glms_vec2_sub(loop[(i + 1) % count].at, loop[(i + count - 1) % count].at);
        loop[i].outward = glms_vec2_normalize((vec2s){{along.y, -along.x}});
    }
}

static void trace_loop(const rp_terrain *ground, kart_outline *outline, brink at, bool *seen) {
    int first = outline->count;
    for (; !seen[number_of(ground, at)]; at = following(ground, at)) {
        seen[number_of(ground, at)] = true;
        for (int half = 0; half < 2; half++, outline->count++) {
            vec2s point = glms_vec2_lerp(middle_of(ground, at),
                                         middle_of(ground, following(ground, at)), (float)half / 2);
            outline->edges[outline->count] =
                (kart_edge){point, .next = outline->count + 1, .loop = first};
        }
    }
    outline->edges[outline->count - 1].next = first;
    smooth(outline->edges + first, outline->count - first);
}

kart_outline kart_trace_outline(const rp_terrain *ground) {
    int sides = ground->points * ground->points * 4;
    kart_outline outline = {rp_allocate((size_t)sides, 2 * sizeof(kart_edge))};
    bool *seen = rp_allocate((size_t)sides, sizeof *seen);
    for (int i = 0; i < sides; i++) {
        brink at = {{i / 4 % ground->points, i / 4 / ground->points}, i % 4};
        if (!seen[i] && is_road(ground, at.point) && !is_road(ground, moved(at.point, at.side))) {
            trace_loop(ground, &outline, at, seen);
        }
    }
    free(seen);
    return outline;
}

const kart_edge *kart_nearest_edge(const kart_outline *outline, vec2s at, int except) {
    const kart_edge *nearest = NULL;
    float least = INFINITY;
    for (const kart_edge *edge = outline->edges; edge < outline->edges + outline->count; edge++) {
        float distance = glms_vec2_distance2(edge->at, at);
        if (distance < least && edge->loop != except) {
            least = distance;
            nearest = edge;
        }
    }
    return nearest;
}
