#include "reload/trial.h"

#include <reprise/host.h>
#include <reprise/media.h>
#include <reprise/process.h>
#include <stdlib.h>

// Of processor time, for one tick.
enum { PATIENCE_MILLISECONDS = 1000 };

static bool try_files(const rp_content *content, rp_asset kind, rp_error *error) {
    bool ok = true;
    for (int i = 0; ok && i < rp_content_count(content, kind); i++) {
        ok = rp_check_media(&rp_content_game(content)->reader, rp_content_file(content, kind, i),
                            NULL, error);
    }
    return ok;
}

bool rp_try_audio(const rp_content *content, rp_error *error) {
    return try_files(content, RP_ASSET_SOUND, error) && try_files(content, RP_ASSET_MUSIC, error);
}

bool rp_try_media(const rp_content *content, rp_error *error) {
    rp_strings problems = {0};
    rp_strings warnings = {0};
    rp_check_content_media(content, &(rp_image){0}, &problems, &warnings);
    bool ok = problems.count == 0 || rp_fail(error, (rp_place){0}, "%s", problems.items[0]);
    rp_strings_free(&problems);
    rp_strings_free(&warnings);
    return ok;
}

bool rp_try_common(rp_library library, rp_error *error) {
    char *folder = rp_find_common(library.assets);
    library.assets = folder;
    rp_font_sheet font;
    rp_content *common = rp_font_sheet_load(&font, &library.reader, folder, error)
                             ? rp_content_load_common(&library, error)
                             : NULL;
    bool ok =
        common != NULL && try_files(common, RP_ASSET_SPRITE, error) && rp_try_audio(common, error);
    rp_content_free(common);
    rp_font_sheet_free(&font);
    free(folder);
    return ok;
}

typedef struct progress {
    volatile int32_t tick, seen; // the one that is being played; and that at the guard's last look
} progress;

typedef struct trial {
    const rp_content *content;
    const rp_setup *setup;
    const rp_span *spans;
    size_t count;
    progress *shared;
} trial;

// The window has other threads, but this takes no lock of theirs: fork sees to the allocator's.
static void play_through(void *context) {
    const trial *self = context;
    rp_play *play = rp_play_bare(self->content, self->setup);
    for (const rp_span *span = self->spans; span < self->spans + self->count; span++) {
        while (play->tick < span->end) {
            self->shared->tick = play->tick + 1;
            rp_play_step(play, &span->frame);
        }
    }
    rp_play_free(play);
}

static bool is_stuck(void *context) {
    progress *shared = ((const trial *)context)->shared;
    bool stuck = shared->tick == shared->seen;
    shared->seen = shared->tick;
    return stuck;
}

bool rp_try_inputs(const rp_content *content, const rp_setup *setup, const rp_span *spans,
                   size_t count, rp_error *error) {
    trial self = {content, setup, spans, count, rp_share_memory(sizeof(progress), error)};
    if (self.shared == NULL) {
        return false;
    }
    rp_exit how;
    bool ok =
        rp_run_guarded(play_through, &self,
                       (rp_guard){is_stuck, PATIENCE_MILLISECONDS, .quiet = true}, &how, error);
    if (ok && how.kind == RP_HUNG) {
        ok = rp_fail(error, (rp_place){0}, "with this change the game hangs at tick %d",
                     (int)self.shared->tick);
    } else if (ok && how.kind == RP_CRASHED) {
        ok = rp_fail(error, (rp_place){0}, "with this change the game crashes at tick %d (%s)",
                     (int)self.shared->tick, how.cause);
    }
    rp_unshare_memory(self.shared, sizeof(progress));
    return ok;
}
