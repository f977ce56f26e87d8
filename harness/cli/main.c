// Choosing the command, and what all commands share.
#include <reprise/harness.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"

typedef enum operands { NO_OPERANDS, ONE_REPLAY, PATHS, ONE_GAME } operands;

typedef struct command {
    const char *name;
    int (*run)(const rp_invocation *call);
    operands operands;
    const char *const *flags;
    const char *usage, *summary;
} command;

static const command commands[] = {
    {"list", rp_command_list, NO_OPERANDS, RP_LIST("--assets=", "--json", "--rules="),
     "[--rules N] [--json]", "Shows the games, with their levels, buttons, ranges and options."},
    {"run", rp_command_run, ONE_REPLAY, RP_LIST("--assets=", "--stock"), "REPLAY [--stock]",
     "Plays a replay and checks its expect lines."},
    {"verify", rp_command_verify, PATHS,
     RP_LIST("--assets=", "--golden=", "--jobs=", "--junit=", "--force", "--json",
             "--shard=", "--stock"),
     "PATH... [--golden DIR] [--jobs N] [--junit FILE [--force]] [--json] [--shard I/N] [--stock]",
     "Plays replays and compares every tick with their goldens."},
    {"bless", rp_command_bless, PATHS,
     RP_LIST("--assets=", "--golden=", "--jobs=", "--force", "--only="),
     "PATH... [--only NAME,...] [--golden DIR] [--jobs N] [--force]",
     "Writes goldens and says which changed. It refuses a replay whose expect fails."},
    {"diff", rp_command_diff, PATHS,
     RP_LIST("--assets=", "--other-assets=", "--other-build=", "--ignore="),
     "REPLAY [REPLAY] [--other-assets DIR] [--other-build PROGRAM] [--ignore NAME,...]",
     "Plays two replays, asset folders or builds in lockstep, and names the first differences."},
    {"states", rp_command_states, ONE_REPLAY, RP_LIST("--assets="), "REPLAY",
     "Prints every field of every tick, which is what diff asks of another build."},
    {"trace", rp_command_trace, ONE_REPLAY, RP_LIST("--assets=", "--fields=", "--events"),
     "REPLAY --fields A,B | --events", "Prints fields or events as CSV, from tick 0."},
    {"dump", rp_command_dump, ONE_REPLAY, RP_LIST("--assets=", "--tick="), "REPLAY [--tick N]",
     "Prints the world as JSON, at the replay's end or at a tick."},
    {"pack", rp_command_pack, ONE_REPLAY, RP_LIST("--assets=", "-o=", "--force"),
     "REPLAY -o FILE [--force]",
     "Makes one file of a replay and your own levels and assets that it needs."},
    {"check", rp_command_check, PATHS, RP_LIST("--assets=", "--game="), "PATH... [--game GAME]",
     "Validates replays, content, pictures, meshes and sounds without playing."},
    {"freeze", rp_command_freeze, ONE_GAME, RP_LIST("--assets="), "GAME",
     "Records a game's newest rules as they stand, so that you can start the next revision."},
    {"synctest", rp_command_synctest, PATHS,
     RP_LIST("--assets=", "--jobs=", "--shard=", "--resume"), "PATH... [--jobs N] [--shard I/N]",
     "Checks that snapshots miss no state, by rolling back and by restoring in a fresh process."},
    {"fuzz", rp_command_fuzz, ONE_GAME,
     RP_LIST("--assets=", "--level=", "--seed=", "--rules=", "--option=*", "--from=*",
             "--seconds=", "--ticks=", "-o="),
     "GAME [--level L] [--seed N] [--rules N] [--option NAME=VALUE] [--from PATH] "
     "[--seconds S | --ticks N] [-o DIR]",
     "Looks for a broken invariant, a crash or a hang, and shrinks it to a short replay."},
    {"solve", rp_command_solve, ONE_GAME,
     RP_LIST("--assets=", "--level=", "--seed=", "--rules=", "--players=", "--option=*",
             "--seconds=", "--ticks=", "-o=", "--force"),
     "GAME --level L -o FILE [--force] [--seed N] [--rules N] [--players N] "
     "[--option NAME=VALUE] [--seconds S | --ticks N]",
     "Searches for inputs that clear a level, and writes them as a replay."},
    {"repair", rp_command_repair, PATHS,
     RP_LIST("--assets=", "-o=", "--in-place", "--force", "--golden=", "--seconds=", "--ticks=",
             "--seed=", "--jobs=", "--rules=", "--other-assets=", "--other-build="),
     "PATH... (-o DIR [--force] | --in-place) [--seconds S | --ticks N] [--seed N] [--jobs N] "
     "[--rules N] [--golden DIR] [--other-assets DIR] [--other-build PROGRAM]",
     "Changes the inputs of replays whose expect lines no longer hold, until they do."},
};
enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

int rp_refuse(const rp_error *error) {
    (void)fflush(stdout);
    (void)fprintf(stderr, "%s\n", error->text);
    return RP_EXIT_BAD_INPUT;
}

void rp_print(rp_buffer *text) {
    (void)fwrite(rp_buffer_text(text), 1, text->size, stdout);
    rp_buffer_truncate(text, 0);
}

static void print_indented(const rp_strings *lines, const char *indent) {
    for (size_t i = 0; i < lines->count; i++) {
        (void)fflush(stdout);
        (void)fprintf(stderr, "%s%s\n", indent, lines->items[i]);
    }
}

void rp_print_verdict(const rp_verdict *verdict) {
    print_indented(&verdict->failures, "");
    print_indented(&verdict->details, "  ");
    print_indented(&verdict->warnings, "");
}

void rp_print_notes(const rp_replay *replay) {
    print_indented(&replay->notes, "");
    print_indented(&replay->changes, "");
}

bool rp_check_stock(const rp_invocation *call, const rp_replay *replay, rp_error *error) {
    size_t count = replay->carried.count;
    return rp_flag(&call->arguments, "--stock") == NULL || count == 0 ||
           rp_fail(error, (rp_place){replay->path}, "--stock refuses it: it carries %.200s%s",
                   replay->carried.items[0], count > 1 ? ", and more of the game's assets" : "");
}

bool rp_flag_names(const rp_invocation *call, const char *flag, rp_strings *names,
                   rp_error *error) {
    const char *list = rp_flag(&call->arguments, flag);
    rp_buffer name = {0};
    for (const char *at = list != NULL ? list : ""; *at != '\0'; at += strspn(at, ", ")) {
        size_t length = strcspn(at, ", ");
        rp_buffer_truncate(&name, 0);
        rp_buffer_append(&name, at, length);
        // The parts of a vector or an array are one field.
        const char *dot = strchr(name.data, '.');
        if (dot != NULL && strpbrk(dot + 1, ".[") != NULL) {
            rp_fail(error, (rp_place){call->program, 0},
                    "%s takes whole fields, as COMPONENT.FIELD or game.FIELD, with no actor and no "
                    "part such as .x or [0]; \"%.80s\" is not one",
                    flag, name.data);
            rp_buffer_free(&name);
            rp_strings_free(names);
            return false;
        }
        if (length > 0) {
            rp_strings_add(names, name.data);
        }
        at += length;
    }
    rp_buffer_free(&name);
    return list == NULL || names->count > 0 ||
           rp_fail(error, (rp_place){call->program, 0},
                   "%s takes fields, kinds and events, with commas between", flag);
}

static void print_help(FILE *out, const char *program, const command *only) {
    (void)fprintf(out, "Usage: %s COMMAND [--assets DIR]\n\n", program);
    for (const command *each = commands; each < commands + COMMAND_COUNT; each++) {
        if (only == NULL || each == only) {
            (void)fprintf(out, "  %s %s\n      %s\n", each->name, each->usage, each->summary);
        }
    }
    (void)fputs(
        "\nA PATH is a file, or a folder to search in depth. --version prints the version.\n"
        "A NAME is a field (COMPONENT.FIELD or game.FIELD), a kind of actor or an event.\n"
        "--stock refuses a replay that carries any of the game's assets.\n"
        "Exit status: 0 all held, 1 a check failed, 2 bad usage or bad input.\n",
        out);
}

static bool has_word(int argc, char **argv, const char *word) {
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (strcmp(argv[i], word) == 0) {
            return true;
        }
    }
    return false;
}

// The command is the first word, unless --assets comes before it.
static int command_position(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "--assets") == 0) {
        return 3;
    }
    return argc > 1 && strncmp(argv[1], "--assets=", strlen("--assets=")) == 0 ? 2 : 1;
}

static const command *find_command(const char *name, rp_place place, rp_error *error) {
    const char *names[COMMAND_COUNT];
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        names[i] = commands[i].name;
        if (strcmp(name, names[i]) == 0) {
            return &commands[i];
        }
    }
    rp_fail_unknown(error, place, "command", name, names, COMMAND_COUNT);
    return NULL;
}

static bool check_operands(const command *chosen, const rp_invocation *call, rp_error *error) {
    const char *extra = chosen->operands == PATHS
                            ? NULL
                            : rp_plain_word(&call->arguments, chosen->operands != NO_OPERANDS);
    if (extra != NULL) {
        return rp_fail(error, (rp_place){0}, "\"%.80s\" is one word too many; usage: %s %s", extra,
                       chosen->name, chosen->usage);
    }
    return chosen->operands == NO_OPERANDS || rp_plain_word(&call->arguments, 0) != NULL ||
           rp_fail(error, (rp_place){0}, "a %s is missing; usage: %s %s",
                   chosen->operands == ONE_GAME ? "game" : "path", chosen->name, chosen->usage);
}

static int run_command(const command *chosen, rp_invocation *call, int count, char **words) {
    rp_error error;
    char *assets = NULL;
    if (!rp_arguments_parse(&call->arguments, count, words, chosen->flags, &error) ||
        !check_operands(chosen, call, &error)) {
        rp_fail(&error, (rp_place){call->program, 0}, "%s", error.text);
    } else {
        assets = rp_find_assets(rp_flag(&call->arguments, "--assets"), &error);
    }
    call->library.assets = assets;
    call->library.assets_named = rp_flag(&call->arguments, "--assets") != NULL;
    if (assets == NULL && chosen->run == rp_command_verify) {
        rp_junit_give_up(call, &error);
    }
    int status = assets != NULL ? chosen->run(call) : rp_refuse(&error);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        rp_fail(&error, (rp_place){call->program, 0}, "cannot write to standard output");
        status = rp_refuse(&error);
    }
    rp_arguments_free(&call->arguments);
    free(assets);
    return status;
}

int rp_harness_main(int argc, char **argv, const rp_game *const *games) {
    rp_prepare_process(argc, argv);
    rp_invocation call = {.program = rp_base_name(argv[0]),
                          .called = argv[0],
                          .library = {games, NULL, rp_disk_reader()}};
    int position = command_position(argc, argv);
    rp_error error;
    const command *chosen =
        position < argc ? find_command(argv[position], (rp_place){call.program, 0}, &error) : NULL;
    if (has_word(argc, argv, "--help") || has_word(argc, argv, "-h")) {
        print_help(stdout, call.program, chosen);
        return RP_EXIT_OK;
    }
    if (has_word(argc, argv, "--version")) {
        printf("%s %s\n", call.program, rp_version());
        return RP_EXIT_OK;
    }
    if (position >= argc) {
        print_help(stderr, call.program, NULL);
        return RP_EXIT_BAD_INPUT;
    }
    if (chosen == NULL) {
        return rp_refuse(&error);
    }
    memmove(argv + 2, argv + 1, (size_t)(position - 1) * sizeof *argv);
    return run_command(chosen, &call, argc - 2, argv + 2);
}
