// The command line, and the loop. All input is checked before a window opens.
#include <reprise/arguments.h>
#include <reprise/frontend.h>
#include <reprise/host.h>
#include <stdio.h>
#include <stdlib.h>

#include "reload/reloader.h"

static const char *const flags[] = {
    "--level=",  "--seed=",   "--players=",  "--option=*",    "--record=",
    "--force",   "--replay=", "--tick=",     "--screenshot=", "--export=",
    "--overlay", "--assets=", "--user-dir=", "--help",        "-h",
    "--version", "--rules=",  "--watch",     "--resume=",     "--dry-run",
    NULL};

static const char *const play_flags[] = {"--level",  "--seed",  "--players", "--option",
                                         "--record", "--rules", NULL};

// Without vertical sync, this keeps the loop from using a whole core.
#define SHORTEST_FRAME_NANOSECONDS 3000000

typedef struct request {
    const char *program;
    rp_arguments arguments;
    rp_app_options options;
    rp_reloader *reloader; // NULL without --watch
    rp_error error;
} request;

static void show_frame(rp_app *app) {
    int64_t now = rp_clock_now();
    rp_app_frame(app, now);
    SDL_GL_SwapWindow(app->window.window);
    int64_t spare = SHORTEST_FRAME_NANOSECONDS - (rp_clock_now() - now);
    SDL_Delay(spare > 0 ? (Uint32)(spare / 1000000) + 1 : 0);
}

static int run(request *asked, rp_app *app, bool started) {
    app->fixed_seed = rp_flag(&asked->arguments, "--seed") != NULL;
    if (started && !app->reloading.resumed) {
        app->overlay = rp_flag(&asked->arguments, "--overlay") != NULL;
        SDL_ShowWindow(app->window.window);
    }
    if (started && asked->reloader != NULL) {
        rp_reloader_attach(asked->reloader, app);
    }
    while (started && !app->quitting) {
        show_frame(app);
        if (asked->reloader != NULL && !app->quitting) {
            rp_reloader_announce(asked->reloader);
            rp_reloader_update(asked->reloader, rp_clock_now());
        }
    }
    bool whole = rp_app_destroy(app);
    if (!started) {
        return RP_EXIT_BAD_INPUT;
    }
    return whole ? RP_EXIT_OK : RP_EXIT_FAILED;
}

static int show_replay(request *asked) {
    const rp_arguments *arguments = &asked->arguments;
    const char *screenshot = rp_flag(arguments, "--screenshot");
    const char *video = rp_flag(arguments, "--export");
    const char *named = rp_plain_word(arguments, 0);
    rp_output output = {video != NULL ? video : screenshot, rp_flag(arguments, "--overlay") != NULL,
                        rp_flag(arguments, "--force") != NULL};
    if (output.path != NULL && !rp_may_write_output(output, &asked->error)) {
        return RP_EXIT_BAD_INPUT;
    }
    rp_replay *replay =
        rp_replay_load(&asked->options.library, rp_flag(arguments, "--replay"), &asked->error);
    if (replay == NULL) {
        return RP_EXIT_BAD_INPUT;
    }
    int tick = screenshot != NULL ? replay->ticks : 0;
    rp_place place = {replay->path, 0};
    if (!(rp_flag_count(arguments, "--tick", 0, replay->ticks, &tick, &asked->error) ||
          rp_fail(&asked->error, place, "%s", asked->error.text)) ||
        !(named == NULL || rp_same_word(named, replay->setup.game->id) ||
          rp_fail(&asked->error, place, "this is a replay of %s, not of %.80s",
                  replay->setup.game->id, named))) {
        rp_replay_free(replay);
        return RP_EXIT_BAD_INPUT;
    }
    if (video != NULL) {
        return rp_export(&asked->options, replay, output, &asked->error) ? RP_EXIT_OK
                                                                         : RP_EXIT_BAD_INPUT;
    }
    if (screenshot != NULL) {
        return rp_take_screenshot(&asked->options, replay, tick, output, &asked->error)
                   ? RP_EXIT_OK
                   : RP_EXIT_BAD_INPUT;
    }
    asked->options.only = replay->setup.game;
    rp_app *app = rp_app_create(&asked->options, &asked->error);
    if (app == NULL) {
        rp_replay_free(replay);
        return RP_EXIT_BAD_INPUT;
    }
    bool started = rp_start_replay(app, replay, tick, &asked->error);
    app->player.paused = rp_flag(arguments, "--tick") != NULL; // tick 0 too
    return run(asked, app, started);
}

static int play(request *asked, const char *id) {
    const rp_arguments *arguments = &asked->arguments;
    const char *file = rp_flag(arguments, "--record");
    bool force = rp_flag(arguments, "--force") != NULL;
    asked->options.only =
        rp_find_game(&asked->options.library, id, (rp_place){asked->program, 0}, &asked->error);
    if (asked->options.only == NULL) {
        return RP_EXIT_BAD_INPUT;
    }
    rp_setup setup = rp_default_setup(asked->options.only);
    setup.seed = rp_fresh_seed();
    if (!rp_apply_setup_flags(arguments, &setup, &asked->error) ||
        (file != NULL && !rp_recorder_check(file, &setup, force, &asked->error))) {
        return RP_EXIT_BAD_INPUT;
    }
    rp_content *content = rp_setup_load(&setup, &asked->options.library, &asked->error);
    rp_app *app = content != NULL ? rp_app_create(&asked->options, &asked->error) : NULL;
    if (app == NULL) {
        rp_content_free(content);
        return RP_EXIT_BAD_INPUT;
    }
    return run(asked, app, rp_start_play(app, &setup, content, file, force, &asked->error));
}

static const char *first_given(const rp_arguments *arguments, const char *const *names) {
    while (*names != NULL && rp_flag(arguments, *names) == NULL) {
        names++;
    }
    return *names;
}

static bool check_usage(const rp_arguments *arguments, bool one_game, rp_error *error) {
    const char *of_play = first_given(arguments, play_flags);
    const char *of_replay = first_given(arguments, RP_LIST("--tick", "--screenshot", "--export"));
    const char *video = rp_flag(arguments, "--export");
    const char *screenshot = rp_flag(arguments, "--screenshot");
    bool replay = rp_flag(arguments, "--replay") != NULL;
    bool watches = rp_flag(arguments, "--watch") != NULL;
    rp_place none = {0};
    if (rp_plain_word(arguments, 1) != NULL) {
        return rp_fail(error, none, "\"%.80s\" is one word too many; see --help",
                       rp_plain_word(arguments, 1));
    }
    if (of_play != NULL && replay) {
        return rp_fail(error, none, "%s does not go with --replay, which makes its own choices",
                       of_play);
    }
    if (of_play != NULL && rp_plain_word(arguments, 0) == NULL && !one_game) {
        return rp_fail(error, none, "%s needs a GAME", of_play);
    }
    if (watches && !replay && rp_plain_word(arguments, 0) == NULL && !one_game) {
        return rp_fail(error, none, "--watch needs a GAME or --replay FILE");
    }
    if (watches && (video != NULL || screenshot != NULL)) {
        return rp_fail(error, none, "--watch does not go with %s, which opens no window",
                       video != NULL ? "--export" : "--screenshot");
    }
    if (first_given(arguments, RP_LIST("--resume", "--dry-run")) != NULL &&
        !(watches && rp_flag(arguments, "--resume") != NULL)) {
        return rp_fail(error, none,
                       "--resume and --dry-run are for --watch to give a rebuilt program");
    }
    if (of_replay != NULL && !replay) {
        return rp_fail(error, none, "%s needs --replay FILE", of_replay);
    }
    if (video != NULL && first_given(arguments, RP_LIST("--tick", "--screenshot")) != NULL) {
        return rp_fail(error, none, "%s does not go with --export, which writes the whole replay",
                       of_replay);
    }
    if (video != NULL && !rp_ends_with(video, ".mp4") && !rp_ends_with(video, ".gif")) {
        return rp_fail(error, none, "the name of a video must end with .mp4 or .gif");
    }
    if (screenshot != NULL && !rp_ends_with(screenshot, ".png")) {
        return rp_fail(error, none, "the name of a screenshot must end with .png");
    }
    return rp_flag(arguments, "--force") == NULL ||
           first_given(arguments, RP_LIST("--record", "--screenshot", "--export")) != NULL ||
           rp_fail(error, none, "--force goes with --record, --screenshot or --export");
}

static int resume(request *asked, const char *file) {
    if (rp_flag(&asked->arguments, "--dry-run") != NULL) {
        rp_try_handover(&asked->options.library, file);
        return RP_EXIT_OK;
    }
    rp_app *app = rp_take_handover(&asked->options, file, &asked->error);
    return app != NULL ? run(asked, app, true) : RP_EXIT_BAD_INPUT;
}

static int start_program(request *asked) {
    const rp_arguments *arguments = &asked->arguments;
    const char *game = rp_plain_word(arguments, 0);
    if (rp_flag(arguments, "--resume") != NULL) {
        return resume(asked, rp_flag(arguments, "--resume"));
    }
    if (rp_flag(arguments, "--replay") != NULL) {
        return show_replay(asked);
    }
    if (game != NULL || asked->reloader != NULL || first_given(arguments, play_flags)) {
        return play(asked, game != NULL ? game : asked->options.library.games[0]->id);
    }
    rp_app *app = rp_app_create(&asked->options, &asked->error);
    return app != NULL ? run(asked, app, true) : RP_EXIT_BAD_INPUT;
}

static int start_watching(request *asked, char **argv) {
    char *program = rp_program_path();
    asked->reloader = rp_reloader_create(program, (const char *const *)argv + 1);
    asked->options.library.reader = rp_reloader_reader(asked->reloader);
    free(program);
    int status = start_program(asked);
    return rp_reloader_finish(asked->reloader, &asked->error) ? status : RP_EXIT_BAD_INPUT;
}

int rp_frontend_main(int argc, char **argv, const rp_game *const *games,
                     const rp_artist *const *artists) {
    rp_prepare_process(argc, argv);
    request asked = {rp_base_name(argv[0]), .options = {{games, NULL, rp_disk_reader()}, artists}};
    const rp_arguments *arguments = &asked.arguments;
    int status = RP_EXIT_OK;
    bool parsed = rp_arguments_parse(&asked.arguments, argc - 1, argv + 1, flags, &asked.error);
    if (first_given(arguments, RP_LIST("--help", "-h")) != NULL) {
        rp_print_help(asked.program, asked.options.library, rp_flag(arguments, "--assets"));
    } else if (rp_flag(arguments, "--version") != NULL) {
        printf(games[1] == NULL ? "%s, made with Reprise %s\n" : "%s %s\n", asked.program,
               rp_version());
    } else if (!parsed || !check_usage(arguments, games[1] == NULL, &asked.error)) {
        rp_fail(&asked.error, (rp_place){asked.program, 0}, "%s", asked.error.text);
        status = RP_EXIT_BAD_INPUT;
    } else {
        char *assets = rp_find_assets(rp_flag(arguments, "--assets"), &asked.error);
        asked.options.library.assets = assets;
        asked.options.library.assets_named = rp_flag(arguments, "--assets") != NULL;
        asked.options.user_folder = rp_flag(arguments, "--user-dir");
        bool watches =
            rp_flag(arguments, "--watch") != NULL && rp_flag(arguments, "--dry-run") == NULL;
        status = assets == NULL ? RP_EXIT_BAD_INPUT
                 : watches      ? start_watching(&asked, argv)
                                : start_program(&asked);
        free(assets);
    }
    if (status == RP_EXIT_BAD_INPUT) {
        (void)fprintf(stderr, "%s\n", asked.error.text);
    }
    rp_arguments_free(&asked.arguments);
    return status;
}
