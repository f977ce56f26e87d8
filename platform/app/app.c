// Starting and ending the program, and its settings.
#include "app/app.h"

#include <reprise/finder.h>
#include <reprise/host.h>
#include <reprise/product.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NOTICE_SECONDS 3.0F
#define NOTICE_SECONDS_A_LETTER 0.04F

// Sounds and music add up, and the mixer clips, so neither ever plays at full scale.
#define HEADROOM 0.8F

// A height that shows the launcher, and every game, at whole pixels.
enum { LAUNCHER_WIDTH = 1280, LAUNCHER_HEIGHT = 768 };

void rp_notify(rp_app *app, const char *text) {
    rp_notice *oldest = app->ui.notices;
    for (rp_notice *notice = oldest; notice < app->ui.notices + RP_MAX_NOTICES; notice++) {
        if (strcmp(notice->message.text, text) == 0) {
            oldest = notice;
            break;
        }
        oldest = notice->seconds_left < oldest->seconds_left ? notice : oldest;
    }
    rp_fail(&oldest->message, (rp_place){0}, "%s", text);
    oldest->seconds_left = NOTICE_SECONDS + NOTICE_SECONDS_A_LETTER * (float)strlen(text);
}

void rp_report(rp_app *app, const rp_error *error) {
    (void)fprintf(stderr, "%s\n", error->text);
    rp_notify(app, error->text);
}

static void report_with(rp_app *app, rp_error *error, const char *consequence) {
    rp_fail(error, (rp_place){0}, "%s (%s)", error->text, consequence);
    rp_report(app, error);
}

static void apply_settings(rp_app *app) {
    const rp_settings *settings = &app->settings;
    rp_devices_set_dead_zone(&app->devices, settings->dead_zone);
    rp_audio_set_volumes(app->audio, HEADROOM * (float)settings->sound_volume / 100,
                         HEADROOM * (float)settings->music_volume / 100);
    rp_window_fill_screen(&app->window, settings->full_screen);
    rp_error error;
    if (!rp_set_3d_quality(app->window.canvas, settings->quality_3d, &error)) {
        rp_report(app, &error);
    }
}

void rp_change_settings(rp_app *app, rp_settings settings) {
    rp_error error;
    app->settings = settings;
    apply_settings(app);
    if (rp_settings_save_changes(&app->saved_settings, &settings, app->user_folder, &error)) {
        app->saved_settings = settings;
    } else {
        rp_report(app, &error);
    }
}

void rp_reset_settings(rp_app *app) {
    rp_error unused;
    // The defaults then count as changes to what any window stored.
    (void)rp_settings_load(&app->saved_settings, app->user_folder, &unused);
    rp_change_settings(app, rp_default_settings());
}

static char *usual_user_folder(void) {
    char *path = SDL_GetPrefPath("", rp_product());
    char *folder = rp_duplicate(path != NULL ? path : "reprise-data/");
    folder[strlen(folder) - 1] = '\0';
    SDL_free(path);
    return folder;
}

static rp_content *load_common(rp_library library, rp_error *error) {
    char *folder = rp_find_common(library.assets);
    library.assets = folder;
    rp_content *common = rp_content_load_common(&library, error);
    free(folder);
    return common;
}

static bool load_title(rp_app *app, const rp_game *game, rp_error *error) {
    const rp_library *library = &app->resources.library;
    rp_setup choice = rp_default_setup(game);
    rp_content *content = rp_setup_load(&choice, library, error);
    if (content == NULL || !rp_canvas_load_fonts(app->window.canvas, content, error)) {
        rp_content_free(content);
        return false;
    }
    rp_title *title = &app->titles[app->title_count++];
    title->picture = title->logo = title->backdrop = -1;
    title->game = game;
    title->content = content;
    title->choice = choice;
    rp_default_bindings(&title->default_bindings, library, game, error);
    if (!rp_user_bindings_load(&title->bindings, library, game, app->user_folder, error)) {
        report_with(app, error, "the default controls apply");
    }
    return true;
}

bool rp_choose_title(rp_app *app, const rp_game *game, rp_error *error) {
    int index = 0;
    while (index < app->title_count && app->titles[index].game != game) {
        index++;
    }
    bool found = index < app->title_count || load_title(app, game, error);
    app->title = found ? index : app->title;
    return found;
}

// A game that does not load is left out of the launcher, and the rest can be played.
static bool load_titles(rp_app *app, const rp_game *only, rp_error *error) {
    size_t count = 0;
    while (app->resources.library.games[count] != NULL) {
        count++;
    }
    // A play points at its title, so they must not move if another is added.
    app->titles = rp_allocate(count, sizeof *app->titles);
    if (only != NULL || app->one_game) {
        return load_title(app, only != NULL ? only : app->resources.library.games[0], error);
    }
    for (const rp_game *const *game = app->resources.library.games; *game != NULL; game++) {
        if (!load_title(app, *game, error)) {
            rp_report(app, error);
        }
    }
    return app->title_count > 0 ||
           rp_fail(error, (rp_place){app->resources.library.assets, 0}, "no game loads");
}

// Gives its number among the pictures, or -1 for no sprite.
static int add_sprite(rp_picture *pictures, int *count, const rp_content *content, int sprite) {
    if (sprite < 0) {
        return -1;
    }
    pictures[*count] = rp_picture_of(content, sprite);
    pictures[*count].name = "";
    pictures[*count].info.origin = (rp_vec2){RP_ONE / 2, RP_ONE / 2};
    return (*count)++;
}

// The common sprites, and each game's pictures.
static bool load_atlas(rp_app *app, rp_error *error) {
    static const rp_sprite_info still = {
        .frames = 1, .frame_ticks = 1, .scale = RP_ONE, .origin = {RP_ONE / 2, RP_ONE / 2}};
    int count = rp_content_count(app->common, RP_ASSET_SPRITE);
    rp_picture *pictures =
        rp_allocate((size_t)count + 3 * (size_t)app->title_count, sizeof *pictures);
    rp_strings files = {0};
    for (int i = 0; i < count; i++) {
        pictures[i] = rp_picture_of(app->common, i);
    }
    for (rp_title *title = app->titles; title < app->titles + app->title_count; title++) {
        rp_buffer path = {0};
        bool found = false;
        rp_buffer_add(&path, rp_content_game(title->content)->folder);
        rp_follow_path(&app->resources.library.reader, &path, "picture.png", &found, NULL, error);
        title->picture = found ? count : -1;
        if (title->picture >= 0) {
            rp_strings_add(&files, path.data);
            pictures[count++] = (rp_picture){"", files.items[files.count - 1], still};
        }
        const rp_presentation *given = rp_content_game(title->content)->presentation;
        title->logo = add_sprite(pictures, &count, title->content, given->logo);
        title->backdrop =
            add_sprite(pictures, &count, title->content, app->one_game ? given->backdrop : -1);
        rp_buffer_free(&path);
    }
    app->skin.atlas =
        rp_atlas_create(app->window.canvas, &app->resources.library.reader, pictures, count, error);
    rp_strings_free(&files);
    free(pictures);
    return app->skin.atlas != NULL;
}

static void start_devices(rp_app *app) {
    rp_error error;
    app->audio = rp_audio_open(&error);
    if (rp_audio_is_silent(app->audio)) {
        (void)fprintf(stderr, "%s\n", error.text);
    } else if (!rp_soundtrack_preload(app->audio, app->common, &error)) {
        rp_report(app, &error);
    }
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        rp_fail(&error, (rp_place){0}, "gamepads will not work: %s", SDL_GetError());
        rp_report(app, &error);
    }
    // Text input would let a held key open a system's menu of accents.
    SDL_StopTextInput();
}

static void load_user_files(rp_app *app) {
    rp_error error;
    if (!rp_settings_load(&app->settings, app->user_folder, &error)) {
        report_with(app, &error, "the default settings apply");
    }
    app->saved_settings = app->settings;
    if (!rp_scores_load(&app->scores, app->user_folder, &error)) {
        report_with(app, &error, "no best scores are shown");
    }
}

void rp_open_launcher(rp_app *app, bool at_game) {
    app->ui.depth = 0;
    if (!app->one_game) {
        rp_ui_push(app, &rp_home_screen);
        app->ui.stack[0].focus = app->title;
    }
    if (app->one_game || at_game) {
        rp_ui_push(app, &rp_game_screen);
    }
}

rp_app *rp_app_create(const rp_app_options *options, rp_error *error) {
    const rp_game *only = options->only;
    rp_app *app = rp_allocate(1, sizeof *app);
    app->resources = (rp_stage_resources){options->library, options->artists, NULL};
    app->direct = only != NULL;
    app->one_game = options->library.games[1] == NULL;
    bool ok =
        rp_window_open(&app->window, &options->library, only != NULL ? only->width : LAUNCHER_WIDTH,
                       only != NULL ? only->height : LAUNCHER_HEIGHT, false, error);
    if (ok) {
        app->resources.canvas = app->skin.canvas = app->window.canvas;
        app->user_folder =
            options->user_folder != NULL ? rp_duplicate(options->user_folder) : usual_user_folder();
        app->common = load_common(options->library, error);
    }
    if (app->common == NULL || !load_titles(app, only, error) || !load_atlas(app, error)) {
        rp_app_destroy(app);
        return NULL;
    }
    start_devices(app);
    load_user_files(app);
    apply_settings(app);
    if (app->one_game) {
        rp_window_name_after(&app->window, app->titles[0].content);
    }
    if (only == NULL) {
        rp_open_launcher(app, false);
    }
    return app;
}

bool rp_app_destroy(rp_app *app) {
    rp_stop_demo(app);
    rp_close_session(app);
    rp_stage_destroy(app->preview.stage);
    for (int device = 0; device < RP_DEVICES; device++) {
        rp_pads_remove(&app->pads, device);
    }
    for (int i = 0; i < app->title_count; i++) {
        rp_content_free(app->titles[i].content);
    }
    rp_atlas_destroy(app->skin.atlas);
    rp_content_free(app->common);
    rp_audio_close(app->audio);
    rp_window_close(&app->window);
    rp_scores_free(&app->scores);
    bool whole = !app->lost_recording;
    rp_strings_free(&app->ui.recordings);
    free(app->titles);
    free(app->user_folder);
    free(app);
    return whole;
}
