// Field paths.
#include "inspect/path.h"

#include <reprise/players.h>
#include <stdlib.h>
#include <string.h>

#include "inspect/value.h"
#include "world/engine.h"

enum { ABSENT = RP_LOST + 1 };

const rp_field rp_result_field = {RP_FIELD_ENUM, "result_of", RP_MAX_PLAYERS, "each player's fate",
                                  .choices = RP_LIST("playing", "won", "lost", "absent")};
const char *const rp_result_names[RP_MAX_PLAYERS + 1] = {"result_of[0]", "result_of[1]",
                                                         "result_of[2]", "result_of[3]"};

uint32_t rp_result_value(const rp_world *world, int player) {
    return player < rp_players(world) ? (uint32_t)rp_player_result(world, player) : ABSENT;
}

int rp_word_named(const rp_table *table, const char *name) {
    for (uint32_t word = 0; word < table->words; word++) {
        if (rp_same_word(table->leaves[word].name, name)) {
            return (int)word;
        }
    }
    return -1;
}

int rp_slot_called(const rp_layout *layout, const char *word) {
    for (int i = 0; i < layout->slot_count; i++) {
        if (rp_same_word(layout->slots[layout->order[i]].table.name, word)) {
            return layout->order[i];
        }
    }
    return -1;
}

bool rp_fail_unknown_component(const rp_layout *layout, int skipped, const char *given,
                               rp_place place, rp_error *error) {
    const char *names[RP_MAX_SLOTS];
    for (int i = 0; i < layout->slot_count; i++) {
        names[i] = layout->slots[layout->order[i]].table.name;
    }
    return rp_fail_unknown(error, place, "component", given, names + skipped,
                           (size_t)(layout->slot_count - skipped));
}

static bool parse_field(const rp_table *table, const char *text, rp_path *path, rp_place place,
                        rp_error *error) {
    int word = rp_word_named(table, text);
    if (word >= 0) {
        path->word = (uint32_t)word;
        path->field = table->leaves[word].field;
        return true;
    }
    bool of_game = path->slot < 0;
    int player = of_game ? rp_find_word(rp_result_names, text) : -1;
    if (player >= 0) {
        *path = (rp_path){RP_PATH_RESULT, -1, .word = (uint32_t)player, .field = &rp_result_field};
        return true;
    }
    // An array is offered by its first element alone.
    const char **names = rp_allocate(table->words + 1, sizeof *names);
    size_t count = 0;
    for (uint32_t i = 0; i < table->words; i++) {
        const char *name = table->leaves[i].name;
        const char *first = table->leaves[i].field->columns > 0 ? "[0][0]" : "[0]";
        if (strchr(name, '[') == NULL || strstr(name, first) != NULL) {
            names[count++] = name;
        }
    }
    names[count] = rp_result_names[0];
    count += of_game;
    rp_buffer what = {0};
    rp_buffer_printf(&what, "%s field", table->name);
    rp_fail_unknown(error, place, what.data, text, names, count);
    rp_buffer_free(&what);
    free(names);
    return false;
}

// Actors' names may differ only in case, so one that is spelt as it was typed comes first.
static rp_name actor_called(const rp_content *content, const char *word) {
    const rp_name_entry *exact = rp_content_entry(content, rp_name_of(word));
    for (uint32_t i = 0; (exact == NULL || !exact->of_actor) && i <= content->name_mask; i++) {
        if (content->names[i].of_actor && rp_same_word(content->names[i].text, word)) {
            return content->names[i].name;
        }
    }
    return rp_name_of(word);
}

bool rp_path_parse_actor(const char *text, rp_path *path, rp_place place, rp_error *error) {
    uint64_t index = 0;
    if (*text == '#' && rp_parse_count(text + 1, RP_MAX_ACTORS - 1, &index)) {
        path->index = (uint32_t)index;
        return true;
    }
    path->actor = rp_name_of(text);
    return rp_is_name(text) ||
           rp_fail(error, place, "\"%.80s\" is not an actor: write a name or #index", text);
}

// Ends `text` at its first dot, and returns what follows; NULL if it has none.
static char *cut_at_dot(char *text) {
    char *dot = text != NULL ? strchr(text, '.') : NULL;
    if (dot != NULL) {
        *dot++ = '\0';
    }
    return dot;
}

static bool parse_parts(const rp_content *content, const char *text, char *actor, rp_path *path,
                        rp_place place, rp_error *error) {
    const rp_layout *layout = &content->layout;
    char *component = cut_at_dot(actor);
    if (component != NULL && strchr(component, '.') == NULL && rp_is_total(actor)) {
        return rp_parse_total(content, actor, component, path, place, error);
    }
    if (component == NULL && rp_starts_with(actor, "tile[")) {
        return rp_parse_tile_path(content, actor, path, place, error);
    }
    if (component != NULL && rp_same_word(actor, "game")) {
        return parse_field(&layout->game, component, path, place, error);
    }
    const char *field = cut_at_dot(component);
    if (field == NULL) {
        return rp_fail(
            error, place,
            "\"%.80s\" is not a field path: write game.FIELD or ACTOR.COMPONENT.FIELD, or "
            "else count.KIND, events.NAME or tile[COLUMN][ROW]",
            text);
    }
    path->slot = rp_slot_called(layout, component);
    if (path->slot < 0) {
        return rp_fail_unknown_component(layout, 0, component, place, error);
    }
    bool ok = rp_path_parse_actor(actor, path, place, error);
    path->actor = path->actor != 0 ? actor_called(content, actor) : 0;
    return ok && parse_field(&layout->slots[path->slot].table, field, path, place, error);
}

bool rp_path_parse(const rp_content *content, const char *text, rp_path *path, rp_place place,
                   rp_error *error) {
    *path = (rp_path){.slot = -1};
    char *copy = rp_duplicate(text);
    bool ok = parse_parts(content, text, copy, path, place, error);
    free(copy);
    return ok;
}

bool rp_path_is_possible(const rp_content *content, const rp_path *path) {
    const rp_name_entry *entry = rp_content_entry(content, path->actor);
    return path->actor == 0 || (entry != NULL && entry->of_actor);
}

rp_actor rp_path_actor(const rp_world *world, const rp_path *path) {
    if (path->actor != 0) {
        return rp_find_named(world, path->actor);
    }
    bool live =
        path->index < world->capacity && rp_bit(world->pools[rp_identity_slot].bits, path->index);
    return live ? RP_ROW_(world, rp_identity, path->index)->handle : RP_NO_ACTOR;
}

rp_lookup rp_path_read(const rp_world *world, const rp_path *path, uint32_t *value) {
    if (path->sort != RP_PATH_FIELD) {
        return rp_read_derived(world, path, value);
    }
    if (path->slot < 0) {
        *value = ((const uint32_t *)world->core)[path->word];
        return RP_FOUND;
    }
    rp_actor actor = rp_path_actor(world, path);
    if (actor == RP_NO_ACTOR) {
        return RP_NO_SUCH_ACTOR;
    }
    if (!rp_has_slot(world, path->slot, actor)) {
        return RP_NO_SUCH_COMPONENT;
    }
    *value = rp_row(world, path->slot, rp_actor_index(actor))[path->word];
    return RP_FOUND;
}
