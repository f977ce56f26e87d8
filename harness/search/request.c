#include "request.h"

#include <inttypes.h>
#include <stdio.h>

bool rp_request_read(rp_request *request, const rp_invocation *call, rp_error *error) {
    rp_place program = {call->program, 0};
    *request = (rp_request){call, .names_level = rp_flag(&call->arguments, "--level") != NULL};
    const rp_game *game =
        rp_find_game(&call->library, rp_plain_word(&call->arguments, 0), program, error);
    if (game == NULL) {
        return false;
    }
    if (!rp_budget_read(&request->budget, &call->arguments, error)) {
        return rp_fail(error, program, "%s", error->text);
    }
    rp_budget_start(&request->budget, rp_clock_now, game->id);
    request->setup = rp_default_setup(game);
    if (rp_apply_setup_flags(&call->arguments, &request->setup, error)) {
        request->content = rp_setup_load(&request->setup, &call->library, error);
    }
    return request->content != NULL;
}

bool rp_request_has_budget(const rp_request *request) {
    rp_budget unseen = request->budget;
    unseen.subject = NULL;
    return rp_budget_lasts(&unseen);
}

bool rp_request_search(rp_request *request, rp_search *search, rp_result *result, rp_error *error) {
    int64_t left = request->budget.most_ticks - request->budget.ticks;
    search->ticks = search->ticks < left ? search->ticks : left;
    search->budget = request->budget;
    search->patience = RP_PATIENCE;
    *result = (rp_result){0};
    bool ok = rp_search_run(search, result, error);
    search->budget = (rp_budget){0};
    request->budget.ticks += result->ticks;
    request->sorts += result->sorts;
    return ok;
}

void rp_request_print_effort(const rp_request *request) {
    rp_buffer text = {0};
    rp_budget_describe(&request->budget, &text);
    if (request->sorts > 0) {
        rp_buffer_printf(&text, ", %" PRId64 " sorts of world", request->sorts);
    }
    puts(text.data);
    rp_buffer_free(&text);
}

static bool is_unedited_find(const char *path) {
    return rp_script_is_unedited(path, RP_FAULT_FOUND);
}

// The name follows from the inputs, so a find replaces no other. If the user has made a test of an
// earlier copy, the new one is numbered: a refusal would lose what the search found.
static void name_replay(rp_buffer *path, const char *folder, const rp_setup *setup,
                        const rp_result *result) {
    static const char *const kinds[] = {
        [RP_BROKEN] = "broken", [RP_CRASH] = "crash", [RP_HANG] = "hang"};
    rp_replay_writer writer = rp_replay_writer_start(setup);
    for (size_t i = 0; i < result->script.count; i++) {
        rp_replay_writer_add(&writer, &result->script.holds[i].frame);
        rp_buffer_printf(&writer.text, "%" PRId32, result->script.holds[i].ticks);
    }
    rp_replay_writer_flush(&writer);
    rp_buffer_printf(path, "%s%s%s-%s-%08" PRIx32, folder,
                     *folder == '\0' || rp_ends_with(folder, "/") ? "" : "/", setup->game->id,
                     kinds[result->ending], rp_name_of(writer.text.data));
    rp_buffer_free(&writer.text);
    size_t stem = path->size;
    rp_error unused;
    rp_buffer_add(path, ".replay");
    for (int copy = 2; !rp_may_write(path->data, false, is_unedited_find, &unused); copy++) {
        rp_buffer_truncate(path, stem);
        rp_buffer_printf(path, "-%d.replay", copy);
    }
}

int rp_report_fault(const rp_search *search, rp_result *result, const char *folder) {
    rp_error error;
    bool repeats = false;
    rp_script found = result->script;
    if (!rp_shrink(search, result, &repeats, &error)) {
        return rp_refuse(&error);
    }
    rp_buffer path = {0};
    rp_buffer note = {0};
    name_replay(&path, folder, search->setup, result);
    rp_buffer_printf(&note, "Found by a search: at tick %" PRId32 " %s.", result->script.ticks,
                     result->fault.words.text);
    rp_fail(&error, (rp_place){path.data}, "at tick %" PRId32 " %s", result->script.ticks,
            result->fault.words.text);
    rp_refuse(&error);
    if (repeats) {
        (void)fprintf(stderr,
                      "  shrunk from %zu lines of input and %" PRId32 " ticks to %zu and %" PRId32
                      "\n",
                      found.count, found.ticks, result->script.count, result->script.ticks);
    } else {
        (void)fputs(
            "  it does not happen when played from the start, so the game keeps state outside "
            "its world; try synctest\n",
            stderr);
    }
    bool saved = rp_script_save(&result->script, search->setup, RP_FAULT_FOUND, note.data, "",
                                path.data, &error);
    rp_buffer_free(&note);
    rp_buffer_free(&path);
    return saved ? RP_EXIT_FAILED : rp_refuse(&error);
}
