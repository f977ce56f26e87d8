// `fuzz`: searches in rounds, each from one start, until the game fails or the budget is spent.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "request.h"

// Rounds double with each pass over the starts, so a short run sees them all, and a long one goes
// deep.
enum { FIRST_ROUND_TICKS = 10000, MOST_DOUBLINGS = 9 };

typedef struct campaign {
    rp_request request;
    rp_replay **replays; // of --from
    size_t replay_count, level_count;
    uint32_t random[RP_RANDOM_WORDS];
} campaign;

static bool add_replays(campaign *self, const char *path, rp_error *error) {
    rp_strings files = {0};
    size_t before = self->replay_count;
    bool ok = true;
    if (rp_is_folder(path)) {
        ok = rp_find_files(path, RP_LIST(".replay"), &files, error);
    } else {
        rp_strings_add(&files, path);
    }
    for (size_t i = 0; ok && i < files.count; i++) {
        rp_replay *replay = rp_replay_load(&self->request.call->library, files.items[i], error);
        ok =
            replay != NULL &&
            (replay->pack == NULL || replay->setup.game != self->request.setup.game ||
             rp_fail(error, (rp_place){replay->path, 0},
                     "--from takes no packed replay: a find would lack the files that it carries"));
        bool any_rules = rp_flag(&self->request.call->arguments, "--rules") == NULL;
        if (ok && replay->setup.game == self->request.setup.game &&
            (any_rules || replay->setup.rules == self->request.setup.rules)) {
            self->replays = rp_grow(self->replays, self->replay_count, sizeof(rp_replay *));
            self->replays[self->replay_count++] = replay;
        } else {
            rp_replay_free(replay);
        }
    }
    rp_strings_free(&files);
    return ok &&
           (self->replay_count > before ||
            rp_fail(error, (rp_place){path, 0}, "there is no replay of %s here%s",
                    self->request.setup.game->id,
                    rp_flag(&self->request.call->arguments, "--rules") != NULL ? " with those rules"
                                                                               : ""));
}

static bool is_given(const rp_setup *setup, int option) {
    return setup->option_places[option].file != NULL;
}

// After the first pass, the game's seed and the options that were not given vary too.
static bool vary(campaign *self, rp_setup *setup, rp_error *error) {
    const rp_option *options = rp_setup_revision(setup).options;
    setup->seed = rp_random_next(self->random);
    bool ok = true;
    for (int i = 0; ok && options != NULL && options[i].name != NULL; i++) {
        int count = 0;
        const char *const *values = rp_option_values(self->request.content, i, &count);
        const char *value = values[rp_random_range(self->random, 0, count - 1)];
        ok = is_given(setup, i) ||
             rp_setup_set_option(setup, options[i].name, value, (rp_place){0}, error);
    }
    return ok;
}

// Passes take the numbers of players that the level allows in turn, from the most down.
static bool choose_players(const rp_content *content, size_t pass, rp_setup *setup,
                           rp_error *error) {
    const rp_level_info *level = rp_setup_level(setup, content);
    setup->players =
        level->most_players - (int)(pass % (size_t)(level->most_players - level->players + 1));
    return rp_setup_complete(setup, content, error);
}

static bool choose_setup(campaign *self, size_t level, size_t pass, rp_setup *setup,
                         rp_error *error) {
    const rp_content *content = self->request.content;
    *setup = self->request.setup;
    setup->players = 0;
    return (self->request.names_level ||
            rp_setup_set(setup, "level", rp_content_name(content, RP_ASSET_LEVEL, (int)level),
                         (rp_place){0}, error)) &&
           (pass == 0 || vary(self, setup, error)) && rp_setup_complete(setup, content, error) &&
           choose_players(content, pass, setup, error);
}

static int run_round(campaign *self, size_t start, size_t pass) {
    rp_error error;
    rp_setup setup;
    rp_search search = {self->request.content, &setup, RP_BREAK,
                        .seed = rp_random_next(self->random)};
    if (start >= self->level_count) {
        const rp_replay *replay = self->replays[start - self->level_count];
        setup = replay->setup;
        search.content = replay->content;
        search.opening = rp_script_of(replay);
    } else if (!choose_setup(self, start, pass, &setup, &error)) {
        return rp_refuse(&error);
    }
    search.ticks = search.opening.ticks +
                   ((int64_t)FIRST_ROUND_TICKS << (pass < MOST_DOUBLINGS ? pass : MOST_DOUBLINGS));
    rp_result result;
    int status = rp_request_search(&self->request, &search, &result, &error) ? RP_EXIT_OK
                                                                             : rp_refuse(&error);
    if (result.ending != RP_NOTHING) {
        const char *folder = rp_flag(&self->request.call->arguments, "-o");
        status = rp_report_fault(&search, &result, folder != NULL ? folder : "");
    }
    rp_script_free(&result.script);
    rp_script_free(&search.opening);
    return status;
}

static int run_rounds(campaign *self) {
    rp_request *request = &self->request;
    self->level_count =
        request->names_level ? 1 : (size_t)rp_content_count(request->content, RP_ASSET_LEVEL);
    rp_random_seed(self->random, request->setup.seed);
    size_t starts = self->level_count + self->replay_count;
    int status = RP_EXIT_OK;
    for (size_t round = 0; status == RP_EXIT_OK && rp_request_has_budget(request); round++) {
        status = run_round(self, round % starts, round / starts);
    }
    if (status != RP_EXIT_BAD_INPUT) {
        printf("%s: found %s; ", request->setup.game->id,
               status == RP_EXIT_OK ? "nothing" : "a fault");
        rp_request_print_effort(request);
    }
    return status;
}

// Learning this only at a find could lose hours of searching.
static bool check_folder(const char *folder, rp_error *error) {
    return folder == NULL || !rp_path_exists(folder) || rp_is_folder(folder) ||
           rp_fail(error, (rp_place){folder, 0}, "-o takes a folder, and this is a file");
}

int rp_command_fuzz(const rp_invocation *call) {
    rp_error error;
    campaign self = {0};
    bool ok = rp_request_read(&self.request, call, &error) &&
              check_folder(rp_flag(&call->arguments, "-o"), &error);
    for (int i = 0; ok && i < call->arguments.count; i++) {
        const rp_argument *item = &call->arguments.items[i];
        ok = item->flag == NULL || strncmp(item->flag, "--from", strlen("--from")) != 0 ||
             add_replays(&self, item->value, &error);
    }
    int status = ok ? run_rounds(&self) : rp_refuse(&error);
    for (size_t i = 0; i < self.replay_count; i++) {
        rp_replay_free(self.replays[i]);
    }
    free(self.replays);
    rp_content_free(self.request.content);
    return status;
}
