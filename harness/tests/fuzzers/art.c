// Pictures, sounds, and meshes with their materials.
#include <reprise/media.h>
#include <stdlib.h>

#include "support/fuzzing.h"

// Only a mesh's reader goes by the name, to find input.json.
#define INPUT "input.obj"

// A height map keeps 16 bits.
static void try_image(bool deep) {
    rp_image image;
    uint16_t *greys = NULL;
    rp_error error;
    if (rp_image_load_deep(&image, deep ? &greys : NULL, &fuzz_library()->reader, INPUT, &error)) {
        require(image.width > 0 && image.height > 0, "a picture has pixels");
        size_t at = (size_t)image.width * (size_t)image.height - 1;
        volatile int last = greys != NULL ? greys[at] : image.pixels[at * 4 + 3];
        (void)last;
    } else {
        require_message(&error);
    }
    free(greys);
    rp_image_free(&image);
}

static void try_sound(const uint8_t *data, size_t size, bool is_music) {
    rp_buffer file = {0};
    rp_error error;
    rp_buffer_append(&file, data, size);
    if (!rp_check_sound(&file, INPUT, is_music, &error)) {
        require_message(&error);
    }
    rp_buffer_free(&file);
}

static void try_mesh(void) {
    rp_mesh mesh;
    rp_error error;
    if (rp_mesh_load(&mesh, &fuzz_library()->reader, INPUT, &error)) {
        require(mesh.index_count > 0 && mesh.index_count % 3 == 0, "a mesh is of triangles");
        for (size_t i = 0; i < mesh.index_count; i++) {
            require(mesh.indexes[i] < mesh.vertex_count, "each corner is a vertex");
        }
        require_printable_lines(&mesh.notices);
    } else {
        require_message(&error);
    }
    rp_mesh_free(&mesh);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    put_files(INPUT, data, size);
    try_image(false);
    try_image(true);
    try_sound(data, size, false);
    try_sound(data, size, true);
    try_mesh();
    forget_files();
    return 0;
}
