// A replay as a video. Its sound is mixed into a file first; then ffmpeg is fed its pictures.
#include <reprise/host.h>
#include <reprise/viewing.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/app.h"
#include "app/ffmpeg.h"
#include "app/output_mark.h"

// A GIF has every other tick, and is no wider than this. Small pixel art is doubled for an MP4,
// whose colours have half the resolution.
enum { GIF_STRIDE = 2, GIF_WIDTH = 640, SMALL_HEIGHT = 480, REPORTS = 10 };

#define VOLUME 0.8F

typedef struct filming {
    rp_stage *stage;
    rp_audio *audio;
    bool gif;
    int width, height;
    char *sound_path, *part_path;
    rp_log_file *sound_file;
    int64_t samples; // of sound, so far
    bool sound_failed;
    rp_error *error;
} filming;

static int64_t samples_in(int32_t ticks) {
    return (int64_t)ticks * RP_SAMPLE_RATE / RP_TICKS_PER_SECOND;
}

// Keeps what was mixed, and plays on to the middle of what will be mixed next.
static bool take_sound(void *context, const int16_t *samples, int count) {
    filming *self = context;
    rp_stage *stage = self->stage;
    int64_t left = samples_in(stage->replay->ticks) - self->samples;
    size_t size = (size_t)(count < left ? count : left) * 2 * sizeof *samples;
    self->sound_failed = !rp_log_append(self->sound_file, samples, size, self->error);
    self->samples += count;
    while (!rp_stage_is_at_end(stage) &&
           samples_in(stage->play->tick) <= self->samples + count / 2) {
        rp_stage_step(stage, NULL);
    }
    self->sound_failed =
        self->sound_failed || !rp_play_music_of(self->audio, stage->play->world, self->error);
    rp_audio_update(self->audio, (float)count / RP_SAMPLE_RATE);
    return count < left && !self->sound_failed;
}

static bool mix_sound(filming *self) {
    rp_stage *stage = self->stage;
    self->audio = rp_audio_open_unheard(self->error);
    bool ok = !rp_audio_is_silent(self->audio) &&
              rp_soundtrack_preload(self->audio, stage->play->content, self->error);
    self->sound_file = ok ? rp_log_open(self->sound_path, self->error) : NULL;
    if (self->sound_file != NULL) {
        rp_audio_set_volumes(self->audio, VOLUME, VOLUME);
        stage->soundtrack.audio = self->audio;
        ok = rp_audio_capture(self->audio, take_sound, self) ||
             rp_fail(self->error, (rp_place){stage->replay->path}, "the export was interrupted");
        stage->soundtrack = (rp_soundtrack){0};
    }
    rp_audio_close(self->audio);
    rp_log_close(self->sound_file);
    rp_stage_seek(stage, 0);
    return ok && self->sound_file != NULL && !self->sound_failed;
}

// A line for each tenth in a log, and one that is rewritten on a terminal.
static void report_progress(int32_t tick, int32_t ticks, int *reported) {
    int percent = (int)((int64_t)tick * 100 / ticks);
    bool terminal = rp_errors_go_to_terminal();
    if (terminal ? percent != *reported : percent / REPORTS != *reported / REPORTS) {
        (void)fprintf(stderr, "%d%%%s", percent, terminal && percent < 100 ? "\r" : "\n");
    }
    *reported = percent;
}

static bool film(const filming *self, rp_canvas *canvas, bool overlay) {
    rp_stage *stage = self->stage;
    rp_video video = {self->width, self->height, self->sound_path, self->part_path};
    rp_feed *feed = self->gif ? rp_start_gif(video, self->error) : rp_start_mp4(video, self->error);
    size_t size = (size_t)self->width * (size_t)self->height * 4;
    unsigned char *pixels = rp_allocate(size, 1);
    bool fed = feed != NULL;
    for (int reported = 0; fed && !rp_stage_is_at_end(stage);) {
        rp_stage_step(stage, NULL);
        if (!self->gif || stage->play->tick % GIF_STRIDE == 1) {
            rp_canvas_begin(canvas, self->width, self->height);
            rp_view_draw(stage->view, stage->play->world,
                         (rp_rect){0, 0, (float)self->width, (float)self->height},
                         (rp_view_options){1, true, true, overlay});
            rp_canvas_end(canvas);
            rp_canvas_read(canvas, pixels);
            fed = rp_feed_write(feed, pixels, size) && !SDL_QuitRequested();
        }
        report_progress(stage->play->tick, stage->replay->ticks, &reported);
    }
    free(pixels);
    return feed != NULL && ((rp_feed_finish(feed) && fed) ||
                            rp_fail(self->error, (rp_place){stage->replay->path},
                                    "the export was interrupted, or ffmpeg failed"));
}

static bool create_parts(filming *self, const char *target) {
    self->part_path = rp_create_temporary(target, self->error);
    self->sound_path = self->part_path != NULL ? rp_create_temporary(target, self->error) : NULL;
    return self->sound_path != NULL;
}

static void remove_part(char *path) {
    if (path != NULL) {
        (void)remove(path);
    }
    free(path);
}

bool rp_export(const rp_app_options *options, rp_replay *replay, rp_output output,
               rp_error *error) {
    const rp_game *game = replay->setup.game;
    filming self = {.gif = rp_ends_with(output.path, ".gif"), .error = error};
    self.width = self.gif ? rp_min(game->width, GIF_WIDTH)
                          : game->width * (game->height < SMALL_HEIGHT ? 2 : 1);
    self.height = (game->height * self.width / game->width + 1) / 2 * 2;
    self.width += self.width % 2;
    // Through a link, it is the file that is replaced and not the link.
    char *target = rp_real_path(output.path);
    rp_window window;
    self.stage = rp_open_offscreen(&window, options, replay, self.width, self.height, error);
    bool ok = self.stage != NULL &&
              (replay->ticks > 0 ||
               rp_fail(error, (rp_place){replay->path}, "this replay has no ticks to export")) &&
              rp_make_folders_for(output.path, error) && create_parts(&self, target) &&
              (self.gif || mix_sound(&self)) && film(&self, window.canvas, output.overlay) &&
              rp_mark_file(self.part_path, output.path, error) &&
              rp_may_write_output(output, error) && rp_move_file(self.part_path, target, error);
    remove_part(self.sound_path);
    remove_part(self.part_path);
    free(target);
    rp_stage_destroy(self.stage);
    rp_window_close(&window);
    return ok;
}
