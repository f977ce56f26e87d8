// When to reload, and what the user is told of it.
#include "reload/reloader.h"

#include <inttypes.h>
#include <reprise/process.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "reload/assets.h"
#include "reload/handover.h"
#include "reload/trial.h"

// Looking at the files is the same on every system, and sees a save by renaming like any other.
#define LOOK_NANOSECONDS 40000000
#define RETRY_NANOSECONDS 1000000000
#define RECORDING_NANOSECONDS 8000000 // of each frame

#define RESUME_FLAG "--resume="

enum { RECORDING_TICKS = 100, MOST_NAMED = 3 };

struct rp_reloader {
    rp_app *app;
    rp_file_cache *files;
    rp_file_cache *common; // the font and the menus' assets, which take a restart
    char *program;
    const char *const *arguments;
    uint64_t program_stamp;      // at the last look
    bool program_moved;          // since it was last tried
    bool restart_owed;           // the program or `common` is not the one that is running
    int64_t next_look, retry_at; // the second is 0 unless the program could not be run
    char *handover;              // once the app is quitting for a restart
    rp_buffer announcement;
};

rp_reloader *rp_reloader_create(const char *program, const char *const *arguments) {
    rp_reloader *self = rp_allocate(1, sizeof *self);
    bool resumed = *arguments != NULL && rp_starts_with(*arguments, RESUME_FLAG);
    rp_release_program_file(program);
    *self = (rp_reloader){.files = rp_file_cache_create(),
                          .common = rp_file_cache_create(),
                          .program = rp_duplicate(program),
                          .arguments = arguments + resumed,
                          .program_stamp = rp_file_stamp(program)};
    return self;
}

rp_reader rp_reloader_reader(rp_reloader *self) {
    return rp_file_cache_reader(self->files);
}

static void tell_of_reload(rp_reloader *self, const char *what) {
    rp_app *app = self->app;
    const rp_play *play = app->session.stage->play;
    rp_error line;
    rp_fail(&line, (rp_place){0}, "Reloaded %s at tick %d", what, (int)play->tick);
    rp_buffer_printf(&self->announcement, "%s, hash %016" PRIx64 "\n", line.text,
                     rp_world_hash(play->world));
    memset(app->ui.notices, 0, sizeof app->ui.notices);
    rp_notify(app, line.text);
}

// With a `cause` of NULL, all is well again.
static void tell_of_trouble(rp_reloader *self, const rp_error *cause) {
    rp_error *shown = &self->app->reloading.trouble;
    if (cause != NULL && strcmp(cause->text, shown->text) != 0) {
        (void)fprintf(stderr, "%s\n", cause->text);
        memset(self->app->ui.notices, 0, sizeof self->app->ui.notices);
    }
    *shown = cause != NULL ? *cause : (rp_error){""};
}

static bool read_common(rp_reloader *self, rp_strings *changed, rp_error *error) {
    rp_library library = self->app->resources.library;
    library.reader = rp_file_cache_reader(self->common);
    rp_file_cache_open(self->common);
    bool ok = rp_try_common(library, error);
    rp_file_cache_compare(self->common, changed);
    rp_file_cache_close(self->common, ok);
    return ok;
}

void rp_reloader_attach(rp_reloader *self, rp_app *app) {
    rp_error unused;
    rp_strings all = {0};
    self->app = app;
    app->reloading.on = true;
    // Music is read only as it starts, and with no device no sound is.
    (void)rp_try_audio(app->session.stage->play->content, &unused);
    rp_file_cache_close(self->files, true);
    (void)read_common(self, &all, &unused);
    rp_strings_free(&all);
    if (app->reloading.resumed) {
        tell_of_reload(self, "the program");
    }
}

static bool reload_assets(rp_reloader *self, rp_error *error) {
    rp_strings changed = {0};
    rp_strings names = {0};
    rp_buffer list = {0};
    bool ok = rp_reload_assets(self->app, self->files, &changed, error);
    for (size_t i = 0; i < changed.count; i++) {
        rp_strings_add(&names, rp_base_name(changed.items[i]));
    }
    if (names.count > 0) {
        rp_add_list(&list, &names, MOST_NAMED);
        tell_of_reload(self, list.data);
    }
    rp_buffer_free(&list);
    rp_strings_free(&names);
    rp_strings_free(&changed);
    return ok;
}

// The list ends with NULL.
static rp_strings arguments_for(const rp_reloader *self, const char *handover, bool dry_run) {
    rp_strings words = {0};
    rp_buffer first = {0};
    rp_buffer_printf(&first, RESUME_FLAG "%s", handover);
    rp_strings_add(&words, first.data);
    if (dry_run) {
        rp_strings_add(&words, "--dry-run");
    }
    for (const char *const *word = self->arguments; *word != NULL; word++) {
        rp_strings_add(&words, *word);
    }
    *RP_APPEND(words.items, words.count) = NULL;
    rp_buffer_free(&first);
    return words;
}

static bool hear_verdict(rp_child *child, const char *program, rp_error *error) {
    rp_buffer said = {0};
    while (rp_child_read_line(child, &said)) {
    }
    rp_exit how = rp_child_wait(child);
    bool ok = strcmp(rp_buffer_text(&said), RP_HANDOVER_WORKS) == 0;
    if (!ok && said.size > 0) {
        rp_fail(error, (rp_place){0}, "%s", said.data);
    } else if (!ok) {
        rp_fail(error, (rp_place){program}, "the rebuilt program does not start (%s)", how.cause);
    }
    rp_buffer_free(&said);
    return ok;
}

static bool try_restart(rp_reloader *self, int64_t now, rp_error *error) {
    char *handover = rp_write_handover(self->app, error);
    if (handover == NULL) {
        return false;
    }
    rp_strings words = arguments_for(self, handover, true);
    rp_child *child = rp_child_start(self->program, (const char *const *)words.items, error);
    // A linker that still has the file open may close it with no change to see.
    self->retry_at = child == NULL ? now + RETRY_NANOSECONDS : 0;
    bool ok = child != NULL && hear_verdict(child, self->program, error);
    rp_child_stop(child);
    rp_strings_free(&words);
    if (!ok) {
        rp_remove_handover(handover);
        free(handover);
        return false;
    }
    if (self->app->session.stage->recordings_lag) {
        rp_stage_drop_recorders(self->app->session.stage);
    }
    self->handover = handover;
    self->app->quitting = true;
    return true;
}

// Whether it has changed and is at rest. A linker first removes or empties it.
static bool poll_program(rp_reloader *self) {
    uint64_t stamp = rp_file_stamp(self->program);
    bool due = self->program_moved && stamp == self->program_stamp && stamp != 0;
    self->program_moved = stamp != self->program_stamp;
    self->program_stamp = stamp;
    return due;
}

// A file that is bad counts too: the restart's trial then names it.
static bool poll_common(rp_reloader *self) {
    rp_strings changed = {0};
    bool due = rp_file_cache_poll(self->common) && (!read_common(self, &changed, &(rp_error){""}) ||
                                                    changed.count > 0 || self->restart_owed);
    rp_strings_free(&changed);
    return due;
}

// Files and code may only fit each other, so a program that was refused is tried at every change.
// Until it works, the one that is running takes what it can.
static void look(rp_reloader *self, int64_t now) {
    bool edited = rp_file_cache_poll(self->files);
    bool rebuilt = poll_program(self);
    rebuilt = poll_common(self) || rebuilt || (self->retry_at != 0 && now >= self->retry_at);
    self->restart_owed = self->restart_owed || rebuilt;
    bool restarts = (edited || rebuilt) && self->restart_owed && self->program_stamp != 0 &&
                    !self->program_moved;
    rp_error of_program;
    rp_error of_assets;
    if (restarts && try_restart(self, now, &of_program)) {
        return;
    }
    bool loaded = !edited || reload_assets(self, &of_assets);
    if (restarts) {
        tell_of_trouble(self, &of_program);
    } else if (edited) {
        tell_of_trouble(self, loaded ? NULL : &of_assets);
    }
}

void rp_reloader_update(rp_reloader *self, int64_t nanoseconds) {
    rp_stage *stage = self->app->session.stage;
    int64_t until = rp_clock_now() + RECORDING_NANOSECONDS;
    while (stage->recordings_lag && rp_clock_now() < until) {
        rp_stage_catch_up(stage, RECORDING_TICKS);
        rp_tend_recordings(self->app);
    }
    if (nanoseconds >= self->next_look) {
        self->next_look = nanoseconds + LOOK_NANOSECONDS;
        look(self, nanoseconds);
    }
}

void rp_reloader_announce(rp_reloader *self) {
    if (self->announcement.size > 0) {
        (void)fputs(self->announcement.data, stdout);
        (void)fflush(stdout);
        rp_buffer_truncate(&self->announcement, 0);
    }
}

bool rp_reloader_finish(rp_reloader *self, rp_error *error) {
    bool ok = self->handover == NULL;
    if (!ok) {
        rp_strings words = arguments_for(self, self->handover, false);
        rp_become(self->program, (const char *const *)words.items, error);
        rp_remove_handover(self->handover);
        rp_strings_free(&words);
    }
    rp_file_cache_free(self->files);
    rp_file_cache_free(self->common);
    rp_buffer_free(&self->announcement);
    free(self->handover);
    free(self->program);
    free(self);
    return ok;
}
