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
