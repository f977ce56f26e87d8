#include "script.h"

#include <inttypes.h>
#include <reprise/host.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void rp_script_add(rp_script *script, rp_hold hold) {
    rp_hold *last = script->count > 0 ? &script->holds[script->count - 1] : NULL;
    script->ticks += hold.ticks;
    if (last != NULL && memcmp(&last->frame, &hold.frame, sizeof hold.frame) == 0) {
        last->ticks += hold.ticks;
    } else if (hold.ticks > 0) {
        *RP_APPEND(script->holds, script->count) = hold;
    }
}

void rp_script_free(rp_script *script) {
    free(script->holds);
    *script = (rp_script){0};
}

rp_script rp_script_of(const rp_replay *replay) {
    rp_script script = {0};
    for (size_t i = 0; i < replay->span_count; i++) {
        rp_script_add(&script,
                      (rp_hold){replay->spans[i].end - script.ticks, replay->spans[i].frame});
    }
    return script;
}

bool rp_lead_to_level(const char *path, rp_setup *setup, rp_error *error) {
    char *replay = rp_real_path(path);
    char *level = rp_real_path(setup->level);
    size_t shared = 0;
    for (size_t i = 0; replay[i] != '\0' && replay[i] == level[i]; i++) {
        shared = replay[i] == '/' ? i + 1 : shared;
    }
    rp_buffer way = {0};
    for (const char *rest = replay + shared; *rest != '\0'; rest++) {
        rp_buffer_add(&way, *rest == '/' ? "../" : "");
    }
    rp_buffer_printf(&way, "%s%s", way.size == 0 ? "./" : "", level + shared);
    bool ok = rp_setup_set(setup, "level", way.data, (rp_place){path, 0}, error);
    rp_buffer_free(&way);
    free(level);
    free(replay);
    return ok;
}

enum { CHECKSUM_DIGITS = 8 };
static const char *const checksum_labels[] = {[RP_SOLUTION] = " Checksum of this solution: ",
                                              [RP_FAULT_FOUND] = " Checksum of this find: ",
                                              [RP_REPAIR] = " Checksum of this repair: "};

void rp_add_checksum_line(rp_buffer *text, const char *comment, rp_script_use use) {
    rp_buffer_printf(text, "# %s%s%0*d\n", comment, checksum_labels[use], CHECKSUM_DIGITS, 0);
}

// The checksum is that of the text with zeros in that place.
bool rp_put_checksum(char *text, rp_script_use use) {
    char *label = strstr(text, checksum_labels[use]);
    char *digits = label != NULL ? label + strlen(checksum_labels[use]) : NULL;
    if (digits == NULL || strlen(digits) < CHECKSUM_DIGITS) {
        return false;
    }
    char sum[CHECKSUM_DIGITS + 1];
    memset(digits, '0', CHECKSUM_DIGITS);
    (void)snprintf(sum, sizeof sum, "%08" PRIx32, rp_name_of(text));
    memcpy(digits, sum, CHECKSUM_DIGITS);
    return true;
}

// It is read as text, so a checkout with other line ends is no edit.
bool rp_script_is_unedited(const char *path, rp_script_use use) {
    rp_reader disk = rp_disk_reader();
    rp_buffer text = {0};
    rp_error unused;
    char *copy = rp_read_text(&disk, path, &text, &unused) ? rp_duplicate(text.data) : NULL;
    bool same = copy != NULL && rp_put_checksum(copy, use) && strcmp(copy, text.data) == 0;
    free(copy);
    rp_buffer_free(&text);
    return same;
}

bool rp_script_save(const rp_script *script, const rp_setup *setup, rp_script_use use,
                    const char *comment, const char *closing, const char *path, rp_error *error) {
    rp_setup written = *setup;
    if (!rp_make_folders_for(path, error) ||
        (rp_setup_has_level_file(setup) && !rp_lead_to_level(path, &written, error))) {
        return false;
    }
    rp_replay_writer writer = rp_replay_writer_start(&written);
    rp_add_checksum_line(&writer.text, comment, use);
    for (const rp_hold *hold = script->holds; hold != NULL && hold < script->holds + script->count;
         hold++) {
        for (int32_t tick = 0; tick < hold->ticks; tick++) {
            rp_replay_writer_add(&writer, &hold->frame);
        }
    }
    rp_replay_writer_flush(&writer);
    rp_buffer_add(&writer.text, closing);
    rp_put_checksum(writer.text.data, use);
    bool ok = rp_replace_file(path, writer.text.data, writer.text.size, error);
    rp_buffer_free(&writer.text);
    return ok;
}
