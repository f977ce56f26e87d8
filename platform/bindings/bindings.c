// Default bindings, and changing them.
#include <reprise/bindings.h>
#include <reprise/finder.h>
#include <stdio.h>
#include <string.h>

const char *rp_control_name(const rp_game *game, int control) {
    if (control < RP_FIRST_RANGE) {
        return (size_t)control < rp_word_count(game->buttons) ? game->buttons[control] : NULL;
    }
    for (int i = 0; game->ranges != NULL && game->ranges[i].name != NULL; i++) {
        if (RP_FIRST_RANGE + i == control) {
            return game->ranges[i].name;
        }
    }
    return NULL;
}

static void add_source(rp_binding *binding, rp_source source, rp_fixed scale) {
    binding->sources[binding->count] = source;
    binding->scales[binding->count++] = scale;
}

static void guess_direction(rp_bindings *bindings, int button, int direction) {
    static const rp_source sources[][4] = {
        {RP_KEY_W, RP_KEY_UP, RP_PAD_UP, RP_STICK_LEFT_UP},
        {RP_KEY_S, RP_KEY_DOWN, RP_PAD_DOWN, RP_STICK_LEFT_DOWN},
        {RP_KEY_A, RP_KEY_LEFT, RP_PAD_LEFT, RP_STICK_LEFT_LEFT},
        {RP_KEY_D, RP_KEY_RIGHT, RP_PAD_RIGHT, RP_STICK_LEFT_RIGHT}};
    for (int i = 0; i < 2; i++) {
        add_source(&bindings->controls[RP_KEYBOARD][button], sources[direction][i], 0);
        add_source(&bindings->controls[RP_KEYBOARD_P1 + i][button], sources[direction][i], 0);
        add_source(&bindings->controls[RP_GAMEPAD][button], sources[direction][2 + i], 0);
    }
}

#define LETTER(letter) ((rp_source)(RP_KEY_A + (letter) - 'A'))

// `order` counts the buttons that are not directions. A keyboard has room for two players' hands.
static void guess_button(rp_bindings *bindings, int button, size_t order) {
    static const rp_source sources[][RP_KEYBOARD_P3] = {
        {RP_KEY_SPACE, RP_PAD_A, LETTER('F'), LETTER('J')},
        {LETTER('X'), RP_PAD_X, LETTER('G'), LETTER('K')},
        {LETTER('C'), RP_PAD_B, LETTER('H'), LETTER('L')},
        {LETTER('V'), RP_PAD_Y, LETTER('R'), LETTER('U')},
        {LETTER('Q'), RP_PAD_LB, LETTER('T'), LETTER('I')},
        {LETTER('E'), RP_PAD_RB, LETTER('Y'), LETTER('O')}};
    for (int context = 0; order < sizeof sources / sizeof *sources && context < RP_KEYBOARD_P3;
         context++) {
        add_source(&bindings->controls[context][button], sources[order][context], 0);
    }
}

static void guess_range(rp_bindings *bindings, int range) {
    int control = RP_FIRST_RANGE + range;
    for (int context = 0; context < RP_CONTEXTS; context++) {
        bindings->controls[context][control].kind = RP_RANGE_BINDING;
    }
    if (range < 2) {
        add_source(&bindings->controls[RP_KEYBOARD][control], (rp_source)(RP_MOUSE_X + range),
                   RP_ONE);
        add_source(&bindings->controls[RP_GAMEPAD][control], (rp_source)(RP_STICK_RIGHT_X + range),
                   RP_FIXED(bindings->game->ranges[range].max));
    }
}

static void guess(rp_bindings *bindings, const rp_game *game) {
    *bindings = (rp_bindings){.game = game};
    size_t others = 0;
    for (int control = 0; control < RP_CONTROLS; control++) {
        const char *name = rp_control_name(game, control);
        if (name == NULL) {
            continue;
        }
        int direction = rp_find_word(RP_LIST("up", "down", "left", "right"), name);
        (void)snprintf(bindings->labels[control], RP_LABEL_SIZE, "%s", name);
        if (control >= RP_FIRST_RANGE) {
            guess_range(bindings, control - RP_FIRST_RANGE);
        } else if (direction >= 0) {
            guess_direction(bindings, control, direction);
        } else {
            guess_button(bindings, control, others++);
        }
    }
}

// Replaces all the controls with those of a file in a folder, if it is there.
static bool read_own(rp_bindings *bindings, const rp_reader *reader, const char *folder,
                     const char *file, rp_error *error) {
    rp_buffer path = {0};
    bool found = false;
    rp_buffer_add(&path, folder);
    bool ok = rp_follow_path(reader, &path, file, &found, NULL, error);
    if (ok && found) {
        rp_bindings own = *bindings;
        for (int i = 0; i < RP_CONTEXTS * RP_CONTROLS; i++) {
            own.controls[i / RP_CONTROLS][i % RP_CONTROLS].count = 0;
        }
        ok = rp_bindings_read(&own, reader, path.data, error);
        *bindings = ok ? own : *bindings;
    }
    rp_buffer_free(&path);
    return ok;
}

bool rp_default_bindings(rp_bindings *bindings, const rp_library *library, const rp_game *game,
                         rp_error *error) {
    rp_buffer path = {0};
    rp_buffer_add(&path, library->assets);
    guess(bindings, game);
    bool ok = rp_follow_path(&library->reader, &path, game->id, NULL, NULL, error);
    rp_load_offers(&bindings->offers, &library->reader, path.data);
    ok = ok && read_own(bindings, &library->reader, path.data, "bindings.json", error);
    rp_bindings first = *bindings;
    ok = ok && read_own(&first, &library->reader, path.data, "rules/1/bindings.json", error);
    size_t buttons = rp_word_count(rp_revision_of(game, 1).buttons);
    for (int i = 0; i < RP_CONTEXTS * RP_CONTROLS; i++) {
        size_t control = (size_t)i % RP_CONTROLS;
        bool added = control >= buttons && control < RP_FIRST_RANGE;
        bindings->original[i / RP_CONTROLS][control] =
            added ? (rp_binding){0} : first.controls[i / RP_CONTROLS][control];
    }
    rp_buffer_free(&path);
    return ok;
}

bool rp_remove_source(rp_binding *binding, rp_source source) {
    int kept = 0;
    for (int i = 0; i < binding->count; i++) {
        binding->sources[kept] = binding->sources[i];
        binding->scales[kept] = binding->scales[i];
        kept += binding->sources[i] != source;
    }
    bool removed = kept < binding->count;
    binding->count = kept;
    return removed;
}

bool rp_context_is_empty(const rp_bindings *bindings, rp_context context) {
    bool empty = true;
    for (int control = 0; control < RP_CONTROLS; control++) {
        empty = empty && bindings->controls[context][control].count == 0;
    }
    return empty;
}

void rp_rebind(rp_bindings *bindings, rp_context context, int control, rp_source source) {
    rp_binding *target = &bindings->controls[context][control];
    rp_source replaced = target->count > 0 ? target->sources[0] : RP_NO_SOURCE;
    for (int i = 0; i < RP_CONTEXTS * RP_CONTROLS; i++) {
        rp_binding *other = &bindings->controls[i / RP_CONTROLS][i % RP_CONTROLS];
        rp_fixed scale = other->scales[0];
        if (other != target && rp_contexts_overlap(context, (rp_context)(i / RP_CONTROLS)) &&
            rp_remove_source(other, source) && other->count == 0 && replaced != RP_NO_SOURCE &&
            (other->kind == RP_RANGE_BINDING || !rp_source_is_axis(replaced))) {
            add_source(other, replaced, scale);
        }
    }
    // Games seldom list these players' keys, so only the first player's say what is an action.
    if (target->count == 0 && context >= RP_KEYBOARD_P3) {
        target->kind = bindings->controls[RP_KEYBOARD_P1][control].kind;
    }
    if (target->count == 0) {
        add_source(target, source, RP_ONE);
    }
    // If the control had the source already, the two change places.
    for (int i = 1; i < target->count; i++) {
        target->sources[i] = target->sources[i] == source ? replaced : target->sources[i];
    }
    target->sources[0] = source;
}
