// Opening and closing a play.
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "embed.h"

typedef struct opening {
    const reprise_setup *setup;
    const char *path, *assets;
    reprise_play **opened;
} opening;

static reprise_play *wrap(rp_play *play, const char *assets) {
    static atomic_uint serials;
    const rp_setup *setup = &play->setup;
    const rp_option *options = rp_setup_revision(setup).options;
    reprise_play *self = rp_allocate(1, sizeof *self);
    for (int i = 0; options != NULL && options[i].name != NULL; i++) {
        rp_note(&self->options, (rp_place){0}, "%s=%s", options[i].name, rp_option_text(setup, i));
    }
    *RP_APPEND(self->options.items, self->options.count) = NULL;
    self->play = play;
    self->serial = atomic_fetch_add(&serials, 1);
    self->assets = rp_duplicate(assets);
    self->setup =
        (reprise_setup){setup->game->id, setup->level,   setup->seed,
                        setup->rules,    setup->players, (const char *const *)self->options.items,
                        self->assets};
    return self;
}

static bool set_number(rp_setup *setup, const char *key, int number, rp_error *error) {
    char text[sizeof "-2147483648"];
    (void)snprintf(text, sizeof text, "%d", number);
    return number == 0 || rp_setup_set(setup, key, text, (rp_place){0}, error);
}

static bool set_option(rp_setup *setup, const char *word, rp_error *error) {
    char *name = rp_duplicate(word);
    char *equals = strchr(name, '=');
    if (equals != NULL) {
        *equals = '\0';
    }
    bool ok = equals != NULL
                  ? rp_setup_set_option(setup, name, equals + 1, (rp_place){"options"}, error)
                  : rp_fail(error, (rp_place){0}, "write the option \"%.80s\" as NAME=VALUE", word);
    free(name);
    return ok;
}

static rp_play *start(const rp_library *library, const reprise_setup *given, rp_error *error) {
    const rp_game *game =
        rp_find_game(library, given->game != NULL ? given->game : "", (rp_place){0}, error);
    if (game == NULL) {
        return NULL;
    }
    rp_setup setup = rp_default_setup(game);
    setup.seed = given->seed;
    bool ok =
        set_number(&setup, "rules", given->rules, error) &&
        set_number(&setup, "players", given->players, error) &&
        (given->level == NULL || rp_setup_set(&setup, "level", given->level, (rp_place){0}, error));
    for (size_t i = 0; ok && i < rp_word_count(given->options); i++) {
        ok = set_option(&setup, given->options[i], error);
    }
    rp_content *content = ok ? rp_setup_load(&setup, library, error) : NULL;
    return content != NULL ? rp_play_start(content, &setup, RP_SNAPSHOT_BUDGET) : NULL;
}

static rp_play *load(const rp_library *library, const char *path, rp_error *error) {
    rp_replay *replay = rp_replay_load(library, path, error);
    return replay != NULL ? rp_play_load(replay, RP_SNAPSHOT_BUDGET) : NULL;
}

static reprise_result open_play(reprise_play *none, void *call, rp_error *error) {
    (void)none;
    const opening *asked = call;
    rp_library library;
    *asked->opened = NULL;
    if (!rp_embedded_library(&library, asked->assets, error)) {
        return REPRISE_BAD_INPUT;
    }
    rp_play *play = asked->setup != NULL ? start(&library, asked->setup, error)
                                         : load(&library, asked->path, error);
    *asked->opened = play != NULL ? wrap(play, library.assets) : NULL;
    free((char *)library.assets);
    return rp_input_result(play != NULL);
}

reprise_result reprise_open_game(const reprise_setup *setup, reprise_play **play,
                                 reprise_error *error) {
    return rp_embedded_call(open_play, NULL, &(opening){setup, NULL, setup->assets, play}, error);
}

reprise_result reprise_open_replay(const char *path, const char *assets, reprise_play **play,
                                   reprise_error *error) {
    return rp_embedded_call(open_play, NULL, &(opening){NULL, path, assets, play}, error);
}

void reprise_close(reprise_play *play) {
    if (play != NULL) {
        rp_play_free(play->play);
        rp_strings_free(&play->options);
        rp_buffer_free(&play->text);
        free(play->assets);
        free(play);
    }
}

const reprise_setup *reprise_setup_of(const reprise_play *play) {
    return &play->setup;
}

int reprise_is_stock(const reprise_play *play) {
    const rp_replay *replay = play->play->replay;
    return !rp_setup_has_level_file(&play->play->setup) &&
           (replay == NULL || replay->carried.count == 0);
}
