// World files.
#include <inttypes.h>
#include <reprise/looks.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "content/loader.h"
#include "text/json_place.h"
#include "world/engine.h"

bool rp_check_game_key(const rp_loader *loader, const rp_json *root) {
    rp_json key = rp_json_member(root, "game");
    const char *id = loader->content->info.game->id;
    const char *given = id;
    return rp_json_string(&key, &given) &&
           (rp_same_word(given, id) ||
            rp_json_fail(&key, "this file is for the game \"%.80s\", not %s", given, id));
}

// A number, or [fewest, most].
static bool read_players(const rp_game *game, const rp_json *key, rp_level_info *info) {
    int least = rp_max(game->least_players, 1);
    size_t length = rp_json_length(key);
    if (length != 0 && length != 2) {
        return rp_json_fail(key, "this must be a number of players, or [fewest, most]");
    }
    rp_json first = length == 2 ? rp_json_item(key, 0) : *key;
    rp_json last = length == 2 ? rp_json_item(key, 1) : *key;
    info->players = info->most_players = least;
    return rp_json_int(&first, least, game->players, &info->players) &&
           rp_json_int(&last, info->players, game->players, &info->most_players);
}

static bool read_info(rp_loader *loader, rp_level *level, const rp_json *root) {
    rp_content *content = loader->content;
    rp_json title = rp_json_member(root, "title");
    rp_json goal = rp_json_member(root, "goal");
    rp_json players = rp_json_member(root, "players");
    rp_json resume = rp_json_member(root, "resume");
    rp_level_info *info = &level->info;
    info->title = info->name;
    info->goal = "";
    bool ok = rp_json_string(&title, &info->title) && rp_json_string(&goal, &info->goal) &&
              read_players(content->info.game, &players, info) &&
              rp_json_bool(&resume, &level->resumes);
    info->title = rp_own_text(content, info->title);
    info->goal = rp_own_text(content, info->goal);
    return ok;
}

// NULL means an error.
static void *read_rows(rp_loader *loader, const rp_json *root, const char *key,
                       const rp_field *fields, int *count) {
    rp_json list = rp_json_member(root, key);
    rp_table table;
    rp_flatten(loader->content, &table, key, fields);
    uint32_t *rows = rp_own(loader->content, rp_json_length(&list), table.words * sizeof *rows);
    *count = (int)rp_json_length(&list);
    bool ok = rp_json_list(&list);
    for (size_t i = 0; ok && i < rp_json_length(&list); i++) {
        rp_json item = rp_json_item(&list, i);
        ok = rp_read_fresh_row(loader, &table, rows + i * table.words, &item);
    }
    return ok ? rows : NULL;
}

static bool read_scenery(rp_loader *loader, rp_level_info *info, const rp_json *root) {
    rp_json key = rp_json_member(root, "sky");
    rp_sky *sky = rp_own(loader->content, 1, sizeof *sky);
    rp_table table;
    rp_flatten(loader->content, &table, "sky", RP_FIELDS(RP_SKY_FIELDS));
    info->sky = sky;
    info->scenery =
        read_rows(loader, root, "scenery", RP_FIELDS(RP_SCENERY_FIELDS), &info->scenery_count);
    if (info->scenery != NULL) {
        info->props =
            read_rows(loader, root, "props", RP_FIELDS(RP_PROP_FIELDS), &info->prop_count);
    }
    return info->props != NULL && rp_read_fresh_row(loader, &table, sky, &key);
}

static bool read_own_prefabs(rp_loader *loader, rp_level *level, const rp_json *root) {
    rp_json prefabs = rp_json_member(root, "prefabs");
    bool ok = rp_json_object(&prefabs, NULL);
    for (rp_json member = {0}; ok && rp_json_next(&prefabs, &member);) {
        ok = rp_declare_prefab(loader, member.key, root->file, member) ||
             rp_json_place_error(&member);
    }
    if (ok && prefabs.value != NULL) {
        rp_buffer text = {0};
        rp_json_copy_value(&prefabs, &text);
        level->prefabs_json = rp_own_text(loader->content, text.data);
        rp_buffer_free(&text);
    }
    return ok && rp_read_prefabs(loader);
}

static bool is_map(const rp_content *content, const char *file) {
    return rp_is_tiled_map(file) || (content->ids.given && rp_ends_with(file, ".csv")) ||
           (content->legend.given && rp_ends_with(file, ".txt"));
}

static const char *map_endings(const rp_content *content) {
    if (content->legend.given) {
        return content->ids.given ? ".txt, .csv, .tmx or .tmj" : ".txt, .tmx or .tmj";
    }
    return content->ids.given ? ".csv, .tmx or .tmj" : ".tmx or .tmj";
}

static const char *advice_for(const rp_content *content, const char *file) {
    if (rp_ends_with(file, ".csv") || rp_ends_with(file, ".txt")) {
        return is_map(content, file) ? ""
               : rp_ends_with(file, ".csv")
                   ? "; a .csv needs \"ids\" in the \"map\" of game.json"
                   : "; a .txt needs a \"legend\" in the \"map\" of game.json";
    }
    return content->ids.given && !is_map(content, file) ? "; save a workbook's sheet as CSV" : "";
}

static bool is_theme(const rp_content *content, const char *theme) {
    size_t length = strlen(theme);
    bool found = length == 0;
    for (int i = 0; !found && i < rp_content_count(content, RP_ASSET_SPRITE); i++) {
        const char *name = rp_content_name(content, RP_ASSET_SPRITE, i);
        found = rp_starts_with(name, theme) && name[length] == '_';
    }
    return found;
}

// A written world names its map, and another of that name may be the one that was found.
static bool check_map_digest(const rp_level *level, const rp_json *root) {
    rp_json key = rp_json_member(root, "map_digest");
    char found[sizeof level->map_digest * 2 + 1];
    (void)snprintf(found, sizeof found, "%016" PRIx64, level->map_digest);
    const char *wanted = found;
    if (key.value != NULL && level->map_file == NULL) {
        return rp_json_fail(&key, "this game has no maps");
    }
    return rp_json_string(&key, &wanted) &&
           (rp_same_word(wanted, found) ||
            rp_json_fail(&key,
                         "%s is not the map that this world was written on: put that one in this "
                         "file's folder, or remove this key",
                         level->map_file));
}

// A map is beside its level, or else one of the game's own. `bare_map` stands in for the key.
static bool read_map(rp_builder *builder, rp_level *level, const rp_json *root,
                     const char *bare_map) {
    rp_loader *loader = builder->loader;
    rp_content *content = loader->content;
    rp_json map = rp_json_member(root, "map");
    rp_json theme = rp_json_member(root, "theme");
    const char *name = "";
    level->map = &content->no_map;
    if (!rp_game_has_maps(content->info.game)) {
        if (map.value != NULL || theme.value != NULL) {
            return rp_json_fail(map.value != NULL ? &map : &theme, "this game has no maps");
        }
        return content->info.game->load_level == NULL || rp_load_without_map(builder, level, root);
    }
    level->theme = "";
    if (!rp_json_string(&theme, &level->theme) || !rp_json_string(&map, &name) ||
        (bare_map == NULL && !rp_json_require(&map))) {
        return false;
    }
    level->theme = rp_own_text(content, level->theme);
    if (!is_theme(content, level->theme)) {
        return rp_json_fail(&theme, "unknown theme: no sprite's name starts with \"%.80s_\"",
                            level->theme);
    }
    if (bare_map != NULL) {
        return rp_read_map(builder, level, root, bare_map);
    }
    name += *name == '.' && strspn(name + 1, "/\\") == 1 ? 2 : 0;
    bool bundled = level != content->custom_level;
    const char *file = bundled ? NULL : rp_locate_beside(loader, root->file, name);
    file = file != NULL ? file : rp_locate(loader, "levels", name);
    if (file == NULL || strpbrk(name, "/\\") != NULL || !is_map(content, name)) {
        return rp_json_fail(&map,
                            "there is no map \"%.80s\": name a %s file in this file's folder%s",
                            name, map_endings(content), advice_for(content, name));
    }
    return rp_read_map(builder, level, root, file);
}

static bool read_list(rp_builder *builder, const rp_json *actors) {
    bool ok = rp_json_list(actors);
    for (size_t i = 0; ok && i < rp_json_length(actors); i++) {
        rp_json entry = rp_json_item(actors, i);
        int index = builder->blueprint.count;
        ok = rp_read_actor(builder, &entry, -1) && rp_check_unique(builder, index, &entry);
    }
    return ok;
}

static bool read_start_actors(rp_builder *builder, rp_level *level, const rp_json *root) {
    rp_json actors = rp_json_member(root, "start_actors");
    rp_json state = rp_json_member(root, "start_state");
    if (actors.value == NULL && state.value == NULL) {
        return true;
    }
    if (!level->resumes) {
        return rp_json_fail(actors.value != NULL ? &actors : &state,
                            "only a world with \"resume\": true may set this");
    }
    level->start = rp_own(builder->loader->content, 1, sizeof *level->start);
    return read_list(builder->start, &actors);
}

static bool read_actors(rp_builder *builder, rp_level *level, const rp_json *root,
                        const char *bare_map) {
    rp_json actors = rp_json_member(root, "actors");
    bool ok = (rp_game_has_maps(builder->loader->content->info.game) || rp_json_require(&actors)) &&
              read_list(builder, &actors) && read_start_actors(builder, level, root);
    // A world from older rules stands on the map that they had. That map's digest covers what its
    // tiles do, which may have changed since, so rp_content_load checks it under those rules.
    rp_loader *loader = builder->loader;
    int rules = loader->file_rules;
    bool older = level->rules != 0 && level->rules < rules;
    loader->file_rules = older ? level->rules : rules;
    ok = ok && read_map(builder, level, root, bare_map);
    loader->file_rules = rules;
    return ok && (older || check_map_digest(level, root)) &&
           rp_check_cast(builder, &actors, builder->resumes ? NULL : level->map_file);
}

// The engine's own fields, from `status` on, are only for a world that was written.
static bool check_state_keys(const rp_level *level, const rp_table *table, const rp_json *state) {
    if (level->resumes) {
        return ((const rp_core *)level->state)->scene != 0 ||
               rp_json_fail(state, "a resumed world needs a \"scene\"");
    }
    size_t first = offsetof(rp_core, status) / sizeof(uint32_t);
    for (size_t word = first; word < sizeof(rp_core) / sizeof(uint32_t); word++) {
        if (level->given[word]) {
            rp_json member = rp_json_member(state, table->leaves[word].field->name);
            return rp_json_fail(&member, "only a world with \"resume\": true may set this");
        }
    }
    return true;
}

static bool read_state(rp_builder *builder, rp_level *level, const rp_json *root, const char *key) {
    rp_content *content = builder->loader->content;
    const rp_table *table = &content->layout.game;
    rp_json state = rp_json_member(root, key);
    level->state = rp_own(content, table->words, sizeof *level->state);
    level->given = rp_own(content, table->words, sizeof *level->given);
    rp_row_reader reader = {builder->loader, table, level->state, level->given,
                            .handles = level->resumes};
    bool ok = rp_read_row(&reader, &state) && check_state_keys(level, table, &state) &&
              rp_check_set_tiles(content, level, &state) &&
              rp_check_links(builder, table, level->state, &state);
    uint64_t more_players = (uint64_t)(level->info.most_players - level->info.players);
    rp_add_row_to_digest(builder, &reader,
                         (level->next != NULL ? level->next->name : 0) +
                             ((uint64_t)level->info.players << 32) + (more_players << 40));
    return ok;
}

// The start takes over the builder's actors, which the map has added to by now.
static bool finish_start(rp_builder *builder, const rp_level *level, const rp_json *root) {
    rp_json actors = rp_json_member(root, "start_actors");
    rp_level *start = level->start;
    start->map = level->map;
    start->actors = builder->blueprint;
    bool ok = rp_check_cast(builder, &actors, level->map_file) &&
              read_state(builder, start, root, "start_state");
    builder->blueprint.nodes = NULL;
    return ok;
}

// The world file of a level. For a bare map it is the game's levels/custom.json.
static const char *world_file(rp_loader *loader, const char *file, const char **bare_map) {
    const rp_game *game = loader->content->info.game;
    if (!rp_game_has_maps(game) || rp_ends_with(file, ".json")) {
        return file;
    }
    const char *found = NULL;
    if (!is_map(loader->content, file)) {
        rp_fail(loader->error, (rp_place){file, 1},
                "a level of %s is a %s map or a .json world file%s", game->id,
                map_endings(loader->content), advice_for(loader->content, file));
    } else {
        *bare_map = file;
        found = rp_locate(loader, "levels", RP_CUSTOM_LEVEL ".json");
        rp_fail(loader->error, (rp_place){file, 1},
                "%s has no levels/" RP_CUSTOM_LEVEL ".json to play a bare map with", game->id);
    }
    return found;
}

static bool check_keys(const rp_loader *loader, const rp_json *root) {
    static const char *const common[] = {
        "game",    "title",      "goal",  "players", "resume",      "state",
        "map",     "map_digest", "theme", "scenery", "sky",         "props",
        "prefabs", "actors",     "rules", "options", "start_state", "start_actors"};
    const char *const *own = loader->content->info.game->level_keys;
    size_t count = sizeof common / sizeof *common;
    const char **keys = rp_allocate(count + rp_word_count(own) + 1, sizeof *keys);
    memcpy(keys, common, sizeof common);
    for (size_t i = 0; i < rp_word_count(own); i++) {
        keys[count + i] = own[i];
    }
    bool ok = rp_json_object(root, keys);
    free(keys);
    return ok;
}

static void warn_if_full(rp_content *content, int actors, const char *file) {
    const rp_game *game = content->info.game;
    if (actors == game->max_actors) {
        rp_note(&content->warnings, (rp_place){file, 1},
                "warning: this level places all %d actors that %s has room for (max_actors), so "
                "spawns are dropped until some are destroyed",
                actors, game->id);
    }
}

bool rp_read_level(rp_loader *loader, rp_level *level, const char *name, const char *file) {
    rp_json root;
    const char *bare_map = NULL;
    file = world_file(loader, file, &bare_map);
    if (file == NULL || !rp_json_open(&root, loader->reader, file, loader->error)) {
        return false;
    }
    level->info.name = name;
    rp_builder builder = {.loader = loader};
    builder.blueprint.piece = rp_add_piece(loader->content, "level", name, file);
    bool ok = rp_check_game_key(loader, &root) && check_keys(loader, &root) &&
              read_info(loader, level, &root) && rp_read_written_setup(loader, level, &root) &&
              read_scenery(loader, &level->info, &root) && read_own_prefabs(loader, level, &root);
    builder.resumes = level->resumes;
    rp_builder start = {.loader = loader, .blueprint.piece = builder.blueprint.piece};
    builder.start = level->resumes ? &start : &builder;
    ok = ok && read_actors(&builder, level, &root, bare_map) &&
         read_state(&builder, level, &root, "state") &&
         (level->start == NULL || finish_start(&start, level, &root));
    free(start.blueprint.nodes);
    if (ok) {
        rp_keep_level_keys(&builder, level, &root);
        warn_if_full(loader->content, builder.blueprint.count, bare_map != NULL ? bare_map : file);
    }
    level->actors = builder.blueprint;
    rp_json_close(&root);
    return ok;
}
