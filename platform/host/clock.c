#include <reprise/host.h>
#include <time.h>

static int64_t read_clock(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

int64_t rp_clock_now(void) {
    return read_clock(CLOCK_MONOTONIC);
}

int64_t rp_processor_time(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

uint32_t rp_fresh_seed(void) {
    return (uint32_t)(read_clock(CLOCK_REALTIME) / 1000 % 1000000000);
}
