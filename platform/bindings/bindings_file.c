// Reading and writing a bindings file.
#include <reprise/bindings.h>
#include <reprise/inspect.h>
#include <reprise/json.h>
#include <reprise/reading.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT = 1 };

// The first of these are the contexts, in order.
static const char *const keys[] = {"keyboard",         "gamepad",     "keyboard_p1", "keyboard_p2",
                                   "keyboard_p3",      "keyboard_p4", "game",        "labels",
                                   "reprise-bindings", NULL};
static const char *const kinds[] = {"states", "actions", "ranges", NULL};

// Finds the control that a key names, among those from `first` to before `end`.
static bool read_control(const rp_game *game, const rp_json *member, int first, int end,
                         const char *what, int *control) {
    const char *names[RP_CONTROLS];
    size_t count = 0;
    for (*control = first; *control < end; ++*control) {
        const char *name = rp_control_name(game, *control);
        if (name != NULL && rp_same_word(name, member->key)) {
            return true;
        }
        names[count] = name;
        count += name != NULL;
    }
    rp_json_fail_unknown(member, what, member->key, names, count);
    return false;
}

static bool find_source(const rp_json *at, const char *name, rp_context context,
                        rp_source *source) {
    const char *names[RP_SOURCE_COUNT];
    size_t count = 0;
    for (int i = 0; i < RP_SOURCE_COUNT; i++) {
        *source = (rp_source)i;
        if (rp_source_name(*source) != NULL && rp_same_word(rp_source_name(*source), name)) {
            return rp_source_suits(*source, context) ||
                   rp_json_fail(at, "\"%s\" does not belong under \"%s\"", name, keys[context]);
        }
        names[count] = rp_source_name(*source);
        count += rp_source_suits(*source, context);
    }
    return rp_json_fail_unknown(at, "input", name, names, count);
}

static bool fail_reserved(const rp_json *at, const char *name, rp_source source) {
    rp_extra extra = rp_extra_of(source);
    if (extra == RP_EXTRAS) {
        return rp_json_fail(at, "\"%s\" cannot be bound: the program itself uses it", name);
    }
    return rp_json_fail(at,
                        "\"%s\" cannot be bound: the program itself uses it, unless the game's "
                        "game.json has \"offers\": {\"%s\": false}",
                        name, rp_extra_names[extra]);
}

static bool add_source(const rp_bindings *bindings, rp_binding *binding, const rp_json *at,
                       const char *name, rp_context context) {
    rp_source source = RP_NO_SOURCE;
    if (binding->count == RP_MAX_SOURCES) {
        return rp_json_fail(at, "a control may have %d inputs at most", RP_MAX_SOURCES);
    }
    if (!find_source(at, name, context, &source)) {
        return false;
    }
    if (rp_source_is_reserved(bindings, context, source)) {
        return fail_reserved(at, name, source);
    }
    for (int i = 0; i < binding->count; i++) {
        if (binding->sources[i] == source) {
            return rp_json_fail(at, "\"%s\" is given twice", name);
        }
    }
    binding->sources[binding->count++] = source;
    return binding->kind == RP_RANGE_BINDING || !rp_source_is_axis(source) ||
           rp_json_fail(at, "\"%s\" is an axis, which only a range can have", name);
}

// A button has a list of inputs, and a range an object of inputs and their scales.
static bool read_binding(const rp_bindings *bindings, rp_binding *binding, const rp_json *at,
                         rp_context context) {
    bool ok = binding->kind == RP_RANGE_BINDING ? rp_json_object(at, NULL) : rp_json_list(at);
    for (rp_json member = {0}; ok && rp_json_next(at, &member);) {
        ok = add_source(bindings, binding, &member, member.key, context) &&
             rp_json_fixed(&member, &binding->scales[binding->count - 1]);
    }
    for (size_t i = 0; ok && i < rp_json_length(at); i++) {
        rp_json item = rp_json_item(at, i);
        const char *name = "";
        ok = rp_json_string(&item, &name) && add_source(bindings, binding, &item, name, context);
    }
    return ok;
}

// A file from before a revision does not know the inputs that it added, to new buttons or to old
// ones, and may have given them to others. Those keep them.
static void yield_added_inputs(rp_bindings *bindings, rp_context context, const bool *given) {
    rp_binding *controls = bindings->controls[context];
    for (int button = 0; button < RP_FIRST_RANGE; button++) {
        for (int other = 0; !given[button] && other < RP_CONTROLS; other++) {
            for (int i = 0; given[other] && i < controls[other].count; i++) {
                rp_binding original = bindings->original[context][button];
                if (!rp_remove_source(&original, controls[other].sources[i])) {
                    rp_remove_source(&controls[button], controls[other].sources[i]);
                }
            }
        }
    }
}

static bool read_context(rp_bindings *bindings, const rp_json *object, rp_context context) {
    bool given[RP_CONTROLS] = {false};
    bool ok = rp_json_object(object, kinds);
    for (int kind = 0; ok && kinds[kind] != NULL; kind++) {
        rp_json group = rp_json_member(object, kinds[kind]);
        bool ranges = kind == RP_RANGE_BINDING;
        ok = rp_json_object(&group, NULL);
        for (rp_json member = {0}; ok && rp_json_next(&group, &member);) {
            int control = 0;
            if (!read_control(bindings->game, &member, ranges ? RP_FIRST_RANGE : 0,
                              ranges ? RP_CONTROLS : RP_FIRST_RANGE, ranges ? "range" : "button",
                              &control)) {
                return false;
            }
            rp_binding *binding = &bindings->controls[context][control];
            *binding = (rp_binding){.kind = (rp_binding_kind)kind};
            ok = (!given[control] || rp_json_fail(&member, "this button is given twice")) &&
                 read_binding(bindings, binding, &member, context);
            given[control] = true;
        }
    }
    yield_added_inputs(bindings, context, given);
    return ok;
}

static bool read_labels(rp_bindings *bindings, const rp_json *root) {
    rp_json labels = rp_json_member(root, "labels");
    bool ok = rp_json_object(&labels, NULL);
    for (rp_json member = {0}; ok && rp_json_next(&labels, &member);) {
        int control = 0;
        const char *label = "";
        ok = read_control(bindings->game, &member, 0, RP_CONTROLS, "control", &control) &&
             rp_json_string(&member, &label) &&
             (strlen(label) < RP_LABEL_SIZE ||
              rp_json_fail(&member, "a label may have %d bytes at most", RP_LABEL_SIZE - 1));
        if (ok) {
            (void)snprintf(bindings->labels[control], RP_LABEL_SIZE, "%s", label);
        }
    }
    return ok;
}

static void take_offers_beside(rp_bindings *bindings, const rp_reader *reader, const char *path) {
    static const char own_name[] = "bindings.json";
    if (rp_ends_with(path, own_name)) {
        char *folder = rp_duplicate(path);
        folder[strlen(path) - strlen(own_name)] = '\0';
        rp_load_offers(&bindings->offers, reader, folder);
        free(folder);
    }
}

bool rp_bindings_read(rp_bindings *bindings, const rp_reader *reader, const char *path,
                      rp_error *error) {
    rp_json root;
    if (!rp_json_open(&root, reader, path, error)) {
        return false;
    }
    rp_bindings read = *bindings;
    take_offers_beside(&read, reader, path);
    rp_json game = rp_json_member(&root, "game");
    const char *id = bindings->game->id;
    bool ok = rp_json_format(&root, "reprise-bindings", FORMAT) && rp_json_object(&root, keys) &&
              rp_json_string(&game, &id) &&
              (rp_same_word(id, bindings->game->id) ||
               rp_json_fail(&game, "this file is for the game \"%.80s\", not %s", id,
                            bindings->game->id)) &&
              read_labels(&read, &root);
    for (int context = 0; ok && context < RP_CONTEXTS; context++) {
        rp_json object = rp_json_member(&root, keys[context]);
        ok = read_context(&read, &object, (rp_context)context);
    }
    rp_json_close(&root);
    *bindings = ok ? read : *bindings;
    return ok;
}

static void write_binding(const rp_binding *binding, rp_buffer *out) {
    bool range = binding->kind == RP_RANGE_BINDING;
    rp_buffer_add(out, range ? "{" : "[");
    for (int i = 0; i < binding->count; i++) {
        rp_buffer_printf(out, "%s\"%s\"", i > 0 ? ", " : "", rp_source_name(binding->sources[i]));
        if (range) {
            rp_buffer_add(out, ": ");
            rp_format_value(out, NULL, &(rp_field){.type = RP_FIELD_FIXED},
                            (uint32_t)binding->scales[i]);
        }
    }
    rp_buffer_add(out, range ? "}" : "]");
}

static void write_kind(const rp_bindings *bindings, int context, int kind, rp_buffer *out) {
    const char *separator = "";
    rp_buffer_printf(out, "%s\n    \"%s\": {", kind > 0 ? "," : "", kinds[kind]);
    for (int control = 0; control < RP_CONTROLS; control++) {
        const char *name = rp_control_name(bindings->game, control);
        if (name != NULL && (int)bindings->controls[context][control].kind == kind) {
            rp_buffer_printf(out, "%s\n      \"%s\": ", separator, name);
            write_binding(&bindings->controls[context][control], out);
            separator = ",";
        }
    }
    rp_buffer_add(out, *separator != '\0' ? "\n    }" : "}");
}

static void write_labels(const rp_bindings *bindings, rp_buffer *out) {
    const char *separator = "";
    rp_buffer_add(out, ",\n  \"labels\": {");
    for (int control = 0; control < RP_CONTROLS; control++) {
        const char *name = rp_control_name(bindings->game, control);
        if (name != NULL) {
            rp_buffer_printf(out, "%s\n    \"%s\": ", separator, name);
            rp_buffer_add_json_string(out, bindings->labels[control]);
            separator = ",";
        }
    }
    rp_buffer_add(out, "\n  }");
}

void rp_bindings_write(const rp_bindings *bindings, rp_buffer *out) {
    rp_buffer_printf(out, "{\n  \"reprise-bindings\": %d,\n  \"game\": \"%s\"", FORMAT,
                     bindings->game->id);
    write_labels(bindings, out);
    for (int context = 0; context < rp_context_count(bindings->game); context++) {
        rp_buffer_printf(out, ",\n  \"%s\": {", keys[context]);
        for (int kind = 0; kinds[kind] != NULL; kind++) {
            write_kind(bindings, context, kind, out);
        }
        rp_buffer_add(out, "\n  }");
    }
    rp_buffer_add(out, "\n}\n");
}
