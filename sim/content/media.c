// The files that only the window reads, checked without it.
#include <reprise/needs.h>
#include <reprise/reading.h>
#include <string.h>

// The mixer goes by what a file holds, and not by its ending.
static bool check_sound(const rp_reader *reader, const char *path, rp_error *error) {
    enum { WAVE_AT = 8, HEAD = 12 };
    rp_buffer bytes = {0};
    bool ok =
        reader->read(reader->context, path, &bytes, error) &&
        ((bytes.size > HEAD &&
          (memcmp(bytes.data, "OggS", 4) == 0 || memcmp(bytes.data + WAVE_AT, "WAVE", 4) == 0)) ||
         rp_fail(error, (rp_place){path}, "this is not a sound; save it as WAV or Ogg Vorbis"));
    rp_buffer_free(&bytes);
    return ok;
}

bool rp_check_media(const rp_reader *reader, const char *path, rp_error *error) {
    bool ok = true;
    if (rp_ends_with(path, ".png") || rp_ends_with(path, ".tga")) {
        rp_image image;
        ok = rp_image_load(&image, reader, path, error);
        rp_image_free(&image);
    } else if (rp_ends_with(path, ".obj")) {
        rp_mesh mesh;
        ok = rp_mesh_load(&mesh, reader, path, error);
        rp_mesh_free(&mesh);
    } else if (rp_ends_with(path, ".wav") || rp_ends_with(path, ".ogg")) {
        ok = check_sound(reader, path, error);
    }
    return ok;
}
