#include "edits.h"

#include <reprise/actor.h>
#include <reprise/inspect.h>
#include <string.h>

size_t pick(editor *self, size_t count) {
    return count > 0 ? rp_random_next(self->random) % count : 0;
}

// The ends of a range are as likely as all that lies between.
static int32_t random_number(editor *self, const rp_field *field) {
    if (field->min < field->max) {
        int32_t between = rp_random_range(self->random, field->min, field->max);
        return (const int32_t[]){field->min, field->max, between, between}[pick(self, 4)];
    }
    int32_t any = (int32_t)rp_random_next(self->random);
    int32_t small = any / (1 << pick(self, 31));
    return (const int32_t[]){
        0, -1, INT32_MIN, INT32_MAX, small, small, small, small}[pick(self, 8)];
}

static json_t *random_asset(editor *self, rp_asset kind) {
    size_t count = (size_t)rp_content_count(self->content, kind);
    return json_string(count > 0 ? rp_content_name(self->content, kind, (int)pick(self, count))
                                 : "");
}

static json_t *random_choice(editor *self, const rp_field *field) {
    return field->choices != NULL
               ? json_string(field->choices[pick(self, rp_word_count(field->choices))])
               : random_asset(self, field->asset);
}

static json_t *random_word(editor *self, const rp_field *field) {
    switch (field->type) {
    case RP_FIELD_BOOL:
        return json_boolean(pick(self, 2));
    case RP_FIELD_ENUM:
    case RP_FIELD_NAME:
        return random_choice(self, field);
    case RP_FIELD_FLAGS:
        return pick(self, 3) == 0 ? json_array() : json_pack("[o]", random_choice(self, field));
    case RP_FIELD_ACTOR:
        return json_string(
            RP_LIST("none", "player", "#0:1", "#1:2", "#2:3", "#5:9")[pick(self, 6)]);
    default: {
        rp_buffer text = {0};
        rp_format_value(&text, self->content, field, (uint32_t)random_number(self, field));
        json_t *number = json_loads(text.data, JSON_DECODE_ANY, NULL);
        json_t *value = number != NULL ? number : json_string(text.data);
        rp_buffer_free(&text);
        return value;
    }
    }
}

static size_t axes_of(const rp_field *field) {
    return field->type == RP_FIELD_VEC3 ? 3 : 1U + (field->type == RP_FIELD_VEC2);
}

static json_t *random_element(editor *self, const rp_field *field) {
    if (axes_of(field) == 1) {
        return random_word(self, field);
    }
    json_t *vector = json_array();
    while (json_array_size(vector) < axes_of(field)) {
        json_array_append_new(vector, random_word(self, field));
    }
    return vector;
}

static json_t *object_at(json_t *parent, const char *key) {
    if (!json_is_object(json_object_get(parent, key))) {
        json_object_set_new(parent, key, json_object());
    }
    return json_object_get(parent, key);
}

static void edit_row(editor *self, json_t *row, const rp_field *fields) {
    size_t count = 0;
    while (fields != NULL && fields[count].name != NULL) {
        count++;
    }
    if (count == 0) {
        return;
    }
    const rp_field *field = &fields[pick(self, count)];
    if (field->bare) {
        const char *axis = RP_LIST("x", "y", "z")[pick(self, axes_of(field))];
        json_object_set_new(row, axis, random_word(self, field));
        return;
    }
    json_t *value = field->count > 0 ? json_array() : random_element(self, field);
    for (int i = 0; i < field->count; i++) {
        json_array_append_new(value, random_element(self, field));
    }
    json_object_set_new(row, field->name, value);
}

static const rp_game *game_of(const editor *self) {
    return rp_content_game(self->content)->game;
}

void edit_tuning(editor *self, json_t *game) {
    edit_row(self, object_at(game, "tuning"), game_of(self)->tuning);
}

// Most often it is a component that the actor names already.
void edit_actor(editor *self, json_t *actor) {
    const rp_component *const *all = game_of(self)->components;
    json_t *components = object_at(actor, "components");
    size_t count = 0;
    while (all[count] != NULL) {
        count++;
    }
    const rp_component *chosen = &rp_transform_component;
    for (size_t tries = pick(self, 3 * count); tries > 0; tries--) {
        const rp_component *next = all[pick(self, count)];
        chosen = json_object_get(components, next->name) != NULL ? next : chosen;
    }
    const rp_component *any = all[pick(self, count)];
    chosen = pick(self, 8) == 0 && any != NULL ? any : chosen;
    if (pick(self, 12) == 0) {
        json_object_set_new(components, chosen->name, json_null());
    } else {
        edit_row(self, object_at(components, chosen->name), chosen->fields);
    }
}

// For the keys that a game reads itself, whose tables are not known here.
static void edit_any_number(editor *self, json_t *value) {
    void *member = json_object_iter(value);
    for (size_t skipped = pick(self, json_object_size(value)); skipped > 0; skipped--) {
        member = json_object_iter_next(value, member);
    }
    if (member != NULL) {
        edit_any_number(self, json_object_iter_value(member));
    } else if (json_array_size(value) > 0) {
        edit_any_number(self, json_array_get(value, pick(self, json_array_size(value))));
    } else {
        static const int percents[] = {0, -100, 10, 50, 200, 1000};
        int percent = percents[pick(self, sizeof percents / sizeof *percents)];
        json_integer_set(value, json_integer_value(value) * percent / 100);
        json_real_set(value, json_real_value(value) * percent / 100);
    }
}

void edit_level(editor *self, json_t *level) {
    if (json_object_get(level, "actors") == NULL) {
        json_object_set_new(level, "actors", json_array());
    }
    json_t *actors = json_object_get(level, "actors");
    size_t index = pick(self, json_array_size(actors));
    const char *const *keys = game_of(self)->level_keys;
    switch (pick(self, 8)) {
    case 0:
        json_array_remove(actors, index);
        break;
    case 1: {
        json_t *added = json_pack("{so}", "prefab", random_asset(self, RP_ASSET_PREFAB));
        json_t *transform = object_at(object_at(added, "components"), "transform");
        json_object_set_new(transform, "x", json_integer((json_int_t)pick(self, 600)));
        json_object_set_new(transform, "y", json_integer((json_int_t)pick(self, 600)));
        json_array_append_new(actors, added);
        break;
    }
    case 2:
    case 3:
        edit_row(self, object_at(level, "state"), game_of(self)->state);
        break;
    case 4:
        edit_any_number(self, keys != NULL
                                  ? json_object_get(level, keys[pick(self, rp_word_count(keys))])
                                  : level);
        break;
    default:
        if (json_array_size(actors) > 0) {
            edit_actor(self, json_array_get(actors, index));
        }
    }
}

// The start and length of a cell that is not empty, or of none.
static size_t pick_cell(editor *self, const rp_buffer *text, bool is_csv, size_t *length) {
    size_t at = pick(self, text->size);
    while (is_csv && at > 0 && strchr(",\n", text->data[at - 1]) == NULL) {
        at--;
    }
    *length = is_csv ? strcspn(text->data + at, ",\n") : text->data[at] != '\n';
    return at;
}

void edit_cells(editor *self, rp_buffer *text, bool is_csv) {
    for (size_t left = 1 + pick(self, 1 + text->size / 200); left > 0; left--) {
        size_t from_length = 0;
        size_t to_length = 0;
        size_t from = pick_cell(self, text, is_csv, &from_length);
        size_t to = pick_cell(self, text, is_csv, &to_length);
        if (from_length > 0 && to_length > 0) {
            rp_buffer edited = {0};
            rp_buffer_append(&edited, text->data, to);
            rp_buffer_append(&edited, text->data + from, from_length);
            rp_buffer_add(&edited, text->data + to + to_length);
            rp_buffer_free(text);
            *text = edited;
        }
    }
}
