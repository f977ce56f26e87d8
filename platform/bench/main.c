// The drawing benchmark's command line and table.
#include <glad/gl.h>
#include <reprise/arguments.h>
#include <reprise/host.h>
#include <reprise/product.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/measure.h"
#include "bench/meter.h"

extern const rp_game *const bundled_games[];
extern const rp_artist *const bundled_artists[];

enum { MOST_2D_DRAW_CALLS = 16, LEAST_2D_RATE = 60, LEAST_3D_RATE = 30 };

static const char usage[] =
    "Usage: %s [GAME|FILE.replay]... [--pictures DIR]\n\n"
    "Draws each game's bundled run, or those named, at 640x360, and prints a Markdown table.\n"
    "  --pictures DIR  also save a picture of each place that is timed\n";

static void print_row(const char *name, const figures *found) {
    bool holds = (found->is_3d || found->draw_calls <= MOST_2D_DRAW_CALLS) &&
                 found->allocations == 0 &&
                 1 / found->slow_clock >= (found->is_3d ? LEAST_3D_RATE : LEAST_2D_RATE);
    printf("| %s | %s | %ld | %ld | %ld | %.1f | %.1f | %.0f | %.0f | %s |\n", name,
           found->is_3d ? "3D" : "2D", found->draw_calls, found->uploads, found->allocations,
           found->median_cpu * 1000, found->slow_cpu * 1000, 1 / found->median_clock,
           1 / found->slow_clock, holds ? "holds" : "**missed**");
    (void)fflush(stdout);
}

// A game's bundled run is that of its first level, which goes on through the others.
static rp_replay *load_bundled_run(const rp_library *library, const rp_game *game,
                                   rp_error *error) {
    rp_setup setup = rp_default_setup(game);
    rp_content *content = rp_setup_load(&setup, library, error);
    if (content == NULL) {
        return NULL;
    }
    rp_content_free(content);
    char *replays = rp_product_path("replays");
    rp_buffer path = {0};
    rp_buffer_printf(&path, "%s/%s/%s.replay", replays, game->id, setup.level);
    rp_replay *replay = rp_replay_load(library, path.data, error);
    rp_buffer_free(&path);
    free(replays);
    return replay;
}

static rp_replay *load_run(const rp_library *library, const char *name, rp_error *error) {
    if (rp_ends_with(name, ".replay")) {
        return rp_replay_load(library, name, error);
    }
    const rp_game *game = rp_find_game(library, name, (rp_place){0}, error);
    return game != NULL ? load_bundled_run(library, game, error) : NULL;
}

// NULL after the last.
static const char *run_name(const rp_arguments *arguments, int number) {
    if (rp_plain_word(arguments, 0) != NULL) {
        return rp_plain_word(arguments, number);
    }
    return bundled_games[number] != NULL ? bundled_games[number]->id : NULL;
}

static bool check_names(const rp_library *library, const rp_arguments *arguments, rp_error *error) {
    for (int i = 0; rp_plain_word(arguments, i) != NULL; i++) {
        rp_replay *replay = load_run(library, rp_plain_word(arguments, i), error);
        if (replay == NULL) {
            return false;
        }
        rp_replay_free(replay);
    }
    return true;
}

static bool print_table(const bench *on, const rp_arguments *arguments, rp_error *error) {
    printf("| Game | Kind | Draw calls, most | Buffer uploads, most | Allocations | CPU ms, median "
           "| CPU ms, 95th | Frames/s, median | Frames/s, 95th | Target |\n"
           "| --- | --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: | --- |\n");
    for (int i = 0; run_name(arguments, i) != NULL; i++) {
        figures found;
        rp_replay *replay = load_run(&on->resources.library, run_name(arguments, i), error);
        if (replay == NULL || !measure_run(on, replay, &found, error)) {
            return false;
        }
        print_row(run_name(arguments, i), &found);
    }
    printf("\nDrawn at %dx%d by %s, OpenGL %s, with SDL's %s driver.\n", BENCH_WIDTH, BENCH_HEIGHT,
           (const char *)glGetString(GL_RENDERER), (const char *)glGetString(GL_VERSION),
           SDL_GetCurrentVideoDriver());
    return true;
}

static bool run(const rp_arguments *arguments, rp_error *error) {
    char *assets = rp_find_assets(NULL, error);
    bench on = {.resources = {{bundled_games, assets, rp_disk_reader()}, bundled_artists},
                .pictures = rp_flag(arguments, "--pictures")};
    const rp_library *library = &on.resources.library;
    bool ok = assets != NULL && check_names(library, arguments, error) &&
              rp_window_open(&on.window, library, BENCH_WIDTH, BENCH_HEIGHT, true, error);
    if (ok) {
        on.resources.canvas = on.window.canvas;
        SDL_SetWindowResizable(on.window.window, SDL_FALSE);
        SDL_ShowWindow(on.window.window);
        SDL_GL_SetSwapInterval(0);
        meter_attach();
        ok = print_table(&on, arguments, error);
    }
    rp_window_close(&on.window);
    free(assets);
    return ok;
}

int main(int argc, char **argv) {
    const char *program = rp_base_name(argv[0]);
    rp_arguments arguments = {0};
    rp_error error;
    bool ok = rp_arguments_parse(&arguments, argc - 1, argv + 1,
                                 RP_LIST("--pictures=", "--help", "-h"), &error) ||
              rp_fail(&error, (rp_place){program, 0}, "%s", error.text);
    if (ok && (rp_flag(&arguments, "--help") != NULL || rp_flag(&arguments, "-h") != NULL)) {
        printf(usage, program);
    } else if (!ok || !run(&arguments, &error)) {
        (void)fprintf(stderr, "%s\n", error.text);
        ok = false;
    }
    rp_arguments_free(&arguments);
    return ok ? RP_EXIT_OK : RP_EXIT_BAD_INPUT;
}
