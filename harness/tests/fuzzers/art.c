// Pictures, and meshes with their materials.
#include <reprise/image.h>
#include <reprise/mesh.h>

#include "support/fuzzing.h"

static void try_image(void) {
    rp_image image;
    rp_error error;
    if (rp_image_load(&image, &fuzz_library()->reader, "input", &error)) {
        require(image.width > 0 && image.height > 0, "a picture has pixels");
        volatile unsigned char last = rp_image_pixel(&image, image.width - 1, image.height - 1)[3];
        (void)last;
    } else {
        require_message(&error);
    }
    rp_image_free(&image);
}

static void try_mesh(void) {
    rp_mesh mesh;
    rp_error error;
    if (rp_mesh_load(&mesh, &fuzz_library()->reader, "input", &error)) {
        require(mesh.index_count > 0 && mesh.index_count % 3 == 0, "a mesh is of triangles");
        for (size_t i = 0; i < mesh.index_count; i++) {
            require(mesh.indexes[i] < mesh.vertex_count, "each corner is a vertex");
        }
    } else {
        require_message(&error);
    }
    rp_mesh_free(&mesh);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    put_files("input", data, size);
    try_image();
    try_mesh();
    forget_files();
    return 0;
}
