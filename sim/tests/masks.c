// Rays through pixel masks, held to a reference that tries every pixel in turn.
#include <reprise/mask.h>
#include <reprise/random.h>
#include <stdlib.h>

#include "support/test.h"

enum { SIDE = 12, PIXELS = SIDE * SIDE, RAYS = 20000 };

typedef struct sample {
    uint64_t solid[PIXELS / 64 + 1];
    uint16_t angles[PIXELS];
    rp_mask mask;
    rp_placed_mask placed;
} sample;

// A share of a ray. Of two crossings at one moment, the sideways one is the earlier.
typedef struct moment {
    int64_t over, under;
    int order;
} moment;

static const moment outset = {-1, 1, 0};
static const moment never = {2, 1, 0};

static bool before(moment a, moment b) {
    return a.over * b.under != b.over * a.under ? a.over * b.under < b.over * a.under
                                                : a.order < b.order;
}

// Narrows the time that a ray spends in a pixel to that which it spends between two edges.
static void clip(int64_t low, int64_t high, int64_t reach, int order, moment *enter,
                 moment *leave) {
    bool starts_within = low <= 0 && high > 0;
    bool leads_there = reach > 0 ? low > 0 : reach < 0 && high <= 0;
    moment in = leads_there ? (moment){reach > 0 ? low : -high, llabs(reach), order} : never;
    moment out = reach != 0 ? (moment){reach > 0 ? high : -low, llabs(reach), order} : never;
    in = starts_within ? outset : in;
    *enter = before(*enter, in) ? in : *enter;
    *leave = before(out, *leave) ? out : *leave;
}

static bool cast_slowly(const rp_placed_mask *placed, rp_mask_ray ray, rp_mask_hit *hit) {
    const rp_mask *mask = placed->mask;
    const moment end = {1, 1, 2};
    moment first = end;
    for (int pixel = 0; pixel < mask->width * mask->height; pixel++) {
        int x = pixel % mask->width;
        int y = pixel / mask->width;
        int64_t column = placed->mirrored ? mask->width - 1 - x : x;
        int64_t left = placed->corner.x + column * placed->scale - ray.from.x;
        int64_t top = placed->corner.y + (int64_t)y * placed->scale - ray.from.y;
        moment enter = outset;
        moment leave = never;
        clip(left, left + placed->scale, ray.reach.x, 0, &enter, &leave);
        clip(top, top + placed->scale, ray.reach.y, 1, &enter, &leave);
        if ((mask->solid[pixel / 64] >> pixel % 64 & 1U) && before(enter, leave) &&
            before(enter, first)) {
            int64_t gone = enter.over < 0 ? 0 : enter.over;
            int turn = placed->mirrored ? 65536 - mask->angles[pixel] : mask->angles[pixel];
            rp_vec2 offset = {(rp_fixed)(ray.reach.x * gone / enter.under),
                              (rp_fixed)(ray.reach.y * gone / enter.under)};
            first = enter;
            *hit = (rp_mask_hit){x, y, offset, (rp_angle)turn << 16};
        }
    }
    return before(first, end);
}

static rp_vec2 random_point(uint32_t *random, int32_t low, int32_t high) {
    rp_fixed x = rp_random_range(random, low, high);
    return (rp_vec2){x, rp_random_range(random, low, high)};
}

static void make_sample(sample *made, uint32_t *random) {
    static const rp_fixed scales[] = {RP_ONE, RP_ONE / 4, RP_FIXED(3), RP_RATIO(137, 100)};
    int32_t density = rp_random_range(random, 2, 40);
    *made = (sample){0};
    for (int pixel = 0; pixel < PIXELS; pixel++) {
        made->solid[pixel / 64] |= (uint64_t)(rp_random_range(random, 0, 99) < density)
                                   << pixel % 64;
        made->angles[pixel] = (uint16_t)rp_random_next(random);
    }
    rp_vec2 size = random_point(random, 1, SIDE);
    made->mask = (rp_mask){size.x, size.y, made->solid, made->angles};
    made->placed.mask = &made->mask;
    made->placed.corner = random_point(random, RP_FIXED(-20000), RP_FIXED(20000));
    made->placed.scale = scales[rp_random_range(random, 0, COUNT(scales) - 1)];
    made->placed.mirrored = rp_random_range(random, 0, 1) == 1;
}

enum { ANY_WAY, ALONG_AN_AXIS, ALONG_AN_EDGE, THROUGH_CORNERS, FROM_INSIDE, KINDS };

static rp_mask_ray make_ray(sample *made, int kind, uint32_t *random) {
    rp_fixed scale = made->placed.scale;
    rp_vec2 from = random_point(random, -2 * scale, SIDE * scale);
    rp_vec2 reach = random_point(random, -SIDE * scale, SIDE * scale);
    if (kind == ALONG_AN_EDGE || kind == THROUGH_CORNERS) {
        from = rp_vec2_sub(from, (rp_vec2){from.x % scale, from.y % scale});
        reach = rp_vec2_sub(reach, (rp_vec2){reach.x % scale, reach.y % scale});
    }
    if (kind == ALONG_AN_AXIS || kind == ALONG_AN_EDGE) {
        *(rp_random_range(random, 0, 1) == 0 ? &reach.x : &reach.y) = 0;
    }
    if (kind == FROM_INSIDE) {
        made->solid[0] |= 1;
        from = random_point(random, 0, scale - 1);
        from.x += made->placed.mirrored ? (made->mask.width - 1) * scale : 0;
    }
    return (rp_mask_ray){rp_vec2_add(made->placed.corner, from), reach};
}

TEST_ROWS(a_ray_finds_what_trying_every_pixel_finds, KINDS) {
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, (uint64_t)row);
    int hits = 0;
    for (int i = 0; i < RAYS; i++) {
        sample made;
        make_sample(&made, random);
        rp_mask_ray ray = make_ray(&made, row, random);
        rp_mask_hit fast = {0};
        rp_mask_hit slow = {0};
        bool found = rp_mask_cast(&made.placed, ray, &fast);
        ASSERT(found == cast_slowly(&made.placed, ray, &slow), "ray %d: found is %d", i, found);
        ASSERT(memcmp(&fast, &slow, sizeof fast) == 0, "ray %d: pixel %d,%d and not %d,%d", i,
               fast.x, fast.y, slow.x, slow.y);
        ASSERT(row != FROM_INSIDE || (found && fast.offset.x == 0 && fast.offset.y == 0),
               "ray %d left the pixel that it started in", i);
        hits += found;
    }
    ck_assert_int_gt(hits, RAYS / 10);
}

TEST(a_ray_does_not_slip_through_a_diagonal) {
    const rp_mask mask = {2, 2, (const uint64_t[]){0x6}, (const uint16_t[]){0, 0x1000, 0, 0}};
    const rp_placed_mask placed = {&mask, {0, 0}, RP_FIXED(2), false};
    rp_mask_hit hit;
    ck_assert(
        rp_mask_cast(&placed, (rp_mask_ray){{RP_ONE, RP_ONE}, {RP_FIXED(2), RP_FIXED(2)}}, &hit));
    ck_assert(hit.x == 1 && hit.y == 0 && hit.offset.x == RP_ONE && hit.offset.y == RP_ONE);
    ck_assert_uint_eq(hit.angle, RP_QUARTER_TURN / 4);
}
