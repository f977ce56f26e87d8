// Reading height maps, and the ground against every one of its triangles.
#include <reprise/level.h>

#include "support/doubles.h"
#include "support/toy.h"

enum { SIDE = 9, CELLS = SIDE - 1, RUN_LENGTH = 4, FROM_RIGHT = 1, FROM_TOP = 2 };
#define TOLERANCE (16.0 / RP_ONE)

static bool load_terrain(rp_level_loader *level) {
    return rp_level_key(level, "terrain").value == NULL || rp_level_terrain(level) != NULL;
}

static void put_level(const char *keys, const char *actors) {
    static const char *const level_keys[] = {"terrain", NULL};
    static const rp_component *const components[] = {&toy_early_component, &toy_late_component,
                                                     &rp_attach_component, &rp_volume_component,
                                                     NULL};
    toy.components = components;
    toy.level_keys = level_keys;
    toy.load_level = load_terrain;
    put_json("own/hill.json", "{'terrain': {%s},\n'actors': [%s]}", keys, actors);
}

static const rp_terrain *terrain_of(const char *keys) {
    put_level(keys, "");
    return rp_world_terrain(play(&toy, "own/hill.json"));
}

// As seen from above, with pairs of equal pixels for the runs.
static unsigned char grey_at(int column, int row) {
    return (unsigned char)((column / 2 * 89 + row * row * 37 + column / 2 * row * 53) % 256);
}

static void put_tga(int width, int height, int style, size_t missing) {
    unsigned char file[18 + 2 * SIDE * SIDE] = {[2] = style & RUN_LENGTH ? 11 : 3,
                                                [12] = (unsigned char)width,
                                                [14] = (unsigned char)height,
                                                [16] = 8,
                                                [17] = (unsigned char)(style % 4 * 16)};
    size_t size = 18;
    for (int i = 0; i < width * height; i++) {
        unsigned char grey = grey_at(style & FROM_RIGHT ? width - 1 - i % width : i % width,
                                     style & FROM_TOP ? i / width : height - 1 - i / width);
        if (style & RUN_LENGTH && i % width > 0 && file[size - 1] == grey) {
            file[size - 2] = (file[size - 2] | 0x80) + 1;
        } else {
            size += style & RUN_LENGTH ? 2 : 1;
            file[size - 1] = grey;
        }
    }
    put_bytes("own/hill.tga", file, size - missing);
}

TEST_ROWS(a_tga_gives_the_same_ground_from_any_corner_raw_or_run_length, 8) {
    put_tga(SIDE, SIDE, row, 0);
    const rp_terrain *terrain = terrain_of(
        "'heightmap': 'hill.tga', 'height_offset': -20, 'max_height': 510, 'side_length': 800");
    for (int i = 0; i < SIDE * SIDE; i++) {
        rp_vec2 at = point(-400 + i % SIDE * 100, 400 - i / SIDE * 100);
        ck_assert_int_eq(rp_terrain_height(terrain, at),
                         RP_FIXED(-20 + 2 * grey_at(i % SIDE, i / SIDE)));
    }
}

TEST_ROWS(a_tga_that_is_cut_off_is_refused, 2) {
    put_tga(SIDE, SIDE, row * RUN_LENGTH, 1);
    put_level("'heightmap': 'hill.tga'", "");
    ck_assert_str_eq(load_error(&toy, "own/hill.json"),
                     "own/hill.tga: cannot read this picture: the file is cut off");
}

TEST(an_image_that_is_not_square_is_refused_by_name_and_size) {
    put_tga(SIDE, 5, 0, 0);
    put_level("'heightmap': 'hill.tga'", "");
    ck_assert_str_eq(
        load_error(&toy, "own/hill.json"),
        "own/hill.json:1: terrain.heightmap: \"hill.tga\" is 9x5, and a height map must be square");
}

TEST_ROWS(a_bad_terrain_is_refused_with_its_place, 8) {
    static const char *const cases[][3] = {
        {"1,2\n3,4\n5,6\n", "'heightmap': 'hill.csv'", "\"hill.csv\" is 2x3"},
        {"", "'heightmap': 'hill.csv'", "is 0x0"},
        {"1\n", "'heightmap': 'hill.csv'", "is 1x1, and a height map must be from 2"},
        {"1,2\n3\n", "'heightmap': 'hill.csv'", "own/hill.csv:2:1: this row has 1 heights"},
        {"1,2\n3,-2\n", "'heightmap': 'hill.csv'", "own/hill.csv:2:2: "},
        {"1,2\n3,4\n", "'heightmap': 'hill.csv', 'texture': 'no.png'", "no file \"no.png\""},
        {"1,2\n3,4\n", "'heightmap': 'hill.csv', 'side_length': 0", "terrain.side_length"},
        {"", "'max_height': 5", "heightmap"}};
    put_file("own/hill.csv", cases[row][0]);
    put_level(cases[row][1], "");
    ASSERT_CONTAINS(load_error(&toy, "own/hill.json"), cases[row][2]);
}

TEST(a_csv_gives_ramps_and_marks_what_is_off_the_track) {
    put_file("own/hill.csv", "-1,0,100\n0,0,100\n0,0,100\n");
    const rp_terrain *terrain = terrain_of("'heightmap': 'hill.csv', 'side_length': 200");
    ck_assert_int_eq(rp_terrain_height(terrain, point(25, -30)), RP_FIXED(25));
    ck_assert_int_eq(rp_terrain_height(terrain, point(-100, 100)), 0);
    ck_assert_int_eq(rp_terrain_height(terrain, point(8000, 0)), RP_FIXED(100));
    triple normal = real_dir(rp_terrain_normal(terrain, point(25, -30)));
    ck_assert(apart(normal, (triple){-M_SQRT1_2, 0, M_SQRT1_2}) < 1e-8);
    ck_assert(rp_terrain_is_off_track(terrain, point(-51, 51)));
    ck_assert(!rp_terrain_is_off_track(terrain, point(-49, 51)));
    ck_assert(!rp_terrain_is_off_track(terrain, point(-51, 49)));
    ck_assert(!rp_terrain_is_off_track(terrain, point(149, 0)));
    ck_assert(rp_terrain_is_off_track(terrain, point(151, 0)));
}

TEST(a_tint_map_is_stretched_over_the_ground_the_same_way_up) {
    put_tga(SIDE, SIDE, 0, 0);
    put_file("own/hill.csv", "0,0,0\n0,0,0\n0,0,0\n");
    const rp_terrain *terrain = terrain_of("'heightmap': 'hill.csv', 'tintmap': 'hill.tga'");
    for (int i = 0; i < 9; i++) {
        ck_assert_uint_eq(terrain->tints[i],
                          grey_at(1 + i % 3 * 3, 7 - i / 3 * 3) * 0x1010100U + 255);
    }
}

static const rp_terrain *rough_ground(int scale) {
    static const char *const keys[] = {
        "'heightmap': 'hill.tga', 'side_length': 100, 'max_height': 20",
        "'heightmap': 'hill.tga', 'side_length': 16384, 'max_height': 4096, 'height_offset': -999"};
    put_tga(SIDE, SIDE, 0, 0);
    return terrain_of(keys[scale]);
}

static void triangle_of(const rp_terrain *terrain, int number, rp_vec3 corners[3]) {
    rp_terrain_triangle(terrain, (rp_cell){number / 2 % CELLS, number / 2 / CELLS}, number % 2,
                        corners);
}

static bool checked_touch(const rp_terrain *terrain, const rp_solid *solid,
                          rp_terrain_tiers *tiers) {
    bool touches = rp_terrain_touches(terrain, solid, tiers);
    bool any = false;
    bool any_in_doubles = false;
    for (int i = 0; i < CELLS * CELLS * 2; i++) {
        rp_vec3 corners[3];
        triangle_of(terrain, i, corners);
        any = any || rp_solid_meets_triangle(solid, corners);
        any_in_doubles = any_in_doubles ||
                         reference_meets_triangle(solid, corners, touches ? TOLERANCE : -TOLERANCE);
    }
    ASSERT(touches == any && touches == any_in_doubles, "the tiers say %d", touches);
    return touches;
}

// Each solid is let down, by halves, to where it just touches.
TEST_ROWS(contact_is_exactly_what_testing_every_triangle_gives, 6) {
    enum { SOLIDS = 12, HALVINGS = 30 };
    const rp_terrain *terrain = rough_ground(row % 2);
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, (uint64_t)row);
    rp_terrain_tiers tiers = {0};
    int touches = 0;
    for (int i = 0; i < SOLIDS; i++) {
        rp_solid solid =
            any_solid(random, row / 2, any_point(random, -terrain->start), terrain->cell);
        rp_fixed low = rp_terrain_height(terrain, solid.centre.xy);
        rp_fixed high = terrain->highest + 2 * terrain->cell;
        for (int j = 0; j < HALVINGS; j++) {
            solid.centre.z = low + (high - low) / 2;
            bool touched = checked_touch(terrain, &solid, &tiers);
            *(touched ? &low : &high) = solid.centre.z;
            touches += touched;
        }
    }
    ck_assert_int_gt(touches, SOLIDS * HALVINGS / 4);
    ck_assert_uint_lt(tiers.cells, 16UL * SOLIDS * HALVINGS);
    ck_assert_uint_lt(tiers.triangles, tiers.cells * 2UL);
}

// A third of the rays go for a corner, where a seam would show, and some go straight down.
TEST_ROWS(a_cast_finds_the_nearest_of_all_the_triangles, 2) {
    const rp_terrain *terrain = rough_ground(row);
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, (uint64_t)row);
    int hits = 0;
    for (int i = 0; i < 3000; i++) {
        rp_vec3 from = any_point(random, -terrain->start);
        rp_vec3 to = any_point(random, -terrain->start);
        from.z = rp_terrain_height(terrain, from.xy) + rp_abs(from.z) / 4 + RP_ONE;
        to.xy = i % 7 == 0 ? from.xy : to.xy;
        rp_ray ray = rp_segment(from, to);
        if (i % 3 == 0) {
            to = rp_terrain_point(terrain, 1 + i % 7, 1 + i / 7 % 7);
            ray = rp_segment(rp_vec3_add(to, RP_VEC3(from.x / 64, from.y / 64, terrain->cell)), to);
            ray.length = RP_ENDLESS;
        }
        double nearest = INFINITY;
        triple normal = {0};
        for (int j = 0; j < CELLS * CELLS * 2; j++) {
            rp_vec3 corners[3];
            triangle_of(terrain, j, corners);
            if (reference_cast_triangle(&ray, corners) < nearest) {
                nearest = reference_cast_triangle(&ray, corners);
                normal = of_length_1(cross(real_point(rp_vec3_sub(corners[1], corners[0])),
                                           real_point(rp_vec3_sub(corners[2], corners[0]))));
            }
        }
        rp_hit hit;
        bool met = rp_cast_terrain(&ray, terrain, &hit);
        ASSERT(met == isfinite(nearest), "trial %d: the engine says %d", i, met);
        if (met) {
            double across = (real(hit.distance) - nearest) * dot(normal, real_dir(ray.way));
            ASSERT(fabs(across) < TOLERANCE, "trial %d is out by %g", i, across);
            ASSERT(i % 3 == 0 || apart(normal, real_dir(hit.normal)) < 1e-6, "trial %d", i);
            hits++;
        }
    }
    ck_assert_int_gt(hits, 1500);
}

TEST(a_volume_that_asks_is_told_when_it_touches_the_ground) {
    put_file("own/hill.csv", "10,10\n10,10\n");
    put_level("'heightmap': 'hill.csv'",
              "{'components': {'transform': {'z': 12}, 'early': {},"
              " 'volume': {'radius': 2, 'hits_terrain': true}}},"
              "{'components': {'transform': {'z': 11}, 'early': {},"
              " 'volume': {'radius': 2, 'hits_terrain': true}}},"
              "{'components': {'transform': {'z': 11}, 'early': {}, 'volume': {'radius': 2}}}");
    rp_world *world = play(&toy, "own/hill.json");
    journal();
    step(world, 1);
    ASSERT_JOURNAL("early#0 early#1 early#2 early#1<contact#0");
    ck_assert_uint_eq(rp_world_tiers(world)->terrain.cells, 2);
}
