// Short digests of the content that a replay was made with. needs.h has their form.
#include <inttypes.h>
#include <reprise/needs.h>
#include <stdlib.h>
#include <string.h>

#include "world/engine.h"
#include "world/hash.h"

enum { LINE_WIDTH = 100 };

typedef struct fingerprints {
    rp_strings words, files;
} fingerprints;

static void add(fingerprints *list, const char *kind, const char *name, const char *file,
                uint64_t digest) {
    rp_buffer word = {0};
    // A digest is a sum, whose low bits alone would miss a change to a high bit of a field.
    rp_buffer_printf(&word, "%s/%s=%08" PRIx32, kind, name, (uint32_t)rp_chain(0, digest));
    rp_strings_add(&list->words, word.data);
    rp_strings_add(&list->files, file);
    rp_buffer_free(&word);
}

// A map's digest covers its symbols and its tiles, but not the prefabs that they stand for.
static uint64_t digest_of_legend(const rp_content *content, const rp_legend *legend) {
    uint64_t digest = 0;
    for (int i = 0; i < legend->count; i++) {
        int prefab = legend->entries[i].prefab;
        digest += prefab >= 0 ? rp_hash_text(rp_content_name(content, RP_ASSET_PREFAB, prefab),
                                             (uint32_t)legend->entries[i].symbol)
                              : 0;
    }
    return digest;
}

static void add_legend(fingerprints *list, const rp_content *content) {
    uint64_t digest =
        digest_of_legend(content, &content->legend) + digest_of_legend(content, &content->ids);
    if (digest != 0) {
        add(list, "legend", "game", content->pieces[content->tuning_piece].file, digest);
    }
}

// Nor does any cover which piece an option's asset chooses.
static void add_option_prints(fingerprints *list, const rp_content *content,
                              const rp_setup *setup) {
    const rp_option *options = content->info.game->options;
    for (int i = 0; options != NULL && options[i].name != NULL; i++) {
        const rp_asset_list *assets = &content->assets[options[i].asset];
        int index =
            rp_content_find(content, options[i].asset, rp_name_of(rp_option_text(setup, i)));
        if (index >= 0 && assets->data[index].chooses_piece) {
            add(list, "option", options[i].name, assets->files[index],
                rp_name_of(content->pieces[assets->data[index].piece].name));
        }
    }
}

static fingerprints take(const rp_content *content, const rp_setup *setup, const rp_world *played) {
    fingerprints list = {0};
    for (int i = 0; i < content->piece_count; i++) {
        const rp_piece *piece = &content->pieces[i];
        if (played == NULL || ENGINE(played)->piece_used[i]) {
            add(&list, piece->kind, piece->name, piece->file, rp_digest_by_name(piece));
        }
    }
    add_legend(&list, content);
    add_option_prints(&list, content, setup);
    return list;
}

static void free_list(fingerprints *list) {
    rp_strings_free(&list->words);
    rp_strings_free(&list->files);
}

// The position of the word for the same piece, or the count if there is none.
static size_t find_piece_word(const rp_strings *words, const char *word) {
    size_t at = 0;
    while (at < words->count && strncmp(words->items[at], word, strcspn(word, "=") + 1) != 0) {
        at++;
    }
    return at;
}

void rp_write_fingerprints(rp_buffer *out, const rp_content *content, const rp_setup *setup,
                           const rp_world *played, const rp_strings *earlier) {
    fingerprints now = take(content, setup, played);
    rp_strings words = {0};
    for (size_t i = 0; i < earlier->count; i++) {
        rp_strings_add(&words, earlier->items[i]);
    }
    for (size_t i = 0; i < now.words.count; i++) {
        if (find_piece_word(earlier, now.words.items[i]) == earlier->count) {
            rp_strings_add(&words, now.words.items[i]);
        }
    }
    rp_strings_sort(&words);
    for (size_t i = 0; i < words.count;) {
        size_t start = out->size;
        rp_buffer_printf(out, RP_MADE_WITH "%s", words.items[i++]);
        while (i < words.count && out->size - start + strlen(words.items[i]) < LINE_WIDTH) {
            rp_buffer_printf(out, " %s", words.items[i++]);
        }
        rp_buffer_add(out, "\n");
    }
    rp_strings_free(&words);
    free_list(&now);
}

void rp_compare_fingerprints(const rp_content *content, const rp_setup *setup,
                             const rp_strings *earlier, rp_place place, rp_strings *warnings) {
    fingerprints now = take(content, setup, NULL);
    for (size_t i = 0; i < earlier->count; i++) {
        const char *word = earlier->items[i];
        size_t at = find_piece_word(&now.words, word);
        int kind_length = (int)strcspn(word, "/");
        const char *name = word + kind_length + 1;
        if (at >= now.words.count) {
            rp_note(warnings, place,
                    "warning: it was made with the %.*s \"%.*s\", which is not here", kind_length,
                    word, (int)strcspn(name, "="), name);
        } else if (strcmp(now.words.items[at], word) != 0) {
            rp_note(warnings, place, "warning: %s differs from the one that it was made with",
                    now.files.items[at]);
        }
    }
    rp_strings_sort(warnings);
    free_list(&now);
}
