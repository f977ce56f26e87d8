#include <stdlib.h>

#include "command.h"

static void add_some(rp_buffer *out, const char *const *words, size_t count, bool json) {
    rp_buffer_add(out, json ? "[" : "");
    for (size_t i = 0; i < count; i++) {
        rp_buffer_add(out, i == 0 ? "" : json ? ", " : " ");
        (json ? rp_buffer_add_json_string : rp_buffer_add)(out, words[i]);
    }
    rp_buffer_add(out, json ? "]" : "");
}

static void add_words(rp_buffer *out, const char *const *words, bool json) {
    add_some(out, words, rp_word_count(words), json);
}

static void add_values(rp_buffer *out, const rp_content *content, const rp_option *option,
                       bool json) {
    int count = 0;
    const char *const *values =
        rp_option_values(content, (int)(option - rp_content_game(content)->game->options), &count);
    add_some(out, values, (size_t)count, json);
}

static void add_json(rp_buffer *out, const rp_content *content, const char *const *levels) {
    const rp_game_info *info = rp_content_game(content);
    const rp_game *game = info->game;
    rp_buffer_printf(out, "  {\"game\": \"%s\", \"title\": ", game->id);
    rp_buffer_add_json_string(out, info->title);
    rp_buffer_printf(out, ", \"rules\": %d, \"players\": %d, \"least_players\": %d, \"levels\": ",
                     info->rules, game->players, rp_max(game->least_players, 1));
    add_words(out, levels, true);
    rp_buffer_add(out, ", \"buttons\": ");
    add_words(out, game->buttons, true);
    rp_buffer_add(out, ", \"ranges\": {");
    for (const rp_range *range = game->ranges; range != NULL && range->name != NULL; range++) {
        rp_buffer_printf(out, "%s\"%s\": [%d, %d]", range != game->ranges ? ", " : "", range->name,
                         range->min, range->max);
    }
    rp_buffer_add(out, "}, \"options\": {");
    for (const rp_option *option = game->options; option != NULL && option->name != NULL;
         option++) {
        rp_buffer_printf(out, "%s\"%s\": ", option != game->options ? ", " : "", option->name);
        add_values(out, content, option, true);
    }
    rp_buffer_add(out, "}}");
}

static void add_text(rp_buffer *out, const rp_content *content, const char *const *levels) {
    const rp_game_info *info = rp_content_game(content);
    const rp_game *game = info->game;
    rp_buffer_printf(out, "%s: %s", game->id, info->title);
    rp_make_printable(out->data);
    if (game->rules > 1) {
        rp_buffer_printf(out, "\n  rules    %d of %d", info->rules, game->rules);
    }
    rp_buffer_printf(out, "\n  players  %s\n  levels   ",
                     rp_players_text(game->least_players, game->players));
    add_words(out, levels, false);
    rp_buffer_add(out, "\n  buttons  ");
    add_words(out, game->buttons, false);
    for (const rp_range *range = game->ranges; range != NULL && range->name != NULL; range++) {
        rp_buffer_printf(out, "\n  range    %s: %d to %d", range->name, range->min, range->max);
    }
    for (const rp_option *option = game->options; option != NULL && option->name != NULL;
         option++) {
        rp_buffer_printf(out, "\n  option   %s: ", option->name);
        add_values(out, content, option, false);
        rp_buffer_printf(out, " (default %s)", option->values[option->initial]);
    }
}

static bool add_game(rp_buffer *out, const rp_library *library, const rp_game *game, int rules,
                     bool json, rp_error *error) {
    rp_content *content = rp_content_load(library, game, rules, NULL, error);
    if (content == NULL) {
        return false;
    }
    int count = rp_content_count(content, RP_ASSET_LEVEL);
    const char **levels = rp_allocate((size_t)count + 1, sizeof *levels);
    for (int i = 0; i < count; i++) {
        levels[i] = rp_content_level(content, i)->name;
    }
    rp_buffer entry = {0};
    (json ? add_json : add_text)(&entry, content, levels);
    rp_buffer_add(out, entry.data);
    rp_buffer_free(&entry);
    free(levels);
    rp_content_free(content);
    return true;
}

// With --rules, it lists the games that have that revision.
int rp_command_list(const rp_invocation *call) {
    bool json = rp_flag(&call->arguments, "--json") != NULL;
    int newest = 1;
    for (const rp_game *const *game = call->library.games; *game != NULL; game++) {
        newest = rp_max(newest, (*game)->rules);
    }
    rp_buffer out = {0};
    rp_error error;
    int rules = 0;
    bool ok = rp_flag_count(&call->arguments, "--rules", 1, newest, &rules, &error) ||
              rp_fail(&error, (rp_place){call->program}, "%s", error.text);
    const char *separator = json ? "[\n" : "";
    for (const rp_game *const *game = call->library.games; ok && *game != NULL; game++) {
        if ((*game)->rules >= rules) {
            rp_buffer_add(&out, separator);
            ok = add_game(&out, &call->library, *game, rules > 0 ? rules : (*game)->rules, json,
                          &error);
            separator = json ? ",\n" : "\n";
        }
    }
    rp_buffer_add(&out, json ? "\n]\n" : "\n");
    if (ok) {
        rp_print(&out);
    }
    rp_buffer_free(&out);
    return ok ? RP_EXIT_OK : rp_refuse(&error);
}
