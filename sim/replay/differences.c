#include <reprise/inspect.h>
#include <string.h>

#include "replay/sample.h"

void rp_name_differences(const rp_world *expected, const rp_world *actual, rp_strings *lines) {
    rp_buffer sample = {0};
    rp_sample_write(expected, SIZE_MAX, &sample);
    for (char *line = sample.data, *end = NULL; (end = strchr(line, '\n')) != NULL;
         line = end + 1) {
        *end = '\0';
        rp_sample_compare(actual, line, lines);
    }
    rp_buffer_free(&sample);
}
