// The drawing benchmark's command line and table.
#include <glad/gl.h>
#include <reprise/arguments.h>
#include <reprise/host.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/measure.h"
#include "bench/meter.h"

extern const rp_game *const bundled_games[];
extern const rp_artist *const bundled_artists[];

enum { MOST_2D_DRAW_CALLS = 16, LEAST_2D_RATE = 60, LEAST_3D_RATE = 30 };

static const char usage[] =
    "Usage: %s [GAME...] [--pictures DIR]\n\n"
    "Draws each game's bundled run at 640x360, and prints a Markdown table.\n"
    "  --pictures DIR  also save a picture of each place that is timed\n";

static void print_row(const rp_game *game, const figures *found) {
    bool holds = (found->is_3d || found->draw_calls <= MOST_2D_DRAW_CALLS) &&
                 found->allocations == 0 &&
                 1 / found->slow_clock >= (found->is_3d ? LEAST_3D_RATE : LEAST_2D_RATE);
    printf("| %s | %s | %ld | %ld | %ld | %.1f | %.1f | %.0f | %.0f | %s |\n", game->id,
           found->is_3d ? "3D" : "2D", found->draw_calls, found->allocations, found->gl_allocations,
           found->median_cpu * 1000, found->slow_cpu * 1000, 1 / found->median_clock,
           1 / found->slow_clock, holds ? "holds" : "**missed**");
    (void)fflush(stdout);
}

static bool is_chosen(const rp_arguments *arguments, const rp_game *game) {
    bool chosen = rp_plain_word(arguments, 0) == NULL;
    for (int i = 0; rp_plain_word(arguments, i) != NULL; i++) {
        chosen = chosen || rp_same_word(rp_plain_word(arguments, i), game->id);
    }
    return chosen;
}

static bool print_table(const bench *on, const rp_arguments *arguments, rp_error *error) {
    printf("| Game | Kind | Most draw calls | Allocations | OpenGL allocations | CPU ms, median "
           "| CPU ms, 95th | Frames/s, median | Frames/s, 95th | Target |\n"
           "| --- | --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: | --- |\n");
    for (const rp_game *const *game = bundled_games; *game != NULL; game++) {
        figures found;
        if (!is_chosen(arguments, *game)) {
            continue;
        }
        if (!measure_game(on, *game, &found, error)) {
            return false;
        }
        print_row(*game, &found);
    }
    printf("\nDrawn at %dx%d by %s, OpenGL %s, with SDL's %s driver.\n", BENCH_WIDTH, BENCH_HEIGHT,
           (const char *)glGetString(GL_RENDERER), (const char *)glGetString(GL_VERSION),
           SDL_GetCurrentVideoDriver());
    return true;
}

static bool run(const char *program, const rp_arguments *arguments, rp_error *error) {
    bench on = {.theatre = {{bundled_games, NULL, rp_disk_reader()}, bundled_artists},
                .pictures = rp_flag(arguments, "--pictures")};
    rp_library *library = &on.theatre.library;
    for (int i = 0; rp_plain_word(arguments, i) != NULL; i++) {
        if (!rp_find_game(library, rp_plain_word(arguments, i), (rp_place){program, 0}, error)) {
            return false;
        }
    }
    char *assets = rp_find_assets(NULL, error);
    library->assets = assets;
    bool ok = assets != NULL &&
              rp_window_open(&on.window, library, BENCH_WIDTH, BENCH_HEIGHT, true, error);
    if (ok) {
        on.theatre.canvas = on.window.canvas;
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
    } else if (!ok || !run(program, &arguments, &error)) {
        (void)fprintf(stderr, "%s\n", error.text);
        ok = false;
    }
    rp_arguments_free(&arguments);
    return ok ? RP_EXIT_OK : RP_EXIT_BAD_INPUT;
}
