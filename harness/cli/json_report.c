// The outcome of `verify`, as JSON.
#include <inttypes.h>

#include "suite.h"

static void add_json_array(rp_buffer *out, const rp_strings *lines) {
    rp_buffer_add(out, "[");
    for (size_t i = 0; i < lines->count; i++) {
        rp_buffer_add(out, i > 0 ? ", " : "");
        rp_buffer_add_json_string(out, lines->items[i]);
    }
    rp_buffer_add(out, "]");
}

static void add_json_list(rp_buffer *out, const char *key, const rp_strings *lines) {
    rp_buffer_printf(out, ", \"%s\": ", key);
    add_json_array(out, lines);
}

static void add_json_change(rp_buffer *out, const rp_change *change) {
    if (!change->known) {
        rp_buffer_add(out, "null");
        return;
    }
    rp_buffer_add(out, "{\"fields\": ");
    add_json_array(out, &change->fields);
    add_json_list(out, "kinds", &change->kinds);
    add_json_list(out, "events", &change->events);
    rp_buffer_add(out, ", \"renamed\": {");
    for (size_t i = 0; i < change->old_names.count; i++) {
        rp_buffer_add(out, i > 0 ? ", " : "");
        rp_buffer_add_json_string(out, change->old_names.items[i]);
        rp_buffer_add(out, ": ");
        rp_buffer_add_json_string(out, change->new_names.items[i]);
    }
    rp_buffer_add(out, "}}");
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
    add_json_list(out, "carried", &entry->carried);
    if (entry->status != RP_EXIT_OK) {
        rp_buffer_add(out, ", \"cause\": ");
        rp_buffer_add_json_string(out, rp_case_cause(entry));
        rp_buffer_add(out, ", \"change\": ");
        add_json_change(out, &verdict->change);
    }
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
    add_json_list(out, "warnings", &suite->warnings);
    rp_write_json_coverage(suite, out);
    rp_buffer_add(out, "}\n");
}
