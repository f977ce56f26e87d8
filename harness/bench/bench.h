#ifndef REPRISE_HARNESS_BENCH_H
#define REPRISE_HARNESS_BENCH_H

#include <reprise/text.h>

bool rp_bench_path(const char *map_path, const char *scenario_path, rp_error *error);

#endif
