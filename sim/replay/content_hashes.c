#include <inttypes.h>
#include <reprise/content_hashes.h>
#include <string.h>

#include "inspect/value.h"
#include "replay/golden_file.h"
#include "world/hash.h"

static void add_hash(rp_strings *hashes, const char *kind, const char *name, uint64_t digest) {
    rp_note(hashes, (rp_place){0}, "%08" PRIx32,
            (uint32_t)rp_hash_text(name, rp_hash_text(kind, digest)));
}

// It frees the list.
static char *join(rp_strings *hashes) {
    rp_strings_sort(hashes);
    char *text = rp_allocate(hashes->count * RP_CONTENT_HASH_LENGTH + 1, 1);
    for (size_t i = 0; i < hashes->count; i++) {
        memcpy(text + i * RP_CONTENT_HASH_LENGTH, hashes->items[i], RP_CONTENT_HASH_LENGTH);
    }
    rp_strings_free(hashes);
    return text;
}

static void add_options(rp_strings *hashes, const rp_content *content, const rp_setup *setup) {
    const rp_option *options = content->info.game->options;
    for (int i = 0; options != NULL && options[i].name != NULL; i++) {
        const char *name = rp_option_text(setup, i);
        rp_asset kind = options[i].asset;
        int index = rp_content_find(content, kind, rp_name_of(name));
        const rp_asset_data *data = index >= 0 ? &content->assets[kind].data[index] : NULL;
        if (data != NULL && data->chooses_piece) {
            add_hash(hashes, rp_asset_word(kind), name, content->pieces[data->piece].digest);
        }
    }
}

char *rp_content_hashes(const rp_content *content, const rp_setup *setup) {
    rp_strings hashes = {0};
    for (int i = 0; i < content->piece_count; i++) {
        const rp_piece *piece = &content->pieces[i];
        add_hash(&hashes, piece->kind, piece->name, piece->digest);
    }
    if (setup != NULL) {
        add_options(&hashes, content, setup);
    }
    return join(&hashes);
}

char *rp_golden_content_hashes(const rp_golden *golden) {
    rp_strings hashes = {0};
    for (size_t i = 0; i < golden->piece_count; i++) {
        const rp_golden_piece *piece = &golden->pieces[i];
        add_hash(&hashes, piece->kind, piece->name, piece->digest);
    }
    return join(&hashes);
}

bool rp_hashes_within(const char *part, const char *whole) {
    for (; *part != '\0' && *whole != '\0'; whole += RP_CONTENT_HASH_LENGTH) {
        part += strncmp(part, whole, RP_CONTENT_HASH_LENGTH) == 0 ? RP_CONTENT_HASH_LENGTH : 0;
    }
    return *part == '\0';
}
