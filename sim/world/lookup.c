// Finding things in content.
#include <string.h>

#include "world/engine.h"

const rp_name_entry *rp_content_entry(const rp_content *content, rp_name name) {
    for (uint32_t at = name;; at++) {
        const rp_name_entry *entry = &content->names[at & content->name_mask];
        if (entry->name == 0) {
            return NULL;
        }
        if (entry->name == name) {
            return entry;
        }
    }
}

int rp_slot_named(const rp_layout *layout, const char *name) {
    for (int i = 0; i < layout->slot_count; i++) {
        if (strcmp(layout->slots[layout->order[i]].table.name, name) == 0) {
            return layout->order[i];
        }
    }
    return -1;
}

const rp_game_info *rp_content_game(const rp_content *content) {
    return &content->info;
}

int rp_content_count(const rp_content *content, rp_asset kind) {
    return content->assets[kind].count;
}

const char *rp_content_name(const rp_content *content, rp_asset kind, int index) {
    return content->assets[kind].names[index];
}

const char *rp_content_file(const rp_content *content, rp_asset kind, int index) {
    return content->assets[kind].files[index];
}

int rp_content_find(const rp_content *content, rp_asset kind, rp_name name) {
    const rp_name_entry *entry = rp_content_entry(content, name);
    return entry != NULL ? entry->index[kind] : -1;
}

const rp_level_info *rp_content_level(const rp_content *content, int index) {
    return &content->levels[index].info;
}

const rp_sprite_info *rp_content_sprite(const rp_content *content, int index) {
    return &content->sprites[index];
}

const rp_effect_info *rp_content_effect(const rp_content *content, int index) {
    return &content->effects[index];
}

const rp_content *rp_world_content(const rp_world *world) {
    return world->content;
}

const char *rp_text(const rp_world *world, rp_name name) {
    const rp_name_entry *entry = rp_content_entry(world->content, name);
    return entry != NULL ? entry->text : "";
}

static const char *unknown_asset_cause(rp_asset kind) {
    switch (kind) {
    case RP_ASSET_PREFAB:
        return "the game asked for an unknown prefab";
    case RP_ASSET_SCENE:
        return "the game asked for an unknown scene";
    case RP_ASSET_SPRITE:
        return "the game asked for an unknown sprite";
    case RP_ASSET_EFFECT:
        return "the game asked for an unknown effect";
    case RP_ASSET_SOUND:
        return "the game asked for an unknown sound";
    case RP_ASSET_MUSIC:
        return "the game asked for an unknown tune";
    default:
        return "the game asked for an unknown asset";
    }
}

static int index_or_fault(const rp_world *world, rp_asset kind, rp_name name, const char *text) {
    int index = rp_content_find(world->content, kind, name);
    if (index < 0) {
        rp_raise_fault(world, unknown_asset_cause(kind), text);
    }
    return index;
}

int rp_asset_index(rp_world *world, rp_asset kind, const char *text) {
    return index_or_fault(world, kind, rp_name_of(text), text);
}

rp_name rp_known_name(rp_world *world, rp_asset kind, rp_name name, const char *text) {
    return index_or_fault(world, kind, name, text) >= 0 ? name : 0;
}

void rp_check_scene(const rp_world *world, const char *scene) {
    index_or_fault(world, RP_ASSET_SCENE, rp_name_of(scene), scene);
}

int rp_rules(const rp_world *world) {
    return world->content->info.rules;
}

int rp_players(const rp_world *world) {
    return ENGINE(world)->players;
}

rp_name rp_option_asset(const rp_world *world, int option) {
    return ENGINE(world)->option_names[option];
}

int rp_option_value(const rp_world *world, int option) {
    return ENGINE(world)->options[option];
}
