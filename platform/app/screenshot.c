// One tick of a replay as a PNG, at the game's own size, with no menu, sound or user's file.
#include <reprise/host.h>
#include <reprise/viewing.h>

#include "app/app.h"
#include "app/output_mark.h"

bool rp_may_write_output(rp_output output, rp_error *error) {
    return rp_may_write(output.path, output.force, rp_is_marked, error);
}

static bool write_picture(rp_stage *stage, rp_canvas *canvas, rp_output output, rp_error *error) {
    const rp_game *game = stage->play->setup.game;
    rp_buffer png = {0};
    rp_canvas_begin(canvas, game->width, game->height);
    rp_view_draw(stage->view, stage->play->world,
                 (rp_rect){0, 0, (float)game->width, (float)game->height},
                 (rp_view_options){.blend = 1, .flashes = true, .overlay = output.overlay});
    rp_canvas_end(canvas);
    rp_canvas_capture(canvas, &png);
    rp_mark_png(&png);
    bool ok = rp_may_write_output(output, error) && rp_make_folders_for(output.path, error) &&
              rp_replace_file(output.path, png.data, png.size, error);
    rp_buffer_free(&png);
    return ok;
}

rp_stage *rp_open_offscreen(rp_window *window, const rp_app_options *options, rp_replay *replay,
                            int width, int height, rp_error *error) {
    if (!rp_window_open(window, &options->library, width, height, true, error) ||
        !rp_canvas_go_offscreen(window->canvas, width, height, error)) {
        rp_replay_free(replay);
        return NULL;
    }
    return rp_stage_watch(&(rp_stage_resources){options->library, options->artists, window->canvas},
                          replay, error);
}

bool rp_take_screenshot(const rp_app_options *options, rp_replay *replay, int32_t tick,
                        rp_output output, rp_error *error) {
    const rp_game *game = replay->setup.game;
    rp_window window;
    rp_stage *stage = rp_open_offscreen(&window, options, replay, game->width, game->height, error);
    while (stage != NULL && stage->play->tick < tick && !rp_stage_is_interrupted(stage)) {
        rp_stage_step(stage, NULL);
    }
    bool ok = stage != NULL &&
              (stage->play->tick == tick ||
               rp_fail(error, (rp_place){replay->path}, "the screenshot was interrupted")) &&
              write_picture(stage, window.canvas, output, error);
    rp_stage_destroy(stage);
    rp_window_close(&window);
    return ok;
}
