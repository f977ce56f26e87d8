// The NAME.json beside a mesh, which says how the program that made it lays out space.
#include <string.h>

#include "content/loader.h"
#include "content/mesh_reader.h"

// A direction is a position in this list: its axis, plus 3 if it is reversed.
#define AXIS_NAMES RP_LIST("x", "y", "z", "-x", "-y", "-z")
enum { X, Y, Z, AXES };

static bool read_direction(const rp_json *at, int *direction) {
    const char *word = NULL;
    if (!rp_json_string(at, &word)) {
        return false;
    }
    *direction = word != NULL ? rp_find_word(AXIS_NAMES, word + (*word == '+')) : *direction;
    return *direction >= 0 ||
           rp_json_fail_unknown(at, "axis", word, AXIS_NAMES, rp_word_count(AXIS_NAMES));
}

static void reorient(float vector[3], const int directions[3], float scale) {
    float old[3];
    memcpy(old, vector, sizeof old);
    for (int i = 0; i < 3; i++) {
        vector[i] = old[directions[i] % AXES] * (directions[i] < AXES ? scale : -scale);
    }
}

// The cross product of up and forward, so that the mesh is turned and never mirrored.
static int left_of(int forward, int up) {
    bool reversed = ((up + 1) % AXES != forward % AXES) ^ (up >= AXES) ^ (forward >= AXES);
    return X + Y + Z - up % AXES - forward % AXES + (reversed ? AXES : 0);
}

static bool apply(rp_mesh *mesh, const rp_json *root) {
    rp_json up_key = rp_json_member(root, "up");
    rp_json forward_key = rp_json_member(root, "forward");
    rp_json scale_key = rp_json_member(root, "scale");
    int up = Z;
    if (!rp_json_object(root, RP_LIST("up", "forward", "scale")) || !read_direction(&up_key, &up)) {
        return false;
    }
    int forward = up % AXES == Z ? X : Z;
    rp_fixed scale = RP_ONE;
    if (!read_direction(&forward_key, &forward) || !rp_json_fixed(&scale_key, &scale)) {
        return false;
    }
    if (forward % AXES == up % AXES) {
        return rp_json_fail(&forward_key, "this must be another axis than \"up\"");
    }
    if (scale <= 0) {
        return rp_json_fail(&scale_key, "this must be more than 0");
    }
    const int directions[] = {forward, left_of(forward, up), up};
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        reorient(mesh->vertices[i].position, directions, (float)scale / RP_ONE);
        reorient(mesh->vertices[i].normal, directions, 1);
    }
    return true;
}

bool rp_apply_mesh_axes(mesh_reader *self, const char *path) {
    const char *base = path + rp_folder_length(path);
    const char *dot = strrchr(base, '.');
    rp_buffer name = {0};
    rp_buffer file = {0};
    rp_buffer_printf(&name, "%.*s.json", dot != NULL ? (int)(dot - base) : 0, base);
    rp_buffer_append(&file, path, (size_t)(base - path));
    bool ok = true;
    if (rp_finder_follow(&self->finder, &file, name.data) &&
        rp_goes_with(self->reader, path, file.data)) {
        rp_json root;
        rp_strings_add(&self->libraries, file.data);
        ok = rp_json_open(&root, self->reader, file.data, self->error) && apply(self->mesh, &root);
        rp_json_close(&root);
    }
    rp_buffer_free(&name);
    rp_buffer_free(&file);
    return ok;
}
