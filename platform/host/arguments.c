#include <reprise/arguments.h>
#include <reprise/reading.h>
#include <stdlib.h>
#include <string.h>

static bool is_named(const char *spec, const char *word) {
    size_t length = strcspn(spec, "=");
    return length == strcspn(word, "=") && strncmp(spec, word, length) == 0;
}

static bool fail_unknown_flag(const char *word, const char *const *flags, rp_error *error) {
    rp_strings names = {0};
    for (size_t i = 0; flags[i] != NULL; i++) {
        rp_strings_add(&names, flags[i]);
        names.items[i][strcspn(flags[i], "=")] = '\0';
    }
    rp_fail_unknown(error, (rp_place){0}, "flag", word, (const char *const *)names.items,
                    names.count);
    rp_strings_free(&names);
    return false;
}

// Reads the flag at `*at`, and moves on past a value in the next word.
static bool read_flag(rp_arguments *arguments, int count, char *const *words, int *at,
                      const char *const *flags, rp_error *error) {
    const char *word = words[*at];
    const char *const *spec = flags;
    while (*spec != NULL && !is_named(*spec, word)) {
        spec++;
    }
    if (*spec == NULL) {
        return fail_unknown_flag(word, flags, error);
    }
    int length = (int)strcspn(word, "=");
    const char *value = word[length] == '=' ? word + length + 1 : NULL;
    bool takes_value = (*spec)[length] == '=';
    if (takes_value && value == NULL && *at + 1 < count && strncmp(words[*at + 1], "--", 2) != 0) {
        value = words[++*at];
    }
    if (takes_value ? value == NULL || *value == '\0' : value != NULL) {
        return rp_fail(error, (rp_place){0}, "%.*s %s", length, word,
                       takes_value ? "needs a value" : "takes no value");
    }
    if (strchr(*spec, '*') == NULL && rp_flag(arguments, word) != NULL) {
        return rp_fail(error, (rp_place){0}, "%.*s is given twice", length, word);
    }
    *RP_APPEND(arguments->items, arguments->count) = (rp_argument){*spec, takes_value ? value : ""};
    return true;
}

bool rp_arguments_parse(rp_arguments *arguments, int count, char *const *words,
                        const char *const *flags, rp_error *error) {
    *arguments = (rp_arguments){0};
    bool flags_ended = false;
    bool ok = true;
    for (int at = 0; at < count; at++) {
        if (flags_ended || words[at][0] != '-') {
            *RP_APPEND(arguments->items, arguments->count) = (rp_argument){NULL, words[at]};
        } else if (strcmp(words[at], "--") == 0) {
            flags_ended = true;
        } else {
            ok = read_flag(arguments, count, words, &at, flags, ok ? error : &(rp_error){""}) && ok;
        }
    }
    return ok;
}

void rp_arguments_free(rp_arguments *arguments) {
    free(arguments->items);
    *arguments = (rp_arguments){0};
}

const char *rp_flag(const rp_arguments *arguments, const char *flag) {
    for (int i = 0; i < arguments->count; i++) {
        if (arguments->items[i].flag != NULL && is_named(arguments->items[i].flag, flag)) {
            return arguments->items[i].value;
        }
    }
    return NULL;
}

bool rp_flag_count(const rp_arguments *arguments, const char *flag, int min, int max, int *out,
                   rp_error *error) {
    const char *value = rp_flag(arguments, flag);
    uint64_t count = 0;
    if (value == NULL) {
        return true;
    }
    if (!rp_parse_count(value, (uint64_t)max, &count) || count < (uint64_t)min) {
        return rp_fail(error, (rp_place){0}, "%s takes a whole number from %d to %d, not \"%.80s\"",
                       flag, min, max, value);
    }
    *out = (int)count;
    return true;
}

const char *rp_plain_word(const rp_arguments *arguments, int index) {
    for (int i = 0; i < arguments->count; i++) {
        if (arguments->items[i].flag == NULL && index-- == 0) {
            return arguments->items[i].value;
        }
    }
    return NULL;
}

static bool apply_option(const char *text, rp_setup *setup, rp_error *error) {
    rp_place place = {"--option", 0};
    char *name = rp_duplicate(text);
    char *value = strchr(name, '=');
    bool ok = false;
    if (value == NULL) {
        rp_fail(error, place, "write NAME=VALUE, not \"%.80s\"", text);
    } else {
        *value++ = '\0';
        ok = rp_setup_set_option(setup, name, value, place, error);
    }
    free(name);
    return ok;
}

bool rp_apply_setup_flags(const rp_arguments *arguments, rp_setup *setup, rp_error *error) {
    static const char *const simple[] = {"--rules", "--level", "--seed", "--players"};
    bool ok = true;
    for (size_t i = 0; ok && i < sizeof simple / sizeof *simple; i++) {
        const char *value = rp_flag(arguments, simple[i]);
        ok = value == NULL ||
             rp_setup_set(setup, simple[i] + 2, value, (rp_place){simple[i], 0}, error);
    }
    rp_turn_backslashes(setup->level);
    for (int i = 0; ok && i < arguments->count; i++) {
        const rp_argument *item = &arguments->items[i];
        ok = item->flag == NULL || !is_named(item->flag, "--option") ||
             apply_option(item->value, setup, error);
    }
    return ok;
}

const char *rp_version(void) {
    return REPRISE_VERSION;
}
