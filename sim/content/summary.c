// Telling what a JSON file is, before it is loaded.
#include <reprise/reading.h>
#include <string.h>

#include "content/format.h"
#include "content/sprites.h"
#include "text/json_place.h"

static bool has_any_key(const rp_json *root, const char *const *keys) {
    while (*keys != NULL && rp_json_member(root, *keys).value == NULL) {
        keys++;
    }
    return *keys != NULL;
}

static rp_asset asset_of(const rp_json *root) {
    for (const rp_asset_format *const *format = rp_asset_formats; *format != NULL; format++) {
        if ((*format)->keys != NULL && has_any_key(root, (*format)->keys)) {
            return (*format)->kind;
        }
    }
    return RP_ASSET_NONE;
}

static rp_file_kind kind_of(const rp_json *root) {
    if (rp_is_aseprite_data(root)) {
        return RP_SHEET_FILE;
    }
    if (asset_of(root) != RP_ASSET_NONE) {
        return RP_ASSET_FILE;
    }
    if (has_any_key(root, RP_LIST("reprise-bindings", "keyboard", "gamepad"))) {
        return RP_BINDINGS_FILE;
    }
    return has_any_key(root, RP_LIST("actors", "title", "scenery", "map")) ? RP_WORLD_FILE
                                                                           : RP_PREFAB_FILE;
}

bool rp_summarize_file(const rp_reader *reader, const char *path, rp_file_summary *summary,
                       rp_error *error) {
    rp_json root;
    if (!rp_json_open(&root, reader, path, error)) {
        return false;
    }
    rp_json key = rp_json_member(&root, "game");
    const char *game = "";
    bool ok = rp_json_string(&key, &game);
    *summary = (rp_file_summary){.kind = kind_of(&root), .asset = asset_of(&root)};
    summary->game_line = rp_json_line(&key);
    strncat(summary->game, game, sizeof summary->game - 1);
    rp_json_close(&root);
    return ok;
}
