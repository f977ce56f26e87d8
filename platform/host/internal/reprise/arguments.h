// Command lines. Both programs take `--name VALUE` and `--name=VALUE`, anywhere among their other
// words, and `--` ends the flags. getopt_long is not on every target, and keeps global state.
#ifndef REPRISE_ARGUMENTS_H
#define REPRISE_ARGUMENTS_H

#include <reprise/setup.h>

// Exit statuses.
enum { RP_EXIT_OK, RP_EXIT_FAILED, RP_EXIT_BAD_INPUT };

typedef struct rp_argument {
    const char *flag;  // with its dashes; NULL for a plain word
    const char *value; // empty for a flag that takes none
} rp_argument;

typedef struct rp_arguments {
    rp_argument *items;
    int count;
} rp_arguments;

// `flags` lists those that are allowed: "--json" takes no value, "--jobs=" takes one, and
// "--option=*" may be given again and again. After an error, the good flags are there.
bool rp_arguments_parse(rp_arguments *arguments, int count, char *const *words,
                        const char *const *flags, rp_error *error);
void rp_arguments_free(rp_arguments *arguments);

// A flag's value, or NULL if it was not given.
const char *rp_flag(const rp_arguments *arguments, const char *flag);

// Leaves `out` as it was if the flag was not given.
bool rp_flag_count(const rp_arguments *arguments, const char *flag, int min, int max, int *out,
                   rp_error *error);

// Plain word number `index`, or NULL.
const char *rp_plain_word(const rp_arguments *arguments, int index);

// Applies --rules, --level, --seed, --players and --option.
bool rp_apply_setup_flags(const rp_arguments *arguments, rp_setup *setup, rp_error *error);

// The version of Reprise, such as "0.1.0".
const char *rp_version(void);

#endif
