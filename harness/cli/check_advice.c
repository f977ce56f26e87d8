// What `check` says of a file that nothing reads.
#include <reprise/media.h>
#include <reprise/revisions.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

#define MODEL(name) name " model, which is not read; export it as OBJ"
#define SOUND(name) name ", which is not read; save it as WAV, Ogg Vorbis, FLAC or MP3"
#define TILED(name) "a Tiled " name ", which is read with a map that uses it"
#define HEIGHTS "raw data, which is not read; save a height map as a 16-bit grey PNG"

// These have no signature that would tell them from other files.
static const char *type_by_ending(const char *path) {
    static const char *const types[][2] = {
        {".gltf", MODEL("a glTF")},
        {".dae", MODEL("a COLLADA")},
        {".fbx", MODEL("an FBX")},
        {".stl", MODEL("an STL")},
        {".ply", MODEL("a PLY")},
        {".blend", MODEL("a Blender")},
        {".aac", SOUND("an AAC sound")},
        {".wma", SOUND("a WMA sound")},
        {".opus", SOUND("an Opus sound")},
        {".oga", "an Ogg sound, which is read only as NAME.ogg; rename it"},
        {".mod", SOUND("tracker music")},
        {".xm", SOUND("tracker music")},
        {".it", SOUND("tracker music")},
        {".s3m", SOUND("tracker music")},
        {".svg", "an SVG drawing, which is not read; export it as a PNG"},
        {".raw", HEIGHTS},
        {".r16", HEIGHTS},
        {".mtl", "a mesh's materials, which are read with the OBJ that names them"},
        {".tsx", TILED("tileset")},
        {".tsj", TILED("tileset")},
        {".tx", TILED("template")},
        {".tj", TILED("template")},
        {".golden", "a golden, which `verify` reads with its replay"}};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        if (rp_ends_with(path, types[i][0])) {
            return types[i][1];
        }
    }
    return NULL;
}

// The words for what a file is, by its ending or its first bytes; or NULL.
static const char *type_of(const char *path) {
    enum { HEAD = 64 };
    rp_reader disk = rp_disk_reader();
    rp_buffer head = {0};
    const char *type = type_by_ending(path);
    if (type == NULL && !rp_is_tiled_map(path) &&
        disk.read_part(disk.context, path, 0, HEAD, &head, &(rp_error){""})) {
        type = rp_file_type(rp_buffer_text(&head), head.size);
    }
    rp_buffer_free(&head);
    return type;
}

// A file that cannot be opened counts as one, so that the replay's reader says why.
static bool may_be_replay(const char *path) {
    rp_reader disk = rp_disk_reader();
    rp_buffer text = {0};
    rp_error unused;
    bool may =
        rp_ends_with(path, ".replay") || !disk.read_part(disk.context, path, 0, 1, &text, &unused);
    rp_buffer_truncate(&text, 0);
    if (!may && rp_read_text(&disk, path, &text, &unused)) {
        rp_make_lower(text.data);
        may = strstr(text.data, "reprise-replay") != NULL;
    }
    rp_buffer_free(&text);
    return may;
}

bool rp_check_is_replay(const char *path, rp_error *error) {
    if (may_be_replay(path)) {
        return true;
    }
    const char *type = type_of(path);
    return rp_fail(error, (rp_place){path}, "this is %s",
                   type != NULL ? type
                                : "no replay, nor any other file that is read: those end with "
                                  ".json, .txt, .csv, .tmx, .tmj, .png, .tga, .obj, .ttf, .otf, "
                                  ".wav, .ogg, .flac or .mp3");
}

static bool explain_by_type(const char *path, rp_buffer *why) {
    const char *type = type_of(path);
    if (type != NULL) {
        rp_buffer_printf(why, ": it is %s", type);
    }
    return type != NULL;
}

static bool explain_by_twin(const rp_bundle *bundle, const char *place, rp_buffer *why) {
    char *stem = rp_with_ending(place, "");
    for (size_t i = 0; why->size == 0 && i < bundle->files.count; i++) {
        const char *file = bundle->files.items[i];
        char *other = rp_with_ending(file, "");
        if (rp_same_word(stem, other) && rp_is_media_file(file) &&
            rp_is_sound_file(file) == rp_is_sound_file(place)) {
            rp_buffer_printf(why, ": %s is read in its place; remove either", rp_base_name(file));
        }
        free(other);
    }
    free(stem);
    return why->size > 0;
}

static bool explain_by_name(const char *place, rp_buffer *why) {
    char *name = rp_with_ending(rp_base_name(place), "");
    if (!rp_is_name(name)) {
        rp_buffer_add(why, ": rename it, with only letters, digits, - and _ before its ending");
    }
    free(name);
    return why->size > 0;
}

static bool is_in(const char *relative, const char *folder) {
    return rp_starts_with(relative, folder) && strchr(relative + strlen(folder), '/') == NULL;
}

static const char *advice_by_folder(const char *relative) {
    bool json = rp_ends_with(relative, ".json");
    if (is_in(relative, "sprites/") && (json || rp_ends_with(relative, ".png"))) {
        return json ? "; a sheet's data goes beside its PNG, under the same name"
                    : "; sprites.json gives its name to a sprite of another sheet";
    }
    if (is_in(relative, "levels/")) {
        return json ? "; add it to the \"levels\" or the \"modes\" of game.json"
                    : "; name it in a level";
    }
    if (rp_ends_with(relative, ".png") || rp_ends_with(relative, ".tga")) {
        return "; a sprite is a PNG in sprites/, and a texture goes in textures/";
    }
    if (rp_is_font_file(relative)) {
        return "; a font goes in fonts/";
    }
    return rp_ends_with(relative, ".obj") ? "; a mesh goes in meshes/" : NULL;
}

void rp_note_unread(rp_checker *state, const rp_bundle *bundle, const char *path,
                    const char *place) {
    const char *relative = rp_path_in_game(bundle->folder, place, &(int){0});
    // These wait for a level that is given by path, or are an editor's own, or a font's licence.
    if (rp_ends_with(relative, ".tiled-project") || rp_ends_with(relative, ".tiled-session") ||
        rp_same_word(relative, "levels/" RP_CUSTOM_LEVEL ".json") ||
        (is_in(relative, "fonts/") && !rp_is_media_file(relative)) ||
        (is_in(relative, "collision/") && rp_ends_with(relative, ".png"))) {
        return;
    }
    rp_buffer why = {0};
    bool media = rp_is_media_file(place);
    bool explained = media && (explain_by_twin(bundle, place, &why) ||
                               (!rp_is_font_file(place) && explain_by_name(place, &why)));
    const char *advice = advice_by_folder(relative);
    if (!explained && ((media && advice != NULL) || !explain_by_type(path, &why))) {
        rp_buffer_add(&why, advice != NULL ? advice : "");
    }
    rp_note(&state->warnings, (rp_place){path}, "warning: the game does not read this file%s",
            rp_buffer_text(&why));
    rp_buffer_free(&why);
}
