#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "suite.h"

enum { MOST_UNLISTED_SHOWN = 8 };

// An unfinished golden is the only witness of a recording that was cut short, so it is completed
// only if the replay still does what it saw.
static bool agrees_with_unfinished(const rp_replay *replay, const rp_golden *old, rp_case *entry) {
    rp_check_replay(replay, (rp_check_options){old, .allow_unfinished = true}, &entry->verdict);
    if (entry->verdict.failures.count == 0) {
        rp_verdict_free(&entry->verdict);
        return true;
    }
    entry->status = RP_EXIT_FAILED;
    return false;
}

static bool has_end_line(const char *path) {
    rp_buffer text = {0};
    rp_error unused;
    rp_reader disk = rp_disk_reader();
    // Part of a file that is not text is still worth a look.
    rp_read_text(&disk, path, &text, &unused);
    rp_make_lower(text.data);
    bool found = strstr(text.data, "\nend ") != NULL || strstr(text.data, "\nend\t") != NULL;
    rp_buffer_free(&text);
    return found;
}

// A golden that cannot be read, such as one with a merge conflict, goes only if it was finished.
static bool may_replace(const rp_replay *replay, const rp_golden *old, const rp_error *unreadable,
                        rp_case *entry) {
    if (old != NULL) {
        return rp_golden_is_finished(old) || agrees_with_unfinished(replay, old, entry);
    }
    if (!rp_path_exists(entry->golden) || has_end_line(entry->golden)) {
        return true;
    }
    rp_case_fail(entry, RP_EXIT_BAD_INPUT, unreadable);
    return false;
}

static bool refuse_unlisted(const rp_golden *old, const rp_verdict *before, rp_case *entry) {
    const rp_change *change = &before->change;
    rp_place place = {entry->replay, 0};
    rp_buffer names = {0};
    rp_error error;
    rp_add_list(&names, &change->unlisted, MOST_UNLISTED_SHOWN);
    if (old == NULL || !rp_golden_is_finished(old)) {
        rp_fail(&error, place, "--only refuses it: it has no whole golden to compare with");
    } else if (before->first_bad_tick < 0 || (change->known && names.size == 0)) {
        rp_buffer_free(&names);
        return false;
    } else if (change->known) {
        rp_fail(&error, place, "--only refuses it: %s differ%s too; verify says how", names.data,
                change->unlisted.count == 1 ? "s" : "");
    } else if (rp_golden_version(old) == 1) {
        rp_fail(&error, place,
                "--only refuses it: a golden of format 1 cannot show that nothing else differs; "
                "bless it before the change");
    } else {
        rp_fail(&error, place, "--only refuses it: its golden is %s",
                before->ticks != rp_golden_ticks(old) ? "of another length"
                                                      : "damaged, or another game's");
    }
    rp_case_fail(entry, RP_EXIT_FAILED, &error);
    rp_buffer_free(&names);
    return true;
}

// Line ends may differ, as after a checkout on Windows.
static bool holds_text(const char *path, const rp_buffer *text) {
    rp_buffer old = {0};
    rp_error unused;
    rp_reader disk = rp_disk_reader();
    bool same = rp_read_text(&disk, path, &old, &unused) && strcmp(old.data, text->data) == 0;
    rp_buffer_free(&old);
    return same;
}

char *rp_find_freeze(const char *golden) {
    char *folder = rp_real_path(golden);
    rp_buffer mark = {0};
    for (char *slash = strrchr(folder, '/'); slash != NULL; slash = strrchr(folder, '/')) {
        *slash = '\0';
        rp_buffer_printf(&mark, "%s/FROZEN", folder);
        if (rp_path_exists(mark.data) && !rp_is_folder(mark.data)) {
            break;
        }
        rp_buffer_free(&mark);
    }
    free(folder);
    return mark.data;
}

// A frozen golden that still holds is left as it is, whatever its format.
static bool stop_if_frozen(rp_case *entry, bool holds) {
    char *mark = rp_find_freeze(entry->golden);
    bool frozen = mark != NULL;
    if (frozen && !holds) {
        rp_error error;
        rp_fail(&error, (rp_place){entry->golden, 0},
                "%s forbids writing this golden; to change how a released game plays, raise its "
                "rules number and keep the old play for old replays",
                mark);
        rp_case_fail(entry, RP_EXIT_FAILED, &error);
    }
    free(mark);
    return frozen;
}

static bool refuse_if_anothers(const rp_suite *suite, const rp_replay *replay, const rp_golden *old,
                               rp_case *entry) {
    rp_error error;
    bool refused = old != NULL && rp_flag(&suite->call->arguments, "--force") == NULL &&
                   !rp_check_golden_owner(suite, entry, replay, old, &error);
    if (refused) {
        rp_case_fail(entry, RP_EXIT_BAD_INPUT, &error);
    }
    return refused;
}

static const char *name_change(const rp_golden *old, bool existed, bool holds) {
    if (old == NULL) {
        return existed ? "changed" : "new";
    }
    if (!rp_golden_is_finished(old)) {
        return "finished";
    }
    return holds && rp_golden_version(old) < RP_GOLDEN_VERSION ? "upgraded" : "changed";
}

static void replace_golden(const rp_suite *suite, const rp_replay *replay, const rp_golden *old,
                           const rp_buffer *text, rp_case *entry) {
    rp_verdict before = {.first_bad_tick = -1};
    bool compared = old != NULL && rp_golden_is_finished(old);
    bool only = suite->only.count > 0;
    if (compared) {
        rp_check_replay(replay, (rp_check_options){old, .explain = only, .only = &suite->only},
                        &before);
    }
    bool holds = compared && before.failures.count == 0;
    if (!stop_if_frozen(entry, holds) && !refuse_if_anothers(suite, replay, old, entry) &&
        !(only && refuse_unlisted(old, &before, entry))) {
        rp_error error;
        const char *change = name_change(old, rp_path_exists(entry->golden), holds);
        entry->verdict.first_bad_tick = before.first_bad_tick;
        if (rp_make_folders_for(entry->golden, &error) &&
            rp_replace_file(entry->golden, text->data, text->size, &error)) {
            entry->change = change;
        } else {
            rp_case_fail(entry, RP_EXIT_BAD_INPUT, &error);
        }
    }
    rp_verdict_free(&before);
}

static void write_golden(const rp_suite *suite, const rp_replay *replay, const rp_golden *old,
                         rp_case *entry) {
    rp_buffer text = {0};
    rp_check_replay(replay, (rp_check_options){.new_golden = &text}, &entry->verdict);
    if (entry->verdict.failures.count > 0) {
        entry->status = RP_EXIT_FAILED;
    } else if (!holds_text(entry->golden, &text)) {
        replace_golden(suite, replay, old, &text, entry);
    }
    rp_buffer_free(&text);
}

static void bless_case(void *context, size_t number) {
    const rp_suite *suite = context;
    const rp_library *library = &suite->library;
    rp_case *entry = &suite->cases[number];
    rp_error error;
    rp_replay *replay = rp_replay_load(library, entry->replay, &error);
    if (replay != NULL && rp_is_same_file(entry->replay, entry->golden)) {
        rp_fail(&error, (rp_place){entry->replay, 0},
                "its golden would overwrite it; give it a name that ends with .replay");
        rp_case_fail(entry, RP_EXIT_BAD_INPUT, &error);
    } else if (replay == NULL) {
        rp_case_fail(entry, RP_EXIT_BAD_INPUT, &error);
    } else {
        replay->watch = entry->watch;
        rp_golden *old = rp_golden_load(&library->reader, entry->golden, &error);
        if (may_replace(replay, old, &error, entry)) {
            write_golden(suite, replay, old, entry);
        } else {
            rp_fail(
                &error, (rp_place){entry->golden, 0},
                "this unfinished golden is left as it is; delete it to bless the replay afresh");
            rp_strings_add(&entry->verdict.details, error.text);
        }
        rp_case_take_notes(entry, replay, old == NULL);
        rp_golden_free(old);
    }
    rp_replay_free(replay);
}

static void report_case(void *context, size_t number) {
    const rp_case *entry = &((const rp_suite *)context)->cases[number];
    rp_print_verdict(&entry->verdict);
    if (entry->change == NULL) {
        return;
    }
    rp_buffer line = {0};
    rp_buffer_printf(&line, "%s %s", entry->change, entry->golden);
    if (entry->verdict.first_bad_tick >= 0) {
        rp_buffer_printf(&line, " (the play differs from tick %d)",
                         (int)entry->verdict.first_bad_tick);
    }
    rp_make_printable(line.data);
    puts(line.data);
    rp_buffer_free(&line);
}

int rp_command_bless(const rp_invocation *call) {
    rp_suite suite;
    rp_error error;
    if (!rp_suite_gather(&suite, call, true, &error)) {
        return rp_refuse(&error);
    }
    if (!rp_flag_names(call, "--only", &suite.only, &error)) {
        rp_suite_free(&suite);
        return rp_refuse(&error);
    }
    rp_suite_run(&suite, bless_case, report_case);
    size_t written = 0;
    for (size_t i = 0; i < suite.count; i++) {
        written += suite.cases[i].change != NULL;
    }
    size_t held = rp_suite_count(&suite, RP_EXIT_OK);
    printf("%zu written, %zu unchanged, %zu refused\n", written, held - written,
           suite.count - held);
    int status = rp_suite_status(&suite);
    rp_suite_free(&suite);
    return status;
}
