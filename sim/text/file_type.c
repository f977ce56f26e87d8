// Telling a file's format from its first bytes, for messages alone.
#include <reprise/reading.h>
#include <string.h>

#define WORKBOOK "a workbook, a document or a zip; save one sheet as CSV, or unpack it"
#define TILED "XML, which is read only as a Tiled map, named NAME.tmx, or as a file that one names"
#define SOUND(name) name " sound, which belongs in sounds/ or music/"
#define OTHER_SOUND(name) name ", which is not read; save it as WAV, Ogg Vorbis, FLAC or MP3"
#define OTHER_PICTURE(name) name " picture, which is not read; save it as a PNG"
#define OTHER_MODEL(name) name ", which is not read; export it as OBJ"

typedef struct signature {
    size_t at;
    const char *bytes, *type;
} signature;

static const signature of_text[] = {
    {0, "<?xml", TILED},
    {0, "<map ", TILED},
    {0, "<!DOCTYPE html", "a web page; download the raw file, not the page that shows it"},
    {0, "{\\rtf", "rich text; save it as plain text"},
    {0, "version https://git-lfs", "a Git LFS pointer; fetch the file with git lfs pull"},
    {0}};

static const signature of_binary[] = {
    {0, "PK\3\4", WORKBOOK},
    {0, "\xD0\xCF\x11\xE0", WORKBOOK},
    {0, "\x89PNG", "a PNG picture, which belongs in sprites/ or textures/"},
    {0, "\xFF\xD8\xFF", OTHER_PICTURE("a JPEG")},
    {0, "GIF8", OTHER_PICTURE("a GIF")},
    {8, "WEBP", OTHER_PICTURE("a WebP")},
    {0, "8BPS", OTHER_PICTURE("a Photoshop")},
    {0, "gimp xcf", OTHER_PICTURE("a GIMP")},
    {0, "II*", OTHER_PICTURE("a TIFF")},
    {0, "DDS ", OTHER_PICTURE("a DDS")},
    {4, "\xE0\xA5", "Aseprite's own file; export a sprite sheet from it, as a PNG with JSON data"},
    {8, "WAVE", SOUND("a WAV")},
    {0, "OggS", SOUND("an Ogg")},
    {0, "fLaC", SOUND("a FLAC")},
    {0, "ID3", SOUND("an MP3")},
    {0, "\xFF\xFB", SOUND("an MP3")},
    {8, "AIF", OTHER_SOUND("an AIFF sound")},
    {0, "MThd", OTHER_SOUND("MIDI music")},
    {4, "ftypM4A", OTHER_SOUND("an M4A sound")},
    {4, "ftyp", "a video, or a phone's picture; reprise-make-fighter makes fighters of videos"},
    {0, "glTF", OTHER_MODEL("a glTF model")},
    {0, "Kaydara FBX", OTHER_MODEL("an FBX model")},
    {0, "BLENDER", OTHER_MODEL("Blender's own file")},
    {0, "BM", OTHER_PICTURE("a BMP")},
    {0}};

static const char *match(const signature *known, const char *bytes, size_t size) {
    while (known->bytes != NULL &&
           (size < known->at + strlen(known->bytes) ||
            memcmp(bytes + known->at, known->bytes, strlen(known->bytes)) != 0)) {
        known++;
    }
    return known->type;
}

bool rp_is_tiled_map(const char *path) {
    return rp_ends_with(path, ".tmx") || rp_ends_with(path, ".tmj");
}

bool rp_is_tiled_xml(const char *path) {
    return rp_ends_with(path, ".tmx") || rp_ends_with(path, ".tsx") || rp_ends_with(path, ".tx") ||
           rp_ends_with(path, ".xml");
}

// A grid may start with any letters, so a binary format's count only where there is a zero byte.
const char *rp_file_type(const char *bytes, size_t size) {
    size_t blanks = strspn(bytes, " \t\r\n");
    const char *type = match(of_text, bytes + blanks, size - blanks);
    return type == NULL && strlen(bytes) < size ? match(of_binary, bytes, size) : type;
}
