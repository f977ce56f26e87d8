// Values are numbers and names, which have no commas or quotes, so no cell needs quoting.
#include <reprise/event.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"

typedef struct columns {
    rp_path *paths;
    size_t count;
} columns;

static bool add_column(columns *all, const rp_content *content, const char *text, rp_error *error) {
    rp_place place = {"--fields", 0};
    rp_path *path = RP_APPEND(all->paths, all->count);
    return rp_path_parse(content, text, path, place, error) &&
           (rp_path_is_possible(content, path) ||
            rp_fail(error, place, "unknown actor \"%.*s\": no level or prefab has that name",
                    (int)strcspn(text, "."), text));
}

static bool read_columns(columns *all, const rp_content *content, const char *list,
                         rp_buffer *header, rp_error *error) {
    char *copy = rp_duplicate(list);
    bool ok = true;
    for (char *text = copy, *next = NULL; ok && text != NULL; text = next) {
        next = strchr(text, ',');
        if (next != NULL) {
            *next++ = '\0';
        }
        text += strspn(text, " ");
        rp_buffer_printf(header, ",%s", text);
        ok = add_column(all, content, text, error);
    }
    free(copy);
    return ok;
}

// A cell is empty while its actor or component is missing.
static void add_fields(rp_buffer *out, const rp_playback *playback, const columns *all) {
    rp_buffer_printf(out, "%d", (int)playback->tick);
    for (const rp_path *path = all->paths; path < all->paths + all->count; path++) {
        uint32_t value = 0;
        rp_buffer_add(out, ",");
        if (rp_path_read(playback->world, path, &value) == RP_FOUND) {
            rp_format_value(out, playback->replay->content, path->field, value);
        }
    }
    rp_buffer_add(out, "\n");
}

static void add_events(rp_buffer *out, const rp_playback *playback) {
    int count = 0;
    const rp_event *events = rp_events(playback->world, &count);
    for (int i = 0; i < count; i++) {
        rp_buffer_printf(out, "%d,%s,%s\n", (int)playback->tick, rp_event_kind_name(events[i].kind),
                         rp_text(playback->world, events[i].name));
    }
}

static void play(const rp_replay *replay, const columns *all, rp_buffer *out) {
    rp_playback playback = rp_playback_start(replay);
    do {
        if (all->count > 0) {
            add_fields(out, &playback, all);
        } else {
            add_events(out, &playback);
        }
        rp_print(out);
    } while (rp_playback_step(&playback));
    rp_playback_stop(&playback);
}

int rp_command_trace(const rp_invocation *call) {
    rp_error error;
    const char *fields = rp_flag(&call->arguments, "--fields");
    if ((fields != NULL) == (rp_flag(&call->arguments, "--events") != NULL)) {
        rp_fail(&error, (rp_place){call->program, 0},
                "trace takes either --fields A,B or --events");
        return rp_refuse(&error);
    }
    rp_replay *replay = rp_replay_load(&call->library, rp_plain_word(&call->arguments, 0), &error);
    columns all = {0};
    rp_buffer out = {0};
    rp_buffer_add(&out, fields != NULL ? "tick" : "tick,kind,name");
    bool ok = replay != NULL &&
              (fields == NULL || read_columns(&all, replay->content, fields, &out, &error));
    if (ok) {
        rp_print_notes(replay);
        rp_buffer_add(&out, "\n");
        play(replay, &all, &out);
    }
    rp_buffer_free(&out);
    free(all.paths);
    rp_replay_free(replay);
    return ok ? RP_EXIT_OK : rp_refuse(&error);
}
