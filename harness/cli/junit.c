// The outcome of `verify`, as a JUnit file.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "suite.h"

#define OPENING \
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n<testsuite name=\"replays\" "

static void add_xml(rp_buffer *out, const char *text) {
    char *printable = rp_duplicate(text);
    rp_make_printable(printable);
    for (const char *at = printable; *at != '\0'; at++) {
        if (*at == '<' || *at == '>' || *at == '&' || *at == '"') {
            rp_buffer_printf(out, "&#%d;", *at);
        } else {
            rp_buffer_append(out, at, 1);
        }
    }
    free(printable);
}

static void add_xml_lines(rp_buffer *out, const rp_strings *lines) {
    for (size_t i = 0; i < lines->count; i++) {
        add_xml(out, lines->items[i]);
        rp_buffer_add(out, "\n");
    }
}

static void add_warnings(rp_buffer *out, const rp_strings *warnings) {
    if (warnings->count > 0) {
        rp_buffer_add(out, "<system-err>");
        add_xml_lines(out, warnings);
        rp_buffer_add(out, "</system-err>");
    }
}

static void add_junit_case(rp_buffer *out, const rp_case *entry) {
    const rp_verdict *verdict = &entry->verdict;
    int64_t milliseconds = entry->nanoseconds / 1000000;
    rp_buffer_add(out, "  <testcase classname=\"replays\" name=\"");
    add_xml(out, entry->replay);
    rp_buffer_printf(out, "\" time=\"%" PRId64 ".%03" PRId64 "\">", milliseconds / 1000,
                     milliseconds % 1000);
    if (verdict->failures.count > 0) {
        const char *element = entry->status == RP_EXIT_FAILED ? "failure" : "error";
        rp_buffer_printf(out, "<%s message=\"", element);
        add_xml(out, verdict->failures.items[0]);
        rp_buffer_add(out, "\">");
        add_xml_lines(out, &verdict->failures);
        add_xml_lines(out, &verdict->details);
        rp_buffer_printf(out, "</%s>", element);
    }
    add_warnings(out, &verdict->warnings);
    rp_buffer_add(out, "</testcase>\n");
}

// `cause` is a failure of the whole run, or NULL. Readers count only cases, so it is given as one.
static bool write_report(const rp_suite *suite, const char *cause, rp_error *error) {
    const char *path = rp_flag(&suite->call->arguments, "--junit");
    rp_buffer out = {0};
    rp_buffer_printf(&out, OPENING "tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n",
                     suite->count + (cause != NULL), rp_suite_count(suite, RP_EXIT_FAILED),
                     rp_suite_count(suite, RP_EXIT_BAD_INPUT) + (cause != NULL));
    for (size_t i = 0; i < suite->count; i++) {
        add_junit_case(&out, &suite->cases[i]);
    }
    if (cause != NULL) {
        rp_case run = {(char *)"verify", .status = RP_EXIT_BAD_INPUT};
        rp_strings_add(&run.verdict.failures, cause);
        add_junit_case(&out, &run);
        rp_verdict_free(&run.verdict);
    }
    add_warnings(&out, &suite->warnings);
    rp_buffer_add(&out, "</testsuite>\n</testsuites>\n");
    bool ok = rp_make_folders_for(path, error) && rp_replace_file(path, out.data, out.size, error);
    rp_buffer_free(&out);
    return ok;
}

static bool is_report(const char *path) {
    rp_buffer text = {0};
    bool own = rp_read_file(path, &text, &(rp_error){""}) &&
               strncmp(rp_buffer_text(&text), OPENING, strlen(OPENING)) == 0;
    rp_buffer_free(&text);
    return own;
}

// In `--junit *.replay` the report's name is forgotten, and the first replay takes its place.
static bool write_failure(const rp_invocation *call, const char *cause, rp_error *error) {
    const char *path = rp_flag(&call->arguments, "--junit");
    if (path == NULL) {
        return true;
    }
    if (rp_ends_with(path, ".replay") || rp_ends_with(path, ".golden")) {
        return rp_fail(error, (rp_place){path, 0},
                       "--junit takes the name of the report to write, not a replay or a golden");
    }
    return rp_may_write(path, rp_flag(&call->arguments, "--force") != NULL, is_report, error) &&
           write_report(&(rp_suite){.call = call}, cause, error);
}

bool rp_junit_start(const rp_invocation *call, rp_error *error) {
    return write_failure(call, "verify has not finished", error);
}

void rp_junit_give_up(const rp_invocation *call, const rp_error *cause) {
    write_failure(call, cause->text, &(rp_error){""});
}

bool rp_junit_finish(const rp_suite *suite, rp_error *error) {
    return rp_flag(&suite->call->arguments, "--junit") == NULL ||
           write_report(suite, suite->broken ? "the process that played the replays failed" : NULL,
                        error);
}
