#include "support/dash.h"

#include <stb_image_write.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/eye.h"

#define DASH_ASSETS REPRISE_SOURCE_DIR "/harness/tests/dash/assets"

extern const rp_game dash_game, dash3d_game;
static const rp_game *const games[] = {&dash_game, &dash3d_game, NULL};

dash_hud dash_huds[RP_MAX_PLAYERS], dash_shared_hud;

static void note_hud(const rp_easel *easel, dash_hud *hud) {
    *hud = (dash_hud){easel->size, easel->lead != NULL ? *easel->lead : 0, easel->page_turns,
                      hud->calls + 1};
    SDL_strlcpy(hud->run_key, easel->keys != NULL ? *easel->keys : "", sizeof hud->run_key);
}

static void draw_hud(const rp_easel *easel) {
    note_hud(easel, &dash_huds[easel->player]);
    rp_draw_text(easel->canvas, (rp_point){12, 16}, (rp_pen){2, RP_WHITE, RP_LEFT}, "Player %d",
                 easel->player + 1);
}

static void draw_shared_hud(const rp_easel *easel) {
    note_hud(easel, &dash_shared_hud);
}

const rp_artist *const dash_artists[] = {
    &(const rp_artist){&dash_game, .draw_hud = draw_hud, .draw_shared_hud = draw_shared_hud},
    &(const rp_artist){&dash3d_game, .draw_hud = draw_hud, .draw_shared_hud = draw_shared_hud},
    NULL};

rp_library dash_library(void) {
    if (!rp_path_exists("assets")) {
        write_text("assets/made", "");
        ck_assert(symlink(REPRISE_SOURCE_DIR "/assets/common", "assets/common") == 0 &&
                  symlink(DASH_ASSETS "/dash", "assets/dash") == 0 &&
                  symlink(DASH_ASSETS "/dash3d", "assets/dash3d") == 0);
    }
    return (rp_library){games, "assets", rp_disk_reader()};
}

void open_dash_launcher(void) {
    open_launcher_with(dash_library(), dash_artists);
}

void start_dash(int game, const char *level, int players) {
    rp_error error;
    rp_setup setup = rp_default_setup(games[game]);
    setup.players = players;
    ASSERT(rp_choose_title(app, games[game], &error) &&
               rp_setup_set(&setup, "level", level, (rp_place){0}, &error),
           "%s", error.text);
    rp_play_anew(app, &setup);
    ASSERT(app->session.stage != NULL, "%s", notices());
    run_frames(1);
}

rp_world *dash_world(void) {
    return app->session.stage->play->world;
}

void save_dash_picture(const char *name) {
    const char *folder = getenv("REPRISE_TOUR_PICTURES");
    if (folder != NULL) {
        resize_window(DASH_WIDTH, DASH_HEIGHT, 1);
        picture seen = take_picture();
        stbi_flip_vertically_on_write(true);
        ck_assert(stbi_write_png(text_of("%s/dash-%s.png", folder, name), seen.width, seen.height,
                                 3, seen.rgb, 0));
    }
}
