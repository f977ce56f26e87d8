// From the times of frames to ticks: motion is even, keeps to real time, and never races.
#include "app/pacer.h"

#include <math.h>

#include "support/rig.h"

typedef struct display {
    double rate;
    double jitter; // the clock is read up to this many seconds after a frame begins
} display;

static const display displays[] = {{59.94},      {60},        {30},           {75},
                                   {144},        {240},       {59.94, 0.004}, {60, 0.008},
                                   {144, 0.003}, {240, 0.002}};

typedef struct motion {
    double worst_step; // the largest error in one frame's move, as a share of the right move
    double worst_lag;  // the furthest that the picture was from real time, in ticks
} motion;

// Measures the frames between two times.
static motion measure(display screen, double from, double to) {
    rp_pacer pacer = {0};
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, 1);
    motion result = {0};
    double right_step = RP_TICKS_PER_SECOND / screen.rate;
    double shown = 0;
    int ticks = 0;
    for (int frame = 0; frame < to * screen.rate; frame++) {
        double late = screen.jitter * rp_random_range(random, 0, 1000) / 1000;
        rp_pace pace = rp_pacer_advance(&pacer, llround((frame / screen.rate + late) * 1e9));
        ASSERT(pace.blend >= 0 && pace.blend <= 1, "the blend is %g", pace.blend);
        ticks += pace.ticks;
        double step = ticks + (double)pace.blend - shown;
        shown += step;
        if (frame >= from * screen.rate) {
            result.worst_step = fmax(result.worst_step, fabs(step / right_step - 1));
            result.worst_lag = fmax(result.worst_lag, fabs(shown - frame * right_step));
        }
    }
    return result;
}

// Taking the clock at its word would be out by up to jitter * rate, which is a half in some rows.
TEST_ROWS(motion_is_even_and_keeps_to_real_time, COUNT(displays)) {
    motion seen = measure(displays[row], 5, 600);
    ck_assert_double_lt(seen.worst_step, displays[row].jitter > 0 ? 0.03 : 0.001);
    ck_assert_double_lt(seen.worst_lag, 1);
}

TEST_ROWS(motion_is_even_a_quarter_second_after_the_start, COUNT(displays)) {
    ck_assert_double_lt(measure(displays[row], 0.25, 5).worst_step, 0.05);
}

static rp_pacer pacer;
static int64_t now;

static int ticks_over(int frames, double seconds_each) {
    int ticks = 0;
    for (int i = 0; i < frames; i++) {
        now += llround(seconds_each * 1e9);
        ticks += rp_pacer_advance(&pacer, now).ticks;
    }
    return ticks;
}

#define ASSERT_ABOUT(ticks, wanted) ck_assert_int_le(abs((ticks) - (wanted)), 1)

TEST(a_dropped_frame_is_made_up_at_once) {
    ticks_over(60, 1.0 / 60);
    ASSERT_ABOUT(ticks_over(1, 4.0 / 60), 4);
    ASSERT_ABOUT(ticks_over(60, 1.0 / 60), 60);
}

TEST(a_late_frame_catches_up_six_ticks_and_drops_the_rest) {
    ticks_over(60, 1.0 / 60);
    ck_assert_int_eq(ticks_over(1, 0.4), 6);
    ASSERT_ABOUT(ticks_over(60, 1.0 / 60), 60);
}

TEST(a_slow_machine_slows_the_game) {
    ticks_over(1, 0);
    ck_assert_int_eq(ticks_over(100, 0.2), 600);
}

TEST(a_clock_that_goes_back_does_not_stop_the_game) {
    ticks_over(60, 1.0 / 60);
    ck_assert_int_le(ticks_over(1, -100), 2);
    ASSERT_ABOUT(ticks_over(60, 1.0 / 60), 60);
}

TEST(a_move_to_a_faster_display_keeps_to_real_time) {
    ticks_over(600, 1.0 / 60);
    ASSERT_ABOUT(ticks_over(1440, 1.0 / 144), 600);
}

TEST(the_game_goes_on_without_racing_after_an_hours_suspend) {
    open_probe("still");
    run_seconds(1);
    int before = session_tick();
    run_frame_after(3600);
    ck_assert_int_le(session_tick() - before, 2);
    before = session_tick();
    run_seconds(1);
    ASSERT_ABOUT(session_tick() - before, 60);
    before = session_tick();
    run_frame_after(0.4);
    ck_assert_int_eq(session_tick() - before, 6);
}
