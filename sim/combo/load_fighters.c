// Fighters: a folder of fighters/ each, with a fighter.json and a picture for each action.
#include <stdlib.h>
#include <string.h>

#include "combo/load.h"
#include "content/sprites.h"
#include "inspect/value.h"

// As a move spells it, or else in lower case, as the engine does.
static rp_name name_of_action(const rp_content *content, const rp_move_list *moves,
                              const char *key) {
    for (int i = 0; i < moves->count; i++) {
        if (rp_same_word(rp_content_entry(content, moves->attacks[i].data.action)->text, key)) {
            return moves->attacks[i].data.action;
        }
    }
    char *lower = rp_duplicate(key);
    rp_make_lower(lower);
    rp_name name = rp_name_of(lower);
    free(lower);
    return name;
}

// The picture of the action `idle` of the fighter `odo` is the sprite `odo-idle`.
static bool read_clips(rp_loader *loader, const char *name, rp_fighter_info *info,
                       const rp_json *actions) {
    rp_content *content = loader->content;
    size_t count = 0;
    for (rp_json entry = {0}; rp_json_next(actions, &entry);) {
        count++;
    }
    int first = rp_content_count(content, RP_ASSET_SPRITE);
    rp_clip *clips = rp_own(content, count, sizeof *clips);
    info->clips = clips;
    rp_sprite_reader reader = rp_open_sprites(loader, actions, actions->file, "strike");
    rp_buffer sprite = {0};
    bool ok = true;
    for (rp_json entry = {0}; ok && rp_json_next(actions, &entry); info->clip_count++) {
        rp_clip *clip = &clips[info->clip_count];
        *clip =
            (rp_clip){name_of_action(content, info->moves, entry.key), first + info->clip_count, 0};
        rp_json strike = rp_json_member(&entry, "strike");
        rp_buffer_truncate(&sprite, 0);
        rp_buffer_printf(&sprite, "%s-%s", name, entry.key);
        ok = rp_read_sprite(&reader, sprite.data, &entry) &&
             rp_json_int(&strike, 0, content->sprites[clip->sprite].frames - 1, &clip->strike);
    }
    rp_buffer_free(&sprite);
    rp_close_sprites(&reader);
    return ok;
}

static bool choose_moves(rp_loader *loader, rp_fighter_info *info, const rp_json *moves) {
    const rp_content *content = loader->content;
    const char *name = "";
    if (!rp_json_require(moves) || !rp_json_string(moves, &name) ||
        !rp_admit(loader, RP_ASSET_MOVE_LIST, name)) {
        return false;
    }
    const rp_asset_list *lists = &content->assets[RP_ASSET_MOVE_LIST];
    int index = rp_content_find_word(content, RP_ASSET_MOVE_LIST, name);
    if (index < 0) {
        rp_json_fail_unknown(moves, "move list", name, lists->names, (size_t)lists->count);
        return false;
    }
    rp_check_spelling(loader, moves, RP_ASSET_MOVE_LIST, index);
    rp_link_files(loader->content, moves->file, lists->files[index]);
    info->moves = rp_asset_value(content, RP_ASSET_MOVE_LIST, index);
    return true;
}

static bool require_actions(const rp_content *content, const rp_move_list *moves,
                            const rp_json *actions) {
    rp_json action = rp_json_member(actions, "idle");
    bool ok = rp_json_require(&action);
    for (int i = 0; ok && i < moves->count; i++) {
        rp_name name = moves->attacks[i].data.action;
        action = rp_json_member(actions, rp_content_entry(content, name)->text);
        ok = rp_json_require(&action);
    }
    return ok;
}

static bool read_fighter(rp_loader *loader, const char *name, rp_fighter_info *info,
                         const rp_json *root) {
    rp_json title = rp_json_member(root, "title");
    rp_json moves = rp_json_member(root, "moves");
    rp_json actions = rp_json_member(root, "actions");
    info->title = name;
    bool ok = rp_json_format(root, "reprise-fighter", 1) &&
              rp_json_object(root, RP_LIST("reprise-fighter", "title", "moves", "actions")) &&
              rp_json_string(&title, &info->title) && choose_moves(loader, info, &moves) &&
              rp_json_require(&actions) && rp_json_object(&actions, NULL) &&
              require_actions(loader->content, info->moves, &actions) &&
              read_clips(loader, name, info, &actions);
    info->title = rp_own_text(loader->content, info->title);
    return ok;
}

static bool read_file(rp_loader *loader, const char *name, const char *file, rp_asset_data *data) {
    rp_fighter_info *info = rp_own(loader->content, 1, sizeof *info);
    rp_json root;
    bool ok = rp_json_open(&root, loader->reader, file, loader->error) &&
              read_fighter(loader, name, info, &root);
    rp_json_close(&root);
    if (ok) {
        // All that a play takes from this file is the choice of a move list.
        *data = (rp_asset_data){info, true, info->moves->piece};
    }
    return ok;
}

const rp_asset_format rp_fighter_format = {
    .kind = RP_ASSET_FIGHTER,
    .folder = "fighters",
    .main_file = "fighter.json",
    .read = read_file,
};
