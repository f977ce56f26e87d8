// reprise-bench: measures parts of the engine.
#include <reprise/arguments.h>
#include <reprise/host.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "games.h"

#define DECLARE(id) extern const rp_game id##_game;
#define ADDRESS(id) &id##_game,
GAMES(DECLARE)

enum { MOST_BOXES = 100000 };

static const char usage[] =
    "Usage: reprise-bench replay FILE        a tick's step, hash and snapshot\n"
    "       reprise-bench tiers FILE         the search among its volumes, and brute force\n"
    "       reprise-bench pairs COUNT SIZES  the pairs among moving boxes, \"equal\" or \"mixed\"\n"
    "       reprise-bench path MAP SCEN      A*, in the Moving AI Lab's formats\n"
    "Each prints JSON, with times in nanoseconds. ./run bench sets them beside their peers.\n";

static bool with_replay(const char *path, void (*measure)(const rp_replay *), rp_error *error) {
    static const rp_game *const games[] = {GAMES(ADDRESS) NULL};
    char *assets = rp_find_assets(NULL, error);
    rp_library library = {games, assets, rp_disk_reader()};
    rp_replay *replay = assets != NULL ? rp_replay_load(&library, path, error) : NULL;
    bool ok = replay != NULL &&
              (replay->ticks > 0 || rp_fail(error, (rp_place){path, 0}, "it has no tick to time"));
    if (ok) {
        measure(replay);
    }
    rp_replay_free(replay);
    free(assets);
    return ok;
}

static bool with_boxes(const char *count, const char *sizes, rp_error *error) {
    uint64_t boxes = 0;
    int mixed = rp_find_word(RP_LIST("equal", "mixed"), sizes);
    if (!rp_parse_count(count, MOST_BOXES, &boxes) || boxes == 0 || mixed < 0) {
        return rp_fail(error, (rp_place){"reprise-bench", 0},
                       "pairs takes a count from 1 to %d, and \"equal\" or \"mixed\"", MOST_BOXES);
    }
    rp_bench_pairs((uint32_t)boxes, mixed == 1);
    return true;
}

int main(int argc, char **argv) {
    const char *command = argc > 1 ? argv[1] : "";
    rp_error error;
    bool ok = true;
    if (argc == 2 && strcmp(command, "--version") == 0) {
        printf("reprise-bench %s\n", rp_version());
    } else if (argc == 3 && strcmp(command, "replay") == 0) {
        ok = with_replay(argv[2], rp_bench_replay, &error);
    } else if (argc == 3 && strcmp(command, "tiers") == 0) {
        ok = with_replay(argv[2], rp_bench_tiers, &error);
    } else if (argc == 4 && strcmp(command, "pairs") == 0) {
        ok = with_boxes(argv[2], argv[3], &error);
    } else if (argc == 4 && strcmp(command, "path") == 0) {
        ok = rp_bench_path(argv[2], argv[3], &error);
    } else {
        bool asked = argc > 1 && strcmp(argv[argc - 1], "--help") == 0;
        (void)fputs(usage, asked ? stdout : stderr);
        return asked ? RP_EXIT_OK : RP_EXIT_BAD_INPUT;
    }
    if (!ok) {
        (void)fprintf(stderr, "%s\n", error.text);
    }
    return ok ? RP_EXIT_OK : RP_EXIT_BAD_INPUT;
}
