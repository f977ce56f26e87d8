// ffmpeg, started so that it makes a video of the pictures that it is then fed: RGBA, from the
// bottom row up.
#ifndef REPRISE_PLATFORM_FFMPEG_H
#define REPRISE_PLATFORM_FFMPEG_H

#include <reprise/host.h>

typedef struct rp_video {
    int width, height;      // both even
    const char *sound_path; // raw 16-bit stereo at RP_SAMPLE_RATE, for an MP4
    const char *path;
} rp_video;

// 30 pictures a second.
rp_feed *rp_start_gif(rp_video video, rp_error *error);

// 60 pictures a second, by the best encoder that works on this machine.
rp_feed *rp_start_mp4(rp_video video, rp_error *error);

#endif
