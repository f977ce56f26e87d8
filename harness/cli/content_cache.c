// Each game's content, loaded once for all the replays of a suite.
#include <pthread.h>
#include <stdlib.h>

#include "suite.h"

typedef struct entry {
    const rp_game *game;
    int rules;
    pthread_mutex_t loading;
    bool tried;
    rp_content *content;
    struct entry *next;
} entry;

typedef struct store {
    rp_library library;
    pthread_mutex_t lock;
    entry *entries;
} store;

static entry *entry_for(store *self, const rp_game *game, int rules) {
    pthread_mutex_lock(&self->lock);
    entry *found = self->entries;
    while (found != NULL && (found->game != game || found->rules != rules)) {
        found = found->next;
    }
    if (found == NULL) {
        found = rp_allocate(1, sizeof *found);
        *found = (entry){.game = game, .rules = rules, .next = self->entries};
        pthread_mutex_init(&found->loading, NULL);
        self->entries = found;
    }
    pthread_mutex_unlock(&self->lock);
    return found;
}

// Content that does not load is not kept, so each replay meets the error for itself.
static rp_content *find(void *context, const rp_game *game, int rules) {
    store *self = context;
    entry *wanted = entry_for(self, game, rules);
    pthread_mutex_lock(&wanted->loading);
    if (!wanted->tried) {
        rp_error unused;
        wanted->content = rp_content_load(&self->library, game, rules, NULL, &unused);
        wanted->tried = true;
    }
    pthread_mutex_unlock(&wanted->loading);
    return wanted->content;
}

rp_content_cache rp_content_cache_open(const rp_library *library) {
    store *self = rp_allocate(1, sizeof *self);
    self->library = *library;
    pthread_mutex_init(&self->lock, NULL);
    return (rp_content_cache){self, find};
}

void rp_content_cache_close(rp_content_cache cache) {
    store *self = cache.context;
    while (self->entries != NULL) {
        entry *first = self->entries;
        self->entries = first->next;
        rp_content_free(first->content);
        pthread_mutex_destroy(&first->loading);
        free(first);
    }
    pthread_mutex_destroy(&self->lock);
    free(self);
}
