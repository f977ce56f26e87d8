#include "user/settings.h"

#include <reprise/json.h>
#include <stdio.h>

#include "user/store.h"

enum { SETTINGS_FORMAT = 1, NAME_SIZE = 96 };
#define SETTINGS_FILE "settings.json"

const char *const rp_quality_names[] = {"auto", "low", "medium", "high", NULL};

rp_settings rp_default_settings(void) {
    return (rp_settings){
        .music_volume = 80, .sound_volume = 80, .dead_zone = 25, .shake = true, .flashes = true};
}

static bool read_int(const rp_json *root, const char *key, int min, int max, int *out) {
    rp_json member = rp_json_member(root, key);
    return rp_json_int(&member, min, max, out);
}

static bool read_bool(const rp_json *root, const char *key, bool *out) {
    rp_json member = rp_json_member(root, key);
    return rp_json_bool(&member, out);
}

static bool read_quality(const rp_json *root, const char *key, rp_quality *out) {
    rp_json member = rp_json_member(root, key);
    const char *name = rp_quality_names[*out];
    if (!rp_json_string(&member, &name)) {
        return false;
    }
    int found = rp_find_word(rp_quality_names, name);
    if (found < 0) {
        return rp_json_fail_unknown(&member, "quality", name, rp_quality_names, RP_QUALITIES);
    }
    *out = (rp_quality)found;
    return true;
}

static bool read_settings(void *object, const char *path, rp_error *error) {
    rp_reader disk = rp_disk_reader();
    rp_settings read = rp_default_settings();
    rp_json root;
    bool ok =
        rp_json_open(&root, &disk, path, error) &&
        rp_json_format(&root, "reprise-settings", SETTINGS_FORMAT) &&
        rp_json_object(&root,
                       RP_LIST("reprise-settings", "music_volume", "sound_volume", "dead_zone",
                               "full_screen", "shake", "flashes", "quality_3d")) &&
        read_int(&root, "music_volume", 0, 100, &read.music_volume) &&
        read_int(&root, "sound_volume", 0, 100, &read.sound_volume) &&
        read_int(&root, "dead_zone", RP_LEAST_DEAD_ZONE, RP_MOST_DEAD_ZONE, &read.dead_zone) &&
        read_bool(&root, "full_screen", &read.full_screen) &&
        read_bool(&root, "shake", &read.shake) && read_bool(&root, "flashes", &read.flashes) &&
        read_quality(&root, "quality_3d", &read.quality_3d);
    rp_json_close(&root);
    if (ok) {
        *(rp_settings *)object = read;
    }
    return ok;
}

bool rp_settings_load(rp_settings *settings, const char *folder, rp_error *error) {
    *settings = rp_default_settings();
    return rp_store_load(folder, SETTINGS_FILE, read_settings, settings, error);
}

static const char *json_bool(bool value) {
    return value ? "true" : "false";
}

bool rp_settings_save(const rp_settings *settings, const char *folder, rp_error *error) {
    rp_buffer text = {0};
    rp_settings scratch;
    rp_buffer_printf(
        &text,
        "{\n  \"reprise-settings\": %d,\n  \"music_volume\": %d,\n  \"sound_volume\": %d,\n"
        "  \"dead_zone\": %d,\n  \"full_screen\": %s,\n  \"shake\": %s,\n  \"flashes\": %s,\n"
        "  \"quality_3d\": \"%s\"\n}\n",
        SETTINGS_FORMAT, settings->music_volume, settings->sound_volume, settings->dead_zone,
        json_bool(settings->full_screen), json_bool(settings->shake), json_bool(settings->flashes),
        rp_quality_names[settings->quality_3d]);
    bool ok = rp_store_save(folder, SETTINGS_FILE, &text, read_settings, &scratch, error);
    rp_buffer_free(&text);
    return ok;
}

bool rp_settings_save_changes(const rp_settings *before, const rp_settings *settings,
                              const char *folder, rp_error *error) {
    rp_lock *lock = rp_store_lock(folder);
    rp_settings stored = *settings;
    (void)rp_store_load(folder, SETTINGS_FILE, read_settings, &stored, error);
#define MERGED(field) (settings->field != before->field ? settings->field : stored.field)
    rp_settings merged = {MERGED(music_volume), MERGED(sound_volume), MERGED(dead_zone),
                          MERGED(full_screen),  MERGED(shake),        MERGED(flashes),
                          MERGED(quality_3d)};
    bool ok = rp_settings_save(&merged, folder, error);
    rp_unlock(lock);
    return ok;
}

static bool read_bindings(void *bindings, const char *path, rp_error *error) {
    rp_reader disk = rp_disk_reader();
    return rp_bindings_read(bindings, &disk, path, error);
}

static const char *bindings_file(char name[NAME_SIZE], const rp_game *game) {
    (void)snprintf(name, NAME_SIZE, "bindings/%s.json", game->id);
    return name;
}

bool rp_user_bindings_load(rp_bindings *bindings, const rp_library *library, const rp_game *game,
                           const char *folder, rp_error *error) {
    char name[NAME_SIZE];
    bool defaults_read = rp_default_bindings(bindings, library, game, error);
    return rp_store_load(folder, bindings_file(name, game), read_bindings, bindings, error) &&
           defaults_read;
}

void rp_user_bindings_refresh(rp_bindings *bindings, const char *folder) {
    char name[NAME_SIZE];
    rp_error unused;
    (void)rp_store_load(folder, bindings_file(name, bindings->game), read_bindings, bindings,
                        &unused);
}

bool rp_user_bindings_save(const rp_bindings *bindings, const char *folder, rp_error *error) {
    char name[NAME_SIZE];
    rp_buffer text = {0};
    rp_bindings scratch = *bindings;
    rp_bindings_write(bindings, &text);
    bool ok = rp_store_save(folder, bindings_file(name, bindings->game), &text, read_bindings,
                            &scratch, error);
    rp_buffer_free(&text);
    return ok;
}
