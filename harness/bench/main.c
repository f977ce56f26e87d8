// reprise-bench: measures parts of the engine.
#include <reprise/arguments.h>
#include <stdio.h>
#include <string.h>

#include "bench.h"

static const char usage[] =
    "Usage: reprise-bench path MAP SCEN\n"
    "    Runs A* on a map and a scenario in the Moving AI Lab's formats. It prints a length for "
    "each\n"
    "    query, or \"no path\", and then the time for a query to standard error.\n";

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "--version") == 0) {
        printf("reprise-bench %s\n", rp_version());
        return RP_EXIT_OK;
    }
    if (argc != 4 || strcmp(argv[1], "path") != 0) {
        bool asked = argc > 1 && strcmp(argv[argc - 1], "--help") == 0;
        (void)fputs(usage, asked ? stdout : stderr);
        return asked ? RP_EXIT_OK : RP_EXIT_BAD_INPUT;
    }
    rp_error error;
    if (!rp_bench_path(argv[2], argv[3], &error)) {
        (void)fprintf(stderr, "%s\n", error.text);
        return RP_EXIT_BAD_INPUT;
    }
    return RP_EXIT_OK;
}
