// Whether a play may set a best score, and entering it.
#include <reprise/content_hashes.h>
#include <stdlib.h>

#include "app/app.h"

// NULL if the content is that already, or if the program has none for this game.
static rp_content *load_own_content(const rp_app *app, const rp_game_info *info) {
    rp_error unused;
    rp_library library = app->resources.library;
    char *own = rp_find_assets(NULL, &unused);
    bool other = own != NULL && !rp_is_same_file(own, library.assets);
    library.assets = own;
    rp_content *content =
        other ? rp_content_load(&library, info->game, info->rules, NULL, &unused) : NULL;
    free(own);
    return content;
}

static bool is_within(const rp_content *part, const rp_content *whole, const rp_setup *setup) {
    char *part_hashes = rp_content_hashes(part, setup);
    char *whole_hashes = rp_content_hashes(whole, setup);
    bool within = rp_hashes_within(part_hashes, whole_hashes);
    free(part_hashes);
    free(whole_hashes);
    return within;
}

// A fighter that was added is no edit.
bool rp_has_edited_content(const rp_app *app, const rp_stage *stage) {
    rp_content *own = rp_setup_has_level_file(&stage->play->setup)
                          ? NULL
                          : load_own_content(app, rp_content_game(stage->play->content));
    bool edited = own != NULL && !(is_within(own, stage->play->content, &stage->play->setup) &&
                                   is_within(stage->play->content, own, NULL));
    rp_content_free(own);
    return edited;
}

void rp_enter_result(rp_app *app, bool recorded) {
    rp_session *session = &app->session;
    const rp_stage *stage = session->stage;
    const rp_core *core = RP_CORE((const rp_world *)stage->play->world);
    rp_result result = {.setup = &stage->play->setup,
                        .content = stage->play->content,
                        .recording = recorded ? session->recording : NULL,
                        .score = core->score,
                        .ticks = session->decided_at > 0 ? session->decided_at : stage->play->tick,
                        .won = core->status == RP_WON,
                        .barred = session->assisted || session->edited || app->reloading.on,
                        .interim = !session->over};
    rp_error error;
    if (!rp_scores_enter(&app->scores, app->user_folder, &result, &session->is_best, &error)) {
        rp_report(app, &error);
    }
}
