#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "content/loader.h"
#include "inspect/value.h"
#include "world/hash.h"

static bool flags_text(const rp_json *list, rp_buffer *text) {
    for (size_t i = 0; i < rp_json_length(list); i++) {
        rp_json item = rp_json_item(list, i);
        const char *flag = "";
        if (!rp_json_string(&item, &flag)) {
            return false;
        }
        rp_buffer_printf(text, "%s%s", i > 0 ? "|" : "", flag);
    }
    rp_buffer_add(text, rp_json_length(list) == 0 ? "none" : "");
    return rp_json_list(list);
}

static bool word_text(const rp_field *field, const rp_json *at, rp_buffer *text) {
    if (rp_field_is_number(field)) {
        if (!json_is_number(at->value)) {
            return rp_json_fail(at, "this must be a number (%s)", field->help);
        }
        rp_buffer_add(text, rp_json_number_text(at));
        bool whole = field->type == RP_FIELD_INT || field->type == RP_FIELD_BITS;
        return !whole || rp_is_whole_number(text->data) ||
               rp_json_fail(at, "this must be a whole number (%s)", field->help);
    }
    if (field->type == RP_FIELD_FLAGS) {
        return flags_text(at, text);
    }
    bool on = false;
    const char *string = "";
    bool ok = field->type == RP_FIELD_BOOL ? rp_json_bool(at, &on) : rp_json_string(at, &string);
    rp_buffer_add(text, field->type == RP_FIELD_BOOL ? (on ? "true" : "false") : string);
    return ok;
}

static bool check_range(const rp_content *content, const rp_field *field, uint32_t value,
                        const rp_json *at) {
    if (field->min >= field->max ||
        ((int32_t)value >= field->min && (int32_t)value <= field->max)) {
        return true;
    }
    rp_buffer range = {0};
    rp_format_value(&range, content, field, (uint32_t)field->min);
    rp_buffer_add(&range, " to ");
    rp_format_value(&range, content, field, (uint32_t)field->max);
    rp_json_fail(at, "this must be from %s (%s)", range.data, field->help);
    rp_buffer_free(&range);
    return false;
}

static bool check_having(rp_loader *loader, const rp_field *field, rp_name name,
                         const rp_json *at) {
    const rp_content *content = loader->content;
    const char *prefab = rp_content_entry(content, name)->text;
    rp_demand demand = {rp_content_find(content, RP_ASSET_PREFAB, name),
                        rp_slot_named(&content->layout, field->having), NULL};
    for (size_t i = 0; i < loader->demand_count; i++) {
        if (loader->demands[i].prefab == demand.prefab && loader->demands[i].slot == demand.slot) {
            return true;
        }
    }
    bool read = loader->prefabs[demand.prefab].progress == RP_READ;
    if (read && (content->prefabs[demand.prefab].nodes->slots & rp_slot_bit(demand.slot)) != 0) {
        return true;
    }
    rp_json_fail(at, "the prefab \"%s\" must have the component \"%s\"", prefab, field->having);
    if (!read) {
        demand.failure = rp_duplicate(at->error->text);
        *RP_APPEND(loader->demands, loader->demand_count) = demand;
    }
    return !read;
}

// A world from older rules may name a level that is gone. It holds all that it needs of that level.
static bool is_lost_level(const rp_row_reader *reader, const rp_field *field, const char *text) {
    const rp_content *content = reader->loader->content;
    const rp_level *level = content->custom_level;
    return reader->handles && field->type == RP_FIELD_NAME && field->asset == RP_ASSET_LEVEL &&
           level != NULL && level->rules != 0 && level->rules < content->info.rules &&
           *text != '\0' && rp_content_find_word(content, RP_ASSET_LEVEL, text) < 0;
}

static bool parse_word(rp_row_reader *reader, const rp_field *field, const char *text,
                       uint32_t *value, const rp_json *at) {
    rp_loader *loader = reader->loader;
    if (field->type == RP_FIELD_ACTOR && !reader->handles) {
        *value = !rp_same_word(text, "none") ? rp_name_of(text) : 0;
        return *value == 0 || rp_intern(loader, text) != NULL || rp_json_place_error(at);
    }
    text = is_lost_level(reader, field, text) ? RP_CUSTOM_LEVEL : text;
    if (field->type == RP_FIELD_NAME && !rp_admit(loader, field->asset, text)) {
        return false;
    }
    if (!rp_parse_value(loader->content, field, text, value, (rp_place){0}, at->error) ||
        (field->type == RP_FIELD_NAME && rp_is_name(text) && rp_intern(loader, text) == NULL)) {
        return rp_json_place_error(at);
    }
    int asset =
        field->type == RP_FIELD_NAME ? rp_content_find(loader->content, field->asset, *value) : -1;
    if (asset >= 0) {
        if (at->value != NULL) {
            rp_check_spelling(loader, at, field->asset, asset);
        }
        rp_link_files(loader->content, at->file,
                      rp_content_file(loader->content, field->asset, asset));
    }
    // A written world spells out the initial values that other files leave out.
    bool as_if_absent = reader->handles && (*value == (uint32_t)field->initial ||
                                            rp_is_later_field(loader->content, field) ||
                                            (field->since > 1 && *value == (uint32_t)field->off));
    return (as_if_absent || check_range(loader->content, field, *value, at)) &&
           (field->having == NULL || *value == 0 || check_having(loader, field, *value, at));
}

static void note_word(rp_row_reader *reader, uint32_t word) {
    const rp_field *field = reader->table->leaves[word].field;
    uint64_t key = reader->table->keys[word];
    uint64_t term = rp_chain(key, reader->row[word]);
    reader->digest += term;
    reader->order_part +=
        term - rp_chain(key, rp_value_by_name(reader->loader->content, field, reader->row[word]));
    if (reader->given != NULL) {
        reader->given[word] = true;
    }
}

bool rp_read_word(rp_row_reader *reader, uint32_t word, const rp_json *at) {
    const rp_field *field = reader->table->leaves[word].field;
    rp_buffer text = {0};
    bool ok = word_text(field, at, &text) &&
              parse_word(reader, field, rp_buffer_text(&text), &reader->row[word], at);
    rp_buffer_free(&text);
    note_word(reader, word);
    return ok;
}

bool rp_read_leaf(rp_row_reader *reader, uint32_t word, const char *text) {
    const rp_content *content = reader->loader->content;
    const rp_field *field = reader->table->leaves[word].field;
    rp_json at = {.text = "", .error = reader->loader->error};
    bool whole = field->type == RP_FIELD_INT || field->type == RP_FIELD_BITS;
    if (rp_is_later_field(content, field)) {
        return rp_json_fail(&at,
                            "this field came with rules %d, and the map is read under rules %d",
                            field->since, content->info.rules);
    }
    bool ok = parse_word(reader, field, text, &reader->row[word], &at) &&
              (!whole || rp_is_whole_number(text) ||
               rp_json_fail(&at, "this must be a whole number (%s)", field->help));
    note_word(reader, word);
    return ok;
}

static bool read_element(rp_row_reader *reader, uint32_t word, const rp_json *at) {
    const rp_field *field = reader->table->leaves[word].field;
    uint32_t axes = rp_field_axes(field);
    if (axes == 1) {
        return rp_read_word(reader, word, at);
    }
    if (rp_json_length(at) != axes) {
        return rp_json_fail(at, "this must be [x, y%s] (%s)", axes == 3 ? ", z" : "", field->help);
    }
    bool ok = true;
    for (uint32_t axis = 0; ok && axis < axes; axis++) {
        rp_json item = rp_json_item(at, axis);
        ok = rp_read_word(reader, word + axis, &item);
    }
    return ok;
}

// A list replaces the whole array: the elements that it leaves out get their initial values.
static bool read_array(rp_row_reader *reader, uint32_t first, const rp_json *at) {
    const rp_field *field = reader->table->leaves[first].field;
    if (!json_is_array(at->value) || rp_json_length(at) > (size_t)field->count) {
        return rp_json_fail(at, "this must be a list of up to %d (%s)", field->count, field->help);
    }
    for (uint32_t word = first; word < first + rp_field_words(field); word++) {
        reader->row[word] = reader->table->initial[word];
        if (reader->given != NULL) {
            reader->given[word] = true;
        }
    }
    reader->digest += rp_chain(reader->table->keys[first] + 1, rp_json_length(at));
    bool ok = true;
    for (uint32_t i = 0; ok && i < rp_json_length(at); i++) {
        rp_json item = rp_json_item(at, i);
        ok = read_element(reader, first + i * rp_field_axes(field), &item);
    }
    return ok;
}

// The JSON key that starts at a word, and how many words it covers.
static const char *key_at(const rp_table *table, uint32_t word, uint32_t *length) {
    const rp_leaf *leaf = &table->leaves[word];
    *length = leaf->field->bare ? 1 : rp_field_words(leaf->field);
    return leaf->field->bare ? leaf->name : leaf->field->name;
}

static bool fail_unknown_key(const rp_row_reader *reader, const rp_json *member) {
    size_t count = rp_word_count(reader->others);
    const char **keys = rp_allocate(count + reader->table->words, sizeof *keys);
    for (size_t i = 0; reader->others != NULL && i < count; i++) {
        keys[i] = reader->others[i];
    }
    for (uint32_t word = 0, length = 0; word < reader->table->words; word += length) {
        keys[count++] = key_at(reader->table, word, &length);
    }
    rp_json_fail_unknown(member, "key", member->key, keys, count);
    free(keys);
    return false;
}

static bool read_member(rp_row_reader *reader, const rp_json *member) {
    for (uint32_t word = 0, length = 0; word < reader->table->words; word += length) {
        const rp_field *field = reader->table->leaves[word].field;
        const char *key = key_at(reader->table, word, &length);
        if (!rp_same_word(key, member->key)) {
            continue;
        }
        if (!rp_json_once(member, key)) {
            return false;
        }
        // Code may keep a count in a later field under any rules, so a written world has them.
        if (rp_is_later_field(reader->loader->content, field) && !reader->handles) {
            return rp_json_fail(member,
                                "this key came with rules %d, and the file is read under rules %d",
                                field->since, reader->loader->content->info.rules);
        }
        if (field->columns > 0) {
            return rp_read_set_tiles(reader, word, member);
        }
        if (field->bare) {
            return rp_read_word(reader, word, member);
        }
        return field->count > 0 ? read_array(reader, word, member)
                                : read_element(reader, word, member);
    }
    int other = rp_find_word(reader->others, member->key);
    return other >= 0 && reader->others != NULL ? rp_json_once(member, reader->others[other])
                                                : fail_unknown_key(reader, member);
}

bool rp_read_row(rp_row_reader *reader, const rp_json *object) {
    bool ok = rp_json_object(object, NULL);
    for (rp_json member = {0}; ok && rp_json_next(object, &member);) {
        ok = read_member(reader, &member);
    }
    return ok;
}

bool rp_check_required(const rp_table *table, const uint32_t *row, const rp_json *at) {
    for (uint32_t word = 0; word < table->words; word++) {
        const rp_leaf *leaf = &table->leaves[word];
        bool later = table->keys[word] == 0;
        if (leaf->field->required && row[word] == 0 && !later) {
            return rp_json_fail(at, "%s needs a value for \"%s\" (%s)", table->name, leaf->name,
                                leaf->field->help);
        }
    }
    return true;
}

bool rp_read_fresh_row(rp_loader *loader, const rp_table *table, void *row, const rp_json *object) {
    memcpy(row, table->initial, table->words * sizeof *table->initial);
    rp_row_reader reader = {.loader = loader, .table = table, .row = row};
    return rp_read_row(&reader, object) && rp_check_required(table, row, object);
}
