// reprise-bot: lets a bot play, and prints the replay.
#include <reprise/arguments.h>
#include <reprise/golden.h>
#include <reprise/host.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bot.h"
#include "bots.h"

// The build defines BOTS(BOT), as BOT(id) for each game that has a file here.
#define DECLARE(id) extern const rp_bot id##_bot;
#define ADDRESS(id) &id##_bot,
BOTS(DECLARE)
static const rp_bot *const bots[] = {BOTS(ADDRESS)};

enum { BOT_COUNT = sizeof bots / sizeof(const rp_bot *), LONGEST_DELAY = 60 };

static const char usage[] =
    "Usage: reprise-bot GAME [--level L] [--seed N] [--rules N] [--option NAME=VALUE]\n"
    "                   [--players N] [--assets DIR] [--cleared N] [--ticks N] [--delay TICKS]\n"
    "Prints a replay of a bot's play. It stops when the game ends, when N levels or waves are\n"
    "cleared, or after N ticks. With a delay, its inputs take effect that many ticks late.\n";

typedef struct limits {
    int cleared, ticks, delay;
} limits;

static bool goes_on(const rp_world *world, limits limit) {
    const rp_core *core = RP_CORE(world);
    return core->status == RP_PLAYING && core->cleared < limit.cleared && core->tick < limit.ticks;
}

static void play(const rp_bot *bot, const rp_content *content, const rp_setup *setup,
                 limits limit) {
    rp_play *real = rp_play_bare(content, setup);
    const rp_world *world = real->world;
    rp_bot_view view = {world, rp_play_bare(content, setup)};
    rp_replay_writer writer = rp_replay_writer_start(setup);
    rp_buffer_add(&writer.text, "# Played by a bot.\n");
    rp_frame pending[LONGEST_DELAY + 1] = {0};
    view.late = pending;
    view.late_count = limit.delay;
    while (goes_on(world, limit)) {
        rp_play_save(real, &view.present);
        pending[limit.delay] = bot->think(&view);
        rp_replay_writer_add(&writer, pending);
        rp_play_step(real, pending);
        memmove(pending, pending + 1, (size_t)limit.delay * sizeof *pending);
    }
    rp_replay_writer_flush(&writer);
    printf("%sexpect game.status == %s\nexpect game.cleared == %d\n", writer.text.data,
           rp_status_name((rp_status)RP_CORE(world)->status), (int)RP_CORE(world)->cleared);
    rp_buffer_free(&writer.text);
    free(view.notes);
    rp_moment_free(&view.present);
    rp_play_free(view.scratch);
    rp_play_free(real);
}

static bool run(const rp_arguments *arguments, const char *assets, rp_error *error) {
    const rp_game *games[BOT_COUNT + 1] = {0};
    for (size_t i = 0; i < BOT_COUNT; i++) {
        games[i] = bots[i]->game;
    }
    rp_library library = {games, assets, rp_disk_reader()};
    const rp_game *game = rp_find_game(&library, rp_plain_word(arguments, 0), (rp_place){0}, error);
    if (game == NULL) {
        return false;
    }
    limits limit = {INT32_MAX, 60 * 60 * RP_TICKS_PER_SECOND, 0};
    rp_setup setup = rp_default_setup(game);
    bool ok = rp_apply_setup_flags(arguments, &setup, error) &&
              rp_flag_count(arguments, "--cleared", 1, INT32_MAX, &limit.cleared, error) &&
              rp_flag_count(arguments, "--ticks", 1, RP_MAX_REPLAY_TICKS, &limit.ticks, error) &&
              rp_flag_count(arguments, "--delay", 0, LONGEST_DELAY, &limit.delay, error);
    rp_content *content = ok ? rp_setup_load(&setup, &library, error) : NULL;
    for (size_t i = 0; content != NULL && i < BOT_COUNT; i++) {
        if (bots[i]->game == game) {
            play(bots[i], content, &setup, limit);
        }
    }
    rp_content_free(content);
    return content != NULL;
}

int main(int argc, char **argv) {
    rp_arguments arguments;
    rp_error error = {""};
    char *assets = NULL;
    if (rp_arguments_parse(&arguments, argc - 1, argv + 1,
                           RP_LIST("--level=", "--seed=", "--rules=", "--option=*",
                                   "--players=", "--assets=", "--cleared=", "--ticks=", "--delay="),
                           &error) &&
        rp_plain_word(&arguments, 0) != NULL) {
        assets = rp_find_assets(rp_flag(&arguments, "--assets"), &error);
    }
    bool ok = assets != NULL && run(&arguments, assets, &error);
    if (!ok) {
        (void)fprintf(stderr, "%s\n%s", error.text, usage);
    }
    free(assets);
    rp_arguments_free(&arguments);
    return ok ? RP_EXIT_OK : RP_EXIT_BAD_INPUT;
}
