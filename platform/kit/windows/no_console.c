// A shipped game opens no console, so the reason why it cannot start is shown in a box. The build
// renames the call in main() so that it comes here, and defines REPRISE_SHIPPED as the game's id.
#undef rp_frontend_main

#include <reprise/frontend.h>
#include <stdio.h>
#include <windows.h>

enum { BAD_INPUT = 2, LONGEST_MESSAGE = 4096 };

static bool has_standard_error(void) {
    return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
}

// The "D" has Windows delete the file when the program ends.
static bool keep_errors(void) {
    char folder[MAX_PATH];
    char path[MAX_PATH];
#ifndef _UCRT
    stderr->_file = 2; // Wine's freopen refuses a stream that has no descriptor
#endif
    return GetTempPathA(sizeof folder, folder) != 0 &&
           GetTempFileNameA(folder, "err", 0, path) != 0 && freopen(path, "w+bD", stderr) != NULL;
}

// The manifest makes the "A" functions take UTF-8.
static void show_errors(void) {
    char text[LONGEST_MESSAGE] = "";
    if (fseek(stderr, 0, SEEK_SET) == 0 && fread(text, 1, sizeof text - 1, stderr) > 0) {
        MessageBoxA(NULL, text, REPRISE_SHIPPED, MB_ICONERROR);
    }
}

int rp_main_with_no_console(int argc, char **argv, const rp_game *const *games,
                            const rp_artist *const *artists) {
    bool kept = !has_standard_error() && keep_errors();
    int status = rp_frontend_main(argc, argv, games, artists);
    if (kept && status == BAD_INPUT) {
        show_errors();
    }
    return status;
}
