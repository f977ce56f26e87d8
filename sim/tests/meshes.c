#include <math.h>
#include <reprise/mesh.h>
#include <reprise/reading.h>

#include "support/worlds.h"

#define SQUARE "v 0 0 0\nv 2 0 0\nv 2 1.5 0\nv 0 1.5 0\n"

static rp_error error;

static bool read_mesh(rp_mesh *mesh, const char *text) {
    put_file("m/a.obj", text);
    put_file("m/a.mtl", "newmtl red\nKd 1 0 0.2\nKe 0 1 0\nmap_Kd ..\\textures\\brick.png\n");
    return rp_mesh_load(mesh, &test_library()->reader, "m/a.obj", &error);
}

TEST(a_square_is_two_triangles_that_face_its_way) {
    static const uint32_t fan[] = {0, 1, 2, 0, 2, 3};
    rp_mesh mesh;
    ASSERT(read_mesh(&mesh, "# a comment\no square\n" SQUARE "f 1 2 -2 -1\n"), "%s", error.text);
    ck_assert_uint_eq(mesh.vertex_count, 4);
    ck_assert_uint_eq(mesh.index_count, 6);
    ck_assert_mem_eq(mesh.indexes, fan, sizeof fan);
    const rp_mesh_vertex *third = &mesh.vertices[2];
    ck_assert(third->position[0] == 2 && third->position[1] == 1.5F);
    ck_assert(third->normal[0] == 0 && third->normal[1] == 0 && third->normal[2] > 0);
    ck_assert(third->color[0] == 255 && third->glow == 0);
    rp_mesh_free(&mesh);
}

TEST(names_of_materials_may_have_spaces_and_their_file_any_letter_case) {
    rp_mesh mesh;
    put_file("m/My Woods.MTL", "newmtl dark wood\nKd 0.2\nnewmtl pale wood\nKd 1 0.2 0\n");
    ASSERT(read_mesh(&mesh, "mtllib .\\my woods.mtl\n" SQUARE
                            "usemtl pale wood\nf 1 2 3 #top\nusemtl dark wood\nf 1 3 4\n"),
           "%s", error.text);
    ck_assert_mem_eq(mesh.vertices[0].color, "\xFF\x33\x00", 3);
    ck_assert_mem_eq(mesh.vertices[3].color, "\x33\x33\x33", 3);
    ck_assert_uint_eq(mesh.warnings.count, 1);
    rp_mesh_free(&mesh);
}

TEST(a_line_that_is_not_understood_is_refused) {
    rp_mesh mesh;
    ck_assert(!read_mesh(&mesh, "v0 0 1\n" SQUARE "f 1 2 3\n"));
    ASSERT_CONTAINS(error.text, "m/a.obj:1: unknown keyword \"v0\"");
    rp_mesh_free(&mesh);
}

TEST(materials_normals_and_texture_coordinates_are_read) {
    rp_mesh mesh;
    ASSERT(read_mesh(&mesh, "mtllib a.mtl\n" SQUARE
                            "vt 0.25 0.75\nvn 0 -1 0\nusemtl red\nf 1/1/1 2//1 3/1\n"),
           "%s", error.text);
    const rp_mesh_vertex *first = mesh.vertices;
    ck_assert(first->uv[0] == 0.25F && first->uv[1] == 0.25F && first->normal[1] == -1);
    ck_assert(first->color[0] == 255 && first->color[1] == 0 && first->color[2] == 51 &&
              first->glow == 255);
    ck_assert_str_eq(mesh.texture, "brick");
    rp_mesh_free(&mesh);
}

// Every triangle must face the same way along x, so that none is outside the face.
static double area_along_x(const rp_mesh *mesh) {
    double sum = 0;
    double sum_of_sizes = 0;
    for (size_t i = 0; i < mesh->index_count; i += 3) {
        const float *a = mesh->vertices[mesh->indexes[i]].position;
        const float *b = mesh->vertices[mesh->indexes[i + 1]].position;
        const float *c = mesh->vertices[mesh->indexes[i + 2]].position;
        double area = ((b[1] - a[1]) * (c[2] - a[2]) - (b[2] - a[2]) * (c[1] - a[1])) / 2;
        sum += area;
        sum_of_sizes += fabs(area);
    }
    ck_assert_double_eq(fabs(sum), sum_of_sizes);
    return sum;
}

// A U of 60 by 60 less 30 by 45, from each of its corners and both ways round.
TEST_ROWS(a_concave_face_keeps_its_notch, 16) {
    rp_buffer text = {0};
    rp_buffer_add(&text, "v 0 30 0\nv 0 -30 0\nv 0 -30 60\nv 0 -15 60\nv 0 -15 15\nv 0 15 15\n"
                         "v 0 15 60\nv 0 30 60\nf");
    for (int i = 0; i < 8; i++) {
        rp_buffer_printf(&text, " %d", (row + (row < 8 ? i : -i)) % 8 + 1);
    }
    rp_mesh mesh;
    ASSERT(read_mesh(&mesh, text.data), "%s", error.text);
    ck_assert_double_eq(area_along_x(&mesh), row < 8 ? -2250 : 2250);
    rp_mesh_free(&mesh);
    rp_buffer_free(&text);
}

TEST(a_face_may_go_round_a_hole_and_over_several_lines) {
    rp_mesh mesh;
    ASSERT(read_mesh(&mesh, "v 0 0 0\nv 0 3 0\nv 0 3 3\nv 0 0 3\nv 0 1 1\nv 0 1 2\nv 0 2 2\n"
                            "# from C:\\art \\\nv 0 2 1\nf 1 2 3 4 \\\n1 5 6 \\ \n7 8 5\n"),
           "%s", error.text);
    ck_assert_double_eq(area_along_x(&mesh), 8);
    rp_mesh_free(&mesh);
}

// A saw of 250 teeth, each 2 wide and 4 high, on a blade that is 1 high.
TEST(a_face_may_have_hundreds_of_corners) {
    rp_buffer text = {0};
    rp_buffer_add(&text, "v 0 0 0\nv 0 500 0\n");
    for (int y = 500; y >= 0; y--) {
        rp_buffer_printf(&text, "v 0 %d %d\n", y, 1 + y % 2 * 4);
    }
    for (int i = 0; i < 2 * 503; i++) {
        rp_buffer_printf(&text, "%s %d", i == 0 ? "l" : (i == 503 ? "\nf" : ""), i % 503 + 1);
    }
    rp_mesh mesh;
    ASSERT(read_mesh(&mesh, text.data), "%s", error.text);
    ck_assert_double_eq(area_along_x(&mesh), 1500);
    rp_mesh_free(&mesh);
    rp_buffer_free(&text);
}

TEST(a_texture_has_its_scale_and_offset) {
    rp_mesh mesh;
    put_file("m/b.mtl", "newmtl a\nmap_Kd -bm 1 -s 4 2 1 -o 0.5 C:\\\\My Art\\\\chk.png\n");
    put_file("m/c.mtl", "newmtl c\n");
    ASSERT(read_mesh(&mesh, "mtllib c.mtl b.mtl\n" SQUARE "vt 1 1\nusemtl a\nf 1/1 2 3\n"), "%s",
           error.text);
    ck_assert(mesh.vertices[0].uv[0] == 4.5F && mesh.vertices[0].uv[1] == 1 - 2);
    ck_assert(mesh.vertices[1].uv[0] == 0.5F && mesh.vertices[1].uv[1] == 1);
    ck_assert_str_eq(mesh.texture, "chk");
    rp_mesh_free(&mesh);
}

TEST_ROWS(a_mesh_with_no_materials_is_plain, 2) {
    rp_mesh mesh;
    ASSERT(read_mesh(&mesh, row == 0 ? "mtllib lost.mtl\nusemtl red\n" SQUARE "f 1 2 3\n"
                                     : "usemtl red\nusemtl blue\n" SQUARE "f 1 2 3\n"),
           "%s", error.text);
    ck_assert_mem_eq(mesh.vertices[0].color, "\xFF\xFF\xFF", 3);
    ck_assert_uint_eq(mesh.notices.count, 1);
    ASSERT_CONTAINS(mesh.notices.items[0], "m/a.obj:1: warning: there is no ");
    rp_mesh_free(&mesh);
}

static const struct {
    const char *json;
    float position[3], normal[3];
} axes[] = {{"{}", {1, 2, 3}, {0, 1, 0}},
            {"{'up': 'y'}", {3, 1, 2}, {0, 0, 1}},
            {"{'up': '+Y', 'forward': 'x', 'scale': 10}", {10, -30, 20}, {0, 0, 1}},
            {"{'up': 'y', 'forward': '-z'}", {-3, -1, 2}, {0, 0, 1}},
            {"{'up': '-z'}", {1, -2, -3}, {0, -1, 0}},
            {"{'forward': '-y'}", {-2, 1, 3}, {-1, 0, 0}}};

TEST_ROWS(a_mesh_is_turned_as_its_json_says, COUNT(axes)) {
    rp_mesh mesh;
    put_json("m/A.json", "%s", axes[row].json);
    ASSERT(read_mesh(&mesh, "v 1 2 3\nvn 0 1 0\n" SQUARE "f 1//1 2 3\n"), "%s", error.text);
    for (int i = 0; i < 3; i++) {
        ck_assert_float_eq(mesh.vertices[0].position[i], axes[row].position[i]);
        ck_assert_float_eq(mesh.vertices[0].normal[i], axes[row].normal[i]);
    }
    rp_mesh_free(&mesh);
    put_json("m/A.json", "{'up': 'y', 'forward': '-y'}");
    ck_assert(!read_mesh(&mesh, SQUARE "f 1 2 3\n"));
    ASSERT_CONTAINS(error.text, "m/A.json:1: forward: this must be another axis");
    rp_mesh_free(&mesh);
}

TEST_ROWS(a_broken_mesh_is_refused_with_its_line, 7) {
    static const char *const cases[][2] = {
        {SQUARE, "m/a.obj:1: this mesh has no faces"},
        {SQUARE "f 1 2 5\n", "m/a.obj:5: there is no position \"5\": 4 come before"},
        {SQUARE "f 1 2 3/1\n", "m/a.obj:5: there is no texture coordinate \"1\""},
        {SQUARE "f 1 2\n", "m/a.obj:5: a face needs three corners"},
        {"v 1 2\n", "m/a.obj:1: \"v\" needs 3 numbers"},
        {"v 1 2 1e9\n", "m/a.obj:1: \"1e9\" is not a number from"},
        {"mtllib a.mtl\nusemtl blue\n",
         "m/a.obj:2: no \"mtllib\" above has the material \"blue\""}};
    rp_mesh mesh;
    ck_assert(!read_mesh(&mesh, cases[row][0]));
    ASSERT_CONTAINS(error.text, cases[row][1]);
    rp_mesh_free(&mesh);
}
