// Field values as text, and back.
#include "inspect/value.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "text/decimal.h"
#include "world/model.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"

const char *rp_asset_word(rp_asset kind) {
    static const char *const words[RP_ASSET_KINDS] = {
        "name",  "prefab", "level", "scene", "sprite",  "effect",    "sound", "tune",
        "layer", "button", "tile",  "mesh",  "texture", "move list", "move",  "fighter"};
    return words[kind];
}

uint32_t rp_field_axes(const rp_field *field) {
    return 1U + (field->type == RP_FIELD_VEC2) + 2U * (field->type == RP_FIELD_VEC3);
}

uint32_t rp_field_words(const rp_field *field) {
    return rp_field_axes(field) * (uint32_t)rp_max(field->count, 1);
}

static bool is_fixed(const rp_field *field) {
    return field->type == RP_FIELD_FIXED || rp_field_axes(field) > 1;
}

static bool is_unsigned(const rp_field *field) {
    return field->type == RP_FIELD_ANGLE || field->type == RP_FIELD_BITS;
}

bool rp_field_is_number(const rp_field *field) {
    return is_fixed(field) || is_unsigned(field) || field->type == RP_FIELD_INT;
}

int64_t rp_number_of(const rp_field *field, uint32_t value) {
    return is_unsigned(field) ? (int64_t)value : (int64_t)(int32_t)value;
}

rp_scale rp_scale_of(const rp_field *field) {
    if (field->type == RP_FIELD_ANGLE) {
        return (rp_scale){32, 360};
    }
    return (rp_scale){is_fixed(field) ? 16 : 0, 1};
}

bool rp_is_whole_number(const char *text) {
    int64_t value = 0;
    bool exact = false;
    return rp_decimal_parse(text, (rp_scale){0, 1}, &value, &exact) && exact;
}

const char *const *rp_field_choices(const rp_content *content, const rp_field *field, int *count) {
    if (field->choices != NULL) {
        *count = (int)rp_word_count(field->choices);
        return field->choices;
    }
    *count = content->assets[field->asset].count;
    return content->assets[field->asset].names;
}

uint32_t rp_value_by_name(const rp_content *content, const rp_field *field, uint32_t value) {
    if (field->type != RP_FIELD_ENUM && (field->type != RP_FIELD_FLAGS || value == 0)) {
        return value;
    }
    int count = 0;
    const char *const *choices = rp_field_choices(content, field, &count);
    if (field->type == RP_FIELD_ENUM) {
        return value < (uint32_t)count ? rp_name_of(choices[value]) : value;
    }
    uint32_t sum = 0;
    EACH_BIT (bit, value) {
        // Names that differ in one letter have hashes whose sums may agree, but not their squares'.
        uint32_t name = bit < (uint64_t)count ? rp_name_of(choices[bit]) : (uint32_t)bit + 1;
        sum += (uint32_t)((uint64_t)name * name >> 16) + name;
    }
    return sum;
}

bool rp_is_name(const char *text) {
    size_t length = strspn(text, NAME_LETTERS);
    return length > 0 && length < 64 && text[length] == '\0' && *text != '-';
}

static void format_choice(rp_buffer *out, const rp_content *content, const rp_field *field,
                          uint32_t position) {
    int count = 0;
    const char *const *choices = rp_field_choices(content, field, &count);
    if (position < (uint32_t)count) {
        rp_buffer_add(out, choices[position]);
    } else {
        rp_buffer_printf(out, "?%" PRIu32, position);
    }
}

static void format_flags(rp_buffer *out, const rp_content *content, const rp_field *field,
                         uint32_t value) {
    const char *separator = "";
    EACH_BIT (bit, value) {
        rp_buffer_add(out, separator);
        format_choice(out, content, field, (uint32_t)bit);
        separator = "|";
    }
    rp_buffer_add(out, value == 0 ? "none" : "");
}

static void format_name(rp_buffer *out, const rp_content *content, rp_name name) {
    const rp_name_entry *entry = rp_content_entry(content, name);
    if (entry != NULL || name == 0) {
        rp_buffer_add(out, entry != NULL ? entry->text : "");
    } else {
        rp_buffer_printf(out, "?%08" PRIx32, name);
    }
}

void rp_format_value(rp_buffer *out, const rp_content *content, const rp_field *field,
                     uint32_t value) {
    switch (field->type) {
    case RP_FIELD_BOOL:
        rp_buffer_add(out, value != 0 ? "true" : "false");
        break;
    case RP_FIELD_ENUM:
        format_choice(out, content, field, value);
        break;
    case RP_FIELD_FLAGS:
        format_flags(out, content, field, value);
        break;
    case RP_FIELD_NAME:
        if (field->columns > 0 && value == 0) {
            rp_buffer_add(out, "unchanged");
        } else {
            format_name(out, content, value);
        }
        break;
    case RP_FIELD_ACTOR:
        if (value == RP_NO_ACTOR) {
            rp_buffer_add(out, "none");
        } else {
            rp_buffer_printf(out, "#%" PRIu32 ":%" PRIu32, rp_actor_index(value),
                             value >> RP_INDEX_BITS);
        }
        break;
    case RP_FIELD_COLOR:
        rp_buffer_printf(out, "#%08" PRIx32, value);
        break;
    default:
        rp_decimal_format(out, rp_number_of(field, value), rp_scale_of(field));
    }
}

static bool parse_number(const rp_field *field, const char *text, uint32_t *value, rp_place place,
                         rp_error *error) {
    int64_t number = 0;
    bool exact = false;
    if (!rp_decimal_parse(text, rp_scale_of(field), &number, &exact)) {
        return rp_fail(error, place, "\"%.80s\" is not a number", text);
    }
    *value = (uint32_t)number;
    if (field->type == RP_FIELD_ANGLE) {
        return (number != INT64_MAX && number != -INT64_MAX) ||
               rp_fail(error, place, "%.80s is too large for an angle in degrees", text);
    }
    if (rp_number_of(field, *value) == number) {
        return true;
    }
    const char *range = is_unsigned(field) ? "0 to 4294967295" : "-2147483648 to 2147483647";
    return rp_fail(error, place, "%.80s is out of range: this field holds %s", text,
                   is_fixed(field) ? "-32768 to 32767.99998" : range);
}

static bool parse_bool(const char *text, uint32_t *value, rp_place place, rp_error *error) {
    int found = rp_find_word(RP_LIST("false", "true", "0", "1"), text);
    *value = (uint32_t)found % 2;
    return found >= 0 || rp_fail_unknown(error, place, "value", text, RP_LIST("true", "false"), 2);
}

static bool parse_choice(const rp_content *content, const rp_field *field, const char *text,
                         uint32_t *position, rp_place place, rp_error *error) {
    int count = 0;
    const char *const *choices = rp_field_choices(content, field, &count);
    for (int i = 0; i < count; i++) {
        if (rp_same_word(choices[i], text)) {
            *position = (uint32_t)i;
            return true;
        }
    }
    const char *what = field->choices != NULL ? "value" : rp_asset_word(field->asset);
    return rp_fail_unknown(error, place, what, text, choices, (size_t)count);
}

static bool parse_flags(const rp_content *content, const rp_field *field, const char *text,
                        uint32_t *value, rp_place place, rp_error *error) {
    char *copy = rp_duplicate(text);
    bool ok = true;
    *value = 0;
    for (char *flag = rp_same_word(text, "none") ? NULL : copy; ok && flag != NULL;) {
        char *bar = strchr(flag, '|');
        if (bar != NULL) {
            *bar++ = '\0';
        }
        uint32_t bit = 0;
        ok = parse_choice(content, field, flag, &bit, place, error);
        *value |= 1U << bit;
        flag = bar;
    }
    free(copy);
    return ok;
}

static bool parse_hex(const char *digits, size_t count, uint32_t *value) {
    if (strlen(digits) != count || strspn(digits, "0123456789abcdefABCDEF") != count) {
        return false;
    }
    *value = (uint32_t)strtoul(digits, NULL, 16);
    return true;
}

static bool parse_name(const rp_content *content, const rp_field *field, const char *text,
                       uint32_t *value, rp_place place, rp_error *error) {
    *value = rp_name_of(text);
    if (*value == 0) {
        return true;
    }
    if (field->asset == RP_ASSET_NONE) {
        return rp_is_name(text) || (*text == '?' && parse_hex(text + 1, 8, value)) ||
               rp_fail(error, place, RP_NOT_A_NAME, text);
    }
    const rp_asset_list *list = &content->assets[field->asset];
    int index = rp_content_find_word(content, field->asset, text);
    *value = rp_name_of(index >= 0 ? list->names[index] : RP_CUSTOM_LEVEL);
    return index >= 0 || (field->asset == RP_ASSET_LEVEL && rp_same_word(text, RP_CUSTOM_LEVEL)) ||
           rp_fail_unknown(error, place, rp_asset_word(field->asset), text, list->names,
                           (size_t)list->count);
}

static bool parse_actor(const rp_content *content, const char *text, uint32_t *value,
                        rp_place place, rp_error *error) {
    *value = RP_NO_ACTOR;
    if (rp_same_word(text, "none")) {
        return true;
    }
    char *copy = rp_duplicate(text);
    char *colon = strchr(copy, ':');
    uint64_t index = 0;
    uint64_t generation = 0;
    int last = content->info.game->max_actors - 1;
    if (*copy == '#' && colon != NULL) {
        *colon = '\0';
        if (rp_parse_count(copy + 1, (uint64_t)last, &index) &&
            rp_parse_count(colon + 1, UINT32_MAX >> RP_INDEX_BITS, &generation) && generation > 0) {
            *value = (uint32_t)(generation << RP_INDEX_BITS | index);
        }
    }
    free(copy);
    return *value != RP_NO_ACTOR ||
           rp_fail(
               error, place,
               "\"%.80s\" is not a handle: write none, or #INDEX:GENERATION with an index up to %d",
               text, last);
}

static bool parse_color(const char *text, uint32_t *value, rp_place place, rp_error *error) {
    if (*text == '#' && parse_hex(text + 1, 6, value)) {
        *value = *value << 8 | 0xFFU;
        return true;
    }
    return (*text == '#' && parse_hex(text + 1, 8, value)) ||
           rp_fail(error, place, "\"%.80s\" is not a colour: write #rrggbb or #rrggbbaa", text);
}

bool rp_parse_value(const rp_content *content, const rp_field *field, const char *text,
                    uint32_t *value, rp_place place, rp_error *error) {
    switch (field->type) {
    case RP_FIELD_BOOL:
        return parse_bool(text, value, place, error);
    case RP_FIELD_ENUM:
        return parse_choice(content, field, text, value, place, error);
    case RP_FIELD_FLAGS:
        return parse_flags(content, field, text, value, place, error);
    case RP_FIELD_NAME:
        return parse_name(content, field, text, value, place, error);
    case RP_FIELD_ACTOR:
        return parse_actor(content, text, value, place, error);
    case RP_FIELD_COLOR:
        return parse_color(text, value, place, error);
    default:
        return parse_number(field, text, value, place, error);
    }
}

bool rp_value_as_fraction(const rp_field *field, uint32_t value, int64_t *numerator,
                          int64_t *denominator) {
    rp_scale scale = rp_scale_of(field);
    bool truth = field->type == RP_FIELD_BOOL;
    *numerator = truth ? value != 0 : rp_number_of(field, value) * scale.under;
    *denominator = (int64_t)1 << scale.bits;
    return truth || rp_field_is_number(field);
}
