// The files of a game's folder. Under an old rules revision N, a file in rules/N/ stands in for the
// one of the same path; failing that, one in the next revision's folder does, and so on.
#include <string.h>

#include "content/loader.h"
#include "inspect/value.h"

static void folder_for(rp_buffer *path, const rp_game_info *info, int rules, const char *folder) {
    rp_buffer_truncate(path, 0);
    rp_buffer_add(path, info->folder);
    if (rules < info->game->rules) {
        rp_buffer_printf(path, "/rules/%d", rules);
    }
    rp_buffer_printf(path, "%s%s", *folder != '\0' ? "/" : "", folder);
}

void rp_gather(const rp_loader *loader, const char *folder, rp_strings *paths) {
    const rp_game_info *info = &loader->content->info;
    rp_buffer path = {0};
    for (int rules = info->rules; rules <= info->game->rules; rules++) {
        rp_strings names = {0};
        folder_for(&path, info, rules, folder);
        loader->reader->list(loader->reader->context, path.data, &names);
        rp_strings_sort(&names);
        for (size_t i = 0, length = path.size; i < names.count; i++) {
            rp_buffer_printf(&path, "/%s", names.items[i]);
            rp_strings_add(paths, path.data);
            rp_buffer_truncate(&path, length);
        }
        rp_strings_free(&names);
    }
    rp_buffer_free(&path);
}

static const char *find_among(rp_content *content, const rp_strings *paths, const char *name) {
    for (size_t i = 0; i < paths->count; i++) {
        if (strcmp(strrchr(paths->items[i], '/') + 1, name) == 0) {
            return rp_own_text(content, paths->items[i]);
        }
    }
    return NULL;
}

const char *rp_locate(rp_loader *loader, const char *folder, const char *name) {
    rp_strings paths = {0};
    rp_gather(loader, folder, &paths);
    const char *found = find_among(loader->content, &paths, name);
    rp_strings_free(&paths);
    return found;
}

size_t rp_folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? (size_t)(slash + 1 - path) : 0;
}

const char *rp_locate_beside(rp_loader *loader, const char *neighbour, const char *name) {
    const char *slash = strrchr(neighbour, '/');
    rp_buffer path = {0};
    rp_strings names = {0};
    const char *found = NULL;
    rp_buffer_append(&path, neighbour, slash != NULL ? (size_t)(slash - neighbour) : 0);
    const char *here = slash != NULL ? "/" : ".";
    loader->reader->list(loader->reader->context, path.size > 0 ? path.data : here, &names);
    rp_buffer_printf(&path, "%s%s", slash != NULL ? "/" : "", name);
    for (size_t i = 0; i < names.count; i++) {
        found = strcmp(names.items[i], name) == 0 ? rp_own_text(loader->content, path.data) : found;
    }
    rp_strings_free(&names);
    rp_buffer_free(&path);
    return found;
}

// A file whose name no other file could refer to, such as an editor's backup, is passed over.
static bool declare_file(rp_loader *loader, rp_asset kind, char *path, const char *const *endings) {
    char *name = strrchr(path, '/') + 1;
    char *dot = strrchr(name, '.');
    if (dot == NULL || rp_find_word(endings, dot) < 0) {
        return true;
    }
    const char *file = rp_own_text(loader->content, path);
    *dot = '\0';
    int known = rp_content_find(loader->content, kind, rp_name_of(name));
    if (!rp_is_name(name) ||
        (known >= 0 && strcmp(rp_content_name(loader->content, kind, known), name) == 0)) {
        return true;
    }
    bool ok = kind == RP_ASSET_PREFAB ? rp_declare_prefab(loader, name, file, (rp_json){0})
                                      : rp_declare(loader, kind, name, file);
    return ok || rp_fail(loader->error, (rp_place){file, 0}, "%s", loader->error->text);
}

static bool declare_folder(rp_loader *loader, rp_asset kind, const char *folder,
                           const char *const *endings) {
    rp_strings paths = {0};
    rp_gather(loader, folder, &paths);
    bool ok = true;
    for (size_t i = 0; ok && i < paths.count; i++) {
        ok = declare_file(loader, kind, paths.items[i], endings);
    }
    rp_strings_free(&paths);
    return ok;
}

bool rp_declare_files(rp_loader *loader) {
    return declare_folder(loader, RP_ASSET_PREFAB, "prefabs", RP_LIST(".json")) &&
           declare_folder(loader, RP_ASSET_MESH, "meshes", RP_LIST(".obj")) &&
           declare_folder(loader, RP_ASSET_TEXTURE, "textures", RP_LIST(".png", ".tga")) &&
           declare_folder(loader, RP_ASSET_MOVE_LIST, "moves", RP_LIST(".json")) &&
           declare_folder(loader, RP_ASSET_SOUND, "sounds", RP_LIST(".wav", ".ogg")) &&
           declare_folder(loader, RP_ASSET_MUSIC, "music", RP_LIST(".wav", ".ogg"));
}

static bool declare_entries(rp_loader *loader, rp_asset kind, const rp_json *root) {
    rp_strings pictures = {0};
    rp_buffer name = {0};
    if (kind == RP_ASSET_SPRITE) {
        rp_gather(loader, "sprites", &pictures);
    }
    bool ok = true;
    for (rp_json member = {0}; ok && rp_json_next(root, &member);) {
        rp_buffer_truncate(&name, 0);
        rp_buffer_printf(&name, "%s.png", member.key);
        const char *file = find_among(loader->content, &pictures, name.data);
        ok = (rp_declare(loader, kind, member.key, file) || rp_json_place_error(&member)) &&
             (file != NULL || kind != RP_ASSET_SPRITE ||
              rp_json_fail(&member, "its picture, sprites/%s, is missing", name.data));
    }
    rp_buffer_free(&name);
    rp_strings_free(&pictures);
    return ok;
}

// Reads a file that maps names to rows. A game need not have it. NULL means an error.
static void *read_list(rp_loader *loader, rp_asset kind, const char *name, const rp_field *fields) {
    rp_content *content = loader->content;
    const char *file = rp_locate(loader, "", name);
    rp_json root = {0};
    rp_table table;
    rp_flatten(content, &table, rp_asset_word(kind), fields);
    bool ok = (file == NULL || rp_json_open(&root, loader->reader, file, loader->error)) &&
              declare_entries(loader, kind, &root);
    size_t count = (size_t)rp_content_count(content, kind);
    uint32_t *rows = rp_own(content, count, table.words * sizeof *rows);
    uint32_t *row = rows;
    for (rp_json member = {0}; ok && rp_json_next(&root, &member); row += table.words) {
        ok = rp_read_fresh_row(loader, &table, row, &member);
    }
    rp_json_close(&root);
    return ok ? rows : NULL;
}

bool rp_read_looks(rp_loader *loader) {
    rp_content *content = loader->content;
    content->sprites =
        read_list(loader, RP_ASSET_SPRITE, "sprites.json", RP_FIELDS(RP_SPRITE_INFO_FIELDS));
    if (content->sprites != NULL) {
        content->effects =
            read_list(loader, RP_ASSET_EFFECT, "effects.json", RP_FIELDS(RP_EFFECT_INFO_FIELDS));
    }
    return content->effects != NULL;
}
