#include "script.h"

#include <reprise/host.h>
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

// A replay names its level's file by the way from its own folder.
static bool lead_from(const char *path, rp_setup *setup, rp_error *error) {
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

bool rp_script_save(const rp_script *script, const rp_setup *setup, const char *opening,
                    const char *closing, const char *path, rp_error *error) {
    rp_setup written = *setup;
    if (!rp_make_folders_for(path, error) ||
        (rp_setup_has_level_file(setup) && !lead_from(path, &written, error))) {
        return false;
    }
    rp_replay_writer writer = rp_replay_writer_start(&written);
    rp_buffer_add(&writer.text, opening);
    for (const rp_hold *hold = script->holds; hold != NULL && hold < script->holds + script->count;
         hold++) {
        for (int32_t tick = 0; tick < hold->ticks; tick++) {
            rp_replay_writer_add(&writer, &hold->frame);
        }
    }
    rp_replay_writer_flush(&writer);
    rp_buffer_add(&writer.text, closing);
    bool ok = rp_replace_file(path, writer.text.data, writer.text.size, error);
    rp_buffer_free(&writer.text);
    return ok;
}
