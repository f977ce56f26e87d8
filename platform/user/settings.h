// The player's settings and bindings, in their own folder.
#ifndef REPRISE_PLATFORM_SETTINGS_H
#define REPRISE_PLATFORM_SETTINGS_H

#include <reprise/bindings.h>
#include <reprise/surface.h>

enum { RP_LEAST_DEAD_ZONE = 5, RP_MOST_DEAD_ZONE = 80 };

typedef struct rp_settings {
    int music_volume, sound_volume, dead_zone; // in percent
    bool full_screen, shake, flashes;
    rp_quality quality_3d;
} rp_settings;

extern const char *const rp_quality_names[RP_QUALITIES + 1];

rp_settings rp_default_settings(void);

// On an error, the defaults apply.
bool rp_settings_load(rp_settings *settings, const char *folder, rp_error *error);
bool rp_settings_save(const rp_settings *settings, const char *folder, rp_error *error);

// Saves those that differ from `before`, over what is stored now: another window may have saved.
bool rp_settings_save_changes(const rp_settings *before, const rp_settings *settings,
                              const char *folder, rp_error *error);

// A game's defaults with the user's file laid over them. On an error, the defaults apply.
bool rp_user_bindings_load(rp_bindings *bindings, const rp_library *library, const rp_game *game,
                           const char *folder, rp_error *error);
bool rp_user_bindings_save(const rp_bindings *bindings, const char *folder, rp_error *error);

// Lays what is stored now over `bindings`. A file that cannot be read changes nothing.
void rp_user_bindings_refresh(rp_bindings *bindings, const char *folder);

#endif
