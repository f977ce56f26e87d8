#include <reprise/media.h>
#include <reprise/sheets.h>
#include <reprise/terrain.h>
#include <stdlib.h>
#include <string.h>

#include "content/loader.h"

static void keep(rp_strings *warnings, const rp_strings *more) {
    for (size_t i = 0; warnings != NULL && i < more->count; i++) {
        rp_strings_add(warnings, more->items[i]);
    }
}

static void finish_with(rp_mesh *mesh, rp_strings *warnings) {
    keep(warnings, &mesh->warnings);
    keep(warnings, &mesh->notices);
    rp_mesh_free(mesh);
}

bool rp_load_content_mesh(rp_mesh *mesh, int *texture, const rp_reader *reader,
                          const rp_content *content, int number, rp_error *error) {
    const char *file = rp_content_file(content, RP_ASSET_MESH, number);
    bool ok = rp_mesh_load(mesh, reader, file, error);
    *texture = rp_content_find(content, RP_ASSET_TEXTURE, rp_name_of(mesh->texture));
    return ok && (*texture >= 0 || mesh->texture[0] == '\0' ||
                  rp_fail(error, (rp_place){file}, "its texture, textures/%s.png, is missing",
                          mesh->texture));
}

static bool is_in_music_folder(const char *path) {
    char *folder = rp_duplicate(path);
    folder[rp_folder_length(path)] = '\0';
    bool is = rp_same_word(folder, "music/") || rp_ends_with(folder, "/music/");
    free(folder);
    return is;
}

static bool check_sound(const rp_reader *reader, const char *path, rp_strings *warnings,
                        rp_error *error) {
    rp_buffer bytes = {0};
    bool ok = reader->read(reader->context, path, &bytes, error) &&
              rp_check_sound(&bytes, path, is_in_music_folder(path), error);
    if (ok && warnings != NULL && rp_is_opus(&bytes)) {
        rp_note(warnings, (rp_place){path},
                "warning: this is Opus, which the browser and Windows builds cannot play; save it "
                "as Ogg Vorbis");
    }
    rp_buffer_free(&bytes);
    return ok;
}

static bool check_picture(const rp_reader *reader, const char *path, rp_error *error) {
    rp_image image;
    bool ok = rp_image_load(&image, reader, path, error);
    rp_image_free(&image);
    return ok;
}

static bool check_font(const rp_reader *reader, const char *path, rp_error *error) {
    rp_font_file font;
    bool ok = rp_font_file_load(&font, reader, path, error);
    rp_buffer_free(&font.bytes);
    return ok;
}

bool rp_is_media_file(const char *path) {
    return rp_ends_with(path, ".png") || rp_ends_with(path, ".tga") || rp_ends_with(path, ".obj") ||
           rp_is_sound_file(path) || rp_is_font_file(path);
}

bool rp_check_media(const rp_reader *reader, const char *path, rp_strings *warnings,
                    rp_error *error) {
    if (rp_is_sound_file(path)) {
        return check_sound(reader, path, warnings, error);
    }
    if (rp_is_font_file(path)) {
        return check_font(reader, path, error);
    }
    if (!rp_ends_with(path, ".obj")) {
        return !rp_is_media_file(path) || check_picture(reader, path, error);
    }
    rp_mesh mesh;
    bool ok = rp_mesh_load(&mesh, reader, path, error);
    finish_with(&mesh, warnings);
    return ok;
}

typedef struct media_checker {
    const rp_content *content;
    const rp_reader *reader;
    rp_strings *problems, *warnings;
    rp_error error;
} media_checker;

static void judge(media_checker *self, bool ok) {
    if (!ok) {
        rp_strings_add(self->problems, self->error.text);
    }
}

// The window stops at the first bad sprite. Going on without it names the others too.
static void check_sprites(media_checker *self, const rp_image *font) {
    int count = rp_content_count(self->content, RP_ASSET_SPRITE);
    rp_atlas_plan plan = {0};
    rp_plan_image(&plan, font);
    rp_plan_image(&plan, &(rp_image){NULL, 1, 1});
    for (int i = 0; i < count; i++) {
        rp_picture picture = rp_picture_of(self->content, i);
        judge(self, rp_plan_picture(&plan, self->reader, &picture, &self->error));
    }
    judge(self, rp_arrange_plan(&plan, RP_LARGEST_ATLAS, &self->error));
    rp_plan_free(&plan);
}

static void check_files(media_checker *self, rp_asset kind) {
    for (int i = 0; i < rp_content_count(self->content, kind); i++) {
        judge(self, rp_check_media(self->reader, rp_content_file(self->content, kind, i),
                                   self->warnings, &self->error));
    }
}

static void check_meshes(media_checker *self) {
    for (int i = 0; i < rp_content_count(self->content, RP_ASSET_MESH); i++) {
        rp_mesh mesh;
        judge(self,
              rp_load_content_mesh(&mesh, &(int){0}, self->reader, self->content, i, &self->error));
        finish_with(&mesh, self->warnings);
    }
}

// That of a level given by path has been read with the level.
static void check_grounds(media_checker *self) {
    for (int i = 0; i < rp_content_count(self->content, RP_ASSET_LEVEL); i++) {
        const rp_map *map = self->content->levels[i].map;
        if (map != NULL && map->terrain != NULL && map->terrain->texture != NULL) {
            judge(self, check_picture(self->reader, map->terrain->texture, &self->error));
        }
    }
}

static void check_fonts(media_checker *self) {
    rp_strings paths = {0};
    judge(self, rp_find_fonts(self->reader, self->content->info.folder, &paths, &self->error));
    for (size_t i = 0; i < paths.count; i++) {
        judge(self, check_font(self->reader, paths.items[i], &self->error));
    }
    rp_strings_free(&paths);
}

void rp_check_content_media(const rp_content *content, const rp_image *font, rp_strings *problems,
                            rp_strings *warnings) {
    media_checker self = {content, &content->info.reader, problems, warnings};
    check_sprites(&self, font);
    check_files(&self, RP_ASSET_TEXTURE);
    check_meshes(&self);
    check_grounds(&self);
    check_files(&self, RP_ASSET_SOUND);
    check_files(&self, RP_ASSET_MUSIC);
    check_fonts(&self);
}
