// --help, which in a product of one game tells of that game alone.
#include <reprise/host.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/app.h"

static void print_usage(const char *program, const char *game) {
    printf("Usage: %s%s [--level L] [--seed N] [--players N] [--option NAME=VALUE]\n"
           "               [--rules N] [--record FILE [--force]] [--watch]\n"
           "       %s --replay FILE [--tick N] [--watch | --screenshot OUT.png [--force]]\n"
           "       %s --replay FILE --export OUT.mp4|OUT.gif [--force]\n\n",
           program, game, program, program);
}

static void print_flags(const rp_bindings *bindings) {
    printf("  --watch         reload at the same tick when the assets, level or program change\n"
           "  --force         overwrite a file that is in the way\n%s"
           "  --assets DIR    the folder that holds the assets\n"
           "  --user-dir DIR  where settings, scores and recordings are kept\n"
           "  --help, --version\n\n",
           bindings->offers.withheld[RP_OVERLAY]
               ? ""
               : "  --overlay       start with the debug overlay on\n");
}

static void print_keys(const rp_bindings *bindings, const char *first_screen) {
    bool rewinds =
        bindings->game == NULL || rp_source_is_reserved(bindings, RP_GAMEPAD, RP_PAD_BACK);
    bool has_matches = bindings->game == NULL || bindings->game->players > 1;
    printf("In a game:\n  Enter           pauses\n");
    if (rewinds) {
        printf("  Backspace       rewinds%s\n", has_matches ? ", but not in a match" : "");
    }
    printf("%s%s  F11             is full screen\n"
           "  Escape          quits, or pauses a game that was started from the %s\n",
           bindings->offers.withheld[RP_DEMO] ? "" : "  P               plays a bundled run\n",
           bindings->offers.withheld[RP_OVERLAY] ? "" : "  1               shows the overlay\n",
           first_screen);
}

// With assets that do not load, the help lacks only the title.
static void print_title(rp_library library, const char *assets, rp_bindings *bindings) {
    rp_error unused;
    char *folder = rp_find_assets(assets, &unused);
    const rp_game *game = bindings->game = library.games[0];
    library.assets = folder;
    rp_content *content =
        folder != NULL ? rp_content_load(&library, game, game->rules, NULL, &unused) : NULL;
    if (content != NULL) {
        const rp_game_info *info = rp_content_game(content);
        rp_error line;
        rp_fail(&line, (rp_place){0}, "%s%s%s", info->title, *info->about != '\0' ? ": " : "",
                info->about);
        printf("%s\n\n", line.text);
        rp_load_offers(&bindings->offers, &library.reader, info->folder);
    }
    rp_content_free(content);
    free(folder);
}

void rp_print_help(const char *program, rp_library library, const char *assets) {
    bool one_game = library.games[1] == NULL;
    rp_bindings bindings = {0};
    if (one_game) {
        print_title(library, assets, &bindings);
    }
    print_usage(program, one_game ? "" : " [GAME]");
    printf(one_game ? "With no choices and no replay, it opens the title screen.\n"
                    : "With no GAME or replay, it opens the launcher.\n");
    print_flags(&bindings);
    print_keys(&bindings, one_game ? "title screen" : "launcher");
}
