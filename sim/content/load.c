// The order of a load, and game.json.
#include <reprise/setup.h>
#include <stdlib.h>
#include <string.h>

#include "content/format.h"
#include "inspect/value.h"
#include "text/json_place.h"
#include "world/hash.h"

enum { MAX_LAYERS = 32 };

static bool declare_descriptor_names(rp_loader *loader) {
    rp_content *content = loader->content;
    const rp_game *game = content->info.game;
    bool ok = rp_intern(loader, RP_CUSTOM_LEVEL) != NULL;
    for (size_t i = 0; ok && i < rp_word_count(game->buttons); i++) {
        ok = rp_declare(loader, RP_ASSET_BUTTON, game->buttons[i], NULL);
        content->button_mask |= 1U << i;
    }
    for (const rp_scene *scene = game->scenes; ok && scene->name != NULL; scene++) {
        ok = rp_declare(loader, RP_ASSET_SCENE, scene->name, NULL);
    }
    for (const rp_kind *kind = game->kinds; ok && kind != NULL && kind->name != NULL; kind++) {
        ok = rp_intern(loader, kind->name) != NULL;
        content->kind_count++;
    }
    int scene_count = rp_content_count(content, RP_ASSET_SCENE);
    content->scene_names = rp_own(content, (size_t)scene_count, sizeof(rp_name));
    content->kind_names = rp_own(content, (size_t)content->kind_count, sizeof(rp_name));
    for (int i = 0; i < scene_count && game->scenes[i].name != NULL; i++) {
        content->scene_names[i] = rp_name_of(game->scenes[i].name);
    }
    for (int i = 0; ok && game->kinds != NULL && game->kinds[i].name != NULL; i++) {
        content->kind_names[i] = rp_name_of(game->kinds[i].name);
    }
    return ok || rp_fail(loader->error, (rp_place){game->id, 0}, "%s", loader->error->text);
}

static bool declare_item(rp_loader *loader, rp_asset kind, const rp_json *item) {
    const char *name = "";
    const char *file = NULL;
    if (!rp_json_string(item, &name)) {
        return false;
    }
    if (rp_same_word(name, kind == RP_ASSET_LEVEL ? RP_CUSTOM_LEVEL : "none")) {
        return rp_json_fail(item, "the name \"%s\" is reserved", name);
    }
    if (kind == RP_ASSET_LEVEL) {
        rp_buffer file_name = {0};
        rp_buffer_printf(&file_name, "%s.json", name);
        file = rp_locate(loader, "levels", file_name.data);
        rp_buffer_free(&file_name);
        if (file == NULL) {
            return rp_json_fail(item, "its file, levels/%.80s.json, is missing", name);
        }
        rp_link_files(loader->content, item->file, file);
    }
    return rp_declare(loader, kind, name, file) || rp_json_place_error(item);
}

static bool declare_list(rp_loader *loader, rp_asset kind, const rp_json *list) {
    bool ok = rp_json_list(list);
    for (size_t i = 0; ok && i < rp_json_length(list); i++) {
        rp_json item = rp_json_item(list, i);
        ok = declare_item(loader, kind, &item);
    }
    return ok;
}

static bool declare_layers(rp_loader *loader, const rp_json *root) {
    rp_json layers = rp_json_member(root, "layers");
    return (rp_json_length(&layers) <= MAX_LAYERS ||
            rp_json_fail(&layers, "a game may have %d layers at most", MAX_LAYERS)) &&
           declare_list(loader, RP_ASSET_LAYER, &layers);
}

// "levels" are played one after another, and each of the "modes" stands alone.
static bool declare_levels(rp_loader *loader, const rp_json *root) {
    rp_content *content = loader->content;
    rp_json run = rp_json_member(root, "levels");
    rp_json modes = rp_json_member(root, "modes");
    if (!declare_list(loader, RP_ASSET_LEVEL, &run) ||
        !declare_list(loader, RP_ASSET_LEVEL, &modes)) {
        return false;
    }
    size_t count = (size_t)rp_content_count(content, RP_ASSET_LEVEL);
    content->levels = rp_own(content, count, sizeof *content->levels);
    for (size_t i = 0; i < count; i++) {
        rp_level *level = &content->levels[i];
        level->name = rp_name_of(rp_content_name(content, RP_ASSET_LEVEL, (int)i));
        level->info.alone = i >= rp_json_length(&run);
        level->next = i + 1 < rp_json_length(&run) ? level + 1 : NULL;
    }
    return count > 0 || rp_json_fail(root, "a game needs one of \"levels\" or \"modes\"");
}

static bool read_titles(rp_content *content, const rp_json *root) {
    rp_json title = rp_json_member(root, "title");
    rp_json about = rp_json_member(root, "about");
    rp_game_info *info = &content->info;
    bool ok = rp_json_string(&title, &info->title) && rp_json_string(&about, &info->about);
    info->title = rp_own_text(content, info->title);
    info->about = rp_own_text(content, info->about);
    return ok;
}

static bool require_tuning(const rp_content *content, const rp_json *member) {
    return rp_json_require(member) ||
           (content->info.rules < content->info.game->rules &&
            rp_fail(member->error, (rp_place){0},
                    "%s; if later rules added it, its field needs .since", member->error->text));
}

static bool read_tuning(rp_loader *loader, const rp_json *root) {
    static const rp_field no_fields[] = {{.name = NULL}};
    rp_content *content = loader->content;
    const rp_field *fields = content->info.game->tuning;
    rp_json object = rp_json_member(root, "tuning");
    rp_table *table = &content->tuning_table;
    rp_flatten(content, table, "tuning", fields != NULL ? fields : no_fields);
    content->tuning = rp_own(content, table->words, sizeof *content->tuning);
    bool ok = rp_check_table(loader, table, (rp_place){content->info.game->id, 0}) &&
              rp_read_fresh_row(loader, table, content->tuning, &object);
    for (uint32_t word = 0; ok && word < table->words; word++) {
        const rp_leaf *leaf = &table->leaves[word];
        rp_json member =
            rp_json_member(&object, leaf->field->bare ? leaf->name : leaf->field->name);
        ok = rp_is_later_field(content, leaf->field) || require_tuning(content, &member);
    }
    content->tuning_piece = rp_add_piece(content, "tuning", "game", root->file);
    rp_piece *piece = &content->pieces[content->tuning_piece];
    piece->digest = rp_fold(table, content->tuning);
    for (const uint32_t *word = table->choices; word < table->choices + table->choice_count;
         word++) {
        uint32_t value = content->tuning[*word];
        uint32_t by_name = rp_value_by_name(content, table->leaves[*word].field, value);
        piece->order_part += ((uint64_t)value - by_name) * table->keys[*word];
    }
    return ok;
}

static bool read_formats(rp_loader *loader) {
    loader->phase = RP_AFTER_TILES;
    bool ok = true;
    for (const rp_asset_format *const *format = rp_asset_formats; ok && *format != NULL; format++) {
        ok = rp_read_format(loader, *format);
    }
    return ok;
}

static bool read_levels(rp_loader *loader) {
    rp_content *content = loader->content;
    bool ok = true;
    for (int i = 0; ok && i < rp_content_count(content, RP_ASSET_LEVEL); i++) {
        ok = rp_read_level(loader, &content->levels[i], rp_content_name(content, RP_ASSET_LEVEL, i),
                           rp_content_file(content, RP_ASSET_LEVEL, i));
    }
    return ok;
}

// The last two are for rp_admit_choices.
static bool read_bundle(rp_loader *loader, const rp_strings *only, rp_strings *admitted) {
    const char *file = rp_locate(loader, "", "game.json");
    if (file == NULL) {
        return rp_fail(loader->error, (rp_place){loader->content->info.folder, 0},
                       "game.json is missing; --assets names the folder that holds each game's");
    }
    rp_json root;
    bool ok = rp_json_open(&root, loader->reader, file, loader->error) &&
              rp_json_object(&root, RP_LIST("title", "about", "layers", "levels", "modes", "map",
                                            "tuning", "icon", "logo", "backdrop", "offers",
                                            "cooperative", "match_score")) &&
              read_titles(loader->content, &root) && declare_layers(loader, &root) &&
              declare_levels(loader, &root) && rp_declare_files(loader) &&
              rp_admit_choices(loader, only, admitted) && rp_read_looks(loader) &&
              rp_read_tiles(loader) && read_formats(loader) && rp_read_prefabs(loader) &&
              rp_read_legend(loader, &root) && read_tuning(loader, &root) && read_levels(loader) &&
              rp_read_presentation(loader, &root);
    rp_json_close(&root);
    return ok;
}

// A caller may pass on the copy that old content holds.
static const rp_game *newest_of(const rp_library *library, const rp_game *game) {
    for (const rp_game *const *known = library->games; known != NULL && *known != NULL; known++) {
        if (strcmp((*known)->id, game->id) == 0 && (*known)->rules == game->rules) {
            return *known;
        }
    }
    return game;
}

static bool describe_game(rp_loader *loader, const rp_library *library, const rp_game *game,
                          int rules, rp_error *error) {
    rp_content *content = rp_allocate(1, sizeof *content);
    *loader = (rp_loader){.content = content,
                          .reader = &library->reader,
                          .error = error,
                          .newest = newest_of(library, game),
                          .file_rules = rules,
                          .finder = {&library->reader, &content->warnings}};
    rp_buffer folder = {0};
    rp_buffer_printf(&folder, "%s/", library->assets);
    rp_finder_follow(&loader->finder, &folder, game->id);
    content->info = (rp_game_info){game,     rules, rp_own_text(content, folder.data),
                                   game->id, "",    library->reader};
    rp_buffer_free(&folder);
    return rp_take_descriptor(loader) && rp_lay_out(loader) && declare_descriptor_names(loader) &&
           rp_read_file_list(loader);
}

static rp_content *finish_load(rp_loader *loader, bool ok) {
    ok = rp_finder_close(&loader->finder, loader->error) && ok;
    rp_strings_sort(&loader->content->warnings);
    if (ok) {
        rp_share_tiles(loader->content);
    }
    for (size_t i = 0; i < loader->demand_count; i++) {
        free(loader->demands[i].failure);
    }
    free(loader->prefabs);
    free(loader->reading);
    free(loader->demands);
    free(loader->unlisted);
    rp_strings_free(&loader->listed);
    if (!ok) {
        rp_content_free(loader->content);
    }
    return ok ? loader->content : NULL;
}

// A user's fighter, say, may need what newer rules added. That must not stop old ones from loading,
// so after a failure each such file is tried in turn, and those that do not load are left out.
static bool load_bundle(rp_loader *loader, const rp_library *library, const rp_game *game,
                        int rules, rp_error *error) {
    rp_strings choices = {0};
    rp_strings fit = {0};
    rp_strings unused = {0};
    bool ok =
        describe_game(loader, library, game, rules, error) && read_bundle(loader, NULL, &choices);
    size_t tries = ok || choices.count == 0 ? 0 : choices.count + 1;
    for (size_t i = 0; i < tries; i++) {
        if (i < choices.count) {
            rp_strings_add(&fit, choices.items[i]);
        }
        finish_load(loader, false);
        ok = describe_game(loader, library, game, rules, error) &&
             read_bundle(loader, &fit, &unused);
        if (!ok && i < choices.count) {
            free(fit.items[--fit.count]);
        }
    }
    rp_strings_free(&choices);
    rp_strings_free(&fit);
    rp_strings_free(&unused);
    return ok;
}

rp_content *rp_content_load(const rp_library *library, const rp_game *game, int rules,
                            const char *level_file, rp_error *error) {
    rp_loader loader;
    bool ok = load_bundle(&loader, library, game, rules, error);
    if (ok && level_file != NULL) {
        rp_level *level = rp_own(loader.content, 1, sizeof *level);
        loader.content->custom_level = level;
        level->name = rp_name_of(RP_CUSTOM_LEVEL);
        level->info.alone = true;
        loader.content->custom_file = rp_own_text(loader.content, level_file);
        ok = rp_read_level(&loader, level, RP_CUSTOM_LEVEL, loader.content->custom_file);
        // Only the rules that a world was written under give its map the digest that it holds.
        if (ok && level->map_file != NULL && level->rules != 0 && level->rules < rules) {
            rp_content *as_written =
                rp_content_load(library, game, level->rules, level_file, error);
            ok = as_written != NULL;
            rp_content_free(as_written);
        }
    }
    return finish_load(&loader, ok);
}

rp_content *rp_content_load_common(const rp_library *library, rp_error *error) {
    static const rp_scene scenes[] = {{.name = "common"}, {0}};
    static const rp_game common = {"common", .rules = 1, .players = 1, .max_actors = 1,
                                   .scenes = scenes};
    rp_loader loader;
    bool ok = describe_game(&loader, library, &common, 1, error) && rp_declare_files(&loader) &&
              rp_read_looks(&loader);
    return finish_load(&loader, ok);
}

void rp_content_level_files(const rp_content *content, rp_strings *files) {
    const char *own = content->custom_file;
    if (own == NULL) {
        return;
    }
    rp_strings_add(files, own + rp_folder_length(own));
    for (const rp_piece *piece = content->pieces; piece < content->pieces + content->piece_count;
         piece++) {
        bool is_new = piece->relative != NULL && strcmp(piece->file, own) != 0;
        for (size_t i = 0; is_new && i < files->count; i++) {
            is_new = strcmp(files->items[i], piece->relative) != 0;
        }
        if (is_new) {
            rp_strings_add(files, piece->relative);
        }
    }
}

const char *rp_content_level_path(const rp_content *content) {
    return content->custom_file;
}

static bool finish_check(rp_loader *loader, bool ok, rp_strings *warnings) {
    rp_content *content = finish_load(loader, ok);
    for (size_t i = 0; content != NULL && i < content->warnings.count; i++) {
        rp_strings_add(warnings, content->warnings.items[i]);
    }
    ok = content != NULL;
    rp_content_free(content);
    return ok;
}

bool rp_check_prefab_file(const rp_library *library, const rp_game *game, const char *path,
                          rp_strings *warnings, rp_error *error) {
    rp_loader loader;
    bool ok = load_bundle(&loader, library, game, game->rules, error) &&
              rp_declare_prefab(&loader, "_checked_", path, (rp_json){0}) &&
              rp_read_prefabs(&loader);
    return finish_check(&loader, ok, warnings);
}

bool rp_check_asset_file(const rp_library *library, const rp_game *game, rp_asset kind,
                         const char *path, rp_strings *warnings, rp_error *error) {
    rp_loader loader;
    bool ok = load_bundle(&loader, library, game, game->rules, error) &&
              rp_format_of(kind)->read(&loader, "_checked_", path, &(rp_asset_data){0});
    return finish_check(&loader, ok, warnings);
}
