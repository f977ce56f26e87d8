#include <stdlib.h>
#include <string.h>

#include "content/loader.h"
#include "inspect/value.h"

enum { MOST_OF_A_KIND = 4096, MOST_WARNINGS = 200 };

void *rp_own(rp_content *content, size_t count, size_t size) {
    void *memory = rp_allocate(count, size);
    *RP_APPEND(content->owned, content->owned_count) = memory;
    return memory;
}

const char *rp_own_text(rp_content *content, const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(rp_own(content, size, 1), text, size);
}

static rp_name_entry *entry_for(rp_content *content, rp_name name) {
    for (uint32_t at = name;; at++) {
        rp_name_entry *entry = &content->names[at & content->name_mask];
        if (entry->name == 0 || entry->name == name) {
            return entry;
        }
    }
}

static void grow_names(rp_content *content) {
    rp_name_entry *old = content->names;
    uint32_t old_size = old != NULL ? content->name_mask + 1 : 0;
    uint32_t size = old != NULL ? old_size * 2 : 256;
    content->names = rp_allocate(size, sizeof *content->names);
    content->name_mask = size - 1;
    for (uint32_t i = 0; i < old_size; i++) {
        if (old[i].name != 0) {
            *entry_for(content, old[i].name) = old[i];
        }
    }
    free(old);
}

rp_name_entry *rp_intern(rp_loader *loader, const char *text) {
    rp_content *content = loader->content;
    if (!rp_is_name(text)) {
        rp_fail(loader->error, (rp_place){0}, RP_NOT_A_NAME, text);
        return NULL;
    }
    if (content->name_count * 2 >= content->name_mask) {
        grow_names(content);
    }
    rp_name_entry *entry = entry_for(content, rp_name_of(text));
    if (entry->name == 0) {
        entry->name = rp_name_of(text);
        entry->text = rp_own_text(content, text);
        for (int kind = 0; kind < RP_ASSET_KINDS; kind++) {
            entry->index[kind] = -1;
        }
        content->name_count++;
    } else if (strcmp(entry->text, text) != 0) {
        rp_fail(loader->error, (rp_place){0},
                "the names \"%s\" and \"%s\" happen to have the same hash; change either", text,
                entry->text);
        return NULL;
    }
    return entry;
}

bool rp_declare(rp_loader *loader, rp_asset kind, const char *name, const char *file) {
    rp_name_entry *entry = rp_intern(loader, name);
    if (entry == NULL) {
        return false;
    }
    rp_asset_list *list = &loader->content->assets[kind];
    int twin = rp_content_find_word(loader->content, kind, name);
    if (twin >= 0) {
        return rp_fail(loader->error, (rp_place){0}, "there is already a %s called \"%s\"%s",
                       rp_asset_word(kind), list->names[twin],
                       entry->index[kind] < 0 ? ", which differs only in letter case" : "");
    }
    if (list->count == MOST_OF_A_KIND) {
        return rp_fail(loader->error, (rp_place){0},
                       "a game may have %d of a kind, and this is one %s more", MOST_OF_A_KIND,
                       rp_asset_word(kind));
    }
    list->files = rp_grow(list->files, (size_t)list->count, sizeof *list->files);
    list->files[list->count] = file;
    list->data = rp_grow(list->data, (size_t)list->count, sizeof *list->data);
    entry->index[kind] = list->count;
    *RP_APPEND(list->names, list->count) = entry->text;
    return true;
}

int rp_content_find_word(const rp_content *content, rp_asset kind, const char *word) {
    const rp_asset_list *list = &content->assets[kind];
    int index = rp_content_find(content, kind, rp_name_of(word));
    if (index >= 0 && strcmp(list->names[index], word) == 0) {
        return index;
    }
    for (index = list->count - 1; index >= 0 && !rp_same_word(list->names[index], word);) {
        index--;
    }
    return index;
}

void rp_check_spelling(rp_loader *loader, const rp_json *at, rp_asset kind, int index) {
    const char *given = "";
    const char *name = rp_content_name(loader->content, kind, index);
    if (rp_json_string(at, &given) && strcmp(given, name) != 0 &&
        loader->content->warnings.count < MOST_WARNINGS) {
        rp_json_fail(at, "warning: \"%s\" is taken for the %s \"%s\", which differs in letter case",
                     given, rp_asset_word(kind), name);
        rp_strings_add(&loader->content->warnings, at->error->text);
    }
}

const rp_strings *rp_content_warnings(const rp_content *content) {
    return &content->warnings;
}

int rp_add_piece(rp_content *content, const char *kind, const char *name, const char *file) {
    *RP_APPEND(content->pieces, content->piece_count) = (rp_piece){kind, name, file};
    return content->piece_count - 1;
}

void rp_content_free(rp_content *content) {
    if (content == NULL) {
        return;
    }
    for (int i = 0; i < content->assets[RP_ASSET_PREFAB].count; i++) {
        free(content->prefabs[i].nodes);
    }
    for (int i = 0; content->levels != NULL && i < content->assets[RP_ASSET_LEVEL].count; i++) {
        free(content->levels[i].actors.nodes);
    }
    if (content->custom_level != NULL) {
        const rp_level *start = content->custom_level->start;
        free(content->custom_level->actors.nodes);
        free(start != NULL ? start->actors.nodes : NULL);
    }
    for (int kind = 0; kind < RP_ASSET_KINDS; kind++) {
        free(content->assets[kind].names);
        free(content->assets[kind].files);
        free(content->assets[kind].data);
    }
    for (int i = 0; i < content->piece_count; i++) {
        free(content->pieces[i].uses);
    }
    for (size_t i = 0; i < content->owned_count; i++) {
        free(content->owned[i]);
    }
    rp_strings_free(&content->warnings);
    free(content->owned);
    free(content->pieces);
    free(content->links);
    free(content->prefabs);
    free(content->names);
    free(content);
}
