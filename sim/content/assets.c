// Finding and declaring the files of a game's folder.
#include <reprise/media.h>
#include <stdlib.h>
#include <string.h>

#include "content/format.h"

static rp_revision_folder folder_of(const rp_loader *loader) {
    const rp_game_info *info = &loader->content->info;
    return (rp_revision_folder){info->folder, loader->file_rules, info->game->rules};
}

// Adds the path of every file in a folder, with those that take precedence first.
static void gather(rp_loader *loader, const char *folder, rp_strings *paths) {
    rp_buffer path = {0};
    for (rp_revision_folder layer = folder_of(loader); layer.rules <= layer.newest; layer.rules++) {
        rp_strings names = rp_follow_layer(&loader->finder, layer, folder, &path)
                               ? rp_finder_list(&loader->finder, path.data)
                               : (rp_strings){0};
        for (size_t i = 0, length = path.size; i < names.count; i++) {
            rp_buffer_printf(&path, "/%s", names.items[i]);
            rp_strings_add(paths, path.data);
            rp_buffer_truncate(&path, length);
        }
    }
    rp_buffer_free(&path);
}

// A file at the top is used because it is there, and not because something names it. So one that
// the revision does not list is left out.
const char *rp_locate(rp_loader *loader, const char *folder, const char *name) {
    rp_buffer way = {0};
    rp_buffer path = {0};
    rp_buffer_printf(&way, "%s%s%s", folder, *folder != '\0' ? "/" : "", name);
    bool exists = *name != '\0' &&
                  rp_find_in_revision(&loader->finder, folder_of(loader), way.data, &path) &&
                  (*folder != '\0' || rp_is_in_revision(loader, path.data));
    const char *found = exists ? rp_own_text(loader->content, path.data) : NULL;
    rp_buffer_free(&path);
    rp_buffer_free(&way);
    if (*folder == '\0') {
        rp_link_files(loader->content, NULL, found);
    }
    return found;
}

size_t rp_folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? (size_t)(slash + 1 - path) : 0;
}

const char *rp_locate_beside(rp_loader *loader, const char *neighbour, const char *name) {
    rp_buffer path = {0};
    rp_buffer_append(&path, neighbour, rp_folder_length(neighbour));
    const char *found = rp_finder_follow(&loader->finder, &path, name)
                            ? rp_own_text(loader->content, path.data)
                            : NULL;
    rp_buffer_free(&path);
    return found;
}

const char *rp_locate_companion(rp_loader *loader, const char *neighbour, const char *name) {
    const char *own = loader->content->custom_file;
    const char *path = rp_path_in_game(loader->content->info.folder, neighbour, &(int){0});
    size_t length = rp_folder_length(neighbour);
    if (path == NULL || rp_folder_length(path) == 0 ||
        (own != NULL && rp_folder_length(own) == length && strncmp(own, neighbour, length) == 0)) {
        return rp_locate_beside(loader, neighbour, name);
    }
    char *folder = rp_duplicate(path);
    folder[rp_folder_length(path) - 1] = '\0';
    const char *found = rp_locate(loader, folder, name);
    free(folder);
    return found;
}

bool rp_check_naming(const rp_reader *reader, const char *from, const char *given, const char *file,
                     rp_error *error) {
    return reader->may_name == NULL ||
           reader->may_name(reader->context, from, file != NULL ? file : "") ||
           rp_fail(error, (rp_place){0},
                   "\"%.200s\" is neither carried by the replay nor among the game's assets, and a "
                   "carried file may name no other",
                   given);
}

bool rp_goes_with(const rp_reader *reader, const char *file, const char *side_file) {
    return reader->carries == NULL || !reader->carries(reader->context, file) ||
           reader->carries(reader->context, side_file);
}

char *rp_name_from_file(rp_loader *loader, const char *path, size_t length) {
    const char *spelt = path + rp_folder_length(path);
    char *name = rp_duplicate(spelt);
    rp_make_lower(name);
    bool differs = strcmp(name, spelt) != 0;
    name[length] = '\0';
    if (differs && rp_is_name(name)) {
        rp_note(&loader->content->warnings, (rp_place){path},
                "warning: this is taken for \"%s\", which differs in letter case", name);
    }
    return name;
}

bool rp_declare_file(rp_loader *loader, rp_asset kind, const char *name, const char *file) {
    return (kind == RP_ASSET_PREFAB ? rp_declare_prefab(loader, name, file, (rp_json){0})
                                    : rp_declare(loader, kind, name, file)) ||
           rp_fail(loader->error, (rp_place){file, 0}, "%s", loader->error->text);
}

// Declares an asset unless an earlier file has, or keeps it for rp_admit.
static bool offer(rp_loader *loader, rp_asset kind, const char *name, const char *file,
                  bool listed) {
    if (rp_content_find_word(loader->content, kind, name) >= 0) {
        return true;
    }
    if (!listed && rp_find_unlisted(loader, kind, name) == NULL) {
        *RP_APPEND(loader->unlisted, loader->unlisted_count) =
            (rp_unlisted){kind, rp_own_text(loader->content, name), file};
    }
    return !listed || rp_declare_file(loader, kind, name, file);
}

// A sound may be remade in another format. A mesh may be remade with a new texture, which only
// the renderer looks for, so every texture counts.
static bool is_listed(const rp_loader *loader, rp_asset kind, const char *file,
                      const char *const *endings) {
    rp_buffer twin = {0};
    bool listed = kind == RP_ASSET_TEXTURE;
    for (; !listed && *endings != NULL; endings++) {
        rp_buffer_truncate(&twin, 0);
        rp_buffer_printf(&twin, "%.*s%s", (int)(strrchr(file, '.') - file), file, *endings);
        listed = rp_is_in_revision(loader, twin.data);
    }
    rp_buffer_free(&twin);
    return listed;
}

// Of a folder's files that differ only in their endings, the one that comes first in the list
// counts.
static bool is_outranked(rp_loader *loader, const char *path, const char *const *endings) {
    const char *base = path + rp_folder_length(path);
    const char *dot = strrchr(base, '.');
    rp_buffer twin = {0};
    bool found = false;
    for (; !found && !rp_same_word(*endings, dot); endings++) {
        rp_buffer_truncate(&twin, 0);
        rp_buffer_printf(&twin, "%.*s%s", (int)(dot - base), base, *endings);
        found = rp_locate_beside(loader, path, twin.data) != NULL;
    }
    rp_buffer_free(&twin);
    return found;
}

static bool is_taken_picture(const rp_content *content, const char *base, const char *dot) {
    char *name = rp_duplicate(base);
    name[dot - base] = '\0';
    bool taken = rp_content_find_word(content, RP_ASSET_SPRITE, name) >= 0;
    for (int i = 0; !taken && i < rp_content_count(content, RP_ASSET_SPRITE); i++) {
        const char *file = rp_content_file(content, RP_ASSET_SPRITE, i);
        taken = rp_same_word(file + rp_folder_length(file), base);
    }
    free(name);
    return taken;
}

// A file whose name no other file could refer to, such as an editor's backup, is passed over.
static bool declare_folder(rp_loader *loader, rp_asset kind, const char *folder,
                           const char *const *endings) {
    rp_strings paths = {0};
    gather(loader, folder, &paths);
    bool ok = true;
    for (size_t i = 0; ok && i < paths.count; i++) {
        const char *base = paths.items[i] + rp_folder_length(paths.items[i]);
        const char *dot = strrchr(base, '.');
        if (dot == NULL || rp_find_word(endings, dot) < 0 ||
            is_outranked(loader, paths.items[i], endings) ||
            (kind == RP_ASSET_SPRITE && is_taken_picture(loader->content, base, dot))) {
            continue;
        }
        char *name = rp_name_from_file(loader, paths.items[i], (size_t)(dot - base));
        const char *file = rp_is_name(name) ? rp_locate(loader, folder, base) : NULL;
        ok =
            file == NULL || offer(loader, kind, name, file, is_listed(loader, kind, file, endings));
        free(name);
    }
    rp_strings_free(&paths);
    return ok;
}

// What lacks its main file, or a fit name, is passed over, as a tool's folder is while it works.
static bool declare_subfolders(rp_loader *loader, const rp_asset_format *format) {
    rp_strings paths = {0};
    rp_buffer folder = {0};
    gather(loader, format->folder, &paths);
    bool ok = true;
    for (size_t i = 0; ok && i < paths.count; i++) {
        const char *path = paths.items[i];
        char *name = rp_name_from_file(loader, path, strlen(path + rp_folder_length(path)));
        rp_buffer_truncate(&folder, 0);
        rp_buffer_printf(&folder, "%s/%s", format->folder, name);
        const char *file =
            rp_is_name(name) ? rp_locate(loader, folder.data, format->main_file) : NULL;
        ok = file == NULL ||
             offer(loader, format->kind, name, file, rp_is_in_revision(loader, file));
        free(name);
    }
    rp_buffer_free(&folder);
    rp_strings_free(&paths);
    return ok;
}

bool rp_declare_pictures(rp_loader *loader) {
    return declare_folder(loader, RP_ASSET_SPRITE, "sprites", RP_LIST(".png"));
}

bool rp_declare_files(rp_loader *loader) {
    bool ok = declare_folder(loader, RP_ASSET_PREFAB, "prefabs", RP_LIST(".json")) &&
              declare_folder(loader, RP_ASSET_MESH, "meshes", RP_LIST(".obj")) &&
              declare_folder(loader, RP_ASSET_TEXTURE, "textures", RP_LIST(".png", ".tga")) &&
              declare_folder(loader, RP_ASSET_SOUND, "sounds", rp_sound_endings) &&
              declare_folder(loader, RP_ASSET_MUSIC, "music", rp_sound_endings);
    for (const rp_asset_format *const *format = rp_asset_formats; ok && *format != NULL; format++) {
        ok = (*format)->main_file != NULL
                 ? declare_subfolders(loader, *format)
                 : declare_folder(loader, (*format)->kind, (*format)->folder, RP_LIST(".json"));
    }
    return ok;
}
