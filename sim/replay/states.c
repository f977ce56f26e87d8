#include <inttypes.h>
#include <reprise/event.h>
#include <reprise/states.h>
#include <stdlib.h>
#include <string.h>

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

static bool is_row(const char *line) {
    return strncmp(line, "= ", 2) == 0;
}

static const char *find_row(const char *block, const char *like) {
    return find_line(block, like, 2 + strcspn(like + 2, " \n"));
}

static void compare_rows(const rp_content *content, const char *a, const char *b,
                         rp_strings *differences) {
    char *first = copy_line(a);
    char *second = copy_line(b);
    if (first == NULL || second == NULL || strcmp(first, second) != 0) {
        rp_sample_compare_lines(content, first, second, (rp_wording){"A has", "B has"},
                                differences);
    }
    free(first);
    free(second);
}

void rp_states_compare(const rp_content *content, const char *a, const char *b,
                       rp_strings *differences) {
    for (const char *line = a; *line != '\0'; line = next_line(line)) {
        if (is_row(line)) {
            compare_rows(content, line, find_row(b, line), differences);
        }
    }
    for (const char *line = b; *line != '\0'; line = next_line(line)) {
        if (is_row(line) && find_row(a, line) == NULL) {
            compare_rows(content, NULL, line, differences);
        }
    }
    char *first = rp_states_value(a, "events");
    char *second = rp_states_value(b, "events");
    if (first != NULL && second != NULL && strcmp(first, second) != 0) {
        rp_note(differences, (rp_place){0}, "events: A has %.700s; B has %.700s", first, second);
    }
    free(first);
    free(second);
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
        if (digest != NULL && strtoull(digest, NULL, 16) != piece->digest) {
            rp_note(differences, (rp_place){0}, "%s (%s %s) differs from B's", piece->file,
                    piece->kind, piece->name);
        }
        free(digest);
    }
    rp_buffer_free(&key);
}
