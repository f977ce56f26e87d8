// State refers to prefabs, sprites, levels and the like by a hash of their name, never by a
// position in a table, so adding or reordering content changes no world. Content keeps the text
// of every name, and refuses two that hash alike.
#ifndef REPRISE_NAME_H
#define REPRISE_NAME_H

#include <stddef.h>
#include <stdint.h>

typedef uint32_t rp_name; // 0 is no name

// A null-terminated list of strings, for descriptors. Inside a function it lasts only as long as
// its block.
#define RP_LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

// What a name can stand for. One name may be several of these.
typedef enum rp_asset {
    RP_ASSET_NONE, // a free name, such as an actor's
    RP_ASSET_PREFAB,
    RP_ASSET_LEVEL,
    RP_ASSET_SCENE,
    RP_ASSET_SPRITE,
    RP_ASSET_EFFECT,
    RP_ASSET_SOUND,
    RP_ASSET_MUSIC,
    RP_ASSET_LAYER,
    RP_ASSET_BUTTON,
    RP_ASSET_TILE,
    RP_ASSET_MESH,
    RP_ASSET_TEXTURE,
    RP_ASSET_MOVE_LIST,
    RP_ASSET_MOVE,
    RP_ASSET_FIGHTER,
    RP_ASSET_KINDS
} rp_asset;

// FNV-1a, except that only the empty string gives 0.
static inline rp_name rp_name_of(const char *text) {
    if (*text == '\0') {
        return 0;
    }
    uint32_t hash = 2166136261U;
    // A loop of a known length is one that the compiler can finish for a literal.
    for (size_t at = 0, length = __builtin_strlen(text); at < length; at++) {
        hash = (hash ^ (uint8_t)text[at]) * 16777619U;
    }
    return hash != 0 ? hash : 1;
}

#endif
