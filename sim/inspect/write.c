// Writing a live world as a world file. Jansson would print a double's digits and exponents, where
// a field needs its own shortest plain decimal, so the text is put together here.
#include <inttypes.h>
#include <string.h>

#include "inspect/value.h"
#include "world/engine.h"

static void write_flags(rp_buffer *out, const rp_content *content, const rp_field *field,
                        uint32_t flags) {
    const char *separator = "";
    rp_buffer_add(out, "[");
    EACH_BIT (bit, flags) {
        rp_buffer_printf(out, "%s\"", separator);
        rp_format_value(out, content, field, 1U << bit);
        rp_buffer_add(out, "\"");
        separator = ", ";
    }
    rp_buffer_add(out, "]");
}

static void write_word(rp_buffer *out, const rp_content *content, const rp_field *field,
                       uint32_t value) {
    if (field->type == RP_FIELD_FLAGS) {
        write_flags(out, content, field, value);
        return;
    }
    const char *quote = rp_field_is_number(field) || field->type == RP_FIELD_BOOL ? "" : "\"";
    rp_buffer_add(out, quote);
    rp_format_value(out, content, field, value);
    rp_buffer_add(out, quote);
}

static void write_set_tiles(rp_buffer *out, const rp_content *content, const rp_field *field,
                            const uint32_t *words) {
    const char *separator = "";
    rp_buffer_printf(out, "\"%s\": [", field->name);
    for (int cell = 0; cell < field->count; cell++) {
        if (words[cell] != 0) {
            rp_buffer_printf(out, "%s[%d, %d, ", separator, cell % field->columns,
                             cell / field->columns);
            write_word(out, content, field, words[cell]);
            rp_buffer_add(out, "]");
            separator = ", ";
        }
    }
    rp_buffer_add(out, "]");
}

static void write_field(rp_buffer *out, const rp_content *content, const rp_field *field,
                        const uint32_t *words) {
    uint32_t axes = rp_field_axes(field);
    rp_buffer_printf(out, "\"%s\": %s", field->name, field->count > 0 ? "[" : "");
    for (uint32_t word = 0; word < rp_field_words(field); word++) {
        rp_buffer_add(out, word > 0 ? ", " : "");
        rp_buffer_add(out, axes > 1 && word % axes == 0 ? "[" : "");
        write_word(out, content, field, words[word]);
        rp_buffer_add(out, axes > 1 && word % axes == axes - 1 ? "]" : "");
    }
    rp_buffer_add(out, field->count > 0 ? "]" : "");
}

// Leaving it out lets the world take the field's initial value under newer rules.
static bool is_still_off(const rp_content *content, const rp_field *field, const uint32_t *words) {
    bool off = rp_is_later_field(content, field);
    for (uint32_t word = 0; off && word < rp_field_words(field); word++) {
        off = words[word] == (uint32_t)field->off;
    }
    return off;
}

static void write_members(rp_buffer *out, const rp_content *content, const rp_field *fields,
                          const uint32_t *row, const char *separator) {
    size_t start = out->size;
    for (const rp_field *field = fields; field->name != NULL;
         row += rp_field_words(field), field++) {
        if (is_still_off(content, field, row)) {
            continue;
        }
        rp_buffer_add(out, out->size > start ? separator : "");
        for (uint32_t axis = 0; field->bare && axis < rp_field_axes(field); axis++) {
            rp_buffer_printf(out, "%s\"%c\": ", axis > 0 ? separator : "", 'x' + (int)axis);
            write_word(out, content, field, row[axis]);
        }
        if (!field->bare) {
            (field->columns > 0 ? write_set_tiles : write_field)(out, content, field, row);
        }
    }
}

static void write_actor(rp_buffer *out, const rp_world *world, rp_actor actor) {
    const rp_layout *layout = &world->content->layout;
    uint32_t index = rp_actor_index(actor);
    rp_buffer_add(out, "\n    {\n      ");
    write_members(out, world->content, rp_identity_component.fields,
                  rp_row(world, rp_identity_slot, index), ", ");
    rp_buffer_add(out, ",\n      \"components\": {");
    for (int i = 1; i < layout->slot_count; i++) {
        const rp_table *table = &layout->slots[layout->order[i]].table;
        if (rp_has_slot(world, layout->order[i], actor)) {
            rp_buffer_printf(out, "%s\n        \"%s\": {", i > 1 ? "," : "", table->name);
            write_members(out, world->content, table->fields,
                          rp_row(world, layout->order[i], index), ", ");
            rp_buffer_add(out, "}");
        }
    }
    rp_buffer_add(out, "\n      }\n    }");
}

static void write_level(rp_buffer *out, const rp_world *world) {
    const rp_content *content = world->content;
    const rp_level *level = rp_current_level(world);
    rp_buffer_add(out, "  \"title\": ");
    rp_buffer_add_json_string(out, level->info.title);
    rp_buffer_add(out, ",\n  \"goal\": ");
    rp_buffer_add_json_string(out, level->info.goal);
    rp_buffer_printf(out, ",\n  \"players\": %d,\n  \"scenery\": [", rp_players(world));
    for (int i = 0; i < level->info.scenery_count; i++) {
        rp_buffer_add(out, i > 0 ? ",\n    {" : "\n    {");
        write_members(out, content, RP_FIELDS(RP_SCENERY_FIELDS),
                      (const uint32_t *)&level->info.scenery[i], ", ");
        rp_buffer_add(out, "}");
    }
    rp_buffer_add(out, "\n  ],\n");
    if (level->map_file != NULL) {
        const char *slash = strrchr(level->map_file, '/');
        rp_buffer_add(out, "  \"map\": ");
        rp_buffer_add_json_string(out, slash != NULL ? slash + 1 : level->map_file);
        rp_buffer_printf(out, ",\n  \"map_digest\": \"%016" PRIx64 "\"", level->map_digest);
        rp_buffer_add(out, ",\n  \"theme\": ");
        rp_buffer_add_json_string(out, level->theme);
        rp_buffer_add(out, ",\n");
    }
    rp_buffer_add(out, level->keys_json);
    if (level->prefabs_json != NULL) {
        rp_buffer_printf(out, "  \"prefabs\": %s,\n", level->prefabs_json);
    }
}

static void write_setup(rp_buffer *out, const rp_world *world) {
    const rp_option *options = world->content->info.game->options;
    rp_buffer_printf(out, "  \"rules\": %d,\n  \"options\": {", rp_rules(world));
    for (int i = 0; options != NULL && options[i].name != NULL; i++) {
        rp_buffer_printf(out, "%s\"%s\": \"%s\"", i > 0 ? ", " : "", options[i].name,
                         options[i].asset != RP_ASSET_NONE
                             ? rp_text(world, rp_option_asset(world, i))
                             : options[i].values[rp_option_value(world, i)]);
    }
    rp_buffer_add(out, "},\n");
}

void rp_world_write(const rp_world *world, rp_buffer *out) {
    const rp_content *content = world->content;
    rp_buffer_printf(out, "{\n  \"game\": \"%s\",\n  \"resume\": true,\n", content->info.game->id);
    write_setup(out, world);
    write_level(out, world);
    rp_buffer_add(out, "  \"state\": {\n    ");
    write_members(out, content, content->layout.game.fields, (const uint32_t *)world->core,
                  ",\n    ");
    rp_buffer_add(out, "\n  },\n  \"actors\": [");
    const char *separator = "";
    RP_EACH_PRESENT (actor, world, rp_identity) {
        rp_buffer_add(out, separator);
        write_actor(out, world, actor);
        separator = ",";
    }
    const char *start = rp_current_level(world)->start_json;
    rp_buffer_printf(out, "\n  ]%s\n}\n", start != NULL ? start : "");
}
