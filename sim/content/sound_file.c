// Telling whether SDL2_mixer can play a file, with no mixer at hand. It goes by what a file holds,
// and not by its ending. This reads the headers as far as the first samples, and decodes nothing.
#include <reprise/media.h>
#include <reprise/reading.h>
#include <string.h>

#define CUT_OFF "it is damaged or cut off, or has no samples; save it again"

enum { MOST_CHANNELS = 8, HIGHEST_RATE = 768000 };

const char *const rp_sound_endings[] = {".ogg", ".wav", ".flac", ".mp3", NULL};

bool rp_is_sound_file(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && rp_find_word(rp_sound_endings, dot) >= 0;
}

// Past the end, a file reads as zeros.
static uint32_t byte_at(const rp_buffer *file, uint64_t at) {
    return at < file->size ? (unsigned char)file->data[at] : 0;
}

static uint32_t little(const rp_buffer *file, uint64_t at, int size) {
    return size > 0 ? byte_at(file, at) | little(file, at + 1, size - 1) << 8 : 0;
}

static uint32_t big(const rp_buffer *file, uint64_t at, int size) {
    return size > 0 ? big(file, at, size - 1) << 8 | byte_at(file, at + (uint64_t)size - 1) : 0;
}

static bool has(const rp_buffer *file, uint64_t at, const char *text) {
    return at + strlen(text) <= file->size && memcmp(file->data + at, text, strlen(text)) == 0;
}

// This and those below give what is wrong, or NULL.
static const char *judge_layout(uint32_t channels, uint32_t rate) {
    if (channels == 0 || rate == 0 || rate > HIGHEST_RATE) {
        return CUT_OFF;
    }
    return channels > MOST_CHANNELS ? "it has over 8 channels; save it as stereo" : NULL;
}

// The mixer has one reader of WAV for sounds and another for music, which differ in what they take.
static const char *judge_wav_format(const rp_buffer *file, uint64_t at, bool is_music) {
    enum { PCM = 1, MS_ADPCM, FLOATS, A_LAW = 6, MU_LAW, IMA_ADPCM = 17, EXTENDED = 0xFFFE };
    uint32_t code = little(file, little(file, at, 2) == EXTENDED ? at + 24 : at, 2);
    uint32_t bits = little(file, at + 14, 2);
    if (code == FLOATS && bits == 64 && !is_music) {
        return "its samples are 64-bit floats; save it with 16 or 24 bits";
    }
    bool known = (code == PCM && bits % 8 == 0 && bits >= 8 && bits <= 32) ||
                 (code == FLOATS && (bits == 32 || bits == 64)) ||
                 ((code == A_LAW || code == MU_LAW) && bits == 8) ||
                 ((code == MS_ADPCM || code == IMA_ADPCM) && bits == 4 && !is_music);
    if (!known) {
        return "its samples are compressed, or of an odd size; save it as PCM of 16 or 24 bits";
    }
    return little(file, at + 12, 2) == 0
               ? CUT_OFF
               : judge_layout(little(file, at + 2, 2), little(file, at + 4, 4));
}

static const char *judge_wav(const rp_buffer *file, bool is_music) {
    const char *fault = CUT_OFF;
    for (uint64_t at = 12; at + 8 < file->size;) {
        uint64_t size = little(file, at + 4, 4);
        if (has(file, at, "data")) {
            return size > 0 ? fault : CUT_OFF;
        }
        if (has(file, at, "fmt ") && size >= 16) {
            fault = judge_wav_format(file, at + 8, is_music);
        }
        at += 8 + size + size % 2;
    }
    return CUT_OFF;
}

// Of an Ogg page, in which the checksum's own place counts as zeros.
static uint32_t checksum(const rp_buffer *file, uint64_t start, uint64_t end) {
    uint32_t sum = 0;
    for (uint64_t at = start; at < end; at++) {
        sum ^= at >= start + 22 && at < start + 26 ? 0 : byte_at(file, at) << 24;
        for (int bit = 0; bit < 8; bit++) {
            sum = sum << 1 ^ (sum >> 31 != 0 ? 0x04C11DB7U : 0);
        }
    }
    return sum;
}

// The first page that counts some samples comes after all the headers.
static bool has_ogg_samples(const rp_buffer *file) {
    for (uint64_t at = 0, end = 0; has(file, at, "OggS"); at = end) {
        uint32_t segments = byte_at(file, at + 26);
        end = at + 27 + segments;
        for (uint32_t i = 0; i < segments; i++) {
            end += byte_at(file, at + 27 + i);
        }
        if (end > file->size || checksum(file, at, end) != little(file, at + 22, 4)) {
            return false;
        }
        uint32_t samples = little(file, at + 6, 4);
        if (samples != 0 && samples != UINT32_MAX) {
            return true;
        }
    }
    return false;
}

bool rp_is_opus(const rp_buffer *file) {
    return has(file, 0, "OggS") && has(file, 28, "OpusHead");
}

static const char *judge_ogg(const rp_buffer *file) {
    if (!has_ogg_samples(file)) {
        return CUT_OFF;
    }
    if (has(file, 28, "\1vorbis")) {
        return judge_layout(byte_at(file, 39), little(file, 40, 4));
    }
    return rp_is_opus(file) ? NULL : "it is Ogg, but not Vorbis; save it as Ogg Vorbis";
}

static const char *judge_flac(const rp_buffer *file) {
    enum { LAST_BLOCK = 0x80, FRAME_START = 0x7FFC };
    uint64_t at = 4;
    for (bool last = false; !last && at < file->size; at += 4 + big(file, at + 1, 3)) {
        last = (byte_at(file, at) & LAST_BLOCK) != 0;
    }
    // The smallest frame's size is 0 if it is not known.
    if (big(file, at, 2) >> 1 != FRAME_START || at + big(file, 12, 3) > file->size) {
        return CUT_OFF;
    }
    uint32_t layout = big(file, 18, 4);
    uint32_t bits = (layout >> 4 & 31) + 1;
    return bits == 16 || bits == 20 || bits == 24
               ? judge_layout((layout >> 9 & 7) + 1, layout >> 12)
               : "its samples are of an odd size; save it with 16 or 24 bits";
}

// The size of the MP3 frame that starts at a place, or 0 if none does.
static uint32_t mp3_frame(const rp_buffer *file, uint64_t at) {
    static const uint32_t kilobits[2][16] = {
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
        {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}};
    static const uint32_t rates[4][4] = {
        {11025, 12000, 8000}, {0}, {22050, 24000, 16000}, {44100, 48000, 32000}};
    uint32_t header = big(file, at, 4);
    uint32_t version = header >> 19 & 3;
    uint32_t rate = rates[version][header >> 10 & 3];
    uint32_t speed = kilobits[version == 3][header >> 12 & 15];
    if ((header >> 16 & 0xFFE6) != 0xFFE2 || rate == 0 || speed == 0) {
        return 0;
    }
    return (version == 3 ? 144000 : 72000) * speed / rate + (header >> 9 & 1);
}

// Where the ID3 tags end. A program that adds one may keep another.
static uint64_t skip_tags(const rp_buffer *file) {
    uint64_t at = 0;
    while (has(file, at, "ID3")) {
        uint64_t size = 0;
        for (uint64_t i = 6; i < 10; i++) {
            size = size << 7 | (byte_at(file, at + i) & 0x7F);
        }
        at += 10 + size;
    }
    return at;
}

// Decoders pass over whatever follows the tags, until one frame leads to another.
static const char *judge_mp3(const rp_buffer *file) {
    uint64_t at = skip_tags(file);
    if (has(file, at, "fLaC")) {
        return "it is FLAC behind an ID3 tag; save it again, with FLAC's own tags or none";
    }
    for (uint64_t end = at + (1 << 16); at < end; at++) {
        uint64_t second = at + mp3_frame(file, at);
        if (second > at && mp3_frame(file, second) > 0 &&
            second + mp3_frame(file, second) <= file->size) {
            return NULL;
        }
    }
    return CUT_OFF;
}

bool rp_check_sound(const rp_buffer *file, const char *path, bool is_music, rp_error *error) {
    const char *fault = NULL;
    const char *type = NULL;
    if (has(file, 0, "RIFF") && has(file, 8, "WAVE")) {
        fault = judge_wav(file, is_music);
    } else if (has(file, 8, "WAVE")) {
        fault = "it is RF64 or another rare sort of WAV; save it as an ordinary one";
    } else if (has(file, 0, "OggS")) {
        fault = judge_ogg(file);
    } else if (has(file, 0, "fLaC")) {
        fault = judge_flac(file);
    } else if (has(file, 0, "ID3") || mp3_frame(file, 0) > 0) {
        fault = judge_mp3(file);
    } else {
        type = file->size == 0 ? "an empty file; save the sound again"
                               : rp_file_type(file->data, file->size);
        fault = type != NULL ? type : "save it as WAV, Ogg Vorbis, FLAC or MP3";
    }
    return fault == NULL || rp_fail(error, (rp_place){path}, "cannot play this sound: %s%s",
                                    type != NULL ? "it is " : "", fault);
}
