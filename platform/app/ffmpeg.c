#include "app/ffmpeg.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

// The best first. Left to itself, an ffmpeg without libx264 takes the last, which is not H.264.
static const char *const encoders[] = {"libx264", "libopenh264", "h264_videotoolbox",
                                       "h264_mf", "h264_nvenc",  "mpeg4"};
enum { X264 = 0, MPEG4 = sizeof encoders / sizeof *encoders - 1 };

// Only libx264 aims at a quality. The others get this rate, as their own would smear the picture.
enum { BITS_A_PIXEL_A_SECOND = 18 };

// A palette for each picture needs no second pass, and so no memory for the whole.
static const char gif_filters[] = "vflip,split[a][b];[a]palettegen=stats_mode=single[p];[b][p]"
                                  "paletteuse=new=1:dither=bayer:bayer_scale=4";

// ffmpeg would convert by BT.601 and not say so, and players take a large video for BT.709.
static const char mp4_filters[] =
    "vflip,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,"
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv";

typedef struct command {
    const char *words[48];
    int count;
    char size[32], rate[32];
    rp_buffer sound, out;
} command;

static void add(command *self, const char *const *words) {
    while (*words != NULL) {
        self->words[self->count++] = *words++;
    }
}

// A path is given as a file: address, so that ffmpeg cannot take it for an option or a protocol.
static void begin(command *self, rp_video video, const char *log_level, const char *picture_rate) {
    *self = (command){0};
    (void)snprintf(self->size, sizeof self->size, "%dx%d", video.width, video.height);
    (void)snprintf(self->rate, sizeof self->rate, "%lld",
                   (long long)video.width * video.height * BITS_A_PIXEL_A_SECOND);
    rp_buffer_printf(&self->sound, "file:%s", video.sound_path);
    rp_buffer_printf(&self->out, "file:%s", video.path);
    add(self, RP_LIST("ffmpeg", "-v", log_level, "-y", "-f", "rawvideo", "-pix_fmt", "rgba", "-s",
                      self->size, "-r", picture_rate, "-i", "pipe:0"));
}

static void add_encoder(command *self, int encoder) {
    add(self, RP_LIST("-vf", mp4_filters, "-c:v", encoders[encoder]));
    if (encoder != X264) {
        add(self, RP_LIST("-b:v", self->rate));
    }
}

static rp_feed *start(command *self, rp_error *error) {
    rp_feed *feed = rp_feed_start(self->words, error);
    if (feed == NULL) {
        rp_fail(error, (rp_place){0}, "%s; --export needs it on the PATH", error->text);
    }
    rp_buffer_free(&self->sound);
    rp_buffer_free(&self->out);
    return feed;
}

rp_feed *rp_start_gif(rp_video video, rp_error *error) {
    command gif;
    begin(&gif, video, "error", "30");
    add(&gif, RP_LIST("-vf", gif_filters, "-f", "gif", gif.out.data));
    return start(&gif, error);
}

// It is tried on one picture, since ffmpeg also lists encoders whose hardware or library is absent.
static bool encodes(rp_video video, int encoder) {
    command trial;
    begin(&trial, video, "quiet", "60");
    add_encoder(&trial, encoder);
    add(&trial, RP_LIST("-f", "null", "-"));
    rp_feed *feed = start(&trial, &(rp_error){""});
    if (feed == NULL) {
        return false;
    }
    size_t size = (size_t)video.width * (size_t)video.height * 4;
    void *black = rp_allocate(size, 1);
    bool fed = rp_feed_write(feed, black, size);
    free(black);
    return rp_feed_finish(feed) && fed;
}

rp_feed *rp_start_mp4(rp_video video, rp_error *error) {
    int encoder = X264;
    while (encoder < MPEG4 && !encodes(video, encoder)) {
        encoder++;
    }
    command mp4;
    begin(&mp4, video, "error", "60");
    add(&mp4, RP_LIST("-f", SDL_BYTEORDER == SDL_LIL_ENDIAN ? "s16le" : "s16be", "-ar", "44100",
                      "-ac", "2", "-i", mp4.sound.data));
    add_encoder(&mp4, encoder);
    add(&mp4, RP_LIST("-movflags", "+faststart", "-f", "mp4", mp4.out.data));
    rp_feed *feed = start(&mp4, error);
    if (feed != NULL && encoder == MPEG4) {
        (void)fputs(
            "warning: no H.264 encoder of this ffmpeg works, so the video is MPEG-4 Part 2, "
            "which browsers do not play\n",
            stderr);
    }
    return feed;
}
