#include <inttypes.h>
#include <reprise/event.h>
#include <reprise/states.h>
#include <stdlib.h>
#include <string.h>

#include "explain/differences.h"
#include "explain/fields.h"
#include "replay/sample.h"
#include "world/engine.h"

void rp_states_write_head(const rp_replay *replay, rp_buffer *out) {
    const rp_setup *setup = &replay->setup;
    rp_buffer_printf(out, RP_STATES_FIRST_LINE "game %s\nticks %" PRId32 "\n", setup->game->id,
                     replay->ticks);
    rp_buffer_printf(out, "= setup rules=%d seed=%" PRIu64 " players=%d", setup->rules, setup->seed,
                     setup->players);
    const rp_option *options = rp_setup_revision(setup).options;
    for (int i = 0; options != NULL && options[i].name != NULL; i++) {
        rp_buffer_printf(out, " option.%s=%s", options[i].name, rp_option_text(setup, i));
    }
    rp_buffer_add(out, "\n= tuning");
    rp_sample_write_row(out, replay->content, &replay->content->tuning_table,
                        replay->content->tuning);
    rp_buffer_add(out, "\nzeros");
    rp_strings zeros = rp_list_zeros(replay->content);
    for (size_t i = 0; i < zeros.count; i++) {
        rp_buffer_printf(out, " %s", zeros.items[i]);
    }
    rp_strings_free(&zeros);
    rp_buffer_add(out, "\n\n");
}

static void write_events(const rp_world *world, rp_buffer *out) {
    static const rp_field length = {RP_FIELD_FIXED};
    static const rp_field angle = {RP_FIELD_ANGLE};
    int count = 0;
    const rp_event *events = rp_events(world, &count);
    rp_buffer_add(out, count > 0 ? "events" : "events none");
    for (const rp_event *event = events; event < events + count; event++) {
        const rp_fixed place[] = {event->position.x, event->position.y, event->position.z};
        rp_buffer_printf(out, "%s %s %s at", event > events ? " and" : "",
                         rp_event_kind_name(event->kind), rp_text(world, event->name));
        for (size_t axis = 0; axis < sizeof place / sizeof *place; axis++) {
            rp_buffer_add(out, axis > 0 ? "," : " ");
            rp_format_value(out, world->content, &length, (uint32_t)place[axis]);
        }
        if (event->direction != 0) {
            rp_buffer_add(out, " toward ");
            rp_format_value(out, world->content, &angle, event->direction);
        }
    }
    rp_buffer_add(out, "\n");
}

void rp_states_write_tick(const rp_playback *playback, int *pieces_written, rp_buffer *out) {
    const rp_world *world = playback->world;
    rp_buffer_printf(out, "tick %" PRId32 "\nhash-%d %016" PRIx64 "\n", playback->tick,
                     RP_HASH_VERSION, rp_world_hash(world));
    rp_sample_write_pieces(world, pieces_written, out);
    rp_sample_write(world, SIZE_MAX - out->size, out);
    write_events(world, out);
    rp_buffer_add(out, "\n");
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

// The line of a block that starts with these whole words, or NULL.
static const char *find_line(const char *block, const char *words, size_t length) {
    for (const char *line = block; *line != '\0'; line = next_line(line)) {
        if (strncmp(line, words, length) == 0 && strchr(" \n", line[length]) != NULL) {
            return line;
        }
    }
    return NULL;
}

static char *copy_line(const char *line) {
    rp_buffer copy = {0};
    if (line != NULL) {
        rp_buffer_printf(&copy, "%.*s", (int)strcspn(line, "\n"), line);
    }
    return copy.data;
}

char *rp_states_value(const char *block, const char *key) {
    size_t length = strlen(key);
    const char *line = find_line(block, key, length);
    return line != NULL && line[length] == ' ' ? copy_line(line + length + 1) : NULL;
}

static rp_strings split(char *text, const char *separator) {
    rp_strings parts = {0};
    for (char *part = text, *end = NULL; part != NULL;
         part = end != NULL ? end + strlen(separator) : NULL) {
        end = strstr(part, separator);
        if (end != NULL) {
            *end = '\0';
        }
        rp_strings_add(&parts, part);
    }
    free(text);
    return parts;
}

rp_states_pair rp_states_pair_of(const rp_content *content, const char *head_a, const char *head_b,
                                 const rp_strings *ignored) {
    return (rp_states_pair){content,
                            ignored,
                            {split(rp_states_value(head_a, "zeros"), " "),
                             split(rp_states_value(head_b, "zeros"), " ")}};
}

void rp_states_pair_free(rp_states_pair *pair) {
    rp_strings_free(&pair->zeros[0]);
    rp_strings_free(&pair->zeros[1]);
}

// Each is "SORT NAME at PLACE".
static rp_buffer events_of(const rp_states_pair *pair, const char *block) {
    rp_strings events = split(rp_states_value(block, "events"), " and ");
    rp_buffer kept = {0};
    for (size_t i = 0; i < events.count; i++) {
        rp_strings words = split(rp_duplicate(events.items[i]), " ");
        if (words.count > 1 && !rp_is_listed(pair->ignored, words.items[1])) {
            rp_buffer_printf(&kept, "%s%s", kept.size > 0 ? " and " : "", events.items[i]);
        }
        rp_strings_free(&words);
    }
    rp_buffer_add(&kept, kept.size == 0 ? "none" : "");
    rp_strings_free(&events);
    return kept;
}

void rp_states_compare(const rp_states_pair *pair, const char *a, const char *b,
                       rp_strings *differences) {
    const char *blocks[] = {a, b};
    rp_sample samples[2];
    rp_buffer events[2];
    for (int side = 0; side < 2; side++) {
        samples[side] =
            (rp_sample){.zeros = &pair->zeros[side], .zeros_of_all = pair->zeros[side].count > 0};
        rp_sample_add_rows(&samples[side], blocks[side]);
        events[side] = events_of(pair, blocks[side]);
    }
    rp_differences found = {.lines = *differences};
    rp_compare_samples(&(rp_comparing){pair->content, {"A has", "B has"}, pair->ignored},
                       &samples[0], &samples[1], &found);
    *differences = found.lines;
    if (strcmp(events[0].data, events[1].data) != 0) {
        rp_note(differences, (rp_place){0}, "events: A has %.700s; B has %.700s", events[0].data,
                events[1].data);
    }
    rp_strings_free(&found.subjects);
    for (int side = 0; side < 2; side++) {
        rp_sample_free(&samples[side]);
        rp_buffer_free(&events[side]);
    }
}

void rp_states_compare_content(const rp_content *content, const char *b, rp_strings *differences) {
    if (find_line(b, "content", strlen("content")) == NULL) {
        return;
    }
    rp_buffer key = {0};
    for (const rp_piece *piece = content->pieces; piece < content->pieces + content->piece_count;
         piece++) {
        rp_buffer_truncate(&key, 0);
        rp_buffer_printf(&key, "content %s %s", piece->kind, piece->name);
        char *digest = rp_states_value(b, key.data);
        char *by_name = NULL;
        if (digest != NULL && strtoull(digest, &by_name, 16) != piece->digest &&
            strtoull(by_name, NULL, 16) != rp_digest_by_name(piece)) {
            rp_note(differences, (rp_place){0}, "%s (%s %s) differs from B's", piece->file,
                    piece->kind, piece->name);
        }
        free(digest);
    }
    rp_buffer_free(&key);
}
