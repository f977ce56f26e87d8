// Reading a play's world.
#include <reprise/event.h>
#include <string.h>

#include "embed.h"

typedef struct reading {
    const char *path;
    const char **text;
    double *number; // if it is this that is wanted
} reading;

static reprise_result read_field(reprise_play *self, void *call, rp_error *error) {
    const reading *asked = call;
    const rp_content *content = self->play->content;
    int actor_length = (int)strcspn(asked->path, ".");
    rp_path path;
    uint32_t value = 0;
    if (!rp_path_parse(content, asked->path, &path, (rp_place){0}, error)) {
        return REPRISE_BAD_INPUT;
    }
    if (!rp_path_is_possible(content, &path)) {
        return rp_input_result(rp_fail(error, (rp_place){0},
                                       "unknown actor \"%.*s\": no level or prefab has that name",
                                       actor_length, asked->path));
    }
    rp_lookup lookup = rp_path_read(self->play->world, &path, &value);
    if (lookup != RP_FOUND) {
        rp_fail(error, (rp_place){0}, "at tick %d \"%.*s\" %s", (int)self->play->tick, actor_length,
                asked->path,
                lookup == RP_NO_SUCH_ACTOR  ? "is missing"
                : lookup == RP_NO_SUCH_TILE ? "is outside the map"
                                            : "has no such component");
        return REPRISE_FAILED;
    }
    if (asked->number != NULL) {
        int64_t numerator = 0;
        int64_t denominator = 1;
        if (!rp_value_as_fraction(path.field, value, &numerator, &denominator)) {
            return rp_input_result(
                rp_fail(error, (rp_place){0}, "%s is not a number; read it as text", asked->path));
        }
        *asked->number = (double)numerator / (double)denominator;
        return REPRISE_OK;
    }
    rp_buffer_truncate(&self->text, 0);
    rp_format_value(&self->text, content, path.field, value);
    *asked->text = rp_buffer_text(&self->text);
    return REPRISE_OK;
}

reprise_result reprise_read_text(reprise_play *play, const char *path, const char **text,
                                 reprise_error *error) {
    return rp_embedded_call(read_field, play, &(reading){path, text}, error);
}

reprise_result reprise_read_number(reprise_play *play, const char *path, double *number,
                                   reprise_error *error) {
    return rp_embedded_call(read_field, play, &(reading){path, NULL, number}, error);
}

uint64_t reprise_hash(const reprise_play *play) {
    return rp_world_hash(play->play->world);
}

const char *reprise_event(const reprise_play *play, int index, const char **kind) {
    int count = 0;
    const rp_event *events = rp_events(play->play->world, &count);
    if (index < 0 || index >= count) {
        return NULL;
    }
    if (kind != NULL) {
        *kind = rp_event_kind_name(events[index].kind);
    }
    return rp_text(play->play->world, events[index].name);
}
