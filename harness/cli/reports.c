// The outcome of `verify`, for other programs to read.
#include <inttypes.h>
#include <stdlib.h>

#include "suite.h"

static void add_json_list(rp_buffer *out, const char *key, const rp_strings *lines) {
    rp_buffer_printf(out, ", \"%s\": [", key);
    for (size_t i = 0; i < lines->count; i++) {
        rp_buffer_add(out, i > 0 ? ", " : "");
        rp_buffer_add_json_string(out, lines->items[i]);
    }
    rp_buffer_add(out, "]");
}

static void add_json_case(rp_buffer *out, const rp_case *entry) {
    static const char *const results[] = {"passed", "failed", "error"};
    const rp_verdict *verdict = &entry->verdict;
    rp_buffer_add(out, "\n  {\"replay\": ");
    rp_buffer_add_json_string(out, entry->replay);
    rp_buffer_add(out, ", \"golden\": ");
    rp_buffer_add_json_string(out, entry->golden);
    rp_buffer_printf(out, ", \"result\": \"%s\", \"ticks\": %" PRId32 ", \"first_bad_tick\": ",
                     results[entry->status], verdict->ticks);
    if (verdict->first_bad_tick >= 0) {
        rp_buffer_printf(out, "%" PRId32, verdict->first_bad_tick);
    } else {
        rp_buffer_add(out, "null");
    }
    add_json_list(out, "failures", &verdict->failures);
    add_json_list(out, "details", &verdict->details);
    add_json_list(out, "warnings", &verdict->warnings);
    rp_buffer_add(out, "}");
}

void rp_write_json_report(const rp_suite *suite, rp_buffer *out) {
    size_t passed = rp_suite_count(suite, RP_EXIT_OK);
    rp_buffer_printf(out, "{\"passed\": %zu, \"failed\": %zu, \"replays\": [", passed,
                     suite->count - passed);
    for (size_t i = 0; i < suite->count; i++) {
        rp_buffer_add(out, i > 0 ? "," : "");
        add_json_case(out, &suite->cases[i]);
    }
    rp_buffer_add(out, "\n]");
    add_json_list(out, "orphans", &suite->orphans);
    rp_buffer_add(out, "}\n");
}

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

void rp_write_junit_report(const rp_suite *suite, rp_buffer *out) {
    rp_buffer_printf(out,
                     "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
                     "<testsuite name=\"replays\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n",
                     suite->count, rp_suite_count(suite, RP_EXIT_FAILED),
                     rp_suite_count(suite, RP_EXIT_BAD_INPUT));
    for (size_t i = 0; i < suite->count; i++) {
        add_junit_case(out, &suite->cases[i]);
    }
    add_warnings(out, &suite->warnings);
    rp_buffer_add(out, "</testsuite>\n</testsuites>\n");
}
