// Making errors values: the engine ends the process when memory runs out, and a library must not.
#include <reprise/arguments.h>
#include <reprise/host.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include "embed.h"

static _Thread_local jmp_buf *present_call;

// What the call had allocated so far is lost.
static void leave_call(void) {
    if (present_call != NULL) {
        longjmp(*present_call, 1);
    }
}

// This runs as the library is loaded, before the host can change its working directory.
__attribute__((constructor)) static void start_library(void) {
    rp_on_no_memory(leave_call);
    rp_set_product(rp_embedded_product);
    rp_find_data_from_library();
}

static reprise_result attempt(rp_embedded_work *work, reprise_play *play, void *call,
                              rp_error *error) {
    jmp_buf here;
    present_call = &here;
    if (setjmp(here) != 0) {
        present_call = NULL;
        return REPRISE_NO_MEMORY;
    }
    reprise_result result = work(play, call, error);
    present_call = NULL;
    return result;
}

reprise_result rp_embedded_call(rp_embedded_work *work, reprise_play *play, void *call,
                                reprise_error *error) {
    rp_error cause;
    cause.text[0] = '\0';
    reprise_result result =
        play != NULL && play->broken ? REPRISE_NO_MEMORY : attempt(work, play, call, &cause);
    if (result == REPRISE_NO_MEMORY && play != NULL) {
        play->broken = true;
    }
    if (result != REPRISE_OK && error != NULL) {
        (void)snprintf(error->text, sizeof error->text, "%s",
                       result == REPRISE_NO_MEMORY ? "out of memory" : cause.text);
    }
    return result;
}

bool rp_embedded_library(rp_library *library, const char *assets, rp_error *error) {
    *library = (rp_library){rp_embedded_games, rp_find_assets(assets, error), rp_disk_reader(),
                            .assets_named = assets != NULL};
    return library->assets != NULL;
}

const char *reprise_version(void) {
    return rp_version();
}

const char *reprise_game_id(int index) {
    for (int i = 0; rp_embedded_games[i] != NULL; i++) {
        if (i == index) {
            return rp_embedded_games[i]->id;
        }
    }
    return NULL;
}
