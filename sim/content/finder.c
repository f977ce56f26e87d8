#include <reprise/finder.h>
#include <stdlib.h>
#include <string.h>

typedef struct rp_listing {
    char *folder;
    rp_strings names;
} rp_listing;

static int compare_names(const void *a, const void *b) {
    const char *first = *(const char *const *)a;
    const char *second = *(const char *const *)b;
    int order = rp_compare_words(first, second);
    return order != 0 ? order : strcmp(first, second);
}

static rp_strings list(rp_finder *finder, const char *folder) {
    for (size_t i = finder->listing_count; i-- > 0;) {
        if (strcmp(finder->listings[i].folder, folder) == 0) {
            return finder->listings[i].names;
        }
    }
    rp_strings names = {0};
    finder->reader->list(finder->reader->context, folder, &names);
    rp_strings_sort(&names);
    if (names.count > 0) {
        qsort(names.items, names.count, sizeof *names.items, compare_names);
    }
    *RP_APPEND(finder->listings, finder->listing_count) = (rp_listing){rp_duplicate(folder), names};
    return names;
}

static void check_twin(rp_finder *finder, const char *folder, const rp_strings *names, size_t at) {
    if (!finder->clashed && at + 1 < names->count &&
        rp_same_word(names->items[at], names->items[at + 1])) {
        finder->clashed = true;
        rp_fail(
            &finder->clash, (rp_place){folder},
            "\"%s\" and \"%s\" differ only in letter case, so some systems could keep only one; "
            "rename or remove either",
            names->items[at], names->items[at + 1]);
    }
}

rp_strings rp_finder_list(rp_finder *finder, const char *folder) {
    rp_strings names = list(finder, folder);
    for (size_t i = 0; i < names.count; i++) {
        check_twin(finder, folder, &names, i);
    }
    return names;
}

// `path` is a folder with its last slash, or empty.
static const char *find_entry(rp_finder *finder, const char *path, const char *name) {
    size_t length = strlen(path);
    char *folder = rp_duplicate(length > 0 ? path : ".");
    // A root keeps its slash.
    if (length > 1 && path[length - 2] != ':') {
        folder[length - 1] = '\0';
    }
    rp_strings names = list(finder, folder);
    size_t low = 0;
    for (size_t high = names.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (rp_compare_words(names.items[middle], name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    bool found = low < names.count && rp_same_word(names.items[low], name);
    if (found) {
        check_twin(finder, folder, &names, low);
    }
    free(folder);
    return found ? names.items[low] : NULL;
}

// Listings leave out ".." and what is hidden, so such a folder is taken on trust.
static bool follow_name(rp_finder *finder, rp_buffer *path, const char *name, bool is_last) {
    if (*name == '.' || *name == '\0') {
        rp_buffer_add(path, name);
        return !is_last;
    }
    const char *entry = find_entry(finder, path->data, name);
    rp_buffer_add(path, entry != NULL ? entry : name);
    if (entry != NULL && strcmp(entry, name) != 0 && finder->warnings != NULL) {
        rp_note(finder->warnings, (rp_place){path->data},
                "warning: this is taken for \"%s\", which differs in letter case", name);
    }
    return entry != NULL;
}

bool rp_finder_follow(rp_finder *finder, rp_buffer *path, const char *relative) {
    char *names = rp_duplicate(relative);
    bool found = strlen(relative) < RP_MAX_PATH;
    rp_buffer_add(path, path->size > 0 && path->data[path->size - 1] != '/' ? "/" : "");
    for (char *name = names; name != NULL;) {
        char *next = strpbrk(name, "/\\");
        if (next != NULL) {
            *next++ = '\0';
        }
        if (next != NULL && strcmp(name, ".") == 0) {
            name = next;
            continue;
        }
        if (found) {
            found = follow_name(finder, path, name, next == NULL);
        } else {
            rp_buffer_add(path, name);
        }
        rp_buffer_add(path, next != NULL ? "/" : "");
        name = next;
    }
    free(names);
    return found;
}

bool rp_finder_close(rp_finder *finder, rp_error *error) {
    for (size_t i = 0; i < finder->listing_count; i++) {
        free(finder->listings[i].folder);
        rp_strings_free(&finder->listings[i].names);
    }
    free(finder->listings);
    finder->listings = NULL;
    finder->listing_count = 0;
    if (finder->clashed) {
        *error = finder->clash;
    }
    return !finder->clashed;
}

bool rp_follow_path(const rp_reader *reader, rp_buffer *path, const char *relative, bool *found,
                    rp_strings *warnings, rp_error *error) {
    rp_finder finder = {reader, warnings};
    bool exists = rp_finder_follow(&finder, path, relative);
    if (found != NULL) {
        *found = exists;
    }
    return rp_finder_close(&finder, error);
}
