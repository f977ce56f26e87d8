// A run is played twice. The first time it is drawn dry, to count, and to find its busiest places.
// The second time it is drawn for real and timed, at those places and at others spread evenly.
#include "bench/measure.h"

#include <glad/gl.h>
#include <reprise/host.h>
#include <reprise/viewing.h>
#include <stdlib.h>
#include <time.h>

#include "bench/meter.h"

enum { SURVEY_STRIDE = 5, LEAST_TICKS_APART = 120 };

// Two are busy with vertices, and two with draw calls. In 2D those are the same two.
enum { SPREAD_PLACES = 12, BUSY_PLACES = 4, PLACES = SPREAD_PLACES + BUSY_PLACES };

// A place is a sixteenth of the timed frames, so the slowest place sets the 95th percentile. The
// driver compiles shaders as it meets them, so a place's first frames are not timed.
enum { WARM_FRAMES = 2, TIMED_FRAMES = 12, PLACE_FRAMES = WARM_FRAMES + TIMED_FRAMES };

typedef struct timings {
    double cpu[PLACES * TIMED_FRAMES], clock[PLACES * TIMED_FRAMES];
    size_t count;
} timings;

static void draw(const bench *on, rp_stage *stage) {
    rp_canvas_begin(on->window.canvas, BENCH_WIDTH, BENCH_HEIGHT);
    rp_view_draw(stage->view, stage->play->world, (rp_rect){0, 0, BENCH_WIDTH, BENCH_HEIGHT},
                 (rp_view_options){.blend = 0.5F, .shake = true, .flashes = true});
    rp_canvas_end(on->window.canvas);
}

static meter_reading play_tick(const bench *on, rp_stage *stage, bool drawn, figures *found) {
    const rp_level_info *level = rp_world_level(stage->play->world);
    meter_read();
    rp_stage_step(stage, NULL);
    if (drawn) {
        draw(on, stage);
    }
    meter_reading frame = meter_read();
    found->draw_calls = frame.draw_calls > found->draw_calls ? frame.draw_calls : found->draw_calls;
    found->uploads = frame.uploads > found->uploads ? frame.uploads : found->uploads;
    if (level == rp_world_level(stage->play->world)) {
        found->allocations += frame.allocations;
    }
    return frame;
}

static int by_tick(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

typedef struct peak {
    int32_t tick;
    int64_t load;
} peak;

// Keeps the two highest that are not the same moment.
static void rank(peak peaks[2], peak next) {
    bool apart = next.tick - peaks[0].tick >= LEAST_TICKS_APART;
    if (next.load > peaks[0].load) {
        peaks[1] = apart ? peaks[0] : peaks[1];
        peaks[0] = next;
    } else if (apart && next.load > peaks[1].load) {
        peaks[1] = next;
    }
}

// Gives the last tick of each place, in order. A load tends to build up slowly and end at once.
static void survey(const bench *on, rp_stage *stage, int32_t places[PLACES], figures *found) {
    peak peaks[BUSY_PLACES] = {0};
    // The check takes the snapshots to seek by, which would otherwise be allocated in play.
    rp_stage_check(stage, stage->replay->ticks);
    meter_set_dry(true);
    // The first frame makes what the picture is drawn into.
    draw(on, stage);
    while (!rp_stage_is_at_end(stage)) {
        meter_reading frame = play_tick(on, stage, stage->play->tick % SURVEY_STRIDE == 0, found);
        rank(peaks, (peak){stage->play->tick, frame.vertices});
        rank(peaks + 2,
             (peak){stage->play->tick, ((int64_t)frame.draw_calls << 32) + frame.vertices});
    }
    meter_set_dry(false);
    for (int i = 0; i < SPREAD_PLACES; i++) {
        places[i] =
            (int32_t)((int64_t)stage->play->tick * (2 * i + 1) / (2 * (int64_t)SPREAD_PLACES));
    }
    for (int i = 0; i < BUSY_PLACES; i++) {
        places[SPREAD_PLACES + i] = peaks[i].tick;
    }
    qsort(places, PLACES, sizeof *places, by_tick);
}

static double seconds_of(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void time_place(const bench *on, rp_stage *stage, timings *times, figures *found) {
    for (int frame = 0; frame < PLACE_FRAMES; frame++) {
        double cpu = seconds_of(CLOCK_PROCESS_CPUTIME_ID);
        double clock = seconds_of(CLOCK_MONOTONIC);
        SDL_PumpEvents();
        play_tick(on, stage, true, found);
        SDL_GL_SwapWindow(on->window.window);
        glFinish();
        if (frame >= WARM_FRAMES) {
            times->cpu[times->count] = seconds_of(CLOCK_PROCESS_CPUTIME_ID) - cpu;
            times->clock[times->count++] = seconds_of(CLOCK_MONOTONIC) - clock;
        }
    }
}

static bool save_picture(const bench *on, rp_stage *stage, rp_error *error) {
    rp_buffer png = {0};
    rp_buffer path = {0};
    draw(on, stage);
    rp_canvas_capture(on->window.canvas, &png);
    rp_buffer_printf(&path, "%s/%s-%05d.png", on->pictures, stage->play->setup.game->id,
                     (int)stage->play->tick);
    bool ok = rp_make_folders_for(path.data, error) &&
              rp_replace_file(path.data, png.data, png.size, error);
    rp_buffer_free(&path);
    rp_buffer_free(&png);
    return ok;
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double percentile(double *values, size_t count, size_t percent) {
    qsort(values, count, sizeof *values, by_size);
    return values[count * percent / 100];
}

bool measure_run(const bench *on, rp_replay *replay, figures *found, rp_error *error) {
    rp_stage *stage = rp_stage_watch(&on->resources, replay, error);
    if (stage == NULL) {
        return false;
    }
    int32_t places[PLACES] = {0};
    timings times = {0};
    *found = (figures){.is_3d = rp_content_count(stage->play->content, RP_ASSET_MESH) > 0};
    survey(on, stage, places, found);
    bool ok = true;
    for (int i = 0; ok && i < PLACES; i++) {
        rp_stage_seek(stage, places[i] - PLACE_FRAMES);
        time_place(on, stage, &times, found);
        ok = on->pictures == NULL || save_picture(on, stage, error);
    }
    rp_stage_destroy(stage);
    found->median_cpu = percentile(times.cpu, times.count, 50);
    found->slow_cpu = percentile(times.cpu, times.count, 95);
    found->median_clock = percentile(times.clock, times.count, 50);
    found->slow_clock = percentile(times.clock, times.count, 95);
    return ok;
}
