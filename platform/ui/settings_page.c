#include <stdio.h>

#include "ui/widgets.h"

enum { MUSIC, SOUNDS, FULL_SCREEN, SHAKE, FLASHES, QUALITY, DEAD_ZONE, CONTROLS, RESET, BACK };
enum { VOLUME_STEP = 10, DEAD_ZONE_STEP = 5 };

static void add_slider(rp_menu *menu, int id, const char *label, int percent, int step, int most) {
    rp_menu_row *row = rp_add_row(menu, RP_SLIDER_ROW, id, label);
    row->notch = percent / step;
    row->notches = most / step;
    (void)snprintf(row->value, sizeof row->value, "%d%%", percent);
}

static void build(rp_app *app, rp_menu *menu) {
    static const char *const qualities[RP_QUALITIES] = {"Auto", "Low", "Medium", "High"};
    const rp_settings *settings = &app->settings;
    add_slider(menu, MUSIC, "Music", settings->music_volume, VOLUME_STEP, 100);
    add_slider(menu, SOUNDS, "Sounds", settings->sound_volume, VOLUME_STEP, 100);
    rp_add_choice(menu, FULL_SCREEN, "Full screen", settings->full_screen ? "On" : "Off");
    rp_add_choice(menu, SHAKE, "Screen shake", settings->shake ? "On" : "Off");
    rp_add_choice(menu, FLASHES, "Flashes", settings->flashes ? "On" : "Off");
    rp_add_choice(menu, QUALITY, "3D quality", qualities[settings->quality_3d]);
    add_slider(menu, DEAD_ZONE, "Stick dead zone", settings->dead_zone, DEAD_ZONE_STEP,
               RP_MOST_DEAD_ZONE);
    rp_add_row(menu, RP_BUTTON_ROW, CONTROLS, "Controls");
    rp_add_row(menu, RP_BUTTON_ROW, RESET, "Reset these settings");
    rp_add_row(menu, RP_BUTTON_ROW, BACK, "Back");
    rp_lay_out_dialog(menu, 640, 0);
}

static void choose(rp_app *app, int id, int step) {
    rp_settings settings = app->settings;
    switch (id) {
    case MUSIC:
        settings.music_volume = rp_clamp(settings.music_volume + step * VOLUME_STEP, 0, 100);
        break;
    case SOUNDS:
        settings.sound_volume = rp_clamp(settings.sound_volume + step * VOLUME_STEP, 0, 100);
        break;
    case FULL_SCREEN:
        settings.full_screen = !settings.full_screen;
        break;
    case SHAKE:
        settings.shake = !settings.shake;
        break;
    case FLASHES:
        settings.flashes = !settings.flashes;
        break;
    case QUALITY:
        settings.quality_3d =
            (rp_quality)(((int)settings.quality_3d + RP_QUALITIES + step) % RP_QUALITIES);
        break;
    case DEAD_ZONE:
        settings.dead_zone = rp_clamp(settings.dead_zone + step * DEAD_ZONE_STEP,
                                      RP_LEAST_DEAD_ZONE, RP_MOST_DEAD_ZONE);
        break;
    case RESET:
        rp_reset_settings(app);
        return;
    case CONTROLS:
        rp_open_controls(app, app->title);
        return;
    default:
        rp_ui_pop(app);
        return;
    }
    rp_change_settings(app, settings);
}

static void draw(rp_app *app, const rp_menu *menu) {
    rp_draw_dialog(app, menu, "Settings", 0);
}

const rp_screen rp_settings_screen = {build, choose, rp_ui_pop, draw, NULL};
